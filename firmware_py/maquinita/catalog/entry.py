"""A game that has been found, and is loaded when it is first needed."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from maquinita.errors import MaquinitaError
from maquinita.kit import Game

# A pupil's `exit()` must not end the console.
GAME_FAULTS = (Exception, SystemExit)
FIRMWARE_FOLDER = os.path.dirname(os.path.dirname(__file__)) + os.sep

log = logging.getLogger(__name__)


class GameError(MaquinitaError):
    """A game's own code failed."""

    def __init__(self, name: str, cause: BaseException) -> None:
        said = f"{type(cause).__name__}: {cause}".removesuffix(": ")
        super().__init__(f"The game '{name}' failed{_place_of(cause)}: {said}")


class Entry:
    def __init__(
        self, name: str, load: Callable[[], object], *, built_in: bool = False, path: Path | None = None
    ) -> None:
        self.name = name
        self.built_in = built_in
        self.path = path
        self._load = load
        self._loaded: Game | GameError | None = None
        self._logged = False

    @property
    def game(self) -> Game:
        """Raises GameError if it does not load."""
        if self._loaded is None:
            try:
                self._loaded = self._checked(self._load())
            except GAME_FAULTS as error:
                self._loaded = GameError(self.name, error)
        if isinstance(self._loaded, GameError):
            raise self._loaded.with_traceback(None)
        return self._loaded

    def loads(self) -> bool:
        """Whether `game` can be had. If not, the reason is logged once."""
        try:
            return self.game is not None
        except GameError as error:
            if not self._logged:
                log.warning("%s", error)
            self._logged = True
            return False

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """An unexpected fault in this block is the game's."""
        try:
            yield
        except MaquinitaError:
            raise
        except GAME_FAULTS as error:
            raise GameError(self.name, error) from error

    def _checked(self, game: object) -> Game:
        if isinstance(game, type) and issubclass(game, Game):
            game = game()
        if not isinstance(game, Game):
            raise TypeError("GAME must be a maquinita.kit.Game")
        if not hasattr(game, "name"):
            game.name = self.name
        if not hasattr(game, "title"):
            game.title = game.name
        return game


def _place_of(error: BaseException) -> str:
    """The last line of the game's own that ran."""
    place, trace = "", error.__traceback__
    while trace is not None:
        file = trace.tb_frame.f_code.co_filename
        if not file.startswith((FIRMWARE_FOLDER, "<")) and os.path.dirname(file) != os.path.dirname(
            os.__file__
        ):
            place = f" at {file}, line {trace.tb_lineno}"
        trace = trace.tb_next
    return "" if isinstance(error, SyntaxError) else place  # that one names its own place
