"""A card that was used before: its config.txt is read as the firmware reads it."""

import re
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maquinita.boards import Board, Display, Power, Sound, ThumbStick, built_in, built_in_names
from maquinita.system.config_reader import MODELS, Settings, read_lines
from maquinita.system.config_txt import I2S, KMS, BootConfig, needs, with_block
from maquinita.system.source import project_file, project_folder

PI_4, PI_400, CM_4, ZERO_2 = 0x11, 0x13, 0x14, 0x12
HDMI = Display("hdmi")
CABINET, OLED, PICADE = map(built_in, ("cabinet", "oled-i2c", "picade"))
LCD = built_in("waveshare-lcd-1.3")
BARTOP = CABINET._replace(sound=Sound(output="i2s"), power=Power(button=4))
PWM = Board(display=HDMI, sound=Sound(output="pwm"))
SPI, I2C = ["dtparam=spi=on"], ["dtparam=i2c_arm=on", "dtparam=i2c_arm_baudrate=400000"]


def config(text, **included):
    return BootConfig(text.replace(";", "\n").encode(), lambda name: included.get(name, "").encode())


def block(board, text, **included):
    return config(text, **included).block_for(needs(board))


def installed(board, text):
    """What each model's firmware makes of the file afterwards."""
    content = with_block(text.replace(";", "\n").encode(), block(board, text))
    return {model: Settings(read_lines(content, lambda name: b""), model) for model in MODELS}


@pytest.mark.parametrize(
    ("board", "lines"),
    [
        (CABINET, [KMS]),
        (OLED, I2C),
        (Board(display=Display("framebuffer")), []),
        (built_in("waveshare-lcd-1.3"), SPI),
        (OLED._replace(sound=Sound(output="hdmi")), [*I2C, KMS]),
        (PICADE, [KMS, "dtoverlay=picade"]),
        (built_in("adafruit-arcade-bonnet"), [*I2C, I2S, KMS]),
        (Board(display=HDMI, stick=ThumbStick()), [*SPI, KMS]),
        (Board(display=HDMI, stick=ThumbStick(chip="ads1015", port=1)), [*I2C, KMS]),
        (Board(display=HDMI, sound=Sound(output="jack")), ["dtparam=audio=on", KMS]),
        (BARTOP._replace(overlays=("hifiberry-dac",)), [KMS, "dtoverlay=hifiberry-dac"]),
        (Board(display=Display("st7789", "spi", dc=9)), [*SPI, "dtoverlay=spi0-2cs,no_miso"]),
        (Board(display=Display("st7789", "spi", port=1, chip_select=1)), ["dtoverlay=spi1-2cs"]),
        (
            PWM._replace(sound=Sound(output="pwm", pwm_pins=(19,))),
            [
                "dtparam=audio=on",
                "dtoverlay=audremap,pins_18_19",
                "dtoverlay=maquinita-mono,pin=19,func=2",
                KMS,
            ],
        ),
    ],
)
def test_each_board_gets_what_it_needs_and_no_more(board, lines):
    assert block(board, "") == lines


@pytest.mark.parametrize(
    ("board", "text", "lines"),
    [
        (CABINET, f"{KMS},cma-128", []),
        (CABINET, f"\ufeff  {KMS}  # the screen\r", []),
        (CABINET, f"#{KMS}", [KMS]),
        (CABINET, f"[none];[pi4];{KMS}", [KMS]),
        (CABINET, f"[gpio4=1];[pi4];{KMS}", [KMS]),
        (CABINET, f"{' ' * 90}{KMS}", [KMS]),
        (PICADE, f"{KMS};dtoverlay=picade;dtparam=button2=57", []),
        (BARTOP, f"{KMS};dtoverlay=iqaudio-dacplus", []),
        (OLED, "dtparam=i2c=on,i2c_baudrate=800000", []),
        (OLED, "dtparam=i2c_arm,i2c_arm_baudrate=50000", I2C[1:]),
        (OLED, "dtparam=i2c_arm=on;dtparam=i2c_arm=off", I2C),
        (PWM, f"dtparam=audio=on;dtoverlay=audremap;{KMS}", []),
        (PWM, f"dtoverlay=audremap;{KMS};dtparam=audio=on", ["dtoverlay=", "dtparam=audio=on"]),
    ],
)
def test_what_the_owner_has_is_not_added_again(board, text, lines):
    assert block(board, text) == lines


