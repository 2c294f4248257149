import itertools
import os
import random
import re
import shutil
import subprocess
import sys
import time
from collections import Counter

import pytest

from maquinita.storage import Score, Store
from maquinita.storage.file import FILE_NAME, read_only
from tests.storage.helpers import FORMAT_1, Child, cut_a_write_short, fill, points_on_disk, sql

KILLS = int(os.environ.get("MAQUINITA_KILLS", "60"))
KILLS_PER_FOLDER = 6


def save_for_ever(folder, game, pipe):
    store = Store(folder)
    os.write(pipe, b"!")
    for number in itertools.count():
        table = str(number)
        store.add_stars(game, table, 2)
        store.add(game, table, Score("ANA", number + 1))
        store.flush()
        assert store.state == "saved"
        os.write(pipe, b".")


def kill_while_saving(folder, game, saves, seconds):
    """Kills it some time after that many saves. Returns how many it had confirmed."""
    reading, writing = os.pipe()
    child = Child(save_for_ever, folder, game, writing)
    os.close(writing)
    with open(reading, "rb", buffering=0) as pipe:
        told = b"".join(pipe.read(1) for _ in range(1 + saves))
        time.sleep(seconds)
        child.kill()
        return (told + pipe.read()).count(b".")


def test_killed_at_any_moment_no_saved_score_or_star_is_lost(tmp_path, record_property):
    chance = random.Random(6)
    saved, cut_short = {}, 0
    for kill in range(KILLS):
        folder, game = tmp_path / str(kill // KILLS_PER_FOLDER), f"game {kill}"
        confirmed = kill_while_saving(folder, game, kill % 2, chance.uniform(0, 0.005))
        cut_short += (folder / f"{FILE_NAME}-journal").exists()
        saved.setdefault(folder, set()).update((game, number) for number in range(confirmed))
        with Store(folder) as store:
            assert store.problem is None
            for game, number in saved[folder]:
                assert store.top(game, str(number)) == [Score("ANA", number + 1)]
                assert store.stars(game)[str(number)] == 2
    record_property("cut short", cut_short)
    assert sum(map(len, saved.values())) >= KILLS // 2
    assert cut_short


def test_killed_while_it_migrates_a_store_is_whole_in_one_format_or_the_other(tmp_path, record_property):
    chance, whole = random.Random(7), read_only(FORMAT_1.parent)
    outcomes, delay = Counter(), 0.002
    for kill in range(KILLS):
        folder = tmp_path / str(kill)
        folder.mkdir()
        shutil.copy(FORMAT_1, folder)
        confirmed = kill_while_saving(folder, "new", 0, delay * chance.uniform(0.5, 1.5))
        cut_short = (folder / f"{FILE_NAME}-journal").exists()
        found = read_only(folder)
        assert found.settings == whole.settings
        assert {key: rows for key, rows in found.tables.items() if key[0] != "new"} == whole.tables
        assert len(found.stars.get(("new", ""), {})) >= confirmed
        [(version,)] = sql(folder, "PRAGMA user_version")
        assert version == (3 if found.stars else 1)
        outcomes[version, cut_short] += 1
        delay *= 1.2 if version == 1 else 0.8  # keeps the kills around the commit, on a disk of any speed
        fill(folder, 10)
        assert os.listdir(folder) == [FILE_NAME]
    record_property("by format, and whether cut short", dict(outcomes))
    assert outcomes[1, True]


def test_a_half_written_file_is_undone(tmp_path):
    fill(tmp_path, 30, 20)
    cut_a_write_short(tmp_path)
    assert "padding" not in read_only(tmp_path).settings
    fill(tmp_path, 10)
    assert points_on_disk(tmp_path) == [30, 20, 10]
    assert os.listdir(tmp_path) == [FILE_NAME]


SAVE_ONE = """
import os, sys
from pathlib import Path
from maquinita.storage import Score, Store
store = Store(Path(sys.argv[1]))
store.add("game", "", Score("ANA", 1))
while store.state == "pending":
    os.sched_yield()
os.write(1, store.state.encode())
"""


def test_all_is_synced_before_the_store_says_saved(tmp_path):
    """A power cut keeps only what was synced: each write to a file, and each change to a folder."""
    if not shutil.which("strace") or subprocess.run(["strace", "-o", os.devnull, "true"]).returncode:
        pytest.skip("needs strace")
    log, home = tmp_path / "calls", tmp_path / "home"
    home.mkdir()
    traced = "trace=/^(pwrite64|write|fsync|fdatasync|unlink|unlinkat|mkdir|mkdirat)$"
    command = ["strace", "-fy", "-o", log, "-e", traced, sys.executable, "-c", SAVE_ONE, home / "a" / "b"]
    assert subprocess.run(command, capture_output=True, timeout=120).stdout == b"saved"
    unsynced, touched = set(), set()
    calls = log.read_text().partition('"saved"')[0]
    for call, path in re.findall(rf'(\w+)\([^\n]*?[<"]({re.escape(str(home))}[^>"]*)', calls):
        if call.endswith("sync"):
            unsynced.discard(path)
        else:
            unsynced.add(path if "write" in call else os.path.dirname(path))
            touched |= unsynced
    assert touched >= {str(home), str(home / "a"), str(home / "a/b"), str(home / "a/b" / FILE_NAME)}
    assert not unsynced
