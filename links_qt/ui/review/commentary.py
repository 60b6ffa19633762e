"""Chooses what a review says and marks at the position on the table. Each game has a subclass."""

from typing import Any, ClassVar

from PySide6.QtCore import QObject

from links_qt.control.review import Review
from links_qt.control.reviewer import Reviewer
from links_qt.games.game import Game
from links_qt.ui.panels.panel import Choice, Tone
from links_qt.ui.review.comment import Comment
from links_qt.ui.review.timeline import Timeline
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.words.names import move_name


class Commentary(QObject):
    """A position of the game is shown before its move, with that move marked."""

    timeline: ClassVar[type[Timeline]]

    def __init__(self, reviewer: Reviewer) -> None:
        super().__init__()
        self._reviewer = reviewer

    def comment(self, review: Review, game: Game, marks: Highlights) -> Comment:
        """Also marks the cards that the comment names."""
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

    def summary(self, report: Any) -> str:
        """Of a complete report."""
        raise NotImplementedError

    def note(self) -> str:
        """The small print."""
        raise NotImplementedError

    def _on_line(self, review: Review, cursor: int, marks: Highlights) -> Comment:
        raise NotImplementedError

    def _on_trial(self, review: Review, game: Game[Any], marks: Highlights) -> Comment | None:
        """One move off the line, if anything is known of it."""
        raise NotImplementedError

    def _heading(self, cursor: int, verdict: str = "") -> str:
        number = self.tr("Move {number}").format(number=cursor + 1)
        return f"{number} · {verdict}" if verdict else number

    def _back(self) -> Choice:
        return Choice(self.tr("Back to the Game"), self._reviewer.back_out)

    def _find_or_show(self, *, again: bool = False) -> list[Choice]:
        text = self.tr("Try Again") if again else self.tr("Find the Better Move")
        return [Choice(text, self._reviewer.search), self._show_it()]

    def _show_it(self) -> Choice:
        return Choice(self.tr("Show It"), self._reviewer.reveal)
