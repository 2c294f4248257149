"""The picture in the menu: two cats peer over the table at a mouse and its cheese."""

from cheesy_pursuit.art import cat, cheese, mouse
from cheesy_pursuit.art.shapes import block, layered, line, oval, placed, shape, svg
from maquinita.kit import Sprite

_PICTURE = svg(
    block(0, 0, 240, 86, 0, "#59b8b0"),
    placed(cat.head("yellow_cat", "across"), x=46, y=58, scale=1.2, turn=8),
    placed(cat.head("spotted_cat", "across"), x=196, y=58, scale=1.2, turn=-8, flip=True),
    block(0, 84, 240, 66, 0, "#8f5a34"),
    block(0, 84, 240, 7, 0, "#e6b877"),
    cat.paw("yellow_cat", 18, 88),
    cat.paw("yellow_cat", 66, 88),
    cat.paw("spotted_cat", 176, 88),
    cat.paw("spotted_cat", 224, 88),
    placed(mouse.figure("cheer"), x=60, y=42, scale=1.08),
    placed(cheese.portion(), x=134, y=72, scale=0.92),
    box="0 0 240 150",
)

COVER = Sprite(
    _PICTURE,
    mono=layered((64, 40), (cat.pixels("yellow_cat", "pounce"), 0, 0), (mouse.pixels("cheer"), 20, 20)),
)
