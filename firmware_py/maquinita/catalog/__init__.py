"""Finds the games. They are plug-ins: the firmware imports none of them by name."""

import os
from pathlib import Path

from maquinita.catalog.entry import Entry as Entry
from maquinita.catalog.folders import games_in, local_game
from maquinita.catalog.installed import installed_games
from maquinita.errors import UsageError
from maquinita.kit import Game


def all_games(data_folder: Path | None = None) -> list[Entry]:
    """In the menu's order. Only the built-in ones are loaded, so that many games cost no time."""
    found = installed_games() + (games_in(data_folder / "games") if data_folder else [])
    own = [entry for entry in found if entry.built_in]
    own.sort(key=lambda entry: entry.game.menu_order if entry.loads() else Game.menu_order)
    entries: dict[str, Entry] = {}
    for entry in own + sorted((entry for entry in found if not entry.built_in), key=lambda entry: entry.name):
        _add(entries, entry)
    return list(entries.values())


def _add(entries: dict[str, Entry], entry: Entry) -> None:
    while entry.name in entries:  # a name is also the key of a score table
        entry.name += "-2"
    entries[entry.name] = entry


def game_names() -> list[str]:
    return [entry.name for entry in all_games()]


def find_game(wanted: str, entries: list[Entry], *, paths: bool = True) -> Entry:
    """By its name, or by its path; a game from a path joins `entries`."""
    plain = wanted.strip().lower().replace("_", "-").replace(" ", "-")
    for entry in entries:
        if wanted == entry.name or plain == entry.name:
            return entry
    if paths and os.path.exists(wanted):
        found = local_game(Path(wanted).resolve())
        for entry in entries:
            if entry.path == found.path:
                return entry
        _add({entry.name: entry for entry in entries}, found)
        entries.append(found)
        return found
    names = ", ".join(entry.name for entry in entries)
    raise UsageError(f"There is no game '{wanted}'. The games are: {names}.")


def load_game(name: str) -> Game:
    """An installed game, such as "leuco". An unknown name raises ValueError."""
    return find_game(name, all_games(), paths=False).game
