import shutil
import threading

import pytest

from maquinita.errors import MaquinitaError, UsageError
from maquinita.storage import Score, Store
from maquinita.storage.file import FILE_NAME, read_only
from maquinita.works import all_works, shelf
from maquinita.works.backup import restore_backup, write_backup
from tests.storage.helpers import FORMAT_1, FORMAT_2, FORMAT_3, cut_a_write_short, fill, points_on_disk, sql
from tests.works.handing_in import MAZE, STAGES, files_of, game, hand_in, program, works_in, write, zipped


def test_a_backup_gives_a_new_console_everything(tmp_path):
    data, new = tmp_path / "data", tmp_path / "new"
    hand_in(tmp_path, {"Ana/main.py": program(), "Ana/.hidden": "", "Luis/a.txt": MAZE})
    write(works_in(tmp_path)[1].path.parent, {"saved.txt": "7"})
    write(data, {"games/a/game.py": game(), "mazes/año.txt": MAZE, "setup.json": "{}"})
    fill(data, 30, 20, language="es")
    cut_a_write_short(data)
    before = files_of(data)
    write_backup(data, tmp_path / "b.zip")
    assert files_of(data) == before
    restore_backup(tmp_path / "b.zip", new)
    assert read_only(new) == read_only(data)
    for name in ("titles.json", FILE_NAME, f"{FILE_NAME}-journal"):
        del before[name]
    assert {name: content for name, content in files_of(new).items() if name != FILE_NAME} == before


def test_our_own_backup_is_never_too_large_to_be_believed(tmp_path):
    write(tmp_path / "data", {"games/a/black.bmp": bytes(30_000_000)})
    write_backup(tmp_path / "data", tmp_path / "b.zip")
    restore_backup(tmp_path / "b.zip", tmp_path / "new")
    assert (tmp_path / "new/games/a/black.bmp").stat().st_size == 30_000_000


