"""Walks through every screen of the shell."""

from maquinita.shell.scenes.message import game_failed, store_problem
from maquinita.shell.scenes.power import obey_power_pin
from maquinita.storage import Score
from tests.shell.rig import DOWN, LEFT, RIGHT, START, UP, B, E, M


def prepare(folder):
    (folder / "mazes").mkdir(parents=True)
    (folder / "mazes" / "bad.txt").write_text("XXXXX\nXPY?X\nXXXXX\n")


def tour(rig):
    """Yields a name at each screen. The rig must be the service's, with `prepare`d files."""
    console = rig.console
    for place in range(9):
        rig.store.add(
            "yellow-submarine", "", Score(("WWW", "ÑAÑ", "LIZ")[place % 3], 12500 - place * 1300, 1, True)
        )
    for _ in range(6):
        yield "menu"
        rig.tap(RIGHT)
    for name in ("yellow-submarine", "cheesy-pursuit"):
        rig.choose(name)
        yield "guide"
        rig.tap(E)
    rig.choose("leuco")
    for _ in range(5):
        yield "levels"
        rig.tap(RIGHT)
    rig.tap(B)
    yield "guide"
    rig.tap(B, START)
    yield "pause"
    rig.finish("leuco", 99990, won=True)
    yield "result"
    rig.tap(B, UP, B, DOWN)
    yield "initials"
    rig.tap(B, B)
    rig.store.flush()
    yield "new-score"
    rig.tap(B)
    yield "what-next"
    for score in (5000, 0):
        rig.finish("yellow-submarine", score)
        yield "result"
    rig.store.change_settings(slow=True)
    rig.finish("cheesy-pursuit")
    yield "result"
    console.home()
    rig.choose("Scores")
    for _ in range(5):
        yield "scores"
        rig.tap(RIGHT)
    rig.tap(B)
    rig.choose("Settings")
    for row in range(len(rig.scene.rows())):
        if row % 4 == 0:
            yield "settings"
        rig.tap(DOWN)
    for label in ("Default buttons", "Clear scores", "Lock", "Login"):
        rig.choose(label)
        yield "confirm"
        rig.tap(B)
    rig.choose("Test")
    rig.hold(LEFT, M)
    yield "test"
    rig.hold(B, ticks=61)
    yield "pattern"
    rig.hold()
    rig.tap(B)
    rig.choose("Set up")
    rig.wait(2)
    yield "setup"
    rig.wait(15)
    yield "message"
    console.home()
    rig.choose("Power")
    yield "power"
    for problem in ("full", "read-only", "newer", "busy", "damaged"):
        console.replace(store_problem(console, problem))
        yield "message"
    console.replace(game_failed(console, "my-game"))
    yield "message"
    obey_power_pin(console, "battery")
    yield "farewell"
    console.home()
    for seconds in (31, 3, 3):
        rig.wait(seconds)
        yield "attract"
