"""Every text is readable in every state, going by the pixels that are painted."""

from collections import Counter

import pytest
from PySide6.QtCore import QEvent, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QEnterEvent, QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QTabBar,
    QTableView,
    QWidget,
)

from links_qt.control.settings import Look
from links_qt.ui.games.links.count_strip import PairChip
from tests.games import WON, WRONG_PARTNER, greedy_game
from tests.ui.test_clipping import DIALOGS
from tests.ui.test_look import luminance


def contrast(widget, rect):
    """Between the commonest colour inside the rectangle, and the one that differs most from it."""
    window = widget.window()
    inside = QRect(widget.mapTo(window, rect.topLeft()), rect.size())
    image = window.grab(inside).toImage()
    counts = Counter(image.constBits().cast("I"))
    ground, *inks = (luminance(QColor(rgb)) + 0.05 for rgb, _ in counts.most_common())
    return max((max(ink, ground) / min(ink, ground) for ink in inks), default=None)


def clear_of_edges(rect):
    return rect.adjusted(6, 4, -6, -4)


def states(widget):
    """Puts a widget in each of its states in turn, and yields the places of its texts."""
    rect = widget.rect() if isinstance(widget, QLabel) else clear_of_edges(widget.rect())
    if isinstance(widget, QCheckBox):
        rect.setLeft(widget.fontMetrics().height() + 8)
    if isinstance(widget, PairChip):
        yield "badge", widget, rect.adjusted(rect.width() * 2 // 3, 2, -2, -2)
        rect.setWidth(rect.width() // 2)
    if isinstance(widget, QTabBar):
        for tab in filter(widget.isTabVisible, range(widget.count())):
            yield "tab", widget, clear_of_edges(widget.tabRect(tab))
    elif isinstance(widget, QTableView):
        model = widget.model()
        for cell in (model.index(row, 1) for row in range(model.rowCount())):
            if cell.flags() & Qt.ItemFlag.ItemIsEnabled:
                yield "row", widget.viewport(), clear_of_edges(widget.visualRect(cell))
    else:
        yield "at rest", widget, rect
    if isinstance(widget, QAbstractButton | QComboBox | QLineEdit):
        widget.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
        QApplication.sendEvent(widget, QEnterEvent(*[QPointF(rect.center())] * 3))
        yield "hovered", widget, rect
        QApplication.sendEvent(widget, QEvent(QEvent.Type.Leave))
        widget.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        widget.setFocus()
        yield "focused", widget, rect
        widget.clearFocus()
    if isinstance(widget, QAbstractButton):
        widget.setDown(True)
        yield "pressed", widget, rect
        widget.setDown(False)
    if isinstance(widget, QComboBox):
        widget.showPopup()
        view = widget.view()
        for hovered in (0, widget.count() - 1):
            QTest.mouseMove(
                view.viewport(), view.visualRect(view.model().index(hovered, 0)).center()
            )
            for row in range(min(widget.count(), 3)):
                yield (
                    "open",
                    view.viewport(),
                    view.visualRect(view.model().index(row, 0)).adjusted(3, 2, -3, -2),
                )
        widget.hidePopup()


def has_text(widget):
    if isinstance(widget, QLabel | QAbstractButton):
        return bool(widget.text())
    return isinstance(widget, QComboBox | QLineEdit | QTabBar | QTableView)


def measure(window):
    QApplication.processEvents()
    for widget in window.findChildren(QWidget):
        showing = widget.isVisible() and widget.visibleRegion().boundingRect() == widget.rect()
        if widget.window() is window and showing and widget.isEnabled() and has_text(widget):
            for state, painted, rect in states(widget):
                text = widget.text() if hasattr(widget, "text") else ""
                # A cell may be blank, but no other text may be the colour of its ground.
                if (ratio := contrast(painted, rect)) or state != "row":
                    yield ratio, state, type(widget).__name__, text[:40]


def measure_menus(window):
    bar = window.menuBar()
    for action in bar.actions():
        yield contrast(bar, bar.actionGeometry(action).adjusted(3, 2, -3, -2)), "at rest", "bar", ""
    for menu in window.findChildren(QMenu):
        menu.popup(window.geometry().center())
        for action in menu.actions():
            if action.isEnabled() and action.isVisible() and action.text():
                for active in (None, action):
                    menu.setActiveAction(None if action.menu() else active)
                    place = clear_of_edges(menu.actionGeometry(action))
                    yield contrast(menu, place), "open", "menu", action.text()
        menu.close()


@pytest.fixture(autouse=True)
def _solid_letters(qapp):
    """Smoothed, a thin letter has no pixel of its own colour, so the font would decide."""
    usual, font = qapp.font(), qapp.font()
    font.setStyleStrategy(QFont.StyleStrategy.NoAntialias)
    qapp.setFont(font)
    yield
    qapp.setFont(usual)


@pytest.mark.parametrize("look", [Look.CLASSIC, Look.DARK, Look.CONTRAST])
@pytest.mark.slow
def test_every_widget_in_every_state(launch, travel, look):
    travel("2027-03-20T12:00")
    player = launch({"look": look, "speed": "none", "auto_finish": False})
    found = [*measure(player.window), *measure_menus(player.window)]
    player.activate()
    scenes = (
        lambda: (player.paste("11486"), player.press("d", "Ctrl+Z"), player.by_keys(WON.moves)),
        lambda: (player.paste("72"), player.by_keys(greedy_game(72).moves[:-3])),
        lambda: (player.paste(WRONG_PARTNER), player.press("Ctrl+E")),
        lambda: player.push("Show Me"),
        lambda: player.press("Ctrl+0"),
        lambda: player.press("Ctrl+Shift+J"),
        lambda: player.press("Ctrl+2"),
        lambda: player.press("Ctrl+4"),
    )
    for scene in scenes:
        player.area.view.setFocus()
        scene()
        player.wait_for_coach()
        player.settle()
        found += measure(player.window)
    player.press("Ctrl+1")
    for name in DIALOGS:
        player.wiring.commands.actions[name].trigger()
        dialog = player.dialog
        assert QTest.qWaitForWindowActive(dialog)
        for page in range(dialog.tabs.count() if hasattr(dialog, "tabs") else 1):
            if page:
                dialog.tabs.setCurrentIndex(page)
            found += measure(dialog)
        dialog.close()
    least = 7 if look is Look.CONTRAST else 4.5
    assert {
        (round(ratio or 0, 1), *rest) for ratio, *rest in found if (ratio or 0) < least
    } == set()
    assert {"hovered", "focused", "pressed", "open", "row", "tab"} < {row[1] for row in found}
