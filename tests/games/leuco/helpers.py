from leuco import GAME
from leuco.reader import read_maze
from maquinita.kit import Level


def level_of(drawing):
    """A level of rows parted by white space."""
    return Level(0, "Test", data=read_maze("\n".join(drawing.split()))[1])


def start(drawing, seed=0):
    return GAME.start(seed, level_of(drawing))


def run(play, ticks, *held):
    """Steps with these buttons held, and returns the kinds of the events."""
    kinds = []
    for _ in range(ticks):
        play.step(held)
        kinds += [event.kind for event in play.events]
    return kinds


def run_until(play, kind, *held):
    for _ in range(3000):
        if kind in run(play, 1, *held):
            return
    raise AssertionError(f"no {kind} event came")


def cells_of(play, kind):
    return [tuple(thing["at"]) for thing in play.snapshot()["things"] if thing["kind"] == kind]
