"""The report of a game whose moves have odds: its grades, its luck and its key moments."""

from abc import abstractmethod
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from links_qt.coaching import grades
from links_qt.coaching.grades import Grade, OddsFinding
from links_qt.coaching.report import Report
from links_qt.core.moves import Move
from links_qt.core.position import P_co

# A draw that changes the chance this much is worth mentioning.
_NOTABLE_LUCK = 0.15
_CLEARLY_MORE = 0.1
_MOST_TO_PRACTISE = 3


class Ungraded(Enum):
    """Why a move has no grade."""

    AUTOMATIC = auto()
    KING = auto()
    FORCED = auto()
    HOPELESS = auto()  # no order of the stock could win any more
    INDIFFERENT = auto()  # every move was as good


class Account(NamedTuple):
    """A game's first and last chances, and what its errors gave up. The difference left is luck."""

    opening: float
    given_up: float
    ending: float


_Finding_co = TypeVar("_Finding_co", bound=OddsFinding, covariant=True)


class GradedReport(Report[_Finding_co, P_co]):
    """A report that grades each of the player's decisions by the chance that it gave up."""

    @abstractmethod
    def is_plain_error(self, cursor: int, move: Move) -> bool:
        """Whether the move is so plainly wrong that avoiding it deserves no praise."""

    @abstractmethod
    def theme(self, cursor: int) -> str:
        """The theme of the game's course that the error at this cursor belongs to."""

    def chance(self, cursor: int) -> float | None:
        return self.findings[cursor].odds.chance if cursor in self.findings else None

    def chance_after_choice(self, cursor: int) -> float:
        """The chance once the move at this cursor is chosen, before any draw shows its card."""
        return grades.odds_of(self.findings[cursor].odds, self.move(cursor)).chance

    def grade(self, cursor: int) -> Grade | Ungraded | None:
        """The grade of the move at this cursor, or why it has none. None if unknown or no move."""
        if cursor not in self.findings or cursor >= self.length:
            return None
        odds, move = self.findings[cursor].odds, self.move(cursor)
        if cursor in self.game.joined:
            return Ungraded.AUTOMATIC
        if len(move.cards) == 1:
            return Ungraded.KING
        if len(odds.moves) == 1:
            return Ungraded.FORCED
        if odds.chance == 0:
            return Ungraded.HOPELESS
        return grades.grade(odds, move) if grades.is_decision(odds) else Ungraded.INDIFFERENT

    def is_error(self, cursor: int) -> bool:
        grade = self.grade(cursor)
        return isinstance(grade, Grade) and grade.is_error

    def is_praised(self, cursor: int) -> bool:
        """Whether the move was the only good one. Repeated draws past a pair are praised once."""
        if self.grade(cursor) is not Grade.BEST or self.is_after_loss(cursor):
            return False
        odds = self.findings[cursor].odds
        return not self._is_asked_again(cursor) and grades.is_only_good_move(
            odds, self.move(cursor)
        )

    def is_mistake(self, cursor: int) -> bool:
        grade = self.grade(cursor)
        return isinstance(grade, Grade) and grade >= Grade.MISTAKE

    def is_sound(self, cursor: int, move: Move) -> bool:
        finding = self.findings.get(cursor)
        return finding is not None and not grades.grade(finding.odds, move).is_error

    def counts_for_accuracy(self, cursor: int) -> bool:
        """Whether the move counts towards the accuracy: graded, unprompted, not after a loss."""
        own = cursor not in self.prompted and not self.is_after_loss(cursor)
        return own and isinstance(self.grade(cursor), Grade)

    def is_own_error(self, cursor: int) -> bool:
        return self.is_error(cursor) and self.counts_for_accuracy(cursor)

    def luck_before(self, cursor: int) -> float:
        """The change in the chance from the draw that led here, or 0 if there is none of note."""
        if cursor - 1 not in self.findings or cursor not in self.findings:
            return 0
        chance, expected = self.findings[cursor].odds.chance, self.chance_after_choice(cursor - 1)
        notable = abs(chance - expected) >= _NOTABLE_LUCK or chance == 0 < expected
        return chance - expected if notable and not self.move(cursor - 1).cards else 0

    def key_moments(self) -> list[int]:
        return list(filter(self._is_key_moment, range(self.length + 1)))

    def is_well_found(self, cursor: int) -> bool:
        """Whether the player found the only good move unaided, and not just among plain errors."""
        if not self.is_praised(cursor) or cursor in self.prompted:
            return False
        position, played = self.game.positions[cursor], self.move(cursor)
        others = (move for move in position.legal_moves() if move.cards and move != played)
        return not all(self.is_plain_error(cursor, move) for move in others)

    def turning_point(self) -> int | None:
        """The cursor of the losing move, else of the worst error, else of the first key moment."""
        if (lost_at := super().turning_point()) is not None:
            return lost_at
        errors = filter(self.is_own_error, range(self.length))
        return max(errors, key=self._given_up, default=next(iter(self.key_moments()), None))

    def accuracy(self) -> float | None:
        return grades.accuracy(
            [self._given_up(c) for c in filter(self.counts_for_accuracy, range(self.length))]
        )

    def key_decisions(self) -> dict[int, bool]:
        decisions = {}
        for cursor in filter(self.counts_for_accuracy, range(self.length)):
            odds = self.findings[cursor].odds
            pairs = (option.move for option in odds.moves if option.move.cards)
            tempted = any(grades.grade(odds, move) >= Grade.MISTAKE for move in pairs)
            if self.is_mistake(cursor) or (tempted and not self._is_asked_again(cursor)):
                decisions[cursor] = not self.is_error(cursor)
        return decisions

    def mistakes_to_practise(self) -> dict[int, str]:
        """The worst few mistakes' themes, by cursor: one game must not fill a day's practice."""
        mistakes = (
            c for c in range(self.length) if self.is_mistake(c) and self.counts_for_accuracy(c)
        )
        return {
            cursor: self.theme(cursor)
            for cursor in sorted(mistakes, key=self._given_up)[-_MOST_TO_PRACTISE:]
        }

    def account(self) -> Account:
        """Sums up how the chance changed over the game. The report must be complete."""
        opening, ending = (self.findings[cursor].odds.chance for cursor in (0, self.length))
        given_up = sum(map(self._given_up, filter(self.is_own_error, range(self.length))))
        return Account(opening, given_up, ending)

    def worse_error(self, than: int) -> int | None:
        """The cursor of the player's costliest error, if it cost clearly more than move `than`."""
        worst = max(filter(self.is_own_error, range(self.length)), key=self._given_up, default=than)
        return worst if self._given_up(worst) > self._given_up(than) + _CLEARLY_MORE else None

    def _is_asked_again(self, cursor: int) -> bool:
        positions = self.game.positions
        return cursor > 0 and positions[cursor - 1].legal_moves() == positions[cursor].legal_moves()

    def _is_key_moment(self, cursor: int) -> bool:
        if self.is_after_loss(cursor):
            # After the loss, only the error or the draw that makes it visible is a key moment.
            by_error = self.is_error(cursor) and not self.chance_after_choice(cursor)
            return by_error or (self.luck_before(cursor) < 0 and self.chance(cursor) == 0)
        own = self.is_error(cursor) or self.is_well_found(cursor)
        return cursor == self.losing_move or own or bool(self.luck_before(cursor))

    def _given_up(self, cursor: int) -> float:
        return grades.given_up(self.findings[cursor].odds, self.move(cursor))
