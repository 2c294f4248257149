"""`maquinita bench`: each game's bot plays on this machine's display, against the clock."""

import argparse
import json
import time
from collections.abc import Iterator, Sequence
from itertools import count, islice

import pygame

from maquinita.catalog import built_in_games
from maquinita.cli.demo import seconds
from maquinita.cli.options import board_in_force
from maquinita.kit import TICKS_PER_SECOND, Game
from maquinita.kit.drawing import Canvas
from maquinita.kit.drawing.frame import frame_of
from maquinita.runtime.loop import Pace
from maquinita.runtime.session import open_display
from maquinita.screens.screen import Screen
from maquinita.shell.match import Match

MOST_TICKS_A_GAME = 20 * 60
HEADINGS = {
    "median_ms": "tick and draw, median ms",
    "p99_ms": "tick and draw, 99th percentile ms",
    "present_ms": "handing over the picture, median ms",
    "frames_a_second": "frames a second that kept up (of 60)",
    "bytes_a_frame": "bytes on the bus, a frame",
}


def bench_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seconds", metavar="S", type=seconds, default=5.0, help="for each game (default: 5)"
    )
    parser.add_argument("--headless", action="store_true", help="open no display: time only the drawing")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run_bench(options: argparse.Namespace) -> int:
    board, frames = board_in_force(options), max(2, round(options.seconds * TICKS_PER_SECOND))
    games = built_in_games()
    if options.headless:
        canvas = Canvas(board.display.canvas_size, board.display.depth, bus_bound=board.display.is_panel)
        figures = {game.name: _measure(game, canvas, None, frames) for game in games}
    else:
        with open_display(board, options.emulate) as screen:
            if not screen.answering:
                return 1  # the display has logged why
            canvas = Canvas(screen.size, screen.depth, bus_bound=screen.bus_bound)
            figures = {game.name: _measure(game, canvas, screen, frames) for game in games}
    if options.json:
        print(json.dumps({"board": board.name, "size": canvas.size, "games": figures}, indent=2))
        return 0
    print(f"{f'{board.name}, {canvas.width}x{canvas.height}':<38}", *(f"{name:>17}" for name in figures))
    for key in figures[games[0].name]:
        print(f"{HEADINGS[key]:<38}", *(f"{row[key]:>17g}" for row in figures.values()))
    print("A tick lasts 16.7 ms.")
    return 0


def _measure(game: Game, canvas: Canvas, screen: Screen | None, frames: int) -> dict[str, float]:
    work, presenting = [], []
    sent, skipped = (screen.bytes_sent, screen.pictures_skipped) if screen else (0, 0)
    pace, ticks = Pace(time.sleep), 0
    for cpu_seconds, changed in islice(timed_frames(game, canvas), frames):
        work.append(cpu_seconds)
        if screen:
            start = time.perf_counter()
            screen.present(frame_of(canvas).surface, changed)
            presenting.append(time.perf_counter() - start)
            pygame.event.pump()
            ticks += pace.wait()
    figures = {"median_ms": round(percentile_ms(work, 50), 2), "p99_ms": round(percentile_ms(work, 99), 2)}
    if screen:
        kept_up = frames - (screen.pictures_skipped - skipped)
        figures["present_ms"] = round(percentile_ms(presenting, 50), 2)
        figures["frames_a_second"] = round(TICKS_PER_SECOND * kept_up / ticks, 1)
        if screen.bus_bound:
            figures["bytes_a_frame"] = round((screen.bytes_sent - sent) / frames)
    return figures


def timed_frames(game: Game, canvas: Canvas) -> Iterator[tuple[float, list[pygame.Rect]]]:
    """Each frame's CPU seconds for the tick and the drawing, without the bot, and what it changed."""
    levels = game.levels()
    for seed in count():
        match = Match(game, game.start(seed, levels[seed % len(levels)]))
        bot = game.bot(match.play, seed)
        if bot is None:
            return
        match.draw(canvas)
        changed = frame_of(canvas).finish()
        while match.age < MOST_TICKS_A_GAME and not match.over:
            held = match.ask(bot)
            start = time.thread_time()
            match.step(held)
            match.draw(canvas)
            changed += frame_of(canvas).finish()
            yield time.thread_time() - start, changed
            changed = []


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]


def percentile_ms(seconds: Sequence[float], percent: float) -> float:
    return percentile(seconds, percent) * 1000
