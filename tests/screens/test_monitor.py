import pygame
import pytest
from pygame import Rect
from pygame._sdl2.video import Window

from maquinita.screens.hdmi import MOST_HDMI_PIXELS
from maquinita.screens.monitor import SETTLE_FRAMES, Monitor
from maquinita.screens.screen import WindowMemory
from maquinita.screens.window import open_window

RED, BLUE = map(pygame.Color, ("red", "blue"))


@pytest.fixture(autouse=True)
def video():
    pygame.display.init()
    yield
    pygame.display.quit()


def picture_for(screen):
    """Blue, with a red mark at its top left."""
    picture = pygame.Surface(screen.size, 0, 32)
    picture.fill(BLUE)
    picture.fill(RED, (0, 0, 20, 20))
    return picture


def shown(screen, picture, changed=()):
    screen.present(picture, changed)
    return screen._renderer.to_surface()


def area_of(colour, surface):
    [area] = pygame.mask.from_threshold(surface, colour, (9, 9, 9)).get_bounding_rects()
    return area


def resize(screen, size):
    screen._window.size = size
    for event in pygame.event.get():
        screen.handle(event)
    assert not screen.settled
    for _ in range(SETTLE_FRAMES):
        screen.present(picture_for(screen), [])


def test_a_change_lands_where_it_was_drawn():
    screen = open_window((640, 360))
    picture = picture_for(screen)
    screen.present(picture, [])
    patch = Rect(200, 100, 30, 40)
    picture.fill("green", patch)
    assert area_of(pygame.Color("green"), shown(screen, picture, [patch])) == patch


def test_a_resized_window_keeps_its_shape_and_is_drawn_at_its_new_size():
    screen = open_window((640, 360))
    resize(screen, (800, 700))
    assert screen.size == (800, 450)
    assert area_of(BLUE, shown(screen, picture_for(screen))) == Rect(0, 125, 800, 450)


def test_the_mouse_points_at_the_canvass_pixels():
    screen = open_window((640, 360))
    resize(screen, (800, 700))
    screen.present(picture_for(screen), [])
    assert [screen.to_canvas(point) for point in ((0, 125), (799, 574), (0, 124))] == [
        (0, 0),
        (799, 449),
        (0, -1),
    ]
    assert open_window((128, 64), enlarged=True).to_canvas((20, 21)) == (2, 3)


def test_a_picture_of_another_size_is_shown_whole_and_in_proportion():
    screen, guest = open_window((640, 360)), pygame.Surface((800, 600), 0, 32)
    guest.fill(BLUE)
    assert area_of(BLUE, shown(screen, guest)) == Rect(80, 0, 480, 360)
    assert screen.to_canvas((320, 90)) == (400, 150)
    assert area_of(BLUE, shown(screen, picture_for(screen))) == Rect(0, 0, 640, 360)


def test_a_window_opens_as_it_was_left():
    saved = []
    screen = open_window((640, 360), memory=WindowMemory(save=lambda *state: saved.append(state)))
    resize(screen, (800, 600))
    screen.handle(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_F11))
    screen.close()
    assert saved == [((800, 600), False), ((800, 600), True)]
    screen = open_window((640, 360), memory=WindowMemory(*saved[-1]))
    assert screen._window.size == pygame.display.get_desktop_sizes()[0]
    screen.handle(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_F11))
    assert screen._window.size == (800, 600)


@pytest.mark.parametrize(("left", "opens"), [((1, 1), (426, 240)), ((9999, 9999), (921, 518))])
def test_a_remembered_size_is_kept_within_reason(left, opens):
    assert open_window((640, 360), memory=WindowMemory(left))._window.size == opens


def test_a_small_picture_is_enlarged_in_whole_pixels():
    screen = open_window((128, 64), enlarged=True)
    assert area_of(RED, shown(screen, picture_for(screen))).size == (140, 140)


@pytest.mark.parametrize(
    ("rotate", "size", "corner"),
    [
        (0, (400, 300), "topleft"),
        (90, (300, 400), "topright"),
        (180, (400, 300), "bottomright"),
        (270, (300, 400), "bottomleft"),
    ],
)
def test_a_monitor_turns_the_picture_clockwise(rotate, size, corner):
    screen = Monitor(Window(size=(400, 300)), None, most_pixels=MOST_HDMI_PIXELS, rotate=rotate)
    assert screen.size == size
    assert getattr(area_of(RED, shown(screen, picture_for(screen))), corner) == getattr(
        Rect(0, 0, 400, 300), corner
    )


def test_a_margin_leaves_room_for_overscan():
    screen = Monitor(Window(size=(400, 300)), None, most_pixels=MOST_HDMI_PIXELS, margin=5)
    assert area_of(BLUE, shown(screen, picture_for(screen))) == Rect(20, 15, 360, 270)


def test_a_large_monitor_gets_a_modest_canvas():
    assert Monitor(Window(size=(1920, 1080)), None, most_pixels=MOST_HDMI_PIXELS).size == (1280, 720)


def test_it_dims_and_sleeps():
    screen = open_window((640, 360))
    picture, blues = picture_for(screen), []
    for level in (1, 0.25, 0):
        screen.set_brightness(level)
        blues.append(shown(screen, picture).get_at((300, 200)).b)
    assert 255 == blues[0] > blues[1] > blues[2] == 0


def test_a_still_picture_outlives_a_driver_that_loses_its_first_swaps():
    screen = open_window((640, 360))
    picture = picture_for(screen)
    for _ in range(2):
        screen.present(picture, [])
        screen._renderer.clear()
    assert shown(screen, picture).get_at((300, 200)) == BLUE


def test_a_picture_is_smoothed_once_its_window_has_grown():
    screen, guest = open_window((640, 360)), pygame.Surface((640, 360), 0, 32)
    guest.fill("white", (0, 0, 101, 360))
    assert shown(screen, guest).get_at((100, 9))[:3] == (255, 255, 255)
    screen._window.size = (960, 540)
    for event in pygame.event.get():
        screen.handle(event)
    row = shown(screen, guest)
    assert any(0 < row.get_at((x, 9)).r < 255 for x in range(148, 156))
