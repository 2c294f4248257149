import os
import sqlite3
import tempfile
import threading
import time
from contextlib import nullcontext
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maquinita.storage import Score, Settings, Store
from maquinita.storage.contents import Change
from maquinita.storage.file import RecoveringFile
from maquinita.storage.folder import locked
from tests.storage.helpers import AS_ROOT, NOBODY, as_plain_user, fill, points_of, points_on_disk, sql


def test_scores_and_settings_outlast_a_restart(tmp_path):
    folder = tmp_path / ("niño #1?" if os.name == "posix" else "niño #1") / "100%"
    with Store(folder) as store:
        store.add("leuco", "spiral", Score("AÑO", 120, 2, True))
        store.add("leuco", "", Score("BEA", 50, 1, False))
        store.change_settings(language="es", music_on=False, brightness=3, initials="AÑO")
    assert store.state == "saved"
    with Store(folder) as store:
        assert store.top("leuco", "spiral") == [Score("AÑO", 120, 2, True)]
        assert (store.games(), store.tables("leuco")) == (["leuco"], ["", "spiral"])
        assert store.settings == Settings(language="es", music_on=False, brightness=3, initials="AÑO")
        assert store.settings.music_on is False
        assert (store.problem, store.saving) == (None, True)


def test_nothing_is_created_before_the_first_change(tmp_path):
    with Store(tmp_path / "data") as store:
        assert store.flush()
        assert (store.settings, store.games(), store.problem) == (Settings(), [], None)
    assert not list(tmp_path.iterdir())


@given(st.lists(st.integers(-1, 6), max_size=25))
def test_a_table_is_the_ten_best_above_zero_with_the_earlier_first(all_points):
    with tempfile.TemporaryDirectory() as name:
        expected = []
        with Store(Path(name)) as store:
            for number, points in enumerate(all_points):
                score = Score(str(number), points)
                rank = store.rank("game", "", points)
                store.add("game", "", score)
                expected = sorted([*expected, score] if points > 0 else expected, key=lambda s: -s.points)[
                    :10
                ]
                assert store.top("game") == expected
                assert rank == (expected.index(score) if score in expected else None)
        with Store(Path(name)) as store:
            assert store.top("game") == expected


def test_a_tie_for_tenth_place_leaves_the_earlier_score_there(tmp_path):
    fill(tmp_path, *range(20, 10, -1))
    with Store(tmp_path) as store:
        assert (store.rank("game", "", 11), store.rank("game", "", 12)) == (None, 9)
        store.add("game", "", Score("NEW", 11))
        assert store.top("game")[9:] == [Score("ANA", 11)]
    assert sql(tmp_path, "SELECT initials FROM scores WHERE points = 11") == [("ANA",)]


def test_one_score_can_be_removed_though_another_is_just_like_it(tmp_path):
    fill(tmp_path, 30, 20, 20, 10)
    with Store(tmp_path) as store:
        store.remove_score("game", "", 1)
        store.remove_score("game", "", 7)
        assert points_of(store) == [30, 20, 10]
    assert points_on_disk(tmp_path) == [30, 20, 10]


def test_each_player_has_stars_of_their_own(tmp_path):
    with Store(tmp_path) as store:
        for stars, player in enumerate(["", "ZOE", "ANA"], 1):
            store.add_stars("game", "a", stars, player)
    with Store(tmp_path) as store:
        assert store.players() == ["ANA", "ZOE"]
        assert [store.stars("game", player) for player in ("", "ZOE", "ANA")] == [
            {"a": 1},
            {"a": 2},
            {"a": 3},
        ]


def test_a_setting_for_now_outlasts_a_sync_but_is_never_saved(tmp_path):
    with Store(tmp_path) as store:
        store.change_settings_for_now(volume=0, slow=True)
        store.change_settings(brightness=2, slow=False)
        store.flush()
        assert store.settings == Settings(volume=0, brightness=2)
        assert dict(sql(tmp_path, "SELECT * FROM settings")) == {"brightness": 2, "slow": 0}
        store.drop_settings_for_now()
        assert store.settings == Settings(brightness=2)


def test_beaten_scores_do_not_make_the_file_grow(tmp_path):
    fill(tmp_path, *range(1, 200))
    assert sql(tmp_path, "SELECT count(*), min(points) FROM scores") == [(10, 190)]


def test_clearing_keeps_the_settings_and_later_scores(tmp_path):
    fill(tmp_path, 30, 20, slow=True)
    with Store(tmp_path) as store:
        store.clear_scores()
        assert store.games() == []
        store.add("game", "", Score("NEW", 5))
    with Store(tmp_path) as store:
        assert (points_of(store), store.settings.slow) == ([5], True)


def test_a_stage_keeps_its_best_stars_until_they_are_cleared(tmp_path):
    for _ in range(2):
        with Store(tmp_path) as store:
            for stage, stars in zip("aaabcd", [2, 3, 1, 7, 0, 1], strict=True):
                store.add_stars("leuco", stage, stars)
            store.add_stars("other", "a", 1)
            store.clear_scores()
            assert store.stars("leuco") == {"a": 3, "b": 3, "d": 1}
        with Store(tmp_path) as store:
            assert store.stars("leuco") == {"a": 3, "b": 3, "d": 1}
            store.clear_stars()
            store.add_stars("leuco", "a", 1)
            assert store.stars("leuco") == {"a": 1}
        assert sql(tmp_path, "SELECT * FROM player_stars") == [("leuco", "", "a", 1)]


