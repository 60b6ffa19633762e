"""Every game at the real table."""

from itertools import product

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QLabel

from links_qt import Game, read_game
from links_qt.control import hints
from links_qt.core.level import Level
from links_qt.core.moves import DRAW, REDEAL
from links_qt.core.slots import STOCK, WASTE
from links_qt.games.registry import GAMES
from links_qt.ui.art.faces import Side
from links_qt.ui.art.marks import Mark
from links_qt.ui.games.registry import ui_of
from links_qt.ui.table.layout import BOLD_INDEX, NORMAL_INDEX
from tests.control.jobs import Unsure
from tests.family import (
    KING_TUT,
    LINKS,
    PYRAMID,
    THIRTEENS,
    careless_game,
    every_game,
    stuck_game,
    won_game,
)
from tests.games import moves

SIZES = [(640, 370), (480, 300), (380, 380), (1280, 660), (700, 1200), (3840, 2000), (3000, 400)]
# The ace in the waste takes the one queen that the pyramid's ace does not lie on.
MISTAKEN = read_game("game: pyramid\ndeal: 3\nmoves: KS draw 6D+7C AC+QD")


@pytest.fixture
def at(launch):
    def start(rules, number=None, **preferences):
        number = number or won_game(rules).deal.number
        return launch({"auto_finish": False, **preferences}, game=rules, deal=number)

    return start


@every_game
@pytest.mark.parametrize("way", ["by_clicks", "by_drags", "by_keys"])
@pytest.mark.slow
def test_it_is_won_and_undone(at, rules, way):
    player = at(rules)
    getattr(player, way)(won_game(rules).moves)
    assert (player.game.moves, player.banner) == (won_game(rules).moves, "You won!")
    player.assert_sprites_match()
    player.press("Ctrl+Z")
    player.assert_sprites_match()


@every_game
def test_nothing_is_clipped_and_every_index_shows(rules):
    game = won_game(rules)
    for size, index, mirrored in product(SIZES, (NORMAL_INDEX, BOLD_INDEX), (False, True)):
        area = QRectF(0, 0, *size)
        layout = ui_of(rules).layout(area, 1.5, index, mirrored=mirrored)
        for position in game.positions[:40:13]:
            poses = layout.poses(position)
            rects = {card: layout.rect(pose) for card, pose in poses.items()}
            assert all(area.contains(rect) for rect in rects.values()), size
            for card, pose in poses.items():
                wide, tall = (1, 1.4) if card in position.free_cards() else (1, index.down)
                if card in position.slots().get(WASTE, ())[:-1]:
                    wide, tall = index.across, 1.4
                shown = QRectF(0, 0, wide * layout.card_width - 2, tall * layout.card_width - 2)
                shown.moveTopLeft(rects[card].topLeft())
                over = [c for c in poses if poses[c].z >= pose.z and rects[c].intersects(shown)]
                assert over == [card] or not pose.face_up, (size, card)
            for place in filter(None, (layout.display, getattr(layout, "control", None))):
                assert area.contains(place), size
                assert not any(map(place.intersects, rects.values())), size


@every_game
def test_the_digits_show_on_the_free_cards_and_the_arrows_reach_each(at, rules):
    player = at(rules)
    player.by_keys(won_game(rules).moves[:9])
    position, layout = player.game.position, player.table.layout
    shown = [digit for digit, key in player.table.felt.keys.items() if key.isVisible()]
    slots = {"W": WASTE, **layout.keys(position)}
    assert {position.slots()[slots[key]][-1] for key in shown} == {*position.free_cards()}
    reached = set()
    for _ in range(12):
        player.press("Right")
        reached.add(QApplication.focusWidget().accessibleName())
    assert sum(name.endswith(", free") for name in reached) == len(position.free_cards())


def can_draw(game):
    return bool(game.position.legal_moves())


@every_game
@pytest.mark.slow
def test_stuck_is_told_and_the_banner_hides_no_free_card(at, rules):
    game = stuck_game(rules)
    player = at(rules, game.deal.number)
    player.resize(640, 480)
    player.by_keys(game.moves)
    player.settle()
    assert player.banner == ("No more pairs can come" if can_draw(game) else "No moves left")
    poses, banner = player.table.layout.poses(game.position), QRectF(player.area.banner.geometry())
    assert not any(
        player.table.layout.rect(poses[c]).intersects(banner) for c in game.position.free_cards()
    )
    choices = [button.text() for button in player.area.banner.buttons]
    assert ("Review" in choices) == bool(rules.new_report)


