from odio_desktop.common.language import tr, tr_as, tr_n
from odio_desktop.corpus.lexicon import INNOCENT, REMOVED, VULGAR, Term, Word
from odio_desktop.corpus.state import Change
from odio_desktop.corpus.text import fold, shorten
from odio_desktop.softening.lexicon.annotating import plan_words
from odio_desktop.softening.lexicon.saved import lemma_key
from odio_desktop.softening.lexicon.word_lists import read_words, synonyms_in
from odio_desktop.ui.files import choose_file
from odio_desktop.ui.messages import confirm
from odio_desktop.ui.session import Session
from odio_desktop.ui.softening.pane import Pane
from odio_desktop.ui.tables import Rows
from odio_desktop.ui.tasks import attempt
from odio_desktop.ui.widgets import Card, button, column, field, label, row

_LISTS = tr("Word lists (*.txt *.csv *.tsv *.xlsx *.xls *.ods);;All files (*)")


class WordsPane(Pane):
    """The words that the finder knows, which the user extends or overrules."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.search, self.count = field(tr("Search"), tr("Search the words")), label(kind="muted")
        self.rows = Rows(
            tr("Words"), {tr("Lemma"): 240, tr("Milder"): 0, tr_as("origin", "From"): 320}, self._cells
        )
        self.lemma = field(tr("Lemma"), tr("A word or phrase"))
        self.milder = field(tr("Milder"), tr("Milder synonyms, best first"))
        self.remove = button(tr("Remove"), lambda: self._record(REMOVED))
        top = row(self.search, self.count, button(tr("Import a word list…"), self._import), grow=self.search)
        tools = row(
            self.lemma,
            self.milder,
            button(tr("Save"), lambda: self._record(VULGAR), "primary"),
            button(tr("Never flag"), lambda: self._record(INNOCENT)),
            self.remove,
        )
        card = Card(column(self.rows, tools, margins=10, grow=self.rows))
        self.setLayout(column(top, card, grow=card))
        self.setFocusProxy(self.search)
        self.search.textEdited.connect(lambda: self.refresh())
        self.rows.chosen.connect(self._fill)
        self.lemma.textChanged.connect(self._allow)
        for each in (self.lemma, self.milder):
            each.returnPressed.connect(lambda: self._record(VULGAR))

    def refresh(self, change: Change | None = None) -> None:
        own = self.swearing.saved_lexicon.wordlist.terms
        keys, wanted = {term.lemma for term in own}, fold(self.search.text().strip())
        starter = [term for term in self.swearing.lexicon.terms if lemma_key(term.lemma) not in keys]
        every = [*own, *sorted(starter, key=lambda term: fold(term.lemma))]
        listed = [
            term for term in every if not wanted or wanted in fold(" ".join((term.lemma, *term.milder)))
        ]
        self.rows.show_things(listed, lambda term: term.lemma == lemma_key(self.lemma.text()))
        self.count.setText(
            tr_n(
                len(every),
                "{n:,} lemma, {own:,} of them yours",
                "{n:,} lemmas, {own:,} of them yours",
                own=len(own),
            )
        )
        self._allow()

    def _cells(self, term: Term) -> list[str]:
        saved_lexicon = self.swearing.saved_lexicon
        listed = saved_lexicon.words.get(term.lemma, [])
        if len({entry.body.verdict for entry in listed}) > 1:
            origin = tr("Merged copies differ: save it again")
        elif not term.vulgar:
            origin = tr("Your list: never flagged")
        elif any(entry.body.verdict == VULGAR for entry in listed):
            origin = tr("Your list")
        elif term.lemma in saved_lexicon.by_lemma:
            origin = tr("Your annotation")
        else:
            origin = tr("Starter lexicon, model-labelled")
        return [term.lemma, " / ".join(self.swearing.lexicon.milder(term.lemma)), origin]

    def _fill(self) -> None:
        if term := self.rows.current:
            self.lemma.setText(term.lemma)
            self.milder.setText(" / ".join(term.milder))

    def _allow(self) -> None:
        listed = self.swearing.saved_lexicon.words.get(lemma_key(self.lemma.text()), [])
        self.remove.setEnabled(any(entry.body.verdict != REMOVED for entry in listed))

    def _record(self, verdict: str) -> None:
        word = Word(self.lemma.text(), synonyms_in(self.milder.text()) if verdict == VULGAR else (), verdict)
        if self.save(lambda corpus, by: plan_words(corpus, [word], by)):
            self.lemma.clear()
            self.milder.clear()
            self.lemma.setFocus()

    def _import(self) -> None:
        path = choose_file(self, tr("A word on each line, then any milder synonyms"), _LISTS)
        if path and (terms := attempt(self, tr("Reading the list…"), lambda _: read_words(path))):
            lines = [t.lemma + (f" → {' / '.join(t.milder)}" if t.milder else "") for t in terms[:5]]
            question = tr_n(
                len(terms),
                "Add {n:,} word to your list? It begins:",
                "Add {n:,} words to your list? It begins:",
            )
            if confirm(self, "\n".join([question, "", *(shorten(line, 80) for line in lines)]), tr("Add")):
                words = [Word(term.lemma, term.milder) for term in terms]
                self.save(
                    lambda corpus, by: plan_words(corpus, words, by, adding=True), tr("Saving the words…")
                )
