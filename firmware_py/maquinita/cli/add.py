"""`maquinita add`: copies games, programs, mazes and stages into the data folder."""

import argparse
import os
from pathlib import Path

from maquinita.cli.options import data_folder, language_in_force
from maquinita.errors import UsageError
from maquinita.words import Text, translate
from maquinita.works.adding import OUTCOMES, add_works
from maquinita.works.work import KINDS, printable

MISSING = Text("{path} does not exist. Check the path.", "{path} no existe. Revisa la ruta.")
TAKEN = Text("{outcome}: {title}{author} ({kind} {name})", "{outcome}: {title}{author} ({kind} {name})")
BY = Text(", by {author}", ", de {author}")
LEFT = Text("Left out: {what}", "Sin añadir: {what}")
NONE = Text("Nothing was added.", "No se añadió nada.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+", help="a file, a folder or a ZIP")


def run(options: argparse.Namespace) -> int:
    paths, language = [Path(os.path.expanduser(path)) for path in options.paths], language_in_force(options)
    for path in paths:
        if not os.path.exists(path):
            raise UsageError(MISSING.format(path=path))
    report = add_works(paths, data_folder(options))
    lines = [
        TAKEN.format(
            outcome=OUTCOMES[outcome],
            title=work.title,
            author=BY.format(author=work.author) if work.author else "",
            kind=KINDS[work.kind],
            name=work.name,
        )
        for work, outcome in report.taken
    ]
    lines += [LEFT.format(what=left.words) for left in report.left]
    for line in lines:
        print(printable(translate(line, language)))
    if report.fault:
        raise report.fault
    if not report.taken:
        raise UsageError(NONE)
    return 0
