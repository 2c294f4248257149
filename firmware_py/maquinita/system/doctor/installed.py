"""The installed system: its card, its service, and whether it may open the board's devices."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from maquinita.boards import Board, read_board
from maquinita.boards.pins import uses
from maquinita.errors import UsageError
from maquinita.system.card import DATA_FOLDER, mount_of, read_only_overlay
from maquinita.system.config_txt import GET_OVERLAY, missing_overlays, read_config_txt
from maquinita.system.doctor.machine import Finding, Machine, fault, ok, or_ok, warning
from maquinita.system.installer import (
    BOARD_FILE,
    ENABLED_LINK,
    LAUNCHER,
    POLKIT_RULES,
    PROGRAM_PYTHON,
    UNIT_FILE,
    USER,
    plan_system_files,
)
from maquinita.system.notify import CANNOT_START
from maquinita.system.plan import Plan

LEAST_FREE_BYTES = 1024 * 1024

JOURNAL = "Read why with: journalctl -b -u maquinita"
POLKIT_DAEMONS = ("/usr/lib/polkit-1/polkitd", "/usr/libexec/polkitd")
SERVICE_GROUPS = ("video", "render", "input", "audio", "gpio", "spi", "i2c")
READ_AND_WRITE = 0o6


def check_config_txt(machine: Machine) -> Iterator[Finding]:
    path = machine.root.config_txt()
    if path is None or machine.board.display.driver == "window":
        return
    try:
        conflicts = read_config_txt(machine.root, path).conflicts(machine.board)
    except UsageError as error:
        yield fault(str(error), "Fix that file.")
        return
    advice = "Remove or change that line and reboot, or change the board file."
    yield from or_ok([warning(words, advice) for words in conflicts], "No line of config.txt is in the way.")
    for words in missing_overlays(path.parent / "overlays", machine.board):
        yield warning(words, GET_OVERLAY)


def check_boot_folder(machine: Machine) -> Iterator[Finding]:
    config = machine.root.config_txt() if machine.is_installed else None
    if config and config.parent.stat().st_mode & 0o005 != 0o005:
        yield warning(
            f"The service cannot read {config.parent}, so it sees no games, mazes or unlock file there.",
            "In /etc/fstab, take umask, dmask and fmask out of that partition's options, and reboot.",
        )


def check_data_folder(machine: Machine) -> Iterator[Finding]:
    yield from or_ok(_data_problems(machine), f"Scores can be kept in {machine.data_folder}.")


def _data_problems(machine: Machine) -> Iterator[Finding]:
    folder = machine.data_folder
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    kind, read_only = mount_of(nearest, machine.root.folder)
    if not os.path.isdir(nearest):
        yield fault(f"{nearest} is not a folder.", "Move it away, or choose another --data-dir.")
    elif read_only:
        yield fault(
            f"{folder} is on a read-only file system, so no score is kept.",
            "A failing card turns read-only: look for errors with 'sudo dmesg'. Else check /etc/fstab.",
        )
    else:
        yield from _check_owner(machine, nearest)
        if shutil.disk_usage(nearest).free < LEAST_FREE_BYTES:
            yield fault(f"The disk of {folder} is full.", "Make room, as with 'sudo apt clean'.")
    if read_only_overlay(nearest, machine.root.folder):
        yield fault(
            f"The overlay file system is on, so the scores in {folder} are lost at every reboot.",
            "Save them with 'sudo maquinita backup FILE' and copy that file off the Pi. Then turn the "
            "overlay off (sudo raspi-config, Performance Options), or mount a writable partition there.",
        )
    elif kind in ("tmpfs", "ramfs"):
        yield warning(
            f"{folder} is in memory, so its scores are lost at reboot.", "Keep them on the card or a disk."
        )


def _check_owner(machine: Machine, nearest: Path) -> Iterator[Finding]:
    folder = machine.data_folder
    if machine.is_installed and folder == machine.root.follow(DATA_FOLDER):
        user = machine.accounts("/etc/passwd").get(USER)
        if user and nearest == folder:  # else systemd makes it at the first start
            foreign = [path for path in (folder, *folder.iterdir()) if path.lstat().st_uid != int(user[2])]
            if foreign:
                yield fault(
                    f"{foreign[0]} does not belong to the service, which may then be unable to save.",
                    "Run 'sudo systemctl restart maquinita', which takes the folder back.",
                )
    elif machine.is_live and not os.access(nearest, os.W_OK | os.X_OK):
        yield fault(
            f"This user cannot write in {nearest}, so no score is kept.",
            "Make that folder yours with chown, or choose another --data-dir.",
        )


def check_service(machine: Machine) -> Iterator[Finding]:
    root = machine.root
    if not machine.is_installed:
        if machine.board.display.driver != "window":
            yield warning(
                "The service is not installed, so this machine does not boot into the menu.",
                "Run 'sudo scripts/install' with your --board or --config.",
            )
        return
    if os.path.islink(root.entry(UNIT_FILE)) and os.readlink(root.entry(UNIT_FILE)) == os.devnull:
        yield fault("The service is masked.", "Run: sudo maquinita install")
        return
    if os.path.lexists(root.entry(ENABLED_LINK)):
        yield ok("The service is enabled.")
    else:
        command = "systemctl enable maquinita" if machine.is_live else "scripts/install"
        yield fault("The service is not enabled, so it does not start at boot.", f"Run: sudo {command}")
    yield from _check_state(machine)
    yield from _check_up_to_date(machine)
    if not any(root.exists(name) for name in POLKIT_DAEMONS):
        yield fault(
            "polkit is missing, so the menu cannot power off or restart.", "Run: sudo apt install polkitd"
        )


def _check_state(machine: Machine) -> Iterator[Finding]:
    state, restarts = machine.unit.get("ActiveState"), machine.unit.get("NRestarts", "0")
    if state == "failed" or machine.unit.get("SubState") == "auto-restart":
        yield fault("The service fails to start.", JOURNAL)
    elif machine.unit.get("StatusText", "").startswith(CANNOT_START):
        yield fault(machine.unit["StatusText"], "The console tries again by itself once that is fixed.")
    elif state == "inactive":
        yield warning("The service is stopped.", "Run 'sudo systemctl start maquinita', or reboot.")
    elif state and restarts != "0":
        yield warning(f"The service has hung or crashed. Restarts so far: {restarts}.", JOURNAL)
    elif state:
        yield ok(f"The service is running ({machine.unit.get('StatusText') or 'starting'}).")


def _check_up_to_date(machine: Machine) -> Iterator[Finding]:
    root, plan = machine.root, Plan()
    try:
        board = read_board(root.follow(BOARD_FILE))
    except UsageError as error:
        yield fault(str(error), "Fix that file. The console reads its board file again by itself.")
        return
    # Two files depend on where the program is and not on the board, and only root may read polkit's.
    plan_system_files(plan, root, board, PROGRAM_PYTHON, skip=(UNIT_FILE, LAUNCHER, POLKIT_RULES))
    if plan.changes:
        names = ", ".join(str(change.subject) for change in plan.changes)
        yield fault(
            f"These do not match the board file: {names}.", "Run 'sudo maquinita install' and reboot."
        )


def check_groups(machine: Machine) -> Iterator[Finding]:
    if machine.is_switched_off:  # the service makes its user and groups when it starts
        return
    devices = {
        group: found
        for group, pattern in _patterns(machine.board).items()
        if (found := machine.glob(pattern))
    }
    if machine.is_installed:
        yield from or_ok(_for_the_service(machine, devices), "The service may open the board's devices.")
    elif devices and machine.is_live:
        yield from or_ok(_for_this_user(machine, devices), "This user may open the board's devices.")


def _patterns(board: Board) -> dict[str, str]:
    """The devices that the board needs, by the group that usually owns them."""
    patterns: dict[str, str] = {}
    if board.display.driver == "hdmi":
        patterns |= {"video": "/dev/dri/card*", "render": "/dev/dri/renderD*", "input": "/dev/input/event*"}
    elif board.display.driver == "framebuffer":
        patterns |= {"video": "/dev/fb*", "input": "/dev/input/event*"}
    if board.display.driver != "window" and board.sound.device != "none":
        patterns["audio"] = "/dev/snd/controlC*"
    if any(use.kind != "reserved" for use in uses(board)):
        patterns["gpio"] = "/dev/gpiochip*"
    if board.i2c_ports:
        patterns["i2c"] = "/dev/i2c-*"
    if board.spi_ports:
        patterns["spi"] = "/dev/spidev*"
    return patterns


def _for_the_service(machine: Machine, devices: dict[str, list[str]]) -> Iterator[Finding]:
    groups, users = machine.accounts("/etc/group"), machine.accounts("/etc/passwd")
    missing = [f"group {name}" for name in SERVICE_GROUPS if name not in groups]
    if USER not in users:
        missing.append(f"user {USER}")
    if missing:
        yield fault(
            f"The service lacks its {', '.join(missing)}.", "Run: sudo systemd-sysusers maquinita.conf"
        )
        return
    own = {int(groups[name][2]) for name in SERVICE_GROUPS}
    for group, names in devices.items():
        states = [machine.root.follow(name).stat() for name in names]
        rights = [state.st_mode >> 3 if state.st_gid in own else state.st_mode for state in states]
        if not any(right & READ_AND_WRITE == READ_AND_WRITE for right in rights):
            yield fault(
                f"The service may not open {names[0]}: it is not open to the group {group}.",
                "Run 'sudo maquinita install', which adds udev rules for it, and reboot.",
            )


def _for_this_user(machine: Machine, devices: dict[str, list[str]]) -> Iterator[Finding]:
    groups, users = machine.accounts("/etc/group"), machine.accounts("/etc/passwd")
    user = next((name for name, fields in users.items() if int(fields[2]) == os.getuid()), "$USER")
    for group, names in devices.items():
        if any(os.access(machine.root.follow(name), os.R_OK | os.W_OK) for name in names):
            continue
        if group not in groups or machine.root.follow(names[0]).stat().st_gid != int(groups[group][2]):
            fix = f"Run 'sudo scripts/install', which gives it to the group {group}, and reboot."
        elif user in groups[group][3].split(","):
            fix = f"Log out and in again: this login is older than your place in the group {group}."
        else:
            fix = f"Join the group {group} and log in again: sudo usermod -aG {group} {user}"
        yield fault(f"This user may not open {names[0]}.", fix)
