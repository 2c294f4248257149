"""The checks of `maquinita doctor`. They look and probe, and change no file."""

from maquinita.errors import MaquinitaError
from maquinita.system.doctor import buses, card, pins, screen, service, sound
from maquinita.system.doctor.machine import Finding as Finding
from maquinita.system.doctor.machine import Machine as Machine
from maquinita.system.doctor.machine import skipped, warning
from maquinita.system.doctor.screen import check_screen as check_screen

CHECKS = {
    "groups": service.check_groups,
    "screen": screen.check_screen,
    "config": card.check_config_txt,
    "i2c": buses.check_i2c,
    "spi": buses.check_spi,
    "pins": pins.check_pins,
    "sound": sound.check_sound,
    "data": card.check_data_folder,
    "boot": card.check_boot_folder,
    "service": service.check_service,
    "power": pins.check_supply,
}


def examine(machine: Machine) -> list[tuple[str, Finding]]:
    """Each finding with the name of its check. A check that does not concern the board says nothing."""
    findings = []
    for name, check in CHECKS.items():
        try:
            for finding in check(machine):
                findings.append((name, finding))
        except ImportError as error:  # before the install has finished
            findings.append((name, skipped(f"This check needs the library {error.name}, which is missing.")))
        except (OSError, MaquinitaError) as error:  # the other checks still run
            fix = "Try again with sudo." if isinstance(error, PermissionError) else "Fix that first."
            findings.append((name, warning(f"This check could not finish: {error}", fix)))
    return findings
