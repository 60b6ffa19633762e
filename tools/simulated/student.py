"""The simulated student, who follows the lessons' rules and nothing else.

It looks no further than the move in hand, and never at the stock's order.
docs/players/improving.md gives the rules in words, and what each is worth.
"""

from collections.abc import Callable, Collection, Iterator
from itertools import groupby

from links_qt.core.moves import DRAW, Move
from links_qt.core.position import takes_waste
from links_qt.games.links.count import breaks_count, shortage
from links_qt.games.links.course.foresight import crossed_cards
from links_qt.games.links.course.themes import (
    Theme,
    cards_under,
    digs,
    stock_could_use,
    stranded_card,
)
from links_qt.games.links.rules import Position

EVERY_RULE = tuple(Theme)
FIRST_COURSE = EVERY_RULE[:5]
# The rules that forbid a pair, from the surest to the softest.
_BANS: dict[Theme, Callable[[Position, Move], object]] = {
    Theme.COUNT: breaks_count,
    Theme.LAST_PARTNER: stranded_card,
    Theme.LOCKS: crossed_cards,
}


def rules_up_to(theme: Theme) -> tuple[Theme, ...]:
    """What a student knows after this lesson."""
    return EVERY_RULE[: EVERY_RULE.index(theme) + 1]


def choose(position: Position, rules: Collection[Theme] = EVERY_RULE) -> Move | None:
    """The leftmost of the student's choices, if it has any."""
    return next(choices(position, rules), None)


def choices(position: Position, rules: Collection[Theme]) -> Iterator[Move]:
    """A free king, else the equally good best pairs that the rules allow, else any draw."""
    removals = [move for move in position.legal_moves() if move.cards]
    if removals and len(removals[0].cards) == 1:
        yield removals[0]
        return

    def digging(pair: Move) -> bool:
        return Theme.DIGGING in rules and digs(position, pair)

    def allowed(pair: Move) -> bool:
        return not (
            (Theme.KEEPING in rules and stock_could_use(position, pair) and not digging(pair))
            or any(ban(position, pair) for rule, ban in _BANS.items() if rule in rules)
        )

    def preference(pair: Move) -> tuple[bool, int, bool]:
        return (
            takes_waste(position, pair),
            len(cards_under(position, pair)) if Theme.PARTNER in rules else 0,
            digging(pair),
        )

    pairs = filter(allowed, sorted(removals, key=preference, reverse=True))
    if best := next(groupby(pairs, preference), None):
        yield from best[1]
    elif position.stock:
        yield DRAW


def wins(position: Position, rules: Collection[Theme] = EVERY_RULE) -> bool:
    if shortage(position):
        return False  # No need to play it out.
    while move := choose(position, rules):
        position = position.play(move)
    return not position.cards_left
