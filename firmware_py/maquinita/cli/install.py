"""The commands that make a machine boot into the menu, and check it: card, install, uninstall, doctor.

scripts/install runs `install` before any library is there, so the others import their own parts late.
"""

import argparse
import os
import re
import shutil
import sys
from pathlib import Path

import maquinita
from maquinita.boards import Board, built_in, choose_board
from maquinita.cli.options import data_folder
from maquinita.errors import MaquinitaError, UsageError
from maquinita.system.card import DATA_FOLDER
from maquinita.system.installer import (
    BOARD_FILE,
    DEFAULT_BOARD,
    PROGRAM_PYTHON,
    REPORT,
    UNIT_FILE,
    plan_install,
    plan_uninstall,
)
from maquinita.system.plan import Plan
from maquinita.system.root import Root

HIDDEN_FROM_THE_SERVICE = ("/home", "/root", "/run/user", "/tmp", "/var/tmp")


def card_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive", metavar="DRIVE", help="the card's boot partition, such as E: or /Volumes/bootfs"
    )


def run_card(options: argparse.Namespace) -> int:
    from maquinita.system.first_boot import plan_card, system_bits

    # On Windows "E:" alone is that drive's current folder, and "E:\" in quotes arrives as E:".
    name = re.sub(r'^([A-Za-z]:)"?$', r"\1/", options.drive)
    drive = Path(os.path.expanduser(name)).absolute()
    if not name or not os.path.isdir(drive):
        raise UsageError(
            f"There is no drive or folder {options.drive!r}. Imager ejects the card when it has written it: "
            "plug it in again, and name the drive that is called bootfs."
        )
    board, plan = plan_card(drive, options.board, options.config)
    plan.apply()
    if board is None:
        print(f"Note: No board was named. The card keeps its own, and gets '{DEFAULT_BOARD}' if it has none.")
    start = "See the warnings above. Then eject the card" if plan.warnings else "The card is ready. Eject it"
    network = (
        "This is a 32-bit system, so the Pi needs the network once, to fetch pygame,"
        if system_bits(drive) == 32
        else "The Pi needs no network,"
    )
    print(
        f"{start}, put it in the Pi and switch on. {network} "
        f"and shows the menu after some minutes. If it does not, read {REPORT} on the card."
    )
    return 0


def _root_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--root", metavar="DIR", help="work on a mounted card or a scratch folder instead")
    parser.add_argument("--dry-run", action="store_true", help="show the changes and make none")


def install_arguments(parser: argparse.ArgumentParser) -> None:
    _root_arguments(parser)
    parser.add_argument(
        "--python", metavar="FILE", help="the Python that the service runs (default: this one)"
    )
    parser.add_argument(
        "--restart", action="store_true", help="restart a running console even if no file changed"
    )


def run_install(options: argparse.Namespace) -> int:
    root = _root_to_change(options.root)
    python = _python_for(root, options)
    # A service with no program would take the login from tty1, and show nothing in its place.
    enable = root.is_live or _has_program(root, python, named=bool(options.python))
    try:
        board, plan = plan_install(root, options.board, options.config, python, options.restart, enable)
    except ModuleNotFoundError as error:  # scripts/install runs this on the system's own Python
        package = f"python3-{error.name}".replace("_", "-")
        raise MaquinitaError(f"Reading the board file needs a library: sudo apt install {package}") from error
    if not enable:
        plan.notes.append(
            "That system does not have the program yet, so the service is not enabled. "
            "Run 'sudo scripts/install' on the Pi, or 'maquinita card' on the card's boot partition."
        )
    if options.data_dir and options.data_dir != Path(DATA_FOLDER):
        plan.notes.append(f"The service keeps its scores in {DATA_FOLDER}, whatever --data-dir says.")
    if _apply(plan, root, options.dry_run) and enable:
        print(f"Installed for the board '{board.name}'. The menu opens at the next boot (sudo reboot).")
    return 0


