"""What the present mode asks of the table."""

from typing import NamedTuple


class TableOptions(NamedTuple):
    in_play: bool = False  # the clock shows, and the score counts up
    shows_score: bool = False
    teaches: bool = False  # words are large, the count shows, and no double-click skips a step
    has_own_cards: bool = False  # so it may keep more room for its words
    keeps_table: bool = False  # it shows the game in play, whose cards must not move
    hides_aids: bool = False  # as a lesson has yet to explain them
    has_panel: bool = False
    shows_stock: bool = False
    is_done: bool = False  # Enter takes the first choice, and picks no card
    arrows_page: bool = False  # Left, Right and Space step, and move no cursor
