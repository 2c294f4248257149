"""Installs the working tree into a minimal Debian, boots it in QEMU and checks the console."""

import argparse
import contextlib
import os
import shutil
import signal
import sys
import time
from pathlib import Path

from tests.boot import image
from tests.boot.cabinet import Cabinet
from tests.boot.checks import CHECKS
from tests.boot.vm import Failed

TOOLS = {
    "qemu-system-x86_64": "qemu-system-x86",
    "mmdebstrap": "mmdebstrap",
    "mke2fs": "e2fsprogs",
    "gcc": "gcc",
    "make": "make",
}
NAMES = [check.__name__ for check, _ in CHECKS]
WITHOUT_GPIO = [
    "menu",
    "sandbox",
    "keys_stay_in_the_game",
    "watchdog",
    "login_prompt",
    "restart",
    "power_off",
]


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("scripts/boot-test", description=__doc__)
    add = parser.add_argument
    add("checks", nargs="*", metavar="CHECK", help=f"only these of: {', '.join(NAMES)}")
    add("--work", type=Path, default="/tmp/maquinita-boot-test", help="images and results (%(default)s)")
    add("--suite", choices=image.BOARDS, default="bookworm", help="the Debian to build (%(default)s)")
    add("--mirror", metavar="URL", help="a Debian mirror (default: the one that this machine's apt uses)")
    add("--upgrade", action="store_true", help="install over the last run's system, not a fresh one")
    add("--kvm", action="store_true", help="use the processor's virtualisation: much faster, where it works")
    options = parser.parse_args()
    if unknown := set(options.checks) - set(NAMES):
        parser.error(f"there is no check {', '.join(unknown)}. They are: {', '.join(NAMES)}")
    if missing := [package for tool, package in TOOLS.items() if not shutil.which(tool)]:
        sys.exit(f"boot-test: tools are missing. Run: sudo apt install {' '.join(missing)}")
    if os.geteuid() != 0:
        sys.exit("boot-test: building the guest needs root. Run it with sudo.")
    options.work = options.work.resolve()
    options.work.mkdir(parents=True, exist_ok=True)
    if options.work.stat().st_uid != 0:  # root runs what is in it
        sys.exit(f"boot-test: {options.work} belongs to another user. Choose a new folder with --work.")
    options.work /= options.suite
    options.work.mkdir(exist_ok=True)
    options.board = image.BOARDS[options.suite]
    options.checks = options.checks or (NAMES if options.board == "cabinet" else WITHOUT_GPIO)
    return options


def build(options: argparse.Namespace) -> Cabinet:
    base, modules, root, disk, results = (
        options.work / name for name in ("base", "modules", "guest", "disk.img", "results")
    )
    image.bootstrap(base, options.suite, options.mirror)
    if options.board == "cabinet":
        image.build_gpio_sim(base, modules)
    shutil.rmtree(results, ignore_errors=True)
    results.mkdir()
    if not (options.upgrade and root.exists()):
        image.make_guest(base, modules, root)
    print(f"Running scripts/install --board {options.board} in the guest's files.", flush=True)
    (results / "install.log").write_text(image.install(root, options.board))
    image.make_disk(root, disk)
    return Cabinet(base, disk, results, "kvm" if options.kvm else "tcg")


def run_checks(guest: Cabinet, names: list[str]) -> bool:
    passed, at_the_menu = True, False
    for check, leaves_the_menu in CHECKS:
        if check.__name__ not in names:
            continue
        started = time.monotonic()
        try:
            guest.wait_for_menu() if at_the_menu else guest.fresh_menu()
            verdict, seen, at_the_menu = "ok", check(guest), leaves_the_menu
        except (Failed, OSError, ValueError, LookupError) as error:
            verdict, seen, at_the_menu, passed = "FAILED", str(error), False, False
            with contextlib.suppress(Failed, OSError, LookupError):
                guest.look(f"failed-{check.__name__}")
                seen += f" (status: {guest.scene})"
        line = f"{verdict:<7}{check.__name__} ({time.monotonic() - started:.0f} s): {seen}"
        print(line, flush=True)
        with (guest.results / "report.txt").open("a") as report:
            print(line, file=report)
        if verdict != "ok" and check.__name__ == "menu":
            break
    return passed


def main() -> int:
    options = read_options()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that QEMU is ended too
    guest = build(options)
    try:
        passed = run_checks(guest, options.checks)
    finally:
        guest.cut_power()
    print(f"{'All passed' if passed else 'FAILED'}. The pictures and the journal are in {guest.results}.")
    return 0 if passed else 1


sys.exit(main())
