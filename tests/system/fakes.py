"""Stand-ins for the programs and files of a Pi."""

import os
import shlex

from gpiozero.pins.mock import MockPin

from maquinita.system.root import Root


class Grounded(MockPin):
    def _get_state(self):
        return 0


def fake_programs(folder, monkeypatch, **bodies):
    """Makes these the only programs on PATH. Returns a function that lists the calls so far."""
    folder.mkdir(exist_ok=True)
    log = folder / "calls"
    log.touch()
    for name, body in bodies.items():
        program = folder / name.replace("_", "-")
        program.write_text(f'#!/bin/sh\necho "${{0##*/}} $*" >> {shlex.quote(str(log))}\n{body}\n')
        program.chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    return lambda: log.read_text().splitlines()


def put(root, name, content=b""):
    path = root / name.lstrip("/")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def tree(root):
    """Every file and link, with enough to show that it was not even rewritten."""
    found = {}
    for folder, folders, files in os.walk(root):
        for path in (os.path.join(folder, name) for name in folders + files):
            if os.path.islink(path):
                found[path] = os.readlink(path)
            elif os.path.isfile(path):
                with open(path, "rb") as file:
                    found[path] = (file.read(), os.stat(path).st_ino, os.stat(path).st_mode)
    return found


def live(folder):
    """A scratch folder that is taken for this machine, so that programs are run. Fake them first."""
    root = Root(folder)
    root.is_live = True
    return root
