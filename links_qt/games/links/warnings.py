"""Keeps the coach from giving the same warning in full again and again."""

from links_qt.core.moves import Move
from links_qt.games.links.advice import Hint


class Warnings:
    """A pair may go on tempting for many draws, for the same reason."""

    def __init__(self) -> None:
        self._first_given: dict[Move, int] = {}

    def temper(self, hint: Hint, cursor: int) -> Hint:
        """Asked again at the same position, it answers the same."""
        rival = hint.rival
        if rival is None or not rival.odds.move.cards:
            return hint
        # A choice between two partners for one card is a new decision each time.
        contested = not set(hint.move.cards).isdisjoint(rival.odds.move.cards)
        if contested or self._first_given.setdefault(rival.odds.move, cursor) >= cursor:
            return hint
        return hint._replace(rival=None if hint.move.cards else rival._replace(repeated=True))
