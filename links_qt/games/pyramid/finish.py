"""The automatic finish: the top of the pyramid, once it cannot be got wrong."""

from links_qt.core.moves import Move
from links_qt.games.pyramid.rules import Position

# The top three rows. More would take the game out of the player's hands, and delay a frame.
_MOST_CARDS = 6


def sure_finish(position: Position) -> list[Move]:
    """A winning line with no draw, if every way of taking the pyramid's kings and pairs wins."""
    if position.cards_left > _MOST_CARDS:
        return []
    line: list[Move] = []
    for move in position.useful_removals():
        after = position.play(move)
        line = [move, *sure_finish(after)]
        if not (line[1:] or after.is_won):
            return []
    return line
