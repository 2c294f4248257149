"""What the menus sound like."""

from maquinita.kit import Sounds, Tune, Voice

MOVE = Tune(Voice("E5", "triangle", 0.4, 0.9), step_ms=45)
CONFIRM = Tune(Voice("G5 C6 -", "pulse", 0.3, 0.7), step_ms=45)
BACK = Tune(Voice("G4 D4", "triangle", 0.5, 0.7), step_ms=55)
REFUSE = Tune(Voice("D3 . D3 -", "square", 0.3, 0.3), step_ms=50)
SIGNED = Tune(
    Voice("C5 E5 G5 C6 - G5 C6 - -", "pulse", 0.35, 0.6),
    Voice("C3 - - E3 - - C3 - -", "triangle"),
    step_ms=75,
)

# A music-box waltz in F, quiet enough to choose a game by.
_ASKS = "A4 - C5 - F5 - | E5 - - C5 A4 - | Bb4 - D5 - F5 D5 | C5 - - - . . |"
_WONDERS = "D5 - F5 - A5 - | G5 - - F5 D5 - | E5 - C5 - D5 E5 | G5 - - - . . |"
_ANSWERS = "D5 - Bb4 - G4 Bb4 | A4 - C5 - F5 - | G4 - Bb4 - E5 - | F5 - - - . . |"
_WANDERS = (
    "A5 - - F5 D5 - | E5 - - - A4 - | F5 - - D5 Bb4 - | C5 - - - . . |"
    "Bb4 - D5 - G5 - | F5 - E5 - D5 - | B4 - D5 - F5 - | E5 - G5 - . . |"
)
_CHORDS = {
    "F": "F3 - A3 - C4 -",
    "Am": "E3 - A3 - C4 -",
    "Bb": "F3 - Bb3 - D4 -",
    "C": "E3 - G3 - C4 -",
    "Dm": "D3 - A3 - D4 -",
    "Gm": "G3 - Bb3 - D4 -",
    "G": "G3 - B3 - D4 -",
}
_HARMONY = "F Am Bb F Dm Gm C C  F Am Bb F Gm F C F  Dm Am Bb F Gm Dm G C  F Am Bb F Gm F C F"
WALTZ = Tune(
    Voice(" ".join([_ASKS, _WONDERS, _ASKS, _ANSWERS, _WANDERS, _ASKS, _ANSWERS]), "sine", 0.4, 0.9),
    Voice(" | ".join(_CHORDS[chord] for chord in _HARMONY.split()), "triangle", 0.25, 0.8),
    step_ms=210,
)

SOUNDS = Sounds(WALTZ, {"move": MOVE, "confirm": CONFIRM, "back": BACK, "refuse": REFUSE, "signed": SIGNED})
