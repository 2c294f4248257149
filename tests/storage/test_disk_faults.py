import shutil
import sqlite3
import subprocess
import sys
import time
import tracemalloc
from contextlib import closing
from pathlib import Path

import pytest

from maquinita.storage import Score, Store
from maquinita.storage.folder import locked
from tests.storage.helpers import (
    Child,
    as_plain_user,
    check_works_in_memory,
    cut_a_write_short,
    files_in,
    fill,
    no_room,
    points_of,
    points_on_disk,
    sql,
)


@pytest.mark.parametrize("earlier", [[], [10]])
def test_saving_resumes_by_itself_when_there_is_room_again(tmp_path, earlier):
    def scenario():
        if earlier:
            fill(tmp_path, *earlier)
        with Store(tmp_path, poll_seconds=0.01) as store:
            with no_room():
                check_works_in_memory(store, "full")
            deadline = time.monotonic() + 30
            while store.state != "saved" and time.monotonic() < deadline:
                time.sleep(0.01)
            assert (store.state, store.problem, store.saving) == ("saved", None, True)
            with Store(tmp_path) as other:
                assert (points_of(other), other.settings.music_volume) == ([777, *earlier], 2)

    Child(scenario).result()


def on_a_tiny_disk(name):
    folder = Path(name)
    fill(folder, 10)
    with pytest.raises(OSError, match="No space"):
        (folder / "films").write_bytes(bytes(2**20))
    with Store(folder) as store:
        assert store.problem == "full"
        check_works_in_memory(store, "full")
        (folder / "films").unlink()
        assert store.flush()
        assert (store.problem, points_on_disk(folder)) == (None, [777, 10])
        subprocess.run(["mount", "--options-source=disable", "-o", "remount,ro", folder], check=True)
        check_works_in_memory(store, "read-only")


def test_a_file_system_that_fills_up_and_then_turns_read_only(tmp_path):
    private = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    mount = 'mount -t tmpfs -o size=128k tiny "$0"'
    if not shutil.which("unshare") or subprocess.run([*private, mount, tmp_path]).returncode:
        pytest.skip("this user cannot have a private mount")
    script = f"import sys; from {__name__} import on_a_tiny_disk; on_a_tiny_disk(sys.argv[1])"
    command = [*private, f'{mount} && exec "$@"', tmp_path, sys.executable, "-c", script, tmp_path]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[2], timeout=120)


@pytest.mark.parametrize("barred", ["folder", "file", "unreadable file", "folder after a power cut"])
def test_what_is_read_only_is_told_at_once_and_left_alone(users_folder, barred):
    def scenario():
        path = fill(users_folder, 10)
        if "power cut" in barred:
            cut_a_write_short(users_folder)
        before = files_in(users_folder)
        target = path if "file" in barred else users_folder
        target.chmod(0 if "unreadable" in barred else 0o555)
        with Store(users_folder) as store:
            assert store.problem == "read-only"
            assert points_of(store) == ([] if "unreadable" in barred else [10])
            check_works_in_memory(store, "read-only")
            assert "unreadable" in barred or files_in(users_folder) == before
            target.chmod(0o755)
        assert points_on_disk(users_folder) == [777, 10]

    as_plain_user(scenario)


@pytest.mark.parametrize("mode", [0o555, 0])
def test_a_data_folder_that_cannot_be_made(users_folder, mode):
    def scenario():
        users_folder.chmod(mode)
        with Store(users_folder / "data") as store:
            assert store.problem == "read-only"
            check_works_in_memory(store, "read-only")

    as_plain_user(scenario)


@pytest.mark.parametrize("inside", ["", "below"])
def test_a_data_folder_that_is_a_file(tmp_path, inside, caplog):
    (tmp_path / "notes").write_text("mine")
    with Store(tmp_path / "notes" / inside) as store:
        assert store.problem == "unusable"
        check_works_in_memory(store, "unusable")
    assert files_in(tmp_path) == {"notes": b"mine"}
    assert caplog.text.count("not a folder") == 1


def test_a_data_folder_that_is_deleted_in_play_is_made_again(tmp_path):
    fill(tmp_path / "data", 10)
    with Store(tmp_path / "data") as store:
        shutil.rmtree(tmp_path / "data")
        store.add("game", "", Score("NEW", 20))
    assert points_on_disk(tmp_path / "data") == [20]


def test_a_file_that_another_program_holds_is_busy_and_not_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr("maquinita.storage.file.LOCK_SECONDS", 0.01)
    with closing(sqlite3.connect(fill(tmp_path, 10), isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with Store(tmp_path) as store:
            check_works_in_memory(store, "busy")
            other.execute("COMMIT")
            assert store.flush()
            assert (store.problem, points_of(store)) == (None, [777, 10])


def test_a_copy_that_is_stopped_in_its_turn_only_delays_saving(tmp_path, monkeypatch):
    monkeypatch.setattr("maquinita.storage.file.LOCK_SECONDS", 0.01)
    with Store(tmp_path) as store, locked(tmp_path, 10):
        check_works_in_memory(store, "busy")
    assert points_on_disk(tmp_path) == [777]


def test_a_long_fault_keeps_memory_flat_and_the_order_of_changes(tmp_path):
    folder = tmp_path / "data"
    fill(tmp_path / "real", 10**6)
    folder.touch()

    def play(store, all_points):
        for points in all_points:
            store.add("game", "", Score("ANA", points))
            store.change_settings(brightness=points % 10 + 1)
        store.flush()
        return tracemalloc.get_traced_memory()[0]

    with Store(folder) as store:
        store.add("old", "", Score("OLD", 5))
        store.clear_scores()
        tracemalloc.start()
        growth = -play(store, range(1, 500)) + play(store, range(500, 1503))
        tracemalloc.stop()
        folder.unlink()
        (tmp_path / "real").rename(folder)
    assert growth < 100_000  # the 2000 changes take over 500 kB
    with Store(folder) as store:
        # Clearing takes only the scores that were to be seen.
        assert (store.games(), points_of(store)) == (["game"], [10**6, *range(1502, 1493, -1)])
        assert store.settings.brightness == 3


def test_stars_wait_for_room_in_order(tmp_path):
    def scenario():
        with Store(tmp_path, poll_seconds=600) as store:
            store.add_stars("game", 9, 3)
            assert store.flush()
            with no_room():
                for _ in range(20):
                    store.clear_stars()
                    store.clear_scores()
                    for stage, stars in [(1, 1), (1, 2), (1, 1), (2, 3), (2, 3)]:
                        store.add_stars("game", stage, stars)
                    assert not store.flush()
        assert sql(tmp_path, "SELECT table_name, stars FROM player_stars") == [("1", 2), ("2", 3)]

    Child(scenario).result()
