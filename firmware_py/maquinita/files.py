"""Reading text files as people save them, and writing files so that a power cut leaves one whole."""

import codecs
import os
import stat
import sys
from pathlib import Path
from typing import Literal

from maquinita.errors import UsageError

XDG_FOLDERS = {"config": ("XDG_CONFIG_HOME", "~/.config"), "data": ("XDG_DATA_HOME", "~/.local/share")}


def user_folder(kind: Literal["config", "data"]) -> Path:
    if sys.platform == "linux":  # the same folder, without the time that platformdirs takes to import
        variable, default = XDG_FOLDERS[kind]
        given = os.environ.get(variable, "")  # the standard says to ignore a relative path
        return Path(given if os.path.isabs(given) else os.path.expanduser(default), "maquinita")
    import platformdirs

    find = platformdirs.user_config_path if kind == "config" else platformdirs.user_data_path
    return find("maquinita", appauthor=False)


def read_text(path: Path, limit_bytes: int) -> str:
    """The file's text with plain line ends, whichever of Notepad's encodings it was saved in."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # a pipe would wait for ever
            raise UsageError(f"{path}: this is not a plain file. Give the path of a text file.")
        with path.open("rb") as file:
            raw = file.read(limit_bytes + 1)
    except OSError as error:
        raise UsageError(f"{path}: cannot read it ({error.strerror}). Check the path.") from error
    if len(raw) > limit_bytes:
        raise UsageError(f"{path}: larger than the limit of {limit_bytes // 1024} KiB. Is it the right file?")
    text = _decode(raw)
    if "\0" in text:
        raise UsageError(f"{path}: this is not a text file. Save it as plain text (UTF-8).")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return raw.decode("utf-32", "replace")
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", "replace")
    if b"\0" in raw[:2]:  # UTF-16 with no mark
        return raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le", "replace")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace")


def write_atomically(path: Path, content: bytes, mode: int = 0o644) -> None:
    """Replaces the file in one step. Raises OSError, and then the old file is untouched."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    if os.name == "posix":  # the new name is safe only once its folder is on the disk
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
