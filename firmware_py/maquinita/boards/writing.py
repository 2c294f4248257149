"""A board as plain data, and as the TOML that reads back as the same board."""

import re
from typing import Any

from maquinita.boards import built_in
from maquinita.boards.model import CUSTOM, FORMAT, USB, USUAL_RESET, Board, Player2, Power, ThumbStick
from maquinita.kit.buttons import Button

_LISTS = ("keys", "pad", "player2.keys", "player2.pad")  # an empty one says that nothing presses the button


def board_to_data(board: Board) -> dict[str, Any]:
    """What has no value is left out, unless the reader would then fill it in."""
    is_custom = board.name == CUSTOM
    base = Board() if is_custom else built_in(board.name)
    data: dict[str, Any] = {"format": FORMAT} | ({} if is_custom else {"board": board.name})
    data |= {"title": board.title, "raw_pad": board.raw_pad}
    inherited = _sections(base._replace(stick=base.stick or ThumbStick()))
    if board.display.bus == "spi":
        inherited["display"]["reset"] = USUAL_RESET
    for name, section in _sections(board).items():
        given = {
            str(key): "none" if value is None else value
            for key, value in section.items()
            if value not in (None, ()) or inherited.get(name, {}).get(key) not in (None, ()) or name in _LISTS
        }
        if given or name == "buttons":
            outer, _, inner = name.partition(".")
            data.setdefault(outer, {}).update({inner: given} if inner else given)
    if base.labels or board.labels:
        present = board.wired if base.buttons else base.labels  # the others inherit no label
        labelled = [button for button in Button if button in board.labels or button in present]
        data["labels"] = {b.value: board.labels.get(b, b.name) or "none" for b in labelled}
    return data


def _sections(board: Board) -> dict[str, dict[Any, Any]]:
    sections: dict[str, dict[Any, Any]] = {
        "display": {key: getattr(board.display, key) for key in board.display.fields_in_use},
        "sound": board.sound._asdict() | ({} if board.sound.output == "pwm" else {"pwm_pins": None}),
        "buttons": {**_places(board), "active_low": None if board.active_low else False},
    }
    for name, chip in (("expander", board.expander), ("stick", board.stick)):
        if chip:
            sections[name] = {key: value for key, value in chip._asdict().items() if key != "buttons"}
            sections[name] |= {button: chip.buttons.get(button) for button in Button}
    if board.stick:
        del sections["stick"]["address" if board.stick.bus == "spi" else "chip_select"]
    sections["keys"], sections["pad"] = dict(board.keys), dict(board.pad)
    sections["player2"] = _places(board.player2)
    sections["player2.keys"], sections["player2.pad"] = dict(board.player2.keys), dict(board.player2.pad)
    sections["power"] = board.power._asdict() if board.power != Power() else {}
    sections["gpio"] = {"chip": board.gpio_chip, "reserved": board.reserved, "overlays": board.overlays}
    return sections


def _places(seat: Board | Player2) -> dict[Button, int | str | None]:
    return {button: USB if button in seat.on_usb else seat.buttons.get(button) for button in Button}


def board_to_toml(board: Board, ascii_only: bool = False) -> str:
    import tomli_w

    text = tomli_w.dumps(board_to_data(board))
    # People edit this file, and read a short list on one line and an I²C address in hexadecimal.
    text = re.sub(r"(?s)\[\n +(.*?),\n\]", lambda items: "[" + re.sub(r"\n +", " ", items[1]) + "]", text)
    text = re.sub(r"(?m)^address = (\d+)", lambda line: f"address = 0x{int(line[1]):02X}", text)
    return "".join(c if c.isascii() or not ascii_only else f"\\U{ord(c):08X}" for c in text)
