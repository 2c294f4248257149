import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maquinita import Button
from maquinita import boards as package
from maquinita.boards import (
    Board,
    built_in,
    built_in_names,
    choose_board,
    read_board,
)
from maquinita.boards.reading import SCHEMA
from maquinita.boards.wiring import header_svg, wires
from maquinita.boards.writing import board_to_toml
from maquinita.errors import UsageError

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1" / "board.toml"
EXAMPLE = """\
board = "oled-i2c"   # a comment

[display]
driver = "ssd1306"
bus = "i2c"
address = 0x3C
size = [128, 64]
rotate = 180
invert = true

[sound]
device = "default"

[buttons]
up = 17
b = "GPIO5"
"""
STICK_AND_B = "[buttons]\nup = 5\ndown = 6\nleft = 13\nright = 19\nb = 26\n"


def test_the_first_format_still_reads(read):
    board = read_board(FIXTURE)
    assert board.display[:4] == ("st7789", "spi", (240, 240), 180)
    assert (board.display.reset, board.display.offset, board.display.speed_hz) == (25, (80, 0), 40_000_000)
    assert board.sound[:2] == ("plughw:CARD=MAX98357A", "i2s")
    assert (board.buttons[Button.B], Button.M in board.buttons, board.on_usb) == (5, False, (Button.BACK,))
    assert (board.expander.address, board.expander.buttons) == (0x26, {Button.M: 3})
    assert (board.stick.buttons[Button.UP], board.stick.dead_zone) == ("1+", 40)
    assert (board.keys[Button.START], board.pad[Button.B]) == (("enter", "5"), ("button 2", "axis 5+"))
    assert (board.labels, board.power) == ({Button.B: "FIRE"}, (4, True, 13, False))
    assert (board.gpio_chip, board.reserved, board.overlays) == (0, (14, 15), ("disable-bt",))
    assert read(board_to_toml(board)) == board


