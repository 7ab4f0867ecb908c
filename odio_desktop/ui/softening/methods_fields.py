"""Parts that the three tabs of the methods share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QLineEdit, QPushButton, QWidget

from odio_desktop.common.language import tr
from odio_desktop.learning import hub
from odio_desktop.pages.blocks import Block, Paragraph
from odio_desktop.softening.lexicon.saved import SavedLexicon, Wordlist
from odio_desktop.ui.files import choose_file
from odio_desktop.ui.forms import form
from odio_desktop.ui.learning.hub_field import HubField, with_downloads
from odio_desktop.ui.pages.page import Page
from odio_desktop.ui.session import Session
from odio_desktop.ui.task_queue import TaskQueue
from odio_desktop.ui.widgets import STRETCH, Scrolling, button, column, named, row

_FORM_WIDTH = 500


class PathField(QWidget):
    """A file of the given kinds, or else the folder of a fine-tuned model."""

    def __init__(self, title: str, when_empty: str, kinds: str = "") -> None:
        super().__init__()
        self._title, self._kinds = title, kinds
        self.line = named(QLineEdit(placeholderText=when_empty, clearButtonEnabled=True), title)
        self.setLayout(
            row(self.line, button(tr("File…") if kinds else tr("Folder…"), self._browse), grow=self.line)
        )
        self.setEnabled(bool(kinds) or hub.has_neural())

    @property
    def text(self) -> str:
        return self.line.text().strip()

    @property
    def path(self) -> Path | None:
        return Path(self.text) if self.text else None

    def _browse(self) -> None:
        chosen = (
            choose_file(self, self._title, ";;".join([self._kinds, tr("All files (*)")]))
            if self._kinds
            else QFileDialog.getExistingDirectory(self, self._title)
        )
        if chosen:
            self.line.setText(str(chosen))


def hub_field(offered: Sequence[str], when_empty: str) -> HubField:
    """Hub names are long: the list is as wide as they are, and the field is not."""
    field = HubField(offered, "", when_empty)
    field.names.setMinimumWidth(100)
    field.names.view().setMinimumWidth(field.names.sizeHint().width())
    return field


class MethodTab(QWidget):
    """Choices on the left, and on the right what came of them."""

    def __init__(self, session: Session, tasks: TaskQueue, introduction: str) -> None:
        super().__init__()
        self.session, self.tasks, self.page = session, tasks, Page()
        self.page.show_blocks([Paragraph(introduction)])

    @property
    def wordlist(self) -> Wordlist:
        return SavedLexicon(self.session.project.corpus).wordlist

    def action(self, title: str, action: Callable[[], None], kind: str = "") -> QPushButton:
        return button(title, partial(with_downloads, self, action), kind)

    def arrange(self, fields: Mapping[str, QWidget], *buttons: QPushButton) -> None:
        scrolling = Scrolling(column(form(fields), row(STRETCH, *buttons), STRETCH, margins=(0, 0, 4, 0)))
        scrolling.setFixedWidth(_FORM_WIDTH)
        self.setLayout(row(scrolling, self.page, spacing=10, margins=(0, 10, 0, 0), grow=self.page))

    def show_result(self, blocks: Sequence[Block], warnings: Sequence[str], notice: str = "") -> None:
        """The notice reaches a user who has gone to another screen meanwhile."""
        self.page.show_blocks([*blocks[:1], *(Paragraph(each, "warning") for each in warnings), *blocks[1:]])
        if notice:
            warned = tr("{notice} There are warnings beside it.", notice=notice)
            self.session.notify(warned if warnings else notice)
