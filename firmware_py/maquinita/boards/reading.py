"""From the text of a board file to a board. Its sections lie over those of the board that it names."""

import re
from collections.abc import Mapping
from typing import Any

from maquinita.boards import model, values
from maquinita.boards.keys import ARCADE_KEYS, DESKTOP_KEYS, PAD, rebound
from maquinita.boards.model import Board, Display, Driver, Expander, Player2, Power, Sound, ThumbStick
from maquinita.boards.values import Reader, choice, flag, integer, optional, pair, pin, several
from maquinita.errors import UsageError
from maquinita.files import Keys
from maquinita.kit.buttons import Button

_TYPOGRAPHY = str.maketrans("“”„‘’\xa0\u202f", '"""\'\'  ', "\u200b")
# A string that is right as it stands.
_STRING = r"""(?<![^\s=,\[{])(?:"(?:[^"\\]|\\.)*+"|'[^']*+')(?=\s*(?:[,#=.\]}]|$))"""
_VALUE = r"true|false|(0|[1-9][\d_]*)(\.[\d_]+)?([eE][+-]?[\d_]+)?|0[xob][\da-fA-F_]+"

Sections = dict[str, dict[str, Any]]  # the keys above the first section are in ""

_CHIP_KEYS = ("size", "offset", "bgr", "invert", "contrast")
_BUS_KEYS = ("bus", "port", "address", "chip_select", "dc", "reset", "speed_hz", "spi_mode")


def _each_button(read: Reader) -> dict[str, Reader]:
    return {button.value: read for button in Button}


SCHEMA: dict[str, dict[str, Reader]] = {
    "": {
        "format": integer(1, model.FORMAT),
        "board": values.text(60),
        "title": values.text(80),
        "raw_pad": flag,
    },
    "display": {
        "driver": values.driver,
        "bus": choice(("i2c", "spi")),
        "size": optional(pair(integer(1, 7680))),
        "rotate": values.rotation,
        "port": integer(0, 255),
        "address": values.address(0x08, 0x77),
        "chip_select": integer(0, 2),
        "dc": optional(pin),
        "reset": optional(pin),
        "backlight": optional(pin),
        "backlight_active_low": flag,
        "dimming": flag,
        "spi_mode": integer(0, 3),
        "speed_hz": integer(10_000, 125_000_000),
        "offset": pair(integer(0, 255)),
        "bgr": flag,
        "invert": flag,
        "contrast": optional(integer(0, 255)),
        "margin": values.margin,
        "device": optional(values.framebuffer),
    },
    "sound": {
        "device": values.sound_device,
        "output": choice(("default", "hdmi", "jack", "usb", "i2s", "pwm")),
        "pwm_pins": values.pwm_pins,
    },
    "buttons": {**_each_button(values.pin_or_usb), "active_low": flag},
    "expander": {
        **_each_button(optional(values.expander_bit)),
        "port": integer(0, 255),
        "address": values.address(0x20, 0x27),
    },
    "stick": {
        **_each_button(optional(values.stick_side)),
        "chip": choice(model.CONVERTERS),
        "port": integer(0, 255),
        "address": values.address(0x48, 0x4B),
        "chip_select": integer(0, 2),
        "dead_zone": integer(10, 90),
    },
    "keys": _each_button(several(values.key_name)),
    "pad": _each_button(several(values.pad_input)),
    "player2": _each_button(values.pin_or_usb),
    "player2.keys": _each_button(several(values.key_name)),
    "player2.pad": _each_button(several(values.pad_input)),
    "labels": _each_button(optional(values.text(6), "")),
    "power": {
        "button": optional(pin),
        "button_active_low": flag,
        "low_battery": optional(pin),
        "low_battery_active_low": flag,
    },
    "gpio": {
        "chip": optional(integer(0, 255)),
        "reserved": several(pin),
        "overlays": several(values.overlay),
    },
}


class BoardFile(Keys):
    """In its keys, a dash is as good as an underscore."""

    def __init__(self, path: Any, table: Mapping[str, Any], prefix: str = "") -> None:
        super().__init__(path, {key.strip().replace("-", "_"): value for key, value in table.items()}, prefix)
        if len(list(self)) < len(table):
            raise self.fault(f"a key is given twice {_place(prefix[:-1])}. Keep one.")


