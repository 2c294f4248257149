"""The commands for what is in the data folder: `add`, `list`, `scores`, `backup`, `restore` and `unlock`."""

import argparse
import json
import locale
import os
import sys
from contextlib import suppress

from maquinita.catalog import built_in_games
from maquinita.cli import absolute_path
from maquinita.cli.options import data_folder, language_in_force
from maquinita.errors import UsageError
from maquinita.storage.contents import Change
from maquinita.storage.file import read_only, write_now
from maquinita.storage.settings import settings_from
from maquinita.system.card import card_folder
from maquinita.words import Text, translate
from maquinita.works import Work, all_works
from maquinita.works.adding import add_works
from maquinita.works.backup import restore_backup, write_backup
from maquinita.works.scores import Table, score_tables, scores_csv

KINDS = {
    "game": Text("game", "juego"),
    "program": Text("program", "programa"),
    "maze": Text("maze", "laberinto"),
    "stage": Text("stage", "etapa"),
}
OUTCOMES = {
    "new": Text("Added: {what}", "Añadido: {what}"),
    "changed": Text("New version: {what}", "Versión nueva: {what}"),
    "same": Text("Already here: {what}", "Ya estaba: {what}"),
}
MISSING = Text("{path} does not exist. Check the path.", "{path} no existe. Revisa la ruta.")
WORK = Text("{title}{author} ({kind} {name})", "{title}{author} ({kind} {name})")
BY = Text(", by {author}", ", de {author}")
LEFT = Text("Left out: {what}", "Sin añadir: {what}")
NONE_ADDED = Text("Nothing was added.", "No se añadió nada.")
NO_SCORES = Text("  no scores yet", "  aún no hay puntuaciones")
LEVEL = Text("  level {number}", "  nivel {number}")
WON = Text("  won", "  ganada")
BACKED_UP = Text("The backup of {folder} is in {file}.", "La copia de seguridad de {folder} está en {file}.")
RESTORED = Text(
    "{folder} now also has all that {file} holds.", "{folder} ya tiene también todo lo que hay en {file}."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", type=absolute_path, nargs="+", help="a file, folder or ZIP")


def run_add(options: argparse.Namespace) -> int:
    for path in options.paths:
        if not os.path.exists(path):
            raise UsageError(MISSING.format(path=path))
    report, language = add_works(options.paths, data_folder(options)), language_in_force(options)
    for work, outcome in report.taken:
        author = BY.format(author=work.author) if work.author else ""
        what = WORK.format(title=work.title, author=author, kind=KINDS[work.kind], name=work.name)
        _say(OUTCOMES[outcome].format(what=what), language)
    for left in report.left:
        _say(LEFT.format(what=left.words), language)
    if report.fault or not report.taken:
        raise report.fault or UsageError(NONE_ADDED)
    return 0


def list_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print them as JSON")


def run_list(options: argparse.Namespace) -> int:
    language = language_in_force(options)
    built_in = [Work("game", game.name, game.title, game.author) for game in built_in_games()]
    works = built_in + all_works(data_folder(options), card_folder(), remember=False)
    rows = [
        {
            "kind": work.kind,
            "name": work.name,
            "title": translate(work.title, language),
            "author": translate(work.author, language),
            "path": None if work in built_in else str(work.path),
            "fault": translate(work.fault, language) if work.fault else None,
        }
        for work in works
    ]
    if options.json:
        print(json.dumps(rows, indent=2))
        return 0
    width = max(len(work.name) for work in works)
    for work, row in zip(works, rows, strict=True):
        about = " · ".join(filter(None, [row["title"], row["author"], work.group, row["fault"]]))
        _say(f"{translate(KINDS[work.kind], language):<10} {work.name:<{width}}  {about}", language)
    return 0


def scores_arguments(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print them as JSON")
    form.add_argument("--csv", action="store_true", help="print them for a spreadsheet")


def run_scores(options: argparse.Namespace) -> int:
    tables, language = score_tables(data_folder(options), card_folder()), language_in_force(options)
    games: dict[str, list[Table]] = {game.name: [] for game in built_in_games()}
    for table in tables:
        games.setdefault(table.game, []).append(table)
    if options.csv:
        # Without a byte order mark, Excel spoils the accents.
        sys.stdout.buffer.write(scores_csv(tables, language, _separator()).encode("utf-8-sig"))
    elif options.json:
        print(json.dumps({game: _rows(own) for game, own in games.items()}, indent=2))
    else:
        _print_tables(games, language)
    return 0


def _separator() -> str:
    """Where numbers have a decimal comma, spreadsheets expect semicolons."""
    with suppress(locale.Error):
        locale.setlocale(locale.LC_NUMERIC, "")
    return ";" if locale.localeconv()["decimal_point"] == "," else ","


def _rows(tables: list[Table]) -> list[dict[str, object]]:
    return [
        {"table": table.name, "rank": rank, **score._asdict()}
        for table in tables
        for rank, score in enumerate(table.scores, 1)
    ]


def _print_tables(games: dict[str, list[Table]], language: str) -> None:
    lines: list[Text | str] = []
    for game, tables in games.items():
        if not tables:
            lines += ["", game, NO_SCORES]
        for table in tables:
            lines += ["", f"{game}: {table.name}" if table.name else game]
            for rank, score in enumerate(table.scores, 1):
                level = LEVEL.format(number=score.level) if score.level else ""  # a user's own has no number
                notes = translate(level, language) + translate(WON, language) * score.won
                lines.append(f"{rank:4}. {score.initials:<3} {score.points:8}{notes}")
    for line in lines[1:]:
        _say(line, language)


def backup_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=absolute_path, help="the ZIP to write")


def run_backup(options: argparse.Namespace) -> int:
    write_backup(data_folder(options), options.file)
    _say(BACKED_UP.format(folder=data_folder(options), file=options.file), language_in_force(options))
    return 0


def restore_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=absolute_path, help="a backup, or a data folder's copy")


def run_restore(options: argparse.Namespace) -> int:
    restore_backup(options.file, data_folder(options))
    _say(RESTORED.format(folder=data_folder(options), file=options.file), language_in_force(options))
    return 0


def run_unlock(options: argparse.Namespace) -> int:
    folder = data_folder(options)
    if not settings_from(read_only(folder).settings).locked:
        print(f"There is no lock in {folder}.")
        if not options.data_dir:
            print("For a console that boots into the menu: sudo maquinita unlock")
        return 0
    write_now(folder, Change(settings={"locked": False}))
    print(f"The lock in {folder} is lifted. A console that is running notices in a few seconds.")
    return 0


def _say(words: Text | str, language: str) -> None:
    """A user's file name must not steer the terminal."""
    print("".join(letter if letter.isprintable() else "?" for letter in translate(words, language)))
