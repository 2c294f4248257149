"""Reads a stage's file, and checks that it can be played. docs/yellow-submarine.md lists the keys."""

from random import Random

from maquinita.kit import TICKS_PER_SECOND, Direction, Grid, Level, StageFile, Text
from yellow_submarine import texts, tuning
from yellow_submarine.art.worlds import WORLDS, badge
from yellow_submarine.board import Board, Cells, Plan
from yellow_submarine.sea import Sea, beyond
from yellow_submarine.tuning import Difficulty, Patrol

TUNES = ("jig", "harbour", "deep", "giant")
MOST_PHASES, MOST_TIPS = 6, 3
NEW_LANES = ((Direction.RIGHT, 5), (Direction.DOWN, 4))  # the way and the steps of each new shark in turn
SHORTEST_STRIKE_TICKS = 130  # a warning, a strike and a pause

CURRENTS = {"<": Direction.LEFT, ">": Direction.RIGHT, "^": Direction.UP, "V": Direction.DOWN}
LETTERS = ".#SMCRB-|+<>^VJKDUHLAG"
SMALLEST = (7, 5)
LARGEST = {"wide": (21, 9), "square": (15, 13)}  # more would not fit the smallest screens
LEAST_WATER_CELLS = 20
MOST_OF = {"J": 24, "H": 12, "A": 4, "M": 1}

TWO_FEATS = Text("'feats' must name two different ones.", "'feats' debe nombrar dos hazañas distintas.")
ORDER = Text(
    "the first phase must have from_coins = 0, and each next one more than the last.",
    "la primera fase debe tener from_coins = 0, y cada una de las demás, más que la anterior.",
)
NEEDS = Text("'{key}' needs a '{letter}' in both maps.", "'{key}' necesita una '{letter}' en los dos mapas.")
NEEDS_ARM = Text(
    "'contest' needs 'arm_ticks' in the first phase.", "'contest' necesita 'arm_ticks' en la primera fase."
)
TOO_MANY = Text("there can be at most {most} of '{letter}'.", "puede haber como máximo {most} de '{letter}'.")
LITTLE_WATER = Text(
    "there must be at least {least} cells of water (.).", "debe haber al menos {least} casillas de agua (.)."
)
SHORT_LANE = Text(
    "a shark's lane needs two cells or more.", "el carril de un tiburón necesita dos casillas o más."
)
OFF_EDGE = Text("a magnet (U) must be on an edge.", "un imán (U) debe estar en un borde.")
NO_DOOR = Text("this key (K) has no door (D).", "esta llave (K) no tiene puerta (D).")
NOT_A_BLOCK = Text(
    "the giant octopus (G) must be one rectangle.", "el pulpo gigante (G) debe ser un solo rectángulo."
)
UNREACHABLE = Text("the submarine cannot get here unharmed.", "el submarino no puede llegar aquí sin chocar.")


def read_stage(stage: StageFile) -> Level:
    goal = stage.number("goal_coins", 1, 30)
    shark_ticks = stage.number("shark_ticks", 10, 120, 30)
    music, feats = stage.choice("music", TUNES, "jig"), stage.choices("feats", texts.FEATS)
    phases, tip_names = stage.tables("phase"), stage.choices("tips", texts.TIPS)
    stage.check_count("phase", phases, MOST_PHASES)
    stage.check_count("tips", tip_names, MOST_TIPS)
    if len(feats) != 2 or feats[0] == feats[1]:
        raise stage.fault(TWO_FEATS)
    difficulties: list[Difficulty] = []
    for phase in phases:
        difficulties.append(_difficulty(phase, difficulties[-1] if difficulties else None, goal, shark_ticks))
    plan = Plan(
        {shape: _board(stage.grid(shape, LETTERS, SMALLEST, LARGEST[shape])) for shape in LARGEST},
        tuple(difficulties),
        goal,
        lives=stage.number("lives", 1, tuning.MOST_LIVES, tuning.START_LIVES),
        shark_ticks=shark_ticks,
        jellyfish_ticks=stage.number("jellyfish_ticks", 10, 120, 30),
        steam_ticks=stage.number("steam_ticks", SHORTEST_STRIKE_TICKS, 900, 240),
        light_cells=stage.number("light_cells", 0, 4, 0),
        contest=stage.flag("contest"),
        world=stage.choice("world", WORLDS, "sea"),
        music=None if music == "jig" else music,
        feats=tuple(feats),
        quick_seconds=stage.number("quick_seconds", 10, 600, 60),
    )
    _check_needs(stage, plan)
    return Level(
        0,
        stage.words("title"),
        data=plan,
        picture=badge(plan.world),
        sizes={shape: board.size for shape, board in plan.boards.items()},
        tips=texts.tips(tip_names, goal),
        feats=[texts.FEATS[feat].format(seconds=plan.quick_seconds) for feat in feats],
    )


