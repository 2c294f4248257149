"""The Pi's 40-pin header: where each pin is, which ones a board takes, and which ones overlays take.

A position counts from 1. A GPIO is a BCM number.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from maquinita.boards.model import MISO, Board

# fmt: off
POSITIONS: dict[int, int | str] = dict(enumerate((
    "3V3", "5V",
    2,     "5V",
    3,     "GND",
    4,     14,
    "GND", 15,
    17,    18,
    27,    "GND",
    22,    23,
    "3V3", 24,
    10,    "GND",
    9,     25,
    11,    8,
    "GND", 7,
    0,     1,
    5,     "GND",
    6,     12,
    13,    "GND",
    19,    16,
    26,    20,
    "GND", 21,
), start=1))
# fmt: on
POSITION_OF = {what: position for position, what in POSITIONS.items() if isinstance(what, int)}
GPIOS = range(28)
ID_EEPROM = (0, 1)  # the firmware reads a HAT's identity through these
PULLED_UP = (2, 3)  # by resistors on the Pi itself

# Other ports exist only through an overlay that chooses their pins: a board file lists those as reserved.
I2C_PINS = {0: {"SDA": 0, "SCL": 1}, 1: {"SDA": 2, "SCL": 3}}
SPI_PINS = {
    0: {"MOSI": 10, "MISO": 9, "SCLK": 11, "CE0": 8, "CE1": 7},  # the kernel holds all five
    1: {"MOSI": 20, "MISO": 19, "SCLK": 21, "CE0": 18, "CE1": 17, "CE2": 16},
}
I2S_PINS = {"BCLK": 18, "LRCLK": 19, "DIN": 21}

# Each parameter that names a pin, with its default.
_PARAMETERS: dict[str, dict[str, int | None]] = {
    "ads7846": {"penirq": None},
    "dht11": {"gpiopin": 4},
    "fbtft": {"reset_pin": None, "dc_pin": None, "led_pin": None},
    "goodix": {"interrupt": 4, "reset": 17},
    "gpio-charger": {"gpio": 4},
    "gpio-fan": {"gpiopin": 12},
    "gpio-hog": {"gpio": 26},
    "gpio-ir": {"gpio_pin": 18},
    "gpio-ir-tx": {"gpio_pin": 18},
    "gpio-key": {"gpio": 3},
    "gpio-led": {"gpio": 3},
    "gpio-poweroff": {"gpiopin": 26},
    "gpio-shutdown": {"gpio_pin": 3},
    "i2c-gpio": {"i2c_gpio_sda": 23, "i2c_gpio_scl": 24},
    "max98357a": {"sdmode-pin": 4},
    "mipi-dbi-spi": {"reset-gpio": None, "dc-gpio": None, "backlight-gpio": None},
    "pps-gpio": {"gpiopin": 18},
    "pwm": {"pin": 18},
    "pwm-2chan": {"pin": 18, "pin2": 19},
    "pwm-ir-tx": {"gpio_pin": 18},
    "rotary-encoder": {"pin_a": 4, "pin_b": 17},
    "sh1106-spi": {"dc_pin": 24, "reset_pin": 25},
    "ssd1306-spi": {"dc_pin": 24, "reset_pin": 25},
    "ssd1351-spi": {"dc_pin": 24, "reset_pin": 25},
    "w1-gpio": {"gpiopin": 4},
    "w1-gpio-pullup": {"gpiopin": 4, "extpullup": 5},
}
# Displays and touch screens on SPI port 0: the chip selects that each takes, and its other pins.
_SCREENS = {
    "hy28a|hy28b|hy28b-2017": ("01", (17, 18, 25)),
    "mz61581": ("01", (4, 15, 18, 25)),
    "piscreen|piscreen2r": ("01", (17, 22, 24, 25)),
    "pitft22": ("0", (25,)),
    "pitft28-capacitive": ("0", (24, 25)),
    "pitft28-resistive|pitft35-resistive": ("01", (24, 25)),
    "rpi-display": ("01", (18, 23, 24, 25)),
    "tinylcd35": ("0", (18, 24, 25)),
    "waveshare35.*|tft35a|mhs35": ("01", (17, 24, 25)),  # these come from their makers
    "fbtft|mipi-dbi-spi|sh1106-spi|ssd1306-spi|ssd1351-spi": ("0", ()),
    "ads7846": ("1", ()),
}
_I2S_CARD = r"(hifiberry|iqaudio|justboom|allo|googlevoicehat|wm8960)-.+|max98357a|i2s-dac|rpi-dac\w*"


def describe_pin(gpio: int) -> str:
    return f"GPIO{gpio} (header pin {POSITION_OF[gpio]})"


class Use(NamedTuple):
    gpio: int
    kind: str  # "reserved", "i2c", "spi", "sound", "display", "power" or "button"
    purpose: str
    key: str  # the line of the board file that asks for it
    active_low: bool = True  # of an input
    spare: bool = False  # a chip select that the bus holds, with none of the board's chips on it

    def clashes_with(self, kind: str) -> bool:
        """Whether an overlay may not take this pin as that kind. Two users of one bus share it."""
        if kind == "select":
            return not self.spare and self.kind != "reserved"
        return self.kind not in ("reserved", kind)


def uses(board: Board) -> Iterator[Use]:
    """The pins that cannot be moved come first. A pin comes twice if the board is wrong."""
    for gpio in board.reserved:
        yield Use(gpio, "reserved", "reserved", "gpio.reserved")
    for port in sorted(board.i2c_ports):
        key = "expander.port" if board.expander else "stick.chip"
        key = "display.bus" if board.display.bus == "i2c" else key
        for line, gpio in I2C_PINS.get(port, {}).items():
            yield Use(gpio, "i2c", f"I2C {line}", key)
    for port in sorted(board.spi_ports):
        yield from _spi_uses(board, port)
    if board.sound.output == "i2s":
        for line, gpio in I2S_PINS.items():
            yield Use(gpio, "sound", f"I2S sound {line}", "sound.output")
    if board.sound.output == "pwm":
        for number, gpio in enumerate(board.sound.pwm_pins):
            yield Use(gpio, "sound", f"PWM sound {number}", "sound.pwm_pins")
    display, power = board.display, board.power
    for pin, purpose, key, active_low in (
        (display.dc, "display DC", "display.dc", True),
        (display.reset, "display reset", "display.reset", True),
        (display.backlight, "display backlight", "display.backlight", True),
        (power.button, "power button", "power.button", power.button_active_low),
        (power.low_battery, "low battery", "power.low_battery", power.low_battery_active_low),
    ):
        if pin is not None:
            yield Use(pin, key.partition(".")[0], purpose, key, active_low)
    for button, gpio in board.buttons.items():
        yield Use(gpio, "button", f"button {button.name}", f"buttons.{button}", board.active_low)
    for button, gpio in board.player2.buttons.items():
        yield Use(gpio, "button", f"player 2 button {button.name}", f"player2.{button}", board.active_low)


def _spi_uses(board: Board, port: int) -> Iterator[Use]:
    display = board.display if board.display.bus == "spi" else None
    selects = [select for its_port, select in board.spi_devices if its_port == port]
    for line, gpio in SPI_PINS.get(port, {}).items():
        if gpio == MISO and board.reuses_miso:
            continue
        if port == 0 or not line.startswith("CE") or int(line[2]) <= max(selects):
            spare = line.startswith("CE") and int(line[2]) not in selects
            yield Use(gpio, "spi", f"SPI {line}", "display.bus" if display else "stick.port", spare=spare)


def overlay_pins(overlay: str) -> dict[int, str]:
    """For what follows `dtoverlay=`, each pin's kind: "i2c", "spi", "select", "sound" or "other"."""
    name, given = _parts(overlay)
    found = _bus_pins(name, given)
    for key, default in ({} if "no-sdmode" in given else _PARAMETERS.get(name, {})).items():
        number = given.get(key, str(default))
        if re.fullmatch(r"[0-9]{1,9}|0x[0-9a-fA-F]{1,8}", number):
            found[int(number, 16 if "x" in number else 10)] = "other"
    return {gpio: kind for gpio, kind in found.items() if gpio in GPIOS}


