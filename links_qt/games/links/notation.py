"""Reads and writes the `.links` format, which docs/files.md describes."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from links_qt.core.cards import DECK, Card
from links_qt.core.fields import Field, Word, split_fields
from links_qt.core.moves import IllegalMoveError, Move
from links_qt.core.problems import NotationError, Problem
from links_qt.core.shuffle import parse_deal_number
from links_qt.games.links.deal import PILE_SIZES, STOCK_SIZE, Deal
from links_qt.games.links.game import Game
from links_qt.games.links.rules import GAME_NAME

FORMAT = 1
MAX_SIZE = 64 * 1024

_LAYOUT = {str(pile): size for pile, size in enumerate(PILE_SIZES, 1)} | {"stock": STOCK_SIZE}
_T = TypeVar("_T")


def write_game(game: Game) -> str:
    """The starting layout and the moves up to the cursor."""
    deal = game.deal
    lines = [f"format: {FORMAT}", f"game: {GAME_NAME}"]
    if deal.number is not None:
        lines.append(f"deal: {deal.number}")
    lines.append(write_layout(deal))
    lines.append(f"moves: {spell(game.moves[: game.cursor])}".rstrip())
    return "\n".join(lines) + "\n"


def write_layout(deal: Deal) -> str:
    rows = zip(_LAYOUT, (*deal.piles, deal.stock), strict=True)
    return "\n".join(f"{name}: {spell(cards)}" for name, cards in rows)


def spell(items: Iterable[Card | Move]) -> str:
    return " ".join(map(str, items))


def read_game(text: str) -> Game:
    """Reads a game file's text, or a bare deal number. Raises only `NotationError`."""
    if len(text) > MAX_SIZE:
        raise NotationError(Problem.TOO_LARGE)
    fields, strays = split_fields(text)
    if not fields and re.fullmatch(r"[#-]?[0-9][0-9\s,.'’_]*", text.strip()):
        return Game(Deal.numbered(parse_deal_number(text)))
    _check_heading(fields)
    if strays:
        raise strays[0]
    game = Game(_read_deal(fields))
    for index, word in enumerate(fields["moves"].words() if "moves" in fields else [], 1):
        move = _parse(Move.parse, word)
        try:
            game = game.play(move)
        except IllegalMoveError as error:
            raise NotationError(
                Problem.ILLEGAL_MOVE, word.line, index=index, move=move, reason=error.refusal
            ) from None
    return game


def _parse(parser: Callable[[str], _T], word: Word) -> _T:
    try:
        return parser(word.text)
    except NotationError as error:
        raise NotationError(error.problem, word.line, **error.details) from None


def _check_heading(fields: dict[str, Field]) -> None:
    if field := fields.get("format"):
        if not re.fullmatch("[1-9][0-9]{0,8}", field.text):
            raise NotationError(Problem.BAD_FORMAT, field.line, text=field.text)
        if int(field.text) > FORMAT:
            raise NotationError(Problem.NEWER_FORMAT, field.line, text=field.text)
    field = fields.get("game")
    if field and field.text.lower().removesuffix(" solitaire") != GAME_NAME:
        raise NotationError(Problem.OTHER_GAME, field.line, text=field.text)


def _read_deal(fields: dict[str, Field]) -> Deal:
    number = _parse(parse_deal_number, fields["deal"].parts[0]) if "deal" in fields else None
    if not fields.keys() & _LAYOUT.keys():
        if number is None:
            raise NotationError(Problem.NO_GAME)
        return Deal.numbered(number)
    *piles, stock = rows = _read_layout(fields)
    if number is not None:
        numbered = Deal.numbered(number)
        for name, row, dealt in zip(_LAYOUT, rows, (*numbered.piles, numbered.stock), strict=True):
            for card, expected in zip(row, dealt, strict=True):
                if card != expected:
                    line = fields[name].line
                    raise NotationError(
                        Problem.WRONG_LAYOUT, line, deal=number, expected=expected, card=card
                    )
    return Deal(tuple(piles), stock, number)


def _read_layout(fields: dict[str, Field]) -> list[tuple[Card, ...]]:
    for name in _LAYOUT:
        if name not in fields:
            raise NotationError(Problem.MISSING_LINE, text=name)
    rows = {
        name: [(_parse(Card.parse, word), word.line) for word in fields[name].words()]
        for name in _LAYOUT
    }
    present = {card for row in rows.values() for card, _ in row}
    missing = [card for card in DECK if card not in present]
    seen: set[Card] = set()
    for row in rows.values():
        for card, line in row:
            if card in seen and missing:
                raise NotationError(Problem.CARD_REPLACED, line, card=card, missing=missing[0])
            if card in seen:
                raise NotationError(Problem.CARD_TWICE, line, card=card)
            seen.add(card)
    for name, size in _LAYOUT.items():
        if (found := len(rows[name])) != size:
            problem = Problem.PILE_LACKS if missing else Problem.PILE_SIZE
            if name == "stock":
                problem = Problem.STOCK_LACKS
            raise NotationError(
                problem,
                fields[name].line,
                pile=name,
                size=size,
                found=found,
                missing=spell(missing),
            )
    return [tuple(card for card, _ in row) for row in rows.values()]
