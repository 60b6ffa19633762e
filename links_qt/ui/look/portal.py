"""Reads the look that a Linux desktop asks for from its settings portal, and follows it."""

from contextlib import suppress

from jeepney import DBusAddress, HeaderFields, MatchRule, MessageType, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.low_level import Message
from PySide6.QtCore import QObject, QSocketNotifier, Signal

_PORTAL = DBusAddress(
    "/org/freedesktop/portal/desktop",
    "org.freedesktop.portal.Desktop",
    "org.freedesktop.portal.Settings",
)
_APPEARANCE, _GNOME = "org.freedesktop.appearance", "org.gnome.desktop.interface"
_GNOME_ACCESS = "org.gnome.desktop.a11y.interface"
_DARK, _LIGHT = 1, 2


class Portal(QObject):
    """It never waits for an answer, as the portal may take seconds to start, or may not exist."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        """Raises whatever jeepney does if there is no session bus."""
        self._bus = open_dbus_connection()
        super().__init__(parent)
        self._values: dict[tuple[str, str], object] = {}
        self._notifier = QSocketNotifier(self._bus.sock.fileno(), QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._read)
        changes = MatchRule(type="signal", interface=_PORTAL.interface, path=_PORTAL.object_path)
        self._bus.send(message_bus.AddMatch(changes))
        self._question = next(self._bus.outgoing_serial)
        groups = [_APPEARANCE, _GNOME, _GNOME_ACCESS]
        self._bus.send(new_method_call(_PORTAL, "ReadAll", "as", (groups,)), self._question)

    @property
    def is_dark(self) -> bool | None:
        """None if the desktop has no preference."""
        scheme, gnome = self._values.get((_APPEARANCE, "color-scheme")), self._gnome("color-scheme")
        if scheme in (_DARK, _LIGHT):
            return scheme == _DARK
        if gnome in ("prefer-dark", "prefer-light"):
            return gnome == "prefer-dark"
        return True if self._gnome("gtk-theme").endswith("-dark") else None

    @property
    def wants_contrast(self) -> bool:
        asked = (
            self._values.get((_APPEARANCE, "contrast")),
            self._values.get((_GNOME_ACCESS, "high-contrast")),
        )
        return 1 in asked or "highcontrast" in self._gnome("gtk-theme")

    @property
    def wants_stillness(self) -> bool:
        is_reduced = self._values.get((_APPEARANCE, "reduced-motion")) == 1
        return is_reduced or self._gnome("enable-animations") == "false"

    def close(self) -> None:
        self._notifier.setEnabled(False)
        self._bus.close()

    def _gnome(self, key: str) -> str:
        return str(self._values.get((_GNOME, key), "")).lower()

    def _read(self) -> None:
        try:
            while True:
                # A message of another shape says nothing that can be used.
                with suppress(ValueError, TypeError, AttributeError):
                    self._take(self._bus.receive(timeout=0))
        except TimeoutError:
            return
        except OSError:
            self.close()

    def _take(self, message: Message) -> None:
        fields = message.header.fields
        if fields.get(HeaderFields.member) == "SettingChanged":
            group, key, (_, value) = message.body
            self._values[group, key] = value
        elif fields.get(HeaderFields.reply_serial) != self._question:
            return
        elif message.header.message_type is MessageType.method_return:  # and not an error
            for group, values in message.body[0].items():
                self._values |= {(group, key): value for key, (_, value) in values.items()}
        self.changed.emit()
