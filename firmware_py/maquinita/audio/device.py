"""Opens and closes the sound device, quietly."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import pygame

from maquinita.audio.samples import RATE

BUFFER_SAMPLES = 512
CARDS = Path("/dev/snd")


def open_device(name: str) -> str | None:
    """Gives the reason if it cannot. pygame holds the GIL meanwhile, so a try may cost a frame."""
    try:
        close_device()  # a game may have opened it in another format
        if name != "default" and sys.platform == "linux":
            os.environ["AUDIODEV"] = name
            os.environ.setdefault("SDL_AUDIODRIVER", "alsa")  # a sound server would ignore the name
        _silence_alsa()
        with _no_standard_error():
            pygame.mixer.init(RATE, -16, 1, BUFFER_SAMPLES, allowedchanges=0)  # SDL converts if it must
    except (pygame.error, NotImplementedError, ValueError) as error:
        return str(error)
    return None


def close_device() -> None:
    if pygame.mixer.get_init():
        pygame.mixer.stop()  # or quit() frees the channels while SDL's thread may be ending one
        pygame.mixer.quit()


def cards() -> frozenset[tuple[str, int]]:
    """Differs once a card has been pulled or plugged in, or udev has given access to one."""
    try:
        return frozenset((node.name, node.stat().st_ctime_ns) for node in CARDS.glob("pcm*p"))
    except OSError:
        return frozenset()


@cache
def _silence_alsa() -> None:
    """ALSA reports on standard error from C, even a harmless underrun in play."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            # Any C function that does nothing will serve. One in Python would need the GIL.
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)


@contextmanager
def _no_standard_error() -> Iterator[None]:
    """SDL and the sound servers' libraries write there while they look for a device."""
    try:
        saved = os.dup(2)
    except OSError:  # there is none
        yield
        return
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
