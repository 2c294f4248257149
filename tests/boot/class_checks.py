"""What the boot test checks of a class's work: users' games in the sandbox, and the round of a USB stick."""

import io
import json
import random
import shutil
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

from tests.boot.cabinet import DATA, Cabinet, expect
from tests.boot.image import PROJECT, run
from tests.boot.vm import HEIGHT, WIDTH, wait_for

FOLDER = "/media/maquinita"
STARTER = (PROJECT / "firmware_py/maquinita/cli/starter/stars/game.py.txt").read_text()
SQUARE = """import pygame
pygame.init()
screen, clock, x = pygame.display.set_mode((320, 240)), pygame.time.Clock(), 0
pygame.display.set_caption("Square")
while True:
    pygame.event.pump()
    x = min(x + 8 * pygame.key.get_pressed()[pygame.K_RIGHT], 220)
    screen.fill("darkgreen")
    screen.fill("white", (x, 70, 100, 100))
    pygame.display.flip()
    clock.tick(30)
"""
ZERO = """TITLE = "Zero"
WIDTH, HEIGHT = 320, 240
def draw():
    screen.fill((0, 0, 128))
    screen.draw.text("Zero", center=(160, 120), fontsize=90, owidth=1, ocolor="black")
"""
CRASH = "import ctypes; ctypes.string_at(0)"


def kit_game(title: str, on_right: str = "pass") -> str:
    slip = f"        if self.stick.direction is Direction.RIGHT:\n            {on_right}\n"
    game = STARTER.replace("        self.hero_wait -= 1\n", f"{slip}        self.hero_wait -= 1\n")
    return game.replace("$title", repr(title)).replace("GHOST_TICKS = 50", "GHOST_TICKS = 9999")


CLASS = {
    "Ana Núñez/juego/game.py": kit_game("Stars"),
    "Beto/juego/game.py": kit_game("Crash", CRASH),
    "Dani/main.py": SQUARE,
    "Eva/main.py": ZERO,
}


def zipped(files: dict[str, str | bytes]) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def fat_stick(guest: Cabinet, files: dict[str, bytes]) -> Path:
    """With one partition, as a stick is sold."""
    stick, folder = guest.disk.with_name("stick.img"), guest.disk.with_name("stick")
    stick.unlink(missing_ok=True)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    run("truncate", "-s", "64M", stick)
    run("sh", "-c", 'echo start=2048,type=c | sfdisk -q "$1"', "-", stick)
    run("mkfs.vfat", "-F32", "--offset=2048", stick)
    run("env", "LC_ALL=C.UTF-8", "mcopy", "-i", f"{stick}@@1M", *folder.iterdir(), "::")
    return stick


def listed(guest: Cabinet) -> list[dict[str, str]]:
    return [
        work for work in json.loads(guest.sh("maquinita list --json")) if work["kind"] in ("game", "program")
    ]


def plug(guest: Cabinet, stick: Path, bytes_a_second: int = 0) -> None:
    guest.plug(stick, bytes_a_second)
    guest.wait_for_scene("Stick")


def pull(guest: Cabinet) -> None:
    guest.pull()
    gone = f"[ -e /dev/maquinita/stick ] || grep -s '{FOLDER} .*fat ' /proc/[1-9]*/mounts || echo gone"
    wait_for("the stick's mount to go", lambda: guest.sh(gone) == "gone", 60)


def stick(guest: Cabinet) -> str:
    image = fat_stick(
        guest, {"5ºB.zip": zipped(CLASS), "mi lección.py": SQUARE.replace("Square", "Alone").encode()}
    )
    plug(guest, image)
    guest.look("stick")
    guest.sh("systemctl restart maquinita")  # a console that finds it mounted must be able to write too
    guest.wait_for_scene("Stick")
    seen = guest.sh(f"grep {FOLDER} /proc/{guest.unit('MainPID')}/mounts | tail -1")
    expect(" vfat rw,nosuid,nodev,noexec," in seen, f"the service sees: {seen}")
    guest.go("b", "Summary")
    guest.look("stick-added")
    expect(not guest.sh(f"findmnt {FOLDER}"), "it is still mounted")
    pull(guest)
    run("sh", "-c", 'dd if="$1" of="$1.fat" bs=1M skip=1 status=none; fsck.vfat -n "$1.fat"', "-", image)
    works = listed(guest)
    expect(len(works) == 3 + len(CLASS) + 1 and "Ana Núñez" in [w["author"] for w in works], f"{works}")
    expect(any("lección" in (work["path"] or "") for work in works), f"an accent was lost: {works}")
    guest.go("b", "Menu")
    guest.look("menu-with-a-class")

    image.unlink()
    run("truncate", "-s", "64M", image)
    run("mkfs.exfat", image)  # with no partition table
    plug(guest, image)
    guest.go("down b", "Summary")
    guest.look("stick-saved")
    pull(guest)
    run("fsck.exfat", "-n", image)
    guest.go("b", "Menu")
    plug(guest, image)
    saved = guest.sh(f"ls {FOLDER}; python3 -m zipfile -l {FOLDER}/maquinita-backup.zip")
    expect("maquinita-scores.csv" in saved and "game.py" in saved, saved)
    pull(guest)
    guest.wait_for_scene("Menu")
    return "a class came from FAT, and a backup and the scores left on exFAT; fsck finds both sticks clean"


