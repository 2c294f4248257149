import json

import pytest

from maquinita.cli import doctor, main
from maquinita.system.root import Root
from tests.system.fakes import fake_programs, put


@pytest.fixture(autouse=True)
def bare_linux(tmp_path, monkeypatch):
    put(tmp_path, "proc/cmdline")
    fake_programs(tmp_path / "bin", monkeypatch)
    monkeypatch.setattr(doctor, "Root", lambda: Root(tmp_path))
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize("words", [["--board", "desktop"], ["--board", "oled-i2c", "--emulate"]])
def test_warnings_alone_are_no_failure(capsys, words):
    assert main(["doctor", *words]) == 0
    out, err = capsys.readouterr()
    assert out.endswith("Faults: 0. Warnings: 2.\n")
    assert err == ""


def test_json_gives_each_fault_its_mend(capsys):
    assert main(["doctor", "--json", "--board", "cabinet-usb"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["format"], report["board"], report["ok"]) == (1, "cabinet-usb", False)
    faults = [check for check in report["checks"] if check["status"] == "fault"]
    assert [check["check"] for check in faults] == ["screen", "screen"]
    assert all(check["message"] and check["mend"] for check in faults)


def test_an_installed_console_is_asked_about_its_own_data(tmp_path, capsys):
    main(["install", "--root", str(tmp_path), "--board", "cabinet-usb"])
    main(["doctor", "--board", "cabinet-usb"])
    assert f"Scores can be kept in {tmp_path}/var/lib/maquinita." in capsys.readouterr().out


def test_a_file_in_place_of_the_data_folder(tmp_path, capsys):
    assert main(["doctor", "--board", "desktop", "--data-dir", f"{put(tmp_path, 'file')}/scores"]) == 1
    assert "file is not a folder" in capsys.readouterr().out


def test_a_broken_board_file_is_one_message(tmp_path, capsys):
    assert main(["doctor", "--config", str(put(tmp_path, "mine.toml", "[buttons]\nup = 99"))]) == 2
    assert "buttons.up" in capsys.readouterr().err
