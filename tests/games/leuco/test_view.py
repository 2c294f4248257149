import pygame
import pytest

from leuco import GAME, art
from leuco.boards import largest_maze
from leuco.texts import TIPS
from leuco.tuning import CHARACTERS
from leuco.view.scenery import MazeLayout
from maquinita.kit import Button, Handicap
from maquinita.kit.drawing import Canvas, raster
from maquinita.kit.drawing.frame import frame_of
from maquinita.shell.match import Match
from tests.games.leuco.helpers import level_of, run, start
from tests.screen_checks import SCREENS, assert_text_is_whole, lit_share

SCREEN_IDS = [f"{width}x{height}x{depth}" for (width, height), depth in SCREENS]
WALL = "X" * 25
# Held to the right, the bacterium goes through every event in a few seconds.
WINNING = f"{WALL} XXXXXXXXXXXXXXXXXXXXXXXXX Y.YXXXXXXXXXXXPZYY....G.Y {WALL}"
LOSING = f"XXXXXXXXXXXXXXXXXXXXXAXAX XYPY..GGGGGXXXXXXXXXXXXXX {WALL}"


def pixels(canvas):
    return pygame.image.tobytes(frame_of(canvas).surface, "RGB")


def show(match, canvas):
    match.draw(canvas)
    frame_of(canvas).finish()
    assert_text_is_whole(canvas)
    if canvas.mono:
        assert 0.01 < lit_share(frame_of(canvas).surface) < 0.5


def play_through(drawing, canvas, every=13):
    """Yields after each of the frames that it shows, from the prompt to the end of the finale."""
    match = Match(GAME, start(drawing, seed=1))
    show(match, canvas)
    while not match.over:
        match.step({Button.RIGHT} if match.age % 2 and match.age > every else set())
        if match.age % every == 0:
            show(match, canvas)
            yield match


@pytest.mark.parametrize(
    ("size", "depth", "language"), [((128, 64), 1, "en"), *((*screen, "es") for screen in SCREENS)], ids=str
)
def test_every_kind_of_frame_is_whole(size, depth, language):
    canvas = Canvas(size, depth, language=language, bus_bound=min(size) < 300)
    for drawing, status in ((WINNING, "won"), (LOSING, "lost")):
        *_, match = play_through(drawing, canvas)
        assert match.play.status == status
    for level in GAME.levels():
        match = Match(GAME, GAME.start(0, level))
        show(match, canvas)
        assert {"Press an arrow", "Pulsa una flecha"} & {entry.text for entry in frame_of(canvas).written}
        match.step({Button.LEFT})
        show(match, canvas)


@pytest.mark.parametrize(("size", "depth"), SCREENS, ids=SCREEN_IDS)
def test_the_smallest_and_the_largest_maze_fit(size, depth):
    columns, rows = largest_maze(size)
    inside = f" X{'Y' * (columns - 2)}X" * (rows - 2)
    largest = f"{'A' * columns}{inside} {'X' * columns}".replace("YY", "PG", 1)
    canvas = Canvas(size, depth)
    for drawing in ("XXXX XPYX XXXX", largest):
        match = Match(GAME, start(drawing))
        layout = MazeLayout(canvas, match.play.size)
        assert layout.cell >= 4
        assert canvas.rect.contains(layout.board)
        assert not layout.board.colliderect(layout.status)
        show(match, canvas)
        match.step({Button.RIGHT})
        show(match, canvas)


@pytest.mark.parametrize("drawing", [WINNING, LOSING])
def test_a_picture_does_not_depend_on_which_were_drawn_before_nor_change_the_play(drawing):
    def frames(every):
        canvas = Canvas((240, 240))
        match = Match(GAME, start(drawing))
        match.show_on(canvas)
        for tick in range(400):
            match.step({Button.RIGHT} if tick % 2 else set())
            if tick % every == 0:
                match.draw(canvas)
                frame_of(canvas).finish()
            if tick % 25 == 0:
                yield pixels(canvas), match.play.snapshot(), match.play.random.getstate()

    assert list(frames(1)) == list(frames(25))


