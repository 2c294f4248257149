"""As the service, a fault does not end the program: it is reported, and the start is tried again."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from maquinita.boards import Board, built_in, read_board
from maquinita.boards.writing import board_to_toml
from maquinita.controls import Input
from maquinita.errors import MaquinitaError, UsageError, warn
from maquinita.files import write_atomically
from maquinita.kit import TICKS_PER_SECOND
from maquinita.kit.drawing import Canvas
from maquinita.runtime.loop import Loop, Stop
from maquinita.runtime.session import Request, Session, open_devices, open_session
from maquinita.shell.context import system_language
from maquinita.shell.keys import Keys
from maquinita.shell.look.hints import Hint, held_key
from maquinita.shell.scenes.message import draw_notice
from maquinita.shell.scenes.settings import LOGIN
from maquinita.storage import Store
from maquinita.system import power
from maquinita.system.notify import CANNOT_START, Notifier
from maquinita.words import translate

RETRY_SECONDS = 10
LAST_GOOD_BOARD = "last-good-board.toml"  # so that a broken board file can be shown on the small display
# At boot a driver may come a moment after the console. So the first tries are quick, and are not reported.
QUIET_TRIES, QUIET_TRY_SECONDS = 10, 0.5


def keep_running(
    request: Request, prepare: Callable[[Session], None], stop: Stop, notifier: Notifier
) -> None:
    reported, login_wanted, quiet_tries = "", False, QUIET_TRIES
    while not stop.asked:
        notifier.starting()
        try:
            with ExitStack() as stack:
                session = _start(stack, request, stop, notifier)
                logging.disable(logging.NOTSET)
                prepare(session)
                session.loop.run()
                return
        except MaquinitaError as error:
            if quiet_tries and not isinstance(error, UsageError):
                quiet_tries -= 1
                logging.disable(logging.WARNING)
                time.sleep(QUIET_TRY_SECONDS)
                continue
            logging.disable(logging.NOTSET)
            if str(error) != reported:
                warn(error, error.__cause__ if isinstance(error, _Unexpected) else None)
            reported = str(error)
            logging.disable(logging.WARNING)  # or each try would log the same again
            login_wanted = _show_fault(error, request, stop, notifier, login_wanted)


class _Unexpected(MaquinitaError):
    """Such as a library that does not load. A new process would meet it again, and show nothing."""


def _start(stack: ExitStack, request: Request, stop: Stop, notifier: Notifier) -> Session:
    try:
        board = request.board()
        session = stack.enter_context(open_session(request, board, stop, notifier))
    except MaquinitaError:
        raise
    except Exception as error:
        raise _Unexpected(
            f"The console itself failed ({type(error).__name__}: {error}). Run 'maquinita doctor'."
        ) from error
    if not session.devices.screen.answering:
        raise MaquinitaError("The display does not answer. Check its wires, and run 'maquinita doctor'.")
    _remember_board(board, request.data_folder)
    return session


class Notice:
    """The fault, until it is time for another try. Holding B leads to the login prompt, to fix it."""

    brightness = 1.0
    ticks_a_step = 1

    def __init__(self, error: MaquinitaError, request: Request, lasts: Callable[[], bool]) -> None:
        self.status = f"{CANNOT_START}{error}"
        self.finished = self.login_wanted = False
        self._lasts = lasts
        self._keys = Keys()
        self._age = 0
        with Store(request.data_folder) as store:
            self._locked = store.settings.locked
            self._language = request.language or store.settings.language or system_language()
        self._words = translate(error.words, self._language)

    def step(self, given: Input, ticks: int = 1) -> None:
        self._age += ticks
        self._keys.update(given)
        if self._keys.long_press and not self._locked:
            power.login_prompt()
            self.finished = self.login_wanted = True
        elif self._age % (RETRY_SECONDS * TICKS_PER_SECOND) == 0:
            self.finished = not self._lasts()

    def draw(self, canvas: Canvas) -> None:
        canvas.language = self._language
        draw_notice(canvas, self._words, [] if self._locked else [Hint(held_key(canvas), LOGIN)], self._age)

    def interrupt(self) -> None:
        pass


def _show_fault(
    error: MaquinitaError, request: Request, stop: Stop, notifier: Notifier, login_wanted: bool
) -> bool:
    """Returns when it is time to try again, and says whether the owner has asked for the login prompt.

    After that, no notice covers the monitor again.
    """

    def file_is_still_broken() -> bool:
        try:
            request.board()
        except MaquinitaError as again:
            return str(again) == str(error)
        return False

    until = time.monotonic() + RETRY_SECONDS
    for board in _boards_to_show_on(request):
        if login_wanted and not board.display.is_panel:
            continue
        # This board may fail as the start did, in whatever way. The next one has fewer parts.
        with suppress(Exception), open_devices(board, request.emulate) as devices:
            if devices.screen.answering:
                notice = Notice(error, request, file_is_still_broken)
                Loop(notice, devices, stop, notifier).run()
                login_wanted |= notice.login_wanted
                break
    notifier.status(f"{CANNOT_START}{error}")
    notifier.ready()
    while time.monotonic() < until and not stop.asked:
        notifier.feed()
        time.sleep(0.1)
    return login_wanted


def _boards_to_show_on(request: Request) -> Iterator[Board]:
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


def _remember_board(board: Board, data_folder: Path) -> None:
    path, content = data_folder / LAST_GOOD_BOARD, board_to_toml(board).encode()
    with suppress(OSError):
        if not path.exists() or path.read_bytes() != content:
            write_atomically(path, content)
