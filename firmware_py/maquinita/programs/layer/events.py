"""Turns the console's buttons into the keys, clicks and joystick moves that the program reads."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

import pygame
from pygame import Vector2

from maquinita.programs.layer import replace
from maquinita.programs.layer.clock import Time
from maquinita.programs.layer.devices import Keyboard, Mouse, asked, plug_in_joysticks, post
from maquinita.programs.layer.display import Display

Action = int | str  # pygame's number for a key, or a name such as "click"

WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
CLICKS = {"click": pygame.BUTTON_LEFT, "right click": pygame.BUTTON_RIGHT}
TAP_SECONDS = 0.04
WAIT_SECONDS = 1 / 60
MOST_IDLE_READS = 50  # a loop that only reads events would take a whole core


class Events:
    def __init__(self, request: dict[str, Any], time: Time, display: Display) -> None:
        self._request, self._time, self._display = request, time, display
        self._keyboard, self._mouse = Keyboard(request["zero"]), Mouse(display, request["pointer"])
        self._joysticks = plug_in_joysticks(request["joystick"])
        self._held: dict[tuple[int, str], list[Action]] = {}
        self._news: deque[Callable[[], object]] = deque()  # as in pygame, it counts once events are read
        self._taps: deque[Callable[[], object]] = deque()  # one at a time, so that a slow program sees each
        self._tapped_at = 0.0
        self._timers: dict[int, tuple[float, float, int, pygame.event.Event]] = {}
        self._poll = pygame.event.poll
        self._install()

    def pump(self) -> None:
        self._display.idle_reads += 1
        if self._display.idle_reads > MOST_IDLE_READS:
            self._time.sleep(0.005)
            self._display.idle_reads = MOST_IDLE_READS
        self._time.listen()
        if not pygame.display.get_init():
            return
        now = self._time.now()
        self._keyboard.begin_frame(now)
        self._mouse.begin_frame(now, self._push("pointer", 0) + self._push("pointer", 1))
        if self._taps and not self._news and now - self._tapped_at >= TAP_SECONDS:
            self._tapped_at = now
            self._taps.popleft()()
        while self._news:
            self._news.popleft()()
        for kind, (due, seconds, loops, event) in list(self._timers.items()):
            if now >= due:
                pygame.event.post(event)
                self._timers[kind] = max(due + seconds, now), seconds, loops - 1, event
                if loops == 1:
                    del self._timers[kind]

    def wait(self, timeout: int = 0) -> pygame.event.Event:
        end = self._time.now() + timeout / 1000
        while True:
            self.pump()
            if (event := self._poll()) or (timeout and self._time.now() >= end):
                return event
            self._time.on_wait()
            self._display.catch_up()
            self._time.listen(WAIT_SECONDS)

    def set_timer(self, event: Any, millis: int, loops: int = 0) -> None:
        """SDL's timers would run on in the pause."""
        event = pygame.event.Event(event) if isinstance(event, int) else event
        self._timers.pop(event.type, None)
        if millis > 0:
            self._timers[event.type] = self._time.now() + millis / 1000, millis / 1000, loops, event

    def _button(self, down: bool, seat: int, button: str, actions: list[Action]) -> None:
        if down:
            self._held[seat, button] = actions
        elif not self._held.pop((seat, button), None):
            return  # the pause has let it go
        keys = [action for action in actions if isinstance(action, int)]
        for action in actions:
            if action not in CLICKS or not keys:
                self._act(action, down, seat)
            elif not down:  # a button that is both is the key when pressed, and the click when let go
                self._tap(action)
        self._joysticks[seat].steer(self._push("joystick", seat), self._push("hat", seat))
        if button == "b" and keys:
            if down:
                asked.clear()
            else:
                self._taps.append(partial(self._start_if_ignored, keys))

    def _start_if_ignored(self, keys: list[int]) -> None:
        """Where the program did not look for B's key, B is the key that it did look for, such as Enter."""
        playing = not asked.isdisjoint(self._request["steering_keys"])
        for key in self._request["start_keys"]:
            if asked.isdisjoint(keys) and key in asked and (key == pygame.K_RETURN or not playing):
                return self._tap(key)

    def _act(self, action: Action, down: bool, seat: int = 0, letter: str | None = None) -> None:
        if isinstance(action, int):
            self._keyboard.set(action, down, letter)
        elif action in CLICKS:
            self._mouse.set(CLICKS[action], down)
        elif action.startswith("button"):
            self._joysticks[seat].set(int(action.split()[1]), down)

    def _tap(self, action: Action, letter: str | None = None) -> None:
        self._taps.extend(partial(self._act, action, down, 0, letter) for down in (True, False))

    def _type(self, text: str) -> None:
        for letter in text:
            self._tap(ord(letter.lower()[0]), letter)

    def _push(self, action: str, seat: int) -> Vector2:
        ways = [way for (who, way), actions in self._held.items() if who == seat and action in actions]
        return sum((Vector2(WAYS[way]) for way in ways), Vector2())

    def _real_key(self, key: int, down: bool, letter: str) -> None:
        if not (down and key in self._keyboard.held):
            self._keyboard.set(key, down, letter)

    def _real_mouse(self, at: tuple[int, int], left: bool, right: bool, wheel: int) -> None:
        self._mouse.move_to(self._display.fitting.to_program(at), on_stick=False)
        self._mouse.set(pygame.BUTTON_LEFT, left)
        self._mouse.set(pygame.BUTTON_RIGHT, right)
        if wheel:
            self._mouse.scroll(wheel)

    def _let_go(self) -> None:
        self._held.clear()
        for key in list(self._keyboard.held.elements()):
            self._keyboard.set(key, False)
        for button in list(self._mouse.held):
            self._mouse.set(button, False)
        for stick in self._joysticks:
            stick.steer(Vector2(), Vector2())
            for button in list(stick.held):
                stick.set(button, False)

    def _install(self) -> None:
        def later(act: Callable[..., object]) -> Callable[[Any], None]:
            return lambda values: self._news.append(partial(act, *values))

        def pumping(real: Callable[..., Any]) -> Callable[..., Any]:
            def read(*arguments: Any, **options: Any) -> Any:
                if options.get("pump", True):
                    self.pump()
                return real(*arguments, **options)

            return read

        self._time.handlers |= {
            "button": later(self._button),
            "key": later(self._real_key),
            "mouse": later(self._real_mouse),
            "tap": self._tap,
            "text": self._type,
        }
        self._time.on_pause.append(lambda paused: self._news.append(self._let_go) if paused else None)
        for seat in range(pygame.joystick.get_count()):
            self._news.append(partial(post, pygame.JOYDEVICEADDED, device_index=seat, guid="Maquinita"))
        for name in ("get", "poll", "peek", "pump", "clear"):
            setattr(pygame.event, name, pumping(getattr(pygame.event, name)))
        replace(pygame.event, wait=self.wait)
        replace(pygame.time, set_timer=self.set_timer)