def users_games(guest: Cabinet) -> str:
    """It plays what `stick` has brought."""

    def start(title: str) -> None:
        guest.fresh_menu()
        guest.press(*["right"] * titles.index(title), pause=2.5)  # a slow frame would take two presses as one
        guest.start_a_game()
        children = guest.sh(f"ps -o user:20= --ppid {guest.unit('MainPID')}").split()
        expect(set(children) == {"maquinita"}, f"{title} runs in {children}")

    def go_right_until(what: str, condition: Callable[[], object]) -> None:
        def try_once() -> object:
            if guest.scene == "Pause":  # emulation stalled it
                guest.press("b", pause=2)
            guest.press("right", hold=3)
            return condition()

        wait_for(what, try_once, 120)

    def colour_at_the_right(save_as: str) -> tuple[int, ...]:
        return guest.look(save_as).pixels[HEIGHT // 8 * WIDTH // 4 + WIDTH // 4 - 5]

    titles = [work["title"] for work in sorted(listed(guest), key=lambda work: work["author"])]
    start("Square")
    go_right_until("the square", lambda: min(colour_at_the_right("user-program")) > 200)
    start("Zero")
    go_right_until("Pygame Zero", lambda: colour_at_the_right("user-zero") == (0, 0, 128))
    start("Crash")
    go_right_until("the crash", lambda: guest.scene == "Fault")
    guest.look("user-crash")
    start("Stars")
    go_right_until("the game", lambda: guest.scene == "Playing")
    guest.look("user-game")
    guest.sh("echo f > /proc/sysrq-trigger")  # the kernel picks a process to kill, as when memory runs out
    guest.wait_for_scene("Fault")
    guest.look("user-killed")
    expect(guest.unit("NRestarts") == "0", "a child ended the console")
    expect("Killed process" in guest.sh("dmesg"), "the kernel killed nothing")
    expect("notification" not in (said := guest.sh("journalctl -b -u maquinita")), said)
    return "a kit game, a program and Pygame Zero played; a crash and an OOM kill each ended only a child"


def stick_pulled_half_way(guest: Cabinet) -> str:
    def data() -> set[str]:
        return set(guest.sh(f"find {DATA}/ -name '*.py' -exec sha256sum {{}} +").splitlines())

    noise = random.Random(1).randbytes
    late = {
        f"Late {n}.zip": zipped({"main.py": f"{SQUARE}# {n}", "song.ogg": noise(2**21)}) for n in range(8)
    }
    image, before, count, console = fat_stick(guest, late), data(), len(listed(guest)), guest.unit("MainPID")
    plug(guest, image, 400_000)
    guest.go("b", "Working")
    time.sleep(12)
    expect(guest.scene == "Working", "it had finished before the pull")
    pull(guest)
    guest.wait_for_scene("Words")
    guest.look("stick-pulled")
    expect(before <= data(), "an earlier work has changed")
    expect(not (faults := [work for work in listed(guest) if work["fault"]]), f"{faults}")
    guest.go("b", "Menu")
    plug(guest, image)
    guest.go("b", "Summary")
    pull(guest)
    expect(len(listed(guest)) == count + len(late), f"after the second try: {listed(guest)}")
    expect(guest.unit("MainPID") == console, "the console was restarted")
    return "the screen said so, the earlier works were whole, and a second try brought the rest"


def sticks_to_ignore(guest: Cabinet) -> str:
    def plug_in_vain(what: str) -> None:
        guest.plug(image)
        guest.sh("until [ -e /dev/disk/by-path/*usb*part1 ]; do sleep 1; done; udevadm settle; sleep 8", 120)
        expect(guest.scene in ("Menu", "Attract") and not guest.sh(f"findmnt {FOLDER}"), f"it took {what}")

    image = fat_stick(guest, {"main.py": SQUARE.encode()})
    untouched = image.read_bytes()
    guest.change_settings(locked=True)
    guest.wait_for_menu()
    plug_in_vain("a stick while it was locked")
    guest.sh("mount -o ro /dev/sd?1 /mnt; udevadm trigger --settle -s block")
    expect(not guest.sh("find /dev -path /dev/maquinita/stick"), "a mounted disk is named as a stick")
    guest.sh("echo UUID=$(lsblk -no UUID /dev/sd?1) /mnt vfat noauto >> /etc/fstab; umount /mnt")
    pull(guest)
    guest.change_settings(locked=False)
    guest.wait_for_menu()
    plug_in_vain("a disk of /etc/fstab")
    guest.sh("sed -i /vfat/d /etc/fstab")
    pull(guest)
    expect(image.read_bytes() == untouched, "the stick was written to")
    run("truncate", "-s", "0", image)
    run("truncate", "-s", "16M", image)
    run("mkntfs", "-FQq", image)
    guest.plug(image)
    guest.wait_for_scene("Words")
    guest.look("stick-with-ntfs")
    pull(guest)
    return "a locked console left every byte alone; the system's disks are no sticks; NTFS gets a message"
