"""The store as the console sees it: reads come from memory, and a thread does the saving."""

import os
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, Self

from maquinita.errors import warn
from maquinita.storage.contents import TABLE_SIZE, Change, Contents, Score, ScoreRow, StarsRow
from maquinita.storage.file import RecoveringFile
from maquinita.storage.folder import Problem, StoreError
from maquinita.storage.settings import Settings, settings_from, stored_form

LARGEST_NUMBER = 2**63 - 1  # SQLite's
MOST_STARS = 3
FLUSH_SECONDS = 10.0


class Store:
    """No fault of the disk raises: `problem` reports it, and all goes on in memory until it is fixed.

    Only opening, `flush` and `close` wait for the disk. Nothing is created before the first change.
    """

    def __init__(self, folder: Path, poll_seconds: float = 2.0) -> None:
        self._file = RecoveringFile(folder)
        self._poll_seconds = poll_seconds
        self._saved = self._contents = Contents()  # what differs between these two is yet to be saved
        self._for_now: dict[str, object] = {}
        self.settings = Settings()
        self._fault: Problem | None = None
        self._asked = self._answered = 0  # requests for a sync with the disk
        self._closed = False
        self._lock = threading.Condition()  # never held while the disk is at work
        self._sync()
        self._thread = threading.Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def problem(self) -> Problem | None:
        """Why scores are not being saved; or "damaged", from the time that a file is set aside."""
        return self._fault or ("damaged" if self._file.found_damage else None)

    @property
    def saving(self) -> bool:
        """Whether changes reach the disk. They do again once a damaged file has been replaced."""
        return self._fault is None

    @property
    def state(self) -> Literal["pending", "saved", "failed"]:
        """Of all the changes so far. Those that failed are tried again, and may yet be saved."""
        with self._lock:
            if self._contents is self._saved:
                return "saved"
            return "failed" if self._fault or self._closed else "pending"

    # Scores

    def games(self) -> list[str]:
        return sorted({game for game, _ in self._contents.tables})

    def tables(self, game: str) -> list[str]:
        game = _storable(game)
        return sorted(table for owner, table in self._contents.tables if owner == game)

    def top(self, game: str, table: str = "") -> list[Score]:
        return self._contents.top(_storable(game), _storable(table))

    def rank(self, game: str, table: str, points: int) -> int | None:
        """The place, from 0, that these points would take, or None if they would not enter the table."""
        place = sum(score.points >= points for score in self.top(game, table))
        return place if points >= 1 and place < TABLE_SIZE else None

    def add(self, game: str, table: str, score: Score) -> None:
        # A user's game may count in fractions, or beyond what SQLite holds.
        score = Score(_storable(score.initials), _whole(score.points), _whole(score.level), bool(score.won))
        row = ScoreRow(os.urandom(8).hex(), _storable(game), _storable(table), score)
        self._submit(Change(scores=[row] if score.points > 0 else []))

    def remove_score(self, game: str, table: str, place: int) -> None:
        """The place counts from 0."""
        rows = self._contents.tables.get((_storable(game), _storable(table)), ())
        self._submit(Change(lost_scores=rows[place : place + 1]))

    def clear_scores(self) -> None:
        self._submit(Change(lost_scores=self._contents.score_rows()))

    # Stars

    def stars(self, game: str, player: str = "") -> Mapping[str, int]:
        """The most stars won in each stage that has been cleared, by the stage's table."""
        return self._contents.stars.get((_storable(game), _storable(player)), {})

    def players(self) -> list[str]:
        """Those who have stars of their own."""
        return sorted({player for _, player in self._contents.stars if player})

    def add_stars(self, game: str, table: str, stars: int, player: str = "") -> None:
        """Keeps the best. Fewer than 1 adds nothing, and more than 3 counts as 3."""
        row = StarsRow(_storable(game), _storable(player), _storable(table), min(_whole(stars), MOST_STARS))
        self._submit(Change(stars=[row] if row.stars else []))

    def clear_stars(self) -> None:
        self._submit(Change(lost_stars=self._contents.stars_rows()))

    # Names under which earlier releases stored scores and stars

    def adopt_stages(self, game: str, tables: Sequence[str]) -> None:
        """Format 2 knew a stage by its position: what it kept under `stage-N` goes to `tables[N - 1]`."""
        self.rename_tables(game, {f"stage-{number}": table for number, table in enumerate(tables, 1)})

    def rename_game(self, game: str, new_name: str) -> None:
        self.rename_tables(game, {}, new_name)

    def rename_tables(self, game: str, new_names: Mapping[str, str], new_game: str | None = None) -> None:
        """A table's other shapes, such as `reef/square`, go with it."""
        game, new_game, contents = _storable(game), _storable(new_game or game), self._contents
        names = {_storable(old): _storable(new) for old, new in new_names.items()}

        def renamed(table: str) -> str:
            name, slash, shape = table.partition("/")
            return names.get(name, name) + slash + shape

        def moves(owner: str, table: str) -> bool:
            return owner == game and (new_game, renamed(table)) != (game, table)

        scores = [row for name, rows in contents.tables.items() if moves(*name) for row in rows]
        stars = [row for row in contents.stars_rows() if moves(row.game, row.table)]
        if scores or stars:
            moved_scores = [row._replace(game=new_game, table=renamed(row.table)) for row in scores]
            moved_stars = [row._replace(game=new_game, table=renamed(row.table)) for row in stars]
            self._submit(Change(scores, stars, moved_scores, moved_stars))

    # Settings

    def change_settings(self, **changes: object) -> None:
        settings = {name: stored_form(name, value) for name, value in changes.items()}
        self._for_now = {name: value for name, value in self._for_now.items() if name not in changes}
        self._submit(Change(settings=settings))

    def change_settings_for_now(self, **changes: object) -> None:
        """Such as a visitor's volume. It is never saved."""
        with self._lock:
            self._for_now |= {name: stored_form(name, value) for name, value in changes.items()}
            self._show(self._contents)

    def drop_settings_for_now(self) -> None:
        with self._lock:
            self._for_now = {}
            self._show(self._contents)

    def program_keys(self, program: str) -> str:
        """The keys that were chosen for a program's buttons, or an empty text."""
        keys = self._contents.settings.get(f"keys:{_storable(program)}")
        return keys if isinstance(keys, str) else ""

    def set_program_keys(self, program: str, keys: str) -> None:
        self._submit(Change(settings={f"keys:{_storable(program)}": _storable(keys)}))

    # Saving

    def flush(self) -> bool:
        """Waits for one sync with the disk, and returns whether everything is saved."""
        with self._lock:
            if not self._closed:
                request = self._ask()
                self._lock.wait_for(lambda: self._answered >= request, FLUSH_SECONDS)
            return not any(self._contents.since(self._saved))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._lock.notify_all()
        self._thread.join(FLUSH_SECONDS)

    def _submit(self, change: Change) -> None:
        with self._lock:
            self._show(self._contents.after(change))
            self._ask()

    def _show(self, contents: Contents) -> None:
        self._contents = contents
        self.settings = settings_from({**contents.settings, **self._for_now})

    def _ask(self) -> int:
        self._asked += 1
        self._lock.notify_all()
        return self._asked

    def _work(self) -> None:
        closed = False
        while not closed:
            with self._lock:
                self._lock.wait_for(lambda: self._closed or self._asked > self._answered, self._poll_seconds)
                closed = self._closed
            if self._contents is not self._saved or not closed:
                self._sync()

    def _sync(self) -> None:
        """Writes only what differs, so that another copy's changes stay, and a full disk costs no memory."""
        with self._lock:
            saving, request = self._contents, self._asked
        fault = None
        try:
            self._file.sync(saving.since(self._saved))
        except StoreError as error:
            fault = error.problem
            if fault != self._fault:
                warn(f"Scores and settings are not being saved. {error}")
        with self._lock:
            self._fault = fault
            unsaved = self._contents.since(self._saved if fault else saving)
            self._saved = self._file.contents
            self._show(self._saved.after(unsaved) if any(unsaved) else self._saved)
            self._answered = request
            self._lock.notify_all()


def _storable(text: str) -> str:
    """A table may be named after a file whose name is not valid UTF-8."""
    return str(text).encode("utf-8", "backslashreplace").decode()


def _whole(number: float) -> int:
    return int(min(max(0, number), LARGEST_NUMBER))
