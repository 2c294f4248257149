"""The pixel drawings, for one-bit screens and for the smallest colour ones. Frames stand side by side.

In one bit "#" and "e" are lit, and "o" and "i" are black. In colour "#" and "i" are the body, and "o" and "e"
are dark. So a white cell is hollow in one bit and solid in colour, and the bacterium is solid in both.
"""


def _frames(*sheets: str) -> list[list[str]]:
    """For each frame, its drawing in each size."""
    sizes = [zip(*(row.split() for row in sheet.strip().splitlines()), strict=True) for sheet in sheets]
    return [[" ".join(rows) for rows in frame] for frame in zip(*sizes, strict=True)]


BACTERIUM = _frames(
    """
    .......  .......
    ..####.  ..####.
    #.##o##  ..##o##
    .######  .######
    ..#####  #.###..
    ..####.  ..####.
    .......  .......
    """,
    """
    ...........  ...........
    ....#.#.#..  ...#.#.#...
    ...#######.  ...#######.
    ..###o##o##  ..###o##o##
    #.###o##o##  ..###o##o##
    .##########  .##########
    ..##o####o#  #.##oooooo#
    ..###oooo##  ..###oooo##
    ...#######.  ...#######.
    ....#.#.#..  ...#.#.#...
    ...........  ...........
    """,
)
DIZZY = _frames(
    """
    ...........
    ....#.#.#..
    ...#######.
    ..#o#o#o#o#
    ..##o###o##
    .##o#o#o#o#
    #.#########
    #.###ooo###
    ...#o###o#.
    ....#####..
    ...........
    """
)[0]
POWERED = _frames(
    """
    #..#..#  ...#...
    .#####.  .#####.
    .#o#o#.  .#o#o#.
    #######  #######
    .#ooo#.  .#####.
    .#####.  .#####.
    #..#..#  ...#...
    """,
    """
    .....#.....  ...#...#...
    .#..###..#.  ...#####...
    ..#######..  ..#######..
    ..#o###o#..  ###o###o###
    .##oo#oo##.  .##oo#oo##.
    ###########  .#########.
    .##ooooo##.  .##ooooo##.
    ..##ooo##..  ####ooo####
    ..#######..  ..#######..
    .#..###..#.  ...#####...
    .....#.....  ...#...#...
    """,
)
HUNTING = _frames(
    """
    .####..  ..####.
    #oiiie.  .eiiio#
    #ieiei#  #ieiei#
    #iiiii#  #iiiii#
    #ieeei#  #ieeei#
    .#oioi#  #ioio#.
    ..####.  .####..
    """,
    """
    ...##.##...  ....###....
    ..#ii#ii#..  ..##iii##..
    .#iiiiiii#.  .#iiiiiii#.
    #ieeiiieei#  .#eeiiiee#.
    #iieeieeii#  #iieeieeii#
    .#iiiiiii#.  #iiiiiiiii#
    #iieeeeeii#  #iieeeeeii#
    #iieiiieii#  .#ieiiiei#.
    .#iiiiiii#.  .#iiiiiii#.
    ..#ii#ii#..  ..##iii##..
    ...##.##...  ....###....
    """,
)
SCARED = _frames(
    """
    ......#  .......
    ..###..  ......#
    .#iii#.  ..###..
    #ieiei#  .#iii#.
    #iiiii#  #ieiei#
    .#iii#.  #iiiii#
    ..###..  .#####.
    """,
    """
    .........#.  ...........
    ...#####.#.  ...#####..#
    ..#iiiii#..  ..#iiiii#.#
    .#ieeieei#.  .#ieeieei#.
    .#ieeieei#.  .#ieeieei#.
    .#iiiiiii#.  .#iiiiiii#.
    .#iieieii#.  .#ieieiei#.
    .#ieieiei#.  .#iieieii#.
    ..#iiiii#..  ..#iiiii#..
    ...#####...  ...#####...
    ...........  ...........
    """,
)
ASLEEP, WAKING = _frames(
    """
    .......  ...#...
    .......  ...#...
    .......  .......
    ..###..  ..###..
    .#iii#.  .#iii#.
    .#####.  .#iii#.
    .......  ..###..
    """,
    """
    .......####  .....#.....
    .........#.  .....#.....
    ........#..  ...........
    .......####  ...#####...
    ...####....  ..#iiiii#..
    ..#iiii##..  .#ieeieei#.
    .#iiiiiii#.  .#ieeieei#.
    .#ieeieei#.  .#iiiiiii#.
    .#iiiiiii#.  .#iiieiii#.
    ..#######..  ..#iiiii#..
    ...........  ...#####...
    """,
)
GAPING, SMUG = _frames(
    """
    ...#####...  ...#####...
    ..#iiiii#..  ..#iiiii#..
    .#ieiiiei#.  .#ieiiiei#.
    #iiiiiiiii#  #iiiiiiiii#
    #iieeeeeii#  #iiieeeiii#
    #ieoooooei#  #iiiiiiiii#
    #ieogggoei#  #igigggiii#
    #ieogggoei#  #iigggggii#
    .#eoooooe#.  .#iigggii#.
    ..#eeeee#..  ..#iiiii#..
    ...#####...  ...#####...
    """
)
SMUG += _frames(
    """
    ........######........
    .....###iiiiii###.....
    ....#iiiiiiiiiiii#....
    ..##iiiiiiiiiiiiii##..
    .#iiiieeiiiiiieeiiii#.
    .#iiieiieiiiieiieiii#.
    .#iiiiiiiiiiiiiiiiii#.
    #iiiiiiieiiiieiiiiiii#
    #iiiiiiiieeeeiiiiiiii#
    #iiiiiiiiiiiiiiiiiiii#
    .#iiiiiigigigigiiiii#.
    .#iiiiigggggggggiiii#.
    #iigiigogogggogogiiii#
    #iiigiggogggggoggiiii#
    #iiiiggogogggogogiiii#
    .#iiiigggggggggggiii#.
    .#iiiiigggooogggiiii#.
    .#iiiiiigggggggiiiii#.
    ..##iiiiiiiiiiiiii##..
    ....#iiiiiiiiiiii#....
    .....###iiiiii###.....
    ........######........
    """
)[0]
POWER = _frames(
    """
    ..#..  ..#..
    .###.  .###.
    #####  ##o##
    .###.  .###.
    ..#..  ..#..
    """,
    """
    ....#....  ....#....
    ...###...  ...###...
    ..#####..  ..#####..
    .#######.  .###o###.
    #########  ###ooo###
    .#######.  .###o###.
    ..#####..  ..#####..
    ...###...  ...###...
    ....#....  ....#....
    """,
)
HEART, BROKEN_HEART, SCAB = _frames(
    """
    .#.#.  .#.#.  #####
    #####  ##o##  #o#o#
    #####  #o###  #####
    .###.  .#o#.  #o#o#
    ..#..  ..#..  #####
    """,
    """
    .##.##.  .##.##.  #######
    #######  ###o###  #oo#oo#
    #######  ##o####  #######
    #######  ###o###  #o#oo##
    .#####.  .###o#.  #######
    ..###..  ..#o#..  #oo#oo#
    ...#...  ...#...  #######
    """,
)
CRUMB = ["#"]
CRUMBS = ["#....#....#"]
FOOD = [".###. ##### ##### ##### .###."]
ARROW = ["#.. ##. ### ##. #.."]
