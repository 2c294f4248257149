"""Turns the games' tunes into sound."""

from maquinita.audio.speaker import Speaker as Speaker
