"""The commands that work on the data folder."""

import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest

from maquinita import load_game
from maquinita.cli import main
from maquinita.storage import Score, Store
from maquinita.works import all_works
from tests.storage.helpers import cut_a_write_short, files_in, fill, sql
from tests.works.handing_in import MAZE, game, hand_in, program, works_in, write


@pytest.fixture
def run(tmp_path, capsys):
    def run(*arguments, folder=tmp_path):
        return main([*arguments, "--data-dir", str(folder)]), *capsys.readouterr()

    return run


def test_with_no_scores_each_game_is_listed_and_nothing_is_created(run, tmp_path):
    status, out, err = run("scores", "--json", folder=tmp_path / "data")
    assert (status, err) == (0, "")
    assert json.loads(out) == {"yellow-submarine": [], "leuco": [], "cheesy-pursuit": []}
    assert "leuco\n  no scores yet\n" in run("scores")[1]
    assert not list(tmp_path.iterdir())


def test_tables_are_printed_best_first(run, tmp_path):
    with Store(tmp_path) as store:
        store.add("leuco", "spiral", Score("ANA", 50, 2, False))
        store.add("leuco", "spiral", Score("IÑA", 1200, 2, True))
        store.add("uninstalled", "", Score("BEA", 7, 1, False))
        store.add("leuco", "zigzag", Score("EVA", 30, 0, True))
    assert "leuco: zigzag\n   1. EVA       30  won\n" in run("scores")[1]
    assert (
        "leuco: spiral\n   1. IÑA     1200  level 2  won\n   2. ANA       50  level 2\n" in run("scores")[1]
    )
    games = json.loads(run("scores", "--json")[1])
    best = {"table": "spiral", "rank": 1, "initials": "IÑA", "points": 1200, "level": 2, "won": True}
    assert games["leuco"][0] == best
    assert games["uninstalled"][0]["points"] == 7