def uninstall_arguments(parser: argparse.ArgumentParser) -> None:
    _root_arguments(parser)
    parser.add_argument(
        "--delete-scores",
        action="store_true",
        help="after a 'maquinita backup': delete the scores, settings and games too",
    )


def run_uninstall(options: argparse.Namespace) -> int:
    root = _root_to_change(options.root)
    if _apply(plan_uninstall(root, options.delete_scores), root, options.dry_run):
        print("Uninstalled. The system boots to its login prompt again.")
    return 0


def doctor_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")
    parser.add_argument("--root", metavar="DIR", help="examine a mounted card or a scratch folder instead")


def run_doctor(options: argparse.Namespace) -> int:
    from maquinita.system.doctor import Machine, as_json, examine, report

    root = _root(options.root)
    own_data = not options.data_dir and (not root.is_live or os.path.lexists(root.entry(UNIT_FILE)))
    folder = root.follow(DATA_FOLDER) if own_data else data_folder(options)
    config = options.config or (None if root.is_live else root.follow(BOARD_FILE))
    if not (root.is_live or options.board or options.config or root.exists(BOARD_FILE)):
        board = built_in(DEFAULT_BOARD)  # never this machine's own board file
    else:
        board = choose_board(options.board, config, folder)
    if options.emulate:  # then only the desktop is used
        board = Board(name=board.name, title=f"{board.title}, emulated")
    findings = examine(Machine(root, board, folder))
    print(as_json(board, findings) if options.json else report(board, findings))
    if not (root.is_live or options.json) and any(finding.fix for _, finding in findings):
        print("Run any command above on that system, not on this one.")
    return 1 if any(finding.status == "fault" for _, finding in findings) else 0


def _has_program(root: Root, python: str, named: bool) -> bool:
    # Another system's /usr/bin/python3 has the name of this one, but not its packages.
    return root.exists(python) and (named or python == PROGRAM_PYTHON or root.exists(maquinita.__file__))


def _root_to_change(name: str | None) -> Root:
    if os.name != "posix":
        raise MaquinitaError("The service is for Raspberry Pi OS and other Linux systems. Run this there.")
    return _root(name)


def _root(name: str | None) -> Root:
    if name is None:
        return Root()
    folder = Path(os.path.expanduser(name))
    if not name or not os.path.isdir(folder):  # an unset shell variable must not mean "here"
        raise UsageError(f"--root: there is no folder {name!r}. Mount the card there, or make it first.")
    if os.path.isfile(folder / "config.txt") and not os.path.isdir(folder / "etc"):
        raise UsageError(
            f"--root: {name} is a boot partition. Name the card's Linux partition (rootfs), with this one "
            "mounted on its boot/firmware. Or use 'maquinita card', which needs only this one."
        )
    return Root(folder)


def _apply(plan: Plan, root: Root, dry_run: bool) -> bool:
    """True if anything was changed."""
    if root.is_live and plan.changes and not dry_run:
        if os.geteuid() != 0:
            raise MaquinitaError("Changing this machine needs root. Use sudo, or look first with --dry-run.")
        if not shutil.which("systemctl"):
            raise MaquinitaError(
                "This system has no systemd, which the service needs. Use Raspberry Pi OS Lite."
            )
    plan.apply(dry_run)
    if not plan.changes:
        print("Nothing to change.")
    elif dry_run:
        print("This was a dry run: nothing was changed.")
    return bool(plan.changes) and not dry_run


def _python_for(root: Root, options: argparse.Namespace) -> str:
    if options.python:
        return os.path.abspath(str(options.python))
    if not root.is_live:
        return PROGRAM_PYTHON if os.path.lexists(root.entry(PROGRAM_PYTHON)) else sys.executable
    for path in (Path(sys.executable), Path(sys.executable).resolve(), Path(maquinita.__file__).resolve()):
        if not options.dry_run and any(path.is_relative_to(folder) for folder in HIDDEN_FROM_THE_SERVICE):
            raise MaquinitaError(
                f"The service may not read {path}, as it sees no home or temporary folder. "
                "Run 'sudo scripts/install' with the same options: it makes a copy in /opt."
            )
    return sys.executable
