"""The size of the network and the layout of its file, shared with the training script."""

from links_qt.games.links.odds.traits import TRAITS

WIDTH = 32
ROUNDS = 3
# The file holds each weight times 2 ** WEIGHT_BITS, as a little-endian 16-bit integer.
WEIGHT_BITS = 11

# The rows and columns of each matrix, in the file's order. A bias is a matrix of one row.
MATRICES = {
    "traits": (TRAITS, WIDTH),
    **{f"gather {turn}": (2 * WIDTH, WIDTH) for turn in range(ROUNDS)},
    **{f"gather bias {turn}": (1, WIDTH) for turn in range(ROUNDS)},
    **{f"tell {turn}": (WIDTH, 3 * WIDTH) for turn in range(ROUNDS - 1)},
    "summary": (WIDTH, WIDTH),
    "summary bias": (1, WIDTH),
    "verdict": (WIDTH, 2),
    "verdict bias": (1, 2),
}
