import pytest

from cheesy_pursuit.rules import EVENTS
from cheesy_pursuit.sounds import BARS, EFFECTS, MUSIC, STEP_MS, STEPS_A_BAR
from maquinita.audio.synth import render

CHORD_NOTES = {"Dm": "D F A", "Gm": "G Bb D", "A": "A C# E G", "Bb": "Bb D F", "F": "F A C", "C": "C E G"}


def test_every_event_has_a_sound_of_its_own():
    assert set(EFFECTS) == set(EVENTS)
    assert len({render(tune) for tune in EFFECTS.values()}) == len(EVENTS)


def test_the_tune_lasts_40_to_60_seconds_and_every_bar_is_full():
    assert 40_000 <= len(BARS) * STEPS_A_BAR * STEP_MS <= 60_000
    for voice in MUSIC.voices:
        assert [len(bar.split()) for bar in voice.notes.split("|")] == [STEPS_A_BAR] * len(BARS)
    assert any(render(MUSIC))


@pytest.mark.parametrize("voice", [voice for voice in MUSIC.voices if voice.wave != "drums"])
def test_notes_on_the_beat_belong_to_the_chord(voice):
    for (chord, _), bar in zip(BARS, voice.notes.split("|"), strict=True):
        on_beats = {note[:-1] for note in bar.split()[::3] if note not in "-."}
        assert on_beats <= set(CHORD_NOTES[chord].split()), bar
