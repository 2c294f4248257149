"""The still pictures. They are drawn in things.svg and, for one-bit screens, in things.txt."""

import math
from functools import cache
from typing import Any

from cheesy_pursuit.cats import DIAGONAL, STRAIGHT, Way
from maquinita.kit import PixelSheet, Sprite, Svg, SvgSheet

INK, DANGER = "#3a2018", "#f0333c"
CRUMBS = {"portion": "#ffe066", "wheel": "#ffb03a", "rotten": "#a3c957"}

PEN = Svg(INK)
DRAWINGS, PIXELS = SvgSheet("things.svg"), PixelSheet("things.txt")


def _sprite(name: str, **options: Any) -> Sprite:
    return Sprite(DRAWINGS[name], mono=PIXELS[name], **options)


HOLE = _sprite("hole")
ICE = _sprite("ice")
BELT = _sprite("belt", colour="#ffb03a")  # it points right, as the arrow does, and the view turns it
BAITED_TRAP = _sprite("baited_trap", colour=DANGER)
OPEN_TRAP = _sprite("open_trap")
SHUT_TRAP = _sprite("shut_trap", halo=True)
RUG = Sprite(DRAWINGS["rug"])

ARROW = _sprite("arrow", halo=True)
BURST = Sprite(DRAWINGS["burst"])
STAR = _sprite("star", colour="#ffe066")
BROKEN_HEART = _sprite("broken_heart", halo=True)
CLAWS = _sprite("claws", halo=True)
CLOCK = _sprite("clock")
CROWN = _sprite("crown", colour="#ffd23f")
DOME = _sprite("dome")
TAGS = (_sprite("tag_1", halo=True), _sprite("tag_2", halo=True))


def shadow(across: float, y: float) -> str:
    return PEN.faded(0.3, PEN.oval(50, y, across, 5, "#2a1208"))


@cache
def cheese(kind: str, frame: int) -> Sprite:
    drawing = DRAWINGS.part(f"{kind}_2" if frame else kind)
    return Sprite(PEN.picture(shadow(36, 76), drawing), mono=PIXELS[kind], halo=True)


@cache
def cheese_icon(kind: str) -> Sprite:
    """With no margin, for the status line and the guide."""
    picture = PEN.picture(PEN.placed(DRAWINGS.part(kind), x=-15, y=-13, scale=1.3))
    return Sprite(picture, mono=PIXELS["portion_icon" if kind == "portion" else kind], colour=CRUMBS[kind])


@cache
def mark(way: Way) -> Sprite:
    """A cat's head, with the way that it will go."""
    picture = PEN.picture(DRAWINGS.part("mark"), _turned("pointer", way, 56))
    return Sprite(picture, mono=PIXELS.frames("mark")[(*STRAIGHT, *DIAGONAL).index(way)], halo=True)


@cache
def paw_print(way: Way) -> Sprite:
    return Sprite(PEN.picture(_turned("paw_print", way, 50)))


def _turned(name: str, way: Way, y: float) -> str:
    return PEN.placed(DRAWINGS.part(name), x=50, y=y, turn=math.degrees(math.atan2(way[1], way[0])))
