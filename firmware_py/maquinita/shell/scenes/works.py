"""Taking works in and scores out with no terminal, and removing a work."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from maquinita.errors import MaquinitaError, warn
from maquinita.kit import Sprite, Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.context import Context
from maquinita.shell.keys import Keys
from maquinita.shell.look import BACK, FAINT, GO_ON, GOLD, SORRY
from maquinita.shell.look.hints import confirm_hint
from maquinita.shell.look.page import page, paged_text
from maquinita.shell.scenes.attract import Attract
from maquinita.shell.scenes.lists import ListScene, Row, asking_row
from maquinita.shell.scenes.scene import Scene
from maquinita.shell.scenes.settings import OWN_WORKS
from maquinita.system.stick import mounted_stick, release_stick, stick_is_unreadable
from maquinita.works import Work, shelf
from maquinita.works.adding import Report, add_from_card, add_from_stick, add_works
from maquinita.works.backup import backups_on, restore_backup, save_to_stick

LOOK_SECONDS = 1  # for a stick
DOTS, DOT_TICKS = 5, 12
PICTURE = Sprite(
    '<svg viewBox="0 0 64 32"><rect x="44" y="8" width="18" height="16" rx="2" fill="#d9dcef"/>'
    '<path d="M52 11h5v3h-5zM52 18h5v3h-5z" fill="#150f38"/>'
    '<rect x="2" y="4" width="45" height="24" rx="7" fill="#52d1ff"/>'
    '<circle cx="10" cy="16" r="3" fill="#150f38"/>'
    '<rect x="19" y="11" width="21" height="10" rx="2" fill="#fff"/></svg>'
)

STICK = Text("USB stick", "Memoria USB")
ADD = Text("Add its games", "Añadir sus juegos")
SAVE = Text("Save scores and backup", "Guardar récords y copia")
RESTORE = Text("Restore a backup", "Restaurar una copia")
TAKE_OUT = Text("Take it out", "Sacarla")
ADDING = Text("Adding games", "Añadiendo juegos")
SAVING = Text("Saving", "Guardando")
RESTORING = Text("Restoring", "Restaurando")
WAIT = Text("One moment…", "Un momento…")
LEAVE_IN = Text("Leave the stick in.", "No saques la memoria.")
PULL = Text("You can pull the stick out", "Ya puedes sacar la memoria")
THEN_PULL = Text("{fault} You can pull the stick out.", "{fault} Ya puedes sacar la memoria.")
PULLED = Text(
    "The stick came out too soon. Plug it in again.", "La memoria salió antes de tiempo. Conéctala otra vez."
)
UNREADABLE = Text(
    "This stick cannot be read. Use one formatted as FAT or exFAT.",
    "No se puede leer esta memoria. Usa una con formato FAT o exFAT.",
)
SAVED = Text("Scores and backup saved.", "Récords y copia guardados.")
RESTORED = Text("The backup is restored.", "La copia está restaurada.")
UNCHANGED = Text("Nothing was changed.", "No se cambió nada.")
NO_BACKUP = Text("There is no backup on this stick.", "No hay ninguna copia en esta memoria.")
DONE = Text("Done", "Listo")
NO_WORKS = Text("There were no games.", "No había ningún juego.")
LEFT = Text("Left out", "Sin añadir")
COUNTS = {
    "new": Text("Added", "Añadidos"),
    "changed": Text("New versions", "Versiones nuevas"),
    "same": Text("Already here", "Ya estaban"),
}
BY = Text("{author}: {title}", "{author}: {title}")
HOW_TO_ADD = Text("Plug in a USB stick with games.", "Conecta una memoria USB con juegos.")
HOW_TO_DROP = Text("Drop games on this window.", "Suelta juegos en esta ventana.")
REMOVE = Text("Remove", "Quitar")
ASK_REMOVE = Text('Remove "{work}"?', '¿Quitar "{work}"?')
EARLIER = Text("Earlier version", "Versión anterior")
ASK_EARLIER = Text('Go back to the earlier "{work}"?', '¿Volver a la versión anterior de "{work}"?')
REMOVED = Text("It is no longer in the menu.", "Ya no está en el menú.")
WENT_BACK = Text("The earlier version is back.", "Ya está la versión anterior.")

Task = Callable[[], Report | None]


class Arrivals:
    """Notices a USB stick, files dropped on the window, and new files on the boot partition."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._stick: Path | Text | None = None  # as it was last seen: its folder, or why it has none
        self._next_look = 0.0
        card, data = context.parts.card_folder, context.parts.data_folder
        self.card_job = Job(context, partial(add_from_card, card, data)) if card else None

    def step(self) -> None:
        """What comes during a game waits for the menu."""
        scenes = self.context.scenes
        if (scenes.at_menu or isinstance(scenes.top, Attract)) and (scene := self._next_scene()):
            self.context.idle.reset()
            scenes.only(scene)

    def _next_scene(self) -> Scene | None:
        context = self.context
        if self.card_job:
            if (report := self.card_job.report) is None:
                return None
            self.card_job = None
            if report.taken or report.left or report.fault:
                return outcome(context, report)
        if context.settings.locked:
            context.dropped.clear()
        elif context.dropped:
            paths = [Path(path) for path in context.dropped]
            context.dropped.clear()
            return Working(context, ADDING, partial(add_works, paths, context.parts.data_folder))
        elif time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + LOOK_SECONDS
            before = self._stick
            self._stick = stick = mounted_stick() or (UNREADABLE if stick_is_unreadable() else None)
            if stick and stick != before:
                return Stick(context, stick) if isinstance(stick, Path) else Words(context, STICK, stick)
        return None


