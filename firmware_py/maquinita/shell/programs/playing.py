from maquinita.shell.scenes.program import InPlay

__all__ = ["InPlay"]
