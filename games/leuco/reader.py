"""Makes a maze of a text as a person typed it, or says at which line and column it is wrong."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from leuco import faults
from leuco.boards import largest_maze, own_level
from leuco.faults import FileFault, first_fault
from leuco.maze import CHOICE, EMPTY, HEART, LETTERS, WALL, Maze
from leuco.tuning import LARGEST_FILE_BYTES, LARGEST_MAZE_CELLS
from maquinita.kit import Cell, Level, LevelError, read_text

FORMAT = 1
LONGEST_TITLE = 40
TAB_WIDTHS = (4, 8, 2)
FORMAT_MARKER = re.compile(r"[\s#]*formato?\s*(?:[:=]\s*)?([0-9]\S{0,8})", re.IGNORECASE)
TITLE_LABEL = re.compile(r"(title|t[ií]tulo)\s*[:=]", re.IGNORECASE)
# For maps that were pasted from elsewhere.
FENCE = re.compile(r"\s*(```|~~~)")
QUOTED = re.compile(r"""([^"'“‘]*["'“‘])([^"'”’]+)["'”’][\s,;+\\)\]}]*(//.*|/\*.*|#.*)?""")
CODE = re.compile(r"[=;{}\[\]]")
FLOOR = frozenset(".…oOxXyYzZaArRpPgG")
DOORS = "-=_"
FROM_ELSEWHERE = {".": "Y", "…": "YYY", "o": "Z", "O": "Z"} | dict.fromkeys(DOORS, " ")

# Word processors and web pages put in wide or hard spaces, and make one sign of three dots.
_PLAIN = {ord(letter.lower()): letter for letter in LETTERS} | dict.fromkeys(
    (0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000), " "
)
_THREE_DOTS = "…"


class Line(NamedTuple):
    number: int
    typed: str
    skipped: int = 0  # columns of the file before `typed`

    @property
    def letters(self) -> str:
        return self.typed.translate(_PLAIN).replace(_THREE_DOTS, "...").rstrip()

    @property
    def indent(self) -> str:
        letters = self.letters
        return letters[: len(letters) - len(letters.lstrip(" \t"))]


class Row(NamedTuple):
    line: Line
    cells: str  # with no indentation, and no blanks at its end
    shift: int  # from a cell's column to its place in the line's letters


class Reading(NamedTuple):
    title: str
    rows: list[Row]

    @property
    def size(self) -> tuple[int, int]:
        return max(len(row.cells) for row in self.rows), len(self.rows)

    def place(self, cell: Cell) -> tuple[int, int]:
        """The line and column of the file at which a cell stands."""
        line, _, shift = self.rows[cell[1]]
        index = max(0, cell[0] + shift)
        for column, letter in enumerate(line.typed, line.skipped + 1):
            index -= 3 if letter == _THREE_DOTS else 1
            if index < 0:
                return line.number, column
        return line.number, line.skipped + len(line.typed) + index + 1

    def filled_rows(self) -> list[str]:
        """The map as a rectangle of known letters. Blanks at a row's end need not have been typed."""
        for y, row in enumerate(self.rows):
            for x, letter in enumerate(row.cells):
                if letter == "\t":
                    raise FileFault(faults.TAB, *self.place((x, y)))
                if letter != " " and letter not in LETTERS:
                    shown = f"'{letter}'" if letter.isprintable() else f"U+{ord(letter):04X}"
                    raise FileFault(faults.UNKNOWN_LETTER, *self.place((x, y)), letter=shown)
        width = self.size[0]
        return [row.cells.ljust(width).replace(" ", EMPTY) for row in self.rows]


