import itertools
import os
import random
import shutil
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from maquinita import load_game
from maquinita.controls import Pointer
from maquinita.shell.editor.draft import unfinished
from maquinita.shell.editor.painting import grid_layout
from tests.program import run
from tests.shell.rig import DOWN, LEFT, RIGHT, START, UP, B, E, Rig
from tests.storage.helpers import Child

MAZE = Path(__file__).parents[1] / "fixtures/format-1/maze.txt"


def open_editor(rig, *start):
    rig.choose("leuco", "More")
    rig.tap(LEFT, LEFT, B)
    rig.choose(*start)
    return getattr(rig.scene, "draft", None)


def use(rig, key):
    """With the stick and B alone."""
    if rig.scene.tool is None:
        rig.hold(B, ticks=45)
        rig.hold()
    while rig.scene.draft.tools[rig.scene.tool].key != key:
        rig.tap(RIGHT)
    rig.tap(B)


def test_the_stick_and_b_draw_try_save_and_play_a_maze(rig):
    draft = open_editor(rig, "Empty")
    use(rig, "mirror")
    rig.tap(DOWN, LEFT, LEFT)
    rig.hold(B)
    for _ in range(3):
        rig.hold(B, LEFT)
        rig.hold(B)
    rig.hold()
    assert draft.rows[5] == "XYYYYYYXXXXYYYXXXXYYYYYYX"
    use(rig, "try")
    assert {"kind": "wall", "at": [7, 5]} in rig.play.snapshot()["things"]
    rig.end(50)
    rig.choose("Draw on")
    assert (rig.scene.draft, rig.store.games()) == (draft, [])
    use(rig, "save")
    rig.tap(UP, B)
    assert "as Maze 2" in rig.words()
    rig.tap(B)
    use(rig, "leave")
    assert "Maze 2" in rig.words()
    text = (rig.folder / "mazes/maze-2.txt").read_text()
    assert text.splitlines() == ["Maze 2", "format 1", "", *draft.rows]
    assert list((rig.folder / "drafts").iterdir()) == []


def test_a_stroke_is_undone_whole_and_painting_twice_rubs_out(rig):
    draft = open_editor(rig, "Empty")
    blank = draft.rows
    rig.tap(B)
    wall = draft.rows
    rig.hold(B)
    rig.hold(B, RIGHT)
    rig.hold()
    assert draft.rows[5][12:14] == ".."
    for before in (wall, blank, blank):
        use(rig, "undo")
        assert draft.rows == before


def test_a_fault_shows_at_once_and_the_maze_is_neither_tried_nor_saved(rig):
    draft = open_editor(rig, "Empty")
    rig.tap(*[LEFT] * 12, B)
    assert "Open the other side" in rig.words()
    assert set(rig.scene.fault[1]) == {(0, 5), (24, 5)}
    for key in ("try", "save"):
        use(rig, key)
        assert rig.where == "Editor"
    use(rig, "P")
    rig.tap(RIGHT, B)
    assert "".join(draft.rows).count("P") == 1


def test_the_mouse_paints_lines_and_rubs_out(tmp_path):
    with Rig(tmp_path, (1280, 720), 24) as rig:
        draft = open_editor(rig, "Empty")
        at = grid_layout(rig.canvas, draft).centre
        rig.hold(pointer=Pointer(at((2, 3)), left_pressed=True, left_held=True))
        rig.hold(pointer=Pointer(at((7, 3)), moved=True, left_held=True))
        rig.hold(pointer=Pointer(at((9, 3)), moved=True))
        rig.hold(pointer=Pointer(at((4, 3)), right_pressed=True))
        rig.click(item=2)
        rig.hold(pointer=Pointer(at((9, 3)), left_pressed=True))
        assert (rig.where, draft.rows[3][:11]) == ("Editor", "XYXX.XXXYZY")


@pytest.mark.parametrize("title", ["XXXX", "X ray", "../up", "format 2", "nul", "Ñandú 7"])
def test_any_typed_name_comes_back_as_the_title_of_a_file_in_the_folder(rig, title):
    draft = open_editor(rig, "The vein")
    use(rig, "save")
    rig.hold(typed=title)
    rig.tap(START)
    [file] = (rig.folder / "mazes").iterdir()
    level = load_game("leuco").read_level(file)
    assert (level.title, draft.editor.rows_of(level)) == (title, list(draft.rows))
    assert file.stem != "nul"


@pytest.mark.parametrize("answer", ["No", "Yes"])
def test_another_maze_is_replaced_only_after_a_yes(tmp_path, answer):
    (tmp_path / "mazes").mkdir()
    shutil.copy(MAZE, tmp_path / "mazes/Mine.TXT")
    with Rig(tmp_path) as rig:
        open_editor(rig, "Empty")
        use(rig, "save")
        rig.hold(typed="mine")
        rig.tap(START)
        rig.choose(answer)
    [file] = (tmp_path / "mazes").iterdir()
    assert (file.read_bytes() == MAZE.read_bytes()) == (answer == "No")


