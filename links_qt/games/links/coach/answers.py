"""What the coach of Links finds, as data: locks, gains, risks, hints and findings."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from links_qt.coaching.grades import MoveOdds, Odds
from links_qt.core.cards import Card
from links_qt.core.moves import Move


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
    """A few cards that block each other, so that the position loses under every stock order.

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


class Merit(Enum):
    """The kinds of good that a move does and its rival does not. Free kings are taken as gone."""

    SERVES_WASTE = auto()
    """The move frees `cards[0]` for `cards[1]`, which is then on top of the waste."""

    OPENS_PAIR = auto()
    """The move frees `cards[0]`, which the count allows to pair with the free `cards[1]`."""

    SERVES_STOCK = auto()
    """The move frees `cards[0]`, the only free card of its rank, for `stock`."""

    CLEARS_PARTNER = auto()
    """The move takes `cards[0]` off `cards[1]`, a card of the rank that it pairs with."""

    TAKES_WASTE = auto()
    """The move pairs the waste's `cards[0]` before a draw can bury it."""

    UNCOVERS = auto()
    """The move frees `cards`."""

    KEEPS_PAIR = auto()
    """The move is a draw, and leaves the rival's pile `cards` free for `stock`, if any."""

    KEEPS_CARD = auto()
    """The move is a draw, and leaves `cards[0]`, which the rival gives to the waste, for other
    partners: `stock`, if there are any there."""


class Danger(Enum):
    """The kinds of harm that follow a move and not its better rival. Free kings count as gone."""

    DEAD_END = auto()
    """The move leaves `lock`, which loses under every order of the stock."""

    FATAL_DRAWS = auto()
    """The move is a draw, or only a draw can follow it. If one of `stock` comes, no order wins."""

    BURIES_PAIR = auto()
    """The move is a draw, onto `cards[0]`, which could have paired with `cards[1]`."""

    STARVES_WASTE = auto()
    """The nearest partner of the waste's `cards[0]` is `cards[1]`, under `depth` cards."""

    UNMATCHED_DRAWS = auto()
    """The cards of `stock` would find no free partner, but would after the better move."""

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
    """A move's danger, with its `cards` on the table and in the `stock` (sorted, to hide order)."""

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
    """An advised move and its reasons. `rival` is tempting and clearly worse, and `peers` are as
    good. `punished` is the move with the best odds, if this stock happens to make it lose."""

    move: Move
    chance: float | None = None  # None where there was nothing to weigh
    gain: Gain | None = None
    rival: Rival | None = None
    peers: tuple[Move, ...] = ()
    punished: MoveOdds | None = None

    @property
    def is_decision(self) -> bool:
        """Whether a pair tempts that has not been explained before, or the best odds lose."""
        rival = self.rival
        return bool(self.punished or (rival and rival.odds.move.cards and not rival.repeated))

    @property
    def warns_of(self) -> Move | None:
        """The pair advised against, unless it shares a card with the move: that is a new choice."""
        move = self.rival.odds.move if self.rival else None
        return move if move and move.cards and set(self.move.cards).isdisjoint(move.cards) else None

    def shortened(self) -> "Hint":
        brief = self.rival._replace(repeated=True) if self.rival and not self.move.cards else None
        return self._replace(rival=brief)


class Slip(NamedTuple):
    """A losing error, which cut the chance from `best` to `chance`. A sound move is never one."""

    best: float
    chance: float
    risk: Risk | None


class Finding(NamedTuple):
    """What a review finds in one position, from the visible cards alone."""

    cursor: int
    odds: Odds
    lock: Lock | None
    contrasts: Mapping[Move, Contrast]
