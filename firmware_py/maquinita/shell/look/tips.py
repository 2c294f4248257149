"""How to play, as rows of pictures."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from maquinita.kit import Sprite, Text, Tip
from maquinita.kit.drawing import Canvas
from maquinita.shell.look import PLATE, icons
from maquinita.shell.look.page import is_tight, pictures_due

MOST_TIPS = 4
TURN_TICKS = 150
ROW_TICKS = 2  # between the first showing of one row and of the next
SHOWN_TICKS = ROW_TICKS * (MOST_TIPS + 2)
MARKS = {"take": icons.TAKE, "avoid": icons.AVOID, "note": icons.NOTE}
PLATES = {"take": "#1f6b5c", "avoid": "#7a2f5b", "note": "#34509b"}


class Row(NamedTuple):
    icon: Sprite
    plate: str
    sprites: Sequence[Sprite]
    caption: Text | str


def draw_tips(
    canvas: Canvas, room: Rect, tips: Sequence[Tip], feats: Sequence[Text | str] = (), age: int = TURN_TICKS
) -> None:
    """A stage's feats follow its tips. Where there is one row for them, they take turns in it."""
    line = canvas.line
    rows = [Row(MARKS[tip.mark], PLATES[tip.mark], tip.sprites, tip.caption) for tip in tips[:MOST_TIPS]]
    starred = [Row(icons.STAR_WON, PLATE, (), feat) for feat in feats]
    fit = canvas.large or len(rows) + len(starred) <= MOST_TIPS
    rows += starred if fit or not starred else [starred[age // TURN_TICKS % len(starred)]]
    pitch = min((room.height - (0 if canvas.tiny else line // 2)) // max(MOST_TIPS, len(rows)), line * 4)
    width = room.width if canvas.tiny else min(room.width - line // 2, line * 24)
    area = Rect(0, room.centery - pitch * len(rows) // 2, width, pitch - max(1, line // 5))
    area.centerx = room.centerx
    for number, tip in enumerate(rows, 1):
        if not pictures_due(canvas, age, number * ROW_TICKS):
            return
        canvas.box(area, tip.plate, radius=0 if canvas.mono else line // 3)
        if is_tight(canvas) or not tip.sprites or (canvas.large and area.width >= 5 * area.height):
            _tip_in_a_line(canvas, tip, area)
        else:
            _tip_in_two_lines(canvas, tip, area)
        area.y += pitch


def _tip_in_a_line(canvas: Canvas, tip: Row, area: Rect) -> None:
    tight = is_tight(canvas)
    size, mark = (11, 9) if tight else (area.height * 5 // 6, max(9, area.height // 2))
    gap = 2 if tight else size // 8
    x = area.left + (0 if tight else 2 * gap)
    canvas.sprite(tip.icon, x + mark // 2, area.centery, mark)
    x += mark + gap
    for sprite in tip.sprites:
        canvas.sprite(sprite, x + size // 2, area.centery, size)
        x += size + gap
    x += gap // 2
    canvas.text(tip.caption, x, area.centery, anchor="midleft", width=area.right - x - (0 if tight else gap))


def _tip_in_two_lines(canvas: Canvas, tip: Row, area: Rect) -> None:
    height = max(9, canvas.line * 5 // 6)
    mark = max(9, area.height // 2)
    canvas.sprite(tip.icon, area.left + mark * 3 // 4, area.centery, mark)
    inner = Rect(area.left + mark * 3 // 2, area.top, area.width - mark * 3 // 2 - 1, area.height)
    size = inner.height - height - (1 if height == 9 else height // 8)
    for place, sprite in enumerate(tip.sprites):
        x = inner.centerx + (2 * place + 1 - len(tip.sprites)) * size * 5 // 8
        canvas.sprite(sprite, x, inner.bottom - height - size // 2, size)
    canvas.text(tip.caption, *inner.midbottom, height, anchor="midbottom", width=inner.width)
