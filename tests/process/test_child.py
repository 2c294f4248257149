"""Whatever a child does, the console learns the cause and the line, and nothing is left running."""

import os
import subprocess
import sys
import time
from contextlib import closing
from unittest import mock

import pytest

from maquinita.process.child import Child
from tests.program import is_running

SCRIPT = """import ctypes, os, subprocess, sys, time, pygame
from maquinita.process.link import serve
def run(link):
    {}
serve(run)
"""


def start(folder, line, patience=8):
    folder = folder / "año"
    folder.mkdir()
    (folder / "pupil.py").write_text(SCRIPT.format(line))
    with mock.patch("maquinita.process.child.PATIENCE_SECONDS", patience):
        return closing(Child("pupil", "pupil", {"number": 7}, environment={"PYTHONPATH": str(folder)}))


def messages_until_the_end(child):
    messages = []
    while not child.ended:
        messages += child.receive(1)
    return messages + child.receive()


def test_messages_pass_and_print_does_not_disturb_them(tmp_path):
    with start(
        tmp_path, "print('{}'); link.send(sum=link.request['number'] + link.receive(30)[0]['more'])"
    ) as child:
        child.send(more=2)
        assert (messages_until_the_end(child), child.fault) == ([{"sum": 9}], None)


def test_pictures_that_were_skipped_still_count_as_changes(tmp_path):
    dots = "[link.show(s, [s.fill('red', (x, 0, 1, 1))]) for x in (1, 3, 5)]"
    line = f"s = pygame.Surface((8, 2), 0, 32); link.show(s); link.send(); link.receive(30); {dots}"
    with start(tmp_path, line) as child:
        child.receive(30)
        assert child.take_picture().changed == [(0, 0, 8, 2)]
        child.send()
        messages_until_the_end(child)
        surface, changed = child.take_picture()
    assert changed == [(1, 0, 1, 1), (3, 0, 1, 1), (5, 0, 1, 1)]
    assert [surface.get_at((x, 0)) for x in range(6)] == [(0, 0, 0, 255), (255, 0, 0, 255)] * 3


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("import faulthandler; faulthandler._sigsegv()", "crashed"),
        ("while True: pass", "did not answer"),
        ("sum(iter(int, 1))", "did not answer"),
        ("time.sleep(100)", "did not answer"),
        ("kept = [bytes(2**24) for _ in range(128)]", "out of memory"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, line, cause):
    with start(tmp_path, line, patience=1 if "answer" in cause else 8) as child:
        messages_until_the_end(child)
    assert cause in str(child.fault)
    assert child.fault.place == (str(tmp_path / "año/pupil.py"), 4)


def test_an_exit_behind_pythons_back_is_a_fault(tmp_path):
    with start(tmp_path, "os._exit(0)") as child:
        messages_until_the_end(child)
    assert "closed itself" in str(child.fault)


STUBBORN = "link.send(pids=[os.getpid(), subprocess.Popen(['sleep', '99']).pid]); sum(iter(int, 1))"


@pytest.mark.skipif(sys.platform != "linux", reason="process groups")
class TestNothingIsLeft:
    def assert_they_end(self, pids):
        deadline = time.monotonic() + 30
        while any(map(is_running, pids)):
            assert time.monotonic() < deadline
            time.sleep(0.05)

    def test_after_closing(self, tmp_path):
        with start(tmp_path, STUBBORN, patience=99) as child:
            [message] = child.receive(30)
            child.close(0)
        self.assert_they_end(message["pids"])
        assert child.fault is None

    def test_after_the_console_is_killed(self, tmp_path):
        (tmp_path / "pupil.py").write_text(SCRIPT.format(STUBBORN))
        script = (
            "from maquinita.process import child; child.PATIENCE_SECONDS = 99;"
            "child = child.Child('', 'pupil', {});"
            "print(*child.receive(30)[0]['pids'], flush=True); child.receive(99)"
        )
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        with subprocess.Popen(
            [sys.executable, "-c", script], stdout=subprocess.PIPE, env=environment
        ) as console:
            pids = [int(pid) for pid in console.stdout.readline().split()]
            console.kill()
        assert len(pids) == 2
        self.assert_they_end(pids)
