"""Keeps the banner, the notice and the marks on the cards up to date."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from links_qt.control.context import Context
from links_qt.core.cards import Card
from links_qt.core.moves import Move, Refusal
from links_qt.games.registry import MAIN_GAME
from links_qt.ui.accessibility import speech
from links_qt.ui.art.marks import Mark
from links_qt.ui.games.registry import ui_of
from links_qt.ui.modes.registry import Presenters
from links_qt.ui.panels.panel import Choice, Message
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.error_text import refusal_text, trouble_text
from links_qt.ui.text.names import game_name, sentence
from links_qt.ui.text.signs import card_sign
from links_qt.ui.window.table_area import TableArea

_BRIEF_MS = 2500
_Marker = Callable[[Highlights], None]


class Messages(QObject):
    """Shows what the mode's presenter gives. A remark on top stays until the next action."""

    def __init__(self, context: Context, presenters: Presenters, area: TableArea) -> None:
        super().__init__(area)
        self._context = context
        self._presenters = presenters
        self._area = area
        self._remark = ""
        self._remark_marks: _Marker | None = None
        self._welcoming = False
        self._banner_voice, self._notice_voice = (speech.Announcer(area.view) for _ in range(2))
        self._brief = QTimer(self, singleShot=True, interval=_BRIEF_MS)
        self._brief.timeout.connect(self.drop_remark)
        # Later, since a win's panel is put up for an instant before its celebration hides it.
        self._seen = QTimer(self, singleShot=True, interval=0)
        self._seen.timeout.connect(self._note_prizes_told)
        area.stage.ended.connect(self._seen.start)
        area.chosen.connect(self._note_prizes_told)
        area.chosen.connect(self._forget_remark)

        keyboard, pencil = area.view.keyboard, context.pencil
        presenters.remarked.connect(self.remark)
        area.remarked.connect(self._toggle_remark)
        keyboard.confirmed.connect(self._take_first_choice)
        keyboard.paged.connect(lambda direction: presenters.current.page(direction))
        keyboard.escaped.connect(self._escape)
        context.controller.refused.connect(self._explain_refusal)
        context.controller.mismatched.connect(self._show_sum)
        context.controller.strayed.connect(self._explain_stray)
        # What the pencil has done is all that a screen reader has of a link.
        pencil.used.connect(self._tell_link)
        pencil.pointed.connect(self._tell_pencil_place)
        pencil.refused.connect(
            lambda: self.remark(self.tr("A link joins two face-up cards that add up to 13."))
        )

    def offer_lesson(self) -> None:
        self._welcoming = True
        self.refresh()
        if self._area.banner:
            self._area.banner.buttons[0].setFocus()

    def remark(self, text: str, marks: _Marker | None = None) -> None:
        self._remark, self._remark_marks = text, marks
        self._brief.stop()
        self._notice_voice.forget()
        self.refresh()

    def refresh(self) -> None:
        controller, area, presenter = self._context.controller, self._area, self._presenters.current
        game, options = controller.game, presenter.options()
        focus, cursor_shown = area.window().focusWidget(), area.view.keyboard.cursor_shown
        pressed = next((button for button in area.notice.buttons if button is focus), None)
        name = pressed and pressed.text()
        area.follow_game(options)
        banner, notice = self._messages(marks := Highlights(game.position))
        area.show_banner(banner)
        if banner and banner.prizes:
            self._seen.start()
        self._banner_voice.say_if_new(area.banner.spoken() if area.banner else "")
        if notice:
            area.notice.show_message(notice)
        area.notice.setVisible(notice is not None)
        self._notice_voice.say_if_new(area.notice.spoken() if notice else "")
        before, area.review = area.review, presenter.panel(marks)
        if before and before is not area.review:
            before.hide()
        if self._remark and self._remark_marks:
            marks = Highlights(game.position)
            self._remark_marks(marks)
        if controller.selected:
            marks.selection(controller.selected)
        area.game_widgets.show(marks, under_banner=banner is not None)
        area.view.table.set_marks(marks.marks, marks.arrows)
        area.arrange()
        # Next becomes Close, which a second Enter must not press.
        renamed = pressed and pressed.text() != name and options.teaches
        gone = focus and not (focus.isVisibleTo(area) and focus.isEnabled())
        if focus and area.isAncestorOf(focus) and (renamed or gone):
            # Qt has tabbed away from the hidden button, which is no reason to show the cursor.
            area.view.keyboard.cursor_shown = cursor_shown and not area.review
            presenter.focus_widget().setFocus()
            area.view.describe()

    def _messages(self, marks: Highlights) -> tuple[Message | None, Message | None]:
        """The banner and the notice. Only a remark, or trouble, comes on top of a banner."""
        presenter, recorder, trouble = self._presenters.current, self._context.recorder, None
        if recorder.trouble:
            dismiss = Choice(self.tr("OK"), recorder.dismiss_trouble)
            trouble = Message(trouble_text(recorder.trouble), [dismiss])
        banner = self._welcome() if self._welcoming else presenter.banner(marks)
        notice = None if banner else presenter.notice(marks)
        if self._remark:
            return banner, presenter.with_remark(notice, self._remark)
        return banner, notice if notice and notice.urgent else trouble or notice

    def _welcome(self) -> Message:
        rules = self._context.controller.rules
        choices = (
            Choice(
                self.tr("One-Minute Lesson"), lambda: self._context.journey.start_first_lesson()
            ),
            Choice(self.tr("Just Play"), self.end_welcome),
        )
        if rules.name == MAIN_GAME:
            text = self.tr("Pair the free cards that add up to 13.")
            return Message(text, choices, self.tr("Welcome to Links Solitaire"))
        title = self.tr("Welcome to {game}").format(game=game_name(rules.name))
        return Message(ui_of(rules).tagline(), choices, title)

    def end_welcome(self) -> None:
        self._welcoming = False
        self.refresh()

    def follow_change(self) -> None:
        self._welcoming = False
        self.drop_remark()

    def follow_coach(self) -> None:
        self._welcoming &= not self._context.hints.advice
        self.drop_remark()

    def drop_remark(self) -> None:
        self._forget_remark()
        self.refresh()

    def _note_prizes_told(self) -> None:
        if self._area.shows_a_win:
            self._context.prizes.note_told()

    def _forget_remark(self) -> None:
        self._remark = ""
        self._brief.stop()

    def _explain_refusal(self, refusal: Refusal) -> None:
        self.remark(refusal_text(refusal))
        self._area.view.table.shake(refusal.cards)

    def _show_sum(self, refusal: Refusal) -> None:
        self.remark(refusal_text(refusal))
        self._brief.start()

    def _explain_stray(self, move: Move) -> None:
        self._area.view.table.shake(move.cards)
        self.remark(self._presenters.current.stray_text())

    def _tell_link(self, card: Card) -> None:
        text = self.tr("Your note on {card} is erased.")
        if partner := self._context.pencil.partner(card):
            text = self.tr("Your note: {card} goes with {partner}.")
        self.remark(
            sentence(text.format(card=card_sign(card), partner=partner and card_sign(partner)))
        )

    def _tell_pencil_place(self, card: Card) -> None:
        text = self.tr("The pencil is on {card}. L links it.").format(card=card_sign(card))
        self.remark(text, lambda marks: marks.cards([card], Mark.NAMED))

    def _toggle_remark(self, text: str, marks: _Marker | None) -> None:
        """Shows a remark, or puts it away on a second click on whatever lit its cards."""
        self.remark("" if marks and text == self._remark else text, marks)

    def _take_first_choice(self) -> None:
        if self._area.banner:
            self._area.banner.buttons[0].click()
        elif self._area.view.table.options.teaches:
            self._area.notice.main_button.click()

    def _escape(self) -> None:
        controller = self._context.controller
        if controller.selected:
            controller.select(None)
        elif self._area.stage.is_on:
            self._area.stage.skip()
        else:
            self._welcoming = False
            self._presenters.current.escape(remark_shows=bool(self._remark))
            self.remark("")
