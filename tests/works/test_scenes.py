import shutil

import pytest

from maquinita.shell.scenes import works as scenes
from maquinita.storage import Score
from tests.shell.rig import DOWN, B, E, Rig
from tests.works.handing_in import MAZE, hand_in, write, zipped

CLASS = {"Ana/casa.txt": "La casa\n" + MAZE, "Luis/cueva.txt": "La cueva\n" + MAZE, "Eva/foto.jpg": ""}


class Cabinet(Rig):
    """Its stick is a folder."""

    def __init__(self, tmp_path, monkeypatch, *screen, **parts):
        super().__init__(tmp_path / "data", *screen, **parts)
        self.stick, self.mounted, self.asked, self.released = tmp_path / "stick", False, 0, 0
        monkeypatch.setattr(scenes, "mounted_stick", self.mounted_stick)
        monkeypatch.setattr(scenes, "release_stick", self.release)
        monkeypatch.setattr(scenes, "LOOK_SECONDS", 0)
        self.hold()
        self.arrivals, self.asked = self.console.arrivals, 0  # that first step may have looked

    def mounted_stick(self):
        self.asked += 1
        return self.stick if self.mounted else None

    def release(self):
        self.mounted, self.released = False, self.released + 1

    def settle(self):
        for job in (self.arrivals.card_job, getattr(self.scene, "job", None)):
            if job:
                job.thread.join()
        self.hold(ticks=3)

    def plug_in(self, files):
        self.settle()
        write(self.stick, files)
        self.mounted = True
        self.settle()

    def do(self, *labels):
        self.choose(*labels)
        self.settle()

    def titles(self):
        return [work.title for work in self.console.works]


@pytest.fixture
def cabinet(tmp_path, monkeypatch):
    with Cabinet(tmp_path, monkeypatch) as cabinet:
        yield cabinet


def test_a_sticks_works_go_in_and_the_screen_tells_what_was_left(cabinet):
    cabinet.console.flow.attract()
    cabinet.plug_in({"5B.zip": zipped(CLASS), "System Volume Information/a.txt": ""})
    cabinet.do("Add its games")
    assert (cabinet.released, cabinet.titles()) == (1, ["La casa", "La cueva"])
    assert cabinet.words() == "You can pull the stick out 2 Added 1 Left out Go on"
    cabinet.choose("Left out", "5B.zip/Eva")
    assert "It has no game, maze or stage." in cabinet.words()
    cabinet.tap(B, E)
    cabinet.do("Go on")
    assert cabinet.where == "Menu"


def test_a_stick_that_cannot_be_read_is_told_once_and_the_next_one_is_offered(cabinet, monkeypatch):
    monkeypatch.setattr(scenes, "stick_is_unreadable", lambda: True)
    cabinet.settle()
    assert "FAT or exFAT" in cabinet.words()
    cabinet.tap(B)
    cabinet.settle()
    assert cabinet.where == "Menu"
    cabinet.plug_in({})
    assert cabinet.where == "Stick"


def test_scores_and_a_backup_go_onto_the_stick_and_back(cabinet, tmp_path, monkeypatch):
    hand_in(tmp_path, CLASS)
    cabinet.store.add("leuco", "heart", Score("IÑA", 70))
    for _ in range(2):
        cabinet.plug_in({"other.zip": zipped(CLASS)})
        cabinet.do("Save")
        assert "You can pull the stick out" in cabinet.words()
        cabinet.tap(B)
    sheet = (cabinet.stick / "maquinita-scores-2.csv").read_text("utf-16")
    assert sheet.splitlines()[1] == "leuco\tLeuco\t\theart\t1\tIÑA\t70\t1\tno"
    shutil.copytree(cabinet.stick, tmp_path / "new/stick")
    with Cabinet(tmp_path / "new", monkeypatch) as new:
        new.plug_in({})
        new.choose("Restore")
        assert [row.label for row in new.scene.rows()[:-1]] == ["maquinita-backup-2", "maquinita-backup"]
        new.do("maquinita-backup-2")
        new.store.flush()
        assert (new.store.top("leuco", "heart"), len(new.titles())) == ([Score("IÑA", 70)], 2)


def test_a_stick_that_is_pulled_half_way_is_not_called_done(cabinet, monkeypatch):
    add = scenes.add_from_stick

    def pulled(*arguments):
        cabinet.mounted = False
        shutil.rmtree(cabinet.stick / "Luis")
        return add(*arguments)

    monkeypatch.setattr(scenes, "add_from_stick", pulled)
    cabinet.plug_in(CLASS)
    cabinet.do("Add its games")
    assert "too soon" in cabinet.words()
    assert cabinet.titles() == ["La casa"]


def test_a_stick_that_nobody_wants_is_released_and_one_that_goes_closes_its_list(cabinet):
    cabinet.plug_in(CLASS)
    cabinet.mounted = False
    cabinet.settle()
    assert cabinet.where == "Menu"
    cabinet.plug_in({})
    cabinet.hold(each=121 * 60)
    cabinet.settle()
    assert (cabinet.released, cabinet.titles()) == (1, [])


def test_a_locked_cabinet_never_looks_at_a_stick_and_a_game_is_not_interrupted(cabinet):
    cabinet.store.change_settings(locked=True)
    cabinet.console.dropped.append(str(write(cabinet.stick, CLASS)))
    cabinet.plug_in(CLASS)
    assert (cabinet.where, cabinet.asked) == ("Menu", 0)
    cabinet.store.change_settings(locked=False)
    cabinet.console.flow.settings()
    cabinet.settle()
    assert cabinet.asked == 0
    cabinet.console.scenes.home()
    cabinet.settle()
    assert cabinet.where == "Stick"


def test_files_dropped_together_are_added_together(cabinet, tmp_path):
    for pupil in ("Ana", "Luis"):
        cabinet.console.dropped.append(str(write(tmp_path / "in", CLASS) / pupil))
    cabinet.settle()
    cabinet.settle()
    assert cabinet.words() == "Done 2 Added Go on"
    assert [work.author for work in cabinet.console.works] == ["Ana", "Luis"]


def test_the_boot_partition_is_told_of_once(tmp_path, monkeypatch):
    for where in ("Summary", "Menu"):
        card = tmp_path / "card" if where == "Menu" else write(tmp_path / "card", CLASS)
        with Cabinet(tmp_path, monkeypatch, card_folder=card) as cabinet:
            cabinet.settle()
            assert (cabinet.where, len(cabinet.titles())) == (where, 2)


def test_a_work_is_removed_or_put_back_only_after_a_yes(cabinet, tmp_path):
    hand_in(tmp_path, CLASS)
    hand_in(tmp_path, CLASS | {"Ana/casa.txt": "La mansión\n" + MAZE})
    cabinet.console.read_works()
    for work, action, answer, titles in [
        ("Luis: La cueva", "Remove", [B], ["La mansión", "La cueva"]),
        ("Luis: La cueva", "Remove", [DOWN, B], ["La mansión"]),
        ("Ana: La mansión", "Earlier", [DOWN, B], ["La casa"]),
    ]:
        cabinet.console.scenes.home()
        cabinet.console.scenes.open(scenes.OwnWorks(cabinet.console))
        cabinet.hold()
        cabinet.choose(work, action)
        cabinet.tap(*answer)
        cabinet.settle()
        assert cabinet.titles() == titles
