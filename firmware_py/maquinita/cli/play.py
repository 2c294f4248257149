"""`maquinita play`: straight into a game."""

import argparse
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from time import monotonic

from maquinita.catalog import NO_GAME, Entry, built_in_games, plain_name
from maquinita.cli.menu import run_menu
from maquinita.cli.options import board_in_force, data_folder
from maquinita.errors import UsageError
from maquinita.runtime.session import Session
from maquinita.shell.levels import Choices, chosen_level
from maquinita.shell.scenes.guest import KitGuest
from maquinita.system.card import card_folder
from maquinita.works import Work, all_works, work_at
from maquinita.works.listing import NOT_LEVELS

LOOK_SECONDS = 0.2
MOST_FILES = 500  # a game that is a single file may lie in a folder of any size
# A game may write files of other kinds by itself, such as its own high score.
NEVER_WRITTEN = (".py", ".toml", ".svg", ".png", ".jpg", ".jpeg", ".gif", ".wav", ".ogg", ".mp3")


def add_choices(parser: argparse.ArgumentParser, usual_shape: str) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help="a game's name; or the file, folder or ZIP of a game or pygame program")
    add("--level", metavar="N|FILE", help="a level's or a stage's number, or its file, such as a maze")
    add("--mode", type=str.lower, default="classic", help="classic (the default) or journey")
    add("--players", metavar="N", type=int, default=1, help="1 (the default) or 2")
    add("--shape", type=str.lower, help=f"the board: wide or square (default: {usual_shape})")
    add("--seed", metavar="N", type=int, help="the same seed gives the same game")


def play_arguments(parser: argparse.ArgumentParser) -> None:
    add_choices(parser, "the one that fills the screen best")
    parser.add_argument("--watch", action="store_true", help="start again whenever one of its files is saved")


def find(options: argparse.Namespace) -> tuple[Entry | Work, Choices]:
    """What the command line names. A maze or a stage stands for its game, with that level."""
    choices = Choices(options.level, options.mode, options.players, options.shape, options.seed)
    if choices.file:
        choices = choices._replace(level=str(choices.file.absolute()))
    games, folder = {game.name: Entry(game) for game in built_in_games()}, data_folder(options)
    wanted = options.game
    if plain_name(wanted) in games:
        return games[plain_name(wanted)], choices
    works = all_works(folder, card_folder(), remember=False)
    work = next((work for work in works if work.name in (wanted, plain_name(wanted))), None)
    if not work and os.path.exists(wanted):
        work = work_at(Path(wanted), folder)
    if not (work := work or next((work for work in works if work.alias == wanted), None)):
        names = [*games, *(work.name for work in works if not work.game)]
        raise UsageError(NO_GAME.format(wanted=wanted, names=", ".join(names)))
    if work.kind in ("game", "program"):
        return work, choices
    if work.game not in games:
        raise UsageError(work.fault or wanted)
    return games[work.game], choices._replace(level=str(work.path))


def run_play(options: argparse.Namespace) -> int:
    item, choices = find(options)
    if isinstance(item, Entry):  # a wrong level is refused before a window opens
        chosen_level(item, choices, board_in_force(options).display.canvas_size)

    def begin(session: Session) -> None:
        console = session.console
        console.flow.faults_stay = options.watch
        console.run(lambda: console.flow.choose(item, choices))
        if options.watch:
            files = [item.path, item.path.parent] if isinstance(item, Work) else []
            _watch(session, [*files, choices.file] if choices.file else files)
        elif isinstance(console.scene, KitGuest):
            console.scene.strict = True

    return run_menu(options, begin)


def _watch(session: Session, paths: list[Path]) -> None:
    console = session.console
    watcher = Watcher(paths, console.parts.data_folder)
    again = console.flow.try_again

    def start_again_if_saved() -> bool:
        if saved := watcher.saved(running=not console.status.endswith(("Pause", "Fault", "Menu"))):
            console.run(again)
        return saved

    session.loop.watches.append(start_again_if_saved)


class Watcher:
    """Notices when one of a game's files is saved."""

    def __init__(self, paths: Sequence[Path], skipped: Path) -> None:
        """`skipped` is a folder that the console itself writes in."""
        self._paths, self._skipped = paths, skipped
        self._started = self._seen = self._look()
        self._next_look = 0.0
        self._was_running = True

    def saved(self, running: bool) -> bool:
        """An editor saves in several steps, so this waits for two looks that agree.

        While someone is in their editor the game is paused, so any file that changes then is theirs.
        """
        self._was_running |= running
        if monotonic() < self._next_look:
            return False
        self._next_look = monotonic() + LOOK_SECONDS
        before, self._seen = self._seen, self._look()
        if self._seen != before:
            return False
        changed, self._started = self._seen.items() ^ self._started.items(), self._seen
        ran, self._was_running = self._was_running, running
        return any(
            not ran or file.lower().endswith(NEVER_WRITTEN) or Path(file) in self._paths
            for file, _ in changed
        )

    def _look(self) -> dict[str, tuple[int, int]]:
        found = {}
        for file in (file for path in self._paths for file in islice(self._files(path), MOST_FILES)):
            with suppress(OSError):
                status = os.stat(file)
                found[file] = status.st_mtime_ns, status.st_size
        return found

    def _files(self, path: Path) -> Iterator[str]:
        if not path.is_dir():
            yield str(path)
        for folder, folders, files in os.walk(path):
            folders[:] = [name for name in folders if _is_own(name) and Path(folder, name) != self._skipped]
            yield from (os.path.join(folder, name) for name in files if _is_own(name))


def _is_own(name: str) -> bool:
    """Not what editors, Python and the console leave there."""
    left = (*NOT_LEVELS, "__pycache__", ".sqlite3", "-journal")
    return not (name.startswith((".", "#")) or name.lower().endswith(left))
