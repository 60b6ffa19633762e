"""Where a player's things are kept. The game and `links-cli` both ask here."""

import time
from contextlib import suppress
from pathlib import Path

import platformdirs

_NAME = "links-solitaire"


def data_folder() -> Path:
    return platformdirs.user_data_path(_NAME, appauthor=False)


def library_file() -> Path:
    return data_folder() / "games.sqlite3"


def error_log_file() -> Path:
    return data_folder() / "last-error.txt"


def settings_file() -> Path:
    return platformdirs.user_config_path(_NAME, appauthor=False) / "settings.ini"


_KEPT_CHARACTERS = 64_000


def log_error(details: str) -> None:
    """Adds to the end of the log, whose oldest part makes way."""
    log, earlier = error_log_file(), ""
    with suppress(OSError):
        earlier = log.read_text("utf-8", "replace")
    text = f"{earlier}{time.strftime('%Y-%m-%d %H:%M:%S')}\n{details.rstrip()}\n\n"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(text[-_KEPT_CHARACTERS:], "utf-8", "replace")
