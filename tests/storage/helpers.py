"""Real faults, made in child processes so that they need no special rights."""

import os
import pickle
import signal
import sqlite3
import traceback
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from maquinita.storage import Score, Store
from maquinita.storage.contents import Change
from maquinita.storage.file import FILE_NAME, read_only, write_now

NOBODY = 65534
AS_ROOT = os.name == "posix" and os.geteuid() == 0
FORMAT_1, FORMAT_2, FORMAT_3 = (
    Path(__file__).parents[1] / f"fixtures/format-{n}" / FILE_NAME for n in (1, 2, 3)
)


class Child:
    """Runs a function in a forked process."""

    def __init__(self, function, *arguments):
        if not hasattr(os, "fork"):
            pytest.skip("the fault is made in a forked process, and Windows cannot fork")
        reading, writing = os.pipe()
        self.pid = os.fork()
        if not self.pid:
            try:
                try:
                    outcome = None, function(*arguments)
                except BaseException:
                    outcome = traceback.format_exc(), None
                with open(writing, "wb") as pipe:
                    pickle.dump(outcome, pipe)
            finally:
                os._exit(0)
        os.close(writing)
        self._reading = reading

    def result(self):
        with open(self._reading, "rb") as pipe:
            failure, value = pickle.load(pipe)
        os.waitpid(self.pid, 0)
        assert not failure, failure
        return value

    def kill(self):
        os.kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        os.close(self._reading)


def as_plain_user(function, *arguments):
    """Permissions do not bind root."""

    def run():
        if AS_ROOT:
            os.setgroups([])
            os.setgid(NOBODY)
            os.setuid(NOBODY)
        return function(*arguments)

    return Child(run).result()


@contextmanager
def no_room():
    """The kernel refuses to let any file of this process grow. Use it in a Child."""
    import resource  # late: Windows has none

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def fill(folder, *points, game="game", table="", **settings):
    if not (points or settings):
        write_now(folder, Change())
    with Store(folder) as store:
        for number in points:
            store.add(game, table, Score("ANA", number))
        store.change_settings(**settings)
        assert store.flush()
    return folder / FILE_NAME


def points_of(store, game="game", table=""):
    return [score.points for score in store.top(game, table)]


def points_on_disk(folder, game="game", table=""):
    return points_of(read_only(folder), game, table)


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as database:
        return database.execute(statement, values).fetchall()


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def cut_a_write_short(folder):
    """Leaves the file half written, with the journal that undoes it."""

    def die_writing():
        database = sqlite3.connect(folder / FILE_NAME, isolation_level=None)
        database.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM scores")
        database.execute("INSERT INTO settings VALUES ('padding', zeroblob(200000))")
        left_open.append(database)

    left_open = []
    before = (folder / FILE_NAME).read_bytes()
    Child(die_writing).result()
    assert (folder / f"{FILE_NAME}-journal").exists()
    assert (folder / FILE_NAME).read_bytes() != before


def check_works_in_memory(store, problem):
    store.add("game", "", Score("MEM", 777))
    store.change_settings(music_volume=2)
    assert not store.flush()
    assert (store.problem, store.saving, store.state) == (problem, False, "failed")
    assert Score("MEM", 777) in store.top("game")
    assert store.settings.music_volume == 2
