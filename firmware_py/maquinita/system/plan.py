"""A list of changes that is computed in full, and can be shown, before any is made."""

import difflib
import itertools
import os
import shlex
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from maquinita.errors import MaquinitaError
from maquinita.files import write_atomically
from maquinita.system.root import LARGEST_FILE, read_bytes


class Change(NamedTuple):
    verb: str
    subject: Path | str
    make: Callable[[], object]
    detail: tuple[str, ...] = ()


class Plan:
    """Each method adds a change only if the disk is not that way already."""

    def __init__(self) -> None:
        self.changes: list[Change] = []
        self.warnings: list[str] = []  # shown before the changes
        self.notes: list[str] = []  # shown after them

    def write(self, path: Path, content: bytes, mode: int = 0o644, show_lines: bool = False) -> None:
        old = None if os.path.islink(path) else read_bytes(path, max(LARGEST_FILE, 2 * len(content)))
        if old == content:
            return
        if _is_real_folder(path):
            raise MaquinitaError(f"{path}: a folder is where a file must go. Move it away.")
        detail = _changed_lines(old or b"", content) if show_lines else ()
        verb = "create" if old is None else "change"
        self.changes.append(Change(verb, path, lambda: write_atomically(path, content, mode), detail))

    def keep_copy(self, path: Path, content: bytes) -> None:
        for number in itertools.count(1):
            copy = path.with_name(f"{path.name}.old{number}")
            if not os.path.lexists(copy) or (not os.path.islink(copy) and read_bytes(copy) == content):
                self.write(copy, content)
                self.notes.append(f"The {path.name} that was there is kept as {copy}.")
                return

    def link(self, path: Path, target: str) -> None:
        def make() -> None:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.symlink_to(target)

        if not os.path.lexists(path):
            self.changes.append(Change("link", path, make))

    def remove(self, path: Path) -> None:
        if _is_real_folder(path):
            self.changes.append(Change("remove", path, lambda: shutil.rmtree(path)))
        elif os.path.lexists(path):
            self.changes.append(Change("remove", path, path.unlink))

    def remove_if_emptied(self, folder: Path) -> None:
        removed = {change.subject for change in self.changes if change.verb == "remove"}
        if _is_real_folder(folder) and os.access(folder, os.R_OK) and set(folder.iterdir()) <= removed:
            self.changes.append(Change("remove", folder, folder.rmdir))

    def run(self, *command: str) -> None:
        self.changes.append(Change("run", shlex.join(command), lambda: _run(command)))

    def _check_allowed(self) -> None:
        """Refuses before the first change what would fail halfway."""
        for change in self.changes:
            if isinstance(change.subject, Path):
                folder = next(parent for parent in change.subject.parents if os.path.lexists(parent))
                if not os.path.isdir(folder):
                    raise MaquinitaError(f"{folder}: a file is where a folder must go. Nothing was changed.")
                if not os.access(folder, os.W_OK | os.X_OK):
                    raise MaquinitaError(
                        f"{folder}: cannot write there, so nothing was changed. "
                        "Check that the card is not locked or mounted read-only. On Linux, try sudo."
                    )

    def apply(self, dry_run: bool = False) -> None:
        if not dry_run:
            self._check_allowed()
        for warning in self.warnings:
            print(f"Warning: {warning}")
        umask = os.umask(0o022)  # the service must be able to read it all
        try:
            for change in self.changes:
                print(f"{change.verb:<8} {change.subject}", *change.detail, sep=f"\n{'':9}")
                if not dry_run:
                    _make(change)
        finally:
            os.umask(umask)
        for note in self.notes:
            print(f"Note: {note}")


def _is_real_folder(path: Path) -> bool:
    return os.path.isdir(path) and not os.path.islink(path)


def _make(change: Change) -> None:
    try:
        change.make()
    except OSError as error:
        raise MaquinitaError(
            f"Could not {change.verb} {change.subject} ({error.strerror or error}). "
            "No file is half written: fix that, and run the same command to finish."
        ) from error


def _run(command: tuple[str, ...]) -> None:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise OSError(" ".join(done.stderr.split()) or f"exit status {done.returncode}")


def _changed_lines(old: bytes, new: bytes) -> tuple[str, ...]:
    before, after = (content.decode("utf-8-sig", "replace").splitlines() for content in (old, new))
    lines = list(difflib.unified_diff(before, after, n=0, lineterm=""))[2:]
    return tuple(f"{line[0]} {line[1:]}" for line in lines if not line.startswith("@"))
