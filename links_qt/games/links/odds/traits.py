"""Describes each card of a position to the network, by facts that never name a rank.

The position comes as `cells`: the ranks of the stock, the waste, then each pile, bottom card first,
with a 0 after each row. A set of cards is an integer with one bit for each cell. The training
script compiles these very functions with Numba, so they keep to integers, lists and loops.
"""

from links_qt.core.cards import PAIR_SUM

STOCK, WASTE, PILE = range(3)
TRAITS_PER_CARD = 6
# Each of a card's traits is a number in a range of its own, which starts here.
_PLACE, _OPTIONS, _ACCESS, _NEIGHBOURS, _STAGE, _TABLE, TRAITS = 0, 120, 345, 465, 627, 687, 767
_FAR = 7


def describe(cells: bytes) -> list[int]:
    """Lists `TRAITS_PER_CARD` traits for each card in turn, or none if the position is lost."""
    of_rank, above, below, stock, outside = lay_out(cells)
    options, spare = possible_partners(cells, of_rank, above, below, outside)
    ready, nearest = weigh_pairs(options, above, below, stock)
    piles = 0
    for card in range(len(cells)):
        if cells[card] and not (outside >> card & 1 or above[card]):
            piles += 1
    table = _TABLE + min((outside & ~stock).bit_count(), 9) * 8 + min(piles, 7)
    stage = _STAGE + min(stock.bit_count(), 19) * 3

    traits: list[int] = []
    for card in range(len(cells)):
        rank = cells[card]
        if not rank:
            continue
        if not options[card] or spare[rank] < 0:
            return traits[:0]
        zone = STOCK if stock >> card & 1 else WASTE if outside >> card & 1 else PILE
        over, under, partners = above[card], below[card], of_rank[PAIR_SUM - rank]
        kind = zone * 3 + min(spare[rank], 2)
        in_piles = (options[card] & ~outside).bit_count()
        around = min((over & partners).bit_count(), 2) * 3 + min((under & partners).bit_count(), 2)
        traits.append(
            _PLACE + (zone * 8 + min(over.bit_count(), 7)) * 5 + min(under.bit_count(), 4)
        )
        traits.append(_OPTIONS + (kind * 5 + in_piles) * 5 + (options[card] & outside).bit_count())
        traits.append(_ACCESS + (zone * 5 + ready[card]) * 8 + nearest[card])
        traits.append(_NEIGHBOURS + (kind * 9 + around) * 2 + (1 if under & of_rank[rank] else 0))
        traits.append(stage + zone)
        traits.append(table)
    return traits


def lay_out(cells: bytes) -> tuple[list[int], list[int], list[int], int, int]:
    """Returns sets of cards: by rank, above each card, below each, the stock, stock plus waste."""
    of_rank, above, below = [0] * PAIR_SUM, [0] * len(cells), [0] * len(cells)
    row = start = stock = outside = 0
    for end in range(len(cells)):
        if cells[end]:
            of_rank[cells[end]] |= 1 << end
            continue
        if row <= WASTE:
            outside |= (1 << end) - (1 << start)
        if row == STOCK:
            stock = outside
        else:
            for card in range(start, end):
                above[card] = (1 << end) - (2 << card)
                below[card] = (1 << card) - (1 << start)
        row, start = row + 1, end + 1
    return of_rank, above, below, stock, outside


def possible_partners(
    cells: bytes, of_rank: list[int], above: list[int], below: list[int], outside: int
) -> tuple[list[int], list[int]]:
    """The cards that the count lets each card pair with, and each rank's count."""
    spare = [
        (of_rank[rank] & ~outside).bit_count()
        - (of_rank[(PAIR_SUM - rank) % PAIR_SUM] & outside).bit_count()
        for rank in range(PAIR_SUM)
    ]
    options = [0] * len(cells)
    for card in range(len(cells)):
        if cells[card]:
            partners = of_rank[PAIR_SUM - cells[card]]
            if outside >> card & 1:
                options[card] = partners & ~outside
            elif spare[cells[card]] > 0:
                options[card] = partners & ~(above[card] | below[card])
            else:
                options[card] = partners & outside
    return options, spare


def weigh_pairs(
    options: list[int], above: list[int], below: list[int], stock: int
) -> tuple[list[int], list[int]]:
    """Strikes from `options` the pairs that would leave some card with no partner in time.

    Returns, for each card, how many of its pairs wait for no other draw, and how few cards cover
    one of its pairs.
    """
    ready, nearest = [0] * len(options), [_FAR] * len(options)
    for card in range(len(options)):
        untried = options[card] >> card << card
        while untried:
            partner = untried.bit_length() - 1
            untried ^= 1 << partner
            pair = 1 << card | 1 << partner
            earlier, later = above[card] | above[partner], below[card] | below[partner]
            possible = prompt = True
            rest = earlier | later
            while rest and possible:
                other = rest.bit_length() - 1
                rest ^= 1 << other
                if later >> other & 1:
                    possible = options[other] & ~(earlier | pair) != 0
                elif not options[other] & ~(later | pair | stock):
                    prompt = False
                    possible = options[other] & stock & ~pair != 0
            if not possible:
                options[card] ^= 1 << partner
                options[partner] ^= 1 << card
                continue
            cover = earlier.bit_count()
            for end in (card, partner):
                ready[end] += prompt
                if cover < nearest[end]:
                    nearest[end] = cover
    return ready, nearest
