"""Reads a deal that somebody has typed out, and tells its game from its shape."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from links_qt.core.cards import DECK
from links_qt.core.fields import Word
from links_qt.core.moves import spell
from links_qt.core.position import Rows
from links_qt.core.problems import NotationError, Problem
from links_qt.core.typed_cards import (
    TypedCard,
    in_form,
    is_mostly_cards,
    missing_cards,
    ranks_in,
    read_cards,
    with_suits,
)
from links_qt.core.typed_forms import Form, forms_of
from links_qt.games.registry import GAMES, find_game
from links_qt.games.ruleset import Row, Ruleset

_LABELLED = re.compile(
    r"(?i)(?:(?:pile|row) ?)?([1-7]) ?[:.)](.*)|(table|stock|deck|talon|pioche) ?(?::(.*)|$)"
)
_OTHER_FIELD = re.compile(r"(?i)(format|game|rules|deal|moves) ?:(.*)")
_STOCK = "stock"
_FEWEST_CARDS = len(DECK) // 2  # with fewer, a text is no attempt at a whole deal
_WRAPPING = 2  # the most by which lines differ when a long one has only been wrapped


class _Line(NamedTuple):
    label: str  # the name of a row, or ""
    cards: list[TypedCard]
    number: int


class _Shape(NamedTuple):
    """A way to lay out one game's table in lines, which the stock then follows."""

    rules: Ruleset
    sizes: Sequence[int]
    is_rows: bool  # its lines are the rows of a file, and not the deck's order
    step: int = 1  # -1 if the last row comes first


class _Reading(NamedTuple):
    labels: list[str]  # of the lines of cards
    texts: list[Word]  # those lines, spelt plainly
    others: list[Word]  # the other fields
    named: Ruleset | None

    @property
    def misfits(self) -> int:
        """How many words are no cards, and how many cards a deck has more or fewer of."""
        found, deck = Counter(ranks_in(self.texts)), Counter(card.rank for card in DECK)
        return (found - deck).total() + (deck - found).total()


def as_file_lines(lines: Sequence[Word], on_table: Ruleset | None) -> list[Word] | None:
    """Rewrites a typed deal as the lines of a file, or gives None if the text holds none."""
    labels, texts, others, named = _best_reading(lines)
    if sum(len(re.sub(r"\W", "", line.text)) for line in texts) < _FEWEST_CARDS:
        return None
    typed = [
        _Line(label, cards, line.line)
        for label, cards, line in zip(labels, read_cards(texts), texts, strict=True)
    ]
    if named and on_table and named.game == on_table.game:
        named = on_table  # a title names the game, and says nothing of its rules
    rules, rows = _read(typed, named, on_table)
    first = typed[0].number
    written = (
        Word(f"{row.name}: {spell(cards)}", first)
        for row, cards in zip(rules.rows, rows, strict=True)
    )
    # The house rules on the table apply, unless the text has its own.
    has_own = any(re.match("(?i)rules", line.text) for line in others)
    heading = rules.heading.splitlines()[: 1 if has_own else 2]
    return [*(Word(line, first) for line in heading), *written, *others]


def _best_reading(lines: Sequence[Word]) -> _Reading:
    """The reading that gives one whole deck, or else the nearest, whose fault is worth naming."""
    plain, *others = (_read_in(form, lines) for form in forms_of(" ".join(t for t, _ in lines)))
    best = min(others, key=lambda reading: reading.misfits, default=plain)
    # One slip, such as Qx, must not pass for a sign of another form.
    is_better = best is not plain and plain.misfits > (best.misfits and best.misfits + 1)
    return best if is_better else plain


def _read_in(form: Form, lines: Sequence[Word]) -> _Reading:
    labels: list[str] = []
    texts: list[Word] = []
    others: list[Word] = []
    named, in_moves = None, False
    for line in lines:
        if field := _OTHER_FIELD.fullmatch(line.text):
            in_moves = field[1].lower() == "moves"
            if field[1].lower() == "game":
                named = Word(field[2].strip(' ,;"'), line.line).parse(find_game)
            else:
                others.append(line)
        elif labelled := _LABELLED.fullmatch(line.text):
            label, in_moves = (labelled[1] or labelled[3]).lower(), False
            labels.append(label if label.isdigit() or label == "table" else _STOCK)
            texts.append(in_form(Word(labelled[2] or labelled[4] or "", line.line), form))
        elif in_moves or ":" in line.text.rstrip(":"):
            others += [line] * bool(others or texts)
        elif is_mostly_cards(plain := in_form(line, form)) or (texts and plain.text):
            labels.append("")
            texts.append(plain)
        elif not texts:
            with suppress(NotationError):  # a title, which may be the game's name
                named = named or find_game(line.text.rstrip(":"))
    # Words after a whole deck are a greeting or a name.
    last = max((at for at, text in enumerate(texts, 1) if is_mostly_cards(text)), default=0)
    if len(ranks_in(texts[:last])) >= len(DECK):
        del labels[last:], texts[last:]
    return _Reading(labels, texts, others, named)


