"""Plays arranged for one rule at a time."""

from maquinita.kit import Button
from yellow_submarine import GAME, tuning
from yellow_submarine.sea import Swimmer, Walker
from yellow_submarine.tuning import EASY

UP, DOWN, LEFT, RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT
NEVER = 10**9


def calm_sea(at=(10, 4), *, difficulty=EASY, **state):
    """Only the rocks and the fixtures, and a coin that stays out of the way."""
    play = GAME.start(1)
    play.sea.bombs.clear()
    play.sea.swimmers.clear()
    play.player, play.coin, play.coin_moves_at = at, (19, 8), NEVER
    play.difficulty, play.pulls_at = difficulty, tuning.PULL_TICKS
    for name, value in state.items():
        owner = play if hasattr(play, name) else play.seats[0]
        assert hasattr(owner, name)
        setattr(owner, name, value)
    return play


def hold(play, ticks, *buttons):
    """Returns the events of these ticks, but for warnings."""
    events = []
    for _ in range(ticks):
        play.step(set(buttons))
        events += [event for event in play.events if not event.kind.endswith("_warning")]
    return events


def heard(play, ticks, kind):
    """The times on the play's clock at which that event came."""
    return [play.clock for _ in range(ticks) if (play.step(), kind in kinds(play.events))[1]]


def tap(play, *buttons):
    """Presses each in turn, and waits until the submarine can move again."""
    return [event for button in buttons for event in hold(play, 1, button) + hold(play, 9)]


def take_coin(play):
    play.coin = play.player
    play.step()


def add_still_shark(play, cell):
    play.sea.swimmers.append(Swimmer("shark", (cell, (cell[0] + 1, cell[1])), NEVER, play.clock))


def add_still_octopus(play, cell):
    play.sea.walkers.append(Walker("octopus", cell, NEVER, play.clock))


def add_bomb(play, cell):
    play.sea.bombs.append(cell)


def cells_of(play, kind):
    return [tuple(thing["at"]) for thing in play.snapshot()["things"] if thing["kind"] == kind]


def kinds(events):
    return [event.kind for event in events]


def own_stage(folder, rows, phase="", keys="", players=1, helped=False):
    """A stage of 9 by 5 cells: `rows` is the top left of its map. The coin stays out of the way."""
    rows = rows.split()
    rows += ["."] * (5 - len(rows))
    drawn = "\n".join(row.ljust(9, ".") for row in rows)
    feats = ["chests", "unhurt"] if "C" in drawn else ["quick", "unhurt"]
    path = folder / "own.toml"
    path.write_text(
        f"title = 'Own'\ngoal_coins = 5\ntips = ['coins']\nfeats = {feats}\n{keys}\n"
        f"wide = '''{drawn}'''\nsquare = '''{drawn}'''\n[[phase]]\nfrom_coins = 0\n{phase}"
    )
    play = GAME.start(1, GAME.choose_level(path, players=players)._replace(helped=helped))
    if not play.plan.contest:
        play.coin, play.coin_moves_at = (8, 4), NEVER
    return play
