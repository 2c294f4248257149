"""Opens all that a console needs, runs it, and closes it all again."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from maquinita.boards import Board
from maquinita.catalog import Entry
from maquinita.runtime.devices import Devices, open_devices
from maquinita.runtime.loop import Loop
from maquinita.runtime.stopping import Stop, stop_on_signals
from maquinita.shell.console import Console, Parts
from maquinita.storage import Store
from maquinita.system.card import boot_folder
from maquinita.system.notify import Notifier
from maquinita.system.power import PowerPins, running_as_service

UNLOCK_FILES = ("unlock", "unlock.txt")  # Notepad adds the ending


class Request(NamedTuple):
    board: Callable[[], Board]
    games: list[Entry]
    data_folder: Path
    emulate: bool = False
    language: str | None = None


class Session(NamedTuple):
    console: Console
    loop: Loop
    devices: Devices


def run_console(request: Request, prepare: Callable[[Session], None] = lambda session: None) -> None:
    with stop_on_signals() as stop, closing(Notifier()) as notifier:
        if running_as_service():
            from maquinita.runtime.service import keep_running

            keep_running(request, prepare, stop, notifier)
        else:
            with open_session(request, request.board(), stop, notifier) as session:
                prepare(session)
                session.loop.run()
        notifier.stopping()


@contextmanager
def open_session(request: Request, board: Board, stop: Stop, notifier: Notifier) -> Iterator[Session]:
    service, boot = running_as_service(), boot_folder()
    card = boot / "maquinita" if boot else None
    with ExitStack() as stack:
        devices = stack.enter_context(open_devices(board, request.emulate))
        store = stack.enter_context(Store(request.data_folder))
        if store.settings.locked and card and any(os.path.exists(card / name) for name in UNLOCK_FILES):
            store.change_settings(locked=False)
        parts = Parts(
            request.games,
            store,
            devices.speaker,
            devices.controls,
            request.board,
            request.data_folder,
            card,
            service,
        )
        console = Console(parts, request.language)
        stack.callback(console.quit)
        loop = Loop(console, devices, stop, notifier)
        if service:
            pins = stack.enter_context(closing(PowerPins(board)))
            loop.each_frame.append(lambda: _watch_power(pins, console))
        yield Session(console, loop, devices)


def _watch_power(pins: PowerPins, console: Console) -> None:
    if reason := pins.poll():
        from maquinita.shell.scenes.power import obey_power_pin

        obey_power_pin(console, reason)
