"""What can be wrong with a board whose values are each right."""

from collections.abc import Iterable, Mapping

from maquinita.boards import header
from maquinita.boards.drivers import DRIVERS, ROOM, SMALLEST_CANVAS, has_fast_path
from maquinita.boards.model import ESSENTIAL, Board, Display
from maquinita.boards.pins import Use, uses
from maquinita.boards.values import Wrong
from maquinita.kit.buttons import Button

FASTEST_I2C_HZ = 3_400_000


def check(board: Board) -> None:
    """Raises `Wrong` for the first fault."""
    _check_display(board.display)
    _check_chips(board)
    _check_pins(board)
    for section, part in (("expander", board.expander), ("stick", board.stick)):
        if part:
            _check_once(section, {button: (name,) for button, name in part.buttons.items()})
    _check_once("keys", board.keys)
    _check_once("pad", board.pad)
    _check_complete(board)


def _check_display(display: Display) -> None:
    if display.is_panel:
        _check_panel(display)
    width, height = display.canvas_size
    if width < SMALLEST_CANVAS[0] or height < SMALLEST_CANVAS[1]:
        cause = f"the picture would be {width}x{height}, and the games need at least 128x64."
        if height >= SMALLEST_CANVAS[0] and width >= SMALLEST_CANVAS[1]:
            turns = "0 or 180" if display.rotate % 180 else "90 or 270"
            raise Wrong(f"{cause} Mount it lying down, with rotate = {turns}.", "display.rotate")
        raise Wrong(f"{cause} Use a larger display.", "display.size")


def _check_panel(display: Display) -> None:
    name, driver = display.driver, DRIVERS[display.driver]
    if display.bus not in driver.buses:
        raise Wrong(f'the {name} has no {display.bus} bus. Write bus = "{driver.buses[0]}".', "display.bus")
    width, height = display.size or driver.sizes[0]
    if (width, height) not in driver.sizes and max(width, height) > driver.any_size_within:
        sizes = " or ".join(str(list(size)) for size in driver.sizes)
        turn = ", and turn it with rotate = 90" if (height, width) in driver.sizes else ""
        raise Wrong(
            f"the {name} cannot show the games (at least 128x64) at {width}x{height}. Give {sizes}{turn}.",
            "display.size",
        )
    if has_fast_path(name, (width, height)):
        _check_fit(display, (width, height))
    if display.bus == "spi" and display.dc is None:
        raise Wrong("an SPI display needs its data/command pin. Give it, like dc = 24.", "display.dc")
    if display.bus == "i2c" and display.speed_hz > FASTEST_I2C_HZ:
        raise Wrong(f"{display.speed_hz} is too fast for I2C. The usual is 400000.", "display.speed_hz")


def _check_fit(display: Display, size: tuple[int, int]) -> None:
    name, (columns, rows) = display.driver, ROOM[display.driver]
    if size[1] > rows:
        cause = f"{list(size)} is taller than the {name}'s memory, which lies on its side."
        turned = f"Give {list(size[::-1])}, and turn it with rotate = 90."
        mend = turned if size[0] <= rows else f"Give at most {[columns, rows]}."
        raise Wrong(f"{cause} {mend}", "display.size")
    most = [columns - size[0], rows - size[1]]
    if display.offset[0] > most[0] or display.offset[1] > most[1]:
        mend = f"Give at most {most}." if any(most) else "Remove it."
        if name.startswith("ssd"):
            mend += ' A picture that is shifted by two pixels means driver = "sh1106".'
        raise Wrong(f"{list(display.offset)} is outside the {name}'s memory. {mend}", "display.offset")


def _check_chips(board: Board) -> None:
    display, expander, stick = board.display, board.expander, board.stick
    for section, chip in (("display", display), ("stick", stick)):
        if chip and chip.port == 0 and chip.chip_select == 2:
            raise Wrong("SPI port 0 has only CE0 and CE1. Give 0 or 1.", f"{section}.chip_select")
    if (
        stick
        and display.bus == "spi"
        and (stick.port, stick.chip_select) == (display.port, display.chip_select)
    ):
        raise Wrong(f"the display is on CE{stick.chip_select} too. Move one of them.", "stick.chip_select")
    if (
        expander
        and display.bus == "i2c"
        and (expander.port, expander.address) == (display.port, display.address)
    ):
        raise Wrong("the display has this address too. Change one of them.", "expander.address")
    if board.sound.pwm_pins not in ((12, 13), (18, 19)):
        raise Wrong("a Pi makes PWM sound only on [12, 13] or [18, 19]. Give one of those.", "sound.pwm_pins")


def _check_pins(board: Board) -> None:
    taken: dict[int, Use] = {}
    for use in uses(board):
        if use.gpio in taken:
            raise Wrong(_clash(taken[use.gpio], use), use.key)
        taken[use.gpio] = use
    pulled_down = {
        "power.button": not board.power.button_active_low,
        "power.low_battery": not board.power.low_battery_active_low,
        **{f"buttons.{button}": not board.active_low for button in Button},
    }
    for gpio in header.PULLED_UP:
        if gpio in taken and pulled_down.get(taken[gpio].key):
            cause = f"{header.describe(gpio)} has a fixed pull-up, so it cannot be active high."
            raise Wrong(f"{cause} Choose another pin.", taken[gpio].key)


def _clash(first: Use, second: Use) -> str:
    pin = header.describe(first.gpio)
    if first.kind == "reserved":
        return f"{pin} is reserved on this board (gpio.reserved) and must not be used. Choose another pin."
    if first.kind in ("i2c", "spi", "sound"):
        meant = header.gpio_at(first.gpio) if second.kind not in ("spi", "sound") else None
        hint = f' If you mean header position {first.gpio}, write "BOARD{first.gpio}".' if meant else ""
        return f"{pin} is taken: it is {first.purpose}, because of {first.key}. Choose another pin.{hint}"
    return f'{pin} is used twice: also by {first.key}. Give one of them another pin, or "none".'


def _check_once(section: str, bindings: Mapping[Button, Iterable[object]]) -> None:
    owners: dict[object, Button] = {}
    for button, names in bindings.items():
        for name in names:
            if owners.setdefault(name, button) != button:
                cause = f"{name!r} is used twice: also by {section}.{owners[name]}."
                raise Wrong(f"{cause} Change one of them.", f"{section}.{button}")


def _check_complete(board: Board) -> None:
    wired = board.wired
    missing = [button.value for button in ESSENTIAL if button not in wired and button not in board.on_usb]
    if wired and missing:
        raise Wrong(
            f"missing {', '.join(missing)}. A build needs up, down, left, right and b: "
            'give each a pin, or "usb" if a keyboard or pad presses it.',
            f"buttons.{missing[0]}",
        )
    for button in ESSENTIAL:
        if button not in wired and not board.keys[button] and not board.pad[button]:
            raise Wrong("nothing is left that presses this button. Give it a key.", f"keys.{button}")
