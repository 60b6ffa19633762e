"""What the coach, a review and the referee may write in the record of an attempt."""

from links_qt.coaching.reasons import Loss
from links_qt.record.attempt import Aid, Attempt, FirstTry, Origin
from links_qt.record.library import Library


class Notes:
    """None of it changes a move."""

    def __init__(self, library: Library, attempt: Attempt) -> None:
        self._library = library
        self.attempt = attempt

    def aid(self, aid: Aid) -> None:
        self._library.note_aid(self.attempt, aid)

    def shown_lost(self, loss: Loss) -> None:
        self.attempt.shown_lost = True
        if loss.last_winnable is None:
            self.attempt.impossible = True
        self._library.amend(self.attempt)

    def impossible(self) -> None:
        self.attempt.impossible = True
        self._library.amend(self.attempt)

    def lose_first_try(self, *, late: bool = False) -> None:
        """Only for a deal that is known to be winnable."""
        self._library.settle(self.attempt, FirstTry.LOST, late=late)

    def give_up(self) -> None:
        """The player leaves a lost line of a winnable deal."""
        if self.attempt.origin is Origin.DEAL and self.attempt.played:
            self.attempt.lost_at = self.attempt.lost_at or self.attempt.updated_at
            self._library.amend(self.attempt)
            self.lose_first_try()
