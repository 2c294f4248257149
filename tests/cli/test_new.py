import errno
import json
import random
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maquinita.catalog import load_file
from maquinita.cli import main
from maquinita.kit import ARROWS, Button, Direction, inside, steps_between
from tests.shell.rig import START, B, Rig

PROJECT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])


def new(name="stars", players=1):
    assert main(["new", name, f"--players={players}"]) == 0
    (folder,) = Path().iterdir()
    return load_file(folder.name, folder.absolute() / "game.py")


def run_module(*arguments, cwd=None):
    done = subprocess.run([sys.executable, "-P", "-m", *arguments], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("players", [1, 2])
def test_it_writes_under_100_lines_and_says_what_to_do_next(players, capsys):
    new("my game", players)
    files = sorted(path for path in Path("my game").iterdir() if path.is_file())
    assert [path.name for path in files] == ["game.py", "pytest.ini", "test_game.py"]
    assert sum(len(path.read_bytes().splitlines()) for path in files) < 100
    printed = capsys.readouterr()
    quote = '"' if sys.platform == "win32" else "'"
    assert f"maquinita play {quote}./my game{quote}" in printed.out
    assert f"pytest {quote}my game{quote}" in printed.out
    assert f"maquinita add {quote}./my game{quote}" in printed.out
    assert not printed.err


def test_it_speaks_spanish(capsys):
    assert main(["new", "estrellas", "--lang", "es"]) == 0
    assert capsys.readouterr().out.startswith("Tu juego es estrellas")


@pytest.mark.parametrize("players", [1, 2])
def test_the_starter_is_clean_under_ruff(players):
    pytest.importorskip("ruff")
    new(players=players)
    run_module("ruff", "check", "--isolated", "stars")
    for tool in (["check"], ["format", "--check"]):
        run_module("ruff", *tool, "--config", str(PROJECT / "pyproject.toml"), "stars")


@pytest.mark.parametrize("name", ["test", "game", "Ñandú"])
def test_its_test_passes_from_above_even_inside_a_checkout(name):
    new(name)
    Path("pyproject.toml").write_bytes((PROJECT / "pyproject.toml").read_bytes())
    assert "1 passed" in run_module("pytest", name)


def test_its_test_passes_in_its_folder():
    new("mi-juego", players=2)
    assert "1 passed" in run_module("pytest", cwd="mi-juego")


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("test", "Test"),
        ("game", "Game"),
        ("class", "Class"),
        ("2048", "2048"),
        ("mi-juego", "Mi juego"),
        ("Ñandú", "Ñandú"),
        ("N\u0303andu\u0301", "Ñandú"),
        ("space_RACE", "Space RACE"),
        ("./stars/", "Stars"),
        ("x" * 40, "X" + "x" * 39),
    ],
)
def test_names_that_work(name, title):
    assert new(name).title == title


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *(
            (name, "cannot be a game's name")
            for name in ["", ".", "..", "../up", "a/b", "/a", "_a", "a ", "a\n"]
        ),
        *((name, "cannot be a game's name") for name in ['a"b', "a\\b", "$title", "a.py", "🚀", "x" * 41]),
        *((name, "already") for name in ["leuco", "Leuco", "Yellow Submarine", "cheesy_pursuit"]),
        ("Con", "Windows"),
    ],
)
def test_names_that_are_refused(name, cause, capsys):
    assert main(["new", name]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message
    assert not any(Path().iterdir())


@pytest.mark.parametrize("work", ["stars", "stars/game.py", "stars/drawing.png"])
def test_it_overwrites_nothing(work, capsys):
    path = Path(work)
    path.parent.mkdir(exist_ok=True)
    path.write_text("an afternoon's work")
    assert main(["new", "stars"]) == 2
    assert "is there already" in capsys.readouterr().err
    assert [file for file in Path().rglob("*") if file.is_file()] == [path]
    assert path.read_text() == "an afternoon's work"


def test_a_full_disk_leaves_nothing_in_the_way_of_another_try(monkeypatch, capsys):
    def fill_up(path, text, encoding):
        path.write_bytes(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_text", fill_up)
        assert main(["new", "stars"]) == 1
    assert "No space left" in capsys.readouterr().err
    assert new().title == "Stars"


@pytest.mark.parametrize("place", [".", "../class work"])
def test_a_checkout_is_given_its_own_scripts(place, tmp_path, monkeypatch, capsys):
    checkout = tmp_path / "checkout"
    (checkout / "scripts").mkdir(parents=True)
    ending = ".cmd" if sys.platform == "win32" else ""
    for script in ("play", "test", "play.cmd", "test.cmd"):
        (checkout / "scripts" / script).touch()
    (checkout / place).mkdir(exist_ok=True)
    monkeypatch.chdir(checkout / place)
    monkeypatch.setattr(sys, "prefix", str(checkout / ".venv/play"))
    assert main(["new", "stars"]) == 0
    lines = capsys.readouterr().out.replace("\\", "/").splitlines()
    play, test = (shlex.split(line.partition(":")[2]) for line in lines[1:3])
    assert Path(play[0]).samefile(checkout / f"scripts/play{ending}")
    assert play[1:] == ["play", "./stars", "--watch"]
    assert Path(test[0]).samefile(checkout / f"scripts/test{ending}")
    assert (checkout / test[1]).samefile("stars")


def test_the_starter_keeps_its_rules_whatever_is_pressed():
    game = new()

    @given(st.integers(), st.lists(st.tuples(st.sets(st.sampled_from(Button)), st.integers(1, 40))))
    def check(seed, presses):
        play, twin = game.start(seed), game.start(seed)
        for held, ticks in presses:
            for _ in range(ticks):
                play.step(held)
                twin.step(held)
                assert all(inside(cell, play.size) for cell in (play.player, play.star, play.ghost))
                assert (play.status == "lost") == (play.player == play.ghost)
        assert json.loads(json.dumps(play.snapshot())) == twin.snapshot()

    check()


def tennis(game, seed, skills):
    """Each player follows the ball, with a new error of aim for each stroke."""
    play, dice = game.start(seed, players=len(skills)), random.Random(seed)
    while play.status == "playing":
        assert play.tick < 60 * 600
        if play.events or not play.tick:
            errors = [dice.gauss(0, skill) for skill in skills]
        gaps = [play.y + error - seat.at[1] for seat, error in zip(play.seats, errors, strict=True)]
        play.step(*[{Button.DOWN} if gap > 0.2 else {Button.UP} if gap < -0.2 else () for gap in gaps])
        assert -1 < play.y < play.size[1]
    return play


def test_in_the_starter_for_two_the_better_player_wins_on_either_side():
    game = new(players=2)
    assert [tennis(game, 1, skills).snapshot()["winner"] for skills in [(1, 4), (4, 1)]] == [0, 1]
    assert [tennis(game, 1, [skill]).status for skill in (1, 9)] == ["won", "lost"]


def test_a_tap_is_one_step_at_once_and_holding_walks_on():
    play = new().start()
    for row in (2, 3):
        play.step({Button.DOWN})
        assert play.player == (1, row)
        play.step()
    for _ in range(30):
        play.step({Button.RIGHT})
    assert play.player == (4, 3)


def test_the_starter_is_mostly_won_at_four_taps_a_second():
    def outcome(seed):
        play, dice = game.start(seed), random.Random(seed)

        def worry(way):
            cell = way.of(play.player)
            return steps_between(cell, play.ghost) <= 1, steps_between(cell, play.star) + dice.uniform(0, 2.5)

        while play.status == "playing" and play.tick < 7200:
            way = min((way for way in Direction if inside(way.of(play.player), play.size)), key=worry)
            play.step({ARROWS[way]} if play.tick % 15 == 0 else ())
        return play.status

    game = new()
    assert [outcome(seed) for seed in range(20)].count("won") > 10


def test_in_the_data_folder_it_has_a_menu_card_a_pause_and_scores(tmp_path, monkeypatch, caplog):
    (tmp_path / "games").mkdir()
    monkeypatch.chdir(tmp_path / "games")
    new("Ñandú")
    with Rig(tmp_path) as rig:
        rig.go_to("Ñandú")
        assert "Ñandú" in rig.words()
        rig.tap(B, B)
        rig.hold(Button.RIGHT, ticks=25)
        rig.tap(START)
        assert rig.where == "Pause"
        rig.tap(B)
        rig.wait(17)
        assert rig.where == "Result"
        rig.tap(B, B, B, B)
        rig.console.scenes.home()
        assert [score.points for score in rig.store.top("Ñandú", "")] == [1]
    assert not caplog.records
