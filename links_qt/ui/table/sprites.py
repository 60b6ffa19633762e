"""The items of the scene. They hold a look, never the state of the game."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from links_qt.core.cards import Card
from links_qt.ui.art.deck import DeckPixmaps
from links_qt.ui.art.faces import Side
from links_qt.ui.art.marks import Mark
from links_qt.ui.table.pose import Pose

HIDDEN = Pose(0, 0, opacity=0)
_FINE_GRAINED = 250  # pixels across a picture


class Sprite(QGraphicsPixmapItem):
    """A pixmap centred on its pose. `unit` is the logical size of one of its pixels."""

    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.pose = HIDDEN
        self.unit = 1.0
        self._shape: tuple[float, float, float] = (0, 1, 1)
        self._worn: QPixmap | None = None
        self.setVisible(False)

    def set_picture(self, pixmap: QPixmap) -> None:
        if pixmap is not self._worn:
            self._worn = pixmap
            self.setPixmap(pixmap)
            self.setOffset(-pixmap.width() / 2, -pixmap.height() / 2)

    def clear_picture(self) -> None:
        """Drops the sprite's pixmap, which may be of a size that is no longer used."""
        if self._worn:
            self._worn = None
            self.setPixmap(QPixmap())

    def set_pose(self, pose: Pose) -> None:
        self.pose = pose
        self.setVisible(pose.opacity > 0)
        if pose.opacity <= 0:
            return
        self.setPos(pose.x, pose.y)
        self.setZValue(pose.z)
        self.setOpacity(pose.opacity)
        scale, angle = (1, 0) if pose.rigid else (pose.scale, pose.angle)
        shape = (angle, scale * self.unit * max(0.02, abs(pose.turn)), scale * self.unit)
        if shape != self._shape:
            self._shape = shape
            self.setTransform(QTransform().rotate(angle).scale(*shape[1:]))
            # Filtering is for the few cards that lean or shrink, and only where pixels can be seen.
            modes = Qt.TransformationMode
            plain = (angle == 0 and scale == 1) or self.pixmap().width() > _FINE_GRAINED
            self.setTransformationMode(
                modes.FastTransformation if plain else modes.SmoothTransformation
            )


class CardSprite(Sprite):
    def __init__(self, card: Card) -> None:
        super().__init__()
        self.card = card
        self.deck: DeckPixmaps | None = None
        self.mark: Mark | None = None
        self._halo = Sprite(self)
        self._tilted: QPixmap | None = None
        self._rows: int | None = None  # how many are drawn, if not all

    @property
    def side(self) -> Side:
        face_down = self.pose.turn <= 0 and self.pose.side is not Side.BURIED
        return Side.BACK if face_down else self.pose.side

    def set_deck(self, deck: DeckPixmaps, unit: float) -> None:
        self.deck, self.unit = deck, unit
        self.set_pose(self.pose)

    def set_mark(self, mark: Mark | None) -> None:
        self.mark = mark
        if mark and self.deck:
            self._halo.set_picture(self.deck.mark(mark, self.side))
        self._halo.set_pose(Pose(0, 0) if mark else HIDDEN)

    def show_only_top(self, height: float | None) -> None:
        """Leaves out what lies further than this from the top edge or, with None, nothing."""
        if self.deck and (whole := self._worn):
            rows = None if height is None else self.deck.rows_to(height / self.unit)
            if rows != self._rows:
                self._rows = rows
                self.setPixmap(whole if rows is None else whole.copy(0, 0, whole.width(), rows))

    def set_picture(self, pixmap: QPixmap) -> None:
        if pixmap is not self._worn:
            self._rows = None
        super().set_picture(pixmap)

    def set_pose(self, pose: Pose) -> None:
        super().set_pose(pose)
        if self.mark:
            self.set_mark(self.mark)
        if pose.opacity <= 0 or pose.side is Side.BURIED:
            self._tilted = None
            self.clear_picture()
        elif self.deck and pose.rigid:
            self._tilted = self._tilted or self.deck.tilted(self.card, pose.scale, pose.angle)
            self.set_picture(self._tilted)
        elif self.deck:
            self.set_picture(self.deck.face(self.card, self.side))
