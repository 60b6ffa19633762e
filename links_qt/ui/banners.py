"""Chooses the banner that ends a game."""

from PySide6.QtCore import QObject

from links_qt.control.coach import Coach
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.reviewer import Reviewer
from links_qt.control.settings import Settings
from links_qt.core.advice import Loss
from links_qt.core.moves import Outcome
from links_qt.storage.attempt import Origin, Saved
from links_qt.ui.games.registry import presentation_of
from links_qt.ui.panels.panel import Choice, Message
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.victory import Victory


class Banners(QObject):
    def __init__(
        self,
        controller: GameController,
        coach: Coach,
        dealer: Dealer,
        reviewer: Reviewer,
        victory: Victory,
        settings: Settings,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._coach = coach
        self._dealer = dealer
        self._reviewer = reviewer
        self._victory = victory
        self._settings = settings

    def ending(self, marks: Highlights) -> Message | None:
        """Also marks the cards that the banner names."""
        controller = self._controller
        if (
            not controller.mode.can_end
            or (outcome := controller.position.outcome) is Outcome.PLAYING
        ):
            return None
        saved = controller.on_table
        new_deal = Choice(self.tr("New Deal"), self._dealer.new_deal)
        restart = Choice(self.tr("Restart"), self._dealer.restart)
        review = [Choice(self.tr("Review"), self._reviewer.start)]
        review *= self._settings.now.offer_review and saved.game.rules.has_review
        if outcome is Outcome.STUCK:
            text, way_back = self._stuck(saved, marks)
            choices = (
                [*review, *way_back, restart, new_deal]
                if review
                else [new_deal, *way_back, restart]
            )
            if not saved.game.rules.has_review:
                choices = [new_deal]  # with no decisions, another go would end the same way
            title, detail = self.tr("No moves left"), self._victory.appraisal(saved)
            return Message(text, choices, title, detail=detail)
        if win := saved.attempt.win:
            return self._victory.banner(saved, win, [new_deal, *review])
        text = self.tr("That is one way to win it. Restart the deal to try it yourself.")
        if saved.attempt.origin is Origin.WON_FILE:
            text = self.tr("This game was already won, so it adds nothing to your statistics.")
        return Message(text, [restart, new_deal, *review], self.tr("Solved"))

    def _stuck(self, saved: Saved, marks: Highlights) -> tuple[str, list[Choice]]:
        """Takes in the coach's lost notice, if there is one."""
        words, loss = presentation_of(saved.game.rules), self._coach.saying
        lines = [words.stuck(saved.game.position)]
        way_back = Choice(self.tr("Undo"), self._controller.undo)
        if isinstance(loss, Loss):
            lines = [words.loss(loss, marks)]
            if loss.last_winnable is not None:
                way_back = Choice(self.tr("Go Back"), self._controller.go_back)
        if saved.attempt.impossible:
            fair = self.tr("This deal could not be won, so it does not count against you.")
            lines = (
                [*lines, self.tr("It does not count against you.")]
                if isinstance(loss, Loss)
                else [fair]
            )
        return "\n".join(lines), [way_back]
