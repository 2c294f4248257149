"""`maquinita play`: straight into a game."""

import argparse
import os
import re
from pathlib import Path

from maquinita.catalog import find_game
from maquinita.cli.menu import request_from
from maquinita.cli.options import board_in_force
from maquinita.kit import Game, Level, LevelError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's name, or the path of its folder")
    parser.add_argument("--level", metavar="N|FILE", help="a level's number, or a level file such as a maze")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same game")


def level_from(options: argparse.Namespace, game: Game, screen: tuple[int, int]) -> Level:
    if options.level is None:
        return game.levels()[0]
    if re.fullmatch(r"\s*[+-]?[0-9]{1,18}\s*", options.level):
        return game.level(int(options.level))
    path = Path(options.level).expanduser()
    try:
        return game.read_level(path, screen)
    except LevelError as error:
        if game.level_folder is None or os.path.lexists(path):
            raise
        numbers = ", ".join(str(level.number) for level in game.levels())
        raise LevelError(
            f"{error} The levels of {game.name} are {numbers}, or the path of a file."
        ) from error


def run(options: argparse.Namespace) -> int:
    from maquinita.runtime.session import Session, run_console
    from maquinita.shell.scenes.playing import start_game

    request = request_from(options)
    entry = find_game(options.game, request.games)
    screen = board_in_force(options).display.canvas_size
    with entry.blamed():
        level = level_from(options, entry.game, screen)

    def begin(session: Session) -> None:
        with entry.blamed():
            start_game(session.console, entry, level, options.seed)

    run_console(request, begin)
    return 0
