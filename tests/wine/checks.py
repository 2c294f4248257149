"""What someone does on Windows. scripts/wine-test runs these; the file's name keeps them out of CI."""

import functools
import itertools
import json
import re
import shutil
import subprocess
import time
import zipfile

import pytest

from tests.programs.playing import loop, said_in, write
from tests.wine import windows
from tests.wine.windows import CHECKOUT, DRIVE, PROJECT, Command, path_with, python_folder, windows_path

PLAY, TEST = r"scripts\play.cmd", r"scripts\test.cmd"
HEAD = "def advance(self):  # runs 60 times a second"
PYGAME = loop("if event.type == KEYDOWN and event.key in (K_a, K_d): say('right')", "screen.fill('red')")
ZERO = """
    from saying import say
    def draw():
        screen.fill("red")
        screen.draw.text("Zero", (9, 9), owidth=1)
    def on_key_down(key):
        if key == keys.RIGHT: say("right")
"""


@pytest.fixture(scope="session")
def display():
    if missing := [tool for tool in windows.TOOLS if not shutil.which(tool)]:
        pytest.exit(f"These programs are missing: {', '.join(missing)}. See docs/testing.md.", 1)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        windows.ENVIRONMENT["DISPLAY"] = name = f":{server.stdout.readline().strip()}"
        try:
            subprocess.Popen(
                ["openbox"], env=windows.ENVIRONMENT, stderr=subprocess.DEVNULL
            )  # ends with Xvfb
            windows.prepare()
            with Command(PLAY, "--version", display=name) as first:  # it sets up, which has no deadline
                assert first.wait() == 0, first.output
            yield name
        finally:
            server.terminate()


@pytest.fixture
def start(display):
    return functools.partial(Command, display=display)


@pytest.fixture
def run(start):
    def run(*words, status=0, **variables):
        with start(*words, **variables) as command:
            command.wait()
        assert command.returncode == status, command.output
        return command.output

    return run


@pytest.fixture
def data(display):
    """The user's own data folder, empty."""
    [local] = DRIVE.glob("users/*/AppData/Local")
    shutil.rmtree(local / "maquinita", ignore_errors=True)
    return local / "maquinita"


@pytest.fixture
def stars(run, data):
    shutil.rmtree(CHECKOUT / "stars", ignore_errors=True)
    assert rf"{PLAY} play ./stars --watch" in run(PLAY, "new", "stars")
    return CHECKOUT / "stars/game.py"


@pytest.mark.parametrize("python", ["none", "3.10", "stub"])
def test_with_no_python_that_fits_the_window_says_so_and_stays(start, tmp_path, python):
    (tmp_path / "python.bat").write_text("@echo Python was not found\r\n@exit /b 9009\r\n")
    path = {"none": "", "stub": path_with(tmp_path)}.get(python)
    with start(
        "Maquinita.cmd", WINEPATH=path_with(python_folder(python)) if path is None else path
    ) as command:
        command.wait_until(lambda: "Press any key" in command.output)
        assert command.output.startswith("Maquinita needs Python 3.11 or newer")
        command.stdin.close()
        assert command.wait() == 1


def test_python_is_found_through_the_launcher_or_by_name(run, tmp_path):
    folder = python_folder(windows.VERSION)
    python = windows_path(folder / "python.exe")
    (tmp_path / "py.bat").write_text(f'@if %1==-3 "{python}" %2 %3 %4 %5\r\n')
    libraries = windows_path(folder / "Library/bin")
    assert "maquinita 1." in run(PLAY, "--version", WINEPATH=f"{windows_path(tmp_path)};{libraries}")
    assert "maquinita 1." in run(PLAY, "--version", WINEPATH=libraries, PYTHON=f'"{python}"')
    assert "There is no command 'a & b'" in run(PLAY, "a & b", status=2)


def test_from_a_double_click_to_a_saved_score(start, run, data):
    with start("Maquinita.cmd") as program:
        program.wait_for("Menu")
        program.wait_until(lambda: len(program.picture("menu").getcolors(800 * 600)) > 500)
        program.xdotool("mousemove", "640", "280", "click", "1")  # the third card
        program.wait_for("Ways")
        program.press("Right", "b")  # the classic game
        program.wait_for("Guide")
        program.press("b")
        program.wait_for("Playing")
        program.picture("playing")
        keys = itertools.cycle(
            ["Left", "Up", "Right", "Right", "Down", "Down", "Left", "Left", "Up", "Right"]
        )
        program.wait_for("Result", meanwhile=lambda: program.press(next(keys), pause=0.2))
        time.sleep(4)  # an ending ignores the buttons at first
        program.press("Up", "b")
        program.wait_for("Initials")
        program.press("w", "i", "n", "Return")
        program.wait_for("NewScore")
        program.picture("score")
        program.close_window()
    assert (data / "maquinita.sqlite3").exists()
    [score] = json.loads(run(PLAY, "scores", "--json"))["cheesy-pursuit"]
    assert score["initials"] == "WIN"


