import importlib
import inspect
import subprocess
import sys

import pytest
from gpiozero.pins.mock import MockFactory
from luma.core.device import device
from luma.core.interface.serial import noop

from maquinita import Button
from maquinita.boards import built_in, built_in_names, values
from maquinita.boards.checks import check
from maquinita.boards.model import DRIVERS
from maquinita.boards.pins import POSITION_OF, POSITIONS
from maquinita.boards.writing import board_to_toml

WAVESHARE = (6, 19, 5, 26, 21)
ADAFRUIT = (17, 22, 27, 23, 5)


@pytest.mark.parametrize("name", built_in_names())
def test_a_built_in_board_is_sound_and_reads_back(name, read):
    board = built_in(name)
    check(board)
    assert read(board_to_toml(board)) == board == read(f'board = "{name.upper()}"')


@pytest.mark.parametrize(
    ("name", "driver", "canvas", "depth", "display_pins", "stick_and_b"),
    [
        ("waveshare-oled-1.3", "sh1106", (128, 64), 1, (24, 25, None), WAVESHARE),
        ("waveshare-lcd-1.3", "st7789", (240, 240), 24, (25, 27, 24), WAVESHARE),
        ("waveshare-lcd-1.44", "st7735", (128, 128), 24, (25, 27, 24), WAVESHARE),
        ("adafruit-oled-bonnet", "ssd1306", (128, 64), 1, (None, None, None), ADAFRUIT),
        ("adafruit-tft-bonnet", "st7789", (240, 240), 24, (25, 24, 26), ADAFRUIT),
        ("waveshare-game-hat", "hdmi", (1280, 720), 24, (None, None, None), (5, 6, 13, 19, 26)),
        ("waveshare-gamepi13", "st7789", (240, 240), 24, (25, 27, None), (5, 6, 16, 13, 21)),
        ("waveshare-gamepi20", "st7789", (320, 240), 24, (25, 27, 24), (12, 20, 21, 13, 23)),
        ("pimoroni-display-hat-mini", "st7789", (320, 240), 24, (9, None, 13), (None, None, None, None, 5)),
        ("adafruit-joy-bonnet", "hdmi", (1280, 720), 24, (None, None, None), (None, None, None, None, 12)),
    ],
)
def test_hats_have_their_makers_pins(name, driver, canvas, depth, display_pins, stick_and_b):
    board = built_in(name)
    display = board.display
    assert (display.driver, display.canvas_size, display.depth) == (driver, canvas, depth)
    assert (display.dc, display.reset, display.backlight) == display_pins
    assert tuple(board.buttons.get(Button(b)) for b in ("up", "down", "left", "right", "b")) == stick_and_b


@pytest.mark.parametrize("name", ["cabinet", "oled-i2c"])
def test_our_own_boards_leave_the_buses_and_sound_free(name):
    assert not set(built_in(name).buttons.values()) & {0, 1, 2, 3, *range(7, 16), *range(18, 22)}


def test_the_picade_opens_no_pin_and_guards_its_power_pin():
    board = built_in("picade")
    assert (board.wired, board.spi_ports, 4 in board.reserved) == ({}, set(), True)


def test_every_name_that_gpiozero_has_for_a_pin_means_the_same_here():
    pins = MockFactory().board_info.headers["J8"].pins
    for position, info in pins.items():
        if info.name.startswith("GPIO"):
            assert {values.pin(name) for name in info.names} == {int(info.name[4:])}
            assert POSITION_OF[int(info.name[4:])] == position
        else:
            assert POSITIONS[position] == info.name


@pytest.mark.parametrize("package", ["oled", "lcd"])
def test_the_table_of_drivers_names_all_of_lumas(package):
    module = importlib.import_module(f"luma.{package}.device")
    in_luma = {name for name in module.__all__ if issubclass(getattr(module, name), device)}
    assert in_luma - set(values.TOO_SMALL) == {name for name in DRIVERS if DRIVERS[name].package == package}


@pytest.mark.parametrize("name", DRIVERS)
def test_luma_takes_each_size_in_the_table(name, monkeypatch):
    driver = DRIVERS[name]
    module = importlib.import_module(f"luma.{driver.package}.device")
    make = getattr(module, name)
    for patched in ("luma.core.device.atexit.register", f"{module.__name__}.sleep"):
        monkeypatch.setattr(patched, lambda *_: None, raising=False)
    monkeypatch.setattr(make, "display", lambda *_: None)
    extra = {"backlight": lambda on: None} if driver.package == "lcd" else {}
    takes = inspect.signature(make).parameters
    for width, height in driver.sizes:
        made = make(noop(), **({"width": width, "height": height} if "width" in takes else {}), **extra)
        assert made.size == (width, height)
    assert driver.depth == (1 if "mode" in takes or made.mode == "1" else 24)  # only greyscales take a mode


def test_the_desktop_loads_no_reader_no_pins_and_no_hardware_library(tmp_path):
    script = f"""
import pathlib, sys
from maquinita import boards
boards.SYSTEM_CONFIG = pathlib.Path({str(tmp_path)!r}, "none.toml")
board = boards.choose_board(None, None, pathlib.Path({str(tmp_path)!r}))
assert board == boards.built_in("desktop")
assert not {{"tomllib", "pygame", "difflib"}} & sys.modules.keys()
import pygame
from maquinita.controls import open_controls
pygame.display.init()
assert open_controls(board).labels
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert {name for name in loaded if "boards." in name} == {
        "maquinita.boards.keys",
        "maquinita.boards.model",
    }
    assert not loaded & {"gpiozero", "luma", "maquinita.controls.pins", "maquinita.controls.setup"}


def test_a_file_that_names_the_desktop_is_the_desktop(read):
    assert read('board = "desktop"') == built_in("Desktop") == built_in("desktop")
