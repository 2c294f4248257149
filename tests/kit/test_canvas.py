import gc
import weakref

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maquinita.kit import Sprite, Text
from maquinita.kit.drawing import Canvas, View, blink, raster
from maquinita.kit.drawing.frame import frame_of
from maquinita.kit.drawing.lettering import GLYPHS
from tests.screen_checks import lit_share

DISC = '<svg viewBox="0 0 32 32"><circle cx="16" cy="16" r="15" fill="gold" opacity=".6"/></svg>'
BALL = Sprite(DISC, mono=[".#. ### .#.", "..#.. .###. ##o## .###. ..#.."], colour="red")
PLACES = st.integers(-2, 6).map(lambda n: n * 9)
FRAMES = st.lists(st.lists(st.tuples(st.integers(0, 6), PLACES, PLACES), max_size=8), min_size=2, max_size=6)


def draw_flag(canvas, x, y):
    canvas.polygon([(x, y), (x + 20, y + 5), (x, y + 10)], "gold")
    canvas.lines([(x, y), (x, y + 30)], "white", line=3)


def draw(canvas, frame):
    for kind, x, y in frame:
        if kind < 2:
            canvas.sprite(BALL, x, y, 20 + kind * 10)
        elif kind == 5:
            canvas.group(draw_flag, canvas, x, y)
        elif kind == 6:
            canvas.discs([(x, y), (y, x)], 7, "white")
        elif kind == 4:
            canvas.text("añ", x, y)
        else:
            canvas.box((x, y, 25, 14), "red" if kind == 2 else "#0000ff80")
    return frame_of(canvas).finish()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@given(FRAMES, st.randoms())
def test_repainting_what_changed_equals_drawing_from_nothing(frames, random):
    canvas, copy = Canvas((64, 48)), pygame.Surface((64, 48), 0, 32)
    for frame in frames:
        moved = [(kind, x + 3, y - 2) for kind, x, y in frame]
        for variant in (frame, moved, random.sample(frame, len(frame)), frame + frame[:1], frame[1:]):
            for area in draw(canvas, variant):
                copy.blit(frame_of(canvas).surface, area, area)
            fresh = Canvas((64, 48))
            draw(fresh, variant)
            assert pixels(frame_of(canvas).surface) == pixels(frame_of(fresh).surface) == pixels(copy)


def test_the_same_frame_again_changes_nothing():
    canvas, frame = Canvas((64, 48)), [(0, 9, 9), (2, 18, 9), (4, 27, 27)]
    assert draw(canvas, frame) == [canvas.rect]
    assert draw(canvas, frame) == []


@given(FRAMES)
def test_one_bit_holds_only_black_and_white(frames):
    canvas = Canvas((64, 48), 1)
    draw(canvas, [*frames[0], (2, 0, 0)])
    assert lit_share(frame_of(canvas).surface) > 0


def test_each_screen_gets_its_own_drawing():
    assert Canvas((128, 64), 1).picture(BALL, 5).get_at((2, 2)) == pygame.Color("black")
    assert Canvas((128, 64), 1).picture(BALL, 6).get_size() == (6, 6)
    assert Canvas((128, 128)).picture(BALL, 5).get_at((2, 0)) == pygame.Color("red")
    assert Canvas((240, 240)).picture(BALL, 32).get_at((16, 16))[:3] == pytest.approx((255, 215, 0), abs=2)


def test_a_sprite_with_no_one_bit_art_is_still_seen():
    canvas = Canvas((128, 64), 1)
    canvas.sprite(Sprite(DISC), 20, 20, 16)
    frame_of(canvas).finish()
    assert lit_share(frame_of(canvas).surface) > 0.015


def test_an_unknown_letter_in_a_sprite_is_named():
    with pytest.raises(ValueError, match="'x'"):
        Canvas((128, 64), 1).picture(Sprite(mono="#x"), 8)


@pytest.mark.parametrize("screen", [((128, 64), 1), ((240, 240), 24)])
def test_every_spanish_letter_has_a_shape_of_its_own(screen):
    shapes = set()
    letters = "aáeéiíoóuúünñAÁEÉIÍOÓUÚÜNÑ¿?¡!v"
    for letter in letters:
        canvas = Canvas(*screen)
        canvas.text(letter, 10, 10, anchor="topleft")
        frame_of(canvas).finish()
        shapes.add(pixels(frame_of(canvas).surface))
    assert len(shapes) == len(letters)


def test_the_rows_of_each_glyph_are_equally_wide():
    assert [
        letter for letter, rows in GLYPHS.items() if len(set(map(len, rows.replace("_", "").split()))) > 1
    ] == []


@given(st.text(max_size=300), st.sampled_from([((128, 64), 1), ((640, 480), 24)]))
def test_any_text_stays_inside_its_width(text, screen):
    assert Canvas(*screen).text(text, 0, 0, width=100, anchor="topleft").width <= 100


def test_a_text_that_is_cut_says_so():
    canvas = Canvas((128, 64), 1)
    canvas.text("too long " * 9, 64, 9)
    frame_of(canvas).finish()
    assert not frame_of(canvas).written[0].whole


