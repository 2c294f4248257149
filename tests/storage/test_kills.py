import itertools
import os
import random
import re
import shutil
import subprocess
import sys
import time

import pytest

from maquinita.storage import Score, Store
from maquinita.storage.file import FILE_NAME, read_only
from tests.storage.helpers import Child, cut_a_write_short, fill, points_on_disk

KILLS = 300
KILLS_PER_FOLDER = 6


def save_for_ever(folder, game, pipe):
    store = Store(folder)
    os.write(pipe, b"!")
    for number in itertools.count():
        receipt = store.add(game, str(number), Score("ANA", number + 1))
        store.flush()
        assert receipt.state == "saved"
        os.write(pipe, b".")


def test_killed_at_any_moment_no_saved_score_is_lost(tmp_path):
    chance = random.Random(6)
    saved, cut_short = {}, 0
    for kill in range(KILLS):
        folder, game = tmp_path / str(kill // KILLS_PER_FOLDER), f"game {kill}"
        reading, writing = os.pipe()
        child = Child(save_for_ever, folder, game, writing)
        os.close(writing)
        with open(reading, "rb", buffering=0) as pipe:
            told = b"".join(pipe.read(1) for _ in range(1 + kill % 2))  # every other kill awaits one score
            time.sleep(chance.uniform(0, 0.005))
            child.kill()
            told += pipe.read()
        cut_short += (folder / f"{FILE_NAME}-journal").exists()
        saved.setdefault(folder, set()).update((game, str(number)) for number in range(told.count(b".")))
        with Store(folder) as store:
            assert store.problem is None
            assert saved[folder] <= {(game, table) for game in store.games() for table in store.tables(game)}
    assert sum(map(len, saved.values())) >= KILLS // 2
    assert cut_short


def test_a_half_written_file_is_undone(tmp_path):
    fill(tmp_path, 30, 20)
    cut_a_write_short(tmp_path)
    assert "padding" not in read_only(tmp_path).settings
    fill(tmp_path, 10)
    assert points_on_disk(tmp_path) == [30, 20, 10]
    assert os.listdir(tmp_path) == [FILE_NAME]


SAVE_ONE = """
import os, sys
from maquinita.storage import Score, Store
store = Store(sys.argv[1])
receipt = store.add("game", "", Score("ANA", 1))
while receipt.state == "pending":
    os.sched_yield()
os.write(1, receipt.state.encode())
"""


def test_all_is_synced_before_the_receipt_says_saved(tmp_path):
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
