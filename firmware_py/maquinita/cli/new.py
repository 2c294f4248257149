"""`maquinita new`: writes a small game to start from."""

import argparse
import os
import re
import shlex
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path
from string import Template

from maquinita.catalog import game_names
from maquinita.cli.options import data_folder
from maquinita.errors import MaquinitaError, UsageError

STARTER = Path(__file__).with_name("starter")
LONGEST_NAME = 40
WINDOWS_DEVICES = r"con|prn|aux|nul|(com|lpt)[1-9]"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the game's name, and that of its new folder")


def run(options: argparse.Namespace) -> int:
    name = _checked(options.name)
    folder = Path(name)
    words = re.sub("[-_ ]+", " ", name).strip()
    try:
        _write(folder, title=words[0].upper() + words[1:])
    except OSError as error:
        raise MaquinitaError(
            f"{folder}: cannot write it ({error.strerror}). Go to a folder of yours that has room."
        ) from error
    play, test = _commands(name)
    print(f"Your game is {folder / 'game.py'}.")
    print(f"Play it:             {play}")
    print(f"Test it:             {test}")
    print(f"Put it in the menu:  copy its folder into {data_folder(options) / 'games'}")
    return 0


def _checked(typed: str) -> str:
    """The name has no quotes or backslashes, so it is safe inside the starter's string."""
    name = unicodedata.normalize("NFC", typed).removeprefix("./").removesuffix("/")
    if len(name) > LONGEST_NAME or not re.fullmatch(r"[^\W_][\w -]*(?<! )", name):
        raise UsageError(
            f"{typed!r:.60} cannot be a game's name. Start with a letter or a digit, and use up to "
            f"{LONGEST_NAME} letters, digits, spaces, - and _. The game is written in the current folder."
        )
    if re.fullmatch(WINDOWS_DEVICES, name, re.IGNORECASE):
        raise UsageError(f"Windows allows no folder called {name}. Choose another name.")
    if _plain(name) in map(_plain, game_names()):
        raise UsageError(f"There is a game called {name} already. Choose another name.")
    return name


def _plain(name: str) -> str:
    return re.sub("[_ ]", "-", name.lower())


def _write(folder: Path, title: str) -> None:
    if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"{folder} is there already, and is left as it is. Choose another name.")
    texts = {
        folder / source.stem: Template(source.read_text(encoding="utf-8")).substitute(title=f'"{title}"')
        for source in STARTER.glob("*.txt")
    }
    folder.mkdir(exist_ok=True)
    try:
        for path, text in texts.items():
            path.write_text(text, encoding="utf-8")
    except OSError:
        for path in texts:  # half a game would block the next try
            with suppress(OSError):
                path.unlink()
        raise


def _commands(name: str) -> tuple[str, str]:
    """How to play and to test it. Whoever came through a checkout's script has no `maquinita` command."""
    environment = Path(sys.prefix)
    checkout = environment.parent.parent
    if environment.parts[-2:] != (".venv", "play") or not (checkout / "scripts" / "play").is_file():
        return shlex.join(["maquinita", "play", f"./{name}"]), shlex.join(["pytest", name])
    # scripts/test works from the top of the checkout, wherever it is called from.
    at_top = checkout.samefile(".")
    scripts = Path("scripts") if at_top else checkout / "scripts"
    return (
        shlex.join([str(scripts / "play"), "play", f"./{name}"]),
        shlex.join([str(scripts / "test"), name if at_top else os.path.abspath(name)]),
    )
