"""Searches for a partner for every card, such that no card ends up waiting for itself.

docs/solver.md explains why that is the same as winning. A relation between cards is a matrix of
bits in one integer, a row for each card, so that one operation updates or tests every card.
"""

from collections.abc import Callable, Sequence
from itertools import groupby

from links_qt.core.cards import DECK, KING, PAIR_SUM, Card
from links_qt.core.rules import Position

_SIZE = sum(card.rank != KING for card in DECK)
# Each row ends with a spare bit, which catches the carry of an addition.
_STRIDE = _SIZE + 1
_ROW = (1 << _SIZE) - 1
_ROW_START = [1 << card * _STRIDE for card in range(_SIZE)]
_COLUMN = sum(_ROW_START)
_ALL = _COLUMN * _ROW
_WITHOUT = [_ALL & ~(_ROW * _ROW_START[card] | _COLUMN << card) for card in range(_SIZE)]
_DIAGONAL = sum(_ROW_START[card] << card for card in range(_SIZE))
_BELOW = [sum(_ROW_START[a] * ((1 << a) - 1) for a in range(n)) for n in range(_SIZE + 1)]
_ABOVE = [sum(_ROW_START[a] * ((1 << n) - (2 << a)) for a in range(n)) for n in range(_SIZE + 1)]


def find_pairing(
    position: Position, *, any_order: bool = False, on_step: Callable[[], None] | None = None
) -> dict[Card, Card] | None:
    piles = [[card for card in reversed(pile) if card.rank != KING] for pile in position.piles]
    waste = [card for card in reversed(position.waste) if card.rank != KING]
    stock = [card for card in reversed(position.stock) if card.rank != KING]
    if any_order:
        stock.sort()
        chains = [list(same) for _, same in groupby(stock, lambda card: card.rank)]
    else:
        chains = [[card] for card in stock]
    chains += [waste, *piles]
    cards = [card for chain in chains for card in chain]
    outside = len(stock) + len(waste)
    inner = [0] * 13
    outer = [0] * 13
    for i, card in enumerate(cards):
        (outer if i < outside else inner)[card.rank] |= 1 << i
    for low in range(1, 7):
        spare = inner[low].bit_count() - outer[13 - low].bit_count()
        if spare < 0 or spare != inner[13 - low].bit_count() - outer[low].bit_count():
            return None
    options = 0
    for i, card in enumerate(cards):
        r = card.rank
        m = inner[13 - r]
        if i >= outside:
            m = outer[13 - r] | (m if inner[r].bit_count() > outer[13 - r].bit_count() else 0)
        options |= m << i * _STRIDE
    needs = frees = _DIAGONAL
    start = 0
    for chain in chains:
        if len(chain) > 1:
            needs |= _BELOW[len(chain)] << start * (_STRIDE + 1)
            frees |= _ABOVE[len(chain)] << start * (_STRIDE + 1)
        start += len(chain)
    later = 0 if any_order else _BELOW[outside]
    found = {}

    def search(needs, frees, options, single):
        if on_step:
            on_step()
        while gaps := (needs & later) << 1 & ~needs:
            a, b = divmod(gaps.bit_length() - 1, _STRIDE)
            if frees >> a * _STRIDE + b & 1:
                return False
            needs |= (needs >> a & _COLUMN) * (needs >> b * _STRIDE & _ROW)
            frees |= (frees >> b & _COLUMN) * (frees >> a * _STRIDE & _ROW)
        if not single:
            return True
        options &= ~(needs | frees)
        rest = options
        if (rest + _ALL) >> _SIZE & _COLUMN != single:
            return False
        while True:
            rest &= rest - single
            if fewest := single ^ ((rest + _ALL) >> _SIZE & _COLUMN):
                break
        a = fewest.bit_length() // _STRIDE
        row = options >> a * _STRIDE & _ROW
        while row:
            b = row.bit_length() - 1
            row ^= 1 << b
            if search(
                needs
                | ((needs >> a | needs >> b) & _COLUMN)
                * ((needs >> a * _STRIDE | needs >> b * _STRIDE) & _ROW),
                frees
                | ((frees >> a | frees >> b) & _COLUMN)
                * ((frees >> a * _STRIDE | frees >> b * _STRIDE) & _ROW),
                options & _WITHOUT[a] & _WITHOUT[b],
                single ^ _ROW_START[a] ^ _ROW_START[b],
            ):
                found[cards[a]] = cards[b]
                found[cards[b]] = cards[a]
                return True
        return False

    return found if search(needs, frees, options, sum(_ROW_START[: len(cards)])) else None
