"""The child process of a user's game of the kit. shell/scenes/guest.py is the console's side."""

import sys
from collections.abc import Mapping
from contextlib import ExitStack, closing
from typing import cast

import pygame

from maquinita.audio.speaker import Speaker
from maquinita.boards import Board
from maquinita.catalog import Entry, load_file, load_installed
from maquinita.catalog.slips import explain
from maquinita.controls import Controls
from maquinita.errors import Slip, UsageError
from maquinita.kit import Button, Text
from maquinita.kit.drawing import Canvas
from maquinita.kit.drawing.frame import frame_of
from maquinita.process.faults import place_of
from maquinita.process.link import ALIVE_SECONDS, Link, Message, serve
from maquinita.runtime.demo import MatchDemo
from maquinita.runtime.loop import SWITCH_SECONDS
from maquinita.shell.console import Console
from maquinita.shell.context import Parts
from maquinita.shell.covers import keep_cover
from maquinita.shell.scenes.attract import Attract
from maquinita.shell.scenes.guest import State
from maquinita.storage import Store

NO_DEBUGGER = Text(
    "Remove breakpoint(). Use print(), or debug the rules in a test.",
    "Quita breakpoint(). Usa print(), o depura las reglas en un test.",
)


class Machine:
    """What the console has said of its screen, battery and buttons. It stands in for the controls."""

    def __init__(self) -> None:
        self.state = State(((1, 1), 24, False))
        self.canvas = Canvas((1, 1))
        self.typing = False

    def update(self, state: State) -> None:
        if state.screen != self.state.screen:
            size, depth, bus_bound = state.screen
            self.canvas = Canvas(size, depth, bus_bound=bus_bound)
        self.state = state

    @property
    def labels(self) -> Mapping[Button, str]:
        return self.state.labels[0]

    def seat_labels(self, seat: int) -> Mapping[Button, str]:
        return self.state.labels[1 + seat]

    def sleep(self, asleep: bool) -> None:
        pass


def run(link: Link) -> None:
    work = link.request["work"]
    sys.dont_write_bytecode = True  # Python takes a file that is saved twice in a second for unchanged
    sys.setswitchinterval(SWITCH_SECONDS)
    sys.breakpointhook = _refuse_debugger
    pygame.display.init()
    try:
        if work.entry_point:
            entry = Entry(load_installed(work.name, work.entry_point), work.key)
        else:
            entry = Entry(load_file(work.name, work.path), work.key)
        link.alive()
        if link.request["job"] == "cover":
            keep_cover(link.request["data"], entry, work.path)
        else:
            with ExitStack() as stack:
                _obey(link, entry, stack)
    except MemoryError:
        raise  # there is no room to explain it here
    except BaseException as error:
        if isinstance(error, UsageError) and not place_of(error):
            raise
        raise explain(link.name, error, work.path) from error


def _refuse_debugger() -> None:
    raise Slip(NO_DEBUGGER)


def _obey(link: Link, entry: Entry, stack: ExitStack) -> None:
    """For each message: its steps, a picture, and an answer."""
    machine, program = Machine(), None
    while not link.stopping:
        for message in link.receive(ALIVE_SECONDS):
            if "steps" not in message:
                continue
            machine.update(message["state"] or machine.state)
            program = program or _begin(link.request, entry, machine, stack)
            for given, ticks in message["steps"]:
                if not _finished(program):
                    program.step(given, ticks) if given else program.interrupt()
            if message.get("draw") and (isinstance(program, MatchDemo) or not _finished(program)):
                program.draw(machine.canvas)
                changed = frame_of(machine.canvas).finish()
                link.show(frame_of(machine.canvas).surface, changed)
            link.send(**_answer(program, machine, message.get("snapshot", False)))
        link.alive()


def _begin(request: Message, entry: Entry, machine: Machine, stack: ExitStack) -> Console | MatchDemo:
    speaker = stack.enter_context(closing(Speaker(request["sound"], output=request["output"])))
    if request["job"] == "demo":
        return MatchDemo(entry, request["script"], machine.canvas.size, speaker)
    store = stack.enter_context(Store(request["data"]))
    if store.settings.locked:
        store.change_settings_for_now(**request["settings"])
    parts = Parts([entry], store, speaker, cast(Controls, machine), Board, request["data"], request["card"])
    parts = parts._replace(charge=lambda: machine.state.charge, in_child=True)
    console = Console(parts, machine.canvas, request["language"])
    stack.callback(console.quit)
    if request["job"] == "show":
        console.scenes.open(Attract(console))
    else:
        console.flow.choose(entry, request["choices"])
    return console


def _finished(program: Console | MatchDemo) -> bool:
    return program.scenes.at_menu if isinstance(program, Console) else program.finished


def _answer(program: Console | MatchDemo, machine: Machine, with_snapshot: bool) -> Message:
    answer: Message = {
        "status": program.status,
        "finished": _finished(program),
        "resting": program.ticks_a_step > 1,
        "typing": machine.typing,
    }
    if isinstance(program, Console):
        answer["settings"] = {"volume": program.settings.volume, "music_on": program.settings.music_on}
    elif with_snapshot:
        answer["snapshot"] = program.snapshot()
    return answer


if __name__ == "__main__":
    serve(run)
