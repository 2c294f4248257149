"""A bot that looks a few jumps ahead. It knows what the screen shows: cheeses, cats and their marks."""

from collections.abc import Sequence, Set

from cheesy_pursuit.board import Path
from cheesy_pursuit.cats import BIG_CAT
from cheesy_pursuit.journey import Journey
from cheesy_pursuit.rules import CheesyPursuit
from cheesy_pursuit.versus import Race
from maquinita.kit import (
    ARROWS,
    FLAWLESS,
    GOOD_PLAYER,
    Button,
    Cell,
    Direction,
    Handicap,
    Reflexes,
    steps_between,
)

JUMPS_AHEAD = 3
LOOK_TICKS = 20  # at a new board, before the first arrow
WAIT_TICKS = 3  # while it stands still
FLAWLESS_LEVELS = 10  # then it takes a handicap, as a demo of a game with no last level must end

WORTH = {"portion": 10.0, "wheel": 7.0, "rotten": -3.0}
JOURNEY_WHEEL_WORTH = 25.0
CROWN_WORTH = 100.0
FRIEND_WORTH = 10.0  # of each cell beside one who is out
WASTED_WORTH = -30.0  # of a rotten cheese that the big cat is too far from
SCARE_WORTH = 5.0  # for each cat on the board
CLEARED_WORTH = 30.0
ON_TRAP_WORTH = -40.0  # of staying there
CAUGHT_WORTH = -1000.0
FAR_JUMPS = 2
DISCOUNT = 0.8  # the share of its worth that a thing keeps one jump later

# Breaks ties, for each seat. They are mirrored, or one bot would go for the other's cheese first.
PREFERRED = (
    (Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT),
    (Direction.UP, Direction.DOWN, Direction.RIGHT, Direction.LEFT),
)