@every_game
def test_the_solution_wins_and_the_help_is_the_games_own(at, rules):
    player = at(rules)
    player.open(won_game(rules).at(won_game(rules).cursor - 6))
    player.press("Ctrl+Shift+H")
    player.wait_for_coach()
    while player.controllers.hints.stepper.isActive():
        player.controllers.hints.stepper.timeout.emit()
    assert player.banner == "Solved"
    player.press("F1")
    assert player.dialog.windowTitle() == f"How to Play {rules.title}"
    texts = " ".join(label.text() for label in player.dialog.findChildren(QLabel))
    assert all(rule.title in texts for rule in ui_of(rules).guide().rules)


def test_home_the_menu_and_the_next_launch(launch):
    player = launch(deal=11486)
    player.press("d", "Ctrl+0")
    buttons = [tile.table for tile in player.screen.games]
    assert [button.accessibleName() for button in buttons] == [r.title for r in GAMES.values()]
    buttons[3].click()
    player.activate()
    actions = player.wiring.commands.actions
    assert player.window.windowTitle().startswith("Thirteens · Deal ")
    assert [level for level in Level if actions[level].isVisible()] == [Level.WINNABLE, Level.ANY]
    assert not actions["show_count"].isVisible()
    player.assert_sprites_match()
    player.press("Ctrl+1")
    assert (player.game.deal.number, player.game.moves) == (11486, (DRAW,))
    player.press("Ctrl+3")
    player.paste("12")
    assert player.game.deal == KING_TUT.numbered(12)
    player.quit()
    assert launch().game.deal == KING_TUT.numbered(12)
    assert launch(deal=12).game.deal == LINKS.numbered(12)


def test_in_pyramid_a_click_selects_the_stocks_card_and_the_button_draws(at):
    player = at(PYRAMID, 1)
    game_widgets, outline = player.area.game_widgets, player.table.felt.outlines[STOCK]

    def stock_shows(mark):
        player.settle()
        return outline.pixmap().cacheKey() == player.table.renderer.art.deck.mark(mark).cacheKey()

    player.click("4H")
    assert (str(player.controller.selected), player.game.moves) == ("4H", ())
    for number in (1, 2, 3):
        assert game_widgets.passes.text() == f"Pass {number} of 3"
        player.by_clicks([DRAW] * 24)
        assert stock_shows(Mark.REDEAL if number < 3 else Mark.SPENT)
        assert (game_widgets.draw.text(), game_widgets.draw.spent) == (
            ("Redeal", False) if number < 3 else ("Draw", True)
        )
        player.click()
    assert player.game.moves.count(REDEAL) == 2
    assert player.notice == "That was the last pass through the stock."


def test_three_cards_are_turned_one_after_another_and_only_they_show(at):
    player = at(KING_TUT, 1)
    player.settle()
    player.click()
    drawn, animator, face_up = player.game.position.waste, player.table.animator, []
    while animator.moving:
        animator.setCurrentTime(animator.currentTime() + 10)
        showing = [c for c in player.game.deal.stock if player.table.sprites[c].pose.face_up]
        face_up += [card for card in showing if card not in face_up]
        assert len(showing) == len(face_up)
    assert tuple(face_up) == drawn


def test_a_win_sweeps_away_what_the_stock_still_holds(at):
    game = won_game(PYRAMID)
    player = at(PYRAMID)
    player.open(game.undo())
    player.settle()
    player.by_clicks(game.moves[-1:])
    left = [player.table.sprites[card] for card in game.position.stock + game.position.waste]
    top, animator, rises = max(left, key=lambda sprite: sprite.pose.z), player.table.animator, set()
    for _ in range(60):
        animator.setCurrentTime(animator.currentTime() + 10)
        rises.add(top.pose.y)
    assert len(rises) > 10
    assert top.side is not Side.BURIED


def test_drawing_on_when_stuck_is_allowed_and_no_news(at, qtbot):
    player = at(KING_TUT)
    player.open(stuck_game(KING_TUT))
    with qtbot.assertNotEmitted(player.controller.stuck):
        player.press("d")
    assert (player.game.cursor, player.banner) == (
        stuck_game(KING_TUT).cursor + 1,
        "No more pairs can come",
    )


