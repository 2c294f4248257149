"""Yellow Submarine: gather 15 coins in a sea of rocks, bombs, sharks and octopuses."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from maquinita.kit import Level, PackagedGame, Play, Text


class YellowSubmarine(PackagedGame):
    name = "yellow-submarine"
    title = Text("Yellow Submarine", "Submarino Amarillo")
    two_players = together = True
    journey_folder = Path(__file__).parent / "levels" / "journey"
    freezes: ClassVar[Mapping[str, int]] = {
        **dict.fromkeys(("shark", "bomb", "jellyfish", "steam", "anglerfish", "arm"), 6),
        "rock": 5,
        "shield_broke": 5,
        "giant_hurt": 20,
        "octopus": 30,
        "harder": 30,
    }

    def rules(self, seed: int, level: Level) -> Play:
        from yellow_submarine.journey import Stage
        from yellow_submarine.rules import Dive
        from yellow_submarine.versus import Race

        if level.mode == "journey":
            return Stage(seed, level)
        return Race(seed, level) if level.players == 2 else Dive(seed, level)

    def levels(self) -> Sequence[Level]:
        from yellow_submarine.board import CLASSIC

        return (CLASSIC,)


GAME = YellowSubmarine()
