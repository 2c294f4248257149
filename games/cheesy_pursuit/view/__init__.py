"""Puts the picture together, and turns events into effects."""

from cheesy_pursuit import art, texts
from cheesy_pursuit.art import CRUMBS
from cheesy_pursuit.art.worlds import WORLDS
from cheesy_pursuit.cats import BIG_CAT, COATS
from cheesy_pursuit.journey import Journey
from cheesy_pursuit.rules import CheesyPursuit, Frozen
from cheesy_pursuit.tuning import FREEZE_TICKS
from cheesy_pursuit.view.animals import LONG_AGO, Cats, MouseView
from cheesy_pursuit.view.scenery import BAR, CREAM, GOLD, BoardLayout, Scenery
from cheesy_pursuit.view.scenes import HEART_CELLS, REFILL_AT, Finale, Pauses
from cheesy_pursuit.view.status import draw_status
from cheesy_pursuit.view.things import Things
from maquinita.kit import Event, Point, Sprite, Text
from maquinita.kit.drawing import Canvas, Effects, View, blink, plate

NOTE_TICKS, CRUMB_TICKS, FLOAT_TICKS = 24, 12, 40
PROMPT_TURN_TICKS = 90  # with no room under the board, the prompt takes turns with the status line
PLATE_AT = 2  # not in the frame in which the cats go: a slow bus could not send both
PAUSE_TICKS = {"caught": FREEZE_TICKS["caught"], "level": FREEZE_TICKS["level"], "won": REFILL_AT}
FINALE_AT = {"caught": 54, "won": REFILL_AT, "lost": 40}  # ticks after the last event