def _difficulty(phase: StageFile, last: Difficulty | None, goal: int, shark_ticks: int) -> Difficulty:
    """A phase keeps the last one's coin time and pull, unless it gives its own."""

    def ticks(key: str, least: int, most: int) -> int:
        return phase.number(key, least, most) if key in phase else 0

    seconds = last.coin_ticks // TICKS_PER_SECOND if last else 10
    sharks = range(phase.number("sharks", 0, 4, 0))
    difficulty = Difficulty(
        "start",
        from_coins=phase.number("from_coins", 0, goal - 1),
        coin_ticks=phase.number("coin_seconds", 1, 60, seconds) * TICKS_PER_SECOND,
        pull_cells=phase.number("pull_cells", 0, 2, last.pull_cells if last else 0),
        new_bombs=phase.number("bombs", 0, 12, 0),
        new_sharks=tuple(Patrol(*NEW_LANES[index % 2], shark_ticks) for index in sharks),
        new_octopus_ticks=ticks("octopus_ticks", 20, 600),
        anglerfish_ticks=ticks("anglerfish_ticks", 20, 600),
        new_arm_ticks=ticks("arm_ticks", SHORTEST_STRIKE_TICKS, 900),
    )
    in_order = difficulty.from_coins > last.from_coins if last else difficulty.from_coins == 0
    if not in_order:
        raise phase.fault(ORDER)
    if last is None:
        return difficulty
    # It is named after the most important thing that it adds.
    added = {
        "arm": difficulty.new_arm_ticks,
        "anglerfish": difficulty.anglerfish_ticks,
        "magnet": difficulty.pull_cells > last.pull_cells,
        "octopus": difficulty.new_octopus_ticks,
        "sharks": difficulty.new_sharks,
        "bombs": difficulty.new_bombs,
    }
    return difficulty._replace(name=next((name for name in added if added[name]), "hurry"))


def _check_needs(stage: StageFile, plan: Plan) -> None:
    if plan.contest and not plan.difficulties[0].new_arm_ticks:
        raise stage.fault(NEEDS_ARM)
    for board in plan.boards.values():
        for each in plan.difficulties:
            for key, wanted, letter, cells in (
                ("pull_cells", each.pull_cells, "U", board.magnets),
                ("anglerfish_ticks", each.anglerfish_ticks, "A", board.anglerfish),
                ("arm_ticks", each.new_arm_ticks, "G", board.giant),
                ("chests", "chests" in plan.feats, "C", board.chests),
            ):
                if wanted and not cells:
                    raise stage.fault(NEEDS.format(key=key, letter=letter))


def _board(grid: Grid) -> Board:
    find = grid.find
    lanes = [*_runs(find("-+"), Direction.RIGHT), *_runs(find("|+"), Direction.DOWN)]
    board = Board(
        grid.size,
        start=grid.one("S"),
        market=min(find("M"), default=None),
        magnets=find("U"),
        chests=find("C"),
        rocks=find("R"),
        # Every other shark starts from the far end.
        lanes=tuple(lane[::-1] if index % 2 else lane for index, lane in enumerate(lanes)),
        walls=find("#"),
        bombs=find("B"),
        currents=tuple((cell, way) for letter, way in CURRENTS.items() for cell in find(letter)),
        jellyfish=find("J"),
        keys=find("K"),
        doors=find("D"),
        vents=find("H"),
        lamps=find("L"),
        anglerfish=find("A"),
        giant=find("G"),
    )
    _check_board(grid, board)
    return board


def _runs(cells: Cells, way: Direction) -> list[Cells]:
    starts = [cell for cell in sorted(cells) if way.opposite.of(cell) not in cells]
    return [(start, *beyond(start, way, set(cells))) for start in starts]


def _check_board(grid: Grid, board: Board) -> None:
    for letter, most in MOST_OF.items():
        grid.refuse(grid.find(letter)[most:], TOO_MANY.format(most=most, letter=letter))
    if len(grid.find(".")) < LEAST_WATER_CELLS:
        raise grid.fault(LITTLE_WATER.format(least=LEAST_WATER_CELLS))
    grid.refuse((lane[0] for lane in board.lanes if len(lane) < 2), SHORT_LANE)
    grid.refuse((cell for cell in board.magnets if not board.edge_of(cell)), OFF_EDGE)
    grid.refuse(() if board.doors else board.keys, NO_DOOR)
    if board.giant:
        columns, rows = zip(*board.giant, strict=True)
        if len(board.giant) != (max(columns) - min(columns) + 1) * (max(rows) - min(rows) + 1):
            raise grid.fault(NOT_A_BLOCK, board.giant[0])
    sea = Sea(Plan({}, ()), board, Random(0))  # takes each key that can be reached, as a dive would
    while keys := (water := sea.reachable(board.start, sea.solid())) & set(sea.keys):
        for key in keys:
            sea.unlock(key)
    grid.refuse(sea.neighbours.keys() - water - (sea.solid() - set(sea.doors)), UNREACHABLE)
