"""Expected faults. Each message names the cause and the fix, and is shown without a traceback."""

from maquinita.words import Text, translate


class MaquinitaError(Exception):
    """Something on this machine is missing or broken. `str` gives English, and `words` both languages."""

    exit_status = 1

    def __init__(self, message: Text | str = "") -> None:
        super().__init__(translate(message, "en"))
        self.words = message


class UsageError(MaquinitaError, ValueError):
    """A wrong call or a wrong file."""

    exit_status = 2


class Slip(TypeError):
    """A wrong value that a game gave back. `source` is the function or class that it came from."""

    def __init__(self, words: Text, source: object = None) -> None:
        super().__init__(words.en)
        self.words, self.source = words, source


def warn(message: object, cause: BaseException | None = None) -> None:
    """For a fault that ends nothing. It goes to standard error, which is the service's journal."""
    import logging  # late: a healthy start has nothing to say

    logging.basicConfig(format="maquinita: %(message)s")
    logging.getLogger("maquinita").warning("%s", message, exc_info=cause)
