"""Keeps the panels and the marks up to date, and says aloud what changes."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible

from links_qt.control.change import Cause, Change
from links_qt.control.coach import Coach
from links_qt.control.controller import GameController
from links_qt.control.modes import Lesson
from links_qt.control.review import Review
from links_qt.control.reviewer import Reviewer
from links_qt.control.settings import Settings
from links_qt.core.moves import Move
from links_qt.games.links.advice import Hint
from links_qt.games.links.count import Tally, breaks_count
from links_qt.games.links.rules import View
from links_qt.ui.banners import Banners
from links_qt.ui.notices import Notices
from links_qt.ui.panels.panel import Choice, Message, Panel
from links_qt.ui.stage import Stage
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.keyboard import Reading
from links_qt.ui.words import counting, speech, teaching

if TYPE_CHECKING:
    from links_qt.ui.review.presenter import ReviewPresenter

_AFTER_THE_DEAL_MS = 1200


class Presenter(QObject):
    """A remark, such as the reason for a refusal, stays until the player's next action."""

    def __init__(
        self,
        controller: GameController,
        coach: Coach,
        reviewer: Reviewer,
        settings: Settings,
        banners: Banners,
        notices: Notices,
        stage: Stage,
    ) -> None:
        super().__init__(stage)
        self._controller = controller
        self._coach = coach
        self._reviewer = reviewer
        self._settings = settings
        self._banners = banners
        self._notices = notices
        self._stage = stage
        self._remark = ""
        self._lit_pair: int | None = None
        self._review: ReviewPresenter | None = None
        self._voices: dict[Panel, speech.Announcer] = {
            panel: speech.Announcer(stage.view) for panel in (stage.banner, stage.notice)
        }

        keyboard = stage.view.keyboard
        stage.count.title.clicked.connect(self._explain_count)
        stage.count.pair_chosen.connect(self._light_pair)
        stage.count.stock.clicked.connect(self._toggle_stock)
        keyboard.paged.connect(reviewer.jump)
        keyboard.reading_asked.connect(self._read_out)
        keyboard.empty_picked.connect(self._read_place)
        keyboard.confirmed.connect(self._take_first_choice)
        keyboard.escaped.connect(self._escape)
        QTimer.singleShot(_AFTER_THE_DEAL_MS, self, self._prepare_review)

    def offer_lesson(self) -> None:
        self._stage.welcoming = True
        # Noted now: writing the settings syncs the disk, which the first move must not wait for.
        self._settings.update(lesson_offered=True)
        self._stage.banner.buttons[0].setFocus()

    def remark(self, text: str, lit_pair: int | None = None) -> None:
        self._remark, self._lit_pair = text, lit_pair
        self._voices[self._stage.notice].forget()
        self.refresh()

    def announce(self, text: str) -> None:
        speech.announce(self._stage.view, text)

    def refresh(self) -> None:
        controller, saying, stage = self._controller, self._coach.saying, self._stage
        game, mode = controller.game, controller.mode
        focus, cursor_shown = stage.window().focusWidget(), stage.view.keyboard.cursor_shown
        banner = self._welcome() if stage.welcoming else self._banners.ending()
        reviewing = isinstance(mode, Review)
        marks = Highlights(game.position)
        standing = None if reviewing or (banner and not saying) else self._notices.advice(marks)
        notice = standing or self._notices.trouble()
        if self._remark and standing and standing.choices:
            # A remark must not take away a way back or a step of the lesson.
            notice = standing._replace(text=f"{self._remark}\n{standing.text}")
        elif self._remark:
            notice = Message(self._remark)

        stage.banner.title.setText(banner.title if banner else "")
        self._show(stage.banner, banner)
        self._show(stage.notice, notice)
        self._show_review(marks)
        if self._remark and self._lit_pair:
            marks = Highlights(game.position)
            marks.pair(self._lit_pair)
        if controller.selected:
            marks.selection(controller.selected)
        self._show_count(marks, hidden=banner is not None)
        stage.view.table.set_marks(marks.marks, marks.arrows)
        stage.arrange()
        if focus and stage.isAncestorOf(focus) and not focus.isVisibleTo(stage):
            # Qt has tabbed away from the hidden button, which is no reason to show the cursor.
            stage.view.keyboard.cursor_shown = cursor_shown and not reviewing
            (self._review.keys_owner if self._review and reviewing else stage.view).setFocus()
            stage.view.describe()

    def _show(self, panel: Panel, message: Message | None) -> None:
        if message:
            panel.text.setText(message.text)
            panel.offer(message.choices)
        panel.setVisible(message is not None)
        spoken = (message.title, message.text) if message else ()
        self._voices[panel].say_if_new(". ".join(filter(None, spoken)))

    def _show_count(self, marks: Highlights, *, hidden: bool) -> None:
        stage, position, preferences = self._stage, self._controller.position, self._settings.now
        wanted = preferences.show_count or isinstance(self._controller.mode, Lesson)
        stage.count.show_position(position, marks.stressed_pair)
        stage.count.stock.setChecked(preferences.show_stock)
        stage.count.setVisible(wanted and not hidden)
        if preferences.show_stock:
            stage.tray.show_stock(View.of(position), marks.stock_ranks)
        stage.tray.setVisible(preferences.show_stock and not hidden)

    def _show_review(self, marks: Highlights) -> None:
        if review := self._reviewer.review:
            self._prepare_review().show(review, self._controller.game, marks)
        elif self._review:
            self._review.hide()

    def _prepare_review(self) -> "ReviewPresenter":
        """Soon after the launch, so that neither that nor the first review waits for it."""
        if self._review is None:
            from links_qt.ui.review.presenter import ReviewPresenter

            self._review = ReviewPresenter(self._reviewer, self._stage.view, self._stage)
            self._stage.review = self._review.panel
        return self._review

    def _welcome(self) -> Message:
        lesson = Choice(self.tr("Take the One-Minute Lesson"), self._controller.start_lesson)
        return Message(
            self.tr("Pair the free cards that add up to 13. New to the game?"),
            (lesson, Choice(self.tr("Just Play"), self._decline_lesson)),
            self.tr("Welcome to Links Solitaire"),
        )

    def _decline_lesson(self) -> None:
        self._stage.welcoming = False
        self.refresh()

    def follow(self, change: Change) -> None:
        self._remark = ""
        # A review has its own words for each step.
        if QAccessible.isActive() and not (self._reviewer.review and change.cause is Cause.JUMP):
            self.announce(speech.change(change))
        self._stage.welcoming = False
        self.refresh()

    def follow_selection(self) -> None:
        self._remark = ""
        if selected := self._controller.selected:
            self.announce(speech.selection(self._controller.position, selected))
        self.refresh()

    def follow_coach(self) -> None:
        self._remark = ""
        if isinstance(hint := self._coach.saying, Hint):
            self.announce(speech.advised_move(self._controller.position, hint.move))
        if self._coach.saying:
            self._stage.welcoming = False
        self.refresh()

    def explain_stray(self, move: Move) -> None:
        broken = breaks_count(self._controller.position, move)
        self._stage.view.table.shake(move.cards)
        if self._reviewer.review:
            self.remark(self.tr("That is the move that was played. Look for another."))
        else:
            self.remark(teaching.stray_text(breaks_count=broken))

    def _explain_count(self) -> None:
        self.remark(counting.count_explanation())

    def _light_pair(self, pair: Tally) -> None:
        """A second click on the chip puts the light out."""
        if self._remark and self._lit_pair == pair.low:
            self.remark("")
        else:
            self.remark(counting.pair_text(pair, View.of(self._controller.position)), pair.low)

    def _toggle_stock(self, shown: bool) -> None:
        self._settings.update(show_stock=shown)
        self.announce(self._stage.tray.accessibleName() if shown else "")

    def _read_out(self, what: Reading) -> None:
        position = self._controller.position
        if what is Reading.PLACE:
            self._read_place(self._stage.view.keyboard.place)
        elif what is Reading.FREE_CARDS:
            self.remark(speech.free_cards(position))
        elif what is Reading.STOCK:
            self.remark(counting.stock_text(View.of(position)))
        else:
            self.remark(speech.whole_count(position))

    def _read_place(self, place: int) -> None:
        self.remark(speech.whole_place(self._controller.position, place))

    def _take_first_choice(self) -> None:
        if self._stage.banner.isVisible():
            self._stage.banner.buttons[0].click()

    def _escape(self) -> None:
        controller = self._controller
        if controller.selected:
            controller.select(None)
        elif isinstance(controller.mode, Review):
            self._reviewer.back_out()
        else:
            self._stage.welcoming = False
            controller.dismiss_advice()
            self.remark("")
