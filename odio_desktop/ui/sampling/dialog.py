from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.state import Corpus
from odio_desktop.sampling.options import MAX_SIZE, SampleOptions
from odio_desktop.sampling.sample import write_sample
from odio_desktop.ui.files import choose_file, choose_target
from odio_desktop.ui.forms import form
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.sampling.lists_editor import ListsEditor
from odio_desktop.ui.sampling.queries_dialog import QueriesDialog
from odio_desktop.ui.sampling.result_dialog import ResultDialog
from odio_desktop.ui.tasks import attempt
from odio_desktop.ui.widgets import (
    Dialog,
    LineLabel,
    button,
    dialog_buttons,
    row,
)

_DUMPS = tr("Dumps (*.csv *.tsv *.txt *.json *.jsonl *.ndjson *.gz *.zip *.js);;All files (*)")
_ABOUT = tr(
    "Picks candidates for annotation from a large file of tweets: those that have the terms below, and some "
    "at random. They are spread over the dates, without duplicates. Case and accents do not matter. "
    "The built-in lists are from Kunc and Saravia (2020)."
)


def sample_dump(parent: QWidget, corpus: Corpus | None) -> Path | None:
    """The file to import, if the user asked for that. `corpus` is the open project's."""
    dialog = SampleDialog(parent, corpus)
    run_dialog(dialog)
    return dialog.to_import


class SampleDialog(Dialog):
    """Choosing a dump, the word lists and the size of a sample."""

    def __init__(self, parent: QWidget, corpus: Corpus | None) -> None:
        super().__init__(parent, tr("Sample a dump"), 940, 640)
        self.to_import: Path | None = None
        self._dump: Path | None = None
        self._corpus = corpus
        usual = SampleOptions()
        self.choose = button(tr("Choose the dump…"), self._choose_dump)
        self._dump_name = LineLabel(
            tr("CSV, JSON or plain text, posts from X, Mastodon or Bluesky, or an account’s archive."),
            "muted",
        )
        self.most = QSpinBox(minimum=1, maximum=MAX_SIZE, value=usual.size, singleStep=500)
        self.random = QSpinBox(maximum=100, value=round(100 * usual.random), suffix=" %")
        self.seed = QSpinBox(maximum=999_999, value=usual.seed)
        self.text, self.id, self.date, self.encoding = (
            QLineEdit(placeholderText=tr_as("column or encoding", "Automatic")) for _ in range(4)
        )
        self.seed.setToolTip(tr("The same seed gives the same sample."))
        self.editor = ListsEditor()
        fields = row(
            form({tr("Tweets, at most"): self.most, tr("Of them at random"): self.random}),
            form({tr("Text column"): self.text, tr("Id column"): self.id}),
            form({tr("Date column"): self.date, tr("Encoding"): self.encoding}),
            form({tr("Seed"): self.seed}),
            spacing=20,
        )
        self.queries = button(tr("Search queries…"), self._show_queries)
        self.queries.setToolTip(tr("To collect a dump from X with these word lists"))
        buttons, self.pick = dialog_buttons(self, tr("Pick the tweets…"), self.queries)
        self.pick.setEnabled(False)
        dump = row(self.choose, self._dump_name, grow=self._dump_name)
        self.lay_out(_ABOUT, dump, fields, self.editor, buttons, grow=self.editor)
        # Spin boxes are lower than text fields, which would put the rows out of line.
        for box in (self.most, self.random, self.seed):
            box.setMinimumHeight(self.text.sizeHint().height())

    def accept(self) -> None:
        if not self._dump:
            return
        name = f"{self._dump.name.partition('.')[0]}-sample.csv"
        out = choose_target(self, tr("Where to put the sample"), name, "CSV (*.csv)", corpus=self._corpus)
        if not out:
            return
        columns = (field.text().strip() for field in (self.text, self.id, self.date, self.encoding))
        options = SampleOptions(self.most.value(), self.random.value() / 100, self.seed.value(), *columns)
        work = partial(write_sample, self._dump, out, self.editor.lists(), options)
        if summary := attempt(self, tr("Reading the dump…"), work):
            result = ResultDialog(self, summary, out)
            if run_dialog(result):
                # Read before the next question, during which the result's dialog is deleted.
                wanted = out if result.import_wanted else None
                if self.editor.may_discard():
                    self.to_import = wanted
                    super().accept()

    def reject(self) -> None:
        if self.editor.may_discard():
            super().reject()

    def _show_queries(self) -> None:
        run_dialog(QueriesDialog(self, self.editor.lists(), self._corpus))

    def _choose_dump(self) -> None:
        if path := choose_file(self, tr("The dump to sample"), _DUMPS):
            self._dump = path
            self._dump_name.setText(str(path))
            self.pick.setEnabled(True)