class GameBot:
    def __init__(self, play: CheesyPursuit, seat: int, seed: int, handicap: Handicap) -> None:
        self._play = play
        self._mouse = play.seats[seat]
        self._reflexes: Reflexes[None] = Reflexes(handicap, f"mouse {seat} {seed}")
        self._handicap_level = play.level + FLAWLESS_LEVELS
        self._answered = -1  # the tick; while the rules are frozen it may be asked again
        self._held: Set[Button] = frozenset()
        self._was_waiting = False
        self._decides_at = 0
        self._last_way: Direction | None = None

    def buttons(self) -> Set[Button]:
        if self._play.tick != self._answered:
            self._answered = self._play.tick
            way = self._decide() if self._play.status == "playing" and self._mouse.lives else None
            self._held = frozenset() if way is None else {ARROWS[way]}
        return self._held

    def _decide(self) -> Direction | None:
        play, reflexes = self._play, self._reflexes
        if play.level >= self._handicap_level and reflexes.handicap == FLAWLESS:
            reflexes.handicap = GOOD_PLAYER
        reaction = reflexes.handicap.reaction_ticks
        pause = max(play.tuning.jump_ticks, reaction)  # it sees one jump land before the next
        if play.waiting and not self._was_waiting:
            self._decides_at, self._last_way = play.tick + LOOK_TICKS + reaction, None
        elif play.tick < self._mouse.dizzy_until:
            self._decides_at, self._last_way = self._mouse.dizzy_until, None
        elif self._mouse.slide:
            self._decides_at, self._last_way = play.tick + pause, None
        self._was_waiting = play.waiting
        if play.tick < self._decides_at:
            return None
        way = self._best_way(pause)
        if way and self._last_way not in (None, way) and reflexes.overshoots():
            way = self._last_way
        self._last_way = way
        self._decides_at = play.tick + (pause if way else max(WAIT_TICKS, reaction))
        return way

    def _dangers(self) -> dict[Cell, int]:
        """For each cell, a bit for each coming tick in which a threat is expected on it."""
        play, reflexes = self._play, self._reflexes
        seen_by = play.tick - reflexes.handicap.reaction_ticks
        dangers = dict.fromkeys(play.board.jumps, 0)
        announced = [threat for threat in play.threats() if threat.announced <= seen_by]
        for threat in reflexes.noticed(announced, play.tick):
            now = play.tick + 1 + reflexes.timing_error(threat)
            for cell, span in threat.spans.items():
                if span.stop > now and cell in dangers:
                    dangers[cell] |= (1 << span.stop - now) - (1 << max(0, span.start - now))
        return dangers | dict.fromkeys(play.board.holes, 0)

    def _chances(self) -> dict[Cell, range]:
        """In a contest: for each rotten cheese, the coming ticks in which it is expected to take a crown."""
        play = self._play
        if not (isinstance(play, Journey) and play.crowns):
            return {}
        errors = [self._reflexes.timing_error(cat) for cat in play.cats if cat.kind == BIG_CAT]
        now = play.tick + 1 + sum(errors)
        spans = {cell: play.chances(cell) for cell in play.rotten_cells()}
        return {cell: range(span.start - now, span.stop - now) for cell, span in spans.items()}

    def _goals(self) -> tuple[dict[str, float], Sequence[Cell]]:
        """What each cheese is worth just now, and the cells to head for."""
        play, worth, wanted = self._play, WORTH, "portion"
        if isinstance(play, Journey):
            if friend := play.rescue.waiting():
                beside = [cell for cell in play.board.jumps if steps_between(cell, friend.at) <= 1]
                return dict.fromkeys(WORTH, 0.0) | {"friend": FRIEND_WORTH}, beside
            cats = sum(cat.can_be_scared(play.tick) for cat in play.cats)
            rotten = WASTED_WORTH if play.crowns else WORTH["rotten"] + SCARE_WORTH * cats
            worth = WORTH | {"wheel": JOURNEY_WHEEL_WORTH, "rotten": rotten}
            wanted = "wheel" if "wheel" in play.cheeses.values() else "rotten" if play.crowns else wanted
        elif isinstance(play, Race):
            worth = WORTH | {"wheel": float(play.tuning.race_wheel_points)}
        goals = [cell for cell, cheese in play.cheeses.items() if cheese == wanted]
        if isinstance(play, Journey) and len(play.seats) > 1:  # it leaves the other what is nearer to it
            here, there = self._mouse.at, play.seats[1 - self._mouse.number].at
            nearer = [cell for cell in goals if steps_between(cell, here) <= steps_between(cell, there)]
            goals = nearer or goals
        return worth, goals

    def _distances(self, goals: Sequence[Cell]) -> dict[Cell, int]:
        """A goal on the ice is reached from where a slide over it starts."""
        board = self._play.board
        slides = [
            cell
            for cell, paths in board.jumps.items()
            for path in paths.values()
            if len(path) > 1 and any(passed in goals for passed in path[:-1])
        ]
        return board.jumps_to([*goals, *slides])

    def _best_way(self, pause: int) -> Direction | None:
        play = self._play
        jumps, slide_ticks = play.board.jumps, play.tuning.slide_ticks
        dangers, chances = self._dangers(), self._chances()
        worth_of, goals = self._goals()
        beside_friend = dict.fromkeys(goals if "friend" in worth_of else (), "friend")
        cheeses: dict[Cell, str] = {**play.cheeses, **beside_friend}
        distances = self._distances(goals)
        traps = [cell for cell in play.board.cells_of("trap") if cell in cheeses]
        in_contest = isinstance(play, Journey) and play.crowns
        portions = len(play.board.cells) if in_contest else play.portions_left  # they do not end a contest
        sliding, standing = (1 << slide_ticks) - 1, (1 << pause) - 1

        def worth(path: Path, tick: int, jumps_left: int, portions_left: int) -> float:
            """Of taking this path at that tick from now, and then doing the best."""
            end = path[-1]
            for cell in path[:-1]:
                if dangers[cell] >> tick & sliding:
                    return CAUGHT_WORTH
                tick += slide_ticks
            if end in chances and end in cheeses and tick in chances[end] and not dangers[end] >> tick & 1:
                return CROWN_WORTH
            if dangers[end] >> tick & standing:
                return CAUGHT_WORTH
            gain = 0.0
            eaten = [(cell, cheeses.pop(cell)) for cell in path if cell in cheeses]
            for _, cheese in eaten:
                gain += worth_of[cheese]
                portions_left -= cheese == "portion"
            # Once it has eaten, a long way on to the next portion must not count much against it.
            distance = distances.get(end, 0)
            gain -= min(distance, FAR_JUMPS) if gain > 0 and portions_left < portions else distance
            if not portions_left:
                gain += CLEARED_WORTH
            elif jumps_left:
                later = (tick + pause, jumps_left - 1, portions_left)
                best = worth((end,), *later) + ON_TRAP_WORTH * (end in traps)
                gain += DISCOUNT * max([best, *[worth(onward, *later) for onward in jumps[end].values()]])
            cheeses.update(eaten)
            return gain

        here, taken = self._mouse.at, [mouse.at for mouse in play.seats if isinstance(play, Race)]
        choices: dict[Direction | None, Path] = {} if play.waiting else {None: (here,)}
        for way in PREFERRED[self._mouse.number]:
            if (path := jumps[here].get(way)) and path[0] not in taken:
                choices[way] = path
        return max(choices, key=lambda way: worth(choices[way], 0, JUMPS_AHEAD - 1, portions), default=None)
