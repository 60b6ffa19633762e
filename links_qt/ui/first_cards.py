"""The cards as a still picture, which the window shows while the rest of the program loads."""

from PySide6.QtCore import QEventLoop, QPointF, QRect, QRectF, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from links_qt.control.settings import Preferences
from links_qt.games.game import Game
from links_qt.ui.art.backdrop import paint_backdrop
from links_qt.ui.art.deck import Deck
from links_qt.ui.art.faces import Side
from links_qt.ui.art.theme import Theme
from links_qt.ui.games.registry import layout_of
from links_qt.ui.table.layout import LARGE_INDEX, NORMAL_INDEX
from links_qt.ui.table.outfitter import Outfit

# A window that opens minimised, or on another desktop, is never painted.
_PATIENCE_MILLISECONDS = 300


class FirstCards(QWidget):
    """`table` and `room` are those that the real table had last time, so that nothing jumps."""

    def __init__(
        self, game: Game, theme: Theme, preferences: Preferences, table: QRect, room: QRect
    ) -> None:
        super().__init__()
        self._game = game
        self._theme = theme
        self._preferences = preferences
        self._table = table
        self._room = room
        self._waiting = QTimer(self, singleShot=True, interval=_PATIENCE_MILLISECONDS)
        self._pictures: list[tuple[QPointF, QPixmap]] = []

    def show_in(self, window: QMainWindow) -> Outfit:
        """Returns once it is on the screen, with the art that the real table can go on with."""
        window.setCentralWidget(self)
        window.show()
        outfit = self._render(window.devicePixelRatioF())
        self._waiting.start()
        # Input stays queued, for the real table.
        flags = QEventLoop.ProcessEventsFlag
        while self._waiting.isActive():
            QApplication.processEvents(flags.ExcludeUserInputEvents | flags.WaitForMoreEvents)
        return outfit

    def paintEvent(self, _event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._theme.colours.panel))
            painter.translate(self._table.topLeft())
            painter.scale(1 / ratio, 1 / ratio)
            for corner, picture in self._pictures:
                painter.drawPixmap(corner, picture)
        if self._pictures:
            self._waiting.stop()

    def _render(self, ratio: float) -> Outfit:
        index = LARGE_INDEX if self._theme.large_index else NORMAL_INDEX
        mirrored = self._preferences.left_handed
        layout = layout_of(self._game.rules)(QRectF(self._room), ratio, index, mirrored=mirrored)
        outfit = Outfit(Deck(self._theme, layout.pixels), QPixmap(self._table.size() * ratio))
        for _ in paint_backdrop(outfit.backdrop, self._theme.colours):
            pass
        self._pictures = [(QPointF(), outfit.backdrop)]
        poses = layout.poses(self._game.position)
        for card, pose in sorted(poses.items(), key=lambda item: item[1].z):
            if pose.side is not Side.BURIED:
                face = outfit.deck.face(card, pose.side if pose.face_up else Side.BACK)
                corner = QPointF(pose.x, pose.y) * ratio - QRectF(face.rect()).center()
                self._pictures.append((corner, face))
        self.update()
        return outfit
