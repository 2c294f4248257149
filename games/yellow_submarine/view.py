"""Draws a dive, and turns its events into effects."""

import math
from collections.abc import Iterable, Sequence

from maquinita.kit import Button, Event, Point, Sprite, Text, between
from maquinita.kit.drawing import Canvas, View
from yellow_submarine import finale, texts, tuning
from yellow_submarine.actors import Actors
from yellow_submarine.art import INK, YELLOW, props
from yellow_submarine.counter import Counter
from yellow_submarine.hero import Hero
from yellow_submarine.rules import Dive
from yellow_submarine.scenery import paint_background
from yellow_submarine.stage import Stage
from yellow_submarine.status import Status

NOTICE_TICKS = 150
TALLY_TICKS = 45
WARNING_TICKS = 40
WAKE_TICKS = 7  # between the bubbles behind a moving submarine
RING_CELLS = 1.1
BLAST_CELLS = (1.6, 2.4, 3)
FOAM, ALARM = "#c8f7ff", "#ff6a5a"


class DiveView(View[Dive]):
    def __init__(self, canvas: Canvas, play: Dive) -> None:
        super().__init__(canvas, play)
        self._stage = stage = Stage(canvas)
        self._status = Status(stage, play)
        self._background = paint_background(stage, self._status.band.height)
        self._actors = Actors(stage, play)
        self._hero = Hero(stage, play)
        self._counter = Counter(stage, play)
        self._blasts = [canvas.picture(props.BLAST, round(stage.cell * cells)) for cells in BLAST_CELLS]
        self._warning = stage.figure(props.WARNING, 2)
        goal = texts.GOAL if self._status.band else texts.BRIEF_GOAL
        self._notice = goal.format(coins=tuning.WINNING_COINS)
        self._notice_until = NOTICE_TICKS - play.tick
        self._tally: tuple[str, Sprite, Point, int] | None = None  # "+1" and of what, where and when
        self._ended_at = 0
        if play.tick == 0:
            self.effects.sparks(stage.layout.centre(play.player), stage.cell * 1.6, "white", 12, 36)

    def tick(self, events: Iterable[Event]) -> None:
        self._hero.tick()
        super().tick(events)
        if self._hero.moving and self.age % WAKE_TICKS == 0 and not self.canvas.bus_bound:
            self._trail_bubble()
        if self.play.status != "playing":
            finale.add_effects(self._stage, self.effects, self.play, self.age - self._ended_at)

    def react(self, event: Event) -> None:
        self._hero.react(event)
        self._counter.react(event, self.age)
        place = event.at or self.play.player
        at, cell, effects = self._stage.layout.centre(place), self._stage.cell, self.effects
        match event.kind:
            case "coin" | "chest":
                effects.sparks(at, cell * 1.5, YELLOW, 8 if event.kind == "coin" else 14)
                if event.kind == "chest" or not self._stage.pixelated:  # there it hides several cells
                    self._count(f"+{event.value}", props.COIN_ICON)
                effects.ring(self._stage.layout.centre(self.play.coin), cell * RING_CELLS, YELLOW)
            case "coin_moved" if not self.canvas.bus_bound:
                effects.ring(at, cell * RING_CELLS, YELLOW)
            case "rock" | "shark" | "bomb":
                self._burst(event.kind, place)
                self._count(f"-{event.value}", props.HEART)
            case "shield_broke":
                self._burst(str(event.value), place)
                effects.ring(at, cell * RING_CELLS, FOAM)
            case "octopus":
                effects.ring(at, cell * RING_CELLS, "#e679f5")
                if event.value:
                    self._spill_coins(place, int(event.value))
                    self._count(f"-{event.value}", props.COIN_ICON)
                    self._announce(texts.ROBBED)
            case "harder":
                self._announce(texts.HARDER[str(event.value)])
                self._point_out((tuning.MAGNET, *self.play.newcomers))
            case "won" | "lost":
                self._ended_at, self._notice_until = self.age, 0

    def draw(self) -> None:
        play, canvas = self.play, self.canvas
        canvas.put(self._background)
        ended_ticks = self.age - self._ended_at if play.status != "playing" else -1
        if ended_ticks < finale.HOLD_TICKS or not canvas.mono:
            self._actors.draw_fixtures(0 if play.shopping else self.age)
        if ended_ticks < finale.HOLD_TICKS:
            self._actors.draw_hazards(0 if play.shopping else self.age)
        if play.status == "playing" and (canvas.large or not play.shopping):
            self._actors.draw_coin(0 if play.shopping else self.age)
            self._hero.draw(self.age)
        if play.shopping:
            self._counter.draw(self.age)
        else:
            self.effects.draw()
            if play.status != "playing":
                draw_end = finale.draw_win if play.status == "won" else finale.draw_loss
                draw_end(self._stage, self._hero.place, self._hero.faces_left, ended_ticks)
            if ended_ticks < finale.HOLD_TICKS:
                self._draw_tally()
        self._status.draw(self._current_notice())

    def _current_notice(self) -> Text | None:
        play = self.play
        if play.shopping or play.status != "playing":
            return None
        if play.player == tuning.MARKET:
            return texts.ENTER.format(button=self.canvas.labels.get(Button.B, "B"))
        return self._notice if self.age < self._notice_until else None

    def _announce(self, notice: Text) -> None:
        self._notice, self._notice_until = notice, self.age + NOTICE_TICKS

    def _point_out(self, cells: Sequence[Point]) -> None:
        def draw(part: float) -> None:
            for cell in cells:
                self._stage.put(self._warning, cell)

        self.effects.add(WARNING_TICKS, draw)

    def _count(self, change: str, of: Sprite) -> None:
        self._tally = (change, of, self.play.player, self.age)

    def _draw_tally(self) -> None:
        """What was just gained or lost: above the submarine, or below it near the status line."""
        if self._tally is None or self.age - self._tally[3] >= TALLY_TICKS:
            return
        change, sprite, place, start = self._tally
        canvas, stage, line = self.canvas, self._stage, self.canvas.line
        x, y = stage.layout.centre(place)
        reach = (stage.cell + line) * 0.6
        away = -1 if y - reach - line * 1.2 > stage.status.bottom else 1
        y += round(away * (reach + line / 2 * min(1, (self.age - start) / 15)))
        x = min(max(x, 2 * line), canvas.width - line * 3 // 2)
        if stage.pixelated:
            width = canvas.text_width(change) + 3
            canvas.box((x - width, y - line // 2 - 1, width + line + 1, line + 2), INK, radius=2)
        canvas.text(change, x, y, anchor="midright", rim=INK)
        canvas.sprite(sprite, x + 1, y, line * 7 // 8, anchor="midleft")

    def _burst(self, hazard: str, place: Point) -> None:
        stage = self._stage
        at = stage.layout.centre(place)
        self.effects.sparks(at, stage.cell * 1.7, "#dccabd" if hazard == "rock" else "white", 10, 24)
        if hazard == "bomb" and not self.canvas.calm:
            self.effects.add(18, lambda part: stage.put(self._blasts[min(2, int(part * 6))], place))
        else:
            self.effects.ring(at, stage.cell * RING_CELLS, ALARM)

    def _spill_coins(self, place: Point, coins: int) -> None:
        """They whirl out of the submarine, and into the thief's arms."""
        stage, count = self._stage, min(coins, 8)
        coin = stage.figure(props.COIN[0], 0.8)

        def draw(part: float) -> None:
            reach = 1.8 * math.sin(part * math.pi)
            for index in range(count):
                angle = math.tau * (index / count + part / 2)
                stage.put(coin, (place[0] + reach * math.cos(angle), place[1] + reach * math.sin(angle)))

        self.effects.add(40, draw)

    def _trail_bubble(self) -> None:
        stage, (column, row) = self._stage, self._hero.place
        if not stage.pixelated:
            stern = (column + (0.85 if self._hero.faces_left else -0.85), row + 0.1)
            bubble = stage.figure(props.BUBBLE, 0.26)
            self.effects.add(24, lambda part: stage.put(bubble, between(stern, (stern[0], row - 0.45), part)))
