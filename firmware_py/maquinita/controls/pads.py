"""Gamepads and USB arcade encoders, through SDL's raw joystick events."""

import contextlib
import os

import pygame

from maquinita.boards import Signal
from maquinita.boards.keys import PAD, Bindings, rebound
from maquinita.controls.changes import Input, Report, is_pushed
from maquinita.kit.buttons import ARROWS, Button

STICK_AXES = 2  # any further axis may be a trigger, or echo the stick
_MOVES = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)
_SDL_ROLES = {
    Button.UP: "dpup",
    Button.DOWN: "dpdown",
    Button.LEFT: "dpleft",
    Button.RIGHT: "dpright",
    Button.START: "start",
    Button.BACK: "back",
}
_PRINTED = {"a": "A", "b": "B", "x": "X", "y": "Y", "start": "START", "back": "SELECT"}


class Pad:
    def __init__(self, device: int, report: Report) -> None:
        self.joystick: pygame.joystick.JoystickType | None = None
        self.roles: dict[str, str] = {}  # of a gamepad that SDL knows, like {"start": "button 6"}
        self._device = device
        self._report = report
        self._down: set[str] = set()
        self._stuck: set[str] = set()  # down since the pad came
        self._resting: set[str] = set()  # the end at which a trigger rests

    def attach(self, joystick: pygame.joystick.JoystickType, roles: dict[str, str]) -> None:
        self.joystick, self.roles = joystick, roles
        pygame.event.pump()  # SDL reads a new pad's state only now
        self._stuck = self._down_now()
        self._resting = {name for name in self._stuck if axis_of(name) >= STICK_AXES}
        self._stuck -= self._resting

    def _down_now(self) -> set[str]:
        joystick = self.joystick
        if joystick is None:
            return set()
        state = {f"button {n}": bool(joystick.get_button(n)) for n in range(joystick.get_numbuttons())}
        for hat in range(joystick.get_numhats()):
            state |= _hat_sides(hat, joystick.get_hat(hat))
        for axis in range(joystick.get_numaxes()):
            state |= self._axis_sides(axis, joystick.get_axis(axis))
        return {name for name, down in state.items() if down}

    def handle(self, event: pygame.event.Event) -> None:
        if self._stuck:  # an event can be older than the state, so only the state frees an input
            self._stuck &= self._down_now()
        if event.type == pygame.JOYAXISMOTION:
            state = self._axis_sides(event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            state = _hat_sides(event.hat, event.value)
        else:
            state = {f"button {event.button}": event.type == pygame.JOYBUTTONDOWN}
        for name, down in state.items():
            self._set(name, down)

    def _axis_sides(self, axis: int, value: float) -> dict[str, bool]:
        sides = {f"axis {axis}-": -value, f"axis {axis}+": value}
        return {name: is_pushed(travel, name in self._down) for name, travel in sides.items()}

    def _set(self, name: str, down: bool) -> None:
        if down != (name in self._down) and name not in self._stuck and name not in self._resting:
            self._down ^= {name}
            self._report(Input(Signal("pad", name), self._device), down)

    def bindings(self, board_pad: Bindings) -> Bindings:
        """A known gamepad's own cross, Start and Select stand in, where the board leaves the defaults."""
        chosen = {name for b in Button for name in board_pad[b] if name not in PAD[b]}
        own = {
            button: (name, *(board_pad[button] if button in ARROWS.values() else ()))
            for button, role in _SDL_ROLES.items()
            if (name := self.roles.get(role))
            and name not in chosen
            and set(board_pad[button]) <= set(PAD[button])
        }
        return rebound(board_pad, own)

    def printed_on(self, name: str) -> str | None:
        return next((label for role, label in _PRINTED.items() if self.roles.get(role) == name), None)

    def has(self, name: str) -> bool:
        kind, _, number = name.partition(" ")
        return kind != "button" or self.joystick is None or int(number) < self.joystick.get_numbuttons()

    def close(self) -> None:
        for name in sorted(self._down):
            self._set(name, False)
        if self.joystick:
            with contextlib.suppress(pygame.error):
                self.joystick.quit()


def axis_of(name: str) -> int:
    """-1 for a button or a hat."""
    return int(name[5:-1]) if name.startswith("axis ") else -1


def _hat_sides(hat: int, value: tuple[float, float]) -> dict[str, bool]:
    x, y = value
    return {
        f"hat {hat} up": y > 0,
        f"hat {hat} down": y < 0,
        f"hat {hat} left": x < 0,
        f"hat {hat} right": x > 0,
    }


class Pads:
    def __init__(self, report: Report) -> None:
        self.connected: dict[int, Pad] = {}
        self.started = False
        self._report = report

    def start(self) -> None:
        self.started = True
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")  # beside a panel there is no focus
        with contextlib.suppress(pygame.error):
            pygame.joystick.init()
            for index in range(pygame.joystick.get_count()):
                self._open(index)

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            if pad := self.connected.pop(event.instance_id, None):
                pad.close()
        elif event.type in _MOVES:
            self._pad(getattr(event, "instance_id", 0)).handle(event)

    def _pad(self, device: int) -> Pad:
        if device not in self.connected:
            self.connected[device] = Pad(device, self._report)
        return self.connected[device]

    def _open(self, index: int) -> None:
        with contextlib.suppress(pygame.error):  # pulled again already
            joystick = pygame.joystick.Joystick(index)
            pad = self._pad(joystick.get_instance_id())
            if pad.joystick is None:
                pad.attach(joystick, _roles(index))

    def close(self) -> None:
        while self.connected:
            self.connected.popitem()[1].close()


def _roles(index: int) -> dict[str, str]:
    """Trusted only where A is button 0. Arcade encoders share their ids with gamepads wired another way."""
    try:
        from pygame._sdl2 import controller

        controller.init()
        if not controller.is_controller(index):
            return {}
        gamepad = controller.Controller(index)
        mapping = gamepad.get_mapping()
        gamepad.quit()
    except (ImportError, pygame.error):
        return {}
    roles = {role: f"button {at[1:]}" for role, at in mapping.items() if at[:1] == "b" and at[1:].isdigit()}
    return roles if roles.get("a") == "button 0" else {}
