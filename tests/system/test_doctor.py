"""A Pi made of files in a scratch folder. Each test breaks one thing on a healthy one."""

import errno
import os
import re
import shutil
import sys
from importlib.machinery import ModuleSpec
from types import SimpleNamespace

import gpiozero
import pytest
import smbus2.smbus2 as smbus

from maquinita import Button
from maquinita.boards import Display, Power, Sound, built_in
from maquinita.storage import Store
from maquinita.system.config_txt import KMS
from maquinita.system.doctor import Machine, examine, header, installed
from maquinita.system.doctor.outputs import LIBRARIES
from maquinita.system.installer import ENABLED_LINK, PROGRAM_PYTHON, plan_install
from maquinita.system.root import Root
from tests.system.fakes import Grounded, fake_programs, live, put, tree

CLOCK = "sys/bus/i2c/devices/i2c-1/of_node/clock-frequency"
MONITOR = "sys/class/drm/card1-HDMI-A-1/status"
LIB = "usr/lib/aarch64-linux-gnu"
DEVICES = ("dri/card1", "gpiochip0", "i2c-1", "spidev0.0", "spidev0.1", "input/event0", "snd/controlC0")
CARDS = (
    " 0 [vc4hdmi        ]: vc4-hdmi - vc4-hdmi\n    vc4-hdmi\n 1 [MAX98357A      ]: simple-card - MAX98357A\n"
)


class Pi:
    def __init__(self, tmp_path, monkeypatch):
        self.root, self._monkeypatch = tmp_path / "pi", monkeypatch
        self.chips = {0x3C: 0, 0x26: 0}  # address: error number
        self.expander_levels = [0xFF, 0xFF]
        self.programs()
        for name, content in {
            "boot/firmware/config.txt": "dtoverlay=vc4-kms-v3d\n",
            "proc/cmdline": "root=/dev/mmcblk0p2",
            "proc/mounts": "/dev/root / ext4 rw,noatime 0 0\ntmpfs /run tmpfs rw 0 0\n",
            "proc/asound/cards": CARDS,
            "etc/passwd": f"maquinita:x:{os.getuid()}:990::/:/bin/false\n",
            "etc/group": "".join(f"{name}:x:{os.getgid()}:\n" for name in installed.SERVICE_GROUPS),
            "var/lib/maquinita/scores.json": "",
            "usr/lib/polkit-1/polkitd": "",
            "sys/class/hwmon/hwmon1/name": "rpi_volt\n",
            "sys/class/hwmon/hwmon1/in0_lcrit_alarm": "0\n",
            MONITOR: "connected\n",
            CLOCK: (400_000).to_bytes(4, "big"),
            **{f"{LIB}/{name.replace('*', 'vc4')}": "" for name in (*LIBRARIES, "libasound.so.2")},
        }.items():
            self.put(name, content)
        for device in DEVICES:
            self.put(f"dev/{device}").chmod(0o660)
        self.root.joinpath("boot/firmware").chmod(0o755)
        # The real smbus2, down to its system calls.
        monkeypatch.setattr(smbus, "os", SimpleNamespace(open=self._open, close=os.close, O_RDWR=os.O_RDWR))
        monkeypatch.setattr(smbus, "ioctl", self._ioctl)
        monkeypatch.setitem(sys.modules, "spidev", SimpleNamespace(__spec__=ModuleSpec("spidev", None)))
        for name in ("DISPLAY", "WAYLAND_DISPLAY"):
            monkeypatch.delenv(name, raising=False)

    def _open(self, path, flags):
        return os.open(f"{self.root}{path}", flags)

    def _ioctl(self, _, request, argument):
        if request == smbus.I2C_SLAVE:
            self._address = argument
        elif request == smbus.I2C_SMBUS:
            if error := self.chips.get(self._address, errno.EREMOTEIO):
                raise OSError(error, os.strerror(error))
            if argument.read_write == smbus.I2C_SMBUS_READ:
                argument.data.contents.block[1:3] = self.expander_levels
            else:
                assert self._address not in header.EEPROMS

    def put(self, name, content=b""):
        return put(self.root, name, content)

    def remove(self, *names):
        for path in (self.root / name.lstrip("/") for name in names):
            shutil.rmtree(path) if path.is_dir() else path.unlink()

    def programs(self, **bodies):
        return fake_programs(self.root.parent / "bin", self._monkeypatch, **bodies)

    def systemd_says(self, *lines):
        self.put("run/systemd/system/x")
        self.programs(systemctl="; ".join(f"echo {line}" for line in lines))

    def install(self, name):
        self.board = built_in(name)
        plan_install(Root(self.root), name, None, PROGRAM_PYTHON)[1].apply()

    def findings(self):
        return examine(Machine(live(self.root), self.board, self.root / "var/lib/maquinita"))

    def complaint(self):
        """The one thing that is wrong."""
        [(check, finding)] = [found for found in self.findings() if found[1].status != "ok"]
        assert finding.fix
        return f"{finding.status} {check}: {finding.message} {finding.fix}"