def read_level(path: Path, screen: tuple[int, int] | None) -> Level:
    try:
        text = read_text(path, LARGEST_FILE_BYTES)
    except ValueError as error:
        words = getattr(error, "words", str(error))
        raise LevelError(words, faults.UNREADABLE.format(kib=LARGEST_FILE_BYTES // 1024)) from error
    try:
        title, maze = read_maze(text, screen)
    except FileFault as fault:
        raise fault.in_file(path) from None
    return own_level(maze.rows, title or clean_title(path.stem))


def read_maze(text: str, screen: tuple[int, int] | None = None) -> tuple[str, Maze]:
    """The title, which may be empty, and the maze. Raises FileFault."""
    for lines, add_choices in versions(text):
        try:
            reading, maze = _first_playable(lines, screen)
        except FileFault as fault:
            last_fault = fault
            continue
        _check_size(reading, screen)  # only now: the screen must not decide which reading holds
        return reading.title, _with_choices(maze) if add_choices else maze
    raise last_fault


def _first_playable(lines: list[Line], screen: tuple[int, int] | None) -> tuple[Reading, Maze]:
    found: list[FileFault] = []
    for reading in readings(lines):
        try:
            return reading, _playable(reading, screen)
        except FileFault as fault:
            found.append(fault)
    raise found[0]


def _playable(reading: Reading, screen: tuple[int, int] | None) -> Maze:
    if reading.size[0] > LARGEST_MAZE_CELLS[0] or reading.size[1] > LARGEST_MAZE_CELLS[1]:
        _check_size(reading, screen)
    maze = Maze(reading.filled_rows())
    if fault := first_fault(maze):
        if fault.cause is faults.NO_PARTNER:
            raise _opening_fault(reading, *fault.cells)
        raise FileFault(fault.cause, *reading.place(fault.cells[0] if fault.cells else (0, 0)))
    return maze


def _check_size(reading: Reading, screen: tuple[int, int] | None) -> None:
    (columns, rows), limit = reading.size, largest_maze(screen)
    if columns > limit[0]:
        beyond = limit[0], next(y for y, row in enumerate(reading.rows) if len(row.cells) > limit[0])
    elif rows > limit[1]:
        beyond = 0, limit[1]
    else:
        return
    cause = faults.TOO_LARGE if limit == LARGEST_MAZE_CELLS else faults.TOO_LARGE_FOR_SCREEN
    raise FileFault(cause, *reading.place(beyond), size=f"{columns}x{rows}", limit=f"{limit[0]}x{limit[1]}")


def _opening_fault(reading: Reading, opening: Cell, opposite: Cell) -> FileFault:
    """One row that is out of line leaves openings beside all the others: name that row, not them."""
    spans = [(len(row.cells) - len(row.cells.lstrip()), len(row.cells)) for row in reading.rows]
    (left, right), _ = Counter(spans).most_common(1)[0]
    for y, (first, end) in enumerate(spans):
        if end > right and opening[0] >= right:
            return FileFault(faults.LONG_ROW, *reading.place((right, y)))
        if first < min(left, end) and (opening[0] < left or opening[1] == y):
            return FileFault(faults.LONG_ROW, *reading.place((first, y)))
    end = spans[opening[1]][1]
    if opening[0] >= end:
        return FileFault(faults.SHORT_ROW, *reading.place((end, opening[1])))
    line, column = reading.place(opposite)
    return FileFault(faults.NO_PARTNER, *reading.place(opening), other_line=line, other_column=column)


# Finding the map among the lines


def readings(every_line: list[Line]) -> Iterator[Reading]:
    """The ways to read a text, the likeliest first. A line such as "X ray" could be a title or a row."""
    lines = [line for line in every_line if line.typed.strip()]
    if first := _saved_top(lines):
        yield Reading(_title(lines[:first]), _rows(lines[first:]))
    walled = [index for index, line in enumerate(lines) if WALL in line.letters]
    top = next((index for index in walled if _is_surely_map(lines, index)), None)
    if top is None:
        top = next((index for index in walled if _is_all_map(lines[index])), walled[0] if walled else None)
    title = _title(lines[:top])  # this comes first, as a later format may have no X at all
    if top is None:
        raise FileFault(faults.NO_MAP, 1, 1)
    highest = top
    while highest and _could_be_row(lines[highest - 1], lines[highest]):
        highest -= 1
    tops = [highest, top] if highest < top else [top]
    if len(lines[highest].letters) != len(lines[top].letters):
        tops.reverse()  # the likelier one first
    for first in tops:
        rows = _rows(_map_lines(lines[first:], every_line))
        yield Reading(title if first == top else _title(lines[:first]), rows)


def _saved_top(lines: list[Line]) -> int | None:
    """The editor saves the format, a blank line and a full rectangle: all of that is map, walled or not."""
    for top, (marker, row) in enumerate(pairwise(lines), 1):
        if marker.typed == f"format {FORMAT}" and row.number == marker.number + 2:
            rows = [line.letters for line in lines[top:]]
            whole = all(len(each) == len(row.typed) and LETTERS.issuperset(each) for each in rows)
            return top if whole and lines[-1].number - row.number == len(rows) - 1 else None
    return None


def _is_all_map(line: Line) -> bool:
    return LETTERS.issuperset("".join(line.letters.split()))


def _is_mostly_wall(line: Line) -> bool:
    """True of a top row, even with a typing error in it, and of no likely title."""
    letters = "".join(line.letters.split())
    walls = letters.count(WALL)
    return walls >= 3 and 3 * (walls + letters.count(HEART) + letters.count(EMPTY)) >= 2 * len(letters)


def _is_surely_map(lines: list[Line], index: int) -> bool:
    line, below = lines[index], lines[min(index + 1, len(lines) - 1)]
    stands_apart = below.number > line.number + 1 and 2 * len(line.letters) <= len(below.letters)
    return _is_mostly_wall(line) and not stands_apart and not TITLE_LABEL.match(line.typed.strip())


def _could_be_row(line: Line, below: Line) -> bool:
    all_hearts = set(line.letters.strip()) == {HEART} and len(line.letters) == len(below.letters)
    return (all_hearts or WALL in line.letters) and _is_all_map(line) and line.number + 1 == below.number


def _title(lines: list[Line]) -> str:
    titles = []
    for line in lines:
        if marker := FORMAT_MARKER.fullmatch(line.typed.strip()):
            if marker[1] != str(FORMAT):
                column, found = line.typed.rindex(marker[1]) + 1, clean_title(marker[1])
                raise FileFault(faults.OTHER_FORMAT, line.number, column, found=found, known=FORMAT)
        elif any(letter.isalnum() for letter in line.typed):
            words = line.typed.strip()
            words = words if TITLE_LABEL.match(words) else words.strip("#=*- \t")
            label = TITLE_LABEL.match(words)
            titles.append(words[label.end() :] if label else words)
    return clean_title(titles[0]) if titles else ""


def clean_title(title: str) -> str:
    """One short line of printable letters."""
    words = " ".join(unicodedata.normalize("NFC", title).split())
    return "".join(filter(str.isprintable, words))[:LONGEST_TITLE].strip()


def _map_lines(lines: list[Line], every_line: list[Line]) -> list[Line]:
    """From the top row to the last. Words below the map, after a blank line, are notes."""
    gaps = [below.number - line.number for line, below in pairwise(lines)]
    spacing = 2 if len(gaps) > 1 and min(gaps) == gaps[0] == gaps[1] == 2 else 1  # pasted double-spaced
    found = lines[:1]
    for index, gap in enumerate(gaps, 1):
        if gap > spacing:
            could_be_row = lines[index].letters.count(WALL) > 1 and _is_all_map(lines[index])
            if not could_be_row and not any(map(_is_mostly_wall, lines[index:])):
                break
            for blank in every_line[found[-1].number : lines[index].number - 1]:
                if len(blank.typed) < len(lines[0].letters):
                    raise FileFault(faults.BLANK_LINE, blank.number, 1)
                found.append(blank)  # a corridor from edge to edge, in spaces
        found.append(lines[index])
    return found


def _rows(lines: list[Line]) -> list[Row]:
    """Takes off the indentation that all lines share. Blanks beyond it are cells, as in a tunnel's mouth."""
    indents = {line.indent for line in lines if line.letters}
    for tab_width in TAB_WIDTHS:
        # Lines that differ in their tabs must agree on the margin, or a tab's width would be a guess.
        margins: dict[int, int] = {}
        for indent in indents:
            tabs, width = indent.count("\t"), len(indent.expandtabs(tab_width))
            margins[tabs] = min(width, margins.get(tabs, width))
        margin = min(margins.values())
        if margin == max(margins.values()):
            return [_row(line, margin, tab_width) for line in lines]
    line = max(lines, key=lambda line: line.indent.count("\t"))
    raise FileFault(faults.TAB, line.number, line.indent.rindex("\t") + 1)


def _row(line: Line, margin: int, tab_width: int) -> Row:
    indent = line.indent
    blanks = len(indent.expandtabs(tab_width)) - margin
    return Row(line, " " * blanks + line.letters[len(indent) :], len(indent) - blanks)


# Maps from elsewhere: in a code fence, as a program's strings, or with other letters


def versions(text: str) -> Iterator[tuple[list[Line], bool]]:
    """The lines as typed, then as a plain maze would have them. With each, whether it needs `r` cells."""
    lines = [Line(number, typed) for number, typed in enumerate(text.split("\n"), 1)]
    yield lines, False
    unfenced = [Line(line.number, "") if FENCE.match(line.typed) else line for line in lines]
    yield _in_our_letters(_without_quotes(unfenced))


def _without_quotes(lines: list[Line]) -> list[Line]:
    rows = {
        line.number: Line(line.number, found[2], len(found[1]))
        for line in lines
        if (found := QUOTED.fullmatch(line.typed))
    }
    if sum(map(_is_mostly_wall, _in_our_letters(list(rows.values()))[0])) < 2:
        return lines
    last = max(rows)
    return [
        rows.get(number) or Line(number, "" if number > last or CODE.search(typed) else typed.lstrip("/ "))
        for number, typed, _ in lines
    ]


def _in_our_letters(lines: list[Line]) -> tuple[list[Line], bool]:
    """Where the wall is not X, a dot is food, o is power and a door is floor."""
    for walls in (frozenset("#"), _border(lines)):
        walled = [
            line.number
            for line in lines
            if sum(map(line.typed.count, walls)) > 1 and set("".join(line.typed.split())) <= FLOOR | walls
        ]
        if len(walled) < 2 or any(_is_mostly_wall(line) and walls.isdisjoint(line.typed) for line in lines):
            continue
        ours = str.maketrans(FROM_ELSEWHERE | dict.fromkeys(walls, WALL))
        rows = {line.number: line.typed for line in lines if walled[0] <= line.number <= walled[-1]}
        # A map of # with no door gets no `r`: its score table is named after its cells as they are.
        add_choices = walls != {"#"} or not set(DOORS).isdisjoint("".join(rows.values()))
        return [
            line._replace(typed=line.typed.translate(ours)) if line.number in rows else line for line in lines
        ], add_choices
    return lines, False


def _border(lines: list[Line]) -> frozenset[str]:
    """The letters around a map. Most of its rows are of one length, and begin and end alike."""
    texts = [text for line in lines if len(text := line.typed.strip()) > 2]
    sides = Counter((text[0], len(text)) for text in texts if text[0] == text[-1] and text[0] not in FLOOR)
    for (side, width), _ in sides.most_common(1):
        rows = [
            text
            for text in texts
            if len(text) == width and not any(map(str.isalnum, set(text) - FLOOR - {side}))
        ]
        if not FLOOR.isdisjoint("".join(rows)):  # or they are the ruled lines of a read-me
            return frozenset(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) - FLOOR - {" "}
    return frozenset()


def _with_choices(maze: Maze) -> Maze:
    """Without an `r` at each empty junction, white cells would pace in their pen for ever."""
    rows = [list(row) for row in maze.rows]
    for x, y in maze.corridors:
        if rows[y][x] == EMPTY and len(maze.exits((x, y))) > 2:
            rows[y][x] = CHOICE
    return Maze(["".join(row) for row in rows])
