"""What is examined, and what a check says about it."""

import os
import subprocess
from collections.abc import Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import Literal, NamedTuple

from maquinita.boards import Board
from maquinita.system.card import kernel_text
from maquinita.system.config_txt import read_config_txt
from maquinita.system.installer import UNIT, UNIT_FILE
from maquinita.system.root import Root


class Finding(NamedTuple):
    status: Literal["ok", "skipped", "warning", "fault"]
    message: str
    fix: str = ""
    card: str | None = None  # of the sound check: the ALSA id that the console plays on


ok = partial(Finding, "ok")
skipped = partial(Finding, "skipped")
warning = partial(Finding, "warning")
fault = partial(Finding, "fault")


def or_ok(problems: Iterable[Finding], message: str) -> list[Finding]:
    return list(problems) or [ok(message)]


class Machine:
    def __init__(self, root: Root, board: Board, data_folder: Path) -> None:
        self.root = root
        self.board = board
        self.data_folder = data_folder
        self.is_live = root.is_live

    def text(self, name: str) -> str:
        return kernel_text(self.root.follow(name))

    def accounts(self, name: str) -> dict[str, list[str]]:
        """The rows of /etc/passwd or /etc/group, by name."""
        rows = (line.split(":") for line in self.text(name).splitlines())
        return {row[0]: row for row in rows if len(row) >= 4 and row[2].isdecimal()}

    def glob(self, pattern: str) -> list[str]:
        return sorted(map(self.root.name_of, self.root.folder.glob(pattern.lstrip("/"))))

    def output_of(self, *command: str) -> str:
        """Empty if the program is missing or hangs."""
        if not self.is_live:
            return ""
        try:
            done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=10)
        except (OSError, subprocess.TimeoutExpired):
            return ""
        return done.stdout.decode(errors="replace").strip()

    @cached_property
    def is_linux(self) -> bool:
        """Whether a Linux kernel says what devices there are. On a mounted card none does."""
        if self.is_live:
            return self.root.exists("/proc/cmdline")
        return any(map(self.glob, ("/proc/*", "/sys/*", "/dev/i2c-*", "/dev/spidev*", "/dev/dri")))

    @property
    def is_switched_off(self) -> bool:
        return not self.is_live and not self.is_linux

    @property
    def is_installed(self) -> bool:
        return os.path.lexists(self.root.entry(UNIT_FILE))

    @cached_property
    def unit(self) -> dict[str, str]:
        """What systemd says of the service."""
        if not self.is_installed or not self.root.is_booted:
            return {}
        properties = "--property=ActiveState,SubState,StatusText,NRestarts"
        shown = self.output_of("systemctl", "show", properties, UNIT)
        return dict(line.split("=", 1) for line in shown.splitlines() if "=" in line)

    def advice_for(self, line: str) -> str:
        """How to get a line of config.txt into force."""
        path = self.root.config_txt()
        if path is None:
            return "This board needs a Raspberry Pi. To try it on a desktop, add --emulate."
        if read_config_txt(self.root, path).has(line):
            return f"Reboot. {path} has {line} already, or a line that does the same."
        return f"Run 'sudo maquinita install' for this board, which adds {line} to {path}. Then reboot."
