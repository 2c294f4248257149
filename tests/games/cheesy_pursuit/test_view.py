import pygame
import pytest

from cheesy_pursuit import GAME, texts
from cheesy_pursuit.art.animals import mouse, mouse_icon
from cheesy_pursuit.cats import DIAGONAL, STRAIGHT, Cat
from cheesy_pursuit.view.scenery import BoardLayout
from maquinita.kit import FLAWLESS, NOVICE, Button, Event
from maquinita.kit.drawing import Canvas, raster
from maquinita.kit.drawing.frame import frame_of
from maquinita.shell.match import Match
from tests.games.cheesy_pursuit.staging import BOARD, CENTRE, cat_at, on_stage, tap, under_way
from tests.screen_checks import SCREENS, assert_text_is_whole, lit_share


def canvas_for(size, depth, language="en"):
    return Canvas(size, depth, language=language, bus_bound=min(size) < 400)


def picture(view, area=None):
    view.draw()
    frame_of(view.canvas).finish()
    surface = frame_of(view.canvas).surface
    return pygame.image.tobytes(surface.subsurface(area) if area else surface, "RGB")


def whole_game(canvas):
    """Each tick of waiting, clearing a level, being caught twice, and the finale."""
    play = GAME.start(3, 5)
    match, bot = Match(GAME, play), GAME.bot(play)
    view = match.show_on(canvas)
    while not match.over:
        yield view
        restless = {Button.UP} if play.waiting and view.age % 2 else set()
        match.step(set() if view.age < 110 else bot.buttons() if play.level == 5 else restless)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(("size", "depth"), [*SCREENS, ((1920, 1080), 24)])
def test_every_kind_of_frame_fits_every_screen(size, depth, language):
    canvas, said = canvas_for(size, depth, language), set()
    for view in whole_game(canvas):
        if view.age % 7 == 0:
            view.draw()
            frame_of(canvas).finish()
            assert_text_is_whole(canvas)
            said.update(written.text for written in frame_of(canvas).written)
            assert depth > 1 or 0.03 < lit_share(frame_of(canvas).surface) < 0.5
    assert {getattr(words, language) for words in (texts.PROMPT, texts.LEVEL.format(level=6))} <= said
    assert canvas.rect.contains(BoardLayout(canvas, (5, 3)).frame)


@pytest.mark.parametrize(("size", "depth"), SCREENS)
def test_the_status_line_runs_from_score_to_level_and_holds_long_figures(size, depth):
    play, canvas = under_way(level=99), canvas_for(size, depth, "es")
    play.score, play.seats[0].wheel_score, play.seats[0].rotten = 10450, 2080, 104
    picture(GAME.view(canvas, play))
    assert_text_is_whole(canvas)
    *figures, last = [
        written.text for written in sorted(frame_of(canvas).written, key=lambda entry: entry.area.x)
    ]
    assert figures == ["10450", "2080", "104"]
    assert last.startswith("×2")
    assert last.endswith("99")


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize(("size", "depth"), SCREENS[:5])
def test_a_stages_status_line_always_has_the_stars_goal(size, depth, players):
    play, canvas = GAME.start(0, 5, "journey", players), canvas_for(size, depth)
    play.waiting, play.score, play.counts["seconds"] = False, 12340, 123
    picture(GAME.view(canvas, play))
    assert_text_is_whole(canvas)
    assert f"123/{play.stage.goal}" in [written.text for written in frame_of(canvas).written]


def test_drawing_changes_neither_the_play_nor_later_pictures():
    for drawn, skipped in zip(*(whole_game(canvas_for((160, 128), 24)) for _ in range(2)), strict=True):
        shown = picture(drawn)
        assert drawn.play.snapshot() == skipped.play.snapshot()
        if drawn.age % 23 == 0:
            assert shown == picture(skipped)


def test_a_view_can_be_made_at_any_moment():
    canvas = canvas_for((128, 64), 1)
    for view in whole_game(canvas_for((128, 64), 1)):
        if view.age % 40 == 0:
            picture(GAME.view(canvas, view.play))
            assert lit_share(frame_of(canvas).surface) > 0.03


