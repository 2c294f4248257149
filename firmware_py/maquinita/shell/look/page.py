"""The frame of every scene: the night sky, a title above and hints below."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from pygame import Color, Rect

from maquinita.kit import Button, Sprite, Text
from maquinita.kit.drawing import Canvas, lettering
from maquinita.shell.look import GOLD, GREEN, INK, RED, SKY, WHITE, icons
from maquinita.shell.look.hints import Hint, add_target, back_hint, confirm_hint, hint_bar
from maquinita.words import translate

NIGHT_TOP = (29, 21, 76)
NIGHT_BOTTOM = (74, 32, 122)
SKY_BANDS = 20
# Each one's place in hundredths of the screen, and its size.
LEFT_STARS = [(4, 22, 5), (11, 78, 3), (17, 9, 3), (27, 88, 4), (2, 55, 3)]
RIGHT_STARS = [(73, 7, 4), (84, 85, 5), (93, 16, 6), (97, 62, 3)]
PAGE_TICKS = 200
CONFETTI = 48
LOGO_COLOURS = (GOLD, RED, SKY, GREEN)


def is_tight(canvas: Canvas) -> bool:
    return canvas.height < 100


def take_top(room: Rect, height: int) -> Rect:
    top = Rect(room.topleft, (room.width, height))
    room.top, room.height = top.bottom, room.height - height
    return top


def scrolled(first: int, chosen: int, shown: int, count: int) -> int:
    """The first thing to show of a list, moved no further than the chosen one needs."""
    return max(0, min(max(first, chosen - shown + 1), chosen, count - shown))


def two_columns(canvas: Canvas, room: Rect, count: int, widest: int, margin: int = 0) -> Iterator[Rect]:
    """The places of a list's rows. A narrow room has one column."""
    columns = 2 if room.width > 1.45 * room.height else 1
    rows = count // columns
    width, pitch = min(room.width // columns, widest), min((room.height - margin) // rows, canvas.line * 2)
    gap = 1 if canvas.tiny else pitch // 8
    for column, row in product(range(columns), range(rows)):
        x = room.centerx + width * (2 * column - columns) // 2
        y = room.centery + pitch * (2 * row - rows) // 2
        yield Rect(x + gap, y + gap, width - 2 * gap, pitch - gap)


def pictures_due(canvas: Canvas, age: int, turn: int = 1) -> bool:
    """Large pictures come by turns, after the page itself, so that no frame has them all to make."""
    return not canvas.large or age >= turn


def usual_hints(canvas: Canvas) -> list[Hint]:
    """The smallest screens need the room."""
    return [] if is_tight(canvas) else [confirm_hint(canvas), back_hint(canvas)]


def night(canvas: Canvas) -> None:
    canvas.group(_draw_night, canvas)


def _draw_night(canvas: Canvas) -> None:
    """Bands of plain colour: a picture of this size would cost memory and start-up time."""
    canvas.fill(NIGHT_TOP)
    height = -(-canvas.height // SKY_BANDS)
    for band in range(0 if canvas.mono else SKY_BANDS):
        colour = Color(NIGHT_TOP).lerp(NIGHT_BOTTOM, band / SKY_BANDS)
        canvas.box((0, band * height, canvas.width, height), colour)
    for x, y, size in LEFT_STARS + RIGHT_STARS if canvas.large else ():
        canvas.sprite(icons.SPARKLE, canvas.width * x / 100, canvas.height * y / 100, canvas.line * size // 6)


def page(canvas: Canvas, title: Text | str | None, hints: Sequence[Hint] = (), arrows: bool = False) -> Rect:
    """Draws the night, the title and the hints, and returns the room between them."""
    night(canvas)
    return bars(canvas, title, hints, arrows)


def bars(canvas: Canvas, title: Text | str | None, hints: Sequence[Hint], arrows: bool = False) -> Rect:
    room = canvas.rect
    if title is not None:
        room.top = _title(canvas, title, arrows)
    bottom = hint_bar(canvas, [hint for hint in hints if hint.key]) if hints else canvas.height
    room.height = bottom - room.top
    return room


def _title(canvas: Canvas, title: Text | str, arrows: bool) -> int:
    line = canvas.line
    bar = Rect(0, 0, canvas.width, line * 2 if canvas.large else line if is_tight(canvas) else line * 3 // 2)
    canvas.box(bar, INK)
    width = bar.width - (line * 4 // 3 if arrows else 0) - (line if not canvas.tiny else 0)
    canvas.text(title, *bar.center, line * 4 // 3 if canvas.large else line, GOLD, width=width)
    if arrows:
        side_arrows(canvas, bar.inflate(-line * 2 // 3 if not canvas.tiny else -4, 0), line * 2 // 3)
    rule = max(1, line // 12)
    canvas.box((0, bar.bottom, bar.width, rule), GOLD)
    return bar.bottom + rule


def side_arrows(canvas: Canvas, area: Rect, size: int) -> None:
    for x, button in ((area.left, Button.LEFT), (area.right, Button.RIGHT)):
        arrow = canvas.sprite(icons.ARROW, x, area.centery, size, flip=button is Button.LEFT)
        add_target(canvas, arrow.inflate(size, 2 * size), button)


def logo(canvas: Canvas, x: int, y: int, height: int) -> None:
    """The console's name, a colour for each letter."""
    letters = "MAQUINITA"
    rim = INK if canvas.large else None
    gap = height // 8 + 1 if rim else max(1, height // 9)
    widths = [canvas.text_width(letter, height) + gap for letter in letters]
    left = x - (sum(widths) - gap) // 2
    for index, (letter, width) in enumerate(zip(letters, widths, strict=True)):
        hop = height // 16 * (1 if index % 2 else -1)
        canvas.text(letter, left + (width - gap) / 2, y + hop, height, LOGO_COLOURS[index % 4], rim=rim)
        left += width


def labelled(
    canvas: Canvas, icon: Sprite, words: Text | str, x: int, y: int, height: int, colour: str = WHITE
) -> None:
    """An icon and its words, centred together."""
    picture = canvas.picture(icon, height)
    gap = max(3, height // 4)
    room = canvas.width - picture.get_width() - gap
    left = x - (picture.get_width() + gap + min(room, canvas.text_width(words, height))) // 2
    left = canvas.put(picture, left, y, "midleft").right + gap
    canvas.text(words, left, y, height, colour, anchor="midleft", width=room)


def paged_text(canvas: Canvas, room: Rect, words: Text | str, age: int) -> None:
    """Words of any length, in pages that turn by themselves."""
    lines = lettering.wrapped(translate(words, canvas.language), canvas.line, room.width, canvas.mono)
    rows = room.height // canvas.line
    first = age // PAGE_TICKS % max(1, -(-len(lines) // rows)) * rows
    canvas.paragraph("\n".join(lines[first : first + rows]), room)


def confetti(canvas: Canvas, age: int) -> None:
    """It falls once, down both sides, and leaves the screen still."""
    size = max(2, canvas.line // 3)
    for piece in range(12 if canvas.bus_bound else CONFETTI):
        side = canvas.width * (piece * 37 % 100) / 450
        x = (side if piece % 2 else canvas.width - side) + math.sin(age / 9 + piece) * size
        y = canvas.height * (age * (7 + piece % 5) / 1000 - piece * 53 % 100 / 140)
        if 0 < y < canvas.height:
            width = size if canvas.calm or (age // 12 + piece) % 2 else size // 2
            canvas.box((round(x), round(y), width, size), LOGO_COLOURS[piece // 2 % 4])
