"""The plans for installing and uninstalling the service. Nothing here changes anything."""

import os
import re
import shlex
from pathlib import Path

from maquinita.boards import Board, built_in, read_board
from maquinita.errors import UsageError
from maquinita.system.card import CACHE_FOLDER, DATA_FOLDER, PRESSED
from maquinita.system.config_txt import plan_config_txt
from maquinita.system.plan import Plan
from maquinita.system.root import Root, read_bytes
from maquinita.system.source import project_file

USER = "maquinita"
UNIT = "maquinita.service"
BOARD_FILE = "/etc/maquinita/config.toml"
PROGRAM_FOLDER = "/opt/maquinita"
PROGRAM_PYTHON = f"{PROGRAM_FOLDER}/venv/bin/python"
UNIT_FILE = f"/etc/systemd/system/{UNIT}"
ENABLED_LINK = f"/etc/systemd/system/multi-user.target.wants/{UNIT}"
REPORT = "maquinita-report.txt"  # on the boot partition
CARD_UNIT = "maquinita-card.service"
CARD_UNIT_FILE = f"/etc/systemd/system/{CARD_UNIT}"
CARD_LINK = f"/etc/systemd/system/multi-user.target.wants/{CARD_UNIT}"
MARK = "Written by 'maquinita install', which replaces it."
DROP_INS = f"{UNIT_FILE}.d"
HDMI_DROP_IN = f"{DROP_INS}/10-hdmi.conf"
REPORT_SCRIPT = "/usr/local/lib/maquinita/report.sh"
MODULES = "/etc/modules-load.d/maquinita.conf"
NO_QUESTION = "/etc/systemd/system/userconfig.service.d/maquinita.conf"  # see systemd/boothook.sh
LAUNCHER = "/usr/local/bin/maquinita"
POLKIT_RULES = "/etc/polkit-1/rules.d/50-maquinita.rules"
SAME_FOR_EVERY_BOARD = {
    "/etc/systemd/system/maquinita-prepare.service": "maquinita-prepare.service",
    "/etc/systemd/system/maquinita-report.service": "maquinita-report.service",
    REPORT_SCRIPT: "report.sh",
    CARD_UNIT_FILE: CARD_UNIT,
    "/etc/systemd/system/media-maquinita.mount": "media-maquinita.mount",
    "/etc/udev/rules.d/90-maquinita-stick.rules": "stick.rules",  # after the rules that identify a disk
    "/usr/local/lib/maquinita/is-stick.sh": "is-stick.sh",
    "/etc/sysusers.d/maquinita.conf": "sysusers.conf",
    "/etc/udev/rules.d/60-maquinita.rules": "udev.rules",
    POLKIT_RULES: "polkit.rules",
}
EVERY_FILE = (*SAME_FOR_EVERY_BOARD, HDMI_DROP_IN, MODULES, LAUNCHER, UNIT_FILE)

DEFAULT_BOARD = "cabinet-usb"  # it takes no pin, so it is safe whatever is on the header


def plan_install(
    root: Root, name: str | None, config: Path | None, python: str, restart: bool = False, enable: bool = True
) -> tuple[Board, Plan]:
    plan = Plan()
    board = plan_board_file(plan, root, name, config)
    plan_system_files(plan, root, board, python)
    plan.link(root.entry(CARD_LINK), f"../{CARD_UNIT}")  # so that 'maquinita card' can upgrade this system
    if not os.path.lexists(root.entry("/etc/systemd/system/multi-user.target.wants/userconfig.service")):
        plan.remove(root.entry(NO_QUESTION))  # there is a user by now, so 'rename-user' may ask again
    if enable:
        plan.link(root.entry(ENABLED_LINK), f"../{UNIT}")
    else:
        plan.remove(root.entry(ENABLED_LINK))
    changed = bool(plan.changes)
    if root.is_live and (changed or not _has_user(root)):
        plan.run("systemd-sysusers", "maquinita.conf")
    if root.is_booted and (changed or restart):
        plan.run("systemctl", "daemon-reload")
        plan.run("systemctl", "--no-block", "try-restart", UNIT)
    has_desktop = os.path.lexists(root.entry("/etc/systemd/system/display-manager.service"))
    if has_desktop and not board.display.is_panel:
        plan.notes.append(
            "This system has a desktop, which would hold the screen. "
            "Boot without it: sudo systemctl set-default multi-user.target"
        )
    return board, plan


def plan_system_files(plan: Plan, root: Root, board: Board, python: str, skip: tuple[str, ...] = ()) -> None:
    """All that follows from the board: config.txt, the unit and the files that go with it."""
    plan_config_txt(plan, root, board)
    wanted = files_for(board, python)
    for name in (name for name in EVERY_FILE if name not in skip):
        path = root.entry(name)
        found = None if os.path.islink(path) else read_bytes(path)
        if name not in wanted:
            if _is_ours(found):
                plan.remove(path)
        elif name == LAUNCHER and os.path.lexists(path) and not _is_ours(found):
            plan.notes.append(f"{path} is another program's, and stays as it is.")
        else:
            if found is not None and not _is_ours(found):
                plan.keep_copy(path, found)
            plan.write(path, wanted[name], 0o755 if name == LAUNCHER else 0o644)


