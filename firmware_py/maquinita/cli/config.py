"""`maquinita config`"""

import argparse
import json

from maquinita.boards.writing import board_to_data, board_to_toml
from maquinita.cli.options import board_in_force


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of TOML")


def run(options: argparse.Namespace) -> int:
    board = board_in_force(options)
    print(json.dumps(board_to_data(board), indent=2) if options.json else board_to_toml(board).rstrip("\n"))
    return 0
