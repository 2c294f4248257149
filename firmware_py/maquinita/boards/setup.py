"""Setup's answers: laid over a board, and kept in the data folder."""

import json
import os
from collections.abc import Mapping
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from maquinita.boards import values
from maquinita.boards.checks import check
from maquinita.boards.keys import Bindings, rebound
from maquinita.boards.model import (
    CUSTOM,
    ESSENTIAL,
    LIMIT_BYTES,
    SECOND_SEAT_SOURCES,
    SETUP_FILE,
    Board,
    Player2,
    Signal,
)
from maquinita.errors import MaquinitaError, UsageError, warn
from maquinita.files import read_text, write_atomically
from maquinita.kit.buttons import Button

Answers = Mapping[Button, Signal]

NO_ANSWERS: Answers = {}
MOST_PADS = 30  # models whose answers are kept, so that the file stays under its limit
_WIRED = {"gpio", "expander", "stick"}

FORMAT = 2  # format 1 had only "buttons"
_READERS: dict[str, values.Reader] = {
    "gpio": values.pin,
    "expander": values.expander_bit,
    "stick": values.stick_side,
    "key": values.key_name,
    "pad": values.pad_input,
}


class Saved(NamedTuple):
    first: Answers = NO_ANSWERS  # a pad's input here holds for every pad that has no answers of its own
    second: Answers = NO_ANSWERS
    pads: Mapping[str, tuple[Answers, Answers]] = {}  # by GUID: player 1's, and player 2's if those differ
    second_on_pad: bool = False


def with_answers(saved: Saved, first: Answers, second: Answers, guids: tuple[str, str]) -> Saved:
    """`guids` name the model of pad that each player pressed. Answers on that pad alone stay with it."""
    own = [
        guid if {signal.source for signal in answers.values()} == {"pad"} else ""
        for answers, guid in zip((first, second), guids, strict=True)
    ]
    pads = {guid: answers for guid, answers in saved.pads.items() if guid not in guids}
    if own[1]:
        pads[own[1]] = (second, {})
    if own[0]:
        pads[own[0]] = (first, second if own[1] == own[0] else {})
    else:
        saved = Saved(first, second_on_pad=bool(own[1]))
    if second and not own[1]:
        saved = saved._replace(second=second, second_on_pad=False)
    return saved._replace(pads=dict(list(pads.items())[-MOST_PADS:]))


def apply_saved(board: Board, saved: Saved) -> Board:
    board = board.before_setup or board
    changed = _for_first(board, saved.first) if saved.first else board
    player2 = _for_second(_left_by(saved.first, board.player2), saved.second)
    if saved.second_on_pad:
        player2 = player2._replace(on_usb=tuple(b for b in ESSENTIAL if b not in player2.buttons))
    pads = {
        guid: (_bound(first, "pad"), _bound(second, "pad")) for guid, (first, second) in saved.pads.items()
    }
    return changed._replace(player2=player2, pad_setups=pads, before_setup=board)


def _heard(answers: Answers, source: str) -> dict[Button, str]:
    return {b: answers[b].name for b in Button if b in answers and answers[b].source == source}


def _bound(answers: Answers, source: str) -> Bindings:
    return {button: (name,) for button, name in _heard(answers, source).items()}


def _numbers(answers: Answers, source: str) -> dict[Button, int]:
    return {button: int(name) for button, name in _heard(answers, source).items()}


def _for_first(board: Board, answers: Answers) -> Board:
    """Wired answers replace the wiring. Keys and pads keep what they can, so they still drive the menus."""
    changed = board._replace(
        keys=_in_front(board.keys, _heard(answers, "key")),
        pad=_in_front(board.pad, _heard(answers, "pad")),
        raw_pad=board.raw_pad or bool(_heard(answers, "pad")),
    )
    if board.wired and not any(signal.source in _WIRED for signal in answers.values()):
        return changed  # answered on a spare keyboard or pad: the build's own buttons stay
    changed = changed._replace(buttons=_numbers(answers, "gpio"))
    if board.expander:
        changed = changed._replace(expander=board.expander._replace(buttons=_numbers(answers, "expander")))
    if board.stick:
        changed = changed._replace(stick=board.stick._replace(buttons=_heard(answers, "stick")))
    on_usb = tuple(b for b in Button if changed.wired and b in answers and b not in changed.wired)
    return changed._replace(on_usb=on_usb, labels=_labels(board, answers))


def _left_by(first: Answers, player2: Player2) -> Player2:
    """Without the keys that player 1 took, and with no wiring if player 1 took a part of it."""
    if not set(first.values()).isdisjoint(player2.wired.values()):
        player2 = player2._replace(buttons={}, on_usb=())
    taken = _heard(first, "key").values()
    return player2._replace(
        keys={b: tuple(k for k in keys if k not in taken) for b, keys in player2.keys.items()}
    )


