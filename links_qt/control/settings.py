"""The player's preferences, kept in `QSettings`."""

import re
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from links_qt.core.level import Level
from links_qt.games.registry import GAMES, LISTINGS, MAIN_GAME, keys_of
from links_qt.games.ruleset import Ruleset
from links_qt.languages import SYSTEM, codes


class Look(StrEnum):
    CLASSIC = "classic"
    DARK = "dark"
    CONTRAST = "contrast"


class Felt(StrEnum):
    GREEN = "green"
    BLUE = "blue"
    WINE = "wine"
    SAND = "sand"
    LAGOON = "lagoon"
    FOREST = "forest"
    MIDNIGHT = "midnight"
    NILE = "nile"
    TEMPLE = "temple"


class Back(StrEnum):
    RINGS = "rings"
    LATTICE = "lattice"
    SUNBURST = "sunburst"
    SCARAB = "scarab"
    MOSAIC = "mosaic"
    KOI = "koi"
    KEYS = "keys"
    SUNRISE = "sunrise"
    PEACOCK = "peacock"
    MOONS = "moons"


def is_back(design: str) -> bool:
    return design in list(Back)


class Deck(StrEnum):
    CLASSIC = "classic"
    BOLD = "bold"


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    NONE = "none"


class TextSize(StrEnum):
    NORMAL = "normal"
    LARGE = "large"
    LARGEST = "largest"


class LostNotice(StrEnum):
    NEVER = "never"
    WHEN_LOST = "always"
    AT_EACH_MISTAKE = "mistakes"


class Preferences(NamedTuple):
    """The player's choices. The settings file holds these names and values: never rename one."""

    level: Level = Level.EASY  # of the main game
    language: str = SYSTEM
    look: Look = Look.CLASSIC
    felt: Felt = Felt.GREEN
    back: Back = Back.RINGS
    four_colours: bool = False
    deck: Deck = Deck.CLASSIC
    left_handed: bool = False
    speed: Speed = Speed.NORMAL
    show_clock: bool = True
    sound: bool = False
    one_click: bool = False
    auto_kings: bool = False
    auto_finish: bool = True
    show_count: bool = True
    hints: bool = True
    lost_notice: LostNotice = LostNotice.WHEN_LOST
    offer_review: bool = True
    lesson_offered: bool = False
    cards_to_come: bool = False
    text_size: TextSize = TextSize.NORMAL
    aids_explained: bool = False
    cards_seen: bool = False


# The choices that the system makes until the player does.
FROM_THE_SYSTEM = ("look", "speed")
# Until it is made, each of these choices follows the switch that version 1.0 had in its place.
_ONCE_A_SWITCH = {
    "deck": ("large_index", Deck.BOLD),
    "cards_to_come": ("show_stock", True),
    "cards_seen": ("show_stock", True),
}


