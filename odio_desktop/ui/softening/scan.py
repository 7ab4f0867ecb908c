from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QObject, Signal

from odio_desktop.common.errors import OdioError
from odio_desktop.common.tasks import Job
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.state import Change
from odio_desktop.learning.trainer import TrainerUpdate
from odio_desktop.softening.lexicon.finding import Finds, scan, swearing_in
from odio_desktop.softening.lexicon.saved import SavedLexicon, Wordlist
from odio_desktop.ui.tasks import Background, Poller

if TYPE_CHECKING:
    from odio_desktop.softening.lexicon.finder import Lexicon
    from odio_desktop.ui.session import Session

_PAUSE_SECONDS = 1.5


class SwearingScan(QObject):
    """The project's lexicon and its finds in every tweet, kept up to date from the first training on."""

    found = Signal()  # `finds` or `failure` has changed

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._session, self.failure = session, ""
        self.finds: Finds | None = None  # they may lag behind the lexicon, but never belong to other rows
        self._cuts: Ints | None = None  # as the trainer has them
        self._scanned: Wordlist | None = None
        self._wanted, self._background = False, Background(self)
        self._pause = Poller(self, self._scan, _PAUSE_SECONDS)
        self._background.finished.connect(self._arrived)
        session.closing.connect(self._stop)
        session.news.connect(self._start_after_training)

    @property
    def saved_lexicon(self) -> SavedLexicon:
        return self._session.project.softener.saved_lexicon

    @property
    def lexicon(self) -> "Lexicon":
        return self._session.project.softener.lexicon

    @property
    def busy(self) -> bool:
        return self._background.busy or self._pause.is_active

    def want_finds(self) -> None:
        self._wanted = True
        self._scan()

    def notice(self, change: Change) -> None:
        if change.everything and not change.same_rows:
            self._background.cancel()
            self.finds = self._scanned = self._cuts = None
        if change.alters_lexicon and self._wanted:
            self._pause.start()

    def _scan(self) -> None:
        # A scan under way may end first, or steady annotation would never let one finish.
        if self._background.busy:
            self._pause.start()
            return
        self._pause.stop()
        wordlist = self.saved_lexicon.wordlist.without_synonyms()
        if wordlist != self._scanned:
            self._scanned = wordlist
            self._background.start(scan(self._session.project.corpus, wordlist).in_process)
        else:
            self._tell_trainer()

    def _arrived(self, job: Job[Finds]) -> None:
        try:
            self.finds, self.failure = job.result(), ""
        except OdioError as error:
            self.failure, self._scanned = str(error), None
        self._tell_trainer()
        self.found.emit()

    def _tell_trainer(self) -> None:
        cuts = swearing_in(self._session.project.corpus, self.saved_lexicon, self.finds or Finds())
        if len(cuts) if self._cuts is None else not np.array_equal(cuts, self._cuts):
            self._cuts = cuts
            self._session.trainer.predict_without(cuts)

    def _start_after_training(self, news: TrainerUpdate) -> None:
        if news.predictions and not self._wanted:
            self.want_finds()

    def _stop(self) -> None:
        self._wanted = False
        self._pause.stop()
        self._background.cancel()
