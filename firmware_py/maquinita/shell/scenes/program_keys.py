"""A program's keys: showing what each button does, changing that, and writing with the stick."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from pygame import Rect

from maquinita.boards.keys import KEY_ALIASES
from maquinita.kit import Button, Text
from maquinita.kit.drawing import Canvas, lettering
from maquinita.programs.keys import ARROWS
from maquinita.programs.notes import ACTIONS, BUTTONS, STICK, KeyMap, Seat, can_do
from maquinita.programs.running import Running
from maquinita.shell.context import Context
from maquinita.shell.keys import Keys
from maquinita.shell.look import BACK, GOLD, INK, PALE, PAUSE, PLATE, PLAY, PLAYER, WHITE, icons, sounds
from maquinita.shell.look.hints import Hint, add_target, confirm_hint, held_key, key_for
from maquinita.shell.look.page import is_tight, night, page
from maquinita.shell.scenes.lists import ListScene, Row, stepped
from maquinita.shell.scenes.scene import Scene
from maquinita.works import Work

FORMAT = 1
THE_STICK = Text("Stick", "Palanca")
THE_ARROWS = Text("Arrows", "Flechas")
WRITE_IN_PAUSE = Text("To write, pause.", "Para escribir, pausa.")
KEYBOARD_TOO = Text("Or use its own keys.", "O usa sus propias teclas.")
WHOSE = Text("Player", "Jugador")
RESET = Text("As at first", "Como al principio")
NAMES = {
    "up": Text("Up", "Arriba"),
    "down": Text("Down", "Abajo"),
    "left": Text("Left", "Izquierda"),
    "right": Text("Right", "Derecha"),
    "space": Text("Space", "Espacio"),
    "enter": Text("Enter", "Intro"),
    "backspace": Text("Backspace", "Borrar"),
    "left shift": Text("Left Shift", "Mayús izq."),
    "right shift": Text("Right Shift", "Mayús der."),
    "left ctrl": Text("Left Ctrl", "Ctrl izq."),
    "right ctrl": Text("Right Ctrl", "Ctrl der."),
    "click": Text("Click", "Clic"),
    "right click": Text("Right click", "Clic derecho"),
    "pointer": Text("Mouse", "Ratón"),
    "hat": Text("D-pad", "Cruceta"),
    "escape": Text("Esc", "Esc"),
    **{name: Text(sign, sign) for sign, name in KEY_ALIASES.items() if len(sign) == 1},
}

WRITE = Text("Write", "Escribir")
CAPITALS, RUB_OUT, CANCEL, DONE = "Aa", "\b", "\x1b", "OK"
COLUMNS, ROWS = 11, 4
TILES = (*"abcdefghijklmnñopqrstuvwxyz0123456789", " ", ".", "-", CAPITALS, RUB_OUT, CANCEL, DONE)
LONGEST = 60


def name_of(*actions: str) -> Text:
    names = [NAMES.get(a) or Text(a.capitalize(), a.replace("button", "botón").capitalize()) for a in actions]
    return _joined(names)


def _joined(names: list[Text]) -> Text:
    return Text(*(" + ".join(words) for words in zip(*names, strict=True))) if names else Text("-", "-")


def _stick_name(seat: Seat) -> Text:
    """Such as "WASD + Mouse"."""
    ways = (Button.UP, Button.LEFT, Button.DOWN, Button.RIGHT)
    actions = list(dict.fromkeys(action for way in ways for action in seat.get(way, ())))
    letters = "".join(action for action in actions if len(action) == 1).upper()
    others = [action for action in actions if len(action) > 1 and action not in ARROWS]
    names = [Text(letters, letters)] * bool(letters) + [THE_ARROWS] * any(key in actions for key in ARROWS)
    return _joined(names + [name_of(action) for action in others])


def draw_guide(
    canvas: Canvas, title: Text | str, running: Running, second: Mapping[Button, str], on_desktop: bool
) -> None:
    """`second` names player 2's buttons, if there are any."""
    pause = Hint(key_for(canvas, Button.BACK, Button.START) or held_key(canvas), PAUSE)
    room = page(canvas, title, [confirm_hint(canvas, PLAY), pause])
    seats = [(running.key_map[0], canvas.labels)]
    if running.needs.for_two and second and not (is_tight(canvas) or on_desktop):
        seats.append((running.key_map[1], second))
    line = canvas.line
    if (running.needs.text or on_desktop) and not is_tight(canvas):
        advice = KEYBOARD_TOO if on_desktop else WRITE_IN_PAUSE
        canvas.text(advice, room.centerx, room.bottom - line, 0, PALE, width=room.width)
        room.height -= 2 * line
    across = len(seats) if canvas.large else 1
    for number, (seat, labels) in enumerate(seats):
        rows: list[tuple[Text | str, Text]] = [(THE_STICK, _stick_name(seat))]
        rows += [(labels[b], name_of(*seat[b])) for b in BUTTONS[len(STICK) :] if b in labels and seat.get(b)]
        area = Rect(room.topleft, (room.width // across, room.height * across // len(seats)))
        area.move_ip((number * area.width, 0) if across > 1 else (0, number * area.height))
        if len(seats) > 1:
            rows = [("", PLAYER.format(number=number + 1)), *rows[: area.height // line - 1]]
        _draw_rows(canvas, area, rows)


def _draw_rows(canvas: Canvas, area: Rect, rows: list[tuple[Text | str, Text]]) -> None:
    line = canvas.line
    pitch = min(2 * line, area.height // len(rows))
    caps = max(canvas.text_width(key, line) for key, _ in rows) + line // 2
    words = min(max(canvas.text_width(does, line) for _, does in rows), area.width - caps - line // 2)
    cap = Rect(0, 0, caps, max(9, min(pitch - 2, line * 4 // 3)))
    cap.midleft = area.centerx - (caps + line // 2 + words) // 2, area.centery - pitch * (len(rows) - 1) // 2
    for key, does in rows:
        if key:
            canvas.box(cap, PALE, radius=line // 4)
            canvas.text(key, *cap.center, 0, INK)
        left = cap.right + line // 2 if key else cap.left
        canvas.text(
            does, left, cap.centery, 0, WHITE if key else GOLD, anchor="midleft", width=area.right - left
        )
        cap.y += pitch


def kept_keys(context: Context, work: Work, usual: KeyMap) -> KeyMap:
    with suppress(ValueError, LookupError, TypeError, AttributeError):  # none were kept
        first, second = map(_kept_seat, json.loads(context.store.program_keys(work.key))["seats"])
        return usual[0] | first, usual[1] | second
    return usual


def _kept_seat(kept: dict[Button, list[str]]) -> Seat:
    return {Button(button): tuple(a for a in kept[button] if can_do(button, a)) for button in kept}


class ChangeKeys(ListScene):
    title = Text("Change the keys", "Cambiar las teclas")
    music = None

    def __init__(self, context: Context, work: Work, running: Running) -> None:
        super().__init__(context)
        self._work, self._running, self._usual = work, running, running.needs.key_map()
        self._seat = 0
        needs = running.needs
        self._actions = [(action,) for action in dict.fromkeys([*needs.keys, *needs.clicks, *ACTIONS])]
        usual = ARROWS, "wsad", ["pointer"] * 4, ["joystick"] * 4
        steerings = [*needs.steerings, *(dict(zip(STICK, keys, strict=True)) for keys in usual)]
        self._sticks = [_stick(seat) for seat in self._usual]
        self._sticks += [tuple((keys[way],) if way in keys else () for way in STICK) for keys in steerings]

    def rows(self) -> Sequence[Row]:
        controls, seat = self.context.parts.controls, self._running.key_map[self._seat]
        labels = controls.seat_labels(1) if self._seat else controls.labels
        names: dict[Button, Text | str] = {b: labels[b] for b in BUTTONS[len(STICK) :] if b in labels}
        names |= {way: NAMES[way] for way in STICK}
        whose = Row(WHOSE, value=str(self._seat + 1), change=self._change_player)
        return [
            *([whose] if controls.seat_labels(1) else []),
            Row(THE_STICK, value=_stick_name(seat), change=self._change_stick),
            *(
                Row(name, value=name_of(*seat.get(button, ())), change=partial(self._change, button))
                for button, name in names.items()
            ),
            Row(RESET, self._reset),
            Row(BACK, self.close),
        ]

    def leave(self) -> None:
        """Only what differs is kept, so that a new version of the program brings its own new keys."""
        seats = [
            {button: actions for button, actions in seat.items() if actions != usual.get(button, ())}
            for seat, usual in zip(self._running.key_map, self._usual, strict=True)
        ]
        if not self.context.settings.locked:
            kept = json.dumps({"format": FORMAT, "seats": seats})
            self.context.store.set_program_keys(self._work.key, kept)

    def _change_player(self, by: int) -> None:
        self._seat = stepped((0, 1), self._seat, by)

    def _change_stick(self, by: int) -> None:
        seat = self._running.key_map[self._seat]
        seat.update(zip(STICK, stepped([*dict.fromkeys(self._sticks)], _stick(seat), by), strict=True))

    def _change(self, button: Button, by: int) -> None:
        seat, usual = self._running.key_map[self._seat], self._usual[self._seat].get(button, ())
        seat[button] = stepped([*dict.fromkeys([(), usual, *self._actions])], seat.get(button, ()), by)

    def _reset(self) -> None:
        self._running.key_map = self._running.needs.key_map()


def _stick(seat: Seat) -> tuple[tuple[str, ...], ...]:
    return tuple(seat.get(way, ()) for way in STICK)


class Letters(Scene):
    """A keyboard on the screen, for a program that wants a name or a word."""

    takes_text = True
    is_still = True
    music = None
    timeout_seconds = 300

    def __init__(self, context: Context, question: str, done: Callable[[str], object], pause: Scene) -> None:
        super().__init__(context)
        self.text = ""
        self.index = 0
        self._question, self._done, self._pause = question, done, pause
        self._capitals = False

    def step(self, keys: Keys) -> None:
        for letter in keys.given.typed:
            self._type(letter)
        self.index = self.index if keys.pointed is None else keys.pointed
        tile = TILES[self.index] if Button.B in keys.pressed else ""
        if tile == DONE or Button.START in keys.pressed:
            self._done(self.text)
            self.close()
        elif tile == CANCEL or keys.back:
            self.replace(self._pause)
        elif tile == CAPITALS:
            self._capitals = not self._capitals
        elif tile:
            self._type(tile.upper() if self._capitals else tile)
        elif keys.move:
            row, column = divmod(self.index, COLUMNS)
            self.index = (row + keys.move.dy) % ROWS * COLUMNS + (column + keys.move.dx) % COLUMNS
            self.context.sound(sounds.MOVE)

    def draw(self, canvas: Canvas) -> None:
        night(canvas)
        line = canvas.line
        width = min(canvas.width // COLUMNS, 2 * line)
        height = 11 if is_tight(canvas) else min(width * 4 // 3, canvas.height // 7)
        board = Rect(0, 0, COLUMNS * width, ROWS * height)
        board.midbottom = canvas.rect.centerx, canvas.height - (0 if is_tight(canvas) else line // 2)
        field = Rect(board.left, 0, board.width, 9 if is_tight(canvas) else line * 3 // 2)
        field.bottom = board.top - line // 5
        canvas.box(field, INK, radius=line // 4)
        written = self.text + "_"
        while canvas.text_width(written, line) > field.width - line:
            written = written[1:]
        canvas.text(written, *field.center, 0, WHITE)
        lines = lettering.wrapped(self._question, line, canvas.width, canvas.mono)
        asked = lines[-max(1, field.top // line) :]
        canvas.paragraph("\n".join(asked).strip() or WRITE, Rect(0, 0, canvas.width, field.top), colour=GOLD)
        for index, tile in enumerate(TILES):
            row, column = divmod(index, COLUMNS)
            area = Rect(board.left + column * width, board.top + row * height, width, height)
            add_target(canvas, area, Button.B, index)
            self._draw_tile(canvas, tile, area.inflate(-(width // 12), -(width // 12)), index == self.index)

    def _draw_tile(self, canvas: Canvas, tile: str, area: Rect, chosen: bool) -> None:
        canvas.box(area, GOLD if chosen else PLATE, radius=area.width // 6)
        ink = INK if chosen else PALE if len(tile) > 1 else WHITE
        if tile in (RUB_OUT, CANCEL):
            canvas.box(area.inflate(-2, -2), INK, radius=area.width // 6)
            icon = icons.ARROW if tile == RUB_OUT else icons.CROSS
            canvas.sprite(icon, *area.center, area.width * 2 // 3, flip=True)
        else:
            shown = "_" if tile == " " else tile.upper() if self._capitals and len(tile) == 1 else tile
            canvas.text(shown, *area.center, 0, ink, width=area.width)

    def _type(self, letter: str) -> None:
        self.text = self.text[:-1] if letter == RUB_OUT else (self.text + letter)[:LONGEST]