class GameView(View[CheesyPursuit]):
    def __init__(self, canvas: Canvas, play: CheesyPursuit) -> None:
        super().__init__(canvas, play)
        self._journey = journey = play if isinstance(play, Journey) else None
        trays, world = (journey.trays, journey.stage.world) if journey else ((), "kitchen")
        kinds = (*COATS, BIG_CAT) if any(tray.big_cat for tray in trays) else COATS
        self._layout = layout = BoardLayout(canvas, play.size)
        self._scenery = Scenery(layout, world)
        self._things = Things(layout, WORLDS[world], [tray.board for tray in trays])
        self._cats = Cats(layout, kinds, any("rotten" in tray.cheeses.values() for tray in trays))
        self._mice = [MouseView(layout, self._things, play, seat) for seat in play.seats]
        self._pauses = Pauses(layout, self._things, self._cats, play)
        self._finale = Finale(layout, play)
        self._pause, self._pause_at = "", LONG_AGO  # the event that began it, and the age at which it came
        self._waiting_since = 0
        self._first_mood = "centre_wheel" if type(play) is CheesyPursuit else ""
        if play.tick == 0:
            self._mice[0].set_mood(self._first_mood, 0)

    def react(self, event: Event) -> None:
        kind, at, layout = event.kind, event.at, self._layout
        assert at is not None
        if kind in ("jump", "slide", "hole", "refused", "dazed", *CRUMBS):
            self._show_mouse(kind, at, int(event.value))
        elif kind == "scare" and self.canvas.large:
            self._note(f"+{self.play.tuning.scare_points}", at, GOLD)
        elif kind == "chance" and not self.canvas.tiny:
            self._note(texts.NOW, at, GOLD)
        elif kind == "crown":
            self._float(art.CROWN, at, 0.9)
        elif kind == "rescued":
            self.effects.ring(layout.centre(at), layout.unit * 1.2, GOLD)
        elif kind in PAUSE_TICKS or (kind == "lost" and len(self._mice) > 1):
            self._begin_pause(kind)

    def _show_mouse(self, kind: str, at: Point, seat: int) -> None:
        mouse, layout = self._mice[seat], self._layout
        if kind == "jump":
            mouse.hop(at, self.age)
            self._pause = ""
        elif kind == "slide":
            mouse.hop(at, self.age, 0)
        elif kind == "hole":
            mouse.stop()
            self.effects.ring(layout.centre(self.play.seats[seat].at), layout.unit * 0.9, CREAM)
        elif kind != "dazed":
            mouse.set_mood(kind, self.age)
            if kind in CRUMBS:
                self._show_eating(kind, at)
        elif not self._journey:
            self._note(f"-{self.play.tuning.race_catch_points}", at, "#ff8f80")
        elif not self._is_practice():
            self._float(art.BROKEN_HEART, at, HEART_CELLS)

    def _show_eating(self, kind: str, at: Point) -> None:
        layout, journey, tuning = self._layout, self._journey, self.play.tuning
        if not self.canvas.bus_bound or (kind != "portion" and not self.canvas.mono):
            self.effects.sparks(layout.centre(at), layout.unit * 0.55, CRUMBS[kind], 6, CRUMB_TICKS)
        if kind == "wheel" and journey:
            self._note(f"×{journey.worth}", at, GOLD)
        elif kind == "rotten" and journey and journey.plan.crowns:
            if all(event.kind != "crown" for event in journey.events):
                self._note(texts.TOO_SOON, at, CREAM)
        elif kind != "portion" and self.canvas.large:
            points = tuning.race_wheel_points if len(self._mice) > 1 else tuning.wheel_points
            self._note(texts.YUCK if kind == "rotten" else f"+{points}", at, CRUMBS[kind])

    def _note(self, words: Text | str, at: Point, colour: str) -> None:
        above = (at[0], at[1] - (0.9 if self._journey else 0.4))
        self.effects.note(words, self._layout.centre(above), colour, NOTE_TICKS)

    def _float(self, sprite: Sprite, at: Point, cells: float) -> None:
        """Upwards, or downwards from the top row."""

        def draw(part: float) -> None:
            flown = 0.6 + 0.4 * self._layout.stepped(int(part * FLOAT_TICKS)) / FLOAT_TICKS
            self._layout.put(sprite, (at[0], at[1] - flown if at[1] else flown), cells)

        self.effects.add(FLOAT_TICKS, draw)

    def _begin_pause(self, kind: str) -> None:
        self._pause, self._pause_at = kind, self.age
        self._waiting_since = self.age + PAUSE_TICKS.get(kind, 0)
        self.effects = Effects(self.canvas)  # drops those that are running
        for mouse in self._mice:
            mouse.stop()
            mouse.set_mood("refused" if kind == "caught" else self._first_mood, self._waiting_since)

    def draw(self) -> None:
        play, ticks = self.play, self.age - self._pause_at
        self._scenery.draw()
        if play.status != "playing" and ticks >= FINALE_AT.get(self._pause, 0):
            self._finale.draw(ticks - FINALE_AT.get(self._pause, 0))
            self._scenery.draw_frame()
        elif play.frozen and ticks < PAUSE_TICKS.get(self._pause, 0):
            self._draw_pause(play.frozen, ticks)
        else:
            self._draw_play()
        self._draw_words()
        self.effects.draw()

    def _draw_play(self) -> None:
        play, journey, cats, tick = self.play, self._journey, self.play.cats, self.play.last_tick
        strikes = journey.strikes if journey else []
        if play.board.fixtures:
            self._things.draw_fixtures(play.board, strikes, tick)
        self._cats.draw_prints(cats, tick)
        self._things.draw_cheeses(play.board, play.cheeses, self.age)
        if strikes:
            self._things.draw_warnings(strikes, tick)
        for mouse in self._mice:
            mouse.draw(self.age)
        self._cats.draw(cats, tick)
        if journey and journey.crowns:
            for cell in journey.rotten_cells():
                if tick in journey.chances(cell):
                    self._things.draw_chance(cell)
        self._scenery.draw_frame()
        self._cats.draw_marks(cats, tick)
        if play.waiting:
            for mouse in self._mice:
                mouse.draw_signs(self.age)

    def _draw_pause(self, frozen: Frozen, ticks: int) -> None:
        pauses, journey = self._pauses, self._journey
        if self._pause == "caught" and self.play.catcher:
            pauses.catch(frozen, self.play.catcher, ticks)
            self._scenery.draw_frame()
            if not self._is_practice():
                pauses.lost_heart(frozen.places[0], ticks)
        elif ticks >= REFILL_AT:
            pauses.refill(frozen, ticks - REFILL_AT)
            self._scenery.draw_frame()
        else:
            pauses.cheer(frozen, ticks)
            self._scenery.draw_frame()
            if len(frozen.places) == 1:
                pauses.stars(frozen.places[0], ticks)
            if ticks >= PLATE_AT and not journey:
                pauses.plate(texts.LEVEL.format(level=self.play.level), frozen)
            elif ticks >= PLATE_AT and journey and self._pause == "level":
                pauses.plate(texts.TRAY.format(tray=journey.tray + 1, trays=len(journey.trays)), frozen)

    def _draw_words(self) -> None:
        layout, canvas = self._layout, self.canvas
        waited = self.age - self._waiting_since
        if self.play.waiting and waited >= 0:
            prompt = texts.PRACTICE_PROMPT if self._is_practice() else texts.PROMPT
            prompt = texts.CONTEST_PROMPT if self._journey and self._journey.crowns else prompt
            if canvas.height - layout.board.bottom >= canvas.line:
                y = max(layout.board.bottom + canvas.line * 3 // 4 + 4, layout.frame.bottom)
                canvas.group(plate, canvas, prompt, y, canvas.line, CREAM, BAR)
            elif blink(waited, PROMPT_TURN_TICKS) == (prompt is not texts.PROMPT):
                canvas.text(prompt, *layout.status.center, colour=GOLD)
                return
        draw_status(layout, self.play)

    def _is_practice(self) -> bool:
        return self._journey is not None and self._journey.plan.practice
