"""The scenes before and after drawing: what to start from, and the name to save it under."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from maquinita.catalog import Entry, checks
from maquinita.errors import UsageError, warn
from maquinita.kit import Button, Direction, Level, Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.context import Context
from maquinita.shell.editor.draft import Draft, blank, editor_of, open_file, unfinished
from maquinita.shell.keys import Keys
from maquinita.shell.levels import in_brief, shaped
from maquinita.shell.look import BACK, SORRY, sounds
from maquinita.shell.look.cards import letter_tile
from maquinita.shell.look.hints import add_target, typing_hints
from maquinita.shell.look.page import page
from maquinita.shell.scenes.lists import Confirm, ListScene, Row
from maquinita.shell.scenes.message import Message
from maquinita.shell.scenes.scene import Scene

DRAW_ON = Text("Go on drawing", "Seguir dibujando")
DROP = Text("Drop the unfinished one?", "¿Descartar el que quedó a medias?")
ALPHABET = " abcdefghijklmnñopqrstuvwxyz0123456789"
LONGEST = 20
SHOWN = 12  # letters at once
SAVE = Text("Save", "Guardar")
REPLACE = Text("There is a {name} already. Replace it?", "Ya existe {name}. ¿Reemplazarlo?")
SAVED = Text("It is among the levels, as {name}.", "Ya está entre los niveles, como {name}.")
SAVED_THERE = Text("It is in {name}.", "Está en {name}.")
NOT_SAVED = Text("It could not be saved: {why}.", "No se pudo guardar: {why}.")


class EditorStart(ListScene):
    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context)
        editor, files = editor_of(entry), context.users_levels(entry)
        self.title, self._unfinished = editor.title, unfinished(context, entry)

        def copy_of(level: Level) -> Draft:
            return Draft(entry, editor.rows_of(shaped(level, context)))

        def row(label: Text | str, make: Callable[[], Draft]) -> Row:
            return Row(label, partial(self._start, make))

        self.fixed_rows = [
            *([Row(DRAW_ON, partial(context.flow.draw, self._unfinished))] if self._unfinished else []),
            row(editor.blank_title, partial(blank, context, entry)),
            *(row(level.title, partial(copy_of, level)) for level in entry.levels()),
            *(row(checks.words(path.stem), partial(open_file, context, entry, path)) for path in files),
            Row(BACK, self.close),
        ]

    def _start(self, make: Callable[[], Draft]) -> None:
        try:
            begin = partial(self.context.flow.draw, make())
        except UsageError as error:
            self.open(Message(self.context, SORRY, in_brief(error)))
            return
        self.open(Confirm(self.context, self.title, DROP, begin)) if self._unfinished else begin()


class Naming(Scene):
    takes_text = True
    is_still = True

    def __init__(self, context: Context, draft: Draft) -> None:
        super().__init__(context)
        self._draft = draft
        self.letters = list(draft.title or draft.free_title(context))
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
        room = page(canvas, Text("Give it a name", "Ponle un nombre"), typing_hints(canvas, SAVE))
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
            self.refused()
            return
        path = draft.file_for(self.context, title)
        if os.path.lexists(path) and not (draft.owns_file and path == draft.file):
            self.confirmed()
            replace = partial(self._save, title, path)
            self.open(Confirm(self.context, SAVE, REPLACE.format(name=path.name), replace))
        else:
            self._save(title, path)

    def _save(self, title: str, path: Path) -> None:
        try:
            self._draft.save(self.context, title, path)
        except OSError as error:
            warn(f"{path}: {error}")
            self.refused()
            self.replace(Message(self.context, SORRY, NOT_SAVED.format(why=error.strerror)))
        else:
            self.context.sound(sounds.SIGNED)
            words = SAVED_THERE.format(name=path.name) if self._draft.named_file else SAVED.format(name=title)
            self.replace(Message(self.context, Text("Saved!", "¡Guardado!"), words, False))
