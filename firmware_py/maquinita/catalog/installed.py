"""Games that packages register as `maquinita.games` entry points.

importlib.metadata would find the same, but importing it takes a third as long as importing pygame.
"""

import importlib
import os
import sys
from collections.abc import Iterator
from functools import partial, reduce

from maquinita.catalog.entry import Entry

SECTION = "[maquinita.games]"


def installed_games() -> list[Entry]:
    entries = []
    seen = set()
    for folder, record in _package_records():
        package = record.partition("-")[0].removesuffix(".egg").lower()
        if package not in seen:  # as with imports, the first on the path wins
            seen.add(package)
            for name, target in _entry_points(os.path.join(folder, record, "entry_points.txt")):
                entries.append(Entry(name, partial(_import, target), built_in=package == "maquinita"))
    return entries


def _package_records() -> Iterator[tuple[str, str]]:
    for folder in sys.path:
        try:
            names = os.listdir(folder or ".")
        except OSError:
            continue
        yield from ((folder, name) for name in sorted(names) if name.endswith((".dist-info", ".egg-info")))


def _entry_points(path: str) -> Iterator[tuple[str, str]]:
    try:
        with open(path, "rb") as file:
            text = file.read().decode(errors="replace")
    except OSError:
        return
    for line in map(str.strip, text.partition(SECTION)[2].splitlines()):
        if line.startswith("["):
            return
        name, equals, target = line.partition("=")
        if equals and not line.startswith(("#", ";")):
            yield name.strip(), target.partition("[")[0].strip()


def _import(target: str) -> object:
    module, _, attribute = target.partition(":")
    return reduce(getattr, (attribute.strip() or "GAME").split("."), importlib.import_module(module.strip()))
