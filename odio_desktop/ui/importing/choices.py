from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QMenu, QSpinBox, QWidget

from odio_desktop.common.language import tr
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import shorten
from odio_desktop.importing import ImportOptions
from odio_desktop.importing.items import has_escapes, reads_line_breaks
from odio_desktop.importing.options import BY_ID, BY_TEXT, DECISIONS, ITEMS, PREDICTIONS, VOTERS, VOTES, Kind
from odio_desktop.importing.people import could_be_one_voter, is_one_per_voter
from odio_desktop.importing.trial import ImportTrial
from odio_desktop.importing.turns import likely_turns
from odio_desktop.importing.votes import MAX_COUNT
from odio_desktop.ui.files import choose_file
from odio_desktop.ui.widgets import (
    STRETCH,
    add_check,
    button,
    caption,
    column,
    label,
    named,
    offer,
    row,
    selector,
)

_ROLES = {
    VOTES: tr("Votes"),
    DECISIONS: tr("Decisions (final labels)"),
    ITEMS: tr("Texts only"),
    PREDICTIONS: tr("A model’s predictions"),
    VOTERS: tr("Voters’ attributes"),
}
_MATCHES = {None: tr("Match: automatic"), BY_ID: tr("Match by id"), BY_TEXT: tr("Match by text")}
# not translated: names of encodings
_ENCODINGS = ("UTF-8", "Windows-1252", "Windows-1250", "ISO-8859-2", "Mac-Roman", "UTF-16")
_HEADERS = {None: tr("Header: automatic"), True: tr("The first row is a header"), False: tr("No header")}


