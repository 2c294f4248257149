"""How to play, in four rows."""

from leuco import art, texts
from maquinita.kit import Tip

GUIDE = (
    Tip("take", [art.bacterium(1, "plain"), art.CRUMBS], texts.EAT),
    Tip("avoid", [art.white_cell(0, "hunting")], texts.FLEE),
    Tip("take", [art.power(0), art.bacterium(0, "powered")], texts.POWER),
    Tip("note", [art.LIFE], texts.LIVES),
)
