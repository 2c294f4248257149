import os
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from maquinita.storage import Score, Store
from maquinita.storage.file import FILE_NAME, read_only
from tests.storage.helpers import (
    FORMAT_1,
    FORMAT_2,
    FORMAT_3,
    Child,
    as_plain_user,
    check_works_in_memory,
    fill,
    no_room,
    points_of,
    points_on_disk,
    sql,
)

PAGE = 4096
DAMAGES = {
    "text": lambda raw: b"not a database\n" * 50,
    "one byte": lambda raw: b"x",
    "zeros": lambda raw: bytes(len(raw)),
    "cut in the header": lambda raw: raw[:50],
    "cut after the scores": lambda raw: raw[: 2 * PAGE],
    "a page of scores": lambda raw: raw[:PAGE] + b"\xff" * PAGE + raw[2 * PAGE :],
    "the index": lambda raw: raw[: 2 * PAGE] + bytes(PAGE) + raw[3 * PAGE :],
    "a column's name": lambda raw: raw.replace(b"initials", b"initialz"),
    "the schema's text": lambda raw: raw.replace(b"CREATE TABLE", b"CREATE \xff\xfeBLE"),
}


def aside(folder, number=1):
    return folder / f"{FILE_NAME}.damaged-{number}"


def spoil(path, damage="text"):
    raw = DAMAGES[damage](path.read_bytes())
    path.write_bytes(raw)
    return raw


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_file_is_set_aside_and_saving_goes_on(tmp_path, damage, caplog):
    raw = spoil(fill(tmp_path, 30, 20), damage)
    with Store(tmp_path) as store:
        assert (store.problem, store.saving) == ("damaged", True)
        store.add("game", "", Score("NEW", 99))
    assert (store.state, points_on_disk(tmp_path)[0]) == ("saved", 99)
    assert aside(tmp_path).read_bytes() == raw
    assert str(aside(tmp_path)) in caplog.text
    with Store(tmp_path) as store:
        assert store.problem is None


@pytest.mark.parametrize("damage", DAMAGES)
@pytest.mark.parametrize("found_by", ["a read", "a write"])
def test_damage_in_play_loses_nothing(tmp_path, damage, found_by):
    path = fill(tmp_path, 30, 20, locked=True)
    with Store(tmp_path, poll_seconds=600) as store:
        store.add_stars("game", "a", 2)
        store.flush()
        os.utime(path, (0, 0))  # the clock of files is coarse
        store.flush()
        raw = spoil(path, damage)
        if found_by == "a write":
            store.change_settings(slow=True)
        assert store.flush()
        assert (store.problem, store.saving) == ("damaged", True)
    with Store(tmp_path) as store:
        assert (points_of(store), store.settings.locked, store.stars("game")) == ([30, 20], True, {"a": 2})
    assert aside(tmp_path).read_bytes() == raw


@pytest.mark.parametrize("damage", ["the index", "cut after the scores"])
def test_what_can_still_be_read_is_kept(tmp_path, damage):
    spoil(fill(tmp_path, 30, 20), damage)
    Store(tmp_path).close()
    assert points_on_disk(tmp_path) == [30, 20]


@pytest.mark.parametrize("fixture", [FORMAT_1, FORMAT_2, FORMAT_3], ids=["1", "2", "3"])
def test_a_damaged_file_of_each_format_is_salvaged_whole(tmp_path, fixture):
    shutil.copy(fixture, tmp_path)
    whole = read_only(tmp_path)
    spoil(tmp_path / FILE_NAME, "the index")
    with Store(tmp_path) as store:
        assert store.problem == "damaged"
    assert read_only(tmp_path) == whole
    assert (bool(whole.tables), bool(whole.stars)) == (True, fixture != FORMAT_1)


def test_stars_are_salvaged_when_the_scores_are_not(tmp_path):
    shutil.copy(FORMAT_2, tmp_path)
    spoil(tmp_path / FILE_NAME, "a page of scores")
    Store(tmp_path).close()
    assert read_only(tmp_path).stars["leuco", ""] == {"stage-1": 3, "stage-2": 1, "stage-10": 2}


def test_an_earlier_damaged_file_is_never_overwritten(tmp_path):
    for text in ("first", "second", "third"):
        (tmp_path / FILE_NAME).write_text(text)
        Store(tmp_path).close()
    assert [aside(tmp_path, number).read_text() for number in (1, 2, 3)] == ["first", "second", "third"]


def make_pipe(path):
    if not hasattr(os, "mkfifo"):
        pytest.skip("Windows has no pipes in folders")
    os.mkfifo(path)


def make_foreign_database(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize("make", [os.mkdir, make_pipe, make_foreign_database])
def test_something_else_under_the_files_name_is_set_aside(tmp_path, make):
    make(tmp_path / FILE_NAME)
    fill(tmp_path, 10)
    assert aside(tmp_path).exists()
    assert points_on_disk(tmp_path) == [10]


def test_a_dropped_table_counts_as_damage(tmp_path):
    fill(tmp_path, 10)
    sql(tmp_path, "DROP TABLE settings")
    fill(tmp_path, 20)
    assert aside(tmp_path).exists()
    assert points_on_disk(tmp_path) == [20, 10]


def test_damage_in_a_read_only_folder_stays_where_it_is(users_folder):
    def scenario():
        path = fill(users_folder, 30)
        raw = spoil(path, "the index")
        users_folder.chmod(0o555)
        with Store(users_folder) as store:
            check_works_in_memory(store, "read-only")
            assert (path.read_bytes(), points_of(store)) == (raw, [777, 30])
            users_folder.chmod(0o755)
        assert (aside(users_folder).read_bytes(), points_on_disk(users_folder)) == (raw, [777, 30])

    as_plain_user(scenario)


def test_a_rescue_waits_for_room(tmp_path):
    def scenario():
        path = fill(tmp_path, 30)
        with Store(tmp_path, poll_seconds=600) as store:
            spoil(path)
            with no_room():
                check_works_in_memory(store, "full")
                assert points_of(store) == [777, 30]
        assert points_on_disk(tmp_path) == [777, 30]

    Child(scenario).result()


def test_whichever_bytes_are_flipped_the_store_opens_and_saves(tmp_path):
    whole = fill(tmp_path, *range(1, 11), slow=True, initials="ANA").read_bytes()
    in_use = [at for at in range(len(whole)) if at < 100 or whole[at]]
    chance = random.Random(1)
    for number in range(150):
        raw = bytearray(whole)
        for at in (
            number % 100 if number < 100 else chance.choice(in_use),
            *chance.sample(in_use, number // 50),
        ):
            raw[at] ^= 1 << chance.randrange(8)
        folder = tmp_path / str(number)
        folder.mkdir()
        (folder / FILE_NAME).write_bytes(raw)
        with Store(folder) as store:
            store.add("new", "", Score("NEW", 5))
        if store.problem == "newer":
            assert (folder / FILE_NAME).read_bytes() == raw
        else:
            assert (number, store.state, points_on_disk(folder, "new")) == (number, "saved", [5])
