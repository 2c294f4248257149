"""The map of the console: where each step of a visit leads. Scenes call these."""

import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

from maquinita.catalog import Entry
from maquinita.errors import MaquinitaError, UsageError
from maquinita.kit import Level
from maquinita.process.faults import GameError
from maquinita.shell.context import Context
from maquinita.shell.editor.dialogs import EditorStart
from maquinita.shell.editor.draft import Draft, for_named_file
from maquinita.shell.editor.painting import Editor
from maquinita.shell.levels import Choices, chosen_level, level_in_file, shaped, with_own_table
from maquinita.shell.look.cards import Card
from maquinita.shell.match import Match, Plan
from maquinita.shell.scenes import ways
from maquinita.shell.scenes.attract import Attract
from maquinita.shell.scenes.guest import KitGuest
from maquinita.shell.scenes.journey import JourneyEnd, JourneyMap
from maquinita.shell.scenes.menu import Menu
from maquinita.shell.scenes.message import Fault, store_problem
from maquinita.shell.scenes.playing import Playing
from maquinita.shell.scenes.result import Result
from maquinita.shell.scenes.scores import Initials, OfferToSign, Scores
from maquinita.shell.scenes.settings import GOODBYE, LOW_BATTERY, POWER_OFF, Farewell, PowerList, SettingsList
from maquinita.shell.scenes.setup import Setup
from maquinita.system.power import Reason, power_off
from maquinita.works import Work, adopt_scores