@pytest.mark.parametrize(
    "saved",
    [
        EXAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        EXAMPLE.replace("\n", "\r").encode("utf-16"),
        EXAMPLE.replace("comment", "año").encode("cp1252"),
        EXAMPLE.upper(),
        EXAMPLE.title(),
        EXAMPLE.replace('"', ""),
        EXAMPLE.replace('i2c"   # a comment', 'i2c”   # not "cabinet"'),
        EXAMPLE.replace('= "', "= “").replace('"', "”").replace(" = ", "\xa0=\xa0"),
        EXAMPLE.replace("\n", "  \n\n\t"),
        EXAMPLE.replace("0x3C", '"0x3C"').replace("17", '"BOARD11"').replace("[128, 64]", '"128x64"'),
        EXAMPLE.replace("0x3C", "3c").replace('"GPIO5"', "05").replace('"i2c"', '"I²C"'),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved, read):
    assert read(saved) == read(EXAMPLE) != built_in("oled-i2c")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('[display]\ndrivr = "hdmi"', ["'display.drivr'", "Did you mean 'driver'"]),
        ('[dispaly]\ndriver = "hdmi"', ["'dispaly'", "Did you mean 'display'"]),
        ('driver = "hdmi"', ["under [display]"]),
        ('[display]\nboard = "cabinet"', ["belongs at the top"]),
        ('display = "hdmi"', ["written [display]"]),
        ('[display]\ndriver = "ssd1360"', ["display.driver", "Did you mean 'ssd1306'"]),
        ('[display]\ndriver = "pcd8544"', ["128x64"]),
        ('[display]\nbus = "i2c"', ["display.driver", "no driver"]),
        ('board = "cabnet"', ["board", "Did you mean 'cabinet'"]),
        ("format = 2\nnovelty = 1", ["format", "newer"]),
        ('board = "oled-i2c"\n[buttons]\nup = 22', ["buttons.down", "buttons.up", "GPIO22", "twice"]),
        ('board = "oled-i2c"\n[buttons]\nup = 3', ["buttons.up", "I2C SCL"]),
        ('board = "waveshare-lcd-1.3"\n[buttons]\nup = 11', ["buttons.up", "SPI SCLK", '"BOARD11"']),
        ('board = "waveshare-lcd-1.3"\n[buttons]\nup = 7', ["SPI CE1"]),
        ('board = "waveshare-lcd-1.3"\n[buttons]\nup = 24', ["display.backlight"]),
        ('board = "waveshare-lcd-1.3"\n[sound]\noutput = "i2s"', ["buttons.down", "I2S"]),
        ('board = "picade"\n[power]\nbutton = 4', ["power.button", "reserved"]),
        ("[buttons]\nup = 37", ["buttons.up", "position 37", "GPIO26", '"BOARD37"']),
        ("[buttons]\nup = 39", ["does not exist", "GND"]),
        ("[buttons]\nup = -1", ["does not exist"]),
        ("[buttons]\nup = true", ["does not exist"]),
        ('[buttons]\nup = "BOARD6"', ["GND"]),
        ('[buttons]\nup = "pin 11"', ['"GPIO11" or "BOARD11"']),
        ("[buttons]\nup = 5\nUP = 6", ["twice"]),
        ("[buttons]\nup = 5\nup = 6", ["line 3", "overwrite"]),
        (STICK_AND_B.replace("left = 13\n", ""), ["buttons.left", "missing left"]),
        ('board = "cabinet"\n[buttons]\nb = "none"', ["missing b"]),
        ('board = "cabinet"\n[buttons]\nactive_low = false\nb = 2', ["buttons.b", "pull-up"]),
        ('board = "oled-i2c"\n[display]\naddress = 0x78', ["display.address", "0x3C"]),
        ('board = "oled-i2c"\n[display]\nrotate = 2', ["Write 180"]),
        ('board = "oled-i2c"\n[display]\nrotate = 90', ["64x128", "0 or 180"]),
        ('board = "oled-i2c"\n[display]\nsize = [128, 32]', ["display.size", "[128, 64]"]),
        ('board = "oled-i2c"\n[display]\noffset = [2, 0]', ["display.offset", 'driver = "sh1106"']),
        ('board = "waveshare-oled-1.3"\n[display]\noffset = [0, 1]', ["display.offset", "at most [2, 0]"]),
        ('board = "waveshare-lcd-1.3"\n[display]\noffset = [0, 80]', ["display.offset", "at most [80, 0]"]),
        ('board = "waveshare-lcd-1.3"\n[display]\nsize = [300, 300]', ["display.size", "at most [320, 240]"]),
        ('board = "oled-i2c"\n[display]\ndc = 24', ['bus = "spi"']),
        ('board = "cabinet"\n[buttons]\nup = [17, 11]', ["buttons.up", "[player2]"]),
        ('board = "cabinet"\n[player2]\nup = 17', ["player2.up", "buttons.up", "twice"]),
        ('board = "cabinet"\n[player2]\nup = 11', ["player2.down", "missing"]),
        ("[player2]\nactive_low = false", ["under [buttons]"]),
        ('[player2.key]\nup = "i"', ["'player2.key'", "Did you mean 'keys'"]),
        ('[player2.keys]\nup = "i"\nb = "I"', ["player2.keys.b", "twice"]),
        ('[sound]\noutput = "pwm"\npwm_pins = [17]', ["sound.pwm_pins", "[18, 19]"]),
        ('[sound]\noutput = "pwm"\npwm_pins = []', ["sound.pwm_pins"]),
        ("[stick]\naddress = 0x48", ["stick.address", "ads1015"]),
        ('[stick]\nchip = "ads1115"\nup = "4-"', ["stick.up", "0 to 3"]),
        ('board = "cabinet"\n[stick]\nchip = "ads1015"\n[power]\nbutton = 3', ["I2C SCL", "stick.chip"]),
        ('board = "waveshare-lcd-1.3"\n[display]\ndc = 9\n[stick]', ["display.dc", "MISO"]),
        ('board = "cabinet"\n[gpio]\noverlays = "gpio-key,gpio=22"', ["GPIO22", "twice", "buttons.down"]),
        ('board = "oled-i2c"\n[gpio]\noverlays = "gpio-shutdown"', ["gpio.overlays", "GPIO3", "display.bus"]),
        ('board = "waveshare-lcd-1.3"\n[gpio]\noverlays = "hifiberry-dac"', ["GPIO19", "buttons.down"]),
        ('[display]\ndriver = "st7789"\nbus = "i2c"', ['bus = "spi"']),
        ('[display]\ndriver = "st7789"\ndc = "none"', ["display.dc"]),
        ('board = "waveshare-lcd-1.3"\n[stick]\nchip_select = 0', ["stick.chip_select", "CE0"]),
        ("[expander]\nup = 16", ["expander.up", "0 to 15"]),
        ('[keys]\nb = "spcae"', ["keys.b", "Did you mean 'space'"]),
        ('[keys]\nb = "x"\ne = "X"', ["keys.e", "twice"]),
        ('[pad]\nb = "trigger"', ["pad.b", "axis 1-"]),
        ('[gpio]\noverlays = ["x\\nkernel=other"]', ["gpio.overlays"]),
        ('title = "\\u001b[2J"', ["title"]),
        ("[display\n", ["line 1"]),
        ("a = " + "[\n" * 5000, ["too deeply"]),
        ("[buttons]\nup = " + "9" * 9000, ["not valid TOML"]),
        ("[buttons]\nup = 0x" + "f" * 9000, ["not valid TOML"]),
        ("a" + ".a" * 15000 + " = 1", ["too deeply"]),
        ("#" * 40000, ["32 KiB"]),
        ("\x89PNG\0\0\0", ["not a text file"]),
    ],
    ids=lambda value: value[:50] if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_name_key_cause_and_fix(text, said, read):
    with pytest.raises(UsageError) as refusal:
        read(text)
    message = str(refusal.value)
    assert [part for part in ("mine.toml", *said) if part not in message] == [], message
    assert message.isprintable()


