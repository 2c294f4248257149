"""A game's bot plays one game."""

import math
from collections.abc import Set

from maquinita.audio.speaker import Speaker
from maquinita.errors import UsageError
from maquinita.kit import TICKS_PER_SECOND, Button, Game, Level
from maquinita.kit.drawing import Canvas
from maquinita.shell.keys import Keys
from maquinita.shell.match import Match
from maquinita.storage import Settings


class Demo:
    brightness = 1.0
    ticks_a_step = 1
    status = "Demo"

    def __init__(self, game: Game, level: Level, seed: int, seconds: float | None, language: str) -> None:
        self.match = Match(game, game.start(seed, level))
        bot = game.bot(self.match.play, seed)
        if bot is None:
            raise UsageError(f"{game.name} has no bot, so there is no demo of it. Try 'maquinita play'.")
        self._bot, self._language = bot, language
        self._last_tick = math.inf if seconds is None else round(seconds * TICKS_PER_SECOND)
        self._keys = Keys()
        self._speaker: Speaker | None = None
        self._music_on = True
        self._left = False

    @property
    def finished(self) -> bool:
        return self._left or self.match.over or self.match.play.tick >= self._last_tick

    def sound_on(self, speaker: Speaker, settings: Settings) -> None:
        self._speaker, self._music_on = speaker, settings.music_on
        speaker.load(self.match.sounds)
        speaker.set_volumes(settings.music_volume / 10, settings.effects_volume / 10)
        speaker.pause_music(not self._music_on)
        speaker.play_music(self.match.sounds.music)

    def step(self, held: Set[Button]) -> None:
        self._keys.update(held)
        self._left = self._keys.back or self._keys.long_press
        effects = self.match.step(self.match.ask(self._bot))
        if self._speaker:
            for effect in effects:
                self._speaker.play(effect)
            self._music_on ^= Button.M in self._keys.pressed
            if effects or self._keys.pressed:
                self._speaker.pause_music(not self._music_on or self.match.play.status != "playing")

    def draw(self, canvas: Canvas) -> None:
        canvas.language = self._language
        self.match.draw(canvas)

    def interrupt(self) -> None:
        """A bot needs no pause."""
