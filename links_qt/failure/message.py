"""The message of a failed launch."""

import re
from contextlib import suppress
from pathlib import Path

from links_qt.core.problems import QT_TRANSLATE_NOOP
from links_qt.languages import translated

_DEBIAN = (
    "sudo apt install libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libxkbcommon-x11-0 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
_FEDORA = (
    "sudo dnf install mesa-libEGL mesa-libGL libxkbcommon-x11 xcb-util-cursor xcb-util-wm "
    "xcb-util-keysyms"
)

_NO_DISPLAY = QT_TRANSLATE_NOOP(
    "Failure",
    "Links Solitaire cannot open a display. Start it from a desktop session (X11 or Wayland).\n"
    "On a machine with no screen, install xvfb and use xvfb-run, or use links-cli.",
)
_NO_LIBRARY = QT_TRANSLATE_NOOP("Failure", "Links Solitaire needs the system library {library}.")
_INCOMPLETE = QT_TRANSLATE_NOOP(
    "Failure", "Links Solitaire cannot load one of its parts. Please install the game again."
)
_FAULT = QT_TRANSLATE_NOOP("Failure", "Something went wrong, and Links Solitaire has to close.")
_DETAILS = QT_TRANSLATE_NOOP("Failure", "The details are in {path}.")


class NoDisplayError(Exception):
    """There is no X11 or Wayland session to show a window in."""


def failure_text(error: BaseException, language: str, log: Path | None) -> str:
    def say(text: str) -> str:
        with suppress(OSError, ValueError):  # the translations may be the part that is broken
            return translated(language, "Failure", text)
        return text

    details = f"\n\n{say(_DETAILS).format(path=log)}" if log else ""
    if isinstance(error, NoDisplayError):
        return say(_NO_DISPLAY) + details
    if not isinstance(error, ImportError):
        return say(_FAULT) + details
    missing = re.search(r"lib[\w.+-]+\.so[.0-9]*(?=: cannot open)", str(error))
    # Qt's own libraries come with the game, not with the system.
    if missing and not missing[0].startswith(("libQt6", "libpyside6", "libshiboken6")):
        need = say(_NO_LIBRARY).format(library=missing[0])
        return f"{need}\nDebian, Ubuntu: {_DEBIAN}\nFedora: {_FEDORA}{details}"
    return f"{say(_INCOMPLETE)}\n{error}{details}"
