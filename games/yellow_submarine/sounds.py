"""The tunes, which are sea shanties in D Dorian (the white keys, from D), and the effects.

A bar has six steps. The band is worked out from each bar's chord, so it cannot disagree with the melody.
Every effect has a voice above 500 Hz, since a handheld's speaker gives little below that.
"""

from typing import NamedTuple

from maquinita.kit import Rescue, Sounds, Tune, Voice

# The bass's two notes, then the squeezebox's two.
CHORDS = {
    "Dm": ("D3", "A2", "F4", "A4"),
    "Em": ("E3", "B2", "G4", "B4"),
    "F": ("F3", "C3", "A4", "C5"),
    "G": ("G2", "D3", "G4", "B4"),
    "Am": ("A2", "E3", "E4", "A4"),
    "C": ("C3", "G2", "E4", "G4"),
}


class Band(NamedTuple):
    """One bar of each part. {0} to {3} are the chord's notes."""

    bass: str
    squeezebox: str
    drums: str


ROLLING = Band("{0} - . {1} - .", ". {2} {3} . {3} {2}", "K . H S . H")
HAULING = Band("{0} - {0} {1} - {1}", "{3} - {2} {3} - {2}", "K . K S H H")
DRIFTING = Band("{0} - - - - .", ". {2} {3} . {3} .", ". . . H . .")
HEARTBEAT = Band("{0} {0} . . . .", "{2} {3} {2} {3} {2} {3}", "K K . . H .")


class Verse(NamedTuple):
    band: Band
    chords: str
    melody: str


# The shantyman calls for two bars, and the crew answers.
CALL = Verse(
    ROLLING,
    "Dm Dm C C Dm G Am Dm",
    "D5 - D5 A5 - A5 | A5 G5 F5 D5 - . | E5 - E5 G5 - E5 | C5 - - G4 . . | "
    "D5 - E5 F5 - A5 | B5 - A5 G5 - B5 | A5 - G5 E5 - C5 | D5 - - D5 . .",
)
HEAVE = Verse(
    HAULING,
    "F C G Dm F G Am Dm",
    "C6 - - A5 - C6 | C6 - - G5 . . | B5 - A5 G5 A5 B5 | A5 - - D5 . . | "
    "F5 - G5 A5 - C6 | D6 - C6 B5 - G5 | A5 G5 E5 C5 - E5 | D5 - - - . .",
)
SWELL = Verse(
    DRIFTING,
    "Dm G Dm G F Em Am Am",
    "A5 - - F5 - A5 | B5 - - - . . | A5 - - D5 - F5 | G5 - - - . . | "
    "F5 - G5 A5 - F5 | G5 - F5 E5 - B4 | C5 - D5 E5 - G5 | A5 - - A4 B4 C5",
)
QUAY = Verse(
    ROLLING,
    "Dm G Dm G F C G Dm",
    "A4 - D5 F5 - A5 | B5 - - G5 . . | A5 - F5 D5 - F5 | G5 - - B4 . . | "
    "C5 - F5 A5 - F5 | G5 - E5 C5 - E5 | D5 - G5 B5 - G5 | A5 - - - . .",
)
LANTERN = Verse(
    DRIFTING,
    "Dm Dm Em Em F G Am Dm",
    "D5 - - - - E5 | F5 - - A4 - - | B4 - - - - D5 | E5 - - - . . | "
    "F5 - - C5 - - | B4 - - D5 - - | E5 - - C5 - - | D5 - - - . .",
)
ARMS = Verse(
    HAULING,
    "Dm Dm G Dm Dm Em F Am",
    "D5 D5 . D5 . A4 | D5 D5 . F5 - . | G5 G5 . B5 A5 G5 | A5 - - D5 . . | "
    "D5 D5 . D5 . A4 | E5 E5 . G5 - . | F5 F5 . A5 B5 C6 | E6 - - A5 . .",
)
LEAK = Verse(
    HEARTBEAT,
    "Dm Dm Em Em F F Em Am",
    "F5 E5 . F5 E5 . | F5 E5 . D5 . . | G5 F5 . G5 F5 . | G5 F5 . E5 . . | "
    "A5 B5 . A5 B5 . | C6 B5 . A5 . . | B5 - . G5 - . | E5 - . A4 . .",
)
LAND_HO = Verse(
    HAULING,
    "Dm G Dm G F G C Am",
    "D5 F5 A5 D6 - A5 | B5 - G5 B5 - D6 | D5 F5 A5 D6 - A5 | B5 - G5 D6 - . | "
    "F5 A5 C6 F6 - C6 | G5 B5 D6 G6 - D6 | E6 D6 C6 G5 A5 B5 | C6 - B5 A5 . .",
)


