"""The files that make up the service, filled in for one board and one Python."""

import os
import re
import shlex
from importlib import metadata
from pathlib import Path

from maquinita.boards import Board
from maquinita.errors import MaquinitaError, UsageError
from maquinita.system.root import PROGRAM_PYTHON, UNIT, UNIT_FILE

MARK = "Written by 'maquinita install', which replaces it."
DROP_INS = f"{UNIT_FILE}.d"
HDMI_DROP_IN = f"{DROP_INS}/10-hdmi.conf"
SOUND_DROP_IN = f"{DROP_INS}/10-sound.conf"
MODULES = "/etc/modules-load.d/maquinita.conf"
LAUNCHER = "/usr/local/bin/maquinita"
POLKIT_RULES = "/etc/polkit-1/rules.d/50-maquinita.rules"
SAME_FOR_EVERY_BOARD = {
    "/etc/systemd/system/maquinita-prepare.service": "maquinita-prepare.service",
    "/etc/sysusers.d/maquinita.conf": "sysusers.conf",
    "/etc/udev/rules.d/60-maquinita.rules": "udev.rules",
    POLKIT_RULES: "polkit.rules",
}
EVERY_FILE = (*SAME_FOR_EVERY_BOARD, HDMI_DROP_IN, SOUND_DROP_IN, MODULES, LAUNCHER, UNIT_FILE)
# Without this, ALSA's default would be the first card, which is often HDMI.
ALSA_CARDS = {"i2s": "MAX98357A", "pwm": "Headphones"}


def files_for(board: Board, python: str) -> dict[str, bytes]:
    folder = templates()

    def template(name: str) -> str:
        return (folder / name).read_text(encoding="utf-8")

    texts = {name: template(source) for name, source in SAME_FOR_EVERY_BOARD.items()}
    texts[UNIT_FILE] = template(UNIT).replace(PROGRAM_PYTHON, _as_unit_program(python))
    texts[LAUNCHER] = template("launcher.sh").replace(PROGRAM_PYTHON, shlex.quote(python))
    if not board.display.is_panel:
        texts[HDMI_DROP_IN] = template("hdmi.conf")
    if card := ALSA_CARDS.get(board.sound.output):
        texts[SOUND_DROP_IN] = f"[Service]\nEnvironment=ALSA_CARD={card}\n"
    if board.i2c_ports:
        texts[MODULES] = "i2c-dev\n"
    return {name: _marked(name, text).encode() for name, text in texts.items()}


def is_ours(content: bytes | None) -> bool:
    return content is not None and MARK.encode() in content


def templates() -> Path:
    clone = Path(__file__).resolve().parents[3] / "systemd"  # before an editable install's copy, which ages
    if os.path.isfile(clone / UNIT):
        return clone
    for distribution in metadata.distributions(name="maquinita"):
        for file in distribution.files or ():
            if file.name == UNIT and os.path.isfile(found := str(file.locate())):
                return Path(found).parent
    raise MaquinitaError(f"This copy of Maquinita lacks its {UNIT}. Install it again with scripts/install.")


def _marked(name: str, text: str) -> str:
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
