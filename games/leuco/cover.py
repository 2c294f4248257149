"""Leuco's picture in the menu: a chase down a vein."""

from leuco.figures import bacterium, food, oval, placed, red_cell, white_cell
from maquinita.kit import Sprite

_UPPER = "M0 0H160V9Q130 21 96 12T40 13T0 10z"
_LOWER = "M0 100H160V86Q140 80 112 88T56 88T0 90z"

_SVG = "".join(
    [
        '<svg viewBox="0 0 160 100"><path d="M0 0h160v100H0z" fill="#6e0f2b"/>',
        placed(red_cell(), 80, 25, 0.3, -20),
        placed(red_cell(), 143, 27, 0.36, 25),
        placed(red_cell(), 68, 77, 0.27, 15),
        placed(f'<path d="{_UPPER}" fill="#b83a5c"/>', 0, 3),
        placed(f'<path d="{_LOWER}" fill="#ffa9b4"/>', 0, -2),
        f'<path d="{_UPPER}{_LOWER}" fill="#f0708a"/>',
        *(
            oval(x, y, 4, 2, "#d9567a")
            for x, y in ((14, 4), (62, 8), (126, 7), (34, 93), (88, 96), (140, 92))
        ),
        placed(white_cell(1, "hunting", (1, 0)), 31, 52, 1.05, 6),
        placed(bacterium(2), 98, 53, 1.08, -6),
        placed(food(), 136, 58, 0.16),
        placed(food(), 151, 62, 0.16),
        "</svg>",
    ]
)

_MONO = """
################################################################
#..............................................................#
"""

COVER = Sprite(_SVG, mono=_MONO)