@pytest.mark.parametrize("drawing", [WINNING, LOSING])
def test_a_view_may_be_made_at_any_moment(drawing):
    for match in play_through(drawing, Canvas((128, 64), 1), every=31):
        show(match, Canvas((128, 128)))


@pytest.mark.parametrize(("size", "depth"), [((128, 64), 1), ((128, 128), 24), ((640, 480), 24)])
def test_the_bacterium_is_animated_while_it_stands_still(size, depth):
    canvas = Canvas(size, depth)
    match = Match(GAME, GAME.start(0, 1))
    spot = MazeLayout(canvas, match.play.size).area(match.play.player)
    seen = set()
    for _ in range(30):
        match.step(set())
        show(match, canvas)
        seen.add(pygame.image.tobytes(frame_of(canvas).surface.subsurface(spot), "RGB"))
    assert len(seen) > 1


def test_power_changes_the_colour_and_in_one_bit_the_shape():
    def middle(canvas, size, mood):
        return canvas.picture(art.bacterium(0, mood), size)

    colour, mono = Canvas((640, 480)), Canvas((128, 64), 1)
    plain, powered = (
        pygame.transform.average_color(middle(colour, 40, mood), consider_alpha=True)
        for mood in ("plain", "powered")
    )
    assert powered[2] > plain[2] + 60
    assert len({pygame.image.tobytes(middle(mono, 7, mood), "RGBA") for mood in ("plain", "powered")}) == 2


def test_each_crumb_shows_until_it_is_eaten():
    canvas, play = Canvas((128, 64), 1), GAME.start(0, level_of(f"{WALL} XP{'Y' * 22}X {WALL}"))
    view, layout = GAME.view(canvas, play), MazeLayout(canvas, play.size)
    run(play, 100, Button.RIGHT)
    view.draw()
    frame_of(canvas).finish()
    lit = [x for x in range(2, 24) if frame_of(canvas).surface.get_at(layout.centre((x, 1))).r]
    assert lit == [11, *range(12, 24)]  # the bacterium, then the food ahead of it


def test_in_a_tunnel_the_bacterium_shows_at_both_ends_and_not_over_the_status_line():
    canvas = Canvas((128, 64), 1)
    play = start(" ".join(["XPX", "XYX", *["XXX"] * 8, "X.X"]))
    view, layout = GAME.view(canvas, play), MazeLayout(canvas, play.size)
    run(play, 5, Button.UP)
    view.draw()
    frame_of(canvas).finish()
    for cell in ((1, 0), (1, 10)):
        assert lit_share(frame_of(canvas).surface.subsurface(layout.area(cell))) > 0.2
    assert lit_share(frame_of(canvas).surface.subsurface(layout.area((1, -1)).clip(0, 8, 128, 1))) == 0


def bots_play(canvas, ticks, every, **choices):
    """Yields after each of the frames that it shows."""
    match = Match(GAME, GAME.start(1, **choices))
    seats = enumerate((GAME.bot, GAME.second_bot)[: len(match.play.seats)])
    bots = [(make(match.play, 1, Handicap(20, 0.1, 0.7)), seat) for seat, make in seats]
    while match.age < ticks and not match.over:
        if match.age % every == 0:
            show(match, canvas)
            yield match
        match.step(*(match.ask(*bot) for bot in bots))


@pytest.mark.parametrize("stage", range(1, 11))
@pytest.mark.parametrize(("size", "depth", "shape"), [((128, 64), 1, "wide"), ((240, 240), 24, "square")])
def test_each_stage_shows_whole(stage, size, depth, shape):
    canvas = Canvas(size, depth, language="es")
    for match in bots_play(canvas, 400, 80, level=stage, mode="journey", shape=shape, players=1 + stage % 2):
        assert canvas.rect.contains(MazeLayout(canvas, match.play.size).board)


