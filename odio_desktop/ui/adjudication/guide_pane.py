from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from odio_desktop.common.language import tr
from odio_desktop.project.project import Project
from odio_desktop.ui.documents import DocumentView
from odio_desktop.ui.widgets import STRETCH, column, label, row, tab_button


class GuidePane(QWidget):
    """The guide, as high as the screen, for reading beside the tweet."""

    def __init__(self) -> None:
        super().__init__()
        self.text = DocumentView(tr("Guide"))
        self.text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.text.document().setDocumentMargin(0)
        self.edit, self._version = tab_button(tr("Edit…"), kind="quiet"), label(kind="small")
        self.setLayout(
            column(self.text, row(self._version, STRETCH, self.edit), spacing=2, margins=(8, 8, 0, 0))
        )

    def refresh(self, project: Project) -> None:
        versions, current = project.corpus.guide_versions, project.corpus.guide
        self.text.show_markdown(project.guide)
        self._version.setText(tr("Version {number}", number=versions.index(current) + 2 if current else 1))
