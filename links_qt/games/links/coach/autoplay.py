"""Lets the coach play a game by its own odds."""

from collections.abc import Iterator

from links_qt.core.moves import Move
from links_qt.games.links.odds.move_odds import odds
from links_qt.games.links.rules import Position, View
from links_qt.games.links.solver.any_order import wins_in_some_order


def best_move(view: View) -> Move | None:
    """The move with the best odds, or None once the game is won or no order of the stock wins."""
    position = view.sample_position()
    moves = position.legal_moves()
    if not moves or not wins_in_some_order(position):
        return None
    if len(moves) == 1 or len(moves[0].cards) == 1:
        return moves[0]  # A forced move or a king needs no thought.
    return odds(view).moves[0].move


def play_on(position: Position) -> Iterator[tuple[Move, Position]]:
    """Yields each move that the coach plays from here, with the position that it leads to."""
    while (move := best_move(View.of(position))) is not None:
        position = position.play(move)
        yield move, position
