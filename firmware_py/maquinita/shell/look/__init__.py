"""How the scenes look: here the colours and words that they share, and beside this their parts."""

from maquinita.words import Text

# In one bit the light ones come out white and the dark ones black.
WHITE = "#ffffff"
GOLD = "#ffd23f"
PALE = "#bdb4f0"
GREEN = "#5be38c"
RED = "#ff6478"
SKY = "#52d1ff"
INK = "#150f38"
PLATE = "#41339a"
FAINT = "#8173cf"
SHADE = "#0c0826b8"  # over a game's picture

BACK = Text("Back", "Volver")
CHOOSE = Text("Choose", "Elegir")
GO_ON = Text("Go on", "Seguir")
MUSIC = Text("Music", "Música")
PAUSE = Text("Pause", "Pausa")
PLAY = Text("Play", "Jugar")
PLAYER = Text("Player {number}", "Jugador {number}")
SORRY = Text("Oh no!", "¡Vaya!")
