import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from links_qt import Game, read_game
from links_qt.control.settings import LostNotice
from links_qt.core.level import Level
from links_qt.ui.coach.grade_text import tally_text
from links_qt.ui.panels.panel import Tone
from tests.family import LINKS
from tests.games import (
    BAD_LUCK,
    BESIDE_A_KING,
    DEAD_END,
    LATE_BLUNDER,
    LOST_BY_A_SLIP,
    LOST_EARLY,
    WON,
    WRONG_PARTNER,
    greedy_game,
    learners_game,
    moves,
)
from tests.player import LEFT, PLAIN, choose
from tests.record.libraries import record_of
from tests.sentences import assert_plain, named


def review(player, game):
    player.paste(game)
    player.press("Ctrl+E")
    player.wait_for_coach()
    return player.area.review


def options(player):
    rows = player.area.review.comments.options.rows
    return [row for row in rows if row.isVisible()]


def test_it_opens_at_the_error_with_its_link(player):
    panel = review(player, WRONG_PARTNER)
    assert (player.game.cursor, player.comment.heading) == (10, "Move 11 · Mistake")
    (said,) = player.comment.paragraphs
    assert said.partition("%. ")[2].startswith("7♠ was needed for 6♣.")
    assert said.count("Better: ") == 1
    assert panel.text.accessibleName().startswith("Move 11 has cost you most so far: ")
    assert player.arrows() == [("7H", str(player.game.position.stock[0]))]


def test_a_loss_beside_a_chance_is_explained_and_no_later_move_is_praised(player):
    panel = review(player, LOST_BY_A_SLIP)
    assert "to 92%, and loses with this stock." in player.comment.paragraphs[0]
    assert "grey curve" in panel.curve.toolTip()
    review(player, LOST_EARLY)
    player.controllers.reviews.go_to(22)
    assert (player.comment.heading, player.comment.tone) == ("Move 23 · Best", Tone.PLAIN)
    assert [row.is_too_late for row in panel.moves.rows].index(True) == 18


def test_no_search_is_offered_for_a_move_that_the_reason_has_named(player):
    review(player, DEAD_END)
    assert player.comment.paragraphs[0].partition("%. ")[2].startswith("10♥ was needed for 3♠.")
    assert [choice.text for choice in player.comment.choices] == ["Show Me"]
    assert (player.marks()["3S"], player.marks()["3H"]) == ("ADVISED", "BLAMED")
    assert options(player)[-1].accessibleName().endswith("3 of hearts: 0%, played")


@pytest.mark.slow
def test_a_choice_under_a_free_king_says_so(player):
    review(player, read_game("deal: 653019\nmoves: " + "draw " * 19))
    player.wait_for_coach()
    remarks = {str(row.option.move): row.remark for row in options(player)}
    assert sorted(remarks.values()) == ["", "after the king", "played"], remarks


def test_any_other_answer_is_kept_back_until_it_is_asked_for(player):
    review(player, LATE_BLUNDER)
    player.press("End", "Left")
    assert player.comment.paragraphs[1].startswith("This pair breaks the count")
    assert ("ADVISED" in player.marks().values(), options(player)) == (False, [])
    player.push("Find the Better Move")
    player.push("Show the Answer")
    assert (player.comment.paragraphs[-1], len(options(player))) == ("Better: drawing.", 2)


def test_finding_the_better_move_by_keys_alone(player):
    game = learners_game(160)
    review(player, game := Game(game.deal, game.moves[:14]))
    player.press("Tab", "Tab", "Tab", "Return")
    assert (player.comment.heading, player.marks()) == ("Find the better move", {})
    player.by_keys(game.moves[-1:])
    assert (player.game.cursor, "Look for another" in player.notice) == (13, True)
    player.by_keys(moves("6C+7D"))
    player.wait_for_coach()
    assert (player.comment.heading, options(player)) == ("Trial · Blunder", [])
    player.press("Tab", "Tab", "Return")
    assert player.comment.heading == "Find the better move"
    player.press("d")
    assert player.comment.heading == "You found it"
    assert player.controller.in_play.game.moves == game.moves
    player.press("Escape")
    assert (player.game.cursor, len(options(player))) == (13, 4)


