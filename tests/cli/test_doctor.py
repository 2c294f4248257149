import json

import pytest

from maquinita.cli import install, main
from maquinita.system.root import Root
from tests.system.fakes import fake_programs, live, put


@pytest.fixture(autouse=True)
def bare_linux(tmp_path, monkeypatch):
    put(tmp_path, "proc/cmdline")
    fake_programs(tmp_path / "bin", monkeypatch)
    monkeypatch.setattr(install, "Root", lambda folder=None: Root(folder) if folder else live(tmp_path))
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize("words", [["--board", "desktop"], ["--board", "oled-i2c", "--emulate"]])
def test_warnings_alone_are_no_failure(capsys, words):
    assert main(["doctor", *words]) == 0
    out, err = capsys.readouterr()
    assert out.endswith("Faults: 0. Warnings: 2.\n")
    assert err == ""


def test_json_gives_each_fault_its_fix(capsys):
    assert main(["doctor", "--json", "--board", "cabinet-usb"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["format"], report["board"], report["ok"]) == (1, "cabinet-usb", False)
    faults = [check for check in report["checks"] if check["status"] == "fault"]
    assert [check["check"] for check in faults] == ["screen", "screen"]
    assert all(list(check) == ["check", "status", "message", "mend"] for check in faults)
    assert all(check["message"] and check["mend"] for check in faults)


def test_an_installed_console_is_asked_about_its_own_data(tmp_path, capsys):
    main(["install", "--root", str(tmp_path), "--board", "cabinet-usb"])
    main(["doctor", "--board", "cabinet-usb"])
    assert f"Scores can be kept in {tmp_path}/var/lib/maquinita." in capsys.readouterr().out


def examine_files(root, capsys, *words):
    main(["doctor", "--json", "--root", str(root), *words])
    report = json.loads(capsys.readouterr().out)
    return report["board"], {check["check"]: check for check in report["checks"]}


def test_a_mounted_card_is_judged_by_its_files_alone(tmp_path, capsys):
    put(card := tmp_path / "card", "boot/firmware/config.txt", "dtoverlay=gpio-shutdown\n")
    put(card, "dev/null")
    assert examine_files(card, capsys)[0] == "cabinet-usb"
    main(["install", "--root", str(card), "--board", "oled-i2c"])
    capsys.readouterr()
    board, checks = examine_files(card, capsys)
    assert (board, checks.keys()) == ("oled-i2c", {"config", "data", "service"})
    assert "GPIO3" in checks["config"]["message"]
    main(["doctor", "--root", str(card)])
    assert "not on this one" in capsys.readouterr().out


def test_a_root_names_its_sound_card_and_opens_no_device(tmp_path, capsys, monkeypatch):
    root = tmp_path / "pi"
    put(root, "proc/asound/cards", " 0 [Headphones]: bcm2835_headpho - a\n 1 [vc4hdmi1]: vc4-hdmi - b\n")
    put(root, "sys/class/drm/card1-HDMI-A-2/status", "connected\n")
    put(root, "dev/i2c-1")
    put(root, "run/systemd/system/x")
    calls = fake_programs(tmp_path / "bin", monkeypatch, systemctl="", vcgencmd="")
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr("smbus2.SMBus.open", pytest.fail)
    for board in ("cabinet", "oled-i2c"):
        checks = examine_files(root, capsys, "--board", board)[1]
        assert checks["sound"]["card"] == "vc4hdmi1"
        assert "pins" not in checks
    assert calls() == []


def test_a_file_in_place_of_the_data_folder(tmp_path, capsys):
    assert main(["doctor", "--board", "desktop", "--data-dir", f"{put(tmp_path, 'file')}/scores"]) == 1
    assert "file is not a folder" in capsys.readouterr().out


def test_a_broken_board_file_is_one_message(tmp_path, capsys):
    assert main(["doctor", "--config", str(put(tmp_path, "mine.toml", "[buttons]\nup = 99"))]) == 2
    assert "buttons.up" in capsys.readouterr().err