def test_a_driver_alone_makes_a_whole_board(read):
    assert read('[display]\ndriver = "sh1106"').display[:6] == ("sh1106", "i2c", (128, 64), 0, 1, 0x3C)
    lcd = read('[display]\ndriver = "ili9341"').display
    assert (lcd.bus, lcd.port, lcd.dc, lcd.reset, lcd.backlight, lcd.size) == (
        "spi",
        0,
        24,
        25,
        None,
        (320, 240),
    )


def test_another_driver_keeps_the_wiring_and_drops_the_old_chips_settings(read):
    display = read('board = "waveshare-lcd-1.44"\n[display]\ndriver = "st7789"').display
    assert (display.dc, display.reset, display.backlight) == (25, 27, 24)
    assert (display.size, display.offset, display.bgr) == ((240, 240), (0, 0), False)


def test_another_bus_or_kind_of_display_starts_afresh(read):
    i2c = read('board = "waveshare-oled-1.3"\n[display]\nbus = "i2c"').display
    assert (i2c.port, i2c.dc, i2c.reset, i2c.speed_hz, i2c.rotate) == (1, None, None, 400_000, 180)
    spi = read('board = "oled-i2c"\n[display]\ndriver = "st7735"').display
    assert (spi.bus, spi.port, spi.speed_hz) == ("spi", 0, 16_000_000)
    assert (
        read('board = "waveshare-oled-1.3"\n[display]\ndriver = "hdmi"').display
        == built_in("cabinet").display
    )


@pytest.mark.parametrize(
    ("lines", "size", "rotate", "offset"),
    [
        ('driver = "sh1107"\nsize = [128, 64]', (64, 128), 90, (0, 0)),
        ('driver = "sh1107"\nsize = [128, 64]\nrotate = 180', (64, 128), 270, (0, 0)),
        ('driver = "sh1107"\nsize = [64, 128]', (64, 128), 90, (0, 0)),
        ('driver = "st7735"\nsize = [80, 160]\noffset = [26, 1]', (160, 80), 0, (1, 26)),
        ('driver = "st7735"\nsize = "128x160"', (160, 128), 90, (0, 0)),
        ('driver = "st7789"\nsize = [240, 320]', (320, 240), 90, (0, 0)),
        ('driver = "st7789"\nsize = [135, 240]\nrotate = 270', (240, 135), 0, (40, 53)),
        ('driver = "st7789"\nsize = [172, 320]', (320, 172), 90, (0, 34)),
        ('driver = "st7789"\nsize = [200, 240]', (200, 240), 0, (0, 0)),
        ('driver = "ili9486"\nsize = [480, 320]', (320, 480), 90, (0, 0)),
    ],
)
def test_a_size_as_it_is_sold_is_turned_for_the_controller(lines, size, rotate, offset, read):
    board = read(f"[display]\n{lines}")
    assert (board.display.size, board.display.rotate, board.display.offset) == (size, rotate, offset)
    assert read(board_to_toml(board)) == board


