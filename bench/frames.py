"""What a frame costs the game's thread: python -m bench.frames"""

import random
import statistics
import tempfile
from itertools import islice
from pathlib import Path

import pygame

from bench import GAMES, print_table
from bench.console import driven
from bench.processes import fill
from maquinita import Button, load_game
from maquinita.boards import Board
from maquinita.kit import GOOD_PLAYER
from maquinita.kit.drawing import Canvas
from maquinita.runtime.measure import percentile_ms, timed_frames

FRAMES = 3600
REPEATS = 3
SCREENS = {
    (128, 64, 1): "1",
    (240, 240, 24): "1",
    (640, 480, 24): "1",
    (1280, 720, 24): "0.5 (2)",
    (1920, 1080, 24): "0.5 (2)",
}


def usual_frames() -> None:
    pygame.display.init()
    rows = [["", "target", *GAMES]]
    for (width, height, depth), target in SCREENS.items():
        rows.append([f"{width}x{height}", target])
        for name in GAMES:
            canvas = Canvas((width, height), depth, bus_bound=width <= 320)
            seconds = [each for each, _ in islice(timed_frames(load_game(name), canvas), FRAMES)]
            rows[-1].append(f"{percentile_ms(seconds, 50):.2f} ({percentile_ms(seconds, 99):.2f})")
    print_table(f"Tick and draw in ms, presenting aside: median (99th percentile) of {FRAMES} frames", rows)


def whole_game(name: str) -> tuple[list[tuple[float, str]], int]:
    """Each frame from the menu, through a pause and the end, to the saved score; and where play began."""
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder, driven(Board(), Path(folder)) as driver:
        console = driver.console
        driver.enter(name)
        driver.hold(ticks=120)
        driver.hold({Button.B})
        begun, match = len(driver.frames), console.scene.match
        bot = match.game.bot(match.play, 1, GOOD_PLAYER)
        driver.tap(Button.START, Button.DOWN, Button.UP, Button.B)
        while console.status == "Playing":
            driver.hold(match.ask(bot))
        driver.hold(ticks=60)
        while console.status != "WhatNext":
            driver.tap(Button.B)
        assert console.store.flush()
        assert console.store.best(name) == match.play.score
        driver.tap(Button.E)
        assert console.status == "Menu"
        return driver.frames, begun


def longest_frames() -> None:
    rows = [["", "before play", "once play has begun", "target"]]
    for name in GAMES:
        runs = [whole_game(name) for _ in range(REPEATS)]
        # The same game each time, so the median of each frame leaves out what other programs cost it.
        frames = [sorted(same)[REPEATS // 2] for same in zip(*(frames for frames, _ in runs), strict=True)]
        parts = max(frames[: runs[0][1]]), max(frames[runs[0][1] :])
        rows.append([name, *(f"{seconds * 1000:.1f} ({scene})" for seconds, scene in parts), "8"])
    print_table(
        "The longest frame at 1280x720, from the menu to a saved score and back: ms of the loop's CPU", rows
    )


def menu_with_more_data() -> None:
    medians: dict[int, list[float]] = {1: [], 10: []}
    with tempfile.TemporaryDirectory() as scratch:
        folders = {times: fill(Path(scratch, str(times)), times) for times in medians}
        for _ in range(5):
            for times, folder in folders.items():
                with driven(Board(), folder) as driver:
                    driver.tap(*[Button.RIGHT, Button.RIGHT, Button.LEFT, Button.LEFT] * 10)
                    medians[times].append(statistics.mean(seconds for seconds, _ in driver.frames))
    usual, tenfold = (statistics.median(each) * 1000 for each in medians.values())
    rows = [["usual data", "ten times", "ratio", "target"]]
    rows.append([f"{usual:.3f}", f"{tenfold:.3f}", f"{tenfold / usual:.2f}", "1.2"])
    print_table("Moving about the menu: mean ms a frame", rows)


def main() -> None:
    usual_frames()
    longest_frames()
    menu_with_more_data()


if __name__ == "__main__":
    main()
