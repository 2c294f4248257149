"""Fits a program's picture to the screen, draws the pointer, and finds what has changed."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface, transform

from maquinita.process.pictures import LARGEST

Point = tuple[int, int]
Show = Callable[[Surface, list[Rect] | None], object]

BAND_ROWS = 8
ARROW = ((0, 0), (0, 16), (4, 12), (7, 18), (10, 17), (7, 11), (12, 11))
CONTRAST = 20  # of 255: in one bit, what stands out by this much from its surroundings is lit


class Fitting:
    def __init__(self, size: Point | None, depth: int) -> None:
        """With no `size`, the screen enlarges the picture by itself."""
        self._screen = Surface(size, depth=32) if size else None
        self._depth = depth
        self._source = (0, 0)
        self._place = Rect(0, 0, 1, 1)  # of the picture on the screen
        self._last: list[bytes] = []

    def to_program(self, point: Point) -> Point:
        if not self._screen:
            return point
        x, y, width, height = self._place
        return (point[0] - x) * self._source[0] // width, (point[1] - y) * self._source[1] // height

    def show(self, picture: Surface, pointer: Point | None, show: Show) -> None:
        size = picture.get_size()
        if not self._screen and not Rect((0, 0), LARGEST).contains(picture.get_rect()):
            self._screen = Surface((1920, 1080), depth=32)
        if self._screen and size != self._source:
            self._source, self._last = size, []
            room = self._screen.get_rect()
            scale = min(room.w / size[0], room.h / size[1])
            self._place.size = max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
            self._place.center = room.center
            self._screen.fill("black")
        if self._screen and (self._place.w < size[0] or self._depth == 1):
            shrink, (width, height) = _one_bit if self._depth == 1 else _shrunk, self._place.size
            picture = shrink(picture, (width, height))
            pointer = pointer and (pointer[0] * width // size[0], pointer[1] * height // size[1])
        if pointer:
            area, under = _draw_pointer(picture, pointer)
        show(self._screen or picture, self._copy_changes(picture, self._screen) if self._screen else None)
        if pointer:
            picture.subsurface(area).blit(under, (0, 0))

    def _copy_changes(self, picture: Surface, screen: Surface) -> list[Rect]:
        """Compares bands of rows with the last picture's, and enlarges only those that differ."""
        (width, height), place = picture.get_size(), self._place
        pixels, step = picture.get_buffer().raw, BAND_ROWS * picture.get_pitch()
        bands = [pixels[start : start + step] for start in range(0, len(pixels), step)]
        changed: list[Rect] = []
        for number, band in enumerate(bands):
            if self._last and band == self._last[number]:
                continue
            rows = Rect(0, number * BAND_ROWS, width, BAND_ROWS).clip(picture.get_rect())
            top, bottom = (place.y + row * place.h // height for row in (rows.top, rows.bottom))
            area = Rect(place.x, top, place.w, bottom - top)
            transform.scale(picture.subsurface(rows), area.size, screen.subsurface(area))
            changed.append(changed.pop().union(area) if changed and changed[-1].bottom == top else area)
        is_first, self._last = not self._last, bands
        return [screen.get_rect()] if is_first else changed


def _shrunk(picture: Surface, size: Point) -> Surface:
    """Smoothing is slow, so it gets four samples for each pixel, and no more."""
    if picture.get_width() > 2 * size[0]:
        picture = transform.scale(picture, (2 * size[0], 2 * size[1]))
    return transform.smoothscale(picture, size)


def _one_bit(picture: Surface, size: Point) -> Surface:
    """Lights what is farther from the background's colour than its surroundings are.

    Small things come out solid and large ones in outline, on a light background as on a dark one.
    """
    small = transform.smoothscale(_shrunk(picture, (2 * size[0], 2 * size[1])), size)
    samples = pygame.image.tobytes(transform.scale(small, (16, 12)), "RGB")
    background = [sorted(samples[channel::3])[len(samples) // 6] for channel in range(3)]
    distance = Surface(size, depth=32)
    distance.fill(background)
    distance.blit(small, (0, 0), special_flags=pygame.BLEND_SUB)
    small.fill(background, special_flags=pygame.BLEND_SUB)
    distance.blit(small, (0, 0), special_flags=pygame.BLEND_ADD)
    around = transform.smoothscale(distance, (size[0] // 4 + 1, size[1] // 4 + 1))
    around = transform.smoothscale(around, size)
    distance.blit(around, (0, 0), special_flags=pygame.BLEND_SUB)
    dark = pygame.mask.from_threshold(distance, (0, 0, 0), (CONTRAST, CONTRAST, CONTRAST, 255))
    return dark.to_surface(small, setcolor="black", unsetcolor="white")


def _draw_pointer(picture: Surface, at: Point) -> tuple[Rect, Surface]:
    """Gives what it has covered, and where."""
    scale = max(0.45, picture.get_height() / 450)
    area = Rect(at[0] - 2, at[1] - 2, 12 * scale + 6, 18 * scale + 6).clip(picture.get_rect())
    whole = picture.subsurface(area)  # a subsurface is free of the program's own clipping
    under = whole.copy()
    points = [(at[0] - area.x + round(x * scale), at[1] - area.y + round(y * scale)) for x, y in ARROW]
    pygame.draw.polygon(whole, "black", points, 3)
    pygame.draw.polygon(whole, "white", points)
    return area, under
