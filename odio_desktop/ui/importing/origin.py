from itertools import count
from typing import Any

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from odio_desktop.common.language import tr
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import shorten
from odio_desktop.importing import ImportOptions
from odio_desktop.importing.earlier_files import can_replace, earlier_files
from odio_desktop.importing.options import DECISIONS, PREDICTIONS, VOTES, Kind
from odio_desktop.importing.trial import ImportTrial
from odio_desktop.ui.messages import ask_text
from odio_desktop.ui.widgets import STRETCH, button, field, label, named, offer, row

_TYPING_PAUSE_MS = 300


class OriginChoices(QWidget):
    """What no file tells: the round, who decided and how, and what it replaces. Often it is hidden."""

    chosen = Signal(dict)  # fields of ImportOptions
    typing = Signal()

    def __init__(self, corpus: Corpus, options: ImportOptions) -> None:
        super().__init__()
        self._rounds, self._options = corpus.rounds, options
        self.choices: dict[str, Any] = {}  # the user's own, which hold whatever the reading
        self.round = named(QComboBox(placeholderText=tr("Which round?")), tr("Round"))
        self.round.setMinimumWidth(170)
        own = {options.round: tr("Round {name}", name=shorten(options.round, 20))} if options.round else {}
        more = {name: tr("More of round {name}", name=shorten(name, 20)) for name in reversed(self._rounds)}
        offer(self.round, {**more, **own, None: tr("A new round…")}, options.round or "")
        self.round.activated.connect(self._choose_round)
        self.replaces = named(QComboBox(), tr("The earlier file that this one replaces"))
        earlier = {f.name: tr("Replaces {name}", name=shorten(f.name, 40)) for f in earlier_files(corpus)}
        offer(self.replaces, {"": tr("Replaces: a file of the same name"), **earlier}, options.replaces)
        self.replaces.activated.connect(lambda: self._set(replaces=self.replaces.currentData()))
        self._by_title, self.by = label(tr("Decided by"), "muted"), field(tr("Decided by"))
        self.by.setText(options.by)
        self.me = button(tr("Me"), lambda: self.by.setText(options.author), "quiet")
        self.blind = QCheckBox(tr("Decided without seeing the votes"))
        self.blind.setChecked(options.blind)
        self.blind.clicked.connect(lambda on: self._set(blind=on))
        self.model = field(tr("The model’s name"), tr("The model’s name"))
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(lambda: self._set(by=self.by.text(), model=self.model.text()))
        for each in (self.by, self.model):
            each.setMaximumWidth(170)
            each.textChanged.connect(self._typed)
        self._parts = (self.round, self.replaces, self._by_title, self.by, self.me, self.blind, self.model)
        self.setLayout(row(*self._parts, STRETCH, spacing=10))
        self.hide()

    @property
    def is_typing(self) -> bool:
        return self._pause.isActive()

    @property
    def needs_round(self) -> bool:
        return not self.round.isHidden() and self._options.round is None and not self._options.replaces

    def show_trial(self, trial: ImportTrial, options: ImportOptions) -> None:
        self._options, files = options, trial.columns
        roundless = any(each.role == VOTES and not each.named(Kind.ROUND) for each in files)
        self.round.setVisible(bool(self._rounds and (options.round or roundless)))
        replacing = [can_replace(columns) for columns in files if columns.role == VOTES] == [True]
        self.replaces.setVisible(bool(options.replaces) or (replacing and self.replaces.count() > 1))
        decides = options.blind or DECISIONS in (options.role, *(each.role for each in files))
        if not self.is_typing and self.by.text() != options.by:
            with QSignalBlocker(self.by):
                self.by.setText(options.by)
        for each in (self._by_title, self.by, self.me, self.blind):
            each.setVisible(decides)
        self.model.setVisible(any(c.role == PREDICTIONS and not c.named(Kind.PERSON) for c in files))
        self.setVisible(not all(each.isHidden() for each in self._parts))

    def _set(self, **choices: object) -> None:
        self.choices |= choices
        self.chosen.emit(choices)

    def _typed(self) -> None:
        self.typing.emit()
        self._pause.start()

    def _choose_round(self) -> None:
        name = self.round.currentData()
        if name is None:
            free = next(str(n) for n in count(len(self._rounds) + 1) if str(n) not in self._rounds)
            prompt = tr(
                "Its votes are added beside the earlier ones, and get an alpha of their own. Its name:"
            )
            name = ask_text(self, tr("A new round"), prompt, tr("Continue"), [free]) or self._options.round
            if name and self.round.findData(name) < 0:
                self.round.insertItem(
                    self.round.count() - 1, tr("New round {name}", name=shorten(name, 20)), name
                )
        self.round.setCurrentIndex(self.round.findData(name) if name else -1)
        self._set(round=name)
