"""`maquinita new`: writes a small game to start from."""

import argparse
import os
import re
import shlex
import subprocess
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path
from string import Template

from maquinita.catalog import built_in_games, plain_name
from maquinita.cli.options import language_in_force
from maquinita.errors import MaquinitaError, UsageError
from maquinita.files.writing import WINDOWS_DEVICES
from maquinita.words import Text, translate

STARTER = Path(__file__).with_name("starter")
FOR_PLAYERS = {1: "stars", 2: "tennis"}
LONGEST_NAME = 40

NEXT_STEPS = Text(
    """Your game is {file}.
Play it:             {play}
Test it:             {test}
Put it in the menu:  {add}
In an editor:        run game.py with the Python at {python}""",
    """Tu juego es {file}.
Para jugar:              {play}
Para comprobarlo:        {test}
Para ponerlo en el menú: {add}
En un editor:            ejecuta game.py con el Python de {python}""",
)
ALSO_FOR_TWO = Text(
    "For a game for two players, add --players 2 to this command.",
    "Para un juego de dos jugadores, añade --players 2 a este comando.",
)
UNWRITABLE = Text(
    "{folder}: cannot write it ({cause}). Go to a folder of yours that has room.",
    "{folder}: no se puede escribir ({cause}). Ve a una carpeta tuya que tenga espacio.",
)
BAD_NAME = Text(
    "{given!r:.60} cannot be a game's name. Start with a letter or a digit, and use up to {longest} letters, "
    "digits, spaces, - and _. The game is written in the current folder.",
    "{given!r:.60} no puede ser el nombre de un juego. Empieza con una letra o una cifra, y usa hasta "
    "{longest} letras, cifras, espacios, - y _. El juego se escribe en la carpeta actual.",
)
DEVICE_NAME = Text(
    "Windows allows no folder called {name}. Choose another name.",
    "Windows no permite una carpeta llamada {name}. Elige otro nombre.",
)
NAME_TAKEN = Text(
    "There is a game called {name} already. Choose another name.",
    "Ya hay un juego llamado {name}. Elige otro nombre.",
)
FOLDER_TAKEN = Text(
    "{folder} is there already, and is left as it is. Choose another name.",
    "{folder} ya existe, y se queda como está. Elige otro nombre.",
)


def new_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the game's name, and that of its new folder")
    parser.add_argument(
        "--players",
        type=int,
        choices=FOR_PLAYERS,
        default=1,
        help="1: a chase on a grid; 2: tennis, with no grid",
    )


def run_new(options: argparse.Namespace) -> int:
    name = _checked(options.name)
    folder = Path(name)
    words = re.sub("[-_ ]+", " ", name).strip()
    try:
        _write(folder, FOR_PLAYERS[options.players], title=words[0].upper() + words[1:])
    except OSError as error:
        raise MaquinitaError(UNWRITABLE.format(folder=folder, cause=error.strerror)) from error
    language = language_in_force(options)
    steps = NEXT_STEPS.format(file=folder / "game.py", python=sys.executable, **_commands(name))
    print(translate(steps, language))
    if options.players == 1:
        print(translate(ALSO_FOR_TWO, language))
    return 0


def _checked(typed: str) -> str:
    """The name has no quotes or backslashes, so it is safe inside the starter's string."""
    name = unicodedata.normalize("NFC", typed).removeprefix("./").removesuffix("/")
    if len(name) > LONGEST_NAME or not re.fullmatch(r"[^\W_][\w -]*(?<! )", name):
        raise UsageError(BAD_NAME.format(given=typed, longest=LONGEST_NAME))
    if re.fullmatch(WINDOWS_DEVICES, name):
        raise UsageError(DEVICE_NAME.format(name=name))
    if plain_name(name) in (game.name for game in built_in_games()):
        raise UsageError(NAME_TAKEN.format(name=name))
    return name


def _write(folder: Path, starter: str, title: str) -> None:
    if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(FOLDER_TAKEN.format(folder=folder))
    texts = {
        folder / source.stem: Template(source.read_text(encoding="utf-8")).substitute(title=f'"{title}"')
        for source in (*STARTER.glob("*.txt"), *STARTER.glob(f"{starter}/*.txt"))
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


def _commands(name: str) -> dict[str, str]:
    """How to play, add and test it. Whoever came through a checkout's script has no `maquinita` command."""
    windows = sys.platform == "win32"
    join = subprocess.list2cmdline if windows else shlex.join
    program, test = "maquinita", ["pytest", name]
    environment = Path(sys.prefix)
    checkout = environment.parent.parent
    if environment.parts[-2:] == (".venv", "play") and (checkout / "scripts" / "play").is_file():
        # scripts/test works from the top of the checkout, wherever it is called from.
        at_top = checkout.samefile(".")
        scripts, ending = Path("scripts") if at_top else checkout / "scripts", ".cmd" if windows else ""
        program = str(scripts / f"play{ending}")
        test = [str(scripts / f"test{ending}"), name if at_top else os.path.abspath(name)]
    return {
        "play": join([program, "play", f"./{name}", "--watch"]),
        "add": join([program, "add", f"./{name}"]),
        "test": join(test),
    }