def test_the_lost_notice_and_the_review_show_the_lock_and_the_way_back(at):
    player = at(PYRAMID, 3, lost_notice="always")
    player.by_clicks(MISTAKEN.moves)
    player.wait_for_coach()
    lock = "Now A♦ lies on its last partners, Q♣, Q♠, and Q♥."
    assert player.notice == f"The game was lost at move 4, by A♣\xa0+\xa0Q♦. {lock}"
    assert player.marks() == {"AD": "LOCKED", **dict.fromkeys(["QH", "QS", "QC"], "NAMED")}
    player.push("Review")
    player.wait_for_coach()
    assert player.comment.heading == "Move 4 · Mistake"
    assert "Q♦ was needed for A♦." in player.comment.paragraphs[0]
    player.by_clicks(moves("AD+QD"))
    assert player.comment.heading == "You found it"
    player.press("Escape")
    player.press("Escape")
    player.wait_for_coach()
    player.push("Go Back")
    assert (player.game.cursor, player.marks()["AC"]) == (3, "BLAMED")


def test_a_loss_is_luck_if_most_orders_would_have_spared_it(at):
    player = at(KING_TUT)
    player.paste(careless_game(KING_TUT, 1))
    player.press("Ctrl+E")
    player.wait_for_coach()
    assert player.area.review.text.words.startswith("The game was lost at move 13 by bad luck")
    assert "was sound, but it loses with this stock" in player.comment.spoken
    assert "Mistake" not in player.comment.heading


def test_a_search_out_of_time_says_so(at, monkeypatch):
    monkeypatch.setattr(hints, "HintJob", Unsure)
    player = at(KING_TUT)
    player.press("h")
    player.wait_for_coach()
    assert player.notice.startswith("The coach cannot tell")


def test_thirteens_is_a_race_with_a_hint_and_no_review(at):
    player = at(THIRTEENS, 1)
    player.press("h")
    player.wait_for_coach()
    assert player.marks() == {"2D": "ADVISED", "JC": "ADVISED"}
    player.press("à", "d")
    assert str(player.game.moves[0]) == "KC"
    assert player.notice == "There is no need to draw: spaces fill by themselves."
    assert not player.wiring.commands.actions["review"].isEnabled()


def test_a_stuck_game_of_thirteens_offers_only_a_new_deal(at):
    player = at(THIRTEENS, 3)
    while legal := player.game.position.legal_moves():
        player.by_keys(legal[:1])
    buttons = player.area.banner.buttons
    assert [button.text() for button in buttons if button.isVisible()] == ["New Deal"]


def test_drawing_past_every_pair_is_the_players_doing(at):
    game, player = Game(PYRAMID.numbered(3)), at(PYRAMID)
    while turn := game.position.turn():
        game = game.play(turn)
    player.paste(game)
    player.press("Ctrl+E")
    player.wait_for_coach()
    assert player.area.review.text.words.endswith("at move 58, when you drew.")
    assert player.comment.heading.endswith("Mistake")


def test_a_pyramid_is_read_out_but_not_its_stocks_order(at, monkeypatch):
    player, heard = at(PYRAMID, 1), []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: heard.append(e.message()))
    player.press("d", "s", "2", "p", "7", "c")
    assert heard[:2] == [
        "Drawn: 4 of hearts. 23 left. Now free: ace of clubs (stock).",
        "Pass 1 of 3. This pass: ace. Not yet seen: 2, 2, 3, 3, 4, 4, 6, 6, 6, 6, 7, 7, 8, 8, 8, 8,"
        " 9, 10, 10, 10, jack, queen. Next pass: 4.",
    ]
    assert heard[3] == "Row 7, place 2: ace of hearts. It lies on 3 of hearts and 2 of spades."
    assert heard[-1].startswith("Row 7: ace of spades, gap, 3 of clubs,")


def test_statistics_are_by_game(at):
    player = at(THIRTEENS)
    player.by_keys(won_game(THIRTEENS).moves)
    player.open_statistics()
    dialog = player.dialog
    assert (dialog.overview.figures.shown["won"], dialog.level.count()) == ("1", 3)
    dialog.tabs.setCurrentIndex(3)
    assert dialog.history.table.model().rowCount() == 1
    dialog.game.setCurrentIndex(0)
    assert dialog.history.table.model().rowCount() == 0


def test_a_game_with_no_coach_plays_and_offers_none(launch, monkeypatch):
    monkeypatch.setattr(KING_TUT, "coach", None)
    player = launch({"lost_notice": "never"}, game=KING_TUT)
    player.press("d", "h", "Ctrl+E", "Ctrl+Shift+H")
    assert (player.game.cursor, player.notice, player.controllers.worker.busy) == (1, "", False)
