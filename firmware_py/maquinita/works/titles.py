"""Remembers what each work's files said, until one of them changes. A thousand are slow to read."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from maquinita import __version__
from maquinita.files import write_atomically
from maquinita.storage.folder import give_to_owner
from maquinita.words import Text
from maquinita.works.shelf import RECORD, read_stored, visible
from maquinita.works.work import Work

TITLES = "titles.json"


class Titles:
    def __init__(self, data_folder: Path) -> None:
        self._file = data_folder / TITLES
        self._known: dict[str, Any] = {}
        self._seen: dict[str, Any] = {}
        with suppress(OSError, ValueError, LookupError, TypeError):
            self._known = dict(json.loads(self._file.read_bytes())[__version__])

    def read_all(self, folder: Path, read: Callable[[Path], Work | None]) -> Iterator[Work]:
        for name in visible(folder):
            home = folder / name
            place = str(home)
            stamp = _stamp(os.path.join(place, RECORD) if read is read_stored else place)
            known = self._known.get(place)
            if known and known[0] == stamp:
                self._seen[place] = known
                yield _from_json(known[1], home)
            elif work := read(home):
                # A program's fault may be mended deeper in its folder than the stamp looks.
                if not (work.kind == "program" and work.fault):
                    self._seen[place] = [stamp, work]
                yield work._replace(home=home)

    def save(self) -> None:
        if self._seen != self._known and self._file.parent.is_dir():
            with suppress(OSError):  # they are then read anew each time
                write_atomically(self._file, json.dumps({__version__: self._seen}, default=str).encode())
                give_to_owner(self._file)


def _stamp(place: str) -> list[int]:
    """Differs when the file has changed, or a file in the folder, or code in a folder such as src/."""
    try:
        files = [*Path(place).iterdir(), *Path(place).glob("*/*.py")] if os.path.isdir(place) else [place]
        found = [os.stat(file) for file in files]
    except OSError:
        return []
    return [sum(each.st_mtime_ns + each.st_ino for each in found), sum(each.st_size for each in found)]


def _from_json(values: list[Any], home: Path) -> Work:
    """JSON has made a list of each Text, and a string of each path."""
    work = Work._make(Text(*value) if isinstance(value, list) else value for value in values)
    return work._replace(path=Path(work.path), home=home)
