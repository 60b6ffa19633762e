"""Goes through deals until it has the stops of a chapter."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import Any

from links_qt.core.moves import REDEAL, Move, spell
from links_qt.games.registry import GAMES
from tools.journey.fairness import is_fair
from tools.journey.students import CLASSES, one_go

# Each chapter is looked for in its own stretch of deals, far from the levels' and the puzzles'.
_FIRST_DEAL, _STRETCH = 1_500_000_000, 10_000_000
# The cards to clear at each ending of a chapter, at least.
_SIZES = {
    "links": (10, 10, 12, 14, 18, 22, 26, 30),
    "pyramid": (9, 10, 12, 14, 16, 18, 21, 24),
    "king-tut": (9, 10, 12, 14, 16, 18, 21, 24),
    "count": (8, 10, 10, 13, 17, 21, 25, 29),
    # Fewer cards hold too few choices for these two.
    "partner": (14, 15, 17, 19, 21, 23, 26, 29),
    "together": (16, 18, 20, 22, 24, 26, 28, 30),
}
_WHOLE_DEALS = 2
_MOST_REDEALS = 2  # so that no stop is mostly draws
_MOST_IN_THE_WASTE = 5  # of Links, so that an ending is read at a glance


def _candidates(game: str, chapter: str, number: int) -> Iterator[tuple[Sequence[Move], Any]]:
    """The start of this deal and some positions in one game of it, if the student wins that."""
    rules, student = GAMES[game], CLASSES[game, chapter].winners[0]
    if rules.known_lost(start := rules.numbered(number).start()):
        return
    line = list(one_go(student, start, Random(number)))
    moves = tuple(move for move, _ in line)
    if not line[-1][1].is_won:
        return
    for length, (_, position) in reversed(list(enumerate(line, 1))):
        played = moves[:length]
        is_short = moves.count(REDEAL) - played.count(REDEAL) < _MOST_REDEALS
        has_every_pass = game != "pyramid" or REDEAL not in played
        is_tidy = game != "links" or len(position.waste) <= _MOST_IN_THE_WASTE
        # Choosing the partner is the one idea that needs no stock.
        has_stock = position.stock or chapter == "partner"
        is_fit = is_short and has_every_pass and is_tidy and has_stock
        if is_fit and not rules.harmless_king(position):
            yield played, position
    if moves.count(REDEAL) <= _MOST_REDEALS:
        yield (), start


def find(game: str, chapter: str) -> list[str]:
    """The chapter's lines: for each stop, the first deal that has a fair one and is not taken."""
    students, sizes = CLASSES[game, chapter], _SIZES.get(chapter, _SIZES[game])
    leeway, cards = (3 if chapter == "partner" else 1), {}
    lines = [""] * (len(sizes) + _WHOLE_DEALS)
    numbers = count(_FIRST_DEAL + _STRETCH * list(CLASSES).index((game, chapter)))
    while not all(lines):
        for moves, position in _candidates(game, chapter, number := next(numbers)):
            endings = [
                n for n, size in enumerate(sizes) if 0 <= position.cards_left - size <= leeway
            ]
            places = endings if moves else range(len(sizes), len(lines))
            place = next((place for place in places if not lines[place]), None)
            if place is not None and is_fair(game, students, position, is_ending=bool(moves)):
                lines[place] = f"{chapter} {number} {spell(moves)}".strip()
                cards[lines[place]] = position.cards_left
                print(f"{game}, {chapter}: stop {place + 1} is in deal {number}", flush=True)
                break
    return sorted(lines, key=cards.__getitem__)
