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
    ....######.  ....######.
    ...########  ...########
    .#.###o#o##  #..###o#o##
    #.####o#o##  .#####o#o##
    ...########  ...########
    ...###ooo##  ...###ooo##
    ....######.  ....###o##.
    ....#.#.#..  ...#.####..
    ...........  ...........
    """,
)
POWERED = _frames(
    """
    #..#..#  .#.#.#.
    .#####.  #######
    .#o#o#.  .#o#o#.
    #######  #######
    .#ooo#.  .##o##.
    .#####.  #######
    #..#..#  .#.#.#.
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
    ..###..  .##.##.
    .#iii#.  #ii#ii#
    #ieiei#  #iiiii#
    #ieiei#  #ieiei#
    #iiiii#  #ieiei#
    #ii#ii#  .#iii#.
    .##.##.  ..###..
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
    ..#i#..  ..i#i..
    .iiiii.  .#iii#.
    #ieiei#  iieieii
    iiiiiii  #iiiii#
    #iieii#  iiieiii
    .iiiii.  .#iii#.
    ..#i#..  ..i#i..
    """,
    """
    ...#i#i#...  ...i#i#i...
    ..iiiiiii..  ..#iiiii#..
    .#iiiiiii#.  .iiiiiiiii.
    iiieeieeiii  #iieeieeii#
    #iieeieeii#  iiieeieeiii
    iiiiiiiiiii  #iiiiiiiii#
    #iiieieiii#  iiieieieiii
    iiieieieiii  #iiieieiii#
    .#iiiiiii#.  .iiiiiiiii.
    ..iiiiiii..  ..#iiiii#..
    ...#i#i#...  ...i#i#i...
    """,
)
ASLEEP, WAKING = _frames(
    """
    .......  ...#...
    .......  ...#...
    .......  .......
    ..###..  .#####.
    .#iii#.  #ieiei#
    .#####.  #iiiii#
    .......  .#####.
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
    ...#####...  ...##.##...
    ..#iiiii#..  ..#ii#ii#..
    .#ieiiiei#.  .#ieiiiei#.
    #iiiiiiiii#  #ieieieiei#
    #iioooooii#  #iiiiiiiii#
    #ioogggooi#  .#iiiiiii#.
    #iogogogoi#  #iigiggiii#
    #iogggggoi#  #iiiggggii#
    .#ioooooi#.  .#iiiggii#.
    ..#iiiii#..  ..#iiiii#..
    ...#####...  ...#####...
    """
)
POWER = _frames(
    """
    ..#..  #.#.#
    .###.  .###.
    ##o##  ##o##
    .###.  .###.
    ..#..  #.#.#
    """,
    """
    ....#....  ....#....
    .#..#..#.  ....#....
    ..#####..  ..#####..
    ..##o##..  ..##o##..
    ###ooo###  ###ooo###
    ..##o##..  ..##o##..
    ..#####..  ..#####..
    .#..#..#.  ....#....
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
ARROW = ["#.. ##. ### ##. #.."]
