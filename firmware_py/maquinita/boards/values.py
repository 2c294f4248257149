"""The kinds of value in a board file. Each function gives the clean value, or raises UsageError."""

import re
import unicodedata
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from maquinita.boards.keys import KEY_ALIASES, KEY_NAMES
from maquinita.boards.model import DRIVERS, USB
from maquinita.boards.pins import GPIOS, POSITIONS
from maquinita.errors import UsageError
from maquinita.files.toml import guess

Reader = Callable[[Any], Any]

TOO_SMALL = ("hd44780", "ht1621", "pcd8544", "ssd1331", "winstar_weh", "ws0010")  # of luma's devices
_WIRING_PI = (17, 18, 27, 22, 23, 24, 25, 4, 2, 3, 8, 7, 10, 9, 11, 14, 15, *[None] * 4)
_WIRING_PI += (5, 6, 13, 19, 26, 12, 16, 20, 21, 0, 1)


def _word(value: object) -> str:
    """Any value as small letters, so that quotes, capitals and spare spaces make no difference."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return " ".join(str(value).lower().split())


def _number(value: object) -> int | None:
    found = re.fullmatch(r"[+-]?[0-9][0-9_]{0,14}|(0x)[0-9a-f]{1,8}", _word(value))
    return int(found[0].replace("_", ""), 16 if found[1] else 10) if found else None


def _match(pattern: str, value: object, fix: str) -> re.Match[str]:
    if found := re.fullmatch(pattern, _word(value)):
        return found
    raise UsageError(fix)


def optional(read: Reader, nothing: object = None) -> Reader:
    return lambda value: nothing if _word(value) in ("none", "false", "") else read(value)


def several(read: Reader) -> Reader:
    return optional(lambda value: tuple(dict.fromkeys(map(read, _listed(value)))), ())


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _split(value: object) -> list[Any]:
    return re.split("[x×,]", value.lower()) if isinstance(value, str) else _listed(value)


def pair(read: Reader) -> Reader:
    def read_both(value: object) -> tuple[int, ...]:
        if len(parts := _split(value)) != 2:
            raise UsageError("Give two numbers, like [128, 64].")
        return tuple(map(read, parts))

    return read_both


def integer(low: int, high: int) -> Reader:
    def read(value: object) -> int:
        if (number := _number(value)) is None or not low <= number <= high:
            raise UsageError(f"Give a whole number from {low} to {high}.")
        return number

    return read


def flag(value: object) -> bool:
    return bool(_match("(true|yes|on|1)|false|no|off|0", value, "Write true or false.")[1])


def choice(known: Collection[str]) -> Reader:
    def read(value: object) -> str:
        if (name := _word(value).replace("²", "2")) not in known:
            raise UsageError(f"It is not known. {guess(name, known).en}Give one of: {', '.join(known)}.")
        return name

    return read


def text(longest: int) -> Reader:
    def read(value: object) -> str:
        # Pasted text has no-break spaces and invisible marks.
        line = "".join({"Zs": " ", "Cf": ""}.get(unicodedata.category(c), c) for c in str(value))
        if type(value) not in (str, int) or len(line) > longest or not line.isprintable():
            raise UsageError(f"Give one line of up to {longest} letters, in quotes.")
        return line.strip()

    return read


def driver(value: object) -> Any:
    if _word(value) in TOO_SMALL:
        raise UsageError("It has too few pixels. The games need a display of at least 128x64.")
    return choice(("window", "hdmi", "framebuffer", *DRIVERS))(value)


def framebuffer(value: object) -> str:
    return "/dev/" + _match(r"(/dev/)?(fb[\w-]{1,30})", value, 'Give a framebuffer like "/dev/fb1".')[2]


def sound_device(value: object) -> str:
    name = "none" if _word(value) == "false" else str(text(100)(value)) or "default"
    return name.lower() if name.lower() in ("default", "none") else name  # ALSA's own names keep their case


def rotation(value: object) -> int:
    degrees = _number(value)
    if degrees in (1, 2, 3):
        raise UsageError(f"This is in degrees, not luma's quarter turns. Write {degrees * 90}.")
    if degrees is None or degrees not in range(-270, 361, 90):
        raise UsageError("Give 0, 90, 180 or 270 (degrees clockwise).")
    return degrees % 360


def margin(value: object) -> float:
    with suppress(ValueError):
        if 0 <= (percent := float(_word(value).strip(" %"))) <= 20:
            return int(percent) if percent.is_integer() else percent
    raise UsageError("Give a percentage of each side, from 0 to 20.")


def address(low: int, high: int) -> Reader:
    def read(value: object) -> int:
        # i2cdetect prints an address with no 0x.
        number = _number(re.sub("^([0-7][a-f])$", r"0x\1", _word(value))) or 0
        if low <= number <= high:
            return number
        if 0 < number < 100 and low <= int(str(number), 16) <= high:
            raise UsageError(f"An I2C address is hexadecimal. Write 0x{number}.")
        if low <= number // 2 <= high:
            raise UsageError(
                f"A module that is marked 0x{number:02X} answers at 0x{number // 2:02X}: write that."
            )
        raise UsageError(f"Give the address that `i2cdetect -y 1` shows, from 0x{low:02X} to 0x{high:02X}.")

    return read


def pin(value: object) -> int:
    """A BCM number, or one of gpiozero's names for a pin."""
    fix = (
        'This pin does not exist. Give a GPIO (BCM) number from 0 to 27, or a header position like "BOARD11".'
    )
    scheme, digits = _match(r"(gpio|bcm|board|pin|j8:|wpi|) ?([0-9]{1,3})", value, fix).groups()
    number, there = int(digits), POSITIONS.get(int(digits))
    if scheme == "pin":
        raise UsageError(f'It could mean two pins. Write "GPIO{number}" or "BOARD{number}".')
    gpio = {"board": there, "j8:": there, "wpi": dict(enumerate(_WIRING_PI)).get(number)}.get(scheme, number)
    if isinstance(gpio, int) and gpio in GPIOS:
        return gpio
    if isinstance(there, int):
        raise UsageError(f'{fix} Header position {number} is GPIO{there}: write {there} or "BOARD{number}".')
    raise UsageError(f"{fix} Header position {number} is {there}." if there else fix)


