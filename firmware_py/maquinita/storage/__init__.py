"""Scores, stars and settings, kept in one SQLite file in the data folder."""

from maquinita.storage.contents import TABLE_SIZE, Score
from maquinita.storage.settings import Settings
from maquinita.storage.store import Store

__all__ = ["TABLE_SIZE", "Score", "Settings", "Store"]
