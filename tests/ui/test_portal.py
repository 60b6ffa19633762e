"""The look that a Linux desktop asks for, through a portal of our own on a private bus."""

import subprocess

import pytest

from links_qt.control.settings import Look, Speed
from tests.ui.desktop import needs

jeepney = pytest.importorskip("jeepney")
blocking = pytest.importorskip("jeepney.io.blocking")
pytestmark = needs()

APPEARANCE, GNOME = "org.freedesktop.appearance", "org.gnome.desktop.interface"
SETTINGS = jeepney.DBusAddress(
    "/org/freedesktop/portal/desktop", interface="org.freedesktop.portal.Settings"
)


@pytest.fixture
def bus(monkeypatch):
    command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
        yield daemon
        daemon.kill()


class FakePortal:
    def __init__(self, connection, qtbot):
        self.connection, self.qtbot = connection, qtbot
        request = jeepney.message_bus.RequestName("org.freedesktop.portal.Desktop")
        connection.send_and_get_reply(request)

    def answer(self, values):
        """Waits for the game's question. With no values, the answer is an error."""

        def is_answered():
            try:
                call = self.connection.receive(timeout=0)
            except TimeoutError:
                return False
            if call.header.fields.get(jeepney.HeaderFields.member) != "ReadAll":
                return False
            error = jeepney.new_error(call, "org.freedesktop.DBus.Error.UnknownMethod")
            asked = {group: keys for group, keys in (values or {}).items() if group in call.body[0]}
            reply = jeepney.new_method_return(call, "a{sa{sv}}", (asked,))
            self.connection.send(error if values is None else reply)
            return True

        self.qtbot.waitUntil(is_answered)

    def change(self, *setting):
        self.connection.send(jeepney.new_signal(SETTINGS, "SettingChanged", "ssv", setting))


@pytest.fixture
def portal(bus, qtbot):
    with blocking.open_dbus_connection() as connection:
        yield FakePortal(connection, qtbot)


def wait_for(player, look, speed=Speed.NORMAL):
    settings = player.controllers.settings
    player.qtbot.waitUntil(lambda: (settings.now.look, settings.now.speed) == (look, speed))
    player.settle()
    assert player.table.renderer.art.deck.skin.look is look


@pytest.mark.parametrize(
    ("group", "key", "value", "expected"),
    [
        (APPEARANCE, "color-scheme", ("u", 1), [Look.DARK]),
        (APPEARANCE, "contrast", ("u", 1), [Look.CONTRAST]),
        (APPEARANCE, "reduced-motion", ("u", 1), [Look.CLASSIC, Speed.NONE]),
        (GNOME, "color-scheme", ("s", "prefer-dark"), [Look.DARK]),
        (GNOME, "gtk-theme", ("s", "Adwaita-dark"), [Look.DARK]),
        (GNOME, "enable-animations", ("b", False), [Look.CLASSIC, Speed.NONE]),
        ("org.gnome.desktop.a11y.interface", "high-contrast", ("b", True), [Look.CONTRAST]),
    ],
)
@pytest.mark.slow
def test_each_key_is_read(portal, launch, group, key, value, expected):
    player = launch(deal=1)
    portal.answer({group: {key: value}})
    wait_for(player, *expected)


def test_changes_are_followed_and_the_next_launch_opens_in_the_last_look(portal, launch):
    player = launch(deal=1)
    portal.answer({APPEARANCE: {"color-scheme": ("u", 1)}})
    wait_for(player, Look.DARK)
    portal.change(APPEARANCE, "color-scheme", ("u", 2))
    wait_for(player, Look.CLASSIC)
    portal.change(APPEARANCE, "contrast", ("u", 1))
    wait_for(player, Look.CONTRAST)
    player.quit()
    player = launch()
    assert player.controllers.settings.now.look is Look.CONTRAST
    portal.answer(None)
    wait_for(player, Look.CLASSIC)


def test_the_players_choice_stands_and_a_bus_that_goes_does_no_harm(bus, portal, launch, qtbot):
    player = launch({"look": Look.CLASSIC}, deal=1)
    portal.answer({APPEARANCE: {"color-scheme": ("u", 1), "reduced-motion": ("u", 1)}})
    wait_for(player, Look.CLASSIC, Speed.NONE)
    bus.kill()
    bus.wait()
    qtbot.wait(20)
    player.press("d")
    assert player.game.cursor == 1
