from PySide6.QtCore import Signal

from odio_desktop.common.bidi import is_right_to_left
from odio_desktop.common.language import number, tr, tr_as
from odio_desktop.corpus.state import Change
from odio_desktop.corpus.text import fold
from odio_desktop.softening.lexicon.browsing import Occurrence, concordance
from odio_desktop.softening.lexicon.finding import Finds
from odio_desktop.ui.look import sized
from odio_desktop.ui.session import Session
from odio_desktop.ui.softening.pane import Pane
from odio_desktop.ui.tables import Rows
from odio_desktop.ui.widgets import Card, column, field, label, row

Lemma = tuple[str, list[Occurrence]]
_BEFORE = 28


def _lemma_cells(lemma: Lemma) -> list[str]:
    name, uses = lemma
    return [name, number(len(uses)), number(sum(use.annotation is not None for use in uses))]


def _use_cells(use: Occurrence) -> list[str]:
    text = use.context[1]
    before = "…" * (use.start > _BEFORE) + text[max(use.start - _BEFORE, 0) : use.start]
    milder = (" / ".join(use.annotation.milder) or tr("no milder synonym")) if use.annotation else "–"
    line = [before, text[use.start : use.end], text[use.end :]]
    return [*(reversed(line) if is_right_to_left(text) else line), milder]


class LemmasPane(Pane):
    """Each lemma in all its contexts."""

    opened = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.search, self.hint = field(tr("Search"), tr("Search the lemmas")), label(kind="small")
        self._every: dict[str, list[Occurrence]] = {}
        of_lemmas = {tr("Lemma"): 0, tr("Uses"): 60, tr_as("uses", "Annotated"): 84}
        of_uses = {tr("Before"): 235, tr("Form"): 130, tr("After"): 0, tr("Annotated as"): 150}
        self.lemmas = Rows(tr("Lemmas"), of_lemmas, _lemma_cells, at_right=(1, 2))
        self.uses = Rows(tr("Contexts"), of_uses, _use_cells, at_right=(0,))
        left = Card(column(self.search, self.lemmas, margins=10, grow=self.lemmas))
        sized(left, minimumWidth=140, maximumWidth=330)
        right = Card(column(self.uses, self.hint, margins=10, grow=self.uses))
        self.setLayout(row(left, right, spacing=10, grow=right))
        self.setFocusProxy(self.lemmas)
        self.search.textEdited.connect(self._list)
        self.lemmas.chosen.connect(self._show_uses)
        self.uses.activated.connect(lambda: self.opened.emit(self.uses.current))
        self.swearing.found.connect(self._found)

    def refresh(self, change: Change | None = None) -> None:
        self._every = concordance(self.corpus, self.swearing.saved_lexicon, self.swearing.finds or Finds())
        self._list()

    def _list(self) -> None:
        wanted, before, finds = fold(self.search.text().strip()), self.lemmas.current, self.swearing.finds
        listed = [lemma for lemma in self._every.items() if wanted in fold(lemma[0])]
        self.lemmas.show_things(listed, lambda lemma: before is not None and lemma[0] == before[0])
        found = tr("Double-click a line to annotate it.") if listed else tr("No lemma to show.")
        self.hint.setText(
            self.swearing.failure or (tr("Looking for vulgar expressions…") if finds is None else found)
        )
        self._show_uses()

    def _show_uses(self) -> None:
        self.uses.show_things(self.lemmas.current[1] if self.lemmas.current else [], lambda _: True)
