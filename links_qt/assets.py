"""Finds the files of `resources/`."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel or a frozen build holds the folder inside the package; a checkout, beside it.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent


def resource(*parts: str) -> Path:
    return _ROOT.joinpath("resources", *parts)
