"""Draws a play of Leuco, and turns its events into effects."""

from collections.abc import Iterable
from typing import NamedTuple

from leuco import art, texts
from leuco.art import colours
from leuco.art.figures import FRAMES
from leuco.journey import Journey
from leuco.maze import CLOTS, HEART
from leuco.rules import Leuco
from leuco.tuning import CATCH_POINTS, FREEZE_TICKS
from leuco.versus import Duel
from leuco.view import scenery
from leuco.view.actors import Actors, Pose, bacterium_poses, white_poses
from leuco.view.finale import Finale
from leuco.view.floor import Fixtures, FoodLayer
from leuco.view.scenery import MazeLayout
from leuco.view.status import Portraits, Status
from maquinita.kit import Cell, Event, Point, Sprite
from maquinita.kit.drawing import Canvas, View

ROOMY_CELL_PX = 9  # in smaller cells, more effects would only hide the game
SWALLOW_TICKS = 22  # of a catch: then the white cell has swallowed, and the heart turns to wall
FINALE_DELAY_TICKS = 14
FINALE_DELAY_AFTER_CATCH_TICKS = 40
POWER_FRAME_TICKS = 12
LONG_AGO = -1000
HEARTS = {name: art.thing(name, halo=True) for name in ("heart", "broken-heart", "lost-heart")}
# For each kind of event: the colour of its sparks, and how many cells they fly.
SPARKS = {
    "power": (colours.POWER, 2.2),
    "faded": (colours.POWER, 1.4),
    "kill": (colours.WHITE_CELL, 2.4),
    "roar": (colours.HATS["giant"], 4),
    "caught": (colours.BACTERIUM, 2.6),
    "bitten": (colours.BACTERIUM, 2.6),
    "rescued": (colours.HEART, 2.6),
    "open": (colours.HEART, 2),
    "resist": (colours.ANTIBIOTIC, 2),
    "dash": (colours.HATS["steered"], 2),
}
RINGS = {"power_earned": colours.POWER, "rested": colours.HATS["steered"]}


class Catch(NamedTuple):
    """The rules send everyone home at once. For a while, the picture still shows where they stood."""

    age: int
    at: Point
    whites: list[Pose]
    catcher: int  # -1 for the antibiotic


def _catch_sprites(kind: str) -> tuple[Sprite, Sprite]:
    """The moment of a catch, and the one after it."""
    if kind == "antibiotic":
        return art.thing("antibiotic", 2, halo=True), art.bacterium(0, "dizzy")
    return art.white_cell(0, "gaping", kind), art.white_cell(0, "smug", kind)


