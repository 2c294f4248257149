"""The header: who answers on I2C and SPI, whether each pin can be had or is stuck, and the supply."""

import contextlib
import errno
import importlib.util
import re
import time
from collections.abc import Iterator
from typing import Any

from maquinita.boards import Board
from maquinita.boards.hardware import open_i2c, open_input, pin_factory
from maquinita.boards.pins import SPI_PINS, Use, describe_pin, uses
from maquinita.errors import MaquinitaError
from maquinita.system.config_txt import i2c_hz
from maquinita.system.doctor.machine import Finding, Machine, fault, ok, or_ok, skipped, warning
from maquinita.system.root import read_bytes

ADDRESSES = range(0x08, 0x78)
EEPROMS = (*range(0x30, 0x38), *range(0x50, 0x60))  # even an empty write can change these
USUAL_CHIPS = (
    (range(0x20, 0x28), "a port expander"),
    (range(0x3C, 0x3E), "an OLED"),
    (range(0x48, 0x4C), "an analogue converter"),
    (range(0x50, 0x58), "an EEPROM"),
    (range(0x68, 0x69), "a clock"),
)
USUAL_KINDS = {"display": "an OLED", "expander": "a port expander", "stick": "an analogue converter"}
WIRES = "Check 3V3 (header pin 1), GND (6), SDA (3) and SCL (5). Modules differ in the order of their pins."
OWN_OVERLAY = (  # the installer sets up only the ports 0 and 1
    "This port and its speed come from an overlay. Put that in overlays under [gpio] in the board file, "
    "run 'sudo maquinita install' and reboot."
)

SAMPLES = 5  # a pin counts as held only if every one finds it so
SAMPLE_SECONDS = 0.01
NORMALLY_OPEN = (
    "Let go of it. On a microswitch, use the terminals COM and NO, not NC. Look for a short circuit."
)
LOW_NOW, LOW_SINCE_BOOT = 1 << 0, 1 << 16
HOT = 1 << 3 | 1 << 19  # the soft temperature limit, now or since boot
THROTTLED = 1 << 2 | 1 << 18
BETTER_SUPPLY = (
    "Use the Pi's official supply, or a 5.1 V one with a short, thick cable. Give an amplifier its own."
)


def check_i2c(machine: Machine) -> Iterator[Finding]:
    board = machine.board
    for port in [] if machine.is_switched_off else sorted(board.i2c_ports):
        wanted = {section: chip.address for section, chip in board.i2c_chips.items() if chip.port == port}
        if not machine.root.exists(f"/dev/i2c-{port}"):
            yield _not_enabled(machine, port)
            continue
        if machine.is_live:
            yield from _probe_port(port, wanted)
        yield from _check_clock(machine, port)


def _not_enabled(machine: Machine, port: int) -> Finding:
    if machine.root.exists(f"/sys/bus/i2c/devices/i2c-{port}") and machine.root.config_txt():
        fix = "Load its driver: 'sudo modprobe i2c-dev'. 'sudo maquinita install' does so at every boot."
    else:
        fix = _advice(machine, port, f"dtparam={'i2c_arm' if port else 'i2c_vc'}=on")
    return fault(f"I2C is not enabled: there is no /dev/i2c-{port}.", fix)


def _advice(machine: Machine, port: int, line: str) -> str:
    return machine.advice_for(line) if port <= 1 else OWN_OVERLAY


def _probe_port(port: int, wanted: dict[str, int]) -> Iterator[Finding]:
    try:
        bus = open_i2c(port, next(iter(wanted)))
    except MaquinitaError as error:
        yield skipped(f"/dev/i2c-{port} was not probed.", str(error))
        return
    with bus:
        for section, address in wanted.items():
            yield _find_chip(bus, section, address, set(wanted.values()))


