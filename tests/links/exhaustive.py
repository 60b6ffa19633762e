"""Searches that know only the rules and prune nothing, and positions to compare them on."""

import random
from functools import cache
from itertools import permutations

from links_qt import Deal, Game, Position
from links_qt.core.cards import DECK, KING, PAIR_SUM
from links_qt.games.links.count import breaks_count
from links_qt.games.links.solver.solve import solve


def start(number):
    return Game(Deal.numbered(number)).position


def can_be_won(position):
    @cache
    def wins(here):
        return not here.cards_left or any(wins(here.play(move)) for move in here.legal_moves())

    return wins(position)


def every_order(position):
    return (position._replace(stock=stock) for stock in permutations(position.stock))


def eager_moves(position):
    """Free kings, else every pair, else the draw."""
    moves = position.legal_moves()
    kings = [move for move in moves if len(move.cards) == 1]
    return kings[:1] or [move for move in moves if move.cards] or moves


def eager_play_always_wins(position):
    @cache
    def wins(here):
        moves = eager_moves(here)
        return all(wins(here.play(move)) for move in moves) if moves else not here.cards_left

    return all(map(wins, every_order(position)))


def mid_games(seed, cards_left):
    """Positions of real deals: part of a winning line, then moves that keep to the count."""
    rng = random.Random(seed)
    while True:
        position = start(rng.randint(1, 10**9))
        line = solve(position).moves
        stray_at = cards_left + rng.randint(0, 8)
        for move in line:
            if position.cards_left <= stray_at:
                break
            position = position.play(move)
        while line and position.cards_left > cards_left:
            moves = [move for move in position.legal_moves() if not breaks_count(position, move)]
            if not moves:
                break
            position = position.play(rng.choice(moves))
        if position.cards_left <= cards_left:
            yield position


def made_up_positions(seed, most_pairs, most_stock):
    """Few ranks, so that cards compete for partners; a waste, kings and empty piles too."""
    rng = random.Random(seed)
    while True:
        lows = rng.sample(range(1, 7), rng.randint(1, 4))
        low_cards = [card for card in DECK if card.rank in lows]
        cards = rng.sample(low_cards, rng.randint(1, min(most_pairs, len(low_cards))))
        cards += [card._replace(rank=PAIR_SUM - card.rank) for card in cards]
        cards += rng.sample([card for card in DECK if card.rank == KING], rng.randint(0, 2))
        rng.shuffle(cards)
        stock = [cards.pop() for _ in range(rng.randint(0, min(most_stock, len(cards) // 2)))]
        waste = [cards.pop() for _ in range(rng.randint(0, len(cards) // 4))]
        piles = [[] for _ in range(7)]
        used = rng.randint(2, 7)
        for card in cards:
            piles[rng.randrange(used)].append(card)
        yield Position(tuple(map(tuple, piles)), tuple(stock), tuple(waste))


def best_chance(position, move):
    """The chance after a move under best play, with every order of the stock as likely."""

    def after(here, move):
        if move.cards:
            return chance(here.play(move))
        stock = here.stock
        drawn = (
            Position(here.piles, stock[:i] + stock[i + 1 :], (*here.waste, card))
            for i, card in enumerate(stock)
        )
        return sum(map(chance, drawn)) / len(stock)

    @cache
    def chance(here):
        chances = (after(here, move) for move in here.legal_moves())
        return max(chances, default=0) if here.cards_left else 1

    return after(position, move)


def can_be_won_with_link(start, card, partners):
    """Whether the position can be won if the card may pair only with one of these partners."""

    def respects(move):
        if card in move.cards:
            return not set(move.cards).isdisjoint(partners)
        return partners[1:] or partners[0] not in move.cards

    @cache
    def wins(here):
        legal = [m for m in here.legal_moves() if respects(m) and not breaks_count(here, m)]
        kings = [move for move in legal if len(move.cards) == 1]
        return not here.cards_left or any(wins(here.play(move)) for move in kings[:1] or legal)

    return wins(start)
