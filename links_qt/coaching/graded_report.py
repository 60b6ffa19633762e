"""The report of a game whose moves have odds. It uses only what the player could see."""

from collections.abc import Callable, Collection
from typing import Generic

from links_qt.coaching import grades
from links_qt.coaching.grades import Grade
from links_qt.coaching.report import Decider, Report, Summary
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import P

# A draw that moves the chance this much is worth a word.
_NOTABLE_LUCK = 0.15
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

    def mistakes_to_practise(self) -> list[int]:
        """The costliest few mistakes, so that one bad game does not fill a day's training."""
        mistakes = (c for c in range(self.length) if self.is_mistake(c))
        return sorted(mistakes, key=self._gap)[-_MOST_TO_PRACTISE:]

    def summary(self) -> Summary:
        if not self.findings[0].odds.chance:
            return Summary(Decider.DEAL, 0)
        slips = [c for c in range(self.length) if self.grade(c)]
        if self.ends_lost:
            # A loss is never blamed on a gap that could be noise, or on one that luck made good.
            chances = [self.findings[c].odds.chance for c in range(self.length + 1)]
            slips = [c for c in slips if self._given_up(c) and max(chances[c + 1 :]) < chances[c]]
        worst = max(slips, key=lambda c: (self.is_error(c), self._gap(c)), default=None)
        if fatal := [c for c in slips if self.is_mistake(c) and not self.chance_after(c)]:
            return Summary(Decider.MOVE, fatal[0])
        if not self.ends_lost:
            # A win forgives a small slip.
            least = Grade.GOOD if self.game.position.cards_left else Grade.INACCURACY
            told = worst is not None and (self.grade(worst) or Grade.BEST) >= least
            return Summary(Decider.NOT_LOST, worst if told else None)
        draw = min(range(self.length), key=self.luck)
        # Some draw ends most losses, so the player's share counts double: it can be mended.
        bad_luck = -self.luck(draw) / 2
        if worst is not None:
            clear = self.is_mistake(worst) or not self.chance_after(worst)
            if clear and self._gap(worst) >= bad_luck:
                return Summary(Decider.MOVE, worst)
            if slips[1:] and sum(map(self._gap, slips)) >= bad_luck:
                return Summary(Decider.SLIPS, worst)
        if bad_luck > 0:
            return Summary(Decider.DRAW, draw)
        # The coach's own move, or an automatic one, gave up the last chance.
        return Summary(
            Decider.MOVE,
            next(c for c in range(self.length) if not self.findings[c + 1].odds.chance),
        )

    def key_moments(self) -> list[int]:
        moments = (
            c
            for c in range(self.length)
            if self.is_error(c) or self.luck(c) or self.avoided_trap(c)
        )
        opening = self.summary().cursor if self.complete else None
        return sorted(c for c in {*moments, opening} if c is not None)

    def _counts(self, cursor: int) -> bool:
        """Whether a move counts towards the accuracy: it cost something, or another would have."""
        if self.grade(cursor) is None:
            return False
        return grades.is_decision(self.findings[cursor].odds) or self._given_up(cursor) > 0

    def _trap(self, cursor: int) -> Move | None:
        """The worst tempting pair, where the player found the only good move."""
        if self.grade(cursor) is not Grade.BEST:
            return None
        finding, position = self.findings[cursor], self.game.positions[cursor]
        if not grades.is_only_good_move(finding.odds, self.move(cursor)):
            return None
        for king in finding.kings:
            position = position.play(king)
        pairs = (option.move for option in finding.odds.moves[:0:-1] if option.move.cards)
        return next((move for move in pairs if not self._is_plain_error(position, move)), None)

    def _gap(self, cursor: int) -> float:
        return self.findings[cursor].odds.chance - self.chance_after(cursor)

    def _given_up(self, cursor: int) -> float:
        return grades.given_up(self.findings[cursor].odds, self.move(cursor))
