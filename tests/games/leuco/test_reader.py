import gc
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leuco import GAME, faults
from leuco.boards import MAZES
from leuco.faults import first_fault
from leuco.maze import Maze
from leuco.reader import read_maze
from maquinita.kit import Button, LevelError
from maquinita.kit.drawing import Canvas
from maquinita.kit.drawing.frame import frame_of
from tests.games.leuco.helpers import rows_of
from tests.screen_checks import assert_text_is_whole

ROOT = Path(__file__).parents[3]
ROWS = ["XXXAXXXXX", "XZYYrYYGX", "XYXXYXXYX", "  YYPYY  ", "XXXXXXXXX"]
MAP = "\n".join(ROWS) + "\n"
READ = tuple(row.upper().replace(" ", ".") for row in ROWS)


@pytest.fixture
def read(tmp_path):
    def read(content, screen=None, name="mine.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return GAME.read_level(path, screen)

    return read


def each_row(change):
    return "\n".join(change(row) for row in ROWS)


def box(columns, rows):
    inside = ["X" + "Y" * (columns - 2) + "X"] * (rows - 2)
    return "\n".join(["X" * columns, *inside, "X" * columns]).replace("Y", "P", 1)


def test_a_maze_of_format_1_keeps_its_meaning_and_its_table():
    level = GAME.read_level(ROOT / "tests/fixtures/format-1/maze.txt")
    assert (level.title, level.table) == ("Félix's maze", "maze-c99cd920")
    snapshot = GAME.start(0, level).snapshot()
    assert (snapshot["size"], snapshot["player"], snapshot["lives"]) == ([13, 7], [6, 3], 2)
    assert rows_of(level)[3] == ".RYYR.P.RYYR."


@pytest.mark.parametrize("level", GAME.levels(), ids=lambda level: level.table)
@pytest.mark.parametrize(("shape", "screen"), [("wide", (128, 64)), ("square", (128, 128))])
def test_the_built_in_mazes_pass_the_same_checks_on_the_smallest_screen(level, shape, screen):
    assert rows_of(GAME.read_level(MAZES / shape / f"{level.table}.txt", screen)) == level.data[shape].rows


@pytest.mark.parametrize(
    ("page", "title"), [("mazes.md", "My first maze"), ("mazes.es.md", "Mi primer laberinto")]
)
def test_the_maze_in_the_manual_can_be_played(page, title):
    example = (ROOT / "docs" / page).read_text("utf-8").split("```text\n")[1].split("```")[0]
    assert read_maze(example, (128, 64))[0] == title


TYPED = {
    "crlf": MAP.replace("\n", "\r\n"),
    "old mac": MAP.replace("\n", "\r"),
    "cr cr lf": MAP.replace("\n", "\r\r\n"),
    "no last line end": MAP.rstrip("\n"),
    "lower case": MAP.lower(),
    "dots": MAP.replace(" ", "."),
    "hard spaces": MAP.replace(" ", "\xa0"),
    "trimmed": each_row(str.rstrip),
    "trailing blanks": each_row(lambda row: row + "  \t "),
    "indented": each_row(lambda row: "    " + row),
    "indented and trimmed": each_row(lambda row: "   " + row.rstrip()),
    "indented by a tab": each_row(lambda row: "\t" + row),
    "tabs and spaces mixed": each_row(lambda row: ("\t" if "A" in row else "    ") + row),
    "blank lines around": f"\n \n\t\n{MAP}\n\n  \n",
    "format marker": f"# Format: 1\n{MAP}",
    "in a code fence": f"```text\n{MAP}```\n",
    "as strings in C": "char map[5][10] = {\n" + each_row(lambda row: f'    "{row}",') + "\n};\nint x;",
    "as strings in Python": "maze = ["
    + each_row(lambda row: f"'{row}',  # a row").replace("\n", "\n  ")
    + "\n]",
    "with a word processor's quotes": each_row(lambda row: f"“{row}”"),
    "walled with hashes": MAP.translate(str.maketrans("XYZ", "#.o")),
    "strings of hashes": each_row(lambda row: f'"{row}",').translate(str.maketrans("XYZ", "#.o")),
    "with a ruled title": "#-------#\n\n" + MAP.translate(str.maketrans("XYZ", "#.o")),
    "notes below": f"{MAP}\nby Max, 6th grade\nX is a wall\n",
    **{code: MAP.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")},
}


@pytest.mark.parametrize("content", TYPED.values(), ids=TYPED)
def test_a_file_as_people_save_it_is_the_same_maze_with_the_same_table(read, content):
    level = read(content)
    assert (rows_of(level), level.title) == (READ, "mine")
    assert level.table == read(f"Another title\n{MAP}", name="other.txt").table


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize(
    "title",
    [
        "Max's maze",
        "México",
        "Zap",
        "papaya",
        "X",
        "Xray",
        "X ray gap",
        "XXL",
        "Level XXX",
        "Format x",
        "{x} 100%",
    ],
)
def test_a_title_may_have_an_x_or_only_maze_letters(read, title, gap):
    level = read(f"{title}\n{gap}" + each_row(lambda row: "  " + row))
    assert (level.title, rows_of(level)) == (title, READ)


@pytest.mark.parametrize(
    ("above", "title"),
    [
        ("# Año nuevo".encode("cp1252"), "Año nuevo"),
        (b"Title: xxxx xxxx", "xxxx xxxx"),
        (b"=====\nFirst\nSecond\n=====", "First"),
        ("Mi\xa0laberinto".encode(), "Mi laberinto"),
        (b"a\x1b[2Jb", "a[2Jb"),
        (b"long " * 50, ("long " * 8).strip()),
    ],
)
def test_the_title_is_one_short_clean_line(read, above, title):
    assert read(above + b"\n" + MAP.encode()).title == title


@pytest.mark.parametrize(
    "rows",
    [
        ["XYYYYYX", "XPXXXYX", "XYYYYYX"],  # a top row that is mostly tunnel
        ["  XXXXX", "XXXYPYXXX", "XYYYXYYYX", "XXXXXXXXX"],  # not a rectangle
        ["XXXXX", "XYPYX", "XX XX", "     ", "XXXXX"],  # a corridor of nothing but spaces
        ["X", "P", "Y", "X"],
    ],
)
def test_unusual_maps_are_read_whole(read, rows):
    width = max(map(len, rows))
    assert rows_of(read("\n".join(rows))) == tuple(row.ljust(width).replace(" ", ".") for row in rows)


def test_the_three_dots_of_a_word_processor_are_three_cells(read):
    assert rows_of(read("XXXXXXX\nXP…YX\nXXXXXXX"))[1] == "XP...YX"


def test_a_pasted_map_keeps_its_title(read):
    assert read(f"```\nMax's maze\n\n{MAP}```").title == "Max's maze"
    assert read("// Mine too\nmap = {\n" + each_row(lambda row: f'"{row}",')).title == "Mine too"
    assert read("# A good room\n#####\n#P.o#\n#####").title == "A good room"


PEN = """\
###########
#o.......o#
#.###-###.#
#.#G   G#.#
#.#######.#
#....P....#
###########
"""
FRAMED = "+---------+\n|o.......o|\n|.+-+ +-+.|\n|.|G   G|.|\n|.+-----+.|\n|....P....|\n+---------+"
FROM_COURSES = [PEN.replace("#", wall) for wall in "#%W1*█"] + [
    FRAMED,
    "Once letras\n" + PEN.replace("#", "%").replace("-", " "),
    "\n".join(f'"{row}",' for row in PEN.replace("#", "%").replace("-", "=").splitlines()),
]


@pytest.mark.parametrize("content", FROM_COURSES)
def test_the_wall_is_what_the_border_is_made_of_and_white_cells_leave_by_the_door(read, content):
    level = read(content)
    assert rows_of(level)[1:4] == ("XZYYYYYYYZX", "XYXXX.XXXYX", "XYXG.R.GXYX")
    play, rows = GAME.start(0, level), set()
    for _ in range(600):
        play.step({Button.DOWN})
        rows.add(play.white_cells[0].cell[1])
    assert 1 in rows


def test_a_map_of_hashes_with_no_door_keeps_its_cells_and_so_its_table(read):
    assert rows_of(read(PEN.replace("-", " ")))[3] == "XYXG...GXYX"


@pytest.mark.parametrize(
    ("top", "middle", "cause", "cells"),
    [
        ("XX.XXXXXX", "XP.PXYXGX", faults.SECOND_START, [(3, 1)]),
        ("XX.XXXXXX", "XP..XYXGX", faults.NO_PARTNER, [(2, 0), (2, 2)]),
        ("XXXXXXXXX", "XP..XYXGX", faults.OUT_OF_REACH, [(5, 1)]),
        ("XXXXXXXXX", "XP...YXGX", faults.WALLED_IN, [(7, 1)]),
    ],
)
def test_the_most_basic_fault_of_a_grid_comes_with_its_cells(top, middle, cause, cells):
    fault = first_fault(Maze([top, middle, "XXXXXXXXX"]))
    assert (fault.cause, list(fault.cells)) == (cause, cells)


def test_the_level_of_the_largest_maze_is_small(read):
    read(MAP)  # so that no import is counted
    tracemalloc.start()
    level = read(box(64, 36))
    gc.collect()
    kept_bytes = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert level.picture
    assert kept_bytes < 64 * 1024


def test_another_map_has_another_table(read):
    assert read(MAP).table != read(MAP.replace("Z", "Y")).table


REFUSED = {
    "unknown letter 'Q'": (MAP.replace("Z", "Q"), 2, 2),
    "unknown letter 'c'": (MAP.replace("XXXA", "XcXA"), 1, 2),
    "unknown letter '1'": ("Title\n\n\tXXXXXXX\n\tXP…1X\n\tXXXXXXX", 4, 5),
    "unknown letter 'W'": ("map = [\n" + each_row(lambda row: f'  "{row}",').replace("Z", "W"), 3, 5),
    "unknown letter '*'": ("Max\n#####\n#P.*#\n#####", 3, 4),
    "unknown letter '#'": ("#####\n#####\n" + MAP.replace("Z", "#"), 4, 2),
    "unknown letter U+200B": (MAP.replace("Z", "\u200b"), 2, 2),
    "a tab inside": (MAP.replace("Z", "\t"), 2, 2),
    "a tab inside the map": (MAP.replace("  YYP", "\tYYP"), 4, 1),
    "no map": ("Read me\n=======\n\n* Play it *\n-------", 1, 1),
    "no line has a wall": ("", 1, 1),
    "no start": ("Title\n" + MAP.replace("P", "Y"), 2, 1),
    "a second start": (MAP.replace("Z", "P"), 4, 5),
    "no food": (MAP.replace("Y", "."), 1, 1),
    "too many white cells": ("XXXXXXXXXX\nXPYGGGGGGX\nXXXXXXXXXX", 2, 9),
    "walled in": ("XXXXXX\nXPYXGX\nXXXXXX", 2, 5),
    "out of reach": ("Title\n  XXXXXXX\n  XPYAYYX\n  XXXXXXX", 3, 7),
    "open line 4, column 9": (MAP.replace("YY  ", "YY X"), 4, 1),
    "open line 5, column 2": (MAP.replace("XXXA", "X.XA"), 1, 2),
    "shorter than the others": (MAP.replace("YYGX", "YG"), 2, 8),
    "sticks out": (MAP.replace("XYXXYXXYX", "XYXXYXXYXX"), 3, 10),
    "sticks out from": (each_row(lambda row: "  " + row).lstrip(), 1, 1),
    "a blank line": (MAP.replace("GX\n", "GX\n\n"), 3, 1),
    "format 2": ("format 2\n{}", 1, 8),
    "65x3 cells, and the limit is 64x36": (box(65, 3), 1, 65),
    "3x37 cells": (box(3, 37), 37, 1),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_file_line_column_and_cause(read, cause):
    content, line, column = REFUSED[cause]
    with pytest.raises(LevelError) as refusal:
        read(content)
    assert f"mine.txt: line {line}, column {column}: " in str(refusal.value)
    assert cause in str(refusal.value)
    assert f"mine.txt: línea {line}, columna {column}: " in refusal.value.words.es
    assert refusal.value.brief.es.startswith(f"Línea {line}, columna {column}: ")


@pytest.mark.parametrize(
    ("screen", "columns", "rows"), [((128, 64), 32, 13), ((128, 128), 32, 28), ((240, 240), 60, 36)]
)
def test_the_screen_limits_the_size(read, screen, columns, rows):
    assert read(box(columns, rows), screen).data["wide"].size == (columns, rows)
    for larger in (box(columns + 1, rows), box(columns, rows + 1)):
        with pytest.raises(LevelError, match=f"too large for this screen.* {columns}x{rows} fit"):
            read(larger, screen)


@pytest.mark.parametrize(
    ("content", "cause"), [(b"X" * 40_000, "32 KiB"), (b"\x89PNG\0\0\0", "not a text file")]
)
def test_a_file_that_is_no_maze_at_all_is_refused(read, content, cause):
    with pytest.raises(LevelError, match=cause):
        read(content)


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    for path in (tmp_path / "gone.txt", tmp_path):
        with pytest.raises(LevelError, match=path.name):
            GAME.start(0, path)


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_brief_fits_the_smallest_screen(language):
    canvas = Canvas((128, 64), 1, language=language)
    values = dict.fromkeys(("found", "known", "size", "other_line", "other_column"), 1)
    for cause in (cause for cause in vars(faults).values() if isinstance(cause, faults.Cause)):
        brief = (
            faults.FileFault(cause, 100, 65, letter="U+200B", limit="64x36", **values).in_file(Path()).brief
        )
        canvas.paragraph(brief, canvas.rect.inflate(-8, -28))
        frame_of(canvas).finish()
        assert_text_is_whole(canvas)


@st.composite
def slips(draw):
    """A good maze, with a few letters typed over, put in or taken out."""
    text = draw(st.sampled_from([MAP, f"Max\nformat 1\n\n{MAP}", box(4, 3)]))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(text)))
        typed = draw(st.text('XXYZArPG#". \t\n\n…ß\x0c\u2028{', max_size=2))
        text = text[:at] + typed + text[at + draw(st.integers(0, 2)) :]
    return text.encode()


@settings(max_examples=150)
@given(slips() | st.text("XYPG. \t\n").map(str.encode) | st.binary())
def test_any_file_is_refused_clearly_or_can_be_played(tmp_path, content):
    path = tmp_path / "fuzz.txt"
    path.write_bytes(content)
    try:
        play = GAME.start(0, path)
    except LevelError as error:
        refusal = str(error)
    else:
        assert play.food <= play.maze.reached_from([play.player])
        for arrow in (Button.LEFT, Button.UP, Button.RIGHT, Button.DOWN) * 20:
            play.step({arrow})
        assert {play.player, *(white.cell for white in play.white_cells)} <= play.maze.corridors
        return
    assert refusal.startswith(f"{path}: ")
    assert refusal.isprintable()
