"""Which libraries are Windows' own to supply, and which a package must bring."""

import re
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

# Windows 10 has the C runtime and its forwarders.
_IN_WINDOWS = re.compile(r"(api-ms-win-.*|ucrtbase)\.dll", re.IGNORECASE)
# What .ci/wine-setup makes or borrows. In a package, each would hide the real one.
_STAND_IN = re.compile(r"(icu[a-z]*\d*|mscms)\.dll", re.IGNORECASE)
_WINE_MARKS = (b"Wine builtin DLL", b"Wine placeholder DLL")
# Wine has these, and so has a builder's Windows, but a player's may not.
_VISUAL_CPP = re.compile(r"(vcruntime|msvcp|concrt|vcomp)\d{3}.*\.dll", re.IGNORECASE)


def is_in_windows(name: str) -> bool:
    return bool(_IN_WINDOWS.fullmatch(name))


def refuse_stand_ins(folder: Path) -> None:
    for file in _binaries(folder):
        with file.open("rb") as stream:
            header = stream.read(128)
        if _STAND_IN.fullmatch(file.name) or any(mark in header for mark in _WINE_MARKS):
            sys.exit(f"{file} stands in for a part of Windows, and must not be packaged.")


def require_visual_cpp(folder: Path) -> None:
    """Only Windows Python can read what a binary imports."""
    binaries = _binaries(folder)
    bundled = {file.name.lower() for file in binaries}
    for file in binaries:
        for library, _ in get_imports(str(file)):
            if _VISUAL_CPP.fullmatch(library) and library.lower() not in bundled:
                sys.exit(f"{file} needs {library}, which is not in the package.")


def _binaries(folder: Path) -> list[Path]:
    return [file for file in folder.rglob("*") if file.suffix.lower() in (".dll", ".pyd", ".exe")]
