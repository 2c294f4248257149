"""Where pictures go: a window, HDMI, a small display or a file."""
