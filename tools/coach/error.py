"""Compares the odds with the reference positions, and with the exact search beyond its limit."""

import csv
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from statistics import fmean, quantiles

from links_qt import Deal, Game, Move
from links_qt.core.cards import KING
from links_qt.games.links.odds.endgame import CERTAIN, Endgame
from links_qt.games.links.odds.lookahead import EXACT_STOCK
from links_qt.games.links.odds.move_odds import odds
from links_qt.games.links.odds.outline import Outline
from links_qt.games.links.rules import View
from tools.coach.positions import counting_game

_REFERENCE = Path(__file__).parents[2] / "tests" / "data" / "odds.csv"
_FIRST_DEAL = 300_001
_DECISIONS = 300


def reference() -> Iterator[tuple[View, float]]:
    """Positions, each with its exact chance as a separate program found it."""
    for row in csv.DictReader(_REFERENCE.read_text(encoding="ascii").splitlines()):
        game = Game(Deal.numbered(int(row["deal"])), map(Move.parse, row["moves"].split()))
        yield View.of(game.position), float(row["chance"])


def _against_the_reference() -> None:
    errors = defaultdict(list)
    for view, chance in reference():
        found = odds(view)
        errors["searched" if found.exact else "estimated"].append(100 * (found.chance - chance))
    for name, group in sorted(errors.items()):
        size, bias = fmean(map(abs, group)), fmean(group)
        print(f"{name}: {len(group)} positions, mean error {size:.1f} points, bias {bias:+.1f}")


def _decisions() -> Iterator[View]:
    """From each game, the first estimated choice that the exact search can still check."""
    for number in count(_FIRST_DEAL):
        for position in counting_game(number):
            view = View.of(position)
            kingless = all(card.rank != KING for card in position.free_cards())
            late = len(Outline.of(view).stock) <= EXACT_STOCK + 2
            if late and kingless and len(position.legal_moves()) > 1 and not odds(view).exact:
                yield view
                break


def _true_chance(view: View, move: Move, search: Endgame) -> float:
    if move.cards:
        views = [View.of(view.sample_position().play(move))]
    else:
        views = [
            View(view.piles, view.unseen - {card}, (*view.waste, card)) for card in view.unseen
        ]
    return fmean(search.wins(Outline.of(after), lambda: None) / CERTAIN for after in views)


def _against_the_search() -> None:
    regrets, excesses = [], []
    for view in islice(_decisions(), _DECISIONS):
        best, *rivals = moves = odds(view).moves
        search = Endgame()
        truth = {move: _true_chance(view, move, search) for move, _, _ in moves}
        regrets.append(max(truth.values()) - truth[best.move])
        for move, chance, margin in rivals:
            excesses.append(best.chance - chance - margin - (max(truth.values()) - truth[move]))
    beyond = sum(excess > 1e-9 for excess in excesses)
    print(
        f"{len(regrets)} late decisions: the best move gives up {100 * fmean(regrets):.2f} points"
        f" on average, {100 * quantiles(regrets, n=20)[-1]:.1f} at the 95th percentile"
    )
    print(f"{beyond} of {len(excesses)} other moves are blamed by more than their margin too much")


if __name__ == "__main__":
    try:
        _against_the_reference()
        _against_the_search()
    except KeyboardInterrupt:
        sys.exit(130)
