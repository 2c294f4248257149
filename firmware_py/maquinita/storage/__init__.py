"""Scores and settings, kept in one SQLite file in the data folder."""

from maquinita.storage.faults import Problem as Problem
from maquinita.storage.records import TABLE_SIZE as TABLE_SIZE
from maquinita.storage.records import Receipt as Receipt
from maquinita.storage.records import Score as Score
from maquinita.storage.settings import Settings as Settings
from maquinita.storage.store import Store as Store