def test_the_second_seat_has_pins_keys_and_a_pad(read):
    board = read('board = "cabinet-2p"\n[player2]\nm = "usb"\n[player2.KEYS]\nm = "K"\n[player2.pad]\nb = 3')
    second = board.player2
    assert (second.buttons[Button.UP], second.on_usb) == (11, (Button.M,))
    assert (second.keys, second.pad) == ({Button.M: ("k",)}, {Button.B: ("button 3",)})
    assert board.buttons == built_in("cabinet").buttons
    assert read(board_to_toml(board)) == board


def test_only_a_file_with_pad_lines_has_raw_numbers(read):
    boards = read(""), read("[pad]\nb = 0")
    assert [read(board_to_toml(board)).raw_pad for board in boards] == [False, True]


def test_miso_and_the_other_pwm_pin_can_be_used_for_something_else(read):
    board = read('board = "waveshare-gamepi13"\n[display]\nbacklight = 9')
    assert (board.reuses_miso, built_in("waveshare-gamepi13").reuses_miso) == (True, False)
    assert (board.sound.pwm_pair, board.buttons[Button.BACK]) == ((18, 19), 19)


def test_an_overlay_may_have_its_prefix_and_may_share_a_bus(read):
    overlays = '["dtoverlay=hifiberry-dac", "i2c-rtc,ds3231", "gpio-shutdown,gpio_pin=4"]'
    board = read(f'board = "oled-i2c"\n[sound]\noutput = "i2s"\n[gpio]\noverlays = {overlays}')
    assert board.overlays[0] == "hifiberry-dac"


def test_an_unknown_chip_is_not_taken_for_another(read):
    with pytest.raises(UsageError, match=r"'st7920': It is not known\. Give one of"):
        read('[display]\ndriver = "st7920"')


def test_curly_quotes_and_odd_numbers_in_a_right_file_stay_as_they_are(read):
    board = read('title = "La “buena” de Ana’s"\n[display]\ndriver = "st7789"\nspeed_hz = 8e6\ndc = 0b101')
    assert (board.title, board.display.speed_hz, board.display.dc) == ("La “buena” de Ana’s", 8_000_000, 5)


def test_a_dash_in_a_key_is_an_underscore(read):
    assert read("[buttons]\nActive-Low = no").active_low is False


def test_a_bare_word_that_looks_like_true_can_be_a_label(read):
    assert read("[labels]\nb = TRUE").labels == {Button.B: "TRUE"}


def test_a_framebuffer_may_name_its_device(read):
    board = read('[display]\ndriver = "framebuffer"\ndevice = "FB1"')
    assert (board.display.device, board.display.is_panel) == ("/dev/fb1", False)
    assert read(board_to_toml(board)) == board
    with pytest.raises(UsageError, match=r"display\.device"):
        read('[display]\ndriver = "framebuffer"\ndevice = "/dev/mmcblk0"')


@pytest.mark.parametrize("bus", ["bus=3,", ""])
def test_a_software_i2c_bus_is_in_the_wiring(bus, read):
    overlay = f"i2c-gpio,{bus}i2c_gpio_scl=27,i2c_gpio_sda=17"
    wired = wires(read(f'[display]\ndriver = "ssd1306"\nport = 3\n[gpio]\noverlays = "{overlay}"'))
    assert (wired[11].to, wired[13].to) == ("display SDA", "display SCL")


def test_a_touch_screen_may_share_a_bus_but_not_a_chip_select(read):
    text = 'board = "waveshare-lcd-1.3"\n[gpio]\noverlays = "ads7846,penirq=17,cs={}"'
    assert read(text.format(1)).overlays
    with pytest.raises(UsageError, match="GPIO8"):
        read(text.format(0))


def test_a_pasted_title_loses_its_no_break_spaces_and_invisible_marks(read):
    assert read('title = "Mi\xa0m\xad\xe1quina"').title == "Mi máquina"


def test_a_name_that_notepad_ended_with_txt_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr("maquinita.boards.user_folder", lambda kind: tmp_path)
    (tmp_path / "config.toml.txt").write_text('board = "picade"')
    for config in (None, tmp_path / "config.toml"):
        with pytest.raises(UsageError, match=r"config\.toml\.txt.*Rename"):
            choose_board(None, config, tmp_path)


def test_a_stick_and_b_are_a_whole_build(read):
    assert len(read(STICK_AND_B).wired) == len(read("[stick]\n[buttons]\nb = 5").wired) == 5


