"""Train at the real table: lessons, puzzles and the player's own mistakes."""

import re
from datetime import date

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from links_qt import Game
from links_qt.coaching.course import Goal
from links_qt.coaching.puzzles import puzzles_of
from links_qt.coaching.reasons import Hint
from links_qt.control.training_modes import PuzzleState
from links_qt.core.moves import DRAW
from links_qt.games.journey import place_of_lesson
from links_qt.games.links.course.lessons import LESSONS
from links_qt.games.links.course.themes import Cause, Theme
from links_qt.record.training import Decision
from links_qt.ui.coach.hint_text import order_text
from links_qt.ui.games.registry import text_of
from tests.family import KING_TUT, LINKS, PYRAMID
from tests.games import (
    BEFORE_DEAD_END,
    BESIDE_A_KING,
    COURSE,
    DEAD_END,
    NEEDED_IN_THE_STOCK,
    WON,
    learners_game,
    moves,
    played,
    posed,
    puzzles,
    review_and_keep,
    wrong_pair,
)
from tests.player import LEFT
from tests.record.libraries import on_file
from tests.sentences import named

pytestmark = pytest.mark.slow
WASTE_FIRST = Cause.WASTE_FIRST


def store(player):
    return player.controllers.training.store(COURSE)


def choose_theme(player, theme):
    player.controllers.training.start(COURSE, theme)


def record():
    attempts = "SELECT uid, moves, cursor, lost_at, won_at FROM attempts"
    return on_file(attempts), on_file("SELECT * FROM first_tries")


def solve(player, choice=0):
    """Plays a best move until the goal, and returns how many it took."""
    mode, played = player.controller.mode, 0
    while mode.state is not PuzzleState.FOUND:
        player.wait_for_coach()
        odds = mode.finding.odds
        player.by_keys([[m.move for m in odds.moves if m.chance == odds.chance][choice]])
        played += 1
    return played


def add_yesterday(player, travel, game):
    travel("2027-03-01T12:00")
    store(player).add(Decision(game.undo(), Theme.KEEPING, game.moves[-1]), date(2027, 3, 1))
    travel("2027-03-02T12:00")


@pytest.mark.parametrize("theme", COURSE.themes[1:])
def test_a_lesson_asks_explains_and_is_remembered(player, theme):
    lesson = LESSONS[theme]
    player.press("7")
    game, before = player.game, record()
    player.controllers.journey.open(place_of_lesson("links", theme))
    for step, move in enumerate(lesson.steps):
        assert player.notice == (text_of(COURSE).step(theme, step) or order_text(Hint(move)))
        assert player.notice_title.endswith(f"step {step + 1} of {len(lesson.steps)}")
        assert ("ADVISED" in player.marks().values()) == (step not in lesson.asked)
        if step in lesson.asked:
            wrong = next(other for other in player.game.position.legal_moves() if other != move)
            player.by_keys([wrong])
            assert player.notice.startswith(
                text_of(COURSE).stray(theme, step, player.game.position, wrong)
            )
            assert "?" not in player.notice
            assert "ADVISED" in player.marks().values()
        player.by_drags([move])
    assert player.banner == "Lesson learned"
    assert store(player).lessons_taken() == {theme}
    player.push("Play a Deal")
    assert (player.game, record()) == (game, before)


def test_a_sitting_is_mistakes_then_puzzles_and_a_summary(player, travel):
    add_yesterday(player, travel, DEAD_END)
    on_file("INSERT INTO practised VALUES (1, 'links', '17:20', 1)")  # from an earlier release
    player.press("7")
    player.press("Ctrl+P")
    titles = []
    for number in range(8):
        titles.append(player.notice_title)
        player.wait_for_coach()
        if number == 3:
            player.by_keys([player.controller.mode.finding.odds.moves[-1].move])
        solve(player)
        player.wait_for_coach()
        # A wrong answer is explained by its own cause, which may belong to no theme.
        assert "Theme: " in player.notice_title or number == 3
        player.push("Next")
    assert titles == ["From your own game · 1 of 8", *(f"Puzzle · {n} of 8" for n in range(2, 9))]
    assert player.banner == "Training done"
    assert player.area.banner.text.words.startswith(
        "From your own games: 1 of 1 right. Puzzles: 6 of 7 solved. You have solved 7 in all."
    )
    player.push("Train More")
    assert player.notice_title == "Puzzle · 1 of 8"
    travel("2027-03-03T12:00")
    player.push("Close")
    assert player.controller.mode.recorded


