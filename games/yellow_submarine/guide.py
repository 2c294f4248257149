"""How to play, in pictures."""

from maquinita.kit import Tip
from yellow_submarine import texts
from yellow_submarine.art import cast, props
from yellow_submarine.tuning import WINNING_COINS

TIPS = (
    Tip("take", (props.COIN_ICON, props.CHEST), texts.TIP_TAKE.format(coins=WINNING_COINS)),
    Tip("avoid", (props.ROCK, cast.BOMB[0], cast.SHARK[0]), texts.TIP_AVOID),
    Tip("avoid", (cast.OCTOPUS[0], props.MAGNET), texts.TIP_TRICKS),
    Tip("note", (props.MARKET, props.HEART, props.SHIELD), texts.TIP_MARKET),
)
