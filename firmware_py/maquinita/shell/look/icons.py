"""The shell's own pictures."""

from maquinita.kit import Sprite
from maquinita.screens import ICON
from maquinita.shell.look.colours import GOLD, GREEN, INK, PALE, RED, SKY, WHITE


def _icon(shapes: str, colour: str, *mono: str) -> Sprite:
    style = 'stroke-linecap="round" stroke-linejoin="round"'
    return Sprite(f'<svg viewBox="0 0 32 32"><g {style}>{shapes}</g></svg>', mono=mono, colour=colour)


def _line(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _disc(colour: str, radius: float = 15) -> str:
    return f'<circle cx="16" cy="16" r="{radius}" fill="{colour}"/>'


TROPHY = _icon(
    _line("M9 6H3.5q0 9 8 10M23 6h5.5q0 9-8 10", "#f0a500", 2.4) + '<path d="M14 19h4v6h-4z" fill="#f0a500"/>'
    f'<path d="M8 3h16v8q0 9-8 10q-8-1-8-10z" fill="{GOLD}"/>'
    '<rect x="9" y="24" width="14" height="5" rx="1.5" fill="#c9772b"/>'
    + _line("M11.5 6.5v5q0 3 1.5 4.5", "#fff6c9", 1.6),
    GOLD,
    "####### #.###.# #.###.# .#####. ..###.. ...#... .#####.",
    """...###########... ####.############ #..#.#########..# #..#.#########..# #..#.#########..#
    .#.#.#########.#. ..###.#########.. ....#########.... .....#######..... .......###.......
    .......###....... ......#####...... ....#########.... ....#.......#.... ....#########....""",
)
GEAR = _icon(
    "".join(
        f'<rect x="13" y="1.5" width="6" height="29" rx="1.6" fill="{SKY}" transform="rotate({turn} 16 16)"/>'
        for turn in (0, 45, 90, 135)
    )
    + _disc(SKY, 11)
    + _disc("#2a8fc4", 7)
    + _disc(INK, 4.2),
    SKY,
    "...#... .#####. .##.##. ##...## .##.##. .#####. ...#...",
    """......###...... ..##..###..##.. .#############. .#############. ..###########.. ..####...####..
    #####.....##### #####.....##### #####.....##### ..####...####.. ..###########.. .#############.
    .#############. ..##..###..##.. ......###......""",
)
POWER = _icon(
    _line("M9.5 8.5a11 11 0 1 0 13 0M16 3.5v12", RED, 4),
    RED,
    "...#... .#.#.#. #..#..# #..#..# #.....# .#...#. ..###..",
    """......##...... ......##...... ...#..##..#... ..##..##..##.. .##...##...##. ##....##....##
    ##....##....## ##....##....## ##..........## ##..........## .##........##. .###......###.
    ..####..####.. ....######....""",
)
RETURN = _icon(
    _line("M12 5l-8 7.5l8 7.5M5 12.5h15a7.5 7.5 0 0 1 0 15h-7", PALE, 4),
    PALE,
    "..#..... .##..... #######. .##....# ..#....# .......# ...####.",
)
CABINET = Sprite(
    ICON,
    colour=RED,
    mono="""..#########.. ..#########.. ..#.......#.. ..#.#...#.#.. ..#.......#.. ..#.#...#.#.. ..#..###..#..
    ..#.......#.. ..#########.. .###.#######. ####.##.#.### ############# ............. .###########.
    .#####.#####. .###########.""",
)
WARNING = _icon(
    f'<path d="M16 4L29 27H3z" fill="{GOLD}" stroke="{GOLD}" stroke-width="4"/>'
    + _line("M16 11v8M16 24.5v.1", INK, 3.4),
    GOLD,
    "....#.... ...###... ...#.#... ..##.##.. ..##.##.. .#######. .###.###. #########",
)
TAKE = _icon(
    _disc(GREEN) + _line("M9 16.5l5 5l9-10.5", INK, 4),
    GREEN,
    "......# .....## #...##. ##.##.. .###... ..#....",
)
AVOID = _icon(
    f'<rect x="2" y="2" width="28" height="28" rx="5" fill="{RED}"/>'
    + _line("M10 10l12 12M22 10L10 22", WHITE, 4),
    RED,
    "##...## .##.##. ..###.. ..###.. .##.##. ##...##",
)
NOTE = _icon(_disc(SKY) + _line("M16 15v9M16 8.5v.1", INK, 4.2), SKY, ".##. .... ###. .##. .##. .##. ####")
_QUAVERS = _line("M12 23V7l14-3v16", WHITE, 3) + _line("M8.5 24h.1M22.5 21h.1", WHITE, 9)
MUSIC_ON = _icon(_QUAVERS, WHITE, "..##### ..#...# ..#...# ..#...# ###.### ###.###")
MUSIC_OFF = _icon(
    _QUAVERS + _line("M4 4l24 24", INK, 7) + _line("M4 4l24 24", RED, 3.5),
    RED,
    "..##..... ..#.#.... ..#...#.# ..#....#. ###...#.# ###......",
)
ARROW = _icon(  # it points right
    f'<path d="M10 5l14 11l-14 11z" fill="{GOLD}" stroke="{GOLD}" stroke-width="5"/>',
    GOLD,
    "#.. ##. ### ##. #..",
    "#... ##.. ###. #### ###. ##.. #...",
)
STAR = _icon(
    f'<path d="M16 1q2 13 15 15q-13 2-15 15q-2-13-15-15q13-2 15-15z" fill="{PALE}" opacity=".45"/>',
    PALE,
    ".#. ### .#.",
)
