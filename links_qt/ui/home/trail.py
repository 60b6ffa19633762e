"""The Journey as a picture: ten countries, and a trail of buttons that winds through them."""

from collections.abc import Collection
from functools import partial
from itertools import pairwise
from math import ceil, sin

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QLabel, QWidget

from links_qt.control.journey import JourneyController
from links_qt.control.settings import Look
from links_qt.games.journey import Chapter, Place, Stop, chapters
from links_qt.record.deal_record import MOST_STARS
from links_qt.record.prizes import Prize, reward_of
from links_qt.ui.art.paths import fill, painting, pen, placed, stroke, tint
from links_qt.ui.art.scenery import draw_land
from links_qt.ui.art.skin import ON_ACCENT, Skin
from links_qt.ui.games.registry import text_of
from links_qt.ui.home.markers import Marker, PlaceMarker, RewardMarker
from links_qt.ui.home.screen import line
from links_qt.ui.panels.panel import as_sentences, least_target
from links_qt.ui.text.journey_text import stars_text, stop_name
from links_qt.ui.text.names import game_name
from links_qt.ui.text.prize_text import prize_text
from links_qt.ui.text.win_text import DOT

# In widths of a marker.
_SKY, _ABOVE_A_ROW, _ROW, _BELOW_A_ROW = 2.1, 2.7, 2.3, 2.6
_LEAST_PITCH, _WIDEST_PITCH, _SIDE, _WAVE = 1.32, 2.1, 1.5, 0.3
_MOST_IN_A_CHAPTER = 13
_BY_KEY = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_PIN = "M0 0 L-5 -8 C-10 -19 10 -19 5 -8 Z"


def chapter_title(chapter: Chapter) -> str:
    return text_of(chapter.course).chapter_title(chapter.theme)


