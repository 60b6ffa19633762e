"""Puts what a player copies from the window or from a message into the words of a file."""

import re
from collections.abc import Callable, Sequence

from links_qt.core.cards import RANK_SPELLINGS, SUITS
from links_qt.core.fields import Word, count_moves
from links_qt.core.problems import NotationError
from links_qt.core.shuffle import parse_deal_number
from links_qt.core.typed_cards import is_mostly_cards
from links_qt.games.registry import find_game

# Part of the file format, whatever the window's language.
_OTHER_LABELS = {
    "donne": "deal",
    "jeu": "game",
    "coups": "moves",
    "pioche": "stock",
    "tableau": "table",
}
_OTHER_LABELS |= {"règles": "rules", "regles": "rules"}
_LABELLED = re.compile(r"(\w+) ?([0-9]?) ?:(.*)")
_FIELD = re.compile(r"(?i)(format|game|rules|deal|moves|stock|table|(pile ?|row ?)?[1-7]) ?:.*")
_NAMED_DEAL = re.compile(r"(?i)(?:deal|donne) ?(?:n[o°] ?)?(#?[0-9][0-9\s,.'’_]*)")


def named_number(text: str) -> str | None:
    """The number in a text such as "Deal 7" or "Donne 7", or None for any other text."""
    named = _NAMED_DEAL.fullmatch(" ".join(text.split()))
    return named[1] if named else None


def with_english_letters(text: str, letters: str) -> str:
    """Respells the cards in a text whose aces, jacks, queens and kings have these letters."""
    pairs = zip(letters, "AJQK", strict=True)
    own = {new: plain for new, plain in pairs if RANK_SPELLINGS.get(new) != RANK_SPELLINGS[plain]}
    of_cards = {*own, *RANK_SPELLINGS, *SUITS, *"0X"}

    def respell(found: re.Match[str]) -> str:
        word = found[0].upper()
        is_cards = of_cards.issuperset(word) and not count_moves(word)
        return word.translate(str.maketrans(own)) if is_cards else found[0]

    return re.sub(r"\w+", respell, text) if own else text


def without_wrapping(lines: Sequence[Word]) -> list[Word]:
    """Leaves out what mail and forums add: quote marks, code fences, and a signature."""
    kept: list[Word] = []
    fences = 0
    for at, (text, number) in enumerate(lines, 1):
        text = text.lstrip("> ")
        fences += (is_fence := text.startswith(("```", "~~~")))
        # Two dashes before more cards only part the table from the stock.
        is_signed = text == "--" and not any(is_mostly_cards(each) for each in lines[at:][:1])
        if kept and (fences > 1 or is_signed):
            break
        if text and not is_fence:
            kept.append(Word(text, number))
    return kept


def in_file_words(lines: Sequence[Word]) -> list[Word]:
    """Rewrites other labels and a window's title as a file's fields. Other titles stay titles."""
    english = {line.text.partition(":")[0].strip().lower() for line in lines if ":" in line.text}
    read: list[Word] = []
    titles: list[Word] = []
    for text, number in lines:
        if labelled := _LABELLED.fullmatch(text):
            word, digit, value = labelled[1].lower(), labelled[2], labelled[3]
            name = digit if word in ("rangée", "rangee") else _OTHER_LABELS.get(word + digit)
            if name and (read or _is_field(name, value, doubled=name in english)):
                text = f"{name}:{value}"
        (read if read or _FIELD.fullmatch(text) else titles).append(Word(text, number))
    has_deal = any(re.match(r"(?i)(deal|stock) ?:", line.text) for line in read)
    return [*titles, *([] if has_deal else _from_titles(titles, read)), *read]


def _is_field(name: str, value: str, *, doubled: bool) -> bool:
    if name in ("deal", "game"):
        return not doubled and _reads(parse_deal_number if name == "deal" else find_game, value)
    return name == "rules" or count_moves(value) > 0


def _from_titles(titles: Sequence[Word], fields: Sequence[Word]) -> list[Word]:
    """The deal and game fields that a title gives, such as "Pyramid · Deal 7 · Easy"."""
    for text, number in titles:
        parts = re.split(r" ?[·—] ?| - ", text)
        if deal := next(filter(None, map(named_number, parts)), None):
            games = [part for part in parts if _reads(find_game, part)]
            if any(re.match(r"(?i)game ?:", line.text) for line in fields):
                games = []
            return [Word(f"deal:{deal}", number), *(Word(f"game:{g}", number) for g in games[:1])]
    return []


def _reads(parse: Callable[[str], object], text: str) -> bool:
    try:
        parse(text)
    except NotationError:
        return False
    return True
