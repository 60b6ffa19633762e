"""The themes that the lessons teach, and which of them an error belongs to."""

from collections.abc import Callable, Collection
from enum import StrEnum

from links_qt.coaching.course import EXCEPTION
from links_qt.core.cards import Card, add_up
from links_qt.core.moves import Move
from links_qt.games.links.count import breaks_count
from links_qt.games.links.course.foresight import crossed_cards, spends_a_lone_card, spoils_the_plan
from links_qt.games.links.rules import Position


def cards_under(position: Position, move: Move) -> list[Card]:
    """The pile cards that the move's cards lie on."""
    piles = (pile for pile in position.piles if pile and pile[-1] in move.cards)
    return [card for pile in piles for card in pile[:-1]]


def stranded_card(position: Position, move: Move) -> Card | None:
    """A card of the pair's ranks that the move would leave with no partner outside its own pile."""
    if len(move.cards) != 2:
        return None
    ranks = [card.rank for card in move.cards]
    outside, *piles = (
        [card for card in row if card.rank in ranks and card not in move.cards]
        for row in (position.stock + position.waste, *position.piles)
    )
    for pile in filter(None, piles):
        elsewhere = outside + [card for other in piles if other is not pile for card in other]
        for card in reversed(pile):
            if not any(add_up(card, other) for other in elsewhere):
                return card
    return None


def digs(position: Position, move: Move) -> bool:
    """Whether the move takes a card off a partner of the card that is then on top of the waste."""
    waiting = [card for card in position.waste[-2:] if card not in move.cards]
    return bool(waiting) and any(add_up(card, waiting[-1]) for card in cards_under(position, move))


def takes_waste(position: Position, move: Move) -> bool:
    return bool(position.waste) and position.waste[-1] in move.cards


def stock_could_use(position: Position, move: Move) -> bool:
    """Whether the move pairs two pile cards, and the stock holds a partner for either."""
    return not takes_waste(position, move) and any(
        add_up(card, other) for card in move.cards for other in position.stock
    )


def can_wait(position: Position, move: Move) -> bool:
    return stock_could_use(position, move) and not digs(position, move)


class Theme(StrEnum):
    """The ideas that the lessons teach, in teaching order."""

    COUNT = "count"
    PARTNER = "partner"
    LAST_PARTNER = "last-partner"
    DIGGING = "digging"
    KEEPING = "keeping"
    LOCKS = "locks"
    PLANNING = "planning"
    REFUSING = "refusing"


# Half of the first lesson, which has puzzles of its own.
WASTE_FIRST = "waste-first"
FIRST_COURSE = tuple(Theme)[:5]
# The rules that forbid a pair, from the surest to the softest.
BANS: dict[Theme, Callable[[Position, Move], object]] = {
    Theme.COUNT: breaks_count,
    Theme.LAST_PARTNER: stranded_card,
    Theme.PLANNING: spoils_the_plan,
    Theme.LOCKS: crossed_cards,
    Theme.KEEPING: can_wait,
    Theme.REFUSING: spends_a_lone_card,
}


def broken_rule(position: Position, error: Move, sound: Collection[Move]) -> str | None:
    """The lesson that would have led from an error to a sound move, as `Course` describes it."""

    def preference(move: Move) -> tuple[bool, int, bool]:
        return takes_waste(position, move), len(cards_under(position, move)), digs(position, move)

    if broken := [theme for theme, ban in BANS.items() if ban(position, error)]:
        helps = (t for t in broken if any(not BANS[t](position, move) for move in sound))
        return next(helps, None)
    pairs = [m for m in position.legal_moves() if m.cards]
    allowed = (pair for pair in pairs if not any(ban(position, pair) for ban in BANS.values()))
    preferred = [
        pair for pair in allowed if not error.cards or preference(pair) > preference(error)
    ]
    better = max((pair for pair in preferred if pair in sound), key=preference, default=None)
    if better is None:
        return None if preferred else EXCEPTION
    if takes_waste(position, better) > takes_waste(position, error):
        return WASTE_FIRST
    if error.cards and preference(better)[1] > preference(error)[1]:
        return Theme.PARTNER
    return Theme.DIGGING if digs(position, better) else None