def test_a_chosen_theme_gives_only_its_puzzles_and_the_way_to_its_lesson(player):
    choose_theme(player, Theme.LOCKS)
    assert player.notice_title == "See the lock coming · 1 of 8"
    assert player.game.deal.number in {p.deal for goal in Goal for p in puzzles(Theme.LOCKS, goal)}
    player.push("Lesson")
    assert "step 1 of" in player.notice_title


def test_the_journey_does_not_teach_a_player_how_to_click(player):
    player.press("7", "Ctrl+N", "Ctrl+J")
    assert player.notice.startswith("Now the idea that wins games.")
    assert player.notice_title.endswith("step 1 of 5")


def test_a_double_click_on_the_stock_is_one_step_of_a_lesson(player):
    player.press("7", "Ctrl+J")
    before = player.game
    player.mouse("mouseDClick", player.point())
    assert (player.game, "step 2" in player.notice_title) == (before.play(DRAW), True)


def test_the_summary_recalls_the_rule_that_was_broken_and_play_deals_after_a_win(player, train):
    player.by_keys(WON.moves)
    train(player, *puzzles(WASTE_FIRST)[:8])
    for _ in range(8):
        player.wait_for_coach()
        player.by_keys([DRAW])
        player.wait_for_coach()
        player.controllers.training.go_on()
    assert player.area.banner.text.words.endswith(text_of(COURSE).rule(WASTE_FIRST))
    player.push("Play")
    assert (player.controller.mode.recorded, player.game.position.cards_left) == (True, 52)


def test_next_keeps_its_place_and_a_double_click_on_it_gives_no_answer_away(player, train):
    first, second, *_ = puzzles(WASTE_FIRST)
    train(player, first, second)
    notice = player.area.notice
    for move in (DRAW, first.answer):
        player.wait_for_coach()
        player.by_keys([move])
        player.wait_for_coach()
        assert [b.text() for b in notice.buttons if b.isVisible()] == ["Show Me", "Next", "Close"]
    player.push("Next")
    assert notice.buttons[0].text() == "Show the Answer"
    QTest.mouseDClick(notice.buttons[0], LEFT)
    QTest.mouseRelease(notice.buttons[0], LEFT)
    assert store(player).answers() == [(first.key, False)]


def test_a_sitting_takes_one_mistake_from_each_deal(player, travel, train):
    for game in (DEAD_END, DEAD_END.at(3), BESIDE_A_KING):
        add_yesterday(player, travel, Game(game.deal, game.moves[: game.cursor]))
    train(player)
    for _ in range(2):
        assert player.notice_title.startswith("From your own game")
        player.controllers.training.go_on()
    assert player.notice_title == "Puzzle · 3 of 8"


def test_a_wrong_answer_shows_why_and_only_a_first_answer_solves(player, train):
    first, second, *_ = puzzles(Theme.LAST_PARTNER)
    player.press("7")
    game, before = player.game, record()
    train(player, first, second)
    assert player.area.game_widgets.tray.isVisible()
    player.wait_for_coach()
    player.by_keys([wrong := wrong_pair(first)])
    player.wait_for_coach()
    assert (player.game, player.notice_title.startswith("Not that one")) == (posed(first), True)
    blamed = {str(card) for card in wrong.cards if card not in first.answer.cards}
    assert {player.marks()[card] for card in blamed} == {"BLAMED"}
    assert len(player.marks()) > len(wrong.cards)
    player.press("Ctrl+R")
    player.push("Show the Answer")
    assert "ADVISED" in player.marks().values()
    assert "You tried " in player.notice
    player.by_clicks([first.answer])
    assert player.notice_title.startswith("That is the move · Theme: ")
    player.press("Ctrl+R")
    solve(player)
    assert player.notice_title.startswith("That is the move")
    player.push("Next")
    # Before the coach has looked at it.
    player.by_keys([second.answer])
    player.wait_for_coach()
    assert player.area.notice.spoken().startswith("Solved! ")
    player.assert_sprites_match()
    player.press("Escape")
    assert player.banner == "Training done"
    assert player.area.banner.text.words.startswith("Puzzles: 1 of 2 solved.")
    player.press("Escape")
    assert (player.game, record()) == (game, before)
    assert not store(player).sitting_days()
    assert store(player).answers() == [(first.key, False), (second.key, True)]


