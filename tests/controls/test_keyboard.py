import pygame
import pytest

from maquinita import Button

EVERYWHERE = {
    **dict(zip((pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT), Button, strict=False)),
    **dict(zip(map(ord, "wsadmbve"), Button, strict=False)),
    pygame.K_RETURN: "start",
    pygame.K_p: "start",
    pygame.K_ESCAPE: "back",
}
MAME = {pygame.K_LCTRL: "b", pygame.K_LALT: "e", pygame.K_SPACE: "v", pygame.K_LSHIFT: "m"}


@pytest.mark.parametrize(
    ("board", "keys"),
    [
        ("desktop", {pygame.K_LALT: "", pygame.K_F11: ""}),
        ("cabinet", MAME),
        ("cabinet-usb", MAME | {pygame.K_1: "start"}),
        ("picade", MAME | {pygame.K_o: "start"}),
    ],
)
def test_each_key_tapped_within_a_tick_counts_once(board, keys, bench):
    bench.open(board)
    for key, button in (EVERYWHERE | keys).items():
        bench.key(key)
        bench.key(key, down=False)
        assert bench.ticks(2) == [button, ""]


@pytest.mark.parametrize(
    ("moves", "seen"),
    [
        ("left left left left b b", ["left", "", "left", "b", ""]),
        ("b b down down", ["b", "down", ""]),
        ("b down b down", ["b down", ""]),
        ("b b down", ["b", "down", "down"]),
        ("b b " * 50, ["b", "", "b", "", "b", "", "", ""]),
    ],
)
def test_presses_within_one_slow_frame_keep_their_order(moves, seen, bench):
    """Each word presses that key, or lets it go."""
    bench.open("desktop")
    down = set()
    for name in moves.split():
        down ^= {name}
        bench.key(pygame.key.key_code(name), name in down)
    assert bench.ticks(len(seen)) == seen


def test_a_button_is_held_as_long_as_any_source_holds_it(bench):
    bench.open("cabinet")
    bench.key(pygame.K_UP)
    assert bench.tick() == "up"
    bench.contact(17, True)
    bench.key(pygame.K_UP)  # a repeat
    assert bench.tick() == "up"
    bench.key(pygame.K_UP, down=False)
    assert bench.tick() == "up"
    bench.contact(17, False)
    assert bench.tick() == ""


def test_a_release_and_a_press_within_one_tick_are_a_new_press(bench):
    bench.open("desktop")
    bench.key(pygame.K_b)
    assert bench.tick() == "b"
    bench.key(pygame.K_b, down=False)
    bench.key(pygame.K_b)
    assert bench.ticks(3) == ["", "b", "b"]


def test_losing_the_focus_releases_the_keys(bench):
    bench.open("desktop")
    bench.key(pygame.K_LEFT)
    assert bench.tick() == "left"
    bench.post(pygame.WINDOWFOCUSLOST)
    assert bench.tick() == ""
    bench.key(pygame.K_LEFT)
    assert bench.tick() == "left"


def test_hints_follow_what_the_player_has_in_hand(bench):
    controls = bench.open("waveshare-oled-1.3")
    bench.key(pygame.K_UP)
    bench.tick()
    assert (controls.labels[Button.START], controls.describe(Button.UP)) == ("Enter", "key Up")
    bench.contact(6, True)
    bench.tick()
    assert controls.labels[Button.B] == "KEY1"


@pytest.mark.parametrize(("board", "held", "keys"), [("desktop", "back", 3), ("cabinet-usb", "b back", 0)])
def test_a_program_gets_a_desktops_own_keys_and_esc_stays_a_button(board, held, keys, bench):
    bench.open(board).raw_keys = True
    bench.key(pygame.K_b)
    bench.key(pygame.K_ESCAPE)
    bench.key(pygame.K_b, down=False)
    assert bench.tick() == held
    wanted = [(True, pygame.K_b), (True, pygame.K_ESCAPE), (False, pygame.K_b)]
    assert [(key.down, key.key) for key in bench.input.keys] == wanted[:keys]
    bench.tick()
    assert not bench.input.keys
