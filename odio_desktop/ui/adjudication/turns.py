from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QTextEdit

from odio_desktop.common.language import tr
from odio_desktop.corpus.text import shorten
from odio_desktop.ui.documents import DocumentWriter, restyle
from odio_desktop.ui.widgets import named

_MOST_OF_CARD = 0.42  # beyond that they scroll, so that the text itself stays in view


class Turns(QTextEdit):
    """What is read before the text: the post that it answers, or the earlier turns, in order."""

    def __init__(self) -> None:
        super().__init__(readOnly=True)
        named(self, tr("What comes before the tweet"), "bare")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._turns: Sequence[tuple[str, str]] = ()
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        # The last turn is the one that the text answers.
        self.verticalScrollBar().rangeChanged.connect(self._show_last)
        self.hide()

    def restyle(self) -> None:
        restyle(self.document())

    def show_turns(self, turns: Sequence[tuple[str, str]]) -> None:
        if turns != self._turns:
            self._turns = turns
            self.setVisible(bool(turns))
            with DocumentWriter(self) as writer:
                for name, text in turns:
                    writer.paragraph(3).direct(text).write(f"{shorten(name, 30)}  ", "faint").write(
                        text, "turn"
                    )
            self._show_last()

    def sizeHint(self) -> QSize:
        room = card.height() * _MOST_OF_CARD if (card := self.parentWidget()) else 0
        return QSize(0, int(min(self.document().size().height() + 2, room)))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def _show_last(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
