"""The `maquinita` command."""

import logging
import os
import sys
from collections.abc import Sequence

from maquinita.cli.parser import parse
from maquinita.errors import MaquinitaError


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "maquinita")  # or a taskbar names it "__main__.py"
    logging.basicConfig(format="maquinita: %(message)s", level=logging.WARNING)
    try:
        command, options = parse(sys.argv[1:] if arguments is None else arguments)
        status = command.run(options)
        sys.stdout.flush()
        return status
    except MaquinitaError as error:
        print(f"maquinita: {error}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return 1
    except BrokenPipeError:  # as in `maquinita scores | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
