import gc
import itertools
from contextlib import contextmanager

import gpiozero
import pygame
import pytest
from gpiozero.pins.mock import MockFactory

from maquinita import Button
from maquinita.boards import Board, Power
from maquinita.controls import Input
from maquinita.runtime import session as sessions
from maquinita.runtime.loop import Pace, Stop
from maquinita.shell.match import Plan
from maquinita.storage import Store
from maquinita.system.notify import Notifier
from maquinita.system.power import PowerPins


@contextmanager
def opened(folder, board=None):
    board = board or Board(sound=Board().sound._replace(device="none"))
    request = sessions.Request(lambda: board, folder)
    with sessions.open_session(request, board, Stop(), Notifier()) as session:
        session.loop.frame(0)
        session.loop.frame(1)
        session.console.loading.join()
        yield session


@pytest.fixture
def session(tmp_path):
    with opened(tmp_path) as session:
        entry = session.console.parts.games[0]
        session.console.flow.play(Plan(entry, entry.level(1), seed=1))
        yield session


def run_frames(session, count, pace=None):
    frames = itertools.count(1)
    session.loop.each_frame.append(lambda: next(frames) < count or setattr(session.console, "finished", True))
    session.loop.run(pace)


def test_losing_the_focus_pauses(session):
    pygame.event.post(pygame.event.Event(pygame.WINDOWFOCUSLOST))
    session.loop.frame(1)
    assert session.console.status == "Pause"


def test_a_display_that_does_not_answer_pauses(session, monkeypatch):
    monkeypatch.setattr(type(session.devices.screen), "answering", False)
    session.loop.frame(3)
    assert session.console.status == "Pause"


def test_a_pad_that_is_pulled_pauses(session, monkeypatch):
    monkeypatch.setattr(session.devices.controls, "read", lambda: Input(lost_seat=1))
    session.loop.frame(1)
    assert session.console.status == "Pause"


def test_a_tap_shorter_than_a_tick_moves_the_player(session):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.event.Event(kind, key=pygame.K_RIGHT))
    session.loop.frame(1)
    assert session.console.scene.match.play.player == (10, 0)


def test_a_process_that_was_stopped_for_a_minute_pauses_the_game(session):
    play, now = session.console.scene.match.play, [0.0]

    def sleep(seconds):
        now[0] += seconds + (60 if play.tick == 5 else 0)

    run_frames(session, 20, Pace(sleep, lambda: now[0], sleep))
    assert (session.console.status, play.tick, play.lives) == ("Pause", 5, 3)


def test_a_game_that_is_slow_to_load_does_not_start_paused(tmp_path, monkeypatch):
    now = [0.0]

    def sleep(seconds):
        now[0] += seconds

    with opened(tmp_path) as session:
        game = session.console.parts.games[0].game
        make_view = game.view
        monkeypatch.setattr(game, "view", lambda *arguments: sleep(6) or make_view(*arguments))
        presses = iter([{Button.B}, set(), {Button.RIGHT}, {Button.B}, set(), {Button.B}])
        monkeypatch.setattr(
            session.devices.controls, "read", lambda: Input((frozenset(next(presses, ())), frozenset()))
        )
        run_frames(session, 17, Pace(sleep, lambda: now[0], sleep))
        assert (session.console.status, session.console.scene.match.play.tick) == ("Playing", 10)


def test_a_loop_that_has_ended_keeps_nothing_from_the_collector(session):
    run_frames(session, 2)
    assert gc.get_freeze_count() == 0


def test_a_still_menu_sleeps_and_a_press_ends_the_sleep(tmp_path, monkeypatch):
    with opened(tmp_path) as session:
        for _ in range(60):
            session.loop.frame(1)
        woken, wait = [], session.devices.controls.wait
        monkeypatch.setattr(session.devices.controls, "wait", lambda *given: woken.append(wait(*given)))
        press = pygame.event.Event(pygame.KEYDOWN, key=pygame.K_RIGHT)
        session.loop.each_frame.append(lambda: len(woken) == 1 and pygame.event.post(press))
        run_frames(session, 5)
        assert (woken, session.console.scene.index) == ([False, True], 1)


