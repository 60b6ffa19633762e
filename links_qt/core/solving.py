"""What a solver answers, and what `links-cli` prints."""

from enum import StrEnum
from typing import NamedTuple

from links_qt.core.moves import Move, spell


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Printout(NamedTuple):
    """The fields of a JSON line, and the same as a line of plain words."""

    fields: dict[str, object]
    words: str


class Solution(NamedTuple):
    """`moves` is a full winning line, kings and draws included, or else empty."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()

    def printout(self) -> Printout:
        words = f"{self.verdict}: {spell(self.moves)}" if self.moves else self.verdict
        return Printout({"verdict": self.verdict, "moves": list(map(str, self.moves))}, words)
