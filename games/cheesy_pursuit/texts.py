"""What the game says, and the pictures beside it: the guide and the endings."""

from cheesy_pursuit import art
from cheesy_pursuit.art import animals, cheese_icon
from cheesy_pursuit.art.animals import cat_icon, mouse, mouse_icon
from cheesy_pursuit.cats import BIG_CAT, COATS
from cheesy_pursuit.journey import Journey
from cheesy_pursuit.rules import CheesyPursuit
from cheesy_pursuit.tuning import Tuning
from maquinita.kit import Ending, Text, Tip

LEVEL = Text("Level {level}", "Nivel {level}")
LEVEL_SHORT = Text("L{level}", "N{level}")
TRAY = Text("Tray {tray} of {trays}", "Bandeja {tray} de {trays}")
PROMPT = Text("Move to start", "Muévete para empezar")
PRACTICE_PROMPT = Text("Just for practice!", "¡Es para practicar!")
CONTEST_PROMPT = Text("Scare the big cat!", "¡Asusta al gato gigante!")
NOW = Text("Now!", "¡Ahora!")
TOO_SOON = Text("Too soon!", "¡Todavía no!")
YUCK = Text("Yuck!", "¡Puaj!")

# How to play. On 128x64 a caption has room for about 22 letters.

PORTION, WHEEL, ROTTEN = map(cheese_icon, ("portion", "wheel", "rotten"))
TIPS = {  # a stage's file names these
    "portion": Tip("take", [mouse_icon(), PORTION], Text("Eat every portion", "Come las porciones")),
    "cats": Tip("avoid", [*map(cat_icon, COATS)], Text("Dodge the cats", "Esquiva a los gatos")),
    "wheel": Tip("take", [WHEEL], Text("Eat this one first", "Come este primero")),
    "hole": Tip("take", [animals.mouse_in_hole()], Text("Hide, or cut across", "Aquí puedes esconderte")),
    "ice": Tip("note", [art.ICE], Text("You slide on ice", "En el hielo resbalas")),
    "trap": Tip("avoid", [art.BAITED_TRAP], Text("Take it and run!", "¡Toma el queso y corre!")),
    "rotten": Tip("take", [ROTTEN], Text("It scares the cats", "Asusta a los gatos")),
    "napping_cat": Tip(
        "avoid", [animals.napping_cat(True)], Text("If it wakes, run!", "Si se despierta, huye")
    ),
    "belt": Tip("note", [art.BELT], Text("Belts carry you", "La cinta te lleva")),
    "big_cat": Tip("avoid", [cat_icon(BIG_CAT)], Text("This cat is huge!", "¡Este gato es enorme!")),
    "crown": Tip("take", [ROTTEN], Text("Eat it when he's near", "Cómelo si el gato viene")),
}
GUIDE = (
    TIPS["portion"],
    TIPS["cats"],
    Tip("take", [WHEEL], Text("It has its own score", "Da puntos aparte")),
    Tip("note", [ROTTEN], Text("It gives no points", "Este no da puntos")),
)
TAKES_POINTS = Text("It takes {points} points", "Te quita {points} puntos")
TWO_PLAYER_GUIDE = (
    Tip("note", [mouse_icon(0), mouse_icon(1)], Text("Players 1 and 2", "Jugadores 1 y 2")),
    Tip("take", [PORTION], Text("Eat more to win", "Gana quien come más")),
    Tip("take", [WHEEL], Text("It is worth three", "Este vale por tres")),
    Tip("avoid", [cat_icon(COATS[0])], TAKES_POINTS.format(points=Tuning().race_catch_points)),
)

FEATS = {
    "seconds": Text("Win in under {goal} s", "Gana antes de {goal} s"),
    "wheels": Text("Eat {goal} wheels", "Come {goal} quesos enteros"),
    "scares": Text("Scare {goal} cats", "Asusta a {goal} gatos"),
}


def few_catches(most: int) -> Text:
    if most == 0:
        return Text("Lose no lives", "No pierdas vidas")
    if most == 1:
        return Text("Lose one life at most", "Pierde una vida o menos")
    return Text("Lose {most} lives at most", "Pierde {most} vidas o menos").format(most=most)


# Endings

CAUGHT_BY = {
    "yellow_cat": Text("A yellow cat got you", "Te atrapó el gato amarillo"),
    "spotted_cat": Text("A spotted cat got you", "Te atrapó el gato manchado"),
    "big_cat": Text("The big cat got you", "Te atrapó el gato gigante"),
    "napping_cat": Text("The cat woke up", "El gato se despertó"),
    "trap": Text("A trap got you", "Caíste en una trampa"),
}
BOTH_CAUGHT = Text("You were both caught", "Los atraparon a los dos")
CLEARED = Text("Not a crumb left!", "¡No quedó ni una miga!")
BIG_CAT_BEATEN = Text("The big cat gave up!", "¡El gigante se rindió!")
WON_THE_RACE = Text("Ate the most cheese", "Comió más queso")
PORTIONS = Text("Portions", "Porciones")
CHEESE = Text("Cheese", "Queso")
SPEED = Text("Speed", "Rapidez")
LIVES = Text("Lives", "Vidas")
PAGES = {
    "giant": Text("The big cat ran off without his crown!", "¡El gato gigante huyó sin su corona!"),
    "feast": Text("That night, all the mice had cheese.", "Esa noche hubo queso para todos."),
    "night": Text(
        "Designed by students. Pictures and music by Maquinita.",
        "Lo idearon estudiantes. Los dibujos y la música son de Maquinita.",
    ),
    "prize": Text("The moon is made of cheese. It's yours!", "La luna es de queso, ¡y es toda tuya!"),
}


def describe_ending(play: CheesyPursuit) -> Ending:
    if play.winner is not None:
        return Ending(WON_THE_RACE, (mouse("cheer", play.winner), PORTION))
    ending = Ending(parts=[(PORTIONS, play.score)])
    if isinstance(play, Journey):
        parts = [(CHEESE, play.score - play.speed_bonus - play.lives_bonus)]
        ending = Ending(parts=parts, feats=play.feats())
        if play.status == "won":
            headline, prize = (BIG_CAT_BEATEN, art.CROWN) if play.plan.crowns else (CLEARED, WHEEL)
            friend = mouse("cheer", 1) if len(play.seats) > 1 else prize
            parts += [(SPEED, play.speed_bonus), (LIVES, play.lives_bonus)]
            return Ending(headline, (mouse("cheer", 0), friend), parts, play.feats())
    if play.status == "lost" and len(play.seats) > 1:
        return ending._replace(headline=BOTH_CAUGHT, sprites=(mouse("sad", 0), mouse("sad", 1)))
    if play.status != "lost" or not play.catcher:
        return ending
    kind = play.catcher.kind
    catcher = {"trap": art.OPEN_TRAP, "napping_cat": animals.napping_cat(False)}.get(kind)
    sprites = (mouse("sad", 0), catcher or animals.cat(kind, "smug", 0))
    return ending._replace(headline=CAUGHT_BY[kind], sprites=sprites)
