"""Draws a dive, and turns its events into effects."""

import math
from collections.abc import Iterable

from maquinita.kit import Button, Event, Point, Text, between
from maquinita.kit.drawing import Canvas, View
from yellow_submarine import art, texts, tuning
from yellow_submarine.art import FOAM, YELLOW
from yellow_submarine.rules import Dive
from yellow_submarine.view.market import MarketView
from yellow_submarine.view.scenery import Background, SeaLayout
from yellow_submarine.view.status import Status
from yellow_submarine.view.submarine import HOLD_TICKS, LAST_TICK, SubmarineView
from yellow_submarine.view.things import Creatures, Fixtures

NOTICE_TICKS = 150
WARNING_TICKS = 40
WINCE_TICKS = 60
RING_CELLS = 1.1
BLAST_CELLS = (1.6, 2.4, 3)
# By their tick in the finale: the place, as shares of the board's width and height, and the colour.
FIREWORKS: dict[int, tuple[Point, str]] = {
    34: ((0.12, 0.25), "#ff8ad8"),
    46: ((0.87, 0.75), "#a6f5a0"),
    58: ((0.87, 0.22), YELLOW),
    70: ((0.12, 0.75), "#ffffff"),
    82: ((0.9, 0.5), "#ff8ad8"),
}


class GameView(View[Dive]):
    def __init__(self, canvas: Canvas, play: Dive) -> None:
        super().__init__(canvas, play)
        self._layout = layout = SeaLayout(canvas, play.size)
        self._status = Status(layout, play)
        self._background = Background(layout, play, self._status.band.height).surface
        self._fixtures = Fixtures(layout, play)
        self._creatures = Creatures(layout, play)
        self._submarines = [SubmarineView(layout, play, submarine) for submarine in play.seats]
        # With two the sea goes on, so each shops in their own half of the status line.
        alone = len(play.seats) == 1
        self._market = MarketView(layout, play.seats[0]) if play.board.market and alone else None
        for cells in BLAST_CELLS:
            canvas.prepare(art.BLAST, layout.cell * cells)
        layout.prepare([art.NEW_HAZARD], 2)
        goal, brief = (texts.LURE, texts.BRIEF_LURE) if play.plan.contest else (texts.GOAL, texts.BRIEF_GOAL)
        self._notice = (goal if self._status.band else brief).format(coins=play.plan.goal_coins)
        self._notice_until = NOTICE_TICKS - play.tick
        self._winces_until = 0
        self._ended_at = 0 if play.status == "playing" else -LAST_TICK
        for place in play.places() if play.tick == 0 else ():
            self.effects.sparks(layout.centre(place), layout.cell * 1.6, "white", 12, 36)

    def tick(self, events: Iterable[Event]) -> None:
        events = list(events)
        super().tick(events)
        for view in self._submarines:
            view.tick(self.age, events)
        if events and len(self._submarines) > 1:
            self._part_changes(*self._submarines)
        if self.play.status == "won" and self.age - self._ended_at in FIREWORKS:
            shares, colour = FIREWORKS[self.age - self._ended_at]
            layout = self._layout
            self.effects.sparks(layout.centre(layout.share(*shares)), layout.cell * 2, colour, 14, 28)
        elif self.play.status != "playing" and self.age - self._ended_at == HOLD_TICKS:
            self._clear_hazards()

    @staticmethod
    def _part_changes(one: SubmarineView, other: SubmarineView) -> None:
        """Two changes that are close together would be written over each other, so the older one goes."""
        if one.change and other.change and math.dist(one.change.at, other.change.at) < 5:
            (one if one.change.age < other.change.age else other).change = None

    def react(self, event: Event) -> None:
        if self._market:
            self._market.react(event, self.age)
        play, layout, effects = self.play, self._layout, self.effects
        place = event.at or play.player
        at, cell = layout.centre(place), layout.cell
        match event.kind:
            case "coin" | "chest":
                effects.sparks(at, cell * 1.5, YELLOW, 8 if event.kind == "coin" else 14)
                effects.ring(layout.centre(play.coin), cell * RING_CELLS, YELLOW)
            case "coin_moved" if not self.canvas.bus_bound:
                effects.ring(at, cell * RING_CELLS, YELLOW)
            case "key" | "lamp" | "rescued":
                effects.sparks(at, cell * 1.5, art.GLOW)
            case "bump":
                effects.sparks(at, cell * 0.8, FOAM, 4, 12)
            case "door":
                effects.ring(at, cell * 1.6, YELLOW, 36)
                effects.add(24, lambda part: layout.put(art.DOOR, place, 1.4 - int(part * 4) * 0.3))
                self._announce(texts.UNLOCKED)
            case hazard if hazard in tuning.DAMAGE_LIVES:
                self._show_hit(hazard, place)
            case "shield_broke":
                self._show_hit(str(event.value), place)
                effects.ring(at, cell * RING_CELLS, FOAM)
            case "octopus":
                effects.ring(at, cell * RING_CELLS, "#e679f5")
                if event.value:
                    self._fling_coins(int(event.value), place, place)
                    self._announce(texts.ROBBED)
            case "sunk":
                self._fling_coins(int(event.value), place, (place[0], play.size[1]))
            case "giant_hurt" if self._creatures.giant:
                self._winces_until = self.age + WINCE_TICKS
                self._show_hit("bomb", place)
                self._fling_coins(int(event.value), self._creatures.giant[0], play.player)
                self._announce(texts.GIANT_HURT)
            case "harder":
                self._announce(texts.HARDER[str(event.value)])
                for new in play.new_hazards + ([play.magnet] if play.difficulty.pull_cells else []):
                    self._mark_hazard(new)
            case "won" | "lost":
                self._ended_at = self.age

    def draw(self) -> None:
        play = self.play
        self.canvas.put(self._background)
        if play.status != "playing":
            self._draw_end(self.age - self._ended_at)
        elif self._market and play.seats[0].shopping:
            if self.canvas.large:
                self._draw_sea(0)
            self._market.draw(self.age)
        else:
            self._draw_sea(self.age)
            self.effects.draw()
            for view in self._submarines:
                view.draw_notes(self.age)
        self._status.draw(self._current_notice())

    def _draw_sea(self, age: int) -> None:
        self._fixtures.draw(age)
        if self.play.board.giant:
            self._creatures.draw_giant(age, hurt=self.age < self._winces_until)
        if not self.play.plan.contest:
            self._fixtures.draw_coin(age)
        # In pixels the bombs come last, so that one beside a submarine is seen whole.
        if not self._layout.pixelated:
            self._fixtures.draw_bombs(age)
        self._creatures.draw(age)
        for view in self._submarines:
            view.draw(age)
        if self._layout.pixelated:
            self._fixtures.draw_bombs(age)

    def _draw_end(self, ticks: int) -> None:
        won, winner = self.play.status == "won", self.play.winner
        if ticks < HOLD_TICKS or not self.canvas.mono:
            self._fixtures.draw(self.age)
            self._creatures.draw_giant(self.age, hurt=won)
        if ticks < HOLD_TICKS:
            self._fixtures.draw_bombs(self.age)
            self._creatures.draw(self.age)
        self.effects.draw()
        views = self._submarines if winner is None else [self._submarines[winner]]
        for view, across in zip(views, (0.61, 0.39) if len(views) > 1 else (0.5,), strict=True):
            if ticks <= LAST_TICK:
                (view.draw_win if won else view.draw_loss)(ticks, across)

    def _current_notice(self) -> Text | None:
        play, submarine = self.play, self.play.seats[0]
        if play.status != "playing":
            return None
        if self._market and submarine.at == play.board.market:
            button = self.canvas.labels.get(Button.B, "B")
            return None if submarine.shopping else texts.ENTER.format(button=button)
        return self._notice if self.age < self._notice_until else None

    def _announce(self, notice: Text) -> None:
        self._notice, self._notice_until = notice, self.age + NOTICE_TICKS

    def _mark_hazard(self, cell: Point) -> None:
        self.effects.add(WARNING_TICKS, lambda part: self._layout.put(art.NEW_HAZARD, cell, 2))

    def _clear_hazards(self) -> None:
        cells = () if self.canvas.bus_bound else self.play.sea.hazards() - set(self.play.board.rocks)
        for cell in sorted(cells):
            self.effects.sparks(self._layout.centre(cell), self._layout.cell * 0.8, FOAM, 4, 14)

    def _show_hit(self, hazard: str, place: Point) -> None:
        cell, at = self._layout.cell, self._layout.centre(place)
        self.effects.sparks(at, cell * 1.7, "#dccabd" if hazard == "rock" else "white", 10, 24)

        def draw_blast(part: float) -> None:
            self.canvas.sprite(art.BLAST, *at, cell * BLAST_CELLS[min(2, int(part * 6))])

        if hazard == "bomb" and not self.canvas.calm:
            self.effects.add(18, draw_blast)
        else:
            self.effects.ring(at, cell * RING_CELLS, "#ff6a5a")

    def _fling_coins(self, coins: int, start: Point, end: Point) -> None:
        """They fly out in a circle, and come together again."""
        count = min(coins, 8)

        def draw(part: float) -> None:
            (column, row), reach = between(start, end, part), 1.8 * math.sin(part * math.pi)
            for index in range(count):
                angle = math.tau * (index / count + part / 2)
                at = (column + reach * math.cos(angle), row + reach * math.sin(angle))
                self._layout.put(art.COIN[0], at, 0.8)

        self.effects.add(40, draw)
