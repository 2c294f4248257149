"""Small signs in a corner: the battery, and for a moment the music and the volume."""

from typing import Literal

from pygame import Rect

from maquinita.kit import Text
from maquinita.kit.drawing import Canvas, plate
from maquinita.shell.look import FAINT, GOLD, GREEN, INK, PALE, RED, WHITE, icons
from maquinita.storage import Settings
from maquinita.system.battery import Charge

Kind = Literal["music", "volume", "battery"]
BAR_STEPS = 10


def draw_sign(canvas: Canvas, kind: Kind, settings: Settings) -> None:
    line = canvas.line
    size = line * 3 // 2
    x, y = canvas.width - size * 2 // 3, canvas.height - size * 2 // 3
    if kind == "battery":
        plate(canvas, Text("Low battery", "Poca batería"), canvas.height, line, RED, INK)
    elif kind == "music":
        canvas.disc(x, y, size * 5 // 4, INK)
        canvas.sprite(icons.MUSIC_ON if settings.music_on else icons.MUSIC_OFF, x, y, line)
    else:
        area = Rect(0, 0, max(3, line * 2 // 5) * BAR_STEPS + line * 2, size)
        area.midright = (x + size // 2, y)
        canvas.box(area, INK, radius=size // 3)
        canvas.sprite(icons.SPEAKER, area.left + line * 3 // 4, y, line)
        level_bar(canvas, area.inflate(-line // 2, 0), settings.volume, GOLD)


def level_bar(canvas: Canvas, area: Rect, level: int, colour: str) -> Rect:
    """From 0 to 10, at the right of the area."""
    line = canvas.line
    step = max(3, line * 2 // 5)
    whole = Rect(area.right - step * BAR_STEPS, area.top, step * BAR_STEPS, area.height)
    for notch in range(BAR_STEPS):
        height = line * (3 + notch // 2) // 9 if notch < level else max(1, line // 9)
        bar = Rect(whole.left + notch * step, 0, step * 2 // 3, height)
        bar.bottom = area.centery + line * 2 // 5
        canvas.box(bar, colour if notch < level or canvas.mono else FAINT)
    return whole


def battery(canvas: Canvas, charge: Charge | None, in_title: bool = False) -> None:
    """In the top right corner, which on the smallest screens is below a card's name."""
    if charge is None:
        return
    unit = max(1, canvas.line // 9)
    margin = 1 if unit == 1 else 3 * unit
    top = margin + (12 if canvas.height < 100 and not in_title else 0)
    body = Rect(canvas.width - 7 * unit - margin, top + unit // 2, 7 * unit, (8 if top == 1 else 11) * unit)
    canvas.box(body.inflate(2 * unit, 4 * unit), INK, radius=unit)
    canvas.box((body.left + 2 * unit, body.top - unit, 3 * unit, unit), PALE)
    canvas.box(body, PALE, line=unit)
    inside = body.inflate(-4 * unit, -4 * unit)
    filled = -(-inside.height * charge.level // 100)
    canvas.box((inside.left, inside.bottom - filled, inside.width, filled), RED if charge.low else GREEN)
    if charge.charging or charge.low:
        mark = "+" if charge.charging else "!"
        canvas.text(mark, body.left - unit, body.centery, 0, WHITE, anchor="midright")
