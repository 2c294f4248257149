"""Keyboards, and the encoders that pose as one."""

import pygame

from maquinita.boards import Signal
from maquinita.boards.keys import KEY_NAMES
from maquinita.controls.changes import Input, Report

_NAMES = {getattr(pygame, f"K_{constant}"): name for name, constant in KEY_NAMES.items()}


class Keyboard:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._down: set[str] = set()

    def handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            if name := _NAMES.get(event.key):
                self._set(name, event.type == pygame.KEYDOWN)
        elif event.type == pygame.WINDOWFOCUSLOST:  # the releases will go to another window
            for name in sorted(self._down):
                self._set(name, False)

    def _set(self, name: str, down: bool) -> None:
        if down != (name in self._down):
            self._down ^= {name}
            self._report(Input(Signal("key", name)), down)
