"""What a picture on a monitor, or on an LCD that the kernel drives, needs."""

import os
from collections.abc import Iterator

from maquinita.system.config_txt import KMS
from maquinita.system.doctor.machine import Finding, Machine, fault, ok, warning

LIBRARY_FOLDERS = ("/usr/lib/*-linux-*", "/usr/lib", "/usr/lib64", "/usr/local/lib")
# SDL loads these when it opens the screen. Each with its Debian package.
LIBRARIES = {
    "libdrm.so.2": "libdrm2",
    "libgbm.so.1": "libgbm1",
    "libEGL.so.1": "libegl1",
    "libGLESv2.so.2": "libgles2",
    "dri/*_dri.so": "libgl1-mesa-dri",
    "libudev.so.1": "libudev1",
}


def has_library(machine: Machine, name: str) -> bool:
    return any(machine.glob(f"{folder}/{name}") for folder in LIBRARY_FOLDERS)


def check_screen(machine: Machine) -> Iterator[Finding]:
    driver = machine.board.display.driver
    if not machine.is_linux or machine.board.display.is_panel:
        return
    on_desktop = machine.is_live and bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    if driver == "framebuffer":
        yield _check_framebuffer(machine)
    elif on_desktop and not machine.is_installed:
        yield ok("There is a desktop to open a window on.")
    elif driver == "hdmi" or machine.is_installed:
        yield _check_monitor(machine)
        yield _check_libraries(machine)
        yield from _check_desktop(machine)
    else:
        yield warning(
            "There is no desktop here to open a window on.",
            "Run it from a desktop, or name this machine's board with --board. See 'maquinita boards'.",
        )


def _check_framebuffer(machine: Machine) -> Finding:
    device = machine.board.display.device
    found = [
        name for name in machine.glob("/dev/fb*") if not device or machine.root.follow(device).name in name
    ]
    if not found:
        return fault(
            f"There is no framebuffer ({device or '/dev/fb0'}) to draw on.",
            "Put the LCD's overlay in overlays under [gpio] in the board file, "
            "run 'sudo maquinita install' and reboot.",
        )
    named = (
        f"{name} ({machine.text(f'/sys/class/graphics/{name[5:]}/name') or 'no name'})" for name in found
    )
    return ok(f"The kernel drives {', '.join(named)}.")


def _check_monitor(machine: Machine) -> Finding:
    outputs = {
        name.split("/")[-2].partition("-")[2]: machine.text(name)
        for name in machine.glob("/sys/class/drm/card*-*/status")
        if "Writeback" not in name
    }
    if not outputs or not machine.glob("/dev/dri/card*"):
        return fault("There is no KMS device (/dev/dri/card0) to draw on.", machine.advice_for(KMS))
    if connected := [name for name, status in outputs.items() if status == "connected"]:
        return ok(f"A monitor is connected to {', '.join(connected)}.")
    if any(name.startswith("Composite") for name in outputs):
        return ok("The picture goes to the composite socket, which cannot tell if a television is on.")
    return fault(
        f"No monitor is seen on {', '.join(outputs)}.",
        "Switch it on and check the cable. For one that does not announce itself, add "
        "video=HDMI-A-1:1280x720@60D to the line in cmdline.txt.",
    )


def _check_libraries(machine: Machine) -> Finding:
    missing = [package for name, package in LIBRARIES.items() if not has_library(machine, name)]
    fix = f"With a network, run: sudo apt install {' '.join(missing)}"
    if missing and machine.glob("/dev/fb*"):
        return warning("Mesa is not installed, so the picture is drawn without the GPU, less smoothly.", fix)
    if missing:
        return fault("GL libraries that the screen needs are missing, and there is no framebuffer.", fix)
    return ok("The GL libraries are installed.")


def _check_desktop(machine: Machine) -> Iterator[Finding]:
    if machine.output_of("systemctl", "is-active", "display-manager.service") == "active":
        yield fault(
            "A desktop is running, and holds the screen.",
            "Run 'sudo systemctl set-default multi-user.target' and reboot.",
        )
