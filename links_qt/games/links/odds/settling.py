"""Takes out of a position the pairs that cannot change its chance."""

from links_qt.games.links.odds.outline import Outline, tidy
from links_qt.games.links.odds.traits import lay_out, possible_partners, weigh_pairs


def settle(outline: Outline) -> Outline | None:
    """Removes the pairs that cannot change the chance, or returns None if it is plainly lost."""
    while True:
        cells = outline.cells
        of_rank, above, below, stock, outside = lay_out(cells)
        options, spare = possible_partners(cells, of_rank, above, below, outside)
        if min(spare) < 0:
            return None
        weigh_pairs(options, above, below, stock)
        if options.count(0) > cells.count(0):
            return None
        gone = _harmless(options, above, below, stock, outside)
        if not gone:
            return outline
        left = bytes(rank for cell, rank in enumerate(cells) if not gone >> cell & 1)
        stock_left, waste, *piles = left.split(b"\0")
        outline = Outline(stock_left, waste, tidy(piles))


def _harmless(
    options: list[int], above: list[int], below: list[int], stock: int, outside: int
) -> int:
    """The cards, as bits, of the pairs that every win makes and that are in no other's way."""
    free = bottom = gone = 0
    for card, partners in enumerate(options):
        if partners:
            if not above[card]:
                free |= 1 << card
            if not below[card]:
                bottom |= 1 << card
    free &= ~stock
    bottom &= ~stock
    alone = free & bottom & ~outside
    for card, partners in enumerate(options):
        partners &= ~gone
        if not partners or gone >> card & 1:
            continue
        partner = partners & -partners
        pair = 1 << card | partner
        # Cards of one rank that lie alone are alike, and their partner leaves like a king.
        if not partners & ~alone or (
            # A forced pair can leave now if it is free, and last if it covers nothing.
            partners == partner and (pair & alone or not pair & ~free or not pair & ~bottom)
        ):
            gone |= pair
    return gone
