"""What a solver answers."""

from enum import StrEnum
from typing import NamedTuple

from links_qt.core.moves import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    """`moves` is a full winning line, kings and draws included, or else empty."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
