"""Keeps the panels and the marks up to date, and says aloud what changes."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QWidget

from links_qt.control.controller import Change
from links_qt.control.parts import Parts
from links_qt.core.moves import Move, Refusal
from links_qt.games.links.advice import Hint
from links_qt.games.links.count import breaks_count
from links_qt.ui.messages import Message, Messages
from links_qt.ui.panels.panel import Choice, Panel
from links_qt.ui.stage import Stage
from links_qt.ui.words import speech, teaching
from links_qt.ui.words.errors import refusal_text


class Presenter(QObject):
    """A remark, such as the reason for a refusal, stays until the player's next action."""

    def __init__(self, parts: Parts, stage: Stage) -> None:
        super().__init__(stage)
        self._parts = parts
        self._stage = stage
        self._messages = Messages(parts, self)
        self._remark = ""
        self._said: dict[QWidget, str] = {}

        controller, keyboard = parts.controller, stage.view.keyboard
        controller.changed.connect(self._follow)
        controller.selection_changed.connect(self._follow_selection)
        controller.refused.connect(self._refuse)
        parts.coach.changed.connect(self._follow_coach)
        parts.lesson.strayed.connect(self._stray)
        for signal in (parts.reviewer.changed, parts.settings.changed, parts.session.troubled):
            signal.connect(self.refresh)
        stage.count.explained.connect(self.remark)
        keyboard.reading_asked.connect(self._read_out)
        keyboard.empty_picked.connect(self._read_place)
        keyboard.confirmed.connect(self._take_first_choice)
        keyboard.escaped.connect(self._escape)

    def offer_lesson(self) -> None:
        self._stage.welcoming = True
        # Noted now: writing the settings syncs the disk, which the first move must not wait for.
        self._parts.settings.update(lesson_offered=True)
        self._stage.banner.buttons[0].setFocus()

    def remark(self, text: str) -> None:
        self._remark = text
        self._said.pop(self._stage.notice, None)
        self.refresh()

    def announce(self, text: str) -> None:
        speech.announce(self._stage.view, text)

    def refresh(self) -> None:
        parts, stage, messages = self._parts, self._stage, self._messages
        focus, cursor_shown = QApplication.focusWidget(), stage.view.keyboard.cursor_shown
        banner, reviewing = messages.banner(), parts.reviewer.active
        if stage.welcoming:
            lesson = Choice(self.tr("Take the One-Minute Lesson"), parts.lesson.start)
            banner = messages.welcome((lesson, Choice(self.tr("Just Play"), self._decline_lesson)))
        standing = None if reviewing or (banner and not parts.coach.saying) else messages.notice()
        notice = standing or messages.trouble()
        if self._remark and standing and standing.choices:
            # A remark must not take away a way back or a step of the lesson.
            notice = standing._replace(text=f"{self._remark}\n{standing.text}")
        elif self._remark:
            notice = Message(self._remark)

        stage.banner.title.setText(banner.title if banner else "")
        self._show(stage.banner, banner)
        self._show(stage.notice, notice)
        self._show_review()
        counting = parts.settings.now.show_count or parts.lesson.active
        stage.count.show_position(parts.controller.position, messages.stressed_pair())
        stage.count.setVisible(counting and not banner and not reviewing)
        stage.view.table.set_marks(messages.marks())
        stage.arrange()
        if focus and stage.isAncestorOf(focus) and not focus.isVisible():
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
        panel, active = self._stage.review, self._parts.reviewer.active
        opening = active and panel.isHidden()
        if active:
            panel.show_game(self._parts.controller.game)
        panel.setVisible(active)
        self._say_once(panel, panel.text.text() if active else None)
        self._say_once(panel.timeline, panel.step.text() if active else None)
        if opening:
            panel.timeline.setFocus()

    def _say_once(self, panel: QWidget, text: str | None) -> None:
        if self._said.get(panel) != (text or ""):
            self._said[panel] = text or ""
            self.announce(text or "")

    def _decline_lesson(self) -> None:
        self._stage.welcoming = False
        self.refresh()

    def _follow(self, change: Change) -> None:
        self._remark = ""
        if QAccessible.isActive():
            self.announce(speech.change(change))
        self._stage.welcoming = False
        self.refresh()

    def _follow_selection(self) -> None:
        self._remark = ""
        if selected := self._parts.controller.selected:
            self.announce(speech.selection(self._parts.controller.position, selected))
        self.refresh()

    def _follow_coach(self) -> None:
        self._remark = ""
        if isinstance(hint := self._parts.coach.saying, Hint):
            self.announce(speech.advised_move(self._parts.controller.position, hint.move))
        if self._parts.coach.saying:
            self._stage.welcoming = False
        self.refresh()

    def _refuse(self, refusal: Refusal) -> None:
        self.remark(refusal_text(refusal))

    def _stray(self, move: Move) -> None:
        broken = breaks_count(self._parts.controller.position, move)
        self._stage.view.table.shake(move.cards)
        self.remark(teaching.stray_text(breaks_count=broken))

    def _read_out(self, what: str) -> None:
        position = self._parts.controller.position
        if what == "place":
            self._read_place(self._stage.view.keyboard.place)
        else:
            self.remark((speech.free_cards if what == "free" else speech.whole_count)(position))

    def _read_place(self, place: int) -> None:
        self.remark(speech.whole_place(self._parts.controller.position, place))

    def _take_first_choice(self) -> None:
        if self._stage.banner.isVisible():
            self._stage.banner.buttons[0].click()

    def _escape(self) -> None:
        parts = self._parts
        if parts.controller.selected:
            parts.controller.select(None)
        elif parts.reviewer.active:
            parts.reviewer.close()
        else:
            self._stage.welcoming = False
            parts.coach.dismiss()
            self.remark("")
