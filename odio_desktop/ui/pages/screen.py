"""What screens of figures share: topics at the left, a page computed in the background, tools above it."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Job
from odio_desktop.corpus.state import Change
from odio_desktop.pages.blocks import Paragraph, ScreenBlock
from odio_desktop.ui.commands import Handlers
from odio_desktop.ui.look import sized
from odio_desktop.ui.pages.page import Page
from odio_desktop.ui.session import Session
from odio_desktop.ui.tasks import Background
from odio_desktop.ui.widgets import Card, column, label, offer, row, selector, topic_list


class PageScreen(QWidget):
    """What screens of figures share."""

    picked = Signal(object)

    def __init__(self, session: Session, topics: Mapping[str, str]) -> None:
        super().__init__()
        self.session, self._topics = session, list(topics)
        self.question: QComboBox = selector(tr("Question"))
        self.topics = topic_list(topics.values())
        self.page, self.state, self.background = Page(), label(tr("Computing…"), "small"), Background(self)
        self.tools, self.side = row(), column(self.question, self.topics, margins=10, grow=self.topics)
        side = sized(Card(self.side), width=240)
        self.main = column(row(self.tools, self.state, grow=self.tools), self.page, grow=self.page)
        self.setLayout(row(side, self.main, spacing=11, margins=(12, 10, 8, 0), grow=self.main))
        self.state.hide()
        self.setFocusProxy(self.topics)
        self.page.picked.connect(self.picked)
        self.question.activated.connect(self.refresh)
        self.topics.currentRowChanged.connect(self.refresh)
        self.background.finished.connect(self._arrived)
        session.changed.connect(self._changed)

    @property
    def topic(self) -> str:
        return self._topics[self.topics.currentRow()]

    @property
    def key(self) -> str:
        return str(self.question.currentData() or "")

    def show_topic(self, topic: str) -> None:
        self.topics.setCurrentRow(self._topics.index(topic))

    def commands(self) -> Handlers:
        return {}

    def work(self) -> Callable[[], Sequence[ScreenBlock]]:
        """What another thread is to compute for the chosen question and topic."""
        raise NotImplementedError

    def show_tools(self) -> None:
        """Called whenever the page is about to change, and when it has."""

    def choices(self) -> dict[str, str]:
        """The questions' titles by key."""
        return {question.key: question.title for question in self.session.project.corpus.scheme.questions}

    def refresh(self) -> None:
        offer(self.question, self.choices(), self.key)
        # Figures of another topic or an older state must not stay on show under the new heading.
        self.page.show_blocks([] if self.key else [Paragraph(tr("Import some votes or texts first."))])
        self.show_tools()
        if self.key:
            work = self.work()
            self.state.show()
            self.background.start(lambda _: work())

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.background.cancel()

    def _changed(self, _: Change) -> None:
        if self.isVisible():
            self.refresh()

    def _arrived(self, job: Job[Sequence[ScreenBlock]]) -> None:
        self.state.hide()
        try:
            self.page.show_blocks(job.result())
        except OdioError as error:
            self.page.show_blocks([Paragraph(str(error), "warning")])
        self.show_tools()
