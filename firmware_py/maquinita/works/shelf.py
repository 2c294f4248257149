"""Where added works are kept: a folder for each, with its versions and a record of them.

Writing the record is the one step that makes a change count, so a work is always whole.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from maquinita.files import sync_folder, write_atomically
from maquinita.storage.folder import as_store_error, give_to_owner, locked, make_folder
from maquinita.words import Text
from maquinita.works.work import Kind, Work

SHELF = "works"
REMOVED = "removed"
RECORD = "work.json"
SCRATCH = ".incoming"
FORMAT = 1
KEPT_VERSIONS = 3
WAIT_SECONDS = 5


@dataclass
class Version:
    folder: str  # named after the hash of its files
    main: str  # in that folder
    title: list[str]  # in English and in Spanish
    author: str
    files: dict[str, str]  # the hash of each file as it came, to tell it from what the program saved


@dataclass
class Record:
    kind: Kind
    key: str
    game: str
    label: str  # the name of its file or folder
    pupil: str
    group: str
    place: str  # a hash of where it came from
    versions: list[Version]  # the one in use comes first


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:8]


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def visible(folder: Path) -> list[str]:
    try:
        names = os.listdir(folder)
    except (OSError, ValueError):
        return []
    return sorted((name for name in names if not name.startswith((".", "__"))), key=str.lower)


def files_below(folder: Path) -> list[str]:
    """Each plain file's path from the folder, without Python's caches."""
    paths = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    return sorted(path.relative_to(folder).as_posix() for path in paths if path.parent.name != "__pycache__")


def read_record(home: Path) -> Record | None:
    """None for one that is missing, damaged or newer. Its folder is then left alone."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        values = json.loads((home / RECORD).read_bytes())
        if values.pop("format") == FORMAT:
            versions = [Version(**version) for version in values.pop("versions")]
            record = Record(**values, versions=versions)
            return record if versions and all(map(_is_sound, versions)) else None
    return None


def read_records(shelf: Path) -> dict[Path, Record]:
    return {shelf / name: record for name in visible(shelf) if (record := read_record(shelf / name))}


def _is_sound(version: Version) -> bool:
    """A record may come from a backup, and must not point out of its folder."""
    main = Path(version.main)
    return version.folder.isalnum() and not main.anchor and ".." not in main.parts and len(version.title) == 2


def write_record(home: Path, record: Record) -> None:
    write_atomically(home / RECORD, json.dumps({"format": FORMAT, **asdict(record)}, indent=1).encode())
    give_to_owner(home / RECORD)


def read_stored(home: Path) -> Work | None:
    record = read_record(home)
    return as_work(home, record) if record else None


def as_work(home: Path, record: Record) -> Work:
    version = record.versions[0]
    english, spanish = version.title
    title = english if english == spanish else Text(english, spanish)
    path = home / version.folder / version.main
    work = Work(record.kind, home.name, title, version.author, record.group, path, record.key, record.game)
    return work._replace(home=home, has_earlier=len(record.versions) > 1)


@contextmanager
def changing(shelf: Path) -> Iterator[Path]:
    """One change at a time. Gives an empty folder on the same disk; a fault of that disk is a StoreError."""
    scratch = shelf / SCRATCH
    with as_store_error(shelf.parent):
        make_folder(shelf)
        with locked(shelf, WAIT_SECONDS):
            shutil.rmtree(scratch, ignore_errors=True)  # a power cut may have left it
            make_folder(scratch)
            try:
                yield scratch
            finally:
                shutil.rmtree(scratch, ignore_errors=True)


def copy_files(source: Path, names: Iterable[str], target: Path) -> None:
    """On return they would survive a power cut."""
    folders = set()
    for name in names:
        copy = target / name
        make_folder(copy.parent)
        with open(source / name, "rb") as original, open(copy, "wb") as file:
            shutil.copyfileobj(original, file)
            file.flush()
            os.fsync(file.fileno())
        give_to_owner(copy)
        folders.add(copy.parent)
    for folder in folders:
        sync_folder(folder)


def set_versions(home: Path, record: Record, versions: list[Version]) -> None:
    """The first, whose files are in place, is now the one in use. What the last one saved goes with it."""
    last = record.versions[0]
    folder = home / last.folder
    changed = [name for name in files_below(folder) if last.files.get(name) != file_hash(folder / name)]
    copy_files(folder, [name for name in changed if not name.endswith(".py")], home / versions[0].folder)
    record.versions = versions
    write_record(home, record)


def drop_old_versions(home: Path, record: Record) -> None:
    if len(record.versions) > KEPT_VERSIONS:
        del record.versions[KEPT_VERSIONS:]
        write_record(home, record)
    for name in set(visible(home)) - {RECORD, *(version.folder for version in record.versions)}:
        shutil.rmtree(home / name, ignore_errors=True)


def go_back(work: Work) -> None:
    """To the version before. Asked again and again, it goes round all that are kept."""
    assert work.home
    with changing(work.home.parent):
        if (record := read_record(work.home)) and len(record.versions) > 1:
            set_versions(work.home, record, [*record.versions[1:], record.versions[0]])


def remove(work: Work) -> None:
    """Its scores stay. What was not added may be someone's only copy, so that is moved to `removed/`."""
    assert work.home
    data_folder = work.home.parents[1]
    with changing(data_folder / SHELF) as scratch:
        target = scratch if work.home.parent.name == SHELF else data_folder / REMOVED
        make_folder(target)
        os.rename(work.home, free_path(target / work.home.name))
        sync_folder(work.home.parent)


def numbered(path: Path) -> Iterator[Path]:
    """The path itself, then with -2, -3… after its name."""
    yield path
    for number in range(2, 1_000_000):
        yield path.with_stem(f"{path.stem}-{number}")


def free_path(path: Path) -> Path:
    return next(each for each in numbered(path) if not os.path.lexists(each))
