"""The table, with the panels that float over its lower edge."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFontInfo, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from links_qt.control.controller import GameController
from links_qt.control.modes import Lesson
from links_qt.control.picker import Picker
from links_qt.control.reviewer import Reviewer
from links_qt.control.settings import Settings
from links_qt.ui.art.theme import theme_for
from links_qt.ui.panels.banner import Banner
from links_qt.ui.panels.count_strip import CountStrip
from links_qt.ui.panels.notice import Notice
from links_qt.ui.panels.review_panel import ReviewPanel
from links_qt.ui.table.view import TableView
from links_qt.ui.words.names import in_french


class Stage(QWidget):
    """Room for the count and for one line is always kept, so the cards never jump for them."""

    def __init__(
        self,
        controller: GameController,
        picker: Picker,
        reviewer: Reviewer,
        settings: Settings,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._controller = controller
        self._settings = settings
        self._open = False
        self.welcoming = False
        self.setAttribute(Qt.WidgetAttribute.WA_NoSystemBackground)
        self.view = TableView(controller, picker, self)
        self.banner = Banner(self)
        self.review = ReviewPanel(reviewer, self)
        self.notice = Notice(self)
        self.count = CountStrip(self)

    def open(self) -> None:
        self._open = True
        self.arrange()

    def arrange(self) -> None:
        if not self._open:
            return
        preferences, in_lesson = self._settings.now, isinstance(self._controller.mode, Lesson)
        theme = theme_for(preferences, french=in_french())
        system = QFontInfo(QApplication.font()).pixelSize()
        em = max(13, system, min(self.height() // 48, self.width() // 56))
        gap = round(em * 0.45)
        widest = min(self.width() - 2 * gap, 82 * em)

        self.count.fit(theme, em, widest)
        bottom = self.height() - gap
        for panel in (self.review, self.banner, self.count, self.notice):
            if not panel.isHidden():
                if not isinstance(panel, CountStrip):
                    teaching = in_lesson and panel is self.notice
                    panel.dress(theme, round(em * 1.15) if teaching else em)
                    panel.fit(widest if panel is self.review else min(widest, 66 * em))
                bottom -= panel.height() + gap * (
                    panel is self.banner or (in_lesson and panel is self.notice)
                )
                panel.move((self.width() - panel.width()) // 2, bottom)
                bottom -= gap

        reserved = gap + round(em * 2.3)
        if preferences.show_count or in_lesson:
            reserved += self.count.height() + gap
        # A panel may reach a little into the table's own margin.
        if not self.review.isHidden() and self.review.height() > reserved:
            reserved = self.review.height() + gap
        self.view.setGeometry(self.rect())
        self.view.arrange(reserved, theme, preferences)
        # Before the first draw the waste's row is empty, and a welcome there hides no card.
        row = self.view.table.layout.waste_row().toRect()
        if self.welcoming and row.width() >= self.banner.width():
            self.banner.move(row.center() - self.banner.rect().center())

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self.arrange()
        return super().event(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.arrange()
