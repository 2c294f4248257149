"""A journey: its map of stages, whose stars it shows, and its ending."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from maquinita.catalog import Entry
from maquinita.errors import UsageError
from maquinita.kit import Button, Direction, Level, Page, Sprite, Text, between
from maquinita.kit.drawing import Canvas
from maquinita.shell import look
from maquinita.shell.context import Context
from maquinita.shell.keys import Keys
from maquinita.shell.levels import NUMBERED, in_brief, shaped
from maquinita.shell.look import FAINT, GOLD, INK, PALE, PLATE, WHITE, icons, sounds
from maquinita.shell.look.cards import Card, button_plate, card_picture, draw_stars
from maquinita.shell.look.hints import Hint, add_target, back_hint, confirm_hint
from maquinita.shell.look.page import confetti, is_tight, page, paged_text
from maquinita.shell.match import Plan
from maquinita.shell.scenes.lists import ListScene, Row
from maquinita.shell.scenes.scene import Choosing, Scene
from maquinita.shell.scenes.scores import Letters

WHO, WAY_BACK = -1, 0  # the badge above the map, and the stop before the first stage
READING_TICKS = 30  # a press does not turn a page of the ending sooner
WORDS_TICKS = 150  # on the smallest screens, a page's picture shows alone for this long

CLOSED = Text("Clear stage {number} first", "Antes supera la etapa {number}")
THE_END = Text("The ending", "El final")
WHO_PLAYS = Text("Who is playing?", "¿Quién juega?")
EVERYONE = Text("Everyone", "Todos")
NEW_PLAYER = Text("Someone new", "Alguien nuevo")
CLOSED_SHADE = "#150f38c0"


class JourneyMap(Choosing):
    """Clearing a stage opens the next. After the last one comes the flag, which shows the ending."""

    def __init__(self, context: Context, entry: Entry, stage: int | None = None, players: int = 1) -> None:
        super().__init__(context)
        self.entry, self.players = entry, players
        self._count = len(entry.stages)
        self._stages: dict[int, Level | Text | str] = {}  # or why it cannot be played
        self._columns = 1
        self._last_stop = self._count + (not context.settings.locked)
        self.index = min(stage or self.next_to_play(), self._last_stop)

    def step(self, keys: Keys) -> None:
        if unread := next((number for number in range(1, self._count + 1) if number not in self._stages), 0):
            self._stage(unread)  # one file in each tick
        self.is_still = not unread
        if keys.confirm and self._may_join() and keys.confirming_seat == 1 - self.context.first_seat:
            self.context.sound(sounds.SIGNED)
            self.players = 2
        else:
            super().step(keys)

    def draw(self, canvas: Canvas) -> None:
        context, locked = self.context, self.context.settings.locked
        hints = [confirm_hint(canvas, look.PLAY if 0 < self.index <= self._count else look.CHOOSE)]
        if self._may_join():
            key = context.parts.controls.seat_labels(1 - context.first_seat).get(Button.B)
            hints.append(Hint(key, look.PLAYER.format(number=2)))
        room = page(canvas, self._title(), [] if is_tight(canvas) else [*hints, back_hint(canvas)])
        if not locked or self.players > 1:
            room = _draw_badge(canvas, room, context.settings.player, self.players, self.index == WHO)
        stops = []
        for number, stars in enumerate(context.stars(self.entry), 1):
            stage = self._stages.get(number)
            picture = stage.picture if isinstance(stage, Level) else None
            stops.append(Stop(picture, self._is_open(number), stars))
        self._columns = _draw_path(canvas, room, stops, self.index, not locked)

    def choose(self) -> None:
        context, number = self.context, self.index
        stage = self._stage(number) if 0 < number <= self._count and self._is_open(number) else None
        if number == WAY_BACK:
            self.go_back()
        elif number == WHO and not context.settings.locked:
            self.confirmed()
            self.open(Players(context, self))
        elif number > self._count and context.stars(self.entry)[-1]:
            self.confirmed()
            context.flow.show_ending(self.entry)
        elif isinstance(stage, Level):
            self.confirmed()
            context.flow.guide(Plan(self.entry, shaped(stage, context)._replace(players=self.players)))
        else:
            self.refused()

    def _may_join(self) -> bool:
        return self.players == 1 and self.entry.game.together is True

    def next_to_play(self) -> int:
        stars = self.context.stars(self.entry)
        return stars.index(0) + 1 if 0 in stars else self._count

    def _title(self) -> Text | str:
        if self.index in (WHO, WAY_BACK):
            return WHO_PLAYS if self.index == WHO else look.BACK
        if self.index > self._count:
            return THE_END if self.context.stars(self.entry)[-1] else CLOSED.format(number=self._count)
        if not self._is_open(self.index):
            return CLOSED.format(number=self.index - 1)
        stage = self._stage(self.index)
        return NUMBERED.format(number=self.index, title=stage.title if isinstance(stage, Level) else stage)

    def _is_open(self, number: int) -> bool:
        context = self.context
        return number == 1 or context.settings.locked or any(context.stars(self.entry)[number - 2 :])

    def _stage(self, number: int) -> Level | Text | str:
        if number not in self._stages:
            try:
                self._stages[number] = self.entry.level(number, "journey")
            except UsageError as error:
                self.context.log_once(error)
                self._stages[number] = in_brief(error)
        return self._stages[number]

    def towards(self, way: Direction) -> int:
        """The neighbour on the map. At a row's end, the stick follows the path round the bend."""
        if self.index == WHO:
            return WHO if way is Direction.UP else self.next_to_play()
        places = {_place_of(stop, self._columns): stop for stop in range(self._last_stop + 1)}
        column, row = _place_of(self.index, self._columns)
        if way is Direction.UP and row == 0 and not self.context.settings.locked:
            return WHO
        along = way.dx * (-1 if row % 2 else 1)
        return places.get(way.of((column, row)), min(max(self.index + along, 0), self._last_stop))


