"""What the options that all commands share come to."""

import argparse
from pathlib import Path

from maquinita.boards import Board, choose_board


def data_folder(options: argparse.Namespace) -> Path:
    if options.data_dir:
        return Path(options.data_dir)
    import platformdirs

    return platformdirs.user_data_path("maquinita", appauthor=False)


def board_in_force(options: argparse.Namespace) -> Board:
    return choose_board(options.board, options.config, data_folder(options))
