"""A game in play, and its pause."""

from collections.abc import Callable, Sequence
from functools import partial

from maquinita.kit import TICKS_PER_SECOND, Button, Text
from maquinita.kit.drawing import Canvas, plate
from maquinita.shell.context import Context
from maquinita.shell.keys import Keys
from maquinita.shell.look import GO_ON, GOLD, INK, PAUSE, PLAYER, SHADE, sounds
from maquinita.shell.look.signs import battery
from maquinita.shell.match import UNSIGNED, Match
from maquinita.shell.scenes.lists import SLOW, ListScene, Row, sound_rows, switch_row
from maquinita.shell.scenes.scene import Scene

PAUSES = frozenset({Button.START, Button.BACK})
B_ALONE_TICKS = 4 * TICKS_PER_SECOND  # to pause a game that uses a held B, on a build with no other way
TURN_TICKS = 70
COUNT_TICKS = 25  # for each of 3, 2 and 1, after a pause

START_AGAIN = Text("Start again", "Empezar de nuevo")
TOGETHER = Text("Play together", "Jugar juntos")
LEAVE = Text("Leave the game", "Salir del juego")


class Playing(Scene):
    acts_when_dimmed = True
    timeout_seconds = 45

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self.match = match
        self.music = match.music
        self._turn_ticks = TURN_TICKS if match.plan.company == "turns" else 0
        self._countdown = 0
        context.load_sounds(match.sounds)

    def step(self, keys: Keys) -> None:
        context, match = self.context, self.match
        if self._asks_to_pause(keys) and match.play.status == "playing":
            context.sound(sounds.BACK)
            self.interrupt()
        elif match.over:
            context.flow.finished(match)
        elif self._countdown:
            if self._countdown % COUNT_TICKS == 0:
                context.sound(sounds.MOVE)
            self._countdown -= 1
        elif self.age > self._turn_ticks:
            match.slow = context.settings.slow or match.plan.level.helped
            for effect in match.step(*keys.seats):
                context.sound(effect)
            self.music = match.music if match.play.status == "playing" else None

    def draw(self, canvas: Canvas) -> None:
        self.match.draw(canvas)
        if self._countdown:  # high up, where it hides little of the game
            plate(canvas, f" {-(-self._countdown // COUNT_TICKS)} ", 0, canvas.line * 2, GOLD, INK)
        elif self.age < self._turn_ticks:
            words = PLAYER.format(number=2 if self.match.plan.first_turn else 1)
            plate(canvas, words, canvas.height // 2, canvas.line * 2, GOLD, INK)

    def interrupt(self) -> None:
        if self.match.play.status == "playing":
            self._countdown = 3 * COUNT_TICKS
            self.open(Pause(self.context, self.match))

    def left_alone(self) -> None:
        self.interrupt()

    def leave(self) -> None:
        context, match = self.context, self.match
        context.keep_stars(match.plan.entry, match.plan.level, match.stars())
        signer = None if match.plan.company == "turns" else context.signer
        match.record(context.store, signer or UNSIGNED)

    def _asks_to_pause(self, keys: Keys) -> bool:
        if not PAUSES.isdisjoint(keys.pressed):
            return True
        return b_alone_pauses(self.context, keys) if self.match.game.holds_b else keys.long_press


def b_alone_pauses(context: Context, keys: Keys) -> bool:
    return keys.b_alone_ticks >= B_ALONE_TICKS and PAUSES.isdisjoint(context.parts.controls.labels)


class PauseList(ListScene):
    """Shown over the picture of a game or a program, once that has one."""

    title = PAUSE
    timeout_seconds = 300
    draw_game: Callable[[Canvas], None] | None

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        battery(canvas, self.context.parts.charge(), in_title=True)

    def draw_behind(self, canvas: Canvas) -> None:
        if self.draw_game and not canvas.mono:
            self.draw_game(canvas)
            canvas.shade(SHADE)
        else:
            canvas.fill("black")


class Pause(PauseList):
    music_paused = True

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self._match, self.draw_game = match, match.draw
        self.music = match.music

    def rows(self) -> Sequence[Row]:
        context, flow, plan = self.context, self.context.flow, self._match.plan
        alone = plan.level.mode == "journey" and plan.level.players == 1 and plan.entry.game.together is True
        return [
            Row(GO_ON, self.close),
            Row(START_AGAIN, partial(flow.play, plan)),
            *([Row(TOGETHER, partial(flow.invite, plan))] if alone else []),
            switch_row(context, SLOW, "slow"),
            *sound_rows(context),
            Row(LEAVE, partial(flow.give_up, self._match)),
        ]
