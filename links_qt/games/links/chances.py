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
    """What a lock guarantees of its `stuck` cards and their `partners`."""

    SHORTAGE = auto()
    """`stuck` is every card of one rank in the stock and the waste. `partners` is every pile card
    that they could pair with: fewer than they are, and maybe none."""

    ON_ITS_PARTNERS = auto()
    """`stuck` is one card. It lies on `partners`, which is every remaining card of the rank that
    it pairs with."""

    CROSSED = auto()
    """`stuck` is two cards. Each lies on every card that the other could pair with, and `partners`
    is those cards."""

    TANGLE = auto()
    """No short sentence is true: the lock's cards block each other."""


class Lock(NamedTuple):
    """Why a position loses under every order of the stock.

    `cards` are those at fault. In each of `waits`, the first card lies on the second, directly or
    not, in a pile or in the waste.
    """

    kind: LockKind
    cards: tuple[Card, ...]
    waits: tuple[tuple[Card, Card], ...] = ()
    stuck: tuple[Card, ...] = ()
    partners: tuple[Card, ...] = ()
