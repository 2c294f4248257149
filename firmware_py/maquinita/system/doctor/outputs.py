"""What the picture needs on a monitor or on the kernel's LCD, and which card the sound goes to."""

import contextlib
import os
import re
from collections.abc import Iterator

from maquinita.audio.cards import Card, desktop_chooses, list_cards, ranked
from maquinita.errors import MaquinitaError
from maquinita.storage.file import read_only
from maquinita.storage.settings import settings_from
from maquinita.system.config_txt import I2S, KMS
from maquinita.system.doctor.machine import Finding, Machine, fault, ok, skipped, warning

LIBRARY_FOLDERS = ("/usr/lib/*-linux-*", "/usr/lib", "/usr/lib64", "/usr/local/lib")
# SDL loads these when it opens the screen. Each with its Debian package.
LIBRARIES = {
    "libdrm.so.2": "libdrm2",
    "libgbm.so.1": "libgbm1",
    "libEGL.so.1": "libegl1",
    "libGLESv2.so.2": "libgles2",
    "dri/*_dri.so": "libgl1-mesa-dri",
    "libudev.so.1": "libudev1",
}

# The line of config.txt that brings each output's card.
LINES = {"i2s": I2S, "pwm": "dtparam=audio=on", "jack": "dtparam=audio=on", "hdmi": KMS}
LET_IT_CHOOSE = (
    "Take device out of [sound] in the board file: the console then chooses, and so can its settings."
)


def has_library(machine: Machine, name: str) -> bool:
    return any(machine.glob(f"{folder}/{name}") for folder in LIBRARY_FOLDERS)


def check_screen(machine: Machine) -> Iterator[Finding]:
    driver = machine.board.display.driver
    if not machine.is_linux or machine.board.display.is_panel:
        return
    on_desktop = machine.is_live and bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    if driver == "framebuffer":
        yield _check_framebuffer(machine)
    elif on_desktop and not machine.is_installed:
        yield ok("There is a desktop to open a window on.")
    elif driver == "hdmi" or machine.is_installed:
        yield _check_monitor(machine)
        yield _check_libraries(machine)
        yield from _check_desktop(machine)
    else:
        yield warning(
            "There is no desktop here to open a window on.",
            "Run it from a desktop, or name this machine's board with --board. See 'maquinita boards'.",
        )


def _check_framebuffer(machine: Machine) -> Finding:
    device = machine.board.display.device
    found = [
        name for name in machine.glob("/dev/fb*") if not device or machine.root.follow(device).name in name
    ]
    if not found:
        return fault(
            f"There is no framebuffer ({device or '/dev/fb0'}) to draw on.",
            "Put the LCD's overlay in overlays under [gpio] in the board file, "
            "run 'sudo maquinita install' and reboot.",
        )
    named = (
        f"{name} ({machine.text(f'/sys/class/graphics/{name[5:]}/name') or 'no name'})" for name in found
    )
    return ok(f"The kernel drives {', '.join(named)}.")


def _check_monitor(machine: Machine) -> Finding:
    outputs = {
        name.split("/")[-2].partition("-")[2]: machine.text(name)
        for name in machine.glob("/sys/class/drm/card*-*/status")
        if "Writeback" not in name
    }
    if not outputs or not machine.glob("/dev/dri/card*"):
        return fault("There is no KMS device (/dev/dri/card0) to draw on.", machine.advice_for(KMS))
    if connected := [name for name, status in outputs.items() if status == "connected"]:
        return ok(f"A monitor is connected to {', '.join(connected)}.")
    if any(name.startswith("Composite") for name in outputs):
        return ok("The picture goes to the composite socket, which cannot tell if a television is on.")
    return fault(
        f"No monitor is seen on {', '.join(outputs)}.",
        "Switch it on and check the cable. For one that does not announce itself, add "
        "video=HDMI-A-1:1280x720@60D to the line in cmdline.txt.",
    )


