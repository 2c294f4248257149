"""Which parts of a picture to send, given that each part costs some bytes to address."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pygame import Rect


class Differ:
    """Compares pictures in a controller's own format, `size[1]` lines of `size[0]` cells.

    A cell is an LCD's pixel, or a column of an OLED's page. Lines are compared as long integers,
    a strip at a time, so no Python loop runs over cells.
    """

    def __init__(
        self, size: tuple[int, int], *, overhead: int, cell_bytes: int = 1, strip: int = 1, tall: bool = True
    ) -> None:
        """`overhead` is the cost of one more window, in bytes. Unless `tall`, a window has one line.

        `strip`, the number of lines that are compared at once, is a power of two.
        """
        self._whole = Rect((0, 0), size)
        self._cell_bytes = cell_bytes
        self._pitch = size[0] * cell_bytes
        self._strip = strip
        self._tall = tall
        self._overhead_cells = overhead // cell_bytes
        # A gap that is cheaper to send than to skip stays inside its run.
        self._runs = re.compile(rb"[^\0]+(?:\0{1,%d}[^\0]+)*" % max(1, overhead // strip)).finditer

    def windows(self, old: bytes, new: bytes) -> list[Rect]:
        """Windows that cover every cell that differs, from the top down."""
        windows: list[Rect] = []
        step = self._pitch * self._strip
        for start in range(0, len(new), step):
            before, after = old[start : start + step], new[start : start + step]
            if before != after:
                flipped = int.from_bytes(before, "little") ^ int.from_bytes(after, "little")
                for span in self._spans(flipped, start // self._pitch):
                    windows.append(self._joined(span, windows) if self._tall else span)
        if self._tall and len(windows) > 1:
            around = windows[0].unionall(windows)
            if self._cost(around) <= sum(map(self._cost, windows)):
                return [around]
        return windows

    def _spans(self, flipped: int, first_line: int) -> Iterator[Rect]:
        line_bits = self._pitch * 8
        top = ((flipped & -flipped).bit_length() - 1) // line_bits
        height = (flipped.bit_length() - 1) // line_bits + 1 - top
        lines = self._strip
        while lines := lines // 2:  # fold the strip onto its first line
            flipped = flipped >> lines * line_bits | flipped & (1 << lines * line_bits) - 1
        for run in self._runs(flipped.to_bytes(self._pitch, "little")):
            left, right = run.start() // self._cell_bytes, (run.end() - 1) // self._cell_bytes + 1
            yield Rect(left, first_line + top, right - left, height)

    def _joined(self, span: Rect, windows: list[Rect]) -> Rect:
        """Grows `span` over each of `windows` that is cheaper to send with it, and removes those."""
        for index in reversed(range(len(windows))):
            other = windows[index]
            both = span.union(other)
            if both.w * both.h <= span.w * span.h + other.w * other.h + self._overhead_cells:
                span = both
                del windows[index]
        return span

    def _cost(self, window: Rect) -> int:
        return window.w * window.h + self._overhead_cells

    def cut(self, picture: bytes, window: Rect) -> bytes:
        """The window's cells, line after line."""
        start, length = window.y * self._pitch + window.x * self._cell_bytes, window.w * self._cell_bytes
        end = start + window.h * self._pitch
        return b"".join([picture[at : at + length] for at in range(start, end, self._pitch)])
