"""The colours and the style sheets of all that is not the table, made from the table's own."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette

from links_qt.assets import resource
from links_qt.control.settings import Look
from links_qt.ui.art.skin import ON_ACCENT, WIN_ON_DARK, Skin


class DialogColours(NamedTuple):
    window: str
    tile: str
    button: str
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    gold: str  # fit for text
    star: str
    won: str
    lost: str


def dialog_colours_for(skin: Skin) -> DialogColours:
    """The dialogs' colours: ivory and green in the classic look, else as dark as the table."""
    ink = skin.colours
    if skin.look is Look.CLASSIC:
        return DialogColours(
            *("#f3efe3", ink.paper, "#e6e0cd", "#b9b29b", ink.black, "#555a5e"),
            *(ink.table_centre, "#ffffff", "#94670a", "#dd9a08", "#13734f", "#b3412f"),
        )
    tile = QColor(ink.table_centre)
    grounds = (ink.table_edge, tile.name(), tile.lighter(175).name(), "#66706f")
    if skin.look is Look.CONTRAST:
        grounds = ("#000000", "#000000", "#000000", "#ffffff")
    accents = (ink.accent, ON_ACCENT, *[ink.accent] * 2, WIN_ON_DARK, ink.warning)
    return DialogColours(*grounds, ink.text, ink.muted, *accents)


