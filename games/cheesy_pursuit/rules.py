"""The classic game: a mouse eats every portion of cheese on a small board, while cats cross it.

Read `advance` first: it is one tick. versus.py and journey.py build on these rules.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cheesy_pursuit.board import Board, Cheese, Path
from cheesy_pursuit.cats import COATS, DIAGONAL, STRAIGHT, Cat, Threat, Way
from cheesy_pursuit.tuning import Traffic, Tuning
from maquinita.kit import Cell, Direction, Level, Seat, Stepper, Versus, thing

COUNTDOWN = {3: "three_left", 2: "two_left", 1: "one_left"}  # events, by the portions that are left


class Mouse(Seat):
    start: Cell
    stepper: Stepper
    slide: Path  # the cells that are left of its last jump
    dizzy_until = safe_until = 0  # ticks

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.facing = "left" if number else "right"
        self.wheel_score = 0
        self.rotten = 0

    def daze(self, tick: int, tuning: Tuning) -> None:
        """What a catch does when two play, so that the other need not stop."""
        self.dizzy_until = self.stepper.ready_at = tick + tuning.dizzy_ticks
        self.safe_until = tick + tuning.safe_ticks


class Frozen(NamedTuple):
    """The board as a catch or the last portion left it, for the view to show during the pause."""

    tick: int
    board: Board
    places: Sequence[Cell]  # of the mice
    cheeses: Mapping[Cell, Cheese]
    cats: Sequence[Cat]


class CheesyPursuit(Versus):
    seats: list[Mouse]
    cheeses: dict[Cell, Cheese]
    traffic: Traffic
    cats: list[Cat]
    waiting: bool  # for a fresh arrow, with no cats on the board
    frozen: Frozen | None = None
    catcher: Threat | None = None  # of the last catch
    last_tick = 0  # in which anything moved: after the end, `tick` goes on counting

    def __init__(self, seed: int, level: Level, tuning: Tuning) -> None:
        super().__init__(seed, level)
        self.tuning = tuning
        self.seats = [Mouse(number) for number in range(level.players)]
        self.board = Board(tuning.size)
        self._fill_board()
        self._wait_at_start()
        self.size = self.board.size

    def advance(self) -> None:
        self.last_tick = self.tick
        if self.waiting:
            if not any(mouse.stick.tapped for mouse in self.seats):
                return
            self.waiting = False
            self._let_cats_in()
        self._move_cats()
        self._move_mice()
        if self._is_cleared():
            self._finish_level()
        else:
            for mouse in self.seats:
                if self.tick >= mouse.safe_until and (threat := self.threat_at(mouse.at)):
                    self._catch(mouse, threat)
        if self.events:
            self.music = self._choose_music()

    # The board and its levels

    def _fill_board(self) -> None:
        """The mouse starts in the centre, and eats the wheel there as it appears."""
        mouse = self.seats[0]
        mouse.start = self.board.centre
        mouse.wheel_score += self.tuning.wheel_points
        mouse.lives = self.tuning.lives_on(self.level)
        self.traffic = self.tuning.traffic_on(self.level)
        self._deal_cheeses([cell for cell in self.board.cells if cell != mouse.start])

    def _deal_cheeses(self, cells: Sequence[Cell]) -> None:
        """One or two are wheels or rotten, and the rest are portions."""
        others = self.random.randint(1, self.tuning.most_other_cheeses - 1)
        cheeses: list[Cheese] = ["wheel" if self.random.getrandbits(1) else "rotten" for _ in range(others)]
        cheeses += ["portion"] * (len(cells) - others)
        self.random.shuffle(cheeses)
        self.cheeses = dict(zip(cells, cheeses, strict=True))

    def _wait_at_start(self) -> None:
        self.waiting = True
        self.cats = []
        for mouse in self.seats:
            mouse.at, mouse.slide = mouse.start, ()
            mouse.dizzy_until = mouse.safe_until = 0
            mouse.stepper = Stepper(self.tuning.jump_ticks, self.tuning.first_repeat_ticks)

    def _is_cleared(self) -> bool:
        return "portion" not in self.cheeses.values()

    def _finish_level(self) -> None:
        self._freeze()
        self.level += 1
        self.emit("level", self.player, self.level)
        self._fill_board()
        self._wait_at_start()

    # The mouse

    def _move_mice(self) -> None:
        for mouse in self.seats:
            self._move(mouse)

    def _move(self, mouse: Mouse) -> None:
        """If the way that it wants most is blocked, it tries the next arrow that is held."""
        for index, way in enumerate(mouse.stepper.ways(mouse.stick, self.tick)):
            path = self.board.jumps[mouse.at].get(way)
            if path and self._is_free(path[0]):
                self.emit("jump", mouse.at, mouse.number)
                self._land(mouse, path)
                return
            if path and index == 0 and mouse.stepper.tapped:
                self.emit("refused", path[0], mouse.number)

    def _is_free(self, cell: Cell) -> bool:
        return not self.threat_at(cell)

    def _land(self, mouse: Mouse, path: Path) -> None:
        if path[0] == Direction.LEFT.of(mouse.at):
            mouse.facing = "left"
        elif path[0] == Direction.RIGHT.of(mouse.at):
            mouse.facing = "right"
        mouse.at, mouse.slide = path[0], path[1:]
        mouse.stepper.moved(self.tick)
        if cheese := self.cheeses.pop(mouse.at, None):
            self.emit(cheese, mouse.at, mouse.number)
            self._eat(mouse, cheese)
            if cheese == "portion" and (count := COUNTDOWN.get(self.portions_left)):
                self.emit(count, mouse.at)

    def _eat(self, mouse: Mouse, cheese: Cheese) -> None:
        if cheese == "portion":
            mouse.score += self.tuning.portion_points
        elif cheese == "wheel":
            mouse.wheel_score += self.tuning.wheel_points
        else:
            mouse.rotten += 1

    # The cats

    def _let_cats_in(self) -> None:
        """In pairs of both coats, either of which may be first."""
        while len(self.cats) < self.traffic.cats:
            for coat in self.random.sample(COATS, min(2, self.traffic.cats - len(self.cats))):
                self._send_cat(coat)

    def _move_cats(self) -> None:
        """One that leaves is replaced by one of its coat."""
        for cat in tuple(self.cats):
            if self.tick >= cat.leaves:
                self.cats.remove(cat)
                cat = self._send_cat(cat.kind)
            if self.tick == cat.announced:
                self.emit(cat.warning, cat.lane[0], cat.kind)

    def _send_cat(self, kind: str) -> Cat:
        """Its course knows nothing of the mouse: cats do not chase."""
        random, tuning = self.random, self.tuning
        likely = random.randrange(100) < tuning.middle_percent
        aim = random.choice(self._likely_targets() if likely else self.board.cells)
        way = random.choice(DIAGONAL if random.randrange(100) < tuning.diagonal_percent else STRAIGHT)
        return self._add_cat(kind, aim, way, self.traffic.speed)

    def _likely_targets(self) -> list[Cell]:
        column, row = self.board.centre
        return [(column - 1, row), (column, row), (column + 1, row)]

    def _add_cat(self, kind: str, aim: Cell, way: Way, speed: int) -> Cat:
        after_the_others = (cat.enters + self.traffic.gap_ticks for cat in self.cats)
        enters = max([self.tick + self.tuning.warning_ticks, *after_the_others])
        self.cats.append(Cat(kind, aim, way, enters, speed, self.board, self.tuning))
        return self.cats[-1]

    # A catch

    def threats(self) -> Sequence[Threat]:
        return self.cats

    def threat_at(self, cell: Cell) -> Threat | None:
        for threat in self.threats():
            if cell in threat.spans and self.tick in threat.spans[cell]:
                return threat
        return None

    def _catch(self, mouse: Mouse, threat: Threat) -> None:
        """It costs a life, and every cheese stays as it was."""
        self._freeze()
        self.catcher = threat
        mouse.lives -= 1
        self.emit("caught", mouse.at)
        if mouse.lives:
            self._wait_at_start()
        else:
            self.lose()

    # What is seen and heard

    @property
    def portions_left(self) -> int:
        return list(self.cheeses.values()).count("portion")

    def _choose_music(self) -> str | None:
        return "danger" if self.lives <= 1 else None

    def _freeze(self) -> None:
        places = [mouse.at for mouse in self.seats]
        self.frozen = Frozen(self.tick, self.board, places, dict(self.cheeses), tuple(self.cats))

    def things(self) -> Iterator[dict[str, Any]]:
        for cell, cheese in self.cheeses.items():
            yield thing(cheese, cell)
        for cat in self.cats:
            if self.last_tick in cat.on_board:
                yield thing(cat.kind, cat.cell(self.last_tick))

    def snapshot(self) -> dict[str, Any]:
        first = self.seats[0]
        more = {"wheel_score": first.wheel_score, "rotten": first.rotten, "facing": first.facing}
        return super().snapshot() | more
