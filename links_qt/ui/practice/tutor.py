"""Chooses what is said and marked in a lesson or a puzzle."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QObject

from links_qt.control.controller import GameController
from links_qt.control.practice.modes import Lesson, Puzzle, Stage
from links_qt.control.practice.trainer import Trainer
from links_qt.core.moves import Move
from links_qt.games.links.advice import Finding
from links_qt.games.links.grades import grade, odds_of
from links_qt.games.links.practice.themes import Theme
from links_qt.ui.art.marks import Mark
from links_qt.ui.games.links import marking, reviewing, teaching
from links_qt.ui.games.links.reasons import gain_text, risk_text
from links_qt.ui.panels.panel import Choice, Message, Tone
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.words.names import move_name, percent, sentence


class Tutor(QObject):
    def __init__(self, controller: GameController, trainer: Trainer) -> None:
        super().__init__()
        self._controller = controller
        self._trainer = trainer

    def ending(self) -> Message | None:
        lesson = self._controller.mode
        if not isinstance(lesson, Lesson) or self._controller.position.cards_left:
            return None
        theme, trainer = lesson.theme, self._trainer
        choices = [Choice(self.tr("Try Its Puzzles"), partial(trainer.start_puzzles, theme))]
        if following := dict(pairwise(Theme)).get(theme):
            choices.append(Choice(self.tr("Next Lesson"), partial(trainer.start_lesson, following)))
        # A newcomer came to play.
        play = Choice(self.tr("Play"), self._controller.resume_play)
        choices.insert(0 if theme is Theme.COUNT else len(choices), play)
        return Message(teaching.rule_text(theme), choices, self.tr("Lesson learned"))

    def notice(self, marks: Highlights) -> Message:
        """Also marks the cards that it names."""
        mode = self._controller.mode
        if isinstance(mode, Lesson):
            return self._step(mode, marks)
        assert isinstance(mode, Puzzle)
        close = Choice(self.tr("Close"), self._controller.resume_play)
        if mode.failed:
            return Message(self.tr("The coach could not work this out. Please try again."), [close])
        if mode.finding is None or mode.stage is Stage.ASKED:
            text = self.tr("One move is clearly best: find it.")
            if mode.task.is_own:
                text = self.tr("You went wrong here. Find a better move.")
            return Message(text, [close], self._title(mode))
        if mode.stage is Stage.FOUND:
            return self._praise(mode, mode.finding, marks, close)
        if mode.stage is Stage.REVEALED:
            marks.move(best := mode.finding.odds.moves[0].move, Mark.ADVISED)
            text = self.tr("The best move is {move}: play it.").format(move=move_name(best))
            text = f"{text} {self._merit(mode.finding, best, marks)}".strip()
            return Message(text, [close], self._title(mode))
        assert mode.tried
        show = Choice(self.tr("Show It"), self._trainer.reveal)
        return self._correction(self._fault(mode, mode.finding, mode.tried, marks), show, close)

    def _correction(self, text: str, *choices: Choice) -> Message:
        return Message(text, choices, self.tr("Not that one"), tone=Tone.ERROR)

    def _step(self, lesson: Lesson, marks: Highlights) -> Message:
        game, script = self._controller.game, lesson.script
        step, stray = game.cursor, lesson.strays.get(game.cursor)
        if stray or step not in script.asked:
            marks.move(script.steps[step], Mark.ADVISED)
        marks.cards(script.named.get(step, ()), Mark.NAMED)
        marks.stressed_pair = script.counted_pairs.get(step)
        text = teaching.step_text(lesson.theme, step)
        skip = Choice(self.tr("Skip"), self._controller.resume_play)
        if stray:
            # The marks have answered the question.
            text = self.tr("Play the marked move.") if step in script.asked else text
            why = teaching.stray_text(lesson.theme, step, stray)
            return self._correction(f"{why}\n{text}", skip)
        title = self.tr("{theme} · step {number} of {total}").format(
            theme=teaching.title(lesson.theme), number=step + 1, total=len(script.steps)
        )
        return Message(text, [skip], title)

    def _title(self, puzzle: Puzzle) -> str:
        task, text = puzzle.task, self.tr("{theme} · puzzle {number} of {total}")
        if task.is_own:
            text = self.tr("My mistakes · {number} of {total}")
        return text.format(theme=teaching.title(task.theme), number=task.number, total=task.total)

    def _fault(self, puzzle: Puzzle, finding: Finding, move: Move, marks: Highlights) -> str:
        marks.move(move, Mark.BLAMED)
        risks, size = finding.contrasts[move].risks[:1], len(puzzle.task.game.position.stock)
        marking.risks(marks, risks)
        text = self.tr("{move} cuts your chance from {best} to {chance}.")
        chance = odds_of(finding.odds, move).chance
        text = text.format(
            move=move_name(move), best=percent(finding.odds.chance), chance=percent(chance)
        )
        return " ".join([sentence(text), *(risk_text(risk, size) for risk in risks)])

    def _merit(self, finding: Finding, move: Move, marks: Highlights) -> str:
        """What the best move does that the most tempting of the others does not."""
        if move != finding.odds.moves[0].move or not finding.contrasts:
            return ""
        gain = finding.contrasts[max(finding.contrasts, key=lambda other: len(other.cards))].gain
        marking.gain(marks, gain)
        return gain_text(gain) if gain else ""

    def _praise(
        self, puzzle: Puzzle, finding: Finding, marks: Highlights, close: Choice
    ) -> Message:
        assert puzzle.tried
        move, task = puzzle.tried, puzzle.task
        title = self.tr("Solved!") if puzzle.solved else self.tr("That is the move")
        size = len(task.game.position.stock)
        said = [reviewing.choice_text(grade(finding.odds, move), move, finding, size)]
        said.append(self._merit(finding, move, marks))
        if task.is_own and not puzzle.solved:
            said.append(self.tr("It will come back tomorrow."))
        choices = [Choice(self.tr("Next"), self._trainer.next_puzzle), close]
        if task.is_own and task.number >= task.total:
            said.append(self.tr("That was the last of this round."))
            choices = [close]
        return Message(" ".join(filter(None, said)), choices, title, tone=Tone.GOOD)
