"""Whatever a pupil's game does, the console names the file, the line and the cause, and goes on."""

import signal
import sys
import time

import pytest

from maquinita import load_game
from maquinita.process import child
from maquinita.shell.scenes import menu
from tests.program import Running, is_running, run
from tests.screen_checks import assert_text_is_whole
from tests.shell.rig import LEFT, RIGHT, B, E, Rig

GAME = """import time, pygame
from maquinita.kit import *
from maquinita.kit.drawing import View
{top}
class Rules(Play):
    size, player = (5, 3), (0, 0)
    def __init__(self, seed, level):
        {init}
    def advance(self):
        {advance}
class Picture(View):
    def draw(self):
        canvas = self.canvas; {draw}
class Mine(Game):
    {game}
    def rules(self, seed, level): return Rules(seed, level)
    def view(self, canvas, play): return Picture(canvas, play)
GAME = Mine(); {end}
"""
LINES = {"top": 4, "init": 7, "advance": 10, "draw": 13, "game": 15, "end": 18}
HANG = "did not answer"
SLIPS = [
    ("top", "def (", "SyntaxError"),
    ("top", "raise SystemExit", "self.win()"),
    ("top", "SHIP = Sprite('ship.png')", "image="),
    ("end", "del GAME", "GAME = MyGame()"),
    ("end", "GAME = 3", "must be Game"),
    ("end", "GAME.levels = lambda: []", "at least one level"),
    ("end", "GAME.sounds = lambda: None", "must be Sounds"),
    ("end", "GAME.rules = lambda *_: None", "must return a Play"),
    ("end", "GAME.view = lambda *_: 3", "must be View"),
    ("game", "def guide(self): return [Tip('good', [], 'x')]", "take / avoid / note"),
    ("game", "def guide(self): return [Tip('take', ['star'], 'x')]", "must be Sprite"),
    ("game", "def describe_ending(self, play): return 'Bye'", "must be Ending"),
    ("init", "pass", "super().__init__(seed, level)"),
    ("advance", "1 / 0", "ZeroDivisionError"),
    ("advance", "self.advance()", "RecursionError"),
    ("advance", "raise KeyboardInterrupt", "KeyboardInterrupt"),
    ("advance", "Button.A", "Button"),
    ("advance", "'space' in self.stick.held", "Button"),
    ("advance", "while True: pass", HANG),
    ("advance", "import faulthandler; faulthandler._sigsegv()", "crashed"),
    ("advance", "vars(Rules.advance).setdefault(0, []).append(bytes(2**28))", "out of memory"),
    ("advance", "input()", "self.stick"),
    ("advance", "breakpoint()", "print()"),
    ("init", "super().__init__(seed, level); self.step = 1", "self.step"),
    ("init", "super().__init__(seed, level); self.status = 'start'", "self.status"),
    ("end", "from maquinita.cli import main; main(['--version'])", "if __name__ =="),
    ("game", "def sounds(): pass", "def sounds(self):"),
    ("game", "def describe_ending(self): pass", "def describe_ending(self, play):"),
    ("advance", "self.effects.ring((1, 1), 5, 'red')", "self.emit("),
    ("draw", "self.score", "self.play.score"),
    ("game", "def guide(self): pass", "[Tip("),
    ("game", "def levels(self): return [Level(1, sizes={'big': (9, 9), 'small': (5, 5)})]", "wide"),
    ("draw", "pygame.draw.rect(canvas, 'red', (0, 0, 5, 5))", "canvas.box"),
    ("draw", "canvas.line((0, 0), (5, 5))", "canvas.lines("),
]


def write_game(folder, **lines):
    usual = {"init": "super().__init__(seed, level)", "advance": "self.tick > 5 and self.lose()"}
    (folder / "games/mine").mkdir(parents=True, exist_ok=True)
    (folder / "games/mine/neighbour.py").touch()
    (folder / "games/mine/game.py").write_text(GAME.format_map(dict.fromkeys(LINES, "pass") | usual | lines))


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(child, "PATIENCE_SECONDS", 4)


