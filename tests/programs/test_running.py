"""Each test runs a small program in a real child process."""

import array
import io
import time
import wave

import pygame
import pytest

from maquinita.controls import Input, Key, Pointer
from maquinita.programs import zero
from tests.programs.playing import loop

SAY_KEYS = "if event.type in (KEYDOWN, KEYUP): say(event.type == KEYDOWN, pygame.key.name(event.key))"


def test_buttons_are_events_and_held_keys_and_two_seats_share_a_key(play):
    game = play(
        loop(SAY_KEYS, "if keys[K_a] and not keys[K_d] and keys[K_LSHIFT]: say(pygame.key.get_mods())")
    )
    game.until(lambda: game.picture)
    game.hold("left b", "b")
    game.until_said(str(pygame.KMOD_LSHIFT))
    game.hold("", "b")
    game.hold("right")
    game.until_said("True d")
    events = [line for line in game.said if " " in line]
    assert events == ["True left shift", "True a", "False a", "False left shift", "True d"]


def test_b_is_enter_only_on_a_screen_that_ignores_its_own_key(play):
    each_event = """
        if event.type == KEYDOWN and event.key == K_RETURN:
            playing = not playing
            say("enter")
        elif event.type == KEYDOWN and playing and event.key == K_SPACE:
            say("fire")
        elif event.type == KEYDOWN and event.unicode == "!":
            say("end")
    """
    game = play(loop(each_event, before="playing = False"))
    game.until(lambda: game.picture)
    for expected in ("enter", "fire"):
        game.hold("b")
        game.hold()
        game.until_said(expected)
    for count in (1, 2):
        game.type("!")
        game.until(lambda count=count: game.said.count("end") == count)
    assert game.said == ["enter", "fire", "end", "end"]


def test_no_message_makes_the_child_load_the_kit(play):
    game = play(loop("if event.type == KEYDOWN: say('maquinita.kit' in sys.modules)", before="import sys"))
    game.step(Input(keys=(Key(True, ord("t")),), pointer=Pointer((1, 1))))
    game.hold("up")
    game.until(lambda: len(game.said) == 2)
    assert game.said == ["False", "False"]


def test_a_held_key_repeats_where_the_program_asks(play):
    game = play(loop(SAY_KEYS, before="pygame.key.set_repeat(10, 10)"))
    game.hold("up")
    game.until(lambda: game.said.count("True up") > 3)


def test_the_stick_moves_a_drawn_pointer_in_a_program_that_only_waits(play):
    game = play("""
        import pygame
        from saying import say
        screen = pygame.display.set_mode((400, 200))
        pygame.display.flip()
        while True:
            event = pygame.event.wait()
            if event.type == pygame.MOUSEBUTTONDOWN:
                under = screen.get_at((1, 103))[:3]
                say(event.pos, pygame.mouse.get_pos(), pygame.mouse.get_pressed(), under)
    """)
    game.until(lambda: game.picture and game.picture.surface.get_at((201, 103))[:3] == (255, 255, 255))
    game.hold("left")
    game.until(lambda: game.picture.surface.get_at((0, 100))[:3] == (255, 255, 255))
    assert game.picture.surface.get_at((201, 103))[:3] == (0, 0, 0)
    game.hold("b")
    game.until_said("(0, 100) (0, 100) (True, False, False) (0, 0, 0)")


def test_where_b_is_a_key_and_a_click_the_click_waits_until_it_is_let_go(play):
    each_frame = "if keys[K_SPACE]: time.sleep(0.03); say('key')"
    game = play(loop("if event.type == MOUSEBUTTONDOWN: say('click')", each_frame))
    game.hold("b")
    game.until(lambda: len(game.said) > 4)
    assert "click" not in game.said
    game.hold()
    game.until_said("click")


def test_each_player_has_a_joystick(play):
    each_event = """
        if event.type == JOYDEVICEADDED:
            pads.append(pygame.joystick.Joystick(event.device_index))
        if event.type == JOYBUTTONDOWN:
            say(event.instance_id, [(pad.get_axis(0), pad.get_button(0)) for pad in pads], pads[0].get_name())
    """
    game = play(loop(each_event, before="pads = []"))
    game.hold("left", "right b")
    game.until_said("1 [(-1.0, False), (1.0, True)] Maquinita")


