"""Gives a level its name, with the stick or by typing, and saves it."""

import os
from functools import partial
from pathlib import Path

from pygame import Rect

from maquinita.errors import warn
from maquinita.kit import Button, Direction, Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.context import Context
from maquinita.shell.editor import files
from maquinita.shell.editor.draft import Draft
from maquinita.shell.keys import Keys
from maquinita.shell.look import sounds
from maquinita.shell.look.cards import letter_tile
from maquinita.shell.look.page import SORRY, add_target, night, page, typing_hints
from maquinita.shell.scenes.lists import Confirm
from maquinita.shell.scenes.message import Message
from maquinita.shell.scenes.scene import Scene

ALPHABET = " abcdefghijklmnñopqrstuvwxyz0123456789"
LONGEST = 20
SHOWN = 12  # letters at once
REPLACE = Text("There is a {name} already. Replace it?", "Ya existe {name}. ¿Reemplazarlo?")
SAVED = Text("It is among the levels, as {name}.", "Ya está entre los niveles, como {name}.")
SAVED_THERE = Text("It is in {name}.", "Está en {name}.")
NOT_SAVED = Text("It could not be saved: {why}.", "No se pudo guardar: {why}.")


class Naming(Scene):
    takes_text = True
    is_still = True

    def __init__(self, context: Context, draft: Draft) -> None:
        super().__init__(context)
        self._draft = draft
        self.letters = list(draft.title or files.free_title(context, draft))
        self._slot = len(self.letters) - 1
        self._as_offered = not draft.title  # then typing replaces it

    def step(self, keys: Keys) -> None:
        for letter in keys.given.typed:
            self._type(letter)
        if keys.pointed is not None and keys.pressed:
            self._slot = keys.pointed
        if keys.confirm:
            self._finish()
        elif keys.back or (keys.move is Direction.LEFT and Button.LEFT in keys.pressed and self._slot == 0):
            self.go_back()
        elif keys.move:
            self.context.sound(sounds.MOVE)
            self._as_offered = False
            self._slot = min(max(self._slot + keys.move.dx, 0), max(LONGEST, len(self.letters)) - 1)
            self.letters += [" "] * (self._slot + 1 - len(self.letters))
            if keys.move.dy:
                at = max(0, ALPHABET.find(self.letters[self._slot].lower())) - keys.move.dy
                letter = ALPHABET[at % len(ALPHABET)]
                self.letters[self._slot] = letter if self._slot else letter.upper()

    def draw(self, canvas: Canvas) -> None:
        night(canvas)
        hints = typing_hints(canvas, Text("Save", "Guardar"))
        room = page(canvas, Text("Give it a name", "Ponle un nombre"), hints)
        pitch = min(room.width // SHOWN, canvas.line * 2)
        tile = Rect(0, 0, pitch - max(1, pitch // 12), max(11, pitch * 4 // 3))
        tile.midleft = room.centerx - pitch * SHOWN // 2, room.centery
        first = max(0, self._slot - SHOWN + 1)
        for slot in range(first, first + SHOWN):
            letter = self.letters[slot] if slot < len(self.letters) else ""
            if letter:
                add_target(canvas, tile, Button.V, slot)  # V only selects it
            letter_tile(canvas, tile, letter, pitch, slot, slot == self._slot)
            tile.x += pitch

    def _type(self, letter: str) -> None:
        name = "" if self._as_offered and letter != "\b" else "".join(self.letters)
        name = name[:-1] if letter == "\b" else name + letter * (letter.isprintable() and len(name) < LONGEST)
        self.letters, self._as_offered = list(name), False
        self._slot = max(0, len(name) - 1)

    def _finish(self) -> None:
        draft, title = self._draft, " ".join("".join(self.letters).split())
        if not any(map(str.isalnum, title)):
            self.context.sound(sounds.REFUSE)
            return
        path = files.file_for(self.context, draft, title)
        if os.path.lexists(path) and not (draft.owns_file and path == draft.file):
            question = REPLACE.format(name=path.name)
            self.confirmed()
            self.open(
                Confirm(self.context, Text("Save", "Guardar"), question, partial(self._save, title, path))
            )
        else:
            self._save(title, path)

    def _save(self, title: str, path: Path) -> None:
        try:
            files.save(self.context, self._draft, title, path)
        except OSError as error:
            warn(f"{path}: {error}")
            self.context.sound(sounds.REFUSE)
            self.replace(Message(self.context, SORRY, NOT_SAVED.format(why=error.strerror)))
        else:
            self.context.sound(sounds.SIGNED)
            words = SAVED_THERE.format(name=path.name) if self._draft.named_file else SAVED.format(name=title)
            self.replace(Message(self.context, Text("Saved!", "¡Guardado!"), words, False))
