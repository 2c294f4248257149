"""What can be pressed or clicked: the hints that name the buttons, and the mouse's targets."""

from collections.abc import Mapping
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pygame import Rect

from maquinita.kit import Button, Direction, Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.look import BACK, CHOOSE, INK, PALE, WHITE, icons


class Target(NamedTuple):
    """A place in the last picture that the mouse can point at."""

    area: Rect
    button: Button | None  # what a click presses
    item: int | None  # what pointing at it selects, by the scene's own count


_TARGETS: WeakKeyDictionary[Canvas, list[Target]] = WeakKeyDictionary()


def targets_on(canvas: Canvas) -> list[Target]:
    return _TARGETS.setdefault(canvas, [])


def add_target(canvas: Canvas, area: Rect, button: Button | None = Button.B, item: int | None = None) -> None:
    targets_on(canvas).append(Target(area.copy(), button, item))


class Hint(NamedTuple):
    key: Text | str | Direction | None  # None if this build lacks the button
    does: Text
    button: Button | None = None  # what a click on it presses


def key_for(canvas: Canvas, *buttons: Button) -> str | None:
    return next((canvas.labels[button] for button in buttons if button in canvas.labels), None)


def confirm_hint(canvas: Canvas, does: Text = CHOOSE) -> Hint:
    return Hint(key_for(canvas, Button.B, Button.START), does, Button.B)


def back_hint(canvas: Canvas, otherwise: Direction | None = None) -> Hint:
    return Hint(key_for(canvas, Button.E, Button.BACK) or otherwise, BACK, Button.BACK)


def typing_hints(canvas: Canvas, does: Text) -> list[Hint]:
    """On a keyboard, B and E are letters here."""
    confirm, back = key_for(canvas, Button.START, Button.B), key_for(canvas, Button.BACK, Button.E)
    return [Hint(confirm, does, Button.B), Hint(back, BACK, Button.BACK)]


def steering_keys(labels: Mapping[Button, str]) -> str | None:
    """Such as "WASD", if letters steer."""
    keys = "".join(labels.get(button, "?") for button in (Button.UP, Button.LEFT, Button.DOWN, Button.RIGHT))
    return keys if len(keys) == 4 and keys.isalpha() else None


def held_key(canvas: Canvas) -> Text:
    return Text("hold {key}", "mantén {key}").format(key=key_for(canvas, Button.B) or "B")


def hint_bar(canvas: Canvas, hints: list[Hint]) -> int:
    """As many as fit, the most useful first."""
    height = max(9, canvas.line * 4 // 5)
    bar = Rect(0, 0, canvas.width, 11 if height == 9 else height * 3 // 2)
    bar.bottom = canvas.height
    canvas.box(bar, INK)
    pad, gap = max(2, height // 4), height * 2 // 3 if height == 9 else height
    widths = [
        key_width(canvas, key, height) + canvas.text_width(does, height) + 3 * pad for key, does, _ in hints
    ]
    while len(widths) > 1 and sum(widths) + gap * (len(widths) - 1) > bar.width:
        widths.pop()
    x = bar.centerx - (sum(widths) + gap * (len(widths) - 1)) // 2
    for hint, width in zip(hints, widths, strict=False):
        draw_hint(canvas, hint, x, bar.centery, height)
        x += width + gap
    return bar.top


def draw_hint(canvas: Canvas, hint: Hint, x: int, y: int, height: int) -> None:
    pad = max(2, height // 4)
    cap = Rect(x, 0, key_width(canvas, hint.key, height) + 2 * pad, height + (height > 9) * height // 8)
    cap.centery = y
    if isinstance(hint.key, Direction):
        canvas.sprite(icons.ARROW, *cap.center, height * 4 // 5, turn=hint.key.turn)
    else:
        canvas.box(cap, PALE, radius=height // 4)
        canvas.text(hint.key or "", *cap.center, height, INK)
    words = canvas.text(hint.does, cap.right + pad, y, height, WHITE, anchor="midleft")
    add_target(canvas, cap.union(words), hint.button)


def key_width(canvas: Canvas, key: Text | str | Direction | None, height: int) -> int:
    return height // 2 if isinstance(key, Direction) else canvas.text_width(key or "", height)
