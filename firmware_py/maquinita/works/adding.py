"""Takes works onto the shelf. The command, a stick, dropped files and the boot partition all come here."""

import json
import os
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Literal, NamedTuple

from maquinita.catalog import built_in_games
from maquinita.errors import MaquinitaError, UsageError
from maquinita.files import sync_folder, write_atomically
from maquinita.files.writing import WINDOWS_DEVICES
from maquinita.words import Text
from maquinita.works import shelf
from maquinita.works.pupils import Origin, Trail, label_of, names_in, origins, slug
from maquinita.works.search import NO_ROOM, UNREADABLE, Found, Left, Search, entries_of
from maquinita.works.shelf import SHELF, Record, Version
from maquinita.works.work import GAME_FILES, Work

PLAYED = "played"  # a second shelf, for ZIPs that were only played; the menu does not show it
CARD_MEMORY = "card.json"
NOT_FOR_ADDING = ("install", "mazes", "unlock")  # on the boot partition; its mazes play where they are
SERIAL_NUMBERS = Path("/dev/disk/by-uuid")
Arrival = tuple[Found, Record]  # the record has its one version

SEVERAL = Text(
    "{path} holds {count} works. Put them in the menu with 'maquinita add'.",
    "{path} tiene {count} trabajos. Ponlos en el menú con 'maquinita add'.",
)


class Taken(NamedTuple):
    work: Work
    outcome: Literal["new", "changed", "same"]


@dataclass
class Report:
    taken: list[Taken] = field(default_factory=list)
    left: list[Left] = field(default_factory=list)
    fault: MaquinitaError | None = None  # what ended it early, such as a full disk


def add_works(
    paths: Sequence[Path],
    data_folder: Path,
    *,
    disk: str = "",
    seen: set[str] | None = None,
    onto: str = SHELF,
) -> Report:
    """`disk` tells one stick from another, as all are mounted at one place.

    `seen` gathers a mark for each version taken. One that is there already is passed over.
    """
    report, folder = Report(), data_folder.absolute() / onto
    try:
        with shelf.changing(folder) as scratch:
            search = Search(scratch, folder.parent)
            root, trails = _trails(paths)
            search.visit_all(trails)
            report.left = search.left
            arrivals = _arrivals(search, f"{disk}{root}")
            _shelve(arrivals, folder, scratch, report, set() if seen is None else seen)
    except MaquinitaError as error:
        report.fault = error
    return report


def add_from_stick(stick: Path, data_folder: Path) -> Report:
    return add_works(entries_of(stick), data_folder, disk=_serial_number(stick))


def _serial_number(stick: Path) -> str:
    for name in shelf.visible(SERIAL_NUMBERS):
        with suppress(OSError):
            if os.stat(SERIAL_NUMBERS / name).st_rdev == stick.stat().st_dev:
                return name
    return ""


def add_from_card(card_folder: Path, data_folder: Path) -> Report:
    """Each version is taken once, so that a work that was removed does not come back at the next start."""
    memory, stamp, seen = data_folder / CARD_MEMORY, "", set()
    with suppress(OSError, ValueError, LookupError, TypeError):
        known = json.loads(memory.read_bytes())
        stamp, seen = known["stamp"], set(known["seen"])
    report = Report()
    with suppress(OSError):  # there is no such folder, or nothing can be saved
        paths = [path for path in entries_of(card_folder) if path.stem.lower() not in NOT_FOR_ADDING]
        files = [file for path in paths for file in [path, *sorted(path.rglob("*"))]]
        now = shelf.short_hash(repr([(file, file.lstat().st_size, file.lstat().st_mtime) for file in files]))
        if paths and now != stamp:
            report = add_works(paths, data_folder, seen=seen)
            known = {"format": 1, "stamp": "" if report.fault else now, "seen": sorted(seen)}
            write_atomically(memory, json.dumps(known).encode())
    return report


def unpack_one(path: Path, data_folder: Path) -> Work:
    """The work in a ZIP, kept so that what it saves is there the next time."""
    report = add_works([path], data_folder, onto=PLAYED)
    works = [taken.work for taken in report.taken]
    works = [work for work in works if not work.game] or works  # its own maps may read as mazes
    if report.fault:
        raise report.fault
    if not works:
        raise MaquinitaError(report.left[0].words)
    if len(works) > 1:
        raise UsageError(SEVERAL.format(path=path, count=len(works)))
    return works[0]._replace(home=None, has_earlier=False)


def _trails(paths: Sequence[Path]) -> tuple[str, dict[Path, Trail]]:
    """The folder that all the paths share, and each one's names from there."""
    whole = [Path(os.path.abspath(path)) for path in paths]
    levels = zip(*(path.parent.parts for path in whole), strict=False)
    shared = [names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)]
    return "/".join(shared), {path: path.parts[len(shared) :] or (str(path),) for path in whole}


def _arrivals(search: Search, root: str) -> list[Arrival]:
    arrivals = []
    for found, origin in zip(search.found, origins([found.trail for found in search.found]), strict=True):
        try:
            arrivals.append((found, _record_of(found, origin, root)))
        except OSError as error:
            search.leave(found.trail, UNREADABLE.format(cause=error.strerror), found.folder)
    return arrivals


