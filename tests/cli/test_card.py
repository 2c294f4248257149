import io
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata
from types import SimpleNamespace

import charset_normalizer
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from maquinita.cli import main
from maquinita.programs import zero
from maquinita.system import first_boot, source, wheels
from tests.system.fakes import put, tree

IMAGERS = {
    "config.txt": "dtoverlay=vc4-kms-v3d\n",
    "cmdline.txt": "rootwait resize\n",
    "issue.txt": "Raspberry Pi reference\nGenerated using pi-gen, 0123abc, stage2\n",
    "overlays/README": "",
    "meta-data": "dsmode: local\n",
    "user-data": "#cloud-config\nruncmd: [true]\n",
    "network-config": "password: secret\n",
}
INSTALL = "maquinita/install"


PINS = [*wheels.pinned_libraries(), *zero.REQUIREMENTS.values()]


def publish(folder, pin, tag="py3-none-any"):
    name, version = pin.split("==")
    stem = f"{re.sub('[-.]', '_', name)}-{version}"
    with zipfile.ZipFile(put(folder, f"{stem}-{tag}.whl"), "w") as wheel:
        wheel.writestr(
            f"{stem}.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        )
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0")


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """As after an earlier card. pip has a folder in place of the network."""
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path / "index"))
    for pin in PINS:
        for bits in (32, 64):
            publish(tmp_path / f"cache/wheels-{wheels.PI_PYTHON}-{bits}", pin)
    return tmp_path / "cache"


@pytest.fixture
def drive(tmp_path):
    for name, text in IMAGERS.items():
        put(tmp_path / "boot fs", name, text)
    return tmp_path / "boot fs"


@pytest.fixture
def card(drive, capsys):
    def call(*words, status=0, on=drive):
        assert main(["card", str(on), *map(str, words)]) == status
        out, err = capsys.readouterr()
        assert err.count("\n") == (1 if status else 0)
        return err if status else out

    return call


def test_imagers_files_stay_and_a_second_run_changes_nothing(drive, card):
    before = tree(drive)
    assert "The card is ready" in card("--board", "Cabinet")
    prepared = tree(drive)
    assert before.items() <= prepared.items()
    assert (drive / "vendor-data").read_bytes().startswith(b"#cloud-boothook\n#!/bin/sh\n")
    assert (drive / INSTALL / "board-name.txt").read_text() == "cabinet\n"
    card()
    assert tree(drive) == prepared


def test_the_newest_board_is_the_only_one(tmp_path, drive, card):
    own = put(tmp_path, "my $board.toml", '\ufeffboard = "oled-i2c"\r\n')
    card("--board", "cabinet")
    card("--config", own)
    assert [file.read_bytes() for file in (drive / INSTALL).glob("board*")] == [own.read_bytes()]


def on_the_card(drive):
    return {file.name.partition("-")[0] for file in drive.glob("maquinita/**/*.whl")}


def test_the_pis_wheels_are_fetched_once_and_before_anything_is_written(tmp_path, drive, card, cache):
    shutil.rmtree(cache)
    publish(cache / f"wheels-{wheels.PI_PYTHON}-64", "pygame-ce==2.0.0")  # of an older release
    before = tree(drive)
    assert "needs the network" in card(status=1)
    assert tree(drive) == before
    for pin in PINS:
        tags = ["cp313-cp313-manylinux_2_28_aarch64", "cp311-cp311-manylinux_2_28_x86_64"]
        for tag in tags if "pygame" in pin else ["py3-none-any"]:
            publish(tmp_path / "index", pin, tag)
    assert "needs no network" in card()
    assert len(on_the_card(drive)) == len(PINS) + 1
    assert [file.name[-11:] for file in drive.rglob("pygame_ce*")] == ["aarch64.whl"]
    shutil.rmtree(tmp_path / "index")
    shutil.rmtree(drive / INSTALL)
    card()
    assert {"maquinita", "numpy", "pgzero"} < on_the_card(drive)


