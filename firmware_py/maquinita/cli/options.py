"""What the options that all commands share come to."""

import argparse
from pathlib import Path

from maquinita.boards import Board, choose_board
from maquinita.files import user_folder


def data_folder(options: argparse.Namespace) -> Path:
    return Path(options.data_dir) if options.data_dir else user_folder("data")


def board_in_force(options: argparse.Namespace) -> Board:
    return choose_board(options.board, options.config, data_folder(options))
