"""No text is cut off in any window, in any language, at any usual size of font."""

import os
import re
from datetime import date
from itertools import combinations, product

import pytest
from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QScrollArea,
    QTabBar,
    QWidget,
)

from links_qt.core.moves import DRAW
from links_qt.games.journey import all_stops
from links_qt.games.links.course.lessons import LESSONS
from links_qt.games.registry import GAMES
from links_qt.languages import codes
from links_qt.record.days import today
from links_qt.record.facts import Facts
from links_qt.record.prizes import PRIZES
from links_qt.record.training import Decision
from links_qt.ui.games.links.count_strip import Chip
from links_qt.ui.games.links.widgets import StockTray
from links_qt.ui.games.pyramid.widgets import PillButton
from links_qt.ui.home.markers import Marker
from links_qt.ui.panels.display import Display
from links_qt.ui.review.comment_view import OptionRow
from links_qt.ui.table.accessible_cards import AccessibleCard
from links_qt.ui.text.language import can_show
from tests.family import KING_TUT, LINKS, PYRAMID, THIRTEENS, careless_game, stuck_game
from tests.games import (
    BEFORE_DEAD_END,
    COURSE,
    NEEDED_IN_THE_STOCK,
    WRONG_PARTNER,
    greedy_game,
    losing_line,
    split_last,
)
from tests.made_up_language import MADE_UP, add_made_up_language
from tests.record.libraries import rate

DIALOGS = ("progress", "settings", "rules", "choose", "about", "house_rules")
SAME_EVERYWHERE = r"Links|Solitaire|Ctrl|Shift|Home|\S*[/\\]\S*"
LINE_BREAKS = "[ \n\u3040-\u9fff]"  # Japanese and Chinese break between any two signs


@pytest.fixture
def font_size(qapp, request):
    usual, font = qapp.font(), qapp.font()
    font.setPointSize(request.param)
    qapp.setFont(font)
    yield
    qapp.setFont(usual)


def is_clipped(widget):
    measure = widget.fontMetrics().horizontalAdvance
    if isinstance(widget, AccessibleCard | OptionRow | Chip | Marker | StockTray):
        return False
    if isinstance(widget, PillButton):
        return measure(widget.text()) > widget.width()
    if isinstance(widget, Display):  # it narrows its words, but needs two lines
        return widget.height() < 24
    if isinstance(widget, QLabel) and widget.wordWrap():
        text = widget.text() if widget.textFormat() is Qt.TextFormat.PlainText else ""
        too_long = any(measure(word) > widget.width() for word in re.split(LINE_BREAKS, text))
        return too_long or widget.heightForWidth(widget.width()) > widget.height()
    if isinstance(widget, QLabel | QAbstractButton | QComboBox | QTabBar):
        wanted = (
            widget.minimumSizeHint() if widget.layout() is None else widget.layout().minimumSize()
        )
        wanted = widget.sizeHint() if isinstance(widget, QTabBar) else wanted
        return wanted.width() > widget.width() or wanted.height() > widget.height()
    return isinstance(widget, QScrollArea) and widget.widget().width() > widget.viewport().width()


def assert_readable(widget):
    """No letter lacks a glyph, no placeholder shows, and nothing is left in English."""
    shown = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    texts = " ".join((shown, widget.toolTip(), widget.accessibleName(), widget.windowTitle()))
    words = re.sub(r"<[^>]*>|&\w+;", "", texts)
    assert all(widget.fontMetrics().inFontUcs4(ord(c)) for c in set(words) if c.isalpha()), words
    assert not re.search(r"[{}]|%L?n", words), words
    if QLocale().name().startswith(MADE_UP):
        assert not re.search("[aeiou]", re.sub(SAME_EVERYWHERE, "", words)), words


def assert_whole(window, qtbot):
    qtbot.wait(1)  # layouts settle in the event loop
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        parent = widget.parentWidget()
        assert_readable(widget)
        if widget.window() is window and not isinstance(widget, AccessibleCard):
            said = widget, getattr(widget, "text", str)
            assert not is_clipped(widget), (said[0], said[1]() if callable(said[1]) else "")
            scrolls = isinstance(parent.parentWidget(), QScrollArea)
            assert scrolls or parent.rect().contains(widget.geometry()), widget


