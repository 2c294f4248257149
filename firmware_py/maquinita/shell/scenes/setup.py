"""Asks for each button in turn, and keeps the answers."""

from pygame import Rect

from maquinita.boards.setup import forget_setup, save_setup
from maquinita.controls import Meaning
from maquinita.controls.setup import Heard, Questions
from maquinita.errors import MaquinitaError, warn
from maquinita.kit import TICKS_PER_SECOND, Button, Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.context import Context
from maquinita.shell.keys import Keys
from maquinita.shell.look import sounds
from maquinita.shell.look.colours import GOLD, GREEN, PALE, PLATE, RED, WHITE
from maquinita.shell.look.page import SORRY, night, page
from maquinita.shell.scenes.message import Message
from maquinita.shell.scenes.scene import Scene

NEEDED_SECONDS, OPTIONAL_SECONDS, OFFER_SECONDS = 15, 5, 8
RELEASE_TICKS = 2 * TICKS_PER_SECOND  # how long to wait for the last answer to be let go
QUESTIONS = {
    Button.UP: Text("UP", "ARRIBA"),
    Button.DOWN: Text("DOWN", "ABAJO"),
    Button.LEFT: Text("LEFT", "IZQUIERDA"),
    Button.RIGHT: Text("RIGHT", "DERECHA"),
    Button.B: Text("B (choose)", "B (elegir)"),
    Button.E: Text("E (back)", "E (volver)"),
    Button.V: Text("V (life)", "V (vida)"),
    Button.M: Text("M (music)", "M (música)"),
    Button.START: Text("START", "START"),
    Button.BACK: Text("BACK", "BACK"),
}
TITLES = (Text("Press the button for", "Pulsa el botón para"), Text("Player 2: press", "Jugador 2: pulsa"))
OFFER_TITLE = Text("New controls!", "¡Controles nuevos!")
OFFER = Text("Press a button", "Pulsa un botón"), Text("to set them up", "para configurarlos")
WAIT = Text("Wait to skip it", "Espera para saltarlo")
WAIT_ALONE = Text("One player? Just wait", "¿Un jugador? Espera")
FIRST_PLAYERS = Text("That one is player 1's", "Ese es del jugador 1")
ANSWER = Text("{button}: {where}", "{button}: {where}")
TAKEN = Text("That one is {button}", "Ese es {button}")
SAVED = Text("The buttons are saved.", "Los botones se guardaron.")
INCOMPLETE = Text(
    "The stick and B are needed. Nothing was changed.", "Hacen falta la palanca y B. No se cambió nada."
)
UNSAVED = Text(
    "The buttons could not be saved. The log says why.",
    "No se guardaron los botones. El registro dice por qué.",
)


class Setup(Scene):
    music = None
    obeys_m = False
    timeout_seconds = 0

    def __init__(self, context: Context, offered: bool = False) -> None:
        """`offered`: nobody asked for it, so it begins only if a pad is pressed."""
        super().__init__(context)
        controls, board = context.parts.controls, context.parts.board()
        self.questions = Questions(board, 2 if controls.seat_labels(1) or not board.display.is_panel else 1)
        self.saved = False
        self._offered = offered
        self._listener = controls.listen()
        self._waited_ticks = 0
        self._release_ticks = RELEASE_TICKS if self._listener.anything_held else 0
        self._remark: tuple[Text, str] | None = None

    @property
    def _allowed_ticks(self) -> int:
        seconds = NEEDED_SECONDS if self.questions.is_needed else OPTIONAL_SECONDS
        return (OFFER_SECONDS if self._offered else seconds) * TICKS_PER_SECOND

    def step(self, keys: Keys) -> None:
        self.context.idle.reset()
        if keys.given.pointer and keys.given.pointer.right_pressed:
            self.go_back()
            return
        # A stick that brushes a diagonal must not answer two questions.
        heard = self._listener.heard()
        if self._offered:  # the player may still be trying the cross, which must not answer for UP
            heard = [each for each in heard if not each.signal.name.startswith(("axis", "hat"))]
        if self._release_ticks and self._listener.anything_held:
            self._release_ticks -= 1
            return
        self._release_ticks = RELEASE_TICKS if heard else 0
        self._waited_ticks += 1
        if not heard and self._waited_ticks < self._allowed_ticks:
            return
        if self._offered:
            self._answer_offer(accepted=bool(heard) and heard[0].accepts_offer)
        elif heard:
            self._hear(heard[0])
        else:
            self._remark, self._waited_ticks = None, 0
            self.questions.skip()
        if self.questions.current is None:
            self._save()

    def leave(self) -> None:
        self._listener.close()

    def draw(self, canvas: Canvas) -> None:
        night(canvas)
        seat, button = self.questions.current or Meaning(0, Button.UP)
        line, room = canvas.line, page(canvas, OFFER_TITLE if self._offered else TITLES[seat])
        x, y = room.center
        words, remark = (OFFER[0], (OFFER[1], WHITE)) if self._offered else (QUESTIONS[button], self._remark)
        canvas.text(words, x, y - line * 3 // 2, line * 2, GOLD, width=room.width - line)
        bar = Rect(0, 0, room.width * 2 // 3, max(3, line // 3))
        bar.center = (x, y + line // 3)
        canvas.box(bar, PLATE)
        bar.width -= bar.width * self._waited_ticks // self._allowed_ticks
        canvas.box(bar, GREEN)
        if remark:
            canvas.text(remark[0], x, y + line * 4 // 3, 0, remark[1])
        if self._offered or not self.questions.is_needed:
            wait = WAIT_ALONE if (seat, button) == (1, Button.UP) else WAIT
            canvas.text(wait, x, y + line * 7 // 3 + 1, 0, PALE)

    def _answer_offer(self, accepted: bool) -> None:
        if accepted:
            self._offered, self._waited_ticks = False, 0
            self.context.sound(sounds.CONFIRM)
        else:
            self.go_back()

    def _hear(self, heard: Heard) -> None:
        asked, owner = self.questions.current, self.questions.owner_of(heard)
        assert asked
        if owner or not self.questions.accepts(heard):
            self.context.sound(sounds.REFUSE)
            own = owner and owner.seat == asked.seat
            self._remark = (
                TAKEN.format(button=QUESTIONS[owner.button]) if owner and own else FIRST_PLAYERS,
                RED,
            )
        else:
            self.context.sound(sounds.CONFIRM)
            self.questions.answer(heard)
            where = heard.signal.label.removeprefix("key ").removeprefix("pad ")
            self._remark = (ANSWER.format(button=QUESTIONS[asked.button], where=where), PALE)
            self._waited_ticks = 0

    def _save(self) -> None:
        parts, questions = self.context.parts, self.questions
        if not questions.answers(0):
            self.replace(Message(self.context, SORRY, INCOMPLETE))
            return
        answers, guids = (questions.answers(0), questions.answers(1)), (questions.guid(0), questions.guid(1))
        try:
            parts.controls.rebind(save_setup(parts.data_folder, parts.board(), *answers, guids))
        except (OSError, MaquinitaError) as error:
            warn(f"The buttons were not saved: {error}")
            self.replace(Message(self.context, SORRY, UNSAVED))
        else:
            self.saved = True
            self.replace(Message(self.context, Text("Done!", "¡Listo!"), SAVED, False))


def restore_defaults(scene: Scene) -> None:
    context = scene.context
    try:
        forget_setup(context.parts.data_folder)
        context.parts.controls.rebind(context.parts.board())
    except (OSError, MaquinitaError) as error:
        warn(f"The default buttons were not restored: {error}")
        scene.open(Message(context, SORRY, UNSAVED))
