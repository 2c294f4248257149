"""Each benchmark prints its figures beside baselines and targets. docs/performance.md has the method."""

import ctypes
import os
import time
from contextlib import suppress
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.update(SDL_AUDIODRIVER="dummy", GPIOZERO_PIN_FACTORY="mock")
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

GAMES = ("yellow-submarine", "leuco", "cheesy-pursuit")


def cpu_seconds(pid: int) -> float:
    """Of all its threads, and of its children."""
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    seconds = time.clock_gettime(clock.value)
    for task in Path(f"/proc/{pid}/task").iterdir():
        with suppress(FileNotFoundError):  # the thread has just ended
            seconds += sum(cpu_seconds(int(child)) for child in (task / "children").read_text().split())
    return seconds


def print_table(title: str, rows: list[list[str]]) -> None:
    print(f"\n{title}\n")
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(
            "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip(), flush=True
        )
