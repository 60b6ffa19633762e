"""What the coach has to say, as data. The window imports this, but not the searches."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.games.links.chances import Lock, MoveOdds, Odds


class Merit(Enum):
    """What a move does that its rival does not. Free kings are taken as gone."""

    SERVES_WASTE = auto()
    """It frees `cards[0]` for `cards[1]`, which is then on top of the waste."""

    OPENS_PAIR = auto()
    """It frees `cards[0]`, which the count allows to pair with the free `cards[1]`."""

    SERVES_STOCK = auto()
    """It frees `cards[0]`, the only free card of its rank, for `stock`."""

    CLEARS_PARTNER = auto()
    """It takes `cards[0]` off `cards[1]`, a card of the rank that it pairs with."""

    TAKES_WASTE = auto()
    """It pairs the waste's `cards[0]` before a draw can bury it."""

    UNCOVERS = auto()
    """It frees `cards`."""

    KEEPS_PAIR = auto()
    """It is a draw, and leaves the rival's pile `cards` free for `stock`, which may be empty."""

    KEEPS_CARD = auto()
    """It is a draw, and leaves `cards[0]`, which the rival gives to the waste, for other partners:
    `stock`, if there are any there."""


class Danger(Enum):
    """What is true after a move, and not after its better rival. Free kings are taken as gone."""

    DEAD_END = auto()
    """`lock` loses under every order."""

    FATAL_DRAWS = auto()
    """The move is a draw, or only a draw can follow it. If one of `stock` comes, no order wins."""

    BURIES_PAIR = auto()
    """The move is a draw, onto `cards[0]`, which could have paired with `cards[1]`."""

    STARVES_WASTE = auto()
    """The nearest partner of the waste's `cards[0]` is `cards[1]`, under `depth` cards."""

    UNMATCHED_DRAWS = auto()
    """`stock` would find no free partner, and would after the better move."""

    WAITS_FOR_STOCK = auto()
    """The free `cards[0]` lies on `depth` cards, and can only pair with one of `stock`."""

    SITS_ON_PARTNER = auto()
    """`cards[0]` stays on `cards[1]`, a card of the rank that it pairs with."""

    FORCES_PAIR = auto()
    """`cards[0]` can only pair with `cards[1]`, which is under `depth` cards."""

    SPENDS_PARTNER = auto()
    """The move takes `cards[1]`, which `cards[0]`, on `depth` cards, could have paired with."""

    LEAVES_TALL_PILE = auto()
    """`cards[0]` stays on `depth` cards, more than the card that the move takes instead."""


class Gain(NamedTuple):
    merit: Merit
    cards: tuple[Card, ...]
    stock: tuple[Card, ...] = ()
    after_king: bool = False  # a card that it frees is still under a free king


class Risk(NamedTuple):
    """`cards` are on the table. `stock` is sorted, so it says nothing of the order."""

    danger: Danger
    cards: tuple[Card, ...] = ()
    stock: tuple[Card, ...] = ()
    depth: int = 0
    lock: Lock | None = None


class Contrast(NamedTuple):
    """Why a move is worse than the best one. The weightiest risk is first."""

    gain: Gain | None
    risks: tuple[Risk, ...]


class Rival(NamedTuple):
    odds: MoveOdds
    risk: Risk | None
    repeated: bool = False  # the player has been told why already


class Hint(NamedTuple):
    """`rival` is tempting and clearly worse, and `peers` are as good. `punished` is the move with
    the best odds, if this stock happens to make it lose."""

    move: Move
    chance: float | None = None  # None where there was nothing to weigh
    gain: Gain | None = None
    rival: Rival | None = None
    peers: tuple[Move, ...] = ()
    punished: MoveOdds | None = None

    @property
    def is_decision(self) -> bool:
        """Another pair tempts, and has not been explained before; or the odds mislead."""
        rival = self.rival
        return bool(self.punished or (rival and rival.odds.move.cards and not rival.repeated))

    @property
    def warns_of(self) -> Move | None:
        """A choice between two partners for one card is a new decision each time."""
        move = self.rival.odds.move if self.rival else None
        return move if move and move.cards and set(self.move.cards).isdisjoint(move.cards) else None

    def told_before(self) -> "Hint":
        brief = self.rival._replace(repeated=True) if self.rival and not self.move.cards else None
        return self._replace(rival=brief)


class Slip(NamedTuple):
    """An error, from a position whose chance was `best`. A sound move that loses has none."""

    best: float
    chance: float
    risk: Risk | None


class Finding(NamedTuple):
    """What a review finds in one position, from its view alone."""

    cursor: int
    odds: Odds
    lock: Lock | None
    contrasts: Mapping[Move, Contrast]
