from types import SimpleNamespace

import gpiozero
import pygame
import pytest

from maquinita import __version__
from maquinita.boards import built_in, choose_board
from maquinita.shell import context
from maquinita.shell.context import system_language
from maquinita.shell.look import sounds
from maquinita.shell.look.cards import Card
from maquinita.storage import Score, Settings
from maquinita.system import power
from tests.shell.rig import BACK, DOWN, LEFT, RIGHT, START, UP, B, M, Rig


def test_every_setting_is_changed_with_the_stick_and_kept(tmp_path):
    with Rig(tmp_path) as rig:
        rig.choose("Settings")
        for _ in range(10):
            rig.tap(B if rig.scene.index == 4 else LEFT, DOWN)
        assert rig.speaker.volumes == pytest.approx((0.7 * 7 / 8, 0.8 * 7 / 8))
        assert "Ajustes" in rig.words()
    with Rig(tmp_path, language=None) as rig:
        assert rig.store.settings == Settings(
            "es", False, 7, 8, 9, 15, 300, 300, True, True, True, shape="wide", volume=7
        )
        assert "Jugar" in rig.words()
        assert rig.canvas.calm


def test_a_held_direction_repeats_and_confirm_does_not(rig):
    rig.choose("Settings")
    rig.hold(DOWN, ticks=21)
    assert rig.scene.index == 1
    rig.hold(DOWN, ticks=7)
    assert rig.scene.index == 3
    rig.hold()
    rig.go_to("Slow")
    rig.hold(B, ticks=100)
    assert rig.store.settings.slow


def test_the_screen_cannot_be_set_to_black(rig):
    rig.choose("Settings")
    rig.go_to("Brightness")
    rig.tap(*[LEFT] * 12)
    assert rig.console.brightness == 0.1


def test_scores_are_cleared_only_after_a_yes(rig):
    rig.store.add("leuco", "x", Score("AAA", 10, 1, False))
    rig.choose("Settings", "Clear scores")
    rig.tap(B)
    assert rig.store.games() == ["leuco"]
    rig.choose("Clear scores", "Yes")
    assert rig.store.games() == []


def test_one_score_is_removed_with_the_stick_after_a_yes(rig):
    for initials, points in (("ANA", 30), ("BAD", 20), ("EVA", 10)):
        rig.store.add("yellow-submarine", "", Score(initials, points))
    rig.choose("Settings", "Remove a score")
    for answer, left in (("No", ["ANA", "BAD", "EVA"]), ("Yes", ["ANA", "EVA"])):
        rig.tap(DOWN, DOWN, B)
        assert "BAD" in rig.words()
        rig.choose(answer)
        assert [score.initials for score in rig.store.top("yellow-submarine")] == left
    rig.tap(B)
    assert rig.where == "SettingsList"


def test_the_settings_show_the_version(rig):
    rig.choose("Settings")
    rig.go_to("Version")
    assert __version__ in rig.words()


def test_a_visitors_volume_on_a_locked_cabinet_is_back_at_the_next_demo(rig):
    rig.store.change_settings(locked=True)
    rig.start("leuco")
    rig.tap(M, START)
    rig.go_to("Volume")
    rig.tap(*[LEFT] * 9)
    rig.choose("Slow", "Leave")
    assert (rig.speaker.volumes, rig.store.settings.slow) == ((0, 0), True)
    rig.wait(32)
    assert (rig.where, rig.store.settings) == ("Attract", Settings(locked=True))


def test_under_a_read_only_overlay_no_score_is_called_saved(tmp_path, monkeypatch):
    monkeypatch.setattr(context, "read_only_overlay", lambda folder: True)
    with Rig(tmp_path, service=True) as rig:
        rig.hold()
        assert "not being saved" in rig.words()
        rig.tap(B)
        rig.finish()
        rig.tap(B, B, B, B)
        rig.store.flush()
        assert "Not saved!" in rig.words()


def test_another_sound_card_is_chosen_by_name_with_a_test_tone(rig, monkeypatch):
    asked, cards = (
        [],
        [SimpleNamespace(id="vc4hdmi0", name="HDMI 0"), SimpleNamespace(id="Device", name="USB")],
    )
    rig.speaker.cards = cards
    rig.choose("Settings")
    rig.go_to("Sound from")
    rig.tap(RIGHT)
    monkeypatch.setattr(rig.speaker, "use_card", asked.append)
    monkeypatch.setattr(rig.speaker, "play", asked.append)
    rig.tap(RIGHT)
    assert asked[:2] == ["Device", sounds.SIGNED]
    assert "Sound from" in rig.words()
    assert "USB" in rig.words()


@pytest.mark.parametrize(("locked", "scene"), [(False, "Setup"), (True, "Menu")])
def test_an_unknown_pad_is_offered_setup_unless_the_cabinet_is_locked(rig, locked, scene):
    rig.store.change_settings(locked=locked)
    rig.hold(unknown_pad=True)
    assert rig.where == scene


