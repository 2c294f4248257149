"""Yellow Submarine: gather 15 coins in a sea of rocks, bombs, sharks and octopuses."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from maquinita.kit import FLAWLESS, Bot, Game, Handicap, Level, Play, Sounds, Sprite, Text, Tip

if TYPE_CHECKING:
    from maquinita.kit.drawing import Canvas, View

__all__ = ["GAME"]


class YellowSubmarine(Game):
    name = "yellow-submarine"
    title = Text("Yellow Submarine", "Submarino Amarillo")
    menu_order = 1
    freezes: ClassVar[Mapping[str, int]] = {
        "rock": 5,
        "shark": 6,
        "bomb": 6,
        "shield_broke": 5,
        "octopus": 30,
        "harder": 30,
    }

    def rules(self, seed: int, level: Level) -> Play:
        from yellow_submarine.rules import Dive

        return Dive(seed, level.number)

    def view(self, canvas: Canvas, play: Any) -> View[Any]:
        from yellow_submarine.view import DiveView

        return DiveView(canvas, play)

    def bot(self, play: Any, seed: int = 0, handicap: Handicap = FLAWLESS) -> Bot:
        from yellow_submarine.bot import Pilot

        return Pilot(play, seed, handicap)

    def sounds(self) -> Sounds:
        from yellow_submarine.sounds import SOUNDS

        return SOUNDS

    def cover(self) -> Sprite:
        from yellow_submarine.cover import COVER

        return COVER

    def guide(self) -> Sequence[Tip]:
        from yellow_submarine.guide import TIPS

        return TIPS


GAME = YellowSubmarine()
