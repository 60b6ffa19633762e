"""What lies on the table besides cards: the felt, outlines, labels and the cursor."""

from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from links_qt.games.links.places import PILES, STOCK
from links_qt.games.links.rules import Position
from links_qt.ui.art.marks import Mark
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.table.outfitter import Outfit
from links_qt.ui.table.pose import IN_THE_AIR, Pose
from links_qt.ui.table.sprites import HIDDEN, Sprite


class Furniture:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._felt = QGraphicsPixmapItem()
        self._felt.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._felt.setZValue(-2)
        self._outlines = [Sprite() for _ in range(STOCK + 1)]
        self._keys = [Sprite() for _ in range(PILES)]
        self.stock_count = Sprite()
        self.cursor = Sprite()
        for item in (self._felt, *self._outlines, *self._keys, self.stock_count, self.cursor):
            scene.addItem(item)

    def spread(self, outfit: Outfit) -> None:
        table, felt = self._scene.sceneRect(), outfit.backdrop
        self._felt.setPixmap(felt)
        self._felt.setTransform(
            QTransform.fromScale(table.width() / felt.width(), table.height() / felt.height())
        )

    def arrange(
        self, outfit: Outfit, layout: TableLayout, position: Position, cursor: int | None
    ) -> None:
        """The piles' keys show along with the keyboard's cursor."""
        deck, width, in_play = outfit.deck, layout.card_width, position.cards_left > 0

        def show(sprite: Sprite, look: Mark | str, pose: Pose, visible: bool) -> None:
            pose = pose if visible and in_play else HIDDEN
            sprite.unit = width / deck.pixels
            if pose.opacity:
                sprite.wear(deck.mark(look) if isinstance(look, Mark) else deck.badge(look))
            sprite.stand(pose)

        for place, outline in enumerate(self._outlines):
            x, y, *_ = layout.pose(place)
            show(outline, Mark.EMPTY, Pose(x, y, -1), True)
        key_scale = max(0.64, 52 / width)
        for place, key in enumerate(self._keys):
            head = layout.rect(layout.pose(place))
            pose = Pose(head.center().x() + width * 0.1, head.top(), 50, scale=key_scale)
            show(key, str(place + 1), pose, cursor is not None and bool(position.piles[place]))
        stock = layout.rect(layout.top(position, STOCK))
        corner = Pose(round(stock.right() - width * 0.13), round(stock.bottom() - width * 0.13), 50)
        show(self.stock_count, str(len(position.stock)), corner, bool(position.stock))
        x, y, *_ = layout.top(position, cursor or 0)
        show(self.cursor, Mark.CURSOR, Pose(x, y, IN_THE_AIR - 1), cursor is not None)
