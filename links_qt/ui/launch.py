"""Builds the application and its window for what the command line asked."""

import gc
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from links_qt import __version__
from links_qt.control.controllers import Controllers
from links_qt.control.settings import Language
from links_qt.control.stores import Stores
from links_qt.games.registry import MAIN_GAME
from links_qt.games.ruleset import Ruleset
from links_qt.record.days import today
from links_qt.record.folders import error_log_file, log_error
from links_qt.ui.art.emblem import app_icon
from links_qt.ui.text.language import spoken, use_language
from links_qt.ui.window.main_window import MainWindow
from links_qt.ui.window.wiring import WindowWiring

APP_ID = "links-solitaire"

translate = QCoreApplication.translate


def open_window(
    deal: int | None = None,
    daily: bool = False,
    file: Path | None = None,
    lang: str | None = None,
    game: Ruleset | None = None,
) -> WindowWiring:
    stores = Stores()
    language = spoken(Language(lang) if lang else stores.settings.now.language)
    rules = game or (stores.last_played() if deal is None and not daily else MAIN_GAME)
    window = MainWindow(stores.settings.geometry)

    controllers = Controllers(stores)
    use_language(language)
    QApplication.setWindowIcon(QIcon(app_icon(128)))
    if deal is not None:
        controllers.dealer.open_number(deal, rules)
    elif daily:
        controllers.dealer.open_daily(today())
    elif not controllers.dealer.resume_last(rules):
        controllers.dealer.new_deal(rules)
    wiring = WindowWiring(window, controllers)
    asked_for_a_game = deal is not None or daily or file is not None or game is not None
    if not (
        asked_for_a_game
        or controllers.settings.now.lesson_offered
        or controllers.controller.game.moves
    ):
        wiring.messages.offer_lesson()
    if file is not None:
        wiring.files.open_file(file)
    wiring.show()
    return wiring


def run(
    deal: int | None, daily: bool, file: Path | None, lang: str | None, game: Ruleset | None
) -> int:
    # The platforms' own styles pass over the palette that carries our looks.
    application = QApplication([*sys.argv[:1], "-style", "fusion"])
    application.setApplicationName(APP_ID)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_ID)
    sys.excepthook = report_fault
    wiring = open_window(deal, daily, file, lang, game)
    if sys.platform == "darwin":
        application.installEventFilter(_FileOpener(wiring.window))
    # What exists now lasts the whole run; the collector need not pause a frame to look at it.
    gc.freeze()
    gc.enable()
    return application.exec()


class _FileOpener(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.file_dropped.emit(Path(event.file()))
        return isinstance(event, QFileOpenEvent)


def report_fault(
    _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
) -> None:
    """The traceback goes to a file, and the player gets a sentence."""
    from links_qt.ui.dialogs.common import complain

    log_error("".join(traceback.format_exception(error)))
    log = error_log_file()
    heading = translate("Launch", "Something went wrong in Links Solitaire.")
    detail = translate("Launch", "Your moves are kept. The details are in {path}.").format(path=log)
    windows = [
        w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow) and w.isVisible()
    ]
    if not windows:
        print(heading, detail, file=sys.stderr)
    elif QApplication.activeModalWidget() is None:
        # Later, since the fault may have come in the middle of a paint.
        QTimer.singleShot(0, windows[0], lambda: complain(windows[0], heading, detail))
