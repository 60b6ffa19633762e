"""Plays the real window with real mouse and key events."""

import time
from contextlib import ContextDecorator

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLineEdit

from links_qt import Card, write_game
from links_qt.control.settings import Settings
from links_qt.control.worker_process import WorkerProcess
from links_qt.core.position import slot_of
from links_qt.core.slots import STOCK, WASTE
from links_qt.record.folders import settings_file
from links_qt.record.rows import DealKey
from links_qt.ui.launch import open_window
from links_qt.ui.text.signs import ANY_SUIT

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


class HeldAnswers(ContextDecorator):
    """Keeps the worker's answers back during a click or a key, which also processes events.

    So they come only while a test waits, however the machine shares out its time.
    """

    depth = 0

    def __enter__(self):
        self.depth += 1

    def __exit__(self, *_):
        self.depth -= 1

    def install(self, monkeypatch):
        read = WorkerProcess._read

        def read_when_free(process):
            if not self.depth:
                read(process)
            elif not process.property("held"):  # one timer at a time, as Windows has only a few
                process.setProperty("held", True)
                QTimer.singleShot(2, process, lambda: try_again(process))

        def try_again(process):
            process.setProperty("held", False)
            read_when_free(process)

        monkeypatch.setattr(WorkerProcess, "_read", read_when_free)


held_answers = HeldAnswers()


def choose(player, path):
    dialog = player.dialog
    dialog.setDirectory(str(path.parent))
    dialog.findChild(QLineEdit, "fileNameEdit").setText(path.name)
    dialog.accept()


