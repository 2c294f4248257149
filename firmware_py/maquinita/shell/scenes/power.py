from maquinita.shell.scenes.settings import LOGIN

__all__ = ["LOGIN"]