@pytest.fixture
def pi(tmp_path, monkeypatch, pins):
    return Pi(tmp_path, monkeypatch)


@pytest.mark.parametrize(
    "board", ["cabinet", "oled-i2c", "waveshare-lcd-1.3", "adafruit-arcade-bonnet", "picade"]
)
def test_a_healthy_pi_has_no_complaint_and_is_left_alone(pi, pins, board):
    pi.install(board)
    before = tree(pi.root)
    assert {finding.status for _, finding in pi.findings()} == {"ok"}
    assert tree(pi.root) == before
    assert not {info.name for info in pins.pins} & {f"GPIO{pin}" for pin in pi.board.reserved}


OVERLAY = {"proc/cmdline": "overlayroot=tmpfs quiet", "proc/mounts": "overlayroot / overlay rw 0 0"}


@pytest.mark.parametrize(
    ("board", "broken", "said"),
    [
        ("oled-i2c", {"dev/i2c-1": None, "sys/bus": None}, "fault i2c: I2C is not enabled.*Reboot"),
        ("oled-i2c", {"dev/i2c-1": None}, "fault i2c: .*modprobe i2c-dev"),
        ("oled-i2c", {CLOCK: (100_000).to_bytes(4, "big")}, "warning i2c: .*100 kHz.*baudrate=400000"),
        ("waveshare-oled-1.3", {"dev/spidev0.0": None, "dev/spidev0.1": None}, "SPI is not enabled.*spi=on"),
        ("waveshare-oled-1.3", {"dev/spidev0.0": None}, "fault spi: .*a driver holds CE0"),
        ("cabinet", {"etc/group": "video:x:44:\n"}, "fault groups: .*group gpio.*sysusers"),
        ("cabinet", {"dev/dri": None}, "fault screen: .*no KMS device.*vc4-kms-v3d"),
        ("cabinet", {f"{LIB}/libEGL.so.1": None, "dev/fb0": ""}, "warning screen: Mesa is not installed"),
        ("cabinet", {MONITOR: "disconnected\n"}, "fault screen: No monitor is seen on HDMI-A-1"),
        ("cabinet", {f"{LIB}/libEGL.so.1": None, f"{LIB}/dri": None}, "apt install libegl1 libgl1-mesa-dri$"),
        (
            "cabinet",
            {"proc/asound/cards": "--- no soundcards ---"},
            "warning sound: There is no sound device",
        ),
        ("cabinet", {f"{LIB}/libasound.so.2": None}, "warning sound: ALSA's library"),
        ("adafruit-arcade-bonnet", {"proc/asound/cards": CARDS[:50]}, "fault sound: .*vc4hdmi.*max98357a"),
        ("cabinet", OVERLAY, "fault data: .*lost at every reboot.*maquinita backup.*raspi-config"),
        ("cabinet", {"proc/mounts": "a / ext4 rw 0 0\nb /var/lib tmpfs rw 0 0"}, "warning data: .*in memory"),
        ("cabinet", {"proc/mounts": "a / ext4 ro,noatime 0 0"}, "fault data: .*read-only"),
        (
            "cabinet",
            {"etc/passwd": "maquinita:x:64999:1::/:"},
            "fault data: .*does not belong to the service",
        ),
        ("cabinet", {"boot/firmware/config.txt": f"{KMS}\ndtoverlay=gpio-key,gpio=17"}, "config: .*GPIO17"),
        ("picade", {"boot/firmware/overlays/README": ""}, "warning config: .*picade.dtbo is missing.*maker"),
        ("cabinet", {ENABLED_LINK: None}, "fault service: .*not enabled.*systemctl enable"),
        ("cabinet", {"etc/systemd": None}, "warning service: .*not installed"),
        ("cabinet", {"usr/lib/polkit-1": None}, "fault service: polkit is missing"),
        ("cabinet", {"etc/maquinita/config.toml": 'board = "oled-i2c"'}, "do not match.*config.txt.*10-hdmi"),
        ("cabinet", {"etc/maquinita/config.toml": "board = "}, "fault service: .*config.toml"),
        ("cabinet", {"sys/class/hwmon/hwmon1/in0_lcrit_alarm": "1\n"}, "fault power: Under-voltage"),
    ],
)
def test_a_fault_in_the_system_is_named_with_its_fix(pi, board, broken, said):
    pi.install(board)
    for name, content in broken.items():
        pi.remove(name) if content is None else pi.put(name, content)
    assert re.search(said, pi.complaint())


