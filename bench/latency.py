"""From a button's edge to the first byte on an OLED's bus: python -m bench.latency"""

import argparse
import random
import tempfile
import threading
import time
from collections.abc import Callable
from typing import Any
from unittest import mock

import gpiozero
import pygame
import smbus2

from bench import print_table
from bench.displays import OLED, OLED_BOARD, without_kernel
from maquinita import Button, cli
from maquinita.cli.bench import percentile_ms
from maquinita.controls import Controls, Input
from maquinita.runtime.loop import TICK_SECONDS
from maquinita.screens.panels import panel
from maquinita.screens.panels.oled import OledDriver


class Stopwatch:
    """Times a mock pin's edge to the first byte of the picture that its tick drew, in the whole program.

    The bus takes its real time. An edge whose tick changes no pixel has no first byte, and is not counted.
    """

    def __init__(self) -> None:
        self.delays: list[float] = []
        self._edge_at = self._presented_at = self._free_at = 0.0
        self._stage = "idle"  # then pressed, read, presented, taken
        self._running = threading.Event()

    def run(self, name: str, edges: int) -> list[float]:
        finger = threading.Thread(target=self._press, args=(edges,), daemon=True)
        with without_kernel(self._ioctl) as patches, tempfile.TemporaryDirectory() as folder:
            for owner, method, watcher in (
                (Controls, "read", self._read),
                (panel.Panel, "present", self._present),
                (OledDriver, "convert", self._convert),
                (OledDriver, "send", self._send),
            ):
                patches.enter_context(
                    mock.patch.object(owner, method, _through(watcher, getattr(owner, method)))
                )
            finger.start()
            cli.main(["play", name, "--seed", "1", "--board", OLED_BOARD.name, "--data-dir", folder])
        return self.delays

    def _press(self, edges: int) -> None:
        chance = random.Random(0)
        self._running.wait()
        pin = gpiozero.Device.pin_factory.pin(OLED_BOARD.buttons[Button.LEFT])
        for _ in range(edges * 5):
            time.sleep(chance.uniform(0.05, 0.05 + TICK_SECONDS))
            self._edge_at, self._stage = time.monotonic(), "pressed"
            pin.drive_low()
            time.sleep(0.05)
            pin.drive_high()
            if len(self.delays) >= edges:
                break
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    def _read(self, read: Callable[..., Input], *call: Any) -> Input:
        given = read(*call)
        self._running.set()
        if self._stage == "pressed" and Button.LEFT in given.held:
            self._stage = "read"
        return given

    def _present(self, present: Callable[..., None], *call: Any) -> None:
        present(*call)
        if self._stage == "read":
            self._presented_at, self._stage = time.monotonic(), "presented" if call[-1] else "idle"

    def _convert(self, convert: Callable[..., None], *call: Any) -> None:
        if self._stage == "presented":
            self._stage = "taken"
        convert(*call)

    def _send(self, send: Callable[..., None], *call: Any) -> None:
        send(*call)
        if self._stage == "taken":
            self._stage = "idle"

    def _ioctl(self, descriptor: int, request: int, message: Any) -> None:
        if request == smbus2.smbus2.I2C_SLAVE:
            return
        if self._stage == "taken":
            under_way = max(0.0, self._free_at - self._presented_at)
            self.delays.append(time.monotonic() - self._edge_at - under_way)
            self._stage = "idle"
        is_data = request == smbus2.smbus2.I2C_RDWR
        length = message.msgs[0].len + 1 if is_data else message.data.contents.block[0] + 2
        time.sleep(length * 9 / OLED.speed_hz)
        self._free_at = time.monotonic()


def _through(watcher: Callable[..., Any], method: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *call: watcher(method, *call)


def main(edges: int = 100) -> None:
    delays = Stopwatch().run("leuco", edges)
    figures = [f"{percentile_ms(delays, percent):.1f}" for percent in (50, 95, 100)]
    print_table(
        f"Button edge to first byte in ms, less the transfer under way, {len(delays)} edges",
        [["median", "95th percentile", "most", "target"], [*figures, f"{1000 * TICK_SECONDS:.1f}"]],
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edges", type=int, default=100)
    main(**vars(parser.parse_args()))
