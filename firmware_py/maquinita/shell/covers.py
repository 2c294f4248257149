"""The card of each game and work. A user's cover is kept as a picture, since its code does not run here."""

from __future__ import annotations

import io
import os
import re
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from maquinita import __version__
from maquinita.catalog import Entry
from maquinita.files import write_atomically
from maquinita.kit import Sprite, Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.context import Context
from maquinita.shell.look import icons
from maquinita.shell.look.cards import Card
from maquinita.storage.folder import make_folder

if TYPE_CHECKING:
    from maquinita.works import Work

COVER_SIZE = (400, 250)


def entry_card(entry: Entry) -> Card:
    cover = entry.cover()
    return Card(entry.title, cover or icons.CABINET, cover is None, author=entry.author)


def kept_cover(context: Context, name: str, cover: Sprite, size: tuple[int, int]) -> pygame.Surface:
    """For a quick start: a built-in game's SVG takes over ten times longer to draw than to read back."""
    folder, canvas = context.parts.data_folder, context.canvas
    if canvas.mono or not (isinstance(cover.svg, Path) and os.path.isdir(folder)):
        return canvas.picture(cover, size)
    stamp = zlib.crc32(f"{__version__} {size}".encode() + cover.svg.read_bytes())
    path = _file(folder, name, f"{stamp:08x}.bmp")
    with suppress(OSError, pygame.error):
        return pygame.image.load(io.BytesIO(path.read_bytes()), "cover.bmp")
    with suppress(OSError):
        for earlier in path.parent.glob(_file(folder, name, "*.bmp").name):
            earlier.unlink()
    _save(path, canvas.picture(cover, size))
    return canvas.picture(cover, size)


def work_card(context: Context, work: Work) -> Card:
    plain = Card(work.title, icons.WARNING if work.fault else icons.CABINET, True, author=work.author)
    folder, picture = context.parts.data_folder, None
    if work.fault:
        return plain
    with suppress(OSError, ValueError, LookupError, TypeError):  # it has no picture yet, or a damaged one
        if entry := context.game_of(work):
            picture = entry.level(work.path).picture or entry.cover()
        elif work.kind == "game" and (about := known_about(folder, work)):
            title, author = (Text(*words) if isinstance(words, list) else words for words in about["words"])
            plain = plain._replace(title=title, author=author or work.author)
            if about["has_cover"]:
                picture = Sprite(image=_file(folder, work.key, "cover.png"), mono=about["mono"])
        picture = picture or Sprite(image=_file(folder, work.key, "photo.png"))
        context.canvas.picture(picture, 8)
        return plain._replace(picture=picture, is_icon=False)
    return plain


def keep_cover(data_folder: Path, entry: Entry, source: Path) -> None:
    """In a child: what the menu shows of this game, and the names of its score tables."""
    import json  # late, here and below: the first picture needs neither

    from maquinita.shell.levels import in_each_shape, table_title

    about: dict[str, object] = {
        "stamp": _stamp(source),
        "words": [entry.title, entry.author],
        "has_cover": False,
    }
    if cover := entry.cover():
        _save(_file(data_folder, entry.name, "cover.png"), Canvas(COVER_SIZE).picture(cover, COVER_SIZE))
        about |= {"has_cover": True, "mono": cover.mono}
    levels = in_each_shape(entry.levels())
    about["tables"] = {table: table_title(entry.title, level) for table, level in levels.items()}
    with suppress(OSError):  # the card then keeps its plain picture
        write_atomically(_file(data_folder, entry.name, "json"), json.dumps(about).encode())


def table_titles(data_folder: Path, work: Work) -> dict[str, Text | str]:
    """Of a game's own levels."""
    tables = known_about(data_folder, work).get("tables", {})
    return {table: Text(*title) if isinstance(title, list) else title for table, title in tables.items()}


def has_photo(data_folder: Path, work: Work) -> bool:
    return _file(data_folder, work.key, "photo.png").exists()


def keep_photo(data_folder: Path, work: Work, picture: pygame.Surface) -> None:
    size = picture.get_rect().fit((0, 0, *COVER_SIZE)).size
    small = picture if picture.get_width() <= size[0] else pygame.transform.smoothscale(picture, size)
    _save(_file(data_folder, work.key, "photo.png"), small)


def _save(path: Path, picture: pygame.Surface) -> None:
    file = io.BytesIO()
    pygame.image.save(picture, file, path.name)
    with suppress(OSError):
        if not (path.exists() and path.read_bytes() == file.getvalue()):
            make_folder(path.parent)
            write_atomically(path, file.getvalue())


def _file(data_folder: Path, key: str, ending: str) -> Path:
    name = re.sub(r"[^a-z0-9]+", "-", key.lower())[:40]
    return data_folder / "covers" / f"{name}-{zlib.crc32(os.fsencode(key)):08x}.{ending}"


def known_about(data_folder: Path, work: Work) -> dict[str, Any]:
    """Empty if the game has changed since."""
    import json

    with suppress(OSError, ValueError, LookupError, TypeError):
        about = dict(json.loads(_file(data_folder, work.key, "json").read_bytes()))
        return about if about["stamp"] == _stamp(work.path) else {}
    return {}


def _stamp(source: Path) -> list[int]:
    with suppress(OSError):
        return [source.stat().st_mtime_ns, source.stat().st_size]
    return []
