"""Whether a position wins whatever the choice of pairs and the order of the stock."""

from links_qt.core.cards import PAIR_SUM
from links_qt.games.links.count import tallies
from links_qt.games.links.odds.outline import Outline
from links_qt.games.links.rules import Position, View

# Keeps `sure_to_win` within a few milliseconds, as it runs between two frames.
MAX_POSITIONS = 500


def sure_to_win(position: Position) -> bool:
    """Whether removing free kings, taking any pair, else drawing, wins whatever the choice of
    pairs and the order of the stock.

    True is always proved. False is also the answer if a proof needs over `MAX_POSITIONS`.
    """
    if any(
        pair.spare < 0 or pair.spare != pair.high_in_piles - pair.low_outside
        for pair in tallies(position)
    ):
        return False
    seen: set[Outline] = set()

    def always_wins(outline: Outline) -> bool:
        # Any loss ends the whole search, so an outline met before was a win.
        if not any(outline) or outline in seen:
            return True
        seen.add(outline)
        if len(seen) > MAX_POSITIONS:
            return False
        if paired := list(outline.after_pairs()):
            return all(always_wins(_simplify(after)) for after in paired)
        return bool(outline.stock) and all(always_wins(after) for _, after in outline.after_draws())

    return always_wins(_simplify(Outline.of(View.of(position))))


def _simplify(outline: Outline) -> Outline:
    """Drops the cards that can no longer matter.

    If every 4 in the piles lies alone, and the 9s left are as many and all outside the piles, then
    each 9 leaves as soon as it is free, and uncovers nothing in the piles: it acts as a king.
    """
    stock, waste, piles = outline
    inside = b"".join(piles)
    for lone in {pile for pile in piles if len(pile) == 1}:
        other, alone = bytes([PAIR_SUM - lone[0]]), piles.count(lone)
        if other not in inside and alone == inside.count(lone) == (stock + waste).count(other):
            piles = tuple(pile for pile in piles if pile != lone)
            stock, waste = stock.replace(other, b""), waste.replace(other, b"")
    return Outline(stock, waste, piles)
