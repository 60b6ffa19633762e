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
    won: str
    lost: str


def dialog_colours_for(skin: Skin) -> DialogColours:
    """The dialogs' colours, which are those of the table."""
    ink, tile = skin.colours, QColor(skin.colours.table_centre)
    tile = tile.darker(145) if skin.look is Look.CLASSIC else tile
    button = tile.lighter(140 if skin.look is Look.CLASSIC else 175)
    grounds = (ink.table_edge, tile.name(), button.name(), "#8b9492")
    if skin.look is Look.CONTRAST:
        grounds = ("#000000", "#000000", "#000000", "#ffffff")
    accents = (ink.accent, WIN_ON_DARK, ink.warning)
    return DialogColours(*grounds, ink.text, ink.muted, *accents)


def palette_for(ink: DialogColours) -> QPalette:
    palette, role = (QPalette(QColor(ink.button), QColor(ink.window)), QPalette.ColorRole)
    for colour, roles in (
        (ink.tile, (role.Base, role.ToolTipBase)),
        (ink.window, (role.AlternateBase,)),
        (ink.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (ink.muted, (role.PlaceholderText,)),
        (ink.accent, (role.Highlight, role.Accent, role.Link)),
        (ON_ACCENT, (role.HighlightedText,)),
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
    rim = ink.line if ink.tile == ink.window else ink.button
    focus = ink.accent if rim == ink.text else ink.text
    return f"""
        #tile {{ background: {ink.tile}; border: 1px solid {rim}; border-radius: 10px; }}
        #muted {{ color: {ink.muted}; }}
        #gold {{ color: {ink.accent}; }}
        QPushButton, QComboBox, QLineEdit {{ background: {ink.button}; outline: none;
            border: 2px solid {rim}; border-radius: 7px; padding: 4px 12px; }}
        QLineEdit {{ background: {ink.tile}; border-color: {ink.line}; padding: 4px 6px; }}
        QPushButton:hover, QComboBox:hover {{ border-color: {ink.line}; }}
        #first {{ background: {ink.accent}; color: {ON_ACCENT};
            border-color: {ink.accent}; }}
        QPushButton:disabled, #first:disabled {{ background: transparent; color: #9aa3a0;
            border-color: #509aa3a0; }}
        QPushButton:focus {{ border-color: {focus}; text-decoration: underline; }}
        #first:focus {{ border-color: {ink.text}; }}
        QComboBox:focus, QLineEdit:focus {{ border-color: {ink.accent}; }}
        QComboBox::drop-down {{ border: none; width: 1.6em; }}
        QComboBox::down-arrow {{ image: {_sign("chevron", "light")}; width: 0.8em; }}
        QComboBox {{ combobox-popup: 0; }}
        QComboBox QAbstractItemView {{ background: {ink.tile}; color: {ink.text}; outline: none;
            border: 1px solid {ink.line}; border-radius: 0; padding: 3px;
            selection-background-color: {ink.accent}; selection-color: {ON_ACCENT}; }}
        QComboBox QAbstractItemView::item {{ padding: 5px 8px; }}
        QComboBox QAbstractItemView::item:selected {{
            background: {ink.accent}; color: {ON_ACCENT}; }}
        QCheckBox, QRadioButton {{ spacing: 8px; padding: 2px; }}
        QCheckBox:focus, QRadioButton:focus {{ text-decoration: underline; }}
        QRadioButton::indicator {{ width: 16px; height: 16px; border-radius: 9px;
            border: 1px solid {ink.line}; background: {ink.tile}; }}
        QRadioButton::indicator:checked {{ width: 8px; height: 8px; background: {ON_ACCENT};
            border: 5px solid {ink.accent}; }}
        QCheckBox::indicator {{ width: 0.9em; height: 0.9em; border-radius: 4px;
            border: 1px solid {ink.line}; background: {ink.tile}; }}
        QCheckBox::indicator:checked {{ background: {ink.accent}; border-color: {ink.accent};
            image: {_sign("tick", "dark")}; }}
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
