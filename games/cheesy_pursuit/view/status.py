"""The line along the top."""

from cheesy_pursuit import art, texts
from cheesy_pursuit.art.animals import cat_icon, mouse_icon
from cheesy_pursuit.journey import Journey
from cheesy_pursuit.rules import CheesyPursuit
from cheesy_pursuit.texts import PORTION, ROTTEN, WHEEL
from cheesy_pursuit.versus import Race
from cheesy_pursuit.view.scenery import CREAM, BoardLayout
from maquinita.kit import Sprite, Text
from maquinita.kit.drawing import status_line, versus_line

Entry = tuple[Sprite | None, Text | str]

NARROW_PX, WIDE_PX, ROOMY_PX = 160, 320, 640
LONG_SCORE = 10_000  # on a narrow screen it needs the room of its picture
SEAT_COLOURS = ("#9fd0ff", "#a6f0a0")
FEAT_ICONS = {"seconds": art.CLOCK, "wheels": WHEEL, "scares": cat_icon("yellow_cat", "flee")}


def draw_status(layout: BoardLayout, play: CheesyPursuit) -> None:
    """Each line is a group, and so is laid out only when one of its figures changes."""
    group, first = layout.canvas.group, play.seats[0]
    if isinstance(play, Journey):
        count, lives = play.counts[play.stage.feat], tuple([mouse.lives for mouse in play.seats])
        group(_journey, layout, play, count, lives, first.score, play.worth, play.tray, play.crowns)
    elif isinstance(play, Race):
        group(_race, layout, first.score, play.seats[1].score, play.tray, play.trays)
    else:
        group(_classic, layout, first.score, first.wheel_score, first.rotten, first.lives, play.level)


def _classic(layout: BoardLayout, score: int, wheel_score: int, rotten: int, lives: int, level: int) -> None:
    canvas = layout.canvas
    crowded = canvas.width < NARROW_PX and score >= LONG_SCORE
    gap, words = ("   ", texts.LEVEL) if canvas.width >= WIDE_PX else (" ", texts.LEVEL_SHORT)
    entries = (
        (None if crowded else PORTION, score),
        (WHEEL, wheel_score),
        (ROTTEN, rotten),
        (mouse_icon(), Text(*(f"×{lives}{gap}{each}" for each in words.format(level=level)))),
    )
    status_line(canvas, layout.status, entries, CREAM)


def _race(layout: BoardLayout, first: int, second: int, tray: int, trays: int) -> None:
    left, right = [(mouse_icon(0), first)], [(mouse_icon(1), second)]
    versus_line(layout.canvas, layout.status, left, right, [_tray(layout, tray, trays)], SEAT_COLOURS)


def _journey(layout: BoardLayout, play: Journey, count: int, lives: tuple[int, ...], *_figures: int) -> None:
    """Where room is short the score gives way, never the star's goal."""
    width, entries = layout.canvas.width, list[Entry]()
    if width >= WIDE_PX:
        entries.append((PORTION, f"{play.score} ×{play.worth}" if play.worth > 1 else str(play.score)))
    elif len(lives) == 1:
        entries.append((None if layout.canvas.tiny else PORTION, str(play.score)))
    entries.append((FEAT_ICONS[play.stage.feat], f"{count}/{play.stage.goal}"))
    tray = _tray(layout, play.tray, len(play.trays))
    entries.append((art.CROWN, f"×{play.crowns}") if play.crowns else tray)
    entries += [(mouse_icon(seat), f"×{left}") for seat, left in enumerate(lives)]
    status_line(layout.canvas, layout.status, entries, CREAM)


def _tray(layout: BoardLayout, index: int, trays: int) -> Entry:
    roomy = layout.canvas.width >= ROOMY_PX
    return None, texts.TRAY.format(tray=index + 1, trays=trays) if roomy else f"{index + 1}/{trays}"