class ImportChoices(QWidget):
    """How the files are read: what they hold, and the choices that follow from that."""

    chosen = Signal(dict)  # fields of ImportOptions

    def __init__(self, corpus: Corpus) -> None:
        super().__init__()
        self._options, self._has_items = ImportOptions(), len(corpus.items) > 0
        self.role = named(QComboBox(placeholderText=tr("Choose…")), tr("What the rows hold"))
        offer(self.role, _ROLES)
        encodings = {name: name or tr("Encoding: automatic") for name in ("", *_ENCODINGS)}
        self.encoding = selector(tr("Encoding"), encodings, letters=0)
        self.encoding.setToolTip(tr("If accents look wrong in the preview, choose how the file was saved."))
        self.header = selector(tr("Header"), _HEADERS, letters=0)
        self.match = selector(tr("How rows find their tweets"), _MATCHES, letters=0)
        self.empty = named(QComboBox(placeholderText=tr("An empty cell?")), tr("What an empty cell means"))
        offer(self.empty, {True: tr("Empty: none"), False: tr("Empty: no answer")})
        combos = {"role": self.role, "encoding": self.encoding, "header": self.header, "match": self.match}
        for name, combo in (combos | {"empty_is_answer": self.empty}).items():
            combo.activated.connect(lambda _, name=name, combo=combo: self._set(name, combo.currentData()))
        self.per_voter = QCheckBox(tr("Each file is one voter"))
        self.per_voter.clicked.connect(lambda on: self._set("voter_per_file", on))
        self.line_breaks = QCheckBox(tr("\\n is a line break"))
        self.line_breaks.clicked.connect(lambda on: self._set("line_breaks", on))
        self.out_of = named(QSpinBox(maximum=MAX_COUNT), tr("How many voted on each item?"))
        self.out_of.setKeyboardTracking(False)
        self.out_of.setPrefix(tr("Yes votes out of") + " ")
        self.out_of.setSpecialValueText(tr("Yes votes out of…"))
        self.out_of.valueChanged.connect(lambda number: self._set("out_of", number or None))
        self.sheets = button(tr("Sheets"))
        self.sheets_menu = QMenu(self.sheets)
        self.sheets.setMenu(self.sheets_menu)
        self._likely_turns: list[str] = []
        self.turns = QCheckBox()
        self.turns.clicked.connect(lambda on: self._set("context", self._likely_turns if on else ()))
        self.scheme = button(tr("Use a scheme file…"), self._choose_scheme, "quiet")
        title, of_file = label(tr("Import as"), "muted"), (self.sheets, self.header, self.encoding)
        first = row(title, self.role, self.match, STRETCH, *of_file, self.scheme, spacing=10)
        rare = (self.per_voter, self.line_breaks, self.empty, self.out_of, self.turns)
        self.setLayout(column(first, row(*rare, STRETCH, spacing=10), spacing=6))
        for each in (*rare, self.match, self.sheets):
            each.hide()

    def show_trial(self, trial: ImportTrial, options: ImportOptions) -> None:
        self._options, roles = options, {columns.role for columns in trial.columns}
        unsure = any(c.doubt and not (c.unsure_kind or c.empty) for c in trial.columns)
        if unsure and not options.role:
            self.role.setCurrentIndex(-1)
        elif roles:
            roles = roles - {PREDICTIONS} or roles
            self.role.setCurrentIndex(self.role.findData(next(iter(roles))) if len(roles) == 1 else -1)
        self.header.setCurrentIndex([*_HEADERS].index(options.header))
        self.header.setVisible(any(table.first_row for table in trial.tables))
        self._show_sheets(trial)
        self.match.setVisible(self._has_items and VOTERS not in roles)
        self.per_voter.setVisible(any(map(could_be_one_voter, trial.columns)))
        files = trial.plan.summary.files if trial.plan else []
        credited = any(file.role == VOTES and file.person for file in files)
        self.per_voter.setChecked(credited or is_one_per_voter(trial.columns, options))
        self.line_breaks.setVisible(any(map(has_escapes, trial.columns)))
        self.line_breaks.setChecked(
            any(reads_line_breaks(each, options.line_breaks) for each in trial.columns)
        )
        empty = [is_answer for columns in trial.columns for _, is_answer in columns.empty.values()]
        is_open = options.empty_is_answer is None and any(c.doubt for c in trial.columns if c.empty)
        self.empty.setVisible(bool(empty))
        self.empty.setCurrentIndex(-1 if is_open else self.empty.findData(any(empty)))
        with QSignalBlocker(self.out_of):
            self.out_of.setValue(options.out_of or 0)
        self.out_of.setVisible(bool(options.out_of) or any(c.named(Kind.YES_COUNTS) for c in trial.columns))
        if not options.context:
            self._likely_turns = [*dict.fromkeys(name for c in trial.columns for name in likely_turns(c))]
        names = shorten(", ".join(options.context or self._likely_turns), 60)
        self.turns.setText(caption(tr("Read before the text: {names}", names=names)))
        self.turns.setChecked(bool(options.context))
        self.turns.setVisible(bool(names))

    def _show_sheets(self, trial: ImportTrial) -> None:
        every = [*dict.fromkeys(table.sheet for table in trial.tables if table.sheet)]
        read = {*self._options.sheets} or {each.table.sheet for each in trial.columns} or {*every}
        self.sheets_menu.clear()
        for sheet in every:
            toggled = [each for each in every if (each in read) != (each == sheet)]
            add_check(
                self.sheets_menu,
                caption(shorten(sheet, 60)),
                sheet in read,
                partial(self._set, "sheets", toggled),
            )
        self.sheets.setVisible(len(every) > 1)

    def _set(self, name: str, choice: object) -> None:
        self.chosen.emit({name: choice})

    def _choose_scheme(self) -> None:
        path: Path | None = None
        if self._options.scheme is None:
            path = choose_file(self, tr("Questions of your own"), tr("Schemes (*.toml)"))
        title = (
            tr("Scheme: {name}", name=shorten(path.name, 24)) + "  ✕" if path else tr("Use a scheme file…")
        )
        self.scheme.setText(caption(title))
        self._set("scheme", path)
