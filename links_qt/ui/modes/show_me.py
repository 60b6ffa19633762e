"""The presenter of Show Me: what it says and marks at each step."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from links_qt.coaching.example import MOST_MOVES_TOLD, Example, Step, StepKind
from links_qt.coaching.reasons import AnyLock, Reason
from links_qt.control.change import Change
from links_qt.control.show_me import ShowMeMode
from links_qt.core.cards import Card, add_up
from links_qt.core.moves import DRAW, Move, Outcome
from links_qt.core.position import may_stay, slot_of, stock_of, takes_waste
from links_qt.core.slots import STOCK
from links_qt.games.game import Game
from links_qt.ui.art.marks import Mark
from links_qt.ui.coach.grade_text import outcome_text
from links_qt.ui.coach.hint_text import bad_luck_text, failure_text, rescue_text
from links_qt.ui.coach.reason_text import kept_text, lock_clause, reason_text, run_name
from links_qt.ui.games.game_ui import GameUi
from links_qt.ui.games.registry import ui_of
from links_qt.ui.modes.presenter import SHARING, Presenter
from links_qt.ui.panels.panel import Choice, Message, Tone
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.options import TableOptions
from links_qt.ui.text.names import move_name, sentence, whole_percent
from links_qt.ui.text.signs import card_list, card_sign

_MOST_DRAWS_NAMED, _MOST_REMOVALS_NAMED = 4, 2
_TONES = {StepKind.DEAD_END: Tone.ERROR, StepKind.SAFE: Tone.GOOD}


class ShowMePresenter(Presenter[ShowMeMode]):
    refused = SHARING | {"restart"}

    def name(self) -> str:
        return self.tr("Show Me")

    def options(self) -> TableOptions:
        assert self.mode.parent
        parent = self._presenters.of(self.mode.parent).options()
        kept = TableOptions(has_own_cards=parent.has_own_cards, shows_stock=parent.shows_stock)
        return kept._replace(
            teaches=True, keeps_table=parent.in_play, is_done=True, arrows_page=True
        )

    def announces(self, change: Change) -> bool:
        return False

    def page(self, direction: int) -> None:
        self._context.show_me.step(direction)

    def escape(self, *, remark_shows: bool) -> None:
        self._context.show_me.close()

    def with_remark(self, notice: Message | None, remark: str) -> Message:
        return (notice or Message(""))._replace(text=remark)

    def notice(self, marks: Highlights) -> Message:
        return self._step(self.mode, marks)._replace(urgent=True)

    def _step(self, mode: ShowMeMode, marks: Highlights) -> Message:
        example, last, step = mode.example, mode.index + 1 >= len(mode.steps), self.page
        choices = (
            Choice(self.tr("Back"), partial(step, -1), enabled=mode.index > 0),
            Choice(self.tr("Next"), partial(step, 1), enabled=not last),
            Choice(self.tr("Close"), self._context.show_me.close),
        )
        if example is None:
            text = failure_text() if mode.failed else self.tr("Thinking…")
            return Message(text, choices, self.tr("Show Me"), main=1 + mode.failed, steady=True)
        title = self.tr("Show Me · step {number} of {total}")
        stock = stock_of(mode.game_at(mode.steps[mode.index]).position)
        if _supposes(example) and stock != stock_of(mode.start.position):
            title = self.tr("If the stock came like this · step {number} of {total}")
        title = title.format(number=mode.index + 1, total=len(mode.steps))
        tone = _TONES.get(mode.steps[mode.index].kind, Tone.PLAIN)
        has_arrived = mode.game_at(mode.steps[mode.index]) == self._context.controller.game
        text = self._text(mode, example, marks) if has_arrived else self.tr("Playing on…")
        return Message(
            text,
            choices,
            title,
            tone=tone if has_arrived else Tone.PLAIN,
            main=1 + last,
            steady=True,
        )

    def _text(self, mode: ShowMeMode, example: Example, marks: Highlights) -> str:
        step, words, lock = mode.steps[mode.index], ui_of(mode.start.rules), example.lock
        match step.kind:
            case StepKind.WRONG_MOVE if example.reason:
                return self._wrong_move(example, example.reason, words, marks)
            case StepKind.PLAY:
                drawn = self._draws(mode, example, marks)
                hopeless = mode.steps[mode.index + 1].kind is not StepKind.PLAY
                return " ".join([*drawn, *self._removals(step, marks, hopeless=hopeless)])
            case StepKind.WAITS if lock:
                return " ".join(self._wait(lock, wait, marks) for wait in step.waits)
            case StepKind.DEAD_END if lock and lock.stuck:
                said = self.tr("Dead end: {lock}.").format(lock=lock_clause(lock, words, marks))
                marks.cards(lock.reserved, Mark.NAMED)
                kept = kept_text()
                return (
                    f"{said} {kept.format(cards=card_list(lock.reserved))}"
                    if lock.reserved
                    else said
                )
            case StepKind.DEAD_END:
                return self._no_way_on(example, marks)
            case StepKind.BETTER_MOVE:
                marks.move(step.coming[0], Mark.ADVISED)
                if example.is_bad_luck:
                    return rescue_text(step.coming[0])
                text = self.tr("Now the better move, against the same cards: {move}.")
                return text.format(move=move_name(step.coming[0]))
            case _ if step.coming:
                marks.move(step.coming[0], Mark.ADVISED)
                text = self.tr("Here is the point: {move} can go, and the game can be won.")
                return " ".join(
                    [*self._meanwhile(mode), text.format(move=move_name(step.coming[0]))]
                )
            case _:
                return self.tr("Now there is no dead end: this game can be won.")

    def _wrong_move(
        self, example: Example, reason: Reason, words: GameUi, marks: Highlights
    ) -> str:
        marks.move(reason.move, Mark.NAMED if example.is_bad_luck else Mark.BLAMED)
        text = self.tr(
            "{move} throws away about %n game(s) in 100.", None, whole_percent(reason.cost)
        )
        if reason.lock or reason.cost == 1:
            text = self.tr("{move} loses whatever the stock’s order.")
        text = sentence(text.format(move=move_name(reason.move)))
        if example.is_bad_luck:
            text = bad_luck_text(reason.move)
        elif not _supposes(example) or (self.mode.start.rules.house_rules and not reason.lock):
            # Under house rules, too few orders are tried to give a figure.
            text = outcome_text(reason.move, wins=False)
        if example.is_bad_luck and reason.gain:
            return text  # no move was better, and the gain comes at the last step
        return f"{text} {reason_text(reason, words, marks)}"

    def _meanwhile(self, mode: ShowMeMode) -> list[str]:
        """Tells of the removals that have played by themselves since the last step."""
        moves = mode.steps[mode.index].played[_moves_told(mode) :]
        removals = [move for move in moves if move.cards]
        if len(removals) > _MOST_REMOVALS_NAMED:
            return [self.tr("%n more move(s) are played.", None, len(moves))]
        text = self.tr("Play goes on with {moves}.")
        return [text.format(moves=run_name(removals))] if removals else []

    def _draws(self, mode: ShowMeMode, example: Example, marks: Highlights) -> list[str]:
        step, said = mode.steps[mode.index], self._meanwhile(mode)
        game = mode.game_at(step)
        # The error may be a draw, whose card has not been named.
        last_run = len(list(takewhile(lambda move: not move.cards, step.played[::-1])))
        drew = mode.steps[mode.index - 1].coming == (DRAW,) and mode.index > 0
        turned = _turned(game, max(last_run, len(step.played) - _moves_told(mode) + drew))
        if len(turned) > _MOST_DRAWS_NAMED:
            turned = _turned(game, last_run)
        else:
            turned = [card for card in turned if slot_of(game.position, card)]
        if passed := _passed_over(game, example, len(step.played), last_run):
            said.append(sentence(self.tr("{move} would lose too.").format(move=move_name(passed))))
        if turned:
            marks.cards(turned[-1:], Mark.NAMED)
            text = self.tr("You draw {cards}.")
            if _supposes(example):
                text = self.tr("Suppose that you draw {cards}.")
            if len(turned) > _MOST_DRAWS_NAMED:
                text = self.tr("After %n draw(s), {card} comes.", None, len(turned))
            said.append(text.format(card=card_sign(turned[-1]), cards=card_list(turned)))
        return said

    def _removals(self, step: Step, marks: Highlights, *, hopeless: bool) -> list[str]:
        if not (coming := step.coming[:MOST_MOVES_TOLD]):
            return []
        marks.cards((card for move in coming for card in move.cards), Mark.NAMED)
        moves = run_name(coming)
        if step.coming != coming:
            moves = self.tr("{moves}, and so on").format(moves=moves)
        # Called best, a move into the dead end would set the player hunting for a better one.
        text = self.tr("Best play: {moves}.")
        if hopeless:
            text = self.tr("Nothing wins. Best try: {moves}.")
        return [text.format(moves=moves)]

    def _no_way_on(self, example: Example, marks: Highlights) -> str:
        """Tells a dead end that has no plain lock, by a card that the error left behind."""
        reason, slots = example.reason, marks.position.slots()
        left = [card for slot, cards in slots.items() if slot != STOCK for card in cards]
        left = [card for card in left if not may_stay(marks.position, card)]
        alike = {card.rank for card in reason.move.cards} if reason else set()
        suspects = (*(reason.link.partners if reason and reason.link else ()), *left)
        waiting = next((card for card in suspects if card in left and card.rank in alike), None)
        if waiting is None and marks.position.outcome is Outcome.STUCK:
            waiting = next((card for card in marks.position.free_cards() if card in left), None)
        if waiting is None:
            return self.tr("Dead end: no pair is left that leads on.")
        marks.cards([waiting], Mark.LOCKED)
        text = self.tr("Dead end: {card} waits in vain for a partner.")
        return text.format(card=card_sign(waiting))

    def _wait(self, lock: AnyLock, cards: Sequence[Card], marks: Highlights) -> str:
        over, *under = cards
        marks.cards(cards, Mark.LOCKED)
        needy = [card for card in lock.stuck if add_up(card, under[0]) and card != over][:1]
        text = self.tr("{over} lies on {under}, and must leave first.")
        if add_up(over, under[0]):
            text = self.tr("{over} lies on {under}, so they cannot pair.")
        elif needy and under[0] not in lock.reserved:
            marks.cards(needy, Mark.NAMED)
            marks.point(needy[0], under[0], also=True)
            text = self.tr("{over} lies on {under}, which {other} needs.")
        return sentence(
            text.format(over=card_sign(over), under=card_list(under), other=card_list(needy))
        )


def _supposes(example: Example) -> bool:
    return example.supposed > 1 and bool(example.reason or DRAW in example.lost)


def _moves_told(mode: ShowMeMode) -> int:
    """How many moves the step before this one has played or told of."""
    return sum(len(step.played) + len(step.coming) for step in mode.steps[: mode.index][-1:])


def _passed_over(game: Game, example: Example, played: int, draws: int) -> Move | None:
    """A pair of the waste's card that these last draws gave up, in a game already lost."""
    since_error = played - example.lost.index(example.reason.move) - 1 if example.reason else played
    for position in game.positions[game.cursor - min(draws, since_error) : game.cursor]:
        for move in position.legal_moves():
            if takes_waste(position, move):
                return move
    return None


def _turned(game: Game, moves: int) -> list[Card]:
    """The card that each draw among the last so many moves has made free."""
    turned: list[Card] = []
    for cursor in range(game.cursor - moves, game.cursor):
        before, after = (game.positions[c].free_cards() for c in (cursor, cursor + 1))
        if not game.moves[cursor].cards:
            turned += [card for card in after if card not in before][:1]
    return turned
