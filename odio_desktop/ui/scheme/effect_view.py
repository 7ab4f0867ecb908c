from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from odio_desktop.agreement.tallies import tally
from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr, tr_as
from odio_desktop.common.tasks import Job
from odio_desktop.corpus.state import Corpus
from odio_desktop.pages.blocks import figure
from odio_desktop.scheme.effects import Effect, effects_of, shift
from odio_desktop.ui.session import Plan
from odio_desktop.ui.tables import LINE_HEIGHT, PlainTable
from odio_desktop.ui.tasks import Background
from odio_desktop.ui.widgets import column, label, set_kind

_PAUSE_MS = 200


class EffectView(QWidget):
    """What a change would do to each question's gold, worked out while the user goes on typing."""

    ready = Signal(bool)  # whether there is a valid change, and its effect is on show

    def __init__(self, corpus: Corpus) -> None:
        super().__init__()
        self._corpus = corpus
        self._plan: Plan = list
        headers = [tr("Question"), tr("Gold"), tr_as("tweets", "Open"), tr("Crowd’s alpha"), tr("Also")]
        self.table = PlainTable(tr("Effect"), headers, [150, 130, 130, 130])
        self.table.setFixedHeight(4 * LINE_HEIGHT + 6)
        self.state, self.remarks = label(wrap=True), label(kind="small", wrap=True)
        self.setLayout(column(self.state, self.table, self.remarks, spacing=6))
        self._background = Background(self)
        self._background.finished.connect(self._arrived)
        self._pause = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._pause.timeout.connect(self._start)

    @property
    def busy(self) -> bool:
        return self._pause.isActive() or self._background.busy

    def work_out(self, plan: Plan) -> None:
        """`plan` runs in another thread, and may raise OdioError."""
        self.say(tr("Working out the effect…"), "muted")
        self._plan = plan
        self._pause.start()

    def say(self, text: str, kind: str = "error") -> None:
        """In place of the figures, which are out of date."""
        self.stop()
        self.table.setRowCount(0)
        self.remarks.clear()
        self._set_state(text, kind)
        self.ready.emit(False)

    def stop(self) -> None:
        self._pause.stop()
        self._background.cancel()

    def _set_state(self, text: str, kind: str) -> None:
        self.state.setText(text)
        set_kind(self.state, kind)

    def _start(self) -> None:
        corpus, plan = self._corpus, self._plan

        def work(_: object) -> tuple[bool, list[Effect]]:
            entries = plan()
            return bool(entries), effects_of(corpus, entries, lambda state: tally(state).alpha().value)

        self._background.start(work)

    def _arrived(self, job: Job[tuple[bool, list[Effect]]]) -> None:
        try:
            changes, effects = job.result()
        except OdioError as error:
            self.say(str(error))
            return
        # The table shows three lines, and a change must not hide below them.
        effects.sort(key=lambda e: e.is_none)
        self.table.fill(
            [(e.question, shift(e.gold), shift(e.open), shift(e.alpha, figure), e.remarks) for e in effects]
        )
        # The column is too narrow for all that a change to a scale brings.
        self.remarks.setText(
            "\n".join(f"{e.question}: {e.remarks}" for e in effects if e.steps_change or e.means_change)
        )
        self._set_state(
            tr("Effect on the tweets and on alpha") if changes else tr("Nothing has changed yet"), "heading"
        )
        self.ready.emit(changes)
