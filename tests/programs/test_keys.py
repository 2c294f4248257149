import pytest

from maquinita.programs.finding import find_program
from maquinita.programs.keys import Needs
from maquinita.programs.notes import BUTTONS
from tests.programs.playing import write


def reads(names):
    return "".join(f"if keys[K_{name}]: act_{name}()\n" for name in names.split())


def mapped(folder, code, notes=""):
    """For each player: up, down, left, right, B, V and E."""
    start = "" if "def draw" in code else "import pygame\npygame.display.set_mode()\n"
    write(folder, {"main.py": start + code, "maquinita.toml": notes})
    seats = Needs(find_program(folder)).key_map()
    return [",".join("+".join(seat.get(button, ())) for button in BUTTONS).rstrip(",") for seat in seats]


@pytest.mark.parametrize(
    ("code", "first"),
    [
        ("", "up,down,left,right,space"),
        (reads("a d w s RETURN"), "w,s,a,d,enter"),
        (reads("ESCAPE r RETURN LEFT RIGHT SPACE"), ",,left,right,space,enter,r"),
        (reads("UP s n"), "up,,,,s,n"),
        (reads("LEFT RIGHT p"), ",,left,right,space,p"),
        (reads("LEFT RIGHT") + "if keys[K_e]: pygame.quit()", ",,left,right,space"),
        (reads("UP DOWN w a s d"), "w+up,s+down,a,d,space"),
        ("if keys[K_LEFT] or keys[K_a]: x()\nif keys[K_RIGHT] or keys[K_d]: y()", ",,left,right,space"),
        ("if keys[K_o]: ship_x -= 1\nif keys[K_p]: ship_x += 1", ",,o,p,space"),
        ("if event.key in (ord('a'), ord('d')): x()\nif event.key == 13: y()", ",,a,d,enter"),
        ("# pygame.mouse.get_pos()\n" + reads("UP"), "up,,,,space"),
        ("MOUSEBUTTONDOWN\n" + reads("r"), "pointer,pointer,pointer,pointer,click,r"),
        ("MOUSEBUTTONDOWN\nevent.button == 3", "pointer,pointer,pointer,pointer,click,right click"),
        ("MOUSEBUTTONDOWN\n" + reads("UP SPACE"), "up+pointer,pointer,pointer,pointer,space+click,click"),
        ("pad.get_axis(0), pad.get_button(2)", "joystick,joystick,joystick,joystick,button 2"),
        ("pad.get_hat(0)", "hat,hat,hat,hat,button 0,button 1"),
        ("pad.get_axis(0)\n" + reads("LEFT RIGHT x"), ",,left,right,x"),
        ("def draw():\n  screen.clear()\n  keyboard.a, keyboard.D, keys.RETURN", ",,a,d,enter"),
    ],
)
def test_one_player(tmp_path, code, first):
    assert mapped(tmp_path, code)[0] == first


@pytest.mark.parametrize(
    ("code", "both"),
    [
        (reads("w s UP DOWN SPACE"), ["w,s,,,space", "up,down,,,space"]),
        (reads("LEFT RIGHT a d LCTRL RCTRL"), [",,left,right,right ctrl", ",,a,d,left ctrl"]),
        (
            "if keys[K_q]: a.y -= 1\nif keys[K_z]: a.y += 1\nif keys[K_o]: b.y -= 1\nif keys[K_l]: b.y += 1",
            ["q,z,,,space", "o,l,,,space"],
        ),
    ],
)
def test_two_players(tmp_path, code, both):
    assert mapped(tmp_path, code) == both


def test_the_notes_have_the_last_word(tmp_path):
    notes = "[keys]\nb = 'Q'\nv = ['esc', 'click']\n[player2.keys]\nb = 'left shift'\nup = 'pointer'"
    assert mapped(tmp_path, reads("w s UP DOWN SPACE"), notes) == [
        "w,s,,,q,escape+click",
        "pointer,pointer,pointer,pointer,left shift",
    ]