class Settings(QObject):
    changed = Signal()
    chosen = Signal()  # the player has made a choice or taken one back, even if nothing changed

    def __init__(self, path: Path) -> None:
        super().__init__()
        _drop_serialised_objects(path)
        self._store = QSettings(str(path), QSettings.Format.IniFormat, self)
        self.now, self._game = Preferences(), MAIN_GAME
        # As last heard, since a Linux desktop says it only after the first frame.
        self.system = Preferences(
            look=self._read("system/look", Look.CLASSIC),
            speed=self._read("system/speed", Speed.NORMAL),
        )
        self.following: set[str] = set()
        if self.first_time("tutor"):
            self._keep_hard_levels_quiet()
        self.reload()

    def reload(self) -> None:
        """Takes in the file as it is now."""
        self._store.sync()
        defaults = Preferences()._asdict()
        for name, (switch, value) in _ONCE_A_SWITCH.items():
            if self._read(f"preferences/{switch}", False):
                defaults[name] = value
        self.following = {
            n for n in FROM_THE_SYSTEM if not self._store.contains(f"preferences/{n}")
        }
        chosen = defaults.keys() - self.following
        found = {name: self._read(f"preferences/{name}", defaults[name]) for name in chosen}
        self._apply(found | self.table_of(self._game))

    def table_of(self, game: str) -> dict[str, Any]:
        """The felt and the back of this game, which are those of all unless it has its own."""
        felt, back = LISTINGS[game].own_table or (Felt.GREEN, Back.RINGS)
        defaults = {"felt": Felt(felt), "back": Back(back)}
        return {name: self._read(_key(name, game), usual) for name, usual in defaults.items()}

    def follow_game(self, game: str) -> None:
        if game != self._game:
            self._game = game
            self._apply(self.table_of(game))

    def update(self, **changes: Any) -> None:
        self.following -= changes.keys()
        # Only what changed is written, so that two windows keep each other's choices.
        for name, value in changes.items():
            self._store.setValue(_key(name, self._game), str(value).lower())
        self._apply(changes)
        self.chosen.emit()

    def follow_system(self, name: str) -> None:
        """Takes back the player's choice, so that the system makes it again."""
        self.following.add(name)
        self._store.remove(f"preferences/{name}")
        self.chosen.emit()
        self._apply({})

    def set_system(self, look: Look, speed: Speed) -> None:
        """Takes in what the system asks for."""
        if (asked := Preferences(look=look, speed=speed)) != self.system:
            self.system = asked
            self._store.setValue("system/look", str(look))
            self._store.setValue("system/speed", str(speed))
        self._apply({})

    def level(self, rules: Ruleset) -> Level:
        """The level at which this game is dealt."""
        chosen = (
            self.now.level if rules.game == MAIN_GAME else self._read(_level_key(rules), Level.EASY)
        )
        return chosen if chosen in rules.levels else rules.levels[0]

    def set_level(self, rules: Ruleset, level: Level) -> None:
        if rules.game == MAIN_GAME:
            self.update(level=level)
        else:
            self._store.setValue(_level_key(rules), str(level))

    def chosen_rules(self, rules: Ruleset) -> Ruleset:
        """This game under the house rules that the player has chosen for its new deals."""
        key = self._store.value(f"rules/{rules.game}")
        return GAMES[str(key) if key in keys_of(rules.game) else rules.game]

    def choose_rules(self, rules: Ruleset) -> None:
        self._store.setValue(f"rules/{rules.game}", rules.name)

    def first_time(self, what: str) -> bool:
        """Whether this is the first time, in all launches, that `what` is asked about."""
        first = not self._store.contains(f"done/{what}")
        if first:
            self._store.setValue(f"done/{what}", "true")
        return first

    def pencil_note(self, rules: Ruleset) -> str:
        """The pencil links last drawn in this game, as `Pencil` wrote them."""
        return str(self._store.value(f"pencil/{rules.name}") or "")

    def set_pencil_note(self, rules: Ruleset, note: str) -> None:
        self._store.setValue(f"pencil/{rules.name}", note)

    def stop_note(self, deal: int) -> str:
        """The unfinished go at a stop of the Journey, as `JourneyController` wrote it."""
        return str(self._store.value(f"stops/{deal}") or "")

    def set_stop_note(self, deal: int, note: str) -> None:
        if note:
            self._store.setValue(f"stops/{deal}", note)
        else:
            self._store.remove(f"stops/{deal}")

    @property
    def stop_in_hand(self) -> str:
        """The deal of the stop that was last played, until it is won or another game is."""
        return str(self._store.value("window/stop") or "")

    @stop_in_hand.setter
    def stop_in_hand(self, deal: str) -> None:
        self._store.setValue("window/stop", deal)

    @property
    def geometry(self) -> QByteArray:
        return self._read_bytes("window/geometry")

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._store.setValue("window/geometry", geometry)

    @property
    def plain_geometry(self) -> QByteArray:
        """The window's geometry when it was last neither maximised nor full screen."""
        return self._read_bytes("window/plain")

    @plain_geometry.setter
    def plain_geometry(self, geometry: QByteArray) -> None:
        self._store.setValue("window/plain", geometry)

    @property
    def was_maximised(self) -> bool:
        """Whether the window was so when it last went to full screen."""
        return bool(self._read("window/was-maximised", False))

    @was_maximised.setter
    def was_maximised(self, maximised: bool) -> None:
        self._store.setValue("window/was-maximised", str(maximised).lower())

    def flush(self) -> None:
        self._store.sync()

    def _keep_hard_levels_quiet(self) -> None:
        """Version 1.0 told of a loss only at Easy and Medium, unless the player chose otherwise."""
        chosen = self._store.value("preferences/lost_notice") in tuple(LostNotice)
        if not chosen and self._read("preferences/level", Level.EASY) not in (
            Level.EASY,
            Level.MEDIUM,
        ):
            self._store.setValue("preferences/lost_notice", str(LostNotice.NEVER))

    def _apply(self, changes: dict[str, Any]) -> None:
        system = {name: getattr(self.system, name) for name in self.following}
        before, self.now = self.now, self.now._replace(**changes, **system)
        if self.now != before:
            self.changed.emit()

    def _read_bytes(self, key: str) -> QByteArray:
        stored = self._store.value(key)
        return stored if isinstance(stored, QByteArray) else QByteArray()

    def _read(self, key: str, default: Any) -> Any:
        """Reads a choice, or gives the default for an unknown value, which stays in the file."""
        choices: Any = (True, False) if isinstance(default, bool) else type(default)
        choices = codes() if key == "preferences/language" else choices
        stored = str(self._store.value(key) or "").strip().lower()
        return next((choice for choice in choices if str(choice).lower() == stored), default)


def _key(name: str, game: str) -> str:
    is_own = name in ("felt", "back") and LISTINGS[game].own_table
    return f"preferences/{game}-{name}" if is_own else f"preferences/{name}"


def _level_key(rules: Ruleset) -> str:
    """House rules have levels of their own, and one choice among them for all the sets."""
    return f"levels/{rules.game}-house" if rules.house_rules else f"levels/{rules.game}"


def _drop_serialised_objects(path: Path) -> None:
    """Deletes the `@Variant` values, which no release writes, and a bad one makes Qt abort."""
    with suppress(OSError):
        text, dropped = re.subn(rb".*@Variant\(.*", b"", path.read_bytes())
        if dropped:
            path.write_bytes(text)
