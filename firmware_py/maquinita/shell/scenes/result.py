"""The one screen after a game: what happened, the score and its parts, and what to do next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from maquinita.kit import Button, Direction, Ending, Sprite, Text, Versus
from maquinita.kit.drawing import Canvas
from maquinita.shell.context import Context
from maquinita.shell.keys import Keys
from maquinita.shell.levels import next_level, shaped
from maquinita.shell.look import FAINT, GOLD, GREEN, INK, PALE, PLATE, PLAYER, WHITE, icons
from maquinita.shell.look.cards import Card, draw_stars, pills, pills_height
from maquinita.shell.look.page import confetti, is_tight, night, take_top
from maquinita.shell.match import Match
from maquinita.shell.scenes.scene import Scene
from maquinita.storage import Store

IGNORED_TICKS = 30  # the player is still pressing buttons for the game
SETTLING_TICKS = 60  # for the view's last effects to end
LOSSES_BEFORE_HELP = 3
PAGE_TICKS = 150  # lines that do not fit take turns
SHADE, PANEL = "#0c082660", "#150f38e8"

SIGN = Card(Text("Sign", "Firmar"), icons.PEN)
NEXT = Card(Text("Next", "Siguiente"), icons.ARROW)
AGAIN = Card(Text("Again", "Otra vez"), icons.AGAIN)
HELP = Card(Text("With help", "Con ayuda"), icons.HEART)
SECOND_TURN = Card(PLAYER.format(number=2), icons.TWO_PLAYERS)
MENU = Card(Text("Menu", "Menú"), icons.RETURN)
EDIT = Card(Text("Draw on", "Dibujar"), icons.PEN)
MAP = Card(Text("Map", "Mapa"), icons.FLAG)

WON, LOST = Text("You win!", "¡Ganaste!"), Text("Game over", "Fin del juego")
BOT = Text("The bot", "El bot")
WINS, DRAW = Text("{who} wins!", "¡{who} gana!"), Text("A draw!", "¡Empate!")
NEW_RECORD, SLOW = Text("New record!", "¡Nuevo récord!"), Text("Slow: no record", "Lento: sin récord")
PLACE = Text("Place {place}", "Puesto {place}")

Choices = dict[Card, Callable[[], object]]


class Line(NamedTuple):
    label: Text | str
    value: str = ""
    colour: str = WHITE
    icon: Sprite | None = None
    filled: float | None = None  # a bar below it, from 0 to 1


class Report(NamedTuple):
    headline: Text | str
    sprites: Sequence[Sprite]
    score: int | None
    lines: Sequence[Line]
    remark: Text | str = ""
    more_lines: Sequence[Line] = ()
    stars: int | None = None
    happy: bool = False


class Result(Scene):
    music = None

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self.match, level = match, match.plan.level
        self._report = _summary(match, context.store)
        self._onward = self._ways_on()
        # After an ordinary loss, "again" is one press away.
        place = match.place(context.store)
        proud = place == 0 or (match.won and place is not None)
        signs = proud and level.mode == "classic" and not context.signer and match.plan.company != "turns"
        self.chosen = SIGN if signs else next(iter(self._onward))

    @property
    def choices(self) -> Choices:
        if self.match.place(self.context.store) is None:
            return self._onward
        return {SIGN: partial(self.context.flow.sign, self.match), **self._onward}

    def step(self, keys: Keys) -> None:
        if self.age < SETTLING_TICKS:
            self.match.step()
        choices = self.choices
        cards = list(choices)
        before = index = cards.index(self.chosen if self.chosen in cards else next(iter(self._onward)))
        if self.age > IGNORED_TICKS:
            index = index if keys.pointed is None else min(keys.pointed, len(cards) - 1)
            if keys.confirm or keys.back:
                self.confirmed()
                choices[cards[index if keys.confirm else -1]]()
            elif keys.move is Direction.UP and Button.UP in keys.pressed and SIGN in cards:
                index = 0
            elif keys.move:
                index = (index + keys.move.dx) % len(cards)
        self.moved(before, index)
        self.chosen = cards[index]

    def draw(self, canvas: Canvas) -> None:
        room, cards = canvas.rect, list(self.choices)
        if canvas.large:  # the others have no room for a panel below the game's status line
            self.match.draw(canvas)
            canvas.shade(SHADE)
            room.top = canvas.line * 2
        else:
            night(canvas)
        if self._report.happy and not canvas.tiny:
            confetti(canvas, self.age)
        bottom = canvas.height - (0 if canvas.tiny else canvas.line // (2 if canvas.large else 4))
        room.height = bottom - pills_height(canvas) - room.top
        _draw_report(canvas, room, self._report, self.age)
        pills(canvas, cards, cards.index(self.chosen) if self.chosen in cards else None, bottom)

    def _ways_on(self) -> Choices:
        context, flow, match = self.context, self.context.flow, self.match
        plan, level = match.plan, match.plan.level
        in_journey = level.mode == "journey" and level.number > 0
        ways: Choices = {}
        if match.won and in_journey:
            ways[NEXT] = partial(flow.next_stage, plan)
        elif match.won and level.players == 1 and not plan.company:
            if following := next_level(plan.entry, level):
                ways[NEXT] = partial(flow.play, plan._replace(level=shaped(following, context)))
        elif context.losses[plan.entry.name, level.table] >= LOSSES_BEFORE_HELP and not level.helped:
            ways[HELP] = partial(flow.play, plan._replace(level=level._replace(helped=True)))
        if plan.company == "turns" and not plan.first_turn:
            ways[SECOND_TURN] = partial(flow.play, plan._replace(first_turn=(match.seed, match.scores[0])))
        else:
            again = level._replace(helped=level.helped and not match.won)
            ways[AGAIN] = partial(flow.play, plan._replace(level=again, first_turn=None))
        ways[EDIT if plan.company == "trial" else MAP if in_journey else MENU] = partial(flow.leave, plan)
        return ways


def _summary(match: Match, store: Store) -> Report:
    plan, play, scores, ending = match.plan, match.play, match.scores, match.ending()
    if isinstance(play, Versus) and len(scores) > 1 and plan.level.mode == "classic":
        return _contest(scores, play.winner if play.winner in (0, 1) else None, ending, plan.company == "bot")
    if plan.first_turn:
        scores = [plan.first_turn[1], scores[0]]
        winner = None if scores[0] == scores[1] else scores.index(max(scores))
        return _contest(scores, winner, ending._replace(headline=""), against_bot=False)
    parts = ending.parts if len(ending.parts) > 1 and len(scores) == 1 else []
    earns = match.won and not plan.level.helped
    feats = [
        Line(feat, icon=icons.STAR_WON) if done and earns else Line(feat, colour=PALE, icon=icons.STAR_MISSED)
        for feat, done in zip(plan.level.feats, ending.feats, strict=False)
    ]
    return Report(
        ending.headline or (WON if match.won else LOST),
        ending.sprites or [icons.TROPHY if match.won else icons.CABINET],
        sum(scores),
        [Line(name, str(points)) for name, points in parts],
        more_lines=_standing(match, store) + feats,
        stars=match.stars() if plan.level.mode == "journey" else None,
        happy=match.won or match.place(store) == 0,
    )


def _standing(match: Match, store: Store) -> list[Line]:
    """How near the record it was."""
    top, score, place = store.top(match.plan.entry.name, match.table), match.scores[0], match.place(store)
    if match.plan.level.helped or match.plan.level.players > 1:
        return []
    if match.was_slow:
        return [Line(SLOW, colour=PALE)]
    if place == 0:
        return [Line(NEW_RECORD, colour=GREEN)]
    if not top:
        return []
    best = top[0].points
    short = str(score - best) if score < best else ""
    record = Line(str(best), short, PALE, icons.TROPHY, filled=max(0, min(1, score / best)))
    return [record, Line(PLACE.format(place=place + 1), colour=GREEN)] if place else [record]


def _contest(scores: list[int], winner: int | None, ending: Ending, against_bot: bool) -> Report:
    names = [PLAYER.format(number=1), BOT if against_bot else PLAYER.format(number=2)]
    lines = [Line(names[seat], str(scores[seat]), GREEN if seat == winner else WHITE) for seat in (0, 1)]
    headline = DRAW if winner is None else WINS.format(who=names[winner])
    happy = winner is not None and not (against_bot and winner == 1)
    return Report(headline, ending.sprites or [icons.TROPHY], None, lines, ending.headline, happy=happy)


def _draw_report(canvas: Canvas, room: Rect, report: Report, age: int) -> None:
    line = canvas.line
    if not canvas.tiny:
        size = min(room.width - line // 2, line * 22), min(room.height - line // 2, line * 13)
        room = Rect((room.centerx - size[0] // 2, room.centery - size[1] // 2), size)
        canvas.box(room, PANEL, radius=line // 2)
        room = room.inflate(-line * 2 // 3, -line // 3)
    height = line * 3 // 2 if canvas.large else line
    take_top(room, line // 4 if canvas.large else 0)
    canvas.text(report.headline, *take_top(room, height + 1).center, height, GOLD, width=room.width)
    if report.remark:
        canvas.text(report.remark, *take_top(room, line).center, 0, PALE, width=room.width)
    whole, gap = room.copy(), max(2, line * 2 // 3)
    if room.width > 1.5 * room.height:
        figures = Rect(room.topleft, (room.width * (5 if canvas.large else 4) // 11, room.height))
        room.left, room.width = figures.right + gap // 2, room.width - figures.width - gap
    else:
        figures = take_top(room, room.height * 2 // 5)
    lines = _page_of(report, room.height - _score_height(canvas, report), _pitch(canvas), age)
    if canvas.tiny and any(canvas.text_width(each.label) + 12 > room.width for each in lines if each.icon):
        room.left, room.width = whole.left, whole.width  # these words need the figures' room too
    if not room.colliderect(figures):
        _draw_figures(canvas, figures.inflate(-gap // 2, -gap // 2) if not canvas.tiny else figures, report)
    _draw_numbers(canvas, room, report, lines)


def _draw_figures(canvas: Canvas, area: Rect, report: Report) -> None:
    sprites = report.sprites[:2]
    area = area.move(2, 0) if canvas.mono else area  # a pixel drawing may be a little larger than its box
    star = 0 if report.stars is None else max(7, min(area.width // 4, area.height // 4))
    size = min(area.width // len(sprites), area.height - star - 2)
    top = area.centery - (size + star) // 2
    for place, sprite in enumerate(sprites):
        x = area.centerx + (2 * place + 1 - len(sprites)) * size // 2
        canvas.sprite(sprite, x, top + size // 2, size)
    if report.stars is not None:
        draw_stars(canvas, report.stars, area.centerx, top + size + star // 2 + 1, star)


def _pitch(canvas: Canvas) -> int:
    return max(10, canvas.line)


def _score_height(canvas: Canvas, report: Report) -> int:
    line = canvas.line
    height = line if is_tight(canvas) else line * 2 if canvas.large or canvas.tiny else line * 4 // 3
    return 0 if report.score is None else height + 1


def _page_of(report: Report, height: int, pitch: int, age: int) -> Sequence[Line]:
    """If the lines do not all fit, the two groups take turns."""
    count = max(1, (height + 1) // pitch)
    groups = [report.lines, report.more_lines]
    if sum(map(len, groups)) <= count:
        return [*report.lines, *report.more_lines]
    pages = [group[first : first + count] for group in groups for first in range(0, len(group), count)]
    return pages[age // PAGE_TICKS % len(pages)]


def _draw_numbers(canvas: Canvas, area: Rect, report: Report, lines: Sequence[Line]) -> None:
    pitch, large = _pitch(canvas), _score_height(canvas, report)
    rows = min(len(report.lines) + len(report.more_lines), (area.height - large + 1) // pitch)
    take_top(area, (area.height - large - rows * pitch) // 2)
    if large:
        at = take_top(area, large).center
        if is_tight(canvas):  # one size of letters has to do, so the score stands out on a plate
            plate = Rect(0, 0, canvas.text_width(str(report.score)) + 8, large - 1)
            plate.center = at
            canvas.box(plate, GOLD, radius=2)
        canvas.text(str(report.score), *at, large - 1, INK if is_tight(canvas) else GOLD, width=area.width)
    for each in lines:
        _draw_line(canvas, take_top(area, pitch), each, max(9, pitch * 5 // 6))


def _draw_line(canvas: Canvas, area: Rect, line: Line, height: int) -> None:
    if line.filled is not None:
        bar = Rect(area.left, area.bottom - max(1, height // 8), area.width, max(1, height // 8))
        canvas.box(bar, INK if canvas.mono else FAINT if height == 9 else PLATE)
        canvas.box((*bar.topleft, round(bar.width * line.filled), bar.height), GOLD)
    y, left, right = area.top + height // 2, area.left, area.right
    if line.icon:
        canvas.sprite(line.icon, left + height // 2, y, 7 if height == 9 else height * 5 // 6)
        left += height + height // 8
    if line.value:
        right = canvas.text(line.value, right, y, height, line.colour, anchor="midright").left - 2
    if line.icon or line.value:
        canvas.text(line.label, left, y, height, line.colour, anchor="midleft", width=right - left)
    else:
        canvas.text(line.label, area.centerx, y, height, line.colour, width=area.width)
