"""Chooses the marks on the cards, and the pair that the count stresses."""

from links_qt.control.coach import Saying
from links_qt.control.modes import Lesson, Mode
from links_qt.control.review import Review
from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.games.links.advice import Hint, Reason
from links_qt.games.links.game import Game
from links_qt.games.links.rules import partners
from links_qt.ui.art.marks import Mark


def marks(game: Game, mode: Mode, saying: Saying, selected: Card | None) -> dict[Card, Mark]:
    advised = blamed = None
    if isinstance(mode, Lesson):
        advised = mode.expected(game)
    if isinstance(saying, Hint):
        advised, blamed = saying.move, saying.rival
    if isinstance(mode, Review) and game.cursor == mode.losing_move and not mode.is_trial(game):
        advised, blamed = mode.judgement and mode.judgement.better, game.moves[game.cursor]

    def cards(move: Move | None) -> tuple[Card, ...]:
        return () if move is None else move.cards or game.position.stock[:1]

    marked = dict.fromkeys(cards(blamed), Mark.BLAMED)
    if selected:
        marked |= dict.fromkeys(partners(game.position, selected), Mark.PARTNER)
    marked |= dict.fromkeys(cards(advised), Mark.ADVISED)
    return marked | {selected: Mark.SELECTED} if selected else marked


def stressed_pair(game: Game, mode: Mode, saying: Saying) -> int | None:
    if isinstance(saying, Hint) and saying.tally and saying.reason is not Reason.WASTE_PAIR:
        return saying.tally.low
    return mode.counted_pair(game) if isinstance(mode, Lesson) else None
