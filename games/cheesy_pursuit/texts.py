"""What the game says."""

from maquinita.kit import Text

TITLE = Text("Cheesy Pursuit", "Persecución de queso")
LEVEL = Text("Level {level}", "Nivel {level}")
LIVES_AND_LEVEL = Text("×{lives}   Level {level}", "×{lives}   Nivel {level}")
LIVES_AND_LEVEL_SHORT = Text("×{lives} L{level}", "×{lives} N{level}")
PROMPT = Text("Move to start", "Muévete para empezar")
YUCK = Text("Yuck!", "¡Puaj!")
NO_SUCH_LEVEL = Text("No such level", "Ese nivel no existe")

TIP_PORTION = Text("Eat every portion", "Come las porciones")
TIP_WHEEL = Text("Wheels: own score", "Entero: puntos aparte")
TIP_ROTTEN = Text("Rotten: no points", "Podrido: no puntúa")
TIP_CATS = Text("Dodge the cats", "Evita los gatos")
