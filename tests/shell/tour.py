"""Walks through every screen of the shell."""

from maquinita.process.faults import GameError
from maquinita.shell.scenes.message import store_problem
from maquinita.storage import Score
from tests.shell.rig import DOWN, LEFT, RIGHT, START, UP, B, E, M


def prepare(folder):
    (folder / "mazes").mkdir(parents=True)
    (folder / "mazes" / "bad.txt").write_text("XXXXX\nXPY?X\nXXXXX\n")


def other_modes(rig):
    for entry in rig.console.parts.games:
        rig.console.scenes.home()
        rig.console.forget_visitors()
        rig.choose(entry.name)
        rig.hold(ticks=3)
        for _ in range(3):
            yield "ways"
            rig.tap(RIGHT)
        rig.store.add_stars(entry.name, entry.stages[0], 3)
        rig.choose("Journey")
        rig.wait(0.3)
        yield "map"
        rig.tap(B)
        rig.hold(ticks=12)
        yield "stage"
        rig.tap(B)
        rig.end(1500, won=True)
        yield "stage-won"
        rig.wait(2.5)
        yield "stage-won"
        for table in entry.stages:
            rig.store.add_stars(entry.name, table, 3)
        rig.console.flow.show_ending(entry)
        while rig.where == "JourneyEnd":
            yield "the-end"
            rig.wait(3)
            if rig.canvas.height < 100:
                yield "the-end"
            rig.tap(B)
        rig.console.scenes.home()
        rig.choose(entry.name, "2 players")
        if rig.where == "LevelChoice":
            rig.tap(B)
        yield "join"
        rig.choose("Against")
        rig.hold(ticks=12)
        yield "guide-two"
        rig.tap(B)
        rig.end(300, won=True)
        yield "two-won"
    rig.console.scenes.home()
    rig.choose("leuco", "Journey")
    rig.tap(UP, UP, UP, UP, B)
    yield "players"
    rig.choose("Someone")
    rig.tap(B, B, B)
    rig.hold(second=[B])
    rig.wait(0.3)
    yield "map-for-two"
    for _ in range(3):
        rig.finish("leuco", mode="journey")
    yield "help"


def editor(rig):
    rig.console.scenes.home()
    rig.choose("leuco", "More")
    yield "bad-maze"
    rig.tap(LEFT, LEFT, B)
    yield "editor-start"
    rig.choose("The heart")
    for _ in range(3):
        yield "editor"
        rig.wait(2.5)
    rig.tap(UP, UP, B, E)
    for tool in range(13):
        rig.tap(RIGHT)
        if tool in (5, 7):
            yield "editor-tools"
    rig.tap(LEFT, LEFT, B)
    yield "naming"
    rig.tap(B)
    yield "message"
    rig.tap(B, DOWN, UP, UP, *[LEFT] * 12, B)
    rig.wait(0.5)
    yield "editor-fault"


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
        rig.choose(name, "Classic")
        rig.hold(ticks=12)
        yield "guide"
        rig.tap(E, E)
    rig.choose("leuco", "Classic")
    for _ in range(4):
        yield "levels"
        rig.tap(RIGHT)
    rig.tap(B)
    rig.hold(ticks=12)
    yield "guide"
    rig.tap(B, START)
    yield "pause"
    rig.start("leuco").score = 50
    rig.hold()
    rig.tap(START)
    rig.choose("Leave")
    yield "offer"
    rig.choose("No")
    rig.finish("leuco", 99990, won=True)
    yield "result"
    rig.tap(B, UP, B, DOWN)
    yield "initials"
    rig.tap(B, B)
    rig.store.flush()
    yield "new-score"
    rig.tap(B)
    yield "result"
    for score in (5000, 0):
        rig.finish("yellow-submarine", score)
        yield "result"
    yield from other_modes(rig)
    yield from editor(rig)
    rig.store.change_settings(slow=True)
    rig.start("cheesy-pursuit")
    rig.hold(ticks=3)
    rig.end(1230)
    yield "result"
    console.scenes.home()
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
    for label in ("Default buttons", "Clear scores", "Clear stars", "Lock", "Login"):
        rig.choose(label)
        yield "confirm"
        rig.tap(B)
    rig.choose("Remove a score")
    rig.tap(DOWN)
    yield "remove-score"
    rig.tap(B)
    yield "confirm"
    rig.tap(B, B)
    rig.choose("Added games")
    yield "own-works"
    rig.tap(E)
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
    console.scenes.home()
    rig.choose("Power")
    yield "power"
    for problem in ("full", "read-only", "newer", "busy", "damaged", "overlay"):
        console.scenes.replace(store_problem(console, problem))
        yield "message"
    cause = "NameError: name 'velocidad' is not defined"
    console.flow.game_failed(GameError("leuco", cause, ("/games/comets/game.py", 123)))
    yield "fault"
    console.flow.power_off("battery")
    yield "farewell"
    console.scenes.home()
    for seconds in (31, 3, 3):
        rig.wait(seconds)
        yield "attract"
