"""The report of a game whose moves have odds. It uses only what the player could see."""

from collections.abc import Callable, Collection
from typing import Generic

from links_qt.coaching import grades
from links_qt.coaching.grades import Grade
from links_qt.coaching.report import Report
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import P

# A draw that moves the chance this much is worth a word.
_NOTABLE_LUCK = 0.15
_MOVES_APART = 4  # in practice, as positions that are closer ask the same question
_MOST_TO_PRACTISE = 3


class GradedReport(Report, Generic[P]):
    """Grades each of the player's decisions by the chance that it gave up."""

    game: Playthrough[P]

    def __init__(
        self,
        game: Playthrough[P],
        prompted: Collection[int],
        is_plain_error: Callable[[P, Move], bool],
    ) -> None:
        """`is_plain_error` tells the moves that are too plainly wrong to be traps."""
        super().__init__(game, prompted)
        self._is_plain_error = is_plain_error
        self._grades: dict[int, Grade | None] = {}  # each is asked for many times in one frame

    def chance_after(self, cursor: int) -> float:
        """The chance with the move made, but before a draw has shown its card."""
        odds = self.findings[cursor].odds
        return next((m.chance for m in odds.moves if m.move == self.move(cursor)), odds.chance)

    def curve(self) -> list[tuple[float, float]]:
        """The chance before and after each move so far weighed. Only a draw can raise it."""
        points: list[tuple[float, float]] = []
        for cursor in range(self.length + 1):
            if cursor not in self.findings:
                break
            before = self.findings[cursor].odds.chance
            if cursor and self.move(cursor - 1).cards:
                # A second look may estimate the same position a little higher.
                before = min(before, points[-1][1])
            after = self.chance_after(cursor) if cursor < self.length else before
            points.append((before, min(before, after)))
        return points

    def grade(self, cursor: int) -> Grade | None:
        finding = self.findings.get(cursor)
        own = cursor not in self.game.joined and cursor not in self.prompted
        if finding is None or cursor >= self.length or not own:
            return None
        if cursor not in self._grades:
            found = finding.grade(self.move(cursor))
            self._grades[cursor] = found if found or grades.is_decision(finding.odds) else None
        return self._grades[cursor]

    def luck(self, cursor: int) -> float:
        """What the card drawn here did to the chance, if that is worth a word."""
        if (
            cursor >= self.length
            or self.move(cursor).cards
            or {cursor, cursor + 1} - {*self.findings}
        ):
            return 0
        chance, expected = self.findings[cursor + 1].odds.chance, self.chance_after(cursor)
        notable = abs(chance - expected) >= _NOTABLE_LUCK or chance == 0 < expected
        return chance - expected if notable else 0

    def avoided_trap(self, cursor: int) -> Move | None:
        trap = self._trap(cursor)
        is_new = trap and all(self._trap(earlier) != trap for earlier in range(cursor))
        return trap if is_new else None

    def accuracy(self) -> float | None:
        return grades.accuracy([self._given_up(c) for c in range(self.length) if self._counts(c)])

    def cost(self, cursor: int) -> float:
        return self.findings[cursor].odds.chance - self.chance_after(cursor)

    def mistakes_to_practise(self) -> list[int]:
        """The costliest few mistakes, so that one bad game does not fill a day's training."""
        mistakes = sorted(filter(self.is_mistake, self.errors()), key=self.cost, reverse=True)
        return _spread_out(mistakes)[:_MOST_TO_PRACTISE]

    def good_choices(self) -> dict[int, float]:
        """The few pairs and draws that mattered most, where the other choice was a mistake."""
        stakes = {c: stake for c in range(self.length) if (stake := self._stake(c))}
        ranked = sorted(stakes, key=stakes.__getitem__, reverse=True)
        ranked = _spread_out(ranked, self.mistakes_to_practise())
        pairs = [c for c in ranked if self.move(c).cards][:_MOST_TO_PRACTISE]
        draws = [c for c in ranked if not self.move(c).cards][:_MOST_TO_PRACTISE]
        return {cursor: stakes[cursor] for cursor in (*pairs, *draws)}

    def key_moments(self) -> list[int]:
        return [
            c
            for c in range(self.length)
            if self.is_error(c) or self.luck(c) or self.avoided_trap(c) or c == self.losing_move
        ]

    def _stake(self, cursor: int) -> float:
        """What a draw would have cost in place of a best pair, or the best pair in place of a best
        draw. It is 0 unless that was a mistake, and one that could tempt."""
        if self.grade(cursor) is not Grade.BEST:
            return 0
        finding, paired = self.findings[cursor], bool(self.move(cursor).cards)
        rival = next((m for m in finding.odds.moves if bool(m.move.cards) != paired), None)
        if rival is None or grades.grade(finding.odds, rival.move) < Grade.MISTAKE:
            return 0
        return 0 if self._is_plain(cursor, rival.move) else finding.odds.chance - rival.chance

    def _is_plain(self, cursor: int, error: Move) -> bool:
        kings = self.findings[cursor].kings
        return self._is_plain_error(Playthrough(self.game.positions[cursor], kings).position, error)

    def _counts(self, cursor: int) -> bool:
        """Whether a move counts towards the accuracy: it cost something, or another would have."""
        if self.grade(cursor) is None:
            return False
        return grades.is_decision(self.findings[cursor].odds) or self._given_up(cursor) > 0

    def _trap(self, cursor: int) -> Move | None:
        """The worst tempting pair, where the player found the only good move."""
        if self.grade(cursor) is not Grade.BEST:
            return None
        finding = self.findings[cursor]
        if not grades.is_only_good_move(finding.odds, self.move(cursor)):
            return None
        pairs = (option.move for option in finding.odds.moves[:0:-1] if option.move.cards)
        return next((move for move in pairs if not self._is_plain(cursor, move)), None)

    def _given_up(self, cursor: int) -> float:
        return grades.given_up(self.findings[cursor].odds, self.move(cursor))


def _spread_out(cursors: list[int], taken: Collection[int] = ()) -> list[int]:
    """Leaves out each cursor that is close to an earlier one, or to one that is `taken`."""
    kept: list[int] = []
    for cursor in cursors:
        if all(abs(cursor - other) >= _MOVES_APART for other in (*taken, *kept)):
            kept.append(cursor)
    return kept
