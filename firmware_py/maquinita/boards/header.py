"""The Pi's 40-pin header. A position counts from 1; a GPIO is a BCM number."""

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
_POSITION_OF = {what: position for position, what in POSITIONS.items() if isinstance(what, int)}
GPIOS = range(28)
ID_EEPROM = (0, 1)  # the firmware reads a HAT's identity through these
PULLED_UP = (2, 3)  # by resistors on the Pi itself


def position_of(gpio: int) -> int:
    return _POSITION_OF[gpio]


def gpio_at(position: int) -> int | None:
    """None for a supply or ground pin, and for a position that does not exist."""
    what = POSITIONS.get(position)
    return what if isinstance(what, int) else None


def describe(gpio: int) -> str:
    return f"GPIO{gpio} (header pin {position_of(gpio)})"
