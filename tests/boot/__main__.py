"""Installs the working tree into a minimal Debian, boots it in QEMU and checks the console."""

import argparse
import contextlib
import os
import shutil
import signal
import sys
import time
from collections.abc import Callable
from pathlib import Path

from tests.boot import arm_image, image
from tests.boot.cabinet import Cabinet
from tests.boot.card_checks import CARD_CHECKS
from tests.boot.checks import CHECKS
from tests.boot.vm import Failed

TOOLS = {
    "qemu-system-x86_64": "qemu-system-x86",
    "mmdebstrap": "mmdebstrap",
    "mke2fs": "e2fsprogs",
    "gcc": "gcc",
    "make": "make",
    "mkfs.vfat": "dosfstools",
    "mkfs.exfat": "exfatprogs",
    "mkntfs": "ntfs-3g",
    "mcopy": "mtools",
    "sfdisk": "fdisk",
}
ARM_TOOLS = {
    "qemu-system-aarch64": "qemu-system-arm",
    "mke2fs": "e2fsprogs",
    "mkfs.vfat": "dosfstools",
    "mcopy": "mtools",
    "sfdisk": "fdisk",
    "dtc": "device-tree-compiler",
    "depmod": "kmod",
    "cpio": "cpio",
    "ar": "binutils",
}
ARM_NAMES = [check.__name__ for check, _ in CARD_CHECKS]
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
    add("--arm", action="store_true", help=f"Debian 13 for arm64, with the checks: {', '.join(ARM_NAMES)}")
    add("--work", type=Path, default="/tmp/maquinita-boot-test", help="images and results (%(default)s)")
    add("--suite", choices=image.BOARDS, default="bookworm", help="the Debian to build (%(default)s)")
    add("--mirror", metavar="URL", help="a Debian mirror (default: the one that this machine's apt uses)")
    add("--upgrade", action="store_true", help="install over the last run's system, not a fresh one")
    add("--kvm", action="store_true", help="use the processor's virtualisation: much faster, where it works")
    options = parser.parse_args()
    names, tools = (ARM_NAMES, ARM_TOOLS) if options.arm else (NAMES, TOOLS)
    if unknown := set(options.checks) - set(names):
        parser.error(f"there is no check {', '.join(unknown)}. They are: {', '.join(names)}")
    if missing := [package for tool, package in tools.items() if not shutil.which(tool)]:
        sys.exit(f"boot-test: tools are missing. Run: sudo apt install {' '.join(missing)}")
    if os.geteuid() != 0:
        sys.exit("boot-test: building the guest needs root. Run it with sudo.")
    options.work = options.work.resolve()
    options.work.mkdir(parents=True, exist_ok=True)
    if options.work.stat().st_uid != 0:  # root runs what is in it
        sys.exit(f"boot-test: {options.work} belongs to another user. Choose a new folder with --work.")
    options.work /= "arm64" if options.arm else options.suite
    options.work.mkdir(exist_ok=True)
    options.board = image.BOARDS[options.suite]
    options.checks = options.checks or (names if options.arm or options.board == "cabinet" else WITHOUT_GPIO)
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


def run_check(guest: Cabinet, check: Callable[..., str], prepare: Callable[[], object] = object) -> bool:
    started = time.monotonic()
    try:
        prepare()
        verdict, seen = "ok", check(guest)
    except (Failed, OSError, ValueError, LookupError) as error:
        verdict, seen = "FAILED", str(error)
        with contextlib.suppress(Failed, OSError, LookupError):
            seen += f" (status: {guest.scene})"
            (guest.results / f"failed-{check.__name__}.log").write_text(guest.sh("journalctl -b -n 300"))
            guest.look(f"failed-{check.__name__}")
    line = f"{verdict:<7}{check.__name__} ({time.monotonic() - started:.0f} s): {seen}"
    print(line, flush=True)
    with (guest.results / "report.txt").open("a") as report:
        print(line, file=report)
    return verdict == "ok"


def run_on_x86(options: argparse.Namespace, stack: contextlib.ExitStack) -> bool:
    guest = build(options)
    stack.callback(guest.cut_power)
    passed, at_the_menu = True, False
    for check, leaves_the_menu in CHECKS:
        if check.__name__ in options.checks:
            ok = run_check(guest, check, guest.wait_for_menu if at_the_menu else guest.fresh_menu)
            passed, at_the_menu = passed and ok, ok and leaves_the_menu
            if not ok and check.__name__ == "menu":
                break
    return passed


def run_on_arm(options: argparse.Namespace, stack: contextlib.ExitStack) -> bool:
    work = options.work
    arm_image.build(work, options.mirror or image.host_mirror())
    (work / "results").mkdir(exist_ok=True)
    for check, machine in CARD_CHECKS:
        if check.__name__ in options.checks:
            guest = machine(work, work / f"{machine.__name__.lower()}.img", work / "results")
            stack.callback(guest.cut_power)
            if not run_check(guest, check):
                return False
            guest.switch_off()
    return True


def main() -> int:
    options = read_options()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that QEMU is ended too
    with contextlib.ExitStack() as stack:
        passed = (run_on_arm if options.arm else run_on_x86)(options, stack)
    print(f"{'All passed' if passed else 'FAILED'}. The pictures and logs are in {options.work / 'results'}.")
    return 0 if passed else 1


sys.exit(main())
