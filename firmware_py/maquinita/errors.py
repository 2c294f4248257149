"""Expected faults. Each message names the cause and the mend, and is shown without a traceback."""


class MaquinitaError(Exception):
    """Something on this machine is missing or broken."""

    exit_status = 1


class UsageError(MaquinitaError, ValueError):
    """A wrong call or a wrong file."""

    exit_status = 2
