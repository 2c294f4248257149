"""All that the game says: its notices, its guide and its endings.

On 128x64 a notice has room for about 15 letters, and a tip for about 20.
"""

from collections.abc import Iterable

from maquinita.kit import Ending, Text, Tip
from yellow_submarine import art
from yellow_submarine.journey import Stage
from yellow_submarine.rules import Dive
from yellow_submarine.tuning import WINNING_COINS

DIFFICULTIES = {
    "easy": Text("Easy", "Fácil"),
    "medium": Text("Medium", "Medio"),
    "hard": Text("Hard", "Difícil"),
}

GOAL = Text("Collect {coins} coins!", "¡Junta {coins} monedas!")
BRIEF_GOAL = Text("Get {coins} coins!", "¡{coins} monedas!")
LURE = Text("Lure its arm to the bomb!", "¡Haz que golpee la bomba!")
BRIEF_LURE = Text("Go to the dots!", "¡Ve a la línea!")
HARDER = {
    "medium": Text("Magnet on!", "¡Ojo, un imán!"),
    "hard": Text("Now hurry!", "¡Ahora, rápido!"),
    "arm": Text("One more arm!", "¡Otro brazo!"),
    "anglerfish": Text("They hunt you!", "¡Te persiguen!"),
    "magnet": Text("The magnet!", "¡Ojo, el imán!"),
    "octopus": Text("An octopus!", "¡Un pulpo!"),
    "sharks": Text("Sharks!", "¡Tiburones!"),
    "bombs": Text("Bombs!", "¡Bombas!"),
    "hurry": Text("Now hurry!", "¡Ahora, rápido!"),
}
UNLOCKED = Text("A door opens!", "¡Puerta abierta!")
ROBBED = Text("Robbed!", "¡Te robaron!")
GIANT_HURT = Text("That hurt it!", "¡Eso le dolió!")
SEAT = Text("P{number}", "J{number}")

ENTER = Text("{button}: shop", "{button}: entrar")
MARKET = Text("Market", "Mercado")
ITEMS = {"life": Text("Life", "Vida"), "shield": Text("Shield", "Escudo")}
PICK = Text("pick", "elegir")
BUY = Text("buy", "comprar")
LEAVE = Text("{button}: leave", "{button}: salir")
BOUGHT = {
    "bought_life": Text("One more life!", "¡Tienes una vida más!"),
    "bought_shield": Text("Shield on!", "¡Tienes un escudo!"),
}
REFUSALS = {
    "few_coins": Text("Not enough coins", "Te faltan monedas"),
    "has_shield": Text("You have a shield", "Ya tienes un escudo"),
    "most_lives": Text("No room for more lives", "No caben más vidas"),
}

# The guide. A stage names its own tips.

TIPS = {
    "coins": Tip("take", [art.COIN_ICON, art.CHEST], Text("Collect {coins} coins", "Junta {coins} monedas")),
    "race": Tip("take", [art.COIN_ICON], Text("First to {coins} wins", "Gana quien junte {coins}")),
    "sinking": Tip("avoid", [art.LOOKS[0].hurt], Text("Sink, lose your coins", "Pierdes todo al hundirte")),
    "hazards": Tip(
        "avoid", [art.ROCK, art.BOMB[0], art.SHARK[0]], Text("They cost lives", "Te quitan vidas")
    ),
    "tricks": Tip("avoid", [art.OCTOPUS[0], art.MAGNET], Text("They rob and pull", "Te roban o te atraen")),
    "market": Tip("note", [art.MARKET, art.HEART], Text("Buy lives here", "Aquí compras vidas")),
    "wall": Tip("note", [art.LOOKS[0].icon], Text("Steer round the walls", "Rodea las paredes")),
    "rock": Tip("avoid", [art.ROCK], Text("Rocks cost a life", "Te quita una vida")),
    "shark": Tip("avoid", [art.SHARK[0]], Text("Let it swim by", "Espera a que pase")),
    "bomb": Tip("avoid", [art.BOMB[0]], Text("It costs 2 lives", "Te quita 2 vidas")),
    "current": Tip("note", [art.CURRENT_ICON], Text("Currents carry you", "La corriente te lleva")),
    "jellyfish": Tip("avoid", [art.JELLYFISH[0]], Text("Jellyfish sting", "Las medusas pican")),
    "key": Tip("take", [art.KEY, art.DOOR], Text("It opens a door", "Abre una puerta")),
    "octopus": Tip("avoid", [art.OCTOPUS[0]], Text("It steals your coins", "Te roba las monedas")),
    "magnet": Tip("note", [art.MAGNET], Text("The magnet pulls you", "El imán te arrastra")),
    "vent": Tip("avoid", [art.VENT, art.COMING], Text("Steam is coming", "¡El vapor quema!")),
    "dark": Tip("avoid", [art.BOMB[0], art.EYES], Text("Hidden in the dark", "De lejos no se ven")),
    "lamp": Tip("take", [art.LAMP], Text("It lights the cave", "Ilumina toda la cueva")),
    "anglerfish": Tip("avoid", [art.ANGLERFISH[0]], Text("It wakes and hunts", "Despierta y te sigue")),
    "giant": Tip("avoid", [art.GIANT_ICON, art.COMING], Text("Dodge its arms", "Esquiva sus brazos")),
    "aim": Tip("take", [art.BOMB[0], art.AIM], Text("Wait on this line", "Espera en esta línea")),
    "blast": Tip("note", [art.BLAST], Text("It will hit the bomb", "¡Y golpeará la bomba!")),
}
FEATS = {
    "unhurt": Text("Take no hit", "No recibas golpes"),
    "one_life": Text("Lose one life at most", "No pierdas dos vidas"),
    "no_bites": Text("Let no shark bite you", "Evita a los tiburones"),
    "no_bumps": Text("Bump no wall", "No toques las paredes"),
    "chests": Text("Open every chest", "Abre todos los cofres"),
    "quick": Text("Win within {seconds} s", "Gana en {seconds} segundos"),
}


