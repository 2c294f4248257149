from maquinita.shell.look import FAINT, GOLD, INK, PALE, PLATE, WHITE

__all__ = ["FAINT", "GOLD", "INK", "PALE", "PLATE", "WHITE"]
