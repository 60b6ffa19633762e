"""What a review says about one position."""

from collections.abc import Sequence
from typing import NamedTuple

from links_qt.core.moves import Move
from links_qt.ui.panels.panel import Choice, Tone


class Option(NamedTuple):
    move: Move
    chance: float
    verdict: str  # that chance, as it is shown


class Comment(NamedTuple):
    """`options` are the legal moves with their chances, and `played` is the game's own."""

    heading: str
    paragraphs: Sequence[str]
    tone: Tone = Tone.PLAIN
    choices: Sequence[Choice] = ()
    options: Sequence[Option] = ()
    played: Move | None = None
    luck: str = ""  # about the draw that led here

    @property
    def spoken(self) -> str:
        return " ".join(filter(None, (self.luck, f"{self.heading}.", *self.paragraphs)))
