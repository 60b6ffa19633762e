"""Vectors of whole numbers, each packed in one integer with 32 bits for each lane.

Adding two such integers adds their lanes, and multiplying one by a number scales them, so plain
Python does a row of a matrix in one operation, with the same result on every machine. A lane must
stay within ±2³¹.
"""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import mul
from struct import Struct

from links_qt.games.links.odds.dimensions import WEIGHT_BITS, WIDTH

_LANE_BITS = 32
_LANES = Struct(f"<{WIDTH}I")
_VECTOR_BITS = WIDTH * _LANE_BITS


def pack(numbers: Iterable[int]) -> int:
    return sum(number << lane * _LANE_BITS for lane, number in enumerate(numbers))


# Added to a vector, this makes every lane positive, and sets the top bit of those that were.
_TOP_BITS = pack([1 << _LANE_BITS - 1] * WIDTH)
_WHOLE_PARTS = pack([(1 << _LANE_BITS - WEIGHT_BITS) - 1] * WIDTH)
_HALVES = pack([1 << WEIGHT_BITS - 1] * WIDTH)
_ONE_VECTOR = (1 << _VECTOR_BITS) - 1


def rectify(vector: int) -> int:
    """Sets the negative lanes to zero."""
    vector += _TOP_BITS
    positive = vector & _TOP_BITS
    return vector & positive - (positive >> _LANE_BITS - 1)


def unpack(vector: int) -> tuple[int, ...]:
    """Returns the lanes of a vector that has no negative one, with the weights' scale removed."""
    whole = vector + _HALVES >> WEIGHT_BITS & _WHOLE_PARTS
    return _LANES.unpack(whole.to_bytes(_LANES.size, "little"))


def multiply(numbers: Sequence[int], rows: Sequence[int]) -> int:
    """Multiplies a vector by a matrix of packed rows. Zeros are common, and are skipped."""
    total: int = sum(map(mul, filter(None, numbers), compress(rows, numbers)))
    return total


def split(vector: int) -> tuple[int, int]:
    """Splits a longer vector into its first `WIDTH` lanes and the rest."""
    vector += _TOP_BITS
    return (vector & _ONE_VECTOR) - _TOP_BITS, vector >> _VECTOR_BITS
