"""Searches for a partner for every card, such that no card ends up waiting for itself.

docs/contributors/solver.md shows why such a pairing exists exactly when the position can be won.
"""

from collections.abc import Callable
from itertools import groupby
from operator import attrgetter

from links_qt.core.cards import DECK, KING, LOW_RANKS, PAIR_SUM, Card
from links_qt.games.links.rules import Position

# A relation between cards is a square matrix of bits in one integer: bit `a * STRIDE + b` relates
# card `a` to card `b`. One operation then tests every card, which makes plain Python fast enough.
SIZE = sum(card.rank != KING for card in DECK)
# Each row ends with an unused bit, which catches the carry of an addition.
STRIDE = SIZE + 1

ROW = (1 << SIZE) - 1
ROW_START = tuple(1 << card * STRIDE for card in range(SIZE))
COLUMN = sum(ROW_START)
FULL = COLUMN * ROW
IDENTITY = sum(start << card for card, start in enumerate(ROW_START))
WITHOUT = tuple(FULL & ~(ROW * start | COLUMN << card) for card, start in enumerate(ROW_START))

# Among the first n cards, `TO_LOWER[n]` relates each to all lower numbers, `TO_HIGHER[n]` higher.
TO_LOWER = tuple(sum(ROW_START[a] * ((1 << a) - 1) for a in range(n)) for n in range(SIZE + 1))
TO_HIGHER = tuple(
    sum(ROW_START[a] * ((1 << n) - (2 << a)) for a in range(n)) for n in range(SIZE + 1)
)


def find_pairing(
    position: Position, *, any_order: bool = False, on_step: Callable[[], None] | None = None
) -> dict[Card, Card] | None:
    """The partner of every card but the kings in some won game, or None if there is no such game.

    With `any_order`, the stock comes in whichever order suits. `on_step` is called at each step of
    the search, and may raise to end it.
    """
    stock, waste, *piles = (
        [card for card in reversed(cards) if card.rank != KING]
        for cards in (position.stock, position.waste, *position.piles)
    )
    if any_order:
        stock.sort()
    # Cards are numbered from the last draw back to the bottom of the waste, then down each pile.
    outside = stock + waste
    cards = outside + [card for pile in piles for card in pile]
    options = _possible_partners(cards, len(outside))
    if options is None:
        return None

    # In a free order, stock cards of one rank are alike, so they may as well leave in turn.
    alike = [list(same) for _, same in groupby(stock, attrgetter("rank"))] if any_order else []
    needs = frees = IDENTITY
    first = 0 if any_order else len(stock)
    for size in map(len, (*alike, waste, *piles)):
        needs |= TO_LOWER[size] << first * (STRIDE + 1)
        frees |= TO_HIGHER[size] << first * (STRIDE + 1)
        first += size

    # How far through the game each card is likely to leave, from 0 to 1.
    due = [1 - (draw + 0.5) / len(stock) for draw in range(len(stock))]
    due += [(depth + 0.5) / len(pile) for pile in (waste, *piles) for depth in range(len(pile))]
    search = _Search(0 if any_order else TO_LOWER[len(outside)], due, on_step)
    if not search.pair_up(needs, frees, options, list(range(len(cards))), sum(ROW_START[:first])):
        return None
    return {cards[a]: cards[b] for pair in search.pairs for a, b in (pair, pair[::-1])}


def _possible_partners(cards: list[Card], outside: int) -> int | None:
    """Relates each card to those that the count lets it pair with; None if the count is broken."""
    in_piles, elsewhere = [0] * PAIR_SUM, [0] * PAIR_SUM
    for number, card in enumerate(cards):
        (elsewhere if number < outside else in_piles)[card.rank] |= 1 << number
    for_pile_card = elsewhere.copy()
    for low in LOW_RANKS:
        high = PAIR_SUM - low
        spare = in_piles[low].bit_count() - elsewhere[high].bit_count()
        if spare < 0 or spare != in_piles[high].bit_count() - elsewhere[low].bit_count():
            return None
        if spare:
            for_pile_card[low] |= in_piles[low]
            for_pile_card[high] |= in_piles[high]
    return sum(
        (in_piles if number < outside else for_pile_card)[PAIR_SUM - card.rank] << number * STRIDE
        for number, card in enumerate(cards)
    )


