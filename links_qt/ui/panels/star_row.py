"""A win's three stars, each over the words that earn it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from links_qt.ui.art.stars import MOST_STARS, draw_star
from links_qt.ui.panels.panel import plain_label


class StarRow(QLabel):
    """The row of a win's stars. It is a label so that a screen reader finds it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.stars, self.colour = 0, ""
        self._captions = [plain_label(self, "goal") for _ in range(MOST_STARS)]
        self._grid = QGridLayout(self)
        for column, caption in enumerate(self._captions):
            caption.setWordWrap(False)
            caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._grid.addWidget(caption, 0, column)

    def show_stars(self, stars: int) -> None:
        self.stars = stars
        texts = (self.tr("A win"), self.tr("No help"), self.tr("No going back"))
        for index, caption in enumerate(self._captions):
            caption.setText(texts[index])
            caption.setEnabled(index < stars)
        rule = self.tr(
            "One star for a win, two with no help from the coach, three with no undo or restart "
            "either."
        )
        self.setAccessibleName(self.tr("%n star(s) out of 3.", None, stars) if stars else "")
        self.setAccessibleDescription(rule)
        self.setToolTip(rule)
        self.setVisible(stars > 0)
        self.update()

    def fit(self, em: int) -> None:
        widest = max(caption.sizeHint().width() for caption in self._captions)
        for column in range(MOST_STARS):
            self._grid.setColumnMinimumWidth(column, widest + em)
        self._grid.setContentsMargins(0, round(em * 2.7), 0, em // 4)
        self._grid.setSpacing(0)
        self.setFixedSize(self._grid.sizeHint())

    def paintEvent(self, _event: QPaintEvent) -> None:
        column = QRectF(0, 0, self.width() / MOST_STARS, self._grid.contentsMargins().top())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(MOST_STARS):
                centre = column.translated(index * column.width(), 0).center()
                size = column.height() * 0.88
                draw_star(painter, centre, size, self.colour, earned=index < self.stars)
