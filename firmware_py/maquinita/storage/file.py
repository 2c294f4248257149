"""Reads and writes the SQLite file. Each call opens it anew, so it may be replaced between two calls."""

import os
import sqlite3
import stat
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from maquinita.errors import warn
from maquinita.storage import folder, schema
from maquinita.storage.contents import Change, Contents
from maquinita.storage.folder import StoreError, as_store_error

FILE_NAME = "maquinita.sqlite3"
LOCK_SECONDS = 2.0
_MAGIC = b"SQLite format 3\0"
_HEADER_BYTES = 100
_WRITE_MODE = 18
_USER_VERSION = slice(60, 64)
Result = TypeVar("Result")


class StoreFile:
    """Use it inside `turn()`, which locks the folder and turns every fault into a StoreError."""

    def __init__(self, data_folder: Path) -> None:
        self.path = data_folder.absolute() / FILE_NAME

    @contextmanager
    def turn(self, create: bool = False) -> Iterator[bool]:
        """Gives whether the data folder exists."""
        with as_store_error(self.path):
            if create:
                folder.check_writable(self.path)
                folder.make_folder(self.path.parent)
            if not self.path.parent.exists():
                yield False
            elif not self.path.parent.is_dir():
                raise StoreError("unusable", self.path.parent)
            else:
                with folder.locked(self.path.parent, LOCK_SECONDS):
                    yield True

    def fingerprint(self) -> object:
        """Differs after any write: the header holds SQLite's count of changes."""
        header = self._header()
        if not header:
            return header
        status = self.path.stat()
        return header, status.st_ino, status.st_size, status.st_mtime_ns

    def read(self) -> Contents:
        """Changes nothing in the data folder."""
        return self._look(schema.read) if self._header() else Contents()

    def snapshot(self) -> bytes:
        """The file as it is between two writes, or nothing if there is none."""
        return self._look(lambda database: database.serialize()) if self._header() else b""

    def _look(self, at: Callable[[sqlite3.Connection], Result]) -> Result:
        try:
            return self._read(self.path, "ro", at)
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_READONLY_ROLLBACK:
                raise
        # A write was cut short. Undoing it is a write too, so it is done on a copy.
        import shutil
        import tempfile

        with tempfile.TemporaryDirectory() as scratch:
            for ending in ("-journal", ""):
                shutil.copyfile(f"{self.path}{ending}", Path(scratch, FILE_NAME + ending))
            return self._read(Path(scratch, FILE_NAME), "rw", at)

    def write(self, *changes: Change) -> Contents:
        """All the changes or none. On return they would survive a power cut."""
        if self._header() and os.path.exists(f"{self.path}-wal"):
            self.read()  # a newer format may stand only in that log, which opening to write would merge
        folder.make_file(self.path)
        with _connect(self.path, "rwc") as database:
            # FULL is not enough: a journal whose removal is not yet on the disk undoes the write.
            database.execute("PRAGMA synchronous = EXTRA")
            database.execute("PRAGMA fullfsync = ON")  # macOS
            database.execute("BEGIN IMMEDIATE")
            self._check(database)
            schema.migrate(database)
            before = after = schema.read(database)
            for change in changes:
                after = after.after(change)
            schema.write(database, after.since(before))
            contents = schema.read(database)
            database.execute("COMMIT")
            return contents

    def salvage(self) -> Contents:
        with suppress(sqlite3.Error, UnicodeDecodeError):
            if self.path.is_file():
                with _connect(self.path, "ro&immutable=1") as database:
                    return schema.salvage(database)
        return Contents()

    def _read(self, path: Path, mode: str, at: Callable[[sqlite3.Connection], Result]) -> Result:
        with _connect(path, mode) as database:
            database.execute("BEGIN")
            self._check(database)
            if schema.format_of(database) == schema.current_format():
                return at(database)
            with _connect(path, "memory") as copy:
                database.backup(copy)
                schema.migrate(copy)
                return at(copy)

    def _check(self, database: sqlite3.Connection) -> None:
        if schema.format_of(database) > schema.current_format():
            raise StoreError("newer", self.path)
        if not schema.is_intact(database):
            raise StoreError("damaged", self.path)

    def _header(self) -> bytes:
        """Refuses a newer file before SQLite sees it, as SQLite may write to a file that it only opens."""
        try:
            if not stat.S_ISREG(self.path.stat().st_mode):
                raise StoreError("damaged", self.path)
            with self.path.open("rb") as file:
                header = file.read(_HEADER_BYTES)
        except FileNotFoundError:
            return b""
        version = int.from_bytes(header[_USER_VERSION], "big", signed=True)
        if header.startswith(_MAGIC) and version > schema.current_format():
            raise StoreError("newer", self.path)
        # SQLite would take a single byte for an empty file, and a wrong write mode for a read-only one.
        is_whole = len(header) == _HEADER_BYTES and header[_WRITE_MODE] in (1, 2)
        if header and not is_whole and not os.path.exists(f"{self.path}-journal"):
            raise StoreError("damaged", self.path)
        return header