class Flow:
    def __init__(self, context: Context) -> None:
        self._context, self._scenes = context, context.scenes
        self.try_again: Callable[[], None] = self._scenes.home  # after a fault: what was chosen last
        self.faults_stay = False  # on the screen, until the game is saved again
        self._draft: Draft | None = None
        self._won_the_last_star = self._forced_off = False

    # From the menu

    def choose(self, item: Entry | Work, choices: Choices | None = None) -> None:
        """With the choices of a command line, it goes straight into the game."""
        context = self._context
        self.try_again, context.signer = partial(self.choose, item, choices), None
        context.logged.clear()
        context.idle.reset()
        self._scenes.home()
        if isinstance(item, Entry):
            context.store.adopt_stages(item.name, item.stages)
        try:
            if isinstance(item, Work):
                self._start_work(item, choices)
            elif choices:
                level = chosen_level(item, choices, context.canvas.size)
                level = with_own_table(context, item, level, choices.file)
                self.play(Plan(item, level if choices.shape else shaped(level, context), choices.seed))
            elif len(offered := ways.ways_of(context, item)) > 1:
                self._scenes.open(ways.Ways(context, item, offered))
            else:
                self.take_way(item, offered[0])
        except UsageError as error:  # a level's file, or a program's notes, has a fault
            if context.parts.in_child:
                raise
            self.game_failed(error)

    def _start_work(self, work: Work, choices: Choices | None) -> None:
        context = self._context
        adopt_scores(work, context.store)
        if work.kind == "game":
            self._scenes.open(KitGuest(context, work, "play", choices))
        elif work.kind == "program":
            from maquinita.shell.scenes.program import start_program  # late: a child has no use for it

            self._scenes.open(start_program(context, work))
        elif entry := context.game_of(work):
            self.guide(Plan(entry, shaped(level_in_file(context, entry, work.path), context)))
        else:
            raise UsageError(work.fault or work.name)

    def scores(self) -> None:
        self._scenes.open(Scores(self._context))

    def settings(self) -> None:
        self._scenes.open(SettingsList(self._context))

    def own_works(self) -> None:
        from maquinita.shell.scenes.works import OwnWorks  # late: a child has no use for the importer

        self._scenes.open(OwnWorks(self._context))

    def power(self) -> None:
        self._scenes.open(PowerList(self._context))

    def attract(self) -> None:
        self._scenes.open(Attract(self._context))

    # On the way into a game

    def take_way(self, entry: Entry, way: Card) -> None:
        context = self._context
        if way is ways.TRAVEL:
            self._scenes.open(JourneyMap(context, entry))
            return
        choices: list[Level | Path | Card] = [] if way is ways.MORE_LEVELS else [*entry.levels()]
        if way is not ways.COMPETE:
            choices += context.users_levels(entry)
        if way is ways.MORE_LEVELS and context.may_edit(entry):
            choices.append(ways.DRAW_ONE)
        if len(choices) == 1 and isinstance(choices[0], Level):
            plan = Plan(entry, shaped(choices[0], context))
            self.invite(plan) if way is ways.TWO_PLAYERS else self.guide(plan)
        else:
            self._scenes.open(ways.LevelChoice(context, entry, choices, for_two=way is ways.TWO_PLAYERS))

    def invite(self, plan: Plan) -> None:
        """A second player, if the game has a seat for one."""
        if plan.level.mode == "classic" or plan.entry.game.together is True:
            self._scenes.open(ways.Join(self._context, plan))
        else:
            self.guide(plan)

    def guide(self, plan: Plan) -> None:
        guide = ways.Guide(self._context, plan)
        self._scenes.open(guide) if guide.tips or plan.level.feats else self.play(plan)

    def play(self, plan: Plan, match: Match | None = None) -> None:
        self._scenes.only(Playing(self._context, match or Match.start(plan)))

    # In a game, and after it

    def finished(self, match: Match) -> None:
        context, (entry, level, *_) = self._context, match.plan
        had_all = context.has_all_stars(entry)
        context.keep_stars(entry, level, match.stars())
        self._won_the_last_star = context.has_all_stars(entry) and not had_all
        if level.mode == "journey":
            stage = entry.name, level.table
            context.losses[stage] = 0 if match.won else context.losses[stage] + 1
        self._scenes.open(Result(context, match))

    def give_up(self, match: Match) -> None:
        if match.place(self._context.store) is None:
            self.leave(match.plan)
        else:
            self._scenes.open(OfferToSign(self._context, match))

    def sign(self, match: Match, then_leave: bool = False) -> None:
        self._scenes.open(Initials(self._context, match, then_leave))

    def next_stage(self, plan: Plan) -> None:
        entry, level = plan.entry, plan.level
        self._show_map(plan, level.number + 1)
        if level.number == len(entry.stages) or self._won_the_last_star:
            self.show_ending(entry)
            return
        try:
            following = shaped(entry.level(level.number + 1, "journey", level.players), self._context)
        except UsageError:  # the map shows its fault
            return
        self.guide(plan._replace(level=following))

    def show_ending(self, entry: Entry) -> None:
        if pages := entry.ending_pages(with_prize=self._context.has_all_stars(entry)):
            self._scenes.open(JourneyEnd(self._context, pages))

    def leave(self, plan: Plan) -> None:
        if plan.company == "trial" and self._draft:
            self.draw(self._draft)
        elif plan.level.mode == "journey" and plan.level.number:
            self._show_map(plan, plan.level.number)
        else:
            self._scenes.home()

    def _show_map(self, plan: Plan, stage: int) -> None:
        self._scenes.only(
            JourneyMap(self._context, plan.entry, stage, 1 if plan.company else plan.level.players)
        )

    # The editor. Trying a level is a game like any other, which leads back to it.

    def edit(self, entry: Entry, file: Path | None = None) -> None:
        """Raises UsageError for a file that cannot be drawn."""
        self._context.read_works()
        if file:
            self.draw(for_named_file(self._context, entry, file))
        else:
            self._scenes.open(EditorStart(self._context, entry))

    def draw(self, draft: Draft) -> None:
        self._draft = draft
        self._scenes.only(Editor(self._context, draft))

    def stop_drawing(self, draft: Draft) -> None:
        """To the list of levels, at the one that was drawn."""
        self._scenes.home()
        self.take_way(draft.entry, ways.MORE_LEVELS)
        if isinstance(levels := self._scenes.top, ways.LevelChoice) and draft.file in levels.choices:
            levels.index = levels.choices.index(draft.file)

    # What nobody chose

    def as_game_fault(self, error: Exception) -> GameError | None:
        """None if it is a fault of the console's own."""
        from maquinita.catalog.slips import explain

        frames = traceback.walk_tb(error.__traceback__)
        packages = {frame.f_globals.get("__name__", "").partition(".")[0] for frame, _ in frames}
        culprits = (entry for entry in self._context.parts.games if type(entry.game).__module__ in packages)
        return next((explain(entry.name, error) for entry in culprits), None)

    def game_failed(self, error: MaquinitaError) -> None:
        self._context.log_once(error)
        self._scenes.only(Fault(self._context, error))

    def store_failed(self, problem: str) -> None:
        self._scenes.open(store_problem(self._context, problem))

    def unknown_pad(self) -> None:
        if isinstance(self._scenes.top, Menu | Attract) and not self._context.settings.locked:
            self._scenes.only(Setup(self._context, offered=True))

    def power_off(self, reason: Reason) -> None:
        """By a pin or by the battery. A battery asks in every tick, so it is obeyed only once."""
        if not (isinstance(self._scenes.top, Farewell) or (self._forced_off and reason == "battery")):
            self._forced_off = reason == "battery"
            self._context.idle.reset()
            words = LOW_BATTERY if reason == "battery" else GOODBYE
            self._scenes.only(Farewell(self._context, POWER_OFF, words, power_off))
