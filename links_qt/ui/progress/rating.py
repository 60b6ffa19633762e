"""The player's rating: its figure, its curve among the simulated players, and what costs most."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from links_qt.coaching.rating import SETTLED_AFTER, Evidence, Rating, ratings
from links_qt.games.ruleset import Ruleset
from links_qt.ui.art.paths import painting, pen, tint
from links_qt.ui.dialogs.widgets import label
from links_qt.ui.games.registry import ui_of
from links_qt.ui.look.dialog_style import dialog_colours
from links_qt.ui.progress.training import WeaknessRow

FEWEST_GAMES = 3  # with fewer, the range is most of the scale
_MOST_POINTS = 90
_TOP = 100


class _Curve(QWidget):
    """The rating after each game, in the band of its uncertainty."""

    points: Sequence[Rating] = ()
    landmarks: Mapping[str, int] = {}

    def paintEvent(self, _event: QPaintEvent) -> None:
        metrics, colours = self.fontMetrics(), dialog_colours()
        names = {f"{rating}  {name}": rating for name, rating in self.landmarks.items()}
        line, margin = metrics.height(), max(map(metrics.horizontalAdvance, names), default=0) + 12
        plot = QRectF(self.rect()).adjusted(1, line / 2, -margin, -1)

        def trace(values: Sequence[int]) -> list[QPointF]:
            step = plot.width() / max(1, len(values) - 1)
            heights = (plot.bottom() - plot.height() * value / _TOP for value in values)
            return [QPointF(plot.left() + index * step, y) for index, y in enumerate(heights)]

        with painting(self) as painter:
            for name, rating in names.items():
                across = QLineF(*trace([rating, rating]))
                painter.setPen(pen(tint(colours.text, 0.22), 1))
                painter.drawLine(across)
                painter.setPen(QColor(colours.muted))
                place = QRectF(plot.right() + 10, across.y1() - line / 2, margin, line)
                painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, name)
            curve, lows, highs = (trace([point[at] for point in self.points]) for at in range(3))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(tint(colours.accent, 0.2))
            painter.drawPolygon(QPolygonF([*lows, *reversed(highs)]))
            painter.setPen(pen(colours.accent, 2))
            painter.drawPolyline(QPolygonF(curve))
            painter.setBrush(QColor(colours.accent))
            for end in curve[-1:]:
                painter.drawEllipse(end, 3, 3)


class RatingCard(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("tile")
        self.title, self.figure = label(self, scale=1.15), label(self, scale=3)
        self.range, self.standing = label(self, name="muted"), label(self, name="muted")
        self.curve = _Curve(self)
        # The landmarks that lie closest must have a line each.
        self.curve.setMinimumHeight(9 * self.fontMetrics().height())
        self.caption, self.weakness = label(self, name="muted"), WeaknessRow(self)

        words = QVBoxLayout()
        words.setSpacing(2)
        for line in (self.title, self.figure, self.range):
            words.addWidget(line)
        words.addSpacing(6)
        words.addWidget(self.standing)
        words.addStretch()
        top, box = QHBoxLayout(), QVBoxLayout(self)
        top.addLayout(words, 3)
        top.addLayout(chart := QVBoxLayout(), 7)
        chart.addWidget(self.curve, 1)
        chart.addWidget(self.caption)
        box.addLayout(top, 1)
        box.addWidget(self.weakness)
        self.setToolTip(
            self.tr(
                "It compares each of your own moves with the others that you had.\n"
                "Luck, the level and the result play no part. Recent games weigh most."
            )
        )

    def show_games(self, rules: Ruleset, games: Sequence[Evidence]) -> None:
        self.setVisible(len(games) >= FEWEST_GAMES)
        if len(games) < FEWEST_GAMES or rules.rating is None:
            return
        curve, names = ratings(games), ui_of(rules).landmark_names()
        now = curve[-1]
        # The first points show little but what is expected of any newcomer.
        shown = curve[min(FEWEST_GAMES, len(curve) - 1) - 1 :]
        self.curve.points = shown[:: -(len(shown) // _MOST_POINTS + 1)][::-1]
        caption = self.tr(
            "Your choice of moves in your last %Ln game(s), beside four simulated players.",
            None,
            now.games,
        )
        self.caption.setText(caption)
        self.curve.landmarks = {names[name]: at for name, at in rules.rating.landmarks.items()}
        self.curve.update()
        self.curve.setAccessibleName(
            self.tr("From {first} to {last}, over %Ln game(s)", None, now.games).format(
                first=curve[FEWEST_GAMES - 1].rating, last=now.rating
            )
        )
        self.title.setText(
            self.tr("Provisional rating") if now.is_provisional else self.tr("Your rating")
        )
        self.figure.setText(str(now.rating))
        self.range.setText(
            self.tr("Out of 100. Probably {low} to {high}.").format(low=now.low, high=now.high)
        )
        self.standing.setText(self._standing(now))

    def _standing(self, now: Rating) -> str:
        if now.is_provisional:
            return self.tr("It settles after %n more game(s).", None, SETTLED_AFTER - now.games)
        ahead = [(name, at) for name, at in self.curve.landmarks.items() if at > now.rating]
        if not ahead:
            return self.tr("As good as the best simulated player.")
        text = self.tr("Next to catch: {name}, at {rating}.")
        return text.format(name=ahead[0][0], rating=ahead[0][1])