@pytest.mark.parametrize(("size", "depth"), [((128, 64), 1), ((135, 240), 24)])
def test_two_players_see_their_numbers_the_swap_and_the_winner(size, depth):
    canvas, seen = Canvas(size, depth, language="es"), set()
    for _ in bots_play(canvas, 9000, 45, level=3, players=2):
        seen |= {entry.text for entry in frame_of(canvas).written}
    assert {"1", "2", "¡Cambio!"} <= seen
    assert {"Gana el jugador 1", "Gana el jugador 2"} & seen


def test_the_status_line_of_a_contest_counts_the_food_to_a_power_and_the_pops():
    canvas, play = Canvas((128, 64), 1), GAME.start(0, 10, "journey")
    play.white_cells[-1].deaths, play.eaten = 1, play.tuning.food_for_power + 4
    run(play, 1, Button.LEFT)
    show(Match(GAME, play), canvas)
    written = [entry.text for entry in frame_of(canvas).written]
    assert written[1:3] == [str(play.tuning.food_for_power - 4), "2"]


@pytest.mark.parametrize(
    "choices",
    [
        {"level": 9, "mode": "journey"},
        {"level": 10, "mode": "journey"},
        {"level": 3, "players": 2},
    ],
)
def test_every_sprite_is_made_before_play_begins(monkeypatch, choices):
    frames, made, rasterise = bots_play(Canvas((320, 240)), 1500, 9, **choices), [], raster.rasterise
    next(frames)
    monkeypatch.setattr(raster, "rasterise", lambda *what: made.append(what) or rasterise(*what))
    assert sum(1 for _ in frames) > 100
    assert made == []


def test_no_two_things_have_the_same_drawing_in_one_bit():
    things = [art.white_cell(0, "hunting", kind) for kind in (*CHARACTERS, "steered")]
    things += [art.thing(name, frame) for name in ("current", "antibiotic") for frame in range(3)]
    things += map(art.thing, ("valve", "clot", "cracked-clot", "lost-heart", "power"))
    things += [art.bacterium(0, mood, seat) for mood in ("plain", "powered") for seat in (0, 1)]
    assert len({thing.mono[0] for thing in things}) == len(things)


@pytest.mark.parametrize("phase", [0, 1])
def test_in_one_bit_a_capsule_is_hollow_unlike_the_bacterium_and_the_power(phase):
    def is_solid(sprite):
        """It has a lit square of 2 by 2."""
        picture = Canvas((128, 64), 1).picture(sprite, 7)
        ground = pygame.Surface(picture.get_size(), 0, 32)
        ground.blit(picture, (0, 0))
        lit = pygame.mask.from_threshold(ground, (255, 255, 255), (9, 9, 9))
        square = pygame.mask.Mask((2, 2), fill=True)
        return any(lit.overlap_area(square, (x, y)) == 4 for x in range(9) for y in range(9))

    assert is_solid(art.bacterium(0, "plain"))
    assert is_solid(art.thing("power"))
    assert not is_solid(art.thing("antibiotic", phase))


def test_the_cover_the_ending_and_the_guide_suit_the_smallest_screen():
    canvas = Canvas((128, 64), 1)
    pages = [*GAME.ending_pages(), GAME.prize()]
    for picture in (GAME.cover(), *(page.picture for page in pages)):
        assert canvas.picture(picture, (64, 40)).get_size() == (64, 40)
        assert Canvas((640, 480)).picture(picture, (160, 100)).get_size() == (160, 100)
    assert all("Valeria Eunice Nieto German" in words for words in pages[-2].words)
    for tip in (*TIPS.values(), *GAME.two_player_guide()):
        assert max(map(canvas.text_width, tip.caption)) <= 114 - 13 * len(tip.sprites), tip.caption
