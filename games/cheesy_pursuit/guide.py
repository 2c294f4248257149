"""How to play, in pictures."""

from cheesy_pursuit import texts
from cheesy_pursuit.art.cat import cat_icon
from cheesy_pursuit.art.cheese import cheese_icon
from cheesy_pursuit.art.mouse import mouse_icon
from cheesy_pursuit.art.signs import mark
from cheesy_pursuit.cats import COATS
from maquinita.kit import Tip

GUIDE = (
    Tip("take", (mouse_icon(), cheese_icon("portion")), texts.TIP_PORTION),
    Tip("avoid", (*map(cat_icon, COATS), mark((1, 0))), texts.TIP_CATS),
    Tip("take", (cheese_icon("wheel"),), texts.TIP_WHEEL),
    Tip("note", (cheese_icon("rotten"),), texts.TIP_ROTTEN),
)
