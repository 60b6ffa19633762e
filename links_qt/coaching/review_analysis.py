"""Finds the cause of an error in any game, from the stock orders that the move throws away.

An order is thrown away if the position can be won with it, but not after the move. The wins of
those orders show what the move's cards were needed for. docs/contributors/coach.md has the method.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import islice, permutations
from random import Random
from typing import NamedTuple

from links_qt.coaching.coach import Analysis, Poll
from links_qt.coaching.reasons import AnyLock, Gain, Link, Loss, Obstacle, Reason
from links_qt.coaching.report import Finding, ReviewVerdict
from links_qt.core.cards import KING, Card
from links_qt.core.moves import IllegalMoveError, Move, MoveKind, spell
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import AnyPosition, P, face_up_cards, slot_of, takes_waste
from links_qt.core.slots import STOCK, WASTE, SlotKind

StockOrder = tuple[Card, ...]  # a whole stock, from the next draw on
Line = tuple[Move, ...]
Wins = dict[StockOrder, Line]

# Sampling ends with this many orders thrown away or, where they are rare, with fewer: once their
# number times that of the orders tried reaches the second figure.
_ENOUGH_ORDERS, _ENOUGH_WORK = 30, 2500
# A link that explains this share of the orders may be told in place of a commoner one.
_MOST_ORDERS = 0.6
_ORDERS_FOR_A_GAIN = 12


class Sample(NamedTuple):
    thrown_away: Wins  # each with a win from before the move
    spared: int  # the orders that can be won after it


class ReviewAnalysis(Analysis[P]):
    """The searches of a coach that reviews games and explains errors."""

    most_orders: int  # to try for one move

    def __init__(self, poll: Poll = lambda: None) -> None:
        super().__init__(poll)
        self._sample = lru_cache(maxsize=32)(self._try_orders)

    @abstractmethod
    def review(self, game: Playthrough[P]) -> Iterator[ReviewVerdict | Finding]:
        """Yields what a report learns from: one verdict, and a finding for each position."""

    @abstractmethod
    def finding(self, game: Playthrough[P]) -> Finding:
        """Weighs every legal move of the game's position."""

    @abstractmethod
    def unseen(self, game: Playthrough[P]) -> int:
        """How many cards at the end of the stock the player has not seen."""

    @abstractmethod
    def with_stock(self, position: P, order: StockOrder) -> P: ...

    @abstractmethod
    def winning_line(self, position: P) -> Line | None:
        """The moves to a win, or None if there is none. It may raise `TooHardError`."""

    @abstractmethod
    def lock(self, position: P) -> AnyLock | None: ...

    @abstractmethod
    def obstacle(self, position: P, partner: Card, other: Card) -> Obstacle | None:
        """Why `other` is a poor match for `partner`, or None if nobody would think of it."""

    @abstractmethod
    def next_move(self, position: P, plan: Collection[Move], *, with_care: bool) -> Move | None:
        """A good move in a lost game, or None if none is left. With no care it is quick.

        `plan` holds the pairs that would have won, for a coach that has no odds to go by.
        """

    @abstractmethod
    def rescue_from_bad_luck(self, game: Playthrough[P], move: Move) -> Line:
        """If the move is sound and yet loses with the real stock, a win without it. Else none."""

    @abstractmethod
    def better_line(self, game: Playthrough[P], reason: Reason) -> Line:
        """Any free kings, and then a move that agrees with the reason. It may know of none."""

    @abstractmethod
    def covered_by(self, position: P, card: Card) -> list[Card]:
        """The cards that this one lies on, the nearest first."""

    def best_try(self, position: P) -> Move:
        return self.next_move(position, (), with_care=True) or super().best_try(position)

    def can_win(self, position: P) -> bool:
        """As `winning_line`, for a game that can tell sooner without the moves."""
        return self.winning_line(position) is not None

    def is_enough(self, position: P, sample: Sample, tried: int) -> bool:
        """Whether so many orders of the stock have shown enough of a move."""
        return len(sample.thrown_away) >= min(_ENOUGH_ORDERS, _ENOUGH_WORK / tried)

    def thrown_away_among(self, position: P, move: Move, hard: list[StockOrder]) -> Wins:
        """A longer look at orders that were too hard, for a game that can afford one."""
        return {}

    def is_held_up(self, position: P, pair: Move) -> bool:
        """Whether a lost position could be won if this pair were out of the way, where a game can
        tell. It keeps a gain from being mere chance."""
        return True

    def breaks_count(self, position: P, move: Move) -> bool:
        return False

    def is_error(self, position: P, move: Move) -> bool:
        """Whether the move is legal here but an error, where a game can tell at once."""
        return False

    def lost_by(self, game: Playthrough[P], last_winnable: int | None) -> Loss:
        """The story of a lost game, given its last position that could be won."""
        loss = Loss(last_winnable, self.lock(game.position))
        if last_winnable is None:
            return loss
        before, move = game.at(last_winnable), game.moves[last_winnable]
        if rescue := self.rescue_from_bad_luck(before, move):
            instead = next((m for m in rescue if m.kind is not MoveKind.KING), rescue[0])
            return loss._replace(move=move, rescue=instead)
        return loss._replace(move=move, reason=self.reason(before, move))

    def cost(self, game: Playthrough[P], move: Move) -> float:
        """The share of games that the move loses, and that the best move wins."""
        thrown_away, spared = self.sample(game, move)
        return len(thrown_away) / max(1, len(thrown_away) + spared)

    def puzzle_finding(self, game: Playthrough[P]) -> Finding:
        """The finding by which a puzzle's answers are graded, from what the player can see."""
        return self.finding(game)

    def known_orders(self, position: P) -> list[StockOrder]:
        """The orders to try before any random one."""
        return []

    def sample(self, game: Playthrough[P], move: Move) -> Sample:
        """Tries the move on many orders of the unseen cards, the same ones each time."""
        return self._sample(game.position, self.unseen(game), move)

    def reason(self, game: Playthrough[P], move: Move, instead: Move | None = None) -> Reason:
        """Explains an error, which may wait for free kings to go, and never against `instead`."""
        game = self.ready_for(game, move)
        return self.reason_from(game, move, self.sample(game, move).thrown_away, instead)

    def reason_from(
        self, game: Playthrough[P], move: Move, wins: Wins, instead: Move | None = None
    ) -> Reason:
        """Explains a legal move by the wins that it throws away."""
        position = game.position
        reason = self._harm(position, move, wins, instead)._replace(cost=self.cost(game, move))
        better = (instead,) if instead else self.better_line(game, reason)
        if not better:
            return reason
        reason = reason._replace(better=better[-1])
        if not (move.cards or reason.run) and takes_waste(position, better[-1]):
            reason = reason._replace(run=better[-1:])
        if reason.teaches or reason.short_lock:
            return reason
        return reason._replace(gain=self._gain(position, move, better, wins))

    def _harm(self, position: P, move: Move, wins: Wins, instead: Move | None) -> Reason:
        reason = Reason(
            move, 0, can_show=bool(wins), breaks_count=self.breaks_count(position, move)
        )
        if not move.cards:
            return reason._replace(run=self._run(position, wins))
        lock = self.lock(position.play(move))
        # A card that the advised move takes is needed for that move, or is not spoken of.
        shared = set(move.cards) & set(instead.cards if instead else ())
        lines = [
            [m for m in line if m == instead or not shared & {*m.cards}] for line in wins.values()
        ]
        link = self._link(position, move, lines, lock)
        shifts = len(move.cards) == 1 or 2 * sum(move in line for line in wins.values()) > len(wins)
        return reason._replace(link=link, lock=lock, shifts_stock=shifts and not link)

    def _run(self, position: P, wins: Wins) -> Line:
        """The commonest sound run that a draw gives up. A lucky order may be won by another."""
        orders = [order for order in self.known_orders(position) if order in wins] or wins
        runs = Counter(_run_given_up(position, wins[order]) for order in orders)
        for run in sorted(runs, key=lambda run: (-runs[run], len(run))):
            if not any(map(self.is_error, Playthrough(position, run).positions, run)):
                return run
        return ()

    def _gain(self, position: P, move: Move, better: Line, wins: Wins) -> Gain | None:
        """The card under the better move's that most of its wins need, and for which partner."""
        ready, hidden = Playthrough(position, better[:-1]).position, sorted(position.face_down())
        freed = _free_after(ready, better[-1])
        # A rank that the error frees as well would tell the two moves apart for nobody.
        common = {KING, *(card.rank for card in _free_after(position, move))}
        lifted = [card for card in better[-1].cards if card not in move.cards]
        covered = [c for top in lifted for c in self.covered_by(ready, top) if c.rank not in common]
        lines = {
            order: line
            for order in islice(wins if covered else (), _ORDERS_FOR_A_GAIN)
            if (line := self.win_after(position, order, better))
        }
        counts: Counter[tuple[Card, tuple[Card, ...]]] = Counter()
        for order, line in lines.items():
            lost = self.with_stock(position, order).play(move)
            for card, partner in (both for pair in line for both in permutations(pair.cards, 2)):
                is_plain = card in freed and partner in ready.slots()[WASTE]
                if card in covered and (is_plain or self.is_held_up(lost, Move(card, partner))):
                    counts[card, _alike(partner, hidden)] += 1
        gains = {
            Gain(card, partners, partners[0] in hidden, card in freed): count
            for (card, partners), count in counts.items()
            if 2 * count >= len(lines) and count >= _MOST_ORDERS * max(counts.values())
        }
        at_hand = {*hidden, *ready.slots()[WASTE], *ready.free_cards(), *freed}

        def plainness(gain: Gain) -> tuple[bool, bool, int]:
            return gain.is_freed, gain.partners[0] in at_hand, gains[gain]

        if (gain := max(gains, key=plainness, default=None)) and gain.is_freed:
            after = ready.play(better[-1])
            kings = (card for card in face_up_cards(after) if card.rank == KING)
            return gain._replace(
                kings=tuple(king for king in kings if gain.card in self.covered_by(after, king))
            )
        return gain

    def ready_for(self, game: Playthrough[P], move: Move) -> Playthrough[P]:
        """The game with as many free kings removed as the move needs."""
        if move not in game.position.legal_moves():
            for king in self.finding(game).kings:
                game = game.play(king)
        return game

    def _try_orders(self, position: P, unseen: int, move: Move) -> Sample:
        thrown_away: Wins = {}
        hard: list[StockOrder] = []
        spared, shuffled = 0, shuffles(position, unseen, spell(sorted(move.cards)))
        orders = [*self.known_orders(position), *islice(shuffled, self.most_orders)]
        for tried, order in enumerate(dict.fromkeys(orders), 1):
            self.poll()
            start = self.with_stock(position, order)
            try:
                if self.can_win(start.play(move)):
                    spared += 1
                elif line := self.winning_line(start):
                    thrown_away[order] = line
            except TooHardError:
                hard.append(order)
                continue
            if self.is_enough(position, Sample(thrown_away, spared), tried):
                break
        return Sample(thrown_away or self.thrown_away_among(position, move, hard), spared)

    def _link(
        self, position: P, move: Move, wins: Collection[Iterable[Move]], lock: AnyLock | None
    ) -> Link | None:
        """The commonest partner that the wins give to a card of the move. The stock is one."""
        hidden = sorted(position.face_down())
        counts: Counter[tuple[Card, tuple[Card, ...]]] = Counter()
        for line in wins:
            for pair in (m.cards for m in line if len(m.cards) == 2 and m != move):
                for card, partner in (pair, pair[::-1]):
                    if card in move.cards:
                        counts[card, _alike(partner, hidden)] += 1
        after, links = position.play(move), []
        for card, partners in list(counts):
            if self.is_error(position, Move(card, partners[0])):
                del counts[card, partners]  # a lucky order may be won by another error
        for (card, partners), count in counts.most_common():
            if count >= max(len(wins) / 3, min(_MOST_ORDERS * len(wins), max(counts.values()))):
                rivals = (
                    c for cards in after.slots().values() for c in cards if c.rank == card.rank
                )
                obstacles = ((c, self.obstacle(after, partners[0], c)) for c in sorted(rivals))
                others = tuple((other, why) for other, why in obstacles if why)
                links.append(Link(card, partners, partners[0] in hidden, others))
        return min(links, key=lambda link: _hardness(link, lock), default=None)

    def win_after(self, position: P, order: StockOrder, first: Line) -> Line | None:
        try:
            rest = self.winning_line(Playthrough(self.with_stock(position, order), first).position)
        except TooHardError:
            return None
        return None if rest is None else (*first, *rest)


