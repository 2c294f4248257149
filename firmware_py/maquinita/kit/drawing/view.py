"""A view draws one play on one canvas, with short-lived effects: sparks, rings, rising words and banners."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from pygame import Rect

from maquinita.kit.drawing.canvas import Canvas, Words
from maquinita.kit.drawing.frame import frame_of
from maquinita.kit.drawing.layout import plate
from maquinita.kit.drawing.shapes import Colour
from maquinita.kit.grid import Point
from maquinita.kit.play import Event, Play
from maquinita.kit.versus import Rescue

SHORTEST_BLINK_HALF_TICKS = 12  # 2.5 flashes a second
RING_STEPS = 6  # each size is a picture to make
NOTE_PLACES = [(across, down) for across in (0, 1, -1, 2, -2) for down in (0, -1, 1)]


PlayT = TypeVar("PlayT", bound=Play)


class View(ABC, Generic[PlayT]):
    """It only reads its play, and may be made in the middle of it, as when a window is resized."""

    def __init__(self, canvas: Canvas, play: PlayT) -> None:
        self.canvas = canvas
        self.play = play
        self.effects = Effects(canvas)
        self.age = 0  # in ticks; it goes on while the rules are frozen, and after the end
        self._prepared_pictures = frame_of(canvas).prepared = set()  # these last as long as the view

    def tick(self, events: Iterable[Event]) -> None:
        """Once a tick, whether or not a picture is drawn. All that moves by itself moves here."""
        self.age += 1
        self.effects.tick()
        for event in events:
            self.react(event)

    def react(self, event: Event) -> None:
        """Turns an event into effects."""

    @abstractmethod
    def draw(self) -> None:
        """Draws the whole picture, from the background up to `self.effects.draw()`. It changes no state."""


def blink(tick: int, half_ticks: int = 15) -> bool:
    """On and off by turns, and never more than three times a second."""
    return tick // max(half_ticks, SHORTEST_BLINK_HALF_TICKS) % 2 == 0


def call_for_help(canvas: Canvas, at: Point, cell: int, tick: int) -> None:
    """A bubble and a beating heart around one who waits for a `Rescue`. Draw it after their sprite."""
    x, y = at
    canvas.disc(x, y, cell * 3 // 2 + 2, "white", line=max(1, cell // 12))
    beat = 0.8 if blink(tick, 20) else 0.65
    canvas.sprite(Rescue.HEART, x + cell * 0.6, y - cell * 0.6, max(5, round(cell * beat)))


def _ease_out(part: float) -> float:
    return 1 - (1 - part) ** 2


class Effects:
    """Places and sizes are in pixels."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._now = 0
        self._running: list[tuple[int, int, Callable[[float], object]]] = []
        self._notes: list[tuple[int, Rect]] = []  # when each ends, and all that it passes over

    def add(self, ticks: int, draw: Callable[[float], object]) -> None:
        """Calls `draw` in each frame of the next ticks, with the part (0 to 1) that has gone by."""
        self._running.append((self._now, ticks, draw))

    def sparks(self, at: Point, reach: float, colour: Colour, count: int = 8, ticks: int = 20) -> None:
        canvas, (x, y) = self._canvas, at
        count = min(count, 6) if canvas.mono or canvas.calm else count
        angles = [self._now + math.tau * index / count for index in range(count)]
        rays = [
            (math.cos(angle) * length, math.sin(angle) * length)
            for index, angle in enumerate(angles)
            for length in [reach * (0.7 if index % 2 else 1)]
        ]

        def draw(part: float) -> None:
            flown = 0.25 + 0.75 * _ease_out(part)
            diameter = 1 if canvas.mono else max(1, round(reach / 4.5 * (1 - part**2)))
            canvas.discs([(x + dx * flown, y + dy * flown) for dx, dy in rays], diameter, colour)

        self.add(ticks, draw)

    def ring(self, at: Point, reach: float, colour: Colour, ticks: int = 18) -> None:
        def draw(part: float) -> None:
            grown = (int(part * RING_STEPS) + 1) / RING_STEPS
            line = max(1, round(reach / 6 * (1.1 - grown)))
            self._canvas.disc(*at, 2 * round(reach * _ease_out(grown)), colour, line=line)

        self.add(ticks, draw)

    def note(self, words: Words, at: Point, colour: Colour = "white", ticks: int = 40) -> None:
        """A word or two, such as "+3", that rises from a place. It avoids the status line and other notes."""
        canvas = self._canvas
        half = canvas.text_width(words) // 2 + canvas.line // 8 + 1
        x = min(max(at[0], half), canvas.width - half)
        rise = canvas.line // 2 if canvas.mono else canvas.line
        y = min(max(at[1], canvas.line * 2.2 + rise), canvas.height - canvas.line * 0.7)
        height = canvas.line + canvas.line // 8 + 2
        wanted = Rect(x - half, y - rise - height // 2, 2 * half, height + rise)
        if (area := self._free_area(wanted)) is None:
            return
        self._notes.append((self._now + ticks, area))
        x, y = x + area.x - wanted.x, y + area.y - wanted.y
        self.add(
            ticks, lambda part: canvas.text(words, x, y - rise * _ease_out(part), 0, colour, rim="black")
        )

    def _free_area(self, wanted: Rect) -> Rect | None:
        """The nearest place that no other note has, or None when the screen is crowded."""
        canvas = self._canvas
        self._notes = [note for note in self._notes if note[0] > self._now]
        taken = [area for _, area in self._notes]
        room = Rect(0, canvas.line * 3 // 2, canvas.width, canvas.height - canvas.line * 3 // 2)
        for across, down in NOTE_PLACES:
            area = wanted.move(across * wanted.width, down * wanted.height)
            area = area.clamp(room) if across or down else area
            if area.collidelist(taken) < 0:
                return area
        return None

    def banner(self, words: Words, y: float, colour: Colour = "#ffd23f", ticks: int = 90) -> None:
        """A headline on a plate. Put it where it hides nothing that the player must see."""
        canvas = self._canvas
        height = canvas.line * 3 // 2 if canvas.large else canvas.line

        def draw(part: float) -> None:
            drop = 0 if canvas.bus_bound else (1 - _ease_out(min(1, part * ticks / 10))) * height / 2
            plate(canvas, words, y - drop, height, colour, "#141432")

        self.add(ticks, draw)

    def tick(self) -> None:
        self._now += 1
        if self._running:
            self._running = [effect for effect in self._running if self._now - effect[0] < effect[1]]

    def draw(self) -> None:
        for start, ticks, draw in self._running:
            draw((self._now - start) / ticks)
