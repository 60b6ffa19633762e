"""The themes that Practice teaches, and which of them an error belongs to."""

from enum import StrEnum

from links_qt.core.cards import Card, add_up
from links_qt.core.moves import Move
from links_qt.games.links.coach.answers import Danger, Finding
from links_qt.games.links.count import breaks_count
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


# For an error that breaks no lesson's rule outright. Any other danger is a poor choice of partner.
_THEME_OF_DANGER: dict[Danger | None, Theme] = {
    Danger.DEAD_END: Theme.LAST_PARTNER,
    Danger.FORCES_PAIR: Theme.LAST_PARTNER,
    Danger.STARVES_WASTE: Theme.DIGGING,
    Danger.UNMATCHED_DRAWS: Theme.KEEPING,
}


def theme_of(position: Position, move: Move, finding: Finding) -> Theme:
    """The theme whose lesson best explains this error. `finding` must be that of `position`."""
    best = finding.odds.moves[0].move
    if breaks_count(position, move):
        return Theme.COUNT
    if stranded_card(position, move):
        return Theme.LAST_PARTNER
    # A draw can only do harm by burying the waste.
    if not move.cards or (digs(position, best) and not digs(position, move)):
        return Theme.DIGGING
    rivals = not set(move.cards).isdisjoint(best.cards)
    if rivals and len(cards_under(position, best)) > len(cards_under(position, move)):
        return Theme.PARTNER
    if can_wait(position, move) and not can_wait(position, best):
        return Theme.KEEPING
    risks = finding.contrasts[move].risks if move in finding.contrasts else ()
    danger = risks[0].danger if risks else None
    if not best.cards and danger is not Danger.DEAD_END:
        return Theme.KEEPING
    return _THEME_OF_DANGER.get(danger, Theme.PARTNER)
