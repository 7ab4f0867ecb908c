"""What shows in the place of a tweet when there is none to answer."""

from PySide6.QtCore import Qt

from odio_desktop.adjudication.empty_queue import EmptyQueue
from odio_desktop.ui.widgets import STRETCH, Card, button, column, label, row


class EmptyCard(Card):
    """A title, a sentence, and perhaps a button to the next thing to do."""

    def __init__(self) -> None:
        self.title, self.text = label(kind="title"), label(kind="muted", wrap=True)
        self.button, self.shown = button("", kind="primary"), EmptyQueue("", "")
        for each in (self.title, self.text):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        call = row(STRETCH, self.button, STRETCH)
        super().__init__(column(STRETCH, self.title, self.text, call, STRETCH, spacing=14, margins=60))

    def explain(self, empty: EmptyQueue) -> None:
        self.shown = empty
        self.title.setText(empty.title)
        self.text.setText(empty.text)
        self.button.setText(empty.button)
        self.button.setVisible(bool(empty.button))
