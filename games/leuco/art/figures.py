"""The drawings that are computed: characters that wobble and look where they go, and a maze's thumbnail."""

import math
import re
from itertools import pairwise

from leuco.art import colours
from leuco.maze import FOOD, HEART, POWER, START, WALL, WHITE_START, Maze
from maquinita.kit import Sprite, Svg, SvgSheet

INK = "#22102e"
FRAMES = 4  # of a character's wobble
BOX = "-32 -32 64 64"  # each is drawn around (0, 0)
FACES = SvgSheet("faces.svg")
PEN = Svg(INK)
line, oval, placed, shape = PEN.line, PEN.oval, PEN.placed, PEN.shape


def _around(count: int, radii: list[float], turn: float = 0) -> list[tuple[float, float]]:
    angles = ((turn + math.tau * index / count, radii[index % len(radii)]) for index in range(count))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle, radius in angles]


def _star(points: int, outer: float, inner: float, turn: float = 0) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in _around(2 * points, [outer, inner], turn)) + "z"


def _blob(radii: list[float], turn: float) -> str:
    """A smooth lumpy outline."""
    points = _around(16, radii, turn)
    curves = [
        f"Q{x:.1f} {y:.1f} {(x + next_x) / 2:.1f} {(y + next_y) / 2:.1f}"
        for (x, y), (next_x, next_y) in zip(points, points[1:] + points[:1], strict=True)
    ]
    return f"M{curves[-1].split(' ', 2)[2]}{''.join(curves)}z"


def _eye(x: float, y: float, size: float, gaze: tuple[float, float]) -> str:
    px, py = x + gaze[0] * size * 0.36, y + gaze[1] * size * 0.42
    return (
        oval(x, y, size, size * 1.15, "#fff", 1.3, INK)
        + oval(px, py, size * 0.55, size * 0.63, INK)
        + oval(px - size * 0.18, py - size * 0.25, size * 0.17, size * 0.17, "#fff")
    )


def bacterium(frame: int, mood: str, seat: int) -> str:
    """Facing right. Its moods: plain, powered, glad, dizzy."""
    powered = mood == "powered"
    rim, shade, skin, light = colours.POWERED if powered else colours.BACTERIA[seat]
    wave = (6, 2, -6, -2)[frame]
    tails = "".join(f"M-14 {y}q-5 {wave + y / 2} -9 {y / 2}t-7 {y / 2 - wave / 3:.1f}" for y in (-7, 0, 7))
    if powered:
        coat = placed(shape(_star(11, 27.5, 17, frame * math.tau / 44), "#fff", 2, rim), x=3)
    else:
        hairs = "".join(f"M{x} {y}l{wave / 3 - 2:.1f} {y * 0.38}" for x in (-7, 1, 9) for y in (-14, 14))
        coat = line(hairs, skin, 2.2)
    swell = (0, 0.7, 1.2, 0.7)[frame]
    top, radius = -15 - swell, 15 + swell
    body = (
        Svg(rim).box(-18, top, 43, 2 * radius, radius, shade, 2.4)
        + PEN.box(-16, top + 1.2, 39.5, 2 * radius - 7, 12.5, skin)
        + line(f"M-12 -5q2 {-5 - swell} 8 {-6 - swell}", light, 2.4)
        + oval(-9, 4, 2.6, 2.2, shade)
        + oval(-4, -2, 1.6, 1.4, shade)
    )
    bow = FACES.part("bow") if seat else ""
    return PEN.picture(line(tails, skin, 2.4), coat, body, _bacterium_face(frame, mood), bow, box=BOX)


def _bacterium_face(frame: int, mood: str) -> str:
    if mood == "dizzy":
        return line("M1-8l7 7m0-7l-7 7M13-8l7 7m0-7l-7 7M5 8q3-3 6 0t6 0", INK, 2.2)
    gape = 8 if mood == "glad" else (3, 6, 8.5, 6)[frame]
    mouth = shape(f"M4 4.5q8 2 16-1q-1 {gape} -7.5 {gape + 0.5}t-8.5 {0.5 - gape}z", "#5c0f2a", 1.5, INK)
    if gape > 5:
        mouth += oval(12, 2.6 + gape, 3.4, 1.5, "#ff7d96")
    if mood == "glad":
        return mouth + line("M1-3q4-7 8 0M13-3q4-7 8 0", INK, 2.3)
    eyes = _eye(17, -5.5, 4.6, (1, 0)) + _eye(7, -5, 5.6, (1, 0))
    if mood == "powered":
        return mouth + eyes + line("M1-13l10 4M22-13l-7 3.5", INK, 2.6)
    return mouth + eyes


