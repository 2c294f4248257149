"""The colours of Leuco's world. Each maze has a tissue of its own."""

from typing import NamedTuple

FOOD = "#ffd84a"
GERM = "#7be03c"
POWER = "#3fe0ff"
WHITE_CELL = "#f6f2ff"
HEART = "#ff2d4f"
PLATE = "#2a0716"
WORDS = "#ffeef0"


class Tissue(NamedTuple):
    floor: str
    rim: str
    side: str
    top: str
    gloss: str
    blood: str  # around the maze
    deep_blood: str


_TISSUES = {
    1: Tissue("#2b0818", "#57102c", "#b83a5c", "#f0708a", "#ffa9b4", "#a3182f", "#5e0c24"),
    2: Tissue("#260712", "#5c1414", "#c2492f", "#f98a5b", "#ffc096", "#9c1226", "#520818"),
    3: Tissue("#1c0a28", "#3c1659", "#7f3fb0", "#b977e6", "#dfb2fa", "#8a1745", "#430c38"),
}
_OWN_TISSUE = Tissue("#210a20", "#511549", "#a8378a", "#e673bf", "#fbb0e0", "#98163a", "#520a2a")


def tissue_of(level: int) -> Tissue:
    return _TISSUES.get(level, _OWN_TISSUE)
