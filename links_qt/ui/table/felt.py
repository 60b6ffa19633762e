"""What lies on the table besides cards: the felt, outlines, labels and the cursor."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from links_qt.core.moves import REDEAL
from links_qt.core.position import AnyPosition, next_turn, pickable_cards, stock_of
from links_qt.core.slots import STOCK, WASTE, Slot
from links_qt.ui.art.marks import Mark
from links_qt.ui.table.art_renderer import TableArt
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.table.pose import IN_THE_AIR, Pose
from links_qt.ui.table.sprites import HIDDEN, Sprite

_Key = TypeVar("_Key")


class FeltItems:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._felt = QGraphicsPixmapItem()
        self._felt.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._felt.setZValue(-2)
        self.outlines: dict[Slot, Sprite] = {}
        self.keys: dict[str, Sprite] = {}
        self.stock_count = Sprite()
        self.cursor = Sprite()
        for item in (self._felt, self.stock_count, self.cursor):
            scene.addItem(item)

    def spread(self, art: TableArt) -> None:
        table, felt = self._scene.sceneRect(), art.backdrop
        self._felt.setPixmap(felt)
        self._felt.setTransform(
            QTransform.fromScale(table.width() / felt.width(), table.height() / felt.height())
        )

    def arrange(
        self, art: TableArt, layout: TableLayout, position: AnyPosition, cursor: Slot | None
    ) -> None:
        """Places the outlines, the stock's count, the cursor and, with it, the keys' digits."""
        deck, width, in_play = art.deck, layout.card_width, not position.is_won

        def show(sprite: Sprite, picture: Callable[[], QPixmap], pose: Pose, visible: bool) -> None:
            pose = pose if visible and in_play else HIDDEN
            sprite.unit = width / deck.pixels
            if pose.opacity:
                sprite.set_picture(picture())
            sprite.set_pose(pose)

        slots, pickable = position.slots(), pickable_cards(position)
        empty_stock = Mark.REDEAL if next_turn(position) == REDEAL else layout.spent_stock
        for slot, outline in self._only(self.outlines, layout.outlined).items():
            x, y, *_ = layout.pose(slot)
            look = empty_stock if slot == STOCK and not slots[STOCK] else Mark.EMPTY
            show(outline, partial(deck.mark, look), Pose(x, y, -1), True)
        keys = dict(layout.keys(position)) if cursor else {}
        if cursor and WASTE in slots and WASTE not in keys.values():
            keys["W"] = WASTE
        for digit, key in self._only(self.keys, keys).items():
            spot, cards = layout.key_spot(keys[digit], position), slots[keys[digit]]
            pose = Pose(spot.x(), spot.y(), IN_THE_AIR - 0.5, scale=max(0.64, 52 / width))
            show(key, partial(deck.key_cap, digit), pose, bool(cards) and cards[-1] in pickable)
        stock, left = layout.rect(layout.source(position)), len(stock_of(position))
        x, y = round(stock.right() - width * 0.04), round(stock.bottom() - width * 0.06)
        corner = Pose(x, y, IN_THE_AIR - 0.5)  # over the cursor
        show(self.stock_count, partial(deck.badge, left), corner, left > 0)
        x, y, *_ = layout.top(position, cursor) if cursor else HIDDEN
        ring = partial(deck.mark, Mark.CURSOR)
        show(self.cursor, ring, Pose(x, y, IN_THE_AIR - 1), cursor is not None)

    def _only(self, sprites: dict[_Key, Sprite], wanted: Collection[_Key]) -> dict[_Key, Sprite]:
        """Returns the wanted sprites, made as needed, and hides the others."""
        for key in sprites.keys() - wanted:
            sprites[key].set_pose(HIDDEN)
        for key in set(wanted) - sprites.keys():
            sprites[key] = Sprite()
            self._scene.addItem(sprites[key])
        return {key: sprites[key] for key in wanted}
