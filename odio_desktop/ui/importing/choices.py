from dataclasses import replace
from itertools import count
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from odio_desktop.common.language import tr
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import shorten
from odio_desktop.importing import ImportOptions
from odio_desktop.importing.earlier_files import can_replace, earlier_files
from odio_desktop.importing.items import has_escapes, reads_line_breaks
from odio_desktop.importing.options import BY_ID, BY_TEXT, DECISIONS, ITEMS, PREDICTIONS, VOTERS, VOTES, Kind
from odio_desktop.importing.people import could_be_one_voter, is_one_per_voter
from odio_desktop.importing.trial import ImportTrial
from odio_desktop.importing.turns import likely_turns
from odio_desktop.ui.files import choose_file
from odio_desktop.ui.messages import ask_text
from odio_desktop.ui.widgets import STRETCH, button, caption, column, label, named, offer, row, selector

_ROLES = {
    VOTES: tr("Votes"),
    DECISIONS: tr("Decisions (final labels)"),
    ITEMS: tr("Texts only"),
    PREDICTIONS: tr("A model’s predictions"),
    VOTERS: tr("Voters’ attributes"),
}
_MATCHES = {None: tr("Match: automatic"), BY_ID: tr("Match by id"), BY_TEXT: tr("Match by text")}
_TYPING_PAUSE_MS = 300


