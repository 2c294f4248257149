"""What every scene has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from maquinita.errors import MaquinitaError
from maquinita.kit import Direction
from maquinita.kit.drawing import Canvas
from maquinita.kit.sounds import Playable
from maquinita.shell.context import Context
from maquinita.shell.keys import Keys
from maquinita.shell.look import sounds
from maquinita.shell.look.cards import ring_step

if TYPE_CHECKING:
    from maquinita.process.pictures import Picture


class Scene(ABC):
    music: Playable | None = sounds.WALTZ
    music_paused = False
    obeys_m = True
    obeys_volume = True
    takes_text = False  # letter keys are letters, and not buttons
    acts_when_dimmed = False  # a press counts even if the screen was dimmed
    is_still = False  # nothing in it moves until a press, so the loop may sleep
    keeps_own_time = False  # its child does, so it steps at each press and picture
    timeout_seconds = 120  # with no button touched, before `left_alone`

    def __init__(self, context: Context) -> None:
        self.context = context
        self.age = 0

    def step(self, keys: Keys) -> None:
        """A scene that only shows something closes at a press."""
        if keys.confirm or keys.back:
            self.go_back()

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def finished_picture(self, canvas: Canvas) -> "Picture | None":
        """One from a child process, to be shown in place of `draw`."""
        return None

    @property
    def status(self) -> str:
        """As `systemctl status` shows it."""
        return type(self).__name__

    def open(self, scene: "Scene") -> None:
        self.context.scenes.open(scene)

    def replace(self, scene: "Scene") -> None:
        self.context.scenes.replace(scene)

    def close(self) -> None:
        self.context.scenes.close()

    def go_back(self) -> None:
        self.context.sound(sounds.BACK)
        self.close()

    def confirmed(self) -> None:
        self.context.sound(sounds.CONFIRM)

    def refused(self) -> None:
        self.context.sound(sounds.REFUSE)

    def moved(self, before: int | None, after: int | None) -> None:
        if before != after:
            self.context.sound(sounds.MOVE)

    def left_alone(self) -> None:
        """Called in each step once its timeout has passed, or while the screen sleeps."""
        if self.context.idle.longer_than(self.timeout_seconds):
            self.context.scenes.home()

    def failed(self, error: MaquinitaError) -> None:
        """A game's own code failed while this scene was on top."""
        self.context.flow.game_failed(error)

    def interrupt(self) -> None:  # noqa: B027 - only a game in play has something to stop
        pass

    def leave(self) -> None:  # noqa: B027 - most scenes hold nothing
        """It is being closed: save what must not be lost."""


class Choosing(Scene):
    """One of several things is marked. The stick and the mouse move the mark."""

    choices: Sequence[object]
    index = 0

    def towards(self, way: Direction) -> int:
        """Unless a scene knows better, its choices form a ring."""
        return ring_step(self.index, way, len(self.choices))

    @abstractmethod
    def choose(self) -> None: ...

    def step(self, keys: Keys) -> None:
        before = self.index
        self.index = self.index if keys.pointed is None else keys.pointed
        if keys.back:
            self.go_back()
        elif keys.confirm:
            self.choose()
        else:
            self.index = self.towards(keys.move) if keys.move else self.index
            self.moved(before, self.index)
