"""The player's preferences, kept in `QSettings`."""

import re
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from links_qt.core.level import Level
from links_qt.games.registry import GAMES, MAIN_GAME
from links_qt.games.ruleset import Ruleset


class Language(StrEnum):
    SYSTEM = "system"
    ENGLISH = "en"
    FRENCH = "fr"


class Look(StrEnum):
    CLASSIC = "classic"
    DARK = "dark"
    CONTRAST = "contrast"


class Felt(StrEnum):
    GREEN = "green"
    BLUE = "blue"
    WINE = "wine"


class Back(StrEnum):
    RINGS = "rings"
    LATTICE = "lattice"
    SUNBURST = "sunburst"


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
    GENTLE_LEVELS = "gentle-levels"
    ALWAYS = "always"
    NEVER = "never"


class Preferences(NamedTuple):
    """The player's choices. The settings file holds these names and values: never rename one."""

    level: Level = Level.EASY  # of the main game
    language: Language = Language.SYSTEM
    look: Look = Look.CLASSIC
    felt: Felt = Felt.GREEN
    back: Back = Back.RINGS
    four_colours: bool = False
    large_index: bool = False
    left_handed: bool = False
    speed: Speed = Speed.NORMAL
    show_clock: bool = True
    sound: bool = False
    one_click: bool = False
    auto_kings: bool = False
    auto_finish: bool = True
    show_count: bool = True
    hints: bool = True
    lost_notice: LostNotice = LostNotice.GENTLE_LEVELS
    offer_review: bool = True
    lesson_offered: bool = False
    show_stock: bool = False
    text_size: TextSize = TextSize.NORMAL
    aids_explained: bool = False


# The choices that the system makes until the player does.
FROM_THE_SYSTEM = ("look", "speed")


class Settings(QObject):
    changed = Signal()
    chosen = Signal()  # the player has made a choice or taken one back, even if nothing changed

    def __init__(self, path: Path) -> None:
        super().__init__()
        _drop_serialised_objects(path)
        self._store = QSettings(str(path), QSettings.Format.IniFormat, self)
        self.now = self._system = Preferences()
        self.following: set[str] = set()
        self._levels: dict[str, Level] = {}
        self.reload()

    def reload(self) -> None:
        """Takes in the file as it is now."""
        self._store.sync()
        defaults = Preferences()._asdict()
        self.following = {
            n for n in FROM_THE_SYSTEM if not self._store.contains(f"preferences/{n}")
        }
        self._levels = {
            name: self._read(f"levels/{name}", rules.levels[0]) for name, rules in GAMES.items()
        }
        chosen = defaults.keys() - self.following
        self._apply({name: self._read(f"preferences/{name}", defaults[name]) for name in chosen})

    def update(self, **changes: Any) -> None:
        self.following -= changes.keys()
        # Only what changed is written, so that two windows keep each other's choices.
        for name, value in changes.items():
            self._store.setValue(f"preferences/{name}", str(value).lower())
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
        self._system = Preferences(look=look, speed=speed)
        self._apply({})

    def level(self, rules: Ruleset) -> Level:
        """The level at which this game is dealt."""
        chosen = self.now.level if rules is MAIN_GAME else self._levels[rules.name]
        return chosen if chosen in rules.levels else rules.levels[0]

    def set_level(self, rules: Ruleset, level: Level) -> None:
        if rules is MAIN_GAME:
            self.update(level=level)
        else:
            self._levels[rules.name] = level
            self._store.setValue(f"levels/{rules.name}", str(level))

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

    def flush(self) -> None:
        self._store.sync()

    def _apply(self, changes: dict[str, Any]) -> None:
        system = {name: getattr(self._system, name) for name in self.following}
        before, self.now = self.now, self.now._replace(**changes, **system)
        if self.now != before:
            self.changed.emit()

    def _read_bytes(self, key: str) -> QByteArray:
        stored = self._store.value(key)
        return stored if isinstance(stored, QByteArray) else QByteArray()

    def _read(self, key: str, default: Any) -> Any:
        """Reads a choice, or gives the default for an unknown value, which stays in the file."""
        choices = (True, False) if isinstance(default, bool) else type(default)
        stored = str(self._store.value(key) or "").strip().lower()
        return next((choice for choice in choices if str(choice).lower() == stored), default)


def _drop_serialised_objects(path: Path) -> None:
    """Deletes the `@Variant` values, which no release writes, and a bad one makes Qt abort."""
    with suppress(OSError):
        text, dropped = re.subn(rb".*@Variant\(.*", b"", path.read_bytes())
        if dropped:
            path.write_bytes(text)
