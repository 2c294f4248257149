from maquinita.shell.scenes.works import OwnWorks, Stick

__all__ = ["OwnWorks", "Stick"]
