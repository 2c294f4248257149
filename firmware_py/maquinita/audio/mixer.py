"""A channel for the music and several for effects, and the rendered sounds that they play.

Only the speaker's thread uses them.
"""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from maquinita.audio import device, synth
from maquinita.audio.synth import TUNE_PEAK
from maquinita.errors import UsageError, warn
from maquinita.kit.sounds import Playable, Sounds, Tune
from maquinita.words import Text, translate

SLICE_SECONDS = 0.0005  # of rendering, between two looks at the commands
KEPT_BYTES = 6 * 2**20  # about 100 seconds
_EFFECT_BYTES = 2**18  # about 4 seconds
LEFT_OUT = Text("{what} is left out. {why}", "{what} no va a sonar. {why}")
A_TUNE = Text("A tune", "Una melodía")
TUNE_AT = Text("The tune at {place[0]}, line {place[1]},", "La melodía de {place[0]}, línea {place[1]},")

MUSIC_CHANNEL = 0
EFFECT_CHANNELS = range(1, 8)
MUSIC_GAIN = (1 - TUNE_PEAK) / TUNE_PEAK  # the loudest music and the loudest effects together just fit
LATEST_EFFECT_SECONDS = 1.0
SAME_MOMENT_SECONDS = 0.008
ALL_SOUND = Text("The game's audio", "El audio del juego")
GIVE_SOUNDS = Text("Write: Sounds(music, {event: tune})", "Escribe: Sounds(música, {evento: melodía})")


class Rendered(NamedTuple):
    sound: pygame.mixer.Sound
    peak: float
    size: int
    gain: float = 1.0  # what its volume is multiplied by


def key_of(tune: Playable | None) -> str:
    """By value, since a game may build its tunes anew each time that it is asked for them."""
    return repr((tune.voices, tune.step_ms) if isinstance(tune, Tune) else tune)


class Cache:
    """Rendered tunes and decoded files, made a little at a time and kept for a while."""

    def __init__(self) -> None:
        self.language = "en"  # of the log
        self._ready: dict[str, Rendered] = {}  # the least recently wanted first
        self._queued: dict[str, Iterator[None]] = {}  # the most urgent first
        self._unplayable: set[str] = set()

    @property
    def busy(self) -> bool:
        return bool(self._queued)

    def fetch(self, tune: Playable, urgent: bool = False) -> Rendered | None:
        """The tune's sound if it is ready. If not, `work` will render it."""
        key = key_of(tune)
        if key in self._ready:
            self._ready[key] = self._ready.pop(key)
            return self._ready[key]
        if key not in self._unplayable:
            job = self._decode(key, tune) if isinstance(tune, Path) else self._render(key, tune)
            job = self._queued.setdefault(key, job)
            if urgent:
                self._queued = {key: job, **self._queued}
        return None

    def work(self) -> bool:
        """Renders for a moment, and returns whether a tune was finished."""
        deadline = time.perf_counter() + SLICE_SECONDS
        key, job = next(iter(self._queued.items()))
        for _ in job:
            if time.perf_counter() >= deadline:
                return False
        del self._queued[key]
        return True

    def clear(self) -> None:
        self._ready.clear()
        self._queued.clear()

    def log_left_out(self, what: object, why: object) -> None:
        warn(translate(LEFT_OUT.format(what=what, why=why), self.language))

    def _render(self, key: str, tune: Tune) -> Iterator[None]:
        try:
            size = synth.size_bytes(tune)
        except UsageError as error:
            place = getattr(tune, "_written_at", None)
            self.log_left_out(TUNE_AT.format(place=place) if place else A_TUNE, error.words)
            size = 0
        if not size:
            self._unplayable.add(key)
            return
        self._make_room(size)
        sound = pygame.mixer.Sound(buffer=bytes(size))  # filled in place: a copy would double the memory
        samples, done = memoryview(sound).cast("B"), 0  # type: ignore[arg-type]
        for piece in synth.pieces(tune):
            samples[done : done + len(piece)] = piece
            done += len(piece)
            yield
        self._ready[key] = Rendered(sound, synth.peak(tune), size)

    def _decode(self, key: str, path: Path) -> Iterator[None]:
        try:
            sound = pygame.mixer.Sound(str(path))  # releases the GIL
        except (pygame.error, OSError) as error:
            self.log_left_out(path, error)
            self._unplayable.add(key)
            return
        size = memoryview(sound).nbytes  # type: ignore[arg-type]
        self._make_room(size)
        self._ready[key] = Rendered(sound, TUNE_PEAK, size, gain=TUNE_PEAK)
        yield

    def _make_room(self, size: int) -> None:
        """Long tunes go first, and effects never make way for music: they must sound at once."""
        kept = sum(rendered.size for rendered in self._ready.values())
        for key in [key for key, rendered in self._ready.items() if rendered.size > _EFFECT_BYTES]:
            if kept + size > KEPT_BYTES:
                kept -= self._ready.pop(key).size
        while kept > KEPT_BYTES:
            kept -= self._ready.pop(next(iter(self._ready))).size


