"""A backup of the whole data folder as one ZIP, and merging one back."""

import filecmp
import json
import os
from collections.abc import Collection
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from maquinita import __version__
from maquinita.errors import MaquinitaError, UsageError
from maquinita.files import replacing, sync_folder, write_atomically
from maquinita.storage.contents import Change, ScoreRow, StarsRow
from maquinita.storage.file import FILE_NAME, StoreFile, read_only, write_now
from maquinita.storage.folder import SIDE_FILES, StoreError, locked, make_folder
from maquinita.words import Text
from maquinita.works import shelf
from maquinita.works.adding import CARD_MEMORY, PLAYED
from maquinita.works.listing import all_works
from maquinita.works.scores import score_tables, scores_csv
from maquinita.works.search import AT_PLACE, BACKUP_MARK, UNREADABLE, holds_backup
from maquinita.works.titles import TITLES
from maquinita.works.unzipping import members_of, unpack

FORMAT = 1
BACKUP, SCORES = "maquinita-backup.zip", "maquinita-scores.csv"  # on a stick
LARGEST_SQUEEZED_BYTES = 100_000  # a large, plain picture would shrink past what a ZIP is believed for
NOT_COPIED = (TITLES, CARD_MEMORY, BACKUP_MARK, FILE_NAME, *(FILE_NAME + ending for ending in SIDE_FILES))
SIGNS = (BACKUP_MARK, FILE_NAME, "setup.json", "games", "mazes", "drafts")  # of a data folder of any release
Row = TypeVar("Row", ScoreRow, StarsRow)

NOT_A_BACKUP = Text(
    "It is not a backup. To take in the games that it holds, use 'maquinita add'.",
    "No es una copia de seguridad. Para añadir los juegos que tenga, usa 'maquinita add'.",
)
NEWER = Text(
    "A newer Maquinita made this backup. Upgrade Maquinita.",
    "Esta copia es de una Maquinita más nueva. Actualiza Maquinita.",
)
DAMAGED_SCORES = Text(
    "The scores in this backup are damaged.", "Las puntuaciones de esta copia están dañadas."
)
UNWRITABLE = Text("{path}: it cannot be written ({cause}).", "{path}: no se puede escribir ({cause}).")


def write_backup(data_folder: Path, target: Path) -> None:
    """The target is replaced only by a whole backup. The data folder is only read."""
    store, added = StoreFile(data_folder), data_folder / shelf.SHELF
    with store.turn() as exists:
        scores = store.snapshot() if exists else b""
    try:
        with locked(added, shelf.WAIT_SECONDS) if added.is_dir() else nullcontext():
            _pack(data_folder.resolve(), scores, target.parent.resolve() / target.name)
    except OSError as error:
        raise MaquinitaError(UNWRITABLE.format(path=target, cause=error.strerror)) from error


def _pack(folder: Path, scores: bytes, target: Path) -> None:
    names = [name for name in shelf.files_below(folder) if _is_copied(name) and folder / name != target]
    # A Pi has no clock, and its files may be dated before a ZIP's first year.
    with replacing(target) as file, ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(BACKUP_MARK, json.dumps({"format": FORMAT, "maquinita": __version__}))
        if scores:
            archive.writestr(FILE_NAME, scores)
        for name in names:
            with suppress(FileNotFoundError):  # a running game may have just deleted it
                is_large = (folder / name).stat().st_size > LARGEST_SQUEEZED_BYTES
                method = ZIP_STORED if is_large else ZIP_DEFLATED
                archive.write(folder / name, name.encode(errors="replace").decode(), method)


def restore_backup(source: Path, data_folder: Path) -> None:
    """Adds what the backup has, and deletes nothing. It may be a ZIP or a folder of any release's data."""
    data_folder = data_folder.absolute()
    try:
        source.stat()
        with shelf.changing(data_folder / shelf.SHELF) as scratch:
            backup = _data_folder_in(source if source.is_dir() else _unpacked(source, scratch / "backup"))
            _merge(backup.absolute(), data_folder, scratch)
    except OSError as error:
        reason = UNREADABLE.format(cause=error.strerror)
        raise UsageError(AT_PLACE.format(place=source, reason=reason)) from error
    except UsageError as error:
        raise UsageError(AT_PLACE.format(place=source, reason=error.words)) from error


def save_to_stick(stick: Path, data_folder: Path, card_folder: Path | None, language: str) -> None:
    """Beside earlier ones, with a number: a Pi does not know the date."""
    write_backup(data_folder, shelf.free_path(stick / BACKUP))
    # Excel wants commas in one country and semicolons in another, but reads UTF-16 with tabs in all.
    sheet = scores_csv(score_tables(data_folder, card_folder), language, "\t").encode("utf-16")
    try:
        write_atomically(shelf.free_path(stick / SCORES), sheet)
    except OSError as error:
        raise MaquinitaError(UNWRITABLE.format(path=SCORES, cause=error.strerror)) from error


def backups_on(stick: Path) -> list[Path]:
    """The highest number first."""
    zips = [stick / name for name in shelf.visible(stick) if name.lower().endswith(".zip")]
    return sorted(filter(_is_backup, zips), key=lambda path: (len(path.name), path.name), reverse=True)


def _is_backup(path: Path) -> bool:
    with suppress(OSError, UsageError):
        return holds_backup(members_of(path))
    return False


