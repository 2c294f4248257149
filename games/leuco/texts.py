"""Leuco's words on the screen: in play, in the guide and at the end."""

from leuco import art
from leuco.journey import Contest, Journey
from leuco.rules import Leuco
from leuco.tuning import FOOD_POINTS
from leuco.versus import Duel
from maquinita.kit import Ending, Sprite, Text, Tip

PRESS_AN_ARROW = Text("Press an arrow", "Pulsa una flecha")
BONUS = Text("Bonus +{points}", "Puntos extra: {points}")
GULP = Text("Gulp!", "¡Ñam!")
FIZZ = Text("Fizz!", "¡Fsss!")
RESISTED = Text("Resisted!", "¡Te salvaste!")
MORE_FOOD = Text("More food!", "¡Más comida!")
SWAP = Text("Swap!", "¡Cambio!")
NOW_HUNTS = Text("Now player 1 hunts", "Ahora caza el jugador 1")
GOOD_TEAM = Text("What a team!", "¡Qué buen equipo!")
WINNER = Text("Player {number} wins", "Gana el jugador {number}")


def _white(kind: str = "cell") -> list[Sprite]:
    return [art.white_cell(0, "hunting", kind)]


_ANTIBIOTIC = [art.thing("antibiotic"), art.thing("antibiotic", 2)]  # at rest, and fizzing
# A stage's file names its tips.
TIPS = {
    "food": Tip("take", [art.thing("crumbs")], Text("Eat all the food", "Come toda la comida")),
    "cell": Tip("avoid", _white(), Text("Dodge white cells", "Huye de los glóbulos")),
    "power": Tip("take", [art.thing("power")], Text("Power pops one", "Con esto revientas uno")),
    "fading": Tip("note", [art.bacterium(0, "powered")], Text("Power wears off", "El poder dura poco")),
    "earn": Tip("take", [art.thing("power")], Text("Eat to earn power", "Come para ganar poder")),
    "lives": Tip("note", [art.thing("heart")], Text("Hearts are lives", "Estas son tus vidas")),
    "clot": Tip("note", [art.thing("clot")], Text("Eat to open clots", "Come para abrir paso")),
    "valve": Tip("note", [art.thing("valve")], Text("One way only", "Solo se pasa hacia allá")),
    "current": Tip("note", [art.thing("current", 2)], Text("A pulse carries you", "El latido te empuja")),
    "twice": Tip("take", [art.thing("crumbs")], Text("Food comes twice", "Luego sale más comida")),
    "chaser": Tip("avoid", _white("chaser"), Text("It follows you", "Este te persigue")),
    "ambusher": Tip("avoid", _white("ambusher"), Text("It cuts you off", "Este te corta el paso")),
    "guard": Tip("avoid", _white("guard"), Text("It guards its room", "Este cuida su rincón")),
    "giant": Tip("avoid", _white("giant"), Text("Pop it three times", "Reviéntalo tres veces")),
    "antibiotic": Tip("avoid", _ANTIBIOTIC, Text("Fizzing, it hurts", "Huye si burbujea")),
    "resist": Tip("take", [art.thing("power")], Text("Power resists once", "Esto te salva una vez")),
}
GUIDE = [TIPS[name] for name in ("food", "cell", "power", "lives")]
TWO_PLAYER_GUIDE = [
    Tip("take", [art.bacterium(1, "plain")], Text("Player 1 eats", "El jugador 1 come")),
    Tip("note", _white("steered"), Text("Player 2 hunts", "El jugador 2 lo caza")),
    Tip("note", [art.thing("dash")], Text("B: the hunter dashes", "Con B, el cazador corre")),
    Tip("note", [*_white("steered"), art.bacterium(1, "plain")], Text("Then you swap", "Después se turnan")),
]
FEATS = {
    "lives": Text("Keep {number} lives", "Conserva {number} vidas"),
    "seconds": Text("Win within {number} s", "Gana antes de {number} s"),
    "pops": Text("Pop {number} cells", "Revienta {number} glóbulos"),
    "giants": Text("Beat the giant", "Vence al gigante"),
}

CAUGHT_BY = {
    "cell": Text("A white cell ate you", "Te comió un glóbulo"),
    "chaser": Text("The chaser got you", "Te alcanzó un glóbulo"),
    "ambusher": Text("You were ambushed", "Te cortaron el paso"),
    "guard": Text("The guard got you", "Te atrapó el guardia"),
    "giant": Text("The giant ate you", "Te comió el gigante"),
    "antibiotic": Text("The antibiotic got you", "Te tocó el antibiótico"),
}
BOTH_CAUGHT = Text("You were both caught", "Los atraparon a los dos")
# For one player, and for two.
ATE_ALL = (Text("You ate it all!", "¡Te lo comiste todo!"), Text("You ate it all!", "¡Se lo comieron todo!"))
BEAT_GIANT = (
    Text("You beat the giant!", "¡Venciste al gigante!"),
    Text("You beat the giant!", "¡Vencieron al gigante!"),
)
BY_POINTS = Text("Most points wins", "Hizo más puntos")
BY_LIVES = Text("A tie, but more lives", "Le quedaron más vidas")
BY_CHANCE = Text("A tie, settled by lot", "Ganó por sorteo")
PAGES = {
    "crown": Text("The giant gives up its crown.", "El gigante se rinde y te da su corona."),
    "friends": Text("You were a good germ all along!", "¡Eras una bacteria de las buenas!"),
    "home": Text("Now the gut is home to your family.", "Ahora tu familia vive en el intestino."),
    "credits": Text("Designed by Valeria Eunice Nieto German", "Diseño de Valeria Eunice Nieto German"),
    "prize": Text("You are the golden bacterium!", "¡Eres la bacteria de oro!"),
}


def describe_ending(play: Leuco) -> Ending:
    if isinstance(play, Duel):
        one, other = play.seats
        tie = BY_LIVES if one.lives != other.lives else BY_CHANCE
        headline = BY_POINTS if one.score != other.score else tie
        return Ending(headline, [art.bacterium(0, "glad"), art.white_cell(0, "scared", "steered")])
    won, players = play.status == "won", len(play.seats)
    food, bonus = min(play.eaten, play.total_food) * FOOD_POINTS, play.bonus if won else 0
    parts = [
        (Text("Food", "Comida"), food),
        (Text("Cells", "Glóbulos"), sum(seat.score for seat in play.seats) - food - bonus),
        (Text("Bonus", "Extra"), bonus),
    ]
    pictures = [art.bacterium(0, "glad" if won else "dizzy", seat) for seat in range(players)]
    if won:
        headline = (BEAT_GIANT if isinstance(play, Contest) else ATE_ALL)[players - 1]
    elif players > 1:
        headline = BOTH_CAUGHT
    else:
        kind = play.caught_by or "cell"
        headline = CAUGHT_BY[kind]
        pictures += [art.thing("antibiotic", 2)] if kind == "antibiotic" else _white(kind)
    feats = play.feats() if isinstance(play, Journey) else ()
    return Ending(headline, pictures, [part for part in parts if part[1]], feats)
