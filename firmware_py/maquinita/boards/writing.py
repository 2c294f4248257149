"""A board as plain data, and as the TOML that reads back as the same board."""

from typing import Any

from maquinita.boards.choosing import CUSTOM, built_in
from maquinita.boards.model import FORMAT, Board, Display, Power, ThumbStick


def display_keys(display: Display) -> tuple[str, ...]:
    """The keys that mean something for this kind of display."""
    if not display.is_panel:
        return ("driver", "size", "rotate", *(["margin"] if display.driver == "hdmi" else []))
    unused = ("margin", *(["address"] if display.bus == "spi" else ["chip_select", "dc"]))
    return tuple(key for key in Display._fields if key not in unused)


def board_to_data(board: Board) -> dict[str, Any]:
    """What has no value is left out, unless it would then be inherited or get a default."""
    data: dict[str, Any] = {"format": FORMAT, "board": board.name, "title": board.title}
    if board.name == CUSTOM:
        del data["board"]
    inherited = _sections(Board() if board.name == CUSTOM else built_in(board.name))
    if board.display.bus == "spi":
        inherited["display"]["reset"] = 25
    if board.stick:
        inherited["stick"] = {str(button): side for button, side in ThumbStick().buttons.items()}
    for name, section in _sections(board).items():
        unset = {
            str(key): "none" for key, value in inherited.get(name, {}).items() if value not in (None, ())
        }
        given = {str(key): value for key, value in section.items() if value not in (None, ())}
        if name == "display":
            unset = {key: value for key, value in unset.items() if key in section}
        if name in ("keys", "pad"):
            given = {str(key): value for key, value in section.items()}
        if given or unset or name == "buttons":
            data[name] = given | {key: value for key, value in unset.items() if key not in given}
    return data


def _sections(board: Board) -> dict[str, dict[str, Any]]:
    power = board.power
    sections: dict[str, dict[Any, Any]] = {
        "display": {key: getattr(board.display, key) for key in display_keys(board.display)},
        "sound": board.sound._asdict() | ({} if board.sound.output == "pwm" else {"pwm_pins": None}),
        "buttons": {**board.buttons, "active_low": None if board.active_low else False},
    }
    for name, chip in (("expander", board.expander), ("stick", board.stick)):
        if chip:
            sections[name] = {key: value for key, value in chip._asdict().items() if key != "buttons"}
            sections[name] |= chip.buttons
    rest: dict[str, dict[Any, Any]] = {
        "labels": dict(board.labels),
        "keys": dict(board.keys),
        "pad": dict(board.pad),
        "power": power._asdict() if power != Power() else {},
        "gpio": {"chip": board.gpio_chip, "reserved": board.reserved, "overlays": board.overlays},
    }
    return sections | rest


def board_to_toml(board: Board) -> str:
    lines = []
    for name, content in board_to_data(board).items():
        if not isinstance(content, dict):
            lines.append(f"{name} = {_toml(content)}")
            continue
        lines += ["", f"[{name}]"]
        for key, value in content.items():
            lines.append(f"{key} = 0x{value:02X}" if key == "address" else f"{key} = {_toml(value)}")
    return "\n".join(lines) + "\n"


def _toml(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(_toml(item) for item in value)}]"
    if isinstance(value, str):
        return '"' + "".join(_escaped(letter) for letter in value) + '"'
    return str(value).lower()


def _escaped(letter: str) -> str:
    if letter in '"\\':
        return f"\\{letter}"
    return letter if letter.isprintable() else f"\\U{ord(letter):08X}"
