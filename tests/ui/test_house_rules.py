"""House rules in the window: choosing them, playing under them, and their place in the record."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from links_qt import Game, Move, Outcome
from links_qt.core.level import Level
from links_qt.core.position import slot_of
from links_qt.core.slots import STOCK
from links_qt.games.pyramid.rules import COVERS
from links_qt.games.registry import GAMES
from links_qt.record.statistics import Statistics
from links_qt.ui.art.faces import Side
from links_qt.ui.games.registry import ui_of
from links_qt.ui.text.signs import card_name
from tests.family import KING_TUT, LINKS, PYRAMID, careless_game, won_game
from tests.games import LOST_EARLY, WON
from tests.player import LEFT

OPEN, OVERLAP, ONE_PASS = (
    GAMES[key] for key in ("links+open-stock", "pyramid+overlap", "pyramid+one-pass")
)
SINGLE = ["links+open-stock"]
SINGLE += [f"pyramid+{r}" for r in ("one-pass", "two-passes", "endless", "all-cards", "overlap")]
QUIET = {"auto_finish": False, "lost_notice": "never"}


def open_panel(player):
    (button,) = [b for b in player.wiring.toolbar.children() if b.objectName() == "split"]
    button.menu().actions()[-1].trigger()
    return player.dialog


def tick(dialog, rule):
    choice = dialog.choices[rule]
    QTest.mouseClick(choice, LEFT, pos=QPoint(8, choice.height() // 2))


def choose(player, *rules):
    dialog = open_panel(player)
    player.push("Standard Rules", dialog)
    for rule in rules:
        tick(dialog, rule)
    player.push("New Deal", dialog)
    player.activate()


def before_an_overlap(side):
    """A game, and its next move: a card and the one that it covers on its right (0) or left (1)."""
    for deal in map(OVERLAP.numbered, OVERLAP.catalogue(Level.WINNABLE)):
        game = Game(deal, OVERLAP.solve(deal.start()).moves)
        for cursor, (here, move) in enumerate(zip(game.positions, game.moves, strict=False)):
            if move.cards and move.cards[-1] not in here.free_cards():
                top, under = map(here.pyramid.index, move.cards)
                if COVERS[under][side] == top:
                    return Game(deal, game.moves[:cursor]), move
    raise AssertionError


def test_the_panel_explains_and_deals_and_the_table_names_the_rules(launch):
    player = launch(QUIET, game=PYRAMID)
    dialog = open_panel(player)
    assert dialog.share.text() == "68 shuffles in 100 can be won."
    for rule in ("two-passes", "one-pass", "overlap"):
        tick(dialog, rule)
    assert dialog.share.text() == "24 shuffles in 100 can be won."
    player.push("New Deal", dialog)
    rules = GAMES["pyramid+one-pass+overlap"]
    assert player.game.rules is rules
    assert player.game.deal.number in rules.catalogue(Level.WINNABLE)
    assert player.window.windowTitle().startswith("Pyramid · One pass, Overlap · Deal ")
    assert player.area.game_widgets.passes.text() == "One pass\nOverlap"
    levels = player.wiring.commands.menus["level"].actions()
    assert [a.text().split(" —")[0] for a in levels if a.isVisible() and a.text()] == [
        *("Winnable", "Any deal", "&House Rules: One pass, Overlap…")
    ]


def test_cancel_changes_nothing_and_a_game_without_house_rules_has_no_panel(launch):
    player = launch(QUIET, game=PYRAMID)
    game, dialog = player.game, open_panel(player)
    tick(dialog, "overlap")
    player.push("Cancel", dialog)
    assert (player.game, player.controllers.dealer.next_rules) == (game, PYRAMID)
    player.controllers.dealer.switch_game(KING_TUT)
    assert not player.wiring.commands.actions["house_rules"].isVisible()


def test_undo_takes_back_a_change_of_rules(player):
    player.by_keys(WON.moves[:4])
    choose(player, "open-stock")
    choose(player)
    choose(player, "open-stock")
    assert player.game.rules is OPEN
    player.press("Ctrl+Z")
    assert player.game == Game(WON.deal, WON.moves[:4])
    player.press("Ctrl+N")
    assert player.game.rules is LINKS


def test_the_rules_last_through_a_daily_deal_a_stop_another_game_and_a_relaunch(launch):
    player = launch(QUIET, game=PYRAMID)
    player.controllers.dealer.change_level(Level.HARD)
    choose(player, "one-pass")
    player.press("d")
    own = player.game
    player.press("Ctrl+D")
    assert player.game.rules is PYRAMID
    player.push("Back to Your Game")
    assert player.game == own
    for keys in ("Ctrl+J", "Ctrl+1"):
        player.press(keys)
        assert not player.game.rules.house_rules
        player.press("Ctrl+2")
        assert player.game == own
    player.press("Ctrl+P")
    assert player.game.rules is PYRAMID
    player.quit()
    player = launch()
    assert player.game == own
    player.press("Ctrl+D", "Ctrl+N")
    assert player.game.rules is ONE_PASS
    choose(player)
    assert (player.game.rules, player.controller.in_play.level) == (PYRAMID, Level.HARD)


def test_a_friends_file_keeps_its_rules_and_does_not_change_mine(player):
    player.paste(won_game(ONE_PASS).at(3))
    assert player.game.rules is ONE_PASS
    player.press("Ctrl+N")
    assert player.game.rules is PYRAMID


def test_the_command_line_chooses_rules_and_a_number_alone_is_standard(launch):
    player = launch(QUIET, game=ONE_PASS, house_rules="one-pass")
    player.press("Ctrl+N")
    assert player.game.rules is ONE_PASS
    player.paste("7")
    assert player.game.deal == ONE_PASS.numbered(7)
    player.quit()
    assert launch(game=PYRAMID, deal=7).game.rules is PYRAMID


def test_each_set_has_its_own_statistics(launch):
    player = launch(QUIET, game=PYRAMID)
    won = won_game(ONE_PASS)
    player.open(Game(won.deal))
    player.by_keys(won.moves)
    totals = {r: Statistics(player.controllers.library.database, r) for r in (PYRAMID, ONE_PASS)}
    assert [(s.totals().won, bool(s.best_score())) for s in totals.values()] == [(0, 0), (1, 1)]
    games = player.open_statistics().game
    assert games.currentText().split() == ["Pyramid", "·", "One", "pass"]
    assert games.count() == len(GAMES) + 1


@pytest.mark.parametrize("side", [0, 1])
def test_a_covered_partner_is_reached_by_clicks_drags_digits_arrows_and_speech(launch, side):
    game, move = before_an_overlap(side)
    player, (top, under) = launch(QUIET, game=PYRAMID), move.cards
    player.open(game)
    layout, position = player.table.layout, game.position

    def by_digits():
        column = [
            key for key, slot in layout.keys(position).items() if top in position.slots()[slot]
        ]
        player.press(column[0], column[0])

    def by_arrows():
        for card in move.cards:
            for _ in range(12):
                if player.area.view.keyboard.slot != slot_of(position, card):
                    player.press("Right")
            player.press("Return")

    def by_speech():
        for card in move.cards:
            buttons = player.area.view.viewport().children()
            names = {b.accessibleName().partition(",")[0]: b for b in buttons if b.isWidgetType()}
            names[card_name(card)].click()

    for way in (
        lambda: player.by_clicks([move]),
        lambda: player.by_clicks([Move(under, top)]),
        lambda: player.by_keys([move]),
        lambda: player.drag(top, under),
        lambda: player.drag(under, top),
        *(by_digits, by_arrows, by_speech),
    ):
        way()
        assert player.game.position == position.play(move)
        player.press("Ctrl+Z")
    assert card_name(under) in ui_of(OVERLAP).narrator.free_cards(position).split("Covered")[1]
    # A drag that is given up near its start is no move, though the partner lies right there.
    player.drag(top, player.point(top) + QPoint(0, round(layout.card_width * 0.4)))
    assert player.game.position == position


@pytest.mark.parametrize("left_handed", [False, True])
def test_an_open_stock_shows_every_card_in_order_and_draws_wherever_it_is_clicked(
    launch, left_handed
):
    player = launch(QUIET | {"left_handed": left_handed})
    player.resize(640, 480)
    player.open(Game(OPEN.numbered(WON.deal.number)))
    layout = player.table.layout
    while stock := player.game.position.stock:
        position = player.game.position
        for card in (*stock, *position.waste):
            point = player.area.view.mapFrom(player.window, player.point(card)).toPointF()
            assert layout.card_at(position, point) == card
        places = [layout.poses(position)[card].x for card in stock]
        assert places == sorted(places, reverse=True)
        # As in every fan, only the top card shows whole.
        whole = [card for card in stock if layout.poses(position)[card].side is not Side.FANNED]
        assert whole == [stock[0]]
        assert ("draw its top card" in player.notice) == (not position.waste)
        assert ", ".join(map(card_name, stock)) in ui_of(OPEN).narrator.whole_slot(position, STOCK)
        player.click(stock[len(stock) // 2])
        assert player.game.position.stock == stock[1:]
    player.assert_sprites_match()


def test_an_open_stock_goes_on_drawing_under_a_pointer_that_stays(player):
    player.open(Game(OPEN.numbered(WON.deal.number)))
    point = player.point(player.game.position.stock[0])
    for _ in range(10):
        player.mouse("mouseClick", point)
    assert len(player.game.position.waste) == 10
    player.mouse("mouseClick", player.point(player.game.position.waste[-2]))
    assert (len(player.game.position.waste), "is covered" in player.notice) == (10, True)


def test_with_an_open_stock_the_review_gives_no_chance_and_the_game_no_rating(launch):
    player = launch({"auto_finish": False})
    player.open(Game(OPEN.numbered(LOST_EARLY.deal.number)))
    player.by_keys(LOST_EARLY.moves)
    player.press("Ctrl+E")
    player.wait_for_coach()
    assert player.comment.heading == "Move 18 · Mistake"
    player.press("Home")
    for _ in LOST_EARLY.moves:
        said = player.comment.spoken + " ".join(o.verdict for o in player.comment.options)
        assert not {"%", "chance", "luck"} & {*said, *said.split()}
        player.press("Right")
    assert not player.controllers.rater.games(LINKS) + player.controllers.rater.games(OPEN)


@pytest.mark.parametrize("key", SINGLE)
@pytest.mark.slow
def test_each_rule_is_won_and_lost_with_the_mouse_and_the_loss_is_shown(launch, key):
    rules, player = GAMES[key], launch({"auto_finish": False})
    won = won_game(rules)
    player.open(Game(won.deal))
    player.by_drags(won.moves)
    assert player.banner == "You won!"
    games = (careless_game(rules, n) for n in rules.catalogue(rules.levels[-2]))
    lost = next(game for game in games if game.position.outcome is Outcome.STUCK)
    player.open(Game(lost.deal))
    player.by_clicks(lost.moves)
    player.wait_for_coach()
    assert "lost at move" in player.area.banner.spoken() or "broke" in player.area.banner.spoken()
    player.push("Review")
    player.wait_for_coach()
    player.push("Show Me")
    player.wait_for_coach()
    assert "step 1 of" in player.notice_title
