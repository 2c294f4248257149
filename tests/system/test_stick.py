"""Nothing is mounted here: the boot test does that, with QEMU's USB storage."""

import os
import shutil
import subprocess
import threading

import pytest

from maquinita.system import card, stick
from maquinita.system.source import project_folder
from tests.system.fakes import fake_programs, put


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setenv("MAQUINITA_SERVICE", "1")
    monkeypatch.setenv("INVOCATION_ID", "1")


def look():
    found = stick.mounted_stick()
    for thread in threading.enumerate():
        if thread.name == "stick":
            thread.join()
    return found


def test_a_stick_is_mounted_once_each_time_that_it_is_plugged_in(tmp_path, monkeypatch, service):
    calls = fake_programs(tmp_path / "bin", monkeypatch, systemctl="")
    monkeypatch.setattr(stick, "DEVICE", tmp_path / "device")
    monkeypatch.setattr(stick, "_seen", set())
    monkeypatch.setattr(os, "sync", lambda: None)
    monkeypatch.setattr(os.path, "ismount", lambda _: " start " in "".join(calls()[-1:]))
    assert (look(), calls()) == (None, [])
    for _ in range(2):
        put(tmp_path, "new").replace(stick.DEVICE)
        assert [look(), look()] == [None, stick.FOLDER]
        stick.release_stick()
        assert [look(), look()] == [None, None]
    assert [call.split()[2] for call in calls()] == ["start", "stop"] * 2


def test_a_stick_that_does_not_mount_is_unreadable_until_it_is_pulled(tmp_path, monkeypatch, service):
    fake_programs(tmp_path / "bin", monkeypatch, systemctl="exit 1")
    monkeypatch.setattr(stick, "DEVICE", put(tmp_path, "device"))
    monkeypatch.setattr(stick, "_seen", set())
    monkeypatch.setattr(stick, "_failed", set())
    assert not stick.stick_is_unreadable()
    assert look() is None
    assert stick.stick_is_unreadable()
    stick.DEVICE.unlink()
    assert not stick.stick_is_unreadable()


@pytest.mark.parametrize(
    ("mounted", "in_fstab", "is_stick"),
    [
        ("", "", True),
        ("/media/maquinita", "", True),
        ("/", "", False),
        ("/media/root-ro", "", False),
        ("", "UUID=12AB-34CD", False),
    ],
)
def test_the_systems_own_disk_is_no_stick(tmp_path, monkeypatch, mounted, in_fstab, is_stick):
    shell = shutil.which("sh")
    lsblk = f'[ "$4" = /dev/sda ] && printf "\\n{mounted}\\n"'
    fake_programs(tmp_path / "bin", monkeypatch, lsblk=lsblk, findmnt=f'[ "$3" = "{in_fstab}" ]')
    monkeypatch.setenv("ID_FS_UUID", "12AB-34CD")
    done = subprocess.run([shell, project_folder() / "systemd/is-stick.sh", "sda1", "sda"])
    assert (done.returncode == 0) == is_stick


@pytest.mark.parametrize(
    ("cmdline", "more_mounts", "lost"),
    [
        ("overlayroot=tmpfs", "", True),
        ("overlayroot=tmpfs", "/dev/sda1 /var/lib/maquinita ext4 rw 0 0", False),
        ("overlayroot=disabled", "", False),
        ("quiet", "", False),  # as in a container
    ],
)
def test_the_read_only_overlay(tmp_path, cmdline, more_mounts, lost):
    put(tmp_path, "proc/cmdline", cmdline)
    put(tmp_path, "proc/mounts", f"overlayroot / overlay rw 0 0\n{more_mounts}")
    assert card.read_only_overlay(tmp_path / "var/lib/maquinita", tmp_path) == lost