@pytest.mark.parametrize(
    ("chips", "said"),
    [
        ({}, "Nothing answers at the display's address, 0x3C.*SDA"),
        ({0x3D: 0, 0x50: 0}, r"instead: 0x3D \(often an OLED\), 0x50 .*address = 0x3D under \[display\]"),
        ({0x68: 0}, r"instead: 0x68 \(often a clock\)\. Check 3V3"),
        ({0x3C: errno.EBUSY}, "A kernel driver holds"),
        ({0x3C: errno.ETIMEDOUT}, "stuck"),
        (dict.fromkeys(range(128), 0), "stuck"),
    ],
)
def test_what_is_on_the_i2c_bus_instead(pi, chips, said):
    pi.install("oled-i2c")
    pi.chips = chips
    assert re.search(said, pi.complaint())


def test_a_stuck_button_is_named_with_its_header_position(pi, pins):
    pi.install("cabinet")
    pins.pin(17, pin_class=Grounded)
    assert "button UP on GPIO17 (header pin 11) is stuck down" in pi.complaint()


def test_buttons_wired_the_other_way(pi, pins):
    pi.install("cabinet")
    for pin in pi.board.buttons.values():
        pins.pin(pin, pin_class=Grounded)
    assert "active_low = false" in pi.complaint()


def test_a_stuck_button_on_the_expander(pi):
    pi.install("adafruit-arcade-bonnet")
    pi.expander_levels = [0xFF, 0xFD]
    assert "UP on the expander's B1 is stuck" in pi.complaint()


def test_a_low_battery(pi, pins):
    pi.install("cabinet")
    pi.board = pi.board._replace(power=Power(low_battery=20))
    pins.pin(20, pin_class=Grounded)
    assert "Charge the battery" in pi.complaint()


@pytest.mark.parametrize(("pin", "said"), [(17, "Another program"), (8, "SPI is on and holds")])
def test_a_pin_in_use(pi, pin, said):
    pi.install("cabinet")
    pi.board = pi.board._replace(buttons={**pi.board.buttons, Button.UP: pin})
    with gpiozero.OutputDevice(pin):
        assert said in pi.complaint()


def test_the_running_consoles_pins_are_left_alone(pi, pins):
    pi.install("cabinet")
    pi.systemd_says("ActiveState=active", "NRestarts=0")
    assert pi.complaint().startswith("skipped pins")
    assert not pins.pins


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["ActiveState=activating", "SubState=auto-restart"], "fault service: The service fails"),
        (["ActiveState=inactive"], "warning service: The service is stopped"),
        (["ActiveState=active", "NRestarts=3"], "Restarts so far: 3"),
        (["ActiveState=active", "StatusText=Cannot start: No display."], "fault service: Cannot start"),
        (["active"], "fault screen: A desktop is running"),
    ],
)
def test_what_systemd_says(pi, lines, said):
    pi.install("cabinet-usb")
    pi.systemd_says(*lines)
    assert said in pi.complaint()


@pytest.mark.parametrize(("flags", "said"), [("0x50005", "now"), ("0x50000", "since"), ("0x80000", "hot")])
def test_what_the_firmware_says(pi, flags, said):
    pi.install("cabinet")
    pi.programs(vcgencmd=f"echo throttled={flags}")
    assert said in pi.complaint()


@pytest.mark.parametrize(
    ("device", "status", "card"),
    [
        ("sysdefault:CARD=vc4hdmi", "ok", "vc4hdmi"),
        ("plughw:CARD=vc4hdmi,DEV=0", "warning", "vc4hdmi"),
        ("hw:1,0", "ok", "MAX98357A"),
        ("hw:2", "fault", None),
    ],
)
def test_a_named_sound_card(pi, device, status, card):
    pi.install("cabinet")
    pi.board = pi.board._replace(sound=Sound(device))
    found = dict(pi.findings())["sound"]
    assert (found.status, found.card) == (status, card)


