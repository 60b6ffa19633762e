"""The score on the table, which counts up as points come."""

from PySide6.QtCore import QEasingCurve, QLocale, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from links_qt.ui.accessibility.speech import announce
from links_qt.ui.art.skin import Palette

_COUNTING_MS = 900
_LEAST_BONUS = 25  # a gain that is worth showing, and saying
_FOR_THE_FIGURE = 0.64  # of the height
_SMALLEST_TEXT = 11


class ScoreBoard(QLabel):
    """A large figure over a small line. It is a label so that a screen reader finds it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.colours: Palette | None = None
        self.points = self._best = self._bonus = 0
        self.counting = QVariantAnimation(self, duration=_COUNTING_MS)
        self.counting.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.counting.valueChanged.connect(lambda: self.update())
        self.counting.finished.connect(self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    @property
    def shown(self) -> int:
        """The figure on the screen, which is behind `points` while it counts up."""
        return int(self.counting.currentValue()) if self._is_counting else self.points

    def show_score(self, points: int, best: int, *, earned: bool, animated: bool) -> None:
        """`earned` says that a rise comes from a move, and not from another game."""
        shown, gain = self.shown, points - self.points
        self.points, self._best = points, best
        self.setAccessibleName(self.tr("Score: {points}").format(points=QLocale().toString(points)))
        if earned and gain >= _LEAST_BONUS:
            announce(self, self.accessibleName())
        if gain > 0 and earned and animated and (gain >= _LEAST_BONUS or self._is_counting):
            self._bonus = gain if gain >= _LEAST_BONUS else self._bonus
            self.counting.stop()
            self.counting.setStartValue(shown)
            self.counting.setEndValue(points)
            self.counting.start()
        elif gain:
            self.counting.stop()
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if (colours := self.colours) is None:
            return
        number, upper = QLocale().toString, self.height() * _FOR_THE_FIGURE
        caption = self.tr("Score")
        if self._is_counting:
            caption = f"+{number(self._bonus)}"
        elif self._best > self.points:
            caption = self.tr("Best {points}").format(points=number(self._best))
        colour = colours.accent if self._is_counting else colours.text
        font = QFont(self.font())
        with QPainter(self) as painter:
            painter.setPen(QColor(colour))
            for text, top, height, weight in (
                (number(self.shown), 0, upper, QFont.Weight.DemiBold),
                (caption, upper, self.height() - upper, QFont.Weight.Normal),
            ):
                font.setPixelSize(max(_SMALLEST_TEXT, round(height * 0.66)))
                font.setWeight(weight)
                painter.setFont(font)
                painter.drawText(
                    QRectF(0, top, self.width(), height), Qt.AlignmentFlag.AlignCenter, text
                )

    @property
    def _is_counting(self) -> bool:
        return self.counting.state() is QVariantAnimation.State.Running
