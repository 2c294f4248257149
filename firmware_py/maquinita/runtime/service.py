"""As the service, a fault does not end the program: it is told, and the start is tried again at leisure."""

import contextlib
import logging
import time
from collections.abc import Callable, Iterator, Set
from pathlib import Path

from maquinita.boards import Board, board_to_toml, built_in, read_board
from maquinita.errors import MaquinitaError, UsageError
from maquinita.files import write_atomically
from maquinita.kit import TICKS_PER_SECOND, Button
from maquinita.kit.drawing import Canvas
from maquinita.runtime.devices import open_devices
from maquinita.runtime.loop import Loop
from maquinita.runtime.session import Request, Session, open_session
from maquinita.runtime.stopping import Stop
from maquinita.shell.keys import Keys
from maquinita.shell.language import system_language
from maquinita.shell.look.page import Hint, held_key
from maquinita.shell.scenes.message import draw_notice
from maquinita.shell.scenes.power import LOGIN
from maquinita.storage import Store
from maquinita.system import power
from maquinita.system.notify import Notifier

RETRY_SECONDS = 10
# At boot a driver may come a moment after the console. So the first tries are quick, and are not told.
QUIET_TRIES, QUIET_TRY_SECONDS = 10, 0.5
LAST_GOOD_BOARD = "last-good-board.toml"  # so that a broken board file can be told on the small display

log = logging.getLogger(__name__)


def keep_running(
    request: Request, prepare: Callable[[Session], None], stop: Stop, notifier: Notifier
) -> None:
    told, login_wanted, quiet_tries = "", False, QUIET_TRIES
    while not stop.asked:
        try:
            board = request.board()
            with open_session(request, board, stop, notifier) as session:
                if not session.devices.screen.answering:
                    raise MaquinitaError(
                        "The display does not answer. Check its wires, and run 'maquinita doctor'."
                    )
                logging.disable(logging.NOTSET)
                _remember(board, request.data_folder)
                prepare(session)
                session.loop.run()
                return
        except MaquinitaError as error:
            if quiet_tries and not isinstance(error, UsageError):
                quiet_tries -= 1
                logging.disable(logging.WARNING)
                notifier.feed()
                time.sleep(QUIET_TRY_SECONDS)
                continue
            logging.disable(logging.NOTSET)
            if str(error) != told:
                log.error("%s", error)
            told = str(error)
            logging.disable(logging.WARNING)  # or each try would log the same again
            login_wanted = _tell(told, request, stop, notifier, login_wanted)


class Notice:
    """The fault, until it is time for another try. Holding B leads to the login prompt, to mend it."""

    brightness = 1.0
    ticks_a_step = 1

    def __init__(self, words: str, request: Request, lasts: Callable[[], bool]) -> None:
        self.status = words
        self.finished = self.login_wanted = False
        self._lasts = lasts
        self._keys = Keys()
        self._age = 0
        with Store(request.data_folder) as store:
            self._locked = store.settings.locked
            self._language = request.language or store.settings.language or system_language()

    def step(self, held: Set[Button]) -> None:
        self._age += 1
        self._keys.update(held)
        if self._keys.long_press and not self._locked:
            power.login_prompt()
            self.finished = self.login_wanted = True
        elif self._age % (RETRY_SECONDS * TICKS_PER_SECOND) == 0:
            self.finished = not self._lasts()

    def draw(self, canvas: Canvas) -> None:
        canvas.language = self._language
        draw_notice(canvas, self.status, [] if self._locked else [Hint(held_key(canvas), LOGIN)], self._age)

    def interrupt(self) -> None:
        pass


def _tell(words: str, request: Request, stop: Stop, notifier: Notifier, login_wanted: bool) -> bool:
    """Once the owner has asked for the login prompt, no notice covers it again."""

    def file_is_still_broken() -> bool:
        try:
            request.board()
        except MaquinitaError as error:
            return str(error) == words
        return False

    until = time.monotonic() + RETRY_SECONDS
    for board in _boards_to_tell_on(request):
        if login_wanted and not board.display.is_panel:
            continue
        with contextlib.suppress(MaquinitaError), open_devices(board, request.emulate) as devices:
            if devices.screen.answering:
                notice = Notice(words, request, file_is_still_broken)
                Loop(notice, devices, stop, notifier).run()
                login_wanted |= notice.login_wanted
                break
    notifier.status(words)
    notifier.ready()
    while time.monotonic() < until and not stop.asked:
        notifier.feed()
        time.sleep(0.1)
    return login_wanted


def _boards_to_tell_on(request: Request) -> Iterator[Board]:
    plain = built_in("cabinet-usb")
    plain = plain._replace(sound=plain.sound._replace(device="none"))
    for read in (request.board, lambda: read_board(request.data_folder / LAST_GOOD_BOARD)):
        try:
            board = read()
        except MaquinitaError:
            continue
        yield board._replace(sound=plain.sound)
        yield plain._replace(display=board.display, gpio_chip=board.gpio_chip)  # the buttons may be the fault
        break
    yield plain


def _remember(board: Board, data_folder: Path) -> None:
    path, content = data_folder / LAST_GOOD_BOARD, board_to_toml(board).encode()
    with contextlib.suppress(OSError):
        if not path.exists() or path.read_bytes() != content:
            write_atomically(path, content)
