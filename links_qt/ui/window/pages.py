"""The middle of the window: the table, or a screen that a mode puts in its place."""

from PySide6.QtWidgets import QStackedWidget

from links_qt.ui.modes.registry import Presenters
from links_qt.ui.window.table_area import TableArea


class Pages(QStackedWidget):
    def __init__(self, presenters: Presenters, area: TableArea) -> None:
        super().__init__(area.parentWidget())
        self._presenters, self._area = presenters, area
        self.addWidget(area)

    @property
    def shows_table(self) -> bool:
        return self.currentWidget() is self._area

    def refresh(self) -> None:
        presenter = self._presenters.current
        page = presenter.screen() or self._area
        if page is not self.currentWidget():
            if self.indexOf(page) < 0:
                self.addWidget(page)
            # Or Qt would tab from the page that goes, which shows the keyboard's cursor.
            self.setFocus()
            self.setCurrentWidget(page)
            (presenter.focus_widget() if self.shows_table else page).setFocus()
