"""The wire to a display. A link has the methods of luma's serial interfaces, and counts its bytes."""

from __future__ import annotations

import errno
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any

from maquinita.boards import Display
from maquinita.boards.gpio import EMULATE
from maquinita.errors import MaquinitaError

I2C_HEADER = 2  # the address and the control byte, in every transaction
I2C_COMMANDS, I2C_DATA = 0x00, 0x40  # control bytes
_I2C_LONGEST_COMMAND, _I2C_LONGEST_DATA = 32, 4096


class Link(ABC):
    def __init__(self, display: Display) -> None:
        self.is_i2c = display.bus == "i2c"
        self.bytes_sent = 0
        # I²C acknowledges each byte with a ninth clock.
        self.seconds_a_byte = (9 if self.is_i2c else 8) / display.speed_hz

    def command(self, *codes: int) -> None:
        self._send(False, bytes(codes), _I2C_LONGEST_COMMAND)

    def data(self, payload: Iterable[int]) -> None:
        self._send(True, bytes(payload), _I2C_LONGEST_DATA)

    def _send(self, is_data: bool, payload: bytes, i2c_limit: int) -> None:
        if self.is_i2c and len(payload) > i2c_limit:
            for start in range(0, len(payload), i2c_limit):
                self._send(is_data, payload[start : start + i2c_limit], i2c_limit)
        elif payload:
            self.bytes_sent += len(payload) + I2C_HEADER * self.is_i2c
            self._transfer(is_data, payload)

    @abstractmethod
    def _transfer(self, is_data: bool, payload: bytes) -> None:
        """Raises OSError if the display does not answer."""

    def wait(self, seconds: float) -> None:
        """Leaves the controller alone while it settles."""
        time.sleep(seconds)

    def close(self) -> None:  # noqa: B027 - only a real bus has anything to release
        """Releases the bus."""


class I2cLink(Link):
    def __init__(self, display: Display) -> None:
        super().__init__(display)
        self._address = display.address
        try:
            import smbus2

            self._bus = smbus2.SMBus(display.port)
        except ImportError:
            raise MaquinitaError(f"The display needs I²C, which only Linux offers. {EMULATE}") from None
        except OSError as error:
            raise _unopened("I²C", f"/dev/i2c-{display.port}", "i2c", error) from None
        self._message = smbus2.i2c_msg.write

    def _transfer(self, is_data: bool, payload: bytes) -> None:
        if is_data:
            self._bus.i2c_rdwr(self._message(self._address, b"%c%b" % (I2C_DATA, payload)))
        else:
            self._bus.write_i2c_block_data(self._address, I2C_COMMANDS, list(payload))

    def close(self) -> None:
        self._bus.close()


class SpiLink(Link):
    select_data: Callable[[bool], None]  # drives the DC pin, which is claimed once the bus is known to exist

    def __init__(self, display: Display) -> None:
        super().__init__(display)
        path = f"/dev/spidev{display.port}.{display.chip_select}"
        try:
            import spidev

            self._spi: Any = spidev.SpiDev()
        except (ImportError, AttributeError):
            raise MaquinitaError(
                f"The display needs the SPI bus {path} and Python's spidev module, which is missing. "
                "On a Raspberry Pi, run: sudo apt install python3-spidev (a virtual environment sees it "
                f"only if made with --system-site-packages). {EMULATE}"
            ) from None
        try:
            self._spi.open(display.port, display.chip_select)
            self._spi.max_speed_hz = display.speed_hz
        except OSError as error:
            self._spi.close()
            raise _unopened("SPI", path, "spi", error) from None

    def _transfer(self, is_data: bool, payload: bytes) -> None:
        self.select_data(is_data)
        self._spi.writebytes2(payload)  # unlike writebytes, it lets the game's thread run meanwhile

    def close(self) -> None:
        self._spi.close()


def _unopened(bus: str, path: str, group: str, error: OSError) -> MaquinitaError:
    if error.errno in (errno.EACCES, errno.EPERM):
        return MaquinitaError(
            f"This user may not open the display's {bus} bus, {path}. "
            f"Run: sudo usermod -aG {group} $USER, and log in again. {EMULATE}"
        )
    if isinstance(error, FileNotFoundError) or error.errno in (errno.ENODEV, errno.ENXIO):
        return MaquinitaError(
            f"The display needs the {bus} bus {path}, which this machine does not have. On a Raspberry Pi, "
            f"switch it on with: sudo raspi-config nonint do_{group} 0, and restart. {EMULATE}"
        )
    return MaquinitaError(
        f"The display's {bus} bus, {path}, cannot be opened: {error.strerror or error}. "
        f"Run `maquinita doctor` to find out why. {EMULATE}"
    )