def read_sections(path: object, text: str) -> Sections:
    file = BoardFile.parse(path, "\n".join(map(_as_meant, text.rstrip().split("\n"))))
    if type(file.value("format", model.FORMAT)) is int:
        file.check_format(model.FORMAT)  # before the keys, which a newer format may add to
    sections = _sections(file, "")
    file.refuse_unread_keys()
    return sections


def _sections(table: Keys, section: str) -> Sections:
    """This section, and those inside it."""
    known = SCHEMA[section]
    found = {section: {key: table.read(key, clean) for key, clean in known.items() if key in table}}
    prefix = f"{section}." if section else ""
    inner = {name.removeprefix(prefix): name for name in SCHEMA if name and name.startswith(prefix)}
    for key, name in inner.items():
        if key in table:
            found |= _sections(table.table(key), name)
    for key in table:
        if key not in known | inner and (homes := [name for name in SCHEMA if key in SCHEMA[name]]):
            raise table.fault(f"'{key}' is {_place(section)}. It belongs {_place(homes[0])}.")
    return found


def _place(section: str) -> str:
    return f"under [{section}]" if section else "at the top, above every section"


def _as_meant(line: str) -> str:
    """Undoes a word processor's quotes and spaces, and puts a bare word in quotes."""
    line = re.sub(rf"({_STRING})|.", lambda found: found[1] or found[0].translate(_TYPOGRAPHY), line)
    bare = re.fullmatch(r"([^=#]*=)\s*(\w[\w:.+-]*)\s*(#.*)?", line)
    return f'{bare[1]} "{bare[2]}"' if bare and not re.fullmatch(_VALUE, bare[2]) else line


def build(given: Sections) -> Board:
    name, inherited = _product(given[""]["board"]) if "board" in given[""] else (model.CUSTOM, {})
    empty: Sections = {section: {} for section in SCHEMA}
    base, own = empty | inherited, empty | given
    both = {section: base[section] | own[section] for section in SCHEMA}
    display = _display(base["display"], own["display"])
    keys, pad = DESKTOP_KEYS if display.driver == "window" else ARCADE_KEYS, PAD
    for layer in (base, own):
        keys = rebound(keys, _by_button(layer["keys"]))
        pad = rebound(pad, _by_button(layer["pad"]))
    sound = Sound(**both["sound"])
    pins, on_usb = _wiring(base["buttons"], own["buttons"])
    expander = Expander(_by_button(both["expander"]), **_without(both["expander"], tuple(Button)))
    second_bindings = _by_button(both["player2.keys"]), _by_button(both["player2.pad"])
    return Board(
        name=name,
        title=both[""].get("title", "Your own build"),
        display=display,
        sound=sound if sound.output == "pwm" else Sound(sound.device, sound.output),
        power=Power(**both["power"]),
        buttons=pins,
        on_usb=on_usb,
        active_low=both["buttons"].get("active_low", True),
        expander=expander if "expander" in inherited | given else None,
        stick=_stick(base["stick"], own["stick"]) if "stick" in inherited | given else None,
        keys=keys,
        pad=pad,
        labels=_labels(base, own, pins),
        gpio_chip=both["gpio"].get("chip"),
        reserved=both["gpio"].get("reserved", ()),
        overlays=both["gpio"].get("overlays", ()),
        player2=Player2(*_wiring(base["player2"], own["player2"]), *second_bindings),
        raw_pad=both[""].get("raw_pad", bool(both["pad"])),
    )


def _product(given: str) -> tuple[str, Sections]:
    try:
        name = choice(model.built_in_names())(given)
    except UsageError as fix:
        raise UsageError(f"board {given!r:.60}: {fix}") from None
    if name == "desktop":
        return name, {"": {"title": Board().title}}
    return name, read_sections(name, (model.PRODUCTS / f"{name}.toml").read_text("utf-8"))


def _by_button(section: Mapping[str, Any]) -> dict[Button, Any]:
    return {button: section[button] for button in Button if section.get(button) is not None}


