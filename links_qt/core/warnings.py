"""Keeps the coach from giving the same warning in full again and again."""

from typing import TypeVar

from links_qt.core.advice import AnyHint
from links_qt.core.moves import Move

_Hint = TypeVar("_Hint", bound=AnyHint)


class Warnings:
    def __init__(self) -> None:
        self._first_given: dict[Move, int] = {}

    def temper(self, hint: _Hint, cursor: int) -> _Hint:
        """Asked again at the same position, it answers the same."""
        if hint.warns_of and self._first_given.setdefault(hint.warns_of, cursor) < cursor:
            return hint.told_before()
        return hint
