"""Keeps the panels and the marks up to date, and says aloud what changes."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from links_qt.coaching.reasons import AnyHint
from links_qt.control.change import Cause, Change
from links_qt.control.controller import GameController
from links_qt.control.hints import HintController
from links_qt.control.practice import PracticeController
from links_qt.control.review_mode import ReviewMode
from links_qt.control.reviews import ReviewController
from links_qt.control.settings import Settings
from links_qt.core.moves import Move
from links_qt.core.slots import Slot
from links_qt.games.ruleset import Ruleset
from links_qt.ui.accessibility import speech
from links_qt.ui.accessibility.narrator import Narrator
from links_qt.ui.games.registry import ui_of
from links_qt.ui.panels.panel import Choice, Message, Panel
from links_qt.ui.practice.messages import PracticeMessages
from links_qt.ui.review.presenter import ReviewPresenter
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.keyboard import Reading
from links_qt.ui.window.endings import Banners
from links_qt.ui.window.hint_notices import HintNotices
from links_qt.ui.window.table_area import TableArea

_AFTER_THE_DEAL_MS = 1200

_Marker = Callable[[Highlights], None]


class Messages(QObject):
    """A remark, such as the reason for a refusal, stays until the player's next action."""

    def __init__(
        self,
        controller: GameController,
        hints: HintController,
        reviews: ReviewController,
        practice: PracticeController,
        settings: Settings,
        banners: Banners,
        notices: HintNotices,
        area: TableArea,
    ) -> None:
        super().__init__(area)
        self._controller = controller
        self._hints = hints
        self._reviews = reviews
        self._practice = practice
        self._tutor = PracticeMessages(controller, practice)
        self._settings = settings
        self._banners = banners
        self._notices = notices
        self._area = area
        self._remark = ""
        self._remark_marks: _Marker | None = None
        self._review_presenters: dict[Ruleset, ReviewPresenter] = {}
        self._review: ReviewPresenter | None = None  # the one that is open
        self._voices: dict[QWidget, speech.Announcer] = {
            panel: speech.Announcer(area.view)
            for panel in (area.banner, area.banner.detail, area.notice)
        }

        keyboard = area.view.keyboard
        area.remarked.connect(self._toggle_remark)
        keyboard.paged.connect(reviews.jump)
        keyboard.reading_asked.connect(self._read_out)
        keyboard.empty_picked.connect(self._read_slot)
        keyboard.confirmed.connect(self._take_first_choice)
        keyboard.escaped.connect(self._escape)
        QTimer.singleShot(_AFTER_THE_DEAL_MS, self, self._prepare_review)

    def offer_lesson(self) -> None:
        self._area.welcoming = True
        # Noted now: writing the settings syncs the disk, which the first move must not wait for.
        self._settings.update(lesson_offered=True)
        self._area.banner.buttons[0].setFocus()

    def remark(self, text: str, marks: _Marker | None = None) -> None:
        self._remark, self._remark_marks = text, marks
        self._voices[self._area.notice].forget()
        if text:
            self._voices[self._area.banner.detail].forget()
        self.refresh()

    def announce(self, text: str) -> None:
        speech.announce(self._area.view, text)

    def refresh(self) -> None:
        controller, area = self._controller, self._area
        game, mode = controller.game, controller.mode
        focus, cursor_shown = area.window().focusWidget(), area.view.keyboard.cursor_shown
        first_choice = area.notice.buttons[0].text()
        area.follow_game()
        reviewing, marks = isinstance(mode, ReviewMode), Highlights(game.position)
        banner, notice = self._messages(marks)
        self._show(area.banner, banner)
        self._voices[area.banner.detail].say_if_new(banner.detail.strip("…") if banner else "")
        self._show(area.notice, notice)
        self._show_review(marks)
        if self._remark and self._remark_marks:
            marks = Highlights(game.position)
            self._remark_marks(marks)
        if controller.selected:
            marks.selection(controller.selected)
        area.game_widgets.show(marks, under_banner=banner is not None)
        area.view.table.set_marks(marks.marks, marks.arrows)
        area.arrange()
        # Next becomes Close, which a second Enter must not press.
        renamed = focus is area.notice.buttons[0] and focus.text() != first_choice and mode.teaches
        if focus and area.isAncestorOf(focus) and (renamed or not focus.isVisibleTo(area)):
            # Qt has tabbed away from the hidden button, which is no reason to show the cursor.
            area.view.keyboard.cursor_shown = cursor_shown and not reviewing
            (self._review.keys_owner if self._review else area.view).setFocus()
            area.view.describe()

    def _messages(self, marks: Highlights) -> tuple[Message | None, Message | None]:
        """The banner and the notice. Only trouble with the library comes on top of a banner."""
        mode, remark, trouble = self._controller.mode, self._remark, self._notices.trouble()
        if self._area.welcoming:
            return self._welcome(), Message(remark) if remark else trouble
        if banner := self._tutor.ending() if mode.teaches else self._banners.ending(marks):
            return banner._replace(detail=remark or banner.detail), trouble
        standing = None
        if not isinstance(mode, ReviewMode):
            standing = self._tutor.notice(marks) if mode.teaches else self._notices.advice(marks)
        if remark and standing and standing.choices:
            # A remark must not take away a way back or a step of the lesson.
            return None, standing._replace(text=f"{remark}\n{standing.text}")
        if remark:
            return None, Message(remark)
        return None, standing if standing and (
            standing.choices or self._hints.advice
        ) else trouble or standing

    def _show(self, panel: Panel, message: Message | None) -> None:
        if message:
            panel.show_message(message)
        panel.setVisible(message is not None)
        self._voices[panel].say_if_new(panel.spoken() if message else "")

    @property
    def _narrator(self) -> Narrator:
        return ui_of(self._controller.game.rules).narrator

    def _show_review(self, marks: Highlights) -> None:
        review = self._reviews.review
        wanted = self._prepare_review() if review else None
        if self._review and self._review is not wanted:
            self._review.hide()
        self._review, self._area.review = wanted, wanted.panel if wanted else None
        if review and wanted:
            wanted.show(review, self._controller.game, marks)

    def _prepare_review(self) -> ReviewPresenter | None:
        """Soon after the launch, so that neither that nor the first review waits for it."""
        area, rules = self._area, self._area.rules
        if rules not in self._review_presenters and (
            review_comments := ui_of(rules).review_comments(self._reviews)
        ):
            self._review_presenters[rules] = ReviewPresenter(
                self._reviews, review_comments, area.view, area
            )
        return self._review_presenters.get(rules)

    def _welcome(self) -> Message:
        lesson = Choice(self.tr("Take the One-Minute Lesson"), self._practice.start_first_lesson)
        return Message(
            self.tr("Pair the free cards that add up to 13. New to the game?"),
            (lesson, Choice(self.tr("Just Play"), self._decline_lesson)),
            self.tr("Welcome to Links Solitaire"),
        )

    def _decline_lesson(self) -> None:
        self._area.welcoming = False
        self.refresh()

    def follow(self, change: Change) -> None:
        self._remark = ""
        # A review has its own words for each step.
        if QAccessible.isActive() and not (self._reviews.review and change.cause is Cause.JUMP):
            self.announce(self._narrator.change(change))
        self._area.welcoming = False
        self.refresh()

    def follow_selection(self) -> None:
        self._remark = ""
        if selected := self._controller.selected:
            self.announce(self._narrator.selection(self._controller.position, selected))
        self.refresh()

    def follow_coach(self) -> None:
        self._remark = ""
        if isinstance(hint := self._hints.advice, AnyHint):
            self.announce(self._narrator.advised_move(self._controller.position, hint.move))
        if self._hints.advice:
            self._area.welcoming = False
        self.refresh()

    def explain_stray(self, move: Move) -> None:
        self._area.view.table.shake(move.cards)
        if self._controller.mode.teaches:
            self.remark("")  # the tutor has its own words for it
        else:
            self.remark(self.tr("That is the move that was played. Look for another."))

    def _toggle_remark(self, text: str, marks: _Marker | None) -> None:
        """A second click on what lit some cards puts the light out."""
        self.remark("" if marks and text == self._remark else text, marks)

    def _read_out(self, what: Reading) -> None:
        narrator = self._narrator
        if what is Reading.PLACE:
            self._read_slot(self._area.view.keyboard.slot)
            return
        read = {
            Reading.FREE_CARDS: narrator.free_cards,
            Reading.STOCK: narrator.stock,
            Reading.OVERVIEW: narrator.overview,
        }[what]
        self.remark(read(self._controller.position))

    def _read_slot(self, slot: Slot) -> None:
        self.remark(self._narrator.whole_slot(self._controller.position, slot))

    def _take_first_choice(self) -> None:
        if self._area.banner.isVisible():
            self._area.banner.buttons[0].click()
        elif self._controller.mode.teaches:
            self._area.notice.buttons[0].click()

    def _escape(self) -> None:
        controller = self._controller
        if controller.selected:
            controller.select(None)
        elif isinstance(controller.mode, ReviewMode):
            self._reviews.back_out()
        elif not controller.mode.recorded and not self._remark:
            controller.resume_play()
        else:
            self._area.welcoming = False
            controller.dismiss_advice()
            self.remark("")
