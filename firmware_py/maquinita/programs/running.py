"""A program in its child process, as the console sees it. There is no device and no scene here.

It sends only plain values: a Button would make the child load the kit, and start later.
"""

import os
from collections.abc import Callable, Iterable

import pygame

from maquinita.boards.keys import KEY_NAMES
from maquinita.controls import Input, Key, Pointer
from maquinita.kit.buttons import Button
from maquinita.process.child import Child
from maquinita.programs import zero
from maquinita.programs.finding import Program
from maquinita.programs.keys import ARROWS, Needs

# On a desktop these keys stay the console's buttons, unless the program has a use for them.
DESKTOP_BUTTONS = {
    **{name: Button(name) for name in ("up", "down", "left", "right", "b", "v", "e", "m")},
    **dict.fromkeys(("space", "left ctrl"), Button.B),
}


class Running:
    def __init__(
        self,
        program: Program,
        size: tuple[int, int] | None = None,
        depth: int = 24,
        *,
        sound: str = "none",
        volumes: tuple[float, float] = (1, 1),
        paused: bool = False,
        wake: Callable[[], object] = lambda: None,
    ) -> None:
        """With no `size`, pictures come in the program's own. `sound` is what `Speaker.release` gave."""
        self.needs = needs = Needs(program)
        self.key_map = needs.key_map()
        self.question: str | None = None  # what it printed before an `input()`, which waits for `answer`
        self._held: dict[tuple[int, Button], tuple[str, ...]] = {}
        self._held_on_keyboard: set[Button] = set()
        self._keyboard_buttons = {
            _code(name): button
            for name, button in DESKTOP_BUTTONS.items()
            if name not in needs.keys and not (needs.text and name not in ARROWS)
        }
        self._pointer = Pointer((0, 0))
        self.settings = {"pause": paused, "volumes": volumes}
        request = {
            "main": program.main,
            "folder": program.folder,
            "zero": program.zero,
            "size": size,
            "depth": depth,
            "fps": needs.fps,
            "joystick": needs.joystick,
            "pointer": any("pointer" in actions for actions in self.key_map[0].values()),
            "start_keys": [_code(key) for key in needs.start_keys],
            "steering_keys": [_code(key) for key in needs.steering_keys],
            **self.settings,
        }
        self.child = Child(
            program.title,
            "maquinita.programs.layer",
            request,
            wake=wake,
            folder=program.main.parent,
            environment=_environment(sound, needs.numpy),
        )

    def step(self, given: Input) -> None:
        """Passes on what has changed. START, BACK and M are the console's, and do nothing here."""
        for key in given.keys:
            if button := self._keyboard_buttons.get(key.key):
                (self._held_on_keyboard.add if key.down else self._held_on_keyboard.discard)(button)
            elif key.key != pygame.K_ESCAPE:
                self.child.send(key=(key.key, key.down, key.unicode))
        seats = given.seats[0] | self._held_on_keyboard | self.buttons_pressed(given.keys), given.seats[1]
        held = {(seat, button) for seat, buttons in enumerate(seats) for button in buttons}
        for seat, button in sorted(self._held.keys() - held):
            self._button(seat, button, self._held.pop((seat, button)), down=False)
        for seat, button in sorted(held - self._held.keys()):
            self._held[seat, button] = self.key_map[seat].get(button, ())
            self._button(seat, button, self._held[seat, button], down=True)
        if given.pointer and given.pointer != self._pointer:
            self._pointer = now = given.pointer
            buttons = now.left_pressed or now.left_held, now.right_pressed or now.right_held
            self.child.send(mouse=(now.at, *buttons, now.wheel))
        for message in self.child.receive():
            self.question = message.get("question", self.question)

    def buttons_pressed(self, keys: Iterable[Key]) -> set[Button]:
        return {button for key in keys if key.down and (button := self._keyboard_buttons.get(key.key))}

    def pause(self, paused: bool) -> None:
        """Its clock and its sound stand still, and every key is let go."""
        if paused:
            self._held.clear()
            self._held_on_keyboard.clear()
        self._set("pause", paused)

    def set_volumes(self, music: float, effects: float) -> None:
        self._set("volumes", (music, effects))

    def tap(self, action: str) -> None:
        self.child.send(tap=_code(action))

    def type(self, text: str) -> None:
        self.child.send(text=text)

    def answer(self, text: str) -> None:
        self.question = None
        self.child.send(answer=text)

    def _button(self, seat: int, button: Button, actions: tuple[str, ...], down: bool) -> None:
        if actions:
            self.child.send(button=(down, seat, button.value, [_code(action) for action in actions]))

    def _set(self, name: str, value: object) -> None:
        if self.settings[name] != value:
            self.settings[name] = value
            self.child.send(**{name: value})


def _code(action: str) -> int | str:
    """A key travels as pygame's number for it."""
    return int(getattr(pygame, f"K_{KEY_NAMES[action]}")) if action in KEY_NAMES else action


def _environment(sound: str, numpy: bool) -> dict[str, str]:
    environment = {}
    if sound == "none":
        environment["SDL_AUDIODRIVER"] = "dummy"
    elif sound != "default":
        environment |= {"AUDIODEV": sound, "SDL_AUDIODRIVER": os.environ.get("SDL_AUDIODRIVER", "alsa")}
    if numpy:
        paths = os.environ.get("PYTHONPATH"), str(zero.folder())
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    return environment
