"""What the options that all commands share come to."""

import argparse
import sys
from pathlib import Path

from maquinita.boards import Board, choose_board
from maquinita.files import xdg_folder


def data_folder(options: argparse.Namespace) -> Path:
    if options.data_dir:
        return Path(options.data_dir)
    if sys.platform == "linux":  # the same folder, without the time that platformdirs takes to import
        return xdg_folder("XDG_DATA_HOME", "~/.local/share")
    import platformdirs

    return platformdirs.user_data_path("maquinita", appauthor=False)


def board_in_force(options: argparse.Namespace) -> Board:
    return choose_board(options.board, options.config, data_folder(options))