def _white_body(frame: int, skin: str, shade: str) -> str:
    radii: list[float] = [28, 21] if frame % 2 else [27.5, 21.5]
    turn = frame * math.tau / 32
    return (
        shape(_blob(radii, turn), shade, 2.2, "#4a3a86")
        + placed(shape(_blob(radii, turn), skin), x=-1, y=-2.2, scale=0.86)
        + line("M-15-12q3-5 9-6", "#fff", 2.4)
    )


def white_cell(frame: int, mood: str, gaze: tuple[int, int], kind: str) -> str:
    """Its moods: hunting, scared, asleep, waking, gaping, smug. A hat tells its kind."""
    hat, face = FACES.part(kind) if kind != "cell" else "", FACES.part(mood)
    if mood in ("asleep", "waking"):
        body = _white_body(0, *colours.SKINS["asleep"]) + hat + face + oval(0, 11, 3, 2.4 + frame, INK)
        snore = placed(line("M0 0h8l-8 9h8", "#e6dcff", 2.4), x=13 + frame, y=-24 - 2 * frame)
        scale, sign = (0.8, FACES.part("alert")) if mood == "waking" else (0.68, snore)
        return PEN.picture(placed(body, y=2, scale=scale), sign, box=BOX)
    if mood == "scared":
        body = _white_body(frame, *colours.SKINS[mood])
        return PEN.picture(body, placed(face, x=frame % 2 * 2 - 1), hat, FACES.part("sweat"), box=BOX)
    if mood == "hunting":
        eyes = _eye(-7.5, -3, 5.6, gaze) + _eye(7.5, -3, 5.6, gaze)
        face = placed(eyes, face, x=3 * gaze[0], y=2.5 * gaze[1] + (2 if hat else -1))
    return PEN.picture(_white_body(frame, *colours.SKINS[kind]), FACES.part("freckles"), hat, face, box=BOX)


# A small picture of a maze, for the level choice

WIDEST_ONE_BIT_PX = 128
_RUN = re.compile(f"[{WALL}{HEART}]+")
_SOLID_LIT = str.maketrans("XAYZRPG", "##.....")
_DOTS = (
    (FOOD, 0.14, colours.FOOD),
    (POWER, 0.32, colours.POWER),
    (HEART, 0.24, colours.HEART),
    (WHITE_START, 0.46, colours.WHITE_CELL),
    (START, 0.52, colours.BACTERIUM),
)


def thumbnail(maze: Maze, world: str) -> Sprite:
    lit = [row.translate(_SOLID_LIT) for row in maze.rows]
    sizes = [_lines(lit, pitch) for pitch in (1, 2, 3) if pitch * maze.size[0] <= WIDEST_ONE_BIT_PX]
    return Sprite(_svg(maze, colours.TISSUES[world]), mono=sizes)


def _svg(maze: Maze, tissue: colours.Tissue) -> str:
    columns, rows = maze.size
    # Walls are round-ended strokes through the middles of their cells; the solid inside needs a patch.
    strokes = [
        f"M{run.start()} {y}H{run.end() - 0.99}"
        for y, row in enumerate(maze.rows)
        for run in _RUN.finditer(row)
    ] + [
        f"M{x} {run.start()}V{run.end() - 1}"
        for x, column in enumerate(zip(*maze.rows, strict=True))
        for run in _RUN.finditer("".join(column))
        if len(run[0]) > 1
    ]
    patches = "".join(
        f"M{x} {y}h1v1h-1z"
        for x, y in maze.find(WALL) + maze.find(HEART)
        if (x + 1, y + 1) in maze.solid and (x + 1, y) in maze.solid and (x, y + 1) in maze.solid
    )
    parts = [
        PEN.box(-0.3, -0.3, columns - 0.4, rows - 0.4, 0.3, tissue.floor),
        line("".join(strokes), tissue.wall.top, 0.7),
        shape(patches, tissue.wall.top),
    ]
    for letter, radius, colour in _DOTS:  # one path for each: the SVG reader takes long over each shape
        parts.append(line("".join(f"M{x} {y}h.02" for x, y in maze.find(letter)), colour, 2 * radius))
    # The drawing is scaled up, as the SVG reader rounds small pictures coarsely.
    return PEN.picture(placed(*parts, x=5, y=5, scale=10), box=f"0 0 {columns * 10} {rows * 10}")


def _lines(lit: list[str], pitch: int) -> str:
    """The walls as lines one pixel thin, with `pitch` pixels to a cell."""
    gap = pitch - 1
    drawing = []
    for row, below in zip(lit, [*lit[1:], ""], strict=True):
        links = pairwise(row)
        drawing.append("".join(a + ("#" if a == b == "#" else ".") * gap for a, b in links) + row[-1])
        if below:
            down = ("#" if a == b == "#" else "." for a, b in zip(row, below, strict=True))
            drawing += [("." * gap).join(down)] * gap
    return " ".join(drawing)
