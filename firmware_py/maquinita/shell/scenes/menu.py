"""The first screen: a ring of the games, users' works, the scores, the settings and the way out."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from maquinita.catalog import Entry
from maquinita.kit import Button, Direction, Text
from maquinita.kit.drawing import Canvas
from maquinita.kit.drawing.frame import frame_of
from maquinita.shell.context import Context
from maquinita.shell.covers import entry_card, kept_cover, known_about, table_titles, work_card
from maquinita.shell.keys import Keys
from maquinita.shell.look import CHOOSE, FAINT, GOLD, MUSIC, PLAY, WHITE, icons
from maquinita.shell.look.cards import MOST_DOTS, Card, card_page, card_picture, pills, ring_step, single_card
from maquinita.shell.look.hints import Hint, add_target, confirm_hint, key_for
from maquinita.shell.look.page import is_tight, labelled, logo, page, scrolled, side_arrows, take_top
from maquinita.shell.look.signs import battery
from maquinita.shell.scenes.scene import Scene

if TYPE_CHECKING:
    from maquinita.shell.scenes.guest import RemoteGame
    from maquinita.works import Work

SCORES = Card(Text("Scores", "Récords"), icons.TROPHY, is_icon=True)
SETTINGS = Card(Text("Settings", "Ajustes"), icons.GEAR, is_icon=True)
POWER = Card(Text("Power", "Apagar"), icons.POWER, is_icon=True)
QUIT = Card(Text("Quit", "Salir"), icons.POWER, is_icon=True)
HOP_TICKS = 12
HURRIED_STEPS = 3
MOST_CARDS = 48  # that are remembered, of any number of works
SIDE_BY_SIDE = 3
LONG_LIST = 7
GRID_COLUMNS, GRID_ROWS = 6, 2  # filled column by column, so that left and right cross it quickly


class Menu(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.index = 0
        self.covers = Covers(context)
        self._works = context.works
        self._games: list[Entry | Work] = [*context.parts.games]
        self._last_game = self._first_column = 0  # of the gallery
        self._moved_at = -HOP_TICKS
        self._pictures: object = None  # held through a game, so that the menu is back at once

    @property
    def timeout_seconds(self) -> int:  # type: ignore[override]
        return self.context.settings.attract_seconds

    @property
    def is_still(self) -> bool:  # type: ignore[override]
        return self.covers.complete

    @property
    def chosen(self) -> Entry | Work | Card:
        others, place = self._others(), self.index - len(self._games)
        return self._games[self.index] if place < 0 else others[min(place, len(others) - 1)]

    def left_alone(self) -> None:
        self.context.forget_visitors()
        self.covers.stop_asking()
        if not self.context.idle.asleep:
            self.context.flow.attract()

    def leave(self) -> None:
        self.covers.stop_asking()

    def step(self, keys: Keys) -> None:
        if not (keys.pressed or keys.move or keys.pointed is not None):
            return
        count = len(self._games) + len(self._others())
        self._move_to(min(self.index if keys.pointed is None else keys.pointed, count - 1))
        if keys.confirm:
            self.confirmed()
            self._choose(self.chosen)
        elif Button.BACK in keys.pressed and QUIT in self._others():
            self._move_to(count - 1)
        elif keys.move:
            for _ in range(HURRIED_STEPS if keys.hurried and keys.move.dx and count > MOST_DOTS else 1):
                self._move_to(self._towards(keys.move, count))

    def draw(self, canvas: Canvas) -> None:
        self._take_new_works()
        self.covers.new_frame()
        chosen, games = self.chosen, len(self._games)
        hints = [confirm_hint(canvas, CHOOSE if isinstance(chosen, Card) else PLAY)]
        count = games + len(self._others())
        if is_tight(canvas):
            card_page(canvas, None, hints, self._card(chosen), self.index, count)
        else:
            room = page(canvas, None, [*hints, Hint(key_for(canvas, Button.M), MUSIC, Button.M)])
            height = min(canvas.width // 8, canvas.height // 6) if canvas.large else canvas.line * 2
            logo(canvas, room.centerx, height * 7 // 8 if canvas.large else height * 2 // 3, height)
            take_top(room, height * 3 // 2 if canvas.large else height * 5 // 4)
            if _has_gallery(canvas):
                pills(canvas, self._others(), self.index - games, room.bottom - canvas.line // 2, games)
                room.height -= canvas.line * 9 // 4
                self._draw_gallery(canvas, room)
            else:
                single_card(canvas, room, self._card(chosen), self.index, count)
        battery(canvas, self.context.parts.charge())
        self._pictures = frame_of(canvas).hold()

    def _draw_gallery(self, canvas: Canvas, room: Rect) -> None:
        """On a wide screen: three games side by side at first, and the rest of a long list in a grid."""
        line, count = canvas.line, len(self._games)
        at = self._last_game = min(self.index if self.index < count else self._last_game, count - 1)
        grid = _in_grid(at, count)
        start, columns, rows = (SIDE_BY_SIDE, GRID_COLUMNS, GRID_ROWS) if grid else (0, SIDE_BY_SIDE, 1)
        end = SIDE_BY_SIDE if count >= LONG_LIST and not grid else count
        column, all_columns = (at - start) // rows, -((start - end) // rows)
        self._first_column = scrolled(self._first_column, column, columns, all_columns)
        start += self._first_column * rows
        shown = range(start, min(end, start + columns * rows))
        text = line * 2 // 3 if grid else line
        below = text * 3 // 2 if grid else text * 5 // 2
        free = room.height // rows - below
        pitch = min((room.width - line * 3 // 2) // columns, (free - text) * 8 // 5 + text)
        width = (pitch - text * 3 // 4) // 8 * 8
        area = Rect(0, 0, width, width * 5 // 8)
        risen = 1 - (1 - min(1, (self.age - self._moved_at) / HOP_TICKS)) ** 3
        for place, index in enumerate(shown):
            area.centerx = room.centerx + (2 * (place // rows) + 1 + len(shown) // -rows) * pitch // 2
            area.top = room.top + place % rows * room.height // rows + (free - area.height) * 3 // 5
            add_target(canvas, area, item=index)
            card = self._card(self._games[index])
            _draw_game(canvas, card, area, text, risen if index == self.index else None, grid)
        if count > SIDE_BY_SIDE:
            beside = Rect(line // 2, room.top, room.width - line, room.height - below)
            side_arrows(canvas, beside, line * 2 // 3)

    def _choose(self, item: Entry | Work | Card) -> None:
        flow = self.context.flow
        if isinstance(item, Card):
            self.covers.stop_asking()
            {SCORES: flow.scores, SETTINGS: flow.settings, POWER: flow.power, QUIT: self.context.quit}[item]()
        else:
            self.covers.forget(item)
            flow.choose(item)

    def _take_new_works(self) -> None:
        """A level with no author is among its game's levels only. The choice stays where it was."""
        if self.context.works is self._works:
            return
        chosen, self._works = self.chosen, self.context.works
        listed = (work for work in self._works if work.kind in ("game", "program") or work.author)
        self._games = [*self.context.parts.games, *listed]
        items = [*self._games, *self._others()]
        self.index = items.index(chosen) if chosen in items else min(self.index, len(self._games) - 1)

    def _others(self) -> list[Card]:
        service = self.context.parts.service
        if self.context.settings.locked:
            return [SCORES, POWER] if service else [SCORES]
        return [SCORES, SETTINGS, POWER if service else QUIT]

    def _move_to(self, index: int) -> None:
        self.moved(self.index, index)
        if index != self.index:
            self.index, self._moved_at = index, self.age

    def _towards(self, way: Direction, count: int) -> int:
        games = len(self._games)
        if not _has_gallery(self.context.canvas):
            return ring_step(self.index, way, count)
        if self.index < games:
            return _gallery_step(self.index, way, games) % count
        return self._last_game if way is Direction.UP else (self.index + way.dx) % count

    def _card(self, item: Entry | Work | Card) -> Card:
        if isinstance(item, Card):
            return item
        context, card = self.context, self.covers.card(item)
        if isinstance(item, Entry):
            # Only the first picture's size is kept: a window that is being resized has many.
            make = None if self.age else partial(kept_cover, context, item.name)
            return card._replace(best=self._record(item.name), make_picture=make)
        signed = Text("{who}, {group}", "{who}, {group}").format(who=card.author, group=item.group)
        if item.kind == "game" and item.key not in context.own_tables and context.store.tables(item.key):
            context.own_tables[item.key] = list(table_titles(context.parts.data_folder, item)) or [""]
        return card._replace(
            author=signed if card.author and item.group else card.author or item.group,
            best=self._record(item.key) if item.kind == "game" else None,
        )

    def _record(self, game: str) -> int:
        """Of its own levels: a home-made maze can be as easy as its maker likes."""
        tops = (self.context.store.top(game, table) for table in self.context.own_tables.get(game, ()))
        return max((top[0].points for top in tops if top), default=0)


