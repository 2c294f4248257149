"""For the builder: setting up the buttons, seeing each one live, and a pattern to test the display."""

from pygame import Rect

from maquinita.boards.setup import forget_setup, save_setup
from maquinita.controls import Input, Meaning
from maquinita.controls.setup import Heard, Questions
from maquinita.errors import MaquinitaError, warn
from maquinita.kit import TICKS_PER_SECOND, Button, Text
from maquinita.kit.drawing import Canvas
from maquinita.shell import look
from maquinita.shell.context import Context
from maquinita.shell.keys import WAYS, Keys
from maquinita.shell.look import GOLD, GREEN, INK, PALE, PLATE, RED, WHITE, icons, sounds
from maquinita.shell.look.hints import Hint, confirm_hint, held_key
from maquinita.shell.look.page import is_tight, page, two_columns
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
PRESS_EACH = Text("Press each button", "Pulsa cada botón")
PRESS_EACH_OF = Text("{player}: press each button", "{player}: pulsa cada botón")
COLOUR_BARS = (
    ("#ff0000", Text("red", "rojo")),
    ("#00ff00", Text("green", "verde")),
    ("#0000ff", Text("blue", "azul")),
)


class Setup(Scene):
    """Asks for each button in turn, and keeps the answers."""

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
        if self._offered and heard and heard[0].accepts_offer:
            self._offered, self._waited_ticks = False, 0
            self.confirmed()
        elif self._offered:
            self.go_back()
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

    def _hear(self, heard: Heard) -> None:
        asked, owner = self.questions.current, self.questions.owner_of(heard)
        assert asked
        if owner or not self.questions.accepts(heard):
            self.refused()
            own = owner and owner.seat == asked.seat
            words = TAKEN.format(button=QUESTIONS[owner.button]) if owner and own else FIRST_PLAYERS
            self._remark = words, RED
        else:
            self.confirmed()
            self.questions.answer(heard)
            where = heard.signal.label.removeprefix("key ").removeprefix("pad ")
            self._remark = (ANSWER.format(button=QUESTIONS[asked.button], where=where), PALE)
            self._waited_ticks = 0

    def _save(self) -> None:
        parts, questions = self.context.parts, self.questions
        if not questions.answers(0):
            self.replace(Message(self.context, look.SORRY, INCOMPLETE))
            return
        answers, guids = (questions.answers(0), questions.answers(1)), (questions.guid(0), questions.guid(1))
        try:
            parts.controls.rebind(save_setup(parts.data_folder, parts.board(), *answers, guids))
        except (OSError, MaquinitaError) as error:
            warn(f"The buttons were not saved: {error}")
            self.replace(Message(self.context, look.SORRY, UNSAVED))
        else:
            self.saved = True
            self.replace(Message(self.context, Text("Done!", "¡Listo!"), SAVED, False))


def restore_defaults(context: Context) -> None:
    try:
        forget_setup(context.parts.data_folder)
        context.parts.controls.rebind(context.parts.board())
    except (OSError, MaquinitaError) as error:
        warn(f"The default buttons were not restored: {error}")
        context.scenes.open(Message(context, look.SORRY, UNSAVED))


class ButtonTest(Scene):
    music = None
    obeys_m = False
    _seats = Input().seats
    _seat = 0  # of the player who pressed last

    def step(self, keys: Keys) -> None:
        fresh = [seat for seat in (0, 1) if keys.seats[seat] - self._seats[seat]]
        self._seats, self._seat = keys.seats, fresh[0] if fresh else self._seat
        if keys.long_press:
            self.replace(Pattern(self.context))
        elif keys.given.pointer and keys.given.pointer.right_pressed:
            self.go_back()
        elif fresh:
            self.confirmed()

    def draw(self, canvas: Canvas) -> None:
        line, controls = canvas.line, self.context.parts.controls
        player = look.PLAYER.format(number=self._seat + 1)
        title = PRESS_EACH_OF.format(player=player) if controls.seat_labels(1) else PRESS_EACH
        # A small screen has no room for a title. Player 1's next press brings the usual hint back.
        tight = is_tight(canvas)
        hint = Hint(player, Text("", "")) if self._seat and tight else Hint(held_key(canvas), look.GO_ON)
        room = page(canvas, None if tight else title, [hint])
        buttons = [button for button in Button if button in controls.seat_labels(self._seat)]
        for button, area in zip(buttons, two_columns(canvas, room, len(Button), line * 13), strict=False):
            self._draw_button(canvas, button, area)

    def _draw_button(self, canvas: Canvas, button: Button, area: Rect) -> None:
        held, height = button in self._seats[self._seat], max(9, min(canvas.line, area.height))
        canvas.box(area, GOLD if held else PLATE, radius=area.height // 4)
        ink, pad = INK if held else WHITE, 1 if height == 9 else height // 3
        if button in WAYS:
            name = Rect(area.left + pad, area.top, height, area.height)
            canvas.disc(*name.center, height, INK)
            canvas.sprite(icons.ARROW, *name.center, height * 2 // 3, turn=WAYS[button].turn)
        else:
            words = button.name[:2] if is_tight(canvas) else button.name
            name = canvas.text(words, area.left + pad, area.centery, height, ink, anchor="midleft")
        source = self.context.parts.controls.describe(button, self._seat)
        width = area.right - name.right - 2 * pad
        if source.startswith(("key ", "pad ")):
            source = source[4:]
        elif canvas.text_width(source, height) > width:
            source = source.removeprefix("GPIO")
        canvas.text(source, area.right - pad, area.centery, height, ink, anchor="midright", width=width)


class Pattern(Scene):
    """A right display shows an unbroken edge, an arrow that points up, and each colour by its name."""

    music = None

    def step(self, keys: Keys) -> None:
        if self.age == 1:
            self.context.sound(sounds.SIGNED)
        super().step(keys)

    def draw(self, canvas: Canvas) -> None:
        line, whole = canvas.line, canvas.rect
        canvas.fill("black")
        for inset in (0, 2, 4):
            canvas.box(whole.inflate(-2 * inset, -2 * inset), WHITE, line=1)
        canvas.sprite(icons.ARROW, whole.centerx, 6 + line // 2, line, turn=90)
        canvas.text(f"{canvas.width}×{canvas.height}", whole.centerx, 6 + line * 3 // 2)
        bars = Rect(8, 8 + 2 * line, whole.width - 16, whole.height - 16 - 3 * line)
        if canvas.mono:
            for x in range(bars.left, bars.right - 3, 8):
                for y in range(bars.top, bars.bottom - 3, 4):
                    canvas.box((x + (y - bars.top) % 8, y, 4, 4), WHITE)
        else:
            for place, (colour, name) in enumerate(COLOUR_BARS):
                bar = Rect(bars.left + place * (bars.width // 3), bars.top, bars.width // 3, bars.height)
                canvas.box(bar, colour)
                canvas.text(name, *bar.center, rim="black")
        words = Text("{key}: {does}", "{key}: {does}").format(key=confirm_hint(canvas).key, does=look.BACK)
        canvas.text(words, whole.centerx, whole.bottom - 6, anchor="midbottom")
