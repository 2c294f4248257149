"""Every score table with the names that people know it by, and the same as a spreadsheet."""

import csv
import io
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from maquinita.catalog import built_in_games
from maquinita.storage import Score
from maquinita.storage.file import read_only
from maquinita.words import Text, translate
from maquinita.works.listing import all_works

HEADER = Text(
    "game,title,author,table,rank,initials,points,level,won",
    "juego,título,autor,tabla,puesto,iniciales,puntos,nivel,ganada",
)
YES, NO = Text("yes", "sí"), Text("no", "no")


class Table(NamedTuple):
    game: str
    name: str
    title: Text | str  # of a user's level, or else of the game
    author: str
    scores: list[Score]


def score_tables(data_folder: Path, card_folder: Path | None = None) -> list[Table]:
    """It writes nothing. Raises StoreError."""
    contents, games = read_only(data_folder), {game.name: game for game in built_in_games()}
    works = {work.key: work for work in all_works(data_folder, card_folder, remember=False)}
    positions = {
        (game.name, table): f"stage-{number}"
        for game in games.values()
        for number, table in enumerate(game.stage_tables(), 1)
    }
    keys = {name.partition("/")[0] for names in contents.tables for name in names}
    bare = Counter(_bare(key) for key in keys | works.keys() | games.keys())

    def shown(key: str) -> str:
        """The mark that tells two of one name apart is left off where there is only one."""
        if key in works and not works[key].game:
            return works[key].name
        return _bare(key) if bare[_bare(key)] == 1 else key

    tables = []
    for game, table in contents.tables:
        level, slash, shape = table.partition("/")
        work = works.get(level if game in games else game) if level or game not in games else None
        title = work.title if work else games[game].title if game in games else _bare(game)
        name = (positions.get((game, level)) or (shown(level) if "@" in level else level)) + slash + shape
        tables.append(Table(shown(game), name, title, work.author if work else "", contents.top(game, table)))
    return sorted(tables, key=lambda table: (table.game, table.name))


def scores_csv(tables: list[Table], language: str, separator: str) -> str:
    sheet = io.StringIO()
    writer = csv.writer(sheet, delimiter=separator)
    writer.writerow(translate(HEADER, language).split(","))
    for game, name, title, author, scores in tables:
        about = [_as_text(words) for words in (game, translate(title, language), author, name)]
        for rank, (initials, points, level, won) in enumerate(scores, 1):
            result = translate(YES if won else NO, language)
            writer.writerow([*about, rank, _as_text(initials), points, level, result])
    return sheet.getvalue()


def _bare(key: str) -> str:
    return re.sub(r"@[0-9a-f]{8}$", "", key)


def _as_text(words: str) -> str:
    """A spreadsheet would make a formula of "=A1" or "---", and a number or a date of "007" or "1-2"."""
    return f"'{words}" if re.match(r"\s*[=+@-]|[\t\r]|[\d\s.,:/%$€eE+-]*\d[\d\s.,:/%$€-]*$", words) else words
