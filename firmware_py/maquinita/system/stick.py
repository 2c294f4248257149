"""A USB stick on the cabinet. udev names it, and systemd mounts it when the service asks."""

import os
import threading
from pathlib import Path

from maquinita.errors import MaquinitaError
from maquinita.system.power import running_as_service, systemctl

DEVICE = Path("/dev/maquinita/stick")  # see systemd/stick.rules
FOLDER = Path("/media/maquinita")
MOUNT_UNIT = "media-maquinita.mount"
RELEASE_SECONDS = 120  # a slow stick may have much left to write

_seen: set[int] = set()  # the device's inode is new each time that a stick is plugged in
_failed: set[int] = set()


def mounted_stick() -> Path | None:
    """It never waits: the first call that finds a stick has it mounted, and a later one gives its folder.

    So a console that does not ask, such as a locked one, leaves the stick untouched.
    """
    if (plugged := _plugged()) is None:
        return None
    is_new = plugged not in _seen
    _seen.add(plugged)
    if os.path.ismount(FOLDER):
        return FOLDER
    if is_new:
        threading.Thread(target=_mount, args=[plugged], name="stick", daemon=True).start()
    return None


def stick_is_unreadable() -> bool:
    return _plugged() in _failed


def release_stick() -> None:
    """Returns once the stick may be pulled, which can take seconds. It stays away until plugged in anew."""
    if running_as_service() and os.path.ismount(FOLDER):
        os.sync()  # the unmount does not wait for a file that is still open
        systemctl("release the stick", "stop", MOUNT_UNIT, seconds=RELEASE_SECONDS)


def _plugged() -> int | None:
    try:
        return DEVICE.stat().st_ino if running_as_service() else None
    except OSError:
        return None


def _mount(plugged: int) -> None:
    try:
        systemctl("mount the stick", "start", MOUNT_UNIT)
    except MaquinitaError:  # systemd has put the cause in the journal
        _failed.add(plugged)
