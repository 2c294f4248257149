"""The console's side: starts a child, passes messages, takes its pictures, and ends it."""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any

from pygame import Rect, Surface

from maquinita.errors import MaquinitaError, UsageError
from maquinita.process.faults import NO_MEMORY, GameError, place_in_dump
from maquinita.process.pictures import Picture, SharedPictures
from maquinita.words import Text

Message = dict[str, Any]

PATIENCE_SECONDS = 8.0
STOP_SECONDS = 1.5  # for a child to save what it must
MOST_CHANGES = 240
SERVICES_OWN = ("NOTIFY_SOCKET", "WATCHDOG_USEC", "WATCHDOG_PID", "INVOCATION_ID", "MAQUINITA_SERVICE")
ENVIRONMENT = {
    "MAQUINITA_CHILD": "1",
    "SDL_VIDEODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "OPENBLAS_NUM_THREADS": "1",  # numpy would reserve memory for each core
}
WINDOWS_CRASH = 0xC0000000  # and above
KILLED = -9  # by the kernel, for want of memory

HUNG = Text(
    "It was stuck here, and did not answer. Look for a loop that never ends.",
    "Se quedó atascado aquí, sin responder. Busca un bucle que nunca termina.",
)
CRASHED = Text("It crashed ({how}).", "Se cerró de golpe ({how}).")
EXITED = Text("It closed itself, with status {status}.", "Se cerró por su cuenta, con el código {status}.")


class Child:
    def __init__(
        self,
        name: str,
        module: str,
        request: Message,
        *,
        wake: Callable[[], object] = lambda: None,
        folder: Path | None = None,
        environment: Mapping[str, str] = {},
    ) -> None:
        """Runs `module`, which calls `link.serve`. `wake` is called on a thread when there is news."""
        self.name = name
        self.ended = False
        self.fault: MaquinitaError | None = None  # set before `ended`
        self.surface: Surface | None = None  # its newest picture
        self.changed: list[Rect] = []  # where that differs from the last one taken
        self._wake = wake
        self._news = threading.Condition()
        self._messages: list[Message] = []
        self._outgoing: SimpleQueue[bytes | None] = SimpleQueue()
        self._pictures = SharedPictures()
        watched, self._lifeline = os.pipe()  # see link._die_with_the_console
        passed = () if sys.platform == "win32" else (self._pictures.handle, watched)
        inherited = {key: value for key, value in os.environ.items() if key not in SERVICES_OWN}
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=folder,
            env={**inherited, **ENVIRONMENT, **environment},
            pass_fds=passed,
            start_new_session=True,  # Ctrl-C is for the console, and what the child starts ends with it
        )
        for handle in passed or [watched]:
            os.close(handle)
        handles = self._pictures.handle, watched
        self.send(name=name, request=request, handles=handles, patience=PATIENCE_SECONDS)
        for work, pipe in (self._write, self.process.stdin), (self._read, self.process.stdout):
            threading.Thread(target=work, args=[pipe], name="child's pipe", daemon=True).start()

    def send(self, **message: Any) -> None:
        """Never waits."""
        self._outgoing.put(pickle.dumps(message))

    def receive(self, seconds: float = 0) -> list[Message]:
        """The messages since the last call. With none, it waits that long for one, or for the end."""
        with self._news:
            if seconds:
                self._news.wait_for(lambda: self._messages or self.ended, seconds)
            messages, self._messages = self._messages, []
        return messages

    def take_picture(self) -> Picture | None:
        """The newest, with the changes since the last call."""
        with self._news:
            changed, self.changed = self.changed, []
            return Picture(self.surface, changed) if self.surface else None

    def close(self, seconds: float = STOP_SECONDS) -> None:
        """Asks it to stop, and ends it and all that it started if it takes longer than this."""
        if self._lifeline < 0:
            return
        self.send(stop=True)
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(seconds)
        self._end(None)
        if sys.platform == "win32":
            self.process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self._outgoing.put(None)
        os.close(self._lifeline)
        self._lifeline = -1

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # the reader reports a child that has gone
            while (message := self._outgoing.get()) is not None:
                pipe.write(message)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        dump: deque[str] = deque(maxlen=1000)  # lines that are no message: `faulthandler` wrote them
        with pipe:
            for line in pipe:
                try:
                    self._take(json.loads(line))
                except (ValueError, TypeError, LookupError):
                    dump.append(line.decode(errors="replace").rstrip())
        self._end(self._sudden_end("\n".join(dump), self.process.wait()))
        self._wake()

    def _take(self, message: Message) -> None:
        with self._news:
            if "picture" in message:
                self.surface = self._pictures.surface(message["picture"], tuple(message["size"]))
                changed, whole = [*self.changed, *map(Rect, message["changed"])], self.surface.get_rect()
                fits = len(changed) <= MOST_CHANGES and all(map(whole.contains, changed))
                self.changed = changed if fits and whole not in changed else [whole]
            elif "ended" in message:
                self._end(_fault_from(self.name, message))
            else:
                self._messages.append(message)
                self._news.notify_all()
        self._wake()

    def _end(self, fault: MaquinitaError | None) -> None:
        with self._news:
            if not self.ended:
                self.fault, self.ended = fault, True
                self._news.notify_all()

    def _sudden_end(self, dump: str, status: int) -> GameError:
        fatal = next((line for line in dump.splitlines() if "fatal" in line.lower()), "")
        if "Timeout (" in dump:
            cause = HUNG
        elif status == KILLED:
            cause = NO_MEMORY
        elif fatal or status < 0:
            cause = CRASHED.format(how=fatal.partition(": ")[2] or f"signal {-status}")
        elif status >= WINDOWS_CRASH:
            cause = CRASHED.format(how=f"0x{status:X}")
        else:
            cause = EXITED.format(status=status)
        return GameError(self.name, cause, place_in_dump(dump))


def _fault_from(name: str, message: Message) -> MaquinitaError | None:
    if not (cause := message.get("cause")):
        return None
    words = cause if isinstance(cause, str) else Text(*cause)
    if message["ended"] == "refused":
        return UsageError(words)
    return GameError(name, words, message["place"] and tuple(message["place"]))
