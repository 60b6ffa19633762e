"""Keeps the window's actions and menus in step with the list of commands."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from links_qt.control.context import Context
from links_qt.ui.modes.registry import Presenters
from links_qt.ui.table.keyboard import plain_key
from links_qt.ui.window.command_list import Command, CommandList


class Commands(QObject):
    def __init__(
        self, context: Context, presenters: Presenters, listed: CommandList, window: QMainWindow
    ) -> None:
        super().__init__(window)
        self._context, self._presenters, self._listed = context, presenters, listed
        self._bar = window.menuBar()
        self._groups: dict[str, QActionGroup] = {}
        self.now: dict[str, Command] = {}
        self.actions: dict[str, QAction] = {}
        self.menus: dict[str, QMenu] = {}
        self.refresh()

    def refresh(self) -> None:
        self._update(self._listed.menus(), self._bar)

    def press(self, event: QKeyEvent) -> bool:
        """Takes a shortcut that Qt has missed, as the layout has no such letter or digit."""
        if (key := plain_key(event)) == event.key():
            return False
        keys = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(key)))
        action = next((a for a in self.actions.values() if keys in a.shortcuts()), None)
        if action and action.isEnabled() and (action.autoRepeat() or not event.isAutoRepeat()):
            action.trigger()
        return action is not None

    def _update(self, items: Sequence[Command | None], menu: QWidget) -> None:
        if not menu.actions():
            for item in items:
                menu.addAction(self._new_action(item))
        refused = self._presenters.current.refused
        for command in filter(None, items):
            name, action = command.name, self.actions[command.name]
            before, self.now[name] = self.now.get(name), command
            if before is None or before.text != command.text:
                action.setText(command.text)
                # A language with no Latin letters puts the menu's key in brackets after its words.
                action.setIconText(re.sub(r"\(&.\)|&|…", "", command.text))
                keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                action.setToolTip(f"{action.iconText()} ({keys})" if keys else "")
            action.setEnabled(command.enabled and name not in refused)
            action.setVisible(command.shown)
            if command.checked is not None:
                action.setChecked(command.checked)
            if command.items:
                self._update(command.items, self.menus[name])

    def _new_action(self, command: Command | None) -> QAction:
        if command is None:
            (separator := QAction(self)).setSeparator(True)
            return separator
        if command.items:
            menu = self.menus[command.name] = QMenu(self._bar)  # which gives it its style
            return self.actions.setdefault(command.name, menu.menuAction())
        action = self.actions[command.name] = QAction(self)
        bindings = (
            binding
            for key in command.keys
            for binding in (
                [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            )
        )
        # The same keys twice would be ambiguous to Qt.
        action.setShortcuts(list({binding.toString(): binding for binding in bindings}.values()))
        action.setAutoRepeat(command.repeats)
        action.setMenuRole(command.role)
        action.setCheckable(command.checked is not None)
        action.setIconVisibleInMenu(False)
        if command.one_of:
            self._groups.setdefault(command.one_of, QActionGroup(self)).addAction(action)
        action.triggered.connect(lambda: self.now[command.name].run())
        return action
