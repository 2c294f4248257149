import pygame
import pytest

from maquinita.audio import synth
from maquinita.boards import built_in
from maquinita.kit.drawing.frame import frame_of
from maquinita.shell.look import sounds
from maquinita.shell.scenes.message import draw_notice
from tests.screen_checks import SCREENS, assert_text_is_whole, lit_share
from tests.shell.rig import RIGHT, Rig
from tests.shell.tour import prepare, tour


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(("size", "depth"), [*SCREENS, ((426, 240), 24)])
def test_no_text_is_cut_or_overlaps_on_any_screen(tmp_path, size, depth, language):
    prepare(tmp_path)
    board = built_in("cabinet" if language == "en" else "waveshare-oled-1.3")
    with Rig(tmp_path, size, depth, language=language, service=True, board=lambda: board) as rig:
        for name in tour(rig):
            rig.draw()
            assert_text_is_whole(rig.canvas)
            if depth == 1:
                assert 0 < lit_share(frame_of(rig.canvas).surface) < 0.5, name


@pytest.mark.parametrize("size", [(240, 240), (1280, 720)])
def test_a_still_menu_changes_nothing(tmp_path, size):
    with Rig(tmp_path, size, 24) as rig:
        rig.store.change_settings(attract_seconds=0)
        rig.tap(RIGHT)
        rig.wait(1)
        rig.draw()
        for _ in range(120):
            rig.hold()
            assert rig.draw() == []


def test_a_long_fault_is_shown_whole_in_pages(rig):
    words = (
        "/etc/maquinita/config.toml: [display] driver: 'ssd1360' is not known. Did you mean 'ssd1306'? " * 2
    )
    shown = []
    for age in (0, 200):
        draw_notice(rig.canvas, words, [], age)
        frame_of(rig.canvas).finish()
        assert_text_is_whole(rig.canvas)
        shown += [written.text for written in frame_of(rig.canvas).written[1:]]
    assert "".join(shown).replace(" ", "") == words.replace(" ", "")


def test_the_menus_sounds_render():
    assert all(any(synth.render(tune)) for tune in [sounds.WALTZ, *sounds.SOUNDS.effects.values()])
    melody, harmony = (len(voice.notes.replace("|", " ").split()) for voice in sounds.WALTZ.voices)
    assert melody == harmony == 32 * 6


def test_a_kept_cover_looks_the_same_and_is_never_stale(tmp_path, monkeypatch):
    def first_picture(size=(1280, 720)):
        with Rig(tmp_path, size, 24) as rig:
            return pygame.image.tobytes(rig.picture, "RGB")

    def kept():
        return sorted((tmp_path / "covers").iterdir())

    drawn, files = first_picture(), kept()
    assert len(files) == 3
    assert first_picture() == drawn
    files[0].write_bytes(files[0].read_bytes()[:1000])
    assert first_picture() == drawn
    files[0].write_bytes(files[1].read_bytes())
    assert first_picture() != drawn  # so the files are what is shown
    monkeypatch.setattr("maquinita.shell.covers.__version__", "99")
    assert first_picture() == drawn
    upgraded = kept()
    first_picture((1024, 576))
    assert len(kept()) == 3
    assert not set(kept()) & {*files, *upgraded}
