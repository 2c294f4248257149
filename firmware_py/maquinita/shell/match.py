"""A game in progress: its rules and view, its brief freezes and last moments, and what it has earned."""

import random
from collections.abc import Set
from typing import Literal, NamedTuple

from maquinita.catalog import Entry, checks
from maquinita.kit import Bot, Button, Ending, Event, Game, Level, Play, Sounds, Stick, Versus
from maquinita.kit.bots import FLAWLESS, GOOD_PLAYER
from maquinita.kit.drawing import Canvas, View
from maquinita.kit.drawing.frame import frame_of
from maquinita.kit.sounds import Playable
from maquinita.shell.levels import table_of
from maquinita.storage import Score, Store

FINALE_TICKS = 110  # the view's time to show a win or a loss
REMEMBERED_TICKS = 6  # a press this near the end of a freeze counts after it; an earlier one was a mistake
SLOW_CYCLE_TICKS = 3  # at the slow speed, the rules stand still for one tick in this many
NOTHING: frozenset[Button] = frozenset()
UNSIGNED = "---"


class Plan(NamedTuple):
    entry: Entry
    level: Level
    seed: int | None = None  # with none, each go is a new game
    # Who plays: bots in every seat, a bot in the second, two people in turn, or the level's maker to try it.
    company: Literal["", "bots", "bot", "turns", "trial"] = ""
    first_turn: tuple[int, int] | None = None  # its seed and score, once the second player's turn has come


class _Presses:
    """One player's, kept while the rules stand still."""

    def __init__(self) -> None:
        self.held: Set[Button] = NOTHING
        self._waiting: Set[Button] = NOTHING

    def update(self, held: Set[Button], remember: bool) -> None:
        if remember and held != self.held:
            self._waiting |= held - self.held
        self.held = held

    def take(self, stick: Stick) -> Set[Button]:
        if not self._waiting:
            return self.held
        # A button that was let go and pressed again during a freeze must be seen going up first.
        waiting, self._waiting = self._waiting, self._waiting & stick.held
        return (waiting | self.held) - self._waiting


class Match:
    def __init__(self, game: Game, play: Play, plan: Plan | None = None, seed: int = 0) -> None:
        checks.methods(play, "step", "advance")
        self.game, self.play, self.seed = game, play, seed
        self.plan = plan or Plan(Entry(game), Level(1))
        self.table = table_of(self.plan.level)
        self.sounds = checks.of_kind(Sounds, game.sounds(), "sounds()", game.sounds)
        self.bots: list[Bot | None] = [None, None]
        self.age = 0
        self.slow = self.was_slow = False
        self.settled = False  # its score was recorded, or the player let it go
        self._view: View[Play] | None = None
        self._keys_owner = object()
        self._frozen_ticks = self._finale_ticks = 0
        self._presses = _Presses(), _Presses()
        self._second = play.seats[1] if isinstance(play, Versus) and len(play.seats) > 1 else None

    @classmethod
    def start(cls, plan: Plan, canvas: Canvas | None = None) -> "Match":
        """With a canvas, it also makes its art, by drawing its first picture there."""
        game, company = plan.entry.game, plan.company
        seed = random.getrandbits(32) if plan.seed is None else plan.seed
        seed = plan.first_turn[0] if plan.first_turn else seed
        match = cls(game, game.start(seed, plan.level), plan, seed)
        if company == "bots" and game.bot is not None:
            match.bots[0] = game.bot(match.play, seed, FLAWLESS)
        if company in ("bots", "bot") and plan.level.players > 1:
            handicap = GOOD_PLAYER if company == "bot" else FLAWLESS
            match.bots[1] = game.second_bot(match.play, seed + 1, handicap)
        if canvas:
            match.draw(canvas)
        return match

    # Playing

    @property
    def over(self) -> bool:
        return self._finale_ticks >= FINALE_TICKS

    @property
    def music(self) -> Playable | None:
        return self.sounds.music_named(self.play.music) if self.sounds.tunes else self.sounds.music

    def step(self, held: Set[Button] = NOTHING, second_held: Set[Button] = NOTHING) -> list[Playable]:
        """One tick of the console, and of the rules unless they stand still. Returns what to sound."""
        first_bot, second_bot = self.bots
        if second_held and (second_bot or not self._second):  # either seat steers a game for one
            held = held | second_held
        self.age += 1
        events: list[Event] = []
        remember = self._frozen_ticks <= REMEMBERED_TICKS
        self._presses[0].update(self.ask(first_bot) if first_bot else held, remember)
        if self._second:
            self._presses[1].update(self.ask(second_bot, 1) if second_bot else second_held, remember)
        if self.play.status != "playing":
            self._finale_ticks += 1
        elif self._frozen_ticks:
            self._frozen_ticks -= 1
        elif self.slow and self.age % SLOW_CYCLE_TICKS == 0:
            self.was_slow = True
        else:
            events = self._step_rules()
        if self._view is not None:
            self._view.tick(events)
        effects = self.sounds.effects
        return [effects[event.kind] for event in events if event.kind in effects] if events else []

    def ask(self, bot: Bot, seat: int = 0) -> Set[Button]:
        """What to hold. A bot is not asked during a freeze, so it plays as it would with no screen."""
        still = self._frozen_ticks or self.play.status != "playing"
        return self._presses[seat].held if still else frozenset(bot.buttons() or ())

    def show_on(self, canvas: Canvas) -> View[Play]:
        frame_of(canvas).owner = self._keys_owner
        if self._view is None or frame_of(self._view.canvas) is not frame_of(canvas):
            self._view = self.game.view(canvas, self.play)
            if not (hasattr(self._view, "draw") and self._view.canvas):
                raise checks.wrong("view()", "View(canvas, play)", self._view, self.game.view)
        return self._view

    def draw(self, canvas: Canvas) -> None:
        self.show_on(canvas).draw()

    def _step_rules(self) -> list[Event]:
        play, (first, second) = self.play, self._presses
        if self._second:
            play.step(first.take(play.stick), second.take(self._second.stick))
        else:
            play.step(first.take(play.stick))
        if play.events:
            self._frozen_ticks = max(0, *(int(self.game.freezes.get(event.kind, 0)) for event in play.events))
        return play.events

    # What it has earned

    @property
    def won(self) -> bool:
        return self.play.status == "won"

    @property
    def scores(self) -> list[int]:
        seats = self.play.seats if isinstance(self.play, Versus) else [self.play]
        return [checks.points(seat.score, type(self.play)) for seat in seats]

    def ending(self) -> Ending:
        return checks.ending(self.game.describe_ending(self.play), self.game.describe_ending)

    def stars(self) -> int:
        """One for clearing a stage, and one for each feat if it was cleared without help."""
        if self.plan.level.mode != "journey" or not self.won:
            return 0
        return 1 if self.plan.level.helped else min(3, 1 + sum(self.ending().feats))

    def place(self, store: Store) -> int | None:
        """Where it would stand in its table, from 0. Only one player at full speed counts."""
        level = self.plan.level
        cleared = level.mode == "classic" or self.won
        aided = level.players > 1 or level.helped or self.was_slow or self.plan.company == "trial"
        if self.settled or aided or not cleared:
            return None
        return store.rank(self.plan.entry.name, self.table, self.scores[0])

    def record(self, store: Store, initials: str) -> None:
        if self.place(store) is not None:
            self.settled = True
            reached = self.play.level if type(self.play.level) is int else self.plan.level.number
            store.add(self.plan.entry.name, self.table, Score(initials, self.scores[0], reached, self.won))
