"""The floor to measure against: a PySide6 window with 52 pixmaps that answers one key."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView


class View(QGraphicsView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_D:
            self.scene().items()[0].hide()


def main() -> int:
    application = QApplication(sys.argv)
    scene = QGraphicsScene()
    scene.setBackgroundBrush(QColor("#1b6e53"))
    for card in range(52):
        pixmap = QPixmap(140, 196)
        pixmap.fill(QColor("white"))
        with QPainter(pixmap) as painter:
            painter.fillRect(8, 8, 30, 30, QColor("#b3162b"))
            painter.drawText(60, 30, str(card))
        scene.addPixmap(pixmap).setPos(card % 7 * 160, card // 7 * 70)
    view = View(scene)
    view.resize(1180, 820)
    view.show()
    return application.exec()


if __name__ == "__main__":
    sys.exit(main())
