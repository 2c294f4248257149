"""Hardware as data: which display, which pins, which keys. This finds the board in force, and opens nothing.

The reader and the checks are imported late, because a desktop with no board file needs neither.
"""

import os
from pathlib import Path

from maquinita.boards import model
from maquinita.boards.model import Board, Display, Expander, Power, Signal, Sound, ThumbStick, built_in_names
from maquinita.errors import UsageError
from maquinita.files import read_text, user_folder

__all__ = ["Board", "Display", "Expander", "Power", "Signal", "Sound", "ThumbStick", "built_in_names"]

SYSTEM_CONFIG = Path("/etc/maquinita/config.toml")


def choose_board(name: str | None, config: Path | None, data_folder: Path) -> Board:
    """Later wins: the built-in board, the user's file, what setup saved. A name gives that board alone."""
    if name is not None:
        return built_in(name)
    config = config or _default_config()
    board = read_board(config) if config else Board()
    if not os.path.exists(data_folder / model.SETUP_FILE):
        return board
    from maquinita.boards.setup import with_saved_setup

    return with_saved_setup(board, data_folder)


def built_in(name: str) -> Board:
    if name == "desktop":
        return Board()
    from maquinita.boards.reading import build

    try:
        return build({"": {"board": name}})
    except UsageError as wrong:
        is_file = name.lower().endswith(".toml")
        raise UsageError(f"--{wrong}{' A file goes after --config.' if is_file else ''}") from None


def read_board(path: Path) -> Board:
    from maquinita.boards.checks import check
    from maquinita.boards.reading import build, read_sections

    _refuse_txt(path)
    sections = read_sections(path, read_text(path, model.LIMIT_BYTES))
    try:
        board = build(sections)
        check(board)
    except UsageError as wrong:
        raise UsageError(f"{path}: {wrong}") from None
    return board


def _default_config() -> Path | None:
    """The user's own board file, else the machine's."""
    for path in (user_folder("config") / "config.toml", SYSTEM_CONFIG):
        _refuse_txt(path)
        if os.path.exists(path):
            return path
    return None


def _refuse_txt(path: Path) -> None:
    """Notepad adds .txt to a name, and Windows then hides it."""
    if not os.path.exists(path) and os.path.exists(f"{path}.txt"):
        raise UsageError(f"{path}.txt: its name has .txt at the end. Rename it to {path.name}.")