def _read(
    lines: list[_Line], named: Ruleset | None, on_table: Ruleset | None
) -> tuple[Ruleset, Rows]:
    end = next((at for at, line in enumerate(lines) if line.label == _STOCK), len(lines))
    games = [rules for rules in (named, on_table, *GAMES.values()) if rules]
    if _labels(lines) - {_STOCK}:
        rules, typed = _labelled_rows(lines, games)
    elif shape := _shape_of(lines[:end], len(lines) > end, games):
        rules, size = shape.rules, min(len(shape.sizes), end)
        stock = _joined(lines[size:])
        table = [*lines[:size], *[_joined([])] * (len(shape.sizes) - size)]
        typed = [*table[:: shape.step], stock]
        if not shape.is_rows:
            typed = [_joined(typed)]
    else:
        rules, typed = _game_of_deck(lines, end, named or on_table, games), [_joined(lines)]
    if named and named.rows != rules.rows:
        raise NotationError(Problem.OTHER_GAME, found=rules.game, expected=named.game)
    if not typed[1:]:
        _check_deck(typed[0])
        return rules, rules.dealt(with_suits(typed[0].cards)).rows()
    check_rows(rules.rows, [line.cards for line in typed], [line.number or None for line in typed])
    cards = iter(with_suits(_joined(typed).cards))
    return rules, [tuple(islice(cards, row.size)) for row in rules.rows]


def check_rows(
    rows: Sequence[Row], typed: Sequence[Sequence[TypedCard]], lines: Sequence[int | None]
) -> None:
    """Raises unless the cards typed on these lines are one deck, and fill these rows."""
    lacking = missing_cards(list(chain(*typed)))
    for (name, size, problem), cards, line in zip(rows, typed, lines, strict=True):
        if (found := len(cards)) != size:
            raise NotationError(problem, line, row=name, size=size, found=found, lacking=lacking)


def _check_deck(line: _Line) -> None:
    check_rows([Row("", len(DECK), Problem.DECK_SIZE)], [line.cards], [None])


def _labels(lines: Sequence[_Line]) -> set[str]:
    return {line.label for line in lines if line.label}


def _joined(lines: Sequence[_Line]) -> _Line:
    cards = [card for line in lines for card in line.cards]
    return _Line("", cards, lines[0].number if lines else 0)


def _labelled_rows(lines: list[_Line], games: list[Ruleset]) -> tuple[Ruleset, list[_Line]]:
    """Finds the game whose rows these are. Lines with no label go on the last, or are the stock."""
    rows: dict[str, list[_Line]] = {}
    name = _STOCK
    for at, line in enumerate(lines):
        if line.label and line.label in rows:
            raise NotationError(Problem.REPEATED_LINE, line.number, text=line.label)
        stock_follows = name.isdigit() and rows[name][-1].cards and not _labels(lines[at:])
        name = line.label or (_STOCK if stock_follows else name)
        rows.setdefault(name, []).append(line)
    found = {name: _joined(parts) for name, parts in rows.items()}

    def fit(rules: Ruleset) -> int:
        sizes = ((len(found[name].cards), size) for name, size, _ in rules.rows if name in found)
        return sum(1 + (typed == size) for typed, size in sizes)

    rules = max(games, key=fit)
    for name, *_ in rules.rows:
        if name not in found:
            raise NotationError(Problem.MISSING_LINE, text=name)
    typed = [found.pop(row.name) for row in rules.rows]
    if found:
        raise _unknown_shape(lines)
    return rules, typed


def _shape_of(table: list[_Line], has_stock: bool, games: list[Ruleset]) -> _Shape | None:
    """The shape that most of the lines agree with. One of a line or two must agree wholly."""
    sizes = [len(line.cards) for line in table]
    if not has_stock and sizes[2:] and set(sizes[:-1]) == {max(sizes)}:
        return None  # only one long line, wrapped

    def fit(shape: _Shape) -> float:
        share = sum(a == b for a, b in zip(sizes, shape.sizes, strict=False)) / len(shape.sizes)
        return share if share == 1 or (shape.is_rows and shape.sizes[2:]) else 0

    shapes = [
        _Shape(rules, lines, is_rows=not other)
        for rules in games
        for other, lines in enumerate(([row.size for row in rules.rows[:-1]], *rules.typed_lines))
    ]
    shapes += [each._replace(sizes=each.sizes[::-1], step=-1) for each in shapes if each.is_rows]
    best = max(shapes, key=fit)
    return best if fit(best) > 0.5 else None


def _game_of_deck(
    lines: list[_Line], end: int, usual: Ruleset | None, games: list[Ruleset]
) -> Ruleset:
    """The game that deals cards typed in one run: that of the stock's size, else the usual one."""
    _check_deck(_joined(lines))
    full = [len(line.cards) for line in lines[:end][:-1]]
    if full and max(full) - min(full) > _WRAPPING:
        raise _unknown_shape(lines)
    if end > 0 and (stock := _joined(lines[end:]).cards):
        if usual := next((rules for rules in games if rules.rows[-1].size == len(stock)), None):
            return usual
        raise _unknown_shape(lines)
    if usual is None:
        raise NotationError(Problem.WHICH_GAME)
    return usual


def _unknown_shape(lines: list[_Line]) -> NotationError:
    sizes = ", ".join(str(len(line.cards)) for line in lines if line.cards)
    return NotationError(Problem.UNKNOWN_SHAPE, sizes=sizes)