def test_a_desktops_keyboard_and_mouse_reach_it(play):
    each_event = """
        if event.type == KEYDOWN: say(event.unicode)
        if event.type == MOUSEBUTTONDOWN: say(event.button, event.pos)
    """
    game = play(loop(each_event), size=(100, 100))
    game.until(lambda: game.picture)
    game.step(Input(keys=(Key(True, 241, unicode="Ñ"),), pointer=Pointer((10, 30), right_pressed=True)))
    game.until(lambda: game.said == ["Ñ", "3 (20, 10)"])


def test_text_answers_input_and_is_typed(play):
    before = "print('1. Play')\nsay(input('Name? '))"
    game = play(loop("if event.type == TEXTINPUT: say(event.text)", before=before))
    assert game.until(lambda: game.question) == "1. Play\nName?"
    game.answer("Íñigo")
    game.type("aaÑ")
    game.until(lambda: game.said == ["Íñigo", "a", "a", "Ñ"])


def test_every_clock_stands_still_in_the_pause_and_keys_are_let_go(play):
    before = "pygame.time.set_timer(USEREVENT, 20)\nstarted = time.time()"
    each_frame = (
        "say(pygame.time.get_ticks() / 1000, time.time() - started, clock.get_time() / 1000, +keys[K_UP])"
    )
    game = play(loop("if event.type == USEREVENT: say(0, 0, 0, 9)", each_frame, before))
    game.hold("up")
    game.until(lambda: any(line.endswith("1") for line in game.said))
    game.pause(True)
    game.given = Input()
    lines = None
    while lines != game.said:  # it has stopped once it says nothing for a second
        lines = game.said
        time.sleep(1)
    game.pause(False)
    game.until(lambda: len(game.said) > len(lines) + 8)
    rows = [[float(word) for word in line.split()] for line in game.said]
    last = [row for row in rows[: len(lines)] if row[3] != 9][-1]
    after = [row for row in rows[len(lines) :] if row[3] != 9]
    assert max(after[0][0] - last[0], after[0][1] - last[1], after[0][2], after[1][2]) < 1
    assert after[-1][3] == 0


@pytest.mark.parametrize(("notes", "step", "fps"), [("", "1", 120), ("", "0.3", 480), ("fps = 40", "1", 40)])
def test_a_program_with_no_clock_is_held_back(play, notes, step, fps):
    each_frame = f"x += {step}\nframes += 1\nif frames == {fps // 2}: say(time.time() - started)"
    before = "x = frames = 0\nstarted = time.time()"
    game = play(loop(each_frame=each_frame, before=before, wait=""), {"maquinita.toml": notes})
    assert game.needs.fps == fps
    assert float(game.until(lambda: game.said)[0]) > 0.4


def test_a_frames_second_flip_is_shown_before_a_long_wait(play):
    game = play(loop(each_frame="pygame.display.flip()\nscreen.fill('red')", wait="time.sleep(999)"))
    game.until(lambda: game.picture and game.picture.surface.get_at((0, 0))[:3] == (255, 0, 0))


def picture_file():
    pygame.image.save(pygame.Surface((3, 3)), file := io.BytesIO(), "a.png")
    return file.getvalue()


def test_paths_from_the_authors_computer_find_the_files(play):
    before = r"""
        import os, pathlib, queue
        here = os.path.dirname(__file__)
        for path in ["IMG\\Fondo.PNG", "img\fondo.png", "C:\\Users\\Ana\\juego\\img\\fondo.png", "fondo.png",
                     "/Users/ana/juego/img/fondo.png", "juego/img/fondo.png", here + "\\Img\\fondo.png",
                     pathlib.Path(here, "Img", "FONDO.png")]:
            assert pygame.image.load(path).get_bitsize() == 32
        pygame.font.Font("C:/Windows/Fonts/none.ttf", 20).render("a", True, "red")
        open("Q:/clase/juego/Datos/nuevo.txt", "w").write("ñ")
        open("datos\\PUNTOS.txt", "a").write("ñ")
        assert [names for _, _, names in os.walk("Walk")] == [[*"aBcDeFgH"]] == [os.listdir("walk")]
        say(os.listdir("DATOS"), open("datos/puntos.txt").read(), queue.MINE)
        say(*map(os.path.exists, ["datos/said.txt", "/nowhere/said.txt", "IMG/fondo.png"]))
    """
    files = {"img/fondo.png": picture_file(), "datos/puntos.txt": b"a\xf1o", "queue.py": "MINE = 1"}
    game = play(loop(before=before), files | {f"walk/{name}": b"" for name in "eBHaFcgD"})
    game.until(lambda: game.said == ["['nuevo.txt', 'puntos.txt'] añoñ 1", "False False True"])


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("import no_such_package", "needs the package 'no_such_package'"),
        ("pygame.image.load('gato.png')", "gato.png"),
        ("pygame.display.set_mode((9, 9), OPENGL)", "uses OpenGL"),
        ("from pygame._sdl2.video import Window; Window()", "uses pygame._sdl2"),
        ("raise SystemExit('No levels')", "No levels"),
        ("if True print()", "SyntaxError"),
    ],
)
def test_a_fault_gives_its_file_line_and_cause(play, code, cause):
    fault = play(loop(before=code)).until_ended()
    assert fault.brief.en.startswith("main.py, line 7: ")
    assert cause in fault.brief.en


