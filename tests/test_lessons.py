"""The lessons of every game."""

import pytest

from links_qt import Game, Outcome
from links_qt.games.registry import GAMES
from links_qt.ui.games.registry import text_of
from tests.family import KING_TUT, PYRAMID, THIRTEENS, every_game

LESSONS = [(rules, theme) for rules in GAMES.values() for theme in rules.course.themes]
every_lesson = pytest.mark.parametrize(
    ("rules", "theme"), LESSONS, ids=[f"{rules.name}-{theme}" for rules, theme in LESSONS]
)


@every_lesson
def test_a_lesson_is_a_short_win_with_words_for_each_question(rules, theme, language):
    lesson, words = rules.course.lessons[theme], text_of(rules.course)
    assert Game(lesson.deal, lesson.steps).position.outcome is Outcome.WON
    texts = [words.step(theme, step) for step in range(len(lesson.steps))]
    assert max(map(len, texts)) < 200
    needed = {0, *lesson.asked, *(step + 1 for step in lesson.asked), *lesson.unguided}
    assert all(len(texts[step]) > 10 for step in needed | {*lesson.named, *lesson.counted_pairs})
    with pytest.raises(IndexError):
        words.step(theme, len(lesson.steps))


@every_game
def test_help_has_the_lesson_of_the_game_on_the_table(rules, launch):
    player = launch(deal=5, game=rules)
    game, lesson = player.game, rules.course.lessons[rules.course.themes[0]]
    player.wiring.commands.actions["lesson"].trigger()
    assert player.game == Game(lesson.deal)
    assert len(lesson.steps) <= 10
    player.by_clicks(lesson.steps)
    assert player.banner == "Lesson learned"
    player.push("Play a Deal")
    assert player.game == game


@pytest.mark.parametrize(("rules", "key"), [(PYRAMID, 2), (KING_TUT, 3), (THIRTEENS, 4)])
def test_a_relatives_lesson_is_offered_once_when_it_is_first_opened(rules, key, launch):
    player = launch(deal=5, newcomer=True)
    player.press(f"Ctrl+{key}")
    assert player.banner == f"Welcome to {rules.title}"
    player.push("One-Minute Lesson")
    assert (player.game.rules, "step 1 of" in player.notice_title) == (rules, True)
    player.press("Escape", "Ctrl+1", f"Ctrl+{key}")
    assert (player.game.rules, player.banner) == (rules, "")
