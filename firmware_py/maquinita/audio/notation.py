"""Reads the notation of `kit.sounds` into notes with pitches and lengths."""

import re
from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple, get_args

from maquinita.kit.sounds import Tune, Voice, Wave

LONGEST_SECONDS = 180
MOST_VOICES = 16
SHORTEST_STEP_MS, LONGEST_STEP_MS = 1, 5000
DRUMS = ("K", "S", "H")
REST, HOLD = ".", "-"

_NOTE = re.compile(r"([A-G])([#B]?)([0-8])")
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_ACCIDENTALS = {"": 0, "#": 1, "B": -1}


class Note(NamedTuple):
    name: str  # in capitals: "C4", "C4>G5", "K" or "."
    steps: int


def frequency(name: str) -> float:
    match = _NOTE.fullmatch(name)
    if not match:
        raise ValueError(name)
    letter, accidental, octave = match.groups()
    return 440 * 2 ** (int(octave) - 4 + (_SEMITONES_FROM_A[letter] + _ACCIDENTALS[accidental]) / 12)


def read_tune(tune: Tune) -> Iterator[tuple[Voice, list[Note]]]:
    """Each voice that has notes, all of one length. Raises ValueError, naming what is wrong."""
    if not isinstance(tune, Tune):
        raise ValueError(f'{tune!r:.40} is not a tune. Write it as Tune("C4 E4 G4").')
    _check_number("step_ms", tune.step_ms, SHORTEST_STEP_MS, LONGEST_STEP_MS)
    if len(tune.voices) > MOST_VOICES:
        raise ValueError(f"A tune has {MOST_VOICES} voices at most, and this one has {len(tune.voices)}.")
    written = [(voice, _words(voice, number)) for number, voice in enumerate(tune.voices, 1)]
    steps = max((len(words) for _, words in written), default=0)
    if steps * tune.step_ms > LONGEST_SECONDS * 1000:
        raise ValueError(f"A tune lasts {LONGEST_SECONDS} seconds at most. Shorten this one: music repeats.")
    return ((voice, _notes(voice, words, steps)) for voice, words in written if words)


def _check_number(name: str, value: object, least: int, most: int) -> None:
    if not (isinstance(value, int | float) and least <= value <= most):
        raise ValueError(f"{name} is {value!r}. Give a number from {least} to {most}.")


def _words(voice: Voice, number: int) -> list[str]:
    if not isinstance(voice, Voice) or not isinstance(voice.notes, str):
        raise ValueError(f'Voice {number} is not a text of notes. Write it as "C4 E4 G4".')
    if voice.wave not in get_args(Wave):
        raise ValueError(f"There is no wave {voice.wave!r}. The waves are: {', '.join(get_args(Wave))}.")
    _check_number(f"The volume of voice {number}", voice.volume, 0, 1)
    _check_number(f"The fade of voice {number}", voice.fade, 0, 1)
    words = voice.notes.replace("|", " ").split()
    for word in dict.fromkeys(words):
        if not _is_playable(word.upper(), voice.wave):
            valid = "K, S or H" if voice.wave == "drums" else "C4, F#3, Bb5 or C4>G5, in octaves 0 to 8"
            place = f"voice {number}, step {words.index(word) + 1}"
            raise ValueError(f"{word!r:.40} is not a note ({place}). Write {valid}; - holds and . rests.")
    return words


def _is_playable(word: str, wave: Wave) -> bool:
    if word in (REST, HOLD):
        return True
    if wave == "drums":
        return word in DRUMS
    return all(_NOTE.fullmatch(name) for name in word.split(">", 1))


def _notes(voice: Voice, words: list[str], steps: int) -> list[Note]:
    prolonging = (HOLD, REST) if voice.wave == "drums" else (HOLD,)  # a drum rings on through a rest
    notes: list[Note] = []
    for word in islice(cycle(words), steps):
        if notes and word in prolonging:
            notes[-1] = Note(notes[-1].name, notes[-1].steps + 1)
        else:
            notes.append(Note(REST if word == HOLD else word.upper(), 1))
    return notes