def test_the_pinned_libraries_are_all_that_the_console_needs():
    needed, waiting = set(), tomllib.loads(source.project_file("pyproject.toml").decode())["project"]
    waiting = waiting["dependencies"]
    while waiting:
        wanted = Requirement(waiting.pop())
        if not wanted.marker or wanted.marker.evaluate({"extra": "", "python_version": wheels.PI_PYTHON}):
            needed.add(canonicalize_name(wanted.name))
            waiting += metadata.requires(wanted.name) or []
    assert needed == {canonicalize_name(pin.partition("==")[0]) for pin in wheels.pinned_libraries()}


def test_a_32_bit_system_is_told_of_the_network_and_older_wheels_go(drive, card):
    card()
    put(drive, "kernel7.img")
    assert "32-bit system, so the Pi needs the network" in card()
    assert {"pygame_ce", "numpy", "pgzero", "gpiozero"} & on_the_card(drive) == {"pgzero", "gpiozero"}


def test_a_full_drive_is_refused_whole(drive, card, monkeypatch):
    monkeypatch.setattr(first_boot.shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    before = tree(drive)
    assert "MB of free space" in card(status=1)
    assert tree(drive) == before


def test_the_wheel_runs_unpacked_on_a_bare_python_and_makes_itself_again(tmp_path):
    content = source.own_wheel()[0]
    zipfile.ZipFile(io.BytesIO(content)).extractall(unpacked := tmp_path / "unpacked")
    [script] = unpacked.glob("*.data/data/share/maquinita/scripts/install")
    for file in (*script.parents[1].glob("systemd/*.s*"), script.parents[1] / "constraints.txt"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))  # as git does on Windows
    (unpacked / "charset_normalizer").symlink_to(charset_normalizer.__path__[0])  # its wheel is on the card
    python = put(tmp_path, "bare-python", f'#!/bin/sh\nexec "{sys.executable}" -S "$@"\n')
    python.chmod(0o755)
    (root := tmp_path / "root").mkdir()
    variables = {"PYTHON": str(python), "PYTHONPATH": str(unpacked), "WHEELS": str(tmp_path)}

    def run(*command):
        return subprocess.run(command, env=os.environ | variables, cwd=root, capture_output=True).stdout

    run("sh", script, "--root", root, "--config", put(tmp_path, "mine.toml", 'board = "oled-i2c" # ñ'))
    assert b"not enabled" in run(python, "-m", "maquinita", "doctor", "--root", root)
    assert run(python, "-m", "maquinita.system.steps", "driver", "--root", root) == b"ssd1306\n"
    again = "import sys, maquinita.system.source as s; sys.stdout.buffer.write(s.own_wheel()[0])"
    assert run(python, "-c", again) == content


@pytest.mark.skipif(not (source.project_folder() / ".git").exists(), reason="it needs a clone")
def test_all_of_the_product_goes_on_a_card_and_nothing_else(tmp_path, monkeypatch):
    def packed():
        content, left_out = source.own_wheel()
        return zipfile.ZipFile(io.BytesIO(content)).namelist(), {file.name for file in left_out}

    tracked = ["git", "ls-files", "firmware_py", "games", "systemd", "scripts", "*.toml", "*.txt", "LICENSE"]
    for name in subprocess.check_output(tracked, cwd=source.project_folder(), text=True).splitlines():
        put(tmp_path / "clone", name)
    put(tmp_path / "clone", "pyproject.toml", source.project_file("pyproject.toml"))
    monkeypatch.setattr(source, "project_folder", lambda: tmp_path / "clone")
    product, left_out = packed()
    assert not left_out  # a new kind of file must be added to PRODUCT_FILE
    subprocess.run("git init -q; git add .", shell=True, cwd=tmp_path / "clone", check=True)
    notes = [
        "games/leuco/notes.txt",
        "games/leuco/levels/marks.csv",
        "systemd/wifi.txt",
        "games/leuco/old.py~",
    ]
    for name in notes:
        put(tmp_path / "clone", name)
    script = put(tmp_path / "clone", "firmware_py/maquinita/marks.py")
    assert packed() == (product, {name.rpartition("/")[2] for name in notes} | {"marks.py"})
    script.unlink()
    shutil.rmtree(tmp_path / "clone/.git")  # as in a download
    assert packed()[0] == product


