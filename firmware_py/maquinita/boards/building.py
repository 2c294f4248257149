"""Lays the sections of a user's file over those of a built-in board, and fills in the defaults."""

from collections.abc import Mapping
from typing import Any

from maquinita.boards.drivers import DRIVERS
from maquinita.boards.keys import ARCADE_KEYS, DESKTOP_KEYS, PAD, rebound
from maquinita.boards.model import (
    ESSENTIAL,
    USB,
    USUAL_DC,
    USUAL_RESET,
    Board,
    Display,
    Expander,
    Power,
    Sound,
    ThumbStick,
)
from maquinita.boards.reading import Sections
from maquinita.boards.values import Wrong
from maquinita.boards.writing import display_keys
from maquinita.kit.buttons import Button

_OF_THE_CHIP = ("size", "offset", "bgr", "invert", "contrast")
_OF_THE_BUS = ("bus", "port", "address", "chip_select", "dc", "reset", "speed_hz")


def build(name: str, base: Sections, own: Sections) -> Board:
    def merged(section: str) -> dict[str, Any]:
        return base.get(section, {}) | own.get(section, {})

    display = _display(base.get("display", {}), own.get("display", {}))
    keys, pad = DESKTOP_KEYS if display.driver == "window" else ARCADE_KEYS, PAD
    for layer in (base, own):
        keys = rebound(keys, _by_button(layer.get("keys", {})))
        pad = rebound(pad, _by_button(layer.get("pad", {})))
    sound, gpio = Sound(**merged("sound")), merged("gpio")
    places = _places(base.get("buttons", {}), own.get("buttons", {}))
    return Board(
        name=name,
        title=merged("").get("title", "Your own build"),
        display=display,
        sound=sound if sound.output == "pwm" else Sound(sound.device, sound.output),
        power=Power(**merged("power")),
        buttons={button: place for button, place in places.items() if place != USB},
        on_usb=tuple(button for button, place in places.items() if place == USB),
        active_low=merged("buttons").get("active_low", True),
        expander=_expander(merged("expander")) if "expander" in base | own else None,
        stick=_stick(merged("stick")) if "stick" in base | own else None,
        keys=keys,
        pad=pad,
        labels=_labels(base, own, places),
        gpio_chip=gpio.get("chip"),
        reserved=gpio.get("reserved", ()),
        overlays=gpio.get("overlays", ()),
    )


def _by_button(section: Mapping[str, Any]) -> dict[Button, Any]:
    return {button: section[button] for button in Button if section.get(button) is not None}


def _without(section: Mapping[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: value for key, value in section.items() if key not in keys}


def _places(base: dict[str, Any], own: dict[str, Any]) -> dict[Button, Any]:
    chosen = _by_button(own)
    if all(button in chosen for button in ESSENTIAL):  # a whole new wiring: inherited extras give way
        base = {button: gpio for button, gpio in _by_button(base).items() if gpio not in chosen.values()}
    return _by_button(base | own)


def _labels(base: Sections, own: Sections, places: dict[Button, Any]) -> dict[Button, str]:
    labels, pins = base.get("labels", {}), _by_button(base.get("buttons", {}))
    if pins:  # what is printed beside a button stays with its pin
        printed = {gpio: labels.get(button) for button, gpio in pins.items()}
        labels = {button: printed.get(place) for button, place in places.items()}
    return {b: label for b, label in _by_button(labels | own.get("labels", {})).items() if label != b.name}


def _expander(section: dict[str, Any]) -> Expander:
    return Expander(_by_button(section), **_without(section, tuple(Button)))


def _stick(section: dict[str, Any]) -> ThumbStick:
    sides = _by_button({**{button.value: side for button, side in ThumbStick().buttons.items()}, **section})
    return ThumbStick(sides, **_without(section, tuple(Button)))


def _display(base: dict[str, Any], own: dict[str, Any]) -> Display:
    given = _inherited(base, own) | own
    driver = DRIVERS.get(given.get("driver", "window"))
    if driver is None and "driver" not in own and own.keys() & set(_OF_THE_BUS):
        raise Wrong(
            'a bus is given, but no driver. Name the display\'s chip, like "ssd1306".', "display.driver"
        )
    if driver:
        bus = given.setdefault("bus", "spi" if given.get("dc") is not None else driver.buses[0])
        given["size"] = given.get("size") or driver.sizes[0]
        if bus == "spi":
            given = {"dc": USUAL_DC, "reset": USUAL_RESET, "speed_hz": driver.spi_hz} | given
        elif given.get("dc") is not None:
            raise Wrong('only an SPI display has this pin. Write bus = "spi", or remove it.', "display.dc")
        else:
            given.setdefault("port", 1)
    return Display(**{key: given[key] for key in display_keys(Display(**given)) if key in given})


def _inherited(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """What still holds of the built-in display once the file has changed its driver or bus."""
    old_name = base.get("driver", "window")
    new_name = own.get("driver", old_name)
    if new_name != old_name:
        if old_name not in DRIVERS or new_name not in DRIVERS:
            return {}
        old, new = DRIVERS[old_name], DRIVERS[new_name]
        base = _without(base, _OF_THE_CHIP if old.depth == new.depth else (*_OF_THE_CHIP, "speed_hz"))
        if base["bus"] not in new.buses:
            base = _without(base, _OF_THE_BUS)
    return _without(base, _OF_THE_BUS) if own.get("bus", base.get("bus")) != base.get("bus") else base
