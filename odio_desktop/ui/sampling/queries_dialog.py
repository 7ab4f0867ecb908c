from PySide6.QtWidgets import QApplication, QCheckBox, QPlainTextEdit, QWidget

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import number, tr
from odio_desktop.corpus.state import Corpus
from odio_desktop.sampling.options import QUERY_LIMITS, QueryOptions
from odio_desktop.sampling.queries import SearchQueries, search_queries
from odio_desktop.sampling.word_lists import WordLists
from odio_desktop.ui.files import choose_target
from odio_desktop.ui.forms import form
from odio_desktop.ui.messages import showing_errors
from odio_desktop.ui.widgets import STRETCH, Dialog, button, field, label, named, row, selector, set_kind

_ABOUT = tr(
    "These queries ask X’s API for the tweets that meet a rule of the word lists. Odio sends nothing: run "
    "them with a collector such as twarc2, and then sample the file that it saves."
)


class QueriesDialog(Dialog):
    """The search queries for the word lists, to copy or to save."""

    def __init__(self, parent: QWidget, lists: WordLists, corpus: Corpus | None) -> None:
        super().__init__(parent, tr("Search queries"), 820, 560)
        self._lists, self._corpus = lists, corpus
        self._queries = SearchQueries([], [])
        limits = {limit: number(limit) for limit in QUERY_LIMITS}
        self.limit = selector(tr("Length limit"), limits, QueryOptions().limit, letters=6)
        self.limit.setToolTip(tr("512 works with any access. A search of the full archive allows 1,024."))
        self.language = field(tr("Language"), tr("Any, or a code such as es"))
        self.retweets = QCheckBox(tr("Ask for retweets too"))
        self.lines = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Search queries"))
        self.outcome, self.warning = label(wrap=True), label(kind="warning", wrap=True)
        self.copy, self.save = button(tr("Copy"), self._copy), button(tr("Save…"), self._save, "primary")
        choices = row(
            form({tr("Length limit"): self.limit}),
            language := form({tr("Language"): self.language}),
            self.retweets,
            spacing=20,
            grow=language,
        )
        buttons = row(STRETCH, button(tr("Close"), self.reject), self.copy, self.save)
        self.lay_out(_ABOUT, choices, self.lines, self.outcome, self.warning, buttons, grow=self.lines)
        self.save.setDefault(True)
        for changed in (self.limit.currentIndexChanged, self.language.textChanged, self.retweets.toggled):
            changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        options = QueryOptions(self.limit.currentData(), self.language.text(), self.retweets.isChecked())
        try:
            self._queries = search_queries(self._lists, options)
        except OdioError as error:
            self._queries = SearchQueries([], [str(error)])
        is_ready = bool(self._queries.lines)
        self.lines.setPlainText("\n\n".join(self._queries.lines))  # they wrap, so a gap tells them apart
        self.outcome.setText(self._queries.headline() if is_ready else "")
        self.warning.setText("\n".join(self._queries.warnings))
        set_kind(self.warning, "warning" if is_ready else "error")
        for shown in (self.outcome, self.warning):
            shown.setVisible(bool(shown.text()))
        self.copy.setEnabled(is_ready)
        self.save.setEnabled(is_ready)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._queries.to_text())
        self.outcome.setText(f"{self._queries.headline()} {tr('Copied, a query on each line.')}")

    def _save(self) -> None:
        kinds = tr("Text files (*.txt)")
        if path := choose_target(self, tr("Save the queries"), "queries.txt", kinds, corpus=self._corpus):
            with showing_errors(self):
                self._queries.save(path)
                self.outcome.setText(f"{self._queries.headline()} {tr('Wrote {path}.', path=path.name)}")
