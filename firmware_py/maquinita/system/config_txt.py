"""The console's block in the Pi's config.txt. Taking it out gives the file back byte for byte."""

import re
from collections.abc import Sequence

from maquinita.boards import Board

BEGIN = b"# BEGIN maquinita: 'maquinita install' rewrites these lines"
END = b"# END maquinita"
ADDED_LINE_END = b" (and ended the line above)"
KMS = "dtoverlay=vc4-kms-v3d"

_BEGIN = re.compile(rb"(?m)(?:^|(?<=\A\xef\xbb\xbf))[ \t]*# BEGIN maquinita\b.*\n?")
_END = re.compile(rb"(?m)^[ \t]*# END maquinita\b.*\n?")


def lines_for(board: Board, content: bytes = b"") -> list[str]:
    """What the board needs, given what the file has already."""
    display, sound = board.display, board.sound
    lines = []
    # Parameters come first: after an overlay, the firmware offers them to that overlay.
    if 1 in board.i2c_ports:
        lines += ["dtparam=i2c_arm=on", f"dtparam=i2c_arm_baudrate={i2c_hz(board, 1)}"]
    if 0 in board.i2c_ports:
        lines += ["dtparam=i2c_vc=on", f"dtparam=i2c_vc_baudrate={i2c_hz(board, 0)}"]
    if 0 in board.spi_ports:
        lines.append("dtparam=spi=on")
    if sound.output == "pwm":
        lines += ["dtparam=audio=on", "dtoverlay=audremap,pins_{}_{}".format(*sound.pwm_pins)]
    if sound.output == "i2s":
        lines.append("dtoverlay=max98357a,no-sdmode")  # or it would take GPIO 4 too
    if selects := [select for port, select in spi_devices(board) if port == 1]:
        lines.append(f"dtoverlay=spi1-{max(selects) + 1}cs")
    others = settings(without_block(content))
    if not display.is_panel and not any(re.match(r"dtoverlay=vc4-f?kms", line) for line in others):
        lines.append(KMS)
    lines += [f"dtoverlay={overlay}" for overlay in board.overlays]
    return list(dict.fromkeys(lines))


def spi_devices(board: Board) -> list[tuple[int, int]]:
    """Each chip's port and chip select."""
    chips = (board.display if board.display.bus == "spi" else None, board.stick)
    return [(chip.port, chip.chip_select) for chip in chips if chip]


def i2c_hz(board: Board, port: int) -> int:
    display = board.display
    return display.speed_hz if (display.bus, display.port) == ("i2c", port) else 400_000


def settings(content: bytes) -> list[str]:
    """The lines that are not comments."""
    lines = (line.strip() for line in content.decode("utf-8-sig", "replace").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def settings_after_block(content: bytes) -> list[str]:
    found = _find(content)
    return settings(content[found[1] :]) if found else []


def with_block(content: bytes, lines: Sequence[str]) -> bytes:
    """Raises ValueError, like the functions beside it, for a file that cannot be edited safely."""
    if not lines:
        return without_block(content)
    newline = b"\r\n" if b"\r\n" in content else b"\n"
    if found := _find(content):
        start, end, added_line_end = found
        before, after = content[:start], content[end:]
        newline = b"\r\n" if b"\r\n" in content[start:end] else b"\n"
    else:
        added_line_end = bool(content) and not content.endswith(b"\n")
        before, after = content + newline * added_line_end, b""
    # The file may end inside another model's section.
    block = [BEGIN + ADDED_LINE_END * added_line_end, b"[all]", *(line.encode() for line in lines), END]
    return before + b"".join(line + newline for line in block) + after


def without_block(content: bytes) -> bytes:
    found = _find(content)
    if not found:
        return content
    start, end, added_line_end = found
    before, after = content[:start], content[end:]
    if added_line_end and not after:
        before = before.removesuffix(b"\r\n" if b"\r\n" in content[start:end] else b"\n")
    return before + after


def _find(content: bytes) -> tuple[int, int, bool] | None:
    if b"\0" in content:
        raise ValueError("it is not plain text, so the Pi cannot read it either. Save it as UTF-8")
    begins, ends = list(_BEGIN.finditer(content)), list(_END.finditer(content))
    if not begins and not ends:
        return None
    if len(begins) != 1 or len(ends) != 1 or ends[0].start() < begins[0].end():
        raise ValueError(
            "its '# BEGIN maquinita' and '# END maquinita' lines are not one pair. Delete that block by hand"
        )
    return begins[0].start(), ends[0].end(), ADDED_LINE_END in begins[0].group()
