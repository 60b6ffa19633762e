"""What a solver answers, and what `links-cli` prints."""

from enum import StrEnum
from typing import NamedTuple

from links_qt.core.moves import Move, spell


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Printout(NamedTuple):
    """A result for `links-cli` to print, both as the fields of a JSON line and in plain words."""

    fields: dict[str, object]
    words: str


class Solution(NamedTuple):
    """A solver's answer. `moves` is a full winning line, kings and draws included, or empty."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()

    def printout(self) -> Printout:
        words = f"{self.verdict}: {spell(self.moves)}" if self.moves else self.verdict
        return Printout({"verdict": self.verdict, "moves": list(map(str, self.moves))}, words)
