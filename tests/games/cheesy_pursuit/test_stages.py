from random import Random

import pytest

from cheesy_pursuit import GAME
from maquinita.kit import Button, LevelError
from tests.games.cheesy_pursuit.staging import on_stage, stage_text

GOOD = "Mo... ..... ....."
SHOP = (GAME.journey_folder / "10-cheese-shop.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("maps", "keys", "cause"),
    [
        ([], {}, "1 to 9"),
        ([GOOD] * 10, {}, "1 to 9"),
        (["Mo... ..x.. ....."], {}, "number 1.*'wide'.*row 2, column 3.*'x'"),
        (["Mo... .... ....."], {}, "row 2 has 4 letters, and the first has 5"),
        (["Mo.. .... ...."], {}, "5 to 9 columns"),
        (["Mo..." + " ....." * 6], {}, "3 to 6 rows"),
        ([GOOD, "Mo.... ...... ......"], {}, "number 2.*first tray, 5x3"),
        (["oo... ..... ....."], {}, "one 'M'"),
        (["MoM.. ..... ....."], {}, "one 'M'"),
        (["MW... ..... ....."], {}, "no portion"),
        (["MoH.. ..... ....."], {}, "two holes"),
        (["Mo#.. ..#.o ..#.."], {}, "row 2, column 5: the mouse cannot reach"),
        (["Mo>.. ..#.o ..#.."], {}, "row 1, column 4: the mouse has no way back"),
        ([GOOD], {"top": 'feat = "wheels"\ngoal = 2'}, "have 0 wheels"),
        ([GOOD], {"top": 'tips = ["ice", "ice", "ice", "ice"]'}, "1 to 3 entries"),
        ([GOOD], {"top": 'world = "moon"'}, "pantry, kitchen"),
        ([GOOD], {"tray": "crowns = 1"}, "needs a rotten cheese"),
        ([GOOD], {"tray": "cats = 99"}, "from 0 to 8"),
        ([GOOD], {"tray": "speed = nan"}, "from 0.3 to 9"),
        ([GOOD], {"tray": "dogs = 1"}, "no key 'tray.dogs'"),
    ],
)
def test_a_broken_stage_is_refused_with_its_cause(tmp_path, maps, keys, cause):
    with pytest.raises(LevelError, match=f"mine.toml: .*{cause}") as caught:
        on_stage(tmp_path, *maps, **keys)
    assert caught.value.words.es != caught.value.words.en


def test_a_copy_as_windows_saves_it_plays_the_same(tmp_path):
    path = tmp_path / "copy.toml"
    path.write_bytes(b"\xef\xbb\xbf" + SHOP.replace("o o", "O  O").replace("\n", "\r\n\r\n").encode())
    assert GAME.start(1, path).snapshot()["things"] == GAME.start(1, 10, "journey").snapshot()["things"]


def test_one_map_serves_both_shapes(tmp_path):
    on_stage(tmp_path, GOOD)
    assert GAME.start(0, tmp_path / "mine.toml", shape="square").size == (5, 3)


def test_any_random_map_or_damaged_file_is_refused_or_plays(tmp_path):
    random, path, played = Random(1), tmp_path / "mine.toml", 0
    for attempt in range(160):
        if attempt % 4:
            cells = [*random.choices("ooooo..#TNWR=*<>^v", k=21), *"MHH"]
            random.shuffle(cells)
            rows = " ".join("".join(cells[left : left + 6]) for left in range(0, 24, 6))
            text = stage_text(rows, rows, tray=f"cats = 3\nspeed = 9\nbig_cat = true\ncrowns = {attempt % 3}")
        else:
            at = random.randrange(len(SHOP))
            text = (
                SHOP[:at]
                + random.choice(["", "\n", '"', "M", "9", "=", "İ"])
                + SHOP[at + random.randrange(3) :]
            )
        path.write_text(text, encoding="utf-8")
        try:
            play = GAME.start(attempt, path, players=1 + attempt % 2)
        except LevelError:
            continue
        played += 1
        bots = [GAME.bot(play), *(GAME.second_bot(play) for _ in play.seats[1:])]
        for tick in range(150):
            play.step(*(bot.buttons() if tick % 20 else {random.choice(list(Button))} for bot in bots))
            assert all(mouse.at in play.board.jumps for mouse in play.seats)
        play.snapshot()
        GAME.describe_ending(play)
    assert 25 < played < 130