def test_an_include_is_read_by_the_models_that_reach_it():
    assert block(CABINET, "include screen", screen="dtoverlay=vc4-fkms-v3d") == []
    lines = block(CABINET, "[pi4];include screen", screen=f"[all]\n{KMS}")
    assert [line for line in lines if line.startswith("[pi")] == ["[pi0]", "[pi1]", "[pi2]", "[pi3]", "[pi5]"]
    assert block(CABINET, f"include last;{KMS}", last="[none]") == [KMS]


def test_a_file_that_includes_itself_is_refused():
    with pytest.raises(ValueError, match="does not include itself"):
        config("include me", me="include me\ninclude me")


@pytest.mark.parametrize("section", ["pi4", "PI02", "cm4", "pi0w", "pi3+", "board-type=0x17", "pi9"])
def test_every_model_gets_one_kms_driver(section):
    for found in installed(CABINET, f"[{section}];dtoverlay=vc4-fkms-v3d").values():
        assert [overlay.is_kms for overlay in found.overlays] == [True]


def test_filters_select_the_models_of_the_firmwares_manual():
    lines = read_lines(b"[pi4]\na=1\n[cm4]\nb=1\n[pi0w]\nc=1", lambda name: b"")
    seen = {model: set(Settings(lines, model).values) for model in (PI_4, PI_400, CM_4, ZERO_2, 0x09)}
    assert seen == {PI_4: {"a"}, PI_400: {"a"}, CM_4: {"a", "b"}, ZERO_2: {"c"}, 0x09: set()}


def test_a_scope_is_ended_only_where_one_is_open():
    """Elsewhere that line would turn off a HAT's own overlay."""
    assert block(OLED, "[cm5];dtoverlay=dwc2") == ["[cm5]", "dtoverlay=", "[all]", *I2C]
    assert block(OLED, "dtoverlay=dwc2;dtoverlay=") == I2C


@pytest.mark.parametrize(
    ("board", "text", "said"),
    [
        (
            OLED,
            "dtoverlay=gpio-shutdown",
            r"^dtoverlay=gpio-shutdown \(config.txt, line 1\) holds .*GPIO3 .*SCL",
        ),
        (OLED, "dtoverlay=gpio-shutdown;dtparam=gpio_pin=17", "GPIO17.*button UP"),
        (BARTOP, ";[pi3];dtoverlay=w1-gpio", "line 3.*GPIO4.*power button"),
        (BARTOP, "[gpio9=0];dtoverlay=max98357a", "GPIO4.*power button"),
        (PICADE, "dtparam=spi=on;dtoverlay=picade", "spi=on.*GPIO8.*GPIO11.*overlay picade"),
        (built_in("cabinet-2p"), "dtparam=spi", "spi.*GPIO7.*player 2"),
        (built_in("waveshare-gamepi13"), "dtoverlay=hifiberry-dac", "GPIO18.*PWM"),
        (CABINET, "dtoverlay=vc4-kms-dpi-generic", "GPIO17"),
        (built_in("cabinet-usb"), "enable_dpi_lcd=1", "goes dark"),
        (LCD, "dtparam=spi=on;dtoverlay=piscreen,speed=16000000,rotate=90", "line 2.*GPIO8 "),
        (CABINET, "dtoverlay=ads7846,cs=1,penirq=17", "GPIO17.*button UP"),
        (CABINET, "gpio=5,6=op,dh", "line 1.*GPIO5.*GPIO6"),
        (CABINET, "gpio=0-27=a2;gpio=4=ip", "GPIO17"),
        (OLED, "gpio=2=OP", "GPIO2.*SDA"),
    ],
)
def test_a_line_in_the_boards_way_is_named(board, text, said):
    [conflict] = config(text).conflicts(board)
    assert re.search(said, conflict)


