"""Start-up, memory, and the cost of a child process, in a real window: python -m bench.processes"""

import argparse
import compileall
import io
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stdout
from pathlib import Path
from unittest import mock

from bench import GAMES, cpu_seconds, print_table
from maquinita import cli, load_game
from maquinita.storage import TABLE_SIZE, Score, Store

PROJECT = Path(__file__).parents[1]
MAQUINITA = [sys.executable, "-m", "maquinita"]
PLAY_SECONDS = 8

# Each program tells of its first picture as Maquinita tells systemd. `_socket` is the quickest way to.
READY = """import _socket, os, time
_socket.socket(_socket.AF_UNIX, _socket.SOCK_DGRAM).sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])
time.sleep(600)
"""
BARE = f"""import pygame
pygame.init()
pygame.display.set_mode((1280, 720), pygame.RESIZABLE).fill("navy")
pygame.display.flip()
{READY}"""
# The whole console, until its menu has moved for a press.
ANSWERS = f"""import gc; gc.disable()
import pygame
from maquinita.cli import main
from maquinita.runtime.loop import Loop
def run(loop):
    loop.frame(0)
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_RIGHT))
    loop.frame(1)
    assert loop._program.scene.index == 1
    exec({READY!r})
Loop.run = run
main()
"""


@contextmanager
def running(command: list[str], home: Path) -> Iterator[tuple[int, float]]:
    """Its process id, and the seconds to its first picture."""
    address = home / "notify"
    address.unlink(missing_ok=True)
    own = {"NOTIFY_SOCKET": str(address), "XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(str(address))
        listener.settimeout(60)
        start = time.perf_counter()
        with subprocess.Popen(command, cwd=home, env=os.environ | own, stdout=subprocess.DEVNULL) as process:
            try:
                while b"READY=1" not in listener.recv(4096):
                    pass
                yield process.pid, time.perf_counter() - start
            finally:
                process.kill()


def peak_megabytes(command: list[str], home: Path, seconds: float) -> float:
    with running(command, home) as (pid, _):
        time.sleep(seconds)
        return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


def fill(folder: Path) -> None:
    """With a user's game and two mazes, and every classic table full."""
    (folder / "games").mkdir(parents=True)
    with chdir(folder / "games"), redirect_stdout(io.StringIO()):
        cli.main(["new", "mine"])
    shutil.copytree(
        PROJECT / "games/leuco/levels/mazes/wide", folder / "mazes", ignore=lambda *_: ["heart.txt"]
    )
    with Store(folder) as store:
        for game in GAMES:
            for level in load_game(game).levels():
                for place in range(TABLE_SIZE):
                    store.add(game, level.table, Score("AAA", 1000 - place))


def start_up(home: Path, runs: int) -> None:
    commands = {"bare pygame": [sys.executable, "-c", BARE], "Maquinita": [sys.executable, "-c", ANSWERS]}
    fill(home / "maquinita")
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(runs + 1):
        for name, command in commands.items():
            with running(command, home) as (_, seconds):
                times[name].append(seconds)
    bare, ours = (statistics.median(each[1:]) * 1000 for each in times.values())
    rows = [["bare pygame, ms", "Maquinita, ms", "ratio", "target"]]
    rows.append([f"{bare:.0f}", f"{ours:.0f}", f"{ours / bare:.2f}", "1.25"])
    print_table(f"Process start until the menu answers a press, median of {runs} runs by turns", rows)


def in_a_child(home: Path) -> None:
    rows = [["", "built in, % of a core", "as a user's game", "ratio", "target"]]
    for name in GAMES:
        (home / "same_game.py").write_text(f"from {name.replace('-', '_')} import GAME")
        shares = []
        for game in (name, "./same_game.py"):
            with running([*MAQUINITA, "demo", game, "--seed", "1"], home) as (pid, _):
                time.sleep(3)  # its art and its music are made by then
                before = cpu_seconds(pid)
                time.sleep(PLAY_SECONDS)
                shares.append((cpu_seconds(pid) - before) / PLAY_SECONDS * 100)
        rows.append([name, f"{shares[0]:.1f}", f"{shares[1]:.1f}", f"{shares[1] / shares[0]:.2f}", "1.3"])
    print_table("CPU of the same game, played by its bot in a window", rows)


def memory(home: Path) -> None:
    bare = peak_megabytes([sys.executable, "-c", BARE], home, 1)
    rows = [["", "MiB", "of bare pygame", "target"], ["bare pygame", f"{bare:.1f}", "1.00", ""]]
    for name in GAMES:
        # A bot plays the demo. `play` adds the menu and the store to a game that nobody steers.
        peak = max(
            peak_megabytes([*MAQUINITA, command, name, "--seed", "1"], home, seconds)
            for command, seconds in (("demo", PLAY_SECONDS), ("play", 3))
        )
        rows.append([name, f"{peak:.1f}", f"{peak / bare:.2f}", "1.5"])
    print_table("Peak resident memory in play, with music", rows)


def main(runs: int = 15) -> None:
    if "DISPLAY" not in os.environ:
        raise SystemExit("These figures are of a real window. Run this under xvfb-run.")
    for folder in ("firmware_py", "games"):  # as pip does when it installs
        compileall.compile_dir(PROJECT / folder, quiet=1)
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, SDL_VIDEODRIVER="x11"):
        start_up(Path(home), runs)
        memory(Path(home))
        in_a_child(Path(home))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15, help="starts of each program")
    main(parser.parse_args().runs)
