"""The language of a machine on which none was chosen."""

import os
import sys


def system_language() -> str:
    names = (os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), "")
    if not name and sys.platform != "linux":  # Windows and macOS keep it elsewhere
        import pygame

        name = next((locale["language"] for locale in pygame.system.get_pref_locales()), "")
    return "es" if name.lower().partition("_")[0].partition(".")[0].partition(":")[0] == "es" else "en"
