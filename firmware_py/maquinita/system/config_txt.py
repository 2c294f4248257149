"""Keeps the lines that a board needs in the Pi's config.txt, and finds the owner's that are in the way."""

import itertools
import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from maquinita.audio.cards import list_cards
from maquinita.boards import Board
from maquinita.boards.pins import I2C_PINS, I2S_PINS, SPI_PINS, Use, describe_pin, overlay_pins, uses
from maquinita.errors import UsageError
from maquinita.system.config_reader import MODELS, Line, Overlay, Settings, filters_for, read_lines
from maquinita.system.plan import Plan
from maquinita.system.root import Root, read_bytes
from maquinita.system.source import project_file

GET_OVERLAY = "Get it from the board's maker, or the board will not work."

BEGIN = b"# BEGIN maquinita: 'maquinita install' rewrites these lines"
END = b"# END maquinita"
ADDED_LINE_END = b" (and ended the line above)"

_BEGIN = re.compile(rb"(?m)(?:^|(?<=\A\xef\xbb\xbf))[ \t]*# BEGIN maquinita\b.*\n?")
_END = re.compile(rb"(?m)^[ \t]*# END maquinita\b.*\n?")

KMS = "dtoverlay=vc4-kms-v3d"
I2S = "dtoverlay=max98357a,no-sdmode"  # without the parameter it would take GPIO 4 too
MONO_OVERLAY = "maquinita-mono"
END_OF_SCOPE = "dtoverlay="
# The pins that a setting holds while it is on, with their kind.
HELD_BY_SETTING = {
    "spi": ("SPI", dict.fromkeys(SPI_PINS[0].values(), "spi")),
    "i2c_arm": ("I2C", dict.fromkeys(I2C_PINS[1].values(), "i2c")),
    "i2s": ("I2S", dict.fromkeys(I2S_PINS.values(), "sound")),
    "enable_uart": ("the serial port", {14: "serial", 15: "serial"}),
}


def split_at_block(content: bytes) -> tuple[bytes, bytes, bytes]:
    """What is before the console's block, the block, and what is after it.

    Raises ValueError for a file that cannot be edited safely.
    """
    if b"\0" in content:
        raise ValueError("it is not plain text, so the Pi cannot read it either. Save it as UTF-8")
    begins, ends = list(_BEGIN.finditer(content)), list(_END.finditer(content))
    if not begins and not ends:
        return content, b"", b""
    if len(begins) != 1 or len(ends) != 1 or ends[0].start() < begins[0].end():
        raise ValueError(
            "its '# BEGIN maquinita' and '# END maquinita' lines are not one pair. Delete that block by hand"
        )
    start, end = begins[0].start(), ends[0].end()
    return content[:start], content[start:end], content[end:]


def with_block(content: bytes, lines: Sequence[str]) -> bytes:
    """With no lines it takes the block out, which gives the file back byte for byte."""
    before, old, after = split_at_block(content)
    newline = b"\r\n" if b"\r\n" in (old or content) else b"\n"
    added_line_end = ADDED_LINE_END in old
    if not lines:
        return before.removesuffix(newline) if added_line_end and not after else before + after
    if content and not old and not content.endswith(b"\n"):
        before, added_line_end = content + newline, True
    # The file may end inside another model's section.
    block = [BEGIN + ADDED_LINE_END * added_line_end, b"[all]", *(line.encode() for line in lines), END]
    return before + b"".join(line + newline for line in block) + after


def first_line_after_block(content: bytes) -> str:
    lines = (line.strip() for line in split_at_block(content)[2].decode(errors="replace").splitlines())
    return next((line for line in lines if line and not line.startswith("#")), "")


def needs(board: Board) -> list[str]:
    """Parameters come first, so that the board's own overlays cannot take them."""
    sound, lines = board.sound, []
    for port, name in ((1, "i2c_arm"), (0, "i2c_vc")):
        if port in board.i2c_ports:
            lines += [f"dtparam={name}=on", f"dtparam={name}_baudrate={i2c_hz(board, port)}"]
    if 0 in board.spi_ports:
        lines.append("dtparam=spi=on")
    if sound.output in ("pwm", "jack"):
        lines.append("dtparam=audio=on")
    if sound.output == "pwm":
        lines.append("dtoverlay=audremap,pins_{}_{}".format(*sound.pwm_pair))
        if len(sound.pwm_pins) == 1:
            pin = sound.pwm_pins[0]
            lines.append(f"dtoverlay={MONO_OVERLAY},pin={pin},func={4 if pin < 18 else 2}")  # ALT0, ALT5
    if board.reuses_miso:
        lines.append("dtoverlay=spi0-2cs,no_miso")
    if selects := [select for port, select in board.spi_devices if port == 1]:
        lines.append(f"dtoverlay=spi1-{max(selects) + 1}cs")
    own = [f"dtoverlay={overlay}" for overlay in board.overlays]
    uses_hdmi = board.display.driver in ("hdmi", "window") or sound.output == "hdmi"
    for line, needed in ((I2S, sound.output == "i2s"), (KMS, uses_hdmi)):
        if needed and not provides(settings_of(own), line):
            lines.append(line)
    return list(dict.fromkeys(lines + own))


