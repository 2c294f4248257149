"""The top tens, and signing a score with three letters."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from pygame import Rect

from maquinita.catalog import Entry, checks
from maquinita.errors import UsageError
from maquinita.kit import Level, Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.context import Context
from maquinita.shell.covers import table_titles
from maquinita.shell.keys import Keys
from maquinita.shell.levels import OF_LEVEL, in_each_shape, level_in_file, shaped, table_of, table_title
from maquinita.shell.look import BACK, FAINT, GO_ON, GOLD, INK, PALE, PLATE, WHITE, icons, sounds
from maquinita.shell.look.cards import letter_tile
from maquinita.shell.look.hints import add_target, confirm_hint, typing_hints
from maquinita.shell.look.page import is_tight, labelled, page, two_columns
from maquinita.shell.match import Match
from maquinita.shell.scenes.lists import NO, YES, Confirm, ListScene, Row
from maquinita.shell.scenes.scene import Choosing, Scene
from maquinita.storage import TABLE_SIZE, Score

ALPHABET = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ0123456789-"
UNACCENTED = str.maketrans("ÁÉÍÓÚÜ ", "AEIOUU-")
LETTERS = 3
LAST = LETTERS - 1
STATES = {
    "pending": Text("Saving…", "Guardando…"),
    "saved": Text("Saved!", "¡Guardado!"),
    "failed": Text("Not saved!", "¡No se guardó!"),
}
REMOVE = Text("Remove", "Quitar")
REMOVE_IT = Text("Remove {initials}, with {points} points?", "¿Quitar a {initials}, con {points} puntos?")

Table = tuple[str, str]  # a game, and one of its tables


class Scores(Choosing):
    """Every table, one after another."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.place: int | None = None  # the one that is marked
        self._titles: dict[Table, Text | str] = {}
        self._names = {work.key: work.title for work in context.works if work.kind == "game"}
        self._unread = {entry.name: self._levels_of(entry) for entry in context.parts.games}
        self.choices: list[Table] = []
        for entry in context.parts.games:
            context.store.adopt_stages(entry.name, entry.stages)
            self._names[entry.name] = entry.title
            self.choices += [(entry.name, table) for table in self._tables_of(entry)]
        others = (game for game in context.store.games() if game not in self._unread)
        self.choices += [(game, table) for game in others for table in context.store.tables(game)]
        self._find_title()

    def step(self, keys: Keys) -> None:
        super().step(keys)
        self._find_title()

    def choose(self) -> None:
        self.go_back()

    def draw(self, canvas: Canvas) -> None:
        table = self.choices[self.index]
        hints = [] if is_tight(canvas) else [confirm_hint(canvas, BACK if self.place is None else REMOVE)]
        room = page(canvas, self._titles.get(table, ""), hints, arrows=True)
        draw_table(canvas, room, self.context.store.top(*table), self.place)

    def _tables_of(self, entry: Entry) -> list[str]:
        """Its own levels' come first, even while they are empty, and its journey's last, in their order."""
        own = [table_of(shaped(level, self.context)) for level in entry.levels()]
        stored = self.context.store.tables(entry.name)
        stages = [table for stage in entry.stages for table in stored if table.partition("/")[0] == stage]
        rest = [table for table in stored if table not in stages]
        return list(dict.fromkeys([*own, *rest, *stages]))

    def _find_title(self) -> None:
        """A table is named after its level. Levels are files, so one is read in each tick."""
        game, table = wanted = self.choices[self.index]
        self.is_still = wanted in self._titles
        if self.is_still:
            return
        name = self._names.get(game) or checks.words(game.partition("@")[0])
        if game in self._unread and (levels := next(self._unread[game], None)) is not None:
            for found, level in in_each_shape(levels).items():
                self._titles.setdefault((game, found), table_title(name, level))
            return
        works = (work for work in self.context.works if work.key == game)
        known = next((table_titles(self.context.parts.data_folder, work) for work in works), {})
        plain = OF_LEVEL.format(game=name, level=checks.words(table.rpartition(":")[2])) if table else name
        self._titles[wanted] = known.get(table, plain)

    def _levels_of(self, entry: Entry) -> Iterator[list[Level]]:
        yield entry.levels()
        for number in range(1, len(entry.stages) + 1):
            with suppress(UsageError):
                yield [entry.level(number, "journey")]
        for path in self.context.users_levels(entry):
            with suppress(UsageError):
                yield [level_in_file(self.context, entry, path)]


class RemoveScore(Scores):
    """Left and right choose the table, and up and down a score in it, or none."""

    def step(self, keys: Keys) -> None:
        store, table = self.context.store, self.choices[self.index]
        top = store.top(*table)
        if keys.move and keys.move.dy:
            self.context.sound(sounds.MOVE)
            place = ((len(top) if self.place is None else self.place) + keys.move.dy) % (len(top) + 1)
            self.place = place if place < len(top) else None
        elif keys.confirm and self.place is not None and self.place < len(top):
            self.confirmed()
            question = REMOVE_IT.format(initials=top[self.place].initials, points=top[self.place].points)
            remove = partial(store.remove_score, *table, self.place)
            self.open(Confirm(self.context, REMOVE, question, remove))
            self.place = None
        else:
            self.place = None if keys.move else self.place
            super().step(keys)


