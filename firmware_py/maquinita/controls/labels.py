"""The names that hints on the screen give the buttons: those of whatever was pressed last."""

from collections.abc import Iterable, Mapping

from maquinita.boards import Signal
from maquinita.boards.keys import ARCADE_KEYS
from maquinita.boards.model import ESSENTIAL
from maquinita.controls.input import Meaning, Switch
from maquinita.controls.keyboard import BESIDE_ARROWS, TEXT_KEYS
from maquinita.controls.pads import Pad
from maquinita.controls.seating import Seating
from maquinita.kit.buttons import Button

Names = Mapping[Button, str]

_FACE_BUTTONS = (Button.B, Button.E, Button.V, Button.M)
_SHORT_KEYS = {
    "escape": "Esc",
    "backspace": "Bksp",
    "delete": "Del",
    "insert": "Ins",
    "keypad enter": "Enter",
}


class Labels:
    def __init__(self, seating: Seating, emulate: bool) -> None:
        self._seating = seating
        self._board = seating.board
        self._emulate = emulate
        self._is_usb_cabinet = not (seating.in_window or seating.board.wired)
        self._last: dict[int, Switch] = {}  # by seat
        self._last_seat = 0
        self._cache: dict[tuple[int | None, bool], Names] = {}

    def press(self, switch: Switch, meaning: Meaning) -> None:
        seat, board = meaning.seat, self._board
        # A build with both wired and USB buttons would otherwise keep changing its hints.
        if meaning.button not in (board.player2.on_usb if seat else board.on_usb) or not self._wired(seat):
            self._last[seat], self._last_seat = switch, seat
        self.clear_cache()

    def clear_cache(self) -> None:
        self._cache.clear()

    def names(self, seat: int | None, typing: bool = False) -> Names:
        """For one of two players, or with None for menus and one player."""
        if (seat, typing) not in self._cache:
            self._cache[seat, typing] = self._names(seat, typing)
        return self._cache[seat, typing]

    def describe(self, button: Button, seat: int) -> str:
        """Where the button is, for the test screen."""
        from maquinita.boards.pins import POSITION_OF  # late: the menu needs no pins

        pad, wired, keys = self._pad(seat), self._wired(seat), self._seating.keys[seat][button]
        if pad and (name := self._pad_inputs(pad, seat).get(button)):
            return Signal("pad", name).label
        if button in wired and (self._emulate or self._uses_wires(seat)):
            signal = wired[button]
            position = f" #{POSITION_OF[int(signal.name)]}" if signal.source == "gpio" else ""
            return signal.label + position
        return Signal("key", keys[0]).label if keys else ""

    def _names(self, player: int | None, typing: bool) -> Names:
        seat = self._last_seat if player is None else player
        if pad := self._pad(seat):
            return self._pad_names(pad, seat)
        if self._uses_wires(seat):
            return self._printed(self._built(seat))
        if player is None and seat and not self._uses_keys(seat):  # that pad was pulled
            self._last_seat = 0
            return self._names(None, typing)
        return self._key_names(player, typing) if player != 1 or self._second_has_keys() else {}

    def _key_names(self, player: int | None, typing: bool) -> Names:
        seat = player or 0  # one player alone on WASD has the usual buttons
        keys = self._seating.keys[seat]
        if self._is_usb_cabinet and (self._seating.encoder or not seat):
            return self._printed(button for button in Button if keys[button])
        names = {}
        for button in self._built(seat) if self._emulate and self._wired(seat) else Button:
            usable = [key for key in keys[button] if not (typing and key in TEXT_KEYS)]
            if player == 0 and BESIDE_ARROWS.get(button) in usable:
                usable = [BESIDE_ARROWS[button]]
            if usable:
                names[button] = _short(usable[0])
        return names

    def _printed(self, buttons: Iterable[Button]) -> Names:
        return {button: label for button in buttons if (label := self._board.labels.get(button, button.name))}

    def _pad_names(self, pad: Pad, seat: int) -> Names:
        board, model = self._board, pad.model
        own_setup = model.guid in board.pad_setups
        on_build = {} if board.wired or own_setup else board.labels
        numbered = not (own_setup or model.is_encoder or board.raw_pad or self._is_usb_cabinet)
        names = {}
        for button, name in self._pad_inputs(pad, seat).items():
            if on_build.get(button) != "":
                # An unmarked pad's face buttons are numbered from 1.
                is_face = name.startswith("button ") and button in _FACE_BUTTONS
                number = str(int(name[7:]) + 1) if numbered and is_face and model.guid else ""
                names[button] = model.printed.get(name) or on_build.get(button) or number or button.name
        return names

    def _pad_inputs(self, pad: Pad, seat: int) -> dict[Button, str]:
        own = self._seating.bindings(pad)[seat]
        return {b: found[0] for b in Button if (found := [name for name in own.get(b, ()) if pad.has(name)])}

    def _pad(self, seat: int) -> Pad | None:
        """The one in that player's hand, or else the one that they would take."""
        pads, last = self._seating.pads, self._last.get(seat)
        if last and last.signal.source == "pad" and last.device in pads:
            return pads[last.device]
        idle = last is None or last.signal.source == "pad"
        if idle and (not self._wired(seat) if seat else self._is_usb_cabinet):
            return next((pad for pad in pads.values() if self._seating.bindings(pad)[seat]), None)
        return None

    def _wired(self, seat: int) -> Mapping[Button, Signal]:
        return self._board.player2.wired if seat else self._board.wired

    def _uses_wires(self, seat: int) -> bool:
        return bool(self._wired(seat)) and not (self._emulate or self._uses_keys(seat) or self._pad(seat))

    def _uses_keys(self, seat: int) -> bool:
        return seat in self._last and self._last[seat].signal.source == "key"

    def _built(self, seat: int) -> list[Button]:
        part = self._board.player2 if seat else self._board
        return [button for button in Button if button in part.wired or button in part.on_usb]

    def _second_has_keys(self) -> bool:
        seating, board = self._seating, self._board
        one_stick = seating.encoder and board.keys != ARCADE_KEYS  # the board lists its encoder's keys
        keyboard = seating.in_window or self._uses_keys(1) or (self._uses_keys(0) and not one_stick)
        return bool(keyboard or board.player2.keys) and all(seating.keys[1][b] for b in ESSENTIAL)


def _short(key: str) -> str:
    side, _, name = key.partition(" ")
    if side in ("left", "right") and name:
        return name.title() if side == "left" else f"R{name.title()}"
    return _SHORT_KEYS.get(key, key.title().replace("Keypad ", "Num"))
