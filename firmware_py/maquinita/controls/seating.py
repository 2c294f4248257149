"""Decides whose button a switch is, and notices controls that are nobody's."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from maquinita.boards import Board
from maquinita.boards.keys import ARCADE_KEYS, Bindings, rebound
from maquinita.controls.input import Meaning, Switch
from maquinita.controls.keyboard import is_encoder, key_bindings
from maquinita.controls.pads import Pad, axis_of, pad_bindings
from maquinita.kit.buttons import ARROWS, Button

WASTED_PRESSES = 3  # of buttons, as an encoder has spare ones; a push of a cross is enough at once
STEERING_KEYS = ("up", "down", "left", "right", "w")
COIN_KEYS, SPARE_KEYS = "56", "zxcvijkl0123456789"  # of an encoder that sends MAME's keys
_UP_DOWN, _LEFT_RIGHT = {Button.UP, Button.DOWN}, {Button.LEFT, Button.RIGHT}


class Seating:
    """Pins and keys have fixed seats. A pad takes one with its first press, and keeps it."""

    def __init__(self, board: Board, pads: Mapping[int, Pad], in_window: bool) -> None:
        self.board = board
        self.pads = pads
        self.in_window = in_window
        self.encoder: bool | None = None  # the keys come from a keyboard encoder
        self.keys = key_bindings(board, encoder=False)
        self._seats: dict[Pad, int] = {}
        self._pulled: dict[int, str] = {}  # a seat that waits for its pad, with that pad's GUID
        self._key_seen = False
        self._keys_used = False  # by player 1

    @property
    def only_wired(self) -> bool:
        """There is no sign so far of anything but the header's buttons."""
        board = self.board
        expected = self.in_window or board.on_usb or board.player2.on_usb or board.player2.keys
        return bool(board.wired) and not (expected or self.pads or self._key_seen)

    def press(self, switch: Switch) -> Meaning | None:
        source, name = switch.signal
        if source == "pad":
            return self._press_pad(self.pads[switch.device], name) if switch.device in self.pads else None
        board = self.board
        if source == "key":
            if not self.in_window and (encoder := is_encoder(name, self.encoder)) != self.encoder:
                self.encoder = encoder
                self.keys = key_bindings(board, bool(encoder))
            meaning, self._key_seen = _find(name, self.keys), True
            self._keys_used |= meaning is not None and meaning.seat == 0
        else:
            chip = board.expander if source == "expander" else board.stick
            parts = (board, board.player2) if source == "gpio" else (chip,)
            wires = ({b: (str(at),) for b, at in part.buttons.items()} for part in parts if part)
            meaning = _find(name, tuple(wires))
        return meaning

    def pull(self, pad: Pad) -> int | None:
        """The seat that the pad had."""
        seat = self._seats.pop(pad, None)
        if seat is not None:
            self._pulled[seat] = pad.model.guid
        return seat

    def bindings(self, pad: Pad) -> tuple[Bindings, Bindings]:
        """The pad's inputs for each seat, if it were pressed now."""
        first, second = pad_bindings(self.board, pad.model)
        if self._seat_for(pad) == 1:
            return {}, rebound(first, second)
        return first, {} if 1 in self._seats.values() else second  # one encoder may serve two sticks

    def _press_pad(self, pad: Pad, name: str) -> Meaning | None:
        meaning = _find(name, self.bindings(pad))
        if meaning and pad not in self._seats:
            self._seats[pad] = self._seat_for(pad)
            self._pulled.pop(self._seats[pad], None)
        return meaning

    def _seat_for(self, pad: Pad) -> int:
        if pad in self._seats:
            return self._seats[pad]
        taken = list(self._seats.values())
        for seat in (0, 1):
            if self._pulled.get(seat) == pad.model.guid and seat not in taken:
                return seat
        if taken:
            return int(taken.count(1) < taken.count(0))
        board = self.board
        if len(self.pads) > 1 or board.on_usb or 0 in self._pulled:
            return 0
        if board.wired or board.player2.on_usb:
            return int(not board.player2.buttons or bool(board.player2.on_usb))
        serves_both = pad_bindings(board, pad.model)[1]
        return int(self._keys_used and not serves_both)


class UnknownControls:
    """Notices a pad or a keyboard encoder whose stick is not where the console looks for it."""

    def __init__(self, seating: Seating) -> None:
        self.source = ""  # "pad" or "key": the kind that was noticed last
        self._seating = seating
        self._worked: defaultdict[Pad, set[Button]] = defaultdict(set)
        self._wasted: Counter[Pad | None] = Counter()  # None stands for the keys
        self._found = False
        board = seating.board
        expects_keys = not seating.in_window and (board.on_usb or not board.wired)
        self._keys_are_known = not expects_keys or board.keys != ARCADE_KEYS

    def press_pad(self, pad: Pad, name: str, meaning: Meaning | None) -> None:
        spare = name.startswith("button")
        if meaning:
            self._worked[pad].add(meaning.button)
        elif not (self._steers(pad) or self._is_echo(pad, name) or (spare and self._has_a_stick(pad))):
            self._waste(pad, spare)

    def press_key(self, name: str, meaning: Meaning | None) -> None:
        self._keys_are_known |= name in STEERING_KEYS
        if not (meaning or self._keys_are_known or name in COIN_KEYS):
            self._waste(None, spare=len(name) > 1 or name in SPARE_KEYS)

    def read(self) -> bool:
        found, self._found = self._found, False
        return found

    def _waste(self, pad: Pad | None, spare: bool) -> None:
        self._wasted[pad] += 1
        if self._wasted[pad] >= WASTED_PRESSES or not spare:
            self._found, self._wasted[pad], self.source = True, 0, "pad" if pad else "key"

    def _steers(self, pad: Pad) -> bool:
        roles, worked = pad.model.roles, self._worked[pad]
        known = "dpup" in roles or "lefty-" in roles or pad.model.guid in self._seating.board.pad_setups
        return known or bool(worked & _UP_DOWN and worked & _LEFT_RIGHT)

    def _has_a_stick(self, pad: Pad) -> bool:
        moved = self._worked[pad] & (_UP_DOWN | _LEFT_RIGHT)
        return bool(moved) or pad.model.is_encoder or self._seating.board.raw_pad

    def _is_echo(self, pad: Pad, name: str) -> bool:
        seats = self._seating.bindings(pad)
        directions = {other for own in seats for button in ARROWS.values() for other in own.get(button, ())}
        return axis_of(name) >= 0 and not directions.isdisjoint(pad.down)


def _find(name: str, seats: tuple[Bindings, ...]) -> Meaning | None:
    found = (Meaning(seat, b) for seat, own in enumerate(seats) for b, names in own.items() if name in names)
    return next(found, None)
