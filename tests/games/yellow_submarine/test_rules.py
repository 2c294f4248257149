import json
from itertools import groupby, pairwise

import pytest

from maquinita.kit import Button, steps_between
from tests.games.yellow_submarine.scenes import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    add_bomb,
    add_still_octopus,
    add_still_shark,
    calm_sea,
    cells_of,
    heard,
    hold,
    kinds,
    take_coin,
    tap,
)
from yellow_submarine import GAME
from yellow_submarine.sea import Swimmer, Walker
from yellow_submarine.tuning import EASY, HARD, MEDIUM


def test_it_starts_with_three_lives_no_shield_and_no_coins():
    snapshot = json.loads(json.dumps(GAME.start(seed=7, level=1).snapshot()))
    del snapshot["things"]
    assert snapshot == {
        "tick": 0,
        "lives": 3,
        "score": 0,
        "level": 1,
        "status": "playing",
        "size": [21, 9],
        "player": [9, 0],
        "mode": "classic",
        "players": [{"at": [9, 0], "lives": 3, "score": 0}],
        "winner": None,
        "coins": 0,
        "shield": False,
        "shopping": False,
        "difficulty": "easy",
    }


def test_rocks_market_and_chest_have_fixed_places():
    play = GAME.start(7)
    assert set(cells_of(play, "rock")) == {
        (0, 2), (0, 5), (0, 7), (20, 1), (20, 3), (20, 4), (20, 7), (5, 8), (7, 8), (14, 8)
    }  # fmt: skip
    assert cells_of(play, "market") == [(1, 0)]
    assert {"kind": "chest", "at": [6, 8], "open": False} in play.snapshot()["things"]


def test_the_square_board_has_ten_rocks_on_its_border_and_a_guarded_chest_between_two():
    play = GAME.start(7, shape="square")
    rocks, [(column, row)] = cells_of(play, "rock"), cells_of(play, "chest")
    assert play.size == (15, 13)
    assert len(rocks) == 10
    assert all(column in (0, 14) or row == 12 for column, row in rocks)
    assert {(column - 1, 12), (column + 1, 12)} <= set(rocks)
    assert (column, row - 1) in play.sea.swimmers[0].lane
    assert play.magnet[0] == 0


@pytest.mark.parametrize(
    ("arrow", "cell"), [(UP, (10, 3)), (DOWN, (10, 5)), (LEFT, (9, 4)), (RIGHT, (11, 4))]
)
def test_a_press_moves_one_cell_at_once(arrow, cell):
    play = calm_sea()
    play.step({arrow})
    assert play.player == cell


def test_a_held_arrow_repeats_after_15_ticks_and_then_every_10():
    play = calm_sea()
    columns = [(play.step({RIGHT}), play.player[0])[1] for _ in range(45)]
    assert [len(list(run)) for _, run in groupby(columns)] == [15, 10, 10, 10]


def test_one_early_tap_is_remembered():
    play = calm_sea()
    for held in ({RIGHT}, (), {DOWN}, (), {DOWN}):
        play.step(held)
    assert play.player == (11, 4)
    hold(play, 40)
    assert play.player == (11, 5)


def test_there_are_no_diagonals():
    play = calm_sea()
    play.step({UP, LEFT})
    assert play.player == (10, 3)


def test_a_blocked_direction_yields_to_the_other_one_held():
    play = calm_sea((10, 0))
    play.step({UP, LEFT})
    assert play.player == (9, 0)


@pytest.mark.parametrize(("arrow", "cell"), [(UP, (9, 0)), (DOWN, (9, 8)), (LEFT, (0, 3)), (RIGHT, (20, 5))])
def test_the_submarine_cannot_leave_the_board(arrow, cell):
    play = calm_sea(cell)
    hold(play, 40, arrow)
    assert (play.player, play.lives) == (cell, 3)


def test_fifteen_coins_win_with_a_bonus_for_speed_and_lives():
    play = calm_sea(coins=13, difficulty=HARD)
    take_coin(play)
    assert play.status == "playing"
    play.clock = 100 * 60
    take_coin(play)
    assert (play.status, play.score) == ("won", 1500 + 200 * 10 + 3 * 100)


def test_no_lives_left_loses_and_lives_never_show_below_zero():
    play = calm_sea(lives=1)
    add_bomb(play, (11, 4))
    assert kinds(tap(play, RIGHT)) == ["bomb", "lost"]
    assert (play.status, play.lives) == ("lost", 0)


def test_after_the_end_only_the_tick_changes():
    play = calm_sea((1, 2), lives=1)
    tap(play, LEFT)
    before = play.snapshot()
    tap(play, RIGHT, Button.B)
    assert play.snapshot() == before | {"tick": before["tick"] + 20}


