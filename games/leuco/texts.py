"""Leuco's words on the screen."""

from maquinita.kit import Text

# By the name of the maze's file and of its score table, in the order of the levels.
MAZE_TITLES = {
    "vein": Text("The vein", "La vena"),
    "heart": Text("The heart", "El corazón"),
    "brain": Text("The brain", "El cerebro"),
}

PRESS_AN_ARROW = Text("Press an arrow", "Pulsa una flecha")
BONUS = Text("Bonus +{points}", "Bono +{points}")
GULP = Text("Gulp!", "¡Glup!")

EAT = Text("Eat all the food", "Come toda la comida")
FLEE = Text("Dodge white cells", "Huye de los glóbulos")
POWER = Text("Power pops a cell", "El poder vence a uno")
LIVES = Text("Hearts are lives", "Cada uno es una vida")
