from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QComboBox, QFileDialog, QWidget

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.learning import hub
from odio_desktop.ui.messages import confirm, show_error
from odio_desktop.ui.tasks import attempt
from odio_desktop.ui.widgets import button, column, label, named, row


def _download(parent: QWidget, name: str) -> bool:
    return bool(attempt(parent, tr("Downloading {name}…", name=name), hub.download(name).in_process))


def with_downloads(parent: QWidget, action: Callable[[], object]) -> None:
    """Run an action and show its error. If it lacks a model, offer to download that first."""
    fetched: set[str] = set()
    while True:
        try:
            action()
            return
        except OdioError as error:
            if not isinstance(error, hub.NotDownloaded) or error.name in fetched:
                show_error(parent, error)
                return
            name = error.name
        question = tr(
            "“{name}” is not on this computer. Download it from the Hugging Face hub? It may be large.",
            name=name,
        )
        if not (confirm(parent, question, tr("Download")) and _download(parent, name)):
            return
        fetched.add(name)


class HubField(QWidget):
    """A field for a pretrained model: a hub name, which is downloaded only on request, or a folder."""

    def __init__(self, offered: Sequence[str], chosen: str, when_empty: str) -> None:
        super().__init__()
        self.names = named(QComboBox(editable=True), tr("A model’s hub name or folder"))
        self.state, self._when_empty = label(kind="small", wrap=True), when_empty
        self.names.addItems(["", *offered])
        self.names.setCurrentText(chosen)
        self.download = button(tr("Download"), self._download)
        top = row(self.names, button(tr("Folder…"), self._browse), self.download, grow=self.names)
        self.setLayout(column(top, self.state, spacing=4))
        self.setEnabled(hub.has_neural())
        self.names.currentTextChanged.connect(self._show_state)
        self._show_state()

    @property
    def name(self) -> str:
        return self.names.currentText().strip()

    def _show_state(self) -> None:
        state, missing = self._when_empty, False
        try:
            if not hub.has_neural():
                state = hub.HOW_TO_GET_NEURAL
            elif self.name and hub.local_folder(self.name):
                state = tr("It is on this computer.")
        except hub.NotDownloaded:
            state, missing = tr("Not on this computer. Download fetches it from the Hugging Face hub."), True
        except OdioError as error:
            state = str(error)
        self.state.setText(state)
        self.download.setEnabled(missing)

    def _browse(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("The model’s folder")):
            self.names.setCurrentText(folder)

    def _download(self) -> None:
        _download(self, self.name)
        self._show_state()