class Player:
    def __init__(self, qtbot, preferences, arguments):
        if preferences:
            settings = Settings(settings_file())
            settings.update(**preferences)
            settings.flush()
        self.qtbot, self._last_key = qtbot, None
        self.wiring = open_window(**arguments)
        self.window = self.wiring.window
        self.controllers = self.wiring.context
        self.controller = self.controllers.controller
        self.area = self.wiring.area
        self.table = self.area.view.table
        self.area.view.add_accessible_cards()  # rather than wait for them
        self.activate()

    def activate(self):
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    def resize(self, *size):
        self.window.resize(*size)
        self.qtbot.waitUntil(lambda: not self.window.resizing.isActive())

    def quit(self):
        for dialog in self.window.findChildren(QDialog):
            dialog.close()
        if self.window.isVisible():
            self.window.close()

    @property
    def game(self):
        return self.controller.game

    @property
    def record(self):
        """The record of the deal on the table."""
        return self.controllers.library.record(DealKey.of(self.game))

    @property
    def notice(self):
        notice = self.area.notice
        return notice.text.words.replace(ANY_SUIT, "") if notice.isVisible() else ""

    @property
    def notice_title(self):
        return self.area.notice.title.text() if self.area.notice.title.isVisible() else ""

    @property
    def banner(self):
        """Its title. That of a win shows once the celebration, which this skips, is over."""
        self.area.stage.skip()
        banner = self.area.banner
        return banner.title.text() if banner and banner.isVisible() else ""

    @property
    def screen(self):
        """Home or the map, if either is in the table's place."""
        return None if self.wiring.pages.shows_table else self.wiring.pages.currentWidget()

    def go_home(self):
        self.push("Home", self.wiring.toolbar)
        return self.screen

    def open_statistics(self):
        self.press("Ctrl+T")
        self.dialog.tabs.setCurrentIndex(1)
        return self.dialog

    @property
    def dialog(self):
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()][-1]

    def marks(self):
        return {str(c): s.mark.name for c, s in self.table.sprites.items() if s.mark}

    def arrows(self):
        arrows = self.table.arrows
        assert arrows.isVisible() == bool(arrows.ends)
        return [tuple(map(str, ends)) for ends in arrows.ends]

    @property
    def comment(self):
        return self.area.review.comments.comment

    def point(self, card=None):
        """On a card's index, in the window; with no card, on the stock."""
        layout, position = self.table.layout, self.controller.position
        card = Card.parse(card) if isinstance(card, str) else card
        pose = layout.poses(position)[card] if card else layout.pose(STOCK)
        corner = layout.rect(pose).topLeft() + QPointF(1, 1) * (layout.card_width * 0.18)
        return self.area.view.mapTo(self.window, corner.toPoint())

    @held_answers
    def mouse(self, action, point):
        getattr(QTest, action)(self.window.windowHandle(), LEFT, PLAIN, point)

    @held_answers
    def move_mouse(self, point):
        QTest.mouseMove(self.window.windowHandle(), point)

    def click(self, card=None):
        self.mouse("mouseClick", self.point(card))

    def drag(self, card, onto):
        start, end = self.point(card), onto if isinstance(onto, QPoint) else self.point(onto)
        self.mouse("mousePress", start)
        self.move_mouse((start + end) / 2)
        self.move_mouse(end)
        self.mouse("mouseRelease", end)

    @held_answers
    def press(self, *keys):
        for key in keys:
            if key == self._last_key:
                # No finger is as quick, so the table would take it for a key that is held down.
                time.sleep(0.003)
            self._last_key = key
            if len(key) == 1:
                self.type(key)
            else:
                QTest.keySequence(QApplication.focusWindow(), QKeySequence(key))

    @held_answers
    def type(self, sign, modifiers=PLAIN, *, held=False):
        if sign.isascii() and not held:
            QTest.keyClick(QApplication.focusWindow(), sign, modifiers)
        else:
            event = QKeyEvent(QEvent.Type.KeyPress, ord(sign.upper()), modifiers, sign, held)
            QApplication.sendEvent(QApplication.focusWindow(), event)

    @held_answers
    def push(self, text, within=None):
        self.area.stage.skip()
        (button,) = [
            button
            for button in (within or self.screen or self.area).findChildren(QAbstractButton)
            if button.isVisible() and button.text().replace("&", "") == text
        ]
        QTest.mouseClick(button, LEFT)

    def by_clicks(self, moves):
        for move in moves:
            for card in move.cards:
                self.click(card)
            if not move.cards:
                self.turn()

    def turn(self):
        """By the game's own button if it has one, else on the stock."""
        if button := getattr(self.area.game_widgets, "draw", None):
            self.mouse("mouseClick", button.mapTo(self.window, button.rect().center()))
        else:
            self.click()

    def by_drags(self, moves):
        for move in moves:
            if len(move.cards) == 2:
                self.drag(*move.cards)
            else:
                self.by_clicks([move])

    def by_keys(self, moves):
        for move in moves:
            position = self.controller.position
            keys = {WASTE: "w"} | {s: key for key, s in self.table.layout.keys(position).items()}
            found = [keys[s] for card in move.cards if (s := slot_of(position, card)) in keys]
            # A covered partner that has no digit takes that of the card on it again.
            self.press(*((found * 2)[: len(move.cards)] or "d"))

    def open(self, game):
        self.controllers.dealer.open(game)

    def paste(self, game):
        QApplication.clipboard().setText(game if isinstance(game, str) else write_game(game))
        self.press("Ctrl+V")

    def wait_for_coach(self):
        self.qtbot.waitUntil(lambda: not self.controllers.worker.busy, timeout=30_000)

    def settle(self):
        """Waits for the art, and runs the animation's clock to the end."""
        # In this order, as the coach may move the cards again while events are awaited.
        self.qtbot.waitUntil(lambda: not self.window.resizing.isActive())
        while (show_me := vars(self.controllers).get("show_me")) and show_me.playing.isActive():
            show_me.playing.stop()
            show_me.playing.timeout.emit()
        self.qtbot.waitUntil(lambda: not self.table.renderer.outdated, timeout=30_000)
        animator = self.table.animator
        for _ in range(500):
            if animator.moving:
                animator.setCurrentTime(animator.currentTime() + 40)

    def assert_sprites_match(self):
        self.settle()
        poses, game = self.table.layout.poses(self.controller.position), self.game
        gone = sum(len(move.cards) for move in game.moves[: game.cursor])
        assert self.table.discards.count == gone * bool(poses)
        assert not any(sparkle.isVisible() for sparkle in self.table.sparkles.sprites)
        for card, sprite in self.table.sprites.items():
            assert sprite.isVisible() == (card in poses), card
            if pose := poses.get(card):
                hidden_under = [other for other in poses.values() if other[:2] == pose[:2]]
                assert not sprite.pixmap().isNull() or max(hidden_under).z > pose.z, card
                assert (sprite.pose, sprite.opacity()) == (pose, 1), card
                assert (sprite.pos(), sprite.zValue()) == (QPointF(pose.x, pose.y), pose.z), card