def test_the_card_that_was_chosen_in_the_settings(pi):
    pi.install("cabinet")
    assert dict(pi.findings())["sound"].card == "MAX98357A"
    with Store(pi.root / "var/lib/maquinita") as store:
        store.change_settings(sound_card="vc4hdmi")
    before = tree(pi.root)
    assert dict(pi.findings())["sound"].card == "vc4hdmi"
    assert tree(pi.root) == before


def test_the_advice_for_another_models_kms_line_changes_the_file(pi):
    pi.board = built_in("cabinet")
    pi.put("boot/firmware/config.txt", "[pi4]\ndtoverlay=vc4-kms-v3d\n")
    pi.remove("dev/dri")
    assert any("sudo maquinita install" in found.fix for name, found in pi.findings() if name == "screen")
    pi.install("cabinet")
    assert "Reboot. " in pi.complaint()


@pytest.mark.parametrize(("board", "check"), [("oled-i2c", "i2c"), ("waveshare-lcd-1.3", "spi")])
def test_a_bus_that_the_installer_does_not_turn_on_is_not_left_to_it(pi, board, check):
    pi.install(board)
    pi.board = pi.board._replace(display=pi.board.display._replace(port=3))
    assert "overlays under [gpio]" in dict(pi.findings())[check].fix


def test_a_broken_config_txt_is_not_blamed_on_sudo_or_the_board_file(pi):
    pi.install("oled-i2c")
    pi.remove("dev/i2c-1", "sys/bus")
    pi.put("boot/firmware/config.txt", "a=1".encode("utf-16"))
    found = {name: finding for name, finding in pi.findings() if finding.status != "ok"}
    assert "not plain text" in found["config"].message
    assert not any(re.search("with sudo|board file", finding.fix) for finding in found.values())


def test_a_stick_on_i2c_that_does_not_answer(pi):
    pi.install("adafruit-joy-bonnet")
    pi.chips = {0x49: 0}
    assert "address = 0x49 under [stick]" in pi.complaint()


def test_both_seats_are_checked(pi, pins):
    pi.install("cabinet-2p")
    pins.pin(pi.board.player2.buttons[Button.UP], pin_class=Grounded)
    assert "player 2 button UP" in pi.complaint()


def test_a_device_or_boot_partition_closed_to_the_service(pi):
    pi.install("cabinet")
    pi.root.joinpath("dev/gpiochip0").chmod(0o600)
    assert "may not open /dev/gpiochip0" in pi.complaint()
    pi.root.joinpath("dev/gpiochip0").chmod(0o660)
    pi.root.joinpath("boot/firmware").chmod(0o700)
    assert "no games, mazes" in pi.complaint()


@pytest.mark.parametrize(
    ("members", "said"), [("", "sudo usermod -aG gpio maquinita"), ("maquinita", "Log out")]
)
def test_a_user_outside_the_group_and_the_data_folder(pi, monkeypatch, members, said):
    pi.board = built_in("cabinet")
    pi.put("etc/group", f"gpio:x:{os.getgid()}:{members}\n")
    monkeypatch.setattr(os, "access", lambda path, *_: not str(path).endswith(("gpiochip0", "lib/maquinita")))
    found = dict(pi.findings())
    assert said in found["groups"].fix
    assert "cannot write" in found["data"].message


def test_a_composite_television_and_a_kernels_lcd(pi):
    pi.install("cabinet")
    pi.put(MONITOR, "disconnected\n")
    pi.put("sys/class/drm/card1-Composite-1/status", "unknown\n")
    assert not [found for name, found in pi.findings() if name == "screen" and found.fix]
    pi.board = pi.board._replace(display=Display("framebuffer"))
    assert "no framebuffer" in dict(pi.findings())["screen"].message
    pi.put("dev/fb1")
    pi.put("sys/class/graphics/fb1/name", "fb_ili9486\n")
    assert dict(pi.findings())["screen"].message == "The kernel drives /dev/fb1 (fb_ili9486)."


def test_a_full_card(pi, monkeypatch):
    pi.install("cabinet")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
    assert "is full" in pi.complaint()
