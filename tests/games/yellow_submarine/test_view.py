import pygame
import pytest

from maquinita.kit import NOVICE, Button, Sprite, steps_between
from maquinita.kit.drawing import Canvas
from maquinita.kit.drawing.frame import frame_of
from tests.games.yellow_submarine.scenes import (
    DOWN,
    LEFT,
    RIGHT,
    add_bomb,
    add_still_octopus,
    add_still_shark,
    calm_sea,
    take_coin,
)
from tests.screen_checks import SCREENS, assert_text_is_whole, lit_share
from yellow_submarine import GAME, art, texts
from yellow_submarine.board import WIDE
from yellow_submarine.tuning import MEDIUM
from yellow_submarine.view.scenery import SeaLayout
from yellow_submarine.view.things import shark_place

STICK_AND_B = {button: button.name for button in (Button.UP, DOWN, LEFT, RIGHT)} | {Button.B: "Enter"}
HAT = {Button.B: "KEY1", Button.V: "KEY2", Button.E: "SELECT"}
# Each press, and the coins and lives before it: every sale and every refusal.
SHOPPING = [
    (Button.B, 0, 3),
    (Button.V, 0, 3),
    (Button.V, 2, 8),
    (Button.V, 2, 9),
    (Button.E, 3, 9),
    (Button.E, 3, 9),
    (LEFT, 14, 9),
    (Button.B, 14, 9),
]


def tour(canvas):
    """Yields a view at each kind of moment that the game has."""
    play = GAME.start(3)
    view = GAME.view(canvas, play)

    def run(*buttons, ticks=(0, 8)):
        for tick in range(max(ticks) + 1):
            play.step(buttons if tick == 0 else ())
            view.tick(play.events)
            if tick in ticks:
                yield view

    yield from run()
    play.player = WIDE.market
    for button, coins, lives in SHOPPING:
        play.seats[0].coins, play.lives = coins, lives
        yield from run(button, ticks=(1,))
    for cell, coins in (((20, 0), 3), ((0, 8), 7)):
        play.player, play.coin, play.seats[0].coins = cell, cell, coins
        yield from run(ticks=(0, 40))
    for add, cell in (
        (add_bomb, (19, 8)),
        (add_bomb, (0, 0)),
        (add_still_octopus, (9, 0)),
        (add_still_shark, (3, 8)),
    ):
        play.player, play.seats[0].grace_until, play.seats[0].coins, play.lives = (
            (cell[0] + 1, cell[1]),
            0,
            14,
            9,
        )
        play.sea.swimmers.clear()
        add(play, cell)
        yield from run(LEFT, ticks=(0, 12))
        assert play.in_grace(play.seats[0])
    play.player, play.seats[0].coins = WIDE.chests[0], 14
    yield from run(ticks=(0, 17, 30, 109))
    assert play.status == "won"
    play = calm_sea((1, 7), lives=1)
    view = GAME.view(canvas, play)
    yield from run(LEFT, ticks=(0, 30, 60, 109))
    assert play.status == "lost"


def picture_of(view):
    view.draw()
    frame_of(view.canvas).finish()
    return pygame.image.tobytes(frame_of(view.canvas).surface, "RGB")


def words_on(canvas):
    return [entry.text for entry in frame_of(canvas).written]


@pytest.mark.parametrize(("language", "labels"), [("en", STICK_AND_B), ("es", HAT)], ids=["en", "es"])
@pytest.mark.parametrize(("size", "depth"), [*SCREENS, ((135, 240), 24), ((320, 480), 24)])
def test_every_moment_is_legible_and_leaves_the_play_alone(size, depth, language, labels):
    canvas = Canvas(size, depth, language=language, bus_bound=max(size) < 400)
    canvas.labels = labels
    for view in tour(canvas):
        before = view.play.snapshot(), view.play.random.getstate()
        view.draw()
        frame_of(canvas).finish()
        assert (view.play.snapshot(), view.play.random.getstate()) == before
        assert_text_is_whole(canvas)
        if canvas.mono:
            assert 0.03 < lit_share(frame_of(canvas).surface) < 0.5


@pytest.mark.parametrize(("size", "depth"), [((128, 64), 1), ((320, 240), 24)])
def test_a_picture_does_not_depend_on_those_drawn_before(size, depth):
    every = [picture_of(view) for view in tour(Canvas(size, depth))]
    for index, view in enumerate(tour(Canvas(size, depth))):
        if index % 4 == 3:
            assert picture_of(view) == every[index]


