"""Opens the bus that a chip with buttons is on, or says what is missing."""

from typing import Any

from maquinita.boards.gpio import EMULATE
from maquinita.errors import MaquinitaError


def open_i2c(port: int) -> Any:
    try:
        import smbus2

        return smbus2.SMBus(port)
    except (OSError, ImportError) as error:  # smbus2 cannot be imported on Windows
        raise _missing("I2C", f"/dev/i2c-{port}", error) from error


def open_spi(port: int, chip_select: int, speed_hz: int) -> Any:
    """Not through gpiozero: where the bus is off, that would bit-bang the pins with only a warning."""
    try:
        import spidev
    except ImportError as error:
        raise MaquinitaError(
            "This board's stick needs the SPI library spidev. Run `sudo apt install python3-spidev`, and use "
            f"an environment made with --system-site-packages. {EMULATE}"
        ) from error
    bus = spidev.SpiDev()
    try:
        bus.open(port, chip_select)
        bus.mode = 0
        bus.max_speed_hz = speed_hz
    except OSError as error:
        bus.close()
        raise _missing("SPI", f"/dev/spidev{port}.{chip_select}", error) from error
    return bus


def _missing(bus: str, device: str, error: Exception) -> MaquinitaError:
    if isinstance(error, PermissionError):
        cause = f"No permission to open {device}."
        mend = f"Add this user to its group (sudo usermod -aG {bus.lower()} $USER) and log in again."
    else:
        cause = f"This board's controls need the {bus} bus {device}, which this machine does not have."
        mend = f"On a Pi, switch {bus} on with `sudo raspi-config` or `maquinita install`, and reboot."
    return MaquinitaError(f"{cause} {mend} {EMULATE}")
