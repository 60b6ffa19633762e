"""Lessons, puzzles and the player's own mistakes, at the real table."""

import pytest
from PySide6.QtWidgets import QPushButton

from links_qt.games.links.course.lessons import LESSONS
from links_qt.games.links.course.themes import Theme
from links_qt.record.practice import Mistake, PracticeStore
from links_qt.ui.games.registry import text_of
from tests.games import BEFORE_DEAD_END, BESIDE_A_KING, COURSE, DEAD_END, moves, posed, puzzles
from tests.record.libraries import on_file
from tools.simulated import student


def choose(player, name):
    player.press("Ctrl+P")
    buttons = player.dialog.findChildren(QPushButton)
    next(button for button in buttons if button.accessibleName() == name).click()
    player.activate()


def record():
    attempts = "SELECT uid, moves, cursor, aids, lost_at, won_at FROM attempts"
    return on_file(attempts), on_file("SELECT * FROM first_tries")


def wrong_move(puzzle):
    return next(move for move in posed(puzzle).position.legal_moves() if move != puzzle.answer)


@pytest.mark.parametrize("theme", list(Theme)[1:])
def test_a_lesson_asks_explains_and_is_remembered(player, theme):
    lesson = LESSONS[theme]
    player.press("7")
    game, before = player.game, record()
    choose(player, f"Lesson, {text_of(COURSE).title(theme)}")
    for step, move in enumerate(lesson.steps):
        assert player.notice == text_of(COURSE).step(theme, step)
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
    assert player.controllers.practice.progress(COURSE, theme).lesson_taken
    player.push("Play")
    assert (player.game, record()) == (game, before)


def test_a_wrong_answer_shows_why_and_only_a_first_answer_solves(launch):
    player, (first, second, *_) = launch(deal=11486), puzzles(Theme.LAST_PARTNER)
    player.press("7")
    game, before = player.game, record()
    choose(player, f"Puzzles, {text_of(COURSE).title(Theme.LAST_PARTNER)}")
    assert "puzzle 1 of" in player.notice_title
    assert player.area.game_widgets.tray.isVisible()
    player.wait_for_coach()
    player.by_keys([wrong := wrong_move(first)])
    player.wait_for_coach()
    assert (player.game, player.notice_title) == (posed(first), "Not that one")
    assert {player.marks()[str(card)] for card in wrong.cards} <= {"BLAMED"}
    assert len(player.marks()) > len(wrong.cards)
    player.push("Show the Answer")
    assert "ADVISED" in player.marks().values()
    player.by_clicks([first.answer])
    assert player.notice_title == "That is the move"
    player.push("Next")
    # Before the coach has looked at it.
    player.by_keys([second.answer])
    player.wait_for_coach()
    assert player.area.notice.spoken().startswith("Solved! ")
    player.assert_sprites_match()
    player.press("Escape")
    assert (player.game, record()) == (game, before)
    player.quit()
    again = launch()
    assert again.controllers.practice.progress(COURSE, Theme.LAST_PARTNER).solved == 1
    again.controllers.practice.start_puzzles(COURSE, Theme.LAST_PARTNER)
    again.controllers.practice.next_puzzle()
    assert "puzzle 3 of" in again.notice_title


@pytest.mark.parametrize("tabbed", [False, True])
def test_enter_goes_on_to_the_next_puzzle_and_a_second_does_not_leave_it(player, tabbed):
    player.controllers.practice.start_puzzles(COURSE, Theme.PARTNER)
    player.by_keys([puzzles(Theme.PARTNER)[0].answer])
    player.wait_for_coach()
    if tabbed:
        player.area.notice.buttons[0].setFocus()
    player.press("Return", "Return")
    assert "puzzle 2 of" in player.notice_title


def test_a_blunder_comes_back_on_later_days_until_it_is_solved(launch, travel):
    travel("2027-03-01T12:00")
    player = launch(deal=22055)
    practice = player.controllers.practice
    player.by_keys(DEAD_END.moves)
    player.wait_for_coach()
    player.press("Ctrl+N")
    player.wait_for_coach()
    due, later, _ = practice.mistakes(COURSE)
    assert due == 0 < later
    on_file("DELETE FROM mistakes WHERE moves NOT LIKE '%JD+2C draw'")

    travel("2027-03-02T08:00")
    choose(player, "Put Them Right, My mistakes")
    player.wait_for_coach()
    assert player.game.position == BEFORE_DEAD_END.position
    player.by_keys(DEAD_END.moves[-1:])
    player.wait_for_coach()
    assert "The 10♥ was needed for the 3♠." in player.notice
    player.by_keys(moves("TH+3S"))
    assert "It will come back tomorrow." in player.notice
    assert practice.mistakes(COURSE) == (0, 1, 0)

    travel("2027-03-05T08:00")
    choose(player, "Put Them Right, My mistakes")
    player.wait_for_coach()
    player.by_keys(moves("TH+3S"))
    travel("2027-04-01T08:00")
    assert practice.mistakes(COURSE) == (0, 0, 1)


def test_a_free_king_does_not_answer_a_mistake(player, travel):
    travel("2027-03-01T12:00")
    store = PracticeStore(player.controllers.library.database)
    store.add(Mistake(BESIDE_A_KING.undo(), Theme.KEEPING))
    travel("2027-03-02T12:00")
    choose(player, "Put Them Right, My mistakes")
    assert player.notice_title == "My mistakes · 1 of 1"
    assert all(len(move.cards) != 1 for move in player.game.position.legal_moves())


def test_a_trap_that_obeys_every_lesson_is_called_an_exception(player):
    listed = puzzles(Theme.KEEPING)
    index, wrong = next(
        (index, move)
        for index, puzzle in enumerate(listed)
        if (move := student.choose(posed(puzzle).position)) != puzzle.answer
    )
    player.controllers.practice.start_puzzles(COURSE, Theme.KEEPING, index)
    player.wait_for_coach()
    player.by_keys([wrong])
    assert player.notice.endswith("This is an exception: the move obeys every lesson.")
    player.by_keys([listed[index].answer])
    assert "exception" in player.notice


def test_a_files_mistakes_are_not_the_players(player):
    player.paste(DEAD_END)
    player.press("d", "Ctrl+E")
    player.wait_for_coach()
    assert player.controllers.practice.mistakes(COURSE) == (0, 0, 0)