class ImportChoices(QWidget):
    """What the files hold, and the choices that follow from that."""

    changed = Signal()
    typing = Signal()

    def __init__(self, corpus: Corpus, author: str) -> None:
        super().__init__()
        self._rounds = corpus.rounds
        self.options = ImportOptions(author=author, by=author)
        self.role = named(QComboBox(placeholderText=tr("Choose…")), tr("What the rows hold"))
        offer(self.role, _ROLES)
        self.role.activated.connect(lambda: self._set(role=self.role.currentData()))
        self.round = named(QComboBox(placeholderText=tr("Which round?")), tr("Round"))
        self.round.setMinimumWidth(170)
        more = {name: tr("More of round {name}", name=shorten(name, 20)) for name in reversed(self._rounds)}
        offer(self.round, {**more, None: tr("A new round…")})
        self.round.activated.connect(self._choose_round)
        self._by_title, self.by = label(tr("Decided by"), "muted"), named(QLineEdit(author), tr("Decided by"))
        self.by.setMaximumWidth(150)
        self.model = named(QLineEdit(placeholderText=tr("The model’s name")), tr("The model’s name"))
        self.model.setMaximumWidth(170)
        self.model.textEdited.connect(self._typed)
        self.match = selector(tr("How rows find their tweets"), _MATCHES, letters=0)
        self._has_items = len(corpus.items) > 0
        self.match.activated.connect(lambda: self._set(match=self.match.currentData()))
        self.per_voter = QCheckBox(tr("Each file is one voter"))
        self.per_voter.clicked.connect(lambda on: self._set(voter_per_file=on))
        # The dialog puts this beside the outcome, whose warning points to it.
        self.replaces = named(QComboBox(), tr("The earlier file that this one replaces"))
        earlier = {f.name: tr("Replaces {name}", name=shorten(f.name, 40)) for f in earlier_files(corpus)}
        offer(self.replaces, {"": tr("Replaces: a file of the same name"), **earlier})
        self.replaces.activated.connect(lambda: self._set(replaces=self.replaces.currentData()))
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(lambda: self._set(by=self.by.text(), model=self.model.text()))
        self.by.textEdited.connect(self._typed)
        self.line_breaks = QCheckBox(tr("\\n is a line break"))
        self.line_breaks.clicked.connect(lambda on: self._set(line_breaks=on))
        self.empty = named(QComboBox(placeholderText=tr("An empty cell?")), tr("What an empty cell means"))
        offer(self.empty, {True: tr("Empty: none"), False: tr("Empty: no answer")})
        self.empty.activated.connect(lambda: self._set(empty_is_answer=self.empty.currentData()))
        self._likely_turns: list[str] = []
        self.turns = QCheckBox()
        self.turns.clicked.connect(lambda on: self._set(context=self._likely_turns if on else ()))
        self.scheme = button(tr("Use a scheme file…"), self._choose_scheme, "quiet")
        optional = (
            self.round,
            self._by_title,
            self.by,
            self.model,
            self.match,
            self.per_voter,
            self.line_breaks,
            self.empty,
        )
        first = row(label(tr("Import as"), "muted"), self.role, *optional, STRETCH, self.scheme, spacing=10)
        self.setLayout(column(first, self.turns, spacing=6))
        for each in (*optional, self.replaces, self.turns):
            each.hide()

    @property
    def needs_round(self) -> bool:
        return not self.round.isHidden() and self.options.round is None and not self.options.replaces

    def show_trial(self, trial: ImportTrial) -> None:
        roles = {columns.role for columns in trial.columns}
        unsure = any(c.doubt and not (c.unsure_kind or c.empty) for c in trial.columns)
        if unsure and not self.options.role:
            self.role.setCurrentIndex(-1)
        elif roles:
            roles = roles - {PREDICTIONS} or roles
            self.role.setCurrentIndex(self.role.findData(next(iter(roles))) if len(roles) == 1 else -1)
        roundless = any(each.role == VOTES and not each.named(Kind.ROUND) for each in trial.columns)
        self.round.setVisible(bool(self.options.round or (roundless and self._rounds)))
        self.model.setVisible(any(c.role == PREDICTIONS and not c.named(Kind.PERSON) for c in trial.columns))
        self.match.setVisible(self._has_items and VOTERS not in roles)
        self.per_voter.setVisible(any(map(could_be_one_voter, trial.columns)))
        files = trial.plan.summary.files if trial.plan else []
        credited = any(file.role == VOTES and file.person for file in files)
        self.per_voter.setChecked(credited or is_one_per_voter(trial.columns, self.options))
        replacing = [can_replace(columns) for columns in trial.columns if columns.role == VOTES] == [True]
        self.replaces.setVisible(bool(self.options.replaces) or (replacing and self.replaces.count() > 1))
        for each in (self._by_title, self.by):
            each.setVisible(DECISIONS in roles)
        self.line_breaks.setVisible(any(map(has_escapes, trial.columns)))
        self.line_breaks.setChecked(
            any(reads_line_breaks(columns, self.options.line_breaks) for columns in trial.columns)
        )
        empty = [is_answer for columns in trial.columns for _, is_answer in columns.empty.values()]
        is_open = self.options.empty_is_answer is None and any(c.doubt for c in trial.columns if c.empty)
        self.empty.setVisible(bool(empty))
        self.empty.setCurrentIndex(-1 if is_open else self.empty.findData(any(empty)))
        if not self.options.context:
            self._likely_turns = [*dict.fromkeys(name for c in trial.columns for name in likely_turns(c))]
        names = shorten(", ".join(self._likely_turns), 60)
        self.turns.setText(caption(tr("Read before the text: {names}", names=names)))
        self.turns.setVisible(bool(self._likely_turns))

    def _set(self, **choice: object) -> None:
        self.options = replace(self.options, **choice)  # type: ignore[arg-type]
        self.changed.emit()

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
            name = ask_text(self, tr("A new round"), prompt, tr("Continue"), [free]) or self.options.round
            if name and self.round.findData(name) < 0:
                self.round.insertItem(
                    self.round.count() - 1, tr("New round {name}", name=shorten(name, 20)), name
                )
        self.round.setCurrentIndex(self.round.findData(name) if name else -1)
        self._set(round=name)

    def _choose_scheme(self) -> None:
        path: Path | None = None
        if self.options.scheme is None:
            path = choose_file(self, tr("Questions of your own"), tr("Schemes (*.toml)"))
        title = (
            tr("Scheme: {name}", name=shorten(path.name, 24)) + "  ✕" if path else tr("Use a scheme file…")
        )
        self.scheme.setText(caption(title))
        self._set(scheme=path)
