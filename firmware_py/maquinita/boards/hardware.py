"""Opens the header's pins and buses for displays, controls and power, or says what is missing."""

import contextlib
import errno
import functools
import glob
import importlib
import os
import struct
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from maquinita.boards.pins import describe_pin
from maquinita.errors import MaquinitaError

EMULATE = "To try this board on a desktop, add --emulate."
# The header's chip has had several numbers on a Pi 5, but its label stays.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
_CHIP_INFO = struct.Struct("32s32sI")  # the kernel's gpiochip_info: name, label, lines
_GET_CHIP_INFO = 0x8044B401
_NO_PERMISSION = "Add this user to the group gpio (sudo usermod -aG gpio $USER) and log in again."


def import_library(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except Exception as error:  # a library that is half installed, or of another version, can raise anything
        raise MaquinitaError(
            f"This board needs the library {name}, which does not load ({type(error).__name__}: {error}). "
            "Install Maquinita again."
        ) from error


def pin_factory(chip: int | None = None) -> Any:
    gpiozero = import_library("gpiozero")
    if name := os.environ.get("GPIOZERO_PIN_FACTORY"):
        try:
            gpiozero.Device.ensure_pin_factory()
        except Exception as error:  # each back end has errors of its own
            raise MaquinitaError(
                f"The GPIO back end '{name}' (GPIOZERO_PIN_FACTORY) does not start: {error}. "
                f"Unset that variable. {EMULATE}"
            ) from error
        return gpiozero.Device.pin_factory
    return _lgpio_factory(chip)


def find_chip(chosen: int | None = None) -> int:
    """The number of the header's GPIO chip, learned by opening it."""
    listed = [path.removeprefix("/dev/gpiochip") for path in glob.glob("/dev/gpiochip*")]
    numbers = sorted({0, *(int(number) for number in listed if number.isdigit())})
    labels, refused = {}, None
    for number in numbers if chosen is None else [chosen]:
        try:
            labels[number] = _label(number)
        except PermissionError:
            refused = number
        except (OSError, ImportError):  # Windows has no fcntl
            continue
        if number in labels and (number == chosen or labels[number] in HEADER_LABELS):
            return number
    if refused is not None:
        raise MaquinitaError(f"No permission to open /dev/gpiochip{refused}. {_NO_PERMISSION} {EMULATE}")
    if labels:
        found = ", ".join(f"{number} ({label})" for number, label in labels.items())
        raise MaquinitaError(
            f"This board needs a Raspberry Pi's GPIO header, and none of these GPIO chips is one: {found}. "
            f"Choose one with chip = N under [gpio] in the board file. {EMULATE}"
        )
    which = "no GPIO chip" if chosen is None else f"no GPIO chip {chosen} (gpio.chip in the board file)"
    raise MaquinitaError(
        f"This board needs a Raspberry Pi's GPIO pins, and this machine has {which}. {EMULATE}"
    )


def _label(number: int) -> str:
    import fcntl

    device = os.open(f"/dev/gpiochip{number}", os.O_RDWR)
    try:
        info = fcntl.ioctl(device, _GET_CHIP_INFO, bytes(_CHIP_INFO.size))
    finally:
        os.close(device)
    label: bytes = _CHIP_INFO.unpack(info)[1]
    return label.partition(b"\0")[0].decode(errors="replace")


@functools.cache
def _lgpio_factory(chosen: int | None) -> Any:
    chip = find_chip(chosen)
    try:
        _import_lgpio()
        from gpiozero.pins.lgpio import LGPIOFactory
    except (ImportError, AttributeError) as error:  # pip's lgpio for Python 3.13 is an empty module
        raise MaquinitaError(
            "The GPIO library lgpio is missing. Run `sudo apt install python3-lgpio`, and use an environment "
            f"made with --system-site-packages. {EMULATE}"
        ) from error
    except OSError as error:
        raise MaquinitaError(f"lgpio cannot start ({error}). Set LG_WD to a writable folder.") from error

    class HeaderFactory(LGPIOFactory):  # type: ignore[misc]
        def _get_revision(self) -> int:
            try:
                return int(super()._get_revision())
            except Exception:  # a sandbox hides the revision, or the chip was chosen by hand
                return 0xA02082  # a Pi 3 B: only its header matters, which all 40-pin models share

    try:
        return HeaderFactory(chip=chip)
    except Exception as error:
        raise MaquinitaError(
            f"Cannot open /dev/gpiochip{chip} ({error}). {_NO_PERMISSION} {EMULATE}"
        ) from error


def _import_lgpio() -> None:
    """On import lgpio makes a pipe in the working directory, after moving the process to LG_WD."""
    import atexit
    import shutil
    import tempfile

    if "LG_WD" not in os.environ:
        os.environ["LG_WD"] = tempfile.mkdtemp(prefix="maquinita-")
        atexit.register(shutil.rmtree, os.environ["LG_WD"], ignore_errors=True)
    with contextlib.ExitStack() as stack:
        if os.access(os.curdir, os.X_OK):  # come back, so that relative paths keep their meaning
            stack.enter_context(contextlib.chdir(os.curdir))
        import lgpio  # noqa: F401


@contextlib.contextmanager
def claiming(pin: int, purpose: str) -> Iterator[None]:
    """Turns what gpiozero and its back ends raise for a pin into a plain message."""
    try:
        yield
    except MaquinitaError:
        raise
    except Exception as error:  # lgpio.error has no base class of use, and no error number
        said = str(error).strip("'") or type(error).__name__
        if isinstance(error, PermissionError) or "permi" in said.lower():
            fix = _NO_PERMISSION
        elif "busy" in said.lower() or "in use" in said.lower():
            fix = (
                "Another program or a kernel driver holds it: `gpioinfo` tells which. If it is the console "
                "itself, run `sudo systemctl stop maquinita` first."
            )
        else:
            fix = "Choose another pin in the board file."
        raise MaquinitaError(f"Cannot use {describe_pin(pin)} for {purpose}: {said}. {fix}") from error


def open_input(chip: int | None, gpio: int, purpose: str, active_low: bool) -> Any:
    """A gpiozero.InputDevice. Its Button would start a thread, and lgpio's debouncing drops taps."""
    factory = pin_factory(chip)
    with claiming(gpio, purpose):
        return import_library("gpiozero").InputDevice(gpio, pull_up=active_low, pin_factory=factory)


def open_i2c(port: int, part: str) -> Any:
    """An smbus2.SMBus. `part` names what is on the bus, like "display"."""
    try:
        import smbus2

        return smbus2.SMBus(port)
    except ImportError as error:  # it needs fcntl
        raise MaquinitaError(
            f"The {part} needs I²C, and its library smbus2 does not load ({error}). It works only on Linux. "
            f"{EMULATE}"
        ) from error
    except OSError as error:
        raise _open_error(part, "I²C", f"/dev/i2c-{port}", error) from error


def open_spi(port: int, chip_select: int, part: str, speed_hz: int, mode: int = 0) -> Any:
    """A spidev.SpiDev. gpiozero's SPI would bit-bang the pins of a bus that is off, with only a warning."""
    path = f"/dev/spidev{port}.{chip_select}"
    try:
        import spidev

        bus = spidev.SpiDev()
    except (ImportError, AttributeError) as error:
        raise MaquinitaError(
            f"The {part} needs the SPI bus {path} and Python's spidev module, which is missing. "
            "On a Raspberry Pi, run: sudo apt install python3-spidev (a virtual environment sees it "
            f"only if made with --system-site-packages). {EMULATE}"
        ) from error
    try:
        bus.open(port, chip_select)
        bus.mode = mode  # the kernel keeps what the last program set
        bus.max_speed_hz = speed_hz
    except OSError as error:
        bus.close()
        raise _open_error(part, "SPI", path, error) from error
    return bus


def _open_error(part: str, bus: str, path: str, error: OSError) -> MaquinitaError:
    group = bus.lower().replace("²", "2")
    if isinstance(error, PermissionError):
        cause = f"This user may not open the {part}'s {bus} bus, {path}."
        fix = f"Run: sudo usermod -aG {group} $USER, and log in again."
    elif isinstance(error, FileNotFoundError) or error.errno in (errno.ENODEV, errno.ENXIO):
        cause = f"The {part} needs the {bus} bus {path}, which this machine does not have."
        fix = f"On a Raspberry Pi, switch it on with: sudo raspi-config nonint do_{group} 0, and restart."
    else:
        cause = f"The {part}'s {bus} bus, {path}, cannot be opened: {error.strerror or error}."
        fix = "Run `maquinita doctor` to find out why."
    return MaquinitaError(f"{cause} {fix} {EMULATE}")
