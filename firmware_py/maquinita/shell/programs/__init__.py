from maquinita.shell.scenes.program import start_program as start

__all__ = ["start"]