def test_the_answer_can_be_asked_for_at_once_and_that_is_a_miss(player, train):
    train(player, puzzle := puzzles(Theme.PARTNER)[0])
    player.push("Show the Answer")
    player.wait_for_coach()
    assert re.match(r"The best move is [^.]+\. That pair (frees|digs toward) ", player.notice)
    assert "NAMED" in player.marks().values()
    assert store(player).answers() == [(puzzle.key, False)]
    assert player.notice_title == "The answer · Theme: Choose the partner"
    player.press("Return")
    assert player.notice_title == "Puzzle · 2 of 8"


def test_an_answer_that_the_reason_gives_away_is_not_offered_again(player, train):
    train(player, puzzles("waste-first")[0])
    player.wait_for_coach()
    player.by_keys([DRAW])
    player.wait_for_coach()
    assert "which can go" in player.notice
    offered = [button.text() for button in player.area.notice.buttons if button.isVisible()]
    assert offered == ["Show Me", "Next", "Close"]


def test_after_the_answer_it_says_what_that_gained_and_marks_those_cards(player, train):
    train(player, puzzle := puzzles(Theme.PARTNER)[0])
    player.wait_for_coach()
    player.by_drags([puzzle.answer])
    player.table.animator.setCurrentTime(player.table.animator.currentTime() + 200)
    assert any(sparkle.isVisible() for sparkle in player.table.sparkles.sprites)
    player.wait_for_coach()
    player.assert_sprites_match()
    told, rule = player.notice.split("\n")
    gain = re.search(r"That pair (frees|digs toward) ([^.]+)\. The trap was [^.]+\.$", told)[2]
    cards = named(gain) - set(player.game.position.stock)
    assert (cards.isdisjoint(puzzle.answer.cards), player.game) == (True, posed(puzzle))
    assert {player.marks()[str(card)] for card in cards} == {"NAMED"}
    assert rule == text_of(COURSE).rule(Theme.PARTNER)


def test_the_answer_to_a_longer_puzzle_is_only_its_next_move(player, train):
    train(player, puzzle := puzzles(goal=Goal.FINISH)[0])
    player.push("Show the Answer")
    player.wait_for_coach()
    assert player.notice.endswith("Play it, and go on.")
    player.by_keys([puzzle.answer])
    solve(player)
    assert (player.game.position.is_won, store(player).answers()) == (True, [(puzzle.key, False)])


@pytest.mark.parametrize("goal", [Goal.CLEAR_WASTE, Goal.FINISH])
def test_the_first_move_of_a_longer_puzzle_gets_a_reason_that_tells_of_other_cards(
    player, train, goal
):
    chosen = [each for each in puzzles(Theme.LAST_PARTNER, goal) if each.answer.cards][:3]
    train(player, *chosen)
    for puzzle in chosen:
        player.wait_for_coach()
        player.by_keys([puzzle.answer])
        player.wait_for_coach()
        trap = re.search(r"The trap was ([^.]+)\.", player.notice)[1]
        assert named(player.notice) - named(trap) - set(puzzle.answer.cards), player.notice
        player.controllers.training.go_on()


def test_with_no_stock_left_a_question_does_not_offer_a_draw(player, travel, train):
    travel("2027-03-01T12:00")
    review_and_keep(player.controllers, learners_game(480))
    travel("2027-03-02T12:00")
    train(player)
    assert (player.game.position.stock, player.notice) == ((), "One move is clearly best: find it.")