def software_i2c(overlay: str) -> tuple[int | None, dict[str, int]]:
    """The port that an i2c-gpio overlay makes (None: the kernel numbers it), and its two pins."""
    name, given = _parts(overlay)
    pins = dict(zip(("SDA", "SCL"), overlay_pins(overlay), strict=False)) if name == "i2c-gpio" else {}
    return int(given["bus"]) if given.get("bus", "").isdecimal() else None, pins


def _parts(overlay: str) -> tuple[str, dict[str, str]]:
    name, *settings = (part.strip() for part in re.split("[,:]", overlay))
    given = {key: value for key, _, value in (setting.partition("=") for setting in settings)}
    return name.removesuffix("-pi5"), given


def _screen_pins(selects: str, others: tuple[int, ...], given: dict[str, str]) -> dict[int, str]:
    port, selects = 0, given.get("cs", selects)
    for key in given:
        if moved := re.fullmatch(r"spi(\d)-(\d)", key):
            port, selects = int(moved[1]), moved[2]
    lines = SPI_PINS.get(port, {})
    found = {gpio: "select" if line[2] in selects else "spi" for line, gpio in lines.items()}
    return found | dict.fromkeys(others, "other")


def _bus_pins(name: str, given: dict[str, str]) -> dict[int, str]:
    for names, (selects, others) in _SCREENS.items():
        if re.fullmatch(names, name):
            return _screen_pins(selects, others, given)
    if re.fullmatch(_I2S_CARD, name):
        return dict.fromkeys(I2S_PINS.values(), "sound")
    if name == "picade":  # keys, the power button and latch, and an amplifier
        keys = dict.fromkeys((4, 5, 6, 8, 9, 10, 11, 12, 13, 16, 17, 20, 22, 23, 24, 25, 27), "other")
        return keys | dict.fromkeys(I2S_PINS.values(), "sound")
    if name == "audremap":
        return dict.fromkeys((18, 19) if "pins_18_19" in given else (12, 13), "sound")
    if name in ("i2c-rtc", "i2c-sensor") and "i2c0" not in given:
        return dict.fromkeys((2, 3), "i2c")
    if spi := re.fullmatch(r"spi([01])-([0-3])cs", name):
        lines = {"MOSI", "SCLK"} | {f"CE{n}" for n in range(int(spi[2])) if f"cs{n}_pin" not in given}
        if "no_miso" not in given:
            lines.add("MISO")
        return {gpio: "spi" for line, gpio in SPI_PINS[int(spi[1])].items() if line in lines}
    if re.fullmatch(r"dpi18|dpi24|vc4-kms-dpi-.+", name):
        return dict.fromkeys(range(28 if name == "dpi24" else 22), "other")
    return {}


def clashes(board: Board, overlay: str) -> list[Use]:
    """The board's own uses of pins that the overlay takes."""
    taken = overlay_pins(overlay)
    return [use for use in uses(board) if use.gpio in taken and use.clashes_with(taken[use.gpio])]
