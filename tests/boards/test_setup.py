import json
import shutil
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from maquinita import Button
from maquinita.boards import Board, Signal, built_in, built_in_names, choose_board
from maquinita.boards.keys import DESKTOP_KEYS
from maquinita.boards.model import ESSENTIAL
from maquinita.boards.pins import uses
from maquinita.boards.setup import MOST_PADS, apply_setup, forget_setup, save_setup
from maquinita.boards.writing import board_to_toml
from maquinita.errors import MaquinitaError

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"


def answers(source, *names):
    return {button: Signal(source, str(name)) for button, name in zip(ESSENTIAL, names, strict=True)}


UPSIDE_DOWN = answers("gpio", 19, 6, 26, 5, 20)
ON_PAD = answers("pad", "axis 4-", "axis 4+", "axis 3-", "axis 3+", "button 2")
HAT = built_in("waveshare-oled-1.3")


@pytest.fixture
def config(tmp_path):
    path = tmp_path / "config.toml"
    path.write_text(f'board = "{HAT.name}"')
    return path


def test_what_was_saved_wins_until_it_is_forgotten(tmp_path, config):
    save_setup(tmp_path, HAT, UPSIDE_DOWN)
    board = choose_board(None, config, tmp_path)
    assert board == apply_setup(HAT, UPSIDE_DOWN)
    assert list(board.buttons.values()) == [19, 6, 26, 5, 20]
    assert board.labels[Button.B] == "KEY2"
    assert choose_board(HAT.name, None, tmp_path) == HAT
    forget_setup(tmp_path)
    forget_setup(tmp_path)
    assert choose_board(None, config, tmp_path) == HAT


def test_new_answers_replace_the_old_ones_whole():
    keys = answers("key", *"ikjlz")
    assert apply_setup(apply_setup(HAT, UPSIDE_DOWN), keys) == apply_setup(HAT, keys)


def test_a_desktops_answers_outlast_its_first_board_file(tmp_path, config):
    save_setup(tmp_path, Board(), answers("key", *"ikjlz"))
    config.write_text('[sound]\ndevice = "none"')
    assert choose_board(None, config, tmp_path).keys[Button.UP][0] == "i"


def test_the_first_format_still_reads(tmp_path):
    shutil.copy(FIXTURES / "setup.json", tmp_path)
    board = choose_board(None, FIXTURES / "board.toml", tmp_path)
    assert [signal.label for signal in board.wired.values()] == ["GPIO22", "GPIO17", "ADC 0+", "MCP B1"]
    assert (board.keys[Button.B][0], board.pad[Button.E][0]) == ("left ctrl", "button 4")


def test_a_pads_answers_join_a_file_of_the_first_format_which_keeps_its_meaning(tmp_path):
    shutil.copy(FIXTURES / "setup.json", tmp_path)
    before = choose_board(None, FIXTURES / "board.toml", tmp_path)
    save_setup(tmp_path, before, ON_PAD, guids=("a pad", ""))
    assert json.loads((tmp_path / "setup.json").read_text())["format"] == 2
    after = choose_board(None, FIXTURES / "board.toml", tmp_path)
    assert (after._replace(pad_setups={}), list(after.pad_setups)) == (before, ["a pad"])


def test_the_second_format_still_reads(tmp_path):
    shutil.copy(FIXTURES.with_name("format-2") / "setup.json", tmp_path)
    (tmp_path / "board.toml").write_text('board = "cabinet"')
    board = choose_board(None, tmp_path / "board.toml", tmp_path)
    assert list(board.buttons.values()) == [19, 6, 26, 5, 20]
    assert (list(board.player2.buttons.values()), board.player2.keys) == ([12, 13, 16, 21], {"b": ("a",)})
    [(first, second)] = board.pad_setups.values()
    assert (first[Button.UP], second[Button.UP]) == (("axis 4-",), ("hat 1 up",))


def test_player_2_keeps_the_boards_pins_unless_player_1_took_one():
    cabinet = built_in("cabinet-2p")
    own, other = ([seat.buttons[b] for b in ESSENTIAL] for seat in (cabinet, cabinet.player2))
    assert apply_setup(cabinet, answers("gpio", *reversed(own))).player2 == cabinet.player2
    assert not apply_setup(cabinet, answers("gpio", *other)).player2.buttons


