"""What to connect to each position of the header, as tables and as a picture."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from maquinita.boards.model import Board
from maquinita.boards.pins import (
    POSITION_OF,
    POSITIONS,
    PULLED_UP,
    SPI_PINS,
    Use,
    overlay_pins,
    software_i2c,
    uses,
)
from maquinita.kit.buttons import Button

ROW, TOP, PIN_RADIUS = 32, 122, 13
NAME_AT, WIRE_FROM, TEXT_AT = 44, 108, 180  # distances from the middle
LABEL_LETTERS, LINE = 36, 14  # a longer label takes two lines
LETTER_WIDTH = 8.4  # generous, since the reader's font is not known
INK, FAINT = "#1c2230", "#6b7280"
COLOURS = {
    "supply": "#c62828",
    "ground": "#1c2230",
    "button": "#1b7a3d",
    "player2": "#a3166f",
    "display": "#1565c0",
    "chip": "#00747f",
    "sound": "#7b2fa8",
    "power": "#b45309",
    "unwired": FAINT,
}
# Schematic symbols on a wire from the pin at x = 0 to x = 64. A diode's bar is its cathode.
SYMBOLS = {
    "": '<path d="M0 0H64"/>',
    "switch": '<path d="M0 0H18L44-10M46 0H64"/><circle cx="18" r="2"/><circle cx="46" r="2"/>',
    "diode": '<path d="M0 0H64M42-11V11"/><path d="M22-10L41 0L22 10Z" fill="currentColor"/>',
    "filter": '<path d="M0 0H8M28 0H48M48-9V9M55-9V9M55 0H64"/><rect x="8" y="-5" width="20" height="10"/>',
    "shifter": '<path d="M0 0H18M46 0H64M18 9L46-9"/><rect x="18" y="-9" width="28" height="18"/>',
}


class Wire(NamedTuple):
    kind: str  # "supply", "ground", "button", "player2", "display", "chip", "sound", "power" or "unwired"
    to: str
    through: str = ""  # the part between the pin and that end: "switch", "diode", "filter" or "shifter"


NO_WIRES = "Nothing is wired to the header."
_STICK_LINES = {"MOSI": "DIN", "MISO": "DOUT", "SCLK": "CLK"}
_ADS_ADDRESSES = {0x48: "GND", 0x49: "VDD", 0x4A: "SDA", 0x4B: "SCL"}  # what its pin ADDR is joined to


def wires(board: Board) -> dict[int, Wire]:
    """By header position."""
    found = {
        POSITION_OF[gpio]: Wire("unwired", f"overlay {overlay.partition(',')[0]}")
        for overlay in board.overlays
        for gpio in overlay_pins(overlay)
    }
    found |= {POSITION_OF[use.gpio]: _wire(board, use) for use in uses(board)}
    for number, pins in map(software_i2c, board.overlays):
        port = max(board.i2c_ports - {0, 1}, default=-1) if number is None else number
        for line, gpio in pins.items() if port in board.i2c_ports else ():
            found[POSITION_OF[gpio]] = _bus_wire(board, "i2c", port, line)
    ends: dict[int, list[str]] = {}
    for position, end in _supplies(board):
        ends.setdefault(position, []).append(end)
    for position, names in ends.items():
        kind = "ground" if POSITIONS[position] == "GND" else "supply"
        found[position] = Wire(kind, ", ".join(names))
    return dict(sorted(found.items()))


def _wire(board: Board, use: Use) -> Wire:
    line = use.purpose.rpartition(" ")[2]
    if use.kind == "reserved":
        return Wire("unwired", "reserved: leave alone")
    if use.key.startswith("player2"):
        return Wire("player2", use.purpose, "switch")
    if use.kind == "button":
        seat = "player 1 " if board.player2.buttons else ""
        return Wire("button", f"{seat}button {_button(board, Button[line])}", "switch")
    if use.key == "power.button":
        return Wire("power", use.purpose, "switch")
    if use.key == "power.low_battery" and board.power.low_battery_active_low:
        return Wire("power", "diode's anode; its cathode (ring) to the low-battery output", "diode")
    if use.key == "power.low_battery":
        return Wire("power", "level shifter's 3.3 V side; its other to the low-battery output", "shifter")
    if use.kind == "sound" and board.sound.output == "i2s":
        return Wire("sound", f"amplifier {line}")
    if use.kind == "sound":
        return Wire("sound", f"sound filter, then amplifier input {int(line) + 1}", "filter")
    if use.kind in ("i2c", "spi"):
        port = int(use.gpio in PULLED_UP if use.kind == "i2c" else use.gpio in SPI_PINS[1].values())
        return _bus_wire(board, use.kind, port, line)
    return Wire(use.kind, use.purpose)


def _bus_wire(board: Board, bus: str, port: int, line: str) -> Wire:
    ends = ", ".join(_on_the_bus(board, bus, port, line))
    if not ends:
        return Wire("unwired", f"{bus.upper()} {line}: leave free")
    return Wire("display" if ends.startswith("display") else "chip", ends)


def _on_the_bus(board: Board, bus: str, port: int, line: str) -> Iterator[str]:
    display, stick = board.display, board.stick
    i2c = {"SDA": "SDA", "SCL": "SCL"}
    chip_select = "CS, if it has one" if display.spi_mode else "CS"
    if (display.bus, display.port) == (bus, port):
        names = i2c | {"MOSI": "DIN", "SCLK": "CLK", f"CE{display.chip_select}": chip_select}
        if line in names:
            yield f"display {names[line]}"
    if board.expander and ("i2c", board.expander.port) == (bus, port):
        yield f"MCP23017 {line}"
    if stick and (stick.bus, stick.port) == (bus, port):
        names = i2c | _STICK_LINES | {f"CE{stick.chip_select}": "CS"}
        if line in names:
            yield f"{stick.chip.upper()} {names[line]}"


def _supplies(board: Board) -> Iterator[tuple[int, str]]:
    """Each header position of a supply or ground, with what is connected to it."""
    stick, power = board.stick, board.power
    if board.display.is_panel:
        yield from ((1, "display VCC"), (6, "display GND"))
    if board.expander:
        yield from ((1, "MCP23017 VDD and RESET"), (6, "MCP23017 VSS"))
    if stick:
        plus, minus = ("VDD and VREF", "AGND and DGND") if stick.bus == "spi" else ("VDD", "GND")
        yield from ((17, f"{stick.chip.upper()} {plus}"), (25, f"{stick.chip.upper()} {minus}"))
        yield from ((17, "stick VCC"), (25, "stick GND"))
    if board.sound.output in ("i2s", "pwm"):
        yield from ((4, "amplifier VIN"), (14, "amplifier GND"))
    if board.sound.output == "pwm":
        yield 14, "sound filter GND"
    if power.low_battery is not None:
        yield from ((2, "battery supply's 5 V output"), (20, "battery supply's GND"))
    if power.button is not None:
        yield 9 if power.button_active_low else 17, "power button's other leg"
    if board.buttons:
        whose = "player 1's" if board.player2.buttons else "buttons'"
        yield 39 if board.active_low else 17, f"{whose} common wire"
    if board.player2.buttons:
        yield 34 if board.active_low else 17, "player 2's common wire"


def notes(board: Board) -> Iterator[str]:
    """The parts and connections that the header's pins do not show."""
    if board.power.low_battery is None:
        yield "Power goes into the Pi's own socket, unless a HAT supplies it."
    else:
        part = "diode (1N4148)" if board.power.low_battery_active_low else "level shifter"
        yield f"Never leave out the {part}: a low-battery output can carry more than 3.3 V."
        yield "Never feed the Pi's own power socket while the battery supply is connected."
        yield "The on/off switch goes on the battery supply (from its EN to GND), not on the header."
    if board.buttons or board.player2.buttons:
        yield "Each button is a switch between its pin and the common wire."
    if board.display.backlight is not None:
        yield "The backlight pin must be a logic input. A bare LED needs a transistor and a resistor."
    if board.sound.output == "pwm":
        yield "A sound filter is 270 ohms in series, 33 nF and 150 ohms each to ground, then 10 uF in series."
    if board.sound.output in ("i2s", "pwm"):
        yield "The speaker goes on the amplifier's two outputs, and never to ground."
    if board.sound.output == "i2s":
        yield "On a MAX98357A that you wire yourself, 100 kilohms from GAIN to VIN protects the speaker."
    if board.expander:
        levels = (f"A{bit} to {'3V3' if board.expander.address >> bit & 1 else 'GND'}" for bit in range(3))
        yield f"The MCP23017's address pins: {', '.join(levels)}."
    if board.stick:
        yield "The stick takes 3.3 V, even if its pin is marked 5V."
    if board.stick and board.stick.bus == "i2c":
        yield f"The {board.stick.chip.upper()}'s ADDR pin goes to its {_ADS_ADDRESSES[board.stick.address]}."