class Covers:
    """Makes one card in each frame, and asks one game at a time for its title and cover."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._cards: dict[Entry | Work, Card] = {}
        self._asking: tuple[Work, RemoteGame] | None = None
        self._asked: set[Work] = set()
        self._may_make = True
        self.complete = True  # all that were wanted in the last frame were there

    def new_frame(self) -> None:
        self._may_make, self.complete = True, self._asking is None
        if self._asking and self._asking[1].child.ended:
            work, fault = self._asking[0], self._asking[1].child.fault
            self.stop_asking()
            self._asked.add(work)
            if fault:
                self._context.log_once(fault)
                self._cards[work] = Card(work.title, icons.WARNING, True, author=work.author)

    def card(self, item: Entry | Work) -> Card:
        if isinstance(item, Entry):
            return self._cards.get(item) or self._cards.setdefault(item, entry_card(item))
        if item not in self._cards:
            self.complete = False
            if not self._may_make or self._must_ask(item):
                return Card(item.title, icons.CABINET, True, author=item.author)
            self._may_make = False
            self._cards[item] = work_card(self._context, item)
            if len(self._cards) > MOST_CARDS:
                del self._cards[next(each for each in self._cards if not isinstance(each, Entry))]
        return self._cards[item]

    def forget(self, item: Entry | Work) -> None:
        """Playing it may give it a picture."""
        self.stop_asking()
        if not isinstance(item, Entry):
            self._cards.pop(item, None)
            self._asked.discard(item)

    def stop_asking(self) -> None:
        if self._asking:
            self._asking[1].child.close(0)
            self._asking = None

    def _must_ask(self, work: Work) -> bool:
        folder = self._context.parts.data_folder
        if work.kind != "game" or work.fault or work in self._asked or known_about(folder, work):
            return False
        if not self._asking:
            from maquinita.shell.scenes.guest import RemoteGame  # late: most menus start no child

            self._asking = work, RemoteGame(work, "cover", folder)
        return True


def _has_gallery(canvas: Canvas) -> bool:
    return canvas.height >= 400 and canvas.width >= 1.5 * canvas.height


def _in_grid(index: int, count: int) -> bool:
    return count >= LONG_LIST and index >= SIDE_BY_SIDE


def _gallery_step(index: int, way: Direction, count: int) -> int:
    """The game in that direction. `count` stands for what is below the games."""
    if not _in_grid(index, count):
        return count if way is Direction.DOWN else index + way.dx
    column, row = divmod(index - SIDE_BY_SIDE, GRID_ROWS)
    if way.dy:
        return count if row + way.dy == GRID_ROWS else index + way.dy if row + way.dy >= 0 else index
    if column + way.dx < 0:
        return SIDE_BY_SIDE - 1
    return min(index + way.dx * GRID_ROWS, max(index + 1, count - 1))


def _draw_game(canvas: Canvas, card: Card, area: Rect, text: int, risen: float | None, small: bool) -> None:
    lifted = area.move(0, -round(text / 3 * (risen or 0)))
    card_picture(canvas, card, lifted, FAINT if risen is None else GOLD)
    if risen is not None:
        canvas.sprite(icons.ARROW, lifted.centerx, lifted.top - text // 2, text * 3 // 4, turn=-90)
    colour = WHITE if risen is None else GOLD
    width = area.width + text // 3
    canvas.text(card.title, area.centerx, area.bottom + text * 7 // 8, text, colour, width=width)
    if card.best and not small:
        labelled(canvas, icons.TROPHY, str(card.best), area.centerx, area.bottom + text * 2, text * 4 // 5)
