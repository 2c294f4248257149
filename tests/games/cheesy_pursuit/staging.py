"""Sets a play up for one rule."""

from cheesy_pursuit import GAME, tuning
from cheesy_pursuit.cats import Cat, lane_through
from maquinita.kit import Button


def run(play, ticks, *held):
    events = []
    for _ in range(ticks):
        play.step(set(held))
        events += play.events
    return events


def tap(play, *buttons):
    return [event for button in buttons for event in run(play, 1, button) + run(play, tuning.JUMP_TICKS - 1)]


def under_way(level=1, seed=0, **cheeses):
    """In play with no cats, the mouse in the centre, and a portion in each corner."""
    play = GAME.start(seed, level)
    play.waiting = False
    play.cheeses = dict.fromkeys([(0, 0), (4, 0), (0, 2), (4, 2)], "portion")
    play.cheeses |= {cell: kind for kind, cell in cheeses.items()}
    return play


def cat_at(play, cell, way=(1, 0), pace=1 / 60, coat="yellow_cat"):
    """Adds a cat that is on the middle of the cell now."""
    lane = lane_through(cell, way)
    cat = Cat(coat, lane, way, play.tick - round((lane.index(cell) + 1) / pace), pace)
    play.cats.append(cat)
    return cat


def get_caught(play):
    play.waiting = False
    cat_at(play, play.player)
    return run(play, 1)


def clear_level(play):
    play.waiting, play.cats, play.player = False, [], tuning.CENTRE
    play.cheeses = {(3, 1): "portion", (0, 0): "wheel", (0, 1): "rotten"}
    return tap(play, Button.RIGHT)


def kinds(play):
    return [thing["kind"] for thing in play.snapshot()["things"]]