def _for_second(player2: Player2, answers: Answers) -> Player2:
    if pins := _numbers(answers, "gpio"):
        player2 = player2._replace(
            buttons=pins, on_usb=tuple(b for b in Button if b in answers and b not in pins)
        )
    return player2._replace(
        keys=_bound(answers, "key") or player2.keys, pad=_bound(answers, "pad") or player2.pad
    )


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


def apply_setup(board: Board, answers: Answers) -> Board:
    return apply_saved(board, Saved(answers))


def save_setup(
    data_folder: Path,
    board: Board,
    first: Answers,
    second: Answers = NO_ANSWERS,
    guids: tuple[str, str] = ("", ""),
) -> Board:
    """Adds both players' answers to those of other pads, and returns the board with all of them.

    Raises OSError if the folder cannot be written, and MaquinitaError for answers that cannot work.
    """
    saved = with_answers(_load(data_folder, board), first, second, guids)
    try:
        _check_answers(first)
        changed = _fitted(board, saved)
    except UsageError as wrong:
        raise MaquinitaError(f"These buttons cannot be saved: {wrong}") from None
    content = {
        "format": FORMAT,
        "board": board.name,
        "buttons": {button: signal._asdict() for button, signal in saved.first.items()},
        "player2": {button: signal._asdict() for button, signal in saved.second.items()},
        "player2_on_pad": saved.second_on_pad,
        "pads": {
            guid: [{button: signal.name for button, signal in answers.items()} for answers in seats]
            for guid, seats in saved.pads.items()
        },
    }
    write_atomically(data_folder / SETUP_FILE, f"{json.dumps(content, indent=2)}\n".encode())
    return changed


def forget_setup(data_folder: Path) -> None:
    (data_folder / SETUP_FILE).unlink(missing_ok=True)


def with_saved_setup(board: Board, data_folder: Path) -> Board:
    """Never raises: whatever is wrong with the file, the board's own buttons still open the menu."""
    saved = _load(data_folder, board)
    return apply_saved(board, saved) if any(saved) else board


def _load(data_folder: Path, board: Board) -> Saved:
    path = data_folder / SETUP_FILE
    if not os.path.exists(path):
        return Saved()
    try:
        saved = _read(json.loads(read_text(path, LIMIT_BYTES)), board.name)
        _fitted(board, saved)
        return saved
    except UsageError as wrong:
        cause = str(wrong).removeprefix(f"{path}: ").partition(". ")[0].rstrip(".")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        cause = "it is damaged"
    warn(f"{path} is ignored: {cause}. Run `maquinita setup` again.")
    return Saved()


def _read(content: Any, board_name: str) -> Saved:
    if content["format"] > FORMAT:
        raise UsageError("it is from a newer Maquinita")
    if content["board"] != board_name and not {content["board"], board_name} <= {"desktop", CUSTOM}:
        raise UsageError(f"it was made for the board {content['board']!r:.40}")
    saved = Saved(
        _answers(content["buttons"]),
        _answers(content.get("player2", {})),
        {guid: (_on_pad(one), _on_pad(two)) for guid, (one, two) in content.get("pads", {}).items()},
        bool(content.get("player2_on_pad")),
    )
    if not saved.pads:
        _check_answers(saved.first)
    return saved


def _answers(entries: Any) -> Answers:
    return {Button(button): _signal(entry["source"], entry["name"]) for button, entry in entries.items()}


def _on_pad(names: Any) -> Answers:
    return {Button(button): _signal("pad", name) for button, name in names.items()}


def _signal(source: str, name: object) -> Signal:
    return Signal(source, str(_READERS[source](name)))


def _fitted(board: Board, saved: Saved) -> Board:
    for answers in filter(None, chain((saved.first, saved.second), *saved.pads.values())):
        _check_answers(answers)
    for source, chip in (("expander", board.expander), ("stick", board.stick)):
        if not chip and any(signal.source == source for signal in saved.first.values()):
            raise UsageError(f"the board has no {source}.")
    if any(signal.source not in SECOND_SEAT_SOURCES for signal in saved.second.values()):
        raise UsageError("player 2 can have only pins, keys and a pad.")
    changed = apply_saved(board, saved)
    check(changed)
    return changed


def _check_answers(answers: Answers) -> None:
    if missing := [button.name for button in ESSENTIAL if button not in answers]:
        raise UsageError(
            f"there is no button for {', '.join(missing)}. The four directions and B are needed."
        )
    if len(set(answers.values())) < len(answers):
        raise UsageError("one input stands for two buttons.")