@pytest.mark.parametrize(
    ("changes", "words", "said"),
    [
        ({"config.txt": None}, [], "not a Pi's boot partition.*SSH"),
        ({"user-data": None, "meta-data": None}, [], "no cloud-init.*SSH"),
        ({"vendor-data": "#cloud-config\npackages: [vim]\n"}, [], "is your own.*SSH"),
        ({"config.txt": "a=1".encode("utf-16")}, [], "not plain text"),
        ({}, ["--board", "cabinett"], "Did you mean"),
        ({"mine.toml": "[buttons]\nup = 99"}, ["--config", "mine.toml"], "buttons.up"),
    ],
)
def test_a_refusal_leaves_the_drive_as_it_was(drive, card, monkeypatch, changes, words, said):
    for name, content in changes.items():
        (drive / name).unlink() if content is None else put(drive, name, content)
    monkeypatch.chdir(drive)
    before = tree(drive)
    assert re.search(said, card(*words, status=2))
    assert tree(drive) == before


@pytest.mark.parametrize("name", ["", "Q:"])
def test_a_drive_that_is_not_there(drive, card, monkeypatch, name):
    monkeypatch.chdir(drive)
    assert "plug it in again" in card(on=name, status=2)


def test_a_line_in_the_boards_way_is_named_on_the_pc(drive, card):
    put(drive, "config.txt", "include extra.txt\n")
    put(drive, "extra.txt", "dtoverlay=gpio-shutdown\n")
    assert card("--board", "oled-i2c").startswith(
        "Warning: dtoverlay=gpio-shutdown (extra.txt, line 1) holds"
    )


DESKTOP = {"issue.txt": IMAGERS["issue.txt"].replace("stage2", "stage4")}
BOOTED = {"cmdline.txt": "rootwait\n"}


@pytest.mark.parametrize(
    ("changes", "board", "said"),
    [
        ({}, "picade", "picade.dtbo is missing"),
        (DESKTOP, "cabinet", "has a desktop"),
        (BOOTED, "cabinet", None),
        ({"cmdline.txt": "overlayroot=tmpfs rootwait"}, "cabinet", "read-only overlay"),
        ({}, "cabinet", None),
        (DESKTOP, "oled-i2c", None),
    ],
)
def test_what_would_fail_on_the_pi_is_named_on_the_pc(drive, card, changes, board, said):
    for name, text in changes.items():
        put(drive, name, text)
    out = card("--board", board)
    assert said in out if said else "Warning" not in out
    assert ("The card is ready" in out) == (said is None)


def test_no_advice_erases_scores_without_naming_the_backup_first():
    project = source.project_folder()
    files = [*project.glob("firmware_py/maquinita/system/**/*.py"), *project.glob("systemd/*.sh")]
    texts = [file.read_text("utf-8") for file in (*files, project / "scripts/install")]
    erasing = r"(?i)with Imager|write (it|the card) again|--delete-scores"
    text = " ".join(" ".join(texts).split())
    places = [match.start() for match in re.finditer(erasing, text)]
    assert len(places) >= 3
    for place in places:
        assert "maquinita backup" in text[place - 250 : place]
        assert re.search("erases|deletes", text[place : place + 70])


def test_it_needs_no_module_that_windows_lacks(drive, cache):
    folder = f"pathlib.Path({str(cache)!r})"
    cached = f"import pathlib, platformdirs; platformdirs.user_cache_path = lambda *_, **__: {folder}"
    block = "import sys; sys.modules.update(dict.fromkeys(['fcntl', 'grp', 'termios', 'resource', 'pygame']))"
    code = f"{block}; {cached}; from maquinita.cli import main; sys.exit(main())"
    subprocess.run([sys.executable, "-c", code, "card", drive], check=True)