def _find_chip(bus: Any, section: str, address: int, known: set[int]) -> Finding:
    answer = _probe(bus, address)
    if answer == errno.EBUSY:
        return fault(
            f"A kernel driver holds the {section}'s address, 0x{address:02X}.",
            "Take that driver's dtoverlay line out of config.txt, and reboot.",
        )
    if answer == errno.ETIMEDOUT or (answer == 0 and all(_probe(bus, free) == 0 for free in (0x08, 0x09))):
        return fault("The I2C bus is stuck: SDA or SCL is held low.", WIRES)
    if answer == 0:
        return ok(f"The {section} answers at 0x{address:02X}.")
    others = [other for other in ADDRESSES if other not in known and _probe(bus, other) in (0, errno.EBUSY)]
    nothing = f"Nothing answers at the {section}'s address, 0x{address:02X}"
    if not others:
        return fault(f"{nothing}, and no other chip is there instead.", WIRES)
    found = ", ".join(
        f"0x{other:02X}" + (f" (often {kind})" if (kind := _kind(other)) else "") for other in others
    )
    likely = next((other for other in others if _kind(other) == USUAL_KINDS[section]), None)
    fix = WIRES if likely is None else f"Write address = 0x{likely:02X} under [{section}] in the board file."
    return fault(f"{nothing}. Found instead: {found}.", fix)


def _probe(bus: Any, address: int) -> int:
    """0 if a chip answers, else the error's number."""
    try:
        if address in EEPROMS:
            bus.read_byte(address)
        else:
            bus.write_quick(address)
    except OSError as error:
        return error.errno or errno.EIO
    return 0


def _kind(address: int) -> str:
    return next((kind for addresses, kind in USUAL_CHIPS if address in addresses), "")


def _check_clock(machine: Machine, port: int) -> Iterator[Finding]:
    clock = read_bytes(machine.root.follow(f"/sys/bus/i2c/devices/i2c-{port}/of_node/clock-frequency"))
    hertz, wanted = int.from_bytes(clock or b"", "big"), i2c_hz(machine.board, port)
    if hertz >= wanted:
        yield ok(f"I2C runs at {hertz // 1000} kHz.")
    elif hertz:
        yield warning(
            f"I2C runs at {hertz // 1000} kHz, not {wanted // 1000}, so pictures and presses will lag.",
            _advice(machine, port, f"dtparam={'i2c_arm' if port else 'i2c_vc'}_baudrate={wanted}"),
        )


def check_spi(machine: Machine) -> Iterator[Finding]:
    devices = [] if machine.is_switched_off else machine.board.spi_devices
    for port, select in devices:
        device = f"/dev/spidev{port}.{select}"
        if machine.root.exists(device):
            yield ok(f"{device} is there. A display on SPI cannot answer: judge it by the test screen.")
        elif machine.glob(f"/dev/spidev{port}.*") or machine.glob(f"/sys/bus/spi/devices/spi{port}.{select}"):
            yield fault(
                f"SPI is on, but there is no {device}: a driver holds CE{select}, or it is turned off.",
                "Take any display or spi overlay that you added out of config.txt, and reboot.",
            )
        else:
            line = f"dtoverlay=spi{port}-{select + 1}cs" if port else "dtparam=spi=on"
            yield fault(f"SPI is not enabled: there is no {device}.", _advice(machine, port, line))
    needs_library = devices and machine.is_live and machine.glob("/dev/spidev*")
    if needs_library and not importlib.util.find_spec("spidev"):
        yield fault("Python's spidev is missing.", "Run: sudo apt install python3-spidev")


def check_pins(machine: Machine) -> Iterator[Finding]:
    if not machine.is_live:
        return
    board = machine.board
    wanted = [use for use in uses(board) if use.kind in ("button", "power", "display")]
    if wanted and machine.unit.get("ActiveState") == "active":
        yield skipped(
            "The console is running and holds its pins.",
            "Use the test screen in its settings, or run this after 'sudo systemctl stop maquinita'.",
        )
        return
    if wanted:
        problems = _check_header(machine, wanted)
        yield from or_ok(problems, f"All {len(wanted)} pins are free, and no button is down.")
    yield from _check_expander(board)


