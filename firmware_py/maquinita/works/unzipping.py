"""Unpacks ZIPs as Windows, macOS and school platforms make them."""

import re
import shutil
import stat
import sys
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from maquinita.errors import UsageError
from maquinita.words import Text

MEGABYTE = 1024 * 1024
UTF8_NAMES, ENCRYPTED = 0x800, 0x1  # a member's flags

DAMAGED = Text("The ZIP is damaged. Download it again.", "El ZIP está dañado. Descárgalo otra vez.")
PASSWORD = Text("The ZIP has a password. Make one without.", "El ZIP tiene contraseña. Haz uno sin ella.")
METHOD = Text(
    "The ZIP is packed in an unusual way. Unpack it first.",
    "El ZIP está comprimido de una forma poco común. Descomprímelo primero.",
)
OUTSIDE = Text(
    "The ZIP has a file that would land outside its folder.",
    "El ZIP tiene un archivo que quedaría fuera de su carpeta.",
)
TOO_LARGE = Text("It is larger than the limit of {limit} MB.", "Supera el límite de {limit} MB.")

Members = dict[PurePosixPath, zipfile.ZipInfo]


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    """What is wrong with the ZIP comes out as a UsageError."""
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except NotImplementedError as error:
        raise UsageError(METHOD) from error
    except (zipfile.BadZipFile, zlib.error, EOFError, UnicodeDecodeError) as error:
        raise UsageError(DAMAGED) from error
    except (FileExistsError, NotADirectoryError, IsADirectoryError) as error:
        raise UsageError(DAMAGED) from error  # a file and a folder in it share a name


def members_of(path: Path) -> Members:
    """Its plain files, by paths that are safe to unpack them to."""
    with _opened(path) as archive:
        listed = archive.infolist()
    members = {}
    for member in listed:
        name = _name_of(member)
        if name.endswith("/") or stat.S_ISLNK(member.external_attr >> 16):
            continue
        if ".." in name.split("/") or re.match(r"/|[A-Za-z]:/", name):
            raise UsageError(OUTSIDE)
        if member.flag_bits & ENCRYPTED:
            raise UsageError(PASSWORD)
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise UsageError(METHOD)
        safe = PurePosixPath(re.sub(r'[<>:"|?*\x00-\x1f]', "_", name))
        if safe.name:
            members[safe] = member
    return members


def unpack(path: Path, members: Members, folder: Path, room_bytes: int = sys.maxsize) -> int:
    """Returns their size. zipfile never gives more bytes than a member declares."""
    believable = 20 * MEGABYTE + 100 * path.stat().st_size  # a ZIP that unpacks to more holds no real files
    size, limit = sum(member.file_size for member in members.values()), min(believable, room_bytes)
    if size > limit:
        raise UsageError(TOO_LARGE.format(limit=limit // MEGABYTE))
    with _opened(path) as archive:
        for name, member in members.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with archive.open(member) as packed, open(folder / name, "wb") as file:
                shutil.copyfileobj(packed, file)
    return size


def _name_of(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & UTF8_NAMES:
        with suppress(UnicodeEncodeError):  # a newer Python may have found the name in an extra field
            raw = name.encode("cp437")
            name = raw.decode("cp850")  # Windows in Spain and Latin America
            with suppress(UnicodeDecodeError):
                name = raw.decode()  # macOS, which does not set the flag
    return unicodedata.normalize("NFC", name).replace("\\", "/")
