"""A lock of a pyramid, as data. The window imports this, but not the search for it."""

from typing import NamedTuple

from links_qt.core.cards import Card


class Lock(NamedTuple):
    """Why the pyramid could not be cleared even with the whole stock and waste at hand.

    `stuck` are pyramid cards of one rank, with fewer possible partners than they are: `others`.
    Every other remaining card of the rank that they need is in `barred`, and lies on or under each
    of them; `underneath` says that all lie under. But two `crossed` cards each lie on every card
    that the other could pair with. In a tangle only `cards` and `waits` are filled.
    """

    cards: tuple[Card, ...]
    waits: tuple[tuple[Card, Card], ...]  # the first lies on the second, directly or not
    stuck: tuple[Card, ...] = ()
    barred: tuple[Card, ...] = ()
    others: tuple[Card, ...] = ()
    underneath: bool = False
    reserved: tuple[Card, ...] = ()  # always empty, as a pyramid has no count
    crossed: bool = False

    @property
    def is_simple(self) -> bool:
        return len(self.stuck) == 1

    @property
    def is_short(self) -> bool:
        return len(self.stuck) in (1, 2)
