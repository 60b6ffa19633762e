"""The message of a failed launch. Both languages are here, as the translations need Qt."""

import re
from pathlib import Path

_DEBIAN = (
    "sudo apt install libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libxkbcommon-x11-0 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
_FEDORA = (
    "sudo dnf install mesa-libEGL mesa-libGL libxkbcommon-x11 xcb-util-cursor xcb-util-wm "
    "xcb-util-keysyms"
)

_NO_DISPLAY = {
    "en": "Links Solitaire cannot open a display. Start it from a desktop session (X11 or Wayland)."
    "\nOn a machine with no screen, install xvfb and use xvfb-run, or use links-cli.",
    "fr": "Links Solitaire ne trouve pas d’écran. Lancez-le depuis un bureau (X11 ou Wayland)."
    "\nSur une machine sans écran, installez xvfb et utilisez xvfb-run, ou utilisez links-cli.",
}
_NO_LIBRARY = {
    "en": "Links Solitaire needs the system library {library}."
    "\nOn Debian or Ubuntu: {debian}\nOn Fedora: {fedora}",
    "fr": "Links Solitaire a besoin de la bibliothèque système {library}."
    "\nSous Debian ou Ubuntu\u00a0: {debian}\nSous Fedora\u00a0: {fedora}",
}
_INCOMPLETE = {
    "en": "Links Solitaire cannot load one of its parts. Please install the game again.\n{error}",
    "fr": "Links Solitaire ne peut pas charger l’un de ses composants. Veuillez réinstaller le jeu."
    "\n{error}",
}
_FAULT = {
    "en": "Something went wrong, and Links Solitaire has to close.",
    "fr": "Une erreur s’est produite, et Links Solitaire doit se fermer.",
}
_DETAILS = {"en": "The details are in {log}.", "fr": "Les détails sont dans {log}."}


class NoDisplayError(Exception):
    """There is no X11 or Wayland session to show a window in."""


def failure_text(error: BaseException, language: str, log: Path | None) -> str:
    details = f"\n\n{_DETAILS[language].format(log=log)}" if log else ""
    return _explain(error, language) + details


def _explain(error: BaseException, language: str) -> str:
    if isinstance(error, NoDisplayError):
        return _NO_DISPLAY[language]
    if not isinstance(error, ImportError):
        return _FAULT[language]
    missing = re.search(r"lib[\w.+-]+\.so[.0-9]*(?=: cannot open)", str(error))
    # Qt's own libraries come with the game, not with the system.
    if missing and not missing[0].startswith(("libQt6", "libpyside6", "libshiboken6")):
        return _NO_LIBRARY[language].format(library=missing[0], debian=_DEBIAN, fedora=_FEDORA)
    return _INCOMPLETE[language].format(error=error)