class RecoveringFile:
    """Keeps the file in step, and replaces it when it is damaged.

    It waits for the disk, so once the store is open only the store's own thread calls it.
    """

    def __init__(self, data_folder: Path) -> None:
        self.file = StoreFile(data_folder)
        self.contents = Contents()  # as last read, with whatever is being rescued
        self.found_damage = False
        self._rescue: Change | None = None  # what a damaged file held, until the new one holds it
        self._fingerprint: object = None
        self._set_aside: frozenset[str] | None = None

    def sync(self, change: Change) -> None:
        """Saves any change, and reads what is new. Raises StoreError if saving does not work."""
        with self.file.turn(create=any(change) or bool(self._rescue)) as exists:
            if exists:
                self._notice_replacement()
                try:
                    with as_store_error(self.file.path):
                        self._sync(change)
                except StoreError as error:
                    if error.problem != "damaged":
                        raise
                    self._replace_damaged()
                    self._sync(change)
            if not any(change):
                folder.check_writable(self.file.path)

    def _sync(self, change: Change) -> None:
        if self._rescue or any(change):
            self.contents = self.file.write(self._rescue or Change(), change)
            self._rescue = self._fingerprint = None
        # Taken before reading: where the folder has no lock, as on Windows, another copy may write next.
        elif (fingerprint := self.file.fingerprint()) != self._fingerprint:
            self.contents, self._fingerprint = self.file.read(), fingerprint

    def _replace_damaged(self) -> None:
        self._begin_rescue(self.contents.after(self.file.salvage().as_addition()))
        try:
            aside = folder.set_aside(self.file.path)
        except OSError:
            self._rescue = None  # the file is still there, and is salvaged again at the next try
            raise
        self._set_aside = folder.files_set_aside(self.file.path)
        warn(f"The scores file was damaged. It is kept as {aside}, and a new one takes its place.")

    def _notice_replacement(self) -> None:
        """Another copy may have set the file aside, without some scores that this one remembers."""
        before, self._set_aside = self._set_aside, folder.files_set_aside(self.file.path)
        if before is not None and self._set_aside - before:
            self._begin_rescue(self.contents)

    def _begin_rescue(self, contents: Contents) -> None:
        self.contents = contents
        self._rescue = contents.as_addition()
        self.found_damage = True


def _connect(path: Path, mode: str) -> closing[sqlite3.Connection]:
    address = path.as_uri()
    if not address.startswith("file:///"):  # a Windows share: SQLite wants its server in the path
        address = address.replace("file://", "file:////", 1)
    address += f"?mode={mode}"
    database = sqlite3.connect(address, timeout=LOCK_SECONDS, isolation_level=None, uri=True)
    database.text_factory = lambda raw: raw.decode("utf-8", "replace")
    return closing(database)


def read_only(data_folder: Path) -> Contents:
    """What is stored, for a command that only looks. Raises StoreError."""
    file = StoreFile(data_folder)
    with file.turn() as exists:
        return file.read() if exists else Contents()


def write_now(data_folder: Path, change: Change) -> None:
    """For a command that changes the store and ends. Raises StoreError."""
    file = StoreFile(data_folder)
    with file.turn(create=True):
        file.write(change)
