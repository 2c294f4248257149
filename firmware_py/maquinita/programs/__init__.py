"""Other people's pygame and Pygame Zero programs, which know nothing of the console.

`finding.py` and `keys.py` read a program without running it. `running.py` starts it in a child process,
where `layer/` stands between it and pygame.
"""
