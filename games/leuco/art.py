"""Leuco's sprites: each joins a figure for colour screens with its pixel drawings."""

from functools import cache

from leuco import colours, figures, pixels
from maquinita.kit import Sprite

_ONE_BIT = str.maketrans("eig", "#o#")


def _sprite(figure: str, drawings: list[str], colour: str, halo: bool = True) -> Sprite:
    return Sprite(
        f'<svg viewBox="0 0 64 64">{figures.placed(figure, 32, 32)}</svg>',
        mono=[drawing.translate(_ONE_BIT) for drawing in drawings],
        tiny=drawings,
        palette={"i": colour, "e": figures.INK, "o": figures.INK, "g": colours.GERM},
        colour=colour,
        halo=halo,
    )


@cache
def bacterium(frame: int, mood: str) -> Sprite:
    if mood == "powered":
        return _sprite(figures.bacterium(frame, mood), pixels.POWERED[frame // 2], colours.POWER)
    drawings = pixels.DIZZY if mood == "dizzy" else pixels.BACTERIUM[frame // 2]
    return _sprite(figures.bacterium(frame, mood), drawings, colours.GERM)


@cache
def white_cell(frame: int, mood: str, gaze: tuple[int, int] = (0, 0)) -> Sprite:
    drawings, colour = {
        "hunting": (pixels.HUNTING[frame // 2], colours.WHITE_CELL),
        "scared": (pixels.SCARED[frame // 2], "#8f9bff"),
        "asleep": (pixels.ASLEEP, "#a99cd0"),
        "waking": (pixels.WAKING, "#d9d0f0"),
        "gaping": (pixels.GAPING, colours.WHITE_CELL),
        "smug": (pixels.SMUG, colours.WHITE_CELL),
    }[mood]
    return _sprite(figures.white_cell(frame, mood, gaze), drawings, colour)


@cache
def power(frame: int) -> Sprite:
    return _sprite(figures.power(frame), pixels.POWER[frame // 2], colours.POWER, halo=False)


CRUMB = _sprite(figures.food(), pixels.CRUMB, colours.FOOD, halo=False)  # food, as it lies in the maze
GRAIN = Sprite(CRUMB.svg)  # the same with no pixel drawing, which would be a plain square
FOOD = _sprite(figures.food(), pixels.FOOD, colours.FOOD, halo=False)
CRUMBS = _sprite(
    "".join(figures.placed(figures.food(), x, 0, 0.42) for x in (-17, 17)),
    pixels.CRUMBS,
    colours.FOOD,
    halo=False,
)
HEART = _sprite(figures.heart(), pixels.HEART, colours.HEART)
BROKEN_HEART = _sprite(figures.heart(broken=True), pixels.BROKEN_HEART, colours.HEART)
LIFE = _sprite(figures.heart(), pixels.HEART, colours.HEART, halo=False)
SCAB = _sprite(figures.scab(), pixels.SCAB, "#8f7f9c")
ARROW = _sprite(figures.arrow(), pixels.ARROW, "white")
RED_CELL = _sprite(figures.red_cell(), [".####. ##oo## .####."], "#d92c43", halo=False)