class GameView(View[Leuco]):
    def __init__(self, canvas: Canvas, play: Leuco) -> None:
        super().__init__(canvas, play)
        layout = self._layout = MazeLayout(canvas, play.size)
        maze, tissue = play.maze.without(CLOTS), colours.TISSUES[play.board.world]
        self._whites = white_poses(play)
        kinds = {white.kind for white in self._whites}
        self._fixtures = Fixtures(layout, play) if isinstance(play, Journey) else None
        floors = {tissue.floor: maze.corridors, **(self._fixtures.floors(maze) if self._fixtures else {})}
        self._background = scenery.background(layout, maze, tissue, floors)
        self._stream = scenery.Stream(layout, art.smooth(tissue.drifter))
        self._food = FoodLayer(layout, play)
        self._actors = Actors(layout, play)
        self._status = Status(layout, play)
        self._portraits = Portraits(layout, tissue, self._whites) if layout.hero else None
        self._finale = Finale(layout, play)
        self._hearts = maze.find(HEART)
        for sprite in (*[art.thing("power", frame) for frame in range(FRAMES)], *HEARTS.values()):
            canvas.prepare(sprite, layout.item_px)
        for kind in (*kinds, "antibiotic"):
            for sprite in _catch_sprites(kind):
                canvas.prepare(sprite, layout.catch_px)
        self._catch: Catch | None = None
        self._finale_at = self._swapped_at = LONG_AGO

    def tick(self, events: Iterable[Event]) -> None:
        super().tick(events)
        play = self.play
        self._whites = white_poses(play)
        if self._catch is None:
            return
        ticks = self.age - self._catch.age
        if ticks == SWALLOW_TICKS and play.hearts_left < len(self._hearts):
            heart = self._layout.centre(self._hearts[play.hearts_left])
            self.effects.sparks(heart, self._reach(1.8), colours.HEART)
        if play.hearts_left and (ticks >= FREEZE_TICKS["caught"] or not play.waiting):
            self._catch = None

    def _reach(self, cells: float) -> float:
        return max(8, cells * self._layout.cell)

    def _note_place(self, at: Point) -> Point:
        """A place for a rising note that leaves the character in sight: above it, or below near the top."""
        line = self.canvas.line
        gap = self._layout.character_px * 0.7 + line / 2
        if at[1] - gap > 3.2 * line:
            return at[0], at[1] - gap
        return at[0], min(at[1] + gap + line, self._layout.board.bottom - line)

    def react(self, event: Event) -> None:
        if event.at is None or event.kind in ("food", "more_food"):
            return
        effects, at = self.effects, self._layout.centre(event.at)
        beside, roomy = self._note_place(at), self._layout.cell >= ROOMY_CELL_PX
        if event.kind in SPARKS:
            colour, cells = SPARKS[event.kind]
            effects.sparks(at, self._reach(cells), colour, count=10)
        if event.kind == "caught":
            self._catch = Catch(self.age, event.at, self._whites, int(event.value))
        if event.kind in RINGS:
            effects.ring(at, self._reach(2), RINGS[event.kind])
        elif event.kind == "kill" and event.value:
            effects.note(f"+{event.value}", beside, colours.POWER)
        elif event.kind == "caught" and isinstance(self.play, Duel):
            effects.note(f"+{CATCH_POINTS}", beside, colours.SEATS[self.play.hunter.number])
        elif event.kind in ("caught", "bitten") and roomy:
            effects.note(texts.GULP if int(event.value) >= 0 else texts.FIZZ, beside, ticks=36)
        elif event.kind == "resist" and roomy:
            effects.note(texts.RESISTED, beside, colours.POWER)
        elif event.kind == "second_helping":
            effects.note(texts.MORE_FOOD, beside, colours.FOOD, ticks=FREEZE_TICKS[event.kind] + 10)
        elif event.kind == "swap":
            self._swapped_at = self.age
        elif event.kind in ("won", "lost"):
            delay_ticks = FINALE_DELAY_AFTER_CATCH_TICKS if self._catch else FINALE_DELAY_TICKS
            self._finale_at = self.age + delay_ticks
        if event.kind == "won" and not isinstance(self.play, Duel):
            for white in self._whites:
                effects.sparks(self._layout.centre(white.at), self._reach(1.6), colours.WHITE_CELL, count=6)

    def draw(self) -> None:
        canvas, play, catch, age = self.canvas, self.play, self._catch, self.age
        playing = play.status == "playing"
        canvas.put(self._background)
        self._stream.draw(age)
        canvas.group(self._food.draw, play.eaten, len(play.food))
        breaking = catch is not None and age - catch.age < SWALLOW_TICKS
        canvas.group(self._draw_hearts, play.hearts_left, breaking)
        self._status.draw(prompt=play.waiting and playing and not catch)
        if self._fixtures:
            self._fixtures.draw()
        still = canvas.bus_bound or canvas.calm or play.bacterium.powered  # with power on, it cannot be taken
        frame = 0 if still else age // POWER_FRAME_TICKS % FRAMES
        canvas.group(self._draw_powers, frozenset(play.powers), frame)
        if self._portraits:
            self._portraits.draw(age, *self._moods())
        if playing and not catch:
            self._draw_chase()
        elif catch and (playing or age < self._finale_at):
            self._draw_catch(catch)
        elif age < self._finale_at:
            for pose in bacterium_poses(play):
                self._actors.draw(pose, age)
        self.effects.draw()
        if not playing:
            self._finale.draw(age - self._finale_at)
        elif play.waiting:
            self._finale.draw_swap(age - self._swapped_at)

    def _moods(self) -> tuple[str, list[Pose]]:
        """The bacterium's mood, and the white cells with theirs."""
        play, catch = self.play, self._catch
        if catch:
            whites = list(catch.whites)
            if catch.catcher >= 0:
                whites[catch.catcher] = whites[catch.catcher]._replace(mood="smug")
            return "dizzy", whites
        if play.status == "won":
            return "glad", [white._replace(mood="scared") for white in self._whites]
        return "dizzy" if play.status == "lost" else bacterium_poses(play)[0].mood, self._whites

    def _draw_powers(self, cells: frozenset[Cell], frame: int) -> None:
        for cell in cells:
            self._layout.put(art.thing("power", frame), cell, self._layout.item_px)

    def _draw_hearts(self, lives: int, breaking: bool) -> None:
        for index, cell in enumerate(self._hearts):
            lost = "broken-heart" if breaking and index == lives else "lost-heart"
            self._layout.put(HEARTS["heart" if index < lives else lost], cell, self._layout.item_px)

    def _draw_chase(self) -> None:
        play, actors, age = self.play, self._actors, self.age
        if play.waiting:
            actors.draw_arrows(age)
        for pose in (*self._whites, *bacterium_poses(play)):
            actors.draw(pose, age)
        actors.draw_grace_and_help(age)
        if play.waiting and len(play.seats) > 1 and age - self._swapped_at >= FREEZE_TICKS["swap"]:
            actors.draw_player_numbers()

    def _draw_catch(self, catch: Catch) -> None:
        for index, white in enumerate(catch.whites):
            if index != catch.catcher:
                self._actors.draw(white, self.age)
        kind = catch.whites[catch.catcher].kind if catch.catcher >= 0 else "antibiotic"
        sprite, size = _catch_sprites(kind)[self.age - catch.age >= SWALLOW_TICKS], self._layout.catch_px
        area = self._layout.area(catch.at, (size + 2) / self._layout.cell)
        self.canvas.sprite(sprite, *area.clamp(self.canvas.rect).center, size)
