from maquinita.shell.scenes.works import Arrivals

__all__ = ["Arrivals"]
