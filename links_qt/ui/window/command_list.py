"""Every command of the window, each declared once, in its place in the menus."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from links_qt.control.context import Context
from links_qt.control.modes import HomeMode
from links_qt.core.level import Level
from links_qt.games.registry import GAMES, LISTINGS
from links_qt.games.ruleset import Ruleset
from links_qt.record.days import today
from links_qt.ui.games.registry import ui_of
from links_qt.ui.modes.registry import Presenters
from links_qt.ui.text.house_text import house_name
from links_qt.ui.text.names import game_name, level_name
from links_qt.ui.window.dialogs import Dialogs
from links_qt.ui.window.file_actions import FileActions
from links_qt.ui.window.main_window import MainWindow

_Key = QKeySequence.StandardKey
_Role = QAction.MenuRole


class Command(NamedTuple):
    """A command as it stands just now. One with `items` is a menu, where None is a separator."""

    name: str
    text: str
    run: Callable[[], object] = lambda: None
    keys: Sequence[_Key | str] = ()
    icon: str = ""  # for the toolbar
    enabled: bool = True
    shown: bool = True
    checked: bool | None = None  # None if it has no tick
    one_of: str = ""  # the name of a group in which only one is checked
    repeats: bool = False  # while its key is held
    role: _Role = _Role.NoRole
    items: "Sequence[Command | None]" = ()


class CommandList(QObject):
    def __init__(
        self,
        context: Context,
        presenters: Presenters,
        dialogs: Dialogs,
        files: FileActions,
        window: MainWindow,
    ) -> None:
        super().__init__(window)
        self._context, self._presenters, self._window = context, presenters, window
        self._dialogs, self._files = dialogs, files

    def menus(self) -> list[Command]:
        coach = self._coach()
        return [
            Command("game", self.tr("&Game"), items=self._game()),
            Command("edit", self.tr("&Edit"), items=self._edit()),
            Command("view", self.tr("&View"), items=self._view()),
            Command(
                "coach", self.tr("&Coach"), items=coach, shown=any(c and c.shown for c in coach)
            ),
            Command("help", self.tr("&Help"), items=self._help()),
        ]

    def _game(self) -> list[Command | None]:
        context, dialogs, files = self._context, self._dialogs, self._files
        dealer = context.dealer
        return [
            Command("home", self.tr("&Home"), self._home, ["Ctrl+0"], "home"),
            Command(
                "map", self.tr("The &Journey"), lambda: context.journey.show_map(), ["Ctrl+Shift+J"]
            ),
            Command(
                "next_stop",
                self.tr("Ne&xt Stop"),
                lambda: context.journey.go_on(),
                ["Ctrl+J"],
                "next_stop",
            ),
            None,
            Command("new", self.tr("&New Deal"), dealer.new_deal, (_Key.New, "Ctrl+N"), "new"),
            Command("level", self.tr("&Level and Rules"), items=self._kinds_of_deal()),
            Command(
                "daily",
                self.tr("&Daily Deal"),
                lambda: dealer.open_daily(today()),
                ["Ctrl+D"],
                shown=self._context.controller.rules.daily is not None,
            ),
            Command(
                "leave_daily",
                self.tr("&Back to Your Game"),
                dealer.leave_daily,
                icon="leave_daily",
                shown=dealer.set_aside() is not None,
            ),
            Command("choose", self.tr("&Choose Deal…"), dialogs.choose_deal, ["Ctrl+G"]),
            Command(
                "restart",
                self.tr("&Restart Deal"),
                lambda: self._presenters.current.restart(),
                ("Ctrl+R", _Key.Refresh),
                "restart",
            ),
            None,
            Command("games", self.tr("Change &Game"), items=self._games()),
            None,
            Command("open", self.tr("&Open…"), files.ask_open, [_Key.Open]),
            Command("save", self.tr("&Save As…"), files.ask_save, [_Key.Save]),
            None,
            Command("progress", self.tr("&Progress"), dialogs.progress, ["Ctrl+T"]),
            Command("back_up", self.tr("Back &Up…"), dialogs.back_up),
            Command("restore", self.tr("Res&tore…"), dialogs.restore),
            None,
            Command(
                "quit",
                self.tr("&Quit"),
                self._window.close,
                ("Ctrl+Q", _Key.Quit),
                role=_Role.QuitRole,
            ),
        ]

    def _kinds_of_deal(self) -> list[Command | None]:
        rules, text = self._context.dealer.next_rules, self.tr("&House Rules…")
        if rules.house_rules:
            text = self.tr("&House Rules: {rules}…").format(rules=house_name(rules))
        has_any = bool(LISTINGS[rules.game].house_rules)
        house = Command("house_rules", text, self._dialogs.house_rules, shown=has_any)
        return [*(self._level(rules, level) for level in Level), None, house]

    def _level(self, rules: Ruleset, level: Level) -> Command:
        return Command(
            level,
            f"{level_name(level)} — {ui_of(rules).level_tip(level)}",
            partial(self._context.dealer.change_level, level),
            shown=level in rules.levels,
            checked=level is self._context.settings.level(rules),
            one_of="levels",
        )

    def _games(self) -> list[Command | None]:
        def change_to(name: str, number: int) -> Command:
            return Command(
                name,
                game_name(name),
                lambda: self._context.dealer.switch_game(GAMES[name]),
                [f"Ctrl+{number}"],
                checked=name == self._context.controller.rules.name,
                one_of="games",
            )

        return [change_to(name, number) for number, name in enumerate(GAMES, 1)]

    def _edit(self) -> list[Command | None]:
        controller, files = self._context.controller, self._files
        return [
            Command(
                "undo",
                self.tr("&Undo"),
                controller.undo,
                [_Key.Undo],
                "undo",
                controller.can_undo,
                repeats=True,
            ),
            Command(
                "redo",
                self.tr("&Redo"),
                controller.redo,
                (_Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"),
                enabled=controller.can_redo,
                repeats=True,
            ),
            None,
            Command("copy", self.tr("&Copy Game"), files.copy, [_Key.Copy]),
            Command(
                "copy_number",
                self.tr("Copy Deal &Number"),
                files.copy_number,
                ["Ctrl+Shift+C"],
                enabled=controller.game.deal.number is not None,
            ),
            Command("paste", self.tr("&Paste Game or Number"), files.paste, [_Key.Paste]),
            None,
            Command(
                "settings",
                self.tr("&Settings"),
                self._dialogs.settings,
                ("Ctrl+,", _Key.Preferences),
                "settings",
                role=_Role.PreferencesRole,
            ),
        ]

    def _view(self) -> list[Command | None]:
        settings, window = self._context.settings, self._window
        offered = ("sound", *ui_of(self._context.controller.game.rules).switches)

        def switch(name: str, text: str) -> Command:
            is_on = getattr(settings.now, name)
            toggle = partial(settings.update, **{name: not is_on})
            return Command(name, text, toggle, shown=name in offered, checked=is_on)

        return [
            switch("show_count", self.tr("The &Count")),
            switch("cards_to_come", self.tr("Cards &to Come")),
            switch("cards_seen", self.tr("Cards &Seen")),
            switch("sound", self.tr("S&ound")),
            Command(
                "full_screen",
                self.tr("&Full Screen"),
                window.placement.toggle_full_screen,
                (_Key.FullScreen, "F11"),
                checked=window.isFullScreen(),
            ),
        ]

    def _coach(self) -> list[Command | None]:
        context, controller = self._context, self._context.controller
        rules, presenter = controller.rules, self._presenters.current
        hints = context.settings.now.hints and rules.coach is not None
        return [
            Command(
                "hint", self.tr("&Hint"), presenter.hint, "H", "hint", presenter.can_hint(), hints
            ),
            Command(
                "solution",
                self.tr("Show &Solution"),
                controller.show_solution,
                ["Ctrl+Shift+H"],
                enabled=controller.can_solve,
                shown=hints,
            ),
            Command(
                "review",
                self.tr("&Review This Game"),
                lambda: context.reviews.start(),
                ["Ctrl+E"],
                enabled=controller.can_review,
                shown=rules.new_report is not None,
            ),
            None,
            Command(
                "train",
                self.tr("&Train"),
                self._train,
                ["Ctrl+P"],
                shown=bool(rules.new_course and rules.new_report),
            ),
        ]

    def _help(self) -> list[Command | None]:
        context, dialogs = self._context, self._dialogs
        return [
            Command(
                "lesson",
                self.tr("One-Minute &Lesson"),
                lambda: context.journey.start_first_lesson(),
                shown=context.controller.rules.new_course is not None,
            ),
            Command("rules", self.tr("&Rules"), dialogs.rules, (_Key.HelpContents, "F1")),
            Command("keys", self.tr("&Keys"), dialogs.keys),
            None,
            Command("feedback", self.tr("Send &Feedback"), dialogs.feedback),
            Command(
                "about", self.tr("&About Links Solitaire"), dialogs.about, role=_Role.AboutRole
            ),
        ]

    def _home(self) -> None:
        """From Home itself, it goes back to the table."""
        if isinstance(mode := self._context.controller.mode, HomeMode):
            mode.back()
        else:
            self._context.journey.show_home()

    def _train(self) -> None:
        if not self._context.training.start(self._context.training.course):
            text = self.tr(
                "Nothing to train today. Your own mistakes come back here on later days."
            )
            self._presenters.remarked.emit(text)