class Trail(QWidget):
    """Tab follows the trail, and the arrow keys go the way that they point."""

    place_chosen = Signal(object)  # a Place
    reward_chosen = Signal(object)  # a RewardMarker
    reached = Signal(object)  # the Marker that a key has moved to

    def __init__(
        self,
        journey: JourneyController,
        earned: Collection[Prize],
        skin: Skin,
        em: int,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._journey, self._skin, self._progress = journey, skin, journey.progress
        self._next = self._journey.next_place()
        self._size = max(round(em * 2.8), least_target() - 2)
        self._lands: list[QRectF] = []
        self._titles: list[QLabel] = []
        self._chapters = [self._add_chapter(chapter, earned) for chapter in chapters()]
        self.markers = [marker for markers in self._chapters for marker in markers]
        self.here = self.marker_of(self._next) or self.markers[-1]
        for index, marker in enumerate(self.markers):
            marker.setProperty("key", f"marker {index}")
            marker.installEventFilter(self)

    def marker_of(self, place: Place | None) -> Marker | None:
        found = (m for m in self.markers if isinstance(m, PlaceMarker) and m.place == place)
        return next(found, None)

    def eventFilter(self, marker: QObject, event: QEvent) -> bool:
        assert isinstance(marker, Marker)
        if isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in _BY_KEY:
            self.reached.emit(marker)
        is_press = event.type() is QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and (target := self._by_key(marker, event)):
            target.setFocus(Qt.FocusReason.TabFocusReason)
            return True
        return False

    def resizeEvent(self, _event: QResizeEvent) -> None:
        size, width = self._size, self.width()
        span = min(width - 2 * _SIDE * size, _WIDEST_PITCH * size * (_MOST_IN_A_CHAPTER - 1))
        rows = ceil(_MOST_IN_A_CHAPTER / (1 + span // (_LEAST_PITCH * size)))
        top, way, self._lands = _SKY * size, 1, []
        for markers, title in zip(self._chapters, self._titles, strict=True):
            title.adjustSize()
            title.move((width - title.width()) // 2, round(top + 0.5 * size))
            y, left = top + (_ABOVE_A_ROW - _ROW) * size, markers
            for rows_left in range(rows, 0, -1):
                count, y = ceil(len(left) / rows_left), y + _ROW * size
                for column, marker in enumerate(left[:count]):
                    x = width / 2 + way * span * (column / (count - 1) - 0.5)
                    wave = _WAVE * size * sin(column * 1.05 + y)
                    marker.move((QPointF(x, y + wave) - marker.centre).toPoint())
                left, way = left[count:], -way
            self._lands.append(QRectF(0, top, width, y + _BELOW_A_ROW * size - top))
            top = self._lands[-1].bottom()
        self.setMinimumHeight(round(top - size))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, unit = self._skin.look, self._size / 24
        with painting(self) as painter:
            if look is not Look.CONTRAST:
                self._draw_sky(painter)
            for number, land in enumerate(self._lands, 1):
                if look is Look.CONTRAST:
                    painter.setPen(pen("#ffffff", 1))
                    painter.drawLine(land.topLeft(), land.topRight())
                elif land.adjusted(0, -45 * unit, 0, 10 * unit).intersects(QRectF(event.rect())):
                    draw_land(painter, number, land, unit, dim=look is Look.DARK)
            self._draw_trail(painter)
            if self._next:
                tip = self._spot(self.here) - QPointF(0, self._size * 0.66)
                with placed(painter, tip.x(), tip.y(), self._size / 26):
                    stroke(painter, _PIN, ON_ACCENT, 1.6)
                    fill(painter, _PIN, self._skin.colours.accent)
                    fill(painter, "O0 -11 2.3", ON_ACCENT)

    def _add_chapter(self, chapter: Chapter, earned: Collection[Prize]) -> list[Marker]:
        stars, most = self._progress.stars(chapter), MOST_STARS * len(chapter.stops)
        name = self.tr("Chapter {number}, {game}: {title}").format(
            number=chapter.number, game=game_name(chapter.game), title=chapter_title(chapter)
        )
        parts = [f"{chapter.number}. {chapter_title(chapter)}", game_name(chapter.game)]
        title = line(self, DOT.join(parts + [f"★ {stars}/{most}"] * bool(stars)), "chapter")
        title.setAccessibleName(as_sentences(name, stars_text(stars, most)))
        self._titles.append(title)
        markers = [self._add_place(place) for place in chapter.places]
        reward = reward_of(chapter.number)
        prize = RewardMarker(
            reward, earned=reward in earned, skin=self._skin, size=self._size, parent=self
        )
        prize.describe(prize_text(reward, earned=prize.is_done))
        prize.clicked.connect(lambda: self.reward_chosen.emit(prize))
        for marker in (*markers, prize):
            marker.setAccessibleDescription(name)
        return [*markers, prize]

    def _add_place(self, place: Place) -> Marker:
        is_done, is_next = self._progress.is_done(place), place == self._next
        if isinstance(place, Stop):
            stars, name = self._progress.best.get(place, 0), stop_name(place)
            kind = self.tr("A whole deal") if place.is_whole_deal else self.tr("An ending")
            said = [name, kind, stars_text(stars, MOST_STARS) if is_done else ""]
        else:
            stars, title = int(is_done), text_of(place.chapter.course).title(place.theme)
            name = self.tr("Lesson: {title}").format(title=title)
            said = [name, self.tr("Done") if is_done else ""]
        marker = PlaceMarker(
            place, stars, is_next=is_next, skin=self._skin, size=self._size, parent=self
        )
        marker.is_under_way = self._journey.is_under_way(place)
        said.append(self.tr("Under way") if marker.is_under_way else "")
        marker.describe(as_sentences(*said, self.tr("You are here") if is_next else ""))
        marker.clicked.connect(partial(self._choose, place))
        return marker

    def _choose(self, place: Place, _checked: bool = False) -> None:
        self.place_chosen.emit(place)

    def _by_key(self, marker: Marker, event: QKeyEvent) -> Marker | None:
        markers, key = self.markers, Qt.Key
        index = markers.index(marker)
        chapter = next(n for n, own in enumerate(self._chapters) if marker in own)
        before = self._chapters[max(0, chapter - 1)][0]
        after = next((own[0] for own in self._chapters[chapter + 1 :]), marker)
        back, on = markers[max(0, index - 1)], markers[min(len(markers) - 1, index + 1)]
        left, right = (back, on) if back.x() < on.x() else (on, back)
        targets: dict[int, Marker] = {
            key.Key_Up: self._in_next_row(marker, -1),
            key.Key_Down: self._in_next_row(marker, 1),
            key.Key_Left: left,
            key.Key_Right: right,
            key.Key_Home: markers[0],
            key.Key_End: markers[-1],
            key.Key_PageUp: before,
            key.Key_PageDown: after,
        }
        return targets.get(event.key())

    def _in_next_row(self, marker: Marker, way: int) -> Marker:
        """The nearest that is above it (-1) or below it (1)."""
        beyond = (m for m in self.markers if (m.y() - marker.y()) * way > self._size)
        return min(beyond, key=lambda m: (m.pos() - marker.pos()).manhattanLength(), default=marker)

    def _spot(self, marker: Marker) -> QPointF:
        return QPointF(marker.pos()) + marker.centre

    def _draw_sky(self, painter: QPainter) -> None:
        size, dusk = self._size, 260 if self._skin.look is Look.DARK else 100
        sky = QLinearGradient(0, 0, 0, _SKY * size)
        sky.setColorAt(0, QColor("#4d93b8").darker(dusk))
        sky.setColorAt(1, QColor("#f3d9a0").darker(dusk))
        painter.fillRect(QRectF(0, 0, self.width(), (_SKY + 1) * size), sky)
        with placed(painter, self.width() * 0.5, size * 1.45, size):
            fill(painter, "O0 0 1.05", tint("#fff3c8", 0.25 * 100 / dusk))
            fill(painter, "O0 0 0.68", QColor("#fff3c8").darker(dusk // 2 + 50))

    def _draw_trail(self, painter: QPainter) -> None:
        """A dotted line, which is solid gold wherever it leads on from something done."""
        size, colours = self._size, self._skin.colours
        dotted = pen(tint("#ffffff", 0.75), size * 0.085)
        dotted.setDashPattern([0.1, 2.3])
        for first, second in pairwise(self.markers):
            start, end = self._spot(first), self._spot(second)
            out = into = QPointF((end.x() - start.x()) / 2, 0)
            if abs(out.x()) < size / 4:  # down to the next row, in a bend around the outside
                out = QPointF(size * (1.45 if start.x() > self.width() / 2 else -1.45), 0)
                into = -out
            leg = QPainterPath(start)
            leg.cubicTo(start + out, end - into, end)
            painter.strokePath(leg, pen(tint("#000000", 0.2), size * 0.34))
            painter.strokePath(leg, pen(colours.accent, size * 0.11) if first.is_done else dotted)
