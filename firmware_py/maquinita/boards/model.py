"""What a board is, and which displays it can have. Every pin is a BCM number."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from maquinita.boards.keys import DESKTOP_KEYS, PAD, Bindings
from maquinita.kit.buttons import Button

FORMAT = 1
PRODUCTS = Path(__file__).with_name("products")  # the built-in boards
CUSTOM = "custom"  # the name of a board that starts from no built-in one
LIMIT_BYTES = 32 * 1024
SETUP_FILE = "setup.json"
USB = "usb"  # in a board file, in place of a pin
SECOND_SEAT_SOURCES = ("gpio", "key", "pad")
USUAL_DC, USUAL_RESET = 24, 25  # as in luma
MISO = 9  # of SPI port 0
PWM_PAIRS = ((12, 13), (18, 19))
CONVERTERS = {"mcp3008": "spi", "ads1015": "i2c", "ads1115": "i2c"}  # each with its bus
# For a screen that has no size in the board file, and is not there to be asked.
USUAL_SIZES = {"window": (1280, 720), "hdmi": (1280, 720), "framebuffer": (480, 320)}
ESSENTIAL = (Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.B)
SMALLEST_CANVAS = (128, 64)


class Driver(NamedTuple):
    """A luma device that can show the games, known here so that a board loads without luma."""

    package: str  # "oled" or "lcd": the device is luma.PACKAGE.device.NAME
    depth: int  # a greyscale OLED is drawn in one bit
    buses: tuple[str, ...]  # the usual one first
    sizes: tuple[tuple[int, int], ...]  # the usual one first
    spi_hz: int = 8_000_000
    any_size_within: int = 0  # the longest side, for a controller that luma lets have any size

    def is_sold_turned(self, size: tuple[int, int]) -> bool:
        """Whether this is a size that the controller takes only with its sides exchanged."""
        if self.any_size_within:
            return size == (135, 240) or size[0] <= 240 < size[1] <= self.any_size_within
        return size not in self.sizes and size[::-1] in self.sizes


_BOTH = ("i2c", "spi")
_SPI = ("spi",)
_SPI_FIRST = ("spi", "i2c")
_128X64 = ((128, 64),)

DRIVERS = {
    "ch1115": Driver("oled", 1, _BOTH, _128X64),
    "sh1106": Driver("oled", 1, _BOTH, ((128, 64), (128, 128))),
    "sh1107": Driver("oled", 1, _BOTH, ((128, 128), (64, 128), (80, 128))),
    "ssd1305": Driver("oled", 1, _BOTH, _128X64),
    "ssd1306": Driver("oled", 1, _BOTH, _128X64),
    "ssd1309": Driver("oled", 1, _BOTH, _128X64),
    "ssd1315": Driver("oled", 1, _BOTH, _128X64),
    "ssd1316": Driver("oled", 1, _BOTH, _128X64),
    "ssd1322": Driver("oled", 1, _SPI, ((256, 64), (128, 64))),
    "ssd1322_nhd": Driver("oled", 1, _SPI, _128X64),
    "ssd1325": Driver("oled", 1, _SPI_FIRST, _128X64),
    "ssd1327": Driver("oled", 1, _BOTH, ((128, 128),)),
    "ssd1351": Driver("oled", 24, _SPI, ((128, 128), (128, 96)), 16_000_000),
    "ssd1362": Driver("oled", 1, _SPI_FIRST, ((256, 64),)),
    "ssd1363": Driver("oled", 1, _SPI_FIRST, ((256, 128),)),
    "ili9341": Driver("lcd", 24, _SPI, ((320, 240), (240, 240), (320, 180)), 32_000_000),
    "ili9486": Driver("lcd", 24, _SPI, ((320, 480),), 16_000_000),
    "ili9488": Driver("lcd", 24, _SPI, ((480, 320),), 16_000_000),
    "st7567": Driver("lcd", 1, _SPI, _128X64),
    "st7735": Driver("lcd", 24, _SPI, ((160, 128), (128, 128), (160, 80)), 16_000_000),
    "st7789": Driver("lcd", 24, _SPI, ((240, 240), (320, 240)), 32_000_000, any_size_within=320),
    "uc1701x": Driver("lcd", 1, _SPI, _128X64),
}
# On the fast path: the part of a controller's memory that a picture may take, as luma turns it.
ROOM = {
    "ili9341": (320, 240),
    "sh1106": (130, 64),  # of its 132 columns, the first two are skipped
    "sh1107": (128, 128),
    "ssd1306": (128, 64),
    "ssd1309": (128, 64),
    "ssd1315": (128, 64),
    "st7735": (162, 132),
    "st7789": (320, 240),
}


def built_in_names() -> list[str]:
    return ["desktop", *sorted(path.stem for path in PRODUCTS.glob("*.toml"))]


def has_fast_path(driver: str, size: tuple[int, int] | None) -> bool:
    return driver in ROOM and (driver, size) != ("sh1106", (128, 128))


class Display(NamedTuple):
    driver: str = "window"  # or "hdmi", "framebuffer", or a luma device
    bus: str | None = None
    size: tuple[int, int] | None = None  # before rotation; None is the monitor's
    rotate: int = 0  # degrees clockwise
    port: int = 0
    address: int = 0x3C
    chip_select: int = 0  # 0 is CE0
    dc: int | None = None
    reset: int | None = None
    backlight: int | None = None
    backlight_active_low: bool = False
    dimming: bool = False
    speed_hz: int = 400_000
    offset: tuple[int, int] = (0, 0)
    bgr: bool = False
    invert: bool = False
    contrast: int | None = None
    margin: float = 0  # percent of each side
    spi_mode: int = 0
    device: str | None = None  # of a framebuffer, like "/dev/fb1"

    @property
    def is_panel(self) -> bool:
        return self.driver in DRIVERS

    @property
    def depth(self) -> int:
        return DRIVERS[self.driver].depth if self.is_panel else 24

    @property
    def canvas_size(self) -> tuple[int, int]:
        """The size of the upright picture."""
        width, height = self.size or USUAL_SIZES.get(self.driver) or DRIVERS[self.driver].sizes[0]
        return (height, width) if self.rotate % 180 else (width, height)

    @property
    def fields_in_use(self) -> tuple[str, ...]:
        """Those that mean something for this kind of display."""
        if not self.is_panel:
            own = {"window": (), "hdmi": ("margin",), "framebuffer": ("margin", "device")}[self.driver]
            return ("driver", "size", "rotate", *own)
        other_bus = ("address",) if self.bus == "spi" else ("chip_select", "dc", "spi_mode")
        return tuple(key for key in self._fields if key not in ("margin", "device", *other_bus))


class Sound(NamedTuple):
    device: str = "default"  # an ALSA name, or "none"
    output: str = "default"  # or "hdmi", "jack", "usb", "i2s" or "pwm"
    pwm_pins: tuple[int, ...] = PWM_PAIRS[0]  # a pair, or one of its pins

    @property
    def pwm_pair(self) -> tuple[int, int]:
        return PWM_PAIRS[self.pwm_pins[0] in PWM_PAIRS[1]]


class Power(NamedTuple):
    button: int | None = None
    button_active_low: bool = True
    low_battery: int | None = None
    low_battery_active_low: bool = True


class Expander(NamedTuple):
    """Buttons between the pins of an MCP23017 and ground. Bits 0 to 7 are port A, 8 to 15 port B."""

    buttons: Mapping[Button, int] = {}
    port: int = 1
    address: int = 0x20


class ThumbStick(NamedTuple):
    """An analogue stick on a converter. "1-" is channel 1 below its centre."""

    buttons: Mapping[Button, str] = {
        Button.UP: "1-",
        Button.DOWN: "1+",
        Button.LEFT: "0-",
        Button.RIGHT: "0+",
    }
    port: int = 0
    chip_select: int = 1
    dead_zone: int = 50  # percent of the travel
    chip: str = "mcp3008"
    address: int = 0x48

    @property
    def bus(self) -> str:
        return CONVERTERS[self.chip]


class Signal(NamedTuple):
    """One physical input, as setup hears it."""

    source: str  # "gpio", "expander", "stick", "key" or "pad"
    name: str  # as a board file writes it: "17", "9", "1-", "left ctrl", "button 0"

    @property
    def label(self) -> str:
        if self.source == "gpio":
            return f"GPIO{self.name}"
        if self.source == "expander":
            side, bit = divmod(int(self.name), 8)
            return f"MCP {'AB'[side]}{bit}"
        if self.source == "stick":
            return f"ADC {self.name}"
        return f"key {self.name.title()}" if self.source == "key" else f"pad {self.name}"


class Player2(NamedTuple):
    """The second seat. Its pins are active low or high together with the first seat's."""

    buttons: Mapping[Button, int] = {}
    on_usb: tuple[Button, ...] = ()
    keys: Mapping[Button, tuple[str, ...]] = {}  # only the lines of the file
    pad: Mapping[Button, tuple[str, ...]] = {}  # the same

    @property
    def wired(self) -> dict[Button, Signal]:
        return {button: Signal("gpio", str(gpio)) for button, gpio in self.buttons.items()}