def plan_uninstall(root: Root, delete_scores: bool) -> Plan:
    plan = Plan()
    ours = [name for name in EVERY_FILE if _is_ours(read_bytes(root.follow(name)))]
    if root.is_booted and UNIT_FILE in ours:
        plan.run("systemctl", "stop", UNIT)
    if UNIT_FILE in ours or not os.path.lexists(root.entry(UNIT_FILE)):
        plan.remove(root.entry(ENABLED_LINK))
    plan.remove(root.entry(CARD_LINK))
    plan.remove(root.entry(NO_QUESTION))
    plan_config_txt(plan, root, None)
    for name in ours:
        plan.remove(root.entry(name))
    plan.remove_if_emptied(root.entry(DROP_INS))
    plan.remove_if_emptied(root.entry(REPORT_SCRIPT).parent)
    _plan_removing_board_file(plan, root)
    plan.remove(root.entry(CACHE_FOLDER))
    plan.remove(root.entry(f"/boot/firmware/{REPORT}"))
    if delete_scores:
        plan.remove(root.entry(DATA_FOLDER))
        if root.is_live and _has_user(root):
            plan.run("userdel", USER)
    elif root.exists(DATA_FOLDER):
        plan.notes.append(
            f"The scores and games stay in {root.entry(DATA_FOLDER)}. 'maquinita backup' can save them, "
            "and --delete-scores then deletes them for good."
        )
    if root.is_booted and ours:
        plan.run("systemctl", "daemon-reload")
        if HDMI_DROP_IN in ours:
            plan.run("systemctl", "--no-block", "start", "getty@tty1.service")
    if root.exists(PROGRAM_FOLDER):
        plan.notes.append(f"The program stays in {root.entry(PROGRAM_FOLDER)}. You may delete that folder.")
    return plan


def _has_user(root: Root) -> bool:
    return f"\n{USER}:".encode() in b"\n" + (read_bytes(root.follow("/etc/passwd")) or b"")


def files_for(board: Board, python: str) -> dict[str, bytes]:
    def template(name: str) -> str:
        return project_file(f"systemd/{name}").decode()

    texts = {name: template(source) for name, source in SAME_FOR_EVERY_BOARD.items()}
    texts[UNIT_FILE] = template(UNIT).replace(PROGRAM_PYTHON, _as_unit_program(python))
    texts[LAUNCHER] = template("launcher.sh").replace(PROGRAM_PYTHON, shlex.quote(python))
    if not board.display.is_panel:
        texts[HDMI_DROP_IN] = template("hdmi.conf")
    if board.i2c_ports:
        texts[MODULES] = "i2c-dev\n"
    return {name: marked(name, text).encode() for name, text in texts.items()}


def _is_ours(content: bytes | None) -> bool:
    return content is not None and MARK.encode() in content


def marked(name: str, text: str) -> str:
    if text.startswith("#!"):
        return text.replace("\n", f"\n# {MARK}\n", 1)
    hint = " For changes of your own: sudo systemctl edit maquinita" if name.startswith(UNIT_FILE) else ""
    return f"{'//' if name == POLKIT_RULES else '#'} {MARK}{hint}\n{text}"


def _as_unit_program(path: str) -> str:
    if re.fullmatch(r"[\w/.+-]+", path, re.ASCII):
        return path
    if not path.isprintable() or re.search(r"""["'\\]""", path):
        raise UsageError(
            f"systemd cannot run {path!r}: its path has a quote, a backslash or a control character. "
            "Use scripts/install, which puts the program in /opt."
        )
    quoted = '"' + path.replace("%", "%%") + '"'
    return f":{quoted}" if "$" in path else quoted  # the colon turns variables off


def given_board(plan: Plan, name: str | None, config: Path | None) -> Board | None:
    """The one of --board, else of --config."""
    if name is None:
        return read_board(config) if config else None
    if config:
        plan.notes.append(f"--board names the whole board, so {config} was not used.")
    return built_in(name)


def plan_board_file(plan: Plan, root: Root, name: str | None, config: Path | None) -> Board:
    """The owner may edit the installed file, and no edit is ever lost."""
    path = root.follow(BOARD_FILE)
    old = read_bytes(path)
    board = given_board(plan, name, config) or built_in(DEFAULT_BOARD)
    content = _starter_file(board.name)
    if name is None and config:
        content = read_bytes(config) or b""
    elif old is not None:
        try:
            installed = read_board(path)
        except UsageError as error:
            fix = "Nothing was changed. Fix that file, or give another with --config."
            raise UsageError(f"{error} {fix}") from None
        if name is None or installed.name == board.name:  # an upgrade
            if not _is_starter_file(old):
                plan.notes.append(f"Your board file {path} stays as it is.")
            return installed
    elif name is None:
        plan.notes.append(f"No board was named, so this is '{board.name}'. 'maquinita boards' lists them.")
    if old is not None and old != content and not _is_starter_file(old):
        plan.keep_copy(path, old)
    if old != content:
        plan.remove(root.entry(PRESSED))
    plan.write(path, content)
    return board


def _plan_removing_board_file(plan: Plan, root: Root) -> None:
    path = root.entry(BOARD_FILE)
    content = read_bytes(root.follow(BOARD_FILE))
    if content is not None and _is_starter_file(content):
        plan.remove(path)
    elif content is not None:
        plan.notes.append(f"Your board file stays in {path}.")
    plan.remove_if_emptied(path.parent)


def _starter_file(name: str) -> bytes:
    """It names the board and copies none of it, so that an upgrade's corrections reach the console."""
    return (
        "# This console's board. Add what differs in your build: 'maquinita config' prints every setting.\n"
        "# After a change, run: sudo maquinita install\n"
        f'board = "{name}"\n'
    ).encode()


def _is_starter_file(content: bytes) -> bool:
    parts = content.decode(errors="replace").split('"')
    return len(parts) == 3 and content == _starter_file(parts[1])