@pytest.mark.parametrize(("size", "depth"), [((128, 64), 1), ((240, 240), 24)])
def test_a_mark_shows_each_way_and_then_the_cat_never_passes_over_the_frame(size, depth):
    play, canvas = under_way(), canvas_for(size, depth)
    view, board = GAME.view(canvas, play), BoardLayout(canvas, (5, 3)).board

    def frame_only():
        picture(view)
        surface = frame_of(canvas).surface.copy()
        surface.fill(0, board)
        return pygame.image.tobytes(surface, "RGB")

    bare, marked = frame_only(), {picture(view)}
    for way in (*STRAIGHT, *DIAGONAL):
        cat = Cat("spotted_cat", (2, 1), way, 100, 4244 if all(way) else 3000, BOARD, play.tuning)
        play.cats, play.last_tick = [cat], 69
        assert frame_only() == bare
        play.last_tick = 70
        marked.add(picture(view))
        for play.last_tick in (108, 112 + 20 * len(cat.lane)):  # half in, and half out
            assert frame_only() == bare
    assert len(marked) == 9


def test_a_cat_is_drawn_over_the_mouse():
    play, canvas = under_way(), canvas_for((640, 480), 24)
    view, face = GAME.view(canvas, play), pygame.Rect(0, 0, 16, 16)
    face.center = BoardLayout(canvas, (5, 3)).centre(CENTRE)
    cat_at(play, CENTRE, (0, 1))
    with_mouse = picture(view, face)
    play.player = (0, 1)
    assert picture(view, face) == with_mouse


def test_the_mouse_shows_what_it_ate():
    faces = set()
    for kind in ("portion", "rotten", "refused"):
        canvas = canvas_for((128, 64), 1)
        view = GAME.view(canvas, under_way())
        view.tick([Event(kind, (4, 0))])
        faces.add(picture(view, (52, 28, 24, 17)))
    assert len(faces) == 3


def test_the_cover_and_the_pages_fill_their_box_and_the_guide_fits_the_smallest_screen():
    small = canvas_for((128, 64), 1)
    for sprite in (GAME.cover(), *(page.picture for page in (*GAME.ending_pages(), GAME.prize()))):
        assert small.picture(sprite, (64, 40)).get_size() == (64, 40)
        large = canvas_for((640, 480), 24).picture(sprite, (320, 200))
        assert pygame.mask.from_surface(large, 200).count() == 320 * 200
    for tip in (*GAME.guide(), *GAME.two_player_guide(), *texts.TIPS.values()):
        assert [words for words in tip.caption if small.text_width(words) > 114 - 13 * len(tip.sprites)] == []


def test_every_feat_fits_the_smallest_screen():
    feats = [feat for stage in range(1, 11) for feat in GAME.choose_level(stage, "journey").feats]
    small = canvas_for((128, 64), 1)
    assert [words for feat in feats for words in feat if small.text_width(words) > 114] == []


def frames_of(play, canvas, handicap=FLAWLESS, every=61):
    """Draws a bot's game now and then, and soon after each kind of event."""
    view, seen, due, resting = GAME.view(canvas, play), set(), set(), 0
    bots = [GAME.bot(play, 0, handicap), *[GAME.second_bot(play, 0, handicap) for _ in play.seats[1:]]]
    while resting or play.status == "playing":
        events = []
        if resting:
            resting -= 1
        else:
            play.step(*(bot.buttons() for bot in bots))
            events = play.events
            resting = max((GAME.freezes.get(event.kind, 0) for event in events), default=0)
            resting = resting if play.status == "playing" else 110
        view.tick(events)
        if {event.kind for event in events} - seen:
            seen.update(event.kind for event in events)
            due.update(view.age + later for later in (0, 12, 35, 45, 100))
        if view.age in due or view.age % every == 0:
            view.draw()
            frame_of(canvas).finish()
            yield view


