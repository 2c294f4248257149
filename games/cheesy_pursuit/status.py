"""The line along the top."""

from cheesy_pursuit import texts
from cheesy_pursuit.art.cheese import cheese_icon
from cheesy_pursuit.art.mouse import mouse_icon
from cheesy_pursuit.rules import CheesyPursuit
from cheesy_pursuit.stage import Stage
from maquinita.kit.drawing import status_line

CREAM, GOLD = "#fff4dc", "#ffd23f"
NARROW_PX, WIDE_PX = 160, 320
LONG_SCORE = 10_000  # on a narrow screen it needs the room of its picture


def draw_status(stage: Stage, play: CheesyPursuit) -> None:
    canvas = stage.canvas
    lives = texts.LIVES_AND_LEVEL if canvas.width >= WIDE_PX else texts.LIVES_AND_LEVEL_SHORT
    crowded = canvas.width < NARROW_PX and play.score >= LONG_SCORE
    entries = (
        (None if crowded else cheese_icon("portion"), str(play.score)),
        (cheese_icon("wheel"), str(play.wheel_score)),
        (cheese_icon("rotten"), str(play.rotten)),
        (mouse_icon(), lives.format(lives=play.lives, level=play.level)),
    )
    status_line(canvas, stage.status, entries, CREAM)
