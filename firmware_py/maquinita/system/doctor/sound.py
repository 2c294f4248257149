"""Whether there is something to play sound on."""

import re
from collections.abc import Iterator

from maquinita.system import config_txt
from maquinita.system.doctor.machine import Finding, Machine, fault, ok, skipped, warning
from maquinita.system.doctor.screen import has_library
from maquinita.system.service_files import ALSA_CARDS


def check_sound(machine: Machine) -> Iterator[Finding]:
    sound = machine.board.sound
    if sound.device == "none":
        yield skipped("The board file turns sound off.")
    elif machine.is_linux:
        yield _check_cards(machine)


def _check_cards(machine: Machine) -> Finding:
    sound = machine.board.sound
    cards = dict(re.findall(r"(?m)^\s*(\d+) \[(\S+?)\s*\]", machine.text("/proc/asound/cards")))
    listed = ", ".join(cards.values()) or "none"
    if (card := ALSA_CARDS.get(sound.output)) and card not in cards.values():
        line = next(line for line in config_txt.lines_for(machine.board) if line.startswith("dtoverlay="))
        return fault(
            f"The {sound.output.upper()} sound card ({card}) is not there. The cards are: {listed}.",
            machine.mend_by_config(line),
        )
    named = re.search(r'(?:CARD=|hw:(?!CARD=))"?([^,"]+)', sound.device)
    if named and named[1] not in (*cards, *cards.values()):
        return fault(
            f"There is no sound card {named[1]!r}. The cards are: {listed}.",
            'Under [sound] in the board file, write device = "default" or a name that "aplay -L" prints.',
        )
    if not cards:
        return warning(
            "There is no sound device, so the games will be silent.",
            'Plug in a USB sound card. On a Pi, write output = "i2s" or "pwm" under [sound] in the board '
            "file and run 'sudo maquinita install'.",
        )
    if not has_library(machine, "libasound.so.2"):
        return warning(
            "ALSA's library is missing, so the games may be silent.", "Run: sudo apt install alsa-utils"
        )
    return ok(f"The sound cards are: {listed}.")
