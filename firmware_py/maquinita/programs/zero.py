"""Keeps Pygame Zero in a folder of its own, which only a program that needs it sees.

Its package asks for plain pygame, which would overwrite pygame-ce, and pygame starts more slowly
wherever it can import numpy. `python -m maquinita.programs.zero [PIP OPTION...]` fetches both.
"""

import shutil
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from maquinita.errors import MaquinitaError
from maquinita.words import Text

REQUIREMENTS = {"pgzero": "pgzero==1.2.1", "numpy": "numpy==2.4.6"}
NOT_FETCHED = Text(
    "Pygame Zero could not be fetched. Check the network and try again. ({cause})",
    "No se ha podido descargar Pygame Zero. Revisa la red y prueba otra vez. ({cause})",
)


def folder() -> Path:
    """In a virtual environment, or else in the user's cache, apart for each Python."""
    if sys.prefix != sys.base_prefix:
        return Path(sys.prefix, "pygame-zero")
    import platformdirs

    python = f"{sys.implementation.cache_tag}-{sysconfig.get_platform()}"
    return platformdirs.user_cache_path("maquinita", appauthor=False) / f"pygame-zero-{python}"


def missing() -> list[str]:
    """The requirements that are not in the folder, and cannot be imported as they are."""
    return [pin for name, pin in REQUIREMENTS.items() if not ((folder() / name).is_dir() or find_spec(name))]


def fetch(*pip_options: str) -> None:
    """Takes a minute or so. The folder appears whole or not at all."""
    import subprocess

    if not missing():
        return
    draft = folder().with_name(f"{folder().name}.part")
    shutil.rmtree(draft, ignore_errors=True)
    wanted = [pin for name, pin in REQUIREMENTS.items() if not find_spec(name)]
    options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:", *pip_options]
    command = [sys.executable, "-P", "-m", "pip", "install", *options, "--target", str(draft), *wanted]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise MaquinitaError(NOT_FETCHED.format(cause=done.stderr.strip().rpartition("\n")[2]))
    shutil.rmtree(folder(), ignore_errors=True)
    draft.rename(folder())


if __name__ == "__main__":
    try:
        fetch(*sys.argv[1:])
    except MaquinitaError as error:
        sys.exit(str(error))
