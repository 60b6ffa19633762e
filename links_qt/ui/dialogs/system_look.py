"""Passes on what the system asks for: a dark scheme, high contrast, reduced motion."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from links_qt.control.settings import Look, Settings, Speed


class SystemLook(QObject):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._settings = settings
        self._hints = QGuiApplication.styleHints()
        self._needs = self._hints.accessibility()
        self._hints.colorSchemeChanged.connect(self.read)
        self._needs.contrastPreferenceChanged.connect(self.read)
        self._needs.motionPreferenceChanged.connect(self.read)
        settings.chosen.connect(self._set_scheme)
        self._set_scheme()
        self.read()

    def read(self) -> None:
        look = Look.DARK if self._hints.colorScheme() is Qt.ColorScheme.Dark else Look.CLASSIC
        if self._needs.contrastPreference() is Qt.ContrastPreference.HighContrast:
            look = Look.CONTRAST
        still = self._needs.motionPreference() is Qt.MotionPreference.ReducedMotion
        self._settings.set_system(look, Speed.NONE if still else Speed.NORMAL)

    def _set_scheme(self) -> None:
        """Gives title bars and native dialogs a chosen look. That hides the system's own scheme."""
        scheme = (
            Qt.ColorScheme.Light if self._settings.now.look is Look.CLASSIC else Qt.ColorScheme.Dark
        )
        followed = "look" in self._settings.following
        self._hints.setColorScheme(Qt.ColorScheme.Unknown if followed else scheme)
