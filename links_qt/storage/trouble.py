"""What can go wrong with the library, as the player is told it."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Mishap(Enum):
    DAMAGED = auto()
    NEWER = auto()
    CANNOT_SAVE = auto()  # the disk is full, read-only or busy
    SQL_ERROR = auto()  # the file is sound, but a statement or a migration failed on it


class Trouble(NamedTuple):
    """After damage, `path` is where the damaged file now is, `salvaged` is how many games were
    read from it, and `whole` says that those were all."""

    mishap: Mishap
    path: Path
    cause: str = ""
    salvaged: int = 0
    whole: bool = False
