import re
from datetime import date

import pytest

from links_qt import Deal, Game, Outcome
from links_qt.control.hints import SolutionPlayback
from links_qt.control.settings import LostNotice
from links_qt.core.cards import low_rank
from links_qt.core.level import Level
from links_qt.core.moves import DRAW
from links_qt.games.links.coach.locks import find_lock
from links_qt.games.links.rules import View
from links_qt.games.links.solver.solve import solve
from links_qt.record.statistics import Statistics
from tests.family import LINKS
from tests.games import BEFORE_DEAD_END, DEAD_END, STEPS, WON, daily_deal, greedy_game, moves

# A Medium deal that the first legal move each time loses.
BROKE_COUNT = 72


def results(player):
    statistics = list(Statistics(player.controllers.library.database, LINKS).entries())
    return [(entry.result, bool(entry.assisted)) for entry in statistics]


def test_new_deals_are_of_the_chosen_level_and_do_not_repeat(launch):
    player = launch()
    dealt = [player.game.deal.number]
    for _ in range(5):
        player.press("Ctrl+N")
        dealt.append(player.game.deal.number)
    assert len(set(dealt)) == 6
    assert (
        player.controllers.library.dealt("links", Level.EASY)
        == set(dealt)
        <= set(LINKS.catalogue(Level.EASY))
    )
    player.wiring.commands.actions["expert"].trigger()
    assert player.game.deal.number in LINKS.catalogue(Level.EXPERT)
    assert "Expert" in player.window.windowTitle()


def test_the_daily_deal_goes_on_where_it_was(launch):
    player = launch(daily=True)
    number, level = daily_deal(date.today())
    assert (player.game.deal.number, player.controllers.recorder.attempt.level) == (number, level)
    player.press("d", "Ctrl+N", "Ctrl+D")
    assert (player.game.deal.number, player.game.cursor) == (number, 1)


def test_the_count_strip(player):
    def counts():
        return [chip.tally.spare for chip in player.area.game_widgets.count.chips]

    assert counts() == [1, 1, 2, 1, 0, 1]
    player.drag("AS", "QH")
    assert counts() == [0, 1, 2, 1, 0, 1]
    player.push("5+8")
    assert "make none inside the piles" in player.notice
    player.paste("1")
    player.press("d")
    assert min(counts()) < 0
    assert "The piles have no 6 left for one 7 in the stock" in player.notice
    player.wiring.commands.actions["show_count"].trigger()
    assert (player.area.game_widgets.count.isVisible(), player.notice) == (False, "")


@pytest.mark.slow
def test_following_the_marked_cards_wins_an_expert_deal_with_help(launch):
    player = launch(deal=LINKS.catalogue(Level.EXPERT)[0])
    while player.game.position.outcome is Outcome.PLAYING:
        player.press("h")
        player.wait_for_coach()
        assert player.notice.endswith(".")
        stock = [str(card) for card in player.game.position.stock]
        for card in [card for card, mark in player.marks().items() if mark == "ADVISED"]:
            player.click(None if card in stock else card)
    assert results(player) == [("won", True)]
    assert player.area.banner.stars.goals == (True, False, True)


def test_the_lost_notice_and_the_way_back(launch):
    player = launch(deal=BROKE_COUNT)
    player.by_keys(greedy_game(BROKE_COUNT).moves[:-3])
    player.wait_for_coach()
    assert player.notice.endswith(" broke the count, and lost the game at move 12.")
    assert [chip.tally.low for chip in player.area.game_widgets.count.chips if chip.stressed] == [3]
    player.push("Go Back")
    player.wait_for_coach()
    losing_move = greedy_game(BROKE_COUNT).moves[player.game.cursor]
    assert player.notice.startswith("This pair breaks the count, which was 0 for 3")
    assert {player.marks()[str(card)] for card in losing_move.cards} == {"BLAMED"}
    assert player.record.help == {"lost-notice"}
    player.press("Ctrl+Y")
    player.wait_for_coach()
    assert "lost the game" in player.notice
    player.controllers.settings.update(lost_notice=LostNotice.NEVER)
    assert "lost the game" not in player.notice


def test_the_way_back_outlasts_a_remark_and_the_last_move(launch):
    player = launch(deal=BROKE_COUNT)
    line = greedy_game(BROKE_COUNT).moves
    player.by_keys(line[:-3])
    player.wait_for_coach()
    player.press("Ctrl+C")
    assert "copied" in player.notice
    assert "lost the game" in player.notice
    player.by_keys(line[-3:])
    assert player.banner == "No moves left"
    player.push("Go Back")
    for move in solve(player.game.position).moves:
        if not player.banner:
            player.by_keys([move])
    assert "The coach told you when to go back" in player.area.banner.text.words
    player.press("Return")
    assert (player.banner, player.game.cursor) == ("", 0)


