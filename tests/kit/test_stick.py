import itertools

import pytest

from maquinita.kit import Button, Direction, Stick, Text, distances, inside

UP, DOWN, LEFT, RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT


def after(*helds):
    stick = Stick()
    for held in helds:
        stick.update(held)
    return stick


def test_the_newest_direction_wins_and_the_other_is_next():
    assert after({RIGHT}, {RIGHT, UP}).directions == (Direction.UP, Direction.RIGHT)
    assert after({UP}, {RIGHT, UP}).directions == (Direction.RIGHT, Direction.UP)


def test_falling_back_to_the_older_direction_is_no_tap():
    stick = after({RIGHT}, {RIGHT, UP}, {RIGHT})
    assert (stick.direction, stick.tapped) == (Direction.RIGHT, None)


@pytest.mark.parametrize("order", list(itertools.permutations([UP, DOWN, LEFT, RIGHT]))[::5])
def test_a_tie_has_a_fixed_order(order):
    assert after(order).directions == (Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT)


def test_a_held_button_is_pressed_once():
    assert after({Button.B}).pressed == {Button.B}
    assert after({Button.B}, {Button.B}).pressed == set()


def test_distances_go_round_a_wall():
    def open_neighbours(cell):
        return [n for way in Direction if inside(n := way.of(cell), (3, 2)) and n != (1, 0)]

    assert distances((0, 0), open_neighbours)[2, 0] == 4


def test_each_direction_has_its_opposite():
    assert [way.opposite.name for way in Direction] == ["DOWN", "UP", "RIGHT", "LEFT"]


def test_a_value_with_braces_stays_text():
    assert Text("{a}!", "¡{a}!").format(a=Text("{b}", "{c}")) == Text("{b}!", "¡{c}!")
