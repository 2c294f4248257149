"""Music and effects, written as data or kept in files.

Notes are separated by spaces, and each takes one step:

    C4 F#3 Bb5   a note          -   holds the note before it     .   a rest
    C4>G5        a slide         |   a bar line, only for the eye

The "drums" wave plays K (kick), S (snare) and H (hi-hat) instead of notes.
"""

import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, TypeAlias

from maquinita.errors import UsageError
from maquinita.files.reading import UNREADABLE
from maquinita.words import Text

LARGEST_FILE_MB = 64
LONGEST_MUSIC_FILE_SECONDS = 600
LONGEST_EFFECT_FILE_SECONDS = 30  # an effect is held in memory, where music is read as it plays
_FILE_NAME = re.compile(r"\w\.\w+$|[/\\]|\.(wav|ogg|mp3|flac)$", re.IGNORECASE)  # no row of notes has these
# What SDL decodes. WAV's codecs are PCM, floating point, two kinds of ADPCM, A-law and mu-law.
_PLAYABLE = r'audio/(mpeg|flac|ogg; codecs="(vorbis|opus)"|wav; codecs="(1|3|2|11|6|7)")'

MISSING = Text(
    "{path}: there is no such file. Check its name and its folder.",
    "{path}: ese archivo no existe. Revisa su nombre y su carpeta.",
)
BROKEN = Text(
    "{path} is damaged or empty, or is no WAV, OGG, MP3 or FLAC. Export it as WAV from a sound editor.",
    "{path} está dañado o vacío, o no es WAV, OGG, MP3 ni FLAC. Expórtalo como WAV con un editor de sonido.",
)
TOO_LARGE = Text(
    "{path} is larger than the limit of {mb} MB. Shorten it, or export it as OGG.",
    "{path} pasa del límite de {mb} MB. Acórtalo, o expórtalo como OGG.",
)
TOO_LONG = Text(
    "{path} lasts {seconds} seconds, and the limit is {limit}. Shorten it.",
    "{path} dura {seconds} segundos, y el límite es {limit}. Acórtalo.",
)
TOO_DEEP = Text(
    "{path} has 64 bits a sample. Export it with 16.", "{path} tiene 64 bits por muestra. Expórtalo con 16."
)
NO_SUCH_TUNE = Text(
    "There is no tune {name!r}. Give it as Sounds(tunes={{{name!r}: Tune(...)}}).",
    "No hay ninguna melodía {name!r}. Añádela con Sounds(tunes={{{name!r}: Tune(...)}}).",
)

Wave = Literal["square", "pulse", "triangle", "sine", "noise", "drums"]


class Voice(NamedTuple):
    notes: str
    wave: Wave = "square"
    volume: float = 0.5  # 0 to 1
    fade: float = 0.5  # how much of its loudness a note loses by its end: 0 an organ, 1 a plucked string


class Tune:
    """Voices that sound together. A voice shorter than the longest repeats."""

    def __init__(self, *voices: Voice | str, step_ms: int = 60) -> None:
        self.voices = tuple(Voice(voice) if isinstance(voice, str) else voice for voice in voices)
        self.step_ms = step_ms
        caller = sys._getframe(1)
        self._written_at = caller.f_code.co_filename, caller.f_lineno  # for the message about a wrong note


Playable: TypeAlias = Tune | Path


class Sounds:
    """Each is a Tune or the path of a sound file. Raises UsageError for a file that cannot be played."""

    def __init__(
        self,
        music: Playable | str | None = None,  # loops
        effects: Mapping[str, Playable | str] = MappingProxyType({}),  # by the kind of event
        tunes: Mapping[str, Playable | str] = MappingProxyType({}),  # by the name that `Play.music` takes
    ) -> None:
        # A relative path starts beside the game's file, wherever the console was started.
        folder = Path(sys._getframe(1).f_globals.get("__file__") or "").parent
        self.music: Playable | None = _checked(music, folder, LONGEST_MUSIC_FILE_SECONDS)
        self.effects: Mapping[str, Playable] = _checked(effects, folder, LONGEST_EFFECT_FILE_SECONDS)
        self.tunes: Mapping[str, Playable] = _checked(tunes, folder, LONGEST_MUSIC_FILE_SECONDS)

    def music_named(self, name: str | None) -> Playable | None:
        """One of `tunes`, or `music` for None. Raises UsageError for another name."""
        if name is None:
            return self.music
        if name not in self.tunes:
            raise UsageError(NO_SUCH_TUNE.format(name=name))
        return self.tunes[name]


def _checked(given: Any, folder: Path, longest_seconds: int) -> Any:
    """What was given, with each file as a checked, absolute Path. A wrong tune is for the speaker to log."""
    if isinstance(given, Mapping):
        checked = {name: _checked(sound, folder, longest_seconds) for name, sound in given.items()}
        return given if checked == given else checked
    if not (isinstance(given, os.PathLike) or (isinstance(given, str) and _FILE_NAME.search(given))):
        return given
    path = (folder / given).absolute()
    _check_file(path, longest_seconds)
    return path


def _check_file(path: Path, longest_seconds: int) -> None:
    """Reads only its headers. Raises UsageError, naming the file and the cause."""
    from tinytag import TinyTag, TinyTagException  # late: tunes do not need it

    if not path.is_file():
        raise UsageError(MISSING.format(path=path))
    size = path.stat().st_size
    if size > LARGEST_FILE_MB * 2**20:
        raise UsageError(TOO_LARGE.format(path=path, mb=LARGEST_FILE_MB))
    try:
        with path.open("rb") as file:  # given no name, tinytag goes by the content, as SDL does
            sound = TinyTag.get(file_obj=file, tags=False)
    except OSError as error:
        raise UsageError(UNREADABLE.format(path=path, cause=error.strerror)) from error
    except TinyTagException as error:
        raise UsageError(BROKEN.format(path=path)) from error
    if not (sound.duration and sound.bitrate and re.fullmatch(_PLAYABLE, sound.mime_type or "")):
        raise UsageError(BROKEN.format(path=path))
    if longest_seconds == LONGEST_EFFECT_FILE_SECONDS and sound.bitdepth == 64:  # SDL only streams these
        raise UsageError(TOO_DEEP.format(path=path))
    seconds = sound.duration
    if "wav" in str(sound.mime_type):  # a recorder that was cut off leaves a false length in the header
        seconds = min(seconds, size * 8 / (sound.bitrate * 1000))
    if seconds > longest_seconds:
        raise UsageError(TOO_LONG.format(path=path, seconds=round(seconds + 0.49), limit=longest_seconds))
