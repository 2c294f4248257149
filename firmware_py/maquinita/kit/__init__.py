"""What a game's rules, bot, art and sounds may use. Nothing here loads pygame; views use `kit.drawing`."""

from maquinita.files import read_text
from maquinita.kit.art import Sprite, Tip
from maquinita.kit.bots import FLAWLESS, GOOD_PLAYER, Bot, Handicap
from maquinita.kit.buttons import ARROWS, Button, Stick
from maquinita.kit.game import Game, Level, LevelError
from maquinita.kit.grid import Cell, Direction, Point, between, distances, inside, steps_between
from maquinita.kit.play import TICKS_PER_SECOND, Event, Play, thing
from maquinita.kit.sounds import Sounds, Tune, Voice
from maquinita.kit.words import Text

__all__ = [
    "ARROWS",
    "FLAWLESS",
    "GOOD_PLAYER",
    "TICKS_PER_SECOND",
    "Bot",
    "Button",
    "Cell",
    "Direction",
    "Event",
    "Game",
    "Handicap",
    "Level",
    "LevelError",
    "Play",
    "Point",
    "Sounds",
    "Sprite",
    "Stick",
    "Text",
    "Tip",
    "Tune",
    "Voice",
    "between",
    "distances",
    "inside",
    "read_text",
    "steps_between",
    "thing",
]
