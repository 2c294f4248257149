"""A pygame program on the console, beside the same one in its own window: python -m bench.programs

Both run under Xvfb. Keys are pressed through the X server, and pictures are seen in its own memory.
"""

import argparse
import compileall
import ctypes
import mmap
import os
import random
import socket
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bench import GAMES, cpu_seconds, print_table

WIDTH, HEIGHT = 800, 600
RESTING, PRESSED = b"\xff\x00\xff", b"\x00\xff\x00"
PROGRAM = f"""import pygame
pygame.init()
screen = pygame.display.set_mode(({WIDTH}, {HEIGHT}))
sky = pygame.Surface(({WIDTH}, {HEIGHT}))
sky.fill("skyblue")
ball = pygame.Surface((48, 48), pygame.SRCALPHA)
pygame.draw.circle(ball, "orange", (24, 24), 24)
font, clock, frame = pygame.font.Font(None, 36), pygame.time.Clock(), 0
while not pygame.event.get(pygame.QUIT):
    pygame.event.clear()
    frame += 1
    screen.blit(sky, (0, 0))
    for number in range(30):
        screen.blit(ball, ((number * 97 + frame * 3) % 800, (number * 53 + frame * 2) % 600))
    screen.blit(font.render(f"Points: {{frame}}", True, "black"), (10, 10))
    screen.fill("#00ff00" if pygame.key.get_pressed()[pygame.K_SPACE] else "#ff00ff", (380, 280, 40, 40))
    pygame.display.flip()
    clock.tick(60)
"""


class Desktop:
    def __init__(self, name: str, memory: mmap.mmap) -> None:
        self.name, self._memory = name, memory
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(name.encode()))
        header = struct.unpack_from(">25I", memory)  # of an XWD file, whose colours come before its pixels
        self._middle = header[0] + 12 * header[19] + header[12] * (HEIGHT // 2) + 4 * (WIDTH // 2)

    def key(self, name: str, down: bool) -> None:
        code = self._x.XKeysymToKeycode(self._display, self._x.XStringToKeysym(name.encode())) & 0xFF
        self._test.XTestFakeKeyEvent(self._display, code, down, 0)
        self._x.XFlush(self._display)

    def tap(self, name: str, seconds: float = 0.04) -> None:
        for down in (True, False):
            self.key(name, down)
            time.sleep(seconds)

    def wait_for(self, colour: bytes, since: float) -> float:
        while self._memory[self._middle : self._middle + 3] != colour:
            if time.perf_counter() - since > 30:
                raise TimeoutError("The program's picture did not come.")
            time.sleep(0.0005)
        return time.perf_counter() - since


@contextmanager
def desktop(home: Path) -> Iterator[Desktop]:
    command = f"Xvfb -displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -nolisten tcp -noreset -nocursor -fbdir"
    with subprocess.Popen([*command.split(), home], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            name = f":{server.stdout.readline().strip()}"
            with open(home / "Xvfb_screen0", "rb") as file:
                yield Desktop(name, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        finally:
            server.terminate()


def wait_for_status(console: socket.socket, status: str) -> None:
    while f"STATUS={status}".encode() not in console.recv(4096):
        pass


def measure(screen: Desktop, home: Path, on_console: bool, presses: int) -> tuple[float, float, list[float]]:
    """The seconds to its first picture, its share of a core, and each press's delay."""
    own = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(home))
    own |= {"DISPLAY": screen.name, "SDL_VIDEODRIVER": "x11", "NOTIFY_SOCKET": f"@{home}"}
    command = ["-m", "maquinita"] if on_console else [str(home / "maquinita/games/balls/main.py")]
    console = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    console.bind(f"\0{home}")
    console.settimeout(60)
    started = time.perf_counter()
    with console, subprocess.Popen([sys.executable, *command], env=os.environ | own) as process:
        try:
            if on_console:
                wait_for_status(console, "Menu")
                time.sleep(2)
                for _ in GAMES:
                    screen.tap("Right", 0.2)
                started = time.perf_counter()
                screen.tap("b")
                wait_for_status(console, "Guide")
                screen.tap("b")
            start = screen.wait_for(RESTING, started)
            time.sleep(1)
            before = cpu_seconds(process.pid)
            time.sleep(2)
            share = (cpu_seconds(process.pid) - before) / 2
            delays = []
            for down in (True, False) * (presses // 2):
                time.sleep(random.uniform(0.03, 0.08))
                pressed = time.perf_counter()
                screen.key("space", down)
                delays.append(screen.wait_for(PRESSED if down else RESTING, pressed))
            return start, share, delays
        finally:
            process.terminate()


def main(runs: int = 5, presses: int = 40) -> None:
    compileall.compile_dir(Path(__file__).parents[1] / "firmware_py", quiet=1)  # as pip does when it installs
    with tempfile.TemporaryDirectory() as folder, desktop(home := Path(folder)) as screen:
        (home / "maquinita/games/balls").mkdir(parents=True)
        (home / "maquinita/games/balls/main.py").write_text(PROGRAM)
        (home / "maquinita/config.toml").write_text(
            f'[display]\ndriver = "window"\nsize = [{WIDTH}, {HEIGHT}]'
        )
        results = [[measure(screen, home, each, presses) for each in (False, True)] for _ in range(runs)]
    figures = []
    for side in zip(*results, strict=True):
        starts, shares, delays = zip(*side, strict=True)
        every_delay = [delay for run in delays for delay in run]
        figures.append([1000 * statistics.median(each) for each in (shares, every_delay, starts)])
    (cpu, delay, start), (our_cpu, our_delay, our_start) = figures
    rows = [
        ["", "own window", "console", "result", "target"],
        ["CPU, ms a second", f"{cpu:.0f}", f"{our_cpu:.0f}", f"{our_cpu / cpu:.2f}", "1.2"],
        ["press to picture, ms", f"{delay:.1f}", f"{our_delay:.1f}", f"{our_delay - delay:+.1f}", "+2"],
        ["to the first picture, ms", f"{start:.0f}", f"{our_start:.0f}", f"{our_start / start:.2f}", "1.25"],
    ]
    print_table(f"A pygame program at {WIDTH}x{HEIGHT}, median of {runs} runs by turns", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--presses", type=int, default=40)
    main(**vars(parser.parse_args()))