@pytest.mark.parametrize("wrong", ["many", 9, -1])
def test_wrong_stored_stars_are_ignored_and_can_be_won_again(tmp_path, wrong):
    fill(tmp_path)
    sql(tmp_path, "INSERT INTO player_stars VALUES ('game', '', 'a', ?)", wrong)
    with Store(tmp_path) as store:
        assert store.stars("game") == {}
        store.add_stars("game", "a", 2)
        assert (store.flush(), store.stars("game")) == (True, {"a": 2})


def test_odd_values_from_a_users_game_are_saved(tmp_path):
    table = b"ma\xf1ana'; DROP TABLE scores; --".decode(errors="surrogateescape")
    with Store(tmp_path) as store:
        for points in (10**30, 12.5, float("inf"), float("nan")):
            store.add("game", table, Score("007", points))
    with Store(tmp_path) as store:
        assert points_of(store, table=table) == [2**63 - 1, 2**63 - 1, 12]
        assert store.top("game", store.tables("game")[0])[0].initials == "007"


@pytest.mark.parametrize("wrong", [-1, 10**9, 0.5, "far too long a text", b"\xff"])
def test_a_wrong_stored_setting_gives_way_to_its_default(tmp_path, wrong):
    fill(tmp_path)
    for name in Settings._fields:
        sql(tmp_path, "INSERT INTO settings VALUES (?, ?)", name, wrong)
    with Store(tmp_path) as store:
        assert (store.settings, store.problem) == (Settings(), None)


def test_unknown_settings_and_nonsense_rows_are_passed_over_and_kept(tmp_path):
    fill(tmp_path, 30, 20)
    sql(tmp_path, "INSERT INTO settings VALUES ('theme', 'dark')")
    sql(tmp_path, "UPDATE scores SET points = 'many' WHERE points = 20")
    fill(tmp_path, 10, slow=True)
    assert points_on_disk(tmp_path) == [30, 10]
    assert ("theme", "dark") in sql(tmp_path, "SELECT * FROM settings")
    assert ("many",) in sql(tmp_path, "SELECT points FROM scores")


@pytest.mark.parametrize(
    "change",
    [{"brightness": 0}, {"language": "fr"}, {"colour": 1}, {"shape": "round"}, {"window_size": (0, 5)}],
)
def test_a_wrong_change_is_refused(tmp_path, change):
    with Store(tmp_path) as store, pytest.raises(ValueError, match=next(iter(change))):
        store.change_settings(**change)


def test_the_games_thread_goes_on_while_the_disk_is_held_up(tmp_path, monkeypatch):
    fill(tmp_path, 10)
    threads, connect = set(), sqlite3.connect

    def noting_the_thread(*arguments, **options):
        threads.add(threading.current_thread())
        return connect(*arguments, **options)

    monkeypatch.setattr("maquinita.storage.file.LOCK_SECONDS", 600)
    with Store(tmp_path) as store, locked(tmp_path, 10):
        monkeypatch.setattr(sqlite3, "connect", noting_the_thread)
        store.add("game", "", Score("ANA", 20))
        store.change_settings(slow=True)
        store.add_stars("game", "a", 3)
        assert store.stars("game") == {"a": 3}
        assert (store.state, points_of(store), store.settings.slow) == ("pending", [20, 10], True)
    assert store.state == "saved"
    assert threads
    assert threading.current_thread() not in threads


def test_a_change_from_outside_is_noticed_unasked(tmp_path):
    fill(tmp_path, locked=True)
    with Store(tmp_path, poll_seconds=0.01) as store:
        fill(tmp_path, 40, locked=False)
        deadline = time.monotonic() + 30
        while store.settings.locked and time.monotonic() < deadline:
            time.sleep(0.01)
        assert (store.settings.locked, points_of(store)) == (False, [40])


def test_with_no_lock_on_the_folder_a_change_just_after_a_read_is_noticed(tmp_path, monkeypatch):
    monkeypatch.setattr("maquinita.storage.folder.locked", lambda *_: nullcontext())
    fill(tmp_path, 10)
    copy = RecoveringFile(tmp_path)
    read = copy.file.read
    with monkeypatch.context() as patch:
        patch.setattr(copy.file, "read", lambda: (read(), fill(tmp_path, 20))[0])
        copy.sync(Change())
    copy.sync(Change())
    assert points_of(copy.contents) == [20, 10]


def test_closing_ends_the_thread_and_later_changes_fail(tmp_path):
    before = set(threading.enumerate())
    store = Store(tmp_path)
    store.close()
    store.close()
    assert set(threading.enumerate()) <= before
    store.add("game", "", Score("ANA", 1))
    assert store.state == "failed"


@pytest.mark.skipif(not AS_ROOT, reason="only root can write in another user's folder")
def test_root_leaves_nothing_that_locks_the_owner_out(users_folder):
    folder = users_folder / "share" / "maquinita"
    fill(folder, 10).write_bytes(b"damaged" * 100)
    fill(folder, 20)
    assert {path.stat().st_uid for path in users_folder.rglob("*")} == {NOBODY}
    as_plain_user(fill, folder, 30)
    assert points_on_disk(folder) == [30, 20]
