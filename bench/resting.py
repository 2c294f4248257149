"""What the console costs when nothing happens: python -m bench.resting"""

import os
import tempfile
import time
from pathlib import Path
from unittest import mock

from bench import print_table
from bench.console import Driver, driven
from bench.displays import without_kernel
from maquinita import Button
from maquinita.boards import built_in
from maquinita.runtime.loop import Pace

SECONDS = 8
STEERING = [Button.LEFT, Button.DOWN, Button.RIGHT, Button.UP]


def watch(driver: Driver, steer: bool = False) -> list[float]:
    """In real time: the share of a core that all threads take, and pictures and bytes a second."""
    screen, pace = driver.devices.screen, Pace(driver.devices.controls.wait_for_input)
    pictures, present = [], screen.present

    def counting(picture: object, changed: list[object]) -> None:
        pictures.append(bool(changed))
        present(picture, changed)

    sent, cpu, start = screen.bytes_sent, time.process_time(), time.monotonic()
    with mock.patch.object(screen, "present", counting):
        while (gone := time.monotonic() - start) < SECONDS:
            driver.held = {STEERING[int(gone * 2) % 4]} if steer else frozenset()
            driver.loop.paced_frame(pace)
    totals = time.process_time() - cpu, sum(pictures), screen.bytes_sent - sent
    return [total / gone for total in totals]


def settle(driver: Driver) -> None:
    driver.hold(ticks=35)
    driver.devices.speaker.settle()
    driver.console.store.flush()
    time.sleep(1)


def main() -> None:
    rows = [["", "CPU, % of a core", "of play", "pictures a second", "bytes a second", "target"]]
    for name, video in (("desktop", "x11"), ("oled-i2c", "evdev")):
        with (
            mock.patch.dict(os.environ, SDL_VIDEODRIVER=video),
            without_kernel(lambda *call: None),
            tempfile.TemporaryDirectory() as folder,
            driven(built_in(name), Path(folder)) as driver,
        ):
            driver.console.store.change_settings(attract_seconds=0)
            settle(driver)
            figures = {"a still menu": watch(driver)}
            driver.enter("leuco")
            driver.tap(Button.B)
            settle(driver)
            figures["playing Leuco"] = watch(driver, steer=True)
            driver.console.scenes.home()
            driver.console.store.change_settings(sleep_seconds=1)
            driver.hold(ticks=60)
            settle(driver)
            assert driver.console.idle.asleep
            figures["asleep"] = watch(driver)
        targets = ["0.1 of play", "", "0.05 of play; no bytes"]
        for (state, (cpu, pictures, sent)), target in zip(figures.items(), targets, strict=True):
            share = cpu / figures["playing Leuco"][0]
            rows.append(
                [f"{name}, {state}", f"{cpu:.2%}", f"{share:.3f}", f"{pictures:.1f}", f"{sent:.0f}", target]
            )
    print_table(f"At rest, {SECONDS} s each", rows)


if __name__ == "__main__":
    main()