def test_a_free_king_is_never_the_better_move(player):
    review(player, BESIDE_A_KING)
    assert player.comment.paragraphs[-1] == "Better: drawing."
    assert all(len(option.move.cards) != 1 for option in player.comment.options)
    player.click("KC")
    assert (player.game.cursor, player.comment.heading) == (1, "Trying a line")
    player.click()
    assert player.comment.heading == "You found it"


def test_an_alternative_can_be_tried_and_played_on_from(player):
    review(player, DEAD_END)
    QTest.mouseClick(options(player)[0], LEFT)
    assert player.game.moves[10:] == moves("TH+3S")
    player.assert_sprites_match()
    panel = player.area.review
    player.push("Play from Here")
    player.wait_for_coach()
    attempt = player.controller.in_play
    assert (attempt.game.moves[10:], attempt.prompted) == (moves("TH+3S"), {10})
    assert not panel.isVisible()


@pytest.mark.parametrize(("answer", "cursor"), [("Play from Move 4", 3), ("Play On Anyway", 4)])
@pytest.mark.slow
def test_play_from_here_warns_of_a_lost_game_and_offers_the_last_that_can_be_won(
    player, answer, cursor
):
    player.controllers.settings.update(lost_notice=LostNotice.WHEN_LOST)
    review(player, BAD_LUCK)
    assert player.comment.heading == "Move 4 · Bad luck"
    player.push("Go to Move 5")
    assert player.comment.paragraphs[0].startswith("The game was already lost.")
    player.push("Play from Here")
    assert player.comment.heading == "Nothing can win from here"
    player.press("Escape")
    assert player.comment.heading.startswith("Move 5")
    player.resize(640, 460)
    player.push("Play from Here")
    player.qtbot.wait(1)
    for button in player.area.review.comments.buttons:
        assert button.visibleRegion().boundingRect() == button.rect()
    player.press(*["Tab"] * (answer == "Play On Anyway"), "Return")
    player.wait_for_coach()
    assert (player.controller.mode.recorded, player.game.cursor) == (True, cursor)
    assert "lost" not in player.notice


def test_play_from_here_warns_of_a_trial_that_has_lost_a_won_game(player):
    review(player, Game(DEAD_END.deal, (*DEAD_END.moves[:-1], *moves("TH+3S"))))
    player.press("End", "Left")
    player.by_clicks(DEAD_END.moves[-1:])
    player.push("Play from Here")
    player.wait_for_coach()
    assert player.comment.paragraphs[0].startswith("The game was lost at move 11, by 10♥")


@pytest.mark.parametrize("size", [(1366, 748), (640, 460)])
def test_the_list_gives_each_move_its_grade_and_goes_to_it(player, size):
    player.resize(*size)
    panel = review(player, DEAD_END)
    assert panel.tally.text().startswith("1 blunder")
    if not panel.moves.isVisible():
        player.push("Moves")
    rows = [panel.moves.item(row).text() for row in range(panel.moves.count())]
    assert (len(rows), rows[0]) == (11, "1, king of clubs")
    assert rows[-1].endswith("3 of hearts, Blunder · lost here")
    place = panel.moves.visualItemRect(panel.moves.item(9)).center()
    QTest.mouseClick(panel.moves.viewport(), LEFT, PLAIN, place)
    panel.moves.setFocus()
    player.press("Up")
    assert (player.game.cursor, panel.curve.value()) == (8, 8)


