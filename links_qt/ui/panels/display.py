"""The one display of a game's score, time and cards left."""

from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QLocale, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from links_qt.ui.accessibility.speech import announce
from links_qt.ui.art.paths import painting, tint
from links_qt.ui.art.skin import Palette
from links_qt.ui.text.names import duration

_COUNTING_MS = 900
_LEAST_BONUS = 25  # a gain that is worth showing, and saying
_SMALLEST_TEXT = 10
_SCORE_CELL = 1.3  # times as wide as the others
_CENTRED = Qt.AlignmentFlag.AlignCenter


class Figures(NamedTuple):
    """What the display shows. Whatever is None is left out."""

    cards: int = 0
    seconds: int | None = None
    points: int | None = None
    best_points: int = 0
    best_seconds: int | None = None


class Display(QLabel):
    """Figures over their captions, each in a fixed cell. A label, so a screen reader finds it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.colours: Palette | None = None
        self.figures, self._bonus = Figures(), 0
        self._is_blank = False
        self.counting = QVariantAnimation(self, duration=_COUNTING_MS)
        self.counting.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.counting.valueChanged.connect(lambda: self.update())
        self.counting.finished.connect(self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def shown_points(self) -> int:
        """The score on the screen, which lags while it counts up."""
        return int(self.counting.currentValue()) if self._is_counting else self.figures.points or 0

    def show_figures(self, figures: Figures, *, earned: bool, animated: bool) -> None:
        """`earned` says that a rise in the score comes from a move, and not from another game."""
        shown, gain = self.shown_points, (figures.points or 0) - (self.figures.points or 0)
        self.figures = figures
        left = self.tr("%n card(s) left", None, figures.cards)
        score = self.tr("Score: {points}").format(points=QLocale().toString(figures.points or 0))
        self.setAccessibleName(left if figures.points is None else f"{score}. {left}")
        self.show_time(figures.seconds)
        if earned and gain >= _LEAST_BONUS:
            announce(self, score)
        if gain > 0 and earned and animated and (gain >= _LEAST_BONUS or self._is_counting):
            self._bonus = gain if gain >= _LEAST_BONUS else self._bonus
            self.counting.stop()
            self.counting.setStartValue(shown)
            self.counting.setEndValue(figures.points)
            self.counting.start()
        elif gain:
            self.counting.stop()

    def set_blank(self, is_blank: bool) -> None:
        if is_blank != self._is_blank:
            self._is_blank = is_blank
            self.update()

    def show_time(self, seconds: int | None) -> None:
        self.figures = self.figures._replace(seconds=seconds)
        # Not in its name, or a screen reader might read out every tick.
        self.setWhatsThis("" if seconds is None else duration(seconds))
        self.update()

    def cells(self) -> list[tuple[str, str]]:
        """Each figure, with its caption."""
        cards, seconds, points, best_points, best_seconds = self.figures
        number, best, cells = QLocale().toString, self.tr("Best {figure}"), []
        if points is not None:
            caption = best.format(figure=number(best_points)) if best_points > points else ""
            caption = f"+{number(self._bonus)}" if self._is_counting else caption
            cells.append((number(self.shown_points), caption or self.tr("Score")))
        if seconds is not None:
            caption = best.format(figure=duration(best_seconds)) if best_seconds else ""
            cells.append((duration(seconds), caption or self.tr("Time")))
        return [*cells, (str(cards), self.tr("Cards left"))]

    def paintEvent(self, _event: QPaintEvent) -> None:
        if (colours := self.colours) is None or self._is_blank:
            return
        cells, height = self.cells(), self.height()
        caption_size = max(_SMALLEST_TEXT, min(height * 0.21, self.width() / 22))
        shares = [_SCORE_CELL] * (self.figures.points is not None) + [1.0] * len(cells)
        unit, lower = self.width() / sum(shares[: len(cells)]), caption_size * 1.3
        figure_size = min((height - lower) * 0.72, unit * 0.31)
        top = (height - lower - figure_size * 1.2) / 2
        with painting(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(tint(colours.panel, 0.55))
            painter.drawRoundedRect(QRectF(self.rect()), height * 0.16, height * 0.16)
            for index, (figure, caption) in enumerate(cells):
                is_lit = self._is_counting and index == 0
                width = unit * shares[index]
                box = QRectF(unit * sum(shares[:index]), top, width, figure_size * 1.2)
                painter.setPen(QColor(colours.accent if is_lit else colours.text))
                self._write(painter, box, figure, figure_size, QFont.Weight.DemiBold)
                painter.setPen(QColor(colours.accent if is_lit else colours.muted))
                box = QRectF(box.left(), box.bottom(), width, lower)
                self._write(painter, box, caption, caption_size, QFont.Weight.Normal)

    def _write(
        self, painter: QPainter, box: QRectF, text: str, size: float, weight: QFont.Weight
    ) -> None:
        """A text that is too long for its cell is narrowed."""
        font = QFont(self.font())
        font.setPixelSize(round(size))
        font.setWeight(weight)
        if (
            over := QFontMetricsF(font).horizontalAdvance(text) / max(1, box.width() - size * 0.8)
        ) > 1:
            font.setStretch(max(1, int(100 / over)))
        painter.setFont(font)
        painter.drawText(box, _CENTRED | Qt.TextFlag.TextDontClip, text)

    @property
    def _is_counting(self) -> bool:
        return self.counting.state() is QVariantAnimation.State.Running
