"""Every number of the rules. A tick is 1/60 s; places and lengths are in cells."""

SIZE = (5, 3)
CENTRE = (2, 1)
MIDDLE_CELLS = ((1, 1), (2, 1), (3, 1))
CELLS = tuple((column, row) for row in range(SIZE[1]) for column in range(SIZE[0]))

PORTION_POINTS = 10
WHEEL_POINTS = 10
MOST_WHEELS = 3  # the one in the centre counts
MOST_ROTTEN = 3

JUMP_TICKS = 12  # from one jump to the next
FIRST_REPEAT_TICKS = 18  # a held arrow waits longer once, so that a slow tap is still one cell

MIDDLE_SHARE = 0.75  # of the cats aim through a middle cell; the rest through any
DIAGONAL_SHARE = 0.3
TOUCH_CELLS = 0.85  # between centres, on both axes
WARNING_TICKS = 30

CATCH_FREEZE_TICKS = 56  # the console holds the rules still, while the view shows what happened
LEVEL_FREEZE_TICKS = 48

HIGHEST_FIRST_LEVEL = 99  # play itself goes on past it


def lives_on(level: int) -> int:
    return 3 if level <= 2 else 2


def cats_on(level: int) -> int:
    return 2 if level <= 2 else 4 if level <= 5 else 6


def cat_cells_a_second(level: int) -> float:
    return 1 + 0.3 * (level - 1)


def entry_gap_ticks(level: int) -> int:
    """Between two cats' entries, at least. Wider at first, which softens the step to four cats."""
    return max(15, 54 - 7 * (level - 1))
