"""Keyboards, the encoders that act as one, and the mouse over a window."""

from collections.abc import Callable

import pygame

from maquinita.boards import Board, Signal
from maquinita.boards.keys import DESKTOP_KEYS, KEY_NAMES, Bindings, rebound
from maquinita.controls.input import Key, Pointer, Report, Switch
from maquinita.kit.buttons import Button

_NAMES = {getattr(pygame, f"K_{constant}"): name for name, constant in KEY_NAMES.items()}
TEXT_KEYS = {name for key, name in _NAMES.items() if key == pygame.K_BACKSPACE or ord(" ") <= key <= ord("~")}
_VOLUME_STEPS = {1 << 30 | 128: 1, 1 << 30 | 129: -1}  # SDLK_VOLUMEUP and DOWN, which pygame does not name

WASD = {Button.UP: "w", Button.DOWN: "s", Button.LEFT: "a", Button.RIGHT: "d"}
BESIDE_WASD = {Button.B: "c", Button.V: "x", Button.E: "z"}
BESIDE_ARROWS = {Button.B: "k", Button.V: "l", Button.E: "j"}  # B, V and E are under the other player's hands
MAME_PLAYER_2 = {
    Button.UP: "r",
    Button.DOWN: "f",
    Button.LEFT: "d",
    Button.RIGHT: "g",
    Button.B: "a",
    Button.E: "s",
    Button.V: "q",
    Button.M: "w",
    Button.START: "2",
}
# MAME gives W, A, S and D other meanings, and an encoder is a keyboard to SDL. These keys tell which it is.
KEYBOARD_KEYS = {"b", "e", "m", "enter"}
ENCODER_KEYS = {"left ctrl", "left alt", "1"}
ENCODER_KEYS_NEAR_WASD = {"left shift", "2", "r", "f", "g", "q"}  # on a keyboard, a finger slips onto them

ToCanvas = Callable[[tuple[int, int]], tuple[int, int] | None]  # None where no pointer shows
_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Keyboard:
    def __init__(self, report: Report, is_button: Callable[[str], bool]) -> None:
        self._report, self._is_button = report, is_button
        self._keys: list[Key] = []
        self._down: set[str] = set()
        self._typed = ""
        self._volume = 0
        self._newest_key: int | None = None  # while it is down
        self._repeating = False

    def handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._keys.append(Key(event.type == pygame.KEYDOWN, event.key, event.dict.get("unicode", "")))
        if event.type == pygame.KEYDOWN:
            self._newest_key, self._repeating = event.key, False
            self._typed += "\b" if event.key == pygame.K_BACKSPACE else ""
            self._volume += _VOLUME_STEPS.get(event.key, 0)
            if (name := _NAMES.get(event.key)) and self._is_button(name):
                self._set(name, True)
        elif event.type == pygame.KEYUP:
            if event.key == self._newest_key:
                self._newest_key, self._repeating = None, False
            if name := _NAMES.get(event.key):
                self._set(name, False)
        elif event.type == pygame.TEXTINPUT and not self._repeating:
            self._typed += event.text
            self._repeating = self._newest_key is not None  # or a held B would fill the name that it opened
        elif event.type == pygame.WINDOWFOCUSLOST:  # the releases will go to another window
            for name in sorted(self._down):
                self._set(name, False)

    def read(self) -> tuple[str, int, tuple[Key, ...]]:
        """The text, the volume steps and the keys since the last call."""
        found = self._typed, self._volume, tuple(self._keys)
        self._typed, self._volume, self._keys = "", 0, []
        return found

    def _set(self, name: str, down: bool) -> None:
        if down != (name in self._down):
            self._down ^= {name}
            self._report(Switch(Signal("key", name)), down)


def is_encoder(key: str, was_encoder: bool | None) -> bool | None:
    """None until a key has told."""
    if key in ENCODER_KEYS or (was_encoder is None and key in ENCODER_KEYS_NEAR_WASD):
        return True
    return False if key in KEYBOARD_KEYS else was_encoder


def key_bindings(board: Board, encoder: bool) -> tuple[Bindings, Bindings]:
    """Each seat's keys. What the board file or setup chose wins over every default."""
    wasd = {button: key for button, key in WASD.items() if key in board.keys[button][1:]}
    first = {b: tuple(key for key in keys if key != wasd.get(b)) for b, keys in board.keys.items()}
    chosen = {key for keys in board.player2.keys.values() for key in keys}
    taken = chosen.union(*first.values())
    defaults = MAME_PLAYER_2 if encoder else wasd | BESIDE_WASD
    second = rebound({b: (key,) for b, key in defaults.items() if key not in taken}, board.player2.keys)
    for button, key in ({} if encoder else BESIDE_ARROWS).items():
        if key not in taken and first[button][:1] == DESKTOP_KEYS[button][:1]:
            first[button] += (key,)
    for button, key in ({} if encoder else wasd).items():
        if key not in second[button]:  # player 2 has other keys
            first[button] += (key,)
    return {b: tuple(key for key in keys if key not in chosen) for b, keys in first.items()}, second


class Mouse:
    def __init__(self, to_canvas: ToCanvas) -> None:
        self._to_canvas = to_canvas
        self._pointer: Pointer | None = None

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST and self._pointer:
            self._pointer = Pointer(self._pointer.at)
        elif event.type == pygame.MOUSEWHEEL and self._pointer:
            self._pointer = self._pointer._replace(wheel=self._pointer.wheel + event.y)
        elif event.type in _POINTING and (at := self._to_canvas(event.pos)):
            self._pointer = _after(event, self._pointer or Pointer(at), at)

    def read(self) -> Pointer | None:
        pointer = self._pointer
        if pointer:
            self._pointer = Pointer(pointer.at, left_held=pointer.left_held, right_held=pointer.right_held)
        return pointer


def _after(event: pygame.event.Event, before: Pointer, at: tuple[int, int]) -> Pointer:
    pointer, down = before._replace(at=at), event.type == pygame.MOUSEBUTTONDOWN
    if event.type == pygame.MOUSEMOTION:
        # A window that opens under a resting mouse gets one motion of no length.
        return pointer._replace(moved=before.moved or at != before.at or any(event.rel))
    if event.button == pygame.BUTTON_LEFT:
        return pointer._replace(left_held=down, left_pressed=before.left_pressed or down)
    if event.button == pygame.BUTTON_RIGHT:
        return pointer._replace(right_held=down, right_pressed=before.right_pressed or down)
    return pointer
