"""One go at Train: which questions it asks, and in which order."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from links_qt.coaching.course import Course, Goal
from links_qt.coaching.puzzles import Puzzle, levels, next_puzzle, puzzle_themes, puzzles_of
from links_qt.coaching.weakness import weakness
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.games.registry import GAMES
from links_qt.record.days import today
from links_qt.record.training import Decision, TrainingStore

QUESTIONS = 8
# Of those, so that a backlog leaves room for something new.
_MOST_MISTAKES, _MOST_GOOD_CHOICES = 3, 2
_SHORTLIST = 6  # good choices to look through, for each that is wanted
_MOST_DRAWS = 3  # as answers, unless the player's own positions have more


class Question(NamedTuple):
    """A position put to the player: a puzzle, or a decision of their own."""

    game: Game
    theme: str
    goal: Goal
    source: Puzzle | Decision

    @property
    def own(self) -> Decision | None:
        return self.source if isinstance(self.source, Decision) else None


class Answer(NamedTuple):
    question: Question
    is_right: bool
    error: tuple[Game, Move] | None  # the wrong move that was tried, and where


class Sitting:
    """The player's own positions, the costliest first, and then puzzles."""

    def __init__(
        self,
        course: Course,
        store: TrainingStore,
        theme: str | None,
        own: list[Decision],
        size: int,
        earlier: int = 0,
    ) -> None:
        self.course, self.store = course, store
        self.theme = theme  # if the player has chosen one
        self.size = size  # in questions
        self.earlier = earlier  # questions answered before a quit or an Escape, beside `size`
        self.asked: list[Question] = []
        self.answers: list[Answer] = []
        self.is_over, self.day = False, today()
        self._own = own
        found = weakness(store.errors_by_game(), puzzle_themes(course.game))
        self._weakness = found.theme if found else None

    @staticmethod
    def of_today(course: Course, store: TrainingStore, theme: str | None = None) -> "Sitting":
        puzzles = sum(theme in (None, puzzle.theme) for puzzle in puzzles_of(course.game))
        deals: set[object] = set()
        due = _one_a_deal((each for each in store.due() if theme in (None, each.theme)), deals)
        own = list(islice(due, _MOST_MISTAKES if puzzles else QUESTIONS))
        # Positions where the opposite choice was right, so that no habit answers them all.
        surplus = sum(1 if each.wants_a_draw else -1 for each in own)
        room = 0 if theme else min(abs(surplus), _MOST_GOOD_CHOICES, QUESTIONS - len(own))
        opposite = (each for each in store.good_choices() if each.wants_a_draw == (surplus < 0))
        # Of other deals if possible, but a player with few games has none.
        shortlist = list(islice(opposite, _SHORTLIST * room))
        own += list(dict.fromkeys([*_one_a_deal(shortlist, deals), *shortlist]))[:room]
        own.sort(key=lambda each: -each.cost)
        earlier = 0 if theme else min(store.answered_today(), QUESTIONS - 1)
        size = min(QUESTIONS - earlier, len(own) + puzzles)
        return Sitting(course, store, theme, own[:size], size, earlier)

    @staticmethod
    def of_errors(course: Course, store: TrainingStore, theme: str) -> "Sitting":
        """The positions of recent games in which the player made an error of this theme."""
        own = list(store.recent_errors(theme))
        return Sitting(course, store, theme, own, len(own))

    @property
    def own_questions(self) -> int:
        return len(self._own)

    @property
    def answered(self) -> int:
        return self.earlier + len(self.answers)

    @property
    def total(self) -> int:
        return self.earlier + self.size

    def next_question(self) -> Question:
        if len(self.asked) < len(self._own):
            own = self._own[len(self.asked)]
            question = Question(own.game.without_kings(), own.theme, self.course.own_goal, own)
        else:
            puzzle = self._next_puzzle()
            game = Game(GAMES[self.course.game].numbered(puzzle.deal), puzzle.moves)
            question = Question(game, puzzle.theme, puzzle.goal, puzzle)
        self.asked.append(question)
        return question

    def drop_open_question(self) -> None:
        """For a sitting that goes on later, and asks again what was left unanswered."""
        del self.asked[len(self.answers) :]

    def keep(self, answer: Answer) -> None:
        self.answers.append(answer)
        if not self.theme and self.day == today():
            self.store.note_answered(self.answered)
        if isinstance(source := answer.question.source, Decision):
            self.store.answer(source, right=answer.is_right)
        else:
            self.store.note_answer(source.key, right=answer.is_right)

    def _next_puzzle(self) -> Puzzle:
        sources, answers = [question.source for question in self.asked], self.store.answers()
        theme = self.theme or self._theme_in_turn()
        wanted = [
            puzzle for puzzle in puzzles_of(self.course.game) if theme in (None, puzzle.theme)
        ]
        if not theme and self._weakness:
            wanted = [puzzle for puzzle in wanted if puzzle.theme != self._weakness]
        if sum(source.wants_a_draw for source in sources) >= _MOST_DRAWS:
            wanted = [puzzle for puzzle in wanted if not puzzle.wants_a_draw] or wanted
        asked = [source for source in sources if isinstance(source, Puzzle)]
        return next_puzzle(wanted, dict(answers), levels(answers)[-1], asked)

    def _theme_in_turn(self) -> str | None:
        """The weakness, as often as it takes to make it half of the sitting."""
        owed = self.size // 2 - sum(question.theme == self._weakness for question in self.asked)
        return self._weakness if 2 * owed > self.size - len(self.asked) else None


def _one_a_deal(decisions: Iterable[Decision], deals: set[object]) -> Iterator[Decision]:
    """One position of a deal would give the next away. `deals` are those that are taken."""
    for decision in decisions:
        if decision.game.deal not in deals:
            deals.add(decision.game.deal)
            yield decision
