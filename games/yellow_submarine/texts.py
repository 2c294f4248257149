"""All that the game says. A notice must fit beside the lives and coins on 128x64: about 15 letters."""

from maquinita.kit import Text

DIFFICULTIES = {
    "easy": Text("Easy", "Fácil"),
    "medium": Text("Medium", "Medio"),
    "hard": Text("Hard", "Difícil"),
}

GOAL = Text("Collect {coins} coins!", "¡Junta {coins} monedas!")
BRIEF_GOAL = Text("Get {coins} coins!", "¡Junta {coins}!")
HARDER = {"medium": Text("Magnet on!", "¡Ojo, el imán!"), "hard": Text("Hard: hurry!", "Difícil: ¡corre!")}
ROBBED = Text("Robbed!", "¡Te robaron!")
ENTER = Text("{button}: shop", "{button}: entrar")

MARKET = Text("Market", "Mercado")
ITEMS = {"life": Text("Life", "Vida"), "shield": Text("Shield", "Escudo")}
PICK = Text("pick", "elige")
BUY = Text("buy", "compra")
LEAVE = Text("{button}: leave", "{button}: salir")
BOUGHT = {
    "bought_life": Text("One more life!", "¡Una vida más!"),
    "bought_shield": Text("Shield on!", "¡Escudo puesto!"),
}
REFUSALS = {
    "few_coins": Text("Not enough coins", "Te faltan monedas"),
    "has_shield": Text("You have a shield", "Ya tienes escudo"),
    "most_lives": Text("No room for more lives", "No caben más vidas"),
}

TIP_TAKE = Text("{coins} coins win", "Junta {coins} monedas")
TIP_AVOID = Text("Cost lives", "Quitan vidas")
TIP_TRICKS = Text("Steals / pulls", "Roba / arrastra")
TIP_MARKET = Text("Shop for these", "En el mercado")
