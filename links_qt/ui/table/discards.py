"""The small pile of the cards that have left, which grows as they land on it."""

from links_qt.core.cards import Card
from links_qt.games.game import Game
from links_qt.ui.art.deck import DeckPixmaps
from links_qt.ui.table import routes
from links_qt.ui.table.animator import Animator
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.table.pose import Leg, Pose
from links_qt.ui.table.sprites import HIDDEN, Sprite


class DiscardPile(Sprite):
    """One picture of the whole pile. Its pose's `z` is the number of cards that have landed."""

    def __init__(self, animator: Animator) -> None:
        super().__init__()
        self._animator = animator
        self._cards: list[Card] = []
        self._won = False
        self._deck: DeckPixmaps | None = None
        self._drawn: object = None

    @property
    def count(self) -> int:
        return round(self.pose.z) * self.isVisible()

    def take(self, game: Game) -> None:
        self._cards = [card for move in game.moves[: game.cursor] for card in move.cards]
        self._won = game.position.is_won

    def put(self, layout: TableLayout) -> None:
        shown = self._cards and not self._won
        self._animator.put(self, _pose(layout, len(self._cards)) if shown else HIDDEN)

    def grow(self, layout: TableLayout, landings: list[tuple[float, int]]) -> None:
        """Takes in the last cards, as each lot lands. After a win the pile then fades."""
        count, legs = len(self._cards) - sum(size for _, size in landings), []
        for time, size in landings:
            pose = _pose(layout, count := count + size)
            legs.append(Leg(time - 1, 1, pose, jump_to=pose))
        if legs and self._won:
            legs.append(routes.vanish(legs[-1].end)._replace(start=legs[-1].start + routes.SETTLE))
        if legs:
            self._animator.send(self, legs, afterwards=True)

    def set_deck(self, deck: DeckPixmaps, unit: float) -> None:
        self._deck, self.unit = deck, unit
        self.set_pose(self.pose)

    def set_pose(self, pose: Pose) -> None:
        super().set_pose(pose)
        landed = self._cards[: self.count]
        if self._deck and landed and self._drawn != (wanted := (self._deck, landed)):
            self._drawn = wanted
            self.set_picture(self._deck.discards(landed[-1], len(landed)))


def _pose(layout: TableLayout, count: int) -> Pose:
    return layout.discard()._replace(z=count, scale=1)
