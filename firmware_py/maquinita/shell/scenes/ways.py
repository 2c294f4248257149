"""On the way into a game: the way to play, the level, the second player, and how to play."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from maquinita.catalog import Entry
from maquinita.errors import UsageError
from maquinita.kit import Button, Direction, Level, Sprite, Text, Tip
from maquinita.kit.drawing import Canvas
from maquinita.kit.drawing.preparation import Preparation
from maquinita.kit.levels import CLASSIC, JOURNEY
from maquinita.shell.context import Context
from maquinita.shell.keys import Keys
from maquinita.shell.levels import NUMBERED, in_brief, level_in_file, shaped, table_of
from maquinita.shell.look import BACK, CHOOSE, GOLD, PALE, PAUSE, PLATE, PLAY, PLAYER, icons
from maquinita.shell.look.cards import Card, card_page, tiles
from maquinita.shell.look.hints import Hint, back_hint, confirm_hint, held_key, key_for, steering_keys
from maquinita.shell.look.page import is_tight, page, pictures_due, usual_hints
from maquinita.shell.match import Match, Plan
from maquinita.shell.scenes.lists import ListScene, Row
from maquinita.shell.scenes.scene import Choosing, Scene

TRAVEL = Card(JOURNEY.title, icons.FLAG)
COMPETE = Card(CLASSIC.title, icons.TROPHY)
TWO_PLAYERS = Card(Text("2 players", "2 jugadores"), icons.TWO_PLAYERS)
MORE_LEVELS = Card(Text("More levels", "Más niveles"), icons.PEN)
DRAW_ONE = Card(Text("Draw your own", "Dibuja el tuyo"), icons.PEN, is_icon=True)
WAY_BACK = Card(BACK, icons.RETURN, is_icon=True)
ABOUT = {
    TRAVEL: Text("Start here!", "¡Empieza aquí!"),
    COMPETE: Text("Beat the record", "Supera el récord"),
    TWO_PLAYERS: Text("One against the other", "Uno contra otro"),
    MORE_LEVELS: Text("Made by players", "Hechos por jugadores"),
}
LEVEL = Text("Level {number}", "Nivel {number}")
STARS = Text("{count} of {most} stars", "{count} de {most} estrellas")
PRESS = Text("Press {key} to join in!", "¡Pulsa {key} para unirte!")
STEER = Text("Steer with {keys}. Press {key} to join in!", "Muévete con {keys}. ¡Pulsa {key} para unirte!")
NO_SEAT = Text("Plug in a second pad, or:", "Conecta otro mando, o:")
MOST_TIPS = 4
TURN_TICKS = 150
ROW_TICKS = 2  # between the first showing of one row and of the next
SHOWN_TICKS = ROW_TICKS * (MOST_TIPS + 2)
MARKS = {"take": icons.TAKE, "avoid": icons.AVOID, "note": icons.NOTE}
PLATES = {"take": "#1f6b5c", "avoid": "#7a2f5b", "note": "#34509b"}


def ways_of(context: Context, entry: Entry) -> list[Card]:
    offered = {
        TRAVEL: entry.stages,
        COMPETE: True,
        TWO_PLAYERS: entry.game.two_players,
        MORE_LEVELS: context.may_edit(entry) or context.users_levels(entry),
    }
    return [way for way in offered if offered[way]]


class Ways(Choosing):
    """Side by side, with the journey first: that is where a newcomer should start."""

    is_still = True

    def __init__(self, context: Context, entry: Entry, ways: Sequence[Card]) -> None:
        super().__init__(context)
        self.entry = entry
        self.choices: list[Card] = [*ways, WAY_BACK]
        last = context.last_ways.get(entry.name)
        self.index = ways.index(last) if last in ways else 0

    @property
    def chosen(self) -> Card:
        return self.choices[self.index]

    def step(self, keys: Keys) -> None:
        if keys.confirm:
            self.context.first_seat = keys.confirming_seat or 0
        super().step(keys)

    def choose(self) -> None:
        if self.chosen is WAY_BACK:
            self.go_back()
        else:
            self.confirmed()
            self.context.last_ways[self.entry.name] = self.chosen
            self.context.flow.take_way(self.entry, self.chosen)

    def draw(self, canvas: Canvas) -> None:
        line, tight = canvas.line, is_tight(canvas)
        room = page(canvas, self.entry.title, usual_hints(canvas))
        room.height -= line * 2 + 2 if tight else line * 7 // 2
        row = tiles(canvas, room, self.choices, self.index, self.age)
        y = row.bottom + (7 if tight else line * 3 // 2)
        if not canvas.large:
            canvas.text(self.chosen.title, room.centerx, y, line, GOLD)
        canvas.text(self._about(), room.centerx, y + (10 if tight else line * 4 // 3), line, PALE)

    def _about(self) -> Text | str:
        stars = self.context.stars(self.entry)
        if self.chosen is TRAVEL and any(stars):
            return STARS.format(count=sum(stars), most=3 * len(stars))
        return ABOUT.get(self.chosen, "")


class LevelChoice(Choosing):
    is_still = True

    def __init__(
        self, context: Context, entry: Entry, choices: Sequence[Level | Path | Card], for_two: bool = False
    ) -> None:
        super().__init__(context)
        self.entry, self._for_two = entry, for_two
        self.choices: list[Level | Path | Card] = [*choices, WAY_BACK]
        self._cover = entry.cover()
        self._read: dict[Path, Level | Card] = {}  # only the file that shows, as there may be hundreds

    def choose(self) -> None:
        choice, flow = self.chosen, self.context.flow
        if choice is WAY_BACK:
            self.go_back()
        elif choice is DRAW_ONE:
            self.confirmed()
            flow.edit(self.entry)
        elif isinstance(choice, Level):
            self.confirmed()
            (flow.invite if self._for_two else flow.guide)(Plan(self.entry, choice))
        else:
            self.refused()

    def draw(self, canvas: Canvas) -> None:
        choice = self.chosen
        card = choice if isinstance(choice, Card) else self._card(choice)
        if not pictures_due(canvas, self.age):
            card = card._replace(picture=None)
        hints = [confirm_hint(canvas, PLAY if isinstance(choice, Level) else CHOOSE), back_hint(canvas)]
        card_page(canvas, self.entry.title, hints[bool(card.trouble) :], card, self.index, len(self.choices))

    @property
    def chosen(self) -> Level | Card:
        choice = self.choices[self.index]
        if isinstance(choice, Path):
            if choice not in self._read:
                self._read = {choice: self._open(choice)}
            choice = self._read[choice]
        return shaped(choice, self.context) if isinstance(choice, Level) else choice

    def _open(self, path: Path) -> Level | Card:
        try:
            return level_in_file(self.context, self.entry, path)
        except UsageError as error:
            self.context.log_once(error)
            return Card(path.name, icons.WARNING, trouble=in_brief(error))

    def _card(self, level: Level) -> Card:
        title = level.title or LEVEL.format(number=level.number)
        if level.title and isinstance(self.choices[self.index], Level):
            title = NUMBERED.format(number=level.number, title=title)
        picture = (level.shape == "square" and level.square_picture) or level.picture or self._cover
        best = self.context.store.top(self.entry.name, table_of(level))[:1]
        return Card(title, picture or icons.CABINET, picture is None, best[0].points if best else None)


class Join(ListScene):
    """The second player joins by pressing their button. With one stick there are turns, and the bot."""

    title = TWO_PLAYERS.title
    picture = icons.TWO_PLAYERS

    def __init__(self, context: Context, plan: Plan) -> None:
        super().__init__(context)
        self._plan = plan
        self._for_two = plan._replace(level=plan.level._replace(players=2))

    @property
    def question(self) -> Text:  # type: ignore[override]
        labels = self.context.parts.controls.seat_labels(1 - self.context.first_seat)
        key = labels.get(Button.B) or labels.get(Button.START)
        steering = steering_keys(labels)
        return (STEER if steering else PRESS).format(key=key, keys=steering) if key else NO_SEAT

    def step(self, keys: Keys) -> None:
        if keys.confirm and keys.confirming_seat not in (None, self.context.first_seat):
            self.confirmed()
            self.context.flow.guide(self._for_two)
        else:
            super().step(keys)

    def rows(self) -> Sequence[Row]:
        guide, back = self.context.flow.guide, Row(BACK, self.close)
        with_bot = partial(guide, self._for_two._replace(company="bot"))
        if self._plan.level.mode == "journey":
            return [Row(Text("With the bot", "Con el bot"), with_bot), back]
        return [
            Row(Text("Take turns", "Por turnos"), partial(guide, self._plan._replace(company="turns"))),
            Row(Text("Against the bot", "Contra el bot"), with_bot),
            back,
        ]


class Guide(Scene):
    """How to play, on one screen, in pictures. Meanwhile a thread gets the game ready."""

    def __init__(self, context: Context, plan: Plan) -> None:
        super().__init__(context)
        self.plan = plan
        self.tips = plan.entry.guide(plan.level)
        self._preparation: Preparation[Match] | None = None
        self._match: Match | None = None

    def step(self, keys: Keys) -> None:
        if self._preparation and not self._match and (self._preparation.ready or keys.confirm):
            self._match = self._preparation.finish()
            self.context.load_sounds(self._match.sounds)
            self.is_still = not self.plan.level.feats
        if keys.confirm:
            self.confirmed()
            self.context.flow.play(self.plan, self._match)
        elif keys.back or keys.move is Direction.LEFT:
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        entry, level = self.plan.entry, self.plan.level
        # START pauses too, but here it starts the game.
        pause = key_for(canvas, Button.BACK) if entry.game.holds_b else held_key(canvas)
        hints = [confirm_hint(canvas, PLAY)]
        if level.players > 1 and not self.plan.company:
            second = self.context.parts.controls.seat_labels(1)
            hints.append(Hint(steering_keys(second), PLAYER.format(number=2)))
        hints += [back_hint(canvas, Direction.LEFT), Hint(pause, PAUSE)]
        title = entry.title if level.mode == "classic" else level.title
        room = page(canvas, None if is_tight(canvas) else title, hints)
        draw_tips(canvas, room, self.tips, level.feats, self.age)
        if self.age > SHOWN_TICKS and not self._preparation:
            self._preparation = Preparation(canvas, partial(Match.start, self.plan))


class TipRow(NamedTuple):
    icon: Sprite
    plate: str
    sprites: Sequence[Sprite]
    caption: Text | str


def draw_tips(
    canvas: Canvas, room: Rect, tips: Sequence[Tip], feats: Sequence[Text | str] = (), age: int = TURN_TICKS
) -> None:
    """A stage's feats follow its tips. Where there is one row for them, they take turns in it."""
    line = canvas.line
    rows = [TipRow(MARKS[tip.mark], PLATES[tip.mark], tip.sprites, tip.caption) for tip in tips[:MOST_TIPS]]
    starred = [TipRow(icons.STAR_WON, PLATE, (), feat) for feat in feats]
    fit = canvas.large or len(rows) + len(starred) <= MOST_TIPS
    rows += starred if fit or not starred else [starred[age // TURN_TICKS % len(starred)]]
    pitch = min((room.height - (0 if canvas.tiny else line // 2)) // max(MOST_TIPS, len(rows)), line * 4)
    width = room.width if canvas.tiny else min(room.width - line // 2, line * 24)
    area = Rect(0, room.centery - pitch * len(rows) // 2, width, pitch - max(1, line // 5))
    area.centerx = room.centerx
    for number, tip in enumerate(rows, 1):
        if not pictures_due(canvas, age, number * ROW_TICKS):
            return
        canvas.box(area, tip.plate, radius=0 if canvas.mono else line // 3)
        if is_tight(canvas) or not tip.sprites or (canvas.large and area.width >= 5 * area.height):
            _tip_in_a_line(canvas, tip, area)
        else:
            _tip_in_two_lines(canvas, tip, area)
        area.y += pitch


def _tip_in_a_line(canvas: Canvas, tip: TipRow, area: Rect) -> None:
    tight = is_tight(canvas)
    size, mark = (11, 9) if tight else (area.height * 5 // 6, max(9, area.height // 2))
    gap = 2 if tight else size // 8
    x = area.left + (0 if tight else 2 * gap)
    canvas.sprite(tip.icon, x + mark // 2, area.centery, mark)
    x += mark + gap
    for sprite in tip.sprites:
        canvas.sprite(sprite, x + size // 2, area.centery, size)
        x += size + gap
    x += gap // 2
    canvas.text(tip.caption, x, area.centery, anchor="midleft", width=area.right - x - (0 if tight else gap))


def _tip_in_two_lines(canvas: Canvas, tip: TipRow, area: Rect) -> None:
    height = max(9, canvas.line * 5 // 6)
    mark = max(9, area.height // 2)
    canvas.sprite(tip.icon, area.left + mark * 3 // 4, area.centery, mark)
    inner = Rect(area.left + mark * 3 // 2, area.top, area.width - mark * 3 // 2 - 1, area.height)
    size = inner.height - height - (1 if height == 9 else height // 8)
    for place, sprite in enumerate(tip.sprites):
        x = inner.centerx + (2 * place + 1 - len(tip.sprites)) * size * 5 // 8
        canvas.sprite(sprite, x, inner.bottom - height - size // 2, size)
    canvas.text(tip.caption, *inner.midbottom, height, anchor="midbottom", width=inner.width)
