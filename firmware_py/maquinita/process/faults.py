"""Puts a game's fault into words: its file, its line and its cause."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from maquinita.errors import MaquinitaError
from maquinita.words import Text

Place = tuple[str, int]  # a file and a line

FIRMWARE_FOLDER = os.path.dirname(os.path.dirname(__file__)) + os.sep
PYTHON_FOLDER = os.path.dirname(os.__file__) + os.sep
LONGEST_CAUSE = 300

FAILED = Text("The game '{name}' failed{place}: {cause}", "El juego '{name}' falló{place}: {cause}")
AT = Text(" at {file}, line {line}", " en {file}, línea {line}")
AT_LINE = Text("{file}, line {line}: {cause}", "{file}, línea {line}: {cause}")
NO_MEMORY = Text(
    "It ran out of memory. Look for a list that keeps growing.",
    "Se quedó sin memoria. Busca una lista que no deja de crecer.",
)


class GameError(MaquinitaError):
    """A game's own code failed. It keeps only words: a traceback may hold all the memory."""

    def __init__(self, name: str, cause: Text | str, place: Place | None = None) -> None:
        self.name, self.cause, self.place = name, cause, place
        at = AT.format(file=place[0], line=place[1]) if place else ""
        super().__init__(FAILED.format(name=name, place=at, cause=cause))
        self.brief = AT_LINE.format(file=Path(place[0]).name, line=place[1], cause=cause) if place else cause


def is_game_code(file: str) -> bool:
    library = file.startswith(PYTHON_FOLDER) and "site-packages" not in file
    return not (library or file.startswith((FIRMWARE_FOLDER, "<")))


def place_of(error: BaseException) -> Place | None:
    """The last line of the game's own that ran."""
    import traceback

    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        return error.filename, error.lineno
    return _last_own(
        (frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)
    )


def place_in_dump(dump: str) -> Place | None:
    """The same, from what `faulthandler` wrote: the main thread last, and the newest call first."""
    for thread in reversed(dump.split("\n\n")):
        calls = re.findall(r'File "(.+)", line (\d+)', thread)
        if place := _last_own((_unescaped(file), int(line)) for file, line in reversed(calls)):
            return place
    return None


def cause_of(error: BaseException) -> Text | str:
    if isinstance(error, MemoryError):
        return NO_MEMORY
    if isinstance(words := getattr(error, "words", None), Text):  # the kit's errors say what to write
        return words
    try:
        said = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:
        said = ""
    cause = " ".join(f"{type(error).__name__}: {said}"[:LONGEST_CAUSE].split()).removesuffix(":")
    return "".join(letter if letter.isprintable() else "?" for letter in cause)


def _last_own(places: Iterable[Place]) -> Place | None:
    own = [place for place in places if is_game_code(place[0])]
    # A library that the game called is not where its author can fix it.
    own = [place for place in own if not re.search(r"-packages|[\\/]pgzero[\\/]", place[0])] or own
    return own[-1] if own else None


def _unescaped(file: str) -> str:
    r"""`faulthandler` writes "ñ" as \xf1."""
    return re.sub(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4})", lambda code: chr(int(code[1][1:], 16)), file)
