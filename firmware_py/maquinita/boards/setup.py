"""The answers to "press the button for UP", laid over a board and kept in the data folder."""

import logging
from collections.abc import Mapping
from pathlib import Path

from maquinita.boards import values
from maquinita.boards.checks import check
from maquinita.boards.choosing import CUSTOM, LIMIT_BYTES, SETUP_FILE
from maquinita.boards.keys import Bindings, rebound
from maquinita.boards.model import ESSENTIAL, Board, Signal
from maquinita.boards.values import Wrong
from maquinita.errors import MaquinitaError, UsageError
from maquinita.files import read_text, write_atomically
from maquinita.kit.buttons import Button

Answers = Mapping[Button, Signal]

FORMAT = 1
_READERS: dict[str, values.Reader] = {
    "gpio": values.pin,
    "expander": values.expander_bit,
    "stick": values.stick_side,
    "key": values.key_name,
    "pad": values.pad_input,
}
_WIRED = {"gpio", "expander", "stick"}


def apply_setup(board: Board, answers: Answers) -> Board:
    """Wired answers replace the wiring. Keys and pads keep what they can, so they still drive the menus."""
    board = board.before_setup or board

    def heard(source: str) -> dict[Button, str]:
        return {b: answers[b].name for b in Button if b in answers and answers[b].source == source}

    changed = board._replace(
        keys=_in_front(board.keys, heard("key")), pad=_in_front(board.pad, heard("pad")), before_setup=board
    )
    if board.wired and not any(signal.source in _WIRED for signal in answers.values()):
        return changed  # answered on a spare keyboard or pad: the build's own buttons stay
    changed = changed._replace(buttons={button: int(name) for button, name in heard("gpio").items()})
    if board.expander:
        bits = {button: int(name) for button, name in heard("expander").items()}
        changed = changed._replace(expander=board.expander._replace(buttons=bits))
    if board.stick:
        changed = changed._replace(stick=board.stick._replace(buttons=heard("stick")))
    on_usb = tuple(b for b in Button if changed.wired and b in answers and b not in changed.wired)
    return changed._replace(on_usb=on_usb, labels=_labels(board, answers))


def _in_front(bindings: Bindings, heard: Mapping[Button, str]) -> Bindings:
    taken = set(heard.values())
    kept = {button: [name for name in bindings[button] if name not in taken] for button in Button}
    for button in ESSENTIAL:  # one that lost everything to others gets what one of those can spare
        if bindings[button] and not kept[button] and button not in heard:
            giver = next((other for other in heard if kept[other]), None)
            kept[button] = [kept[giver].pop()] if giver else []
    return rebound({}, {b: (heard[b], *kept[b]) if b in heard else tuple(kept[b]) for b in Button})


def _labels(board: Board, answers: Answers) -> dict[Button, str]:
    """A printed label stays with its physical button, and hints leave out the buttons that were skipped."""
    physical = board.wired or {b: Signal("key", board.keys[b][0]) for b in Button if board.keys[b]}
    printed = {physical[button]: label for button, label in board.labels.items() if button in physical}
    labels = {b: printed.get(answers[b]) or b.name if b in answers else "" for b in Button}
    return {button: label for button, label in labels.items() if label != button.name}


def save_setup(data_folder: Path, board: Board, answers: Answers) -> None:
    """Raises OSError if the folder cannot be written, and MaquinitaError for answers that cannot work."""
    import json

    try:
        _fitted(board, answers)
    except Wrong as wrong:
        raise MaquinitaError(f"These buttons cannot be saved: {wrong}") from None
    buttons = {button.value: answers[button]._asdict() for button in Button if button in answers}
    content = json.dumps({"format": FORMAT, "board": board.name, "buttons": buttons}, indent=2)
    write_atomically(data_folder / SETUP_FILE, f"{content}\n".encode())


def forget_setup(data_folder: Path) -> None:
    (data_folder / SETUP_FILE).unlink(missing_ok=True)


def with_saved_setup(board: Board, data_folder: Path) -> Board:
    """Never raises: whatever is wrong with the file, the board's own buttons still open the menu."""
    path = data_folder / SETUP_FILE
    try:
        return _fitted(board, _read_answers(path, board.name))
    except Wrong as wrong:
        cause = str(wrong).partition(". ")[0].rstrip(".")
        logging.getLogger(__name__).warning("%s is ignored: %s. Run `maquinita setup` again.", path, cause)
        return board


def _read_answers(path: Path, board_name: str) -> Answers:
    import json

    try:
        saved = json.loads(read_text(path, LIMIT_BYTES))
        if saved["format"] > FORMAT:
            raise Wrong("it is from a newer Maquinita")
        if saved["board"] != board_name and not {saved["board"], board_name} <= {"desktop", CUSTOM}:
            raise Wrong(f"it was made for the board {values.shown(saved['board'])}")
        return {
            Button(button): Signal(entry["source"], str(_READERS[entry["source"]](entry["name"])))
            for button, entry in saved["buttons"].items()
        }
    except (UsageError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Wrong("it is damaged or cannot be read") from None


def _fitted(board: Board, answers: Answers) -> Board:
    if missing := [button.name for button in ESSENTIAL if button not in answers]:
        raise Wrong(f"there is no button for {', '.join(missing)}. The four directions and B are needed.")
    if len(set(answers.values())) < len(answers):
        raise Wrong("one input stands for two buttons.")
    for source, chip in (("expander", board.expander), ("stick", board.stick)):
        if not chip and any(signal.source == source for signal in answers.values()):
            raise Wrong(f"the board has no {source}.")
    changed = apply_setup(board, answers)
    check(changed)
    return changed