@pytest.mark.parametrize(
    ("language", "font_size"),
    [*((code, 9) for code in (*codes(), MADE_UP)), *product(("en", "fr"), (14, 18))],
    indirect=["font_size"],
)
@pytest.mark.slow
def test_in_the_smallest_main_window_and_in_every_dialog(
    launch, qtbot, font_size, language, tmp_path, monkeypatch
):
    if language == MADE_UP:
        add_made_up_language(tmp_path, monkeypatch)
    elif not can_show(language) and not os.environ.get("CI"):
        pytest.skip("no font here has this language's letters")
    player = launch({"speed": "none"}, lang=language)
    window, area, controllers = player.window, player.area, player.controllers
    player.resize(window.minimumSize())

    def check():
        player.wait_for_coach()
        assert_whole(window, qtbot)
        assert not any(
            b.isVisible() and "ext_button" in b.objectName()
            for b in player.wiring.toolbar.findChildren(QAbstractButton)
        )
        panels = (area.notice, area.banner, area.review, *area.game_widgets.strips)
        shown = [panel.geometry() for panel in panels if panel and panel.isVisible()]
        assert not any(one.intersects(other) for one, other in combinations(shown, 2))
        position, layout = player.game.position, player.table.layout
        for card, pose in layout.poses(position).items():
            if card in position.free_cards() or not position.is_won:
                assert not any(layout.rect(pose).intersects(QRectF(panel)) for panel in shown), card

    def play(moves):
        for move in moves:
            if not player.game.position.is_won:
                player.controller.play(move)

    def check_screens():
        for show in (controllers.journey.show_home, controllers.journey.show_map):
            show()
            assert_whole(window, qtbot)
            assert window.size() == window.minimumSize()

    check()
    check_screens()
    for stop in all_stops()[3::10]:
        controllers.journey.open(stop)
        check()
        play(losing_line(player.game))
        check()
        controllers.journey.restart()
        play(player.game.rules.solve(player.game.position).moves)
        check()
        check_screens()
    Facts(controllers.library.database, "prize").add(*PRIZES)
    for theme, lesson in LESSONS.items():
        controllers.journey.start_lesson(COURSE, theme)
        for move in lesson.steps:
            check()
            play([move])
        check()
    controllers.training.store(COURSE).add(
        Decision(NEEDED_IN_THE_STOCK.undo(), "keeping", NEEDED_IN_THE_STOCK.moves[-1]),
        date(2020, 1, 1),
    )
    controllers.training.start(COURSE)
    check()
    play([DRAW])
    check()
    controllers.training.go_on()
    check()
    play([controllers.controller.mode.finding.odds.moves[-1].move])
    check()
    for _ in range(7):
        controllers.training.go_on()
    check()
    rate(controllers.library, "counting", 12)
    controllers.dealer.open(BEFORE_DEAD_END)
    player.press("h")
    check()
    controllers.dealer.open_number(878)
    play(greedy_game(878).moves)
    check()
    player.press("Ctrl+E")
    check()
    controllers.show_me.start(*split_last(WRONG_PARTNER))
    check()
    for _ in controllers.controller.mode.steps:
        controllers.show_me.step(1)
        check()
    controllers.dealer.open_daily(today())
    play(LINKS.solve(player.game.position).moves)
    check()

    check_screens()

    for name in DIALOGS:
        player.wiring.commands.actions[name].trigger()
        dialog = player.dialog
        assert (
            QApplication.primaryScreen().availableGeometry().size().expandedTo(dialog.size())
            == QApplication.primaryScreen().availableGeometry().size()
        ), name
        for page in range(dialog.tabs.count() if hasattr(dialog, "tabs") else 1):
            if page:
                dialog.tabs.setCurrentIndex(page)
            assert_whole(dialog, qtbot)
        if name == "progress":
            table = dialog.history.table
            for column in range(table.model().columnCount()):
                wanted = max(
                    table.sizeHintForColumn(column),
                    table.horizontalHeader().sectionSizeHint(column),
                )
                assert wanted <= table.columnWidth(column)
        dialog.close()
    player.activate()
    controllers.dealer.open(stuck_game(KING_TUT))
    check()
    for rules in (PYRAMID, KING_TUT, THIRTEENS):
        for theme, lesson in rules.course.lessons.items():
            controllers.journey.start_lesson(rules.course, theme)
            for move in lesson.steps:
                check()
                play([move])
        controllers.settings.update(cards_to_come=True)
        controllers.dealer.open_daily(date(2026, 12, 20), rules)
        check()
        play(careless_game(rules, player.game.deal.number).moves)
        check()
        controllers.dealer.open_daily(today(), rules)
        play(rules.solve(player.game.position).moves)
        check()
    for key in ("links+open-stock", "pyramid+one-pass+all-cards+overlap"):
        controllers.dealer.open(careless_game(GAMES[key], 3))
        check()