def i2c_hz(board: Board, port: int) -> int:
    display = board.display
    return display.speed_hz if (display.bus, display.port) == ("i2c", port) else 400_000


def settings_of(lines: Sequence[str]) -> Settings:
    """The settings of a file with only these lines."""
    return Settings((Line("", 0, line, MODELS, True) for line in lines), min(MODELS))


def provides(settings: Settings, line: str) -> bool:
    wanted = settings_of([line])
    return all(settings.number(name) >= wanted.number(name) for name in wanted.values) and all(
        any(serves_as(overlay, needed) for overlay in settings.overlays) for needed in wanted.overlays
    )


def serves_as(overlay: Overlay, needed: Overlay) -> bool:
    if needed.is_kms:
        return overlay.is_kms
    pins, needed_pins = overlay_pins(str(overlay)), overlay_pins(str(needed))
    if needed.line.text == I2S:  # any I2S card does, and the header has room for one only
        return needed_pins.items() <= pins.items()
    if overlay.name != needed.name:
        return False
    if needed.name == "audremap" or needed.name.startswith("gpio-"):  # a pin's default may be left out
        return pins == needed_pins
    return set(needed.parameters) <= set(overlay.parameters)


class BootConfig:
    """A config.txt with its includes. Raises ValueError for one that cannot be read or edited safely."""

    def __init__(self, content: bytes, read_include: Callable[[str], bytes]) -> None:
        before, block, after = split_at_block(content)
        # The block leaves every filter off, and the lines after it keep their numbers.
        gap = b"[all]" + b"\n" * len(block.splitlines()) if after else b""
        self._all = read_lines(content, read_include)
        self._owners = read_lines(before + gap + after, read_include)
        self._before = read_lines(before, read_include)

    @property
    def block_has_sound_card(self) -> bool:
        owners = {line[:2] for line in self._owners}
        block = [line.text.partition("=")[2] for line in self._all if line[:2] not in owners]
        return any("sound" in overlay_pins(overlay).values() for overlay in block)

    def has(self, line: str) -> bool:
        """Whether every model has that line, or one as good, in force."""
        return all(provides(settings, line) for settings in _on_each_model(self._all).values())

    def block_for(self, wanted: Sequence[str]) -> list[str]:
        """Each line for those models that lack it, under the filters that select them."""
        owners = _on_each_model(self._owners)
        lacking = {line: {model for model in MODELS if not provides(owners[model], line)} for line in wanted}
        # An overlay in scope would take a parameter whose name it knows. Where there is none, the line that
        # ends the scope could be the file's first overlay, which would turn a HAT's own overlay off.
        in_scope = {model for model, settings in _on_each_model(self._before).items() if settings.in_scope}
        with_parameters = {model for line in wanted if line.startswith("dtparam") for model in lacking[line]}
        lacking = {END_OF_SCOPE: in_scope & with_parameters} | lacking
        block = []
        for models, group in itertools.groupby(filter(lacking.get, lacking), lacking.__getitem__):
            lines = list(group)
            for name in filters_for(models):
                block += lines if name == "[all]" else [name, *lines, "[all]"]
        return block

    def conflicts(self, board: Board) -> list[str]:
        """Each names one line of the owner's, and what it does to the board."""
        found = {}
        for model in MODELS:
            settings = Settings(self._owners, model)
            for line, words in itertools.chain(
                _held_pins(board, settings), _driven_pins(board, settings), self._undone(board, settings)
            ):
                found[line.file, line.number, words] = f"{line} {words}"
        return [found[key] for key in sorted(found)]

    def _undone(self, board: Board, settings: Settings) -> Iterator[tuple[Line, str]]:
        for wanted in (line for line in needs(board) if line.startswith("dtparam")):
            _, line = settings.values.get(wanted.split("=")[1], ("", None))
            if line and line in self._owners[len(self._before) :] and not provides(settings, wanted):
                yield line, f"undoes {wanted}, which the board needs."
        if KMS in needs(board) and settings.number("enable_dpi_lcd") and not provides(settings, KMS):
            yield (
                settings.values["enable_dpi_lcd"][1],
                f"has the firmware drive an LCD, which goes dark under {KMS}. The console needs KMS: "
                "set that LCD up with the overlay vc4-kms-dpi-generic.",
            )


def read_config_txt(root: Root, path: Path, includes: bool = True) -> BootConfig:
    def read_include(name: str) -> bytes:
        return (includes and read_bytes(root.follow(f"{root.name_of(path.parent)}/{name}"))) or b""

    try:
        return BootConfig(read_bytes(path) or b"", read_include)
    except ValueError as error:
        raise UsageError(f"{path}: {error}, and run this again. Nothing was changed.") from None


