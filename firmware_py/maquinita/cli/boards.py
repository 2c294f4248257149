"""`maquinita boards`"""

import argparse
import json

from maquinita.boards import Board, built_in, built_in_names
from maquinita.boards.writing import board_to_data


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print each board in full, as JSON")


def run(options: argparse.Namespace) -> int:
    boards = [built_in(name) for name in built_in_names()]
    if options.json:
        print(json.dumps([{"name": board.name, **board_to_data(board)} for board in boards], indent=2))
        return 0
    rows = [("NAME", "DISPLAY", "WHAT IT IS"), *((b.name, _display(b), b.title) for b in boards)]
    name_width, display_width = (max(len(row[column]) for row in rows) for column in (0, 1))
    for name, display, title in rows:
        print(f"{name:<{name_width}}  {display:<{display_width}}  {title}")
    return 0


def _display(board: Board) -> str:
    display = board.display
    return "{} {}x{}".format(display.driver, *display.canvas_size) if display.is_panel else display.driver
