"""The chance of winning after each legal move, from what the player can see.

docs/contributors/odds.md gives the method.
Any change to the choice of move voids the lists of fair deals.
"""

from collections.abc import Callable
from math import sqrt

from links_qt.coaching.grades import MoveOdds, Odds
from links_qt.core.moves import DRAW, Move
from links_qt.games.links.odds.endgame import CERTAIN
from links_qt.games.links.odds.lookahead import Lookahead, Value
from links_qt.games.links.odds.outline import Outline
from links_qt.games.links.odds.settling import settle
from links_qt.games.links.rules import View

# A draw that seems better than a pair by less than this is called equal, as people take the pair.
_TIE_MARGIN = CERTAIN // 500
# An estimate's margin is wider near even chances, and for a wider gap: see tools/coach/error.py.
_LEAST_MARGIN, _MARGIN_AT_EVENS, _MARGIN_PER_GAP = 0.01, 0.06, 0.15


def odds(view: View, poll: Callable[[], None] | None = None) -> Odds:
    """Works out the chance of winning after each legal move. A view always gets the same odds.

    `poll` is called often, and may raise to cancel. Ties are in the order kings, pairs, draw.
    """
    position = view.sample_position()
    outline = Outline.of(view)
    lookahead = Lookahead(poll or (lambda: None))
    pairs = {after: lookahead.value(after) for after in outline.after_pairs()}
    telling_cards, drawing = lookahead.drawing(outline)
    pairing = max((value.wins for value in pairs.values()), default=0)
    if not drawing.exact and 0 < pairing < drawing.wins < pairing + _TIE_MARGIN:
        drawing = Value(pairing, False)
    best = _best(outline, [*pairs.values(), drawing], lookahead)

    def judge(move: Move) -> Value:
        if move != DRAW:
            # Removing a king leaves the outline as it is.
            return _at_most(best, pairs.get(Outline.of(View.of(position.play(move))), best))
        if not telling_cards:
            return best
        loss = max(best.wins - drawing.wins, 0) * telling_cards // len(view.unseen)
        all_tell = telling_cards == len(view.unseen)
        return Value(best.wins - loss, drawing.exact and (best.exact or all_tell))

    values = {move: judge(move) for move in position.legal_moves()}
    ranking = sorted(values, key=lambda move: -values[move].wins)

    def chance(value: Value) -> float:
        return value.wins / CERTAIN

    def margin(value: Value) -> float:
        if value.wins == best.wins or (value.exact and best.exact):
            return 0.0
        return _margin(chance(value), chance(best))

    moves = tuple(MoveOdds(move, chance(values[move]), margin(values[move])) for move in ranking)
    exact = best.exact and all(value.exact for value in values.values())
    return Odds(moves[0].chance if moves else chance(best), exact, moves)


def _best(outline: Outline, values: list[Value], lookahead: Lookahead) -> Value:
    """The position's chance, given that of each move."""
    own = lookahead.value(outline)
    settled = settle(outline)
    # A pair that settles to the same position is proved to give nothing away.
    if own.exact or any(settle(after) == settled for after in outline.after_pairs()):
        return own
    wins = max(value.wins for value in values)
    return Value(wins, wins == CERTAIN) if wins else own


def _at_most(best: Value, value: Value) -> Value:
    return value if value.wins < best.wins else best


def _margin(chance: float, best: float) -> float:
    middle = (chance + best) / 2
    evenness = 2 * sqrt(middle * (1 - middle))
    return _LEAST_MARGIN + _MARGIN_AT_EVENS * evenness + _MARGIN_PER_GAP * (best - chance)
