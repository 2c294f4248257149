"""What many works cost, against a few: python -m bench.works"""

import io
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Sequence
from pathlib import Path

from bench import print_table
from bench.console import driven
from maquinita import Button
from maquinita.boards import Board

GAME = """from maquinita.kit import Game, Play
from maquinita.kit.drawing import View
class Rules(Play):
    def advance(self): pass
class Picture(View):
    def draw(self): self.canvas.fill("navy")
class Mine(Game):
    title = "Juego {n}"
    def rules(self, seed, level): return Rules(seed)
    def view(self, canvas, play): return Picture(canvas, play)
GAME = Mine()
"""
PROGRAM = "import pygame\npygame.display.set_mode((800, 600))\npygame.display.set_caption('Programa {n}')\n"
MAZE = "Laberinto {n}\nXXXXXXX\nXPYYYGX\nXYXXXYX\nXYYYYYX\nXXXXXXX\n"
PADDING = "def move(x, y):\n    return x + 1, y + 1\n" * 100
PICTURE_BYTES = 20_000
RUNS = 7
# getrusage would count the memory of the process that started it.
MEASURED = """import re, time
from maquinita.cli import main
assert main() == 0
print(time.process_time(), int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024)
"""


def class_zip(path: Path, pupils: int) -> Path:
    """A ZIP in a folder for each pupil: a game, a program or a maze, and a picture."""
    kinds = [("juego/game.py", GAME + PADDING), ("juego/main.py", PROGRAM + PADDING), ("laberinto.txt", MAZE)]
    with zipfile.ZipFile(path, "w") as archive:
        for number in range(pupils):
            name, text = kinds[number % len(kinds)]
            handed_in = io.BytesIO()
            with zipfile.ZipFile(handed_in, "w") as own:
                own.writestr(name, text.format(n=number))
                own.writestr("juego/foto.png", os.urandom(PICTURE_BYTES))
            archive.writestr(f"Pupil {number}/entrega.zip", handed_in.getvalue())
    return path


def add(folder: Path, pupils: int) -> list[float]:
    """The command's CPU seconds and peak megabytes."""
    arguments = ["add", class_zip(folder / f"{pupils}.zip", pupils), "--data-dir", folder / str(pupils)]
    done = subprocess.run([sys.executable, "-c", MEASURED, *arguments], stdout=subprocess.PIPE, check=True)
    return [float(figure) for figure in done.stdout.splitlines()[-1].split()]


def menu(data_folder: Path) -> list[float]:
    """In a process of its own."""
    command = [sys.executable, "-m", "bench.works", data_folder]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def cross_the_menu(data_folder: Path) -> list[float]:
    """The folder is named after its number of works."""
    with driven(Board(), data_folder) as driver:
        first_picture = time.process_time()
        driver.hold()
        driver.console.loading.join()
        driver.hold()
        with_works, frames = time.process_time(), []
        for _ in range(int(data_folder.name)):
            start = time.thread_time()
            driver.hold({Button.RIGHT})
            driver.hold()
            frames.append((time.thread_time() - start) / 2 * 1000)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        return [first_picture, with_works, statistics.median(frames), peak]


def compare(title: str, names: list[str], few: Sequence[float], many: Sequence[float]) -> None:
    rows = [
        [name, f"{a:.3g}", f"{b:.3g}", f"{b / a:.2f}"] for name, a, b in zip(names, few, many, strict=True)
    ]
    print_table(title, [["", "few", "many", "ratio"], *rows])


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        add(folder, 3)  # Python compiles its modules
        title = "`add` for 250 pupils, against 25 (targets: 11 in time, 1.5 in memory)"
        compare(title, ["CPU s", "MB"], add(folder, 25), add(folder, 250))
        counts = 100, 1000
        for count in counts:
            add(folder, count)
        # By turns, as the machine's speed wanders. The first start also reads every title.
        runs = [[menu(folder / str(count)) for count in counts] for _ in range(RUNS)]
        figures = [list(map(min, *side)) for side in zip(*runs, strict=True)]
        names = [
            "CPU s to the first picture",
            "CPU s until all works show",
            "ms a frame",
            "MB after crossing",
        ]
        compare("1,000 works in the menu, against 100 (target: 1.2)", names, *figures)


if __name__ == "__main__":
    print(json.dumps(cross_the_menu(Path(sys.argv[1])))) if sys.argv[1:] else main()
