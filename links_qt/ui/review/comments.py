"""Chooses what a review says and marks at the position on the table. Each game has a subclass."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, cast

from PySide6.QtCore import QObject

from links_qt.coaching.report import AnyReport
from links_qt.control.review_mode import ReviewMode
from links_qt.control.reviews import ReviewController
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.ui.panels.panel import Choice, Tone
from links_qt.ui.review.timeline import R, Timeline
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.names import move_name


class Option(NamedTuple):
    move: Move
    chance: float
    verdict: str  # that chance, as it is shown


class Comment(NamedTuple):
    """A review's words on one position. `options` are its legal moves, `played` the game's own."""

    heading: str
    paragraphs: Sequence[str]
    tone: Tone = Tone.PLAIN
    choices: Sequence[Choice] = ()
    options: Sequence[Option] = ()
    played: Move | None = None
    luck: str = ""  # about the draw that led here

    @property
    def spoken(self) -> str:
        return " ".join(filter(None, (self.luck, f"{self.heading}.", *self.paragraphs)))


class ReviewComments(QObject, Generic[R]):
    """Writes a review's comments. Each position is shown before its move, with that move marked."""

    timeline: type[Timeline[R]]

    def __init__(self, reviews: ReviewController) -> None:
        super().__init__()
        self._reviews = reviews

    def comment(self, review: ReviewMode, game: Game, marks: Highlights) -> Comment:
        """The comment on the position on the table. It also marks the cards that it names."""
        cursor = review.anchor(game)
        if review.is_trial(game):
            on_first_move = game.cursor == cursor + 1 and self._on_trial(review, game, marks)
            text = self.tr("These moves are only a trial: your game is unchanged.")
            return on_first_move or Comment(
                self.tr("Trying a line"), [text], choices=[self._back()]
            )
        if review.searching_at == cursor:
            text = self.tr("Find something better than {move}, and play it on the table.")
            said = [text.format(move=move_name(review.report.move(cursor)))]
            return Comment(self.tr("Find the better move"), said, Tone.PRAISE, [self._show_it()])
        return self._on_line(review, cursor, marks)

    @abstractmethod
    def summary(self, report: R) -> str:
        """Sums up the game in a line. The report must be complete."""

    @abstractmethod
    def note(self) -> str:
        """The small print under every comment."""

    @abstractmethod
    def _on_line(self, review: ReviewMode, cursor: int, marks: Highlights) -> Comment: ...

    @abstractmethod
    def _on_trial(self, review: ReviewMode, game: Game, marks: Highlights) -> Comment | None:
        """Comments on the first move off the game's own line, if anything is known of it."""

    def _report(self, review: ReviewMode) -> R:
        return cast(R, review.report)

    def _heading(self, cursor: int, verdict: str = "") -> str:
        number = self.tr("Move {number}").format(number=cursor + 1)
        return f"{number} · {verdict}" if verdict else number

    def _back(self) -> Choice:
        return Choice(self.tr("Back to the Game"), self._reviews.back_out)

    def _find_or_show(self, *, again: bool = False) -> list[Choice]:
        text = self.tr("Try Again") if again else self.tr("Find the Better Move")
        return [Choice(text, self._reviews.search), self._show_it()]

    def _show_it(self) -> Choice:
        return Choice(self.tr("Show It"), self._reviews.reveal)


AnyReviewComments = ReviewComments[AnyReport]