def test_any_name_can_be_printed_on_any_terminal(tmp_path, monkeypatch):
    fill(tmp_path, 10, table="año\x1b[2J")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = subprocess.run(
        [sys.executable, "-m", "maquinita", "scores", "--data-dir", tmp_path], capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"game: a?o?[2J" in done.stdout.splitlines()


def test_scores_are_read_after_a_power_cut_without_touching_the_files(run, tmp_path):
    fill(tmp_path, 4321)
    cut_a_write_short(tmp_path)
    before = files_in(tmp_path)
    assert "4321" in run("scores")[1]
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("command", ["scores", "unlock"])
@pytest.mark.parametrize("fault", ["damaged", "newer", "not a folder"])
def test_a_store_that_cannot_be_read_is_one_message_and_is_left_alone(run, tmp_path, command, fault):
    path = fill(tmp_path, 10, locked=True)
    if fault == "damaged":
        path.write_text("spilt coffee " * 100)
    if fault == "newer":
        sql(tmp_path, "PRAGMA user_version = 99")
    before = files_in(tmp_path)
    status, out, err = run(command, folder=path if fault == "not a folder" else tmp_path)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert fault in err.rpartition(str(path))[2]
    assert files_in(tmp_path) == before


def test_unlock_lifts_the_lock_of_a_running_console_and_nothing_else(run, tmp_path):
    fill(tmp_path, 10, locked=True, brightness=4)
    with Store(tmp_path) as console:
        status, out, err = run("unlock")
        console.flush()
        assert (console.settings.locked, console.settings.brightness, console.top("game")[0].points) == (
            False,
            4,
            10,
        )
    assert (status, err) == (0, "")
    assert "lifted" in out


def test_unlock_in_the_wrong_folder_points_to_the_services(capsys):
    assert main(["unlock"]) == 0
    assert "sudo maquinita unlock\n" in capsys.readouterr().out


def test_a_journeys_tables_are_named_by_position_and_users_works_by_name(run, tmp_path):
    hand_in(tmp_path, {"Ana/globos/main.py": program(), "Luis/casa.txt": "Mi casa\n" + MAZE})
    maze, balloons = works_in(tmp_path)
    with Store(tmp_path / "data") as store:
        store.add("leuco", load_game("leuco").stage_tables()[2] + "/square", Score("ANA", 5))
        store.add("leuco", maze.key, Score("ANA", 5))
        for key in (balloons.key, "solo@00000001", "juego@00000001", "juego@00000002"):
            store.add(key, "", Score("ANA", 5))
    games = json.loads(run("scores", "--json", folder=tmp_path / "data")[1])
    assert list(games)[3:] == ["globos-ana", "juego@00000001", "juego@00000002", "solo"]
    assert [row["table"] for row in games["leuco"]] == ["maze:casa-luis", "stage-3/square"]


def test_the_csv_has_a_row_for_each_score_and_users_words_stay_text(run, tmp_path):
    hand_in(tmp_path, {"Íñigo/juego/game.py": game('=1+1, "dos"')})
    with Store(tmp_path / "data") as store:
        for points, initials in enumerate(["---", "007", "1E5", "IÑA"], 1):
            store.add(works_in(tmp_path)[0].key, "", Score(initials, points, 2, True))
    out = run("scores", "--csv", "--lang", "es", folder=tmp_path / "data")[1]
    header, *rows = csv.reader(out.splitlines())
    assert header[:3] == ["\ufeffjuego", "título", "autor"]
    assert rows[0] == ["juego-inigo", '\'=1+1, "dos"', "Íñigo", "", "1", "IÑA", "4", "2", "sí"]
    assert [row[5] for row in rows[1:]] == ["'1E5", "'007", "'---"]


def test_every_command_knows_a_maze_on_the_card(run, tmp_path, monkeypatch):
    maze = (Path(__file__).parents[1] / "fixtures/format-1/maze.txt").read_text("utf-8")
    boot = write(tmp_path / "boot", {"maquinita/mazes/felix.txt": maze})
    monkeypatch.setattr("maquinita.system.card.boot_folder", lambda: boot)
    [work] = all_works(tmp_path, boot / "maquinita")
    with Store(tmp_path) as store:
        store.add("leuco", work.key, Score("ANA", 50))
    assert "felix" in run("list")[1]
    assert "Félix's maze" in run("scores", "--csv")[1]
    assert run("demo", "felix", "--headless", "--seconds", "0.1")[0] == 0


def test_add_list_backup_and_restore(run, tmp_path):
    write(tmp_path, {"5B/Ana/main.py": program(), "5B/Luis/foto.jpg": "", "one/games/bad.py": "("})
    status, out, err = run("add", str(tmp_path / "5B"), "--lang", "es", folder=tmp_path / "one")
    assert (status, err) == (0, "")
    assert out.splitlines() == [
        "Añadido: Globos, de Ana (programa ana)",
        "Sin añadir: 5B/Luis: No tiene ningún juego, laberinto ni etapa.",
    ]
    assert run("backup", str(tmp_path / "b.zip"), folder=tmp_path / "one")[0] == 0
    assert run("restore", str(tmp_path / "b.zip"), folder=tmp_path / "two")[0] == 0
    _, leuco, _, bad, added = json.loads(run("list", "--json", folder=tmp_path / "two")[1])
    assert leuco == leuco | {"kind": "game", "name": "leuco", "title": "Leuco", "path": None, "fault": None}
    assert Path(added.pop("path")).read_text() == program()
    assert added == {"kind": "program", "name": "ana", "title": "Globos", "author": "Ana", "fault": None}
    assert bad["fault"].startswith("bad.py, line 1")
    assert "Globos · Ana · 5B" in run("list", folder=tmp_path / "two")[1]
    for wrong in ("5B/Luis", "nowhere"):
        status, _, err = run("add", str(tmp_path / wrong))
        assert (status, err.count("\n")) == (2, 1)
