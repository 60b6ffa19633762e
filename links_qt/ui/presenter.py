"""Keeps the panels and the marks up to date, and says aloud what changes."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from links_qt.control.change import Change
from links_qt.control.coach import Coach
from links_qt.control.controller import GameController
from links_qt.control.modes import Lesson
from links_qt.control.review import Review
from links_qt.control.settings import Settings
from links_qt.core.moves import Move
from links_qt.games.links.advice import Hint
from links_qt.games.links.count import breaks_count
from links_qt.ui import marking
from links_qt.ui.banners import Banners
from links_qt.ui.notices import Notices
from links_qt.ui.panels.panel import Choice, Message, Panel
from links_qt.ui.stage import Stage
from links_qt.ui.table.keyboard import Reading
from links_qt.ui.words import speech, teaching


class Presenter(QObject):
    """A remark, such as the reason for a refusal, stays until the player's next action."""

    def __init__(
        self,
        controller: GameController,
        coach: Coach,
        settings: Settings,
        banners: Banners,
        notices: Notices,
        stage: Stage,
    ) -> None:
        super().__init__(stage)
        self._controller = controller
        self._coach = coach
        self._settings = settings
        self._banners = banners
        self._notices = notices
        self._stage = stage
        self._remark = ""
        self._said: dict[QWidget, str] = {}

        keyboard = stage.view.keyboard
        stage.count.explained.connect(self.remark)
        keyboard.reading_asked.connect(self._read_out)
        keyboard.empty_picked.connect(self._read_place)
        keyboard.confirmed.connect(self._take_first_choice)
        keyboard.escaped.connect(self._escape)

    def offer_lesson(self) -> None:
        self._stage.welcoming = True
        # Noted now: writing the settings syncs the disk, which the first move must not wait for.
        self._settings.update(lesson_offered=True)
        self._stage.banner.buttons[0].setFocus()

    def remark(self, text: str) -> None:
        self._remark = text
        self._said.pop(self._stage.notice, None)
        self.refresh()

    def announce(self, text: str) -> None:
        speech.announce(self._stage.view, text)

    def refresh(self) -> None:
        controller, saying, stage = self._controller, self._coach.saying, self._stage
        game, mode = controller.game, controller.mode
        focus, cursor_shown = stage.window().focusWidget(), stage.view.keyboard.cursor_shown
        banner = self._welcome() if stage.welcoming else self._banners.ending()
        reviewing = isinstance(mode, Review)
        standing = None if reviewing or (banner and not saying) else self._notices.advice()
        notice = standing or self._notices.trouble()
        if self._remark and standing and standing.choices:
            # A remark must not take away a way back or a step of the lesson.
            notice = standing._replace(text=f"{self._remark}\n{standing.text}")
        elif self._remark:
            notice = Message(self._remark)

        stage.banner.title.setText(banner.title if banner else "")
        self._show(stage.banner, banner)
        self._show(stage.notice, notice)
        self._show_review()
        counting = self._settings.now.show_count or isinstance(mode, Lesson)
        stage.count.show_position(game.position, marking.stressed_pair(game, mode, saying))
        stage.count.setVisible(counting and not banner and not reviewing)
        stage.view.table.set_marks(marking.marks(game, mode, saying, controller.selected))
        stage.arrange()
        if focus and stage.isAncestorOf(focus) and not focus.isVisibleTo(stage):
            # Qt has tabbed away from the hidden button, which is no reason to show the cursor.
            stage.view.keyboard.cursor_shown = cursor_shown
            stage.view.setFocus()
            stage.view.describe()

    def _show(self, panel: Panel, message: Message | None) -> None:
        if message:
            panel.text.setText(message.text)
            panel.offer(message.choices)
        panel.setVisible(message is not None)
        self._say_once(panel, message and ". ".join(filter(None, (message.title, message.text))))

    def _show_review(self) -> None:
        panel, mode = self._stage.review, self._controller.mode
        active = isinstance(mode, Review)
        opening = active and panel.isHidden()
        if isinstance(mode, Review):
            panel.show_game(mode, self._controller.game)
        panel.setVisible(active)
        self._say_once(panel, panel.text.text() if active else None)
        self._say_once(panel.timeline, panel.step.text() if active else None)
        if opening:
            panel.timeline.setFocus()

    def _say_once(self, panel: QWidget, text: str | None) -> None:
        if self._said.get(panel) != (text or ""):
            self._said[panel] = text or ""
            self.announce(text or "")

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
        if QAccessible.isActive():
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
        self.remark(teaching.stray_text(breaks_count=broken))

    def _read_out(self, what: Reading) -> None:
        position = self._controller.position
        if what is Reading.PLACE:
            self._read_place(self._stage.view.keyboard.place)
        elif what is Reading.FREE_CARDS:
            self.remark(speech.free_cards(position))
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
            controller.resume_play()
        else:
            self._stage.welcoming = False
            controller.dismiss_advice()
            self.remark("")
