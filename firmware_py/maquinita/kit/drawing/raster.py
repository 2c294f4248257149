"""Makes pixels of sprites and shapes."""

import io
import re
from collections.abc import Mapping, Sequence

import pygame
from pygame import Color, Rect, Surface
from pygame.colordict import THECOLORS

from maquinita.kit.art import Sprite

Size = tuple[int, int]
Colour = str | tuple[int, int, int] | tuple[int, int, int, int] | Color

SMALLEST_SVG_PX = 10
ONE_BIT_PALETTE = {"#": "white", "o": "black"}
NAMED_COLOUR = rb"""((?:fill|stroke|stop-color)(?:=["']|:\s*))([a-z]+)\b"""
NEIGHBOURS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def clear_surface(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def rasterise(sprite: Sprite, box: Size, mono: bool) -> Surface:
    """The sprite as large as fits in the box."""
    if mono and sprite.mono:
        picture = _from_pixels(sprite.mono, ONE_BIT_PALETTE, box)
    elif mono and sprite.tiny:
        picture = _from_pixels(sprite.tiny, dict.fromkeys(sprite.palette, "white") | ONE_BIT_PALETTE, box)
    elif mono:
        picture = _silhouette(_from_svg(sprite, box))
    elif sprite.svg and (max(box) >= SMALLEST_SVG_PX or not (sprite.tiny or sprite.mono)):
        return _from_svg(sprite, box)
    else:
        picture = _from_pixels(sprite.tiny or sprite.mono, sprite.palette, box)
    return outlined(picture, "black", 1) if sprite.halo and (mono or sprite.svg) else picture


def _from_svg(sprite: Sprite, box: Size) -> Surface:
    assert sprite.svg is not None
    source = sprite.svg.encode() if isinstance(sprite.svg, str) else sprite.svg.read_bytes()
    source = re.sub(NAMED_COLOUR, _spell_in_hex, source)
    loaded = pygame.image.load_sized_svg(io.BytesIO(source), box)
    picture = clear_surface(loaded.size)  # in the canvas's own byte order, which blits fastest
    picture.blit(loaded)
    return picture


def _spell_in_hex(found: re.Match[bytes]) -> bytes:
    """SDL's SVG reader knows ten colour names, and paints the rest grey."""
    colour = THECOLORS.get(found[2].decode())
    return found[0] if colour is None else found[1] + b"#%02x%02x%02x" % colour[:3]


def _from_pixels(drawings: Sequence[str], palette: Mapping[str, str], box: Size) -> Surface:
    def fit(rows: list[str]) -> tuple[int, int, int]:
        width, height = max(map(len, rows)), len(rows)
        return width, height, min(box[0] // width, box[1] // height)

    def merit(rows: list[str]) -> float:
        width, height, scale = fit(rows)
        # Detail is worth a little size; when nothing fits, the smallest is the least bad.
        return width * height * scale**1.5 if scale else -width * height

    rows = max((drawing.split() for drawing in drawings), key=merit)
    width, height, scale = fit(rows)
    inks = {letter: bytes(Color(colour)) for letter, colour in palette.items()} | {".": bytes(4)}
    try:
        pixels = b"".join([inks[letter] for row in rows for letter in row.ljust(width, ".")])
    except KeyError as letter:
        raise ValueError(f"A sprite has the letter {letter}, but only {' '.join(inks)} are known.") from None
    picture = clear_surface((width, height))
    picture.blit(pygame.image.frombytes(pixels, (width, height), "RGBA"))
    return pygame.transform.scale_by(picture, scale) if scale > 1 else picture


def _silhouette(picture: Surface) -> Surface:
    return pygame.mask.from_surface(picture).to_surface(setcolor="white", unsetcolor=(0, 0, 0, 0))


def outlined(picture: Surface, colour: Colour, thickness: int) -> Surface:
    """The picture with a rim, larger by the thickness on each side."""
    shadow = picture.copy()
    shadow.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shadow.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    result = clear_surface((picture.width + 2 * thickness, picture.height + 2 * thickness))
    slant = round(thickness * 0.72)
    for x, y in NEIGHBOURS:
        reach = slant if x and y else thickness
        result.blit(shadow, (thickness + x * reach, thickness + y * reach))
    result.blit(picture, (thickness, thickness))
    return result


def rounded_box(size: Size, colour: Color, radius: int, line: int, smooth: bool) -> Surface:
    """Filled, or only its edge if `line` is not 0."""
    picture = clear_surface(size)
    radius = min(radius, size[0] // 2, size[1] // 2)
    pygame.draw.rect(picture, colour, picture.get_rect(), line, radius)
    if smooth and radius > 1:
        ring = Surface((radius * 6, radius * 6), pygame.SRCALPHA, 32)
        ring.fill((colour.r, colour.g, colour.b, 0))
        pygame.draw.circle(ring, colour, (radius * 3, radius * 3), radius * 3, line * 3)
        ring = pygame.transform.smoothscale(ring, (radius * 2, radius * 2))
        for right in (0, 1):
            for low in (0, 1):
                corner = Rect(right * (size[0] - radius), low * (size[1] - radius), radius, radius)
                picture.fill(0, corner)
                picture.blit(ring, corner, (right * radius, low * radius, radius, radius))
    return picture
