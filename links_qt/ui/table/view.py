"""The table as a widget: it passes input on, and keeps the scene and `AccessibleCards` in step."""

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QInputDevice, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from links_qt.control.change import Change
from links_qt.control.context import Context
from links_qt.control.settings import Preferences, Speed
from links_qt.ui.accessibility.narrator import Narrator
from links_qt.ui.art.skin import Skin
from links_qt.ui.table.accessible_cards import AccessibleCards
from links_qt.ui.table.keyboard import KeyboardInput
from links_qt.ui.table.layout import BOLD_INDEX, NORMAL_INDEX, TableLayout
from links_qt.ui.table.mouse import MouseInput
from links_qt.ui.table.pencil_input import PencilInput
from links_qt.ui.table.scene import TableScene

_SLOWNESS = {Speed.SLOW: 1.8, Speed.NORMAL: 1.0, Speed.FAST: 0.55, Speed.NONE: 0.0}
_UNTIL_ARRANGED = QRectF(0, 0, 640, 480)
_AFTER_THE_FIRST_FRAME_MS = 300
_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class TableView(QGraphicsView):
    pressed = Signal()

    def __init__(
        self, context: Context, layout: type[TableLayout], narrator: Narrator, parent: QWidget
    ) -> None:
        super().__init__(parent)
        # Asked for a viewport of Qt's making, PySide would first load every widget class: 12 ms.
        self.setViewport(QWidget())
        self._controller = context.controller
        self._arranged_for: object = None
        self.table = TableScene(context.controller.game, layout(_UNTIL_ARRANGED, 1), self)
        self.mouse = MouseInput(context, self.table)
        self.pencil = PencilInput(context, self.table)
        self.keyboard = KeyboardInput(context, self.pencil, self.table, self)
        self._narrator = narrator
        self._accessible_cards: AccessibleCards | None = None

        self.setScene(self.table)
        self.setInteractive(False)
        self.setOptimizationFlags(
            QGraphicsView.OptimizationFlag.DontSavePainterState
            | QGraphicsView.OptimizationFlag.DontAdjustForAntialiasing
        )
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        # The window handles dropped files.
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

        self.table.renderer.ready.connect(self.describe)
        self.keyboard.moved.connect(self.describe)
        QTimer.singleShot(_AFTER_THE_FIRST_FRAME_MS, self, self.add_accessible_cards)

    def add_accessible_cards(self) -> None:
        if self._accessible_cards is None:
            self._renew_accessible_cards()
            self.describe()

    def change_game(self, layout: type[TableLayout], narrator: Narrator) -> None:
        """Switches the view to the controller's new game. A call to `arrange` must follow."""
        self.mouse.let_go()
        self._arranged_for = None
        self.table.change_game(self._controller.game, layout(_UNTIL_ARRANGED, 1))
        self.keyboard.go_home()
        self._narrator = narrator
        self._renew_accessible_cards()

    def arrange(self, room: QRect, skin: Skin, preferences: Preferences) -> None:
        """Lays the cards out in `room`. The felt fills the whole view."""
        self.table.animator.slowness = _SLOWNESS[preferences.speed]
        ratio, mirrored = self.devicePixelRatioF(), preferences.left_handed
        if self._arranged_for == (wanted := (self.size(), ratio, room, skin, mirrored)):
            return
        self._arranged_for = wanted
        self.mouse.let_go()
        self.table.arrange(QRectF(self.rect()), self._layout_for(room, skin, preferences), skin)
        if not self.table.renderer.outdated:
            self.describe()

    def follow(self, change: Change) -> None:
        self.mouse.let_go()
        self.table.follow(change)
        self.pencil.follow_change()
        self.describe()

    def follow_selection(self) -> None:
        self.mouse.let_go()
        self.describe()

    def hide_cursor(self) -> None:
        if self.keyboard.cursor_shown:
            self.keyboard.cursor_shown = False
            self.describe()

    def describe(self) -> None:
        """Shows the cursor, and tells assistive tools what is on the table."""
        controller = self._controller
        cursor = self.keyboard.slot if self.keyboard.cursor_shown else None
        self.setAccessibleName(self.tr("Table"))
        self.table.set_cursor(cursor)
        if self._accessible_cards:
            self._accessible_cards.update(
                controller.position, self.table.layout, controller.selected, cursor
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()
        self.hide_cursor()
        self.pencil.let_go()
        if event.button() is Qt.MouseButton.LeftButton:
            finger = event.deviceType() is QInputDevice.DeviceType.TouchScreen
            repeated = event.type() is QEvent.Type.MouseButtonDblClick
            game = self._controller.game
            self.mouse.press(event.position(), repeated=repeated, finger=finger)
            if finger and game == self._controller.game and not self._controller.selected:
                self.pencil.press(event.position(), finger=True)
        else:
            self._controller.select(None)
            if event.button() is Qt.MouseButton.RightButton:
                self.pencil.press(event.position(), finger=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.mouse.move(event.position())
        else:
            # The release went elsewhere, such as to a window that opened meanwhile.
            self.mouse.let_go()
        if event.buttons():
            self.pencil.move(event.position())
        self._show_hand(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.mouse.release(event.position())
            self._show_hand(event)
        self.pencil.release(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.keyboard.press(event))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the window takes it

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in _BY_TAB:
            self.keyboard.cursor_shown = True
            self.table.set_cursor(self.keyboard.slot)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Ends any drag: a menu or a dialog takes the mouse with the focus, so no release comes."""
        super().focusOutEvent(event)
        self.pencil.let_go()
        self.mouse.let_go()

    def _layout_for(self, room: QRect, skin: Skin, preferences: Preferences) -> TableLayout:
        index = BOLD_INDEX if skin.bold else NORMAL_INDEX
        return type(self.table.layout)(
            QRectF(room), self.devicePixelRatioF(), index, mirrored=preferences.left_handed
        )

    def _renew_accessible_cards(self) -> None:
        if self._accessible_cards:
            self._accessible_cards.discard()
        self._accessible_cards = AccessibleCards(
            self, self.table.layout, self._narrator, self.keyboard.act
        )

    def _show_hand(self, event: QMouseEvent) -> None:
        shape = Qt.CursorShape.ArrowCursor
        if self.mouse.dragging:
            shape = Qt.CursorShape.ClosedHandCursor
        elif self.mouse.can_act_at(event.position()):
            shape = Qt.CursorShape.PointingHandCursor
        if self.viewport().cursor().shape() is not shape:
            self.viewport().setCursor(shape)
