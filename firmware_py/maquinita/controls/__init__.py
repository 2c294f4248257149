"""Keyboards, pads and the header's buttons, merged into the set of buttons that are held."""

from maquinita.boards import Signal as Signal
from maquinita.boards.setup import apply_setup as apply_setup
from maquinita.boards.setup import forget_setup as forget_setup
from maquinita.boards.setup import save_setup as save_setup
from maquinita.controls.listener import Listener as Listener
from maquinita.controls.merging import Controls as Controls
from maquinita.controls.merging import open_controls as open_controls
