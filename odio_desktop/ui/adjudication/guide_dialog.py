from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QWidget

from odio_desktop.common.language import tr
from odio_desktop.common.wording import local_time
from odio_desktop.project.project import Project
from odio_desktop.scheme.files import default_guide
from odio_desktop.ui.documents import DocumentView
from odio_desktop.ui.messages import confirm
from odio_desktop.ui.widgets import STRETCH, Card, Dialog, column, dialog_buttons, label, named, row


class GuideDialog(Dialog):
    """Reading and editing the guide, and looking at its earlier versions."""

    def __init__(self, parent: QWidget, project: Project, save: Callable[[str], bool]) -> None:
        super().__init__(parent, tr("Guide"), 1020, 620)
        self._store, self._saved = save, project.guide
        self.versions = named(QComboBox(), tr("Version"))
        self.versions.addItem(tr("Version 1, built in"), default_guide(project.corpus.scheme))
        for number, entry in enumerate(project.corpus.guide_versions, 2):
            title = tr(
                "Version {number}, {author}, {time}",
                number=number,
                author=entry.author,
                time=local_time(entry.time),
            )
            self.versions.addItem(title, entry.body.markdown)
            if entry is project.corpus.guide:
                self.versions.setCurrentIndex(number - 1)
        self._loaded = self.versions.currentIndex()
        self.editor, self._preview = QPlainTextEdit(tabChangesFocus=True), DocumentView(tr("Preview"))
        self.editor.setAccessibleName(tr("The guide, in Markdown"))
        hint = label(
            tr("# heading    - list    **bold**    Each decision records the version in force."), "small"
        )
        buttons, self._save = dialog_buttons(self, tr("Save as a new version"), hint)
        self.editor.textChanged.connect(self._edited)
        self.versions.activated.connect(self._load)
        self.editor.setPlainText(self._saved)
        panes = row(spacing=12)
        panes.addWidget(self.editor, 1)
        panes.addWidget(Card(column(self._preview, margins=12)), 1)
        top = row(label(tr("Guide"), "title"), STRETCH, self.versions)
        self.setLayout(column(top, panes, buttons, spacing=12, margins=18, grow=panes))

    @property
    def markdown(self) -> str:
        return self.editor.toPlainText()

    def accept(self) -> None:
        # If saving fails, the text stays here for another try.
        if self._store(self.markdown):
            super().accept()

    def reject(self) -> None:
        if self._may_discard():
            super().reject()

    def _may_discard(self) -> bool:
        edited = self.editor.document().isModified()
        return not edited or confirm(self, tr("Discard your changes to the guide?"), tr("Discard"))

    def _load(self, index: int) -> None:
        if self._may_discard():
            self._loaded = index
            self.editor.setPlainText(self.versions.itemData(index))
        self.versions.setCurrentIndex(self._loaded)

    def _edited(self) -> None:
        place = self._preview.verticalScrollBar().value()
        self._preview.show_markdown(self.markdown)
        self._preview.verticalScrollBar().setValue(place)
        self._save.setEnabled(self.markdown != self._saved)