def play_until_it_ends(rig):
    rig.console.flow.choose(rig.console.works[0])
    for _ in range(150):
        if rig.where not in ("Fault", "Result"):
            rig.hold()


@pytest.mark.parametrize(("place", "slip", "advice"), SLIPS, ids=[f"{at}: {slip}" for at, slip, _ in SLIPS])
def test_a_slip_is_shown_and_logged_with_its_line(tmp_path, caplog, request, place, slip, advice):
    write_game(tmp_path, **{place: slip})
    with Rig(tmp_path) as rig:
        if advice == HANG:
            request.getfixturevalue("impatient")
        play_until_it_ends(rig)
        assert rig.where == "Fault"
        assert f"game.py, line {LINES[place]}:" in rig.words()
        assert_text_is_whole(rig.canvas)
        rig.tap(E)
        assert rig.where == "Menu"
    [record] = caplog.records
    assert f"game.py, line {LINES[place]}: " in record.message
    assert advice in record.message


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ({"advance": "self.score = 'many'; self.lose()"}, "score must be a number"),
        ({"game": "levels = 3"}, "levels must be def levels(self"),
        ({"advance": "import os; os._exit(0)"}, "closed itself"),
    ],
)
def test_a_fault_with_no_one_line_is_named_too(tmp_path, lines, cause):
    write_game(tmp_path, **lines)
    with Rig(tmp_path) as rig:
        play_until_it_ends(rig)
        assert cause in str(rig.scene.error)


@pytest.mark.parametrize(
    "lines",
    [
        {"game": "title = 2048; cover = Sprite(mono='#'); bot = None", "top": "import neighbour"},
        {
            "advance": "self.level = 'easy'; self.lose()",
            "top": "pygame.init(); pygame.display.set_mode((9, 9))",
        },
        {"advance": "self.seats = self.mode = self.winner = self.music = self.players = 'x'; self.lose()"},
    ],
)
def test_what_is_natural_to_write_works(tmp_path, caplog, lines):
    write_game(tmp_path, **lines | {"init": "super().__init__(seed, level); self.score = 15.5"})
    with Rig(tmp_path) as rig:
        play_until_it_ends(rig)
        rig.wait(1)
        rig.tap(B, B, B, B, B, E)
        rig.hold()
        rig.choose("Scores")
        rig.tap(LEFT)
        assert "AAA 15" in rig.words()
    assert caplog.records == []


def test_try_again_reads_the_fixed_game(tmp_path):
    write_game(tmp_path, top="from . import neighbour", advance="neighbour.SPEED")
    with Rig(tmp_path) as rig:
        play_until_it_ends(rig)
        (tmp_path / "games/mine/neighbour.py").write_text("SPEED = 1")
        rig.tap(B)
        rig.wait(1)
        assert rig.where == "Playing"


@pytest.mark.parametrize(
    "lines",
    [
        {"game": "def cover(self): return Sprite('<svg')"},
        {"game": "def bot(self, *given): return type('Bot', (), {'buttons': set})()", "draw": "1 / 0"},
    ],
)
def test_a_broken_game_spoils_neither_the_menu_nor_the_show(tmp_path, caplog, lines):
    write_game(tmp_path, **lines)
    with Rig(tmp_path) as rig:
        del rig.console.parts.games[1:]
        rig.go_to("mine")
        rig.wait_for_covers()
        rig.tap(RIGHT, LEFT)
        for _ in range(75):
            rig.wait(1)
            rig.draw()
        assert rig.where == "Attract"
    assert len(caplog.records) == 1


def test_a_fault_of_ours_is_not_blamed_on_a_game(rig, monkeypatch):
    monkeypatch.setattr(menu, "card_page", None)
    with pytest.raises(TypeError):
        rig.draw()


def test_a_built_in_games_fault_ends_only_that_game(rig):
    play = rig.start("leuco")
    play.seats[0].stick = play.random = None
    play.stick = type("Broken", (), {"held": frozenset(), "update": lambda *_: None})()
    rig.hold(LEFT, ticks=3)
    assert (rig.where, rig.scene.error.name) == ("Fault", load_game("leuco").name)


