"""Switches the whole program to another language."""

from PySide6.QtCore import (
    QT_TRANSLATE_NOOP,
    QCoreApplication,
    QLibraryInfo,
    QLocale,
    QTranslator,
)
from PySide6.QtGui import QFontMetrics, QGuiApplication

from links_qt.languages import ENGLISH, SYSTEM, catalogue, codes, translated

_OWN_NAME = str(QT_TRANSLATE_NOOP("Language", "English"))
_installed: list[QTranslator] = []


def own_name(code: str) -> str:
    return translated(code, "Language", _OWN_NAME)


def can_show(code: str) -> bool:
    """Whether the installed fonts have the letters of its name."""
    if code == ENGLISH:
        return True
    metrics = QFontMetrics(QGuiApplication.font())
    return all(metrics.inFontUcs4(ord(letter)) for letter in own_name(code))


def system_language() -> str:
    """Qt widens each of the system's tags, as `pt-PT` to `pt`, and gives each its usual country."""
    by_locale = {QLocale(code).name(): code for code in codes()}
    found = (by_locale.get(QLocale(tag).name()) for tag in QLocale.system().uiLanguages())
    return next((code for code in found if code and can_show(code)), ENGLISH)


def use_language(choice: str) -> None:
    """Installs a language's translations and locale. Widgets then get a `LanguageChange` event."""
    code = choice if choice != SYSTEM and can_show(choice) else system_language()
    locale, system = QLocale(code), QLocale.system()
    # A Canadian or a Briton keeps their own dates and numbers.
    QLocale.setDefault(system if system.language() is locale.language() else locale)
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    # English has a catalogue for its plurals, which also serves where another has a gap.
    catalogues = [str(catalogue(ENGLISH))]
    if code != ENGLISH:
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        catalogues += [f"{folder}/qtbase_{code}", str(catalogue(code))]
    for path in catalogues:
        translator = QTranslator()
        if translator.load(path):
            _installed.append(translator)
            QCoreApplication.installTranslator(translator)
