"""What the kit gives a game: its stages and their maps, its bot, and playing together."""

import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from maquinita.catalog import load_file
from maquinita.kit import FLAWLESS, NOVICE, Game, Level, LevelError, Rescue, StageFile, Versus


class Rules(Versus):
    size = (9, 9)

    def __init__(self, seed, level):
        super().__init__(seed, level)
        self.rescue = Rescue(self)

    def advance(self):
        self.back = self.rescue.advance()


class Trip(Game):
    two_players = together = True

    def __init__(self, folder=None, *names):
        self.journey_folder = folder
        for name in names:
            (folder / f"{name}.toml").touch()

    def rules(self, seed, level):
        return Rules(seed, level)

    def view(self, canvas, play): ...

    def read_stage(self, stage):
        return Level(0)


def events_in(play, ticks):
    kinds = []
    for _ in range(ticks):
        play.step()
        kinds += [(event.kind, event.value) for event in play.events]
    return kinds


def test_a_stage_keeps_its_table_when_others_are_added(tmp_path):
    assert Trip(tmp_path, "01-Reef", "02-cave").choose_level(2, "journey").table == "journey:cave"
    game = Trip(tmp_path, "015 wreck", "03-cave", "4")
    assert game.choose_level(3, "journey").table == "journey:cave"
    names = ["reef", "wreck", "cave", "03-cave.toml", "4"]
    assert game.stage_tables() == [f"journey:{name}" for name in names]


def test_a_game_may_use_the_kits_newer_names_for_its_own_things(tmp_path):
    class Older(Trip):
        stage_files = stage_tables = choose_level = modes = prize = together = "mine"

    game = Older(tmp_path, "1-reef")
    assert game.start(mode="journey").snapshot()["mode"] == "journey"
    with pytest.raises(ValueError, match="not for 2 players"):
        game.start(mode="journey", players=2)


@pytest.mark.parametrize(
    ("method", "count"),
    [
        (lambda self, play: (play,), 1),
        (lambda self, play, seed: (play, seed), 2),
        (lambda self, play, seed, handicap: (play, seed, handicap), 3),
        (lambda self, play, seed=0, handicap=FLAWLESS: (play, seed, handicap), 3),
    ],
)
@pytest.mark.parametrize("name", ["bot", "second_bot"])
def test_a_bot_may_be_written_and_asked_for_with_or_without_seed_and_handicap(name, method, count):
    make = getattr(type("Mine", (Trip,), {name: method})(), name)
    assert make("play", 7, NOVICE) == make("play", handicap=NOVICE, seed=7) == ("play", 7, NOVICE)[:count]
    assert make("play") == ("play", 0, FLAWLESS)[:count]


@pytest.mark.parametrize(("mode", "winner"), [("classic", 1), ("journey", None)])
def test_two_together_have_no_winner(tmp_path, mode, winner):
    play = Trip(tmp_path, "1").start(mode=mode, players=2)
    play.win(play.seats[1])
    assert (play.status, play.snapshot()["winner"]) == ("won", winner)


def test_one_who_is_out_waits_for_the_other(tmp_path):
    play = Trip(tmp_path, "1").start(mode="journey", players=2)
    parent, child = play.seats
    child.lives, child.at = 0, (2, 0)
    assert events_in(play, 200) == [("out", 1)]
    assert play.rescue.waiting() is child
    parent.at = (1, 0)
    assert (events_in(play, 1), play.back, child.lives) == ([("rescued", 1)], [child], 1)
    assert (events_in(play, 119), play.rescue.waiting()) == ([], None)
    child.lives = 0
    assert events_in(play, 60) == [("out", 1)]


def test_two_side_by_side_can_still_lose(tmp_path):
    play = Trip(tmp_path, "1").start(mode="journey", players=2)
    play.seats[0].lives = 0
    assert events_in(play, 60) == [("out", 0)]
    play.seats[1].lives = 0
    assert (events_in(play, 5), play.status) == ([("lost", 0)], "lost")


def grid_of(text):
    return StageFile(Path("a.toml"), {"map": text}).grid("map", ".#Sv", (2, 2), (3, 2))


def test_a_map_is_read_in_either_case_and_without_its_spaces():
    grid = grid_of("\n  s . #\n  V # .\n")
    assert (grid.rows, grid.size, grid[0, 1]) == (("S.#", "v#."), (3, 2), "v")
    assert (grid.one("S"), grid.find("v#")) == ((0, 0), ((2, 0), (0, 1), (1, 1)))
    grid.refuse([], "never")
    with pytest.raises(LevelError, match="row 1, column 1: too far"):
        grid.refuse([(0, 1), (0, 0)], "too far")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("S..\n..", "row 2 has 2 letters"),
        ("S...\n....", "2 to 3 columns"),
        ("S..", "2 to 2 rows"),
        ("S..\n..x", "row 2, column 3: there is no letter 'x'"),
        ("S.\n.S", "one 'S', not 2"),
    ],
)
def test_a_wrong_map_is_named_with_its_place(text, cause):
    with pytest.raises(LevelError, match=f"a.toml: in the map 'map', .*{cause}"):
        grid_of(text).one("S")


def test_a_stage_won_in_the_tick_of_the_last_life_stays_won(tmp_path):
    play = Trip(tmp_path, "1").start(mode="journey")
    play.lives = 0
    play.win()
    play.rescue.advance()
    assert play.status == "won"


def test_a_users_game_in_many_files_needs_only_its_rules(tmp_path, monkeypatch):
    files = {
        "game.py": "from maquinita.kit import *\nclass GAME(PackagedGame):\n  def rules(self, *_): ...",
        "bot.py": "def GameBot(*given): return given",
        "texts.py": "PAGES = {'prize': 'Yours!', 'end': 'The end'}",
        "art/ending.svg": "<svg><svg id='end'>1</svg><svg id='prize'>2</svg></svg>",
        "art/ending.txt": "[end]\n#\n[prize]\n##",
    }
    (tmp_path / "art").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(sys, "path", list(sys.path))
    with patch.dict(sys.modules):
        game = load_file("big", tmp_path / "game.py")
        assert game.second_bot("play", 7) == ("play", 1, 7, FLAWLESS)
        pages = [(page.picture.mono, page.words) for page in (*game.ending_pages(), game.prize())]
        assert pages == [(("#",), "The end"), (("##",), "Yours!")]
