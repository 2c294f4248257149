"""Every work that a console has, wherever it is kept."""

import os
from collections.abc import Iterator
from pathlib import Path

from maquinita.catalog import built_in_games
from maquinita.errors import UsageError
from maquinita.programs.finding import find_program
from maquinita.storage import Store
from maquinita.words import Text
from maquinita.works.shelf import SHELF, read_stored, short_hash
from maquinita.works.titles import Titles
from maquinita.works.work import GAME_FILES, Work, is_kit_game, plain, read_game, read_level, read_program

NOT_LEVELS = ("~", ".bak", ".swp", ".tmp", "thumbs.db", "desktop.ini")  # what editors and Windows leave
NOT_A_WORK = Text(
    "{path} is not a game: it has no game.py and no pygame program. 'maquinita new' writes a game.",
    "{path} no es un juego: no tiene un game.py ni un programa de pygame. 'maquinita new' escribe un juego.",
)


def all_works(data_folder: Path, card_folder: Path | None = None, *, remember: bool = True) -> list[Work]:
    """`card_folder` is ours on the boot partition. With `remember` off, nothing is written."""
    data_folder = data_folder.absolute()
    titles = Titles(data_folder)
    # This order decides who keeps a name that two want, and a game's name is the key of its scores.
    games = [*_installed_games(), *titles.read_all(data_folder / "games", _game_at)]
    levels = list(titles.read_all(data_folder / "mazes", _level_at))
    if card_folder:
        levels += [work._replace(home=None) for work in titles.read_all(card_folder / "mazes", _level_at)]
    added = list(titles.read_all(data_folder / SHELF, read_stored))
    if remember:
        titles.save()
    names, works = {game.name for game in built_in_games()}, []
    for work in sorted(games, key=lambda work: work.name):
        name = _claim(work.name, names)
        works.append(work._replace(name=name, key=name))
    stage_keys: set[str] = set()
    for work in [*added, *levels]:
        key = _claim(work.key, stage_keys) if work.kind == "stage" else work.key
        works.append(work._replace(name=_claim(work.name, names), key=key))
    return works


def work_at(path: Path, data_folder: Path) -> Work:
    """What a command line names: a game, a program, a level's file or a ZIP. Raises UsageError."""
    path = Path(os.path.realpath(path))
    if path.suffix.lower() == ".zip" and path.is_file():
        from maquinita.works.adding import unpack_one

        return unpack_one(path, data_folder)
    is_level = path.is_file() and path.suffix.lower() not in (".py", ".pyw")
    work = read_level(path) if is_level else _game_at(path)
    if work is None:
        raise UsageError(NOT_A_WORK.format(path=path))
    known = all_works(data_folder, remember=False)
    for other in known:
        if os.path.realpath(other.path) in (str(work.path), str(path)):
            return other
    if work.kind == "maze":  # its table comes from its map
        return work
    if work.kind == "stage":
        bare, taken = work.key, {other.key for other in known}
    else:
        games = {other.name for other in known if other.name == other.key}
        bare, taken = _claim(work.name, games | {game.name for game in built_in_games()}), set()
    place = work.path.parent if work.path.name.lower() in (*GAME_FILES, "main.py") else work.path
    return work._replace(key=f"{bare}@{short_hash(str(place))}", old_key="" if bare in taken else bare)


def adopt_scores(work: Work, store: Store) -> None:
    """Release 1.1 kept a file's scores under its bare name. The first such file to be played gets them."""
    if work.old_key and work.kind == "stage":
        store.rename_tables(work.game, {work.old_key: work.key})
    elif work.old_key and work.kind == "game":
        store.rename_game(work.old_key, work.key)


def _claim(name: str, taken: set[str]) -> str:
    while name in taken:
        name += "-2"
    taken.add(name)
    return name


def _game_at(path: Path) -> Work | None:
    candidates = [path] if path.suffix == ".py" else [path / name for name in GAME_FILES]
    source = next((source for source in candidates if os.path.isfile(source)), None)
    if not (source and is_kit_game(source)):
        try:
            if program := find_program(path):
                return read_program(program, path)
        except UsageError as error:
            return Work("program", plain(path.stem), plain(path.stem), path=path, fault=error.words)
    if source is None:
        return None
    name = source.parent.name if source.name in GAME_FILES else source.stem
    return read_game(source)._replace(name=name.encode(errors="replace").decode())


def _level_at(path: Path) -> Work | None:
    return read_level(path) if os.path.isfile(path) and not path.name.lower().endswith(NOT_LEVELS) else None


def _installed_games() -> Iterator[Work]:
    from importlib.metadata import entry_points  # late: it is slow to import

    for point in entry_points(group="maquinita.games"):
        assert point.dist
        module = Path(str(point.dist.locate_file(point.module.replace(".", "/"))))
        source = module / "__init__.py" if module.is_dir() else module.with_suffix(".py")
        work = read_game(source)  # an editable package keeps its files elsewhere, so this may fail
        title = point.name if work.title == work.name else work.title
        yield work._replace(name=point.name, title=title, entry_point=point.value, fault=None)
