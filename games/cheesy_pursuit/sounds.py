"""The tune and the effects.

The tune tiptoes in D minor, with a swing: a beat is three steps, long and short. Its middle part opens
into F major, and a quiet part leaves the bass and the mouse's squeaks alone before the theme comes back.
"""

from maquinita.kit import Sounds, Tune, Voice

STEP_MS = 135
STEPS_A_BAR = 12

# Each bar is its chord and its melody.
_THEME = (
    ("Dm", "D5 . . F5 . . A5 . G#5 A5 . ."),
    ("Dm", "F5 . E5 D5 . . A4 - - . . ."),
    ("Gm", "G4 . . Bb4 . . D5 . C#5 D5 . ."),
    ("A", "E5 . D5 C#5 . . A4 - - . . C#5"),
    ("Dm", "D5 . . F5 . . A5 . G#5 A5 . ."),
    ("Bb", "Bb5 . A5 F5 . . D5 - - . . F5"),
)
_OPEN_END = (
    ("Gm", "G5 . F5 D5 . . Bb4 . C5 D5 . ."),
    ("A", "E5 - - . . . A4 . B4 C#5 . ."),
)
_CLOSED_END = (
    ("A", "E5 . F5 G5 . E5 C#5 . . A4 . ."),
    ("Dm", "D5 - - A4 . . D5 . . . . ."),
)
_FEAST = (
    ("F", "A5 - - - - G5 F5 - - C5 - ."),
    ("C", "E5 - F5 G5 - - - - - . . E5"),
    ("Bb", "F5 - - - - E5 D5 - - Bb4 - ."),
    ("F", "C5 - D5 C5 - - A4 - - . . ."),
    ("Gm", "Bb4 - C5 D5 - - G5 - - D5 - ."),
    ("Dm", "F5 - G5 A5 - - D6 - - A5 - ."),
    ("Bb", "Bb5 - A5 F5 - - D5 - E5 F5 - ."),
    ("A", "E5 - - - - - . . . A4 . ."),
)
_HIDING = (
    ("Dm", ". . . . . . A5 . A5 D6 . ."),
    ("C", ". . . . . . G5 . G5 C6 . ."),
    ("Bb", ". . . . . . F5 . F5 Bb5 . ."),
    ("A", "A5 . G5 E5 . D5 C#5 . Bb4 A4 . ."),
)
BARS = (*_THEME, *_OPEN_END, *_THEME, *_CLOSED_END, *_FEAST, *_HIDING)

# A walking bass for each chord, and the two notes that answer it off the beat.
_CHORDS = {
    "Dm": ("D3 F3 A3 F3", "F4 A4"),
    "Gm": ("G2 Bb2 D3 Bb2", "G4 Bb4"),
    "A": ("A2 C#3 E3 C#3", "E4 G4"),
    "Bb": ("Bb2 D3 F3 D3", "F4 D4"),
    "F": ("F3 C3 A2 C3", "F4 A4"),
    "C": ("C3 E3 G3 E3", "E4 G4"),
}
_BRUSH, _FILL = "K . . H . H K . . S . H", "K . . H . H K . S S . S"
_DRIVE, _HUSH = "K . H S . H K . H S . H", "H . . . . . H . . . . ."
_DRUMS = (*([_BRUSH] * 7 + [_FILL]) * 2, *[_DRIVE] * 7, _FILL, *[_HUSH] * 3, _FILL)

MUSIC = Tune(
    Voice(" | ".join(melody for _, melody in BARS), "pulse", 0.34, 0.55),
    Voice(" | ".join("{} - . {} - . {} - . {} - .".format(*_CHORDS[chord][0].split()) for chord, _ in BARS),
          "triangle", 0.6, 0.5),
    Voice(" | ".join(". . . {} . . . . . {} . .".format(*_CHORDS[chord][1].split()) for chord, _ in BARS),
          "square", 0.13, 0.9),
    Voice(" | ".join(_DRUMS), "drums", 0.24),
    step_ms=STEP_MS,
)  # fmt: skip

EFFECTS = {
    "jump": Tune(Voice("A4>D5", "triangle", 0.3, 0.8), step_ms=40),
    "portion": Tune(Voice(". A5 D6", "sine", 0.5, 0.7), Voice(". C6 .", "noise", 0.1, 1), step_ms=40),
    "wheel": Tune(Voice("D5 F5 A5 D6 F6 -", "pulse", 0.35, 0.6), step_ms=42),
    "rotten": Tune(Voice("G3>E3 F3>D3 E3>A2 -", "square", 0.3, 0.4), step_ms=75),
    "refused": Tune(Voice("C7 -", "noise", 0.2, 0.9), Voice("D3 .", "triangle", 0.5, 0.8), step_ms=50),
    "warning": Tune(Voice("E5>A5 A5>D5 -", "triangle", 0.26, 0.3), step_ms=55),  # a small miaow
    "caught": Tune(
        Voice("A4>A5 - A5>C#4 - - - . D7>A6 D7>F6", "pulse", 0.5, 0.3),
        Voice("S K . . . . . . .", "drums", 0.6),
        step_ms=70,
    ),
    "level": Tune(
        Voice("F5 A5 C6 . A5 C6 F6 - -", "pulse", 0.45, 0.4),
        Voice("F3 - - C3 - - F3 - -", "triangle", 0.55),
        step_ms=75,
    ),
    "lost": Tune(
        Voice(". . . . . A4 - G#4 - G4 - F4 E4 D4 - - -", "square", 0.35, 0.4),
        Voice(". . . . . D3 - - - A2 - - - D2 - - -", "triangle", 0.6, 0.4),
        step_ms=120,
    ),
}

SOUNDS = Sounds(MUSIC, EFFECTS)
