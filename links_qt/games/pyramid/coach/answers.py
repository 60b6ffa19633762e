"""What the coach says of a pyramid, as data. The window imports this, not the searches."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from links_qt.coaching.report import Report
from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.games.pyramid.rules import Position


class Lock(NamedTuple):
    """Why the pyramid could not be cleared even with the whole stock and waste at hand.

    `stuck` are pyramid cards of one rank, with fewer possible partners than they are: `others`.
    Every other remaining card of the rank that they need is in `barred`, and lies on or under each
    of them; `underneath` says that all lie under. In a tangle only `cards` and `waits` are filled.
    """

    cards: tuple[Card, ...]
    waits: tuple[tuple[Card, Card], ...]  # the first lies on the second, directly or not
    stuck: tuple[Card, ...] = ()
    barred: tuple[Card, ...] = ()
    others: tuple[Card, ...] = ()
    underneath: bool = False


class Merit(Enum):
    WINS = auto()
    """The move takes the last cards of the pyramid."""

    OPENS_PAIR = auto()
    """The move frees `cards[0]`, which can then pair with `cards[1]`."""

    FREES = auto()
    """The move frees `cards`, in the pyramid."""

    LOOSENS = auto()
    """The move leaves only `cards[1]` on `cards[0]`."""

    BRINGS = auto()
    """After the move and `turns` more draws and redeals, `cards` are a free pair or a free king."""


class Reason(NamedTuple):
    merit: Merit
    cards: tuple[Card, ...] = ()
    turns: int = 0


class Trap(NamedTuple):
    """A tempting move that is proved to lose: by its lock or, with none, by the stock's order."""

    move: Move
    lock: Lock | None
    repeated: bool = False  # the player has been told why already


class Hint(NamedTuple):
    move: Move
    reason: Reason
    trap: Trap | None = None

    @property
    def peers(self) -> tuple[Move, ...]:
        return ()

    @property
    def is_decision(self) -> bool:
        return self.trap is not None and not self.trap.repeated

    @property
    def warns_of(self) -> Move | None:
        return self.trap.move if self.trap else None

    def shortened(self) -> "Hint":
        return self._replace(trap=self.trap and self.trap._replace(repeated=True))


class Trial(NamedTuple):
    """The result of trying a move. `wins` is None if the search could not tell."""

    wins: bool | None
    lock: Lock | None = None


class Finding(NamedTuple):
    """What a review finds in one position. There are `trials` only where the game was lost."""

    cursor: int
    lock: Lock | None
    trials: Mapping[Move, Trial]


class PyramidReport(Report[Finding, Position]):
    def lock(self, cursor: int) -> Lock | None:
        return self.findings[cursor].lock if cursor in self.findings else None

    def trial(self, cursor: int, move: Move) -> Trial:
        trials = self.findings[cursor].trials if cursor in self.findings else {}
        return trials.get(move, Trial(None))

    def key_moments(self) -> list[int]:
        """The cursors of the losing move and, if it is later, of where the loss became visible."""
        if (lost_at := self.turning_point()) is None:
            return []
        seen_at = next(filter(self.lock, range(self.length + 1)), lost_at)
        return [lost_at, seen_at] if seen_at > lost_at + 1 else [lost_at]

    def is_mistake(self, cursor: int) -> bool:
        return cursor == self.losing_move and self.trial(cursor, self.move(cursor)).lock is not None

    def is_sound(self, cursor: int, move: Move) -> bool:
        return bool(self.trial(cursor, move).wins)
