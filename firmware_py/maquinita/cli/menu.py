"""`maquinita`: the menu."""

from __future__ import annotations

import argparse
import gc
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from maquinita.cli.options import board_in_force, data_folder

if TYPE_CHECKING:
    from maquinita.runtime.session import Session


def run_menu(options: argparse.Namespace, prepare: Callable[[Session], None] = lambda session: None) -> int:
    """Runs the console until it ends: once on a desktop, and again after a fault as the service."""
    gc.disable()  # starting makes no garbage to speak of; the loop turns it on after the first picture
    from maquinita.runtime.loop import stop_on_signals
    from maquinita.runtime.session import Request, open_session
    from maquinita.system.notify import Notifier
    from maquinita.system.power import running_as_service

    request = Request(lambda: board_in_force(options), data_folder(options), options.emulate, options.lang)
    try:
        with stop_on_signals() as stop, closing(Notifier()) as notifier:
            if running_as_service():
                from maquinita.runtime.service import keep_running

                keep_running(request, prepare, stop, notifier)
            else:
                with open_session(request, request.board(), stop, notifier) as session:
                    prepare(session)
                    session.loop.run()
            notifier.stopping()
    finally:
        gc.enable()
    return 0