class Job:
    """Runs on a thread, so that the screen moves and the watchdog is fed. `report` is None until it ends."""

    def __init__(self, context: Context, task: Task) -> None:
        self.report: Report | None = None
        self.thread = threading.Thread(target=self._run, args=[context, task], name="works", daemon=True)
        self.thread.start()

    def _run(self, context: Context, task: Task) -> None:
        report = _report_of(task)
        _report_of(context.read_works)
        self.report = report


def _report_of(task: Task) -> Report:
    try:
        return task() or Report()
    except MaquinitaError as error:
        return Report(fault=error)
    except Exception as error:  # whatever a stick holds, the console must not wait for ever
        warn("The works could not be handled.", error)
        return Report(fault=MaquinitaError(f"{type(error).__name__}: {error}"))


class Working(Scene):
    def __init__(
        self, context: Context, title: Text, task: Task, done: Text | None = None, on_stick: bool = False
    ) -> None:
        """`done` is what to say at the end, in place of counting the works."""
        super().__init__(context)
        self.title, self._done, self._on_stick = title, done, on_stick
        self.job = Job(context, partial(_and_release, task) if on_stick else task)

    def step(self, keys: Keys) -> None:
        self.context.idle.reset()
        if report := self.job.report:
            self.replace(outcome(self.context, report, self._done, self._on_stick))

    def draw(self, canvas: Canvas) -> None:
        room, line = page(canvas, self.title), canvas.line
        canvas.text(LEAVE_IN if self._on_stick else WAIT, room.centerx, room.centery - line, width=room.width)
        for dot in range(DOTS):
            is_lit = dot == self.age // DOT_TICKS % DOTS
            size = line * 2 // 3 if is_lit else line // 3
            x, y = room.centerx + (dot - DOTS // 2) * line - size // 2, room.centery + line - size // 2
            canvas.box((x, y, size, size), GOLD if is_lit or canvas.mono else FAINT, radius=size // 2)


def _and_release(task: Task) -> Report:
    report = _report_of(task)
    if not mounted_stick():
        raise MaquinitaError(PULLED)
    release_stick()
    if report.fault:
        raise MaquinitaError(THEN_PULL.format(fault=report.fault.words))
    return report


class Choices(ListScene):
    def __init__(self, context: Context, title: Text | str, rows: Sequence[Row]) -> None:
        super().__init__(context)
        self.title, self.fixed_rows = title, [*rows, Row(BACK, self.go_back)]


class Stick(ListScene):
    """Each choice ends with the stick released, so that it can be pulled out."""

    title = STICK
    is_still = False  # it watches for the stick to go

    def __init__(self, context: Context, folder: Path) -> None:
        super().__init__(context)
        self._folder, self._data = folder, context.parts.data_folder
        self.fixed_rows = [
            Row(ADD, lambda: self._do(ADDING, partial(add_from_stick, self._folder, self._data))),
            Row(SAVE, lambda: self._do(SAVING, self._save, SAVED)),
            Row(RESTORE, self._choose_backup),
            Row(TAKE_OUT, self.go_back),
        ]

    def step(self, keys: Keys) -> None:
        if mounted_stick():
            super().step(keys)
        else:
            self.close()

    def go_back(self) -> None:
        self._do(STICK, lambda: None, UNCHANGED)

    def left_alone(self) -> None:
        self.go_back()

    def _do(self, title: Text, task: Task, done: Text | None = None) -> None:
        self.context.scenes.only(Working(self.context, title, task, done, on_stick=True))

    def _save(self) -> None:
        self.context.store.flush()
        save_to_stick(self._folder, self._data, self.context.parts.card_folder, self.context.language)

    def _choose_backup(self) -> None:
        rows = [
            Row(path.stem, partial(self._do, RESTORING, partial(restore_backup, path, self._data), RESTORED))
            for path in backups_on(self._folder)
        ]
        self.open(Choices(self.context, RESTORE, rows) if rows else Words(self.context, RESTORE, NO_BACKUP))


class Words(Scene):
    """Of any length, in pages that turn by themselves."""

    def __init__(self, context: Context, title: Text, words: Text | str) -> None:
        super().__init__(context)
        self.title, self.words = title, words

    def draw(self, canvas: Canvas) -> None:
        room = page(canvas, self.title, [confirm_hint(canvas, GO_ON)])
        paged_text(canvas, room.inflate(-canvas.line // 2, 0), self.words, self.age)


class Summary(ListScene):
    """How many works were taken and left. Each count opens its list, and each line of that tells all."""

    timeout_seconds = 600  # whoever plugged the stick in may have walked away

    def __init__(self, context: Context, report: Report, done: Text | None, on_stick: bool) -> None:
        super().__init__(context)
        self.title = PULL if on_stick else DONE
        self.picture = PICTURE if on_stick and not context.canvas.mono else None
        lists: dict[Text, list[Row]] = defaultdict(list)

        def note(title: Text, label: Text | str, words: Text | str) -> None:
            lists[title].append(Row(label, lambda: self.open(Words(context, title, words))))

        for work, what in sorted(report.taken, key=lambda taken: list(COUNTS).index(taken.outcome)):
            note(COUNTS[what], _named(work), _named(work))
        for left in report.left:
            note(LEFT, "/".join(left.place.split("/")[-2:]), left.words)
        self.fixed_rows = [*map(self._count, lists, lists.values()), Row(GO_ON, self.close)]
        self.question, self.index = done or (None if lists else NO_WORKS), len(lists)

    def _count(self, title: Text, rows: list[Row]) -> Row:
        return Row(title, lambda: self.open(Choices(self.context, title, rows)), str(len(rows)))


def outcome(context: Context, report: Report, done: Text | None = None, on_stick: bool = False) -> Scene:
    if report.fault:
        return Words(context, SORRY, report.fault.words)
    return Summary(context, report, done, on_stick)


class OwnWorks(Choices):
    """Every work that can be removed, or put back to an earlier version."""

    def __init__(self, context: Context) -> None:
        rows = [Row(_named(work), partial(self._choose, work)) for work in context.works if work.home]
        super().__init__(context, OWN_WORKS, rows)
        self.question = None if rows else HOW_TO_ADD if context.parts.service else HOW_TO_DROP

    def _choose(self, work: Work) -> None:
        context = self.context

        def row(title: Text, question: Text, done: Text, act: Callable[[Work], None]) -> Row:
            def begin() -> None:
                context.scenes.only(Working(context, title, partial(act, work), done))

            return asking_row(context, title, question.format(work=_named(work)), begin)

        earlier = [row(EARLIER, ASK_EARLIER, WENT_BACK, shelf.go_back)] if work.has_earlier else []
        self.open(Choices(context, work.title, [*earlier, row(REMOVE, ASK_REMOVE, REMOVED, shelf.remove)]))


def _named(work: Work) -> Text | str:
    return BY.format(title=work.title, author=work.author) if work.author else work.title
