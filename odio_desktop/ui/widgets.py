"""Small parts that every screen uses. All of them show text as text, never as HTML."""

import html
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPainter, QPaintEvent, QStandardItemModel
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QLayout,
    QLineEdit,
    QListWidget,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStackedWidget,
    QTreeWidget,
    QVBoxLayout,
    QWidget,
)

from odio_desktop.common.bidi import isolated
from odio_desktop.common.language import tr
from odio_desktop.ui.look import scaled
from odio_desktop.ui.painting import TextDelegate

W = TypeVar("W", bound=QWidget)
STRETCH = None
Part = QWidget | QLayout | None
Margins = int | tuple[int, int, int, int]


def set_kind(widget: QWidget, kind: str) -> None:
    """Pick one of the looks in the style sheet."""
    if widget.property("kind") != kind:
        widget.setProperty("kind", kind)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def named(widget: W, name: str, kind: str = "") -> W:
    """With its name for screen readers, and perhaps one of the looks in the style sheet."""
    widget.setAccessibleName(name)
    if kind:
        widget.setProperty("kind", kind)
    return widget


def label(text: str = "", kind: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("kind", kind)
    return made


class LineLabel(QLabel):
    """One line that ends in an ellipsis rather than widening the window."""

    def __init__(self, text: str = "", kind: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("kind", kind)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(" ".join(text.splitlines()))
        self.setToolTip(tooltip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(20, super().minimumSizeHint().height())

    def paintEvent(self, _: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


def tooltip(text: str) -> str:
    return f"<qt>{'<br>'.join(map(html.escape, map(isolated, text.splitlines())))}</qt>" if text else ""


def caption(text: str) -> str:
    """Text for a button, tab or menu, where a lone & would mark a shortcut."""
    return text.replace("&", "&&")


def button(text: str, on_click: Callable[[], object] | None = None, kind: str = "") -> QPushButton:
    made = QPushButton(caption(text))
    made.setProperty("kind", kind)
    made.setAutoDefault(False)
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def field(name: str, placeholder: str = "") -> QLineEdit:
    return named(QLineEdit(placeholderText=placeholder), name)


def tab_button(text: str, on_click: Callable[[], object] | None = None, kind: str = "") -> QPushButton:
    """Only Tab gives it the focus, so that the screen's keys go on working after a click."""
    made = button(text, on_click, kind)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made


def add_check(menu: QMenu, text: str, checked: bool, on_toggle: Callable[[], object]) -> QAction:
    action = menu.addAction(text, on_toggle)
    action.setCheckable(True)
    action.setChecked(checked)
    return action


def selector(
    name: str, choices: Mapping[Any, str] | None = None, chosen: object = "", *, letters: int = 14
) -> QComboBox:
    """A choice among keys, shown by their titles. A long title widens it only if `letters` is 0."""
    made = named(QComboBox(minimumContentsLength=letters), name)
    if letters:
        made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    offer(made, choices or {}, chosen)
    return made


def offer(combo: QComboBox, choices: Mapping[Any, str], chosen: object = "") -> None:
    """Replace the choices. If `chosen` is not among them, the placeholder shows, or else the first."""
    combo.clear()
    for key, title in choices.items():
        combo.addItem(title, key)
    otherwise = -1 if combo.placeholderText() else 0
    combo.setCurrentIndex(list(choices).index(chosen) if chosen in choices else otherwise)


def allow(combo: QComboBox, is_allowed: Callable[[str], bool]) -> None:
    """Grey out the other choices."""
    model = combo.model()
    assert isinstance(model, QStandardItemModel)
    for at in range(combo.count()):
        model.item(at).setEnabled(is_allowed(combo.itemData(at)))


def topic_list(titles: Iterable[str]) -> QListWidget:
    made = named(QListWidget(), tr("Topic"), "topics")
    made.ensurePolished()  # or the rows are laid out before the style gives their height
    made.addItems(list(titles))
    made.setCurrentRow(0)
    return made


def record_list(name: str, headers: Sequence[str]) -> QTreeWidget:
    """Rows with a few columns, of which one row is chosen."""
    made = named(QTreeWidget(), name, "rows")
    made.setRootIsDecorated(False)
    made.setItemDelegate(TextDelegate(made))
    made.setAllColumnsShowFocus(True)
    made.setHeaderLabels(headers)
    made.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    return made


def row(*parts: Part, spacing: int = 8, margins: Margins = 0, grow: Part = None) -> QBoxLayout:
    """Side by side. STRETCH takes the spare room, or the part named in `grow` does."""
    return _fill(QHBoxLayout(), parts, spacing, margins, grow)


def column(*parts: Part, spacing: int = 8, margins: Margins = 0, grow: Part = None) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing, margins, grow)


def _fill(box: QBoxLayout, parts: tuple[Part, ...], spacing: int, margins: Margins, grow: Part) -> QBoxLayout:
    box.setSpacing(spacing)
    box.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for part in parts:
        if part is STRETCH:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, int(part is grow))
        else:
            box.addWidget(part, int(part is grow))
    return box


def as_widget(layout: QLayout) -> QWidget:
    made = QWidget()
    made.setLayout(layout)
    return made


def stack(*pages: QWidget) -> QStackedWidget:
    made = QStackedWidget()
    for page in pages:
        made.addWidget(page)
    return made


class Card(QFrame):
    """A framed panel."""

    def __init__(self, layout: QLayout | None = None, kind: str = "card") -> None:
        super().__init__()
        self.setProperty("kind", kind)
        if layout is not None:
            self.setLayout(layout)


class Scrolling(QScrollArea):
    """Scrolls up and down only, and takes its parent's background."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        content = as_widget(layout)
        content.setObjectName("content")
        self.setProperty("kind", "bare")
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(content)


class Overflow(QScrollArea):
    """Gives its content all its room, and scrolls only where the content cannot be made that small."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # Qt's own resizing would scroll as soon as the content is below the height that it prefers.
        self._content = content
        self.setWidget(content)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            least, room = self._content.minimumSizeHint(), self.maximumViewportSize()
            fits = least.boundedTo(room) == least
            self._content.resize(room if fits else self.viewport().size().expandedTo(least))
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


def display_room(widget: QWidget) -> QSize:
    """How large a dialog may be. Odio is laid out for a display of at least 1366x768."""
    return widget.screen().availableSize().expandedTo(QSize(1366, 728)) - QSize(20, 40)


def dialog_buttons(dialog: QDialog, verb: str, *before: Part) -> tuple[QBoxLayout, QPushButton]:
    """The bottom row of a dialog, and its button that accepts, which Enter presses."""
    accept = button(verb, dialog.accept, "primary")
    layout = row(*before, STRETCH, button(tr("Cancel"), dialog.reject), accept)
    accept.setAutoDefault(True)
    accept.setDefault(True)
    return layout, accept


class Dialog(QDialog):
    """A titled dialog. With no height, it is as high as its content."""

    def __init__(self, parent: QWidget, title: str, width: int, height: int = 0) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        room = display_room(self)
        width, height = min(scaled(width), room.width()), min(scaled(height), room.height())
        self.resize(width, height) if height else self.setMinimumWidth(width)

    def lay_out(self, about: str, *parts: Part, grow: Part = None) -> None:
        """Under its title and, if there is one, a sentence on what it is for."""
        top = [label(self.windowTitle(), "title"), *([label(about, "muted", wrap=True)] if about else [])]
        self.setLayout(column(*top, *parts, spacing=12, margins=20, grow=grow))