def pin_name(position: int) -> str:
    what = POSITIONS[position]
    return f"GPIO{what}" if isinstance(what, int) else what


def tables(board: Board) -> str:
    """Markdown that is as easy to read in a terminal."""
    rows: list[tuple[str, ...]] = [
        (str(position), pin_name(position), wire.to) for position, wire in wires(board).items()
    ]
    parts = [_table(("Header pin", "Name", "Connect to"), rows) if rows else NO_WIRES]
    if board.expander:
        rows = [
            (f"GP{'AB'[bit // 8]}{bit % 8}", _button(board, b)) for b, bit in board.expander.buttons.items()
        ]
        parts.append(_table((f"MCP23017 at 0x{board.expander.address:02X}", "Button, to ground"), rows))
    if board.stick:
        ends = {"-": "falls", "+": "rises"}
        prefix = "CH" if board.stick.bus == "spi" else "A"
        rows = [(f"{prefix}{side[0]}", ends[side[1]], b.name) for b, side in board.stick.buttons.items()]
        parts.append(_table((board.stick.chip.upper(), "Voltage", "Stick"), rows))
    if on_usb := board.on_usb if board.wired else tuple(Button):
        rows = [(_button(board, b), ", ".join(board.keys[b]), ", ".join(board.pad[b])) for b in on_usb]
        parts.append(_table(("Button", "Keys", "Pad or USB encoder"), rows))
    second = board.player2
    if on_usb := tuple(b for b in Button if b in (*second.on_usb, *second.keys, *second.pad)):
        rows = [
            (b.name, *(", ".join(own.get(b, ["default"])) for own in (second.keys, second.pad)))
            for b in on_usb
        ]
        parts.append(_table(("Player 2", "Keys", "Pad or USB encoder"), rows))
    if wires(board):
        parts.append("\n".join(f"- {note}" for note in notes(board)))
    return "\n\n".join(parts) + "\n"


