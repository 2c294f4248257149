"""The sprites of all that lives: in one bit the submarine is solid, and its enemies are hollow."""

from maquinita.kit import Direction, Sprite
from yellow_submarine.art import PALETTE, figures, svg

_SUBMARINE_11 = """
    .....###... .....#..... ....####... #..#######. #.######### ####o#o#o## #.######### #..#######.
"""
_SHARK_11 = """
    ....#...... ....##..... #...#o####. .#.#oooooo# .##oooo#oo# .##ooooo##. .#.#ooo#... #...######.
"""
_BOMB_11 = """
    ....###.... .#..###..#. ..##ooo##.. ..#ooooo#.. ##o#ooo#o## ##oo#o#oo## ##ooooooo## ..#o###o#..
    ..##ooo##.. .#..###..#. ....###....
"""
_OCTOPUS_11 = """
    ...#####... ..#ooooo#.. .#ooooooo#. .#o##o##o#. .#o##o##o#. .#ooooooo#. ..#######.. #.#.#.#.#.#
    .#..#.#..#. ...#...#...
"""


def _submarine(blade: float, face: str, turned: bool) -> Sprite:
    edge = "." if turned else "#"
    mono = f"....##.. ....#... {edge}.#####. ###o#o## {edge}.###### ...####."
    tiny = f"....ww.. ...yy... {edge}.YYYYy. #yykykyy {edge}.yyyyyy ...gggg."
    shapes = figures.submarine(blade, face)
    return Sprite(svg(shapes), mono=(mono, _SUBMARINE_11), tiny=tiny, palette=PALETTE, halo=True)


SUBMARINE = tuple(_submarine(blade, "keen", blade < 4) for blade in (6.5, 4.5, 2.2))
SUBMARINE_BLINKING = _submarine(6.5, "blinking", False)
SUBMARINE_GLAD = _submarine(6.5, "glad", False)
SUBMARINE_HURT = Sprite(
    svg(figures.submarine(5, "hurt")),
    mono=(
        "....##.. ....#... #.#####. ##ooooo# #.#oooo# ...####.",
        ".....###... .....#..... ....####... #..#######. #.####o#o## #######o### #.####o#o## #..#######.",
    ),
    tiny="....ww.. ...ww... w.wwwww. wwkkkkkw w.wkkkkw ...wwww.",
    palette=PALETTE,
    halo=True,
)

SHARK = tuple(
    Sprite(svg(figures.shark(swish, gape)), mono=(mono, _SHARK_11), tiny=tiny, palette=PALETTE, halo=True)
    for swish, gape, mono, tiny in (
        (
            -2.5,
            4,
            "....#..... #...##.... .#.#oo###. .##ooooo## .#.#ooo#.. #...#####.",
            "....s..... s...ss.... .s.ssssss. .sssssskss .s.wwwwrr. s...wwwww.",
        ),
        (
            2.5,
            1.5,
            "....#..... ....##.... #..#oo###. .##oooooo# #..#oooo#. ....####..",
            "....s..... ....ss.... s..ssssss. .sssssskss s..wwwwww. ....wwww..",
        ),
    )
)
# With its tail in the middle, between the two strokes. Only large drawings can show that.
SHARK_GLIDING = Sprite(
    svg(figures.shark(0, 3)), mono=SHARK[0].mono, tiny=SHARK[0].tiny, palette=PALETTE, halo=True
)


def _octopus(curl: float, gaze: tuple[int, int] = (0, 0)) -> Sprite:
    arms = "#.#.#.#" if curl >= 0 else ".#.#.#."
    mono = f".#####. #ooooo# #o#o#o# .#####. .#.#.#. {arms}"
    tiny = f".ppppp. ppppppp kkwkwkk .ppppp. .p.p.p. {arms.replace('#', 'p')}"
    return Sprite(
        svg(figures.octopus(curl, gaze)), mono=(mono, _OCTOPUS_11), tiny=tiny, palette=PALETTE, halo=True
    )


OCTOPUS = (_octopus(2.5), _octopus(0), _octopus(-2.5))
OCTOPUS_LEANING = {way.value: _octopus(3 * (way.dx or way.dy), way.value) for way in Direction}

BOMB = tuple(
    Sprite(
        svg(figures.bomb(spark)),
        mono=("#.##.# .#oo#. #oooo# #oooo# .#oo#. #.##.#", _BOMB_11),
        tiny="....ry ...t.. .kkkk. kwkkkk kkkkkk kkkkkk .kkkk.",
        palette=PALETTE,
    )
    for spark in (6, 4.5)
)

_CRAB_MONO = """
    #.#.......#.# ###.##.##.### .#..#o.o#..#. .#..##.##..#. ..#########.. ..##{0}###{0}##.. ..###ooo###..
    ..##{1}###{1}##.. .#.#.....#.#.
"""
CRAB = tuple(Sprite(svg(figures.crab(wave)), mono=_CRAB_MONO.format("o", "#")) for wave in (2, -2))
CRAB_SORRY = Sprite(svg(figures.crab(0, glad=False)), mono=_CRAB_MONO.format("#", "o"))
