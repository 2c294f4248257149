"""`maquinita edit`: the maze editor."""

import argparse

from maquinita.cli import absolute_path, menu
from maquinita.runtime.session import Session


def edit_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        type=absolute_path,
        help="a maze to change, or the name of a new one",
    )


def run_edit(options: argparse.Namespace) -> int:
    def begin(session: Session) -> None:
        entry = next(entry for entry in session.console.parts.games if hasattr(entry.game, "level_editor"))
        session.console.flow.edit(entry, options.file)

    return menu.run_menu(options, begin)
