"""What the coach finds out about a position: its odds, and the lock of a dead end."""

from enum import Enum, auto
from typing import NamedTuple

from links_qt.core.cards import Card
from links_qt.core.moves import Move


class MoveOdds(NamedTuple):
    """The chance of winning after a move: 0 or 1 only when that is proved.

    The gap between this chance and the best move's may be off by `margin`.
    """

    move: Move
    chance: float
    margin: float


class Odds(NamedTuple):
    """A position's chance over every order of the stock, and each legal move's, best first."""

    chance: float
    exact: bool
    moves: tuple[MoveOdds, ...]


class LockKind(Enum):
    """What a lock guarantees of its `stuck` cards and their `partners`, simplest kind first.

    A *row* is a pile or the waste. A card *lies on* every card under it in its row. The cards that
    one *could pair with* are those of the right rank in other rows or in the stock, except that a
    waste card needs a pile card, and that at a count of zero a pile card needs a stock or waste
    card.
    """

    SHORTAGE = auto()
    """`stuck` is every card of one rank in the stock and the waste. `partners` is every pile card
    of the rank that they need: fewer than they are, and maybe none.

    "Two 9s in the stock and the waste need a 4, and the piles hold only one."
    """

    ON_ITS_PARTNERS = auto()
    """`stuck` is one pile card. It lies on `partners`, every remaining card of the rank it needs.

    "The 3 of spades lies on both remaining 10s."
    """

    AMONG_ITS_PARTNERS = auto()
    """`stuck` is one pile card. `partners` is every remaining card of the rank that it needs. All
    are in its pile, some under it and some over it.

    "The 3 of spades is in the same pile as both remaining 10s."
    """

    ALL_BURIED = auto()
    """`partners` is every remaining card of one rank, two or more. Each lies under one of `stuck`,
    two or more cards of the rank that it needs.

    "Every remaining 10 lies under a 3."
    """

    TOO_FEW_LEFT = auto()
    """`stuck` is two or more cards of one rank in one pile. Each lies on all of `partners`, which
    have the rank that they need. `others` is every other remaining card of that rank: at least
    one, but fewer than `stuck`.

    "The 3 of spades and the 3 of hearts lie on a 10, and only one other 10 is left for them."
    """

    CROSSED = auto()
    """`stuck` is two cards in different rows. Each lies on every card that the other could pair
    with, and `partners` is those cards, at least one for each.

    "The 2 of clubs and the 6 of hearts each lie on every card that the other could pair with."
    """

    NEEDED_FIRST = auto()
    """`stuck` is one card, then two or more of one rank in another row. Each of these lies on every
    card that the first could pair with, so they must all leave before it. But the first lies on
    some cards that they could pair with, and `others`, the rest of those, are fewer than they are.
    `partners` is the cards so covered, on both sides.

    "The 3 of spades must wait for two aces to leave, but it lies on a queen that they need."
    """

    RING = auto()
    """`stuck` is three or four cards. `partners` is every card that any of them could pair with,
    at least one for each, and each lies under one of `stuck`. So none of them can leave first.

    "Every card that these three could pair with lies under one of them."
    """

    TANGLE = auto()
    """No short sentence is true, and only `cards` and `waits` are filled. The position would still
    be lost if no card but these lay on or under another.

    "These cards block each other."
    """


class Lock(NamedTuple):
    """Why a position loses under every order of the stock.

    `cards` are those at fault: `stuck`, then `partners`, but for a tangle. Their pairs of ranks
    lose by themselves, and no longer do once any one pair is left out. Only a shortage's `cards`
    may be in the stock. In each of `waits`, the first card lies on the second, directly or not.

    `reserved` is for CROSSED, NEEDED_FIRST and RING. It has the pile cards that a `stuck` pile card
    seems able to pair with, but cannot, as the stock and the waste need them all. These and
    `others`, which may be in the stock, are not added to `cards`.
    """

    kind: LockKind
    cards: tuple[Card, ...]
    waits: tuple[tuple[Card, Card], ...] = ()
    stuck: tuple[Card, ...] = ()
    partners: tuple[Card, ...] = ()
    others: tuple[Card, ...] = ()
    reserved: tuple[Card, ...] = ()
    face_down: bool = False  # all of `stuck` are in the stock