class TooHardError(Exception):
    """One order of the stock would take too long to solve, and is passed over."""


def shuffles(position: AnyPosition, unseen: int, seed: str) -> Iterator[StockOrder]:
    """Endless orders of the stock that depend only on what the player has seen."""
    stock = position.slots()[STOCK][::-1]
    seen, hidden = stock[: len(stock) - unseen], sorted(stock[len(stock) - unseen :])
    chance = Random(f"{seed} {spell(hidden)}").random  # the one sequence that Python never changes
    while True:
        yield (*seen, *sorted(hidden, key=lambda _: chance()))


def _run_given_up(position: AnyPosition, win: Line) -> Line:
    """The fewest of a win's first removals that use a card which a draw would have buried."""
    run: list[Move] = []
    for move in win:
        if not move.cards:
            break
        run.append(move)
        slots = (slot_of(position, card) for card in move.cards)
        if any(slot and slot.kind is not SlotKind.TABLEAU for slot in slots):
            break
    for move in run[-2::-1]:
        try:
            run = list(Playthrough(position, (other for other in run if other != move)).moves)
        except IllegalMoveError:
            continue
    return tuple(run)


def _free_after(position: AnyPosition, move: Move) -> set[Card]:
    """The cards that a removal frees, once any kings have gone too."""
    after = position.play(move) if move.cards else position
    while king := next((m for m in after.legal_moves() if m.kind is MoveKind.KING), None):
        after = after.play(king)
    return set(after.free_cards()) - set(position.free_cards())


def _alike(card: Card, hidden: Collection[Card]) -> tuple[Card, ...]:
    """The card or, if it is face down, every such card of its rank: nobody can tell them apart."""
    return tuple(c for c in hidden if c.rank == card.rank) if card in hidden else (card,)


def _hardness(link: Link, lock: AnyLock | None) -> tuple[bool, int]:
    """A link is easy to see if it is in the lock, and its partner plainly has no other match."""
    softest = max((why.value for _, why in link.others), default=0)
    return not (lock and link.partners[0] in (lock.stuck or lock.cards)), softest
