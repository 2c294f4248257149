"""After a game: its score, and what to do next."""

import math
from collections.abc import Sequence
from functools import partial

from maquinita.kit import Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.keys import Keys
from maquinita.shell.look import icons, sounds
from maquinita.shell.look.colours import GOLD, GREEN, PALE, WHITE
from maquinita.shell.look.page import GO_ON, LOGO_COLOURS, confirm_hint, is_tight, labelled, night, page
from maquinita.shell.scenes.initials import Initials
from maquinita.shell.scenes.lists import ListScene, Row
from maquinita.shell.scenes.playing import Playing
from maquinita.shell.scenes.scene import Scene

DEAF_TICKS = 30  # the player is still hammering the buttons
CONFETTI = 48
WON, LOST = Text("You win!", "¡Ganaste!"), Text("Game over", "Fin del juego")


class Result(Scene):
    music = None

    def __init__(self, playing: Playing) -> None:
        super().__init__(playing.console)
        self._playing, self.entry = playing, playing.entry
        self._place = playing.place

    def step(self, keys: Keys) -> None:
        if self.age > DEAF_TICKS and (keys.confirm or keys.back):
            self.console.sound(sounds.CONFIRM)
            self.console.replace(WhatNext(self._playing))
            if self._place is not None:
                self.console.open(Initials(self._playing))

    def draw(self, canvas: Canvas) -> None:
        playing, line = self._playing, canvas.line
        play = playing.match.play
        night(canvas)
        if self._place is not None or play.status == "won":
            _confetti(canvas, self.age)
        hint = confirm_hint(canvas, GO_ON if self._place is None else Text("Sign it", "Firmar"))
        room = page(canvas, WON if play.status == "won" else LOST, [hint])
        x, y = room.center
        height = line * (3 if canvas.large else 2)
        if is_tight(canvas):
            y -= 7
        else:
            icon = icons.TROPHY if self._place is not None or play.status == "won" else icons.CABINET
            size = min(line * 4, room.height // 3)
            y += size // 2 - line // 2
            canvas.sprite(icon, x, y - height // 2 - line // 3, size, anchor="midbottom")
        canvas.text(str(play.score), x, y, height, GOLD)
        y += height // 2 + line
        best = self.console.store.top(playing.entry.name, playing.level.table)[:1]
        if playing.match.slow:
            canvas.text(Text("Slow games do not count", "El juego lento no cuenta"), x, y, 0, PALE)
        elif self._place == 0:
            canvas.text(Text("A new record!", "¡Nuevo récord!"), x, y, 0, GREEN)
        elif self._place is not None:
            words = Text("Place {place} of the top ten!", "¡Puesto {place} de la tabla!")
            canvas.text(words.format(place=self._place + 1), x, y, 0, WHITE)
        elif best:
            labelled(canvas, icons.TROPHY, str(best[0].points), x, y, line, PALE)


class WhatNext(ListScene):
    def __init__(self, playing: Playing) -> None:
        super().__init__(playing.console)
        self._playing, self.entry = playing, playing.entry
        self.title = playing.entry.game.title
        levels = list(playing.entry.game.levels())
        keys = [(level.number, level.table) for level in levels]
        played = (playing.level.number, playing.level.table)
        won = playing.match.play.status == "won" and played in keys
        self._next_levels = levels[keys.index(played) + 1 :][:1] if won else []

    def rows(self) -> Sequence[Row]:
        restart = self._playing.restart
        return [
            *(
                Row(Text("Next level", "Siguiente nivel"), partial(restart, level))
                for level in self._next_levels
            ),
            Row(Text("Play again", "Jugar otra vez"), restart),
            Row(Text("Menu", "Menú"), self.console.home),
        ]

    def go_back(self) -> None:
        self.console.sound(sounds.BACK)
        self.console.home()


def _confetti(canvas: Canvas, age: int) -> None:
    """It falls once, down both sides, and leaves the screen still."""
    size = max(2, canvas.line // 3)
    for piece in range(12 if canvas.bus_bound else CONFETTI):
        side = canvas.width * (piece * 37 % 100) / 450
        x = (side if piece % 2 else canvas.width - side) + math.sin(age / 9 + piece) * size
        y = canvas.height * (age * (7 + piece % 5) / 1000 - piece * 53 % 100 / 140)
        if 0 < y < canvas.height:
            width = size if canvas.calm or (age // 12 + piece) % 2 else size // 2
            canvas.box((round(x), round(y), width, size), LOGO_COLOURS[piece // 2 % 4])
