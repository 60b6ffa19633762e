"""Opens and saves `.links` files."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from links_qt.core.problems import NotationError, Problem
from links_qt.games.game import Game
from links_qt.games.notation import MAX_SIZE, read_for_table, write_game
from links_qt.games.ruleset import Ruleset

_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# A wrong guess among these garbles only a comment or a title.
_ENCODINGS = ["utf_8", "cp1252", "cp1250", "cp1251", "cp932", "gb18030"]
_SYSTEM_PROBLEMS: dict[int | None, Problem] = {
    errno.ENOENT: Problem.NOT_FOUND,
    errno.EISDIR: Problem.NOT_A_FILE,
    errno.EACCES: Problem.NO_PERMISSION,
    errno.EPERM: Problem.NO_PERMISSION,
    errno.EROFS: Problem.NO_PERMISSION,
    errno.ENOSPC: Problem.NO_SPACE,
}


def load_game(
    path: Path,
    on_table: Ruleset | None = None,
    house_rules: str | None = None,
    letters: str = "AJQK",
) -> Game:
    """Reads a game file or a typed deal, as `read_for_table` does. Raises only `NotationError`."""
    with explaining_errors():
        if size_of_file(path) > MAX_SIZE:
            raise NotationError(Problem.TOO_LARGE)
        with path.open("rb") as file:
            data = file.read(MAX_SIZE)
    return read_for_table(_decode(data), on_table, house_rules, letters)


def save_game(path: Path, game: Game) -> None:
    write_atomically(path, write_game(game))


def write_atomically(path: Path, content: str | bytes) -> None:
    """Leaves either the old file or the whole new one. Raises only `NotationError`."""
    path = Path(os.path.realpath(path))
    draft = path.parent / f".links-{os.urandom(6).hex()}.tmp"
    with explaining_errors():
        file = draft.open("xb")
        try:
            with file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            if path.is_file():
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def size_of_file(path: Path) -> int:
    """It refuses a folder, and a device or a pipe, which could be read for ever."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise NotationError(Problem.NOT_A_FILE)
    return status.st_size


@contextmanager
def explaining_errors() -> Iterator[None]:
    """Turns what the system says of a file into a `NotationError`."""
    try:
        yield
    except OSError as error:
        problem = _SYSTEM_PROBLEMS.get(error.errno, Problem.SYSTEM)
        raise NotationError(problem, text=error.strerror) from None


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # only now, as no launch should wait for it

    # Rows of card codes are unlike any language, so nothing is refused for looking odd.
    encodings = _WIDE_ENCODINGS if b"\0" in data else _ENCODINGS
    # The likeliest comes first, but what is valid UTF-8 is never anything else.
    matches = from_bytes(data, cp_isolation=encodings, threshold=10)
    best = max(matches, key=lambda match: match.encoding == "utf_8", default=None)
    if best is None:
        raise NotationError(Problem.NOT_TEXT)
    return str(best)
