"""What can happen to a deal. Each `attempt` is as its window last saw it, with its clock."""

from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from links_qt.coaching.reasons import Loss
from links_qt.games.game import Game
from links_qt.record.deal_record import Attempt, Help


class Moment(NamedTuple):
    order: int  # its stamp
    time: datetime  # in the player's time zone


class How(Enum):
    PLAYED = auto()
    PLAYED_AS_HINTED = auto()
    SOLUTION = auto()
    FROM_REVIEW = auto()
    UNDONE = auto()
    REDONE = auto()


class Opened(NamedTuple):
    """The deal is put on a table in a new attempt, whose moves, if it has any, are a file's."""

    attempt: Attempt


class Resumed(NamedTuple):
    attempt: Attempt
    copy_uid: str | None = None  # if another window has the attempt, so this one takes a copy


class Moved(NamedTuple):
    attempt: Attempt
    game: Game
    how: How
    spare_uid: str  # for a new attempt, if this move may not replace the line


class Helped(NamedTuple):
    help: Help


class Hinted(NamedTuple):
    attempt: Attempt


class ShownSolution(NamedTuple):
    attempt: Attempt


class ShownLost(NamedTuple):
    attempt: Attempt
    loss: Loss


class GaveUp(NamedTuple):
    """The player drops the line: for a new deal, a restart, or an earlier position."""

    attempt: Attempt


class SetAside(NamedTuple):
    attempt: Attempt


class Judged(NamedTuple):
    """The solver's verdict has come. `loss` is None if the line can be won, or it cannot tell."""

    attempt: Attempt
    loss: Loss | None


class Graded(NamedTuple):
    attempt: Attempt
    accuracy: float | None


class Timed(NamedTuple):
    attempt: Attempt


class Reset(NamedTuple):
    """The game's history is deleted."""


AttemptEvent = Hinted | ShownSolution | ShownLost | GaveUp | SetAside | Judged | Graded | Timed
Event = Opened | Resumed | Moved | Helped | Reset | AttemptEvent
