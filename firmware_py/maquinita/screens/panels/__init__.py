"""Small displays on I²C and SPI, and their emulator."""

from maquinita.screens.panels.emulator import open_emulator as open_emulator
from maquinita.screens.panels.panel import open_panel as open_panel
