"""What the store holds, and the changes to it, as they are in memory."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

TABLE_SIZE = 10


class Score(NamedTuple):
    initials: str
    points: int
    level: int = 1
    won: bool = False


class Entry(NamedTuple):
    token: str  # random, so that writing an entry a second time adds nothing
    game: str
    table: str
    score: Score


class Receipt:
    """Tells whether a change is on the disk. A failed one is tried again, and may yet become saved."""

    def __init__(self) -> None:
        self.state: Literal["pending", "saved", "failed"] = "pending"


class Change(NamedTuple):
    receipt: Receipt
    clear_scores: bool = False
    entries: Sequence[Entry] = ()
    settings: Mapping[str, object] = {}
    fallback_settings: Mapping[str, object] = {}  # used only where the store has no value


class Contents(NamedTuple):
    """Never changed in place, so that any thread may read it."""

    tables: Mapping[tuple[str, str], Sequence[Entry]] = {}  # by game and table, the best first
    settings: Mapping[str, object] = {}

    def after(self, change: Change) -> "Contents":
        tables = {} if change.clear_scores else dict(self.tables)
        arrivals: dict[tuple[str, str], list[Entry]] = {}
        for entry in change.entries:
            arrivals.setdefault((entry.game, entry.table), []).append(entry)
        for key, entries in arrivals.items():
            distinct = {entry.token: entry for entry in (*tables.get(key, ()), *entries)}
            # The sort is stable: of equal scores the earlier stays first.
            tables[key] = sorted(distinct.values(), key=lambda entry: -entry.score.points)[:TABLE_SIZE]
        return Contents(tables, {**change.fallback_settings, **self.settings, **change.settings})

    def top(self, game: str, table: str) -> list[Score]:
        return [entry.score for entry in self.tables.get((game, table), ())]

    def as_rescue(self) -> Change:
        """The change that puts all this into a new store."""
        entries = [entry for table in self.tables.values() for entry in table]
        return Change(Receipt(), entries=entries, fallback_settings=self.settings)
