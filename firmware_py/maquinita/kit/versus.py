"""Rules for one player or two: against each other, or together, when one brings the other back."""

from collections.abc import Iterable
from typing import Any

from maquinita.kit.art import Sprite, Tip
from maquinita.kit.buttons import Button, Stick
from maquinita.kit.grid import Cell, steps_between
from maquinita.kit.levels import JOURNEY, Level
from maquinita.kit.play import Play
from maquinita.kit.sounds import Tune, Voice
from maquinita.kit.svg import Svg
from maquinita.words import Text

LEAST_OUT_TICKS = 60  # or two who stay side by side could never lose


class Seat:
    """What each player has. Extend it to give them more."""

    def __init__(self, number: int, at: Cell = (0, 0), lives: int = 3) -> None:
        self.number = number  # 0 or 1
        self.at = at
        self.lives = lives
        self.score = 0
        self.stick = Stick()


def _of_first_seat(name: str) -> Any:
    return property(
        lambda play: getattr(play.seats[0], name), lambda play, value: setattr(play.seats[0], name, value)
    )


class Versus(Play):
    """Has a seat for each of the level's players. `player`, `lives`, `score` and `stick` are the first's."""

    player = _of_first_seat("at")
    lives = _of_first_seat("lives")
    score = _of_first_seat("score")
    stick = _of_first_seat("stick")

    def __init__(self, seed: int, level: Level, lives: int = 3) -> None:
        self.seats: list[Any] = [Seat(number, lives=lives) for number in range(level.players)]
        self.winner: int | None = None  # stays None with one player, and with two together
        self.__rivals = level.players > 1 and level.mode != JOURNEY.name
        super().__init__(seed, level, lives)

    def step(self, held: Iterable[Button] = (), *others: Iterable[Button]) -> None:
        if len(self.seats) > 1:
            self.seats[1].stick.update(others[0] if others else ())
        super().step(held)

    def win(self, seat: Seat | None = None) -> None:
        """With two against each other, say who won."""
        seat = seat or self.seats[0]
        self.winner = seat.number if self.__rivals else None
        self.status = "won"
        self.emit("won", seat.at, seat.number)

    def snapshot(self) -> dict[str, Any]:
        players = [{"at": list(seat.at), "lives": seat.lives, "score": seat.score} for seat in self.seats]
        return super().snapshot() | {"players": players, "winner": self.winner}


class Rescue:
    """A seat with no lives is out, and waits where it is until the other comes beside it."""

    HEART = Sprite(
        Svg("#3a1020", 7).picture(Svg().shape("M50 90C-22 42 18-14 50 28C82-14 122 42 50 90Z", "#ff4f79")),
        mono=(".#.#. ##### ##### .###. ..#..", ".##.##. ####### ####### .#####. ..###.. ...#..."),
        colour="#ff4f79",
        halo=True,
    )
    TIP = Tip("note", [HEART], Text("Rescue your friend", "Rescata a tu amigo"))
    EFFECTS = {  # noqa: RUF012 (it is only read)
        "out": Tune(Voice("A5 F5 . A5 F5 -", "pulse", 0.4), step_ms=90),
        "rescued": Tune(Voice("C5 E5 G5 C6 E6 G6 -", "pulse", 0.45), step_ms=55),
    }

    def __init__(self, play: Versus) -> None:
        self._play = play
        self._out: Seat | None = None
        self._out_since = 0

    def advance(self) -> list[Seat]:
        """Call it at the end of each tick. It returns who came back, and loses the game when all are out."""
        play = self._play
        out = [seat for seat in play.seats if seat.lives <= 0]
        if play.status != "playing" or not out:
            self._out = None
            return []
        if len(out) == len(play.seats):
            play.lose()
            return []
        seat = out[0]
        if seat is not self._out:
            self._out, self._out_since = seat, play.tick
            play.emit("out", seat.at, seat.number)
        apart = steps_between(seat.at, play.seats[1 - seat.number].at)
        if play.tick - self._out_since < LEAST_OUT_TICKS or apart > 1:
            return []
        self._out = None
        seat.lives = 1
        play.emit("rescued", seat.at, seat.number)
        return [seat]

    def waiting(self) -> Seat | None:
        """The one who is out, while the other still plays."""
        out = [seat for seat in self._play.seats if seat.lives <= 0]
        return out[0] if 0 < len(out) < len(self._play.seats) else None