class _Search:
    """A backtracking search for partners. Its state is three relations between cards:

    - `needs`: from a card to those that must leave no later than it, kept transitive;
    - `frees`: the same, the other way round;
    - `options`: from a card with no partner yet to those that could still be its partner.
    """

    def __init__(
        self, drawn_later: int, due: list[float], on_step: Callable[[], None] | None
    ) -> None:
        self.pairs: list[tuple[int, int]] = []
        self._drawn_later = drawn_later
        self._due = due
        self._on_step = on_step
        self._failures = [1] * len(due)

    def pair_up(self, needs: int, frees: int, options: int, single: list[int], rows: int) -> bool:
        """Finds partners for the `single` cards, whose `ROW_START` bits make up `rows`."""
        if self._on_step:
            self._on_step()
        drawn_later = self._drawn_later
        while True:
            # A card that stays until some later draw is buried by every draw in between.
            if missing := (needs & drawn_later) << 1 & ~needs:
                after, before = divmod(missing.bit_length() - 1, STRIDE)
            # So a card that leaves before a later draw also leaves before the draws after that.
            elif missing := (frees & drawn_later) >> 1 & drawn_later & ~frees:
                before, after = divmod(missing.bit_length() - 1, STRIDE)
            else:
                break
            if needs >> before * STRIDE + after & 1:
                return False
            needs |= (needs >> after & COLUMN) * (needs >> before * STRIDE & ROW)
            frees |= (frees >> before & COLUMN) * (frees >> after * STRIDE & ROW)
        if not single:
            return True

        options &= ~(needs | frees)
        # Adding FULL carries out of each row that holds a bit; subtracting `rows` drops one bit.
        if (options + FULL) >> SIZE & COLUMN != rows:
            return False
        if forced := rows ^ ((options & options - rows) + FULL) >> SIZE & COLUMN:
            card = forced.bit_length() // STRIDE
            partners = [(options >> card * STRIDE & ROW).bit_length() - 1]
        else:
            card, partners = self._choose(options, single)

        for partner in partners:
            rest = single.copy()
            rest.remove(card)
            rest.remove(partner)
            # A column times a row relates each card of the one to each card of the other.
            earlier = (needs >> card * STRIDE | needs >> partner * STRIDE) & ROW
            later = (frees >> card * STRIDE | frees >> partner * STRIDE) & ROW
            if self.pair_up(
                needs | ((needs >> card | needs >> partner) & COLUMN) * earlier,
                frees | ((frees >> card | frees >> partner) & COLUMN) * later,
                options & WITHOUT[card] & WITHOUT[partner],
                rest,
                rows ^ ROW_START[card] ^ ROW_START[partner],
            ):
                self.pairs.append((card, partner))
                return True
            self._failures[partner] += 1
        self._failures[card] += 1
        return False

    def _choose(self, options: int, single: list[int]) -> tuple[int, list[int]]:
        """Picks the card with the most failures per option, and lists its partners, best first."""
        failures, due = self._failures, self._due
        card, highest = 0, 0.0
        for other in single:
            # Nothing is forced here, so every card has two options or more.
            if failures[other] > 2 * highest:
                score = failures[other] / (options >> other * STRIDE & ROW).bit_count()
                if score > highest:
                    card, highest = other, score
        row = options >> card * STRIDE & ROW
        partners = []
        while row:
            partners.append(row.bit_length() - 1)
            row ^= 1 << partners[-1]
        partners.sort(key=lambda partner: abs(due[partner] - due[card]))
        return card, partners
