"""A large game, whose parts are the modules of its package."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from maquinita.kit.art import Page, PixelSheet, Sprite, SvgSheet, Tip
from maquinita.kit.bots import FLAWLESS, Bot, Handicap
from maquinita.kit.game import Game
from maquinita.kit.levels import Ending, Level, StageFile
from maquinita.kit.sounds import Sounds

if TYPE_CHECKING:
    from maquinita.kit.drawing import Canvas, View


class PackagedGame(Game):
    """Each module is imported when it is first needed, so that the menu starts sooner."""

    def view(self, canvas: Canvas, play: Any) -> View[Any]:
        return cast("View[Any]", self._module("view").GameView(canvas, play))

    def bot(self, play: Any, seed: int = 0, handicap: Handicap = FLAWLESS) -> Bot:
        return cast(Bot, self._module("bot").GameBot(play, 0, seed, handicap))

    def second_bot(self, play: Any, seed: int = 0, handicap: Handicap = FLAWLESS) -> Bot:
        return cast(Bot, self._module("bot").GameBot(play, 1, seed, handicap))

    def sounds(self) -> Sounds:
        return cast(Sounds, self._module("sounds").SOUNDS)

    def read_stage(self, stage: StageFile) -> Level:
        return cast(Level, self._module("stages").read_stage(stage))

    def guide(self) -> Sequence[Tip]:
        return list(self._module("texts").GUIDE)

    def two_player_guide(self) -> Sequence[Tip]:
        return list(self._module("texts").TWO_PLAYER_GUIDE)

    def describe_ending(self, play: Any) -> Ending:
        return cast(Ending, self._module("texts").describe_ending(play))

    def cover(self) -> Sprite:
        return Sprite(self._art("cover.svg"), mono=PixelSheet(self._art("cover.txt"))["cover"])

    def ending_pages(self) -> Sequence[Page]:
        return [self._page(name) for name in self._module("texts").PAGES if name != "prize"]

    def prize(self) -> Page:
        return self._page("prize")

    def _page(self, name: str) -> Page:
        svg, pixels = SvgSheet(self._art("ending.svg"))[name], PixelSheet(self._art("ending.txt"))[name]
        return Page(Sprite(svg, mono=pixels), self._module("texts").PAGES[name])

    def _module(self, name: str) -> Any:
        return import_module(f".{name}", sys.modules[self.__module__].__package__)

    def _art(self, name: str) -> Path:
        return Path(str(sys.modules[self.__module__].__file__)).parent / "art" / name
