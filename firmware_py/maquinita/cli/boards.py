"""The commands about the hardware: boards, config, wiring and setup."""

import argparse
import json
import sys

from maquinita.boards import Board, built_in, built_in_names
from maquinita.boards.setup import forget_setup
from maquinita.boards.wiring import header_svg, tables
from maquinita.boards.writing import board_to_data, board_to_toml
from maquinita.cli import absolute_path
from maquinita.cli.menu import run_menu
from maquinita.cli.options import board_in_force, data_folder
from maquinita.errors import MaquinitaError, UsageError
from maquinita.files import write_atomically
from maquinita.kit import Button


def boards_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print each board in full, as JSON")


def run_boards(options: argparse.Namespace) -> int:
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


def config_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of TOML")


def run_config(options: argparse.Namespace) -> int:
    board = board_in_force(options)
    if options.json:
        print(json.dumps(board_to_data(board), indent=2))
    else:  # TOML is UTF-8
        print(board_to_toml(board, ascii_only=(sys.stdout.encoding or "utf-8").lower() != "utf-8"), end="")
    return 0


def wiring_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--svg", metavar="FILE.svg", type=absolute_path, help="also draw the header into this file"
    )


def run_wiring(options: argparse.Namespace) -> int:
    board = board_in_force(options)
    if path := options.svg:
        if path.suffix.lower() != ".svg":  # a typing mistake must not replace the board file
            raise UsageError(f"{path}: the picture is an SVG. Give a name that ends in .svg.")
        try:
            write_atomically(path, header_svg(board).encode())
        except OSError as error:
            raise UsageError(f"{path}: cannot write it ({error.strerror}). Choose another place.") from error
    print(f"{board.title}\n\n{tables(board)}", end="")
    return 0


def setup_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--reset", action="store_true", help="forget the answers: use the board's own buttons"
    )


def run_setup(options: argparse.Namespace) -> int:
    if options.reset:
        return _reset(options)
    from maquinita.runtime.session import Session
    from maquinita.shell.scenes.setup import QUESTIONS, Setup

    scenes: list[Setup] = []
    asked: set[tuple[int, Button]] = set()

    def begin(session: Session) -> None:
        console, setup = session.console, Setup(session.console)
        scenes.append(setup)
        console.scenes.open(setup)

        def follow() -> None:
            if console.scene is not setup:
                console.quit()
            elif (question := setup.questions.current) and question not in asked:
                asked.add(question)
                words = "Player 2, if there is one: press" if question.seat else "Press"
                print(f"{words} the button for {QUESTIONS[question.button].en}", flush=True)

        session.loop.each_frame.append(follow)

    run_menu(options, begin)
    if not (scenes and scenes[0].saved):
        raise MaquinitaError(
            "Nothing was changed. Setup needs the four directions and B, and a folder to save in."
        )
    for seat, player in enumerate(("", "Player 2 ")):
        for button, signal in scenes[0].questions.answers(seat).items():
            print(f"{player}{button.name:<6}{signal.label}")
    print(f"Saved in {data_folder(options)}.")
    if options.board:
        print("--board uses that board alone. For these buttons, name the board in your board file:")
        print(f'board = "{options.board}"')
    return 0


def _reset(options: argparse.Namespace) -> int:
    folder = data_folder(options)
    try:
        forget_setup(folder)
    except OSError as error:
        raise MaquinitaError(
            f"{folder}: cannot change it ({error.strerror}). Check its permissions."
        ) from error
    print("The board's own buttons are in force again.")
    return 0