def test_a_longer_puzzle_can_be_begun_again_at_no_cost(player, train):
    train(player, puzzle := puzzles(goal=Goal.FINISH)[0])
    player.by_keys([puzzle.answer])
    player.wait_for_coach()
    player.press("Ctrl+R")
    assert player.game == posed(puzzle)
    solve(player)
    player.settle()
    assert player.table.trophy.isVisible()
    assert store(player).answers() == [(puzzle.key, True)]


@pytest.mark.parametrize("tabbed", [False, True])
def test_enter_goes_on_to_the_next_puzzle_and_a_second_does_not_leave_it(player, train, tabbed):
    train(player, puzzles(Theme.PARTNER)[0])
    solve(player)
    player.wait_for_coach()
    if tabbed:
        player.area.notice.main_button.setFocus()
    player.press("Return", "Return")
    assert player.notice_title == "Puzzle · 2 of 8"


@pytest.mark.parametrize("goal", [Goal.CLEAR_WASTE, Goal.FINISH])
def test_a_longer_puzzle_takes_any_right_line_and_counts_only_at_its_goal(player, train, goal):
    chosen = puzzles(goal=goal)[:3]
    train(player, *chosen, *chosen)
    for choice in (0, 0, 0, -1, -1, -1):
        before = len(player.controller.mode.sitting.answers)
        assert solve(player, choice) > 1
        assert len(player.controller.mode.sitting.answers) == before + 1
        assert player.notice_title.startswith("Solved!")
        position = player.game.position
        assert not (position.waste if goal is Goal.CLEAR_WASTE else position.cards_left)
        player.assert_sprites_match()
        player.push("Next")


def test_a_slip_after_the_first_move_of_a_longer_puzzle_is_explained_and_misses_it(player, train):
    train(player, puzzle := puzzles(goal=Goal.CLEAR_WASTE)[0])
    player.by_keys([puzzle.answer])
    player.wait_for_coach()
    assert re.search(r" is right\. .*The trap was .*\nClear the waste", player.notice)
    assert not {"BLAMED", "LOCKED"} & {*player.marks().values()}
    game = player.game
    player.by_keys([DRAW])
    player.wait_for_coach()
    assert (player.game, player.notice_title) == (game, "Not that one")
    assert "ADVISED" in player.marks().values()
    assert store(player).answers() == [(puzzle.key, False)]
    solve(player)
    player.wait_for_coach()
    assert player.notice.startswith("The waste is clear. You tried drawing. A draw buries ")


def test_pyramid_asks_for_the_safe_pair_and_a_draw_does_not_dodge_it(launch, train):
    player, listed = launch(deal=5, game=PYRAMID), puzzles(goal=Goal.SAFE_PAIR)
    pair, draw = (next(p for p in listed if (p.answer == DRAW) == wanted) for wanted in (0, 1))
    train(player, pair, draw)
    player.wait_for_coach()
    player.by_keys([DRAW])
    assert (player.game, player.notice_title) == (posed(pair), "Not that one: try again")
    player.by_clicks([wrong_pair(pair)])
    player.wait_for_coach()
    assert "loses the game" in player.notice
    player.by_clicks([pair.answer])
    player.push("Next")
    player.by_keys([DRAW])
    player.wait_for_coach()
    assert player.notice_title.startswith("Solved!")


def test_with_nothing_due_train_says_so(launch, train):
    player = launch(deal=5, game=KING_TUT)
    train(player)
    assert player.controller.mode.recorded
    assert player.notice.startswith("Nothing to train today.")


