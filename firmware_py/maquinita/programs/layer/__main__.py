"""Puts the layer in place, and runs the program as `python main.py` would."""

import builtins
import random
import sys
import types
import warnings
from collections import deque
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import pygame

from maquinita.process.faults import GameError, place_of
from maquinita.process.link import Link, serve
from maquinita.programs.layer.clock import Time
from maquinita.programs.layer.devices import watch_pygame_zero
from maquinita.programs.layer.display import Display
from maquinita.programs.layer.events import Events
from maquinita.programs.layer.files import Files
from maquinita.programs.layer.sound import Sound
from maquinita.words import Text

AFTER_QUITTING = ("not initialized", "Surface quit", "Surface is not initialized", "Invalid font")
NO_PACKAGE = Text(
    "It needs the package '{name}', which is not installed.",
    "Necesita el paquete '{name}', que no está instalado.",
)
NO_ZERO = Text(
    "It needs Pygame Zero. Fetch it from the menu, or run: {python} -m maquinita.programs.zero",
    "Necesita Pygame Zero. Descárgalo desde el menú, o ejecuta: {python} -m maquinita.programs.zero",
)


class Terminal:
    """Standard output and `input`. The last lines printed are part of the question."""

    def __init__(self, link: Link, time: Time) -> None:
        self._link, self._time = link, time
        self._printed: deque[str] = deque(maxlen=12)
        self._answers: list[str] = []
        time.handlers["answer"] = self._answers.append

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.stderr, name)

    def write(self, text: str) -> int:
        self._printed.append(text[-200:])
        return sys.stderr.write(text)

    def input(self, prompt: object = "") -> str:
        self._link.send(question="".join([*self._printed, str(prompt)]).strip())
        self._printed.clear()
        while not self._answers:
            self._time.sleep(0.02)
        return self._answers.pop()


def run(link: Link) -> None:
    main = link.request["main"]
    time = Time(link)
    files = Files(link.request["folder"], main.parent, link.alive)
    display = Display(link, time)
    Events(link.request, time, display)
    Sound(link.request["volumes"], time, files)
    sys.stdout = terminal = Terminal(link, time)
    builtins.input = terminal.input
    forgive_habits()
    try:
        run_as_main(main, link)
    except SystemExit as end:
        if isinstance(end.code, str):
            raise GameError(link.name, end.code[:300], place_of(end)) from None
    except ModuleNotFoundError as error:
        zero = error.name in ("pgzero", "pgzrun")
        cause = (NO_ZERO if zero else NO_PACKAGE).format(name=error.name, python=sys.executable)
        raise GameError(link.name, cause, place_of(error)) from None
    except pygame.error as error:
        # Many programs call pygame.quit() and run on, and their authors never see the error.
        if not (display.closed and any(words in str(error) for words in AFTER_QUITTING)):
            raise
    display.catch_up()


def forgive_habits() -> None:
    """What worked on the author's Python, and would not on a Pi's."""

    def with_whole_numbers(real: Callable[..., int], *limits: Any, **more: Any) -> int:
        return real(*(int(n) if isinstance(n, float) and n.is_integer() else n for n in limits), **more)

    def absent(name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return fail

    def fail(*_: object, **__: object) -> None:
        raise ModuleNotFoundError(name="tkinter")

    if sys.version_info >= (3, 12):  # it refuses `randint(0, WIDTH / 2)`
        for name in ("randint", "randrange"):
            setattr(random, name, partial(with_whole_numbers, getattr(random, name)))
    if not find_spec("_tkinter"):  # editors add `from turtle import left`, which nothing uses
        for name in ("tkinter", "turtle"):
            sys.modules[name] = types.ModuleType(name)
            vars(sys.modules[name]).update(__getattr__=absent)


def run_as_main(main: Path, link: Link) -> None:
    zero = link.request["zero"]
    sys.argv[:] = [str(main)]
    sys.path.insert(0, str(main.parent))
    sys.dont_write_bytecode = True
    warnings.simplefilter("ignore")
    for file in main.parent.glob("*.py"):  # its own queue.py is not the one that the layer imported
        if file.stem not in sys.builtin_module_names:
            sys.modules.pop(file.stem, None)
    own = {"__name__": "__main__", "__file__": str(main), "__package__": None, "__spec__": None}
    sys.modules["__main__"] = module = types.ModuleType("__main__")
    vars(module).update(own)
    code = compile(main.read_bytes(), main, "exec", dont_inherit=True)
    if zero:
        link.alive(extra_seconds=60)  # numpy takes long to load from a slow card
        from pgzero.runner import prepare_mod, run_mod

        link.alive()
        watch_pygame_zero()
        prepare_mod(module)
        vars(module).update(own)
    exec(code, vars(module))
    if zero and pygame.display.get_init():  # it has not called pgzrun.go()
        run_mod(module)


if __name__ == "__main__":
    serve(run)