def palette_for(ink: DialogColours) -> QPalette:
    palette, role = (QPalette(QColor(ink.button), QColor(ink.window)), QPalette.ColorRole)
    for colour, roles in (
        (ink.tile, (role.Base, role.ToolTipBase)),
        (ink.window, (role.AlternateBase,)),
        (ink.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (ink.muted, (role.PlaceholderText,)),
        (ink.accent, (role.Highlight, role.Accent, role.Link)),
        (ink.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    faded = QColor(ink.text)
    faded.setAlphaF(0.42)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    return palette


def bars_sheet(skin: Skin) -> str:
    """The style sheet of the menus and the toolbar, which frame the table in every look."""
    ink = skin.colours
    line = ink.text if skin.look is Look.CONTRAST else "rgba(255, 255, 255, 40)"
    return f"""
        QMenuBar, QToolBar, QMenu {{ background: {ink.panel}; color: {ink.text}; }}
        QToolBar {{ border: none; border-bottom: 1px solid {line}; padding: 1px 3px; }}
        QToolBar::separator {{ background: {line}; width: 1px; margin: 7px 4px; }}
        QLabel {{ color: {ink.muted}; }}
        QToolButton {{ color: {ink.text}; border: none; border-radius: 6px; padding: 3px; }}
        QToolButton:hover {{ background: rgba(255, 255, 255, 45); }}
        QToolButton:pressed {{ background: rgba(255, 255, 255, 60); }}
        QToolButton:disabled, QMenu::item:disabled {{ color: rgba(255, 255, 255, 105); }}
        #choice {{ background: rgba(255, 255, 255, 26); border: 1px solid {line};
            margin: 2px 6px 2px 2px; padding: 2px 8px; }}
        #choice:hover {{ background: rgba(255, 255, 255, 52); }}
        #split {{ padding-right: 14px; margin-right: 8px; }}
        QToolButton::menu-button {{ border: none; width: 16px; }}
        QToolButton::menu-arrow {{ image: {_sign("chevron", "light")}; width: 11px; }}
        QMenuBar::item {{ background: none; padding: 3px 9px; border-radius: 5px; }}
        QMenuBar::item:selected, QMenu::item:selected {{
            background: {ink.accent}; color: {ON_ACCENT}; }}
        QMenu {{ border: 1px solid {line}; padding: 5px; }}
        QMenu::item {{ padding: 5px 22px 5px 10px; border-radius: 5px; }}
        QMenu::separator {{ background: {line}; height: 1px; margin: 4px 8px; }}
        QMenu::indicator {{ width: 1em; height: 1em; left: 5px; }}
        QMenu::indicator:checked {{ image: {_sign("tick", "light")}; }}
        QMenu::indicator:checked:selected {{ image: {_sign("tick", "dark")}; }}"""


def dialog_sheet(ink: DialogColours) -> str:
    on_window, on_accent = (
        "light" if QColor(ink).lightness() > 128 else "dark" for ink in (ink.text, ink.on_accent)
    )
    rim = ink.line if ink.tile == ink.window else ink.button
    return f"""
        #tile {{ background: {ink.tile}; border: 1px solid {rim}; border-radius: 10px; }}
        #muted {{ color: {ink.muted}; }}
        #gold {{ color: {ink.gold}; }}
        QPushButton, QComboBox, QLineEdit {{ background: {ink.button}; outline: none;
            border: 2px solid {rim}; border-radius: 7px; padding: 4px 12px; }}
        QLineEdit {{ background: {ink.tile}; border-color: {ink.line}; padding: 4px 6px; }}
        QPushButton:hover, QComboBox:hover {{ border-color: {ink.line}; }}
        #first {{ background: {ink.accent}; color: {ink.on_accent};
            border-color: {ink.accent}; }}
        QPushButton:disabled, #first:disabled {{ background: transparent; color: #858585;
            border-color: #50858585; }}
        QPushButton:focus, #first:focus {{ border-color: {ink.text}; text-decoration: underline; }}
        QComboBox:focus, QLineEdit:focus {{ border-color: {ink.accent}; }}
        #card {{ background: {ink.tile}; border-color: {rim}; border-radius: 10px; }}
        #card:hover, #card:focus {{ border-color: {ink.accent}; }}
        QComboBox::drop-down {{ border: none; width: 1.6em; }}
        QComboBox::down-arrow {{ image: {_sign("chevron", on_window)}; width: 0.8em; }}
        QComboBox {{ combobox-popup: 0; }}
        QComboBox QAbstractItemView {{ background: {ink.tile}; color: {ink.text}; outline: none;
            border: 1px solid {ink.line}; border-radius: 0; padding: 3px;
            selection-background-color: {ink.accent}; selection-color: {ink.on_accent}; }}
        QComboBox QAbstractItemView::item {{ padding: 5px 8px; }}
        QComboBox QAbstractItemView::item:selected {{
            background: {ink.accent}; color: {ink.on_accent}; }}
        QCheckBox {{ spacing: 8px; padding: 2px; }}
        QCheckBox::indicator {{ width: 0.9em; height: 0.9em; border-radius: 4px;
            border: 1px solid {ink.line}; background: {ink.tile}; }}
        QCheckBox::indicator:checked {{ background: {ink.accent}; border-color: {ink.accent};
            image: {_sign("tick", on_accent)}; }}
        QTabWidget::pane {{ border: none; border-top: 1px solid {rim}; }}
        QTabBar::tab {{ color: {ink.muted}; padding: 6px 14px;
            border-bottom: 3px solid transparent; }}
        QTabBar::tab:selected {{ color: {ink.text}; border-color: {ink.accent}; }}
        QTableView {{ border: 1px solid {rim}; }}
        QHeaderView::section {{ background: {ink.tile}; color: {ink.muted}; border: none;
            border-bottom: 1px solid {ink.line}; padding: 5px 4px; }}
        QProgressBar {{ background: {ink.button}; border: 1px solid {rim}; border-radius: 4px; }}
        QProgressBar::chunk {{ background: {ink.won}; border-radius: 3px; }}
        QScrollBar {{ background: transparent; margin: 2px; }}
        QScrollBar:vertical {{ width: 12px; }}
        QScrollBar:horizontal {{ height: 12px; }}
        QScrollBar::handle {{ background: {ink.line}; border-radius: 4px;
            min-height: 24px; min-width: 8px; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}"""


def _sign(name: str, shade: str) -> str:
    """The `url()` of a small picture, as a style sheet takes its pictures only from files."""
    return f'url("{resource("signs", f"{name}-{shade}.png").as_posix()}")'
