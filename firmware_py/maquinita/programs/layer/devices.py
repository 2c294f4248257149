"""The keyboard, mouse and joysticks that the program sees. pygame's own would not know of posted events."""

from collections import Counter
from typing import Any

import pygame
from pygame import Vector2

from maquinita.programs.layer import replace
from maquinita.programs.layer.display import Display

MODIFIERS = {
    getattr(pygame, f"K_{side}{name}"): getattr(pygame, f"KMOD_{side}{name}")
    for side in "LR"
    for name in ("SHIFT", "CTRL", "ALT")
}
KEYS = 512
SCANCODES = pygame.key.ScancodeWrapper(range(KEYS))  # type: ignore[arg-type]
SLOW, FAST = 0.25, 0.9  # the pointer crosses this much of the picture's longer side in a second
SPEED_UP_SECONDS = 0.7
LONGEST_STEP_SECONDS = 0.1
AXES, BUTTONS = 6, 12  # of a joystick

# The keys that the program has tested for. They tell a title screen, which waits for Enter, from play.
asked: set[int] = set()


class _Key(int):
    __hash__ = int.__hash__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int):
            asked.add(int(other))
        return int.__eq__(self, other)


class _Pressed(pygame.key.ScancodeWrapper):
    # Plain pygame allows `any(keys)`, and pygame-ce does not.
    __iter__ = tuple.__iter__  # type: ignore[assignment]

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, int):
            asked.add(int(key))
        return super().__getitem__(key)


def post(kind: int, **fields: Any) -> None:
    if pygame.display.get_init():
        pygame.event.post(pygame.event.Event(kind, window=None, **fields))


class _Held(set[int]):
    def __contains__(self, key: Any) -> bool:
        asked.add(key)
        return super().__contains__(key)


def watch_pygame_zero() -> None:
    """It has a `keyboard` and `keys` of its own, so there the program's tests are noted."""
    from pgzero.constants import keys
    from pgzero.keyboard import keyboard

    keyboard._pressed = _Held()
    keys.__eq__ = _Key.__eq__


class Keyboard:
    def __init__(self, zero: bool) -> None:
        self._key_type = int if zero else _Key
        self.held: Counter[int] = Counter()  # two buttons may hold one key
        self._just: dict[bool, set[int]] = {True: set(), False: set()}
        self._repeating: tuple[int, str] | None = None
        self._repeat_at = 0.0
        self._pressed = _wrapped(set())
        replace(
            pygame.key,
            get_pressed=self._get_pressed,
            get_just_pressed=lambda: _wrapped(self._just[True]),
            get_just_released=lambda: _wrapped(self._just[False]),
            get_mods=self._modifiers,
            get_focused=lambda: True,
        )

    def set(self, key: int, down: bool, letter: str | None = None) -> None:
        was_down = key in self.held
        self.held = +(self.held + Counter({key: 1 if down else -1}))
        if was_down != (key in self.held):
            letter = (chr(key) if key < 128 else "") if letter is None else letter
            self._pressed = _wrapped({*self.held})
            self._just[down].add(key)
            if down or (self._repeating and self._repeating[0] == key):
                self._repeating, self._repeat_at = (key, letter) if down else None, 0
            self._post(key, down, letter)

    def begin_frame(self, now: float) -> None:
        """Also repeats the newest key, where the program has called `key.set_repeat`."""
        self._just = {True: set(), False: set()}
        delay, interval = pygame.key.get_repeat()
        if self._repeating and delay and now >= self._repeat_at:
            if self._repeat_at:
                self._post(self._repeating[0], True, self._repeating[1])
            self._repeat_at = now + (interval or delay if self._repeat_at else delay) / 1000

    def _post(self, key: int, down: bool, letter: str) -> None:
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        post(kind, key=self._key_type(key), scancode=SCANCODES[key], mod=self._modifiers(), unicode=letter)
        if down and letter and letter.isprintable():
            post(pygame.TEXTINPUT, text=letter)

    def _modifiers(self) -> int:
        return sum(MODIFIERS.get(key, 0) for key in self.held)

    def _get_pressed(self) -> _Pressed:
        pygame.key.get_repeat()  # fails after pygame.quit(), as the real one does
        return self._pressed


def _wrapped(keys: set[int]) -> _Pressed:
    state = [False] * KEYS
    for key in keys:
        state[SCANCODES[key]] = True
    state[0] = False  # a letter that has no key, such as ñ
    return _Pressed(state)


