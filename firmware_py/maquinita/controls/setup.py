"""Setting up the buttons: what it hears, and which answers it takes."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from maquinita.boards import Board, Signal
from maquinita.boards.model import ESSENTIAL, SECOND_SEAT_SOURCES
from maquinita.boards.setup import apply_setup
from maquinita.controls.input import Meaning, Switch
from maquinita.controls.pads import STICK_AXES, axis_of
from maquinita.kit.buttons import Button

ASKED = (
    (*ESSENTIAL, Button.E, Button.V, Button.M, Button.START, Button.BACK),
    (*ESSENTIAL, Button.E, Button.V, Button.START),
)


class Heard(NamedTuple):
    signal: Signal
    device: int = 0
    guid: str = ""  # of a pad's model
    accepts_offer: bool = False  # it is on the kind of controls that setup was offered for


class Listener:
    """Hears switches whether or not they stand for a button yet."""

    def __init__(self, update: Callable[[], Collection[Switch]], on_close: Callable[[], None]) -> None:
        self._update = update  # calls `hear` for each new press, and returns the switches that are down
        self._on_close = on_close
        self._fresh: list[Heard] = []
        self._open = True

    def hear(self, switch: Switch, guid: str, accepts_offer: bool) -> None:
        heard = Heard(*switch, guid, accepts_offer)
        if heard not in self._fresh:
            self._fresh.append(heard)

    def heard(self) -> list[Heard]:
        """What went down since the last call, the earliest first, but no axis that may echo the stick."""
        down = self._update()
        fresh, self._fresh = self._fresh, []
        moved = [*down, *(Switch(heard.signal, heard.device) for heard in fresh)]
        echoing = {device for signal, device in moved if axis_of(signal.name) in range(STICK_AXES)}
        return [h for h in fresh if h.device not in echoing or axis_of(h.signal.name) < STICK_AXES]

    @property
    def anything_held(self) -> bool:
        """Leaves out what has been down from the start."""
        return bool(self._update())

    def close(self) -> None:
        if self._open:
            self._open = False
            self._on_close()


class Questions:
    """For one player, and then for a second."""

    def __init__(self, board: Board, seats: int) -> None:
        self._board = board
        self._left = [Meaning(seat, button) for seat in range(seats) for button in ASKED[seat]]
        self._answers: dict[Meaning, Heard] = {}

    @property
    def current(self) -> Meaning | None:
        return self._left[0] if self._left else None

    @property
    def is_needed(self) -> bool:
        """Without an answer to this question, that player's answers so far are lost."""
        return self._left[0].button in ESSENTIAL and self._left[0] != Meaning(1, ESSENTIAL[0])

    def owner_of(self, heard: Heard) -> Meaning | None:
        """Who has this switch already. Two players may have the same button of two pads."""
        seat = self._left[0].seat
        for meaning, answer in self._answers.items():
            if answer == heard or (answer.signal == heard.signal and meaning.seat == seat):
                return meaning
        wired = apply_setup(self._board, self.answers(0)).wired if seat else {}  # it may have been kept
        return next((Meaning(0, button) for button, signal in wired.items() if signal == heard.signal), None)

    def accepts(self, heard: Heard) -> bool:
        return not self._left[0].seat or heard.signal.source in SECOND_SEAT_SOURCES

    def answer(self, heard: Heard) -> None:
        self._answers[self._left.pop(0)] = heard

    def skip(self) -> None:
        """Skipping a direction or B ends the questions, and leaves that player as they were."""
        seat, button = self._left.pop(0)
        if button in ESSENTIAL:
            self._answers = {asked: heard for asked, heard in self._answers.items() if asked.seat != seat}
            self._left = []

    def answers(self, seat: int) -> dict[Button, Signal]:
        return {asked.button: heard.signal for asked, heard in self._answers.items() if asked.seat == seat}

    def guid(self, seat: int) -> str:
        """Of the one model of pad that this player pressed, if there is one."""
        guids = {heard.guid for asked, heard in self._answers.items() if asked.seat == seat and heard.guid}
        return guids.pop() if len(guids) == 1 else ""
