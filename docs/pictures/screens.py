"""Captures the console's own screens for the manual, in both languages."""

import shutil
import tempfile
from contextlib import chdir
from pathlib import Path

import pygame

from maquinita.cli import main
from maquinita.shell.scenes.works import Stick
from tests.docs.test_tutorial import Pupil
from tests.shell.rig import LEFT, RIGHT, B, Rig

HERE = Path(__file__).absolute().parent
MAZES = sorted((HERE.parents[1] / "games/leuco/levels/mazes/wide").iterdir())


def save(rig, name):
    rig.draw()
    ending = ".es.png" if rig.console.language == "es" else ".png"
    pygame.image.save(rig.picture, HERE / f"{name}{ending}")


def add(rig, path):
    main(["add", path, "--data-dir", str(rig.folder)])
    rig.console.read_works()


def first_screens(rig):
    rig.wait(0.3)
    save(rig, "menu")
    rig.tap(B)
    rig.wait(0.3)
    save(rig, "ways")
    rig.scene.open(Stick(rig.console, Path()))
    save(rig, "stick")


def editor(rig):
    """With half a tunnel, so that it shows a fault."""
    rig.choose("leuco", "More")
    rig.tap(LEFT, LEFT, B)
    rig.choose("The heart")
    rig.scene.draft.cursor = (0, 1)
    rig.tap(B)
    save(rig, "editor")


def tutorial(rig):
    pupil = Pupil(rig.console.language)
    pupil.follow_all()
    pupil.found = 'author = "..."'
    pupil.edit('author = "5B"')
    add(rig, str(pupil.folder))
    rig.draw()
    rig.tap(RIGHT, RIGHT, RIGHT)
    rig.wait_for_covers()
    rig.wait(0.3)
    save(rig, "tutorial-menu")


def a_class(rig):
    """A made-up class of eight teams."""
    for number in range(1, 9):
        (home := Path(f"5B/Equipo {number}")).mkdir(parents=True)
        if number % 4 == 1:
            shutil.copy(HERE.parent / "examples/globos.py", home)
        elif number % 4 == 3:
            with chdir(home):
                main(["new", *(["estrellas"] if number == 3 else ["tenis", "--players=2"])])
        else:
            _, maze = MAZES[number // 2 % 3].read_text("utf-8").split("\n", 1)
            (home / "laberinto.txt").write_text(f"Laberinto\n{maze}", "utf-8")
    add(rig, "5B")
    for work in (work for work in rig.console.works if not work.game):  # playing gives it its cover
        rig.console.flow.choose(work)
        while not rig.scene.shown or rig.where != "Playing":
            rig.tap(B)
            pygame.time.wait(20)
        rig.hold(ticks=3)
        rig.console.scenes.home()
    rig.draw()
    rig.tap(RIGHT, RIGHT, RIGHT)
    rig.wait_for_covers()
    rig.wait(0.3)
    save(rig, "class")


for language in ("en", "es"):
    for capture in (first_screens, editor, tutorial, a_class):
        with (
            tempfile.TemporaryDirectory() as scratch,
            chdir(scratch),
            Rig(Path(scratch, "data"), (800, 450), 24, language=language) as rig,
        ):
            capture(rig)
