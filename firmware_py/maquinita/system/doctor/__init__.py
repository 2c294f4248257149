"""The checks of `maquinita doctor`. They look and probe, and change no file."""

import json

from maquinita import __version__
from maquinita.boards import Board
from maquinita.errors import MaquinitaError
from maquinita.system.doctor import header, installed, outputs
from maquinita.system.doctor.machine import Finding, skipped, warning
from maquinita.system.doctor.machine import Machine as Machine
from maquinita.system.doctor.outputs import check_screen as check_screen

JSON_FORMAT = 1
CHECKS = {
    "groups": installed.check_groups,
    "screen": outputs.check_screen,
    "config": installed.check_config_txt,
    "i2c": header.check_i2c,
    "spi": header.check_spi,
    "pins": header.check_pins,
    "sound": outputs.check_sound,
    "data": installed.check_data_folder,
    "boot": installed.check_boot_folder,
    "service": installed.check_service,
    "power": header.check_supply,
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


def report(board: Board, findings: list[tuple[str, Finding]]) -> str:
    lines = [f"Board: {board.name} ({board.title})", f"Version: {__version__}", ""]
    for name, finding in findings:
        lines.append(f"{finding.status.replace('fault', 'FAULT'):<9}{name:<9}{finding.message}")
        if finding.fix:
            lines.append(f"{'':<18}-> {finding.fix}")
    statuses = [finding.status for _, finding in findings]
    return "\n".join(
        [*lines, "", f"Faults: {statuses.count('fault')}. Warnings: {statuses.count('warning')}."]
    )


def as_json(board: Board, findings: list[tuple[str, Finding]]) -> str:
    """Format 1 calls the fix "mend"."""
    checks = []
    for name, finding in findings:
        keys = {"check": name, "status": finding.status, "message": finding.message, "mend": finding.fix}
        checks.append(keys | ({"card": finding.card} if name == "sound" else {}))
    healthy = all(finding.status != "fault" for _, finding in findings)
    heading = {"format": JSON_FORMAT, "version": __version__, "board": board.name, "ok": healthy}
    return json.dumps(heading | {"checks": checks}, indent=2)
