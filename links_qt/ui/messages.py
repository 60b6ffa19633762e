"""Chooses the banner, the notice and the marks on the cards from the state of the game."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject

from links_qt.control.parts import Parts
from links_qt.core.cards import Card
from links_qt.core.moves import Move, Outcome
from links_qt.games.links.advice import Hint, Loss, Reason
from links_qt.games.links.count import shortage
from links_qt.games.links.rules import partners
from links_qt.storage.attempt import Aid, Origin
from links_qt.ui.art.marks import Mark
from links_qt.ui.panels.panel import Choice
from links_qt.ui.words import coaching, teaching
from links_qt.ui.words.errors import trouble_text
from links_qt.ui.words.names import duration


class Message(NamedTuple):
    text: str
    choices: Sequence[Choice] = ()
    title: str = ""


class Messages(QObject):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(parent)
        self._parts = parts

    def banner(self) -> Message | None:
        parts = self._parts
        position = parts.controller.position
        if parts.reviewer.active or position.outcome is Outcome.PLAYING:
            return None
        if parts.lesson.active:
            return Message(
                self.tr(
                    "Take waste pairs when you can, and pair two pile cards only when the count "
                    "allows it. If in doubt, press H for a hint."
                ),
                [Choice(self.tr("Play"), parts.lesson.leave)],
                self.tr("You know how to win"),
            )
        new_deal = Choice(self.tr("New Deal"), parts.session.new_deal)
        restart = Choice(self.tr("Restart"), parts.session.restart)
        review = [Choice(self.tr("Review"), parts.reviewer.start)] * parts.settings.now.offer_review
        if position.outcome is Outcome.WON:
            if parts.session.attempt.win:
                return Message(self._win_text(), [new_deal, *review], self.tr("You won!"))
            return Message(self._win_text(), [restart, new_deal, *review], self.tr("Solved"))
        text = self.tr("%n card(s) left on the table.", None, position.cards_left)
        if parts.session.attempt.impossible:
            text = self.tr("This deal could not be won, so it does not count against you.")
        undo = Choice(self.tr("Undo"), parts.controller.undo)
        return Message(text, [new_deal, undo, restart, *review], self.tr("No moves left"))

    def welcome(self, choices: tuple[Choice, Choice]) -> Message:
        text = self.tr("Pair the free cards that add up to 13. New to the game?")
        return Message(text, choices, self.tr("Welcome to Links Solitaire"))

    def notice(self) -> Message | None:
        parts = self._parts
        game, saying = parts.controller.game, parts.coach.saying
        if parts.lesson.expected is not None:
            skip = Choice(self.tr("Skip"), parts.lesson.leave)
            return Message(teaching.step_text(parts.lesson.step), [skip])
        if isinstance(saying, Hint):
            return Message(coaching.hint_text(saying, game.position))
        if isinstance(saying, Loss):
            way_out = Choice(self.tr("Back to the last winnable position"), parts.coach.go_back)
            if saying.last_winnable is None:
                way_out = Choice(self.tr("New Deal"), parts.session.new_deal)
            return Message(coaching.loss_text(saying, game), [way_out])
        if saying == "solution":
            stop = Choice(self.tr("Stop"), parts.coach.stop)
            return Message(self.tr("Playing a winning line."), [stop])
        if saying == "thinking":
            return Message(self.tr("Thinking…"))
        if saying == "failed":
            return Message(self.tr("The solver could not be started. Please try again."))
        pair = shortage(game.position) if parts.settings.now.show_count else None
        return Message(coaching.shortage_text(pair)) if pair else None

    def trouble(self) -> Message | None:
        session = self._parts.session
        if not session.troubles:
            return None
        dismiss = Choice(self.tr("OK"), session.dismiss_trouble)
        return Message(trouble_text(session.troubles[0]), [dismiss])

    def marks(self) -> dict[Card, Mark]:
        parts = self._parts
        game, selected = parts.controller.game, parts.controller.selected
        advised, blamed = parts.lesson.expected, None
        if isinstance(hint := parts.coach.saying, Hint):
            advised, blamed = hint.move, hint.rival
        if parts.reviewer.active and game.cursor == parts.reviewer.turn:
            judgement = parts.reviewer.judgement
            advised, blamed = judgement and judgement.better, game.moves[game.cursor]

        def cards(move: Move | None) -> tuple[Card, ...]:
            return () if move is None else move.cards or game.position.stock[:1]

        marks = dict.fromkeys(cards(blamed), Mark.BLAMED)
        if selected:
            marks |= dict.fromkeys(partners(game.position, selected), Mark.PARTNER)
        marks |= dict.fromkeys(cards(advised), Mark.ADVISED)
        return marks | {selected: Mark.SELECTED} if selected else marks

    def stressed_pair(self) -> int | None:
        hint = self._parts.coach.saying
        if isinstance(hint, Hint) and hint.tally and hint.reason is not Reason.WASTE_PAIR:
            return hint.tally.low
        return self._parts.lesson.counted_pair

    def _win_text(self) -> str:
        attempt = self._parts.session.attempt
        if attempt.win is None:
            if attempt.origin is Origin.WON_FILE:
                return self.tr("This game was already won, so it adds nothing to your statistics.")
            return self.tr("That is one way to win it. Restart the deal to try it yourself.")
        text = self.tr("%n move(s).", None, attempt.win.moves)
        if self._parts.settings.now.show_clock:
            text = self.tr("%n move(s) in {time}.", None, attempt.win.moves)
        text = text.format(time=duration(attempt.win.seconds))
        if attempt.win.assisted and attempt.aids == {Aid.LOST_NOTICE}:
            text += "\n" + self.tr(
                "The coach told you when to go back: it counts as a win, but sets no time record."
            )
        elif attempt.win.assisted:
            text += "\n" + self.tr(
                "With the coach’s help on this deal: it counts as a win, but sets no time record."
            )
        return text
