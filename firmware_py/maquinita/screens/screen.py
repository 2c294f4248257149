"""What the game loop asks of anything that shows pictures."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import pygame


class Screen(ABC):
    size: tuple[int, int]  # of the canvas that it wants, upright; a window's changes when it is resized
    depth: int  # bits a pixel: 1, or 24 for colour
    bus_bound = False  # behind a slow bus: views keep to small changes
    pictures_skipped = 0  # overtaken by a newer one while the bus was busy

    @property
    def answering(self) -> bool:
        """False while the display is known to be gone."""
        return True

    @property
    def bytes_sent(self) -> int:
        """On a bus; a window or monitor has none."""
        return 0

    @abstractmethod
    def present(self, picture: pygame.Surface, changed: Sequence[pygame.Rect]) -> None:
        """Called once a frame. `picture` is 32-bit, and differs from the last one only inside `changed`.

        With nothing changed, nothing is sent. It never waits for a bus, and the caller goes on
        drawing in `picture` afterwards.
        """

    def handle(self, event: pygame.Event) -> None:  # noqa: B027 - only windows care
        """Sees each of SDL's events."""

    @abstractmethod
    def set_brightness(self, level: float) -> None:
        """From 0 to 1. At 0 the display sleeps: it is dark, and its bus is silent."""

    @abstractmethod
    def close(self) -> None:
        """Lets the last picture arrive, blanks the display and releases its pins."""
