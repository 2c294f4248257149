"""Which card the console plays on."""

import contextlib
import re
from collections.abc import Iterator

from maquinita.audio.cards import Card, desktop_chooses, list_cards, ranked
from maquinita.errors import MaquinitaError
from maquinita.storage.file import read_only
from maquinita.storage.settings import settings_from
from maquinita.system.config_txt import I2S, KMS
from maquinita.system.doctor.machine import Finding, Machine, fault, ok, skipped, warning
from maquinita.system.doctor.screen import has_library

# The line of config.txt that brings each output's card.
LINES = {"i2s": I2S, "pwm": "dtparam=audio=on", "jack": "dtparam=audio=on", "hdmi": KMS}
LET_IT_CHOOSE = (
    "Take device out of [sound] in the board file: the console then chooses, and so can its settings."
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
