"""Gives the move with the best odds and its reason, and warns of a tempting one that is worse."""

from collections.abc import Callable

from links_qt.coaching.grades import Grade, MoveOdds, Odds, grade
from links_qt.core.cards import KING
from links_qt.core.moves import DRAW, Move
from links_qt.games.links.coach.answers import Hint, Merit, Rival
from links_qt.games.links.coach.reasons import contrast, gain
from links_qt.games.links.count import breaks_count
from links_qt.games.links.rules import Position, View


def find_hint(
    position: Position, weigh: Callable[[View], Odds], winnable: Callable[[Position], bool]
) -> Hint:
    """The hint for a winnable position. The stock's order is used only to check that it wins."""
    view = View.of(position)
    hint = visible_hint(view, weigh)
    if winnable(position.play(hint.move)):
        return hint
    best, *others = weigh(view).moves
    rescue = next(option for option in others if winnable(position.play(option.move)))
    return Hint(rescue.move, rescue.chance, punished=best)


def visible_hint(view: View, weigh: Callable[[View], Odds]) -> Hint:
    first, *rest = view.sample_position().legal_moves()
    if not rest or (first.cards and first.cards[0].rank == KING):
        return Hint(first, gain=gain(view, first))
    odds = weigh(view)
    best, *others = odds.moves
    peers = tuple(option.move for option in others if grade(odds, option.move) is Grade.BEST)
    worse = [option for option in others if grade(odds, option.move).is_error]
    rival = min(worse, key=lambda option: _temptation_key(view, best.move, option), default=None)
    if rival is None or (peers and not rival.move.cards):
        # What a move has over drawing is no reason when drawing does as well.
        gained = None if DRAW in peers else gain(view, best.move)
        return Hint(best.move, best.chance, gained, peers=peers)
    gained, risks = contrast(view, best.move, rival.move)
    risk = next(iter(risks), None)
    # One reason is enough: a dead end if there is one, else whichever says more.
    if risk and (risk.lock or not best.move.cards or not gained or gained.merit is Merit.UNCOVERS):
        return Hint(
            best.move,
            best.chance,
            gained if risk.lock and best.move.cards else None,
            Rival(rival, risk),
        )
    return Hint(best.move, best.chance, gained, Rival(rival, None))


def _temptation_key(view: View, best: Move, option: MoveOdds) -> tuple[bool, bool, bool, float]:
    """A sort key that puts the most tempting move first: a pair, that the count allows, and that
    looks like the best move. Among those, the costliest comes first."""
    move = option.move
    alike = {card.rank for card in move.cards} == {card.rank for card in best.cards}
    return not move.cards, breaks_count(view.sample_position(), move), not alike, option.chance
