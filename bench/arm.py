"""A whole frame's instructions on aarch64, and what they may take on a Pi: python -m bench.arm

It needs Debian 12, whose user-mode QEMU takes plug-ins, with gcc and the libraries of qemu-system-arm.
QEMU is only unpacked, as installing it would have the kernel run every ARM program through it.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from bench import print_table
from bench.console import Driver, driven
from bench.displays import file_as_framebuffer, without_kernel
from maquinita import Button
from maquinita.audio.instruments import RATE
from maquinita.boards import Board, built_in
from maquinita.runtime.loop import TICK_SECONDS
from maquinita.screens.panels import panel
from maquinita.shell.levels import Choices
from maquinita.shell.match import Match
from maquinita.shell.scenes.playing import Playing
from maquinita.shell.scenes.program import InPlay
from maquinita.works import work_at

PROJECT = Path(__file__).parents[1]
WORK = PROJECT / ".venv/bench-arm"
GAME, PROGRAM = "leuco", PROJECT / "docs/examples/globos.py"
GAME_FRAMES, PROGRAM_FRAMES = (240, 300), (10, 30)  # to warm up, and to count
# Millions of instructions a second: the clock in MHz, times a guess at the instructions in each cycle.
PIS = {"Zero": 1000 * 0.25, "Zero 2": 1000 * 0.5, "Pi 4": 1500 * 1.0}
PARTS = ("loop", "other threads", "sound", "child")


def prepare() -> None:
    from maquinita.system.wheels import wheels_for
    from tests.boot import debian
    from tests.boot.image import host_mirror, run

    if not (WORK / "site").exists():
        WORK.mkdir(parents=True, exist_ok=True)
        run("apt-get", "-qq", "download", "qemu-user", cwd=WORK)
        debian.extract(list(WORK.glob("*.deb")), WORK / "qemu")
        archive = debian.Archive(WORK / "apt", "arm64", host_mirror())
        debian.extract(archive.download("python", "base-files", "python3", "libstdc++6"), WORK / "root")
        for place, wheel in wheels_for(64).items():
            if not place.startswith("zero/"):
                shutil.unpack_archive(wheel, WORK / "site", "zip")
    run("gcc", "-shared", "-fPIC", "-O2", "-o", WORK / "count.so", PROJECT / "bench/count_instructions.c")


def run_on_arm(scratch: Path) -> None:
    """This module again. Its `sys.executable` is a script, so that the console's child is emulated too."""
    qemu = [WORK / "qemu/usr/bin/qemu-aarch64", "-cpu", "cortex-a53", "-L", WORK / "root"]
    command = [*qemu, "-plugin", WORK / "count.so", "-0", scratch / "python", WORK / "root/usr/bin/python3"]
    (scratch / "python").write_text(f'#!/bin/sh\nexec {shlex.join(map(str, command))} "$@"\n')
    (scratch / "python").chmod(0o700)
    environment = {
        "COUNTS_FOLDER": str(scratch),
        "PYTHONHASHSEED": "0",
        "PYTHONHOME": str(WORK / "root/usr"),
        "PYTHONPATH": f"{PROJECT}:{PROJECT}/firmware_py:{PROJECT}/games:{WORK}/site",
    }
    subprocess.run([scratch / "python", "-m", "bench.arm"], env=os.environ | environment, check=True)


# The rest runs on ARM. Emulation is slow, so the parts take turns, and sound counts by what it has mixed.


def totals(scratch: Path) -> Counter[str]:
    counts = Counter(heard=(scratch / "heard").stat().st_size)
    for file in scratch.glob("*-*"):
        counts[file.name] = int.from_bytes(file.read_bytes(), "little")
    return counts


def part_of(name: str) -> str:
    process, thread = map(int, name.split("-"))
    with suppress(FileNotFoundError):  # the thread has ended
        if Path(f"/proc/{thread}/comm").read_text().startswith("SDLAudio"):
            return "sound"
    return "child" if process != os.getpid() else "loop" if thread == process else "other threads"


