from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.lexicon import LANGUAGES, Expression
from odio_desktop.corpus.state import Change
from odio_desktop.softening.lexicon.annotating import plan_language
from odio_desktop.softening.lexicon.browsing import Occurrence
from odio_desktop.softening.lexicon.table import export_table, plan_table
from odio_desktop.ui.commands import Handlers
from odio_desktop.ui.files import DATA_FILES, choose_file
from odio_desktop.ui.look import sized
from odio_desktop.ui.messages import confirm, show_notice
from odio_desktop.ui.session import Session
from odio_desktop.ui.softening.annotate import AnnotatePane
from odio_desktop.ui.softening.lemmas import LemmasPane
from odio_desktop.ui.softening.pairs import PairsPane
from odio_desktop.ui.softening.pane import Pane
from odio_desktop.ui.softening.words import WordsPane
from odio_desktop.ui.tasks import attempt
from odio_desktop.ui.widgets import Card, button, column, label, row, selector, stack, topic_list

TOPICS = {
    "annotate": tr("Annotate"),
    "lemmas": tr("Lemmas"),
    "pairs": tr("Parallel corpus"),
    "words": tr("Word list"),
    "methods": tr("Methods"),
}


class LexiconScreen(Pane):
    """The Lexicon screen: its topics, its language, and the paper's table in and out."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.topics, self.language = topic_list(TOPICS.values()), selector(tr("Language"), LANGUAGES)
        self.annotate, self.lemmas = AnnotatePane(session), LemmasPane(session)
        self.pairs, self.words = PairsPane(session), WordsPane(session)
        self._panes = stack(self.annotate, self.lemmas, self.pairs, self.words)
        self._origin = label(kind="small", wrap=True)
        export = self.export_button(
            tr("Export the table"), "expressions", lambda out: export_table(self.swearing.saved_lexicon, out)
        )
        tools = (button(tr("Import a table…"), self._import), export)
        side = Card(column(self.language, self._origin, self.topics, *tools, margins=10, grow=self.topics))
        sized(side, width=200)
        self.setLayout(row(side, self._panes, spacing=10, margins=(12, 10, 12, 0), grow=self._panes))
        self.setFocusProxy(self.annotate)
        self.topics.currentRowChanged.connect(self._switch)
        self.language.activated.connect(
            lambda: self.save(lambda corpus, by: plan_language(corpus, self.language.currentData(), by))
        )
        self.lemmas.opened.connect(self._open)
        session.changed.connect(self._follow)

    def commands(self) -> Handlers:
        return {"next_find": lambda: self._step(1), "previous_find": lambda: self._step(-1)}

    def may_close(self) -> bool:
        self.pairs.flush()
        question = tr_n(
            self.annotate.unsaved,
            "You typed an annotation of {n:,} expression and did not save it. Close without it?",
            "You typed an annotation of {n:,} expressions and did not save it. Close without it?",
        )
        return not self.annotate.unsaved or confirm(self, question, tr("Close"))

    def show_topic(self, topic: str) -> None:
        self.topics.setCurrentRow(list(TOPICS).index(topic))

    def refresh(self, change: Change | None = None) -> None:
        saved_lexicon = self.swearing.saved_lexicon
        if change is None:
            self.swearing.want_finds()
        chosen = {entry.body.code for entry in saved_lexicon.languages}
        self.language.setCurrentIndex(self.language.findData(saved_lexicon.language))
        self._origin.setText(
            tr("Merged copies differ: choose again") if chosen else tr("Guessed from the texts")
        )
        self._origin.setVisible(len(chosen) != 1)

    def _switch(self, index: int) -> None:
        if index == self._panes.count():
            from odio_desktop.ui.softening.methods import MethodsPane

            self._panes.addWidget(MethodsPane(self.session))
        self._panes.setCurrentIndex(index)
        self.setFocusProxy(self._panes.currentWidget() or self.topics)

    def _step(self, step: int) -> None:
        self.show_topic("annotate")
        self.annotate.next(step)

    def _open(self, use: Occurrence) -> None:
        self.show_topic("annotate")
        self.annotate.show_expression(use.context, use.start, use.end)

    def _follow(self, change: Change, origin: object) -> None:
        """Show what an undo or a redo was about."""
        body = change.entries[0].body if len(change.entries) == 1 else None
        if origin is None and isinstance(body, Expression) and self.annotate.isVisible():
            self.annotate.show_expression((body.source, body.context), body.start, body.end)

    def _import(self) -> None:
        path = choose_file(self, tr("A table with the columns ID, Kontekst, Wyrażenie, Lemat…"), DATA_FILES)
        corpus, author = self.corpus, self.session.author
        plan = path and attempt(
            self, tr("Reading the table…"), lambda progress: plan_table(corpus, path, author, progress)
        )
        if plan and not plan.entries:
            show_notice(self, tr("There is nothing to import. {summary}", summary=plan.summary))
        elif plan and confirm(self, plan.summary, tr("Import")):
            self.save(lambda *_: plan.entries, tr("Saving the table…"))
