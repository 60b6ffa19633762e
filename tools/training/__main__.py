"""Trains the network by self-play on seeded shuffles, and writes its weights."""

import argparse
import os
import sys
from collections import deque
from pathlib import Path

# The matrices are small: more threads would only wait for each other.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from links_qt.assets import resource
from tools.training.graph import Array
from tools.training.model import BATCH, Model
from tools.training.self_play import play

_SEED = 1
_CYCLES = 640
_GAMES_PER_CYCLE = 1000
_CYCLES_REMEMBERED = 30
_STEPS_PER_CYCLE = 300
_RATE = 0.002


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--cycles", type=int, default=_CYCLES, help="of play, then learning")
    parser.add_argument("--output", type=Path, default=resource("odds", "network.bin"))
    options = parser.parse_args()
    if options.cycles < 1:
        parser.error("--cycles must be at least 1")
    # Once it has freed a block this big, glibc stops handing each array back to the system.
    np.empty(30_000_000, np.uint8)
    random = np.random.default_rng(_SEED)
    model = Model(random)
    memory: deque[tuple[Array, Array]] = deque(maxlen=_CYCLES_REMEMBERED)
    for cycle in range(options.cycles):
        *met, wins = play(model, random, _GAMES_PER_CYCLE)
        memory.append((met[0], met[1]))
        recent = list(memory)[-1 - cycle // 8 :]
        positions, targets = (np.concatenate(arrays) for arrays in zip(*recent, strict=True))
        rate = _RATE * (1 - cycle / options.cycles)
        batches = random.integers(len(positions), size=(_STEPS_PER_CYCLE, BATCH))
        error = np.mean([model.learn(positions[rows], targets[rows], rate) for rows in batches])
        print(f"cycle {cycle + 1}: won {wins:.1%}, error {error**0.5:.4f}", flush=True)
        options.output.write_bytes(model.to_bytes())


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
