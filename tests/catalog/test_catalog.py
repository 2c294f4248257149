import importlib.metadata
import subprocess
import sys

import pytest

import maquinita
from maquinita.catalog import all_games, find_game
from maquinita.catalog.installed import installed_games

GAME = """
from maquinita.kit import Game
from . import shared
class GAME(Game):
    title = shared.TITLE
    def rules(self, seed, level): ...
    def view(self, canvas, play): ...
"""


def write_game(folder, title):
    folder.mkdir(parents=True)
    (folder / "game.py").write_text(GAME)
    (folder / "shared.py").write_text(f"TITLE = {title!r}")


@pytest.fixture
def site(tmp_path, monkeypatch):
    write_game(tmp_path / "site/catalog_test_game", "Installed")
    record = tmp_path / "site/extra-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: extra\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text(
        "[a]\nx = y:z\n\n[maquinita.games]\n# no = thing\n"
        "an-extra = catalog_test_game.game:GAME [x]\n\n[b]\nz = y:x\n"
    )
    monkeypatch.syspath_prepend(tmp_path / "site")


def test_it_finds_what_the_standard_library_finds(site):
    expected = importlib.metadata.entry_points(group="maquinita.games").names
    assert {entry.name for entry in installed_games()} == expected
    assert maquinita.load_game("an-extra").title == "Installed"


def test_the_built_in_games_come_first_and_others_are_not_loaded_to_be_listed(tmp_path, site):
    (tmp_path / "games").mkdir()
    (tmp_path / "games/bomb.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    (tmp_path / "games/notes.txt").touch()
    names = [entry.name for entry in all_games(tmp_path)]
    assert names == ["yellow-submarine", "leuco", "cheesy-pursuit", "an-extra", "bomb"]
    assert not (tmp_path / "ran").exists()


def test_two_folders_with_the_same_file_names_do_not_mix(tmp_path):
    write_game(tmp_path / "games/one", "One")
    write_game(tmp_path / "games/leuco", "Two")
    found = {entry.name: entry.game.title for entry in all_games(tmp_path)[3:]}
    assert found == {"one": "One", "leuco-2": "Two"}


def test_a_path_to_a_game_of_the_menu_is_that_game(tmp_path):
    write_game(tmp_path / "games/one", "One")
    entries = all_games(tmp_path)
    assert find_game(str(tmp_path / "games/one/"), entries) is entries[-1]
    assert len(entries) == 4


def test_an_unknown_game_lists_the_known_ones():
    with pytest.raises(ValueError, match="yellow-submarine, leuco, cheesy-pursuit"):
        maquinita.load_game("pong")


def test_the_api_loads_no_pygame():
    script = """
import json, sys
from maquinita import Button, load_game
for name in ("yellow-submarine", "leuco", "cheesy-pursuit"):
    play = load_game(name).start(seed=7, level=1)
    play.step({Button.LEFT})
    assert json.loads(json.dumps(play.snapshot())) == play.snapshot()
print([name for name in ("pygame", "gpiozero", "luma", "PIL") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
