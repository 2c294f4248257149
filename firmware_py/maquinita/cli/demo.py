"""`maquinita demo`: a game's bot plays, on the board's screen or on none."""

import argparse
import re
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from pygame import Surface

from maquinita.audio.speaker import Speaker
from maquinita.boards import Board
from maquinita.catalog import Entry
from maquinita.cli import play
from maquinita.cli.options import board_in_force, language_in_force, saved_settings
from maquinita.controls import Input
from maquinita.kit import Button
from maquinita.kit.drawing import Canvas
from maquinita.kit.drawing.frame import frame_of
from maquinita.runtime.demo import Demo, Hold, MatchDemo, ProgramDemo, RemoteDemo, Script
from maquinita.runtime.loop import Loop, Pace, Stop, canvas_for, stop_on_signals
from maquinita.runtime.session import open_devices
from maquinita.screens.capture import Capture
from maquinita.system.notify import Notifier
from maquinita.works import Work


def demo_arguments(parser: argparse.ArgumentParser) -> None:
    play.add_choices(parser, "wide")
    add = parser.add_argument
    add("--seconds", metavar="S", type=seconds, help="stop after this much game time (default: at the end)")
    add("--hold", metavar="BUTTON@FROM-TO", type=hold, action="append", help="in place of a bot: B@1-1.2")
    add("--capture", metavar="FILE", type=Path, help="write the last picture (.png) or all of them (.gif)")
    add("--headless", action="store_true", help="open no device, and run a kit's game as fast as possible")
    add("--json", action="store_true", help="print the last snapshot")


def seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) < 1e12:
            return float(text)
    raise argparse.ArgumentTypeError(f"'{text}' is not a number of seconds, such as 2.5")


def hold(text: str) -> Hold:
    parts = re.fullmatch(r"\s*(\w+)\s*@([^-]+)-(.+)", text)
    if not parts or parts[1].lower() not in list(Button) or seconds(parts[2]) > seconds(parts[3]):
        names = ", ".join(button.name for button in Button)
        raise argparse.ArgumentTypeError(f"'{text}' is not a button and two times, such as B@1-1.2 ({names})")
    return Hold(Button(parts[1].lower()), seconds(parts[2]), seconds(parts[3]))


def run_demo(options: argparse.Namespace) -> int:
    board, (item, choices) = board_in_force(options), play.find(options)
    language, settings = language_in_force(options), saved_settings(options)
    script, display = Script(choices, options.hold or [], options.seconds, language, settings), board.display
    with ExitStack() as stack:
        stop = stack.enter_context(stop_on_signals())
        capture = None
        if options.capture:
            capture = stack.enter_context(closing(Capture(options.capture.absolute(), display.depth)))
        devices = None if options.headless else stack.enter_context(open_devices(board, options.emulate))
        if devices:
            canvas = canvas_for(devices.screen)
        else:
            canvas = Canvas(display.canvas_size, display.depth, bus_bound=display.is_panel)
        demo = _start(item, script, board, canvas, devices.speaker if devices else None)
        stack.callback(demo.close)

        def photograph(picture: Callable[[], Surface], last: bool = False) -> None:
            if capture and capture.wants(demo.age, last):
                capture.add(picture())

        if devices:
            loop = Loop(demo, devices, stop, stack.enter_context(closing(Notifier())), canvas)
            loop.each_frame.append(lambda: photograph(lambda: loop.picture))
            loop.run()
        else:
            if capture:
                _picture(demo, canvas)  # the view must be there from the first tick
            _run_unseen(demo, stop, lambda: photograph(lambda: _picture(demo, canvas)))
        photograph(lambda: _picture(demo, loop.canvas if devices else canvas), last=True)
        snapshot = demo.snapshot()
        if capture:
            capture.finish()
    if options.json:
        print(snapshot)
    return 0


def _start(item: Entry | Work, script: Script, board: Board, canvas: Canvas, speaker: Speaker | None) -> Demo:
    if isinstance(item, Entry):
        return MatchDemo(item, script, board.display.canvas_size, speaker)
    sound = speaker.release() if speaker else "none"
    if item.kind == "program":
        return ProgramDemo(item, script, canvas, sound)
    return RemoteDemo(item, script, canvas, sound, board.sound.output)


def _run_unseen(demo: Demo, stop: Stop, photograph: Callable[[], None]) -> None:
    pace = Pace(time.sleep)
    while not (demo.finished or stop.asked):
        photograph()
        for _ in range(pace.wait() if isinstance(demo, ProgramDemo) else 1):
            demo.step(Input())


def _picture(demo: Demo, canvas: Canvas) -> Surface:
    if picture := demo.draw(canvas):
        return picture.surface
    frame_of(canvas).finish()
    return frame_of(canvas).surface
