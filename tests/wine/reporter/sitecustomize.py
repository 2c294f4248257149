"""Windows has no socket like systemd's, so the console's status goes into the file STATUS_FILE."""

import os
import sys

if sys.orig_argv[1:4] == ["-P", "-m", "maquinita"]:
    from maquinita.system.notify import Notifier

    def status(self, text):
        with open(os.environ["STATUS_FILE"], "a") as file:
            print(text, file=file)

    Notifier.status = status

if sys.orig_argv[1:3] == ["-m", "pytest"]:
    import ctypes

    # Wine starts its desktop for the first process that needs one. Were that a test's child, the desktop
    # would inherit the child's pipes and keep them open.
    ctypes.windll.user32.GetDesktopWindow()
