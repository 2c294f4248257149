"""A program on a real console, with the stick and B alone."""

import time

import pytest

from maquinita.controls import Key
from maquinita.errors import MaquinitaError
from maquinita.kit.drawing import Canvas
from maquinita.programs import zero
from maquinita.shell.covers import has_photo
from maquinita.shell.scenes.playing import B_ALONE_TICKS
from maquinita.shell.scenes.program_keys import COLUMNS, DONE, TILES
from tests.programs.playing import PATIENCE_SECONDS, loop, said_in, write
from tests.screen_checks import SCREENS, assert_text_is_whole
from tests.shell.rig import BACK, DOWN, LEFT, RIGHT, START, UP, B, M, Rig

SAY_KEYS = """
    if event.type == KEYDOWN:
        say(pygame.key.name(event.key))
        event.key in (K_a, K_d, K_SPACE, K_t, K_RETURN)
"""


class Console(Rig):
    def __init__(self, folder, text=None, **options):
        self.program = folder / "games/globos"
        if text:
            write(self.program, {"main.py": text})
        super().__init__(folder, **options)
        self.choose("globos")

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, (self.where, said_in(self.program))
            self.hold()
            self.draw()
            time.sleep(0.01)

    def until_said(self, *lines):
        self.until(lambda: said_in(self.program)[-len(lines) :] == list(lines))

    def spell(self, tiles):
        for tile in tiles:
            while self.scene.index % COLUMNS != TILES.index(tile) % COLUMNS:
                self.tap(RIGHT)
            while self.scene.index != TILES.index(tile):
                self.tap(DOWN)
            self.tap(B)


def test_from_the_menu_to_play_and_back_with_a_cover(tmp_path):
    with Console(tmp_path, loop(SAY_KEYS, "screen.fill('white', (0, 0, 20, 20))"), depth=24) as rig:
        assert rig.where == "Guide"
        assert "Stick AD B Space V Enter E T" in rig.words()
        rig.tap(B, LEFT)
        rig.until_said("a")
        rig.until(lambda: rig.scene.shown and rig.picture.get_at((5, 5)).g > 240)
        assert said_in(rig.program) == ["a"]  # the B that started it is not the program's
        child = rig.scene.child
        rig.hold()
        rig.tap(START)
        rig.choose("Leave")
        assert (rig.where, child.process.returncode) == ("Menu", 0)
        assert has_photo(tmp_path, rig.console.works[0])


def test_a_held_b_pauses_a_build_with_no_other_way_and_any_key_can_be_pressed(tmp_path, monkeypatch):
    with Console(tmp_path, loop(SAY_KEYS)) as rig:
        monkeypatch.setattr(type(rig.controls), "labels", {B: "B"})
        rig.tap(B)
        rig.hold(B, ticks=B_ALONE_TICKS)
        rig.hold()
        rig.choose("Press a key", "T")
        rig.until_said("t")


def test_changed_keys_are_kept(tmp_path):
    with Console(tmp_path, loop(SAY_KEYS)) as rig:
        rig.tap(B, START)
        rig.choose("Change the keys", "Stick")
        rig.go_to("B")
        rig.tap(RIGHT, BACK)
    with Console(tmp_path) as rig:
        assert "Stick Arrows B A" in rig.words()
        rig.tap(B, B, UP)
        rig.until_said("a", "up")
        rig.tap(START)
        rig.choose("Change the keys", "As at first", "Back", "Go on")
        rig.tap(B)
        rig.until_said("space")


def test_a_locked_cabinet_forgets_a_visitors_keys(tmp_path):
    with Console(tmp_path, loop(SAY_KEYS)) as rig:
        rig.store.change_settings(locked=True)
        rig.tap(B, START)
        rig.choose("Change the keys", "Stick", "Back", "Start again")
        assert "Stick AD" in rig.words()


def test_a_name_and_a_word_are_written_with_the_stick(tmp_path):
    text = loop("if event.type == KEYDOWN: say(repr(event.unicode)); K_RETURN", before="say(input('Who? '))")
    with Console(tmp_path, text) as rig:
        rig.tap(B)
        rig.until(lambda: rig.where == "Letters")
        assert "Who?" in rig.words()
        rig.tap(BACK)
        rig.choose("Go on")
        rig.until(lambda: rig.where == "Letters")
        rig.spell(["Aa", "ñ", "Aa", "x", "\b", "u", DONE])
        rig.until_said("Ñu")
        rig.tap(START)
        rig.choose("Write")
        rig.spell(["7", DONE])
        rig.until_said("'7'", "'\\r'")


def test_m_and_a_desktops_spare_keys_are_still_buttons(tmp_path):
    with Console(tmp_path, loop(SAY_KEYS)) as rig:
        rig.tap(B)
        rig.hold(keys=(Key(True, ord("b")), Key(False, ord("b")), Key(True, ord("t"))))
        rig.until(lambda: sorted(said_in(rig.program)) == ["space", "t"])
        assert rig.controls.raw_keys
        rig.tap(M)
        assert rig.scene.running.settings["volumes"][0] == 0 < rig.scene.running.settings["volumes"][1]
        rig.hold(keys=(Key(True, ord("m")),))
        assert rig.scene.running.settings["volumes"][0] > 0
        rig.tap(BACK)
        assert rig.scene.playing.running.settings["pause"]
        assert not rig.controls.raw_keys


@pytest.mark.parametrize(("ending", "where"), [("quit()", "Menu"), ("1 / 0", "Fault")])
def test_the_end_of_a_program(tmp_path, ending, where):
    with Console(tmp_path, loop(each_frame=ending), size=(640, 480), depth=24) as rig:
        rig.tap(B)
        rig.until(lambda: rig.where == where)
        assert where == "Menu" or "main.py, line 12: ZeroDivisionError" in rig.words()


@pytest.mark.parametrize("where", ["Guide", "Fault"])
def test_pygame_zero_is_offered_once(tmp_path, monkeypatch, where):
    def fetch():
        if where == "Fault":
            raise MaquinitaError("No network")

    monkeypatch.setattr(zero, "missing", lambda: ["pgzero"])
    monkeypatch.setattr(zero, "fetch", fetch)
    with Console(tmp_path, "def draw():\n    screen.clear()") as rig:
        rig.choose("Fetch")
        rig.until(lambda: rig.where == where)


def each_scene(rig):
    yield
    rig.tap(B, START)
    yield
    for row in ("Write", "Press a key", "Change the keys"):
        rig.choose(row)
        yield
        rig.tap(BACK)
        if rig.where == "Playing":
            rig.tap(START)


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_text_fits_every_screen(tmp_path, language):
    keys = "K_w, K_a, K_s, K_d, K_UP, K_DOWN, K_LEFT, K_RIGHT, K_SPACE, K_RETURN, K_RSHIFT, K_r, MOUSEMOTION"
    with Console(tmp_path, loop(before=f"{keys}  # event.unicode"), language=language) as rig:
        for _ in each_scene(rig):
            for size, depth in SCREENS:
                rig.canvas = Canvas(size, depth)
                rig.draw()
                assert_text_is_whole(rig.canvas)