@pytest.mark.parametrize("ending", ["pygame.quit()", "quit()"])
def test_a_program_that_quits_has_not_failed(play, ending):
    assert play(loop(each_frame=ending)).until_ended() is None


def test_old_habits_are_forgiven(play, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['_tkinter'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    before = """
        import random
        from turtle import left
        say(random.randint(4 / 2, 2), any(pygame.key.get_pressed()))
        left(90)
    """
    game = play(loop(before=before))
    assert "needs the package 'tkinter'" in game.until_ended().brief.en
    assert game.said == ["2 False"]


def test_a_program_that_is_closed_can_save_first(play):
    game = play(loop("if event.type == QUIT: say('saved')"))
    game.until(lambda: game.picture)
    game.pause(True)
    game.child.close(60)
    assert (game.said, game.child.process.returncode) == (["saved"], 0)


def test_pygame_zero_with_no_import(play):
    assert not zero.missing(), "Run: python -m maquinita.programs.zero"
    text = """
        from saying import say
        WIDTH, HEIGHT = 60, 40
        cat, started = Actor("cat"), False
        def update():
            if keyboard.d and not keyboard.a: say("right")
        def on_key_down(key):
            global started
            if started and key == keys.SPACE: say("fire")
            elif key == keys.RETURN: started = True; say("enter")
        def draw():
            screen.fill("blue")
            screen.draw.text("a", (20, 20), owidth=1)
    """
    game = play(text, {"Images/Cat.PNG": picture_file()})
    game.hold("right")
    game.until(lambda: game.picture and "right" in game.said)
    for expected in ("enter", "fire"):
        game.hold("b")
        game.hold()
        game.until_said(expected)
    assert (game.picture.surface.get_size(), game.picture.surface.get_at((0, 0))[:3]) == (
        (60, 40),
        (0, 0, 255),
    )


@pytest.mark.parametrize(
    ("playing", "of_music"),
    [
        ("pygame.mixer.music.load('A.wav'); pygame.mixer.music.play(-1)", True),
        ("pygame.mixer.Sound('A.wav').play(-1)", True),
        ("pygame.mixer.Sound('A.wav').play(9999)", False),
    ],
)
def test_its_sound_follows_the_volume_and_the_pause(play, tmp_path, monkeypatch, playing, of_music):
    heard = tmp_path / "heard"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(heard))
    with wave.open(file := io.BytesIO(), "w") as sound:
        sound.setparams((2, 2, 44100, 0, "NONE", ""))
        sound.writeframes(array.array("h", [8000] * 8000).tobytes())

    def level():
        raw = heard.read_bytes() if heard.exists() else b""
        return set(array.array("h", raw[: len(raw) // 2 * 2][-200:]))

    game = play(loop(before=playing), {"a.wav": file.getvalue()}, sound="default", volumes=(0.5, 0.25))
    game.until(lambda: level() == {4000 if of_music else 2000})
    game.pause(True)
    game.until(lambda: level() == {0})
    game.set_volumes(0.125, 1)
    game.pause(False)
    game.until(lambda: level() == {1000 if of_music else 8000})


def test_it_plays_on_with_no_sound_card(play, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    play(loop(before="pygame.mixer.Sound(buffer=bytes(8)).play(); say('ok')"), sound="default").until_said(
        "ok"
    )