class Mixer:
    """Remembers what should be sounding, so that it goes on whenever a device is opened."""

    def __init__(self) -> None:
        self.is_open = False
        self.cache = Cache()
        self._sounds = Sounds()
        self._tune: Playable | None = None
        self._music: Any = None  # once the tune sounds: its Channel, or `pygame.mixer.music` for a file
        self._rendered: Rendered | None = None  # what that Channel plays
        self._may_stream = True  # a file is read as it plays, so that a long one starts at once
        self._paused = False
        self._music_volume = self._effects_volume = 1.0
        self._waiting: deque[tuple[Playable, float]] = deque(maxlen=len(EFFECT_CHANNELS))
        self._effects: dict[int, tuple[Rendered, float]] = {}  # by channel, each with when it was asked for

    def open(self, name: str) -> bool:
        self.close()
        self.is_open = device.open_device(name)
        self.load(self._sounds)
        self.start_what_is_ready()
        return self.is_open

    def close(self) -> None:
        was_open, self.is_open = self.is_open, False
        self._music = self._rendered = None
        self._effects.clear()
        self.cache.clear()
        if was_open:
            device.close_device()

    def load(self, sounds: Sounds) -> None:
        try:
            effects, music = [*sounds.effects.values()], [sounds.music, *sounds.tunes.values()]
        except AttributeError:
            self.cache.log_left_out(ALL_SOUND, GIVE_SOUNDS)
            return
        self._sounds = sounds
        if self.is_open:
            for tune in (*effects, *_as_much_as_fits(music)):
                self.cache.fetch(tune)

    def play_music(self, tune: Playable | None) -> None:
        if key_of(tune) == key_of(self._tune):
            return
        self._may_stream = True
        if self._music:
            self._music.stop()
            pygame.mixer.music.unload()  # Windows cannot replace a file that is open
        self._tune, self._music, self._rendered = tune, None, None
        self.start_what_is_ready()

    def pause_music(self, paused: bool) -> None:
        self._paused = paused
        if not self._music:
            self.start_what_is_ready()
        elif paused:
            self._music.pause()
        else:
            self._music.unpause()

    def play(self, tune: Playable, asked_at: float) -> None:
        self._waiting.append((tune, asked_at))
        self.start_what_is_ready()

    def set_volumes(self, music: float, effects: float) -> None:
        self._music_volume, self._effects_volume = (max(0.0, min(1.0, level)) for level in (music, effects))
        self._set_music_volume()
        self._share_headroom()

    def start_what_is_ready(self) -> None:
        if not self.is_open:
            return
        if self._tune is not None and not self._music:
            self._start_music(self._tune)
        for _ in range(len(self._waiting)):
            tune, asked_at = self._waiting.popleft()
            if time.monotonic() - asked_at > LATEST_EFFECT_SECONDS:
                continue
            if effect := self.cache.fetch(tune, urgent=True):
                self._start_effect(effect, asked_at)
            else:
                self._waiting.append((tune, asked_at))

    def _start_music(self, tune: Playable) -> None:
        if isinstance(tune, Path) and self._may_stream:
            if self._paused:
                return
            try:
                pygame.mixer.music.load(str(tune), "any")  # with an unknown hint SDL goes by the content
                self._music = pygame.mixer.music
                self._set_music_volume()
                self._music.play(loops=-1)
                return
            except (pygame.error, OSError):  # SDL decodes a WAV in ADPCM only as a whole
                self._music, self._may_stream = None, False
        rendered = self.cache.fetch(tune, urgent=not self._paused)
        if rendered and not self._paused:
            self._music, self._rendered = pygame.mixer.Channel(MUSIC_CHANNEL), rendered
            self._set_music_volume()
            self._music.play(rendered.sound, loops=-1)

    def _set_music_volume(self) -> None:
        if self._rendered:
            self._rendered.sound.set_volume(self._music_volume * MUSIC_GAIN * self._rendered.gain)
        elif self._music:
            self._music.set_volume(self._music_volume * MUSIC_GAIN * TUNE_PEAK)

    def _start_effect(self, effect: Rendered, asked_at: float) -> None:
        sounding = {n: held for n, held in self._effects.items() if pygame.mixer.Channel(n).get_busy()}
        if any(
            other is effect and asked_at - then < SAME_MOMENT_SECONDS for other, then in sounding.values()
        ):
            return  # two coins in one tick are not twice as loud
        free = [number for number in EFFECT_CHANNELS if number not in sounding]
        number = free[0] if free else min(sounding, key=lambda number: sounding[number][1])
        self._effects = {**sounding, number: (effect, asked_at)}
        self._share_headroom()
        pygame.mixer.Channel(number).play(effect.sound)

    def _share_headroom(self) -> None:
        """Effects that pile up are turned down together, since SDL would clip their sum."""
        together = sum(effect.peak for effect, _ in self._effects.values())
        for effect, _ in self._effects.values():
            effect.sound.set_volume(effect.gain * min(self._effects_volume, TUNE_PEAK / (together or 1)))


def _as_much_as_fits(music: list[Playable | None]) -> list[Playable]:
    """The tunes to render ahead: the first ones, until a later one would push them out of the cache."""
    tunes: list[Playable] = []
    room = KEPT_BYTES
    for tune in music:
        if tune is not None and not isinstance(tune, Path):
            with suppress(ValueError):  # the cache logs it
                room -= synth.size_bytes(tune)
            if room > 0 or not tunes:
                tunes.append(tune)
    return tunes
