"""Models of display controllers: bytes from the wire go in, and what the glass shows comes out.

They share no code with the drivers, so that each can be held against the other, and against stock luma.
"""

from maquinita.boards import Display
from maquinita.screens.panels.models.lcd import CHIPS, LcdModel
from maquinita.screens.panels.models.oled import Sh1106, Sh1107, Ssd1306

Model = LcdModel | Ssd1306 | Sh1106


def model_for(display: Display) -> Model | None:
    """The panel that a board describes, just switched on. None if its controller has no model."""
    assert display.size is not None
    if display.driver in CHIPS:
        return LcdModel(CHIPS[display.driver], display.size, display.offset, display.bgr, display.invert)
    if display.driver in ("ssd1306", "ssd1309", "ssd1315"):
        return Ssd1306(display.size, display.offset[0])
    if display.driver == "sh1106" and display.size == (128, 64):
        return Sh1106(display.size, display.offset[0])
    if display.driver == "sh1107":
        return Sh1107(display.size, display.offset[0])
    return None