def _check_libraries(machine: Machine) -> Finding:
    missing = [package for name, package in LIBRARIES.items() if not has_library(machine, name)]
    fix = f"With a network, run: sudo apt install {' '.join(missing)}"
    if missing and machine.glob("/dev/fb*"):
        return warning("Mesa is not installed, so the picture is drawn without the GPU, less smoothly.", fix)
    if missing:
        return fault("GL libraries that the screen needs are missing, and there is no framebuffer.", fix)
    return ok("The GL libraries are installed.")


def _check_desktop(machine: Machine) -> Iterator[Finding]:
    if machine.output_of("systemctl", "is-active", "display-manager.service") == "active":
        yield fault(
            "A desktop is running, and holds the screen.",
            "Run 'sudo systemctl set-default multi-user.target' and reboot.",
        )


def check_sound(machine: Machine) -> Iterator[Finding]:
    sound = machine.board.sound
    if sound.device == "none":
        yield skipped("The board file turns sound off.")
    elif machine.is_linux:
        cards = list_cards(machine.root.folder)
        check = _check_choice if sound.device == "default" else _check_named_device
        yield check(machine, cards)


def _check_choice(machine: Machine, cards: list[Card]) -> Finding:
    output = machine.board.sound.output
    card = next(iter(ranked(cards, output, _chosen_in_settings(machine))), None)
    if card is None and output != "default":
        return fault(
            f"The board's {output.upper()} sound card is not there. {_listed(cards)}",
            machine.advice_for(LINES[output]) if output in LINES else "Plug it in.",
        )
    if card is None:
        return warning(
            "There is no sound device, so the games will be silent.",
            'Plug in a USB sound card. On a Pi, write output = "i2s" or "pwm" under [sound] in the board '
            "file and run 'sudo maquinita install'.",
        )
    if machine.is_live and not machine.is_installed and desktop_chooses():
        return ok(f"The desktop chooses where sound goes. {_listed(cards)}")
    return _playing_on(machine, card, cards)


def _check_named_device(machine: Machine, cards: list[Card]) -> Finding:
    device = machine.board.sound.device
    named = re.search(r'(?:CARD=|hw:(?!CARD=))"?([^,"]+)', device)
    if not named:
        return ok(f"Sound goes to {device!r}, as the board file says. {_listed(cards)}")
    numbered = dict(re.findall(r"(?m)^ ?(\d+) \[(\S+?) *\]", machine.text("/proc/asound/cards")))
    card = next((card for card in cards if card.id == numbered.get(named[1], named[1])), None)
    if card is None:
        return fault(f"There is no sound card {named[1]!r}. {_listed(cards)}", LET_IT_CHOOSE)
    if card.kind == "hdmi" and device.startswith(("hw:", "plughw:")):
        return warning(
            f"The Pi's HDMI may not play through {device!r}, although 'aplay -L' lists such names.",
            f'{LET_IT_CHOOSE} Or write device = "{card.device}".',
        )._replace(card=card.id)
    return _playing_on(machine, card, cards)


def _playing_on(machine: Machine, card: Card, cards: list[Card]) -> Finding:
    words = f"Sound goes to {card.id} ({card.name.en})."
    if not has_library(machine, "libasound.so.2"):
        found = warning(f"ALSA's library is missing. {words}", "Run: sudo apt install alsa-utils")
    elif not card.connected:
        found = warning(f"{words} No monitor is on that port.", "Switch the monitor on. Sound follows it.")
    else:
        found = ok(f"{words} {_listed(cards)}")
    return found._replace(card=card.id)


def _chosen_in_settings(machine: Machine) -> str:
    with contextlib.suppress(MaquinitaError, OSError):  # the check of the data folder reports those
        return settings_from(read_only(machine.data_folder).settings).sound_card
    return ""


def _listed(cards: list[Card]) -> str:
    return f"The cards are: {', '.join(card.id for card in cards) or 'none'}."