def _held_pins(board: Board, settings: Settings) -> Iterator[tuple[Line, str]]:
    wanted = settings_of(needs(board))
    users = [use._replace(kind="other") if use.key == "sound.pwm_pins" else use for use in uses(board)]
    for overlay in board.overlays:
        for gpio, kind in overlay_pins(overlay).items():
            users.append(
                Use(gpio, "spi" if kind == "select" else kind, f"the overlay {overlay}", "gpio.overlays")
            )
    holders = [
        (overlay.line, "holds", _pins_of(overlay))
        for overlay in settings.overlays
        if not any(serves_as(overlay, own) for own in wanted.overlays if own.line.text != I2S)
    ]
    for name, (title, pins) in HELD_BY_SETTING.items():
        # An spi0 overlay chooses that bus's pins anew.
        moved = name == "spi" and any(o.name.startswith("spi0-") for o in settings.overlays + wanted.overlays)
        if settings.number(name) and not moved:
            holders.append((settings.values[name][1], f"turns {title} on, which holds", pins))
    for line, holds, pins in holders:
        if taken := [
            u for u in users if u.gpio in pins and (u.kind == "other" or u.clashes_with(pins[u.gpio]))
        ]:
            yield line, f"{holds} {_described(taken)}"


def _driven_pins(board: Board, settings: Settings) -> Iterator[tuple[Line, str]]:
    """Of lines such as gpio=5,12-14=op,dh. An input or a pull does no harm: the console sets its own."""
    for line in settings.gpio_lines:
        numbers, _, modes = line.text.removeprefix("gpio=").lower().partition("=")
        spans = re.findall(r"([0-9]+)(?:-([0-9]+))?", numbers)
        if re.search(r"\bop\b", modes):  # a display's own pins are outputs anyway
            harmed = {"button", "power", "i2c", "spi", "sound"}
        else:  # another function may be just what a bus needs
            harmed = {"button", "power", "display"} if re.search(r"\ba[0-9]\b", modes) else set()
        named = [u for u in uses(board) if any(int(low) <= u.gpio <= int(high or low) for low, high in spans)]
        if taken := [use for use in named if use.kind in harmed]:
            yield line, f"holds {_described(taken)}"


def _described(taken: list[Use]) -> str:
    pins = "; ".join(f"{describe_pin(use.gpio)} for {use.purpose}" for use in sorted(taken))
    return f"what the board needs: {pins}."


def _pins_of(overlay: Overlay) -> dict[int, str]:
    pins = overlay_pins(str(overlay))
    return dict.fromkeys(pins, "other") if overlay.name == "audremap" else pins  # PWM is no bus


def _on_each_model(lines: Sequence[Line]) -> dict[int, Settings]:
    certain = [line for line in lines if line.certain]
    return {model: Settings(certain, model) for model in MODELS}


def plan_config_txt(plan: Plan, root: Root, board: Board | None) -> None:
    """With no board, it takes the block out."""
    path, wanted = root.config_txt(), needs(board) if board else []
    if path is None:
        if lines := [line for line in wanted if line != KMS]:
            plan.notes.append(
                f"There is no config.txt in {root.folder / 'boot/firmware'}. On a Pi's card, mount the boot "
                f"partition there and run this again. The board needs: {' '.join(lines)}"
            )
        return
    overlays = root.follow(f"{root.name_of(path.parent)}/overlays")
    if any(MONO_OVERLAY in line for line in wanted):
        plan.write(overlays / f"{MONO_OVERLAY}.dtbo", project_file(f"systemd/{MONO_OVERLAY}.dtbo"))
    else:
        plan.remove(overlays / f"{MONO_OVERLAY}.dtbo")
    old = read_bytes(path) or b""
    config = read_config_txt(root, path, includes=bool(board))  # a broken include must not stop an uninstall
    if I2S in wanted and _has_hat_with_sound(root, config):
        wanted.remove(I2S)
    lines = config.block_for(wanted)
    plan.write(path, with_block(old, lines), path.stat().st_mode & 0o777, show_lines=True)
    after = first_line_after_block(old)
    if not lines and after and not after.startswith("["):
        plan.notes.append(f"In {path}, your lines from '{after}' on stood under [all]. Check their section.")
    if board:
        plan.warnings += warnings_for(board, config, overlays)


def warnings_for(board: Board, config: BootConfig, overlays: Path) -> list[str]:
    return config.conflicts(board) + [f"{words} {GET_OVERLAY}" for words in missing_overlays(overlays, board)]


def missing_overlays(folder: Path, board: Board) -> list[str]:
    """The firmware skips such an overlay with no message."""
    files = [folder / f"{overlay.partition(',')[0]}.dtbo" for overlay in board.overlays]
    return [f"{file} is missing." for file in files if os.path.isdir(folder) and not os.path.lexists(file)]


def _has_hat_with_sound(root: Root, config: BootConfig) -> bool:
    """A HAT loads its own overlay. A card that an earlier install brought goes at the next boot."""
    others = [card for card in list_cards(root.folder) if card.kind == "i2s" and card.id != "MAX98357A"]
    return bool(others) and not config.block_has_sound_card