def _without(section: Mapping[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: value for key, value in section.items() if key not in keys}


def _wiring(base: dict[str, Any], own: dict[str, Any]) -> tuple[dict[Button, int], tuple[Button, ...]]:
    """A player's pins, and the buttons that are on USB."""
    chosen = _by_button(own)
    if chosen.keys() >= set(model.ESSENTIAL):  # a new wiring: drop inherited buttons on its pins
        base = {button: gpio for button, gpio in _by_button(base).items() if gpio not in chosen.values()}
    places = _by_button(base | own)
    on_usb = tuple(button for button in places if places[button] == model.USB)
    return {button: places[button] for button in places if button not in on_usb}, on_usb


def _labels(base: Sections, own: Sections, pins: dict[Button, int]) -> dict[Button, str]:
    labels, old_pins = base["labels"], _by_button(base["buttons"])
    if old_pins:  # what is printed beside a button stays with its pin
        printed = {gpio: labels.get(button) for button, gpio in old_pins.items()}
        labels = {button: printed.get(gpio) for button, gpio in pins.items()}
    return {b: label for b, label in _by_button(labels | own["labels"]).items() if label != b.name}


def _stick(base: dict[str, Any], own: dict[str, Any]) -> ThumbStick:
    old_bus = model.CONVERTERS[base.get("chip", ThumbStick().chip)]
    bus = model.CONVERTERS[own["chip"]] if "chip" in own else old_bus
    if bus == "spi" and "address" in own:
        raise UsageError(
            'stick.address: an MCP3008 has no address. Write chip = "ads1015" or "ads1115", or remove it.'
        )
    if bus == "i2c" and "chip_select" in own:
        raise UsageError("stick.chip_select: only an MCP3008 has a chip select. Remove it.")
    section = {"port": 1 if bus == "i2c" else 0}
    section |= (base if bus == old_bus else _without(base, _BUS_KEYS)) | own
    sides = _by_button({**{button.value: side for button, side in ThumbStick().buttons.items()}, **section})
    return ThumbStick(sides, **_without(section, tuple(Button)))


def _display(base: dict[str, Any], own: dict[str, Any]) -> Display:
    given = _inherited(base, own) | own
    driver = model.DRIVERS.get(given.get("driver", "window"))
    if driver is None and "driver" not in own and own.keys() & set(_BUS_KEYS):
        raise UsageError(
            'display.driver: a bus is given, but no driver. Name the display\'s chip, like "ssd1306".'
        )
    if driver:
        bus = given.setdefault("bus", "spi" if given.get("dc") is not None else driver.buses[0])
        given["size"] = given.get("size") or driver.sizes[0]
        given |= _rotated(given, driver, may_rotate="rotate" not in own)
        if bus == "spi":
            given = {"dc": model.USUAL_DC, "reset": model.USUAL_RESET, "speed_hz": driver.spi_hz} | given
        elif given.get("dc") is not None:
            raise UsageError('display.dc: only an SPI display has this pin. Write bus = "spi", or remove it.')
        else:
            given.setdefault("port", 1)
    return Display(**{key: given[key] for key in Display(**given).fields_in_use if key in given})


def _rotated(given: dict[str, Any], driver: Driver, may_rotate: bool) -> dict[str, Any]:
    """The size as the controller takes it, and the rotation that still gives the picture asked for."""
    (width, height), rotate = given["size"], given.get("rotate", 0)
    turned: dict[str, Any] = {}
    if driver.is_sold_turned((width, height)):
        width, height = turned["size"] = height, width
        rotate += 90
        if "offset" in given:
            turned["offset"] = given["offset"][::-1]
        elif driver.any_size_within:  # such a panel is in the middle of the controller's memory
            columns, rows = model.ROOM[given["driver"]]
            turned["offset"] = (columns - width + 1) // 2, (rows - height + 1) // 2
    if (turned or may_rotate) and (height if rotate % 180 else width) < model.SMALLEST_CANVAS[0]:
        rotate += -90 if turned else 90
    return turned | {"rotate": rotate % 360}


def _inherited(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """What still holds of the built-in display once the file has changed its driver or bus."""
    old_name = base.get("driver", "window")
    new_name = own.get("driver", old_name)
    if new_name != old_name:
        if old_name not in model.DRIVERS or new_name not in model.DRIVERS:
            return {}
        old, new = model.DRIVERS[old_name], model.DRIVERS[new_name]
        base = _without(base, _CHIP_KEYS if old.depth == new.depth else (*_CHIP_KEYS, "speed_hz"))
        if base["bus"] not in new.buses:
            base = _without(base, _BUS_KEYS)
    return _without(base, _BUS_KEYS) if own.get("bus", base.get("bus")) != base.get("bus") else base