def test_stepping_by_keys_buttons_and_the_curve_stores_no_move(player):
    game = greedy_game(878)
    panel = review(player, game)
    start, moments = player.game.cursor, player.controllers.reviews.review.report.key_moments()
    player.press("Right", "Right", "Ctrl+Z")
    assert (player.game.cursor, player.controller.in_play.game) == (start + 1, game)
    player.assert_sprites_match()
    QTest.mouseClick(panel.curve, LEFT, PLAIN, QPoint(3, 10))
    visited = [player.game.cursor]
    for _ in moments:
        player.press("PgDown")
        visited.append(player.game.cursor)
    assert len(moments) > 2
    assert sorted(set(visited)) == sorted({0, *moments})
    QTest.mouseClick(panel.steppers[0], LEFT)
    assert player.game.cursor == moments[-2]
    player.press("Escape")
    assert (player.game.cursor, player.banner) == (game.cursor, "No moves left")
    assert not player.table.felt.cursor.isVisible()


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("hard_deals", [1, 3])
@pytest.mark.slow
def test_every_step_names_and_marks_its_move(launch, language, hard_deals):
    player, headings = launch(deal=1, lang=language), set()
    for game in (WON, *map(learners_game, (1, *LINKS.catalogue(Level.HARD)[:hard_deals]))):
        review(player, game)
        player.press("Home")
        for move in game.moves:
            player.wait_for_coach()
            text, now = player.comment.spoken, player.game.position
            if not player.controllers.reviews.review.report.findings[
                player.game.cursor
            ].odds.chance:
                break
            assert named(text) >= {*move.cards}
            own = player.comment.paragraphs[
                player.controllers.reviews.review.report.is_lost_at(player.game.cursor) :
            ]
            assert_plain(" ".join(own), 46)
            assert {str(card) for card in move.cards or now.stock[:1]} <= player.marks().keys()
            headings.add(player.comment.heading.partition(" · ")[2])
            player.press("Right")
    assert len(headings) >= 4


def test_a_win_is_summed_up_and_its_accuracy_is_stored(player):
    player.by_keys(WON.moves)
    player.push("Review")
    player.wait_for_coach()
    assert not player.area.view.keyboard.cursor_shown
    panel, report = player.area.review, player.controllers.reviews.review.report
    stored = record_of(player.controllers.library, 11486).attempts[0].accuracy
    assert 0 < stored == report.accuracy()
    assert panel.tally.text() == tally_text(report.tally())
    assert panel.text.words.startswith("You won")
    assert player.game.cursor in report.key_moments()


def test_an_impossible_deal_says_so(player):
    review(player, greedy_game(1))
    assert player.area.review.text.words == "This deal cannot be won, whatever you play."
    assert player.comment.paragraphs[0].startswith("Nothing can win: ")


@pytest.mark.parametrize("size", [(1180, 820), (640, 480), (480, 440), (600, 1000)])
@pytest.mark.slow
def test_it_has_room_of_its_own_and_the_count_stays(player, size):
    player.resize(*size)
    panel, area = review(player, DEAD_END), player.area
    layout, count = player.table.layout, area.game_widgets.count.geometry()
    cards = [layout.rect(pose) for pose in layout.poses(player.game.position).values()]
    if size[0] >= 640:
        assert max(card.right() for card in cards) < panel.x() > count.right()
    else:
        assert max(card.bottom() for card in cards) < panel.y() > count.bottom()
    assert area.game_widgets.count.isVisible()
    assert area.rect().contains(count)
    assert not any(card.intersects(QRectF(count)) for card in cards)


def test_a_screen_reader_hears_the_verdict_the_sum_and_each_step(player, monkeypatch):
    heard = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: heard.append(e.message()))
    review(player, DEAD_END)
    assert QApplication.focusWidget().accessibleName() == "Your chance through the game"
    assert sum("Move 11 · Blunder" in text for text in heard) == 1
    assert sum(text.startswith("The game was lost at move 11") for text in heard) == 1
    player.press("Home")
    assert heard[-1] == "Move 1. king of clubs was as good as any move."


def test_after_going_back_the_review_still_covers_the_whole_line(launch):
    player = launch(deal=22055)
    player.by_keys(DEAD_END.moves)
    player.wait_for_coach()
    player.push("Go Back")
    player.press("Ctrl+E")
    player.wait_for_coach()
    assert player.comment.heading == "Move 11 · Blunder"
    player.push("Close")
    assert player.game.cursor == 10


def test_the_accuracy_of_part_of_a_line_is_not_stored(player):
    player.by_keys(WON.moves[:20])
    player.press("Ctrl+Z", "Ctrl+E")
    player.wait_for_coach()
    assert player.controllers.reviews.review.report.accuracy()
    assert record_of(player.controllers.library, 11486).attempts[0].accuracy is None


def test_saving_in_a_review_keeps_the_whole_game(player, tmp_path):
    review(player, game := greedy_game(878))
    player.press("Ctrl+S")
    choose(player, path := tmp_path / "game.links")
    assert player.game.cursor < game.cursor
    assert read_game(path.read_text(encoding="utf-8")) == game
