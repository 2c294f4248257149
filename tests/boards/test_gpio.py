"""The real LGPIOFactory, over a stand-in for the kernel's chips and for lgpio."""

import os
import sys
from unittest.mock import MagicMock

import gpiozero
import pytest

from maquinita.boards import hardware
from maquinita.errors import MaquinitaError


@pytest.fixture
def chips(monkeypatch, tmp_path):
    found = {}

    def label(number):
        answer = found.get(number, FileNotFoundError())
        if isinstance(answer, OSError):
            raise answer
        return answer

    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setenv("LG_WD", str(tmp_path))
    monkeypatch.setattr(hardware, "_label", label)
    monkeypatch.setattr(hardware.glob, "glob", lambda _: [f"/dev/gpiochip{number}" for number in found])
    hardware._lgpio_factory.cache_clear()
    yield found
    hardware._lgpio_factory.cache_clear()
    sys.modules.pop("gpiozero.pins.lgpio", None)


def test_the_header_is_found_by_its_label_and_opened_once(chips, monkeypatch):
    chips.update({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"})
    monkeypatch.setitem(sys.modules, "lgpio", lgpio := MagicMock())
    assert hardware.pin_factory(None) is hardware.pin_factory(None)
    lgpio.gpiochip_open.assert_called_once_with(4)
    assert hardware.pin_factory(0).chip == 0


@pytest.mark.parametrize(
    ("present", "said"),
    [
        ({}, "no GPIO chip"),
        ({0: PermissionError()}, "usermod -aG gpio"),
        ({0: "INT34C5:00"}, r"0 \(INT34C5:00\).*chip = N"),
        ({0: "pinctrl-bcm2711"}, "python3-lgpio"),
    ],
)
def test_what_is_missing_is_named_and_emulation_is_offered(present, said, chips, monkeypatch):
    chips.update(present)
    monkeypatch.setitem(sys.modules, "lgpio", object())  # the empty module that pip has for Python 3.13
    with pytest.raises(MaquinitaError, match=f"{said}.*--emulate"):
        hardware.pin_factory(None)


def test_importing_lgpio_leaves_the_working_directory_as_it_was(chips, monkeypatch, tmp_path):
    chips[0] = "pinctrl-bcm2835"
    (tmp_path / "lgpio.py").write_text("import os; os.chdir(os.environ['LG_WD'])")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(sys.modules, "lgpio", None)  # so that the stand-in is dropped afterwards
    del sys.modules["lgpio"]
    monkeypatch.chdir(before := os.getcwd())
    with pytest.raises(MaquinitaError):
        hardware.pin_factory(None)
    assert ("lgpio" in sys.modules, os.getcwd()) == (True, before)


def test_the_environment_chooses_the_factory(monkeypatch):
    monkeypatch.setattr(gpiozero.Device, "pin_factory", None)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "nonesuch")
    with pytest.raises(MaquinitaError, match="nonesuch"):
        hardware.pin_factory(None)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    assert hardware.pin_factory(None) is gpiozero.Device.pin_factory is not None


def test_a_busy_pin_is_named_with_its_purpose():
    with pytest.raises(MaquinitaError, match=r"GPIO8 \(header pin 24\) for button B: GPIO busy.*gpioinfo"):  # noqa: SIM117
        with hardware.claiming(8, "button B"):
            raise Exception("'GPIO busy'")
