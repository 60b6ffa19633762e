"""Answers questions about Thirteens, none of which takes a search."""

from typing import NamedTuple

from links_qt.coaching.coach import Analysis
from links_qt.coaching.reasons import Loss
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.games.thirteens.rules import Position, is_lost


class Hint(NamedTuple):
    move: Move
    peers: tuple[Move, ...] = ()
    is_decision: bool = False
    warns_of: Move | None = None

    def told_before(self) -> "Hint":
        return self


class ThirteensAnalysis(Analysis[Position]):
    def loss(self, game: Playthrough[Position]) -> Loss | None:
        return Loss(None) if is_lost(game.position) else None

    def advise(self, game: Playthrough[Position]) -> Hint | Loss:
        """Gives a hint while any move is left, even in a lost deal: the player is to find out."""
        return self.hint(game.position) if game.position.legal_moves() else Loss(None)

    def hint(self, position: Position) -> Hint:
        """Advises a pair rather than a king, which the player needs no help to find."""
        return Hint(position.legal_moves()[-1])
