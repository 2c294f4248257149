"""The editor's main screen. The stick moves the cursor and B paints; above the grid are the tools."""

from collections.abc import Sequence

from pygame import Rect

from maquinita.controls import Pointer
from maquinita.errors import warn
from maquinita.kit import Button, Cell, Direction, Sprite, Text, between, inside
from maquinita.kit.drawing import Canvas, Layout, blink, plate
from maquinita.shell.context import Context
from maquinita.shell.editor.dialogs import Naming
from maquinita.shell.editor.draft import MIRRORS, Draft, Tool
from maquinita.shell.keys import Keys
from maquinita.shell.look import GOLD, INK, PALE, PLATE, RED, WHITE, icons, sounds
from maquinita.shell.look.hints import add_target, key_for
from maquinita.shell.look.page import is_tight, night
from maquinita.shell.match import Plan
from maquinita.shell.scenes.scene import Scene

TOOLS_TICKS = 40  # B held still for this long goes to the tools
KEEP_TICKS = 120  # after the last change, the drawing is kept on the disk
HINT_TICKS = 150
PAINTS = Text("{key} paints", "{key} pinta")
TO_TOOLS = Text("Hold {key}: tools", "Mantén {key}: herramientas")
NOT_KEPT = Text("It cannot be saved", "No se puede guardar")


