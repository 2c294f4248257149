"""Every number of the rules. A tick is 1/60 s. They are whole numbers, so that every processor agrees."""

from typing import NamedTuple

CELL = 60_000  # units of length in a cell: a speed in thousandths of a cell a second is then units a tick

# After these events the console holds the rules still, while the view shows what happened.
FREEZE_TICKS = {"caught": 56, "level": 48, "crown": 6}
HIGHEST_FIRST_LEVEL = 99  # play itself goes on past it


class Traffic(NamedTuple):
    """The cats of one level or tray."""

    cats: int
    speed: int  # thousandths of a cell a second
    gap_ticks: int = 20  # between two entries, at least


class Tuning(NamedTuple):
    size: tuple[int, int] = (5, 3)  # of the classic board
    most_other_cheeses: int = 3  # wheels and rotten ones together; the centre's wheel counts
    portion_points: int = 10
    wheel_points: int = 10

    jump_ticks: int = 12  # from one jump to the next
    first_repeat_ticks: int = 18  # a held arrow waits longer once, so that a slow tap is still one cell

    middle_percent: int = 75  # of the cats aim through a middle cell, or in the journey a cheese
    diagonal_percent: int = 30
    touch: int = CELL * 85 // 100  # between centres, on both axes
    warning_ticks: int = 30

    # Two mice. A catch stops only the one that is caught.
    dizzy_ticks: int = 60
    safe_ticks: int = 120  # from the catch
    race_trays: int = 15
    race_trays_a_level: int = 4
    race_wheel_points: int = 30
    race_catch_points: int = 30  # are lost
    race_hurry_trays: int = 2  # the last ones have quicker music

    # The journey.
    slide_ticks: int = 5  # for each cell of ice or belt, and from hole to hole
    trap_ticks: int = 54  # from taking its bait to its snap
    snap_ticks: int = 10
    nap_ticks: int = 240  # from one swipe of a napping cat to the next
    stir_ticks: int = 60  # it shows that it is waking
    swipe_ticks: int = 30
    cats_percent: int = 100  # of what the stage's file says, rounded up
    speed_percent: int = 100
    least_lives: int = 1
    big_cat_speed_percent: int = 70
    anger_percent: int = 8  # what each lost crown adds to that
    stink_reach: int = 3 * CELL  # from a rotten cheese to the big cat's centre, on both axes
    crown_points: int = 100
    scare_points: int = 50
    life_points: int = 50  # for each life left at the end of each tray
    second_points: int = 10  # for each second under `bonus_seconds`
    bonus_seconds: int = 150
    hurry_portions: int = 12  # a stage's last ones have quicker music

    def lives_on(self, level: int) -> int:
        return 3 if level <= 2 else 2

    def traffic_on(self, level: int) -> Traffic:
        """Entries are further apart at first, which softens the step to four cats."""
        cats = 2 if level <= 2 else 4 if level <= 5 else 6
        return Traffic(cats, 1000 + 300 * (level - 1), max(15, 54 - 7 * (level - 1)))


# For a player who has lost a stage several times, and takes the console's help.
HELPED = Tuning(
    warning_ticks=60,
    trap_ticks=150,
    nap_ticks=480,
    stir_ticks=120,
    cats_percent=25,
    speed_percent=50,
    least_lives=9,
    anger_percent=0,
    stink_reach=5 * CELL,
)
