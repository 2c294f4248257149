"""Where pictures go: a window, HDMI, a small display or a file."""

from pathlib import Path

ICON = Path(__file__).with_name("icon.svg")
