"""What `maquinita card` puts on a boot partition, so that the Pi installs the console by itself."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from maquinita import __version__
from maquinita.boards import Board
from maquinita.errors import MaquinitaError, UsageError
from maquinita.system.config_txt import read_config_txt, warnings_for
from maquinita.system.installer import CARD_UNIT, CARD_UNIT_FILE, REPORT, given_board, marked
from maquinita.system.plan import Plan
from maquinita.system.root import Root, read_bytes
from maquinita.system.source import WHEEL_NAME, own_wheel, project_file
from maquinita.system.wheels import wheels_for

FOLDER = "maquinita/install"
MARK = "Written by 'maquinita card', which replaces it."
BY_SSH = "Install over SSH instead: on the Pi, run 'sudo scripts/install' in a clone. See docs/install.md."
WRITE_AGAIN = (
    "Or save its scores and games with 'sudo maquinita backup FILE' on the Pi, if it has any, and then "
    "write the newest Raspberry Pi OS Lite with Imager, which erases the whole card."
)
NOT_YET = f"""Maquinita {__version__} is waiting on this card. Put the card in the Pi and switch it on.
Any scores, games and settings on the card are kept.

If the Pi has been on for a quarter of an hour and this text is still here, its system has not run
cloud-init, which starts the install. Nothing has been lost.
{BY_SSH}
"""


def plan_card(drive: Path, name: str | None, config: Path | None) -> tuple[Board | None, Plan]:
    """With no board, the card keeps the one that it has."""
    plan, folder = Plan(), drive / FOLDER
    board = given_board(plan, name, config)
    _check_drive(drive)
    root = Root(drive)
    config_txt = read_config_txt(root, root.follow("config.txt"))
    plan.warnings += _system_warnings(drive, board)
    if board:
        plan.warnings += warnings_for(board, config_txt, drive / "overlays")
    _plan_wheels(plan, drive)
    if board and name:
        plan.write(folder / "board-name.txt", f"{board.name}\n".encode())
        plan.remove(folder / "board.toml")
    elif config:
        plan.remove(folder / "board-name.txt")
        plan.write(folder / "board.toml", read_bytes(config) or b"")
    plan.write(folder / "report.sh", project_file("systemd/report.sh"))
    plan.write(drive / REPORT, NOT_YET.encode())
    plan.write(drive / "vendor-data", _vendor_data(), 0o755)
    plan.write(folder / "first-boot.sh", project_file("systemd/first-boot.sh"))  # last: the Pi acts on it
    return board, plan


def system_bits(drive: Path) -> int:
    """Both systems have kernel8.img, and only the 32-bit one has these."""
    return 32 if any(os.path.isfile(drive / name) for name in ("kernel.img", "kernel7.img")) else 64


def _plan_wheels(plan: Plan, drive: Path) -> None:
    folder = drive / FOLDER / "wheels"
    wheels = {folder / name: file.read_bytes() for name, file in wheels_for(system_bits(drive)).items()}
    wheels[folder / WHEEL_NAME], left_out = own_wheel()
    if left_out:
        plan.notes.append(
            f"These are not part of Maquinita, and stay off the card: {', '.join(map(str, left_out))}. "
            "Games and levels of your own go in the card's folder 'maquinita'."
        )
    there = sorted(folder.rglob("*.whl"))
    needed = sum(map(len, wheels.values())) - sum(file.stat().st_size for file in there) + 2**20
    if needed > shutil.disk_usage(drive).free:
        raise MaquinitaError(f"{drive} needs {needed // 10**6 + 1} MB of free space, so it was not changed.")
    for file in there:
        if file not in wheels:
            plan.remove(file)
    for file, content in wheels.items():
        plan.write(file, content)


def _check_drive(drive: Path) -> None:
    if not os.path.isfile(drive / "config.txt"):
        raise UsageError(
            f"{drive} is not a Pi's boot partition: it has no config.txt. Name the drive that is called "
            f"bootfs, on a card with Raspberry Pi OS Lite. {BY_SSH}"
        )
    if not any(os.path.isfile(drive / name) for name in ("user-data", "meta-data")):
        raise UsageError(
            f"The system on {drive} has no cloud-init (there is no user-data), so it cannot install by "
            f"itself. {BY_SSH} {WRITE_AGAIN}"
        )
    hook = read_bytes(drive / "vendor-data") or b""
    if hook.strip() and MARK.encode() not in hook:
        raise UsageError(
            f"{drive / 'vendor-data'} is your own, and the card needs that name, so nothing was changed. "
            f"Move its steps into user-data and rename it. {BY_SSH}"
        )


def _system_warnings(drive: Path, board: Board | None) -> Iterator[str]:
    # Raspberry Pi OS's issue.txt ends in the stage of its build: stage2 is Lite.
    stage = re.search(rb"pi-gen.*, stage(\d)", read_bytes(drive / "issue.txt") or b"")
    if stage and int(stage[1]) > 2 and not (board and board.display.is_panel):
        yield (
            "This system has a desktop, which would hold the screen. On the Pi, turn it off with "
            f"'sudo systemctl set-default multi-user.target'. {WRITE_AGAIN}"
        )
    if re.search(rb"overlayroot=(?!disabled)", read_bytes(drive / "cmdline.txt") or b""):
        yield (
            "This card has the read-only overlay on, under which nothing can be installed. "
            "Take the word overlayroot=tmpfs out of cmdline.txt."
        )


def _vendor_data() -> bytes:
    """cloud-init runs a boothook early in every boot, before the system can ask for a user."""
    unit = marked(CARD_UNIT_FILE, project_file(f"systemd/{CARD_UNIT}").decode())
    hook = project_file("systemd/boothook.sh").decode().replace("@UNIT@\n", unit)
    return f"#cloud-boothook\n{hook}# {MARK}\n".encode()
