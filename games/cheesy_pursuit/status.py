"""The words on the screen: the line along the top, and plates."""

from pygame import Rect

from cheesy_pursuit import texts
from cheesy_pursuit.art.cheese import cheese_icon
from cheesy_pursuit.art.mouse import mouse_icon
from cheesy_pursuit.rules import CheesyPursuit
from cheesy_pursuit.scenery import BAR
from cheesy_pursuit.stage import Stage
from maquinita.kit import Text
from maquinita.kit.drawing import Canvas, status_line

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


def draw_plate(canvas: Canvas, words: Text, y: int, height: int, colour: str = CREAM) -> None:
    """One line on a dark plate, as near to `y` as the screen allows."""
    plate = Rect(0, 0, min(canvas.width, canvas.text_width(words, height) + height), height * 5 // 4 + 2)
    plate.center = (canvas.width // 2, y)
    plate.clamp_ip(canvas.rect)
    canvas.box(plate, BAR, radius=height // 3)
    canvas.box(plate, colour, radius=height // 3, line=max(1, height // 16))
    canvas.text(words, *plate.center, height, colour, width=plate.width - 4)
