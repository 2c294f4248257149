"""The status line, the gauge of coins on the sea floor, and brief notices."""

from pygame import SRCALPHA, Rect, Surface

from maquinita.kit import Sprite, Text
from maquinita.kit.drawing import status_line
from yellow_submarine import texts, tuning
from yellow_submarine.art import INK, YELLOW, cast, props
from yellow_submarine.rules import Dive
from yellow_submarine.stage import Stage

# What waits in the gauge's empty slots.
MILESTONES = {
    tuning.MEDIUM.from_coins: props.MAGNET,
    tuning.HARD.from_coins: cast.OCTOPUS[1],
    tuning.WINNING_COINS: props.STAR,
}
SMALLEST_MILESTONE_PX = 14


class Status:
    def __init__(self, stage: Stage, play: Dive) -> None:
        self._stage = stage
        self._play = play
        canvas, floor = stage.canvas, stage.floor
        height = min(floor.height, canvas.line * 3 // 2 + 2)
        # Where the floor has no room for it, there is no gauge and notices go in the status line.
        self.band = Rect(0, floor.top, canvas.width, height if height > canvas.line else 0)
        self._slot = min(canvas.width // (tuning.WINNING_COINS + 1), height * 4 // 5)
        self._gauge(play.coins)

    def draw(self, notice: Text | None) -> None:
        canvas, play, area = self._stage.canvas, self._play, self._stage.status
        entries: list[tuple[Sprite | None, Text | str]] = [
            (props.HEART, str(play.lives)),
            (props.COIN_ICON, f"{play.coins}/{tuning.WINNING_COINS}"),
        ]
        rim = None if canvas.mono or canvas.line < 14 else INK
        if rim is None:  # a bar keeps a shield in the top row out of the words, and spares the waves' crests
            canvas.box((area.x, area.y, area.width, area.height - canvas.mono), INK)
        elif not canvas.large:
            area = area.inflate(0, canvas.line - area.height)
        if notice and not self.band:
            counts = Rect(0, area.y, area.width * 13 // 32, area.height)
            status_line(canvas, counts, entries, rim=rim)
            self._draw_notice(
                notice, Rect(counts.right + 1, area.y, area.width - counts.right - 1, area.height)
            )
            return
        entries += [(None, texts.DIFFICULTIES[play.difficulty.name]), (None, str(play.score))]
        status_line(canvas, area, entries, rim=rim)
        if notice:
            plate = Rect(0, 0, canvas.text_width(notice) + 2 * canvas.line, canvas.line * 5 // 4)
            plate.center = self.band.center
            self._draw_notice(notice, plate.clip(self.band))
        elif self.band and not play.shopping:
            gauge = self._gauge(play.coins)
            if self._stage.pixelated:
                canvas.box(gauge.get_rect(center=self.band.center).inflate(4, 2), INK, radius=3)
            canvas.put(gauge, *self.band.center, "center")

    def _draw_notice(self, notice: Text, plate: Rect) -> None:
        canvas = self._stage.canvas
        canvas.box(plate, "white" if canvas.mono else INK, radius=plate.height // 3)
        canvas.text(notice, *plate.center, 0, "black" if canvas.mono else YELLOW, width=plate.width - 2)

    def _gauge(self, coins: int) -> Surface:
        canvas, slot = self._stage.canvas, self._slot

        def make() -> Surface:
            gauge = Surface((slot * tuning.WINNING_COINS, slot), SRCALPHA, 32)
            for number in range(1, tuning.WINNING_COINS + 1):
                sprites = [props.COIN_ICON if number <= coins else props.COIN_SLOT]
                if number > coins and number in MILESTONES and slot >= SMALLEST_MILESTONE_PX:
                    sprites.append(MILESTONES[number])
                for sprite in sprites:
                    picture = canvas.picture(sprite, slot)
                    gauge.blit(picture, picture.get_rect(center=(slot * number - slot // 2, slot // 2)))
            return gauge

        return canvas.keep(("coin gauge", slot, coins), make)
