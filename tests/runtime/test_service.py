import logging

import pytest

from maquinita.boards import Board
from maquinita.catalog import all_games
from maquinita.runtime import service
from maquinita.runtime.session import Request
from maquinita.runtime.stopping import Stop
from maquinita.system.notify import Notifier


@pytest.mark.parametrize(("failures", "told"), [(3, 0), (service.QUIET_TRIES + 3, 1)])
def test_a_screen_that_comes_a_moment_late_is_no_fault(tmp_path, monkeypatch, caplog, failures, told):
    monkeypatch.setattr(service, "QUIET_TRY_SECONDS", 0)
    monkeypatch.setattr(service, "RETRY_SECONDS", 0)
    monkeypatch.delenv("DISPLAY", raising=False)
    tries, scenes = [], []

    def board():
        tries.append(1)
        monkeypatch.setenv("SDL_VIDEODRIVER", "dummy" if len(tries) > failures else "not loaded yet")
        return Board()

    def prepare(session):
        scenes.append(session.console.status)
        session.console.quit()

    monkeypatch.setattr(service, "_boards_to_tell_on", lambda request: ())
    try:
        service.keep_running(Request(board, all_games(), tmp_path), prepare, Stop(), Notifier())
    finally:
        logging.disable(logging.NOTSET)
    assert (scenes, len(caplog.records)) == (["Menu"], told)
