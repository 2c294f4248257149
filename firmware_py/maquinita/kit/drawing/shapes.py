"""Reads colours, and makes pixels of boxes, lines and polygons."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import pygame
from pygame import Color, Rect, Surface

from maquinita.errors import UsageError
from maquinita.kit.grid import Point
from maquinita.words import Text

Colour = str | tuple[int, int, int] | tuple[int, int, int, int] | Color
Ink = tuple[int, int, int, int]
Size = tuple[int, int]

DARKEST_LIT_CHANNEL = 160  # in one bit, a colour is white if one of its channels is this bright
MOST_SMOOTHED_PIXELS = 200 * 200  # smoothing a larger path in each frame would slow the game

NO_COLOUR = Text(
    '{given} is not a colour. Write a name such as "red", or "#ff8000", or (255, 128, 0).',
    '{given} no es un color. Escribe un nombre en inglés, como "red", o "#ff8000", o (255, 128, 0).',
)
NO_POINTS = Text(
    "Lines and polygons need a list of points, such as [(0, 0), (20, 10), (0, 20)].",
    "Las líneas y los polígonos necesitan una lista de puntos, como [(0, 0), (20, 10), (0, 20)].",
)


def ink_of(colour: Colour, mono: bool = False) -> Ink:
    return _ink_of(tuple(colour) if isinstance(colour, (Color, list)) else colour, mono)


@lru_cache(maxsize=256)
def _ink_of(colour: str | tuple[int, ...], mono: bool) -> Ink:
    try:
        red, green, blue, alpha = Color(colour)
    except (ValueError, TypeError):
        raise UsageError(NO_COLOUR.format(given=repr(colour)[:40])) from None
    if mono:
        return (255, 255, 255, 255) if max(red, green, blue) >= DARKEST_LIT_CHANNEL else (0, 0, 0, 255)
    return red, green, blue, alpha


def clear_surface(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def rounded_box(size: Size, colour: Color, radius: int, line: int, smooth: bool) -> Surface:
    """Filled, or only its edge if `line` is not 0."""
    picture = clear_surface(size)
    radius = min(radius, size[0] // 2, size[1] // 2)
    pygame.draw.rect(picture, colour, picture.get_rect(), line, radius)
    if smooth and radius > 1:
        ring = _smooth_ring(radius, line, ink_of(colour))
        for right in (0, 1):
            for low in (0, 1):
                corner = Rect(right * (size[0] - radius), low * (size[1] - radius), radius, radius)
                picture.fill(0, corner)
                picture.blit(ring, corner, (right * radius, low * radius, radius, radius))
    return picture


@lru_cache(maxsize=4)  # a bar that grows has the same corners at each length
def _smooth_ring(radius: int, line: int, ink: Ink) -> Surface:
    large = radius * 4  # pygame shrinks by 4 exactly; by 3, the corners would be darker than the box
    ring = clear_surface((large * 2, large * 2))
    ring.fill((*ink[:3], 0))
    pygame.draw.circle(ring, ink, (large, large), large, line * 4)
    return pygame.transform.smoothscale(ring, (radius * 2, radius * 2))


def corners_of(points: Iterable[Point]) -> list[tuple[int, int]]:
    points = list(points) if isinstance(points, Iterable) else [points]
    try:
        return [(round(x), round(y)) for x, y in points]
    except (TypeError, ValueError):
        raise UsageError(NO_POINTS) from None


def bounds(corners: Sequence[tuple[int, int]], line: int) -> Rect:
    """Empty if there is nothing to draw, as with a trail that has just begun."""
    if len(corners) < 2:
        return Rect(0, 0, 0, 0)
    areas = [Rect(x - line, y - line, 2 * line + 1, 2 * line + 1) for x, y in corners]
    return areas[0].unionall(areas)


def path(size: Size, corners: Sequence[tuple[int, int]], ink: Ink, line: int, smooth: bool) -> Surface:
    """Lines through the corners, or the shape inside them if `line` is 0."""
    scale = 3 if smooth and size[0] * size[1] <= MOST_SMOOTHED_PIXELS else 1
    picture = clear_surface((size[0] * scale, size[1] * scale))
    picture.fill((*ink[:3], 0))  # or smoothing would darken the edges
    points = [(x * scale + scale // 2, y * scale + scale // 2) for x, y in corners]
    if line:
        pygame.draw.lines(picture, ink, False, points, line * scale)
        for point in points if line > 2 else ():
            pygame.draw.circle(picture, ink, point, line * scale // 2)
    else:
        pygame.draw.polygon(picture, ink, points)
    return pygame.transform.smoothscale(picture, size) if scale > 1 else picture
