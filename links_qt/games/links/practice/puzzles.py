"""The puzzles, which tools/puzzles.py mines: positions with one clearly best move."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from links_qt.assets import resource
from links_qt.core.moves import Move, spell
from links_qt.games.game import Game
from links_qt.games.links.deal import Deal
from links_qt.games.links.practice.themes import Theme
from links_qt.games.links.rules import Position


class Puzzle(NamedTuple):
    """The position after `moves` in a numbered deal. `difficulty` is 1, 2 or 3."""

    theme: Theme
    deal: int
    moves: tuple[Move, ...]
    answer: Move
    difficulty: int

    @property
    def key(self) -> str:
        """Names it in the player's progress, whatever its place in the list."""
        return f"{self.deal}:{len(self.moves)}"

    def game(self) -> Game[Position]:
        return Game(Deal.numbered(self.deal), self.moves)

    def line(self) -> str:
        """As its theme's file has it."""
        return f"{self.difficulty} {self.deal} {spell((*self.moves, self.answer))}"


@cache
def puzzles(theme: Theme) -> Sequence[Puzzle]:
    """From easy to hard."""
    lines = resource("puzzles", f"{theme}.txt").read_text(encoding="ascii").splitlines()
    return tuple(_parse(theme, line) for line in lines)


def _parse(theme: Theme, line: str) -> Puzzle:
    difficulty, deal, *words = line.split()
    *moves, answer = map(Move.parse, words)
    return Puzzle(theme, int(deal), tuple(moves), answer, int(difficulty))
