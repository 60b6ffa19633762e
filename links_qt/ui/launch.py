"""Builds the application and its window for what the command line asked."""

import gc
import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from links_qt import __version__
from links_qt.control.context import Context
from links_qt.games.registry import GAMES, MAIN_GAME
from links_qt.games.ruleset import Ruleset
from links_qt.record.days import today
from links_qt.record.folders import error_log_file, log_error
from links_qt.ui.art.emblem import app_icon
from links_qt.ui.dialogs.common import show_warning
from links_qt.ui.look.system_look import SystemLook
from links_qt.ui.look.text_size import use_text_size
from links_qt.ui.text.language import use_language
from links_qt.ui.window.lifetime import (
    ask_to_restart,
    close_on_logout,
    wait_for_older_windows,
    was_upgraded,
)
from links_qt.ui.window.main_window import MainWindow
from links_qt.ui.window.wiring import WindowWiring

APP_ID = "links-solitaire"
translate = QCoreApplication.translate


class Application(QApplication):
    """Takes the files that macOS hands over as events, which may come before the window does."""

    def __init__(self) -> None:
        self._early_files: list[Path] = []
        self._open_file: Callable[[Path], None] = self._early_files.append
        # The platforms' own styles pass over the palette that carries our looks.
        super().__init__([*sys.argv[:1], "-style", "fusion"])
        self.setApplicationName(APP_ID)
        self.setApplicationVersion(__version__)
        self.setDesktopFileName(APP_ID)

    def open_files_with(self, open_file: Callable[[Path], None]) -> None:
        self._open_file = open_file
        for path in self._early_files:
            open_file(path)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._open_file(Path(event.file()))
            return True
        return super().event(event)


def open_window(
    deal: int | None = None,
    daily: bool = False,
    file: Path | None = None,
    lang: str | None = None,
    game: Ruleset | None = None,
    house_rules: str | None = None,
) -> WindowWiring:
    """With `house_rules` and no file, `game` is under those rules, and the player chooses them."""
    context = Context(game or (GAMES[MAIN_GAME] if deal is not None else None))
    settings, dealer = context.settings, context.dealer
    use_language(lang or settings.now.language)
    system_look = SystemLook(settings)
    use_text_size(settings.now.text_size)
    QApplication.setWindowIcon(QIcon(app_icon(128)))
    if not wait_for_older_windows(context.library.database, settings):
        context.close()
        sys.exit()
    is_choosing = house_rules is not None and not (file or daily)
    if game and is_choosing:
        settings.choose_rules(game)
    if deal is not None:
        dealer.open_number(deal, game or GAMES[MAIN_GAME])
    else:
        # Before a daily deal or a file too, which may show only a result or an error.
        dealer.resume_last()
        if is_choosing and context.controller.game.rules is not game:
            dealer.new_deal()
    if daily:
        dealer.open_daily(today(), game or GAMES[MAIN_GAME])
    is_plain = not (deal or daily or file or game)
    if is_plain and settings.stop_in_hand and (stop := context.journey.in_hand()):
        context.journey.open(stop)
    wiring = WindowWiring(MainWindow(settings), context)
    wiring.window.closing.connect(system_look.close)
    if deal is None and not daily and file is None:
        wiring.offer_lesson_to_a_newcomer()
    if file is not None:
        wiring.files.open_file(file, house_rules)
    wiring.show()
    return wiring


def run(new_window: Callable[[], WindowWiring]) -> int:
    application = Application()
    sys.excepthook = report_fault
    wiring = new_window()
    application.open_files_with(wiring.files.open_file)
    close_on_logout(wiring.window)
    # What exists now lasts the whole run; the collector need not pause a frame to look at it.
    gc.freeze()
    gc.enable()
    return application.exec()


def report_fault(
    _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
) -> None:
    """Writes an uncaught error's traceback to a file, and gives the player a sentence."""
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
        warn = partial(show_warning, heading=heading, detail=detail)
        tell = partial(ask_to_restart if was_upgraded() else warn, windows[0])
        QTimer.singleShot(0, windows[0], tell)