@pytest.mark.parametrize("stage", [*range(1, 11), "two players"])
def test_stages_and_two_players_fit_the_screens_from_start_to_end(stage):
    turn = 0 if stage == "two players" else stage
    for size, depth in (SCREENS[0], SCREENS[turn % 7 + 1]):
        shape = "wide" if turn % 3 else "square"
        players = 1 if (turn + depth) % 2 else 2
        play = GAME.start(1, stage, "journey", players, shape) if turn else GAME.start(1, 9, players=2)
        canvas = canvas_for(size, depth, "es" if turn % 2 else "en")
        for _ in frames_of(play, canvas, NOVICE, 499):
            assert_text_is_whole(canvas)
            assert depth > 1 or 0.02 < lit_share(frame_of(canvas).surface) < 0.5


@pytest.mark.parametrize("board", [(5, 3), (9, 3), (5, 6), (7, 6), (9, 5), (9, 6)])
@pytest.mark.parametrize(("size", "depth"), [*SCREENS, ((135, 240), 24), ((320, 480), 24)])
def test_any_allowed_board_is_whole_below_the_status_line(board, size, depth):
    layout = BoardLayout(canvas_for(size, depth), board)
    assert layout.canvas.rect.contains(layout.board)
    assert layout.board.top >= layout.status.bottom
    assert min(layout.cell) >= 9


def test_the_journeys_boards_fill_a_square_screen_and_a_wide_one():
    for size, board in (((240, 240), (7, 6)), ((1280, 720), (9, 5))):
        frame = BoardLayout(canvas_for(size, 24), board).frame
        assert frame.width * frame.height > 0.75 * size[0] * size[1]


def test_everything_on_a_board_has_its_own_shape_in_one_bit(tmp_path):
    def shown(letter):
        play = on_stage(
            tmp_path, f"M.......o ......... ....{letter}.... ......... {'.H'[letter == 'H']}........"
        )
        canvas = canvas_for((128, 64), 1)
        return picture(GAME.view(canvas, play), BoardLayout(canvas, (9, 5)).area((4, 2)))

    letters = ".oWR#HTN=*<>^v"
    assert len(set(map(shown, letters))) == len(letters)


def test_the_two_mice_differ_in_one_bit():
    canvas = canvas_for((128, 64), 1)
    mice = [mouse("sit", seat) for seat in (0, 1)]
    for sprites, size in ((mice, (24, 17)), (mice, (13, 10)), (map(mouse_icon, (0, 1)), 9)):
        first, second = (pygame.image.tobytes(canvas.picture(sprite, size), "RGBA") for sprite in sprites)
        assert first != second


@pytest.mark.parametrize("row", ["...MT....", ".......MT"], ids=["at an edge", "in a corner"])
@pytest.mark.parametrize("steps", [[Button.RIGHT], [Button.RIGHT, Button.DOWN]], ids=["on it", "beside it"])
def test_in_one_bit_a_traps_warning_keeps_clear_of_the_mouse(tmp_path, row, steps):
    def pixels_joined_to_the_mouse(row):
        play = on_stage(tmp_path, f"{row} ......... ......... ......... o........")
        canvas = Canvas((128, 64), 1)
        tap(play, *steps)
        picture(GAME.view(canvas, play))
        layout = BoardLayout(canvas, play.size)
        board = frame_of(canvas).surface.subsurface(layout.board)
        x, y = layout.centre(play.player)
        lit = pygame.mask.from_threshold(board, (255, 255, 255), (9, 9, 9))
        return lit.connected_component((x - layout.board.x, y - layout.board.y - 1)).count()

    assert pixels_joined_to_the_mouse(row) == pixels_joined_to_the_mouse(row.replace("T", "o")) > 0


def test_no_mouse_or_cat_is_made_in_a_catch_or_in_the_finale(monkeypatch):
    canvas, made, rasterise = canvas_for((640, 480), 24), [], raster.rasterise
    for view in whole_game(canvas):
        if view.age == 0:
            monkeypatch.setattr(raster, "rasterise", lambda *what: made.append(what) or rasterise(*what))
        if view.age % 7 == 0:
            view.draw()
            frame_of(canvas).finish()
    assert view.play.status == "lost"
    assert [box for _, box, _ in made if min(box) >= BoardLayout(canvas, (5, 3)).unit] == []
