"""After a game: its score, and what to do next."""

from collections.abc import Sequence
from functools import partial

from maquinita.kit import Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.keys import Keys
from maquinita.shell.look import icons, sounds
from maquinita.shell.look.colours import GOLD, GREEN, PALE, WHITE
from maquinita.shell.look.page import GO_ON, confirm_hint, is_tight, labelled, page
from maquinita.shell.scenes.initials import Initials
from maquinita.shell.scenes.lists import ListScene, Row
from maquinita.shell.scenes.playing import Playing
from maquinita.shell.scenes.scene import Scene

DEAF_TICKS = 30  # the player is still hammering the buttons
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
        playing.draw_shaded(canvas)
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

    def draw_behind(self, canvas: Canvas) -> None:
        self._playing.draw_shaded(canvas)
