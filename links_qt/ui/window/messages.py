"""Keeps the banner, the notice and the marks on the cards up to date."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from links_qt.control.controller import GameController
from links_qt.control.hints import HintController
from links_qt.control.reason_finder import ReasonFinder
from links_qt.control.review_mode import ReviewMode
from links_qt.control.reviews import ReviewController
from links_qt.control.show_me import ShowMeController, ShowMeMode
from links_qt.control.training import TrainingController
from links_qt.core.moves import Move
from links_qt.games.registry import GAMES, MAIN_GAME
from links_qt.ui.accessibility import speech
from links_qt.ui.games.registry import ui_of
from links_qt.ui.panels.panel import Choice, Message, Panel
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.names import game_name
from links_qt.ui.window.endings import Endings
from links_qt.ui.window.hint_notices import HintNotices
from links_qt.ui.window.review_display import ReviewDisplay
from links_qt.ui.window.table_area import TableArea

if TYPE_CHECKING:
    from links_qt.ui.coach.show_me_notices import ShowMeNotices
    from links_qt.ui.training.messages import TrainingMessages

_Marker = Callable[[Highlights], None]


class Messages(QObject):
    """Chooses what shows. A remark, such as a refusal's reason, stays until the next action."""

    games_asked = Signal()
    first_screen = Signal(bool)  # whether the main game's welcome shows

    def __init__(
        self,
        controller: GameController,
        hints: HintController,
        reviews: ReviewController,
        training: TrainingController,
        reasons: ReasonFinder,
        show_me: ShowMeController,
        endings: Endings,
        notices: HintNotices,
        area: TableArea,
    ) -> None:
        super().__init__(area)
        self._controller = controller
        self._hints = hints
        self._reviews = reviews
        self._training = training
        self._reasons = reasons
        self._show_me = show_me
        self._endings = endings
        self._notices = notices
        self._area = area
        self._remark = ""
        self._remark_marks: _Marker | None = None
        self._review = ReviewDisplay(reviews, reasons, show_me, area)
        self._voices: dict[QWidget, speech.Announcer] = {
            panel: speech.Announcer(area.view) for panel in (area.banner, area.notice)
        }

        training.ran_out.connect(lambda: self.remark(self._training_messages.nothing_due()))
        keyboard = area.view.keyboard
        area.remarked.connect(self._toggle_remark)
        keyboard.confirmed.connect(self._take_first_choice)
        keyboard.paged.connect(show_me.step)
        keyboard.escaped.connect(self._escape)

    def offer_lesson(self) -> None:
        self._area.welcoming = True
        self.refresh()
        self._area.banner.buttons[0].setFocus()

    def remark(self, text: str, marks: _Marker | None = None) -> None:
        self._remark, self._remark_marks = text, marks
        self._voices[self._area.notice].forget()
        self.refresh()

    def refresh(self) -> None:
        controller, area = self._controller, self._area
        game, mode = controller.game, controller.mode
        focus, cursor_shown = area.window().focusWidget(), area.view.keyboard.cursor_shown
        pressed = next((button for button in area.notice.buttons if button is focus), None)
        name = pressed and pressed.text()
        area.follow_game()
        reviewing, marks = isinstance(mode, ReviewMode), Highlights(game.position)
        banner, notice = self._messages(marks)
        self._show(area.banner, banner)
        self._show(area.notice, notice)
        self.first_screen.emit(area.welcoming and game.rules is MAIN_GAME)
        self._review.refresh(game, marks)
        if self._remark and self._remark_marks:
            marks = Highlights(game.position)
            self._remark_marks(marks)
        if controller.selected:
            marks.selection(controller.selected)
        area.game_widgets.show(marks, under_banner=banner is not None)
        area.view.table.set_marks(marks.marks, marks.arrow)
        area.arrange()
        # Next becomes Close, which a second Enter must not press.
        renamed = pressed and pressed.text() != name and mode.teaches
        gone = focus and not (focus.isVisibleTo(area) and focus.isEnabled())
        if focus and area.isAncestorOf(focus) and (renamed or gone):
            # Qt has tabbed away from the hidden button, which is no reason to show the cursor.
            area.view.keyboard.cursor_shown = cursor_shown and not reviewing
            self._review.focus_widget.setFocus()
            area.view.describe()

    @cached_property
    def _training_messages(self) -> "TrainingMessages":
        from links_qt.ui.training.messages import TrainingMessages

        return TrainingMessages(self._controller, self._training, self._reasons, self._show_me)

    @cached_property
    def _show_me_notices(self) -> "ShowMeNotices":
        from links_qt.ui.coach.show_me_notices import ShowMeNotices

        return ShowMeNotices(self._show_me)

    def _messages(self, marks: Highlights) -> tuple[Message | None, Message | None]:
        """The banner and the notice. Only a remark, or trouble, comes on top of a banner."""
        mode, remark, trouble = self._controller.mode, self._remark, self._notices.trouble()
        if self._area.welcoming:
            return self._welcome(), Message(remark) if remark else trouble
        if isinstance(mode, ShowMeMode):
            step = self._show_me_notices.notice(mode, marks)
            return None, step._replace(text=remark or step.text)
        if (
            banner := self._training_messages.ending()
            if mode.teaches
            else self._endings.banner(marks)
        ):
            return banner, Message(remark) if remark else trouble
        standing = None
        if not isinstance(mode, ReviewMode):
            standing = (
                self._training_messages.notice(marks)
                if mode.teaches
                else self._notices.advice(marks)
            )
        if remark and standing and standing.choices and (mode.teaches or self._hints.advice):
            # A remark must not take away a way back or a step of the lesson.
            return None, standing._replace(text=f"{remark}\n{standing.text}")
        if remark:
            return None, Message(remark)
        urgent = standing and (mode.teaches or self._hints.advice)
        return None, standing if urgent else trouble or standing

    def _show(self, panel: Panel, message: Message | None) -> None:
        if message:
            panel.show_message(message)
        panel.setVisible(message is not None)
        self._voices[panel].say_if_new(panel.spoken() if message else "")

    def _welcome(self) -> Message:
        lesson = Choice(self.tr("One-Minute Lesson"), self._training.start_first_lesson)
        play = Choice(self.tr("Just Play"), self.end_welcome)
        if (shown := self._controller.rules) is not MAIN_GAME:
            title = self.tr("Welcome to {game}").format(game=game_name(shown))
            return Message(ui_of(shown).guide().tagline, (lesson, play), title)
        others = ", ".join(game_name(rules) for rules in GAMES.values() if rules is not MAIN_GAME)
        text = self.tr(
            "Pair the free cards that add up to 13.\nThree more games are here too: {games}."
        )
        return Message(
            text.format(games=others),
            (lesson, play, Choice(self.tr("More Games…"), self.games_asked.emit)),
            self.tr("Welcome to Links Solitaire"),
        )

    def end_welcome(self) -> None:
        self._area.welcoming = False
        self.refresh()

    def follow_change(self) -> None:
        self._area.welcoming = False
        self.drop_remark()

    def follow_coach(self) -> None:
        self._area.welcoming &= not self._hints.advice
        self.drop_remark()

    def drop_remark(self) -> None:
        self._remark = ""
        self.refresh()

    def explain_stray(self, move: Move) -> None:
        """Answers a legal move that the mode does not allow. Training has its own words for it."""
        self._area.view.table.shake(move.cards)
        text = self.tr("That is the move that was played. Look for another.")
        self.remark(text if self._reviews.review else "")

    def _toggle_remark(self, text: str, marks: _Marker | None) -> None:
        """Shows a remark, or puts it away on a second click on whatever lit its cards."""
        self.remark("" if marks and text == self._remark else text, marks)

    def _take_first_choice(self) -> None:
        if self._area.banner.isVisible():
            self._area.banner.buttons[0].click()
        elif self._controller.mode.teaches:
            self._area.notice.main_button.click()

    def _escape(self) -> None:
        controller = self._controller
        if controller.selected:
            controller.select(None)
        elif isinstance(controller.mode, ShowMeMode):
            self._show_me.close()
        elif isinstance(controller.mode, ReviewMode):
            self._reviews.back_out()
        elif not controller.mode.recorded and not self._remark:
            controller.resume_play()
        else:
            self._area.welcoming = False
            controller.dismiss_advice()
            self.remark("")
