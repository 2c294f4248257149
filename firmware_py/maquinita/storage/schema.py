"""The stored format, and all the SQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from maquinita.storage.records import TABLE_SIZE, Change, Contents, Entry, Receipt, Score

# Each item leads from one format to the next, the first from an empty file. Add to the end; never edit.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE scores (
            id INTEGER PRIMARY KEY,
            token TEXT NOT NULL UNIQUE,
            game TEXT NOT NULL,
            table_name TEXT NOT NULL,
            initials TEXT NOT NULL,
            points INTEGER NOT NULL,
            level INTEGER NOT NULL,
            won INTEGER NOT NULL
        )""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value) WITHOUT ROWID",
    ),
]

_SCORE_COLUMNS = "token, game, table_name, initials, points, level, won"
# A row that was edited into nonsense is passed over, and left in the file.
_VALID_SCORE = """typeof(token) = 'text' AND typeof(game) = 'text' AND typeof(table_name) = 'text'
    AND typeof(initials) = 'text' AND typeof(level) = 'integer'
    AND typeof(points) = 'integer' AND points > 0"""
_ALL_SCORES = f"SELECT {_SCORE_COLUMNS} FROM scores WHERE {_VALID_SCORE} ORDER BY id"
_ALL_SETTINGS = "SELECT name, value FROM settings WHERE typeof(name) = 'text'"
_DROP_BEATEN = f"""DELETE FROM scores WHERE id IN (
    SELECT id FROM scores WHERE game = ? AND table_name = ? AND {_VALID_SCORE}
    ORDER BY points DESC, id LIMIT -1 OFFSET {TABLE_SIZE})"""


def current_format() -> int:
    return len(MIGRATIONS)


def format_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def is_sound(database: sqlite3.Connection) -> bool:
    version = format_of(database)
    if version < 0 or (version == 0 and database.execute("SELECT 1 FROM sqlite_master").fetchone()):
        return False  # some other program's
    return bool(database.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")


def migrate(database: sqlite3.Connection) -> None:
    for version in range(format_of(database), current_format()):
        for statement in MIGRATIONS[version]:
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {version + 1}")


def read(database: sqlite3.Connection) -> Contents:
    return _contents(database.execute(_ALL_SCORES).fetchall(), database.execute(_ALL_SETTINGS).fetchall())


def salvage(database: sqlite3.Connection) -> Contents:
    """Whatever can still be read from a damaged file."""

    def rows(query: str) -> Iterator[Any]:
        with suppress(sqlite3.Error, UnicodeDecodeError):
            yield from database.execute(query)

    database.execute("PRAGMA writable_schema = ON")  # SQLite then reads a file that was cut short
    return _contents(list(rows(_ALL_SCORES)), list(rows(_ALL_SETTINGS)))


def _contents(scores: list[Any], settings: list[Any]) -> Contents:
    entries = [
        Entry(token, game, table, Score(initials, points, level, bool(won)))
        for token, game, table, initials, points, level, won in scores
    ]
    return Contents().after(Change(Receipt(), entries=entries, settings=dict(settings)))


def write(database: sqlite3.Connection, change: Change) -> None:
    if change.clear_scores:
        database.execute("DELETE FROM scores")
    database.executemany(
        f"INSERT OR IGNORE INTO scores ({_SCORE_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(entry.token, entry.game, entry.table, *entry.score) for entry in change.entries],
    )
    database.executemany(_DROP_BEATEN, sorted({(entry.game, entry.table) for entry in change.entries}))
    database.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", change.fallback_settings.items())
    database.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", change.settings.items())
