"""The shell's own pictures: icons.svg has them in colour, and icons.txt in pixels."""

from maquinita.kit import PixelSheet, Sprite, SvgSheet
from maquinita.screens import ICON
from maquinita.shell.look import GOLD, GREEN, PALE, RED, SKY, WHITE

_PIXELS, _DRAWINGS = PixelSheet("icons.txt"), SvgSheet("icons.svg")


def _icon(name: str, colour: str) -> Sprite:
    return Sprite(_DRAWINGS[name], mono=_PIXELS[name], colour=colour)


CABINET = Sprite(ICON, mono=_PIXELS["cabinet"], colour=RED)
AGAIN = _icon("again", SKY)
ARROW = _icon("arrow", GOLD)  # it points right
AVOID = _icon("avoid", RED)
CROSS = _icon("cross", RED)
DOOR = _icon("door", "#e8a35c")
FLAG = _icon("flag", RED)
GEAR = _icon("gear", SKY)
HEART = _icon("heart", RED)
LOCK = _icon("lock", PALE)
MIRROR = _icon("mirror", SKY)
MUSIC_OFF = _icon("music-off", RED)
MUSIC_ON = _icon("music-on", WHITE)
NOTE = _icon("note", SKY)
PEN = _icon("pen", GREEN)
PLAY = _icon("play", GREEN)
PLAYER = _icon("player", GOLD)
POWER = _icon("power", RED)
RETURN = _icon("return", PALE)
RUBBER = _icon("rubber", RED)
SAVE = _icon("save", SKY)
SPARKLE = _icon("sparkle", PALE)
SPEAKER = _icon("speaker", WHITE)
STAR_MISSED = _icon("star-missed", PALE)
STAR_WON = _icon("star-won", GOLD)
TAKE = _icon("take", GREEN)
TROPHY = _icon("trophy", GOLD)
TWO_PLAYERS = _icon("two-players", SKY)
WARNING = _icon("warning", GOLD)
