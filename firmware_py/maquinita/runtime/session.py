"""Opens all that a console needs, and closes it all again."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from maquinita.audio.speaker import Speaker
from maquinita.boards import Board
from maquinita.catalog import Entry, built_in_games
from maquinita.controls import open_controls
from maquinita.errors import MaquinitaError
from maquinita.runtime.loop import Devices, Loop, Stop, canvas_for
from maquinita.screens.screen import NoPicture, Screen, WindowMemory
from maquinita.screens.video import open_screen
from maquinita.shell.console import Console
from maquinita.shell.context import Parts
from maquinita.storage import Store
from maquinita.system.battery import Battery
from maquinita.system.card import card_folder
from maquinita.system.notify import Notifier
from maquinita.system.power import PowerPins, running_as_service

UNLOCK_FILES = ("unlock", "unlock.txt")  # Notepad adds the ending


class Request(NamedTuple):
    board: Callable[[], Board]
    data_folder: Path
    emulate: bool = False
    language: str | None = None


class Session(NamedTuple):
    console: Console
    loop: Loop
    devices: Devices


@contextmanager
def open_session(request: Request, board: Board, stop: Stop, notifier: Notifier) -> Iterator[Session]:
    service, card = running_as_service(), card_folder()
    with ExitStack() as stack:
        store = stack.enter_context(Store(request.data_folder))
        window = WindowMemory(
            store.settings.window_size,
            store.settings.full_screen,
            lambda size, full: store.change_settings(window_size=size, full_screen=full),
        )
        devices = stack.enter_context(open_devices(board, request.emulate, window))
        battery = stack.enter_context(closing(Battery()))
        if store.settings.locked and card and any(os.path.exists(card / name) for name in UNLOCK_FILES):
            store.change_settings(locked=False)
        parts = Parts(
            [Entry(game) for game in built_in_games()],
            store,
            devices.speaker,
            devices.controls,
            request.board,
            request.data_folder,
            card,
            service,
            lambda: battery.charge,
            devices.screen.scales,
        )
        console = Console(parts, canvas_for(devices.screen), request.language)
        stack.callback(console.quit)
        loop = Loop(console, devices, stop, notifier, console.canvas)
        loop.on_drop = console.dropped.append
        if service and (board.power.button, board.power.low_battery) != (None, None):
            pins = stack.enter_context(closing(PowerPins(board)))
            loop.watches.append(lambda: _watch_power(pins, console))
        yield Session(console, loop, devices)


def _watch_power(pins: PowerPins, console: Console) -> bool:
    if reason := pins.poll():
        console.flow.power_off(reason)
    return bool(reason)


@contextmanager
def open_display(board: Board, emulate: bool, window: WindowMemory | None = None) -> Iterator[Screen]:
    try:
        with open_screen(board, emulate, window) as screen:
            yield screen
    except NoPicture as error:
        raise MaquinitaError(f"{error} {_why_no_picture(Board() if emulate else board)}") from error


@contextmanager
def open_devices(board: Board, emulate: bool, window: WindowMemory | None = None) -> Iterator[Devices]:
    with ExitStack() as stack:
        screen = stack.enter_context(open_display(board, emulate, window))
        controls = stack.enter_context(closing(open_controls(board, emulate, to_canvas=screen.to_canvas)))
        device = board.sound.device
        speaker = Speaker(
            "default" if emulate and device != "none" else device,
            output="default" if emulate else board.sound.output,
        )
        yield Devices(screen, controls, stack.enter_context(closing(speaker)))


def _why_no_picture(board: Board) -> str:
    from maquinita.system.doctor import Machine, check_screen
    from maquinita.system.root import Root

    findings = check_screen(Machine(Root(), board, Path()))
    causes = [f"{finding.message} {finding.fix}" for finding in findings if finding.fix]
    return causes[0] if causes else "Run 'maquinita doctor' to learn why."