def _is_copied(name: str) -> bool:
    return name not in NOT_COPIED and shelf.SCRATCH not in name.split("/")


def _unpacked(source: Path, folder: Path) -> Path:
    members = {name: each for name, each in members_of(source).items() if "__MACOSX" not in name.parts}
    if not any(set(name.parts[:2]) & set(SIGNS) for name in members):
        raise UsageError(NOT_A_BACKUP)
    unpack(source, members, folder)
    return folder


def _data_folder_in(folder: Path) -> Path:
    """People zip either the folder or what is in it."""
    inside = shelf.visible(folder)
    if len(inside) == 1 and inside[0] not in SIGNS:
        folder /= inside[0]
    if not any((folder / sign).exists() for sign in SIGNS):
        raise UsageError(NOT_A_BACKUP)
    with suppress(FileNotFoundError, json.JSONDecodeError, LookupError, TypeError):
        if json.loads((folder / BACKUP_MARK).read_text("ascii", "replace"))["format"] > FORMAT:
            raise UsageError(NEWER)
    return folder


def _merge(backup: Path, data_folder: Path, scratch: Path) -> None:
    try:
        change = read_only(backup).as_addition()
    except StoreError as error:
        raise UsageError(NEWER if error.problem == "newer" else DAMAGED_SCORES) from error
    if any(change):
        read_only(data_folder)  # a damaged or newer store refuses now, before any file is copied
    copies = _merge_files(backup, data_folder, scratch)
    # A game or a stage that came under another name takes its scores along.
    keys = {work.home: work.key for work in all_works(data_folder, remember=False)}
    theirs = all_works(backup, remember=False)
    renamed = {work.key: keys[copies[work.home]] for work in theirs if copies.get(work.home) in keys}
    if any(change):
        write_now(data_folder, _with_keys(change, renamed))


def _merge_files(backup: Path, data_folder: Path, scratch: Path) -> dict[Path | None, Path]:
    """Returns where each of the backup's files and folders now is."""
    ours = {_bare(work.home) for work in all_works(data_folder, remember=False) if work.home}
    copies: dict[Path | None, Path] = {}
    whole = set()  # these come as one, or a game would get files of two versions
    for place in (shelf.SHELF, PLAYED, "games"):
        homes = {record.key: home for home, record in shelf.read_records(data_folder / place).items()}
        for name in shelf.visible(backup / place):
            source = backup / place / name
            whole.add((place, name))
            if (record := shelf.read_record(source)) and record.key in homes:
                _merge_work(source, record, homes[record.key], scratch)
            else:
                copies[source] = _copy_beside(source, data_folder / place / name, scratch, ours)
    # A cover is kept under its game's name too. Where names have changed, the console makes them anew.
    same_names = all(source.name == copy.name for source, copy in copies.items() if source)
    for name in shelf.files_below(backup):
        is_spare = name.startswith("covers/") and ((data_folder / name).exists() or not same_names)
        if _is_copied(name) and tuple(name.split("/")[:2]) not in whole and not is_spare:
            copies[backup / name] = _copy_beside(backup / name, data_folder / name, scratch, ours)
    return copies


def _with_keys(change: Change, renamed: dict[str, str]) -> Change:
    """A key names a game or a stage's table, and stands in the setting that holds a program's keys."""

    def moved(row: Row) -> Row:
        level, slash, shape = row.table.partition("/")
        level = renamed.get(level, level) if level.startswith("stage:") else level
        return row._replace(game=renamed.get(row.game, row.game), table=level + slash + shape)

    names = {f"keys:{old}": f"keys:{new}" for old, new in renamed.items()}
    settings = {names.get(name, name): value for name, value in change.fallback_settings.items()}
    scores, stars = list(map(moved, change.scores)), list(map(moved, change.stars))
    return Change(scores=scores, stars=stars, fallback_settings=settings)


def _merge_work(source: Path, theirs: shelf.Record, home: Path, scratch: Path) -> None:
    """The console keeps the version that it has. The backup's others can be had by going back."""
    ours = shelf.read_record(home)
    assert ours
    known = {version.folder for version in ours.versions}
    for version in theirs.versions:
        for name in shelf.files_below(source / version.folder):
            _copy_beside(source / version.folder / name, home / version.folder / name, scratch)
    if missing := [version for version in theirs.versions if version.folder not in known]:
        ours.versions += missing
        shelf.write_record(home, ours)


def _copy_beside(source: Path, target: Path, scratch: Path, works: Collection[str] = ()) -> Path:
    """Where the target holds something else, or one of the `works` has its name, the copy gets a number."""
    names = shelf.files_below(source) if source.is_dir() else [""]
    for path in shelf.numbered(target):
        if not os.path.lexists(path) and _bare(path) not in works:
            break
        if all((path / name).is_file() and filecmp.cmp(source / name, path / name, False) for name in names):
            return path
    if names:
        shelf.copy_files(source.parent, [str(Path(source.name, name)) for name in names], scratch / "copy")
        make_folder(path.parent)
        os.rename(scratch / "copy" / source.name, path)
        sync_folder(path.parent)
    return path


def _bare(path: Path) -> str:
    """`Pong.py` and `pong/` would want one name, and the scores are kept under it."""
    return str(path.with_suffix("")).casefold()
