"""Small signs: the mark of a coming cat, arrows, paw prints, and what flies about in a catch."""

import math
from functools import cache

from cheesy_pursuit.art.shapes import WHITE, faint, layered, line, oval, placed, shape, svg
from maquinita.kit import Sprite

DANGER, PRINT = "#f0333c", "#ff7066"

_BADGE = "#.........# ##.......## " + "########### " * 8 + ".#########."
_ARROWS = {
    (1, 0): "...o... ...oo.. oooooo. ooooooo oooooo. ...oo.. ...o...",
    (0, 1): "..ooo.. ..ooo.. ..ooo.. ooooooo .ooooo. ..ooo.. ...o...",
    (1, 1): ".o..... ooo...o .ooo.oo ..ooooo ...oooo ..ooooo .oooooo",
}


def _degrees(way: tuple[int, int]) -> float:
    return math.degrees(math.atan2(way[1], way[0]))


@cache
def mark(way: tuple[int, int]) -> Sprite:
    """A cat's head, with the way that it will go."""
    rows = _ARROWS[abs(way[0]), abs(way[1])].split()
    arrow = " ".join(row[:: way[0] or 1] for row in rows[:: way[1] or 1])
    outline = "M11 42L9 7L35 21Q50 17 65 21L91 7L89 42Q102 92 50 94Q-2 92 11 42Z"
    pointer = shape("M-25-8H0V-23L28 0L0 23V8H-25Z", WHITE)
    picture = svg(
        line(outline, 11, WHITE), shape(outline, DANGER), placed(pointer, x=50, y=56, turn=_degrees(way))
    )
    return Sprite(picture, mono=layered((11, 11), (_BADGE, 0, 0), (arrow, 2, 3)), halo=True)


@cache
def paw_print(way: tuple[int, int]) -> Sprite:
    toes = (oval(x, y, 12, 10, PRINT, 4) for x, y in ((8, -33), (29, -13), (29, 13), (8, 33)))
    return Sprite(svg(placed(oval(-15, 0, 21, 25, PRINT, 4), *toes, x=50, y=50, turn=_degrees(way))))


# It points right; the view turns it.
ARROW = Sprite(
    svg(shape("M24 12L84 50L24 88Z", WHITE, 11)), mono="#... ##.. ###. #### ###. ##.. #...", halo=True
)

BURST = Sprite(
    svg(
        shape("M50 3L59 24L79 10L76 33L98 35L81 51L96 69L73 70L73 93L55 79L43 98L35 77L12 86L21 63L2 52L22 41"
              "L11 19L36 24Z", "#ff5a45", 1.6),
        placed(shape("M0-34L8-17L27-23L19-5L34 8L15 13L13 32L-2 19L-19 29L-18 10L-35 0L-17-8L-21-27L-6-18Z",
                     "#ffe98a"), x=50, y=52),
    )
)  # fmt: skip

STAR = Sprite(
    svg(shape("M50 6L63 35L95 38L71 60L78 92L50 75L22 92L29 60L5 38L37 35Z", "#ffe066", 6)),
    mono="..#.. ..#.. ##### ..#.. ..#..",
    colour="#ffe066",
)

BROKEN_HEART = Sprite(
    svg(
        shape("M44 26C28 0-6 20 8 50Q18 70 42 88L48 66L36 50L50 40Z", DANGER, 5),
        shape("M56 26C72 0 106 20 92 50Q82 70 56 88L61 66L49 51L62 40Z", DANGER, 5),
        line("M17 36q1-9 9-9", 5, "#ffc4c4"),
    ),
    mono=".###.###. ####o#### ###o##### ####o#### .####o##. ..##o##.. ...#o#...",
    halo=True,
)

_GLASS = "M9 88V56C9 8 91 8 91 56V88Z"
DOME = Sprite(
    svg(
        oval(50, 13, 7, 7, "#ffd23f", 2),
        faint(0.25, shape(_GLASS, "#bfeaff")),
        line(_GLASS, 2.4, "#e6f8ff"),
        faint(0.8, line("M17 54Q18 36 32 30M17 62v6", 3.4, WHITE)),
        shape("M3 87H97Q95 96 86 96H14Q5 96 3 87Z", "#e8edf7", 2),
    ),
    mono="""
    ............###............
    ............###............
    .........#########.........
    ......###.........###......
    ....##...............##....
    ...#..##...............#...
    ..#..#..................#..
    ..#.#...................#..
    """
    + " .#.......................#." * 14
    + " ########################### .#########################.",
)
