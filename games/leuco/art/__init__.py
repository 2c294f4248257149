"""Leuco's sprites. Each joins an SVG drawing, for colour screens, with its pixel drawings."""

from collections.abc import Sequence
from functools import cache

from leuco.art import colours, figures
from maquinita.kit import PixelSheet, Sprite, SvgSheet

PIXELS, THINGS = PixelSheet("pixels.txt"), SvgSheet("things.svg")
WORLDS = ("finger", "scab", "arm", "pump", "lung", "throat", "stomach", "gut", "liver", "marrow")
_ONE_BIT = str.maketrans("eigh", "#o##")
_MOOD_COLOURS = {"scared": "#8f9bff", "asleep": "#a99cd0", "waking": "#d9d0f0"}
_THING_COLOURS = {
    **dict.fromkeys(("food", "crumb", "crumbs"), colours.FOOD),
    **dict.fromkeys(("heart", "broken-heart"), colours.HEART),
    **dict.fromkeys(("clot", "cracked-clot"), "#e8354f"),
    "power": colours.POWER,
    "lost-heart": "#8f7f9c",
    "valve": colours.BACTERIUM,
    "crosshair": colours.HATS["ambusher"],
    "crown": colours.HATS["giant"],
    "dash": colours.HATS["steered"],
    "current": "#9fdcff",
    "antibiotic": colours.ANTIBIOTIC,
    "wall": colours.TISSUES["own"].wall.top,
    "choice": "#8f9bff",
}


def _sprite(svg: str, drawings: Sequence[str], colour: str, halo: bool = True, hat: str = "white") -> Sprite:
    return Sprite(
        svg,
        mono=[drawing.translate(_ONE_BIT) for drawing in drawings],
        tiny=drawings,
        palette={"i": colour, "e": figures.INK, "o": figures.INK, "g": colours.BACTERIUM, "h": hat},
        colour=colour,
        halo=halo,
    )


def _pixels(name: str, frame: int) -> Sequence[str]:
    """A character has two frames at most in pixels, for its four in SVG."""
    frames = PIXELS.frames(name)
    return frames[frame // 2 % len(frames)]


@cache
def bacterium(frame: int, mood: str, seat: int = 0) -> Sprite:
    """The second of two who play together wears a bow."""
    names = ("powered", "powered-partner") if mood == "powered" else ("bacterium", "partner")
    drawings = _pixels("dizzy" if mood == "dizzy" else names[seat], frame)
    colour = colours.POWER if mood == "powered" else colours.BACTERIA[seat].top
    return _sprite(figures.bacterium(frame, mood, seat), drawings, colour)


@cache
def white_cell(frame: int, mood: str, kind: str = "cell", gaze: tuple[int, int] = (0, 0)) -> Sprite:
    drawings = _pixels(kind if kind != "cell" and mood in ("hunting", "scared") else mood, frame)
    colour, hat = _MOOD_COLOURS.get(mood, colours.WHITE_CELL), colours.HATS.get(kind, "white")
    return _sprite(figures.white_cell(frame, mood, gaze, kind), drawings, colour, hat=hat)


@cache
def thing(name: str, frame: int = 0, *, halo: bool = False) -> Sprite:
    """One of things.svg. With a halo, it stands out from the walls that it crosses."""
    svg = THINGS[f"{name}-{frame}" if frame else name]
    return _sprite(svg, PIXELS.frames(name)[frame], _THING_COLOURS.get(name, "white"), halo)


@cache
def smooth(name: str) -> Sprite:
    """One of things.svg, with no pixel drawing."""
    return Sprite(THINGS[name])


@cache
def organ(world: str) -> Sprite:
    tissue, pen = colours.TISSUES[world], figures.PEN
    disc = pen.circle(0, 0, 32, colours.PLATE) + pen.oval(0, 0, 29.5, 29.5, tissue.deep, 3, tissue.wall.top)
    svg = pen.picture(disc, SvgSheet("organs.svg").part(world), box=figures.BOX)
    return Sprite(svg, mono=PixelSheet("organs.txt")[world], colour=tissue.wall.top)
