"""Reads a stage of the journey. docs/leuco.md lists the keys and the letters."""

from leuco import art, texts, tuning
from leuco.boards import Board
from leuco.faults import first_fault
from leuco.maze import CLOTS, FOOD_TWICE, GIANT_START, HEART, POWER, STAGE_LETTERS, START, WHITE_KINDS, Maze
from leuco.tuning import CHARACTERS, LARGEST_STAGE_CELLS, Character, Tuning
from maquinita.kit import Cell, Grid, Level, StageFile, Text, distances

TUNES = ("classic", "stroll", "march")
FEAT_LIMITS = {"lives": (2, 9), "seconds": (2, 999), "pops": (2, 20), "giants": (1, 1)}
MOST_TIPS = 3

NO_WAY_BACK = Text("no way leads from here back to the start.", "desde aquí no se puede volver al inicio.")
NO_WAY_OUT = Text("a white cell could get stuck here.", "un glóbulo podría quedarse atrapado aquí.")
NEVER_OPENS = Text(
    "too little food is within reach to open this clot. Give it a lower number.",
    "no hay suficiente comida al alcance para abrir este coágulo. Ponle un número menor.",
)
NO_CONTEST = Text(
    "'food_for_power' needs a giant, a power and two foods that the bacterium can reach.",
    "'food_for_power' necesita un gigante, un poder y dos comidas al alcance de la bacteria.",
)
TWO_FEATS = Text("[feats] must have two of: {valid}.", "[feats] debe tener dos de: {valid}.")
IMPOSSIBLE_FEAT = Text(
    "[feats] asks for more {kind} than the {shape} map allows.",
    "[feats] pide más {kind} de lo que permite el mapa {shape}.",
)


def read_stage(stage: StageFile) -> Level:
    title, world = stage.words("title"), stage.choice("world", art.WORLDS)
    tips = stage.choices("tips", texts.TIPS)
    stage.check_count("tips", tips, MOST_TIPS)
    tune, feats, numbers = stage.choice("tune", TUNES, "classic"), _feats(stage), _tuning(stage)
    maps = stage.table("maps")
    boards = {
        shape: Board(_rows(maps, shape, numbers), numbers, world, None if tune == "classic" else tune, feats)
        for shape in LARGEST_STAGE_CELLS
    }
    for shape, board in boards.items():
        for kind, most in _most_possible(board).items():
            if feats.get(kind, 0) > most:
                raise stage.fault(IMPOSSIBLE_FEAT.format(kind=kind, shape=shape))
    return Level(
        0,
        title,
        data=boards,
        picture=art.organ(world),
        sizes={shape: board.size for shape, board in boards.items()},
        tips=[texts.TIPS[name] for name in tips],
        feats=[texts.FEATS[kind].format(number=number) for kind, number in feats.items()],
    )


def _feats(stage: StageFile) -> dict[str, int]:
    table = stage.table("feats")
    feats = {kind: table.number(kind, *limits) for kind, limits in FEAT_LIMITS.items() if kind in table}
    if len(feats) != 2:
        raise stage.fault(TWO_FEATS.format(valid=", ".join(FEAT_LIMITS)))
    return feats


def _most_possible(board: Board) -> dict[str, int]:
    find = Maze(board.rows).find
    pops = len(find(POWER)) * (2 if find(FOOD_TWICE) else 1) if find(WHITE_KINDS) else 0
    if board.tuning.food_for_power:  # powers never run out
        pops = FEAT_LIMITS["pops"][1]
    giants = min(len(find(GIANT_START)), pops // CHARACTERS["giant"].lives)
    return {"lives": len(find(HEART)) or tuning.LIVES_WITHOUT_HEARTS, "pops": pops, "giants": giants}


def _tuning(stage: StageFile) -> Tuning:
    tables = {kind: stage.table(kind) for kind in CHARACTERS}
    usual = Tuning({kind: _character(tables[kind], each) for kind, each in CHARACTERS.items()})
    pulse, antibiotic, bacterium = stage.table("pulse"), stage.table("antibiotic"), stage.table("bacterium")
    rest_limits = (tuning.WARNING_TICKS + 15, 900)
    return usual._replace(
        bacterium_ticks_a_cell=bacterium.number("ticks_a_cell", 8, 30, usual.bacterium_ticks_a_cell),
        power_ticks=bacterium.number("power_ticks", 90, 1800) if "power_ticks" in bacterium else 0,
        food_for_power=tables["giant"].number("food_for_power", 0, 200, 0),
        pulse_ticks=pulse.number("ticks", 10, 120, usual.pulse_ticks),
        pulse_rest_ticks=pulse.number("rest_ticks", *rest_limits, usual.pulse_rest_ticks),
        antibiotic_ticks=antibiotic.number("ticks", 20, 240, usual.antibiotic_ticks),
        antibiotic_rest_ticks=antibiotic.number("rest_ticks", *rest_limits, usual.antibiotic_rest_ticks),
    )


def _character(table: StageFile, usual: Character) -> Character:
    return usual._replace(
        ticks_a_cell=table.number("ticks_a_cell", 8, 60, usual.ticks_a_cell),
        wakes_at_percent=table.number("wakes_at_percent", 0, 99, usual.wakes_at_percent),
    )


def _rows(maps: StageFile, shape: str, numbers: Tuning) -> tuple[str, ...]:
    grid = maps.grid(shape, sorted(STAGE_LETTERS), largest=LARGEST_STAGE_CELLS[shape])
    maze = Maze(grid.rows)
    opened = maze.without(CLOTS)
    if fault := first_fault(opened):
        raise grid.fault(Text("{why}.", "{why}.").format(why=fault.cause.brief), *fault.cells[:1])
    _check_ways(grid, maze)
    if numbers.food_for_power:
        reached, giants = opened.open_to_bacterium, set(maze.find(GIANT_START))
        if not giants or giants - reached or reached.isdisjoint(maze.find(POWER)) or len(maze.food) < 2:
            raise grid.fault(NO_CONTEST)
    return grid.rows


def _check_ways(grid: Grid, maze: Maze) -> None:
    """Opens the clots in turn. Each time, nobody may be trapped, and the next clot must be able to open."""
    food, twice = set(maze.food), len(maze.find(FOOD_TWICE))
    while True:
        reached = maze.open_to_bacterium
        grid.refuse(reached - _leading_to(maze.find(START)[0], maze, reached), NO_WAY_BACK)
        roamed = maze.reached_from(maze.find(WHITE_KINDS))
        grid.refuse([at for at in roamed if not maze.exits(at)], NO_WAY_OUT)
        if not (clots := maze.find(CLOTS)):
            return
        tenths = maze.letter(clots[0])
        if not food <= reached and 10 * len(food & reached) < int(tenths) * (len(food) + twice):
            raise grid.fault(NEVER_OPENS, clots[0])
        maze = maze.without(tenths)


def _leading_to(goal: Cell, maze: Maze, cells: set[Cell]) -> set[Cell]:
    entries: dict[Cell, list[Cell]] = {cell: [] for cell in cells}
    for cell in cells:
        for side in maze.exits(cell).values():
            entries[side].append(cell)
    return set(distances(goal, entries.__getitem__))
