"""What stands around the maze: the status line, the caption, and portraits where the cells are tiny."""

import math
from itertools import product

from pygame import Rect

from leuco import art, texts
from leuco.art import colours
from leuco.journey import Contest
from leuco.rules import Leuco
from leuco.versus import Duel
from leuco.view.actors import Pose
from leuco.view.scenery import MazeLayout
from maquinita.kit import TICKS_PER_SECOND, Sprite, Text
from maquinita.kit.drawing import status_line, versus_line

PORTRAIT_FRAME_TICKS = 24
LIFE, LOST_LIFE = art.thing("heart"), art.thing("lost-heart", halo=True)
CROWN, DASH, HUNTER = art.thing("crown"), art.thing("dash"), art.white_cell(0, "hunting", "steered")


class Status:
    def __init__(self, layout: MazeLayout, play: Leuco) -> None:
        self._canvas = canvas = layout.canvas
        self._layout = layout
        self._play = play
        self._duel = play if isinstance(play, Duel) else None
        self._contest = play if isinstance(play, Contest) else None
        self._wall = colours.TISSUES[play.board.world].wall
        # It shows the food that is left: in the maze, or in a contest before the next power.
        self._goal = art.thing("power" if self._contest else "food")
        self._seconds = 0 if play.tuning.lives else play.board.feats.get("seconds", 0)  # none with help
        canvas.prepare(LIFE, canvas.line)
        canvas.prepare(LOST_LIFE, canvas.line * 3 // 4)
        canvas.prepare(self._goal, canvas.line * 2 // 3)
        for icon in (DASH, HUNTER) if self._duel else ():
            canvas.prepare(icon, canvas.line if canvas.tiny else canvas.line * 5 // 4)

    def draw(self, prompt: bool) -> None:
        canvas, layout, play = self._canvas, self._layout, self._play
        each = play.tuning.food_for_power
        food = each - play.eaten % each if each else play.total_food - play.eaten
        lives, score = play.bacterium.seat.lives, play.bacterium.seat.score
        crowns = self._contest.pops_left if self._contest else 0
        clock = self._clock() if self._seconds else ""
        if duel := self._duel:
            seconds, scores = math.ceil(duel.ticks_left / TICKS_PER_SECOND), (play.score, play.seats[1].score)
            canvas.group(self._draw_rivals, duel.hunter.number, not duel.dash_wait_ticks, scores, seconds)
        elif play.bacteria[-1] is not play.bacterium:
            canvas.group(self._draw_friends, (lives, play.seats[1].lives), food, crowns, clock)
        elif prompt and not layout.caption:
            status_line(canvas, layout.status, [(LIFE, lives), (None, texts.PRESS_AN_ARROW)], colours.FOOD)
        elif crowns:
            entries = [(LIFE, lives), (self._goal, food), (CROWN, crowns), (None, clock or score)]
            status_line(canvas, layout.status, entries)
        elif canvas.tiny or canvas.width < 240:
            canvas.group(self._draw_small, lives, food, clock or score)
        else:
            canvas.group(self._draw_lives, lives)
            canvas.group(self._draw_food_and_score, food, clock or score)
        if layout.caption and play.status == "playing":  # after the end, the finale may need its place
            canvas.group(self._draw_caption, layout.caption.center, prompt)

    def _clock(self) -> str:
        """A stage with a feat against the clock counts its seconds down, until they are over."""
        left = self._seconds - self._play.played_ticks // TICKS_PER_SECOND
        return f"{left} s" if left > 0 and self._play.status == "playing" else ""

    def _draw_small(self, lives: int, food: int, score: int | str) -> None:
        """Each has a fixed place, so that one figure's change does not send the others over the bus."""
        canvas, area = self._canvas, self._layout.status
        y = area.centery - (area.height > canvas.line)
        for x, icon, size, value in ((2, LIFE, 7, lives), (2 + area.width * 2 // 5, self._goal, 5, food)):
            left = canvas.sprite(icon, x, y, size, anchor="midleft").right + 2
            canvas.text(value, left, y, anchor="midleft")
        canvas.text(score, area.right - 2, y, anchor="midright")

    def _draw_rivals(self, hunter: int, can_dash: bool, scores: tuple[int, int], seconds: int) -> None:
        icons = [art.bacterium(1, "plain")] * 2
        icons[hunter] = DASH if can_dash else HUNTER
        first, second = ([entry] for entry in zip(icons, scores, strict=True))
        versus_line(self._canvas, self._layout.status, first, second, [(None, f"{seconds} s")], colours.SEATS)

    def _draw_friends(self, lives: tuple[int, int], food: int, crowns: int, clock: str) -> None:
        first, second = ([(art.bacterium(1, "plain", seat), lives[seat])] for seat in (0, 1))
        middle: list[tuple[Sprite | None, int | str]] = [(self._goal, food)]
        if crowns:
            middle.append((CROWN, crowns))
        if clock and not (crowns and self._canvas.width < 320):
            middle.append((None, clock))
        versus_line(self._canvas, self._layout.status, first, second, middle, colours.SEATS)

    def _draw_lives(self, lives: int) -> None:
        canvas, total_lives, area = self._canvas, self._play.total_lives, self._layout.status
        line, y = canvas.line, area.centery - canvas.line // 20
        pitch = min(line * 9 // 8, area.width // 4 // total_lives)
        if pitch < line:
            canvas.sprite(LIFE, line * 7 // 8, y, line)
            canvas.text(lives, line * 8 // 5, y, anchor="midleft")
        else:
            for index in range(total_lives):
                sprite, size = (LIFE, line) if index < lives else (LOST_LIFE, line * 3 // 4)
                canvas.sprite(sprite, line * 7 // 8 + index * pitch, y, size)

    def _draw_food_and_score(self, food: int, score: int | str) -> None:
        canvas, area = self._canvas, self._layout.status
        line, y = canvas.line, area.centery - canvas.line // 20
        canvas.text(score, area.right - line // 3, y, line * 9 // 8, colours.WORDS, anchor="midright")
        total = self._play.tuning.food_for_power or self._play.total_food
        meter = Rect(0, 0, area.width // 4, line // 2)
        meter.center = area.centerx, y
        canvas.box(meter, self._wall.rim, radius=meter.height // 2)
        inner = meter.inflate(-2 * (meter.height // 4), -2 * (meter.height // 4))
        inner.width = inner.width * (total - food) // total
        canvas.box(inner, colours.FOOD, radius=inner.height // 2)
        canvas.sprite(self._goal, meter.left - line // 2, y, line * 2 // 3)
        canvas.text(food, meter.right + line // 4, y, 0, colours.FOOD, anchor="midleft")

    def _draw_caption(self, centre: tuple[int, int], prompt: bool) -> None:
        canvas = self._canvas
        words: Text | str = texts.PRESS_AN_ARROW if prompt else self._play.title
        width = min(canvas.width, canvas.text_width(words) + canvas.line + 4)
        plate = Rect(0, 0, width, canvas.line * 5 // 4)
        plate.center = centre
        if prompt:
            canvas.box(plate, colours.FOOD, radius=plate.height // 2)
        elif not canvas.mono:
            canvas.box(plate, colours.PLATE, radius=plate.height // 2)
        ink = colours.PLATE if prompt else self._wall.gloss
        canvas.text(words, *plate.center, 0, ink, width=plate.width - canvas.line // 2)


def _hero(mood: str, frame: int) -> Sprite:
    return art.bacterium(frame if mood in ("plain", "powered") else 0, mood)


class Portraits:
    """Large enough to show the characters' moods."""

    def __init__(self, layout: MazeLayout, tissue: colours.Tissue, whites: list[Pose]) -> None:
        assert layout.hero
        assert layout.enemies
        hero, enemies = layout.hero, layout.enemies
        self._canvas = canvas = layout.canvas
        self._tissue = tissue
        side, count = min(*hero.size, canvas.line * 8), max(1, len(whites))
        pitch = self._pitch = min(enemies.height * 4 // 5, enemies.width * 2 // (2 * count + 1), side)
        self._hero_px, self._enemy_px = layout.portrait_px(side * 4 // 5), layout.portrait_px(pitch)
        self._hero_box = Rect(0, 0, side, side)
        self._enemy_box = Rect(0, 0, pitch * (2 * count + 1) // 2, pitch * 5 // 4)
        self._hero_box.center, self._enemy_box.center = hero.center, enemies.center
        if hero.bottom > enemies.top:  # side by side, they stand together in the middle
            self._enemy_box.left = enemies.left
            nudge = layout.board.centerx - self._hero_box.union(self._enemy_box).centerx
            self._hero_box.x += nudge
            self._enemy_box.x += nudge
        for mood, frame in product(("plain", "powered", "glad", "dizzy"), (0, 2)):
            canvas.prepare(_hero(mood, frame), self._hero_px)
        for mood, white in product(("hunting", "scared", "asleep", "waking", "smug"), whites):
            canvas.prepare(art.white_cell(0, mood, white.kind), self._enemy_px)

    def draw(self, age: int, mood: str, whites: list[Pose]) -> None:
        frame = 0 if self._canvas.bus_bound else age // PORTRAIT_FRAME_TICKS % 2 * 2
        self._canvas.group(self._draw, frame, mood, tuple([(white.mood, white.kind) for white in whites]))

    def _draw(self, frame: int, mood: str, whites: tuple[tuple[str, str], ...]) -> None:
        canvas, hero_box, enemy_box = self._canvas, self._hero_box, self._enemy_box
        rim = "white" if canvas.mono else self._tissue.wall.top
        for area in (hero_box, enemy_box) if whites else (hero_box,):
            canvas.box(area, self._tissue.floor, radius=area.height // 2)
            canvas.box(area, rim, radius=area.height // 2, line=max(1, canvas.line // 9))
        canvas.sprite(_hero(mood, frame), *hero_box.center, self._hero_px)
        for index, white in enumerate(whites):
            x = enemy_box.centerx + (2 * index + 1 - len(whites)) * self._pitch // 2
            canvas.sprite(art.white_cell(0, *white), x, enemy_box.centery, self._enemy_px)