def _check_header(machine: Machine, wanted: list[Use]) -> Iterator[Finding]:
    board = machine.board
    try:
        pin_factory(board.gpio_chip)
    except MaquinitaError as error:
        yield _as_fault(error)
        return
    with contextlib.ExitStack() as opened:
        inputs = {}
        for use in wanted:
            try:
                device = open_input(board.gpio_chip, use.gpio, use.purpose, use.active_low)
                inputs[use] = opened.enter_context(device)
            except MaquinitaError as error:
                yield _refused(machine, use, error)
        held = [use for use in inputs if use.kind != "display"]
        for _ in range(SAMPLES):
            time.sleep(SAMPLE_SECONDS)
            held = [use for use in held if inputs[use].is_active]
    yield from _explain(board, held)


def _as_fault(error: MaquinitaError) -> Finding:
    cause, _, fix = str(error).partition(". ")
    return fault(f"{cause}.", fix)


def _refused(machine: Machine, use: Use, error: MaquinitaError) -> Finding:
    if use.gpio in SPI_PINS[0].values() and machine.glob("/dev/spidev0.*"):
        return fault(
            f"{describe_pin(use.gpio)}, for {use.purpose}, is in use: SPI is on and holds GPIO 7 to 11.",
            "Take dtparam=spi=on out of config.txt and reboot, or choose another pin.",
        )
    return _as_fault(error)


def _explain(board: Board, held: list[Use]) -> Iterator[Finding]:
    buttons = [use for use in held if use.kind == "button"]
    if buttons and len(buttons) == len(board.buttons) + len(board.player2.buttons):
        yield fault(
            "Every button reads as pressed, so they are wired the other way.",
            f"Write active_low = {str(not board.active_low).lower()} under [buttons] in the board file. "
            "If the wires are on the microswitches' NC terminals, move them to NO instead.",
        )
        held = [use for use in held if use not in buttons]
    for use in held:
        where = f"The {use.purpose} on {describe_pin(use.gpio)}"
        if use.kind == "button":
            yield fault(f"{where} is stuck down, or wired the other way.", NORMALLY_OPEN)
        else:
            fix = f"If it should not be, change {use.key}_active_low in the board file."
            if use.key == "power.low_battery":
                fix = f"Charge the battery: the console powers off on this signal. {fix}"
            yield warning(f"{where} is active.", fix)


def _check_expander(board: Board) -> Iterator[Finding]:
    expander = board.expander
    if expander is None:
        return
    try:
        with open_i2c(expander.port, "expander") as bus:
            bus.write_i2c_block_data(expander.address, 0x0C, [0xFF, 0xFF])  # pull-ups on
            time.sleep(SAMPLE_SECONDS)
            levels = int.from_bytes(bytes(bus.read_i2c_block_data(expander.address, 0x12, 2)), "little")
    except (OSError, MaquinitaError):
        return  # the check of the bus has said why
    for button, bit in expander.buttons.items():
        if not levels >> bit & 1:
            where = f"{'AB'[bit // 8]}{bit % 8}"
            yield fault(f"The button {button.name} on the expander's {where} is stuck down.", NORMALLY_OPEN)


def check_supply(machine: Machine) -> Iterator[Finding]:
    flags = _flags(machine)
    if flags is None:
        return
    if flags & LOW_NOW:
        yield fault("Under-voltage now: the Pi slows down, and may corrupt its card.", BETTER_SUPPLY)
    elif flags & LOW_SINCE_BOOT:
        yield warning("There has been under-voltage since the last boot.", BETTER_SUPPLY)
    elif flags & (HOT | THROTTLED):
        yield warning("The Pi has slowed down because it was hot.", "Give it a heat sink, or air.")
    else:
        yield ok("No under-voltage is reported.")


def _flags(machine: Machine) -> int | None:
    if found := re.fullmatch(r"throttled=(0x[0-9a-f]+)", machine.output_of("vcgencmd", "get_throttled")):
        return int(found[1], 16)
    for name in machine.glob("/sys/class/hwmon/*/name"):
        if machine.text(name) == "rpi_volt":
            return LOW_NOW if machine.text(name.removesuffix("name") + "in0_lcrit_alarm") == "1" else 0
    return None
