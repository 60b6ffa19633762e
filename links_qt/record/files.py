"""Opens and saves `.links` files."""

import codecs
import errno
import os
import stat
from pathlib import Path

from links_qt.core.problems import NotationError, Problem
from links_qt.games.game import Game
from links_qt.games.notation import MAX_SIZE, read_game, write_game
from links_qt.games.ruleset import Ruleset

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SYSTEM_PROBLEMS: dict[int | None, Problem] = {
    errno.ENOENT: Problem.NOT_FOUND,
    errno.EISDIR: Problem.NOT_A_FILE,
    errno.EACCES: Problem.NO_PERMISSION,
    errno.EPERM: Problem.NO_PERMISSION,
    errno.EROFS: Problem.NO_PERMISSION,
    errno.ENOSPC: Problem.NO_SPACE,
}


def load_game(path: Path, expected: Ruleset | None = None) -> Game:
    """Raises only `NotationError`."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise NotationError(Problem.NOT_A_FILE)
        if status.st_size > MAX_SIZE:
            raise NotationError(Problem.TOO_LARGE)
        with path.open("rb") as file:
            data = file.read(MAX_SIZE)
    except OSError as error:
        raise _explain(error) from None
    game = read_game(decode(data))
    if expected and game.rules is not expected:
        raise NotationError(Problem.OTHER_GAME, found=game.name, expected=expected.name)
    return game


def save_game(path: Path, game: Game) -> None:
    write_atomically(path, write_game(game))


def write_atomically(path: Path, text: str) -> None:
    """Leaves either the old file or the whole new one. Raises only `NotationError`."""
    path = Path(os.path.realpath(path))
    draft = path.parent / f".links-{os.urandom(6).hex()}.tmp"
    try:
        file = draft.open("x", encoding="utf-8", newline="")
        try:
            with file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if path.is_file():
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _explain(error) from None


def decode(data: bytes) -> str:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and data.count(0) > len(data) // 3:
        # UTF-16 with no mark: the zero half of each letter tells the byte order.
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    for encoding in encodings or ["utf-8-sig", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise NotationError(Problem.NOT_TEXT)


def _explain(error: OSError) -> NotationError:
    return NotationError(_SYSTEM_PROBLEMS.get(error.errno, Problem.SYSTEM), text=error.strerror)
