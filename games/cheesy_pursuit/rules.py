"""The rules: a mouse eats every portion of cheese on a small board, while cats cross it."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from cheesy_pursuit import tuning
from cheesy_pursuit.cats import COATS, Cat, Coat, random_cat
from maquinita.kit import Cell, Direction, Play, inside, thing

Cheese = Literal["portion", "wheel", "rotten"]

EVENTS = ("jump", "portion", "wheel", "rotten", "refused", "warning", "caught", "level", "lost")


class Ending(NamedTuple):
    """The board as a catch or the last portion left it, for the view to linger on."""

    tick: int
    player: Cell
    cheeses: Mapping[Cell, Cheese]
    cats: tuple[Cat, ...]


class CheesyPursuit(Play):
    size = tuning.SIZE
    waiting: bool  # for a fresh arrow, with no cats about

    def __init__(self, seed: int, level: int = 1) -> None:
        super().__init__(seed, level)
        self.wheel_score = 0
        self.rotten = 0
        self.facing: Literal["left", "right"] = "right"
        self.cheeses: dict[Cell, Cheese] = {}
        self.cats: list[Cat] = []
        self.ending: Ending | None = None
        self._begin_level()

    def advance(self) -> None:
        if self.waiting:
            if self.stick.tapped is None:
                return
            self.waiting = False
            for coat in COATS * (tuning.cats_on(self.level) // 2):
                self._send_cat(coat)
        self._move_cats()
        self._move_mouse()
        if self.cat_touching(self.player):
            self._catch()
        elif "portion" not in self.cheeses.values():
            self._note_ending()
            self.emit("level", self.player, self.level + 1)
            self.level += 1
            self._begin_level()

    def cat_touching(self, cell: Cell) -> Cat | None:
        return next((cat for cat in self.cats if cat.touches(cell, self.tick)), None)

    # Levels and lives

    def _begin_level(self) -> None:
        self.lives = tuning.lives_on(self.level)
        cells = [cell for cell in tuning.CELLS if cell != tuning.CENTRE]
        cheeses: list[Cheese] = ["wheel"] * self.random.randint(1, tuning.MOST_WHEELS - 1)
        cheeses += ["rotten"] * self.random.randint(1, tuning.MOST_ROTTEN)
        cheeses += ["portion"] * (len(cells) - len(cheeses))
        self.random.shuffle(cheeses)
        self.cheeses = dict(zip(cells, cheeses, strict=True))
        self.wheel_score += tuning.WHEEL_POINTS  # the centre's wheel, eaten as the mouse appears
        self._wait_in_centre()

    def _wait_in_centre(self) -> None:
        self.waiting = True
        self.player = tuning.CENTRE
        self.cats = []
        self._early_tap: Direction | None = None
        self._next_jump = self._next_repeat = self.tick

    def _catch(self) -> None:
        self._note_ending()
        self.lives -= 1
        self.emit("caught", self.player)
        if self.lives:
            self._wait_in_centre()
        else:
            self.lose()

    def _note_ending(self) -> None:
        self.ending = Ending(self.tick, self.player, dict(self.cheeses), tuple(self.cats))

    # The mouse

    def _move_mouse(self) -> None:
        self._early_tap = self.stick.tapped or self._early_tap
        if self.tick < self._next_jump:
            return
        if tap := self._early_tap:
            self._early_tap = None
            if self._jump(tap):
                self._next_repeat = self.tick + tuning.FIRST_REPEAT_TICKS
                return
            if self.cat_touching(tap.of(self.player)) and inside(tap.of(self.player), self.size):
                self.emit("refused", tap.of(self.player))
        if self.tick >= self._next_repeat:
            for way in self.stick.directions:  # the newest first; if it is blocked, the other one held
                if self._jump(way):
                    return

    def _jump(self, way: Direction) -> bool:
        target = way.of(self.player)
        if not inside(target, self.size) or self.cat_touching(target):
            return False
        self.emit("jump", self.player)
        self.player = target
        self._next_jump = self.tick + tuning.JUMP_TICKS
        if way.dx:
            self.facing = "left" if way is Direction.LEFT else "right"
        if cheese := self.cheeses.pop(target, None):
            self._eat(cheese)
        return True

    def _eat(self, cheese: Cheese) -> None:
        if cheese == "portion":
            self.score += tuning.PORTION_POINTS
        elif cheese == "wheel":
            self.wheel_score += tuning.WHEEL_POINTS
        else:
            self.rotten += 1
        self.emit(cheese, self.player)

    # The cats

    def _move_cats(self) -> None:
        for cat in [cat for cat in self.cats if cat.has_left(self.tick)]:
            self.cats.remove(cat)
            self._send_cat(cat.coat)
        for cat in self.cats:
            if cat.enters == self.tick + tuning.WARNING_TICKS:
                self.emit("warning", cat.lane[0], cat.coat)

    def _send_cat(self, coat: Coat) -> None:
        after_the_others = (cat.enters + tuning.entry_gap_ticks(self.level) for cat in self.cats)
        enters = max([self.tick + tuning.WARNING_TICKS, *after_the_others])
        self.cats.append(random_cat(self.random, coat, self.level, enters))

    # For programs

    def things(self) -> Iterator[dict[str, Any]]:
        for cell, cheese in self.cheeses.items():
            yield thing(cheese, cell)
        tick = self.ending.tick if self.ending and self.status == "lost" else self.tick
        for cat in self.cats:
            if cat.is_on_board(tick):
                yield thing(cat.coat, cat.cell(tick))

    def snapshot(self) -> dict[str, Any]:
        more = {"wheel_score": self.wheel_score, "rotten": self.rotten, "facing": self.facing}
        return super().snapshot() | more
