"""Each benchmark prints its figures beside baselines and targets. docs/performance.md has the method."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.update(SDL_AUDIODRIVER="dummy", GPIOZERO_PIN_FACTORY="mock")
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

GAMES = ("yellow-submarine", "leuco", "cheesy-pursuit")


def print_table(title: str, rows: list[list[str]]) -> None:
    print(f"\n{title}\n")
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(
            "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip(), flush=True
        )
