"""What a game's rules, bot, art and sounds may use. Nothing here loads pygame; views use `kit.drawing`."""

from maquinita.files import read_text
from maquinita.kit.art import Page, PixelSheet, Sprite, SvgSheet, Tip
from maquinita.kit.bots import FLAWLESS, GOOD_PLAYER, NOVICE, Bot, Handicap, Reflexes
from maquinita.kit.buttons import ARROWS, Button, Stepper, Stick
from maquinita.kit.game import Game
from maquinita.kit.grid import Cell, Direction, Point, between, distances, inside, overlap, steps_between
from maquinita.kit.levels import Ending, Grid, Level, LevelError, StageFile
from maquinita.kit.packaged import PackagedGame
from maquinita.kit.play import TICKS_PER_SECOND, Event, Play, thing
from maquinita.kit.sounds import Sounds, Tune, Voice
from maquinita.kit.svg import Svg
from maquinita.kit.versus import Rescue, Seat, Versus
from maquinita.words import Text

__all__ = [
    "ARROWS",
    "FLAWLESS",
    "GOOD_PLAYER",
    "NOVICE",
    "TICKS_PER_SECOND",
    "Bot",
    "Button",
    "Cell",
    "Direction",
    "Ending",
    "Event",
    "Game",
    "Grid",
    "Handicap",
    "Level",
    "LevelError",
    "PackagedGame",
    "Page",
    "PixelSheet",
    "Play",
    "Point",
    "Reflexes",
    "Rescue",
    "Seat",
    "Sounds",
    "Sprite",
    "StageFile",
    "Stepper",
    "Stick",
    "Svg",
    "SvgSheet",
    "Text",
    "Tip",
    "Tune",
    "Versus",
    "Voice",
    "between",
    "distances",
    "inside",
    "overlap",
    "read_text",
    "steps_between",
    "thing",
]
