"""The chance of winning after each legal move, from what the player can see."""

from collections.abc import Callable

from links_qt.games.links.chances import MoveOdds, Odds
from links_qt.games.links.foresight import wins_in_some_order
from links_qt.games.links.players import trial_wins
from links_qt.games.links.rules import View

_TRIALS = 100


def odds(view: View, poll: Callable[[], None] | None = None) -> Odds:
    """`poll` is called often, and may raise to cancel."""
    position = view.imagined()
    moves = []
    for move in position.legal_moves():
        if poll:
            poll()
        chance = 0.0
        if wins_in_some_order(position.play(move) if move.cards else position):
            share = (sum(trial_wins(position, move, _TRIALS)) + 1) / (_TRIALS + 2)
            chance = 3 * share / (1 + 2 * share)
        moves.append(MoveOdds(move, chance, 0.05))
    moves.sort(key=lambda judged: -judged.chance)
    if not moves:
        return Odds(float(not position.cards_left), True, ())
    return Odds(moves[0].chance, not moves[0].chance, tuple(moves))
