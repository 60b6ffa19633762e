"""Passes on what the system asks for: a dark scheme, high contrast, reduced motion."""

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication

from links_qt.control.settings import Look, Preferences, Settings, Speed

if TYPE_CHECKING:
    from links_qt.ui.look.portal import Portal

_AFTER_THE_FIRST_FRAME_MS = 500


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
        self._portal: Portal | None = None
        if sys.platform == "linux" and os.getenv("DBUS_SESSION_BUS_ADDRESS"):
            QTimer.singleShot(_AFTER_THE_FIRST_FRAME_MS, self, self._ask_portal)
            # Until then, what the portal said last time stands.
            if settings.system != Preferences():
                return
        self.read()

    def close(self) -> None:
        if self._portal:
            self._portal.close()

    def read(self) -> None:
        """On Linux, Qt hears only some of this, and only from some desktops."""
        portal, is_dark = self._portal, self._hints.colorScheme() is Qt.ColorScheme.Dark
        contrast = self._needs.contrastPreference() is Qt.ContrastPreference.HighContrast
        still = self._needs.motionPreference() is Qt.MotionPreference.ReducedMotion
        if portal:
            is_dark = is_dark if portal.is_dark is None else portal.is_dark
            contrast, still = contrast or portal.wants_contrast, still or portal.wants_stillness
        look = Look.CONTRAST if contrast else Look.DARK if is_dark else Look.CLASSIC
        self._settings.set_system(look, Speed.NONE if still else Speed.NORMAL)

    def _ask_portal(self) -> None:
        # Whatever is wrong with the bus, Qt's own answer will do.
        with suppress(Exception):
            from links_qt.ui.look.portal import Portal

            self._portal = Portal(self)
            self._portal.changed.connect(self.read)
        if self._portal is None:
            self.read()

    def _set_scheme(self) -> None:
        """Gives title bars and native dialogs a chosen look. That hides the system's own scheme."""
        scheme = (
            Qt.ColorScheme.Light if self._settings.now.look is Look.CLASSIC else Qt.ColorScheme.Dark
        )
        followed = "look" in self._settings.following
        self._hints.setColorScheme(Qt.ColorScheme.Unknown if followed else scheme)
