"""Debouncing with no delay."""

import math

from maquinita.controls.changes import Input, Report

QUIET_SECONDS = 0.015


class Contact:
    """An edge after a quiet spell counts at once. After any other, the level counts once it is quiet again."""

    def __init__(self, source: Input, closed: bool, report: Report) -> None:
        self.closed = closed
        self._source = source
        self._report = report
        self._level = closed
        self._edge_at = -math.inf

    def sees(self, level: bool, at: float) -> None:
        """Takes an edge, or a sample that may show no change."""
        quiet = abs(at - self._edge_at) >= QUIET_SECONDS  # some kernels stamp edges by a clock that can jump
        if quiet:
            self.settle(self._level)
        if level != self._level:
            self._level, self._edge_at = level, at
            if quiet:
                self.settle(level)

    @property
    def at_rest(self) -> bool:
        return not self.closed and not self._level

    def settle(self, level: bool) -> None:
        self._level = level
        if level != self.closed:
            self.closed = level
            self._report(self._source, level)
