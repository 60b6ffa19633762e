"""The items of the scene. They hold a look, never the state of the game."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from links_qt.core.cards import Card
from links_qt.ui.art.deck import Deck
from links_qt.ui.art.faces import Side
from links_qt.ui.art.marks import Mark
from links_qt.ui.table.pose import Pose

HIDDEN = Pose(0, 0, opacity=0)


class Sprite(QGraphicsPixmapItem):
    """A pixmap centred on its pose. `unit` is the logical size of one of its pixels."""

    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.pose = HIDDEN
        self.unit = 1.0
        self.smooth = True
        self._worn: QPixmap | None = None
        self.setVisible(False)

    def wear(self, pixmap: QPixmap) -> None:
        if pixmap is not self._worn:
            self._worn = pixmap
            self.setPixmap(pixmap)
            self.setOffset(-pixmap.width() / 2, -pixmap.height() / 2)

    def undress(self) -> None:
        """Lets go of a pixmap of a size that is no longer used."""
        self._worn = None
        self.setPixmap(QPixmap())

    def stand(self, pose: Pose) -> None:
        self.pose = pose
        self.setVisible(pose.opacity > 0)
        if pose.opacity <= 0:
            return
        scale = pose.scale * self.unit
        transform = QTransform().rotate(pose.angle).scale(scale * max(0.02, abs(pose.turn)), scale)
        self.setTransform(transform)
        self.setPos(pose.x, pose.y)
        self.setZValue(pose.z)
        self.setOpacity(pose.opacity)
        # Filtering is for the cards that lean or swell; a flat one is copied pixel for pixel.
        filtered = self.smooth and (pose.angle != 0 or pose.scale != 1)
        modes = Qt.TransformationMode
        self.setTransformationMode(
            modes.SmoothTransformation if filtered else modes.FastTransformation
        )


class CardSprite(Sprite):
    def __init__(self, card: Card) -> None:
        super().__init__()
        self.card = card
        self.deck: Deck | None = None
        self.mark: Mark | None = None
        self._halo = Sprite(self)

    @property
    def side(self) -> Side:
        return self.pose.side if self.pose.turn > 0 else Side.BACK

    def set_deck(self, deck: Deck, unit: float) -> None:
        if deck is not self.deck:
            self.undress()
        self.deck, self.unit = deck, unit
        self.set_mark(self.mark)
        self.stand(self.pose)

    def set_mark(self, mark: Mark | None) -> None:
        self.mark = mark
        if mark and self.deck:
            self._halo.wear(self.deck.mark(mark))
        self._halo.stand(Pose(0, 0) if mark else HIDDEN)

    def stand(self, pose: Pose) -> None:
        super().stand(pose)
        if pose.opacity > 0 and self.deck:
            self.wear(self.deck.face(self.card, self.side))