def test_a_whole_new_wiring_takes_pins_from_inherited_extras(read):
    buttons = read(f'board = "cabinet"\n{STICK_AND_B}').buttons
    assert (Button.E in buttons, Button.M in buttons, buttons[Button.V]) == (False, False, 16)


def test_a_printed_label_stays_with_its_pin(read):
    labels = read('board = "waveshare-oled-1.3"\n[buttons]\nb = 20\ne = 21\nv = 12').labels
    assert labels == {Button.B: "KEY2", Button.E: "KEY1", Button.M: "PRESS"}


def test_a_remapped_key_leaves_its_old_button(read):
    keys = read('[keys]\nb = ["W", "LCTRL", 1, "Return"]').keys
    assert (keys[Button.B], keys[Button.UP]) == (("w", "left ctrl", "1", "enter"), ("up",))


def test_later_files_win_and_a_name_stands_alone(tmp_path, monkeypatch):
    monkeypatch.setattr("maquinita.boards.user_folder", lambda kind: tmp_path)
    assert choose_board(None, None, tmp_path) == Board()
    package.SYSTEM_CONFIG.parent.mkdir()
    package.SYSTEM_CONFIG.write_text('board = "cabinet"')
    assert choose_board(None, None, tmp_path).name == "cabinet"
    (tmp_path / "config.toml").write_text('board = "picade"')
    assert choose_board(None, None, tmp_path).name == "picade"
    assert choose_board(None, FIXTURE, tmp_path).name == "oled-i2c"
    assert choose_board("cabinet", FIXTURE, tmp_path) == built_in("cabinet")


def refused_or_right(text, read):
    try:
        board = read(text)
    except UsageError as refusal:
        message = str(refusal)
    else:
        assert read(board_to_toml(board)) == board
        header_svg(board).encode()
        return
    assert "mine.toml" in message
    assert message.isprintable()


WORDS = [
    "none",
    "usb",
    "spi",
    "i2c",
    "hdmi",
    "window",
    "st7789",
    "sh1106",
    "pwm",
    "i2s",
    "ads1015",
    "0x49",
    "1-",
    "A3",
    "w",
    "B",
]
PLAUSIBLE = st.sampled_from([*WORDS, True, False, [], [128, 128], [18, 19], 180]) | st.integers(0, 27)
ANYTHING = st.recursive(PLAUSIBLE | st.text(max_size=8) | st.integers() | st.floats(), st.lists, max_leaves=3)
KEYS = [f"{section}.{key}".lstrip(".") for section in SCHEMA for key in SCHEMA[section] if key != "board"]


def accepted(key):
    section, _, name = key.rpartition(".")
    for value in (*WORDS, True, False, [], [128, 128], [18, 19], 180, 0, 1, 4, 12, 20, 38, 100_000):
        try:
            SCHEMA[section][name](value)
        except Exception:
            continue
        yield key, value


RIGHT_VALUES = st.sampled_from([setting for key in KEYS for setting in accepted(key)])


@settings(max_examples=150)
@given(
    base=st.sampled_from([None, *built_in_names()]),
    lines=st.lists(RIGHT_VALUES, max_size=4)
    | st.lists(st.tuples(st.sampled_from(KEYS), ANYTHING), max_size=1),
)
def test_any_settings_are_refused_clearly_or_read_back_the_same(base, lines, read):
    chosen = dict([("board", base), *lines] if base else lines)
    refused_or_right(
        "\n".join(f"{k} = {json.dumps(v).replace('NaN', 'nan')}" for k, v in chosen.items()), read
    )


@settings(max_examples=150)
@given(start=st.integers(0, 700), length=st.integers(0, 12), noise=st.binary(max_size=6))
def test_a_damaged_file_is_refused_clearly_or_read(start, length, noise, read):
    whole = FIXTURE.read_bytes()
    refused_or_right(whole[:start] + noise + whole[start + length :], read)


@pytest.mark.parametrize(
    ("address", "chip", "key"),
    [("0x20", "[expander]", "expander.address"), ("0x48", '[stick]\nchip = "ads1015"', "stick.address")],
)
def test_two_chips_cannot_share_an_address(read, address, chip, key):
    assert read(f'board = "oled-i2c"\n{chip}').i2c_ports == {1}
    with pytest.raises(UsageError, match=f"{key}: the display has this address too"):
        read(f'board = "oled-i2c"\n[display]\naddress = {address}\n{chip}')