def count(
    driver: Driver, step: Callable[[], object], frames: tuple[int, int], sound_bytes: int, scratch: Path
) -> list[float]:
    """Millions of instructions a frame in each part, and bytes on the bus. `sound_bytes` last a second."""
    screen = driver.devices.screen
    for length in frames:
        driver.devices.speaker.settle(600)
        sent, before = screen.bytes_sent, totals(scratch)
        for _ in range(length):
            step()
            if isinstance(screen, panel.Panel):
                screen.flush(600)
    added, parts = totals(scratch) - before, dict.fromkeys(PARTS, 0.0)
    heard_frames = added.pop("heard") / sound_bytes / TICK_SECONDS
    for name, instructions in added.items():
        part = part_of(name)
        parts[part] += instructions / 1e6 / (heard_frames if part == "sound" else length)
    assert driver.console.status == "Playing"
    assert parts["sound"]
    return [*parts.values(), (screen.bytes_sent - sent) / length]


def game_frame(driver: Driver, scratch: Path) -> list[float]:
    """The bot plays the same game beforehand, so that its thinking is not counted."""
    console = driver.console
    console.flow.choose(next(entry for entry in console.parts.games if entry.name == GAME), Choices(seed=4))
    assert isinstance(console.scene, Playing)
    match = console.scene.match
    twin, buttons = Match.start(match.plan), []
    bot = twin.game.bot(twin.play, twin.seed)
    assert bot is not None
    for _ in range(sum(GAME_FRAMES)):
        buttons.append(twin.ask(bot))
        twin.step(buttons[-1])
    counts = count(driver, lambda: driver.hold(buttons.pop(0)), GAME_FRAMES, RATE * 2, scratch)
    assert match.scores == twin.scores != [0]
    return counts


def program_frame(driver: Driver, scratch: Path) -> list[float]:
    """Its loop gets one more line, which waits until the console has shown the picture."""
    with tempfile.TemporaryDirectory() as folder:
        os.mkfifo(pipe := Path(folder, "turns"))
        start = "import random\nrandom.seed(4)\nturns = open('turns', 'rb', 0)\n"
        Path(folder, "main.py").write_text(f"{start}{PROGRAM.read_text()}    turns.read(1)\n")
        with pipe.open("r+b", 0) as turns:
            driver.console.flow.choose(work_at(Path(folder), scratch))
            assert isinstance(driver.console.scene, InPlay)
            child = driver.console.scene.child

            def show() -> None:
                while not (child.changed or child.ended):
                    driver.devices.controls.wait_for_input(600)
                driver.hold()

            def step() -> None:
                turns.write(b".")
                show()

            driver.hold()
            driver.hold({Button.B})
            driver.hold()
            show()
            counts = count(driver, step, PROGRAM_FRAMES, 44100 * 4, scratch)
            driver.console.scenes.home()
    return counts


def count_board(board: Board, scratch: Path) -> dict[str, list[float]]:
    with tempfile.TemporaryDirectory() as folder, driven(board, Path(folder)) as driver:
        start = time.monotonic()
        game_time = SimpleNamespace(monotonic=lambda: start + len(driver.frames) * TICK_SECONDS)
        with mock.patch.object(panel, "time", game_time):  # so that refreshing has its true share
            driver.hold()
            assert driver.console.loading is not None
            driver.console.loading.join()
            return {GAME: game_frame(driver, scratch), PROGRAM.name: program_frame(driver, scratch)}


def count_all(scratch: Path) -> None:
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(scratch / "heard"))
    spi = SimpleNamespace(open=lambda *port: None, writebytes2=len, close=lambda: None)
    sys.modules["spidev"] = mock.Mock(SpiDev=lambda: spi)
    rows = [["", *PARTS, "all", "bus bytes", *(f"{name}, ms" for name in PIS)]]
    with (
        without_kernel(lambda *call: None),
        file_as_framebuffer() as framebuffer,
        mock.patch("maquinita.process.child.PATIENCE_SECONDS", 600),
    ):
        boards = {
            "OLED": built_in("oled-i2c"),
            "ST7789": built_in("waveshare-lcd-1.3"),
            "1080p framebuffer": Board(display=framebuffer),
        }
        for screen, board in boards.items():
            for name, (*parts, sent) in count_board(board, scratch).items():
                millions = (f"{part:.3f}" for part in (*parts, sum(parts)))
                estimates = (f"{sum(parts) / speed * 1000:.1f}" for speed in PIS.values())
                rows.append([f"{screen}, {name}", *millions, f"{sent:.0f}", *estimates])
    print_table("Millions of aarch64 instructions a frame. The times are estimates; a tick has 16.7 ms", rows)


def main() -> None:
    if folder := os.environ.get("COUNTS_FOLDER"):
        return count_all(Path(folder))
    prepare()
    with tempfile.TemporaryDirectory() as folder:
        run_on_arm(Path(folder))


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
