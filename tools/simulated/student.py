"""The simulated student, who follows the lessons' rules and nothing else.

It looks no further than the move in hand, and never at the stock's order.
docs/players/improving.md gives
the rules in words, and what each is worth.
"""

from collections.abc import Collection

from links_qt.core.moves import DRAW, Move
from links_qt.games.links.count import shortage
from links_qt.games.links.course.themes import (
    BANS,
    Theme,
    cards_under,
    digs,
    stock_could_use,
    takes_waste,
)
from links_qt.games.links.rules import Position

EVERY_RULE = tuple(Theme)
# The ban on pairs that can wait has an exception, which only a student who digs knows.
_HARD_BANS = [rule for rule in BANS if rule is not Theme.KEEPING]


def rules_up_to(theme: Theme) -> tuple[Theme, ...]:
    """What a student knows after this lesson."""
    return EVERY_RULE[: EVERY_RULE.index(theme) + 1]


def choose(position: Position, rules: Collection[Theme] = EVERY_RULE) -> Move | None:
    """A free king, else the best pair that the rules allow, else the draw, else None.

    Of equal pairs it takes the leftmost.
    """
    removals = [move for move in position.legal_moves() if move.cards]
    if removals and len(removals[0].cards) == 1:
        return removals[0]

    def digging(pair: Move) -> bool:
        return Theme.DIGGING in rules and digs(position, pair)

    def allowed(pair: Move) -> bool:
        return not (
            (Theme.KEEPING in rules and stock_could_use(position, pair) and not digging(pair))
            or any(BANS[rule](position, pair) for rule in _HARD_BANS if rule in rules)
        )

    def preference(pair: Move) -> tuple[bool, int, bool]:
        return (
            takes_waste(position, pair),
            len(cards_under(position, pair)) if Theme.PARTNER in rules else 0,
            digging(pair),
        )

    pairs = filter(allowed, sorted(removals, key=preference, reverse=True))
    return next(pairs, DRAW if position.stock else None)


def wins(position: Position, rules: Collection[Theme] = EVERY_RULE) -> bool:
    if shortage(position):
        return False  # No need to play it out.
    while move := choose(position, rules):
        position = position.play(move)
    return not position.cards_left
