"""Through SDL's own virtual joysticks, which send the events that real ones do."""

import ctypes
from pathlib import Path

import pygame
import pytest

from maquinita import Button
from maquinita.boards import Signal, built_in
from maquinita.boards.keys import PAD, rebound

GAMEPAD, ARCADE_STICK = 1, 3
HAT_UP, HAT_LEFT = 1, 8


class VirtualPad:
    def __init__(self, sdl, kind, axes, buttons, hats):
        self._sdl = sdl
        self._joystick = ctypes.c_void_p(
            sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtual(kind, axes, buttons, hats))
        )
        self._instance = sdl.SDL_JoystickInstanceID(self._joystick)

    def button(self, number, down=True):
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, number, int(down))

    def axis(self, number, travel):
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, number, ctypes.c_int16(int(travel * 32767)))

    def hat(self, bits):
        self._sdl.SDL_JoystickSetVirtualHat(self._joystick, 0, bits)

    def pull(self):
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._instance:
                self._sdl.SDL_JoystickDetachVirtual(index)
                self._sdl.SDL_JoystickClose(self._joystick)


@pytest.fixture
def plug(bench):
    maps = Path("/proc/self/maps")
    libraries = [word for word in maps.read_text().split() if "/libSDL2-2" in word] if maps.exists() else []
    if not libraries:
        pytest.skip("pygame's copy of SDL was not found")
    sdl = ctypes.CDLL(libraries[0])
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    pygame.joystick.init()
    pads = []

    def plug(kind=ARCADE_STICK, axes=3, buttons=12, hats=1):
        pads.append(VirtualPad(sdl, kind, axes, buttons, hats))
        return pads[-1]

    yield plug
    for pad in pads:
        pad.pull()


def test_an_encoder_that_comes_late_works_by_hat_axes_and_buttons(bench, plug):
    bench.open("cabinet-usb")
    pad = plug()
    bench.tick()
    pad.hat(HAT_UP | HAT_LEFT)
    pad.button(0)
    assert bench.tick() == "b left up"
    pad.hat(0)
    pad.button(0, down=False)
    pad.axis(0, 1)
    pad.axis(2, -1)
    assert bench.tick() == "right"
    pad.axis(0, -1)
    assert bench.tick() == "left"


def test_an_axis_goes_on_at_half_and_off_at_about_a_third(bench, plug):
    pad = plug()
    bench.open("desktop")
    bench.tick()
    seen = []
    for travel in (0.45, 0.55, 0.4, 0.3, 0.45):
        pad.axis(1, travel)
        seen.append(bench.tick())
    assert seen == ["", "down", "down", "", ""]


def test_pulling_the_pad_in_use_releases_it_and_tells_once(bench, plug):
    controls = bench.open("cabinet-usb")
    idle, used = plug(), plug()
    bench.tick()
    used.hat(HAT_UP)
    assert bench.tick() == "up"
    idle.pull()
    assert (bench.tick(), controls.lost_pad()) == ("up", False)
    used.pull()
    assert (bench.tick(), controls.lost_pad(), controls.lost_pad()) == ("", True, False)
    again = plug()
    bench.tick()
    again.button(1)
    assert bench.tick() == "e"


def test_what_is_down_when_a_pad_arrives_counts_only_after_a_release(bench, plug):
    pad = plug()
    pad.button(0)
    pad.axis(0, -1)
    bench.open("cabinet-usb")
    assert bench.ticks(2) == ["", ""]
    pad.button(0, down=False)
    pad.axis(0, 0)
    assert bench.ticks(2) == ["", ""]
    pad.button(0)
    assert bench.tick() == "b"


def test_a_known_gamepad_brings_its_own_cross_start_and_labels(bench, plug):
    controls = bench.open("desktop")
    pad = plug(GAMEPAD, axes=6, buttons=15, hats=0)
    bench.tick()
    assert controls.labels[Button.B] == "B"
    pad.button(11)
    pad.button(6)
    assert bench.tick() == "start up"
    assert [controls.labels[button] for button in (Button.B, Button.E, Button.BACK)] == ["A", "B", "SELECT"]
    pad.pull()
    bench.tick()
    assert controls.labels[Button.START] == "Enter"


def test_the_board_files_buttons_win_over_a_gamepads_own(bench, plug):
    bench.open(built_in("cabinet-usb")._replace(pad=rebound(PAD, {Button.B: ("button 6",)})))
    pad = plug(GAMEPAD, axes=6, buttons=15, hats=0)
    bench.tick()
    pad.button(6)
    pad.button(0)
    assert bench.tick() == "b"


def test_hints_leave_out_buttons_that_a_small_pad_lacks(bench, plug):
    plug(buttons=2)
    controls = bench.open("cabinet-usb")
    bench.tick()
    assert set(controls.labels) == {"up", "down", "left", "right", "b", "e"}


def test_setup_hears_neither_an_echoing_axis_nor_a_trigger_coming_to_rest(bench, plug):
    pad = plug(axes=4)
    pad.axis(3, -1)
    listener = bench.open("cabinet-usb").listen()
    bench.tick()
    heard = []
    for moves in ({2: 1, 0: 1}, {2: 0, 0: 0}, {3: 1}, {3: -1}):
        for axis, travel in moves.items():
            pad.axis(axis, travel)
        bench.tick()
        heard += listener.heard()
    assert heard == [Signal("pad", "axis 0+"), Signal("pad", "axis 3+")]
    assert not listener.anything_held


def test_events_of_a_pad_that_could_not_be_opened_still_count(bench):
    controls = bench.open("desktop")
    bench.post(pygame.JOYDEVICEADDED, device_index=40)
    bench.post(pygame.JOYBUTTONDOWN, instance_id=900, button=0)
    assert bench.tick() == "b"
    bench.post(pygame.JOYDEVICEREMOVED, instance_id=900)
    assert (bench.tick(), controls.lost_pad()) == ("", True)
