"""The last two seconds: the submarine comes forward, and dances among its coins or sinks."""

import math

from maquinita.kit import Point, Sprite, between
from maquinita.kit.drawing import Effects
from yellow_submarine import tuning
from yellow_submarine.art import cast, props
from yellow_submarine.rules import Dive
from yellow_submarine.stage import Stage

HOLD_TICKS = 18  # the board stays, to show what happened
APPROACH_TICKS = 20
SINK_TICKS = 48
GROWTH_CELLS = (1.5, 2.2, 3, 3.8)
MIDDLE: Point = (10, 4)
HIGH: Point = (10, 2.2)
AGROUND: Point = (10, 7.3)
FIREWORKS: dict[int, tuple[Point, str]] = {
    34: ((2.5, 2), "#ff8ad8"),
    46: ((17.5, 6), "#a6f5a0"),
    58: ((17.5, 1.8), "#ffd21f"),
    70: ((2.5, 6), "#ffffff"),
    82: ((18, 4), "#ff8ad8"),
    94: ((2.2, 3.5), "#a6f5a0"),
}


def _smooth(part: float) -> float:
    part = min(1, max(0, part))
    return part * part * (3 - 2 * part)


def add_effects(stage: Stage, effects: Effects, play: Dive, ticks: int) -> None:
    centre, cell = stage.layout.centre, stage.cell
    if ticks == HOLD_TICKS and not stage.canvas.bus_bound:
        for place in sorted(play.sea.hazards() - set(tuning.ROCKS)):
            effects.sparks(centre(place), cell * 0.8, "#c8f7ff", 4, 14)
    elif play.status == "won" and ticks in FIREWORKS:
        middle, colour = FIREWORKS[ticks]
        effects.sparks(centre(middle), cell * 2, colour, 14, 28)
    elif play.status == "lost" and ticks == HOLD_TICKS + APPROACH_TICKS + SINK_TICKS:
        for side in (-1.6, 1.6):
            effects.sparks(centre((AGROUND[0] + side, 8.2)), cell * 1.3, "#fbe6b0", 10, 22)


def draw_win(stage: Stage, start: Point, flip: bool, ticks: int) -> None:
    near = _smooth((ticks - HOLD_TICKS) / APPROACH_TICKS)
    column, row = between(start, MIDDLE, near)
    coins = [stage.figure(sprite) for sprite in props.COIN]
    for index in range(tuning.WINNING_COINS):
        out = _smooth((ticks - HOLD_TICKS - index * 2) / 24)
        angle = math.tau * index / tuning.WINNING_COINS + ticks / 45
        if out:
            place = (column + 5.6 * out * math.cos(angle), row + 3.5 * out * math.sin(angle))
            stage.put(coins[(0, 0, 1, 2, 1)[(ticks // 6 + index) % 5]], place)
    hop = abs(math.sin(ticks / 9)) * 0.5 * near
    _draw_large(stage, cast.SUBMARINE_GLAD, (column, row + 0.25 * near - hop), near, flip)


def draw_loss(stage: Stage, start: Point, flip: bool, ticks: int) -> None:
    near = _smooth((ticks - HOLD_TICKS) / APPROACH_TICKS)
    sunk = min(1, max(0, (ticks - HOLD_TICKS - APPROACH_TICKS) / SINK_TICKS))
    column, row = between(between(start, HIGH, near), AGROUND, sunk**1.6)
    column += 0.5 * math.sin(sunk * math.tau)
    for index in range(7 if sunk else 0):
        risen = (ticks + index * 9) % 63 / 63
        place = (column + math.sin(index * 2.4 + risen * 4) * (0.4 + risen), row - 1.5 - risen * 5)
        if place[1] > 0:
            stage.put(stage.figure(props.BUBBLE, 0.5 + 0.2 * (index % 2)), place)
    _draw_large(stage, cast.SUBMARINE_HURT, (column, row), near, flip, 0 if sunk == 0 else -16)
    for index in range(3 if sunk == 1 else 0):
        angle = ticks / 9 + index * math.tau / 3
        stage.put(
            stage.figure(props.STAR, 0.7), (column + 1.6 * math.cos(angle), row - 2 + 0.4 * math.sin(angle))
        )


def _draw_large(stage: Stage, sprite: Sprite, at: Point, near: float, flip: bool, nose_up: int = 0) -> None:
    size = round(stage.cell * GROWTH_CELLS[round(near * (len(GROWTH_CELLS) - 1))])
    turn = 0 if stage.canvas.mono else -nose_up if flip else nose_up
    stage.canvas.sprite(sprite, *stage.layout.centre(at), size, flip=flip, turn=turn)