@pytest.mark.parametrize(
    ("board", "text"),
    [
        (OLED, "dtoverlay=i2c-rtc,ds3231;dtparam=i2c_arm=on"),
        (OLED, "[none];dtoverlay=gpio-shutdown"),
        (OLED, "dtoverlay=gpio-shutdown;dtparam=gpio_pin=21"),
        (BARTOP, "dtoverlay=hifiberry-dac"),
        (LCD, "gpio=6,19,5,26,13,21,20,16=pu;gpio=24=op,dh;gpio=10,11=a0"),
        (LCD, "dtoverlay=ads7846,cs=1,penirq=17"),
        (CABINET._replace(overlays=("gpio-poweroff,gpiopin=20",)), "gpio=20=op,dh"),
        (Board(display=Display("framebuffer"), overlays=("piscreen",)), "dtparam=spi=on;dtoverlay=piscreen"),
        (built_in("cabinet-usb"), "enable_dpi_lcd=1;dtoverlay=vc4-fkms-v3d"),
        *((built_in(name), ";".join(needs(built_in(name)))) for name in built_in_names()),
    ],
)
def test_a_line_that_harms_nothing_is_not_named(board, text):
    assert config(text).conflicts(board) == []


@pytest.mark.parametrize("start", [b"a=1\n", b"", b"\xef\xbb\xbf"])
def test_a_later_line_that_undoes_the_block_is_named_with_its_number(start):
    content = start + with_block(b"", I2C) + b"dtparam=i2c_arm=off\n"
    [conflict] = BootConfig(content, lambda name: b"").conflicts(OLED)
    assert f"line {len(content.splitlines())}) undoes dtparam=i2c_arm=on" in conflict


WORDS = f"""[all] [pi4] [cm4] [pi02] [none] [gpio4=1] [board-type=17] [board-type=x] [ ] {KMS} dtoverlay=
dtoverlay=: dtoverlay=hifiberry-dac dtoverlay=gpio-key,gpio=0x dtparam=audio=on dtparam=audio=off
dtparam=gpio=17 dtparam=i2c_baudrate=٣ dtparam=,,= dtparam=i2c_arm_baudrate=999999 enable_dpi_lcd=1 include"""
KNOWN_LINES = [b"include more", *map(str.encode, WORDS.split())]
lines = st.one_of(st.sampled_from(KNOWN_LINES), st.binary(max_size=6))
files = st.lists(lines, max_size=10).map(b"\n".join)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(files, files, st.sampled_from([PWM, OLED, BARTOP]))
def test_any_file_is_refused_or_gets_all_it_needs_once(original, more, board):
    try:
        before = BootConfig(original, lambda name: more)
    except ValueError as error:
        assert re.search("plain text|includes", str(error))  # noqa: PT017
        return
    lines = before.block_for(needs(board))
    after = BootConfig(content := with_block(original, lines), lambda name: more)
    assert all(after.has(line) for line in needs(board))
    assert not any(before.has(line) for line in lines if line in needs(board))
    assert after.block_for(needs(board)) == lines
    assert after.conflicts(board) == before.conflicts(board)
    assert with_block(content, []) == original


@pytest.mark.skipif(not shutil.which("dtc"), reason="dtc is not installed")
def test_the_overlay_is_built_from_its_source():
    built = subprocess.check_output(["dtc", "-O", "dtb", project_folder() / "systemd/maquinita-mono.dts"])
    assert built == project_file("systemd/maquinita-mono.dtbo")
