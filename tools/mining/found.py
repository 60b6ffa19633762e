"""A proved position, as the search leaves it for the selection."""

from typing import NamedTuple

from links_qt.coaching.course import Goal
from links_qt.core.moves import Move, spell


class Found(NamedTuple):
    deal: int
    goal: Goal
    moves: tuple[Move, ...]
    answer: Move

    def line(self) -> str:
        return f"{self.deal} {self.goal} {spell((*self.moves, self.answer))}"

    @staticmethod
    def parse(line: str) -> "Found":
        deal, goal, *words = line.split()
        *moves, answer = map(Move.parse, words)
        return Found(int(deal), Goal(goal), tuple(moves), answer)
