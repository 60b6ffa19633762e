"""The first lesson: a small game on the real table, one idea to a move."""

from PySide6.QtCore import QObject, Signal

from links_qt.control.controller import Cause, GameController
from links_qt.control.session import Session
from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.games.links.deal import Deal
from links_qt.games.links.game import Game


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))


# After the fourth move the 4 and the 9 lie free, and pairing them would break the count.
DEAL = Deal(tuple(map(_cards, ("", "QD 9H", "4S 6D", "5C KH", "7C", "AS", ""))), _cards("8H 9C 4D"))
STEPS = tuple(
    map(Move.parse, ("6D+7C", "KH", "draw", "8H+5C", "draw", "9C+4S", "draw", "4D+9H", "QD+AS"))
)
# The steps that teach the count, each with the low rank of its pair.
_COUNTED = {4: 4, 8: 1}


class Lesson(QObject):
    """The step is the game's cursor, so undo works in the lesson too."""

    strayed = Signal(object)  # a legal Move that is not this step's

    def __init__(self, controller: GameController, session: Session) -> None:
        super().__init__()
        self._controller = controller
        self._session = session
        controller.changed.connect(self._follow)

    @property
    def active(self) -> bool:
        return self._controller.game.deal is DEAL

    @property
    def step(self) -> int:
        return self._controller.game.cursor

    @property
    def expected(self) -> Move | None:
        return STEPS[self.step] if self.active and self.step < len(STEPS) else None

    @property
    def counted_pair(self) -> int | None:
        return _COUNTED.get(self.step) if self.active else None

    def start(self) -> None:
        self._controller.load(Game(DEAL), Cause.DEAL)

    def leave(self) -> None:
        """Back to the game that the lesson interrupted."""
        if self.active:
            game = self._session.attempt.game
            self._controller.load(game, Cause.LOAD if game.moves else Cause.DEAL)

    def _allows(self, move: Move) -> bool:
        if move != self.expected:
            self._controller.select(None)
            self.strayed.emit(move)
        return move == self.expected

    def _follow(self) -> None:
        self._controller.tutor = self._allows if self.active else None