def pin_or_usb(value: object) -> Any:
    if isinstance(value, list):
        raise UsageError(
            "A button takes one pin. The pins of a second stick and its buttons go under [player2]."
        )
    return USB if _word(value) == USB else optional(pin)(value)


def pwm_pins(value: object) -> tuple[int, ...]:
    return tuple(dict.fromkeys(map(pin, _split(value))))


def expander_bit(value: object) -> int:
    if found := re.fullmatch(r"(?:gp)?([ab])([0-7])", _word(value)):
        return "ab".index(found[1]) * 8 + int(found[2])
    if (number := _number(value)) is None or number not in range(16):
        raise UsageError('An MCP23017 has no such pin. Give 0 to 15, or "A0" to "B7".')
    return number


def stick_side(value: object) -> str:
    found = _match(r"(?:ch)? ?([0-7]) ?([+-])", value, 'Give a channel (0 to 7) and a sign, like "1-".')
    return found[1] + found[2]


def key_name(value: object) -> str:
    name = _word(value)
    squeezed = re.sub(r"(?<=\w)[ _-](?=\w)", "", KEY_ALIASES.get(name, name))
    for known, constant in KEY_NAMES.items():
        if squeezed in (known.replace(" ", ""), constant.lower().replace("_", "")):
            return known
    return str(choice(KEY_NAMES)(name))


def pad_input(value: object) -> str:
    for pattern, form in (
        (r"(?:button)? ?([0-9]{1,3})()", "button {}{}"),
        (r"axis ?([0-9]{1,2}) ?([+-])", "axis {}{}"),
        (r"hat ?([0-9]?) ?(up|down|left|right)", "hat {} {}"),
    ):
        if found := re.fullmatch(pattern, _word(value)):
            return form.format(int(found[1] or 0), found[2])
    raise UsageError('Give a button\'s number, or an input like "axis 1-" or "hat 0 up".')


def overlay(value: object) -> str:
    line = re.sub(r"(?i)^\s*dtoverlay\s*=", "", value).strip() if isinstance(value, str) else ""
    if not re.fullmatch(r"\w[\w,=.:+-]{0,79}", line, re.ASCII):
        raise UsageError('Give what follows dtoverlay=, like "picade".')
    return line