def test_nothing_is_presented_while_the_picture_is_still(tmp_path, monkeypatch):
    with opened(tmp_path) as session:
        for _ in range(20):
            session.loop.frame(1)
        shown = []
        monkeypatch.setattr(session.devices.screen, "_show", lambda: shown.append(1))
        for _ in range(60):
            session.loop.frame(1)
        assert not shown
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_RIGHT))
        session.loop.frame(1)
        assert shown


@pytest.mark.parametrize(("file", "locked"), [("unlock", False), ("unlock.txt", False), ("other", True)])
def test_a_file_on_the_card_lifts_the_lock(tmp_path, monkeypatch, file, locked):
    with Store(tmp_path) as store:
        store.change_settings(locked=True)
    (tmp_path / "boot/maquinita").mkdir(parents=True)
    (tmp_path / "boot/maquinita" / file).touch()
    monkeypatch.setattr("maquinita.system.card.boot_folder", lambda: tmp_path / "boot")
    with opened(tmp_path) as session:
        assert session.console.settings.locked == locked


def rest_in_the_menu(session, now):
    """A pace on a clock that only the waits move."""

    def sleep(seconds):
        now[0] += seconds

    session.devices.controls._clock = lambda: now[0]
    session.devices.controls.wait_for_input = sleep
    for _ in range(60):
        session.loop.frame(1)
    assert session.console.ticks_a_step > 1
    return Pace(sleep, lambda: now[0], sleep)


@pytest.mark.parametrize("stick_trembles", [False, True])
def test_the_demo_starts_after_its_seconds_whatever_else_ends_a_rest(tmp_path, stick_trembles):
    now, tremble = [0.0], pygame.event.Event(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=0.02)
    with opened(tmp_path) as session:
        session.console.store.change_settings(attract_seconds=5)
        pace = rest_in_the_menu(session, now)
        while session.console.status == "Menu":
            if stick_trembles:
                pygame.event.post(tremble)
            session.loop.paced_frame(pace)
    assert 1 + now[0] == pytest.approx(5, abs=1.1)


@pytest.mark.parametrize("asleep", [False, True])
@pytest.mark.parametrize("pressed_at", [2.01, 2.3, 2.6])
def test_a_short_press_of_the_power_button_ends_a_rest(tmp_path, monkeypatch, asleep, pressed_at):
    pins = MockFactory()
    pins.reset()
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setattr(gpiozero.Device, "pin_factory", pins)
    now, board = [0.0], Board(sound=Board().sound._replace(device="none"), power=Power(button=3))
    monkeypatch.setattr(sessions, "running_as_service", lambda: True)
    monkeypatch.setattr(sessions, "PowerPins", lambda board: PowerPins(board, lambda: now[0]))
    with opened(tmp_path, board) as session:
        session.console.store.change_settings(attract_seconds=0, sleep_seconds=int(asleep))
        pace = rest_in_the_menu(session, now)

        def sleep(seconds):
            now[0] += seconds
            pins.pin(3).drive_low() if 0 < now[0] - pressed_at < 0.2 else pins.pin(3).drive_high()

        session.devices.controls.wait_for_input = sleep
        while session.console.status == "Menu" and now[0] < 5:
            session.loop.paced_frame(pace)
        assert (session.console.status, now[0] < pressed_at + 0.2) == ("Farewell", True)


def test_a_key_ends_the_wait_for_a_childs_picture(session, monkeypatch):
    waits = []

    def wait_for_input(seconds):
        waits.append(seconds)
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_RIGHT))

    monkeypatch.setattr(type(session.console), "ticks_a_step", 0)
    monkeypatch.setattr(session.devices.controls, "wait_for_input", wait_for_input)
    session.loop.paced_frame(Pace(wait_for_input))
    assert waits == [0.002]
    assert session.console.scene.match.play.player == (10, 0)
