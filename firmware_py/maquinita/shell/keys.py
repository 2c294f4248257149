"""The buttons and the mouse, as scenes read them."""

from collections.abc import Sequence

from maquinita.controls import Input, Pointer
from maquinita.kit import ARROWS, TICKS_PER_SECOND, Button, Direction, Stick
from maquinita.shell.look.hints import Target

FIRST_REPEAT_TICKS = 21
REPEAT_TICKS = 6
LONG_PRESS_TICKS = TICKS_PER_SECOND
CONFIRM = frozenset({Button.B, Button.START})
BACK = frozenset({Button.E, Button.BACK})
WAYS = {button: way for way, button in ARROWS.items()}


class Keys:
    def __init__(self) -> None:
        self.given = Input()
        self.seats = self.given.seats  # each player's, without the buttons that are ignored
        self.held: frozenset[Button] = frozenset()  # by either player
        self.pressed: frozenset[Button] = frozenset()
        self.move: Direction | None = None  # on a press, and then again and again while it is held
        self.pointed: int | None = None  # the item that the mouse has just moved to, or clicked
        self.confirming_seat: int | None = None
        self.touched = False  # only a change counts: a button may be stuck
        self.ticks = 1  # that this step stands for: more after a rest
        self.b_ticks = 0  # how long B has been held
        self.b_alone_ticks = 0  # and how long with no other button
        self._stick = Stick()
        self._ignored: frozenset[Button] = frozenset()
        self._direction_ticks = 0

    def update(self, given: Input, targets: Sequence[Target] = (), ticks: int = 1) -> None:
        self.ticks = ticks
        stick, before, held = self._stick, self._stick.direction, given.held
        changed = given.seats != self.given.seats
        self.touched = changed or bool(given.typed or given.volume)
        self.pointed = self.confirming_seat = None
        if changed:
            fresh = ((now - then) & CONFIRM for now, then in zip(given.seats, self.given.seats, strict=True))
            self.confirming_seat = next((seat for seat, buttons in enumerate(fresh) if buttons), None)
            self._ignored &= held
        self.given = given
        self.seats = given.seats[0] - self._ignored, given.seats[1] - self._ignored
        stick.update(held - self._ignored)
        self.held, self.pressed = stick.held, stick.pressed
        self._direction_ticks = self._direction_ticks + 1 if stick.direction is before else 0
        overdue = self._direction_ticks - FIRST_REPEAT_TICKS
        self.move = stick.direction if overdue >= 0 and overdue % REPEAT_TICKS == 0 else stick.tapped
        self.b_ticks = self.b_ticks + 1 if Button.B in self.held else 0
        self.b_alone_ticks = self.b_alone_ticks + ticks if self.b_ticks and len(self.held) == 1 else 0
        if given.pointer:
            self._point(given.pointer, targets)

    def ignore_held(self) -> None:
        """What is held now counts no more until it is let go: one press never acts in two scenes."""
        self._ignored |= self.held
        self.update(Input(self.given.seats), (), self.ticks)

    @property
    def confirm(self) -> bool:
        return not self.pressed.isdisjoint(CONFIRM)

    @property
    def back(self) -> bool:
        return not self.pressed.isdisjoint(BACK)

    @property
    def long_press(self) -> bool:
        return self.b_ticks == LONG_PRESS_TICKS

    @property
    def hurried(self) -> bool:
        """The stick has been held one way for so long that a long list may take larger steps."""
        return self._direction_ticks > TICKS_PER_SECOND

    def _point(self, pointer: Pointer, targets: Sequence[Target]) -> None:
        """A click presses its target's button. The right button goes back, and the wheel moves."""
        button = Button.BACK if pointer.right_pressed else None
        if pointer.wheel:
            button = Button.UP if pointer.wheel > 0 else Button.DOWN
        if pointer.moved or pointer.left_pressed:
            self.touched = True
            under = (each for each in reversed(targets) if each.area.collidepoint(pointer.at))
            if target := next(under, None):
                self.pointed = target.item
                button = target.button if pointer.left_pressed else button
        if button:
            self.touched, self.pressed, self.move = True, self.pressed | {button}, WAYS.get(button, self.move)
