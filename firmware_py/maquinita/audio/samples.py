"""Arithmetic on many samples at once, without numpy.

Samples are packed side by side into one big integer, the sum of `sample << (bits * index)`. One addition
then mixes two sounds and one multiplication sets a loudness, provided that no sample outgrows its bits.
"""

import sys
from array import array
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

RATE = 32000  # native to HDMI and to I²S amplifiers, and a whole number of samples a millisecond
PEAK = 32767

Samples: TypeAlias = "array[int]"
_CODES = {16: "h", 32: "i"}


class Clip(NamedTuple):
    """A short sound, packed with room to be multiplied."""

    packed: int
    length: int

    def at(self, loudness: float) -> Samples:
        """Its samples, at a loudness from 0 to 1."""
        product = unpack(self.packed * round(loudness * 0xFFFF), self.length, 32)
        return array("h", product.tobytes())[sys.byteorder == "little" :: 2]  # the upper halves


def clip(samples: Sequence[int]) -> Clip:
    return Clip(pack(array("i", samples)), len(samples))


def silence(length: int) -> Samples:
    return array("h", bytes(2 * length))


def pack(samples: Samples) -> int:
    signs = _sign_bits(len(samples), 8 * samples.itemsize)
    return (int.from_bytes(samples, sys.byteorder) ^ signs) - signs


def unpack(packed: int, length: int, bits: int = 16) -> Samples:
    signs = _sign_bits(length, bits)
    return array(_CODES[bits], ((packed + signs) ^ signs).to_bytes(length * bits // 8, sys.byteorder))


@lru_cache(maxsize=64)
def _sign_bits(length: int, bits: int) -> int:
    return int.from_bytes((1 << bits - 1).to_bytes(bits // 8) * length)
