"""The table, and where the panels go on it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMargins, QRect, Qt
from PySide6.QtGui import QFontInfo, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from links_qt.control.controller import GameController
from links_qt.control.modes import Lesson
from links_qt.control.picker import Picker
from links_qt.control.settings import Settings
from links_qt.ui.art.theme import Theme, theme_for
from links_qt.ui.panels.banner import Banner
from links_qt.ui.panels.count_strip import CountStrip
from links_qt.ui.panels.notice import Notice
from links_qt.ui.panels.stock_tray import StockTray
from links_qt.ui.table.view import TableView
from links_qt.ui.words.names import in_french

if TYPE_CHECKING:
    from links_qt.ui.review.panel import ReviewPanel

_WIDE = 1.2
_TABLE_SHAPE = 0.64
_NARROWEST_BESIDE = 600
_TALL_ENOUGH_FOR_TWO_LINES = 560


class Stage(QWidget):
    """Room for the count and a short notice is always kept, so the cards never jump for them."""

    def __init__(
        self,
        controller: GameController,
        picker: Picker,
        settings: Settings,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._controller = controller
        self._settings = settings
        self._open = False
        self.welcoming = False
        self.review: ReviewPanel | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_NoSystemBackground)
        self.view = TableView(controller, picker, self)
        self.banner = Banner(self)
        self.notice = Notice(self)
        self.tray = StockTray(self)
        self.count = CountStrip(self)

    def open(self) -> None:
        self._open = True
        self.arrange()

    def arrange(self) -> None:
        if not self._open:
            return
        preferences = self._settings.now
        theme = theme_for(preferences, french=in_french())
        system = QFontInfo(QApplication.font()).pixelSize()
        em = max(13, system, min(self.height() // 48, self.width() // 56))
        table = self.rect()
        if self.review and not self.review.isHidden():
            table = self._place_review(self.review, theme, em)
        self._stack_panels(table, theme, em)

        room = table.marginsRemoved(
            QMargins(0, 0, 0, self._reserve(em, for_notice=table == self.rect()))
        )
        if table.width() < self.width() and not theme.large_index:
            # Beside a review the table keeps its shape, rather than spread over the spare height.
            spare = max(0, room.height() - round(room.width() * _TABLE_SHAPE))
            room.adjust(0, spare // 3, 0, spare // 3 - spare)
        self.view.setGeometry(self.rect())
        if self.notice.isVisibleTo(self) and self.banner.isHidden():
            covered = self.view.covers_a_card(self.notice.geometry(), room, theme, preferences)
            room.setBottom(self.notice.y() if covered else room.bottom())
        self.view.arrange(room, theme, preferences)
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

    def _place_review(self, review: "ReviewPanel", theme: Theme, em: int) -> QRect:
        """Beside the table in a wide window, under it in a narrow one. Returns what is left."""
        gap, table = _gap(em), self.rect()
        panel = table.marginsRemoved(QMargins(gap, gap, gap, gap))
        if self.width() >= max(_NARROWEST_BESIDE, _WIDE * self.height()):
            panel.setLeft(panel.right() - min(max(18 * em, self.width() // 3), 25 * em))
            table.setRight(panel.left() - 1)
        else:
            panel.setTop(panel.bottom() - min(round(self.height() * 0.48), 37 * em))
            table.setBottom(panel.top() - 1)
        review.dress(theme, em)
        review.fill(panel.size())
        review.move(panel.topLeft())
        return table

    def _stack_panels(self, table: QRect, theme: Theme, em: int) -> None:
        """Upwards from the table's lower edge."""
        gap, in_lesson = _gap(em), isinstance(self._controller.mode, Lesson)
        widest = min(table.width() - 2 * gap, 72 * em)
        self.count.fit(theme, em, widest)
        self.tray.fit(theme, em, widest)
        bottom = table.bottom() + 1 - gap
        for panel in (self.banner, self.count, self.tray, self.notice):
            if panel.isHidden():
                continue
            teaching = in_lesson and panel is self.notice
            if isinstance(panel, Banner | Notice):
                panel.dress(theme, round(em * 1.15) if teaching else em)
                panel.fit(widest)
            bottom -= panel.height() + gap * (teaching or panel is self.banner)
            panel.move(table.left() + (table.width() - panel.width()) // 2, bottom)
            bottom -= gap

    def _reserve(self, em: int, *, for_notice: bool) -> int:
        preferences, gap = self._settings.now, _gap(em)
        lines = 3.5 if self.height() >= _TALL_ENOUGH_FOR_TWO_LINES else 2.3
        reserved = gap + round(em * lines) * for_notice
        if preferences.show_count or isinstance(self._controller.mode, Lesson):
            reserved += self.count.height() + gap
        return reserved + (self.tray.height() + gap) * preferences.show_stock


def _gap(em: int) -> int:
    return round(em * 0.45)