def tips(names: Iterable[str], goal_coins: int) -> list[Tip]:
    return [TIPS[name]._replace(caption=TIPS[name].caption.format(coins=goal_coins)) for name in names]


GUIDE = tips(("coins", "hazards", "tricks", "market"), WINNING_COINS)
TWO_PLAYER_GUIDE = tips(("race", "sinking", "hazards", "tricks"), WINNING_COINS)

# The end of a dive

SUNK_BY = {
    "rock": Text("You hit a rock", "Chocaste con una roca"),
    "bomb": Text("A bomb got you", "Te hundió una bomba"),
    "shark": Text("A shark got you", "Te mordió un tiburón"),
    "jellyfish": Text("A jellyfish got you", "Te picó una medusa"),
    "steam": Text("The steam got you", "Te quemó el vapor"),
    "anglerfish": Text("An anglerfish got you", "Te mordió un pez linterna"),
    "arm": Text("The giant got you", "Te atrapó el gigante"),
}
BOTH_SUNK = Text("You both sank", "Se hundieron los dos")
# For one player, and for two together.
WON = (
    Text("You have {coins} coins!", "¡Juntaste {coins} monedas!"),
    Text("You have {coins} coins!", "¡Juntaron {coins} monedas!"),
)
BEAT_GIANT = (
    Text("You beat the giant!", "¡Venciste al gigante!"),
    Text("You beat the giant!", "¡Vencieron al gigante!"),
)
FIRST_TO_GOAL = Text("First to {coins} coins", "Juntó las {coins} monedas")
TIME_UP = Text("Time is up", "Se acabó el tiempo")
POINTS = {
    "coins": Text("Coins", "Monedas"),
    "speed": Text("Speed", "Rapidez"),
    "lives": Text("Lives", "Vidas"),
}


def describe_ending(play: Dive) -> Ending:
    submarine, goal = play.seats[play.winner or 0], play.plan.goal_coins
    look, second = art.LOOKS[submarine.number], len(play.seats) - 1
    headline: Text | str = ""
    sprites = [look.icon]
    if play.winner is not None:
        headline = FIRST_TO_GOAL.format(coins=goal) if submarine.coins >= goal else TIME_UP
        sprites = [look.glad, art.COIN_ICON]
    elif play.status == "won" and play.board.giant:
        headline, sprites = BEAT_GIANT[second], [look.glad, art.BEATEN_GIANT]
    elif play.status == "won":
        headline = WON[second].format(coins=submarine.coins)
        sprites = [look.glad, art.LOOKS[1].glad if second else art.COIN_ICON]
    elif play.status == "lost" and second:
        headline, sprites = BOTH_SUNK, [each.hurt for each in art.LOOKS]
    elif play.status == "lost" and not submarine.lives and submarine.hits:
        hazard = submarine.hits[-1][0]
        headline, sprites = SUNK_BY[hazard], [art.HAZARDS[hazard], look.hurt]
    parts = [(POINTS[name], points) for name, points in play.points(submarine).items()]
    return Ending(headline, sprites, parts, play.feats() if isinstance(play, Stage) else ())


# The end of the journey, by the name of each page's picture

PAGES = {
    "treasure": Text(
        "The giant gives in and shares its treasure.", "El gigante se rinde y comparte su tesoro."
    ),
    "home": Text("Now it is your friend, and carries you home.", "Ahora es tu amigo y te lleva a casa."),
    "party": Text(
        "The end. A student's game, made anew for Maquinita.",
        "Fin. Un juego de estudiantes, hecho para Maquinita.",
    ),
    "prize": Text(
        "All 30 stars! The giant's crown is yours.", "¡30 estrellas! La corona del gigante es tuya."
    ),
}
