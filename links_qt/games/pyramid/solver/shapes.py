"""Sets of the 1,430 shapes that a pyramid can have, each set held in one integer.

A shape is the number of cards left on each diagonal that runs down to the left. In dictionary order
of these heights, the loss of a given card lowers a shape's number by the same amount whatever the
shape. So `(shapes & FREE[place]) >> DROP[place]` takes that card from every shape of a set at once.
"""

from links_qt.games.pyramid.rules import COVERS, PLACES, ROWS


def _all_heights() -> list[tuple[int, ...]]:
    shapes: list[tuple[int, ...]] = [(height,) for height in range(ROWS + 1)]
    for longest in range(ROWS - 1, 0, -1):
        shapes = [(*s, height) for s in shapes for height in range(min(s[-1], longest) + 1)]
    return shapes


def _holding() -> tuple[int, ...]:
    diagonals = list(zip(*reversed(_all_heights()), strict=True))
    return tuple(
        int("".join(["1" if height > row - column else "0" for height in diagonals[column]]), 2)
        for row, column in PLACES
    )


# For each place, the shapes that hold its card, and those in which that card is free.
HOLDING = _holding()
FREE = tuple(
    shapes & ~(HOLDING[covers[0]] | HOLDING[covers[1]]) if covers else shapes
    for shapes, covers in zip(HOLDING, COVERS, strict=True)
)
EMPTY = 1
ALL = HOLDING[0] | EMPTY
WHOLE = (ALL + 1) >> 1


def _drop(place: int) -> int:
    """How far a shape's number falls when this place's card leaves, measured on the largest."""
    return FREE[place].bit_length() - (ALL & ~HOLDING[place]).bit_length()


DROP = tuple(map(_drop, range(len(PLACES))))
