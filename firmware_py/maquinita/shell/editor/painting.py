"""The editor's main screen. The stick moves the cursor and B paints; above the grid are the tools."""

from collections.abc import Sequence

from maquinita.controls import Pointer
from maquinita.errors import warn
from maquinita.kit import Button, Cell, Direction, Text, inside
from maquinita.kit.drawing import Canvas, blink
from maquinita.shell.context import Context
from maquinita.shell.editor import files, picture
from maquinita.shell.editor.draft import MIRRORS, Draft, Tool, tools_of
from maquinita.shell.editor.naming import Naming
from maquinita.shell.keys import Keys
from maquinita.shell.look import sounds
from maquinita.shell.look.page import is_tight, key_for
from maquinita.shell.match import Plan
from maquinita.shell.scenes.scene import Scene

TOOLS_TICKS = 40  # B held still for this long goes to the tools
KEEP_TICKS = 120  # after the last change, the drawing is kept on the disk
HINT_TICKS = 150
PAINTS, TO_TOOLS = (
    Text("{key} paints", "{key} pinta"),
    Text("Hold {key}: tools", "Mantén {key}: herramientas"),
)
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
                files.keep_unfinished(self.context, self.draft)
            except OSError as error:
                if self._kept:
                    warn(f"The drawing cannot be kept: {error}")
                self._kept = False
            else:
                self._kept, self._keep_at = True, None

    def draw(self, canvas: Canvas) -> None:
        draft, tools = self.draft, tools_of(self.draft)
        layout = picture.grid_layout(canvas, draft, len(tools))
        marks, lit = self.fault[1] if self.fault else (), blink(self.age - self._moved_at, 24)
        picture.draw_grid(canvas, layout, draft, marks, self.tool is None, lit)
        picture.draw_tools(canvas, tools, draft, self.tool)
        if self.tool is not None and not is_tight(canvas):
            tool = tools[self.tool]
            trouble = self.fault[0] if self.fault and tool.key in ("try", "save") else None
            picture.draw_words(canvas, len(tools), tool, trouble or tool.name, bool(trouble))
        elif self.tool is None:
            brush = next(tool for tool in tools if tool.key == draft.brush)
            trouble = NOT_KEPT if not self._kept else self.fault[0] if self.fault else None
            picture.draw_words(canvas, len(tools), brush, trouble or self._hint(canvas, brush), bool(trouble))

    def _hint(self, canvas: Canvas, brush: Tool) -> Text:
        hints = (PAINTS, TO_TOOLS, brush.name)
        return hints[self.age // HINT_TICKS % len(hints)].format(key=key_for(canvas, Button.B) or "B")

    def _check(self) -> None:
        draft = self.draft
        self.fault = draft.editor.fault(draft.rows, self.context.canvas.size)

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
            self.context.sound(sounds.REFUSE)

    def _go_to_tools(self) -> None:
        self.context.sound(sounds.BACK)
        self.tool, self._stroke = self._last_tool, None

    def _use_tools(self, keys: Keys, index: int) -> None:
        tools = tools_of(self.draft)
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
            self.context.sound(sounds.REFUSE)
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
            self.context.sound(sounds.CONFIRM)
            draft.mirror = (draft.mirror + 1) % len(MIRRORS)
        else:
            self.context.sound(sounds.CONFIRM)
            draft.brush, self.tool = key, None

    def _use_mouse(self, pointer: Pointer) -> bool:
        """Whether it acted on the grid. The left button paints, and the right one rubs out."""
        draft, pressed = self.draft, pointer.left_pressed or pointer.right_pressed
        layout = picture.grid_layout(self.context.canvas, draft, len(tools_of(draft)))
        cell = (
            (pointer.at[0] - layout.board.x) // layout.cell,
            (pointer.at[1] - layout.board.y) // layout.cell,
        )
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
    parts = (step / steps for step in range(steps + 1))
    return [
        (round(start[0] + (end[0] - start[0]) * part), round(start[1] + (end[1] - start[1]) * part))
        for part in parts
    ]
