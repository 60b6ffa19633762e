"""The network in floating point, with its gradient. odds/network.py is its twin in integers."""

import numpy as np

from links_qt.games.links.odds.dimensions import MATRICES, ROUNDS, WEIGHT_BITS, WIDTH
from tools.training.graph import Array, Graph, link, send

BATCH = 128
_LIMIT = 2 ** (15 - WEIGHT_BITS) - 0.01
_DECAY = 0.01


class Model:
    def __init__(self, random: Array) -> None:
        def start(name: str, rows: int, columns: int) -> Array:
            spread = 0.15 if name == "traits" else 0 if rows == 1 else 0.4 / rows**0.5
            return (random.standard_normal((rows, columns)) * spread).astype(np.float32)

        self.weights = {name: start(name, *size) for name, size in MATRICES.items()}
        self._momentum = {name: np.zeros_like(matrix) for name, matrix in self.weights.items()}
        self._energy = {name: np.zeros_like(matrix) for name, matrix in self.weights.items()}
        self._steps = 0

    def chances(self, positions: Array) -> Array:
        """For each position, its chance with best play, and its chance if it draws now."""
        chances = np.empty((len(positions), 2), np.float32)
        for first in range(0, len(positions), BATCH):
            graph = link(positions[first : first + BATCH])
            chances[first : first + BATCH] = self._forward(graph, {}) * ~graph.lost[:, None]
        chances[~positions.any(axis=1)] = 1
        return chances

    def learn(self, positions: Array, targets: Array, rate: float) -> float:
        """Takes a step of AdamW on the cross-entropy. Returns the mean squared error."""
        graph = link(positions)
        kept: dict[str, Array] = {}
        errors = np.nan_to_num(self._forward(graph, kept) - targets)
        self._steps += 1
        for name, slope in self._backward(graph, kept, errors / len(positions)).items():
            momentum, energy = self._momentum[name], self._energy[name]
            momentum += 0.1 * (slope - momentum)
            energy += max(0.002, 1 / self._steps) * (slope * slope + 1e-16 - energy)
            weights = self.weights[name]
            weights -= rate * (momentum / np.sqrt(energy) + _DECAY * weights)
            weights.clip(-_LIMIT, _LIMIT, out=weights)
            # Numbers too close to zero are very slow to compute with.
            if self._steps % 100 == 0:
                momentum[abs(momentum) < 1e-20] = 0
        return float((errors**2).mean())

    def to_bytes(self) -> bytes:
        scaled = (np.rint(matrix * 2**WEIGHT_BITS) for matrix in self.weights.values())
        return b"".join(matrix.astype("<i2").tobytes() for matrix in scaled)

    def _forward(self, graph: Graph, kept: dict[str, Array]) -> Array:
        """Leaves in `kept` what the gradient needs."""
        weights = self.weights
        cards = send(weights["traits"], graph.traits, graph.cards)
        for turn in range(ROUNDS):
            active = kept[f"cards {turn}"] = np.maximum(cards, 0)
            sums = send(active, graph.gather, 2 * graph.ranks).reshape(-1, 2 * WIDTH)
            ranks = np.maximum(sums @ weights[f"gather {turn}"] + weights[f"gather bias {turn}"], 0)
            kept[f"sums {turn}"], kept[f"ranks {turn}"] = sums, ranks
            if turn < ROUNDS - 1:
                cards += send(ranks @ weights[f"tell {turn}"], graph.tell, graph.cards)
        total = kept["total"] = send(ranks, graph.summary, len(graph.lost))
        summary = np.maximum(total @ weights["summary"] + weights["summary bias"], 0)
        kept["summary"] = summary
        verdict = summary @ weights["verdict"] + weights["verdict bias"]
        return 1 / (1 + np.exp(-verdict.clip(-20, 20)))

    def _backward(self, graph: Graph, kept: dict[str, Array], errors: Array) -> dict[str, Array]:
        weights = self.weights
        slopes = {"verdict": kept["summary"].T @ errors, "verdict bias": errors.sum(axis=0)}
        summary = errors @ weights["verdict"].T * (kept["summary"] > 0)
        slopes["summary"], slopes["summary bias"] = kept["total"].T @ summary, summary.sum(axis=0)
        ranks = send(summary @ weights["summary"].T, graph.summary[:, ::-1], graph.ranks)
        cards = np.zeros((graph.cards, WIDTH), np.float32)
        for turn in reversed(range(ROUNDS)):
            if turn < ROUNDS - 1:
                told = send(cards, graph.tell[:, ::-1], 3 * graph.ranks).reshape(-1, 3 * WIDTH)
                slopes[f"tell {turn}"] = kept[f"ranks {turn}"].T @ told
                ranks = told @ weights[f"tell {turn}"].T
            ranks *= kept[f"ranks {turn}"] > 0
            slopes[f"gather {turn}"] = kept[f"sums {turn}"].T @ ranks
            slopes[f"gather bias {turn}"] = ranks.sum(axis=0)
            active = send(ranks @ weights[f"gather {turn}"].T, graph.gather[:, ::-1], graph.cards)
            cards += active * (kept[f"cards {turn}"] > 0)
        slopes["traits"] = send(cards, graph.traits[:, ::-1], len(weights["traits"]))
        return slopes