def _button(board: Board, button: Button) -> str:
    printed = board.labels.get(button)
    return f"{button.name} ({printed})" if printed else button.name


def _table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    cells = [[re.sub(r"([\\|<>*_`\[\]])", r"\\\1", cell) for cell in row] for row in (heads, *rows)]
    widths = [max(len(row[column]) for row in cells) for column in range(len(heads))]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)


def header_svg(board: Board) -> str:
    wired = wires(board)
    longest = max((len(line) for wire in wired.values() for line in _label(wire)), default=0)
    middle = round(max(320, TEXT_AT + longest * LETTER_WIDTH + 16, len(board.title) * 6.5))
    remarks = ["The numbers in the pins are header positions. A GPIO takes 3.3 V at most."]
    remarks += notes(board) if wired else ()
    remarks = [line for remark in remarks for line in textwrap.wrap(remark, int(2 * middle / LETTER_WIDTH))]
    below = TOP + 20 * ROW + 40
    width, height = 2 * middle, below + 22 * len(remarks)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{-middle} 0 {width} {height}" '
        'font-family="sans-serif" font-size="14" text-anchor="middle">',
        f"<title>{escape(board.title)}</title>",
        f'<rect x="{-middle}" width="{width}" height="{height}" fill="#fff"/>',
        _text(0, 36, board.title, INK, 'font-size="19" font-weight="bold"'),
        _text(0, 60, "The Pi from above, with the header along its right edge", FAINT),
        _text(0, TOP - 30, "SD card end", FAINT),
        f'<rect x="-36" y="{TOP - 20}" width="72" height="{19 * ROW + 40}" rx="6" fill="#e5e7eb"/>',
        *(part for position in POSITIONS for part in _pin(position, wired.get(position))),
        _text(0, TOP + 20 * ROW + 8, "USB end", FAINT),
        *(_text(0, below + 22 * row, remark, INK) for row, remark in enumerate(remarks)),
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _pin(position: int, wire: Wire | None) -> Iterator[str]:
    side = -1 if position % 2 else 1
    x, y = side * 17, TOP + (position - 1) // 2 * ROW
    connected = wire is not None and wire.kind != "unwired"
    colour = COLOURS[wire.kind] if wire else FAINT
    paint = f'fill="{colour if connected else "#fff"}" stroke="{colour}"'
    if position == 1:  # square, like its solder pad
        size = 2 * PIN_RADIUS
        yield f'<rect x="{x - PIN_RADIUS}" y="{y - PIN_RADIUS}" width="{size}" height="{size}" {paint}/>'
    else:
        yield f'<circle cx="{x}" cy="{y}" r="{PIN_RADIUS}" {paint}/>'
    yield _text(x, y + 5, str(position), "#fff" if connected else FAINT, 'font-size="13"')
    outward = f'text-anchor="{"end" if side < 0 else "start"}"'
    yield _text(side * NAME_AT, y + 5, pin_name(position), INK if connected else FAINT, outward)
    if wire and connected:
        place = f'transform="translate({side * WIRE_FROM} {y}) scale({side} 1)"'
        pen = f'color="{colour}" stroke="{colour}" stroke-width="2.5" fill="none"'
        yield f"<g {place} {pen}>{SYMBOLS[wire.through]}</g>"
    lines = _label(wire) if wire else []
    for row, line in enumerate(lines):
        yield _text(side * TEXT_AT, y + 5 + LINE * row - LINE * (len(lines) - 1) // 2, line, colour, outward)


def _label(wire: Wire) -> list[str]:
    return textwrap.wrap(wire.to, max(LABEL_LETTERS, len(wire.to) // 2 + 9))


def _text(x: int, y: int, text: str, colour: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" fill="{colour}"{f" {style}" if style else ""}>{escape(text)}</text>'
