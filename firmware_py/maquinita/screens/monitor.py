"""What a desktop window and an HDMI monitor share. The GPU places, turns and dims the picture."""

import math
import os
from collections.abc import Sequence
from typing import Any

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import Renderer, Texture

from maquinita.screens.screen import Screen, Size, fit, shade_for

SETTLE_FRAMES = 8  # art is drawn anew only when a window has stopped changing size
# SDL's KMSDRM driver makes its buffers anew inside a swap, and loses the picture of that swap.
SHOWS_OF_A_NEW_WINDOW = 3
BLOCKY_SIDE = 320  # a picture no larger than this is enlarged in sharp squares
REPAINT_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.RENDER_TARGETS_RESET)


class Monitor(Screen):
    depth = 24
    scales = True

    def __init__(
        self,
        window: Any,
        shape: Size | None,
        *,
        most_pixels: int = 0,
        rotate: int = 0,
        margin: float = 0,
        vsync: bool = False,
    ) -> None:
        """The canvas has this `shape` (None: the monitor's) and follows the window's size up to
        `most_pixels`. With none, the canvas is exactly `shape`, enlarged."""
        self._window = window
        self._renderer = Renderer(window, vsync=vsync)
        self._shape, self._most_pixels, self._rotate, self._margin = shape, most_pixels, rotate, margin
        self._blocky = shape is not None and not most_pixels and min(shape) <= BLOCKY_SIDE
        self._texture: Texture | None = None
        self._texture_kind: object = None
        self._brightness = 1.0
        self._shows_owed = SHOWS_OF_A_NEW_WINDOW
        self._settling_frames = 0
        self.size = self._wanted_size()

    @property
    def settled(self) -> bool:
        return not (self._shows_owed or self._settling_frames)

    def present(self, picture: Surface, changed: Sequence[Rect]) -> None:
        if self._settling_frames:
            self._settling_frames -= 1
            if not self._settling_frames:
                self._resized()
        size = picture.get_size()
        # Smoothing a picture that keeps its size would change nothing, and costs much where there is no GPU.
        small = self._blocky or (size != self.size and min(size) <= BLOCKY_SIDE)
        quality = "nearest" if small or self._place(size).size == size else "linear"
        kind = size, quality, picture.get_masks()
        if self._texture is None or self._texture_kind != kind:
            os.environ["SDL_RENDER_SCALE_QUALITY"] = quality
            # In the picture's own format, so nothing is converted. A Pi blends the window over black:
            # the canvas has no alpha, and a child's picture is opaque.
            self._texture = Texture.from_surface(self._renderer, picture)
            self._texture_kind, self._shows_owed = kind, max(1, self._shows_owed)
        else:
            for area in changed:
                self._texture.update(picture.subsurface(area), tuple(area))  # given a Rect, it drops x and y
        if changed or self._shows_owed:
            self._show()

    def handle(self, event: pygame.event.Event) -> None:
        if event.type in REPAINT_EVENTS:
            self._shows_owed = SHOWS_OF_A_NEW_WINDOW
            if event.type == pygame.WINDOWSIZECHANGED:
                self._settling_frames = SETTLE_FRAMES
        elif event.type == pygame.RENDER_DEVICE_RESET:
            self._texture = None

    def set_brightness(self, level: float) -> None:
        self._brightness = level
        self._shows_owed = max(1, self._shows_owed)

    def close(self) -> None:
        self._texture = None
        del self._renderer
        self._window.destroy()

    def _resized(self) -> None:
        self.size = self._wanted_size()
        self._shows_owed = max(1, self._shows_owed)  # the picture of the new size is still to come

    def _place(self, size: Size | None = None) -> Rect:
        """Where the canvas, or a picture of another size, lies before it is turned about its middle."""
        output = self._renderer.get_viewport()
        room = output.scale_by(1 - self._margin / 50).size
        room = (room[1], room[0]) if self._rotate % 180 else room
        if size and size != self.size:
            room = fit(size, room)
        elif self._shape:
            room = fit(self._shape, room, whole_steps=self._blocky)
        place = Rect((0, 0), room)
        place.center = output.center
        return place

    def _wanted_size(self) -> Size:
        if self._shape and not self._most_pixels:
            return self._shape
        width, height = self._place().size
        scale = min(1, math.sqrt(self._most_pixels / max(1, width * height)))
        scale = max(scale, 128 / max(1, min(width, height)))  # a tiling desktop may ignore the least size
        return round(width * scale), round(height * scale)

    def _show(self) -> None:
        self._shows_owed = max(0, self._shows_owed - 1)
        self._renderer.draw_color = (0, 0, 0, 255)
        self._renderer.clear()
        if self._texture is not None and self._brightness > 0:
            shade = shade_for(self._brightness)
            self._texture.color = (shade, shade, shade)
            self._texture.draw(dstrect=self._place(self._texture.get_rect().size), angle=self._rotate)
        self._flip()

    def _flip(self) -> None:
        self._renderer.present()
