"""The themes that Practice teaches, and which of them an error belongs to."""

from enum import StrEnum

from links_qt.core.moves import Move
from links_qt.games.links.coach.answers import Danger, Finding
from links_qt.games.links.count import breaks_count
from links_qt.games.links.course.rules_of_thumb import can_wait, cards_under, digs, stranded_card
from links_qt.games.links.rules import Position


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