class Mouse:
    """A desktop's own, or a pointer on the stick."""

    def __init__(self, display: Display, on_stick: bool) -> None:
        self.held: set[int] = set()
        self._display = display
        self._at = Vector2(0.5, 0.5)  # as a fraction, since the window may change its size
        self._visible = True
        self._on_stick = on_stick
        self._pushed_at = self._stepped_at = 0.0
        self._last_asked: tuple[int, int] | None = None
        self._just: dict[bool, set[int]] = {True: set(), False: set()}
        replace(
            pygame.mouse,
            get_pos=lambda *_, **__: self.position,
            set_pos=lambda *point: self.move_to(Vector2(*point), self._on_stick),
            get_rel=self._get_rel,
            get_pressed=lambda num_buttons=3, **_: _buttons(self.held, num_buttons),
            get_just_pressed=lambda: _buttons(self._just[True], 5),
            get_just_released=lambda: _buttons(self._just[False], 5),
            get_focused=lambda: True,
            get_visible=lambda: self._visible,
            set_visible=self._set_visible,
            set_cursor=lambda *_: None,  # SDL's dummy video has none
            set_system_cursor=lambda *_: None,
        )

    @property
    def position(self) -> tuple[int, int]:
        width, height = self._display.size
        return min(round(self._at.x * width), width - 1), min(round(self._at.y * height), height - 1)

    def move_to(self, point: Any, on_stick: bool) -> None:
        before, (width, height) = self.position, self._display.size
        self._at = Vector2(min(max(point[0] / width, 0), 1), min(max(point[1] / height, 0), 1))
        self._on_stick = on_stick
        if (now := self.position) != before:
            moved = now[0] - before[0], now[1] - before[1]
            post(pygame.MOUSEMOTION, pos=now, rel=moved, buttons=_buttons(self.held, 3), touch=False)

    def set(self, button: int, down: bool) -> None:
        if down != (button in self.held):
            self.held ^= {button}
            self._just[down].add(button)
            kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
            post(kind, pos=self.position, button=button, touch=False, clicks=1)

    def scroll(self, steps: int) -> None:
        post(
            pygame.MOUSEWHEEL, x=0, y=steps, precise_x=0.0, precise_y=float(steps), flipped=False, touch=False
        )
        for down in (True, False):
            self.set(pygame.BUTTON_WHEELUP if steps > 0 else pygame.BUTTON_WHEELDOWN, down)

    def begin_frame(self, now: float, push: Vector2) -> None:
        """A held stick starts slowly, for small targets, and speeds up."""
        self._just = {True: set(), False: set()}
        seconds, self._stepped_at = min(now - self._stepped_at, LONGEST_STEP_SECONDS), now
        if push:
            speed = SLOW + (FAST - SLOW) * min(1, (now - self._pushed_at) / SPEED_UP_SECONDS)
            size = self._display.size
            self.move_to(self._at.elementwise() * Vector2(size) + push * speed * max(size) * seconds, True)
        else:
            self._pushed_at = now
        self._display.pointer = self.position if self._on_stick and self._visible else None

    def _get_rel(self) -> tuple[int, int]:
        (x, y), before = self.position, self._last_asked or self.position
        self._last_asked = x, y
        return x - before[0], y - before[1]

    def _set_visible(self, visible: bool) -> bool:
        was_visible, self._visible = self._visible, bool(visible)
        return was_visible


def _buttons(held: set[int], count: int) -> tuple[bool, ...]:
    return tuple(button in held for button in range(1, count + 1))


class Joystick:
    """One for each player. The real ones stay with the console."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._axes = [0.0] * AXES
        self._hat = (0, 0)
        self.held: set[int] = set()

    def get_axis(self, axis: int) -> float:
        return self._axes[axis]

    def get_hat(self, hat: int) -> tuple[int, int]:
        return self._hat

    def get_button(self, button: int) -> bool:
        return button in self.held

    def __getattr__(self, name: str) -> object:
        """All its other methods give a constant."""
        answers = {
            **dict.fromkeys(("init", "quit", "rumble", "stop_rumble")),
            **dict.fromkeys(("get_id", "get_instance_id"), self._seat),
            **dict.fromkeys(("get_name", "get_guid"), "Maquinita"),
            **{"get_numaxes": AXES, "get_numbuttons": BUTTONS, "get_numhats": 1, "get_numballs": 0},
            **{"get_init": True, "get_power_level": "wired"},
        }
        if name not in answers:
            raise AttributeError(f"'Joystick' object has no attribute '{name}'")
        return lambda *_: answers[name]

    def steer(self, axes: pygame.Vector2, hat: pygame.Vector2) -> None:
        for axis in (0, 1):
            if axes[axis] != self._axes[axis]:
                self._axes[axis] = axes[axis]
                self._post(pygame.JOYAXISMOTION, axis=axis, value=axes[axis])
        if (value := (int(hat.x), -int(hat.y))) != self._hat:
            self._hat = value
            self._post(pygame.JOYHATMOTION, hat=0, value=value)

    def set(self, button: int, down: bool) -> None:
        if down != (button in self.held):
            self.held ^= {button}
            self._post(pygame.JOYBUTTONDOWN if down else pygame.JOYBUTTONUP, button=button)

    def _post(self, kind: int, **fields: object) -> None:
        post(kind, joy=self._seat, instance_id=self._seat, **fields)


def plug_in_joysticks(wanted: bool) -> list[Joystick]:
    joysticks = [Joystick(0), Joystick(1)]
    replace(
        pygame.joystick,
        init=lambda: None,
        get_init=lambda: True,
        get_count=lambda: len(joysticks) if wanted else 0,
        Joystick=joysticks.__getitem__,
    )
    return joysticks
