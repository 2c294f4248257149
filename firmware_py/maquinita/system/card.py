"""The card's boot partition, the one part of it that any computer can write."""

import os
from pathlib import Path

BOOT_FOLDERS = ("boot/firmware", "boot")  # where both have a config.txt, the second is only a note


def boot_folder(root: Path = Path("/")) -> Path | None:
    for name in BOOT_FOLDERS:
        if os.path.isfile(root / name / "config.txt"):
            return root / name
    return None
