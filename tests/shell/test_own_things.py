"""Users' mazes and games in the menu, whole or broken."""

import shutil
from pathlib import Path

import pytest

from maquinita.cli import main
from tests.shell.rig import LEFT, RIGHT, START, B, Rig

MAZE = Path(__file__).parents[1] / "fixtures/format-1/maze.txt"


@pytest.mark.parametrize("place", ["data", "card"])
def test_a_maze_file_is_a_level_with_its_own_table(tmp_path, place):
    (tmp_path / place / "mazes").mkdir(parents=True)
    shutil.copy(MAZE, tmp_path / place / "mazes/Mine.TXT")
    (tmp_path / place / "mazes/._Mine.TXT").write_bytes(b"\0\5\26\7")
    with Rig(tmp_path / "data", card_folder=tmp_path / "card") as rig:
        rig.choose("leuco")
        rig.tap(LEFT, LEFT, B, B)
        level = rig.scene.level
        assert level.table == rig.scene.entry.game.read_level(MAZE).table
        rig.scene.match.play.score = 40
        rig.scene.match.play.lose()
        rig.console.home()
        assert rig.store.tables("leuco") == [level.table]
        rig.choose("Scores")
        rig.tap(LEFT, LEFT)
        assert f"Leuco: {level.title}" in rig.words()


def test_a_bad_maze_shows_its_cause_and_cannot_be_started(tmp_path, caplog):
    (tmp_path / "mazes").mkdir()
    (tmp_path / "mazes/bad.txt").write_text("XXXXX\nXPY?X\nXXXXX\n")
    with Rig(tmp_path) as rig:
        rig.choose("leuco")
        rig.tap(LEFT, LEFT, B)
        assert "Line 2, column 4" in rig.words()
    assert len(caplog.records) == 1


@pytest.fixture
def game_file(tmp_path, monkeypatch):
    (tmp_path / "games").mkdir()
    monkeypatch.chdir(tmp_path / "games")
    assert main(["new", "mine"]) == 0
    return tmp_path / "games/mine/game.py"


def test_a_game_in_the_data_folder_has_a_pause_and_a_table(tmp_path, game_file):
    with Rig(tmp_path) as rig:
        rig.choose("mine")
        rig.tap(B, START)
        assert rig.where == "Pause"
        rig.finish("mine", 7)
        rig.tap(B, B, B, B)
        assert rig.store.best("mine") == 7


FAULTS = {
    "syntax": "def (",
    "no-game": "del GAME",
    "not-a-game": "GAME = 3",
    "exit": "raise SystemExit",
    "levels": "GAME.levels = lambda: []",
    "guide": "GAME.guide = lambda: [1 / 0]",
    "sounds": "GAME.sounds = lambda: None",
    "rules": "GAME.rules = lambda *_: None",
    "view": "GAME.view = lambda *_: 1 / 0",
    "step": "type(GAME.start()).advance = lambda self: 1 / 0",
    "score": "type(GAME.start()).advance = lambda self: (setattr(self, 'score', 'many'), self.lose())",
}


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_a_broken_game_is_logged_once_and_the_console_goes_on(tmp_path, game_file, caplog, fault):
    game_file.write_text(f"{game_file.read_text()}\n{fault}\n")
    with Rig(tmp_path) as rig:
        rig.choose("mine")
        for _ in range(100):
            if rig.where != "Message":
                rig.tap(B)
        assert "mine has a fault" in rig.words()
        rig.tap(B)
        assert rig.where == "Menu"
    [record] = caplog.records
    assert "The game 'mine' failed" in record.message


@pytest.mark.parametrize("fault", [*FAULTS.values(), "GAME.cover = lambda: 3", "GAME.bot = lambda *_: 3"])
def test_a_broken_game_spoils_neither_the_menu_nor_the_show(tmp_path, game_file, fault):
    game_file.write_text(f"{game_file.read_text()}\n{fault}\n")
    with Rig(tmp_path) as rig:
        del rig.console.parts.games[:3]
        rig.tap(RIGHT, LEFT)
        rig.wait(30)
        for _ in range(30):
            rig.wait(1)
            rig.draw()
        assert rig.where == "Attract"