@pytest.mark.parametrize("end", ["left alone", "powered off", "power cut"])
def test_an_unfinished_maze_is_kept(tmp_path, end):
    with Rig(tmp_path / "first") as rig:
        rig.store.change_settings(attract_seconds=0)
        draft = open_editor(rig, "Empty")
        rig.tap(B)
        rig.wait({"left alone": 310, "powered off": 0, "power cut": 3}[end])
        if end == "powered off":
            rig.console.quit()
        assert (rig.where == "Editor") == (end == "power cut")
        shutil.copytree(tmp_path / "first/drafts", tmp_path / "second/drafts")
    with Rig(tmp_path / "second") as rig:
        open_editor(rig, "Empty", "No")
        rig.choose("Go on")
        assert rig.scene.draft.rows == draft.rows


@pytest.mark.parametrize(
    "content", ["{", "[]", '{"format": 1, "title": "", "file": "", "rows": ["X?", "X"]}']
)
def test_a_damaged_draft_is_not_offered(rig, content):
    (rig.folder / "drafts").mkdir()
    (rig.folder / "drafts/leuco.json").write_text(content)
    open_editor(rig)
    assert "Go on" not in rig.words()


def test_a_draft_of_the_first_draft_format_still_opens(rig):
    (rig.folder / "drafts").mkdir()
    shutil.copy(MAZE.parents[1] / "format-2/draft.json", rig.folder / "drafts/leuco.json")
    draft = open_editor(rig, "Go on")
    assert (draft.title, draft.rows[1]) == ("A medias", "XZYRYGX")


def test_it_says_so_when_it_cannot_save_and_loses_nothing(rig):
    for name in ("mazes", "drafts"):
        (rig.folder / name).touch()
    draft = open_editor(rig, "Empty")
    rig.tap(B)
    rig.wait(3)
    assert "cannot be saved" in rig.words()
    use(rig, "save")
    rig.tap(B)
    assert "could not be saved" in rig.words()
    rig.tap(B)
    assert rig.scene.draft is draft


def test_a_locked_cabinet_has_no_editor(rig):
    rig.store.change_settings(locked=True)
    rig.choose("leuco")
    for _ in range(6):
        rig.tap(RIGHT)
        assert "More" not in rig.words()


def test_a_named_file_opens_unplayable_and_is_saved_in_its_place(rig):
    file = rig.folder / "elsewhere.txt"
    file.write_bytes("\ufeffMío\r\nxxxxx\r\nx.yyx\r\nxxxxx\r\n".encode())
    rig.console.flow.edit(rig.console.parts.games[1], file)
    assert "It needs a start" in rig.words()
    use(rig, "P")
    rig.tap(B)
    use(rig, "save")
    rig.tap(B)
    rig.choose("Yes")
    assert file.read_text("utf-8") == "Mío\nformat 1\n\nXXXXX\nX.PYX\nXXXXX\n"
    rig.tap(B, E, E)
    assert rig.where == "LevelChoice"


def test_a_file_that_is_no_maze_gets_one_message(tmp_path):
    (tmp_path / "bad.txt").write_text("XXXXX\nXP?YX\nXXXXX\n")
    done = run("edit", tmp_path / "bad.txt")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "line 2, column 3" in done.stderr


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
def test_killed_while_it_saves_the_maze_and_the_draft_are_whole(rig):
    draft, path, chance = open_editor(rig, "Empty"), rig.folder / "mazes/mine.txt", random.Random(1)
    context = SimpleNamespace(parts=rig.console.parts, read_works=lambda: None)

    def save_for_ever(pipe):
        for number in itertools.count(1):
            draft.paint((2, 2), "XY"[number % 2])
            draft.keep_unfinished(context)
            draft.save(context, f"Maze {number}", path)
            os.write(pipe, b".")

    for _ in range(int(os.environ.get("MAQUINITA_KILLS", "30"))):
        reading, writing = os.pipe()
        child = Child(save_for_ever, writing)
        os.close(writing)
        with open(reading, "rb", buffering=0) as pipe:
            pipe.read(1)
            time.sleep(chance.uniform(0, 0.01))
            child.kill()
            confirmed = 1 + len(pipe.read())
        assert load_game("leuco").read_level(path).title in (f"Maze {confirmed}", f"Maze {confirmed + 1}")
        rig.console.read_works()
        assert rig.console.users_levels(draft.entry) == [path]
        assert unfinished(context, draft.entry) or not (rig.folder / "drafts/leuco.json").exists()
