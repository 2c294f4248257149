"""A desktop window or an HDMI monitor. The GPU places, turns and dims the picture."""

import math
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import Renderer, Texture

from maquinita.errors import MaquinitaError
from maquinita.screens import ICON
from maquinita.screens.screen import Screen

Size = tuple[int, int]

SMALLEST_WINDOW = (426, 240)
MOST_WINDOW_PIXELS = 2560 * 1440
MOST_HDMI_PIXELS = 1280 * 720  # more is too much for a Pi Zero to draw and upload
SETTLE_FRAMES = 8  # art is drawn anew only when a window has stopped changing size
# SDL's KMSDRM driver makes its buffers anew inside a swap, and loses the picture of that swap.
SHOWS_OF_A_NEW_WINDOW = 3
DARKEST = 0.15
NEAREST, LINEAR = 0, 1
REPAINT_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.RENDER_TARGETS_RESET)


def fit(shape: Size, room: Size, *, whole_steps: bool = False) -> Size:
    """The largest size of this shape that the room holds."""
    scale = min(room[0] / shape[0], room[1] / shape[1])
    if whole_steps and scale >= 1:
        scale = math.floor(scale)
    return max(1, round(shape[0] * scale)), max(1, round(shape[1] * scale))


class Monitor(Screen):
    depth = 24

    def __init__(
        self,
        window: pygame.Window,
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
        self._blocky = shape is not None and not most_pixels and min(shape) <= 320
        self._texture: Texture | None = None
        self._brightness = 1.0
        self._shows_owed = SHOWS_OF_A_NEW_WINDOW
        self._settling_frames = 0
        self._full_screen = False
        self.size = self._wanted_size()

    def present(self, picture: Surface, changed: Sequence[Rect]) -> None:
        if self._settling_frames:
            self._settling_frames -= 1
            if not self._settling_frames:
                self.size = self._wanted_size()
        if self._texture is None or self._texture.get_rect().size != picture.size:
            quality = NEAREST if self._blocky else LINEAR
            self._texture = Texture(self._renderer, picture.size, 32, streaming=True, scale_quality=quality)
            self._texture.blend_mode = 0
            changed = [picture.get_rect()]
        if changed:
            # SDL's texture has alpha and the canvas has none; without blending the spare byte does no harm.
            pixels = pygame.image.frombuffer(picture.get_buffer(), picture.size, "BGRA")  # type: ignore[arg-type]
            for area in changed:
                self._texture.update(pixels.subsurface(area), tuple(area))  # given a Rect, it drops x and y
        if changed or self._shows_owed:
            self._show()

    def handle(self, event: pygame.Event) -> None:
        if event.type in REPAINT_EVENTS:
            self._shows_owed = SHOWS_OF_A_NEW_WINDOW
            if event.type == pygame.WINDOWSIZECHANGED:
                self._settling_frames = SETTLE_FRAMES
        elif event.type == pygame.RENDER_DEVICE_RESET:
            self._texture = None
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11 and self._window.resizable:
            self._full_screen = not self._full_screen
            if self._full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
            pygame.mouse.set_visible(not self._full_screen)

    def set_brightness(self, level: float) -> None:
        self._brightness = level
        self._shows_owed = max(1, self._shows_owed)

    def close(self) -> None:
        self._texture = None
        del self._renderer
        self._window.destroy()

    def _place(self) -> Rect:
        """Where the upright picture lies before it is turned about its middle."""
        output = self._renderer.get_viewport()
        room = output.scale_by(1 - self._margin / 50).size
        room = (room[1], room[0]) if self._rotate % 180 else room
        place = Rect((0, 0), fit(self._shape, room, whole_steps=self._blocky) if self._shape else room)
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
        self._renderer.draw_color = "black"
        self._renderer.clear()
        if self._texture is not None and self._brightness > 0:
            shade = round(255 * (DARKEST + (1 - DARKEST) * self._brightness))
            self._texture.color = (shade, shade, shade)
            self._texture.draw(dstrect=self._place(), angle=self._rotate)
        self._renderer.present()


def open_window(shape: Size, *, enlarged: bool = False) -> Monitor:
    """`enlarged` shows a small picture's own pixels, in place of drawing at the window's size."""
    enlarged = enlarged or min(shape) < min(SMALLEST_WINDOW)
    size = fit(shape, (900, 720), whole_steps=True) if enlarged else shape
    desktop = pygame.display.get_desktop_sizes()[0]
    if size[0] > desktop[0] or size[1] > desktop[1]:
        size = fit(shape, (desktop[0] * 9 // 10, desktop[1] * 9 // 10), whole_steps=enlarged)
    try:
        window = pygame.Window("Maquinita", size, resizable=True, allow_high_dpi=True)
        window.set_icon(pygame.image.load_sized_svg(ICON, (64, 64)))
        window.minimum_size = shape if enlarged else fit(shape, (max(SMALLEST_WINDOW),) * 2)
        return Monitor(window, shape, most_pixels=0 if enlarged else MOST_WINDOW_PIXELS)
    except RuntimeError as error:
        raise MaquinitaError(f"Cannot open a window: {error}. Run 'maquinita doctor'.") from error


def open_hdmi(shape: Size | None, rotate: int, margin: float) -> Monitor:
    try:
        window = pygame.Window("Maquinita", pygame.display.get_desktop_sizes()[0], fullscreen_desktop=True)
        pygame.mouse.set_visible(False)
        most_pixels = 0 if shape else MOST_HDMI_PIXELS
        # Some Pi 5 kernels corrupt the picture without vsync.
        return Monitor(window, shape, most_pixels=most_pixels, rotate=rotate, margin=margin, vsync=True)
    except RuntimeError as error:
        raise MaquinitaError(f"Cannot draw on the monitor: {error}. Run 'maquinita doctor'.") from error