def test_a_notice_shrinks_back_after_one_with_a_button(player):
    player.press("Ctrl+C")
    height = player.area.notice.height()
    player.press(*"d" * 19, "h")
    player.wait_for_coach()
    assert player.area.notice.height() > height
    player.press("Escape", "Ctrl+C")
    assert player.area.notice.height() == height


@pytest.mark.parametrize("level", [Level.EASY, Level.EXPERT])
def test_the_lost_notice_comes_unasked_at_any_level(launch, level):
    deals = map(LINKS.numbered, LINKS.catalogue(level))
    games = (Game(deal, [DRAW] * 19) for deal in deals)
    lost = next(g for g in games if g.position.legal_moves() and not LINKS.solve(g.position).moves)
    player = launch(deal=lost.deal.number)
    player.by_keys(lost.moves)
    player.wait_for_coach()
    assert player.controller.in_play.level is level
    assert player.notice.startswith("The game was lost at move ")


def test_with_no_notice_only_a_hint_says_that_the_game_is_lost(launch):
    player = launch({"lost_notice": "never"}, deal=11486)
    player.press(*"d" * 19)
    player.wait_for_coach()
    assert player.notice == ""
    player.press("h")
    player.wait_for_coach()
    player.push("Go Back")
    assert player.game.cursor < 19


def test_an_impossible_deal_says_so_and_why(launch):
    player = launch(deal=1)
    player.wait_for_coach()
    assert player.notice.startswith("This deal cannot be won")
    assert "The piles" in player.notice


def test_a_stale_hint_is_dropped(player):
    player.press("h", "d")
    player.wait_for_coach()
    assert (player.notice, player.marks()) == ("", {})


def test_hints_can_be_switched_off(launch):
    player = launch({"hints": False, "lost_notice": "never"}, deal=11486)
    player.press("h", "Ctrl+Shift+H")
    assert (player.controllers.worker.busy, player.notice) == (False, "")


def test_the_automatic_finish_wins_at_once_and_is_one_step(launch):
    player = launch(deal=11486)
    for played, move in enumerate(WON.moves):  # noqa: B007
        player.by_keys([move])
        if player.game.position.is_won:
            break
    assert played < len(WON.moves) - 3
    assert results(player) == [("won", False)]
    assert sum(sprite.isVisible() for sprite in player.table.sprites.values()) > 2
    player.press("Ctrl+Z")
    assert player.game.cursor == played
    player.assert_sprites_match()


@pytest.mark.slow
def test_the_solution_stops_at_any_move_and_gives_no_win(player, qtbot, monkeypatch):
    monkeypatch.setattr(SolutionPlayback, "pause", lambda _self, _speed: 20)

    def watch():
        player.press("Ctrl+Shift+H")

    player.press("7")
    watch()
    with qtbot.waitSignal(player.controller.changed):
        pass
    player.push("Stop")
    assert not player.controllers.hints.stepper.isActive()
    assert 1 < player.game.cursor < 40
    watch()
    qtbot.waitUntil(lambda: player.banner == "Solved", timeout=30_000)
    player.press("Ctrl+Z", "Ctrl+Y")
    assert results(player) == [("unfinished", False)]


def test_the_solution_stops_to_explain_a_real_decision(player):
    player.open(BEFORE_DEAD_END)
    player.press("Ctrl+Shift+H")
    player.wait_for_coach()
    assert player.notice.startswith("Pair 10♥ with 3♠, not 3♥.")
    assert player.controllers.hints.stepper.interval() > 3000
    player.push("Next")
    assert player.game.moves[10:] == moves("TH+3S")


def test_a_hint_clears_the_selection_and_draws_its_link(player):
    player.open(BEFORE_DEAD_END)
    player.click("3H")
    player.press("h")
    player.wait_for_coach()
    assert player.notice.startswith("Pair 10♥ with 3♠, not 3♥. 3♠ needs it more.")
    assert player.area.notice.text.accessibleName().startswith("Pair 10 of hearts with 3 of")
    others = {"TC": "NAMED", "TD": "NAMED"}
    assert player.marks() == {"TH": "ADVISED", "3S": "ADVISED", "3H": "BLAMED", **others}
    assert player.controller.selected is None
    player.by_clicks(moves("TH+3S"))
    assert (player.marks(), player.arrows()) == ({}, [])
    assert player.controllers.recorder.attempt.prompted == {10}


def test_a_move_against_the_hint_is_the_players_own(player):
    player.open(BEFORE_DEAD_END)
    player.press("h")
    player.wait_for_coach()
    player.by_keys(DEAD_END.moves[-1:])
    assert player.controllers.recorder.attempt.prompted == set()


