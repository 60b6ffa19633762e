"""Where a player's things are kept. The game and `links-cli` both ask here."""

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