def test_the_menu_plays_its_music(start, data, tmp_path):
    (heard := tmp_path / "heard").touch()
    (tmp_path / "alsa.conf").write_text(
        f'pcm.default {{ type file file "{heard}" slave.pcm {{ type null }} }}'
    )
    with start(PLAY, ALSA_CONFIG_PATH=str(tmp_path / "alsa.conf")) as program:
        program.wait_for("Menu")
        program.wait_until(lambda: len(set(heard.read_bytes())) > 100)
        program.close_window()


def test_the_tutorials_commands(start, run, stars):
    assert re.search(r"\d+ passed", run(TEST, "stars"))
    with start(PLAY, "play", "./stars", "--board", "oled-i2c", "--emulate") as program:
        program.wait_for("Playing")
        program.picture("emulated")
        program.close_window()


def test_a_watched_game_that_hangs_or_crashes_is_stopped_and_starts_again_when_saved(start, stars):
    slips = ["while True: pass", "import faulthandler; faulthandler._sigsegv()", "input()"]
    good = stars.read_text()
    line = good[: good.index(HEAD)].count("\n") + 2
    with start(PLAY, "play", "./stars", "--watch") as program:
        for number, slip in enumerate(slips, 1):
            program.wait_for("Playing")
            stars.write_text(good.replace(HEAD, f"{HEAD}\n        {slip}"), newline="\r\n")
            program.wait_for("Fault")
            program.picture(f"fault-{number}")
            assert program.output.count(f"game.py, line {line}: ") == number
            stars.write_text(good)
        program.wait_for("Playing")
        program.close_window()


@pytest.mark.parametrize("kind", ["pygame", "zero"])
def test_a_program_is_played_paused_and_left(start, data, kind):
    text = {"pygame": PYGAME, "zero": ZERO}[kind]
    folder = write(CHECKOUT / f"el año {kind}", {"main.py": text, "said.txt": ""})
    with start(PLAY, "play", folder.name) as program:
        program.wait_for("Guide")
        program.press("b")
        program.wait_for("Playing")
        program.wait_until(lambda: "right" in said_in(folder), meanwhile=lambda: program.press("Right"))
        program.wait_until(lambda: program.picture(kind).getpixel((400, 300)) == (255, 0, 0))
        program.press("Escape")
        program.wait_for("Pause")
        program.press("Up", "b")
        program.wait_for("Menu")
        program.close_window()


def test_a_maze_is_changed_and_saved(start, data):
    maze = CHECKOUT / "mi año.txt"
    before = (PROJECT / "tests/fixtures/format-1/maze.txt").read_text()
    maze.write_text(before, newline="\r\n")
    with start(PLAY, "edit", maze.name) as program:
        program.wait_for("Editor")
        program.press("Down", "Down", "b")  # a wall, in the middle of the bottom corridor
        program.picture("editor")
        program.press("e", "Left", "Left", "b")
        program.wait_for("Naming")
        program.press("Return")
        program.wait_for("Confirm")
        program.press("Down", "b")  # replace it
        program.wait_until(lambda: maze.read_text() != before)
        program.picture("saved")
        program.close_window()
    lines = maze.read_text().splitlines()
    assert (lines[0], lines[8]) == ("Félix's maze", "XYYYrYXYrYYYX")


def test_a_card_is_prepared_on_a_drive(run, tmp_path):
    (drive := DRIVE.with_name("dosdevices") / "p:").unlink(missing_ok=True)
    drive.symlink_to(tmp_path)
    for name in ("config.txt", "cmdline.txt", "meta-data", "user-data"):
        (tmp_path / name).write_text("\n")
    assert "The card is ready" in run(PLAY, "card", "P:", "--board", "cabinet")
    assert (tmp_path / "vendor-data").read_bytes().startswith(b"#cloud-boothook\n#!/bin/sh\n")
    assert (tmp_path / "maquinita/install/board-name.txt").read_bytes() == b"cabinet\n"
    [wheel] = tmp_path.glob("maquinita/**/maquinita-*.whl")
    with zipfile.ZipFile(wheel) as program:
        for name in ("scripts/install", "games/leuco/__init__.py", "systemd/maquinita-mono.dtbo"):
            [packed] = [path for path in program.namelist() if path.endswith(name.removeprefix("games/"))]
            assert program.read(packed) == (CHECKOUT / name).read_bytes()


def test_the_suite(run):
    print(run(TEST))
