"""The card that the console runs from."""

import contextlib
import functools
import os
import re
from pathlib import Path

from maquinita.system.power import running_as_service

DATA_FOLDER = "/var/lib/maquinita"
CACHE_FOLDER = "/var/cache/maquinita"
PRESSED = f"{CACHE_FOLDER}/pressed"  # a button has been pressed since the board was chosen
BOOT_FOLDERS = ("boot/firmware", "boot")  # where both have a config.txt, the second is only a note


def boot_folder(root: Path = Path("/")) -> Path | None:
    """The boot partition, the one part of the card that any computer can write."""
    for name in BOOT_FOLDERS:
        if os.path.isfile(root / name / "config.txt"):
            return root / name
    return None


def card_folder() -> Path | None:
    """Ours on the boot partition."""
    boot = boot_folder()
    return boot / "maquinita" if boot else None


def read_only_overlay(folder: Path = Path(DATA_FOLDER), root: Path = Path("/")) -> bool:
    """Whether raspi-config's overlay file system drops, at the next boot, what is saved in the folder."""
    is_on = re.search(r"overlayroot=(?!disabled)|boot=overlay", kernel_text(root / "proc/cmdline"))
    return bool(is_on) and mount_of(folder, root)[0] == "overlay"


def mount_of(path: Path, root: Path = Path("/")) -> tuple[str, bool]:
    """The kind of file system under a path, and whether it is read-only."""
    depth, found = -1, ("", False)
    for fields in (line.split() for line in kernel_text(root / "proc/mounts").splitlines()):
        name = re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), fields[1])  # a space is \040
        point = root / name.lstrip("/")
        if path.resolve().is_relative_to(point) and len(point.parts) >= depth:
            depth, found = len(point.parts), (fields[2], "ro" in fields[3].split(","))
    return found


@functools.cache
def note_press() -> None:
    """A press shows that the board is the right one, so its report leaves the card. Only one call works."""
    if running_as_service():
        with contextlib.suppress(OSError):
            Path(PRESSED).touch()


def kernel_text(path: Path) -> str:
    """Of a file in /proc or /sys. Empty if it is missing or closed to this user, or its device fails."""
    try:
        return path.read_bytes().decode(errors="replace").strip("\0\n ")
    except OSError:
        return ""
