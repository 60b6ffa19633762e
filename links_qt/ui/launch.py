"""Builds the application and its window for what the command line asked.

This module imports only what the first cards need. The rest loads once they are on the screen.
"""

import gc
import sys
import traceback
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QRect, QSize, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from links_qt import __version__
from links_qt.control.settings import Language
from links_qt.control.stores import Stores
from links_qt.core.ruleset import Ruleset
from links_qt.games.game import Game
from links_qt.games.registry import MAIN_GAME
from links_qt.storage.days import today
from links_qt.storage.error_log import log_error
from links_qt.storage.folders import error_log_file
from links_qt.ui.art.emblem import app_icon
from links_qt.ui.art.theme import theme_for
from links_qt.ui.first_cards import FirstCards
from links_qt.ui.language import spoken, use_language
from links_qt.ui.table.outfitter import Outfit
from links_qt.ui.window import MainWindow

if TYPE_CHECKING:
    from links_qt.ui.desk import Desk

APP_ID = "links-solitaire"

translate = QCoreApplication.translate


def open_window(
    deal: int | None = None,
    daily: bool = False,
    file: Path | None = None,
    lang: str | None = None,
    game: Ruleset | None = None,
) -> "Desk":
    stores = Stores()
    language = spoken(Language(lang) if lang else stores.settings.now.language)
    rules = game or (stores.last_played() if deal is None and not daily else MAIN_GAME)
    window = MainWindow(stores.settings.geometry)
    outfit = None if daily or file else _show_first_cards(window, stores, rules, deal, language)

    from links_qt.control.parts import Parts
    from links_qt.ui.desk import Desk

    parts = Parts(stores)
    use_language(language)
    QApplication.setWindowIcon(QIcon(app_icon(128)))
    if deal is not None:
        parts.dealer.open_number(deal, rules)
    elif daily:
        parts.dealer.open_daily(today())
    elif not parts.dealer.resume_last(rules):
        parts.dealer.new_deal(rules)
    desk = Desk(window, parts)
    desk.stage.view.table.outfitter.outfit = outfit
    asked_for_a_game = deal is not None or daily or file is not None or game is not None
    if not (asked_for_a_game or parts.settings.now.lesson_offered or parts.controller.game.moves):
        desk.presenter.offer_lesson()
    if file is not None:
        desk.sharing.open_file(file)
    desk.show()
    return desk


def _show_first_cards(
    window: MainWindow, stores: Stores, rules: Ruleset, deal: int | None, language: Language
) -> Outfit | None:
    """If it is known which they are, and where they go in a window of this size."""
    waiting, preferences = None if deal else stores.waiting(rules), stores.settings.now
    game = Game(rules.numbered(deal)) if deal else waiting and waiting.game
    plan = stores.settings.table_plan(rules)
    if not game or len(plan) != 2 or not _fills(window, plan[0]):
        return None
    theme = theme_for(preferences, french=language is Language.FRENCH)
    return FirstCards(game, theme, preferences, *plan).show_in(window)


def _fills(window: MainWindow, table: QRect) -> bool:
    """A maximised window learns its size only once it is shown."""
    size, screen = QSize(table.width(), table.y() + table.height()), window.screen().size()
    if window.isMaximized() or window.isFullScreen():
        return size.boundedTo(screen) == size
    return size == window.size()


def run(
    deal: int | None, daily: bool, file: Path | None, lang: str | None, game: Ruleset | None
) -> int:
    # The platforms' own styles pass over the palette that carries our looks.
    application = QApplication([*sys.argv[:1], "-style", "fusion"])
    application.setApplicationName(APP_ID)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_ID)
    sys.excepthook = report_fault
    desk = open_window(deal, daily, file, lang, game)
    if sys.platform == "darwin":
        application.installEventFilter(_FileOpener(desk.window))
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