def test_pictures_out_of_use_are_dropped_and_those_in_use_are_kept():
    canvas, made = Canvas((128, 64)), []

    def make(key):
        made.append(key)
        return pygame.Surface((64, 64))

    for key in [*range(200), 0]:
        canvas.keep("always", lambda: make("always"))
        canvas.keep(key, lambda key=key: make(key))
        frame_of(canvas).finish()
    assert (made.count("always"), made.count(0)) == (1, 2)


def test_a_prepared_sprite_lasts_as_long_as_its_view(monkeypatch):
    class Blank(View):
        def draw(self): ...

    def fill_the_cache():
        for key in range(200):
            canvas.keep(key, lambda: pygame.Surface((64, 64)))
            frame_of(canvas).finish()

    canvas = Canvas((128, 64))
    view = Blank(canvas, None)
    canvas.prepare(BALL, 30, flip=True)
    fill_the_cache()
    monkeypatch.delattr(raster, "rasterise")
    canvas.sprite(BALL, 0, 0, 30, flip=True)
    picture = weakref.ref(frame_of(canvas).items[0][0])
    view = Blank(canvas, None)
    fill_the_cache()
    gc.collect()
    assert view.canvas is canvas
    assert picture() is None


def test_a_group_is_drawn_again_only_when_its_values_or_the_language_change():
    canvas, calls, said = Canvas((128, 64), 1), [], []

    def lives(count):
        calls.append(count)
        canvas.text(Text("lives {n}", "vidas {n}").format(n=count), 60, 9)

    for count, canvas.language in [
        (3, "en"),
        (3, "en"),
        (3, "en"),
        (2, "en"),
        (2, "es"),
        (1, "es"),
        (2, "es"),
    ]:
        canvas.group(lives, count)
        changed = frame_of(canvas).finish()
        said.append((frame_of(canvas).written[0].text, bool(changed)))
    assert calls == [3, 2, 2, 1, 2]
    assert said[1:5] == [("lives 3", False), ("lives 3", False), ("lives 2", True), ("vidas 2", True)]


@pytest.mark.parametrize("anchor", ["topleft", "center", "midright", "bottomleft"])
def test_a_sprite_lands_where_its_picture_would(anchor):
    margins, shown = Sprite(mono="..... ...#. ...## ..... ....."), []
    for as_sprite in (True, False):
        canvas = Canvas((64, 48))
        if as_sprite:
            area = canvas.sprite(margins, 30.6, 24, 15, anchor=anchor)
        else:
            area = canvas.put(canvas.picture(margins, 15), 30.6, 24, anchor)
        frame_of(canvas).finish()
        shown.append((area, pixels(frame_of(canvas).surface)))
    assert shown[0] == shown[1]
    assert getattr(area, anchor) == (31, 24)


@pytest.mark.parametrize("depth", [1, 24])
def test_lines_and_polygons_go_through_their_points_even_from_off_the_screen(depth):
    canvas = Canvas((64, 48), depth)
    canvas.lines([(-500, 5), (60, 5), (60, 40)], "white")
    canvas.polygon([(5, 10), (25, 10), (5, 30)], "white")
    canvas.polygon([(30, 10), (50, 10), (30, 30)], "white", line=1)
    canvas.lines([(9, 44)], "white")
    frame_of(canvas).finish()
    surface = frame_of(canvas).surface
    assert all(surface.get_at(at).r > 240 for at in [(0, 5), (60, 30), (10, 15), (30, 20)])
    assert all(surface.get_at(at).r < 15 for at in [(9, 6), (22, 27), (35, 15), (9, 44)])


def test_no_blink_is_faster_than_three_a_second():
    assert sum(blink(tick, 1) and not blink(tick - 1, 1) for tick in range(600)) <= 30


@pytest.mark.parametrize(("setting", "value"), [("calm", True), ("labels", {})])
def test_a_group_is_drawn_again_when_a_setting_changes(setting, value):
    canvas, seen = Canvas((128, 64)), []

    def look():
        seen.append(getattr(canvas, setting))

    for frame in range(4):
        if frame == 2:
            setattr(canvas, setting, value)
        canvas.group(look)
        frame_of(canvas).finish()
    assert seen[1:] == [value]


@pytest.mark.parametrize(
    ("size", "depth", "tiny"), [((320, 240), 1, True), ((160, 128), 24, True), ((240, 240), 24, False)]
)
def test_a_screen_is_tiny_when_it_is_small_or_has_one_bit(size, depth, tiny):
    assert Canvas(size, depth).tiny is tiny


@pytest.mark.parametrize("radius", [7, 20, 33])
def test_a_rounded_boxs_corners_have_its_own_colour(radius):
    canvas = Canvas((320, 240), 24)
    canvas.box((0, 0, 100, 100), "#43349a", radius=radius)
    frame_of(canvas).finish()
    picture = frame_of(canvas).surface
    assert picture.get_at((radius - 2, radius - 2)) == picture.get_at((50, 50)) == pygame.Color("#43349a")
