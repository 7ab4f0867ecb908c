from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from odio_desktop.common.language import tr
from odio_desktop.corpus.text import person_key, shorten
from odio_desktop.ui.session import Session
from odio_desktop.ui.widgets import label, row, tab_button


class NameBanner(QWidget):
    """Warns whoever opens a packet that was made for another name."""

    def __init__(self, session: Session, change_name: Callable[[], object]) -> None:
        super().__init__()
        self._session = session
        self.warning = label(kind="warning", wrap=True)
        self.change = tab_button(tr("Change your name…"), change_name)
        self.keep = tab_button(tr("Keep my name"), self.hide)
        self.setLayout(row(self.warning, self.change, self.keep, margins=(12, 8, 12, 0), grow=self.warning))

    def refresh(self) -> None:
        packet, author = self._session.project.corpus.packet, self._session.author
        owner = packet.assignment.owner if packet else author
        self.warning.setText(
            tr(
                "This packet was made for {owner}, but your answers are saved as "
                "{author}. Packets answered under one name count as one person’s.",
                owner=shorten(owner, 40),
                author=shorten(author, 40),
            )
        )
        self.setVisible(person_key(owner) != person_key(author))