class Board(NamedTuple):
    """The defaults are the desktop."""

    name: str = "desktop"  # of the built-in board that it starts from, else "custom"
    title: str = "A window, with the keyboard or a gamepad"
    display: Display = Display()
    sound: Sound = Sound()
    power: Power = Power()
    buttons: Mapping[Button, int] = {}
    on_usb: tuple[Button, ...] = ()  # of a build that has its other buttons on the header
    active_low: bool = True
    expander: Expander | None = None
    stick: ThumbStick | None = None
    keys: Bindings = DESKTOP_KEYS
    pad: Bindings = PAD
    labels: Mapping[Button, str] = {}  # as printed on the board; "" for a button that the build lacks
    gpio_chip: int | None = None
    reserved: tuple[int, ...] = ()  # pins that are never touched
    overlays: tuple[str, ...] = ()  # each becomes a dtoverlay= line in config.txt
    before_setup: "Board | None" = None  # if setup's answers lie over it
    player2: Player2 = Player2()
    raw_pad: bool = False  # `pad` has a pad's own numbers, even if SDL knows its layout
    pad_setups: Mapping[str, tuple[Bindings, Bindings]] = {}  # setup's answers, by a pad's GUID

    @property
    def wired(self) -> dict[Button, Signal]:
        """The first player's buttons that are on the header, directly or through a chip."""
        found: dict[Button, Signal] = {}
        for source, part in (("stick", self.stick), ("expander", self.expander), ("gpio", self)):
            if part:
                found |= {button: Signal(source, str(name)) for button, name in part.buttons.items()}
        return {button: found[button] for button in Button if button in found}

    @property
    def i2c_chips(self) -> dict[str, Display | ThumbStick | Expander]:
        """By their sections in the board file."""
        chips: dict[str, Display | ThumbStick | Expander] = {}
        if self.display.bus == "i2c":
            chips["display"] = self.display
        if self.stick and self.stick.bus == "i2c":
            chips["stick"] = self.stick
        if self.expander:
            chips["expander"] = self.expander
        return chips

    @property
    def spi_devices(self) -> list[tuple[int, int]]:
        """Each chip's port and chip select."""
        chips = [chip for chip in (self.display, self.stick) if chip and chip.bus == "spi"]
        return [(chip.port, chip.chip_select) for chip in chips]

    @property
    def i2c_ports(self) -> set[int]:
        return {chip.port for chip in self.i2c_chips.values()}

    @property
    def spi_ports(self) -> set[int]:
        return {port for port, _ in self.spi_devices}

    @property
    def reuses_miso(self) -> bool:
        """Whether a display that is alone on SPI port 0, and never answers, has one of its pins on MISO."""
        display = self.display
        alone = display.bus == "spi" and display.port == 0 and [p for p, _ in self.spi_devices].count(0) == 1
        return alone and MISO in (display.dc, display.reset, display.backlight)
