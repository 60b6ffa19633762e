"""Games in and out of the window: files, drops and the clipboard."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from links_qt.control.context import Context
from links_qt.core.problems import NotationError, excerpt
from links_qt.core.shuffle import parse_deal_number
from links_qt.games.game import Game
from links_qt.games.registry import MAIN_GAME
from links_qt.ui.art.glyphs import rank_letters
from links_qt.ui.dialogs.common import choose_file, documents, show_warning
from links_qt.ui.modes.registry import Presenters
from links_qt.ui.text.error_text import problem_text
from links_qt.ui.window.main_window import local_file


class FileActions(QObject):
    """Opens, saves, copies and pastes. A game is read whole before the table is touched."""

    def __init__(self, context: Context, presenters: Presenters, window: QWidget) -> None:
        super().__init__(window)
        self._context, self._presenters = context, presenters
        self._window = window
        self._folder: Path | None = None

    def open_file(self, path: Path, house_rules: str | None = None) -> None:
        from links_qt.record.files import load_game

        try:
            game = load_game(path, self._context.dealer.next_rules, house_rules, rank_letters())
        except NotationError as error:
            self._fail(self.tr("“{name}” could not be opened."), error, path)
        else:
            self._folder = path.parent
            self._open(game)

    def save_file(self, path: Path) -> None:
        from links_qt.record.files import save_game

        try:
            save_game(path, self._presenters.current.game_to_save())
        except NotationError as error:
            self._fail(self.tr("“{name}” could not be saved."), error, path)
        else:
            self._folder = path.parent
            self._presenters.remarked.emit(
                self.tr("Saved as “{name}”.").format(name=excerpt(path.name, 60))
            )

    def ask_open(self) -> None:
        self._ask(self.tr("Open a Game"), "", self.open_file)

    def ask_save(self) -> None:
        game = self._context.controller.game
        number, key = game.deal.number, game.rules.name
        prefix = "" if key == MAIN_GAME else f"{key}-"
        name = self.tr("deal-{number}").format(number=number) if number else self.tr("game")
        self._ask(self.tr("Save the Game"), f"{prefix}{name}.links", self.save_file)

    def copy(self) -> None:
        from links_qt.games.notation import write_game

        QApplication.clipboard().setText(write_game(self._context.controller.game))
        self._presenters.remarked.emit(self.tr("The game is copied."))

    def copy_number(self) -> None:
        QApplication.clipboard().setText(str(self._context.controller.game.deal.number))
        self._presenters.remarked.emit(self.tr("The deal number is copied."))

    def paste(self) -> None:
        clipboard = QApplication.clipboard()
        if (data := clipboard.mimeData()) and (path := local_file(data)):
            self.open_file(path)
            return
        try:
            game = self._read_pasted(clipboard.text())
        except NotationError as error:
            self._fail(self.tr("What you pasted could not be opened."), error, Path())
        else:
            self._open(game)

    def _open(self, game: Game) -> None:
        if self._context.dealer.open(game):
            text = self.tr("You had played on since then, so this is an undo. Redo goes forward.")
            self._presenters.remarked.emit(text)

    def _read_pasted(self, text: str) -> Game:
        """Reads pasted text, in which a bare number is a deal of the game on the table."""
        from links_qt.games.notation import is_bare_number, read_for_table
        from links_qt.games.pasted_text import named_number

        rules = self._context.dealer.next_rules
        game, text = read_for_table(text, rules, letters=rank_letters()), named_number(text) or text
        return Game(rules.numbered(parse_deal_number(text))) if is_bare_number(text) else game

    def _ask(self, title: str, save_as: str, then: Callable[[Path], None]) -> None:
        folder = self._folder or documents()
        games = self.tr("Links games (*.links)")
        # A typed deal is usually in a text file.
        kinds = [games if save_as else games.replace("*.links", "*.links *.txt")]
        kinds.append(self.tr("All files (*)"))
        choose_file(self._window, title, kinds, folder, save_as, then)

    def _fail(self, heading: str, error: NotationError, path: Path) -> None:
        show_warning(self._window, heading.format(name=excerpt(path.name, 60)), problem_text(error))