class Letters(Scene):
    """Three, chosen with the stick or typed."""

    takes_text = True
    is_still = True

    def __init__(self, context: Context, done: Callable[[str], object]) -> None:
        super().__init__(context)
        self._done = done
        last = context.settings.initials.ljust(LETTERS)[:LETTERS]
        self.letters = [letter if letter in ALPHABET else ALPHABET[0] for letter in last]
        self._slot = 0

    def step(self, keys: Keys) -> None:
        for letter in keys.given.typed.upper().translate(UNACCENTED):
            self._type(letter)
        if keys.pointed is not None and keys.pressed:
            self._slot = keys.pointed
        if keys.confirm and self._slot == LAST:
            self.context.sound(sounds.SIGNED)
            self.context.store.change_settings(initials="".join(self.letters))
            self._done("".join(self.letters))
        elif keys.move and keys.move.dy:
            self.context.sound(sounds.MOVE)
            at = ALPHABET.index(self.letters[self._slot]) - keys.move.dy
            self.letters[self._slot] = ALPHABET[at % len(ALPHABET)]
        elif keys.move or keys.confirm or keys.back:
            self.context.sound(sounds.CONFIRM if keys.confirm else sounds.MOVE)
            shift = 1 if keys.confirm else keys.move.dx if keys.move else -1
            self._slot = min(max(self._slot + shift, 0), LAST)

    def draw(self, canvas: Canvas) -> None:
        does = Text("Done", "Listo") if self._slot == LAST else Text("Next", "Siguiente")
        room = page(canvas, Text("Your initials", "Tus iniciales"), typing_hints(canvas, does))
        height = canvas.line * (2 if is_tight(canvas) else 3)
        tile = Rect(0, 0, height, height * 5 // 4)
        for slot, letter in enumerate(self.letters):
            tile.center = (room.centerx + (slot - 1) * height * 4 // 3, room.centery)
            add_target(canvas, tile, item=slot)
            letter_tile(canvas, tile, letter, height, slot, slot == self._slot)

    def _type(self, letter: str) -> None:
        if letter == "\b":
            self._slot = max(self._slot - 1, 0)
        elif letter in ALPHABET:
            self.context.sound(sounds.MOVE)
            self.letters[self._slot] = letter
            self._slot = min(self._slot + 1, LAST)


class Initials(Letters):
    """For a score. If the console closes meanwhile, it is kept with the letters so far."""

    music = None

    def __init__(self, context: Context, match: Match, then_leave: bool) -> None:
        super().__init__(context, self._sign)
        self._match, self._then_leave = match, then_leave

    def leave(self) -> None:
        self._match.record(self.context.store, "".join(self.letters))

    def _sign(self, initials: str) -> None:
        context, match = self.context, self._match
        place = match.place(context.store)
        match.record(context.store, initials)
        context.signer = initials
        context.flow.leave(match.plan) if self._then_leave else self.close()
        self.open(NewScore(context, (match.plan.entry.name, match.table), place))


class OfferToSign(ListScene):
    """A game was left with a score that enters the table."""

    music = None
    picture = icons.TROPHY

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self._match = match
        self.title = str(match.scores[0])
        question = Text("That is place {place}! Sign it?", "¡Quedaste en el puesto {place}! ¿Quieres firmar?")
        self.question = question.format(place=(match.place(context.store) or 0) + 1)
        sign = partial(context.flow.sign, match, then_leave=True)
        self.fixed_rows = [Row(YES, sign), Row(NO, self._decline)]

    def _decline(self) -> None:
        self._match.settled = True
        self.context.flow.leave(self._match.plan)


class NewScore(Scene):
    """The table that was just signed. Its title tells whether the score has reached the disk."""

    music = None

    def __init__(self, context: Context, table: Table, place: int | None) -> None:
        super().__init__(context)
        self._table, self._place, self._state = table, place, "pending"

    def draw(self, canvas: Canvas) -> None:
        if self._state != "saved":  # a later change, such as of the volume, does not concern it
            self._state = self.context.store.state
        title = STATES["failed" if self._place is None or self.context.forgets_at_restart else self._state]
        room = page(canvas, title, [] if is_tight(canvas) else [confirm_hint(canvas, GO_ON)])
        draw_table(canvas, room, self.context.store.top(*self._table), self._place)


def draw_table(canvas: Canvas, room: Rect, scores: Sequence[Score], marked: int | None = None) -> None:
    line = canvas.line
    if not scores:
        labelled(canvas, icons.TROPHY, Text("Be the first!", "¡Aún no hay récords!"), *room.center, line)
        return
    areas = list(two_columns(canvas, room, TABLE_SIZE, line * 11, 0 if canvas.tiny else line // 3))
    height = max(9, min(line, areas[1].y - areas[0].y - 1))
    for place, area in enumerate(areas):
        score, lit = scores[place] if place < len(scores) else None, place == marked
        canvas.box(area, GOLD if lit else PLATE, radius=area.height // 4)
        ink = INK if lit else GOLD if place == 0 else WHITE
        left = area.left + canvas.text_width("10", height) + (1 if height == 9 else height // 2)
        number = INK if lit else PALE if score else FAINT
        canvas.text(str(place + 1), left, area.centery, height, number, anchor="midright")
        if score:
            left, right = left + height * 2 // 5, area.right - (1 if height == 9 else height // 2)
            name = canvas.text(score.initials, left, area.centery, height, ink, anchor="midleft")
            width = right - name.right
            canvas.text(str(score.points), right, area.centery, height, ink, anchor="midright", width=width)