@pytest.mark.parametrize(("difficulty", "ticks"), [(EASY, 600), (MEDIUM, 300), (HARD, 60)])
def test_a_coin_left_alone_moves_every_10_5_or_1_seconds(difficulty, ticks):
    play = calm_sea((0, 0), difficulty=difficulty)
    take_coin(play)
    coins = [play.coin] + [(play.step(), play.coin)[1] for _ in range(3 * ticks - 1)]
    assert [len(list(run)) for _, run in groupby(coins)] == [ticks] * 3


def test_taking_the_coin_makes_a_new_one_8_steps_away():
    play = calm_sea()
    for _ in range(50):
        play.seats[0].coins = 0
        take_coin(play)
        assert play.seats[0].coins == 1
        assert steps_between(play.coin, play.player) >= 8


@pytest.mark.parametrize(("difficulty", "helped"), [(MEDIUM, False), (HARD, True)])
def test_on_hard_a_near_coin_follows_seven_far_ones(difficulty, helped):
    play = calm_sea((0, 0), difficulty=difficulty, coin_moves_at=1)
    events = hold(play, 40 * difficulty.coin_ticks)
    steps = [steps_between(event.at, (0, 0)) for event in events if event.kind == "coin_moved"]
    eighths = [steps[index] for index in range(7, len(steps)) if min(steps[index - 7 : index]) > 3]
    assert eighths
    assert (set(eighths) <= {2, 3}) == helped


def test_a_rock_costs_a_life_and_both_stay():
    play = calm_sea((1, 2))
    tap(play, LEFT)
    assert (play.lives, play.player) == (2, (1, 2))
    assert (0, 2) in cells_of(play, "rock")


@pytest.mark.parametrize("difficulty", [EASY, HARD])
def test_leaning_on_a_rock_costs_one_life_but_a_new_push_another(difficulty):
    play = calm_sea((19, 3), difficulty=difficulty)
    hold(play, 400, RIGHT)
    assert play.lives == 2
    hold(play, 10)
    tap(play, RIGHT)
    assert play.lives == 1


def test_a_bomb_costs_two_lives_and_is_gone():
    play = calm_sea()
    add_bomb(play, (11, 4))
    tap(play, RIGHT)
    assert (play.lives, cells_of(play, "bomb")) == (1, [])


def test_a_shark_costs_a_life_again_only_after_120_ticks_of_grace():
    play = calm_sea()
    add_still_shark(play, play.player)
    hold(play, 121)
    assert play.lives == 2
    play.step()
    assert play.lives == 1


def test_in_grace_rocks_and_bombs_only_block():
    play = calm_sea((1, 2), grace_until=120)
    add_bomb(play, (2, 2))
    tap(play, LEFT, RIGHT)
    assert (play.lives, play.player, cells_of(play, "bomb")) == (3, (1, 2), [(2, 2)])


@pytest.mark.parametrize(("shark_goes_to", "lives"), [((10, 4), 2), ((12, 4), 3)])
def test_swapping_cells_is_meeting_but_following_is_not(shark_goes_to, lives):
    play = calm_sea()
    play.sea.swimmers.append(Swimmer("shark", ((11, 4), shark_goes_to), 24, 0))
    hold(play, 23)
    play.step({RIGHT})
    assert (play.player, cells_of(play, "shark"), play.lives) == ((11, 4), [shark_goes_to], lives)


def test_the_guard_swims_over_the_chest_and_rests_a_step_at_each_end():
    play = GAME.start(1)
    cells = [play.sea.swimmers[0].cells[0]] + [
        (play.step(), play.sea.swimmers[0].cells[0])[1] for _ in range(179)
    ]
    runs = [(cell, len(list(run))) for cell, run in groupby(cells)]
    assert runs == [((5, 7), 30), ((6, 7), 30), ((7, 7), 60), ((6, 7), 30), ((5, 7), 30)]


def test_an_octopus_takes_all_coins_and_no_life_and_neither_difficulty_nor_score_falls():
    play = calm_sea((10, 0), coins=3)
    take_coin(play)
    add_still_octopus(play, play.player)
    play.step()
    assert (play.seats[0].coins, play.lives, play.difficulty.name, play.score) == (0, 3, "medium", 400)
    assert play.in_grace(play.seats[0])


def test_an_octopus_leans_first_and_steps_to_a_neighbour_at_its_pace():
    play = calm_sea((0, 0))
    octopus = Walker("octopus", (12, 4), 60, 0)
    play.sea.walkers.append(octopus)
    cells = [octopus.cell]
    for _ in range(10):
        hold(play, 30)
        goal = octopus.leans_to
        hold(play, 29)
        assert octopus.cell == cells[-1]
        play.step()
        assert octopus.cell == goal
        cells.append(goal)
    assert {steps_between(*pair) for pair in pairwise(cells)} == {1}


@pytest.mark.parametrize(("difficulty", "cells"), [(EASY, 0), (MEDIUM, 1), (HARD, 2)])
def test_the_magnet_pulls_left_once_a_second(difficulty, cells):
    play = calm_sea(difficulty=difficulty)
    for second in range(3):
        hold(play, 59)
        assert play.player == (10 - second * cells, 4)
        play.step()
        assert play.player == (10 - (second + 1) * cells, 4)