def _tune(*verses: Verse, step_ms: int, lead: Voice) -> Tune:
    bars = [
        [part.format(*CHORDS[chord]) for part in verse.band]
        for verse in verses
        for chord in verse.chords.split()
    ]
    bass, squeezebox, drums = (" | ".join(part) for part in zip(*bars, strict=True))
    return Tune(
        lead._replace(notes=" | ".join(verse.melody for verse in verses)),
        Voice(bass, "triangle", 0.5, 0.4),
        Voice(squeezebox, "square", 0.12, 0.6),
        Voice(drums, "drums", 0.22),
        step_ms=step_ms,
    )


FIDDLE, WHISTLE = Voice("", "pulse", 0.32, 0.5), Voice("", "triangle", 0.5, 0.4)
SHANTY = _tune(CALL, HEAVE, SWELL, HEAVE, step_ms=170, lead=FIDDLE)
# The first ones are made ahead, so those that start in the middle of a dive come first.
TUNES = {
    "danger": _tune(LEAK, step_ms=150, lead=FIDDLE),
    "last_coins": _tune(LAND_HO, step_ms=125, lead=FIDDLE),
    "harbour": _tune(QUAY, HEAVE, step_ms=190, lead=WHISTLE),
    "giant": _tune(ARMS, HEAVE, step_ms=135, lead=FIDDLE),
    "deep": _tune(LANTERN, SWELL, step_ms=240, lead=WHISTLE),
}

