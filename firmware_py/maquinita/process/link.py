"""The child's side: takes messages, shows pictures, and reports its own end, hang or crash."""

import faulthandler
import json
import os
import pickle
import signal
import struct
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, Queue
from typing import Any

from pygame import Rect, Surface

from maquinita.errors import UsageError
from maquinita.process.faults import GameError, cause_of, place_of
from maquinita.process.pictures import SharedPictures

Message = dict[str, Any]

MOST_MEMORY_BYTES = 2**30  # or half of the machine's, if that is less
RESERVE_BYTES = 8 * 2**20  # given back when the memory runs out, so that the fault can be reported
ALIVE_SECONDS = 0.5  # setting the timer starts a thread, so it is not done in every frame
SPEED_TEST_SECONDS = 0.016  # a machine that takes longer for the test gets more patience


class Link:
    def __init__(self) -> None:
        # The pipes move out of the way of input() and print(), which goes to standard error.
        self._from_console, self._to_console = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        first = pickle.load(self._from_console)
        pictures, lifeline = first["handles"]
        self.name: str = first["name"]
        self.request: Message = first["request"]
        self.stopping = False  # the console has asked it to end, also by the message {"stop": True}
        self._patience: float = first["patience"] * _slowness()
        self._alive_until = 0.0
        self._messages: Queue[Message] = Queue()  # in Python 3.11, a SimpleQueue's timed wait may never end
        self._pictures = SharedPictures(pictures)
        self._which = 0
        self._last_size = (0, 0)
        self._last_changed: list[Rect] = []
        faulthandler.enable(self._to_console)
        _die_with_the_console(lifeline)
        _limit_memory()
        threading.Thread(target=self._read, name="from console", daemon=True).start()
        self.alive()

    def send(self, **message: Any) -> None:
        self._to_console.write(json.dumps(message, default=str).encode() + b"\n")
        self._to_console.flush()

    def receive(self, seconds: float = 0) -> list[Message]:
        """The messages since the last call. With none, it waits that long for one. Call `alive` too."""
        messages = []
        with suppress(Empty):
            messages.append(self._messages.get(seconds > 0, max(0, seconds)))
        while not self._messages.empty():
            messages.append(self._messages.get())
        return messages

    def alive(self, extra_seconds: float = 0) -> None:
        """A child that does not call this in time is ended, even in C, and the console learns the line."""
        if (now := time.monotonic()) >= self._alive_until or extra_seconds:
            self._alive_until = now + (0 if extra_seconds else ALIVE_SECONDS)
            seconds = self._patience + ALIVE_SECONDS + extra_seconds
            faulthandler.dump_traceback_later(seconds, exit=True, file=self._to_console)

    def show(self, picture: Surface, changed: Sequence[Rect] | None = None) -> None:
        """The picture must have no alpha. `changed` is where it differs from the last; by default, all."""
        size = picture.get_size()
        changed = [picture.get_rect()] if changed is None or size != self._last_size else list(changed)
        if not changed:
            return
        self._which = 1 - self._which
        shared = self._pictures.surface(self._which, size)
        # This one of the two has also missed the last picture's changes.
        missed = [area for area in self._last_changed if area not in changed]
        for area in changed + missed:
            shared.blit(picture, area, area)
        self._last_size, self._last_changed = size, changed
        self.send(picture=self._which, size=size, changed=[tuple(area) for area in changed])

    def _read(self) -> None:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                message = pickle.load(self._from_console)
                self.stopping |= "stop" in message
                self._messages.put(message)
        os._exit(1)  # the console has gone


def serve(run: Callable[[Link], object]) -> None:
    """The child's main function. `run` may raise a GameError to give its own cause."""
    link = Link()
    reserve = bytes(RESERVE_BYTES)
    try:
        run(link)
    except UsageError as refusal:  # the user asked for what is not on offer, which is no fault of the game's
        link.send(ended="refused", cause=refusal.words)
    except GameError as error:
        link.send(ended="failed", cause=error.cause, place=error.place)
    except BaseException as error:
        del reserve
        link.send(ended="failed", cause=cause_of(error), place=place_of(error))
    else:
        link.send(ended="well")


def _slowness() -> float:
    start = time.thread_time()
    sum(range(50_000))
    return max(1, 2 * (time.thread_time() - start) / SPEED_TEST_SECONDS)


def _die_with_the_console(lifeline: int) -> None:
    """Nothing is ever written to this pipe. When the console's end closes, Linux kills this whole group."""
    if sys.platform == "linux":
        import fcntl

        fcntl.fcntl(lifeline, fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(lifeline, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)


def _limit_memory() -> None:
    if sys.platform == "win32":
        import ctypes

        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with the flags PROCESS_MEMORY and KILL_ON_JOB_CLOSE.
        limits = struct.pack("16xI2NIN2I0Q48x4N", 0x2100, *[0] * 6, MOST_MEMORY_BYTES, 0, 0, 0)
        kernel = ctypes.windll.kernel32
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        kernel.SetInformationJobObject(job, 9, limits, len(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))
    elif sys.platform == "linux":
        import resource

        most = min(MOST_MEMORY_BYTES, os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2)
        with suppress(ValueError):  # there is a lower limit already
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))
        with suppress(OSError), open("/proc/self/oom_score_adj", "w") as file:
            file.write("1000")  # if the machine runs short first, the kernel ends this and not the console
