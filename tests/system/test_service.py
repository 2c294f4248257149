"""The unit and its companions, judged by systemd's own tools where they are installed."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from maquinita.boards import built_in
from maquinita.system import installer
from maquinita.system.card import DATA_FOLDER
from maquinita.system.doctor.installed import SERVICE_GROUPS
from maquinita.system.installer import UNIT, UNIT_FILE, plan_install, plan_uninstall
from maquinita.system.root import Root
from tests.system.fakes import fake_programs, live, put, tree

PROJECT = Path(__file__).resolve().parents[2]


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def install(root, board="cabinet", python=sys.executable, this_machine=False, restart=False):
    plan_install(live(root) if this_machine else Root(root), board, None, str(python), restart)[1].apply()
    return root / UNIT_FILE.lstrip("/")


def output(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


@needs("systemd-analyze")
@pytest.mark.parametrize("board", ["adafruit-arcade-bonnet", "oled-i2c"])
def test_systemd_finds_the_unit_sound_and_sandboxed(tmp_path, board):
    unit = install(tmp_path, board)
    verified = output("systemd-analyze", "verify", "--man=no", *unit.parent.glob("*maquinita*.*[et]"))
    assert (verified.returncode, verified.stderr) == (0, "")
    assert output("systemd-analyze", "security", "--offline=true", "--threshold=30", unit).returncode == 0


def test_a_users_game_can_neither_stop_the_service_nor_speak_for_it(tmp_path):
    assert {"OOMPolicy=continue", "NotifyAccess=main"} <= set(install(tmp_path).read_text().splitlines())


@needs("systemd-analyze")
def test_an_odd_path_reaches_systemd_as_it_is(tmp_path):
    python = put(tmp_path, "my games/100%h ${HOME} $x; ñ/python", "#!/bin/sh\n")
    unit = install(tmp_path, python=python)
    assert "is not executable" in output("systemd-analyze", "verify", "--man=no", unit).stderr
    python.chmod(0o755)
    assert output("systemd-analyze", "verify", "--man=no", unit).stderr == ""
    assert '\nExecStart=:"' in unit.read_text()


@needs("systemd-sysusers")
@pytest.mark.skipif(os.geteuid() != 0, reason="systemd-sysusers needs root")
def test_the_user_gets_every_group_of_the_unit(tmp_path):
    groups = re.search(r"SupplementaryGroups=(.*)", install(tmp_path).read_text())[1].split()
    assert output("systemd-sysusers", f"--root={tmp_path}").returncode == 0
    joined = re.findall(r"(?m)^(\w+):x:\d+:maquinita$", (tmp_path / "etc/group").read_text())
    assert set(joined) == set(groups) == set(SERVICE_GROUPS)


@needs("node")
def test_polkit_allows_power_one_getty_the_stick_and_nothing_else():
    units = "org.freedesktop.systemd1.manage-units"
    asked = [
        ("maquinita", "org.freedesktop.login1.power-off", {}, "yes"),
        ("maquinita", "org.freedesktop.login1.reboot-multiple-sessions", {}, "yes"),
        ("maquinita", units, {"unit": "getty@tty1.service", "verb": "start"}, "yes"),
        ("maquinita", units, {"unit": "getty@tty1.service", "verb": "stop"}, None),
        ("maquinita", units, {"unit": "ssh.service", "verb": "start"}, None),
        ("maquinita", units, {}, None),
        ("maquinita", units, {"unit": "media-maquinita.mount", "verb": "stop"}, "yes"),
        ("maquinita", units, {"unit": "boot-firmware.mount", "verb": "stop"}, None),
        ("maquinita", "org.freedesktop.login1.power-off-ignore-inhibit", {}, None),
        ("guest", "org.freedesktop.login1.power-off", {}, None),
    ]
    script = f"""
        let rule; const polkit = {{addRule: r => rule = r, Result: {{YES: "yes", NOT_HANDLED: null}}}};
        {installer.files_for(built_in("cabinet"), sys.executable)[installer.POLKIT_RULES].decode()}
        console.log(JSON.stringify({json.dumps(asked)}.map(
            ([user, id, details]) => rule({{id, lookup: key => details[key]}}, {{user}}))));
    """
    assert json.loads(output("node", "-e", script).stdout) == [answer for *_, answer in asked]


def test_a_booted_machine_is_told_only_of_real_changes(tmp_path, monkeypatch):
    calls = fake_programs(tmp_path / "bin", monkeypatch, systemctl="", systemd_sysusers="", userdel="")
    root = tmp_path / "root"
    put(root, "run/systemd/system/x")
    put(root, "etc/passwd", "maquinita:x:990:990::/:/bin/false\n")
    reload = ["systemctl daemon-reload", f"systemctl --no-block try-restart {UNIT}"]
    for restart in (False, False, True):
        install(root, this_machine=True, restart=restart)
    assert calls() == ["systemd-sysusers maquinita.conf", *reload, *reload]
    plan_uninstall(live(root), delete_scores=True).apply()
    assert calls()[5:] == [
        f"systemctl stop {UNIT}",
        "userdel maquinita",
        "systemctl daemon-reload",
        "systemctl --no-block start getty@tty1.service",
    ]


PAUSED = [f"systemctl --quiet is-active {UNIT}", f"systemctl stop {UNIT}"]
RESUMED = [f"systemctl --no-block start {UNIT}"]


@pytest.mark.parametrize(
    ("user", "words", "on_the_consoles_data", "around"),
    [
        (1000, "setup", False, ([], [])),
        (0, "scores --json", True, ([], [])),
        (0, "--lang es bench", True, (PAUSED, RESUMED)),
        (0, f"setup --data-dir {DATA_FOLDER}/", True, (PAUSED, RESUMED)),
        (0, "setup --data-dir=elsewhere", False, ([], [])),
        (0, "setup --help", False, ([], [])),
        (0, "new setup", True, ([], [])),
    ],
)
def test_the_launcher_under_sudo(tmp_path, monkeypatch, user, words, on_the_consoles_data, around):
    programs = tmp_path / "odd $name"
    calls = fake_programs(programs, monkeypatch, id=f"echo {user}", systemctl="", chown="", python="exit 3")
    install(tmp_path, python=programs / "python")
    assert output(tmp_path / "usr/local/bin/maquinita", *words.split()).returncode == 3
    program = f"python -P -m maquinita {f'--data-dir {DATA_FOLDER} ' * on_the_consoles_data}{words}"
    assert [call for call in calls() if not call.startswith(("id", "chown"))] == [
        *around[0],
        program,
        *around[1],
    ]


def test_the_script_checks_and_prepares_a_card_with_no_package_installed(tmp_path):
    python = put(tmp_path, "bare-python", f'#!/bin/sh\nexec "{sys.executable}" -S "$@"\n')
    python.chmod(0o755)
    (card := tmp_path / "card").mkdir()
    command = (PROJECT / "scripts/install", "--root", card, "--board")
    environment = {**os.environ, "PYTHON": str(python)}
    assert output(*command, "cabinett", env=environment).returncode == 2
    assert tree(card) == {}
    assert output(*command, "cabinet", env=environment).stderr == ""
    assert output(*command, "cabinet", env=environment).stderr.endswith(
        "install python3-charset-normalizer\n"
    )
    assert "\nExecStart=/opt/maquinita/venv/bin/python " in (card / UNIT_FILE.lstrip("/")).read_text()
