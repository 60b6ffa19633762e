"""Cuts the text of a game file, as people really type it, into named fields."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from links_qt.core.moves import Move
from links_qt.core.problems import NotationError, Problem

_HEADINGS = ("format", "game", "rules", "deal", "moves")
_WRAPPING = ("table", "stock", "moves")
_SEPARATORS = ' \t,;"'
# Byte-order marks, zero-width spaces, emoji selectors and the DOS end of file.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\xad\x1a"))
_T = TypeVar("_T")


class Word(NamedTuple):
    text: str
    line: int

    def parse(self, parser: Callable[[str], _T]) -> _T:
        """Reads the text with this parser, whose error then names the line."""
        try:
            return parser(self.text)
        except NotationError as error:
            raise NotationError(error.problem, self.line, **error.details) from None


class Field(NamedTuple):
    """A named field of a game file: the text after `name:`, in one part for each line."""

    name: str
    parts: list[Word]

    @property
    def line(self) -> int:
        return self.parts[0].line

    @property
    def text(self) -> str:
        return self.parts[0].text

    def words(self) -> list[Word]:
        """Splits the field into cards or moves. A `+` joins words across spaces and lines."""
        words: list[Word] = []
        for part in self.parts:
            for text in re.findall(r'\+|[^\s,;+"]+', part.text):
                if words and (text == "+" or words[-1].text.endswith("+")):
                    words[-1] = Word(words[-1].text + text, words[-1].line)
                else:
                    words.append(Word(text, part.line))
        return words


def split_fields(
    lines: Sequence[Word], rows: Sequence[str], row_words: Sequence[str]
) -> tuple[dict[str, Field], list[NotationError]]:
    """Returns the fields by name, and an error for each stray line (a newer format may allow it).

    `rows` ends with the stock. One of `row_words` may come before a row's number.
    """
    pattern = (
        rf"(?:(?:{'|'.join(row_words)})\s*(?=[0-9]))?({'|'.join((*_HEADINGS, *rows))})\s*:(.*)"
    )
    listed = " … ".join(dict.fromkeys((f"{rows[0]}:", f"{rows[-2]}:")))
    fields: dict[str, Field] = {}
    strays: list[NotationError] = []
    current: Field | None = None
    for line, number in lines:
        if named := re.fullmatch(pattern, line, re.IGNORECASE | re.ASCII):
            current = Field(named[1].lower(), [Word(named[2].strip(_SEPARATORS), number)])
            if fields.setdefault(current.name, current) is not current:
                strays.append(NotationError(Problem.REPEATED_LINE, number, text=current.name))
        elif current and current.name in _WRAPPING and ":" not in line:
            current.parts.append(Word(line, number))
        elif current or _holds_moves(line):
            strays.append(NotationError(Problem.UNKNOWN_LINE, number, text=line, rows=listed))
    return fields, strays


def clean_lines(text: str) -> list[Word]:
    """Splits text into numbered lines, without comments, blank lines or what spreadsheets add."""
    if re.search(r"[\x00-\x08\x0e-\x19\x1b]", text):
        raise NotationError(Problem.NOT_TEXT)
    text = unicodedata.normalize("NFKC", text.translate(_INVISIBLE))
    lines = (
        # The sign in "deal: #7" starts no comment.
        re.sub(r"(?i)^(\s*(?:deal|donne)\s*:?\s*)#(?=[0-9])", r"\1", line).partition("#")[0]
        for line in re.split(r"\r*\n|[\r\x85\u2028\u2029]", text)
    )
    stripped = (" ".join(line.split()).strip(_SEPARATORS) for line in lines)
    return [Word(line, number) for number, line in enumerate(stripped, 1) if line]


def count_moves(text: str) -> int:
    """The number of cards or moves in the text, or 0 if it holds anything else."""
    words = Field("", [Word(text, 0)]).words()
    try:
        return len([Move.parse(word.text) for word in words])
    except NotationError:
        return 0


def _holds_moves(line: str) -> bool:
    """Whether the line looks like a mistyped `moves:` line rather than a title to skip."""
    # "Lucky draw" is a title, so one word with no colon needs two moves after it.
    if count_moves(line.rpartition(":")[2]) or count_moves(line.partition(" ")[2]) > 1:
        return True
    return bool(re.search(r"(?i)[cdhs♣♦♥♠] ?\+ ?(10|[1-9atjq])[cdhs♣♦♥♠]|^moves?\b", line))
