"""Reads config.txt as the Pi's firmware does: with its filters, its includes and each overlay's scope."""

import re
from collections.abc import Callable, Iterable, Iterator, Set
from typing import NamedTuple

# The boards that each filter selects, by the type in their revision code. Larger sets come first.
FILTERS = {
    "pi0": {0x09, 0x0C, 0x12},
    "pi1": {0x00, 0x01, 0x02, 0x03, 0x06},
    "pi2": {0x04},
    "pi3": {0x08, 0x0A, 0x0D, 0x0E, 0x10},
    "pi4": {0x11, 0x13, 0x14, 0x15},
    "pi5": {0x17, 0x18, 0x19, 0x1A},
    "pi0w": {0x0C, 0x12},
    "pi3+": {0x0D, 0x0E, 0x10},
    "pi02": {0x12},
    "pi400": {0x13},
    "pi500": {0x19},
    "cm1": {0x06},
    "cm3": {0x0A},
    "cm3+": {0x10},
    "cm4": {0x14},
    "cm4s": {0x15},
    "cm5": {0x18, 0x1A},
}
MODELS = frozenset(model for models in FILTERS.values() for model in models)
LONGEST_LINE = 98  # the firmware drops the rest
MOST_INCLUDES = 32
# The base tree's parameters that matter here, by each of their names.
BASE_PARAMETERS = {
    **{name: name for name in ("audio", "spi", "i2s")},
    **dict.fromkeys(("i2c_arm", "i2c", "i2c1"), "i2c_arm"),
    **dict.fromkeys(("i2c_vc", "i2c0"), "i2c_vc"),
    **dict.fromkeys(("i2c_arm_baudrate", "i2c_baudrate", "i2c1_baudrate"), "i2c_arm_baudrate"),
    **dict.fromkeys(("i2c_vc_baudrate", "i2c0_baudrate"), "i2c_vc_baudrate"),
}


class Line(NamedTuple):
    file: str
    number: int
    text: str
    models: Set[int]
    certain: bool  # False under a filter on a monitor, a pin or a serial number, which only the Pi can test

    def __str__(self) -> str:
        return f"{self.text} ({self.file}, line {self.number})"


class Overlay(NamedTuple):
    name: str
    parameters: list[str]
    line: Line

    def __str__(self) -> str:
        return ",".join([self.name, *self.parameters])

    @property
    def is_kms(self) -> bool:
        return bool(re.match(r"vc4-f?kms-v3d", self.name))


class Settings:
    """The result of some lines on one model."""

    def __init__(self, lines: Iterable[Line], model: int) -> None:
        self.values: dict[str, tuple[str, Line]] = {}  # plain settings, and the base tree's parameters
        self.overlays: list[Overlay] = []
        self.gpio_lines: list[Line] = []
        self.in_scope: Overlay | None = None
        for line in lines:
            if model in line.models:
                self._apply(line)

    def number(self, name: str) -> int:
        """0 for a setting that is off or missing, and 1 for one that is on."""
        value = self.values[name][0].lower() if name in self.values else ""
        if re.fullmatch(r"[0-9]+|0x[0-9a-f]+", value):
            return _number(value)
        return int(value in ("on", "yes", "true", "y", "okay"))

    def _apply(self, line: Line) -> None:
        key, _, value = line.text.partition("=")
        words = re.split("[,:]", value)
        if key in ("dtoverlay", "device_tree_overlay"):
            name = words.pop(0).removesuffix("-overlay")
            self.in_scope = Overlay(name, [], line) if name else None
            self.overlays += [self.in_scope] if self.in_scope else []
        elif key == "gpio":
            self.gpio_lines.append(line)
            return
        elif key not in ("dtparam", "dtparams", "device_tree_param", "device_tree_params"):
            if key not in BASE_PARAMETERS:
                self.values[key] = (value, line)
            return
        for word in filter(None, words):
            name, equals, value = word.partition("=")
            overlay = self.in_scope
            if name in BASE_PARAMETERS and not (name == "audio" and overlay and overlay.is_kms):
                self.values[BASE_PARAMETERS[name]] = (value if equals else "on", line)
            elif overlay:
                overlay.parameters.append(word)


def read_lines(content: bytes, read_include: Callable[[str], bytes]) -> list[Line]:
    """The settings, each with the models that it reaches. Raises ValueError for includes without end."""
    found: list[Line] = []
    included: list[str] = []

    def read(file: str, content: bytes, section: _Section, outer: _Section) -> _Section:
        for number, text in _numbered(content):
            models, certain = section.reached & outer.reached, section.certain and outer.certain
            if text.startswith("["):
                section = section.after(text[1:].partition("]")[0].lower())
            elif not (include := re.fullmatch(r"include\s+(.+)", text)):
                found.append(Line(file, number, text, models, certain))
            elif len(included) == MOST_INCLUDES:
                raise ValueError(
                    f"it has over {MOST_INCLUDES} includes. Check that {file} does not include itself"
                )
            elif models:
                included.append(name := include[1])
                last = read(name, read_include(name), section, _Section(models, certain))
                section = last if models == MODELS else section  # a filter lasts past the end of its file
        return section

    read("config.txt", content, _Section(), _Section())
    return found


class _Section(NamedTuple):
    models: Set[int] = MODELS
    certain: bool = True
    off: bool = False

    @property
    def reached(self) -> Set[int]:
        return frozenset() if self.off else self.models

    def after(self, name: str) -> "_Section":
        """A filter replaces the one of its own type and adds to the others."""
        if name == "all":
            return _Section()
        if name == "none":
            return self._replace(off=True)
        if board_type := re.fullmatch(r"board-type=(0x[0-9a-f]+|[0-9]+)", name):
            return self._replace(models={_number(board_type[1])})
        if re.match(r"(pi|cm)[0-9]", name):
            return self._replace(models=FILTERS.get(name, set()))
        return self._replace(certain=False)


def _number(text: str) -> int:
    return int(text, 16 if "x" in text else 10)


def _numbered(content: bytes) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(content.removeprefix(b"\xef\xbb\xbf").splitlines(), 1):
        if text := line[:LONGEST_LINE].decode(errors="replace").partition("#")[0].strip():
            yield number, text


def filters_for(models: Set[int]) -> list[str]:
    """Filters that select each of the models once, and no other."""
    if models == MODELS:
        return ["[all]"]
    left, names = set(models), []
    for name, selected in FILTERS.items():
        if selected <= left:
            left -= selected
            names.append(f"[{name}]")
    return names + [f"[board-type=0x{model:02x}]" for model in sorted(left)]
