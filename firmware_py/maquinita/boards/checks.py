"""What can be wrong with a board whose values are each right."""

from collections.abc import Iterable, Mapping

from maquinita.boards.model import (
    DRIVERS,
    ESSENTIAL,
    PWM_PAIRS,
    ROOM,
    SMALLEST_CANVAS,
    Board,
    Display,
    Player2,
    has_fast_path,
)
from maquinita.boards.pins import GPIOS, POSITIONS, PULLED_UP, Use, clashes, describe_pin, uses
from maquinita.errors import UsageError
from maquinita.kit.buttons import Button

FASTEST_I2C_HZ = 3_400_000


def check(board: Board) -> None:
    """Raises `UsageError` for the first fault."""
    _check_display(board.display)
    _check_chips(board)
    _check_pins(board)
    for section, part in (("expander", board.expander), ("stick", board.stick)):
        if part:
            _check_once(section, {button: (name,) for button, name in part.buttons.items()})
    _check_once("keys", board.keys)
    _check_once("pad", board.pad)
    _check_once("player2.keys", board.player2.keys)
    _check_once("player2.pad", board.player2.pad)
    _check_wired("buttons", board)
    _check_wired("player2", board.player2)
    for button in ESSENTIAL:
        if button not in board.wired and not board.keys[button] and not board.pad[button]:
            raise UsageError(f"keys.{button}: nothing is left that presses this button. Give it a key.")


def _check_display(display: Display) -> None:
    if display.is_panel:
        _check_panel(display)
    width, height = display.canvas_size
    if width < SMALLEST_CANVAS[0] or height < SMALLEST_CANVAS[1]:
        cause = f"the picture would be {width}x{height}, and the games need at least 128x64."
        if height >= SMALLEST_CANVAS[0] and width >= SMALLEST_CANVAS[1]:
            turns = "0 or 180" if display.rotate % 180 else "90 or 270"
            raise UsageError(f"display.rotate: {cause} Mount it lying down, with rotate = {turns}.")
        raise UsageError(f"display.size: {cause} Use a larger display.")


def _check_panel(display: Display) -> None:
    name, driver = display.driver, DRIVERS[display.driver]
    if display.bus not in driver.buses:
        raise UsageError(
            f'display.bus: the {name} has no {display.bus} bus. Write bus = "{driver.buses[0]}".'
        )
    width, height = display.size or driver.sizes[0]
    if (width, height) not in driver.sizes and max(width, height) > driver.any_size_within:
        sizes = " or ".join(str(list(size)) for size in driver.sizes)
        raise UsageError(f"display.size: the {name} cannot show the games at {width}x{height}. Give {sizes}.")
    if has_fast_path(name, (width, height)):
        _check_fit(display, (width, height))
    if display.bus == "spi" and display.dc is None:
        raise UsageError("display.dc: an SPI display needs its data/command pin. Give it, like dc = 24.")
    if display.bus == "i2c" and display.speed_hz > FASTEST_I2C_HZ:
        raise UsageError(f"display.speed_hz: {display.speed_hz} is too fast for I2C. The usual is 400000.")


def _check_fit(display: Display, size: tuple[int, int]) -> None:
    name, (columns, rows) = display.driver, ROOM[display.driver]
    if size[1] > rows:
        cause = f"{list(size)} does not fit in the {name}'s memory."
        raise UsageError(f"display.size: {cause} Give at most {[columns, rows]}.")
    most = [columns - size[0], rows - size[1]]
    if display.offset[0] > most[0] or display.offset[1] > most[1]:
        fix = f"Give at most {most}." if any(most) else "Remove it."
        if name.startswith("ssd"):
            fix += ' A picture that is shifted by two pixels means driver = "sh1106".'
        raise UsageError(f"display.offset: {list(display.offset)} is outside the {name}'s memory. {fix}")


def _check_chips(board: Board) -> None:
    stick = board.stick
    for section, chip in (("display", board.display), ("stick", stick)):
        if chip and chip.bus == "spi" and chip.port == 0 and chip.chip_select == 2:
            raise UsageError(f"{section}.chip_select: SPI port 0 has only CE0 and CE1. Give 0 or 1.")
    if stick and len(set(board.spi_devices)) < len(board.spi_devices):
        raise UsageError(f"stick.chip_select: the display is on CE{stick.chip_select} too. Move one of them.")
    places = [(chip.port, chip.address) for chip in board.i2c_chips.values()]
    if len(set(places)) < len(places):  # a stick's addresses are never an expander's
        shared = board.expander and board.expander.address == board.display.address
        key = "expander.address" if shared else "stick.address"
        raise UsageError(f"{key}: the display has this address too. Change one of them.")
    for button, side in stick.buttons.items() if stick and stick.bus == "i2c" else ():
        if int(side[0]) > 3:
            raise UsageError(f"stick.{button}: this chip has no channel {side[0]}. Give one from 0 to 3.")
    pins = board.sound.pwm_pins
    if not any(pins in (pair, pair[:1], pair[1:]) for pair in PWM_PAIRS):
        cause = "a Pi makes PWM sound only on [12, 13] or [18, 19]."
        raise UsageError(f"sound.pwm_pins: {cause} Give one of those pairs, or one of their pins.")


def _check_pins(board: Board) -> None:
    taken: dict[int, Use] = {}
    for use in uses(board):
        if use.gpio in taken:
            raise UsageError(f"{use.key}: {_clash(taken[use.gpio], use)}")
        taken[use.gpio] = use
    for gpio in PULLED_UP:
        if gpio in taken and not taken[gpio].active_low:
            cause = f"{describe_pin(gpio)} has a fixed pull-up, so it cannot be active high."
            raise UsageError(f"{taken[gpio].key}: {cause} Choose another pin.")
    for overlay in board.overlays:
        for use in clashes(board, overlay):
            cause = f"{describe_pin(use.gpio)} is used twice: by the overlay {overlay} and by {use.key}."
            raise UsageError(f"gpio.overlays: {cause} Give one of them another pin.")


def _clash(first: Use, second: Use) -> str:
    pin = describe_pin(first.gpio)
    if first.kind == "reserved":
        return f"{pin} is reserved on this board (gpio.reserved) and must not be used. Choose another pin."
    if first.kind in ("i2c", "spi", "sound"):
        meant = second.kind not in ("spi", "sound") and POSITIONS.get(first.gpio) in GPIOS
        hint = f' If you mean header position {first.gpio}, write "BOARD{first.gpio}".' if meant else ""
        return f"{pin} is taken: it is {first.purpose}, because of {first.key}. Choose another pin.{hint}"
    return f'{pin} is used twice: also by {first.key}. Give one of them another pin, or "none".'


def _check_once(section: str, bindings: Mapping[Button, Iterable[object]]) -> None:
    owners: dict[object, Button] = {}
    for button, names in bindings.items():
        for name in names:
            if owners.setdefault(name, button) != button:
                cause = f"{name!r} is used twice: also by {section}.{owners[name]}."
                raise UsageError(f"{section}.{button}: {cause} Change one of them.")


def _check_wired(section: str, seat: Board | Player2) -> None:
    wired = seat.wired
    missing = [button.value for button in ESSENTIAL if button not in wired and button not in seat.on_usb]
    if wired and missing:
        raise UsageError(
            f"{section}.{missing[0]}: missing {', '.join(missing)}. A player needs up, down, left, right "
            'and b: give each a pin, or "usb" if a keyboard or pad presses it.'
        )
