"""The names of the card backs, the tables and the trophies, and what earns each."""

from PySide6.QtCore import QCoreApplication

from links_qt.control.settings import Back, Felt, is_back
from links_qt.record.prizes import Prize, Reward, Trophy

translate = QCoreApplication.translate


def design_name(design: Back | Felt | Reward) -> str:
    names: dict[str, str] = {
        Back.RINGS: translate("Designs", "Rings"),
        Back.LATTICE: translate("Designs", "Lattice"),
        Back.SUNBURST: translate("Designs", "Sunburst"),
        Back.SCARAB: translate("Designs", "Scarab"),
        Back.MOSAIC: translate("Designs", "Mosaic"),
        Back.KOI: translate("Designs", "Koi"),
        Back.KEYS: translate("Designs", "Crossed keys"),
        Back.SUNRISE: translate("Designs", "Sunrise"),
        Back.PEACOCK: translate("Designs", "Peacock"),
        Back.MOONS: translate("Designs", "Moons"),
        Felt.GREEN: translate("Designs", "Green"),
        Felt.BLUE: translate("Designs", "Blue"),
        Felt.WINE: translate("Designs", "Wine"),
        Felt.SAND: translate("Designs", "Sand"),
        Felt.LAGOON: translate("Designs", "Lagoon"),
        Felt.FOREST: translate("Designs", "Forest"),
        Felt.MIDNIGHT: translate("Designs", "Midnight"),
        Felt.NILE: translate("Designs", "Nile"),
        Felt.TEMPLE: translate("Designs", "Temple"),
    }
    return names[design]


def prize_name(prize: Prize) -> str:
    if isinstance(prize, Trophy):
        return _trophies()[prize][0]
    text = translate("Prizes", "Table: {name}")
    if is_back(prize):
        text = translate("Prizes", "Card back: {name}")
    return text.format(name=design_name(prize))


def feat_text(prize: Prize) -> str:
    """What earns it."""
    if isinstance(prize, Trophy):
        return _trophies()[prize][1]
    if prize is Reward.MOONS:
        return translate("Prizes", "Win the daily deals of 30 days")
    text = translate("Prizes", "Win every stop of chapter {number}")
    return text.format(number=list(Reward).index(prize) + 1)


def prize_text(prize: Prize, *, earned: bool) -> str:
    """All about it, for a screen reader or a tip."""
    text = translate("Prizes", "{prize}. To earn: {feat}.")
    if earned:
        text = translate("Prizes", "{prize}. Earned: {feat}.")
    return text.format(prize=prize_name(prize), feat=feat_text(prize))


def _trophies() -> dict[Trophy, tuple[str, str]]:
    return {
        Trophy.THREE_STARS: (
            translate("Prizes", "Clean sweep"),
            translate("Prizes", "Win a whole deal, not an ending, with three stars"),
        ),
        Trophy.SECOND_WIND: (
            translate("Prizes", "Second wind"),
            translate("Prizes", "Lose a deal, then win it with no help"),
        ),
        Trophy.ON_A_ROLL: (
            translate("Prizes", "On a roll"),
            translate("Prizes", "Win five first tries in a row, not in Thirteens"),
        ),
        Trophy.HARD: (
            translate("Prizes", "Hard won"),
            translate("Prizes", "Win Links at Hard, first try and no help"),
        ),
        Trophy.EXPERT: (
            translate("Prizes", "Summit"),
            translate("Prizes", "Win Links at Expert, first try and no help"),
        ),
        Trophy.WILD: (
            translate("Prizes", "No safety net"),
            translate("Prizes", "Win Links at Any deal, first try and no help"),
        ),
        Trophy.COMEBACK: (
            translate("Prizes", "Against the odds"),
            translate("Prizes", "Win Links after a chance under one in four"),
        ),
        Trophy.FLAWLESS: (
            translate("Prizes", "Flawless"),
            translate("Prizes", "Win Links at Expert with no error"),
        ),
        Trophy.ONE_PASS: (
            translate("Prizes", "Once through"),
            translate("Prizes", "Clear Pyramid with no redeal"),
        ),
        Trophy.PERFECT: (
            translate("Prizes", "Perfect pyramid"),
            translate("Prizes", "Score 1,290 points"),
        ),
        Trophy.PHARAOH: (
            translate("Prizes", "Pharaoh"),
            translate("Prizes", "Win King Tut at Expert, first try and no help"),
        ),
        Trophy.QUICK: (
            translate("Prizes", "Quick hands"),
            translate("Prizes", "Win Thirteens in under a minute"),
        ),
        Trophy.ALL_GAMES: (
            translate("Prizes", "All-rounder"),
            translate("Prizes", "Win each of the four games"),
        ),
        Trophy.ALL_DAILIES: (
            translate("Prizes", "Grand slam"),
            translate("Prizes", "Win all four daily deals on their day"),
        ),
        Trophy.FULL_WEEK: (
            translate("Prizes", "Full week"),
            translate("Prizes", "Win one game’s daily deals from Monday to Sunday"),
        ),
        Trophy.PUT_RIGHT: (
            translate("Prizes", "Put right"),
            translate("Prizes", "In Train, correct a mistake of yours three times"),
        ),
        Trophy.SHARP_EYE: (
            translate("Prizes", "Sharp eye"),
            translate("Prizes", "Solve eight puzzles in a row"),
        ),
        Trophy.PUZZLER: (
            translate("Prizes", "Puzzler"),
            translate("Prizes", "Reach puzzle level 50"),
        ),
        Trophy.RATED: (
            translate("Prizes", "Top of the class"),
            translate("Prizes", "Reach a rating of 65, after ten games"),
        ),
        Trophy.GOLDEN: (
            translate("Prizes", "Golden chapter"),
            translate("Prizes", "Earn all 30 stars of a chapter"),
        ),
        Trophy.JOURNEY: (
            translate("Prizes", "Journey’s end"),
            translate("Prizes", "Win all 100 stops"),
        ),
    }
