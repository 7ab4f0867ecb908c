from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QComboBox, QDialog, QMessageBox, QWidget

from odio_desktop.common.errors import Cancelled, OdioError
from odio_desktop.ui.widgets import (
    Dialog,
    Overflow,
    as_widget,
    caption,
    column,
    dialog_buttons,
    display_room,
    named,
)


def run_dialog(dialog: QDialog) -> bool:
    """True if accepted. The dialog can be read until control returns to the event loop."""
    _keep_on_display(dialog)
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return accepted


def _keep_on_display(dialog: QDialog) -> None:
    """One that the zoom has made too large scrolls, so that its buttons can still be reached."""
    dialog.ensurePolished()
    least, room = dialog.minimumSizeHint(), display_room(dialog)
    if least.boundedTo(room) != least and (layout := dialog.layout()) and not isinstance(dialog, QMessageBox):
        dialog.setLayout(column(Overflow(as_widget(layout))))
        dialog.resize((least + QSize(20, 20)).expandedTo(dialog.size()).boundedTo(room))


def message_box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "Odio", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def show_error(parent: QWidget | None, error: Exception | str) -> None:
    run_dialog(message_box(parent, QMessageBox.Icon.Warning, str(error)))


@contextmanager
def errors_to(tell: Callable[[str], object]) -> Iterator[None]:
    """An OdioError ends the block, and is told unless it is the user's own cancelling."""
    try:
        yield
    except Cancelled:
        pass
    except OdioError as error:
        tell(str(error))


def showing_errors(parent: QWidget) -> AbstractContextManager[None]:
    return errors_to(partial(show_error, parent))


def show_notice(parent: QWidget | None, text: str) -> None:
    run_dialog(message_box(parent, QMessageBox.Icon.Information, text))


def confirm(parent: QWidget | None, question: str, verb: str) -> bool:
    box = message_box(parent, QMessageBox.Icon.Question, question)
    yes = box.addButton(caption(verb), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    run_dialog(box)
    return box.clickedButton() is yes


class TextDialog(Dialog):
    """Short questions and messages, always in plain text."""

    def __init__(
        self, parent: QWidget, title: str, prompt: str, verb: str, choices: Sequence[str], optional: bool
    ) -> None:
        super().__init__(parent, title, 420)
        self.field = named(QComboBox(editable=True), title, "" if choices else "typed")
        self.field.setCompleter(None)  # type: ignore[arg-type]
        self.field.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.field.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.field.addItems(list(choices))
        buttons, accept = dialog_buttons(self, verb)
        self.field.editTextChanged.connect(lambda text: accept.setEnabled(optional or bool(text.strip())))
        accept.setEnabled(optional or bool(choices))
        if optional:
            self.field.setCurrentIndex(-1)
        self.lay_out(prompt, self.field, buttons)
        accept.setDefault(True)
        if editor := self.field.lineEdit():
            editor.selectAll()


def ask_text(
    parent: QWidget,
    title: str,
    prompt: str,
    verb: str,
    choices: Sequence[str] = (),
    *,
    optional: bool = False,
) -> str | None:
    """A line that is typed or picked, and blank only if that is `optional`; None if cancelled."""
    dialog = TextDialog(parent, title, prompt, verb, choices, optional)
    return dialog.field.currentText().strip() if run_dialog(dialog) else None
