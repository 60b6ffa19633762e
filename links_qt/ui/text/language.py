"""Switches the whole program between English and French."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from links_qt.assets import resource
from links_qt.control.settings import Language

_installed: list[QTranslator] = []


def system_language() -> Language:
    codes = (tag[:2] for tag in QLocale.system().uiLanguages())
    return next((Language(code) for code in codes if code in ("en", "fr")), Language.ENGLISH)


def resolve_language(language: Language) -> Language:
    return system_language() if language is Language.SYSTEM else language


def use_language(language: Language) -> None:
    """Installs a language's translations and locale. Widgets then get a `LanguageChange` event."""
    language = resolve_language(language)
    system = QLocale.system()
    # A Canadian or a Briton keeps their own dates and numbers.
    QLocale.setDefault(system if system.name()[:2] == language else QLocale(language.value))
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    # English has a catalogue too, for its plurals.
    catalogues = [str(resource("translations", f"links_{language}.qm"))]
    if language is Language.FRENCH:
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        catalogues.append(f"{folder}/qtbase_fr.qm")
    for catalogue in catalogues:
        translator = QTranslator()
        if translator.load(catalogue):
            _installed.append(translator)
            QCoreApplication.installTranslator(translator)
