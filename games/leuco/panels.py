"""What stands around the maze: the status line, the caption and the portraits."""

from itertools import product

from pygame import Rect

from leuco import art, colours, texts
from leuco.cast import Pose
from leuco.maze import HEART
from leuco.rules import Leuco
from leuco.stage import Stage
from leuco.tuning import LIVES_WITHOUT_HEARTS
from maquinita.kit import Sprite, Text
from maquinita.kit.drawing import Canvas, status_line

MOST_HEARTS_IN_A_ROW = 5
PORTRAIT_FRAME_TICKS = 24


class Panels:
    def __init__(self, canvas: Canvas, stage: Stage, play: Leuco) -> None:
        self._canvas = canvas
        self._stage = stage
        self._play = play
        self._tissue = colours.tissue_of(play.level)
        self._rim = "white" if canvas.mono else self._tissue.top
        self._lens = self._tray = Rect(0, 0, 0, 0)
        self._hero_px = self._foe_px = self._foe_pitch = 0
        self._all_lives = len(play.maze.find(HEART)) or LIVES_WITHOUT_HEARTS
        if stage.hero and stage.foes:
            self._place_portraits(stage.hero, stage.foes)
            for mood, frame in product(("plain", "powered", "glad", "dizzy"), (0, 2)):
                canvas.picture(self._hero(mood, frame), self._hero_px)
            for mood in ("hunting", "scared", "asleep", "waking", "smug"):
                canvas.picture(art.white_cell(0, mood), self._foe_px)

    def _place_portraits(self, hero: Rect, foes: Rect) -> None:
        side, count = min(*hero.size, self._canvas.line * 8), max(1, len(self._play.white_cells))
        pitch = self._foe_pitch = min(foes.height * 4 // 5, foes.width * 2 // (2 * count + 1), side)
        self._hero_px, self._foe_px = self._stage.portrait_px(side * 4 // 5), self._stage.portrait_px(pitch)
        self._lens = Rect(0, 0, side, side).move_to(center=hero.center)
        self._tray = Rect(0, 0, pitch * (2 * count + 1) // 2, pitch * 5 // 4).move_to(center=foes.center)
        if hero.bottom > foes.top:  # side by side, they stand together in the middle
            self._tray.left = foes.left
            nudge = self._stage.board.centerx - self._lens.union(self._tray).centerx
            self._lens.x += nudge
            self._tray.x += nudge

    def draw(self, age: int, mood: str, whites: list[Pose], prompt: bool) -> None:
        stage = self._stage
        if prompt and not stage.caption:
            status_line(
                self._canvas, stage.status, [self._lives(), (None, texts.PRESS_AN_ARROW)], colours.FOOD
            )
        elif self._canvas.width < 240 or self._canvas.mono:
            entries = [self._lives(), (art.FOOD, str(len(self._play.food))), (None, str(self._play.score))]
            for third, entry in enumerate(entries):
                self._entry(third, *entry)
        else:
            self._wide_status()
        if self._lens:
            self._portraits(age, mood, whites)
        if stage.caption and self._play.status == "playing":  # then the finale may need its place
            self._caption(stage.caption, prompt)

    def _lives(self) -> tuple[Sprite | None, str]:
        return art.LIFE, str(self._play.lives)

    def _entry(self, third: int, icon: Sprite | None, figure: str) -> None:
        """Each has a fixed place, so that one figure's change does not send the others over the bus."""
        canvas, area = self._canvas, self._stage.status
        y = area.centery - (area.height > canvas.line)
        if icon is None:
            canvas.text(figure, area.right - 2, y, anchor="midright")
            return
        size = 7 if icon is art.LIFE else 5
        left = canvas.sprite(icon, 2 + third * area.width * 2 // 5, y, size, anchor="midleft").right
        canvas.text(figure, left + 2, y, anchor="midleft")

    def _wide_status(self) -> None:
        canvas, play, area = self._canvas, self._play, self._stage.status
        line, y = canvas.line, area.centery - canvas.line // 20
        if self._all_lives > MOST_HEARTS_IN_A_ROW:
            canvas.sprite(art.LIFE, line * 7 // 8, y, line)
            canvas.text(str(play.lives), line * 8 // 5, y, anchor="midleft")
        else:
            pitch = min(line * 9 // 8, area.width // 4 // self._all_lives)
            for index in range(self._all_lives):
                sprite, size = (art.LIFE, line) if index < play.lives else (art.SCAB, line * 3 // 4)
                canvas.sprite(sprite, line * 7 // 8 + index * pitch, y, size)
        canvas.text(
            str(play.score), area.right - line // 3, y, line * 9 // 8, colours.WORDS, anchor="midright"
        )

        meter = Rect(0, 0, area.width // 4, line // 2).move_to(center=(area.centerx, y))
        canvas.box(meter, self._tissue.rim, radius=meter.height // 2)
        inner = meter.inflate(-2 * (meter.height // 4), -2 * (meter.height // 4))
        inner.width = inner.width * (play.food_at_start - len(play.food)) // play.food_at_start
        canvas.box(inner, colours.FOOD, radius=inner.height // 2)
        canvas.sprite(art.FOOD, meter.left - line // 2, y, line * 2 // 3)
        canvas.text(str(len(play.food)), meter.right + line // 4, y, 0, colours.FOOD, anchor="midleft")

    def _caption(self, area: Rect, prompt: bool) -> None:
        canvas = self._canvas
        words: Text | str = texts.PRESS_AN_ARROW if prompt else self._play.title
        width = min(area.width, canvas.text_width(words) + canvas.line + 4)
        plate = Rect(0, 0, width, canvas.line * 5 // 4).move_to(center=area.center)
        if prompt:
            canvas.box(plate, colours.FOOD, radius=plate.height // 2)
        elif not canvas.mono:
            canvas.box(plate, colours.PLATE, radius=plate.height // 2)
        ink = colours.PLATE if prompt else self._tissue.gloss
        canvas.text(words, *plate.center, 0, ink, width=plate.width - canvas.line // 2)

    @staticmethod
    def _hero(mood: str, frame: int) -> Sprite:
        return art.bacterium(frame if mood in ("plain", "powered") else 0, mood)

    def _portraits(self, age: int, mood: str, whites: list[Pose]) -> None:
        """The cast as under a microscope, large enough to show its moods on a screen of tiny cells."""
        canvas, lens, tray = self._canvas, self._lens, self._tray
        for frame in (lens, tray) if whites else (lens,):
            canvas.box(frame, self._tissue.floor, radius=frame.height // 2)
            canvas.box(frame, self._rim, radius=frame.height // 2, line=max(1, canvas.line // 9))
        wobble = 0 if canvas.bus_bound else age // PORTRAIT_FRAME_TICKS % 2 * 2
        canvas.sprite(self._hero(mood, wobble), *lens.center, self._hero_px)
        for index, white in enumerate(whites):
            x = tray.centerx + (2 * index + 1 - len(whites)) * self._foe_pitch // 2
            canvas.sprite(art.white_cell(0, white.mood), x, tray.centery, self._foe_px)
