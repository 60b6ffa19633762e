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
from links_qt.control.parts import Parts
from links_qt.control.settings import Language
from links_qt.core.ruleset import Ruleset
from links_qt.games.registry import MAIN_GAME
from links_qt.storage.days import today
from links_qt.storage.error_log import log_error
from links_qt.storage.folders import error_log_file
from links_qt.ui.art.emblem import app_icon
from links_qt.ui.dialogs.common import complain
from links_qt.ui.language import use_language
from links_qt.ui.window import MainWindow

APP_ID = "links-solitaire"

translate = QCoreApplication.translate


def open_window(
    deal: int | None = None,
    daily: bool = False,
    file: Path | None = None,
    lang: str | None = None,
    game: Ruleset | None = None,
) -> MainWindow:
    parts = Parts()
    use_language(Language(lang) if lang else parts.settings.now.language)
    dealer = parts.dealer
    if deal is not None:
        dealer.open_number(deal, game or MAIN_GAME)
    elif daily:
        dealer.open_daily(today())
    elif not dealer.resume_last(rules := game or dealer.last_played()):
        dealer.new_deal(rules)
    window = MainWindow(parts)
    asked_for_a_game = deal is not None or daily or file is not None or game is not None
    if not (asked_for_a_game or parts.settings.now.lesson_offered or parts.controller.game.moves):
        window.presenter.offer_lesson()
    if file is not None:
        window.sharing.open_file(file)
    window.show()
    # Only now, so that the cards are drawn while the window manager does its own work.
    window.stage.open()
    return window


def run(
    deal: int | None, daily: bool, file: Path | None, lang: str | None, game: Ruleset | None
) -> int:
    application = QApplication(sys.argv[:1])
    application.setApplicationName(APP_ID)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_ID)
    application.setWindowIcon(QIcon(app_icon(128)))
    sys.excepthook = report_fault
    window = open_window(deal, daily, file, lang, game)
    if sys.platform == "darwin":
        application.installEventFilter(_FileOpener(window))
    # What exists now lasts the whole run; the collector need not pause a frame to look at it.
    gc.freeze()
    gc.enable()
    return application.exec()


class _FileOpener(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._sharing = window.sharing

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._sharing.open_file(Path(event.file()))
        return isinstance(event, QFileOpenEvent)


def report_fault(
    _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
) -> None:
    """The traceback goes to a file, and the player gets a sentence."""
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
