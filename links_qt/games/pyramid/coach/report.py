"""The report of a game of Pyramid or King Tut: where it was lost, and whether that showed."""

from links_qt.coaching.report import Report
from links_qt.core.moves import Move
from links_qt.games.pyramid.coach.answers import Finding, Lock, Trial
from links_qt.games.pyramid.rules import Position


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
