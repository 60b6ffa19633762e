"""Which commands each mode and each game offers."""

import re

import pytest
from PySide6.QtWidgets import QApplication

from links_qt import Game
from links_qt.games.journey import all_stops
from links_qt.record.days import today
from tests.family import KING_TUT, LINKS, PYRAMID, THIRTEENS
from tests.games import DEAD_END, puzzles

COACH, SHARING = {"hint", "solution", "review"}, {"save", "copy", "copy_number"}


def names(player, test):
    return {name for name, action in player.wiring.commands.actions.items() if test(action)}


def enter(mode, player, train):
    if mode == "result":
        player.press("Ctrl+D")
        player.by_keys(LINKS.solve(player.game.position).moves)
        player.press("Ctrl+N")
        player.controllers.dealer.open_daily(today())
    elif mode == "lesson":
        player.wiring.commands.actions["lesson"].trigger()
    elif mode == "stop":
        player.controllers.journey.open(all_stops()[0])
    elif mode in ("home", "map"):
        player.wiring.commands.actions[mode].trigger()
    elif mode == "puzzle":
        train(player, puzzles("partner")[0])
    else:
        player.by_keys(DEAD_END.moves[:3])
        if mode != "play":
            player.press("Ctrl+E")
        if mode == "show me":
            player.controllers.show_me.start(DEAD_END.undo(), DEAD_END.moves[-1])


@pytest.mark.parametrize(
    ("mode", "title", "disabled"),
    [
        ("play", "Deal 22055", {"redo"}),
        ("result", "Daily deal", {"undo", "redo", *COACH}),
        ("review", "Deal 22055", {"redo", *COACH}),
        ("show me", "Show Me", {"undo", "redo", "restart", *COACH, *SHARING}),
        ("lesson", "Lesson", {"undo", "redo", *COACH, *SHARING}),
        ("stop", "Stop 1", {"undo", "redo", "solution", "review", *SHARING}),
        ("home", "Home", {"undo", "redo", "restart", *COACH, *SHARING}),
        ("map", "The Journey", {"undo", "redo", "restart", *COACH, *SHARING}),
        ("puzzle", "Training", {"undo", "redo", *COACH, *SHARING}),
    ],
)
def test_each_mode_has_its_title_and_commands_and_a_way_out(launch, train, mode, title, disabled):
    player = launch({"auto_finish": False, "offer_review": False, "speed": "none"}, deal=22055)
    enter(mode, player, train)
    assert player.window.windowTitle().startswith(title)
    assert names(player, lambda action: action.isVisible() and not action.isEnabled()) == disabled
    QApplication.clipboard().setText("as it was")
    player.press("Ctrl+C")
    assert (QApplication.clipboard().text() == "as it was") == ("copy" in disabled)
    player.press("Escape", "Escape")
    assert player.controller.mode.recorded == (mode != "stop")  # which is a game of its own
    player.press("Ctrl+1")
    assert player.controller.mode.recorded


@pytest.mark.parametrize(
    ("rules", "hidden"),
    [
        (LINKS, {"winnable", "cards_seen"}),
        (PYRAMID, {"winnable", "show_count", "cards_to_come"}),
        (KING_TUT, {"winnable", "show_count", "cards_to_come"}),
        (
            THIRTEENS,
            {
                "easy",
                "medium",
                "hard",
                "expert",
                "show_count",
                "cards_to_come",
                "cards_seen",
                "review",
                "train",
            },
        ),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_each_game_shows_the_commands_that_apply_to_it(player, rules, hidden):
    player.open(Game(rules.numbered(5)))
    no_panel = [] if rules.name in ("links", "pyramid") else ["house_rules"]
    assert names(player, lambda a: not a.isVisible()) == {"leave_daily", *hidden, *no_panel}
    checked = names(player, lambda action: action.isChecked()) - {"show_count"}
    assert checked == {rules.name, rules.levels[0]}


def test_no_two_commands_share_a_key_and_only_undo_and_redo_repeat(player):
    actions = player.wiring.commands.actions.values()
    keys = [each.toString() for action in actions for each in action.shortcuts()]
    assert len(keys) == len(set(keys))
    assert names(player, lambda action: action.shortcuts() and action.autoRepeat()) == {
        "undo",
        "redo",
    }


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_no_two_items_of_a_menu_share_a_letter(launch, lang):
    player = launch(lang=lang)
    for menu in (player.window.menuBar(), *player.wiring.commands.menus.values()):
        letters = re.findall("&(.)", " ".join(action.text() for action in menu.actions()).lower())
        assert len(letters) == len(set(letters)), letters
