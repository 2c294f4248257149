"""Three letters, chosen with the stick."""

from pygame import Rect

from maquinita.kit import Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.keys import Keys
from maquinita.shell.look import icons, sounds
from maquinita.shell.look.colours import GOLD, INK, PLATE, WHITE
from maquinita.shell.look.page import back_hint, confirm_hint, is_tight, night, page
from maquinita.shell.scenes.playing import Playing
from maquinita.shell.scenes.scene import Scene
from maquinita.shell.scenes.scores import NewScore

ALPHABET = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ0123456789-"
LETTERS = 3


class Initials(Scene):
    music = None

    def __init__(self, playing: Playing) -> None:
        super().__init__(playing.console)
        self._playing, self.entry = playing, playing.entry
        last = self.console.settings.initials.ljust(LETTERS)[:LETTERS]
        self.letters = [letter if letter in ALPHABET else ALPHABET[0] for letter in last]
        self._slot = 0

    def step(self, keys: Keys) -> None:
        if keys.confirm and self._slot == LETTERS - 1:
            self._sign()
        elif keys.move and keys.move.dy:
            self.console.sound(sounds.MOVE)
            letter = ALPHABET.index(self.letters[self._slot]) - keys.move.dy
            self.letters[self._slot] = ALPHABET[letter % len(ALPHABET)]
        elif keys.move or keys.confirm or keys.back:
            self.console.sound(sounds.CONFIRM if keys.confirm else sounds.MOVE)
            shift = 1 if keys.confirm else keys.move.dx if keys.move else -1
            self._slot = min(max(self._slot + shift, 0), LETTERS - 1)

    def abandon(self) -> None:
        self._playing.record("".join(self.letters))

    def draw(self, canvas: Canvas) -> None:
        night(canvas)
        does = Text("Done", "Listo") if self._slot == LETTERS - 1 else Text("Next", "Siguiente")
        hints = [confirm_hint(canvas, does), back_hint(canvas)]
        room = page(canvas, Text("Your initials", "Tus iniciales"), hints)
        height = canvas.line * (2 if is_tight(canvas) else 3)
        tile = Rect(0, 0, height, height * 5 // 4)
        for slot, letter in enumerate(self.letters):
            tile.center = (room.centerx + (slot - 1) * height * 4 // 3, room.centery)
            chosen = slot == self._slot
            canvas.box(tile, GOLD if chosen else PLATE, radius=height // 6)
            canvas.text(letter, *tile.center, height, INK if chosen else WHITE)
            if chosen:
                canvas.sprite(
                    icons.ARROW, tile.centerx, tile.top - canvas.line * 2 // 3, canvas.line, turn=90
                )
                canvas.sprite(
                    icons.ARROW, tile.centerx, tile.bottom + canvas.line * 2 // 3, canvas.line, turn=-90
                )

    def _sign(self) -> None:
        playing, initials = self._playing, "".join(self.letters)
        place = playing.place
        receipt = playing.record(initials)
        self.console.store.change_settings(initials=initials)
        self.console.sound(sounds.SIGNED)
        self.console.replace(NewScore(playing, place, receipt))
