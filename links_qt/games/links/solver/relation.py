"""Relations between cards, each a square matrix of bits held in one integer.

Bit `a * STRIDE + b` relates card `a` to card `b`. One operation on the integer then tests or
updates every card at once, which is what makes the search fast in plain Python.
"""

from links_qt.core.cards import DECK, KING

SIZE = sum(card.rank != KING for card in DECK)
# Each row ends with an unused bit, which catches the carry of an addition.
STRIDE = SIZE + 1

ROW = (1 << SIZE) - 1
ROW_START = tuple(1 << card * STRIDE for card in range(SIZE))
COLUMN = sum(ROW_START)
FULL = COLUMN * ROW
IDENTITY = sum(start << card for card, start in enumerate(ROW_START))
WITHOUT = tuple(FULL & ~(ROW * start | COLUMN << card) for card, start in enumerate(ROW_START))

# Among the first n cards, `TO_LOWER[n]` relates each to all lower numbers, `TO_HIGHER[n]` higher.
TO_LOWER = tuple(sum(ROW_START[a] * ((1 << a) - 1) for a in range(n)) for n in range(SIZE + 1))
TO_HIGHER = tuple(
    sum(ROW_START[a] * ((1 << n) - (2 << a)) for a in range(n)) for n in range(SIZE + 1)
)
