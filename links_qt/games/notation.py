"""Reads and writes the `.links` format, which docs/contributors/files.md describes."""

import re
from functools import partial

from links_qt.core.cards import Card
from links_qt.core.fields import Field, Word, clean_lines, split_fields
from links_qt.core.moves import IllegalMoveError, Move, spell
from links_qt.core.position import AnyDeal, AnyPosition
from links_qt.core.problems import NotationError, Problem
from links_qt.core.shuffle import parse_deal_number
from links_qt.core.typed_cards import TypedCard
from links_qt.games.game import Game
from links_qt.games.house_rules import RULE_PROBLEMS, read_house_rules, refuse_stray_rules
from links_qt.games.registry import GAMES, MAIN_GAME, find_game
from links_qt.games.ruleset import Ruleset

FORMAT = 2  # only a game with house rules is written in it, so that 1.0 opens all the others
MAX_SIZE = 64 * 1024
_MOST_GROUPS_OF_DIGITS = 25  # with more, they are ranks

# The faults of a file that reading it as a typed deal could only blur.
_NOT_OF_THE_LAYOUT = (
    *(Problem.BAD_FORMAT, Problem.NEWER_FORMAT, Problem.UNKNOWN_GAME, Problem.BAD_NUMBER),
    *(Problem.REPEATED_LINE, Problem.WRONG_CARDS, Problem.BAD_MOVE, Problem.ILLEGAL_MOVE),
    *RULE_PROBLEMS,
)


def write_game(game: Game) -> str:
    """The text of a game file, with the starting layout and the moves up to the cursor."""
    lines = [f"format: {FORMAT if game.rules.house_rules else 1}", game.rules.heading]
    if game.deal.number is not None:
        lines.append(f"deal: {game.deal.number}")
    lines.append(game.written_rows())
    lines.append(f"moves: {spell(game.moves[: game.cursor])}".rstrip())
    return "\n".join(lines) + "\n"


def is_bare_number(text: str) -> bool:
    """Whether the text is only a deal number, or an attempt at one such as `-7`."""
    is_digits = re.fullmatch(r"[#-]?[0-9][0-9\s,.'’_]*", text.strip())
    return bool(is_digits) and len(re.findall("[0-9]+", text)) <= _MOST_GROUPS_OF_DIGITS


def read_game(text: str) -> Game:
    """Reads a game file's text, or a bare deal number of Links. Raises only `NotationError`."""
    return read_for_table(text, None)


def read_for_table(
    text: str, on_table: Ruleset | None, house_rules: str | None = None, letters: str = "AJQK"
) -> Game:
    """As `read_game`. Typed cards that several games could deal go to the one on the table.

    `house_rules`, from `--rules`, apply to a text that names none, and must agree with any other.
    `letters` are those of the window's language for the ace and the court cards.
    """
    from links_qt.games.pasted_text import in_file_words, with_english_letters, without_wrapping
    from links_qt.games.typed_deal import as_file_lines

    if len(text) > MAX_SIZE:
        raise NotationError(Problem.TOO_LARGE)
    lines = in_file_words(without_wrapping(clean_lines(with_english_letters(text, letters))))
    if is_bare_number(text):
        rules = read_house_rules(GAMES[MAIN_GAME], house_rules or "")
        return Game(rules.numbered(parse_deal_number(text)))
    refuse_stray_rules(lines)
    # Whatever reads as a file is one, however much it looks like a typed deal.
    try:
        return _read_lines(lines, house_rules)
    except NotationError as error:
        if error.problem in _NOT_OF_THE_LAYOUT or not (typed := as_file_lines(lines, on_table)):
            raise
    return _read_lines(typed, house_rules)


def require_game(game: Game, named: Ruleset | None) -> Game:
    """Returns the game, unless `--game` has named another."""
    if named and game.name != named.game:
        raise NotationError(Problem.OTHER_GAME, found=game.name, expected=named.game)
    return game


def _read_lines(lines: list[Word], house_rules: str | None) -> Game:
    # The heading names the game, and the game says which other lines there may be.
    rules = _read_heading(_split(lines, GAMES[MAIN_GAME])[0])
    fields, strays = _split(lines, rules)
    if strays:
        raise strays[0]
    deal = _read_deal(fields, _read_house_rules(fields, rules, house_rules))
    position, moves = deal.start(), []
    for index, word in enumerate(fields["moves"].words() if "moves" in fields else [], 1):
        moves.append(move := word.parse(Move.parse))
        try:
            position = position.play(move)
        except IllegalMoveError as error:
            raise NotationError(
                Problem.ILLEGAL_MOVE, word.line, index=index, move=move, reason=error.refusal
            ) from None
    return Game(deal, moves)


def _split(lines: list[Word], rules: Ruleset) -> tuple[dict[str, Field], list[NotationError]]:
    return split_fields(lines, [row.name for row in rules.rows], rules.row_words)


def _read_heading(fields: dict[str, Field]) -> Ruleset:
    if field := fields.get("format"):
        if not re.fullmatch("[1-9][0-9]{0,8}", field.text):
            raise NotationError(Problem.BAD_FORMAT, field.line, text=field.text)
        if int(field.text) > FORMAT:
            raise NotationError(Problem.NEWER_FORMAT, field.line, text=field.text)
    return fields["game"].parts[0].parse(find_game) if "game" in fields else GAMES[MAIN_GAME]


def _read_house_rules(fields: dict[str, Field], rules: Ruleset, asked: str | None) -> Ruleset:
    wanted = read_house_rules(rules, asked or "")
    if "rules" not in fields:
        return wanted
    found = fields["rules"].parts[0].parse(partial(read_house_rules, rules))
    if asked is not None and found is not wanted:
        names = (" ".join(each.house_rules) or "standard" for each in (found, wanted))
        raise NotationError(Problem.OTHER_RULES, found=next(names), expected=next(names))
    return found


def _read_deal(fields: dict[str, Field], rules: Ruleset) -> AnyDeal[AnyPosition]:
    number = fields["deal"].parts[0].parse(parse_deal_number) if "deal" in fields else None
    if not any(row.name in fields for row in rules.rows):
        if number is None:
            raise NotationError(Problem.NO_GAME)
        return rules.numbered(number)
    rows = _read_rows(fields, rules)
    if number is not None:
        for row, cards, dealt in zip(rules.rows, rows, rules.numbered(number).rows(), strict=True):
            for card, expected in zip(cards, dealt, strict=True):
                if card != expected:
                    line = fields[row.name].line
                    raise NotationError(
                        Problem.WRONG_CARDS, line, deal=number, expected=expected, card=card
                    )
    return rules.deal(rows, number)


def _read_rows(fields: dict[str, Field], rules: Ruleset) -> list[tuple[Card, ...]]:
    from links_qt.games.typed_deal import check_rows

    for name, *_ in rules.rows:
        if name not in fields:
            raise NotationError(Problem.MISSING_LINE, text=name)
    found = [fields[row.name] for row in rules.rows]
    typed = [[TypedCard(w.parse(Card.parse), w.line) for w in field.words()] for field in found]
    check_rows(rules.rows, typed, [field.line for field in found])
    return [tuple(card for card, _ in row) for row in typed]