class Players(ListScene):
    """Each can keep their own stars, under three letters."""

    title = WHO_PLAYS

    def __init__(self, context: Context, journey: JourneyMap) -> None:
        super().__init__(context)
        self._journey = journey
        players = sorted({"", context.settings.player, *context.store.players()})
        self.index = players.index(context.settings.player)
        self.fixed_rows = [
            *(Row(player or EVERYONE, partial(self._choose, player)) for player in players),
            Row(NEW_PLAYER, lambda: self.replace(Letters(context, self._choose))),
            Row(look.BACK, self.close),
        ]

    def _choose(self, player: str) -> None:
        self.close()
        self.context.store.change_settings(player=player)
        self._journey.index = self._journey.next_to_play()


class JourneyEnd(Scene):
    def __init__(self, context: Context, pages: Sequence[Page]) -> None:
        super().__init__(context)
        self._pages, self.index, self._turned_at = pages, 0, 0
        context.sound(sounds.SIGNED)

    def step(self, keys: Keys) -> None:
        shown_ticks = self.age - self._turned_at
        if keys.back:
            self.go_back()
        elif keys.confirm and is_tight(self.context.canvas) and shown_ticks < WORDS_TICKS:
            self._turned_at = self.age - WORDS_TICKS
        elif keys.confirm and shown_ticks > READING_TICKS:
            self.confirmed()
            if self.index + 1 == len(self._pages):
                self.close()
            else:
                self.index, self._turned_at = self.index + 1, self.age

    def draw(self, canvas: Canvas) -> None:
        (picture, words), line, shown_ticks = self._pages[self.index], canvas.line, self.age - self._turned_at
        room = page(canvas, None, [confirm_hint(canvas, look.GO_ON)])
        if is_tight(canvas) and shown_ticks >= WORDS_TICKS:
            paged_text(canvas, room, words, shown_ticks - WORDS_TICKS)
            return
        words_height = 0 if is_tight(canvas) else line * (3 if canvas.large else 5)
        width = 64 if canvas.mono else min(room.width - line, (room.height - words_height - line) * 8 // 5)
        area = Rect(0, 0, width // 8 * 8, width // 8 * 5)
        area.center = room.centerx, (room.height - words_height + line // 2) // 2
        card_picture(canvas, Card(words, picture), area, GOLD)
        if words_height:
            top = area.bottom + 3
            canvas.paragraph(words, (line // 2, top, room.width - line, room.bottom - top))
        if canvas.large:
            confetti(canvas, self.age)


class Stop(NamedTuple):
    picture: Sprite | None
    is_open: bool
    stars: int


def _place_of(stop: int, columns: int) -> tuple[int, int]:
    row, along = divmod(stop, columns)
    return columns - 1 - along if row % 2 else along, row


def _draw_path(canvas: Canvas, room: Rect, stages: Sequence[Stop], chosen: int, starred: bool) -> int:
    """Returns the number of columns."""
    count = len(stages) + 2
    columns = max(range(1, count + 1), key=lambda across: _disc_size(room, across, count))
    rows, size = -(-count // columns), _disc_size(room, columns, count)
    star = max(5, size // 4)
    centres = []
    for column, row in (_place_of(stop, columns) for stop in range(count)):
        x = room.left + room.width * (2 * column + 1) // (2 * columns)
        y = room.top + room.height * (2 * row + 1) // (2 * rows) - star // 2
        centres.append((x, y))
    reached = [True, *(stage.is_open for stage in stages), bool(stages and stages[-1].stars)]
    for stop in range(1, count):
        dots = (between(centres[stop - 1], centres[stop], step / 9) for step in range(1, 9))
        colour = GOLD if reached[stop] else WHITE if canvas.mono else FAINT
        canvas.discs(dots, max(1, size // 14), colour)
    for stop, (x, y) in enumerate(centres[:-1]):
        stage = stages[stop - 1] if stop else Stop(icons.RETURN, True, 0)
        _draw_stop(canvas, stage, stop, x, y, size, stop == chosen)
        if stop and stage.is_open and starred:
            top = y + size // 2 + 1
            canvas.box((x - star * 3 // 2 - 2, top, 3 * star + 4, star + 1), INK, radius=star // 2)
            draw_stars(canvas, stage.stars, x, top + star // 2 + 1, star)
    x, y = centres[-1]
    canvas.disc(x, y, size * 3 // 4, INK)
    canvas.sprite(icons.FLAG, x, y, size * 2 // 3 if size > 24 else 13)
    goal = Rect(x - size // 2, y - size // 2, size, size)
    add_target(canvas, goal, item=count - 1)
    if chosen == count - 1:
        canvas.box(goal, GOLD, radius=size // 2, line=max(1, size // 12))
    if starred and size > 24:
        total = f"{sum(stage.stars for stage in stages)}/{3 * len(stages)}"
        canvas.text(total, x, y + size // 2 + star // 2, max(9, star), GOLD, rim=INK)
    return columns


def _draw_badge(canvas: Canvas, room: Rect, player: str, players: int, chosen: bool) -> Rect:
    """Who is playing, at the top of the map. Returns the room that is left."""
    height = 9 if canvas.tiny else canvas.line * 4 // 5
    icon = icons.TWO_PLAYERS if players > 1 else icons.PLAYER
    badge = Rect(0, 0, height * 3 // 2, height + height // 3)
    if is_tight(canvas):  # at the side, with the letters below one another
        badge.size, badge.topleft = (11, 11 + 9 * len(player)), (0, room.top + 1)
        left = Rect(badge.right, room.top, room.width - badge.width, room.height)
    else:
        badge.width += canvas.text_width(player, height) + (height // 2 if player else 0)
        badge.topleft = height // 3, room.top + height // 4
        left = Rect(room.left, badge.bottom, room.width, room.bottom - badge.bottom)
    button_plate(canvas, badge, chosen, height // 3, height // 8)
    if is_tight(canvas):
        canvas.sprite(icon, badge.centerx, badge.top + 5, 7)
        for place, letter in enumerate(player):
            canvas.text(letter, badge.centerx, badge.top + 14 + 9 * place)
    else:
        canvas.sprite(icon, badge.left + height * 3 // 4, badge.centery, height)
        canvas.text(player, badge.left + height * 3 // 2, badge.centery, height, anchor="midleft")
    add_target(canvas, badge, item=WHO)
    return left


def _disc_size(room: Rect, columns: int, count: int) -> int:
    rows = -(-count // columns)
    tenths = 9 if room.width < 200 else 8 if room.width < 400 else 7  # the rest shows the path
    return min(room.width * tenths // 10 // columns, room.height * 3 // 4 // rows)


def _draw_stop(canvas: Canvas, stage: Stop, number: int, x: int, y: int, size: int, chosen: bool) -> None:
    area = Rect(0, 0, size, size)
    area.center = x, y
    rim = max(1, size // 18)
    canvas.box(area, INK if canvas.mono else PLATE, radius=size // 4)
    if stage.picture and (stage.is_open or not canvas.mono):
        canvas.sprite(stage.picture, x, y, size - 4 * rim if number else size // 2)
    elif stage.is_open:
        canvas.text(str(number), x, y, max(9, size // 2))
    if not stage.is_open:
        if not canvas.mono:
            canvas.box(area, CLOSED_SHADE, radius=size // 4)  # what is to come shows through
        canvas.sprite(icons.LOCK, x, y, size // 2 if size < 60 else size // 3)
    if chosen or not canvas.mono:
        edge = GOLD if chosen else PALE if stage.is_open else PLATE
        grown = 2 * rim if chosen and not canvas.mono else 0
        canvas.box(area.inflate(grown, grown), edge, radius=size // 4, line=rim + grown // 2)
    add_target(canvas, area, item=number)
