"""The table as a player can foresee it after a move, and plain facts about it."""

from collections.abc import Iterator

from links_qt.core.cards import KING, Card, add_up
from links_qt.core.moves import Move
from links_qt.games.links.count import tally
from links_qt.games.links.rules import View


class AfterMove:
    """The table after a move, with free kings gone. A draw changes nothing: its card is unknown."""

    def __init__(self, view: View, move: Move) -> None:
        position = view.sample_position()
        if move.cards:
            position = position.play(move)
        while kings := [card for card in position.free_cards() if card.rank == KING]:
            position = position.play(Move(kings[0]))
        self.move = move
        self.position = position
        self.free = [pile[-1] for pile in position.piles if pile]

    def over(self, card: Card) -> tuple[Card, ...]:
        """The cards that lie on this pile card, except kings, which never hold it up."""
        pile = self._pile_of(card)
        return _without_kings(pile[pile.index(card) + 1 :])

    def under(self, card: Card) -> tuple[Card, ...]:
        pile = self._pile_of(card)
        return _without_kings(pile[: pile.index(card)])

    def depth(self, card: Card) -> int:
        """The number of cards that lie on this pile card, kings included."""
        return len(self._pile_of(card)) - 1 - self.height(card)

    def height(self, card: Card) -> int:
        """The number of cards that lie under this pile card, kings included."""
        return self._pile_of(card).index(card)

    def pile_cards(self) -> Iterator[Card]:
        return (card for pile in self.position.piles for card in _without_kings(pile))

    def nearest_partner(self, card: Card) -> Card | None:
        """The least covered pile card that pairs with this card of the stock or the waste."""
        partners = (other for other in self.pile_cards() if add_up(card, other))
        return min(partners, key=lambda other: len(self.over(other)), default=None)

    def possible_partners(self, card: Card) -> list[Card]:
        """A pile card's partners in the stock, the waste and, if the count allows, other piles."""
        position = self.position
        others = [*position.stock, *position.waste]
        if tally(position, card.rank).spare > 0:
            others += [other for other in self.pile_cards() if other not in self._pile_of(card)]
        return [other for other in others if add_up(card, other)]

    def unmatched_draws(self) -> tuple[Card, ...]:
        """The stock's cards that would find no free partner."""
        return tuple(
            card
            for card in _without_kings(self.position.stock)
            if not any(add_up(card, free) for free in self.free)
        )

    def partners_under(self, card: Card) -> list[Card]:
        return [other for other in self.under(card) if add_up(card, other)]

    def _pile_of(self, card: Card) -> tuple[Card, ...]:
        return next(pile for pile in self.position.piles if card in pile)


def _without_kings(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(card for card in cards if card.rank != KING)