EFFECTS = {
    **Rescue.EFFECTS,
    # Treasure
    "coin": Tune(Voice("A5 D6 A6 - -", "square", 0.35, 0.8), step_ms=45),
    "coin_moved": Tune(Voice("A5>D6", "sine", 0.2, 0.7), step_ms=80),
    "chest": Tune(
        Voice("D5 F5 A5 D6 A5 D6 F6 A6 - -", "square", 0.35, 0.7),
        Voice("D3>A3 - - - D4 - - - - -", "triangle", 0.5),
        step_ms=55,
    ),
    "key": Tune(Voice("E6 A6 D7 -", "sine", 0.45, 0.9), step_ms=50),
    "door": Tune(Voice(". . . A4>D5 D5>A5 A5", "pulse", 0.35, 0.4), step_ms=70),
    "lamp": Tune(Voice("D5 A5 E6 A6 - - -", "sine", 0.5, 0.7), step_ms=65),
    # Warnings
    "pull_warning": Tune(Voice("D5>A5", "triangle", 0.2, 0.3), step_ms=100),
    "lean_warning": Tune(Voice("E5>B5 . E5>B5", "sine", 0.35, 0.4), step_ms=55),
    "steam_warning": Tune(Voice("C7 . C7 . C7>C8 - -", "noise", 0.3, 0.2), step_ms=70),
    "arm_warning": Tune(Voice("F5 B5 F5 B5 F5 B5", "pulse", 0.3, 0.2), step_ms=75),
    "magnet_moved": Tune(Voice("D4>A4 A4>D5 D5>A5 -", "pulse", 0.3, 0.4), step_ms=110),
    "harder": Tune(
        Voice(". . . A5 - B5 - A5 - B5 - F6 - - -", "square", 0.3, 0.3),
        Voice(". . . A2 - B2 - A2 - B2 - D3 - - -", "triangle", 0.35, 0.3),
        step_ms=65,
    ),
    # Harm
    "bump": Tune(Voice("G5>D5", "triangle", 0.35, 0.8), step_ms=70),
    "pull": Tune(Voice("A5>A4", "triangle", 0.25, 0.7), step_ms=110),
    "rock": Tune(Voice("C7>C5 -", "noise", 0.6, 1), Voice("G5>C3 -", "square", 0.4, 0.9), step_ms=90),
    "shark": Tune(Voice("C7 . C6>C4 -", "noise", 0.5, 0.8), Voice("E5 . E5>E3 -", "square", 0.4), step_ms=55),
    "bomb": Tune(Voice("C7>C2", "noise", 0.85, 1), Voice("A2>A1", "triangle", 0.6, 1), step_ms=600),
    "octopus": Tune(Voice("A5>F5 G5>E5 F5>D5 E5>C5 D5>D4 - -", "pulse", 0.45, 0.4), step_ms=80),
    "jellyfish": Tune(Voice("B6 F6 B6 F6 B5>B3 -", "pulse", 0.4, 0.3), step_ms=35),
    "steam": Tune(Voice("C7>C5 - -", "noise", 0.6, 0.9), Voice("A5>A3 - -", "square", 0.3), step_ms=100),
    "anglerfish": Tune(Voice("C7 . C7 . C6>C4", "noise", 0.5, 0.8), Voice("A5 . G5 . D5", "square", 0.35)),
    "arm": Tune(Voice("C6>C3 -", "noise", 0.7, 1), Voice("F5>D3 -", "pulse", 0.5, 0.6), step_ms=130),
    "slam": Tune(Voice("C7>C4", "noise", 0.45, 1), Voice("D3>D2", "triangle", 0.4, 1), step_ms=200),
    "giant_hurt": Tune(
        Voice("C7>C3 - - - - . .", "noise", 0.7, 1),
        Voice(". D6>A5 A5>D5 . A5 D6 A6", "pulse", 0.45, 0.4),
        step_ms=90,
    ),
    "sunk": Tune(Voice(". . A5>F5 F5>D5 D5>A4 A4>D4 -", "pulse", 0.4, 0.4), step_ms=90),
    "shield_broke": Tune(
        Voice("D5>D7 A6 F6 D6", "sine", 0.55, 0.9), Voice("C7 . . .", "noise", 0.3, 1), step_ms=55
    ),
    "new_shield": Tune(Voice("D5>D6 -", "sine", 0.35, 0.5), step_ms=70),
    # The market
    "market_in": Tune(Voice("A6 - F6 - - -", "sine", 0.45, 1), step_ms=60),
    "market_out": Tune(Voice("F6 D6 -", "sine", 0.35, 1), step_ms=60),
    "pick": Tune(Voice("D6", "triangle", 0.45, 0.8), step_ms=55),
    "bought_life": Tune(Voice("F5 A5 C6 F6 - -", "pulse", 0.4, 0.6), step_ms=60),
    "bought_shield": Tune(Voice("D4>D5 F4>F5 A4>A5 D6 - -", "sine", 0.6, 0.5), step_ms=70),
    "refused": Tune(Voice("F5 . B4 -", "square", 0.3, 0.3), step_ms=70),
    # The end
    "won": Tune(
        Voice("D5 F5 A5 D6 - A5 B5 - G5 B5 - C6 D6 - - - - -", "square", 0.35, 0.4),
        Voice("A4 D5 F5 A5 - F5 G5 - D5 G5 - E5 A5 - - - - -", "pulse", 0.2, 0.4),
        Voice("D3 - - D3 - - G2 - - G2 - C3 D3 - - - - -", "triangle", 0.6),
        Voice("K . H S . H K . H S S S K . . . . .", "drums", 0.3),
        step_ms=100,
    ),
    "lost": Tune(
        Voice(". . A5 - F5 - E5 - C5 - D5>A4 - - - . .", "square", 0.35, 0.4),
        Voice(". . D3 - - - A2 - - - D3>D2 - - - . .", "triangle", 0.35),
        Voice(". . . . . . . . . . . . . K . .", "drums", 0.3),
        step_ms=110,
    ),
}

SOUNDS = Sounds(SHANTY, EFFECTS, TUNES)