@pytest.mark.parametrize("add", [add_bomb, add_still_shark, add_still_octopus, None])
def test_a_pull_stops_short_of_a_hazard(add):
    play = calm_sea((16, 8) if add is None else (16, 4), difficulty=HARD)
    if add:
        add(play, (14, 4))
    hold(play, 180)
    assert (play.player[0], play.lives, play.in_grace(play.seats[0])) == (15, 3, False)


def test_there_is_no_pull_on_the_markets_cell():
    play = calm_sea((2, 0), difficulty=HARD)
    hold(play, 180)
    assert play.player == (1, 0)


def test_a_pull_takes_a_coin_on_its_way_and_the_magnet_is_harmless():
    play = calm_sea((2, 4), difficulty=HARD, coin=(1, 4))
    hold(play, 60)
    assert (play.player, play.seats[0].coins, play.lives) == ((0, 4), 1, 3)


@pytest.mark.parametrize("shape", ["wide", "square"])
@pytest.mark.parametrize(
    ("coins", "name", "counts"),
    [
        (3, "easy", [6, 3, 0, 0]),
        (4, "medium", [9, 5, 1, 1]),
        (7, "medium", [9, 5, 1, 1]),
        (8, "hard", [12, 5, 2, 1]),
    ],
)
def test_difficulty_rises_with_the_coins_held(coins, name, counts, shape):
    play = GAME.start(2, shape=shape)
    for _ in range(coins):
        take_coin(play)
    assert play.snapshot()["difficulty"] == name
    assert [len(cells_of(play, kind)) for kind in ("bomb", "shark", "octopus", "magnet")] == counts


def test_each_difficulty_brings_creatures_of_its_own_pace():
    play = GAME.start(2)
    for _ in range(8):
        take_coin(play)
    patrols = [(s.lane[0][1] == s.lane[1][1], len(s.lane) - 1, s.cell_ticks) for s in play.sea.swimmers]
    assert patrols == [(True, 2, 30), (False, 2, 24), (True, 4, 24), (False, 6, 18), (True, 6, 18)]
    assert [octopus.step_ticks for octopus in play.sea.walkers] == [120, 60]


@pytest.mark.parametrize("add", [add_bomb, add_still_shark, add_still_octopus, None])
def test_the_shield_takes_one_whole_hit_or_theft_and_breaks(add):
    play = calm_sea((19, 3) if add is None else (10, 3), shield=True, coins=2)
    if add:
        add(play, (11, 3))
    assert kinds(tap(play, RIGHT)) == ["shield_broke"]
    assert (
        play.seats[0].shield,
        play.lives,
        play.seats[0].coins,
        play.in_grace(play.seats[0]),
        play.sea.bombs,
    ) == (False, 3, 2, True, [])


def test_the_chest_pays_three_coins_once_and_opens():
    play = calm_sea((6, 7))
    tap(play, DOWN, UP, DOWN)
    assert play.seats[0].coins == 3
    assert {"kind": "chest", "at": [6, 8], "open": True} in play.snapshot()["things"]


def test_the_chests_coins_count_towards_difficulty_and_the_win():
    early, late = calm_sea((6, 7), coins=1), calm_sea((6, 7), coins=13, difficulty=HARD)
    tap(early, DOWN)
    tap(late, DOWN)
    assert (early.difficulty.name, late.status) == ("medium", "won")
    assert early.coin_moves_at <= early.clock + 300


def test_a_pull_is_heard_coming_unless_it_would_not_move_you():
    assert heard(calm_sea(difficulty=MEDIUM), 100, "pull_warning") == [36, 96]
    assert heard(calm_sea((0, 0), difficulty=MEDIUM), 100, "pull_warning") == []


@pytest.mark.parametrize(("cell", "times"), [((0, 1), [24]), ((9, 5), [])])
def test_an_octopus_is_heard_as_it_leans_close_to_you(cell, times):
    play = calm_sea((0, 0))
    play.sea.bombs.append((1, 1))
    play.sea.walkers.append(Walker("octopus", cell, 60, 0))
    assert heard(play, 59, "lean_warning") == times


def test_the_music_answers_the_last_life_and_the_last_three_coins():
    play = calm_sea((1, 2), lives=2, coins=10, difficulty=HARD)
    take_coin(play)
    assert play.music is None
    tap(play, LEFT)
    assert play.music == "danger"
    take_coin(play)
    assert play.music == "last_coins"
    play.player = play.board.market
    tap(play, Button.B, Button.V, Button.B)
    assert play.music is None


def test_a_dive_that_is_ended_from_outside_blames_no_hazard():
    play = calm_sea()
    play.lose()
    assert GAME.describe_ending(play).headline == ""
