"""A position's chance: exact where that is cheap, else the network's, one draw ahead."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from links_qt.games.links.odds.endgame import CERTAIN, Endgame
from links_qt.games.links.odds.network import estimate
from links_qt.games.links.odds.outline import Outline
from links_qt.games.links.odds.settling import settle
from links_qt.games.links.solver.pairing import find_pairing

EXACT_STOCK = 5
# With this few cards in the stock, the exact search is about as quick as the network.
_QUICK_STOCK = 3
# A move is followed up if the network puts it within this chance of its favourite.
_PROMISING = CERTAIN // 30
_MOST_REMEMBERED = 2000


class Value(NamedTuple):
    wins: int
    """The chance, out of `CERTAIN`."""
    exact: bool


LOST = Value(0, True)

# All that is remembered is a function of its key alone, so it changes no answer.
_endgame = Endgame()
_settled = lru_cache(maxsize=2048)(settle)
_values: dict[Outline, Value] = {}


class Lookahead:
    def __init__(self, poll: Callable[[], None]) -> None:
        self._poll = poll

    def value(self, outline: Outline) -> Value:
        """The chance of winning from this outline: 0 if and only if no order of the stock wins."""
        settled = _settled(outline)
        if settled is None:
            return LOST
        if len(settled.stock) <= EXACT_STOCK:
            return Value(_endgame.wins(settled, self._poll), True)
        value = _values.get(settled)
        if value is None:
            value = self._estimate(settled) if self._can_win(settled) else LOST
            if len(_values) >= _MOST_REMEMBERED:
                _values.clear()
            _values[settled] = value
        return value

    def drawing(self, outline: Outline) -> tuple[int, Value]:
        """How many cards of the stock can change the chance, and the chance after one of them.

        The others leave at once, like kings.
        """
        settled = _settled(outline)
        if settled is None:
            return len(outline.stock), LOST
        draws = [draw for draw in outline.after_draws() if _settled(draw[1]) != settled]
        cards = sum(alike for alike, _ in draws)
        if not any(self._can_win(after) for _, after in draws):
            return cards, LOST
        exact_up_to = EXACT_STOCK if len(settled.stock) <= EXACT_STOCK else _QUICK_STOCK
        values = [(alike, self._up_to_the_draw(after, exact_up_to)) for alike, after in draws]
        wins = sum(alike * value.wins for alike, value in values) // cards
        return cards, Value(wins, all(value.exact for _, value in values))

    def _estimate(self, outline: Outline) -> Value:
        """Estimates the chance as the better of the draw and the likeliest pair not to lose."""
        drawing = int(estimate(outline).drawing * CERTAIN)
        pairing = self._best_pair(outline, drawing, self.value)
        if pairing > drawing + _PROMISING:
            return Value(pairing, pairing == CERTAIN)
        wins = max(pairing, self.drawing(outline)[1].wins)
        # If all of those lose, the win lies behind a pair that did not look promising.
        wins = wins or self._best_pair(outline, 0, self.value)
        return Value(wins, wins == CERTAIN)

    def _up_to_the_draw(self, outline: Outline, exact_up_to: int = _QUICK_STOCK) -> Value:
        """Estimates the chance after playing out likely pairs, as the network misses long runs."""
        first_sight = self._at_a_glance(outline, exact_up_to)
        settled = _settled(outline)
        if first_sight.exact or settled is None or not any(settled.after_pairs()):
            return first_sight
        drawing = int(estimate(settled).drawing * CERTAIN)
        follow = partial(self._up_to_the_draw, exact_up_to=exact_up_to)
        wins = max(drawing, self._best_pair(settled, drawing, follow))
        return Value(wins, wins == CERTAIN)

    def _best_pair(self, outline: Outline, rival: int, follow: Callable[[Outline], Value]) -> int:
        """The chance after the likeliest promising pair that does not lose, or 0 if all lose."""
        pairs = [(self._at_a_glance(after).wins, after) for after in outline.after_pairs()]
        for first_sight, after in sorted(pairs, reverse=True):
            if first_sight + _PROMISING >= rival and (wins := follow(after).wins):
                return wins
        return 0

    def _at_a_glance(self, outline: Outline, exact_up_to: int = _QUICK_STOCK) -> Value:
        self._poll()
        settled = _settled(outline)
        if settled is None:
            return LOST
        if len(settled.stock) <= exact_up_to:
            return Value(_endgame.wins(settled, self._poll), True)
        return Value(int(estimate(settled).best * CERTAIN), False)

    def _can_win(self, outline: Outline) -> bool:
        settled = _settled(outline)
        if settled is None:
            return False
        return (
            find_pairing(settled.sample_position(), any_order=True, on_step=self._poll) is not None
        )
