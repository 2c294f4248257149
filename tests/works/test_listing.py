import shutil

import pytest

from maquinita import load_game
from maquinita.errors import MaquinitaError, UsageError
from maquinita.storage import Score, Store
from maquinita.words import Text
from maquinita.works import adopt_scores, all_works, listing, work_at
from tests.works.handing_in import MAZE, STAGES, files_of, game, hand_in, program, works_in, write, zipped


def test_hand_placed_works_keep_the_names_and_keys_of_release_1_1(tmp_path):
    stage = STAGES["leuco"].read_bytes()
    files = {
        "games/Mi Juego/game.py": game(more="name = 'stars'; author = 'Ana'"),
        "games/leuco.py": game(),
        "games/broken/__init__.py": "GAME = (",
        "games/globos/main.py": program(),
        "games/notes.txt": "",
        "mazes/casa.txt": "Mi casa\n" + MAZE,
        "mazes/casa.txt~": MAZE,
        "mazes/Mine.toml": stage,
    }
    data, card = write(tmp_path / "data", files), write(tmp_path / "card", {"mazes/mine.toml": stage})
    works = {work.key: work for work in all_works(data, card)}
    maze = load_game("leuco").choose_level(data / "mazes/casa.txt").table
    assert list(works) == ["Mi Juego", "broken", "globos", "leuco-2", maze, "stage:mine", "stage:mine-2"]
    assert works["Mi Juego"][:4] == ("game", "Mi Juego", "Estrellas", "Ana")
    assert (works["Mi Juego"].alias, works["globos"].kind, works[maze].title) == (
        "stars",
        "program",
        "Mi casa",
    )
    assert [key for key, work in works.items() if work.fault] == ["broken"]
    assert [key for key, work in works.items() if not work.home] == ["stage:mine-2"]
    assert not list(tmp_path.rglob("*.ran"))


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("title = Text('Stars', 'Estrellas')", Text("Stars", "Estrellas")),
        ("title: Text = Text(es='Estrellas', en='Stars')", Text("Stars", "Estrellas")),
        ("title = TITLE", "Dos líneas"),
        ("title = 2048", "2048"),
        ("title = make_title()", "mine"),
    ],
)
def test_a_title_is_read_from_the_syntax_tree(tmp_path, line, title):
    source = f"from maquinita import kit\nTITLE = 'Dos\\nlíneas'\nclass A(kit.Game):\n    {line}\nGAME = A\n"
    assert work_at(write(tmp_path, {"mine.py": source}) / "mine.py", tmp_path / "data").title == title


def test_a_packages_game_is_listed_without_importing_it(tmp_path, monkeypatch):
    files = {
        "stars/__init__.py": "1 / 0",
        "stars/game.py": game(),
        "stars-1.dist-info/METADATA": "Name: stars\nVersion: 1\n",
        "stars-1.dist-info/entry_points.txt": "[maquinita.games]\nstars = stars.game:GAME\n",
    }
    monkeypatch.syspath_prepend(write(tmp_path / "site", files))
    [work] = works_in(tmp_path)
    assert (work.key, work.title, work.entry_point) == ("stars", "Estrellas", "stars.game:GAME")


@pytest.mark.parametrize("spoilt", ['"main": "../../../game.py"', '"main": "/game.py"', '"main": 7', '"main'])
def test_a_record_that_is_damaged_or_points_outside_gives_no_work(tmp_path, spoilt):
    record = hand_in(tmp_path, {"Ana/game.py": game()}).taken[0].work.home / "work.json"
    record.write_text(record.read_text().replace('"main": "game.py"', spoilt))
    assert works_in(tmp_path) == []


def test_files_are_read_again_only_when_they_change(tmp_path, monkeypatch):
    hand_in(tmp_path, {"Ana/game.py": game(more="title = Text('a', 'b')")})
    write(tmp_path / "data", {"games/a/game.py": game("Uno"), "mazes/a.txt": "no maze"})
    first = works_in(tmp_path)
    with monkeypatch.context() as patch:
        for reader in ("read_game", "read_level"):
            patch.delattr(listing, reader)
        patch.delattr("maquinita.works.shelf.read_record")
        assert works_in(tmp_path) == first
    write(tmp_path / "data", {"games/a/game.py": game("Segundo")})
    assert works_in(tmp_path)[0].title == "Segundo"
    write(tmp_path / "data", {"titles.json": "[1"})
    assert works_in(tmp_path)[1:] == first[1:]


def test_a_change_in_a_programs_code_folder_is_noticed(tmp_path):
    for title, slip in [("Uno", "("), ("Uno", ""), ("Otro", ""), ("Otro", "(")]:
        write(tmp_path / "data", {"games/globos/src/main.py": program(title, slip)})
        [work] = works_in(tmp_path)
        assert bool(work.fault) == bool(slip)
        assert slip or work.title == title


@pytest.mark.parametrize("kind", ["game", "stage"])
def test_two_of_one_name_get_a_table_each_and_the_first_played_gets_the_old_scores(tmp_path, kind):
    name, content = (
        ("juego/game.py", game()) if kind == "game" else ("mine.toml", STAGES["leuco"].read_bytes())
    )
    one, other = (work_at(write(tmp_path / each, {name: content}) / name, tmp_path / "data") for each in "ab")

    def table(key):
        return (key, "/square") if kind == "game" else ("leuco", f"{key}/square")

    with Store(tmp_path / "data") as store:
        store.add(*table("juego" if kind == "game" else "stage:mine"), Score("ANA", 5))
        adopt_scores(one, store)
        adopt_scores(other, store)
        assert (store.top(*table(one.key)), store.top(*table(other.key))) == ([Score("ANA", 5)], [])


def test_a_path_does_not_take_the_scores_of_a_game_in_the_menu(tmp_path):
    data = write(tmp_path / "data", {"games/juego/game.py": game()})
    shutil.copytree(data / "games/juego", tmp_path / "juego")
    assert work_at(data / "games/juego", data).key == "juego"
    assert work_at(tmp_path / "juego", data).old_key == "juego-2"
    assert work_at(tmp_path / "juego", data).key == work_at(tmp_path / "juego/game.py", data).key


def test_a_zip_that_is_played_keeps_what_it_saves_and_stays_out_of_the_menu(tmp_path):
    path = write(tmp_path, {"globos.zip": zipped({"globos/main.py": program()})}) / "globos.zip"
    write(work_at(path, tmp_path / "data").path.parent, {"count.txt": "1"})
    assert "count.txt" in files_of(work_at(path, tmp_path / "data").path.parent)
    assert works_in(tmp_path) == []


def test_what_is_not_one_work_is_refused(tmp_path):
    two, broken = {"a/main.py": program(), "b/main.py": program()}, {"main.py": program(more="(")}
    write(tmp_path, {"two.zip": zipped(two), "broken.zip": zipped(broken), "empty/a": ""})
    for name, error, words in [
        ("two.zip", UsageError, "maquinita add"),
        ("empty", UsageError, "is not a game"),
        ("broken.zip", MaquinitaError, "main.py, line 4"),
    ]:
        with pytest.raises(error, match=words):
            work_at(tmp_path / name, tmp_path / "data")