def test_restoring_loses_nothing_on_either_side_and_twice_is_once(tmp_path):
    for side, points in [("a", 10), ("b", 20)]:
        hand_in(tmp_path / side, {"Ana/main.py": program(side), f"{side.upper()}eto/main.py": program()})
        files = {"games/juego/game.py": game(side), "mazes/a.txt": f"{side}\n{MAZE}", "mazes/same.txt": MAZE}
        with Store(write(tmp_path / side / "data", files)) as store:
            store.add("game", "", Score("ANA", points))
            store.add_stars("leuco", "both", points // 10)
            store.add_stars("leuco", side, 1)
            store.change_settings(brightness=points // 10)
    data = tmp_path / "a/data"
    write_backup(tmp_path / "b/data", tmp_path / "b.zip")
    restore_backup(tmp_path / "b.zip", data)
    once = files_of(data)
    restore_backup(tmp_path / "b.zip", data)
    assert files_of(data) == once
    assert (points_on_disk(data), read_only(data).settings) == ([20, 10], {"brightness": 1})
    assert read_only(data).stars == {("leuco", ""): {"both": 2, "a": 1, "b": 1}}
    works = {work.name: work for work in all_works(data)}
    assert sorted(works) == ["a", "a-2", "aeto", "ana", "beto", "juego", "juego-2", "same"]
    assert [works[name].title for name in ("juego", "juego-2", "ana")] == ["a", "b", "a"]
    shelf.go_back(works["ana"])
    assert [work.title for work in all_works(data) if work.name == "ana"] == ["b"]


@pytest.mark.parametrize("their_game", ["juego/game.py", "juego.py"])
@pytest.mark.parametrize("our_game", ["juego/game.py", "juego.py"])
def test_what_is_restored_under_another_name_takes_its_scores_along(tmp_path, our_game, their_game):
    for side, points, main in [("a", 1, our_game), ("b", 2, their_game)]:
        files = {
            f"games/{main}": game(side),
            "games/globos/main.py": program(side),
            "games/same.py": game(),
            "mazes/mine.toml": STAGES["leuco"].read_bytes() + f"# {side}".encode(),
            f"covers/globos-{side}.photo.png": "",
        }
        with Store(write(tmp_path / side, files)) as store:
            for table in [("juego", ""), ("same", "juego"), ("leuco", "stage:mine/square")]:
                store.add(*table, Score("ANA", points))
            store.add_stars("juego", "journey:one", points)
            store.set_program_keys("globos", side)
    for _ in range(2):
        restore_backup(tmp_path / "b", tmp_path / "a")
    titles = {work.key: work.title for work in all_works(tmp_path / "a")}
    assert [titles[key] for key in ("juego", "juego-2", "globos", "globos-2")] == ["a", "b", "a", "b"]
    stored = read_only(tmp_path / "a")
    assert {table: [score.points for score in stored.top(*table)] for table in stored.tables} == {
        ("juego", ""): [1],
        ("juego-2", ""): [2],
        ("same", "juego"): [2, 1],
        ("leuco", "stage:mine/square"): [1],
        ("leuco", "stage:mine-2/square"): [2],
    }
    assert stored.stars == {("juego", ""): {"journey:one": 1}, ("juego-2", ""): {"journey:one": 2}}
    assert stored.settings == {"keys:globos": "a", "keys:globos-2": "b"}
    assert list(files_of(tmp_path / "a/covers")) == ["globos-a.photo.png"]


@pytest.mark.parametrize("fixture", [FORMAT_1, FORMAT_2, FORMAT_3], ids=["1", "2", "3"])
@pytest.mark.parametrize("form", ["folder", "zip", "zip of the folder"])
def test_a_copy_of_any_releases_data_folder_is_a_backup(tmp_path, fixture, form):
    source = shutil.copytree(fixture.parent, tmp_path / "old/maquinita")
    if form != "folder":
        source = shutil.make_archive(tmp_path / "b", "zip", source if form == "zip" else source.parent)
    restore_backup(tmp_path / source, tmp_path / "data")
    assert read_only(tmp_path / "data") == read_only(fixture.parent)


def test_the_work_of_format_3_opens(tmp_path):
    [work] = all_works(FORMAT_3.parent, remember=False)
    assert work[:5] == ("maze", "laberinto-ana", "La casa nueva", "Ana", "5B")
    assert (work.key, work.has_earlier, work.path.is_file()) == ("maze:laberinto-ana@6f94d387", True, True)


def test_a_backup_is_consistent_while_the_console_saves(tmp_path):
    fill(tmp_path / "data", 1)
    stop = threading.Event()

    def play():
        with Store(tmp_path / "data") as store:
            while not stop.wait(0.005):
                store.add("game", "", Score("ANA", store.top("game")[0].points + 1))
                store.flush()

    player = threading.Thread(target=play)
    player.start()
    try:
        for number in range(5):
            write_backup(tmp_path / "data", tmp_path / "b.zip")
            restore_backup(tmp_path / "b.zip", tmp_path / str(number))
            points = points_on_disk(tmp_path / str(number))
            assert points == list(range(points[0], 0, -1))[:10]
    finally:
        stop.set()
        player.join()


@pytest.mark.parametrize("cause", ["not a backup", "damaged", "newer", "outside", "scores"])
def test_a_wrong_backup_is_one_message_and_changes_nothing(tmp_path, cause):
    newer = fill(tmp_path / "newer", 5)
    sql(newer.parent, "PRAGMA user_version = 99")
    packed = {
        "not a backup": zipped({"Ana/main.py": ""}),
        "damaged": b"PK" * 50,
        "newer": zipped({FILE_NAME: newer.read_bytes(), "mazes/a.txt": MAZE}),
        "outside": zipped({"mazes/a.txt": MAZE, "../a": ""}),
        "scores": zipped({FILE_NAME: "spilt coffee" * 99, "mazes/a.txt": MAZE}),
    }
    before = files_of(fill(tmp_path / "data", 10).parent)
    with pytest.raises(UsageError, match=rf"b\.zip: .*{cause}"):
        restore_backup(write(tmp_path, {"b.zip": packed[cause]}) / "b.zip", tmp_path / "data")
    assert files_of(tmp_path / "data") == before


def test_a_backup_that_fails_leaves_the_last_one(tmp_path, monkeypatch):
    fill(tmp_path / "data", 10)
    stick = write(tmp_path / "stick", {"b.zip": "the last one"})
    monkeypatch.setattr("os.fsync", lambda _: open(tmp_path / "gone"))  # noqa: SIM115
    with pytest.raises(MaquinitaError, match="cannot be written"):
        write_backup(tmp_path / "data", stick / "b.zip")
    assert files_of(stick) == {"b.zip": b"the last one"}
