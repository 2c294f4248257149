"""Left alone, the console shows each game in turn: its card, how to play, its bot, its scores."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count

from pygame import Rect

from maquinita.catalog import Entry
from maquinita.errors import MaquinitaError, UsageError
from maquinita.kit import TICKS_PER_SECOND, Level, Text
from maquinita.kit.drawing import Canvas, blink
from maquinita.kit.drawing.frame import frame_of
from maquinita.kit.drawing.preparation import Preparation
from maquinita.shell.context import Context
from maquinita.shell.covers import entry_card, work_card
from maquinita.shell.keys import Keys
from maquinita.shell.levels import level_in_file, shaped, table_title
from maquinita.shell.look import GOLD, INK, WHITE, icons
from maquinita.shell.look.cards import Card, card_picture
from maquinita.shell.look.page import is_tight, logo, night, page
from maquinita.shell.match import Match, Plan
from maquinita.shell.scenes.guest import KitGuest
from maquinita.shell.scenes.scene import Scene
from maquinita.shell.scenes.scores import draw_table
from maquinita.shell.scenes.ways import draw_tips
from maquinita.works import Work

LOGO_SECONDS, CARD_SECONDS, TIPS_SECONDS, DEMO_SECONDS, TABLE_SECONDS = 3, 3, 5, 20, 4
WORKS_A_ROUND = 3  # after each of the built-in games
INVITATION = Text("Press a button", "Pulsa un botón")
TAG_PLACES = ("midbottom", "bottomright", "bottomleft", "midright", "midleft")

Show = Iterator[Callable[[Canvas], None]]  # how to draw each tick


class Attract(Scene):
    music = None
    obeys_m = False
    acts_when_dimmed = True
    timeout_seconds = 0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.showing: Entry | Work | None = None
        self._tag_place = 0
        self._shows = self._programme()
        self._show: Show = iter(())
        self._draw: Callable[[Canvas], None] = night

    def step(self, keys: Keys) -> None:
        if keys.touched:
            self.context.scenes.home()
        elif draw := next(self._show, None):
            self._draw = draw
        elif show := next(self._shows, None):
            frame_of(self.context.canvas).forget()
            self._show, self.music, self._tag_place = show, None, 0
        else:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        self._draw(canvas)

    def left_alone(self) -> None:
        self.context.scenes.home()  # the screen sleeps

    def failed(self, error: MaquinitaError) -> None:
        """Nobody is watching, so the fault is only logged."""
        self.context.log_once(error)
        self._show, self._draw = iter(()), night

    def leave(self) -> None:
        self._shows, self._show, self._draw = iter(()), iter(()), night  # they hold a whole game

    def _programme(self) -> Iterator[Show]:
        """Every second round shows the journeys. A child shows its one game once."""
        context = self.context
        if context.parts.in_child:
            yield self._game_show(context.parts.games[0], journey=random.random() < 0.5)
            return
        waiting: list[Work] = []
        for round_number in count():
            yield _for_seconds(LOGO_SECONDS, self._draw_logo)
            for entry in context.parts.games:
                self.showing = entry
                yield _for_seconds(CARD_SECONDS, partial(self._draw_card, card=entry_card(entry)))
                yield self._game_show(entry, journey=round_number % 2 == 1)
                if not waiting:
                    signed = (work for work in context.works if work.author or not work.game)
                    waiting = [work for work in signed if not work.fault]
                    random.shuffle(waiting)
                for _ in range(min(WORKS_A_ROUND, len(waiting))):
                    self.showing = work = waiting.pop()
                    yield self._work_show(work)

    def _work_show(self, work: Work) -> Show:
        """A program has no bot, and runs only when a person chooses it."""
        context = self.context
        yield from _for_seconds(CARD_SECONDS, partial(self._draw_card, card=work_card(context, work)))
        if work.kind == "game":
            self.open(KitGuest(context, work, "show"))
            yield night
        elif entry := context.game_of(work):
            with suppress(UsageError):  # the menu tells of that
                yield from self._level_show(entry, level_in_file(context, entry, work.path), with_tips=False)

    def _game_show(self, entry: Entry, journey: bool) -> Show:
        level = random.choice(entry.levels())
        if journey and entry.stages:
            with suppress(UsageError):  # the map reports a broken stage
                level = entry.level(random.randint(1, len(entry.stages)), "journey")
        yield from self._level_show(entry, level, with_tips=True)

    def _level_show(self, entry: Entry, level: Level, with_tips: bool) -> Show:
        context, audible = self.context, self.context.settings.attract_sound
        level, tips = shaped(level, context), entry.guide(level) if with_tips else []
        preparation = Preparation(context.canvas, partial(Match.start, Plan(entry, level, company="bots")))

        def draw_guide(canvas: Canvas) -> None:
            draw_tips(canvas, page(canvas, entry.title if level.mode == "classic" else level.title), tips)

        def draw_demo(canvas: Canvas) -> None:
            match.draw(canvas)
            self._draw_demo_tag(canvas)

        def draw_scores(canvas: Canvas) -> None:
            draw_table(canvas, page(canvas, table_title(entry.title, level)), scores)

        yield from _for_seconds(TIPS_SECONDS if tips else 0, draw_guide)
        match = preparation.finish()
        if audible:
            context.load_sounds(match.sounds)
        while match.bots[0] and match.age < DEMO_SECONDS * TICKS_PER_SECOND and not match.over:
            for effect in match.step():
                if audible:
                    context.sound(effect)
            self.music = match.music if audible else None
            yield draw_demo
        scores = context.store.top(entry.name, match.table)
        yield from _for_seconds(TABLE_SECONDS if scores else 0, draw_scores)

    def _draw_logo(self, canvas: Canvas) -> None:
        night(canvas)
        line, (x, y) = canvas.line, canvas.rect.center
        height = 18 if canvas.tiny else min(canvas.width // 7, canvas.height // 4)
        size = 18 if is_tight(canvas) else min(canvas.size) // 3
        top = y - (size + height + 2 * line) // 2
        canvas.sprite(icons.CABINET, x, top, size, anchor="midtop")
        logo(canvas, x, top + size + height // 2 + line // 4, height)
        self._invite(canvas, top + size + height + line * 3 // 2)

    def _draw_card(self, canvas: Canvas, card: Card) -> None:
        night(canvas)
        line, area = canvas.line, canvas.rect
        widest = min(canvas.width - line, (canvas.height - 6 * line) * 7 // 5)
        area.width = 64 if canvas.mono else widest // 8 * 8
        area.height = area.width * 5 // 8
        area.center = canvas.rect.center
        card_picture(canvas, card, area, GOLD)
        gap = 7 if is_tight(canvas) else line * 3 // 2
        canvas.text(card.title, area.centerx, area.top - gap, line * 2 if canvas.large else line, GOLD)
        self._invite(canvas, area.bottom + gap)

    def _invite(self, canvas: Canvas, y: int) -> None:
        if canvas.calm or blink(self.age, 45):
            canvas.text(INVITATION, canvas.width // 2, y, 0, WHITE)

    def _draw_demo_tag(self, canvas: Canvas) -> None:
        """So that nobody takes the bot's game for their own. It leaves a place where the game writes."""
        height = max(9, canvas.line * 3 // 4)
        tag = Rect(0, 0, canvas.text_width("DEMO", height) + height * 2 // 3, height + height // 5)
        written = [text.area for text in frame_of(canvas).writing]
        for _ in TAG_PLACES:
            place = TAG_PLACES[self._tag_place]
            setattr(tag, place, getattr(canvas.rect.inflate(-height // 5, -height // 5), place))
            if tag.collidelist(written) < 0:
                break
            self._tag_place = (self._tag_place + 1) % len(TAG_PLACES)
        if canvas.calm or blink(self.age, 60):
            canvas.box(tag, GOLD, radius=height // 4)
            canvas.text("DEMO", *tag.center, height, INK)


def _for_seconds(seconds: int, draw: Callable[[Canvas], None]) -> Show:
    return iter([draw] * (seconds * TICKS_PER_SECOND))
