"""Finds the games. They are plug-ins: the firmware imports none of them by name."""

from importlib.metadata import entry_points

from maquinita.errors import UsageError
from maquinita.kit import Game


def load_game(name: str) -> Game:
    found = entry_points(group="maquinita.games")
    if name not in found.names:
        raise UsageError(f"There is no game '{name}'. The games are: {', '.join(sorted(found.names))}.")
    game: Game = found[name].load()
    return game
