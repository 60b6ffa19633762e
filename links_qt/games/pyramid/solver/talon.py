"""The stock and the waste as one row of cards, whose order no draw or redeal changes."""

from typing import NamedTuple

from links_qt.core.cards import KING, Card
from links_qt.core.moves import DRAW, REDEAL, Move
from links_qt.games.pyramid.rules import Position, Variant

# What one move takes from the talon: a king, the partner of a pyramid card, or a pair.
Take = tuple[Card, ...]


class Talon(NamedTuple):
    """The waste and the stock as one row of cards, of which the first `drawn` are the waste."""

    variant: Variant
    cards: tuple[Card, ...]
    drawn: int
    redeals_left: int | None

    @staticmethod
    def of(position: Position) -> "Talon":
        """Every search begins here, so it refuses the rules that no search implements."""
        variant, cards = position.variant, position.waste + position.stock
        by_ones = variant.turned == 1 and variant.free_stock
        by_threes = variant.turned == 3 and not (variant.free_stock or variant.all_cards)
        if not (by_ones or by_threes):
            raise NotImplementedError(f"the solver does not know the rules of {variant}")
        return Talon(variant, cards, len(position.waste), position.redeals_left)

    def ranks_without_kings(self) -> tuple[bytes, int]:
        """The ranks of its other cards, and how many of those are drawn."""
        ranks = bytes(card.rank for card in self.cards if card.rank != KING)
        return ranks, sum(card.rank != KING for card in self.cards[: self.drawn])

    def moves_for(self, plan: list[Take]) -> list[Move]:
        """The moves that a plan costs: its draws and redeals, and each take without its partner."""
        talon, moves = self, []
        for take in plan:
            turns, talon = talon.fetch(take)
            moves += [*turns, Move(*take)]
        return moves

    def fetch(self, take: Take) -> "tuple[list[Move], Talon]":
        """Returns the moves that free these cards, and the talon that is left without them.

        An open stock's king is removed rather than drawn, which takes no more moves.
        """
        variant, drawn, redeals = self.variant, self.drawn, self.redeals_left
        cards = list(self.cards)
        moves = []
        while True:
            top = drawn
            while variant.free_stock and top and cards[top - 1].rank == KING:
                top -= 1
            waste_top = cards[top - 1 : top]
            stock_top = cards[drawn : drawn + variant.free_stock]
            if take[0] in waste_top + stock_top and take[-1] in waste_top + stock_top:
                break
            if stock_top and stock_top[0].rank == KING:
                moves.append(Move(cards.pop(drawn)))
            elif drawn < len(cards):
                moves.append(DRAW)
                drawn = min(drawn + variant.turned, len(cards))
            elif redeals == 0 or REDEAL in moves:
                raise ValueError(f"{Move(*take)} never comes up")
            else:
                moves.append(REDEAL)
                drawn, redeals = 0, redeals and redeals - 1
        if take[0] in waste_top:
            moves += map(Move, reversed(cards[top:drawn]))
            del cards[top:drawn]
            drawn = top - 1
        return moves, Talon(variant, tuple(c for c in cards if c not in take), drawn, redeals)