def test_the_answers_of_many_pads_stay_readable(tmp_path):
    full = {
        button: Signal("pad", f"hat {number % 4} {'right' if number < 4 else 'left'}")
        for number, button in enumerate(ESSENTIAL)
    }
    full |= {
        button: Signal("pad", f"button {20 + n}") for n, button in enumerate(Button) if button not in full
    }
    guids = [f"{number:032}" for number in range(MOST_PADS + 2)]
    for guid in guids:
        save_setup(tmp_path, Board(), full, full, (guid, guid))
    assert list(choose_board(None, None, tmp_path).pad_setups) == guids[2:]


def test_answers_on_a_spare_keyboard_leave_the_wiring():
    assert apply_setup(HAT, answers("key", *"ikjlz")).buttons == HAT.buttons


def test_the_keyboard_still_drives_the_menus_when_a_button_lost_all_its_keys():
    taken = answers("key", "down", "x", "s", "y", "z") | {Button.DOWN: Signal("pad", "button 5")}
    assert all(apply_setup(Board(), taken).keys[button] for button in ESSENTIAL)


@pytest.mark.parametrize(
    "wrong",
    [
        answers("gpio", 19, 6, 26, 5, 5),
        answers("gpio", 19, 6, 26, 5, 24),
        answers("expander", 0, 1, 2, 3, 4),
        {Button.UP: Signal("gpio", "5")},
    ],
)
def test_answers_that_cannot_work_are_not_saved(wrong, tmp_path):
    with pytest.raises(MaquinitaError):
        save_setup(tmp_path, HAT, wrong)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:40], "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: "[" * 20000, "damaged"),
        (lambda text: "\0" * 100, "not a text file"),
        (lambda text: text.replace('"gpio"', "7"), "damaged"),
        (lambda text: text.replace('"19"', '"99"'), "does not exist"),
        (lambda text: text.replace('"19"', '"24"'), "display.dc"),
        (lambda text: text.replace(HAT.name, "cabinet"), "cabinet"),
        (lambda text: text.replace('"pads": {}', '"pads": {"a": [{"up": 3}]}'), "damaged"),
        (lambda text: text.replace('"pads": {}', '"pads": {"a": [{"up": "button 1"}, {}]}'), "DOWN"),
        (lambda text: json.dumps({"format": 3}), "newer"),
    ],
)
def test_a_file_that_is_damaged_or_no_longer_fits_is_ignored_with_one_line(
    damage, cause, tmp_path, config, caplog
):
    save_setup(tmp_path, HAT, UPSIDE_DOWN)
    path = tmp_path / "setup.json"
    path.write_text(damaged := damage(path.read_text()))
    assert choose_board(None, config, tmp_path) == HAT
    [line] = caplog.messages
    assert cause in line.replace(str(tmp_path), "")
    assert path.read_text() == damaged


SIGNALS = [
    *(Signal("gpio", str(gpio)) for gpio in (5, 6, 13, 16, 20, 26)),
    *(Signal("key", name) for names in DESKTOP_KEYS.values() for name in names),
    *(Signal("pad", name) for name in ("button 0", "button 1", "axis 1-", "hat 0 up")),
]


@settings(max_examples=100)
@given(
    name=st.sampled_from(built_in_names()),
    signals=st.lists(st.sampled_from(SIGNALS), min_size=5, max_size=10, unique=True),
)
def test_any_answers_give_a_board_that_config_can_print_and_a_keyboard_can_drive(name, signals, read):
    taken = {Signal("gpio", str(use.gpio)) for use in uses(built_in(name)) if use.kind != "button"}
    signals = [signal for signal in signals if signal not in taken]
    assume(len(signals) >= len(ESSENTIAL))
    order = [*ESSENTIAL, *(button for button in Button if button not in ESSENTIAL)]
    board = apply_setup(built_in(name), dict(zip(order, signals, strict=False)))
    assert read(board_to_toml(board)) == board._replace(before_setup=None)
    assert all(board.keys[button] for button in ESSENTIAL)