def others(rig):
    names = set()
    for _ in range(7):
        rig.tap(RIGHT)
        if isinstance(rig.scene.chosen, Card):
            names.add(rig.scene.chosen.title.en)
    return names


@pytest.mark.parametrize(("service", "left"), [(True, {"Scores", "Power"}), (False, {"Scores"})])
def test_the_lock_hides_the_settings_and_the_way_out_but_not_the_power(tmp_path, service, left):
    with Rig(tmp_path, service=service) as rig:
        rig.choose("Settings", "Lock", "Yes")
        assert others(rig) == left


def test_a_desktop_has_no_power_or_login(rig):
    assert others(rig) == {"Scores", "Settings", "Quit"}
    rig.choose("Settings")
    assert not any("Login" in row.label.en for row in rig.scene.rows())
    rig.tap(BACK, BACK)
    assert not rig.console.finished
    rig.tap(B)
    assert rig.console.finished


@pytest.mark.parametrize(
    ("path", "call"),
    [
        (("Power", "Power off"), "poweroff"),
        (("Power", "Restart"), "reboot"),
        (("Settings", "Login"), "getty@tty1.service"),
    ],
)
def test_the_service_asks_before_it_calls_the_system(tmp_path, monkeypatch, path, call):
    calls = []
    monkeypatch.setattr(power, "systemctl", lambda wish, *arguments: calls.append(arguments[-1]))
    with Rig(tmp_path, service=True) as rig:
        rig.choose(*path)
        rig.tap(B)
        rig.wait(3)
        assert calls == []
        rig.choose(path[-1], "Yes")
        rig.wait(5)
        assert calls == [call]


def test_a_refused_power_off_is_told(tmp_path, caplog):
    with Rig(tmp_path, service=True) as rig:  # but not the real service, so nothing is run
        rig.choose("Power", "Power off", "Yes")
        rig.wait(2)
        assert "refused" in rig.words()
    assert "Only the installed service" in caplog.text


def test_the_test_screen_shows_each_pin_and_its_place_on_the_header(tmp_path):
    board = built_in("waveshare-oled-1.3")
    with Rig(tmp_path, (240, 240), 24, board=lambda: board) as rig:
        rig.choose("Settings", "Test")
        assert "GPIO6 #31" in rig.words()
        rig.hold(UP)
        assert rig.draw()


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_ES", "LC_ALL": "en_GB"}, "en"),
        ({"LANGUAGE": "es:en"}, "es"),
        ({"LANG": "et_EE"}, "en"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, variables, language):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == language


class TestSetup:
    @pytest.fixture
    def rig(self, tmp_path, monkeypatch):
        monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
        config = tmp_path / "board.toml"
        config.write_text('board = "oled-i2c"')
        with Rig(tmp_path, board=lambda: choose_board(None, config, tmp_path), emulate=False) as rig:
            rig.choose("Settings", "Set up")
            yield rig
        gpiozero.Device.pin_factory.reset()

    def press(self, rig, pin):
        wire = gpiozero.Device.pin_factory.pin(pin)
        wire.drive_low()
        rig.hold()
        wire.drive_high()
        while rig.where == "Setup" and rig.scene._listener.anything_held:  # the contact's debounce
            pygame.time.wait(5)
        rig.hold()

    def test_a_stick_wired_upside_down_is_mended_and_can_be_put_back(self, rig):
        wired = rig.console.parts.board().buttons
        answers = {UP: wired[DOWN], DOWN: wired[UP], LEFT: wired[RIGHT], RIGHT: wired[LEFT], B: wired[B]}
        for pin in answers.values():
            self.press(rig, pin)
        rig.wait(26)
        assert "saved" in rig.words()
        assert rig.console.parts.board().buttons == answers
        assert set(rig.controls.labels) == set(answers)
        rig.tap(B)
        rig.choose("Default buttons", "Yes")
        assert rig.console.parts.board().buttons == wired

    def test_a_duplicate_is_refused_and_no_answer_changes_nothing(self, rig):
        wired = rig.console.parts.board().buttons
        self.press(rig, wired[LEFT])
        pygame.time.wait(40)
        self.press(rig, wired[LEFT])
        assert "DOWN That one is UP" in rig.words()
        rig.wait(16)
        assert "Nothing was changed" in rig.words()
        assert rig.console.parts.board().buttons == wired


@pytest.mark.parametrize(("name", "language"), [("Spanish_Mexico.1252", "es"), ("Estonian_Estonia", "en")])
def test_the_language_of_windows_is_found_without_pygame_ce(monkeypatch, name, language):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    with monkeypatch.context() as patch:
        patch.delattr("pygame.system", raising=False)
        patch.setattr("locale.setlocale", lambda category: name)
        patch.setattr("sys.platform", "win32")
        assert system_language() == language
