"""Finds the cause of an error in any game, from the stock orders that the move throws away.

An order is thrown away if the position can be won with it, but not after the move. The wins of
those orders show what the move's cards were needed for. docs/contributors/coach.md has the method.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from links_qt.coaching.coach import Analysis, Poll
from links_qt.coaching.example import Example
from links_qt.coaching.reasons import AnyLock, Link, Obstacle, Reason
from links_qt.coaching.report import Finding, ReviewVerdict
from links_qt.core.cards import DECK, Card, add_up
from links_qt.core.moves import IllegalMoveError, Move, Outcome, spell
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import AnyPosition, P, removals, slot_of
from links_qt.core.slots import STOCK, SlotKind

StockOrder = tuple[Card, ...]  # a whole stock, from the next draw on
Line = tuple[Move, ...]

# Sampling ends with this many orders thrown away or, where they are rare, with fewer: once their
# number times that of the orders tried reaches the second figure.
_ENOUGH_ORDERS, _ENOUGH_WORK = 30, 2500
# A link that explains this share of the orders may be told in place of a commoner one.
_MOST_ORDERS = 0.6
_ORDERS_PLAYED_WITH_CARE = 3


class Sample(NamedTuple):
    thrown_away: dict[StockOrder, Line]  # each with a win from before the move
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
        game = self._ready_for(game, move)
        position, wins = game.position, self.sample(game, move).thrown_away
        reason = Reason(move, self.cost(game, move), can_show=bool(wins))
        if not move.cards:
            runs = Counter(_run_given_up(position, line) for line in wins.values())
            return reason._replace(run=max(runs, key=lambda r: (runs[r], -len(r)), default=()))
        lock = self.lock(position.play(move))
        # A card that the advised move takes is needed for that move, or is not spoken of.
        shared = set(move.cards) & set(instead.cards if instead else ())
        lines = [
            [m for m in line if m == instead or not shared & {*m.cards}] for line in wins.values()
        ]
        link = self._link(position, move, lines, lock)
        shifts = len(move.cards) == 1 or 2 * sum(move in line for line in wins.values()) > len(wins)
        return reason._replace(link=link, lock=lock, shifts_stock=shifts and not link)

    def example(self, game: Playthrough[P], move: Move | None) -> Example | None:
        """Plays out the order that shows the error soonest or, with no move, a lost position."""
        unseen = self.unseen(game)
        if move is None:
            order = next(_shuffles(game.position, unseen, ""))
            return Example(order, unseen, *self._lose(game.position, order, (), (), with_care=True))
        reason, finding = self.reason(game, move), self.finding(game)
        ready, position = self._ready_for(game, move), game.position
        wrong = (*ready.moves[game.cursor : ready.cursor], move)
        better = (*finding.kings, finding.better(reason))
        wins = self.sample(ready, move).thrown_away
        # An order that the better move loses too would show nothing.
        rescues = {order: self._win_after(position, order, better) for order in wins}
        orders = [order for order in wins if rescues[order]] or list(wins)
        if not orders:
            return None

        def lose(order: StockOrder, *, with_care: bool) -> tuple[Line, AnyLock | None]:
            plan = {*wins[order], *_pairs_like(move)}
            return self._lose(position, order, wrong, plan, with_care=with_care)

        orders.sort(key=lambda order: _effort(*lose(order, with_care=False), move))
        tried = {order: lose(order, with_care=True) for order in orders[:_ORDERS_PLAYED_WITH_CARE]}
        order = min(tried, key=lambda order: _effort(*tried[order], move))
        lost, lock = tried[order]
        right = _up_to_the_point(rescues[order] or (*wrong[:-1], *wins[order]), lost, reason)
        return Example(order, unseen, lost, lock, reason, right)

    def _ready_for(self, game: Playthrough[P], move: Move) -> Playthrough[P]:
        """The game with as many free kings removed as the move needs."""
        if move not in game.position.legal_moves():
            for king in self.finding(game).kings:
                game = game.play(king)
        return game

    def _try_orders(self, position: P, unseen: int, move: Move) -> Sample:
        thrown_away: dict[StockOrder, Line] = {}
        spared, shuffles = 0, _shuffles(position, unseen, spell(sorted(move.cards)))
        orders = [*self.known_orders(position), *islice(shuffles, self.most_orders)]
        for tried, order in enumerate(dict.fromkeys(orders), 1):
            self.poll()
            start = self.with_stock(position, order)
            try:
                if self.winning_line(start.play(move)) is not None:
                    spared += 1
                elif line := self.winning_line(start):
                    thrown_away[order] = line
            except TooHardError:
                continue
            if len(thrown_away) >= min(_ENOUGH_ORDERS, _ENOUGH_WORK / tried):
                break
        return Sample(thrown_away, spared)

    def _link(
        self, position: P, move: Move, wins: Collection[Iterable[Move]], lock: AnyLock | None
    ) -> Link | None:
        """The commonest partner that the wins give to a card of the move. The stock is one."""
        hidden = sorted(set(position.slots()[STOCK]) - set(position.free_cards()))
        counts: Counter[tuple[Card, tuple[Card, ...]]] = Counter()
        for line in wins:
            for pair in (m.cards for m in line if len(m.cards) == 2 and m != move):
                for card, partner in (pair, pair[::-1]):
                    if card in move.cards:
                        in_stock = tuple(other for other in hidden if add_up(card, other))
                        counts[card, in_stock if partner in hidden else (partner,)] += 1
        after, links = position.play(move), []
        for (card, partners), count in counts.most_common():
            if count >= max(len(wins) / 3, min(_MOST_ORDERS * len(wins), max(counts.values()))):
                rivals = (
                    c for cards in after.slots().values() for c in cards if c.rank == card.rank
                )
                obstacles = ((c, self.obstacle(after, partners[0], c)) for c in sorted(rivals))
                others = tuple((other, why) for other, why in obstacles if why)
                links.append(Link(card, partners, partners[0] in hidden, others))
        return min(links, key=lambda link: _hardness(link, lock), default=None)

    def _lose(
        self,
        position: P,
        order: StockOrder,
        first: Line,
        plan: Collection[Move],
        *,
        with_care: bool,
    ) -> tuple[Line, AnyLock | None]:
        """Plays on after the first moves, until a lock that can be told or the last move."""
        game = Playthrough(self.with_stock(position, order), first)
        while True:
            self.poll()
            lock = self.lock(game.position) if with_care else None
            over = (lock and lock.stuck) or game.position.outcome is not Outcome.PLAYING
            if over or not (move := self.next_move(game.position, plan, with_care=with_care)):
                return game.moves, lock or self.lock(game.position)
            game = game.play(move)

    def _win_after(self, position: P, order: StockOrder, first: Line) -> Line | None:
        try:
            rest = self.winning_line(Playthrough(self.with_stock(position, order), first).position)
        except TooHardError:
            return None
        return None if rest is None else (*first, *rest)


class TooHardError(Exception):
    """One order of the stock would take too long to solve, and is passed over."""


def _shuffles(position: AnyPosition, unseen: int, seed: str) -> Iterator[StockOrder]:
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


def _pairs_like(move: Move) -> tuple[Move, ...]:
    """Every removal of the move's ranks."""
    return removals([card for card in DECK if any(card.rank == c.rank for c in move.cards)])


