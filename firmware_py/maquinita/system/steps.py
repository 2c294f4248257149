"""What the install scripts ask of the program before it is installed: `python -m maquinita.system.steps`."""

import argparse
import contextlib
import importlib
import os
import sys
import time
from pathlib import Path

from maquinita.boards import Board
from maquinita.errors import MaquinitaError
from maquinita.system.config_txt import plan_config_txt
from maquinita.system.installer import plan_board_file
from maquinita.system.plan import Plan
from maquinita.system.root import Root

NOTICES = {
    "working": ("Installing...", "Instalando..."),
    "failed": ("Read the card", "Lee la tarjeta", "maquinita-report.txt"),
}
BAR_STEPS = 8


def show_notice(board: Board, state: Path) -> None:
    """On a small display, for as long as the file exists. It holds a key of NOTICES."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    while state.exists():
        # The bus may come late, and on 32 bits pygame does. No fault here is a reason to stop trying.
        with contextlib.suppress(Exception):
            _keep_showing(board, state)
        importlib.invalidate_caches()
        for _ in range(10):
            time.sleep(0.5 * state.exists())


def _keep_showing(board: Board, state: Path) -> None:
    import pygame

    from maquinita.screens.video import open_screen

    pygame.font.init()
    with open_screen(board, False) as screen:
        picture = pygame.Surface(screen.size, depth=32)
        width, height = screen.size
        font = pygame.font.Font(None, min(width * 2 // 15, height // 3))
        while True:
            for step in range(BAR_STEPS):
                lines = NOTICES.get(state.read_text().strip(), NOTICES["working"])
                picture.fill("black")
                for row, line in enumerate(lines, 1):
                    words = font.render(line, screen.depth > 1, "white")
                    picture.blit(words, words.get_rect(center=(width // 2, row * height // 4)))
                if lines == NOTICES["working"]:  # it moves, to show that the Pi is alive
                    picture.fill("white", (step * width // BAR_STEPS, height * 3 // 4, width // BAR_STEPS, 4))
                screen.present(picture, [picture.get_rect()])
                time.sleep(0.5)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("step", choices=["driver", "config-txt", "notice"])
    parser.add_argument("--board")
    for name in ("--config", "--state"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--root", type=Path, default="/")
    options = parser.parse_known_args()[0]  # scripts/install passes on all of its own
    root = Root(options.root)
    board = plan_board_file(Plan(), root, options.board, options.config)
    if options.step == "driver":
        print(board.display.driver)
    elif options.step == "config-txt":
        plan_config_txt(plan := Plan(), root, board)
        plan.apply()
    elif board.display.is_panel or board.display.driver == "framebuffer":
        show_notice(board, options.state)


if __name__ == "__main__":
    try:
        main()
    except MaquinitaError as error:
        sys.exit(f"maquinita: {error}")
