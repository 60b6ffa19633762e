"""The window's actions and menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from links_qt.coaching.puzzles import themes_to_train
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.reviews import ReviewController
from links_qt.control.settings import Settings
from links_qt.control.show_me import ShowMeMode
from links_qt.control.training import TrainingController
from links_qt.core.level import Level
from links_qt.games.registry import GAMES
from links_qt.record.days import today
from links_qt.ui.games.registry import text_of, ui_of
from links_qt.ui.table.keyboard import plain_key
from links_qt.ui.text.names import game_name, level_name
from links_qt.ui.window.dialogs import Dialogs
from links_qt.ui.window.file_actions import FileActions

_Key = QKeySequence.StandardKey
_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "about": QAction.MenuRole.AboutRole,
    "settings": QAction.MenuRole.PreferencesRole,
}
_SWITCHES = ("show_count", "show_stock")
_MENUS = {
    "game": "new level daily leave_daily choose restart - games - open save"
    " - progress back_up restore - quit",
    "edit": "undo redo - copy copy_number paste - settings",
    "view": "show_count show_stock sound full_screen",
    "coach": "hint solution review - train themes",
    "help": "lesson rules keys - feedback about",
}


class Commands(QObject):
    def __init__(
        self,
        controller: GameController,
        dealer: Dealer,
        reviews: ReviewController,
        training: TrainingController,
        settings: Settings,
        files: FileActions,
        dialogs: Dialogs,
        window: QMainWindow,
    ) -> None:
        super().__init__(window)
        self._controller = controller
        self._dealer = dealer
        self._reviews = reviews
        self._training = training
        self._settings = settings
        self._window = window
        self.actions: dict[str, QAction] = {}
        add = self._add
        add("new", dealer.new_deal, _Key.New, "Ctrl+N")
        add("daily", lambda: dealer.open_daily(today()), "Ctrl+D")
        add("leave_daily", dealer.leave_daily)
        add("choose", dialogs.choose_deal, "Ctrl+G")
        add("choose_game", dialogs.choose_game, "Ctrl+Shift+G")
        add("restart", self._restart, "Ctrl+R", _Key.Refresh)
        add("open", files.ask_open, _Key.Open)
        add("save", files.ask_save, _Key.Save)
        add("progress", dialogs.progress, "Ctrl+T")
        add("back_up", dialogs.back_up)
        add("restore", dialogs.restore)
        add("quit", window.close, "Ctrl+Q", _Key.Quit)
        add("undo", controller.undo, _Key.Undo)
        add("redo", controller.redo, _Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y")
        add("copy", files.copy, _Key.Copy)
        add("copy_number", files.copy_number, "Ctrl+Shift+C")
        add("paste", files.paste, _Key.Paste)
        add("settings", dialogs.settings, "Ctrl+,", _Key.Preferences)
        for switch in (*_SWITCHES, "sound"):
            add(switch, partial(self._toggle, switch)).setCheckable(True)
        add("full_screen", self._toggle_full_screen, _Key.FullScreen, "F11").setCheckable(True)
        add("hint", controller.hint, "H")
        add("solution", controller.show_solution, "Ctrl+Shift+H")
        add("review", reviews.start, "Ctrl+E")
        add("lesson", training.start_first_lesson)
        add("train", lambda: training.start(training.course), "Ctrl+P")
        add("rules", dialogs.rules, _Key.HelpContents, "F1")
        add("keys", dialogs.keys)
        add("feedback", dialogs.feedback)
        add("about", dialogs.about)

        bar = window.menuBar()  # as their parent, it gives the menus its style
        self.level_menu = QMenu(bar)
        self.actions["level"] = self.level_menu.menuAction()
        group = QActionGroup(self)
        for level in Level:
            add(level, partial(dealer.change_level, level)).setCheckable(True)
            self.level_menu.addAction(group.addAction(self.actions[level]))

        games, group = QMenu(bar), QActionGroup(self)
        self.actions["games"] = games.menuAction()
        for number, (name, rules) in enumerate(GAMES.items(), 1):
            add(name, partial(dealer.switch_game, rules), f"Ctrl+{number}").setCheckable(True)
            games.addAction(group.addAction(self.actions[name]))
        games.addSeparator()
        games.addAction(self.actions["choose_game"])

        self._themes = QMenu(bar)
        self._themes.aboutToShow.connect(self._list_themes)
        self.actions["themes"] = self._themes.menuAction()

        for title, names in _MENUS.items():
            menu = QMenu(bar)
            self.actions[title] = bar.addMenu(menu)
            for name in names.split():
                if name == "-":
                    menu.addSeparator()
                else:
                    menu.addAction(self.actions[name])

    def retranslate(self) -> None:
        texts = {
            "game": self.tr("&Game"),
            "new": self.tr("&New Deal"),
            "level": self.tr("&Level"),
            "daily": self.tr("&Daily Deal"),
            "leave_daily": self.tr("&Back to Your Game"),
            "choose": self.tr("&Choose Deal…"),
            "restart": self.tr("&Restart Deal"),
            "games": self.tr("Change &Game"),
            "choose_game": self.tr("&All Games…"),
            "open": self.tr("&Open…"),
            "save": self.tr("&Save As…"),
            "progress": self.tr("&Progress"),
            "back_up": self.tr("Back &Up…"),
            "restore": self.tr("Res&tore…"),
            "quit": self.tr("&Quit"),
            "edit": self.tr("&Edit"),
            "undo": self.tr("&Undo"),
            "redo": self.tr("&Redo"),
            "copy": self.tr("&Copy Game"),
            "copy_number": self.tr("Copy Deal &Number"),
            "paste": self.tr("&Paste Game or Number"),
            "settings": self.tr("&Settings"),
            "view": self.tr("&View"),
            "show_count": self.tr("The &Count"),
            "show_stock": self.tr("What the &Stock Holds"),
            "sound": self.tr("S&ound"),
            "full_screen": self.tr("&Full Screen"),
            "coach": self.tr("&Coach"),
            "hint": self.tr("&Hint"),
            "solution": self.tr("Show &Solution"),
            "review": self.tr("&Review This Game"),
            "train": self.tr("&Train"),
            "themes": self.tr("Train &One Theme"),
            "help": self.tr("&Help"),
            "lesson": self.tr("One-Minute &Lesson"),
            "rules": self.tr("&Rules"),
            "keys": self.tr("&Keys"),
            "feedback": self.tr("Send &Feedback"),
            "about": self.tr("&About Links Solitaire"),
        }
        texts |= {name: game_name(rules) for name, rules in GAMES.items()}
        for name, text in texts.items():
            action = self.actions[name]
            action.setText(text)
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{action.iconText()} ({keys})" if keys else "")

    def refresh(self) -> None:
        controller = self._controller
        game, mode = controller.game, controller.mode
        self._follow_game()
        for name, enabled in {
            "undo": controller.can_undo,
            "redo": mode.redo(game) != game,
            "restart": not isinstance(mode, ShowMeMode),
            "save": not mode.teaches,
            "copy": not mode.teaches,
            "copy_number": game.deal.number is not None and not mode.teaches,
            "hint": controller.can_advise,
            "solution": controller.can_solve,
            "review": self._reviews.can_start,
        }.items():
            self.actions[name].setEnabled(enabled)
        self.actions["full_screen"].setChecked(self._window.isFullScreen())

    def press(self, event: QKeyEvent) -> bool:
        """Takes a shortcut that Qt has missed, as the layout has no such letter or digit."""
        if (key := plain_key(event)) == event.key():
            return False
        keys = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(key)))
        action = next((a for a in self.actions.values() if keys in a.shortcuts()), None)
        if action and action.isEnabled() and (action.autoRepeat() or not event.isAutoRepeat()):
            action.trigger()
        return action is not None

    def _follow_game(self) -> None:
        rules, shown = self._controller.rules, ui_of(self._controller.game.rules)
        self.actions[rules.name].setChecked(True)
        self.actions[self._settings.level(rules)].setChecked(True)
        for level in Level:
            self.actions[level].setVisible(level in rules.levels)
        for level in rules.levels:
            tip = self.tr("A plain shuffle, which may be impossible")
            if level is not Level.ANY:
                tip = ui_of(rules).level_tip(level)
            self.actions[level].setText(f"{level_name(level)} — {tip}")
        hints = self._settings.now.hints and rules.coach is not None
        for name, applies in {
            "daily": rules.daily,
            "leave_daily": self._dealer.set_aside(),
            "hint": hints,
            "solution": hints,
            "review": rules.new_report,
            "train": rules.course and rules.new_report,
            "themes": rules.course and rules.course.themes[1:],
            "lesson": rules.course,
            "coach": hints or rules.new_report or rules.course,
            **{switch: switch in shown.widgets.switches for switch in _SWITCHES},
        }.items():
            self.actions[name].setVisible(bool(applies))
        for switch in (*_SWITCHES, "sound"):
            self.actions[switch].setChecked(getattr(self._settings.now, switch))

    def _add(self, name: str, act: Callable[[], object], *keys: _Key | str) -> QAction:
        action = self.actions[name] = QAction(self)
        bindings = (
            binding
            for key in keys
            for binding in (
                [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            )
        )
        # The same keys twice would be ambiguous to Qt.
        action.setShortcuts(list({binding.toString(): binding for binding in bindings}.values()))
        action.setAutoRepeat(name in ("undo", "redo"))
        action.setMenuRole(_ROLES.get(name, QAction.MenuRole.NoRole))
        action.setIconVisibleInMenu(False)
        action.triggered.connect(lambda: act())
        return action

    def _list_themes(self) -> None:
        course = self._training.course
        self._themes.clear()
        for theme in themes_to_train(course):
            start = partial(self._training.start, course, theme)
            self._themes.addAction(text_of(course).title(theme), start)

    def _restart(self) -> None:
        if self._controller.mode.teaches:
            self._training.restart()
        else:
            self._dealer.restart()

    def _toggle(self, switch: str) -> None:
        self._settings.update(**{switch: self.actions[switch].isChecked()})

    def _toggle_full_screen(self) -> None:
        window = self._window
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
