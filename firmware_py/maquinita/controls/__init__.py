"""Keyboards, pads and the header's buttons, merged into the set of buttons that are held."""

from maquinita.controls.listener import Listener as Listener
from maquinita.controls.merging import Controls as Controls
from maquinita.controls.merging import open_controls as open_controls