class Editor(Scene):
    timeout_seconds = 300

    def __init__(self, context: Context, draft: Draft) -> None:
        super().__init__(context)
        self.draft = draft
        self.tool: int | None = None  # the one that is chosen, while the cursor is among the tools
        self.fault: tuple[Text, Sequence[Cell]] | None = None
        self._last_tool = 0
        self._stroke: str | None = None  # the letter that is being painted
        self._undo_on_hold = False
        self._moved_in_stroke = False
        self._last_pointed: Cell | None = None
        self._keep_at: int | None = None
        self._kept = True
        self._moved_at = 0
        self._check()

    def step(self, keys: Keys) -> None:
        rows = self.draft.rows
        if not (keys.given.pointer and self._use_mouse(keys.given.pointer)):
            self.tool = self.tool if keys.pointed is None else keys.pointed
            self._paint(keys) if self.tool is None else self._use_tools(keys, self.tool)
        if self.draft.rows != rows:
            self.context.sound(sounds.MOVE)
            self._keep_at = self.age + KEEP_TICKS
            self._check()
        if self.age == self._keep_at:
            self.leave()

    def leave(self) -> None:
        if self._keep_at is not None:
            try:
                self.draft.keep_unfinished(self.context)
            except OSError as error:
                if self._kept:
                    warn(f"The drawing cannot be kept: {error}")
                self._kept = False
            else:
                self._kept, self._keep_at = True, None

    def draw(self, canvas: Canvas) -> None:
        draft, tools = self.draft, self.draft.tools
        words, marks = self.fault or (None, ())
        _draw_grid(canvas, draft, marks, self.tool is None, lit=blink(self.age - self._moved_at, 24))
        _draw_tools(canvas, draft, self.tool)
        if self.tool is None:
            brush = next(tool for tool in tools if tool.key == draft.brush)
            _draw_words(canvas, draft, brush, self._hint(canvas, brush), words if self._kept else NOT_KEPT)
        elif not is_tight(canvas):
            tool = tools[self.tool]
            _draw_words(canvas, draft, tool, tool.name, words if tool.key in ("try", "save") else None)

    def _hint(self, canvas: Canvas, brush: Tool) -> Text:
        hints = (PAINTS, TO_TOOLS, brush.name)
        return hints[self.age // HINT_TICKS % len(hints)].format(key=key_for(canvas, Button.B) or "B")

    def _check(self) -> None:
        self.fault = self.draft.editor.fault(self.draft.rows, self.context.canvas.size)

    def _paint(self, keys: Keys) -> None:
        """Painting what is there already rubs it out. B held while the cursor moves paints a line."""
        draft = self.draft
        if keys.confirm:
            self._stroke = draft.editor.empty if draft.letter(draft.cursor) == draft.brush else draft.brush
            draft.begin_stroke()
            self._undo_on_hold, self._moved_in_stroke = draft.paint(draft.cursor, self._stroke), False
        elif keys.held.isdisjoint((Button.B, Button.START)):
            self._stroke = None
        if keys.move and inside(keys.move.of(draft.cursor), draft.size):
            draft.cursor, self._moved_at, self._moved_in_stroke = keys.move.of(draft.cursor), self.age, True
            if self._stroke:
                draft.paint(draft.cursor, self._stroke)
        elif self._stroke and keys.b_ticks == TOOLS_TICKS and not self._moved_in_stroke:
            if self._undo_on_hold:
                draft.undo()
            self._go_to_tools()
        elif keys.back or (not self._stroke and not keys.pressed.isdisjoint((Button.UP, Button.DOWN))):
            self._go_to_tools()  # only by a new press past the edge, so that a held stick stops there
        elif Button.V in keys.pressed and not draft.undo():
            self.refused()

    def _go_to_tools(self) -> None:
        self.context.sound(sounds.BACK)
        self.tool, self._stroke = self._last_tool, None

    def _use_tools(self, keys: Keys, index: int) -> None:
        tools = self.draft.tools
        if keys.confirm:
            self._last_tool = index
            self._use(tools[index].key)
        elif keys.back and index == len(tools) - 1:
            self._use("leave")
        elif keys.back:
            self.tool = len(tools) - 1
        elif keys.move in (Direction.UP, Direction.DOWN):
            self.tool = None
        elif keys.move:
            self.tool = (index + keys.move.dx) % len(tools)
        self.moved(index, index if self.tool is None else self.tool)

    def _use(self, key: str) -> None:
        draft = self.draft
        if key in ("try", "save") and self.fault:
            self.refused()
            self.tool, draft.cursor = None, next(iter(self.fault[1]), draft.cursor)
        elif key == "try":
            level = draft.editor.level(draft.title or " ", draft.rows)
            self.confirmed()
            self.context.flow.play(Plan(draft.entry, level, company="trial"))
        elif key == "save":
            self.confirmed()
            self.open(Naming(self.context, draft))
        elif key == "leave":
            self.confirmed()
            self.context.flow.stop_drawing(draft)
        elif key == "undo":
            self.context.sound(sounds.BACK if draft.undo() else sounds.REFUSE)
        elif key == "mirror":
            self.confirmed()
            draft.mirror = (draft.mirror + 1) % len(MIRRORS)
        else:
            self.confirmed()
            draft.brush, self.tool = key, None

    def _use_mouse(self, pointer: Pointer) -> bool:
        """Whether it acted on the grid. The left button paints, and the right one rubs out."""
        draft, pressed = self.draft, pointer.left_pressed or pointer.right_pressed
        layout, (x, y) = grid_layout(self.context.canvas, draft), pointer.at
        cell = (x - layout.board.x) // layout.cell, (y - layout.board.y) // layout.cell
        dragging = self._last_pointed if pointer.left_held or pointer.right_held else None
        self._last_pointed = dragging
        if not (inside(cell, draft.size) and (pointer.moved or pressed)):
            return False
        self.tool, draft.cursor = None, cell
        if pressed:
            draft.begin_stroke()
        if pressed or dragging:
            letter = draft.editor.empty if pointer.right_pressed or pointer.right_held else draft.brush
            for each in _line(cell if pressed or not dragging else dragging, cell):
                draft.paint(each, letter)
            self._last_pointed = cell
        return True


def _line(start: Cell, end: Cell) -> list[Cell]:
    """A fast mouse skips cells."""
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
    points = (between(start, end, step / steps) for step in range(steps + 1))
    return [(round(x), round(y)) for x, y in points]


def _bars(canvas: Canvas, draft: Draft) -> tuple[Rect, Rect]:
    """The tools' above the grid, and the words' below it. The smallest screens share one."""
    top = Rect(0, 0, canvas.width, max(9, min(canvas.width // len(draft.tools), canvas.line * 2)))
    height = canvas.line * 3 // 2 if canvas.large else canvas.line + (not canvas.tiny)
    return top, top if is_tight(canvas) else Rect(0, canvas.height - height, canvas.width, height)


def grid_layout(canvas: Canvas, draft: Draft) -> Layout:
    tools, words = _bars(canvas, draft)
    bottom = canvas.height if is_tight(canvas) else words.top
    room = Rect(0, tools.bottom, canvas.width, bottom - tools.bottom)
    margin = -canvas.line // 2 if canvas.large else 0
    return Layout(canvas, draft.size, room.inflate(margin, margin))


def _draw_grid(canvas: Canvas, draft: Draft, marks: Sequence[Cell], cursor: bool, lit: bool) -> None:
    """`marks` are where the fault is. In one bit they and the cursor blink, so that their cells show too."""
    night(canvas)
    layout = grid_layout(canvas, draft)
    canvas.box(layout.board, draft.editor.ground)
    pictures = {letter: picture for letter, _, picture in draft.editor.brushes}
    wall = draft.editor.brushes[0][0]
    if canvas.mono:
        canvas.group(_draw_thin_walls, canvas, layout.board.topleft, layout.cell, draft.rows, wall)
        del pictures[wall]
    brushes = tuple(pictures.items())
    for y, row in enumerate(draft.rows):
        canvas.group(_draw_row, canvas, layout.area((0, y)).topleft, layout.cell, row, brushes)
    edge = max(1, layout.cell // 10)
    for cell in marks if not (canvas.mono and lit) else ():
        canvas.sprite(icons.CROSS, *layout.centre(cell), layout.cell)
    if cursor:
        for image in draft.mirrored(draft.cursor) if not canvas.mono else ():
            canvas.box(layout.area(image), PALE, line=edge)
        frame = layout.area(draft.cursor).inflate(2 * edge, 2 * edge)
        canvas.box(frame.inflate(2, 2), INK, line=edge + 2)
        canvas.box(frame, GOLD if lit else WHITE, line=0 if canvas.mono and lit else edge)


def _draw_thin_walls(canvas: Canvas, corner: Cell, cell: int, rows: Sequence[str], wall: str) -> None:
    """In one bit, whole blocks would hide what lies between them."""
    walls = {(x, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter == wall}
    for x, y in sorted(walls):
        left, top = corner[0] + x * cell + cell // 2, corner[1] + y * cell + cell // 2
        if walls.isdisjoint(way.of((x, y)) for way in Direction):  # or it would look like food
            canvas.box((left - 2, top - 2, 4, 4), WHITE)
        canvas.box((left - 1, top - 1, 2 + cell * ((x + 1, y) in walls), 2), WHITE)
        canvas.box((left - 1, top - 1, 2, 2 + cell * ((x, y + 1) in walls)), WHITE)


def _draw_row(canvas: Canvas, at: Cell, cell: int, row: str, brushes: Sequence[tuple[str, Sprite]]) -> None:
    sprites = dict(brushes)
    for x, letter in enumerate(row):
        if letter in sprites:
            canvas.sprite(sprites[letter], at[0] + x * cell + cell // 2, at[1] + cell // 2, cell)


def _draw_tools(canvas: Canvas, draft: Draft, chosen: int | None) -> None:
    (bar, _), tools = _bars(canvas, draft), draft.tools
    if is_tight(canvas) and chosen is None:
        return
    canvas.box(bar, INK)
    pitch = min(bar.width // len(tools), bar.height * 5 // 4)
    for place, tool in enumerate(tools):
        area = Rect(bar.centerx + (2 * place - len(tools)) * pitch // 2, 0, pitch, bar.height)
        in_use = tool.key == draft.brush or (tool.key == "mirror" and draft.mirror > 0)
        if in_use and canvas.mono:
            canvas.box((area.left + 1, area.bottom - 1, pitch - 2, 1), WHITE)
        elif in_use:
            canvas.box(area, PLATE, radius=pitch // 5)
        canvas.sprite(tool.picture, *area.center, 7 if bar.height < 14 else bar.height * 3 // 4)
        if place == chosen:
            frame = area.inflate(2, 2) if canvas.mono else area
            canvas.box(frame, GOLD, radius=pitch // 5, line=max(1, pitch // 14))
        add_target(canvas, area, Button.B, place)
    if is_tight(canvas) and chosen is not None:
        plate(canvas, tools[chosen].name, bar.bottom + 9, 9, GOLD, INK)


def _draw_words(canvas: Canvas, draft: Draft, tool: Tool, words: Text, fault: Text | None) -> None:
    _, bar = _bars(canvas, draft)
    icon, words, colour = (icons.WARNING, fault, RED) if fault else (tool.picture, words, WHITE)
    canvas.box(bar, INK)
    height = canvas.line if canvas.large or canvas.tiny else canvas.line * 5 // 6
    width = min(canvas.text_width(words, height), bar.width - height * 4 // 3)
    left = bar.centerx - (width + height * 4 // 3) // 2
    canvas.sprite(icon, left + height // 2, bar.centery, height)
    canvas.text(words, left + height * 4 // 3, bar.centery, height, colour, anchor="midleft", width=width)