def test_a_blunder_comes_back_at_growing_intervals_until_it_is_right_three_times(
    launch, travel, train
):
    travel("2027-03-01T12:00")
    player = launch(deal=22055)
    player.by_keys(DEAD_END.moves)
    player.wait_for_coach()
    player.press("Ctrl+N")
    player.wait_for_coach()
    on_file("DELETE FROM mistakes WHERE moves NOT LIKE '%JD+2C draw'")
    for day, tries, told in (
        (2, "TH+3H TH+3S", "This position is due again tomorrow."),
        (3, "TH+3S", "This position is due again in 3 days."),
        (6, "TH+3S", "This position is due again in 7 days."),
        (13, "TH+3S", "this position will not come back."),
    ):
        travel(f"2027-03-{day - 1:02}T23:00")
        assert not store(player).is_any_due()
        travel(f"2027-03-{day:02}T08:00")
        train(player)
        player.wait_for_coach()
        assert player.game.position == BEFORE_DEAD_END.position
        assert (player.marks(), "♥" in player.notice) == ({}, False)
        player.by_keys(moves(tries))
        player.wait_for_coach()
        error = "You tried" if day == 2 else "Your move in the game was"
        assert f"{error} 10♥\xa0+\xa03♥. 10♥ was needed for" in player.notice
        assert player.notice.endswith(told)
    travel("2028-03-01T08:00")
    assert not store(player).is_any_due()


def test_a_right_draw_answers_a_mistake_and_turns_no_card(player, travel, train):
    add_yesterday(player, travel, NEEDED_IN_THE_STOCK)
    train(player)
    assert player.notice == "Pair, or draw? Find the best move."
    player.press("d")
    player.wait_for_coach()
    assert "9♠ was needed for 4♥ in the stock." in player.notice
    assert player.game.position == NEEDED_IN_THE_STOCK.undo().position
    assert on_file("SELECT rights FROM mistakes") == [(1,)]


def test_the_first_lesson_shows_the_count_when_it_explains_it(player):
    player.controllers.journey.start_first_lesson()
    for step, move in enumerate(LESSONS[Theme.COUNT].steps[:5]):
        assert player.area.game_widgets.count.isVisible() == (step == 4)
        assert player.notice_title.startswith("Keep the count" if step == 4 else "How to play")
        if step == 1:
            player.by_clicks(moves("4S+9H"))
            assert player.notice.startswith("They do add up to 13. But ")
        player.by_clicks([move])


@pytest.mark.parametrize("rules", [LINKS, PYRAMID], ids=["links", "pyramid"])
def test_progress_shows_the_work_and_each_cause_opens_its_positions(launch, train, rules):
    game = DEAD_END if rules is LINKS else played(3, "KS draw 6D+7C AC+QD", PYRAMID)
    player = launch(deal=game.deal.number, game=rules)
    player.by_keys(game.moves)
    player.wait_for_coach()
    player.push("New Deal")
    train(player, puzzle := next(p for p in puzzles_of(rules.name) if p.theme == "last-partner"))
    solve(player)
    player.wait_for_coach()
    player.press("Ctrl+T")
    player.dialog.tabs.setCurrentIndex(2)
    page, title = player.dialog.training, text_of(rules.course).title(puzzle.theme)
    assert page.level.caption.text() == "From 10 to 12, over 1 answer."
    assert page.weakness.text.text().startswith(f"To work on: {title}.")
    names = [button.accessibleName() for button in page.themes.rows.findChildren(QPushButton)]
    assert f"Train: {title}, 1 of 1" in names
    opener = page.errors.rows.findChildren(QPushButton)[0]
    assert opener.accessibleName() == f"{title}: 1 position."
    QTest.mouseClick(opener, LEFT)
    player.activate()
    assert player.notice_title == "From your own game · 1 of 1"
    assert player.game.position == game.undo().without_kings().position
    solve(player)
    # It was not due, so it still comes tomorrow.
    assert on_file("SELECT max(rights) FROM mistakes") == [(0,)]


def test_a_free_king_does_not_answer_a_mistake(player, travel, train):
    add_yesterday(player, travel, BESIDE_A_KING)
    train(player)
    assert player.notice_title == "From your own game · 1 of 8"
    assert all(len(move.cards) != 1 for move in player.game.position.legal_moves())


def test_a_files_mistakes_are_not_the_players(player):
    player.paste(DEAD_END)
    player.press("d", "Ctrl+E")
    player.wait_for_coach()
    assert on_file("SELECT * FROM mistakes") == []