def test_the_market_says_why_it_refuses_on_the_smallest_screen():
    canvas, said = Canvas((128, 64), 1), set()
    for view in tour(canvas):
        picture_of(view)
        said.update(words_on(canvas))
    assert said >= {"Not enough coins", "You have a shield", "No room for more lives", "B: shop", "Robbed!"}


@pytest.mark.parametrize(
    ("labels", "keys", "leave"), [(STICK_AND_B, [], "Enter: leave"), (HAT, ["KEY2", "SELECT"], "KEY1: leave")]
)
def test_the_market_names_only_the_buttons_that_the_build_has(labels, keys, leave):
    canvas = Canvas((128, 64), 1)
    canvas.labels = labels
    picture_of(GAME.view(canvas, calm_sea(WIDE.market, shopping=True)))
    status = {"3", "0/15", "Easy", "0"}
    assert set(words_on(canvas)) - status == {"Life", "Shield", "pick", "buy", leave, *keys}


@pytest.mark.parametrize("state", [{"shield": True}, {"grace_until": 120}, {}])
@pytest.mark.parametrize("calm", [False, True])
def test_the_shield_the_grace_and_the_open_chest_show_in_one_bit(state, calm):
    canvas = Canvas((128, 64), 1)
    canvas.calm = calm
    play = calm_sea(**state)
    if not state:
        play.sea.chests.clear()
    assert picture_of(GAME.view(canvas, play)) != picture_of(GAME.view(canvas, calm_sea()))


def test_a_coming_pull_shows():
    canvas = Canvas((128, 64), 1)
    soon, late = (calm_sea(difficulty=MEDIUM, pulls_at=tick) for tick in (15, 55))
    assert picture_of(GAME.view(canvas, soon)) != picture_of(GAME.view(canvas, late))


def test_a_shark_is_seen_where_it_bites_and_swims_nose_first():
    play = GAME.start(2)
    for _ in range(4):
        take_coin(play)
    for shark in play.sea.swimmers:
        for clock in range(shark.born, shark.born + 300):
            place, heading = shark_place(shark, (clock - shark.born) / shark.cell_ticks)
            later, _ = shark_place(shark, (clock + 1 - shark.born) / shark.cell_ticks)
            assert steps_between(place, shark.cells_at(clock)[0]) <= 0.5001
            assert (later[0] - place[0]) * heading[0] + (later[1] - place[1]) * heading[1] >= 0


def test_the_cover_the_ending_and_the_prize_fill_their_box():
    for sprite in (GAME.cover(), *(page.picture for page in (*GAME.ending_pages(), GAME.prize()))):
        assert Canvas((128, 64), 1).picture(sprite, (64, 40)).get_size() == (64, 40)
        picture = Canvas((640, 480)).picture(sprite, (160, 100))
        assert pygame.mask.from_surface(picture, 250).count() == 160 * 100


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_guide_fits_the_smallest_screen(language):
    canvas = Canvas((128, 64), 1, language=language)
    for tip in texts.tips(texts.TIPS, 30):
        assert canvas.text_width(tip.caption) <= 114 - 13 * len(tip.sprites), tip.caption
    for words in (*texts.FEATS.values(), *texts.SUNK_BY.values()):
        assert canvas.text_width(words.format(seconds=100)) <= 118, words
    for words in (*texts.HARDER.values(), texts.BRIEF_GOAL, texts.BRIEF_LURE, texts.UNLOCKED):
        assert canvas.text_width(words.format(coins=30)) <= 73, words


def test_every_pixel_drawing_has_rows_of_one_length():
    values = vars(art).values()
    sprites = [
        s
        for value in values
        for s in (value if isinstance(value, tuple) else [value])
        if isinstance(s, Sprite)
    ]
    assert len(sprites) > 40
    for drawing in (drawing for sprite in sprites for drawing in (*sprite.mono, *sprite.tiny)):
        assert len({len(row) for row in drawing.split()}) == 1, drawing


def test_a_shield_in_the_top_row_leaves_the_one_bit_status_line_alone():
    lines = []
    for shield in (False, True):
        canvas, play = Canvas((128, 64), 1), calm_sea((2, 0))
        play.seats[0].shield = shield
        GAME.view(canvas, play).draw()
        frame_of(canvas).finish()
        lines.append(pygame.image.tobytes(frame_of(canvas).surface.subsurface(0, 0, 128, 8), "RGB"))
    assert lines[0] == lines[1]


