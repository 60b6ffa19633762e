"""A small trained network that estimates a position's chance at a glance.

Each card starts as a vector, the sum of its traits'. In each round, every rank gathers the vectors
of its cards and of their partners, then tells the outcome to its own cards and to those that lie
under and over them. So a card learns how hard the cards that cover it are to move. The ranks'
last vectors add up to the verdict. tools/training holds the same network in floating point.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul
from struct import Struct
from typing import NamedTuple

from links_qt.assets import resource
from links_qt.core.cards import PAIR_SUM
from links_qt.games.links.odds.dimensions import MATRICES, ROUNDS, WEIGHT_BITS, WIDTH
from links_qt.games.links.odds.outline import Outline
from links_qt.games.links.odds.traits import TRAITS_PER_CARD, describe
from links_qt.games.links.odds.vectors import multiply, pack, rectify, split, unpack

# The integer that stands for 1.0 in an unpacked vector.
_UNIT = 256
# Keeps an estimate apart from a proof, even when it is shown in whole points.
_DOUBT = 0.006


class Estimate(NamedTuple):
    """The network's estimates: the chance with best play, and the chance if the next move draws."""

    best: float
    drawing: float


class _Weights(NamedTuple):
    """The network's weights, in packed rows. Traits and biases have the scale of a product."""

    traits: list[int]
    gather: list[list[int]]
    gather_bias: list[int]
    tell: list[list[int]]
    summary: list[int]
    summary_bias: int
    verdicts: list[tuple[Sequence[int], int]]


@lru_cache(maxsize=2048)
def estimate(outline: Outline) -> Estimate:
    """Runs the network on a settled outline that has a stock. Neither chance is ever 0 or 1."""
    described = describe(outline.cells)
    weights = _weights()
    vectors = map(weights.traits.__getitem__, described)
    cards = list(map(sum, zip(*[vectors] * TRAITS_PER_CARD, strict=True)))
    ranks = outline.cells.replace(b"\0", b"")
    for turn in range(ROUNDS):
        gathered = _gather(cards, ranks, weights.gather[turn], weights.gather_bias[turn])
        if turn < ROUNDS - 1:
            _tell(cards, outline, gathered, weights.tell[turn])
    summary = multiply(unpack(sum(gathered.values())), weights.summary) + weights.summary_bias
    lanes = unpack(rectify(summary))
    best, drawing = (
        _logistic((sum(map(mul, lanes, column)) + bias) / (_UNIT << WEIGHT_BITS))
        for column, bias in weights.verdicts
    )
    return Estimate(best, drawing)


def _gather(cards: list[int], ranks: bytes, matrix: list[int], bias: int) -> dict[int, int]:
    sums = dict.fromkeys(ranks, 0)
    for rank, card in zip(ranks, cards, strict=True):
        sums[rank] += rectify(card)
    own, for_partners = {}, {}
    for rank, total in sums.items():
        own[rank], for_partners[rank] = split(multiply(unpack(total), matrix))
    return {rank: rectify(own[rank] + for_partners[PAIR_SUM - rank] + bias) for rank in sums}


def _tell(cards: list[int], outline: Outline, gathered: dict[int, int], matrix: list[int]) -> None:
    own, down, up = {}, {}, {}
    for rank, vector in gathered.items():
        own[rank], rest = split(multiply(unpack(vector), matrix))
        down[rank], up[rank] = split(rest)
    for card, rank in enumerate(outline.stock):
        cards[card] += own[rank]
    card = len(outline.stock)
    for row in (outline.waste, *outline.piles):
        heard = sum(map(down.__getitem__, row))
        for rank in row:
            heard -= down[rank]
            cards[card] += own[rank] + heard
            heard += up[rank]
            card += 1


def _logistic(score: float) -> float:
    """Turns a score into a chance. It avoids `math.exp`, which may differ between machines."""
    power = 1 - max(-12.0, min(score, 12.0)) / 4096
    for _ in range(12):
        power *= power
    return _DOUBT + (1 - 2 * _DOUBT) / (1 + power)


@cache
def _weights() -> _Weights:
    data = resource("odds", "network.bin").read_bytes()
    matrices: dict[str, list[tuple[int, ...]]] = {}
    for name, (rows, columns) in MATRICES.items():
        row = Struct(f"<{columns}h")
        matrices[name] = list(row.iter_unpack(data[: rows * row.size]))
        data = data[rows * row.size :]

    def packed(name: str) -> list[int]:
        return list(map(pack, matrices[name]))

    def side_by_side(name: str) -> list[int]:
        """Packs each row for a rank's own cards together with the row for its partners."""
        halves = zip(matrices[name][:WIDTH], matrices[name][WIDTH:], strict=True)
        return [pack(own + other) for own, other in halves]

    columns_and_biases = zip(
        zip(*matrices["verdict"], strict=True), matrices["verdict bias"][0], strict=True
    )
    return _Weights(
        [row * _UNIT for row in packed("traits")],
        [side_by_side(f"gather {turn}") for turn in range(ROUNDS)],
        [packed(f"gather bias {turn}")[0] * _UNIT for turn in range(ROUNDS)],
        [packed(f"tell {turn}") for turn in range(ROUNDS - 1)],
        packed("summary"),
        packed("summary bias")[0] * _UNIT,
        [(column, bias * _UNIT) for column, bias in columns_and_biases],
    )
