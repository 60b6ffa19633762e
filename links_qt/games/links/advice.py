"""What the coach has to say, as data. The window imports this, but not the searches."""

from enum import Enum, auto
from typing import NamedTuple

from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.games.links.count import Tally


class Reason(Enum):
    KING = auto()
    NO_PAIR = auto()  # nothing but the draw is legal
    ONLY_MOVE = auto()  # nothing but this pair is
    LAST_PAIR = auto()  # these two are the last of their ranks
    NEEDED_OUTSIDE = auto()  # `rival` would break the count, of which `tally` is the pair
    WASTE_PAIR = auto()
    SPARE_PAIR = auto()  # `tally` allows it
    DEAD_END = auto()  # `rival` loses under every stock order
    STOCK_ORDER = auto()  # `rival` loses under this one


class Hint(NamedTuple):
    move: Move
    reason: Reason
    tally: Tally | None = None
    rival: Move | None = None
    uncovers: Card | None = None


class Loss(NamedTuple):
    """`last_winnable` is a cursor, or None when the deal was impossible from the start."""

    last_winnable: int | None


class Blame(Enum):
    BROKE_COUNT = auto()
    DEAD_END = auto()
    RISKY = auto()
    UNLUCKY = auto()


class Judgement(NamedTuple):
    """The losing move, judged on what was visible. `better` keeps the game winnable. For a risky
    move, `safer` won `safer_rate` of the guessed stock orders, and the move played won `rate`."""

    blame: Blame
    better: Move
    safer: Move | None = None
    rate: float = 0
    safer_rate: float = 0
