"""The `maquinita` command. Only the module of the command that was asked for is imported."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from maquinita import __version__
from maquinita.errors import MaquinitaError, Slip, UsageError
from maquinita.words import LANGUAGES, Text, translate

COMMANDS = {
    "menu": "open the menu (the default)",
    "play": "go straight into a game or a pygame program",
    "demo": "let a game's bot play",
    "edit": "draw a maze for Leuco",
    "new": "write a small game to start from",
    "add": "copy games, mazes and stages into the menu",
    "list": "list the games and users' levels",
    "scores": "print the score tables",
    "backup": "write one ZIP of the data folder",
    "restore": "merge a backup into the data folder",
    "unlock": "lift the lock for public cabinets",
    "boards": "list the built-in boards",
    "config": "print the board settings in force",
    "setup": "find the buttons by pressing them",
    "wiring": "draw a board's wiring",
    "doctor": "check this machine against the board",
    "card": "prepare a Pi's card, so that it installs the console by itself",
    "install": "boot into the menu",
    "uninstall": "no longer boot into the menu",
    "bench": "measure this machine and its display",
}
# Where `run_NAME(options)` is, and perhaps `NAME_arguments(parser)`. Any other command has its own module.
MODULES = {
    **dict.fromkeys(("add", "list", "scores", "backup", "restore", "unlock"), "data"),
    **dict.fromkeys(("boards", "config", "wiring", "setup"), "boards"),
    **dict.fromkeys(("card", "install", "uninstall", "doctor"), "install"),
}
RUNS_ALREADY = Text(
    'The console is running already. Put main(…) below the line: if __name__ == "__main__":',
    'La consola ya está en marcha. Pon main(…) debajo de la línea: if __name__ == "__main__":',
)


def main(arguments: Sequence[str] | None = None) -> int:
    if "MAQUINITA_CHILD" in os.environ:
        raise Slip(RUNS_ALREADY)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "maquinita")  # or a taskbar names it "__main__.py"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a title may have letters that the terminal lacks
    options = None
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        status: int = options.run(options)
        sys.stdout.flush()
        return status
    except MaquinitaError as error:
        from maquinita.cli.options import language_in_force

        language = language_in_force(options) if options and isinstance(error.words, Text) else "en"
        print(f"maquinita: {translate(error.words, language)}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return 1
    except BrokenPipeError:  # as in `maquinita scores | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        valid = ", ".join(action.option_strings[-1] for action in self._actions if action.option_strings)
        raise UsageError(f"{message}. The options of '{self.prog}' are: {valid}.")


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """First the options that all commands share, which may stand anywhere, and then the command's own."""
    shared = _Parser("maquinita", add_help=False, allow_abbrev=False)
    add = shared.add_argument
    add("--board", metavar="NAME", help="a built-in board (default: desktop)")
    add("--config", metavar="FILE", type=absolute_path, help="a board file")
    add("--emulate", action="store_true", help="the board's display in a window, its buttons on the keyboard")
    add("--data-dir", metavar="DIR", type=absolute_path, help="where scores and settings are kept")
    add("--lang", type=str.lower, choices=LANGUAGES, help="default: the saved setting, else the locale")
    add("--version", action="version", version=f"maquinita {__version__}")
    options, rest = shared.parse_known_args(arguments)
    name = next((word for word in rest if word in COMMANDS), None)
    if name:
        rest.remove(name)
        parser = _Parser(
            f"maquinita {name}", description=COMMANDS[name], parents=[shared], allow_abbrev=False
        )
    elif rest and not rest[0].startswith("-"):
        raise UsageError(f"There is no command '{rest[0]}'. The commands are: {', '.join(COMMANDS)}.")
    else:
        listed = "\n".join(f"  {name:<11}{summary}" for name, summary in COMMANDS.items())
        parser = _Parser(
            "maquinita",
            usage="maquinita [COMMAND] [options]",
            description=f"A small arcade console.\n\ncommands:\n{listed}",
            epilog="'maquinita COMMAND --help' tells a command's own options.",
            parents=[shared],
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
    name = name or "menu"
    module = vars(importlib.import_module(f"{__name__}.{MODULES.get(name, name)}"))
    if f"{name}_arguments" in module:
        module[f"{name}_arguments"](parser)
    options.run = module[f"run_{name}"]
    return parser.parse_args(rest, options)


def absolute_path(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # lgpio may change the working directory
