"""Reads a stage's file, and refuses one that cannot be played."""

from collections.abc import Sequence

from cheesy_pursuit import texts
from cheesy_pursuit.art.worlds import WORLDS
from cheesy_pursuit.board import Board, Cheese
from cheesy_pursuit.journey import Stage, Tray
from cheesy_pursuit.tuning import Traffic
from maquinita.kit import Level, StageFile, Text, distances

SMALLEST, LARGEST = (5, 3), (9, 6)  # the largest still has room for its pictures on 128x64
MOST_TRAYS, MOST_TIPS = 9, 3

CHEESES: dict[str, Cheese] = {"o": "portion", "*": "portion", "T": "portion", "W": "wheel", "R": "rotten"}
FIXTURES = {
    "#": "block", "H": "hole", "T": "trap", "N": "napping_cat", "=": "ice", "*": "ice",
    "<": "belt_left", ">": "belt_right", "^": "belt_up", "v": "belt_down",
}  # fmt: skip
LETTERS = {".": "", "M": ""} | CHEESES | FIXTURES

TOO_FEW_WHEELS = Text(
    "'goal' is {goal}, but the '{shape}' maps have {count} wheels.",
    "'goal' es {goal}, pero los mapas '{shape}' tienen {count} quesos enteros (W).",
)
OTHER_SIZE = Text(
    "the size must be that of the first tray, {size[0]}x{size[1]}.",
    "el tamaño debe ser el de la primera bandeja, {size[0]}x{size[1]}.",
)
NO_PORTION = Text("there is no portion to eat.", "no hay ninguna porción para comer.")
NO_ROTTEN = Text(
    "'crowns' needs a rotten cheese, R, to scare the big cat with.",
    "'crowns' necesita un queso podrido, R, para asustar al gato gigante.",
)
TWO_HOLES = Text("there must be two holes, or none.", "debe haber dos agujeros, o ninguno.")
OUT_OF_REACH = Text("the mouse cannot reach this cheese.", "el ratón no puede llegar a este queso.")
NO_WAY_BACK = Text("the mouse has no way back from here.", "el ratón no puede volver desde aquí.")


def read_stage(file: StageFile) -> Level:
    sections = file.tables("tray")
    file.check_count("tray", sections, MOST_TRAYS)
    trays: dict[str, list[Tray]] = {"wide": [], "square": []}
    for shape, earlier in trays.items():
        for section in sections:
            earlier.append(_read_tray(section, shape if shape in section else "wide", earlier))
    tips = file.choices("tips", texts.TIPS) or ["portion", "cats"]
    file.check_count("tips", tips, MOST_TIPS)
    feat, goal = file.choice("feat", texts.FEATS, "seconds"), file.number("goal", 1, 999, 90)
    for shape in trays:
        wheels = sum(cheese == "wheel" for tray in trays[shape] for cheese in tray.cheeses.values())
        if feat == "wheels" and wheels < goal:
            raise file.fault(TOO_FEW_WHEELS.format(goal=goal, shape=shape, count=wheels))
    world = file.choice("world", WORLDS, "kitchen")
    lives, catches = file.number("lives", 1, 9, 3), file.number("catches", 0, 8, 0)
    return Level(
        0,
        file.words("title"),
        data=Stage(trays, world, WORLDS[world].music, lives, catches, feat, goal),
        picture=WORLDS[world].picture,
        sizes={shape: trays[shape][0].board.size for shape in trays},
        tips=[texts.TIPS[name] for name in tips],
        feats=(texts.few_catches(catches), texts.FEATS[feat].format(goal=goal)),
    )


def _read_tray(section: StageFile, key: str, earlier: Sequence[Tray]) -> Tray:
    grid = section.grid(key, LETTERS, SMALLEST, LARGEST)
    if earlier and grid.size != earlier[0].board.size:
        raise grid.fault(OTHER_SIZE.format(size=earlier[0].board.size))
    start, crowns = grid.one("M"), section.number("crowns", 0, 9, 0)
    cheeses = {cell: CHEESES[letter] for cell, letter in grid.letters.items() if letter in CHEESES}
    if ("rotten" if crowns else "portion") not in cheeses.values():
        raise grid.fault(NO_ROTTEN if crowns else NO_PORTION)
    if len(grid.find("H")) not in (0, 2):
        raise grid.fault(TWO_HOLES)
    fixtures = {cell: FIXTURES[letter] for cell, letter in grid.letters.items() if letter in FIXTURES}
    board = Board(grid.size, fixtures)
    stops = distances(start, lambda cell: [path[-1] for path in board.jumps[cell].values()])
    passed = {cell for stop in stops for path in board.jumps[stop].values() for cell in path}
    grid.refuse(cheeses.keys() - passed, OUT_OF_REACH)
    grid.refuse(stops.keys() - board.jumps_to([start]), NO_WAY_BACK)
    traffic = Traffic(section.number("cats", 0, 8, 2), round(1000 * section.number("speed", 0.3, 9.0, 1.0)))
    big_cat = section.flag("big_cat") or crowns > 0
    return Tray(board, start, cheeses, traffic, big_cat, crowns, section.flag("practice"))