@pytest.mark.parametrize("size", [(135, 240), (320, 480), (720, 1280)])
def test_the_markets_pictures_stay_on_an_upright_screen(size):
    canvas = Canvas(size)
    GAME.view(canvas, calm_sea(WIDE.market, shopping=True)).draw()
    assert all(canvas.rect.contains(area) for _, area in frame_of(canvas).items)


def test_the_square_board_fills_a_square_screen():
    layout = SeaLayout(Canvas((240, 240)), GAME.start(shape="square").size)
    assert layout.cell >= 14
    assert layout.board.width * layout.board.height >= 0.7 * 240 * 240


@pytest.mark.parametrize("shield", [False, True])
@pytest.mark.parametrize("beside", [(9, 4), (11, 4), (10, 3), (10, 5)])
def test_in_one_bit_a_bomb_beside_the_submarine_looks_as_it_does_alone(beside, shield):
    def bomb(submarine):
        canvas, play = Canvas((128, 64), 1), calm_sea(submarine, shield=shield, tick=999)
        add_bomb(play, beside)
        picture_of(GAME.view(canvas, play))
        body = SeaLayout(canvas, play.size).area(beside).clip(0, 0, 128, 64)
        body.top, body.height, body.width = body.top + 1, 5, 5
        return pygame.image.tobytes(frame_of(canvas).surface.subsurface(body), "RGB")

    assert bomb((10, 4)) == bomb((3, 3))


@pytest.mark.parametrize(
    ("size", "depth"), [((128, 64), 1), ((135, 240), 24), ((240, 240), 24), ((720, 405), 24)]
)
@pytest.mark.parametrize("choice", [(1, "classic"), (2, "journey")])
def test_two_players_are_legible_at_the_start_in_the_market_and_in_the_last_minute(size, depth, choice):
    canvas, play = Canvas(size, depth, language="es"), GAME.start(1, *choice, players=2)
    view = GAME.view(canvas, play)
    picture_of(view)
    assert {"J1", "J2"} <= set(words_on(canvas))
    for submarine, clock in zip(play.seats * 3, (200, 300, 400, 500, 6000, 6100), strict=True):
        assert_text_is_whole(canvas)
        submarine.coins, submarine.shopping = 14, not submarine.shopping
        submarine.shopping_since = play.clock = clock
        picture_of(view)


def test_in_the_dark_a_far_bomb_shows_only_while_a_lamp_is_lit():
    def shows(cell, lit_until):
        canvas, play = Canvas((128, 64), 1), GAME.start(1, 8, "journey")
        play.sea.bombs, play.sea.lit_until = [], lit_until
        view = GAME.view(canvas, play)
        before = picture_of(view)
        add_bomb(play, cell)
        return picture_of(view) != before

    assert [shows((10, 3), 0), shows((10, 4), 0), shows((10, 4), 99)] == [True, False, True]


@pytest.mark.parametrize("stage", range(1, 11))
def test_a_stage_in_play_looks_as_it_does_to_a_new_view(stage):
    """The canvas repeats groups of drawings, so each must name all that it depends on."""
    size, depth, shape = ((128, 64), 1, "wide") if stage % 2 else ((240, 240), 24, "square")
    players = 2 if stage in (3, 4, 9, 10) else 1
    canvas, play = Canvas(size, depth, bus_bound=True), GAME.start(1, stage, "journey", players, shape)
    view, bot = GAME.view(canvas, play), GAME.bot(play, 1, NOVICE)
    for tick in range(1000):
        play.step(bot.buttons())
        view.tick(play.events)
        if tick % 10 == 0:
            shown = picture_of(view)
            assert_text_is_whole(canvas)
            frame_of(canvas).last_groups.clear()
            assert picture_of(view) == shown


@pytest.mark.parametrize(("clock", "shown"), [(0, ["75s"]), (4499, ["1s"]), (4501, [])])
def test_a_stage_with_a_star_for_speed_counts_the_seconds_down(clock, shown):
    canvas, play = Canvas((128, 64), 1), GAME.start(1, 3, "journey")
    play.plan = play.plan._replace(feats=("quick", "unhurt"), quick_seconds=75)
    play.tick, play.clock, play.score, play.seats[0].coins = 999, clock, 1900, 19
    picture_of(GAME.view(canvas, play))
    assert_text_is_whole(canvas)
    assert [words for words in words_on(canvas) if words.endswith("s")] == shown
