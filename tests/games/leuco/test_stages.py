from contextlib import suppress
from random import Random

import pytest

from leuco import GAME
from maquinita.kit import ARROWS, LevelError
from tests.games.leuco.helpers import stage_text

GOOD = "XXXXXXX XPYYYGX XXXXXXX"
REFUSED = {
    "row 2, column 3: there is no letter 'Q'": stage_text(GOOD.replace("PY", "PQ")),
    "no start": stage_text(GOOD.replace("P", "Y")),
    "row 2, column 5: this food is out of reach": stage_text("XXXXXX XPYXWX XXXXXX"),
    "row 2, column 3: no way leads from here back": stage_text("XXXXXX XP)YYX XXXXXX"),
    "row 2, column 4: too little food is within reach": stage_text("XXXXXXX XPY4YYX XXXXXXX"),
    "could get stuck": stage_text("XXXXXXX XPY1G1X XXXXXXX"),
    "row 2, column 5: a white cell could get stuck": stage_text("XXXXXXXX XPYX.(GX XXXXXXXX"),
    "1 to 25 columns": stage_text(f"{'X' * 26} XP{'Y' * 23}X {'X' * 26}"),
    "two of: lives, seconds": stage_text(GOOD, feats="lives = 3"),
    "asks for more lives than": stage_text(GOOD, feats="lives = 4\nseconds = 9"),
    "asks for more giants than": stage_text(GOOD, feats="giants = 1\nseconds = 9"),
    "asks for more pops than": stage_text(GOOD, feats="pops = 2\nseconds = 9"),
    "'chaser.ticks_a_cell' must be": stage_text(GOOD, tables="[chaser]\nticks_a_cell = 0"),
    "needs a giant": stage_text(GOOD.replace("PY", "PZ"), tables="[giant]\nfood_for_power = 1"),
    "a power and two foods": stage_text(GOOD.replace("G", "M"), tables="[giant]\nfood_for_power = 1"),
    "1 to 3 entries": stage_text(GOOD).replace('["food"]', "[]"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_broken_stage_is_refused_with_its_cause(tmp_path, cause):
    path = tmp_path / "mine.toml"
    path.write_text(REFUSED[cause], "utf-8")
    with pytest.raises(LevelError) as refusal:
        GAME.start(0, path)
    assert str(refusal.value).startswith(f"{path}: ")
    assert cause in str(refusal.value)
    assert cause not in refusal.value.words.es


def test_a_copy_as_windows_saves_it_in_small_letters_is_the_same_stage(tmp_path):
    original = sorted(GAME.journey_folder.iterdir())[3]
    text = original.read_text("utf-8").lower().replace("\n", "\r\n")
    (tmp_path / "copy.toml").write_bytes(text.encode("utf-8-sig"))
    assert GAME.start(0, tmp_path / "copy.toml").maze.rows == GAME.start(0, 4, "journey").maze.rows


def test_a_map_with_any_letters_is_refused_or_can_be_played(tmp_path):
    chance, path, played = Random(0), tmp_path / "fuzz.toml", 0
    for _ in range(120):
        letters = list("XXXXXXXXX XZYYYWYGX XYXYXYXYX .YYYPYYY. XYXYXYXYX XYYYYYYYX XXXXXXXXX")
        for _ in range(chance.randint(1, 7)):
            if letters[at := chance.randrange(10, 60)] != " ":
                letters[at] = chance.choice("XW.CBDM+NU()^V<>^V<>139")
        path.write_text(stage_text("".join(letters), tables="[pulse]\nrest_ticks = 60"))
        with suppress(LevelError):
            play = GAME.start(0, path, players=1 + played % 2)
            bot, played = GAME.bot(play), played + 1
            for tick in range(150):
                play.step(bot.buttons() if tick % 7 else [chance.choice(list(ARROWS.values()))])
    assert played > 24


def test_each_stage_has_its_own_name_picture_and_mazes_and_fills_both_shapes():
    levels = [GAME.choose_level(number, "journey") for number in range(1, 11)]
    assert len({level.title for level in levels}) == len({level.picture for level in levels}) == 10
    assert len({board.rows for level in levels for board in level.data.values()}) == 20
    for level in levels:
        assert level.sizes == {"wide": (25, 11), "square": (17, 15)}
        assert max(len(words) for feat in level.feats for words in feat) <= 21
        GAME.sounds().music_named(level.data["wide"].tune)
