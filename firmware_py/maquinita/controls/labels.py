"""The names that hints on the screen give the buttons."""

from maquinita.boards import Board, header
from maquinita.controls.pads import Pad
from maquinita.kit.buttons import Button

_SHORT_KEYS = {
    "escape": "Esc",
    "backspace": "Bksp",
    "delete": "Del",
    "insert": "Ins",
    "keypad enter": "Enter",
}


def wired_labels(board: Board) -> dict[Button, str]:
    return _printed(board, [button for button in Button if button in board.wired or button in board.on_usb])


def encoder_labels(board: Board) -> dict[Button, str]:
    return _printed(board, [button for button in Button if board.keys[button]])


def _printed(board: Board, buttons: list[Button]) -> dict[Button, str]:
    return {button: label for button in buttons if (label := board.labels.get(button, button.name))}


def key_labels(board: Board, only_wired: bool) -> dict[Button, str]:
    return {
        button: _short(board.keys[button][0])
        for button in ([*board.wired, *board.on_usb] if only_wired and board.wired else Button)
        if board.keys[button]
    }


def _short(key: str) -> str:
    side, _, name = key.partition(" ")
    if side in ("left", "right") and name:
        return name.title() if side == "left" else f"R{name.title()}"
    return _SHORT_KEYS.get(key, key.title().replace("Keypad ", "Num"))


def pad_labels(board: Board, pad: Pad) -> dict[Button, str]:
    is_the_build = not board.wired
    labels = {}
    for button, names in pad.bindings(board.pad).items():
        name = next((name for name in names if pad.has(name)), None)
        if name and not (is_the_build and board.labels.get(button) == ""):
            labels[button] = (
                pad.printed_on(name) or (is_the_build and board.labels.get(button)) or button.name
            )
    return labels


def describe_wired(board: Board, button: Button) -> str:
    signal = board.wired[button]
    return (
        f"{signal.label} #{header.position_of(int(signal.name))}" if signal.source == "gpio" else signal.label
    )
