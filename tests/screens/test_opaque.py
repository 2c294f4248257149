"""A Pi blends the window over black, so a pixel with no alpha does not show."""

import os
import re
import shutil
import struct
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdpyinfo", "xdotool", "xwd"))), reason="needs Xvfb and X11's tools"
)

PROGRAM = """
import subprocess, pygame
from maquinita.process.pictures import SharedPictures
from maquinita.screens.window import open_window
pygame.display.init()
screen = open_window((480, 270))
canvas = pygame.Surface(screen.size, 0, 32)
canvas.fill("blue")
guest = SharedPictures().surface(0, (90, 90))
guest.blit(canvas, (0, 0))  # as a child does
tree = subprocess.check_output(["xdotool", "search", "--onlyvisible", "--maxdepth", "1", ""], text=True)
window = tree.split()[-1]
for name, picture in (("canvas", canvas), ("guest", guest)):
    for _ in range(3):
        pygame.event.pump()
        screen.present(picture, [picture.get_rect()])
    subprocess.run(["xwd", "-silent", "-nobdrs", "-id", window, "-out", name], check=True)
"""


def test_every_pixel_of_the_window_is_opaque(tmp_path):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x450x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            environment = {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}"}
            visuals = subprocess.check_output(["xdpyinfo"], env=environment, text=True)
            with_alpha = re.search(r"visual id: +(\w+)\s+class: +TrueColor\s+depth: +32", visuals)[1]
            environment |= {"SDL_VIDEODRIVER": "x11", "SDL_VIDEO_X11_VISUALID": with_alpha}
            subprocess.run([sys.executable, "-c", PROGRAM], env=environment, cwd=tmp_path, check=True)
        finally:
            server.terminate()
    for name, blue_width in (("canvas", 480), ("guest", 270)):
        dump = (tmp_path / name).read_bytes()
        assert struct.unpack_from(">3I", dump, 12) == (32, 480, 270)
        pixels = dump[-480 * 270 * 4 :]
        assert set(pixels[3::4]) == {255}
        assert pixels[::4].count(255) == blue_width * 270
