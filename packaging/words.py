"""What the packages say, in each language of `resources/translations/`."""

import re
from collections.abc import Callable
from html import escape
from string import Template

from links_qt.core.problems import QT_TRANSLATE_NOOP
from links_qt.languages import ENGLISH, codes, translated

_TEXTS = {
    "Kind": QT_TRANSLATE_NOOP("Packages", "Card Game"),
    "Summary": QT_TRANSLATE_NOOP("Packages", "Pair free cards that add up to 13"),
    "Keywords": QT_TRANSLATE_NOOP("Packages", "solitaire;patience;cards;thirteen;pyramid;"),
    "Daily": QT_TRANSLATE_NOOP("Packages", "Daily Deal"),
    "Description": QT_TRANSLATE_NOOP(
        "Packages",
        "A pairing solitaire that deals games you can win. Follow the Journey or play the daily"
        " deal, and let the coach show you where a game turned.",
    ),
    "GameFile": QT_TRANSLATE_NOOP("Packages", "Links Solitaire game"),
    "DesktopShortcut": QT_TRANSLATE_NOOP("Packages", "Add a shortcut to the desktop"),
    "OldWindows": QT_TRANSLATE_NOOP(
        "Packages", "Links Solitaire needs 64-bit Windows 10, version 1809 or later."
    ),
    "CannotWrite": QT_TRANSLATE_NOOP(
        "Packages", "Nothing can be written in {folder}. Please start again with another folder."
    ),
    "WillClose": QT_TRANSLATE_NOOP(
        "Packages", "Links Solitaire is open, and will be closed. Your game is kept."
    ),
    "StillOpen": QT_TRANSLATE_NOOP(
        "Packages", "Links Solitaire is still running. Please close it, then try again."
    ),
    "DataStays": QT_TRANSLATE_NOOP(
        "Packages",
        "Links Solitaire will be removed from this folder. Your games and settings are kept.",
    ),
}
_NSIS_NAME = QT_TRANSLATE_NOOP("Installer", "English")
_LANGUAGE_MARK = "@"


def texts(code: str) -> dict[str, str]:
    return {name: translated(code, "Packages", text) for name, text in _TEXTS.items()}


def in_every_language(template: str, *, is_xml: bool) -> str:
    """Repeats each line that has an `@` for each language, with its code there and its texts."""
    quote: Callable[[str], str] = escape if is_xml else str

    def line_in(code: str, line: str) -> str:
        mark = "" if code == ENGLISH else f' xml:lang="{code}"' if is_xml else f"[{code}]"
        quoted = {name: quote(text) for name, text in texts(code).items()}
        return Template(line.replace(_LANGUAGE_MARK, mark)).substitute(quoted)

    def repeat(found: re.Match[str]) -> str:
        return "".join(line_in(code, found[0]) for code in codes())

    return re.sub(f"(?m)^.*{_LANGUAGE_MARK}.*\n", repeat, template)


def for_the_installer() -> str:
    """It speaks the language of Windows, and otherwise the first of these."""
    # A language that NSIS lacks keeps the English name, and so is left out.
    names = {translated(code, "Installer", _NSIS_NAME): code for code in reversed(codes())}
    lines = []
    for name, code in sorted(names.items(), key=lambda item: item[1] != ENGLISH):
        lines.append(f"!insertmacro MUI_LANGUAGE {name}\n")
        for key, text in texts(code).items():
            text = text.replace("$", "$$").replace('"', '$\\"').format(folder="$INSTDIR")
            lines.append(f'LangString {key} ${{LANG_{name.upper()}}} "{text}"\n')
    return "".join(lines)
