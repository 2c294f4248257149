"""A few words that the player must see."""

from maquinita.errors import MaquinitaError
from maquinita.kit import Text
from maquinita.kit.drawing import Canvas
from maquinita.process.faults import GameError
from maquinita.shell.context import Context
from maquinita.shell.look import GO_ON, SORRY, icons
from maquinita.shell.look.cards import Card, pills, pills_height
from maquinita.shell.look.hints import Hint, confirm_hint
from maquinita.shell.look.page import is_tight, page, paged_text, take_top
from maquinita.shell.scenes.scene import Choosing, Scene

NOT_SAVING = Text("Scores are not being saved: {why}.", "No se guardan los récords: {why}.")
DAMAGED = Text(
    "The score file was damaged. It is set aside.", "El archivo de récords estaba dañado. Se guardó aparte."
)
REASONS = {
    "full": Text("the disk is full", "el disco está lleno"),
    "read-only": Text("the folder is read-only", "la carpeta es de solo lectura"),
    "overlay": Text("the read-only overlay is on", "el modo de solo lectura está activado"),
    "newer": Text("their file is from a newer version", "su archivo es de una versión más nueva"),
}
OTHER_REASON = Text("their file cannot be used", "no se puede usar su archivo")
HAS_A_FAULT = Text("{name} has a fault", "{name} tiene un error")
CHOICES = (Card(Text("Try again", "Reintentar"), icons.AGAIN), Card(Text("Menu", "Menú"), icons.RETURN))


class Message(Scene):
    is_still = True
    timeout_seconds = 30
    may_be_closed = True

    def __init__(self, context: Context, title: Text | str, words: Text | str, warn: bool = True) -> None:
        super().__init__(context)
        self.title, self.words, self._warn = title, words, warn

    def draw(self, canvas: Canvas) -> None:
        room = page(canvas, self.title, [confirm_hint(canvas, GO_ON)] if self.may_be_closed else [])
        if not is_tight(canvas):
            room.inflate_ip(-canvas.line, -room.height // 5)
            if self._warn:
                icon = canvas.sprite(icons.WARNING, *room.midtop, canvas.line * 5 // 2, anchor="midtop")
                take_top(room, icon.height)
        canvas.paragraph(self.words, room)


class Fault(Choosing):
    """A game has failed: where, why, and a way to try again."""

    music = None
    choices = CHOICES

    def __init__(self, context: Context, error: MaquinitaError) -> None:
        super().__init__(context)
        self.error = error
        if context.flow.faults_stay:
            self.timeout_seconds = 0

    def choose(self) -> None:
        if self.index:
            self.go_back()
        else:
            self.confirmed()
            self.context.flow.try_again()

    def draw(self, canvas: Canvas) -> None:
        title = HAS_A_FAULT.format(name=self.error.name) if isinstance(self.error, GameError) else SORRY
        words = self.error.brief if isinstance(self.error, GameError) else self.error.words
        room = page(canvas, None if is_tight(canvas) else title)
        margin = 0 if canvas.tiny else canvas.line // 2
        room.height -= pills_height(canvas) + margin
        paged_text(canvas, room.inflate(-2 * margin, 0), words, self.age)
        pills(canvas, CHOICES, self.index, canvas.height - margin)


def store_problem(context: Context, problem: str) -> Message:
    fixed = problem == "damaged" and context.store.saving
    words = DAMAGED if fixed else NOT_SAVING.format(why=REASONS.get(problem, OTHER_REASON))
    return Message(context, SORRY, words)


def draw_notice(canvas: Canvas, words: str, hints: list[Hint], age: int) -> None:
    """A message of any length, in pages that turn by themselves."""
    room = page(canvas, SORRY, [] if is_tight(canvas) else hints)
    paged_text(canvas, room.inflate(-canvas.line // 2, 0), words, age)