def test_the_lost_notice_shows_the_lock_and_offers_the_review(launch):
    player = launch(deal=22055)
    player.by_keys(DEAD_END.moves)
    player.wait_for_coach()
    assert player.notice.endswith("Now 3♠ lies on its last partners, 10♣ and 10♦.")
    assert player.marks() == {"3S": "LOCKED", "TD": "NAMED", "TC": "NAMED"}
    player.push("Review")
    player.wait_for_coach()
    assert player.comment.heading == "Move 11 · Blunder"


def test_the_lost_notice_does_not_blame_the_stock_for_an_error(launch):
    player = launch(deal=878)
    player.by_keys(greedy_game(878).moves[:11])
    player.wait_for_coach()
    assert "lost at move 11, by Q♣" in player.notice
    player.push("Go Back")
    assert re.search(r"loses the game\. Better: .+\. That pair frees 4♦ for 9♦", player.notice)


def test_history_does_not_call_a_game_unfinished_that_the_coach_has_called_lost(launch):
    def result():
        player.press("Ctrl+T")
        player.dialog.tabs.setCurrentIndex(3)
        shown = player.dialog.history.table.model().index(0, 3).data()
        player.dialog.close()
        player.activate()
        return shown

    player = launch(deal=878)
    player.by_keys(greedy_game(878).moves[:11])
    player.wait_for_coach()
    assert result() == "Stuck"
    player.press("Ctrl+Z")
    assert result() == "Unfinished"


def test_a_chip_lights_its_cards_but_never_shows_where_one_lies_in_the_stock(player):
    player.push("4+9")
    lit = ["4H", "4S", "9D", "9H", "9C", str(player.game.position.stock[0])]
    assert player.marks() == dict.fromkeys(lit, "NAMED")
    assert player.notice.endswith("Still in the stock: 4, 4, 9.")
    player.push("5+8")
    assert str(player.game.position.stock[0]) in player.marks()
    assert "5C" not in player.marks()
    player.push("5+8")
    assert (player.marks(), player.notice) == ({}, "")


def test_the_stocks_ranks_can_be_seen_and_heard_in_sorted_order(player):
    assert not player.area.game_widgets.tray.isVisible()
    player.push("Cards to Come")
    player.press("d")
    assert player.area.game_widgets.tray.isVisible()
    assert player.area.game_widgets.tray.ranks == sorted(card.rank for card in WON.deal.stock[1:])
    player.press("s")
    assert player.notice.startswith("The stock holds, in some order: A, A, 2, 4, 4,")
    player.wiring.commands.actions["cards_to_come"].trigger()
    assert not player.area.game_widgets.tray.isVisible()


def test_the_lesson_is_offered_once_ends_in_a_win_and_is_not_counted(launch):
    player = launch({"auto_kings": True})
    waiting = player.game.deal
    player.press("Return")
    player.click()
    assert "legal too, but the lesson" in player.notice
    player.by_drags(STEPS[:4])
    player.drag("4S", "9H")
    assert "need these two as partners" in player.notice
    player.assert_sprites_match()
    player.by_clicks(STEPS[4:])
    assert player.game.position.outcome is Outcome.WON
    player.push("Play a Deal")
    assert (player.game.deal, results(player)) == (waiting, [])
    player.quit()
    assert launch().banner == ""


def test_the_lesson_can_be_declined(launch):
    player = launch()
    player.push("Just Play")
    assert (player.banner, player.area.game_widgets.count.isVisible()) == ("", True)


def test_the_lesson_is_not_offered_with_arguments_and_gives_the_game_back(player):
    assert player.banner == ""
    player.press("7")
    player.wiring.commands.actions["lesson"].trigger()
    player.by_keys(STEPS[:1])
    player.push("Close")
    assert player.game.position == Game(Deal.numbered(11486), moves("KH")).position


@pytest.mark.parametrize("by", ["a draw", "a pair of its ranks"])
def test_a_lock_stays_marked_only_while_its_cards_are_untouched(launch, by):
    player = launch({"lost_notice": "always", "auto_finish": False}, deal=72)
    for game, move in (
        (g.at(c), g.moves[c]) for g in map(greedy_game, range(2, 40)) for c in range(g.cursor - 1)
    ):
        lock = find_lock(View.of(game.position))
        ranks = lock and {low_rank(card.rank) for card in lock.cards}
        touched = lock and any(low_rank(card.rank) in ranks for card in move.cards)
        if game.cursor and lock and (not move.cards if by == "a draw" else touched):
            break
    player.paste(game)
    player.wait_for_coach()
    assert "LOCKED" in player.marks().values()
    player.controller.play(move)  # a key press could also let the worker's answer in
    assert player.controllers.worker.busy
    assert ("LOCKED" in player.marks().values()) == (by == "a draw")
