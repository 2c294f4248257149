"""What a player can set, and which values are valid."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from maquinita.kit.words import LANGUAGES

DAY_SECONDS = 24 * 60 * 60
LONGEST_INITIALS = 8


class Settings(NamedTuple):
    language: str | None = None  # None follows the locale
    music_on: bool = True
    music_volume: int = 7
    effects_volume: int = 8
    brightness: int = 10
    attract_seconds: int = 30  # 0 is never, here and in the next two
    dim_seconds: int = 300
    sleep_seconds: int = 600
    attract_sound: bool = False
    reduced_flashing: bool = False
    slow: bool = False
    locked: bool = False
    initials: str = "AAA"  # the last used


_RANGES = {
    "music_volume": range(11),
    "effects_volume": range(11),
    "brightness": range(1, 11),
    "attract_seconds": range(DAY_SECONDS + 1),
    "dim_seconds": range(DAY_SECONDS + 1),
    "sleep_seconds": range(DAY_SECONDS + 1),
}


def is_valid(name: str, value: object) -> bool:
    if name == "language":
        return value is None or value in LANGUAGES
    if name == "initials":
        return isinstance(value, str) and len(value) <= LONGEST_INITIALS and value.isprintable()
    if name in _RANGES:
        return isinstance(value, int) and value in _RANGES[name]
    return name in Settings._fields and isinstance(value, int) and value in (0, 1)


def settings_from(stored: Mapping[str, Any]) -> Settings:
    """A wrong value gives way to its default, and an unknown name is passed over."""
    valid = {name: value for name, value in stored.items() if is_valid(name, value)}
    switches = {name: bool(valid[name]) for name in valid if isinstance(Settings._field_defaults[name], bool)}
    return Settings(**{**valid, **switches})