def _record_of(found: Found, origin: Origin, root: str) -> Record:
    work, (group, pupil, label) = found.work, origin
    if found.trail[-1] == work.path.stem and work.game and pupil == label:  # a level's file names no pupil
        pupil = ""
    if label == pupil and work.path.is_file() and work.path.name.lower() not in (*GAME_FILES, "main.py"):
        label = label_of((work.path.stem,))  # as it will be called once its pupil has a second game
    files = {name: shelf.file_hash(found.folder / name) for name in found.files}
    title = label if work.title in (found.trail[-1], found.folder.name) else work.title
    titles = list(title) if isinstance(title, Text) else [title, title]
    main = work.path.relative_to(found.folder).as_posix()
    version = Version(shelf.short_hash(repr(files)), main, titles, work.author or pupil, files)
    place = shelf.short_hash(repr((root, names_in(found.trail))))
    return Record(work.kind, "", work.game, label, pupil, group, place, [version])


def _shelve(arrivals: list[Arrival], folder: Path, scratch: Path, report: Report, seen: set[str]) -> None:
    stored = shelf.read_records(folder)
    homes = _homes([record for _, record in arrivals], stored)
    keys, before = {record.key for record in stored.values()}, set(seen)
    for number, (found, record) in enumerate(arrivals):
        version, home, draft = record.versions[0], homes.get(number), scratch / f"work-{number}"
        mark = record.place + version.folder
        if mark in before:
            continue
        try:
            if home:
                report.taken.append(_replace(found, version, home, stored[home], draft))
            else:
                report.taken.append(_put_new(found, record, folder, draft, keys))
            seen.add(mark)
        except OSError as error:
            if error.errno in NO_ROOM:
                raise
            report.left.append(Left("/".join(found.trail), UNREADABLE.format(cause=error.strerror)))


def _replace(found: Found, version: Version, home: Path, record: Record, draft: Path) -> Taken:
    if record.versions[0].folder == version.folder:
        return Taken(shelf.as_work(home, record), "same")
    shelf.copy_files(found.folder, found.files, draft)
    shelf.drop_old_versions(home, record)  # and whatever a power cut left there
    if not (home / version.folder).exists():
        os.rename(draft, home / version.folder)
    earlier = [other for other in record.versions if other.folder != version.folder]
    shelf.set_versions(home, record, [version, *earlier])
    shelf.drop_old_versions(home, record)
    return Taken(shelf.as_work(home, record), "changed")


def _put_new(found: Found, record: Record, folder: Path, draft: Path, keys: set[str]) -> Taken:
    version = record.versions[0]
    shelf.copy_files(found.folder, found.files, draft / version.folder)
    label, author = slug(record.label), slug(version.author)
    name = "-".join(filter(None, [label, author if author != label else ""])) or record.kind
    if name in [game.name for game in built_in_games()] or re.fullmatch(WINDOWS_DEVICES, name):
        name += "-2"
    home = shelf.free_path(folder / name)
    # The same work gets the same key again, and so its scores, after it was removed.
    mark = repr((record.group, record.pupil) if record.pupil else record.place)
    prefix = f"{record.kind}:" if record.game else ""
    while not record.key or record.key in keys:
        record.key = f"{prefix}{name}@{shelf.short_hash(mark + record.game + record.key)}"
    keys.add(record.key)
    shelf.write_record(draft, record)
    os.rename(draft, home)
    sync_folder(folder)
    return Taken(shelf.as_work(home, record), "new")


def _homes(arrivals: Sequence[Record], stored: dict[Path, Record]) -> dict[int, Path]:
    """Which stored work each arrival is a version of, if any. No two arrivals get the same one."""
    alike: dict[tuple[str, ...], list[Path]] = defaultdict(list)
    for home, record in stored.items():
        alike[_likeness(record)].append(home)
    same_classes = _same_classes(arrivals, list(stored.values()))

    def is_copy(new: Record, old: Record) -> bool:
        return is_moved(new, old) and any(each.folder == new.versions[0].folder for each in old.versions)

    def is_moved(new: Record, old: Record) -> bool:
        return not new.pupil or (new.group, old.group) in same_classes or new.group == old.group

    def is_from_same_place(new: Record, old: Record) -> bool:
        return new.place == old.place

    def is_by_same_pupil(new: Record, old: Record) -> bool:
        now, before = new.versions[0], old.versions[0]
        same_words = bool(now.author) and (now.author, now.title) == (before.author, before.title)
        return (bool(new.pupil) and new.group == old.group) or (same_words and is_moved(new, old))

    homes: dict[int, Path] = {}
    for matches in (is_copy, is_from_same_place, is_by_same_pupil):
        for number, new in enumerate(arrivals):
            free = alike[_likeness(new)]
            fitting = [home for home in free if matches(new, stored[home])]
            if fitting and number not in homes:
                homes[number] = fitting[0]
                free.remove(fitting[0])
    return homes


def _likeness(record: Record) -> tuple[str, ...]:
    return record.kind, record.game, record.label.casefold(), record.pupil.casefold()


def _same_classes(arrivals: Sequence[Record], stored: Sequence[Record]) -> set[tuple[str, str]]:
    """A class that is downloaded again often has another name. It is known by having the same pupils."""

    def classes(records: Sequence[Record]) -> dict[str, set[str]]:
        pupils = defaultdict(set)
        for record in records:
            pupils[record.group].add(record.pupil.casefold())
        return pupils

    known = classes(stored)
    return {
        (group, old_group)
        for group, pupils in classes(arrivals).items()
        for old_group, old_pupils in known.items()
        if 2 * len(pupils & old_pupils) > len(pupils) and not _are_two_forms(group, old_group)
    }


def _are_two_forms(one: str, other: str) -> bool:
    """Such as 5A and 5B, which may each have an Ana."""
    forms = [re.search(r"\d-?o?-?[a-h]\b", slug(group)) for group in (one, other)]
    return all(forms) and len({re.sub("[-o]", "", form[0]) for form in forms if form}) == 2