def test_a_game_is_found_by_its_own_name_and_no_other_is_run(tmp_path):
    write_game(tmp_path, game="name = 'comets'")
    (tmp_path / "games/other.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    done = run("demo", "comets", "--hold=B@0-1", "--headless", "--json", "--data-dir", tmp_path)
    assert (done.returncode, '"lost"' in done.stdout, (tmp_path / "ran").exists()) == (0, True, False)


@pytest.mark.parametrize("command", ["play", "demo"])
def test_the_terminal_names_a_fault_in_spanish(tmp_path, command):
    write_game(tmp_path, top="exit()")
    done = run(command, tmp_path / "games/mine", "--lang", "es")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "línea 4: Llamó a exit()" in done.stderr


def test_a_level_that_a_users_game_lacks_is_a_wrong_call(tmp_path):
    write_game(tmp_path)
    done = run("play", tmp_path / "games/mine", "--level", "7")
    assert (done.returncode, done.stderr) == (2, "maquinita: mine has no level 7. Its levels are: 1.\n")


@pytest.mark.skipif(sys.platform != "linux", reason="signals, and systemd's socket")
class TestTheRealProcess:
    def hanging(self, tmp_path, **how):
        note = f"open({str(tmp_path / 'hung')!r}, 'w').write(str(__import__('os').getpid()))"
        write_game(tmp_path, advance=f"{note}; sum(iter(int, 1))")
        return Running("play", "mine", "--data-dir", tmp_path, **how)

    def test_the_watchdog_is_fed_until_the_hang_is_stopped(self, tmp_path):
        with self.hanging(tmp_path, WATCHDOG_USEC="1000000") as program:
            program.wait_for("Fault")
            assert program.heard.count("WATCHDOG=1") > 16

    @pytest.mark.parametrize(("number", "status"), [(15, 0), (9, -9)])
    def test_a_hung_game_ends_with_the_console_and_is_not_blamed_later(self, tmp_path, number, status):
        with self.hanging(tmp_path) as program:
            program.wait_until(lambda: (tmp_path / "hung").exists() and (tmp_path / "hung").read_text())
            assert program.end(number) == (status, "")
        time.sleep(0.5)
        assert not is_running((tmp_path / "hung").read_text())
        write_game(tmp_path)
        with Rig(tmp_path) as rig:
            play_until_it_ends(rig)
            assert rig.where == "Result"

    def test_a_games_long_job_does_not_keep_the_console_alive(self, tmp_path):
        write_game(
            tmp_path, top="import concurrent.futures as f; f.ThreadPoolExecutor().submit(time.sleep, 999)"
        )
        with Running("play", tmp_path / "games/mine") as program:
            program.wait_for("Playing")
            assert program.end(signal.SIGTERM) == (0, "")

    def test_watch_takes_no_file_that_the_game_writes_for_a_save(self, tmp_path):
        log = tmp_path / "games/mine/starts.txt"
        write_game(
            tmp_path, init=f"super().__init__(seed); print(1, file=open({str(log)!r}, 'a'))", advance="0"
        )
        with Running("play", tmp_path / "games/mine", "--watch") as program:
            program.wait_for("Playing")
            (tmp_path / "games/mine/neighbour.py").write_text("# saved")
            program.wait_until(lambda: log.read_text().count("1") == 2)
            time.sleep(1.5)
        assert log.read_text().count("1") == 2

    def test_watch_keeps_a_fault_on_the_screen_and_starts_again_at_each_save(self, tmp_path):
        write_game(tmp_path, top="open(__file__[:-7] + 'words.txt')", advance="0")
        with Running("play", tmp_path / "games/mine", "--watch") as program:
            program.wait_for("Fault")
            time.sleep(1)
            (tmp_path / "games/mine/words.txt").touch()
            program.wait_for("Playing")
            for advance, status in (("1 / 0", "Fault"), ("1 + 0", "Playing")):
                time.sleep(0.02)  # files' times are not finer than this
                write_game(tmp_path, advance=advance)
                program.wait_for(status)
