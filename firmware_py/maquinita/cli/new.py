"""`maquinita new`: writes a small game to start from."""

import argparse
import json
import re
import shlex
from pathlib import Path
from string import Template

from maquinita.catalog import game_names
from maquinita.cli.options import data_folder
from maquinita.errors import MaquinitaError, UsageError

STARTER = Path(__file__).with_name("starter")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the game's name, and that of its new folder")


def run(options: argparse.Namespace) -> int:
    name: str = options.name
    folder = Path(name)
    if not re.fullmatch(r"[^\W_][\w -]{0,39}(?<! )", name):
        raise UsageError(f"{name!r} cannot be a game's name. Use up to 40 letters, digits, spaces, - and _.")
    if name.lower() in game_names():
        raise UsageError(f"There is a game called {name} already. Choose another name.")
    title = re.sub("[-_]", " ", name)
    literal = json.dumps(title[0].upper() + title[1:], ensure_ascii=False)
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise UsageError(f"{folder} is there already, and is left as it is. Choose another name.")
        folder.mkdir(exist_ok=True)
        for source in STARTER.glob("*.txt"):
            text = Template(source.read_text(encoding="utf-8")).substitute(title=literal)
            (folder / source.stem).write_text(text, encoding="utf-8")
    except OSError as error:
        raise MaquinitaError(
            f"{folder}: cannot write it ({error.strerror}). Go to a folder of yours."
        ) from error
    print(f"Your game is {folder / 'game.py'}.")
    print(f"Play it:             maquinita play {shlex.quote(f'./{name}')}")
    print(f"Test it:             pytest {shlex.quote(name)}")
    print(f"Put it in the menu:  copy its folder into {data_folder(options) / 'games'}")
    return 0