def _hardness(link: Link, lock: AnyLock | None) -> tuple[bool, int]:
    """A link is easy to see if it is in the lock, and its partner plainly has no other match."""
    softest = max((why.value for _, why in link.others), default=0)
    return not (lock and link.partners[0] in lock.cards), softest


def _effort(moves: Line, lock: AnyLock | None, error: Move) -> tuple[int, int]:
    """How hard a loss is to follow, in draws. A lock should be plain, and of the error's ranks."""
    ranks = {card.rank for card in error.cards}
    related = lock and not ranks.isdisjoint(card.rank for card in lock.cards)
    unclear = 0 if lock and lock.is_simple else 1 if lock and lock.stuck else 4
    return _draws(moves) + unclear + 3 * (not related), len(moves)


def _up_to_the_point(win: Line, lost: Line, reason: Reason) -> Line:
    """Cuts a win short once it has met the same cards as the loss, and made the link."""
    draws = _draws(lost)
    for played, move in enumerate(win):
        if reason.link and reason.link.card in move.cards:
            draws = max(draws, _draws(win[:played]))
    cuts = (
        at for at, move in enumerate(win) if at and not move.cards and _draws(win[:at]) >= draws
    )
    return win[: next(cuts, len(win))]


def _draws(moves: Line) -> int:
    return sum(not move.cards for move in moves)
