"""Synthesises resources/sounds: `uv run python -m tools.sounds`."""

import random
import struct
import wave
from collections.abc import Iterable
from math import exp, pi, sin
from pathlib import Path

from links_qt.assets import resource
from links_qt.ui.sound import RATE

_PEAK = 0.28


def chime(notes: Iterable[tuple[float, float]], ring: float) -> list[float]:
    """Soft mallet tones, each a start in seconds and a pitch in hertz."""
    samples: list[float] = []
    length = int(ring * 6 * RATE)
    for start, pitch in notes:
        first = int(start * RATE)
        samples += [0.0] * (first + length - len(samples))
        for index in range(length):
            time = index / RATE
            tone = sin(2 * pi * pitch * time) + 0.25 * sin(4 * pi * pitch * time) * exp(-time * 25)
            samples[first + index] += tone * min(1, time / 0.004) * exp(-time / ring)
    return samples


def swish(seconds: float) -> list[float]:
    """A card sliding: dulled noise that swells and fades."""
    noise, level, samples = random.Random(13), 0.0, []
    length = int(seconds * RATE)
    for index in range(length):
        level += 0.3 * (noise.uniform(-1, 1) - level)
        samples.append(level * sin(pi * (index / length) ** 0.5) ** 2)
    return samples


def write_all(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, loudness, samples in (
        ("draw", 0.6, swish(0.11)),
        ("pair", 0.8, chime([(0, 659.3), (0.07, 987.8)], 0.06)),
        ("run", 0.8, chime([(0, 784), (0.06, 987.8), (0.12, 1318.5)], 0.06)),
        ("refusal", 0.8, chime([(0, 196), (0.09, 174.6)], 0.035)),
        ("stuck", 0.7, chime([(0, 392), (0.16, 329.6), (0.32, 293.7)], 0.11)),
        (
            "win",
            1.0,
            chime(zip((0, 0.11, 0.22, 0.33, 0.5), (523, 659, 784, 1047, 1319), strict=True), 0.2),
        ),
    ):
        gain = 32767 * _PEAK * loudness / max(map(abs, samples))
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(struct.pack("<h", round(s * gain)) for s in samples))


if __name__ == "__main__":
    write_all(resource("sounds"))
