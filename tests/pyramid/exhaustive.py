"""Searches that know only the rules and prune nothing, and positions to compare them on."""

import random
from functools import cache
from itertools import combinations

from links_qt.core.cards import DECK, KING, PAIR_SUM, Card, add_up
from links_qt.core.moves import REDEAL
from links_qt.core.shuffle import shuffled
from links_qt.games.pyramid.rules import COVERS, PLACES, Position, start
from links_qt.games.pyramid.solver.solve import solve


def dealt(variant, number):
    return start(variant, shuffled(number))


def position(variant, pyramid, stock="", waste="", redeals=0):
    """The pyramid is given from the apex, with `--` for an empty place."""
    places = [None if word == "--" else Card.parse(word) for word in pyramid.split()]
    places += [None] * (len(PLACES) - len(places))
    stock, waste = (tuple(map(Card.parse, text.split())) for text in (stock, waste))
    return Position(variant, tuple(places), stock, waste, variant.passes and redeals)


def fewest_redeals(here):
    """In any win from here, or None if there is no win."""
    seen, this_pass, redeals = set(), [here], 0
    while this_pass:
        next_pass = []
        while this_pass:
            here = this_pass.pop()
            if not here.cards_left:
                return redeals
            if here not in seen:
                seen.add(here)
                for move in here.legal_moves():
                    (next_pass if move == REDEAL else this_pass).append(here.play(move))
        this_pass, redeals = next_pass, redeals + 1
    return None


@cache
def _triangle_below(place):
    return frozenset(COVERS[place]).union(*map(_triangle_below, COVERS[place]))


def can_be_cleared(pyramid, spare):
    """With every spare card at hand."""

    @cache
    def clears(left, spare):
        free = [place for place in left if not left & _triangle_below(place)]
        return (
            not left
            or any(pyramid[a].rank == KING and clears(left - {a}, spare) for a in free)
            or any(
                add_up(pyramid[a], pyramid[b]) and clears(left - {a, b}, spare)
                for a, b in combinations(free, 2)
            )
            or any(
                add_up(pyramid[a], card) and clears(left - {a}, spare - {card})
                for a in free
                for card in spare
            )
        )

    return clears(frozenset(place for place, card in enumerate(pyramid) if card), frozenset(spare))


def late_games(variant, seed, cards):
    """Positions of real deals with so many cards in all: part of a winning line, then chance."""
    rng = random.Random(seed)
    while True:
        here = dealt(variant, rng.randint(1, 10**9))
        line = list(reversed(solve(here, limit=500).moves))
        stray_at = cards + rng.randint(0, 8)
        for _ in range(150 if line else 0):
            size = sum(map(len, here.slots().values()))
            if not here.legal_moves():
                break
            if size <= cards:
                yield here
                break
            here = here.play(line.pop() if size > stray_at else rng.choice(here.legal_moves()))


def made_up_positions(variant, seed, most_pairs):
    """Few ranks, so that cards compete for partners; kings, any shape and any point of any pass."""
    rng = random.Random(seed)
    while True:
        lows = rng.sample(range(1, 7), rng.randint(2, 6))
        cards = rng.sample([card for card in DECK if card.rank in lows], rng.randint(2, most_pairs))
        cards += [card._replace(rank=PAIR_SUM - card.rank) for card in cards]
        cards += rng.sample([card for card in DECK if card.rank == KING], rng.randint(0, 3))
        rng.shuffle(cards)
        pyramid = [None] * len(PLACES)
        for _ in range(rng.randint(len(cards) // 3, len(cards) // 2 + 1)):
            wanting = {below for at, card in enumerate(pyramid) if card for below in COVERS[at]}
            room = [
                place
                for place in sorted(wanting | {0})
                if not pyramid[place]
                and all(pyramid[at] for at, covers in enumerate(COVERS) if place in covers)
            ]
            pyramid[rng.choice(room)] = cards.pop()
        drawn = rng.randint(0, len(cards))
        redeals = variant.passes and min(variant.passes - 1, rng.choice([0, 0, 1, 2]))
        yield Position(variant, tuple(pyramid), tuple(cards[drawn:]), tuple(cards[:drawn]), redeals)
