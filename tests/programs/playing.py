"""Small programs, and a player for them who waits for what they say and never for a time."""

import textwrap
import time

from maquinita.controls import Input
from maquinita.kit import Button
from maquinita.programs.finding import find_program
from maquinita.programs.running import Running

PATIENCE_SECONDS = 60
SAY = """
def say(*words):
    with open("said.txt", "a", encoding="utf-8") as file:
        print(*words, file=file)
"""


def write(folder, files):
    for name, content in {"saying.py": SAY, **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        raw = textwrap.dedent(content).encode() if isinstance(content, str) else content
        (folder / name).write_bytes(raw)
    return folder


def loop(each_event="pass", each_frame="pass", before="", wait="clock.tick(60)", size=(200, 100)):
    """The loop that most beginners write."""
    each_event, each_frame, before = (
        textwrap.indent(textwrap.dedent(code), " " * indent)
        for code, indent in ((each_event, 8), (each_frame, 4), (before, 0))
    )
    return f"""import pygame, time
from pygame.locals import *
from saying import say
pygame.init()
screen = pygame.display.set_mode({size})
clock = pygame.time.Clock()
{before}
while True:
    for event in pygame.event.get():
{each_event}
    keys = pygame.key.get_pressed()
{each_frame}
    pygame.display.flip()
    {wait}
"""


def said_in(folder):
    file = folder / "said.txt"
    return file.read_text(encoding="utf-8").split("\n")[:-1] if file.exists() else []


class Played(Running):
    def __init__(self, folder, **options):
        self.folder, self.given, self.picture = folder, Input(), None
        super().__init__(find_program(folder), **options)

    @property
    def said(self):
        return said_in(self.folder)

    def hold(self, first="", second=""):
        self.given = Input(tuple(frozenset(map(Button, names.split())) for names in (first, second)))
        self.step(self.given)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            ended = self.child.ended
            self.step(self.given)
            self.picture = self.child.take_picture() or self.picture
            if result := condition():
                return result
            assert not ended, (self.child.fault, self.said)
            assert time.monotonic() < deadline, self.said
            time.sleep(0.01)

    def until_said(self, line):
        self.until(lambda: line in self.said)

    def until_ended(self):
        self.until(lambda: self.child.ended)
        return self.child.fault
