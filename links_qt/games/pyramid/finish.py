"""The automatic finish: the top of the pyramid, once it cannot be got wrong."""

from links_qt.core.moves import Move
from links_qt.games.pyramid.rules import Position

# The top three rows. More would take the game out of the player's hands, and delay a frame.
_MOST_CARDS = 6


def sure_finish(position: Position) -> list[Move]:
    """A winning line, if every way of taking the pyramid's kings and pairs as they come wins."""
    if position.cards_left > _MOST_CARDS:
        return []
    return _line(position, {}) or []


def _line(position: Position, known: dict[Position, list[Move]]) -> list[Move] | None:
    if not position.cards_left or position in known:
        return known.get(position, [])
    turns: list[Move] = []
    for later in position.by_turning():
        if choices := later.pyramid_removals():
            for move in choices:
                if (rest := _line(later.play(move), known)) is None:
                    return None
                known[position] = [*turns, move, *rest]
            return known[position]
        turns += filter(None, [later.turn()])
    return None
