"""Chooses the banner that ends a game or a lesson."""

from PySide6.QtCore import QObject

from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.lesson import Lesson
from links_qt.control.reviewer import Reviewer
from links_qt.control.settings import Settings
from links_qt.core.moves import Outcome
from links_qt.storage.attempt import Aid, Attempt, Origin
from links_qt.ui.games.registry import presentation_of
from links_qt.ui.panels.panel import Choice, Message
from links_qt.ui.words.names import duration


class Banners(QObject):
    def __init__(
        self, controller: GameController, dealer: Dealer, reviewer: Reviewer, settings: Settings
    ) -> None:
        super().__init__()
        self._controller = controller
        self._dealer = dealer
        self._reviewer = reviewer
        self._settings = settings

    def ending(self) -> Message | None:
        controller = self._controller
        position, attempt = controller.position, controller.in_play.attempt
        if not controller.mode.can_end or position.outcome is Outcome.PLAYING:
            return None
        if isinstance(controller.mode, Lesson):
            return Message(
                self.tr(
                    "Take waste pairs when you can, and pair two pile cards only when the count "
                    "allows it. If in doubt, press H for a hint."
                ),
                [Choice(self.tr("Play"), controller.resume_play)],
                self.tr("You know how to win"),
            )
        new_deal = Choice(self.tr("New Deal"), self._dealer.new_deal)
        restart = Choice(self.tr("Restart"), self._dealer.restart)
        rules = controller.game.rules
        review = [Choice(self.tr("Review"), self._reviewer.start)]
        review *= self._settings.now.offer_review and rules.has_review
        if position.outcome is Outcome.WON:
            if attempt.win:
                return Message(self._win_text(attempt), [new_deal, *review], self.tr("You won!"))
            return Message(self._win_text(attempt), [restart, new_deal, *review], self.tr("Solved"))
        text = presentation_of(rules).stuck(position)
        if attempt.impossible:
            text = self.tr("This deal could not be won, so it does not count against you.")
        undo = Choice(self.tr("Undo"), controller.undo)
        return Message(text, [new_deal, undo, restart, *review], self.tr("No moves left"))

    def _win_text(self, attempt: Attempt) -> str:
        if attempt.win is None:
            if attempt.origin is Origin.WON_FILE:
                return self.tr("This game was already won, so it adds nothing to your statistics.")
            return self.tr("That is one way to win it. Restart the deal to try it yourself.")
        text = self.tr("%n move(s).", None, attempt.win.moves)
        if self._settings.now.show_clock:
            text = self.tr("%n move(s) in {time}.", None, attempt.win.moves)
        text = text.format(time=duration(attempt.win.seconds))
        if not attempt.win.assisted:
            return text
        if attempt.origin is Origin.FILE_MOVES:
            why = self.tr("Begun from a file’s moves: it counts as a win, but sets no record.")
        elif attempt.aids == {Aid.LOST_NOTICE}:
            why = self.tr(
                "The coach told you when to go back: it counts as a win, but sets no record."
            )
        else:
            why = self.tr(
                "With the coach’s help on this deal: it counts as a win, but sets no record."
            )
        return f"{text}\n{why}"
