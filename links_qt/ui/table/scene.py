"""The table's scene: 52 permanent sprites, each on its way to where the position puts it."""

from collections.abc import Container, Iterable, Mapping, Sequence

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, QRectF, QSize
from PySide6.QtWidgets import QGraphicsScene

from links_qt.control.change import Cause, Change
from links_qt.core.cards import DECK, Card
from links_qt.core.moves import Move
from links_qt.core.slots import WASTE, Slot
from links_qt.games.game import Game
from links_qt.ui.art.faces import Side
from links_qt.ui.art.marks import Mark
from links_qt.ui.art.skin import Skin
from links_qt.ui.table import celebration, routes
from links_qt.ui.table.animator import Animator
from links_qt.ui.table.art_renderer import ArtRenderer
from links_qt.ui.table.celebration import Celebration
from links_qt.ui.table.discards import DiscardPile
from links_qt.ui.table.felt import FeltItems
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.table.lines import Arrows, PencilLines
from links_qt.ui.table.options import TableOptions
from links_qt.ui.table.pose import IN_THE_AIR, Leg, Pose, shake
from links_qt.ui.table.sparkles import Sparkles
from links_qt.ui.table.sprites import HIDDEN, CardSprite, Sprite

_CROWD = 4
_SHAKE = 260


class TableScene(QGraphicsScene):
    def __init__(self, game: Game, layout: TableLayout, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        # It lags the controller's position until `follow`, so cards always leave from their places.
        self.position = game.position
        self._cursor: Slot | None = None
        self.layout = layout
        self.options = TableOptions()
        self._floor = layout.area.bottom()
        self.animator = Animator(self, self._end_frame)
        self.renderer = ArtRenderer(self, self._showing)
        self.felt = FeltItems(self)
        self.arrows, self.pencil = Arrows(), PencilLines()
        self.sprites = {card: CardSprite(card) for card in DECK}
        self.trophy = Sprite()
        self.discards = DiscardPile(self.animator)
        self.sparkles = Sparkles(self, self.animator)
        for item in (*self.sprites.values(), self.trophy, self.arrows, self.pencil, self.discards):
            self.addItem(item)
        self.discards.take(game)
        self.renderer.ready.connect(self._apply_skin)

    @property
    def at_rest(self) -> bool:
        return not self.animator.moving and not self.renderer.busy

    def arrange(self, table: QRectF, layout: TableLayout, skin: Skin) -> None:
        self.setSceneRect(table)
        self.layout = layout
        self._put_all()
        pixels = QSize(round(table.width() * layout.ratio), round(table.height() * layout.ratio))
        self.renderer.request(skin, layout.pixels, pixels)
        self._apply_skin()

    def change_game(self, game: Game, layout: TableLayout) -> None:
        """Takes another game's position and layout together, as neither fits the old game's."""
        self.position, self.layout, self._cursor = game.position, layout, None
        self.discards.take(game)

    def set_marks(self, marks: Mapping[Card, Mark], arrows: Sequence[tuple[Card, Card]]) -> None:
        self.arrows.ends = arrows
        self.arrows.draw(self.layout, self.position)
        for card, sprite in self.sprites.items():
            if sprite.mark is not marks.get(card):
                sprite.set_mark(marks.get(card))

    def set_pencil(self, links: Sequence[Move], loose: tuple[Card, QPointF] | None = None) -> None:
        self.pencil.links, self.pencil.loose = links, loose
        self.pencil.draw(self.layout, self.position)

    def set_cursor(self, slot: Slot | None) -> None:
        if slot != self._cursor:
            self._cursor = slot
            self._update_felt()

    def hold(self, card: Card, centre: QPointF) -> None:
        """Shows a dragged card at this point, and the whole face of any waste card under it."""
        x, y = self.layout.snap(centre.x()), self.layout.snap(centre.y())
        self.animator.put(self.sprites[card], Pose(x, y, 3 * IN_THE_AIR))
        waste = self.position.slots().get(WASTE, ())
        if waste[-1:] == (card,) and len(waste) > 1:
            under = self.sprites[waste[-2]]
            self.animator.put(under, self.animator.destination(under)._replace(side=Side.FREE))
        self._trim_covered_cards()

    def send_home(self) -> None:
        """Sends to its place every card that is not already there or on its way."""
        poses = self.layout.poses(self.position)
        returning = [card for card in poses if not self.sprites[card].isVisible()]
        for card, sprite in self.sprites.items():
            destination = self.animator.destination(sprite)
            if card in poses and destination != poses[card]:
                leg = routes.home(sprite.pose, poses[card])
                if len(returning) > _CROWD and card in returning:
                    leg = routes.appear(poses[card], returning.index(card))
                self.animator.send(sprite, [leg])
            elif card not in poses and destination.opacity > 0:
                self.animator.send(sprite, [routes.vanish(sprite.pose)])
        self._trim_covered_cards()

    def shake(self, cards: Iterable[Card]) -> None:
        """Shakes the cards to refuse a move. One that is away from its place first goes back."""
        self.send_home()
        poses = self.layout.poses(self.position)
        for card in poses.keys() & cards:
            sprite = self.sprites[card]
            away = sprite.pose != poses[card]
            legs = [routes.home(sprite.pose, poses[card])] if away else []
            route = shake(self.layout.card_width * 0.06)
            legs.append(Leg(routes.SETTLE * away, _SHAKE, poses[card], route))
            self.animator.send(sprite, legs)

    def follow(self, change: Change) -> None:
        before, after = change.before, change.after
        self.position = after.position
        self.discards.take(after)
        journeys: routes.Journeys = {}
        if change.cause is Cause.DEAL:
            journeys = routes.deal(self.layout, after.position)
        if change.is_new_game:
            self._put_all(hidden=journeys)
        elif before.position.is_won:
            self._put_all(hidden=DECK)
        elif change.moves and (change.cause is not Cause.JUMP or len(change.moves) == 1):
            standing = {card: sprite.pose for card, sprite in self.sprites.items()}
            positions = after.positions[before.cursor : after.cursor + 1]
            journeys = routes.play(self.layout, positions, change.moves, standing)
            self.discards.grow(self.layout, routes.landings(change.moves))
        else:
            self.discards.put(self.layout)
        self.sparkles.follow(change, self.layout)
        for card, legs in journeys.items():
            self.animator.send(self.sprites[card], legs)
        self.send_home()
        self._update_felt()
        self._put_trophy(shown=change.is_new_game or change.cause is Cause.JUMP)

    def shake_free_cards(self) -> None:
        """Shakes the free cards once all have landed, to show that no move is left."""
        start, poses = self.animator.time_left(), self.layout.poses(self.position)
        for card in self.position.free_cards():
            leg = Leg(start, _SHAKE, poses[card], shake(self.layout.card_width * 0.04))
            self.animator.send(self.sprites[card], [leg], afterwards=True)

    def cheer(self, move: Move) -> None:
        """Sparkles around a move's cards, or around the stock for a draw."""
        poses = self.layout.poses(self.position)
        for place in [poses[card] for card in move.cards] or [self.layout.source(self.position)]:
            self.sparkles.burst(place, self.layout.card_width * 1.1, 12, 0)

    def celebrate(self, kind: Celebration) -> None:
        """Plays the celebration once the last cards have gone."""
        start = self.animator.time_left()
        for card, leg in celebration.legs(kind, self.layout, start).items():
            self.animator.send(self.sprites[card], [leg], afterwards=True)
        if kind is Celebration.RINGS:
            x, y, radius = celebration.centre(self.layout)
            count = len(self.sparkles.sprites)
            self.sparkles.burst(Pose(x, y), radius * 1.5, count, start + kind.value * 0.8)
        pose, start = self._trophy_pose(), start + kind.value - routes.SETTLE
        fading_in = Leg(start, routes.SETTLE, pose, jump_to=pose._replace(opacity=0))
        self.animator.send(self.trophy, [fading_in])

    def finish_moving(self) -> None:
        self._put_all()
        self._put_trophy(shown=True)
        self.animator.stop()

    def set_floor(self, floor: float) -> None:
        """Says how far down the trophy may reach."""
        if floor != self._floor:
            self._floor = floor
            if self.trophy.isVisible():
                self._put_trophy(shown=True)

    def _put_all(self, hidden: Container[Card] = ()) -> None:
        poses = self.layout.poses(self.position)
        for card, sprite in self.sprites.items():
            self.animator.put(sprite, HIDDEN if card in hidden else poses.get(card, HIDDEN))
        self.discards.put(self.layout)
        self.sparkles.clear()

    def _end_frame(self) -> None:
        self._trim_covered_cards()
        # Qt notes later where items were. A pressed button repaints at once, and if that came
        # first, their old places would be forgotten and stay on the screen.
        QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    def _trim_covered_cards(self) -> None:
        """Draws only the top of a card that another lies squarely on."""
        below: dict[float, Pose] = {}  # the last card met in each column
        for sprite in sorted(self.sprites.values(), key=lambda sprite: -sprite.pose.z):
            pose, showing = sprite.pose, None
            if self.animator.is_resting(sprite) and pose.face_up and pose.z < IN_THE_AIR:
                if pose.x in below and 0 < below[pose.x].y - pose.y < self.layout.card_width:
                    showing = below[pose.x].y - pose.y
                below[pose.x] = pose
            sprite.show_only_top(showing)

    def _showing(self) -> list[tuple[Card, Side]]:
        return [(card, sprite.side) for card, sprite in self.sprites.items() if sprite.isVisible()]

    def _apply_skin(self) -> None:
        if art := self.renderer.art:
            unit = self.layout.card_width / art.deck.pixels
            for sprite in self.sprites.values():
                sprite.set_deck(art.deck, unit)
            self.discards.set_deck(art.deck, unit)
            self.sparkles.set_deck(art.deck, unit)
            self.arrows.skin = self.pencil.skin = art.deck.skin
            self._trim_covered_cards()
            self.felt.spread(art)
            self._update_felt()
            self._put_trophy(shown=self.trophy.isVisible() or not self.animator.moving)

    def _update_felt(self) -> None:
        self.arrows.draw(self.layout, self.position)
        self.pencil.draw(self.layout, self.position)
        if art := self.renderer.art:
            self.felt.arrange(art, self.layout, self.position, self._cursor)

    def _put_trophy(self, *, shown: bool) -> None:
        won = self.position.is_won
        self.animator.put(self.trophy, self._trophy_pose() if won and shown else HIDDEN)

    def _trophy_pose(self) -> Pose:
        area = self.layout.area
        height = max(1, min(area.height(), self._floor - area.top()))
        if art := self.renderer.art:
            self.trophy.set_picture(art.deck.trophy())
            self.trophy.unit = self.layout.card_width / art.deck.pixels
        scale = min(1, height * 0.27 / self.layout.card_width)
        return Pose(round(area.center().x()), round(area.top() + height / 2), scale=scale)
