from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from odio_desktop.common.language import tr, tr_as, tr_n
from odio_desktop.corpus.lexicon import INNOCENT, REMOVED, VULGAR, Expression, Find, Word
from odio_desktop.corpus.state import Change
from odio_desktop.corpus.text import shorten
from odio_desktop.softening.lexicon import annotating
from odio_desktop.softening.lexicon.browsing import LISTS, contexts_in, proposal
from odio_desktop.softening.lexicon.finding import Finds
from odio_desktop.softening.lexicon.saved import Context
from odio_desktop.softening.lexicon.word_lists import synonyms_in
from odio_desktop.ui.adjudication.tweet_text import TweetText
from odio_desktop.ui.forms import form
from odio_desktop.ui.look import sized
from odio_desktop.ui.session import Session
from odio_desktop.ui.softening.pane import Pane
from odio_desktop.ui.tables import Rows
from odio_desktop.ui.theme import COLOURS
from odio_desktop.ui.widgets import STRETCH, Card, LineLabel, button, column, field, label, row, selector

_HOW = tr("Select an expression with the mouse, or with Shift and the arrows.")
_EMPTY = {
    "open": tr("No find is waiting. Under “All tweets” you can select any expression yourself."),
    "annotated": tr("Nothing is annotated yet."),
    "conflicts": tr(
        "There is no conflict. One arises when merged copies annotate the same words differently."
    ),
    "all": tr("Import some texts first."),
}


class ContextText(TweetText):
    """A text in which the user selects an expression, with the mouse or with Shift and the arrows."""

    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByMouse | flags.TextSelectableByKeyboard)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setTabChangesFocus(True)
        self._underlined: tuple[Sequence[Find], Sequence[Find]] = ((), ())

    def restyle(self) -> None:
        super().restyle()
        self.underline(*self._underlined)

    @property
    def span(self) -> tuple[int, int] | None:
        """The selection in the text's own offsets, without the spaces around it."""
        text, cursor = self._text or "", self.textCursor()
        start, end = (
            bisect_left(range(len(text)), position, key=self.position_of)
            for position in (cursor.selectionStart(), cursor.selectionEnd())
        )
        words = text[start:end]
        start += len(words) - len(words.lstrip())
        return (start, start + len(words.strip())) if words.strip() else None

    def select(self, start: int, end: int) -> None:
        self.setTextCursor(self._cursor(start, end))

    def underline(self, annotated: Sequence[Find], waiting: Sequence[Find]) -> None:
        self._underlined = (annotated, waiting)
        styles, marks = QTextCharFormat.UnderlineStyle, []
        for spans, line, tint in (
            (annotated, styles.SingleUnderline, COLOURS.accent_soft),
            (waiting, styles.DotLine, COLOURS.caution_soft),
        ):
            for span in spans:
                mark, look = QTextEdit.ExtraSelection(), QTextCharFormat()
                look.setUnderlineStyle(line)
                look.setBackground(QColor(tint))
                mark.cursor, mark.format = self._cursor(span.start, span.end), look
                marks.append(mark)
        self.setExtraSelections(marks)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        else:
            self.entered.emit()

    def _cursor(self, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self.position_of(start))
        cursor.setPosition(self.position_of(end), QTextCursor.MoveMode.KeepAnchor)
        return cursor


class AnnotatePane(Pane):
    """The paper's annotation: select an expression in a text, and give its lemma and synonyms."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.which, self.search = selector(tr("Which texts"), LISTS), field(tr("Search"), tr("Search"))
        self.texts = Rows[Context](tr("Texts"), {tr("Text"): 0}, lambda context: [context[1]])
        self.texts.horizontalHeader().hide()
        self.count, self.source = label(kind="small"), LineLabel(kind="small")
        self.text, self.expression = ContextText(), LineLabel(kind="heading")
        self.origin = label(kind="small", wrap=True)
        self.lemma = field(tr("Lemma"))
        synonyms = {
            tr_as("synonyms", "Vulgar"): tr("Synonyms that are vulgar too, parted by slashes or commas"),
            tr_as("synonyms", "Common"): tr("Colloquial, but not vulgar"),
            tr_as("synonyms", "Euphemistic"): tr_as("synonyms", "Mild"),
        }
        self.fields = {tr("Lemma"): self.lemma} | {name: field(name, hint) for name, hint in synonyms.items()}
        self._context: Context | None = None
        self._body: Expression | None = None
        self._drafts: dict[Expression, list[str]] = {}  # what was typed and not saved, by proposal
        self.keep = button(tr("Save"), self._annotate, "primary")
        self.innocent = button(tr("Not vulgar here"), lambda: self._record(INNOCENT))
        self.never = button(tr("Never flag this lemma"), self._never_flag)
        self.remove = button(tr("Remove"), lambda: self._record(REMOVED))
        self._lay_out()
        self.setFocusProxy(self.text)
        self.which.activated.connect(self._list_afresh)
        self.search.textEdited.connect(self._list_afresh)
        self.texts.chosen.connect(self._show_current)
        self.text.selectionChanged.connect(self._propose)
        self.text.entered.connect(self._annotate)
        for each in self.fields.values():
            each.returnPressed.connect(self._annotate)
            each.textEdited.connect(self._keep_draft)
        self.swearing.found.connect(self._found)

    @property
    def unsaved(self) -> int:
        return len(self._drafts)

    def _lay_out(self) -> None:
        queue = Card(column(self.which, self.search, self.texts, self.count, margins=10, grow=self.texts))
        sized(queue, minimumWidth=140, maximumWidth=330)
        tools = row(self.keep, self.innocent, self.never, self.remove, STRETCH, button(tr("Next"), self.next))
        keys = label(tr("Enter saves and moves on. The Go menu moves among the expressions."), "fine")
        parts = (form({tr("Expression"): self.expression, **self.fields}), self.origin, tools, keys)
        tweet = Card(column(self.source, self.text, margins=16, grow=self.text))
        work = column(tweet, Card(column(*parts, spacing=10, margins=16)), spacing=10, grow=tweet)
        self.setLayout(row(queue, work, spacing=10, grow=work))

    def refresh(self, change: Change | None = None) -> None:
        before, finds = self._context, self.swearing.finds or Finds()
        which, query = self.which.currentData(), self.search.text()
        listed = contexts_in(self.corpus, self.swearing.saved_lexicon, finds, which, query)
        # New finds must not take away the text that the user is at.
        if change is None and before and before not in listed:
            listed.insert(max(self.texts.currentIndex().row(), 0), before)
        self.texts.show_things(listed, lambda context: context == before)
        self.count.setText(tr_n(len(listed), "{n:,} text", "{n:,} texts"))
        if change or self.texts.current != before or before is None:
            self._show_current()

    def show_expression(self, context: Context, start: int, end: int) -> None:
        self._context = context
        self.refresh()
        self._show_current()
        self.text.select(start, end)
        self.text.setFocus()

    def next(self, step: int = 1) -> None:
        here = self.text.span
        spans = sorted((each.start, each.end) for part in self._spans() for each in part)
        ahead = [span for span in spans[::step] if here is None or (span[0] - here[0]) * step > 0]
        if ahead:
            self.text.select(*ahead[0])
        else:
            self.texts.go_to(self.texts.currentIndex().row() + step)
        self.text.setFocus()

    def _list_afresh(self) -> None:
        self._context = None
        self.texts.show_things([])
        self.refresh()

    def _spans(self) -> tuple[list[Find], list[Find]]:
        """Those of which something is said, and the finds that wait."""
        if self._context is None:
            return [], []
        entries = self.swearing.saved_lexicon.expressions.get(self._context, [])
        said = [Find(e.body.start, e.body.end, e.body.lemma) for e in entries if e.body.verdict != REMOVED]
        return said, annotating.unannotated(self.swearing.lexicon.find(self._context[1]), entries)

    def _show_current(self) -> None:
        self._context = self.texts.current
        source, text = self._context or ("", "")
        said, waiting = self._spans()
        self.source.setText(source)
        with QSignalBlocker(self.text):
            self.text.show_text(text)
            self.text.underline(said, waiting)
            entries = self.swearing.saved_lexicon.expressions.get((source, text), [])
            contested = [
                span for span in said if annotating.in_conflict(annotating.overlapping(entries, span))
            ]
            first = next(iter([*contested, *waiting, *said]), Find(0, 0, ""))
            self.text.select(first.start, first.end)
        self._propose()

    def _propose(self) -> None:
        span, self._body, origin, swearing = self.text.span, None, _HOW, self.swearing
        if self._context and span:
            self._body, origin = proposal(swearing.saved_lexicon, swearing.lexicon, self._context, *span)
        elif self._context is None:
            searching = swearing.finds is None and self.which.currentData() == "open"
            empty = tr("No text matches.") if self.search.text() else _EMPTY[self.which.currentData()]
            origin = (swearing.failure or tr("Looking for vulgar expressions…")) if searching else empty
        body, values = self._body, [""] * len(self.fields)
        if body:
            synonyms = map(" / ".join, (body.vulgar, body.common, body.euphemistic))
            values = self._drafts.get(body, [body.lemma, *synonyms])
        for each, value in zip(self.fields.values(), values, strict=True):
            each.setText(value)
        for widget in (*self.fields.values(), self.keep, self.innocent, self.never):
            widget.setEnabled(body is not None)
        self.remove.setEnabled(bool(body and any(annotating.overlap(body, s) for s in self._spans()[0])))
        self.expression.setText(shorten(body.form, 100) if body else "")
        self.origin.setText(origin)

    def _keep_draft(self) -> None:
        if self._body:
            self._drafts[self._body] = [each.text() for each in self.fields.values()]

    def _annotate(self) -> None:
        self._record(VULGAR)

    def _record(self, verdict: str) -> None:
        if (proposed := self._body) is None:
            return
        lemma, *typed = (each.text() for each in self.fields.values())
        vulgar, common, mild = (synonyms_in(text) if verdict == VULGAR else () for text in typed)
        body = replace(proposed, lemma=lemma, vulgar=vulgar, common=common, euphemistic=mild, verdict=verdict)
        before = self._context
        if self.save(lambda corpus, by: annotating.plan_expression(corpus, body, by)):
            self._drafts.pop(proposed, None)
            if self._context == before and verdict != REMOVED and not self._spans()[1]:
                self.text.select(body.start, body.end)
                self.next()
            self.text.setFocus()

    def _never_flag(self) -> None:
        word, before = Word(self.lemma.text(), verdict=INNOCENT), self._context
        if self.save(lambda corpus, by: annotating.plan_words(corpus, [word], by)):
            if self._context == before and not self._spans()[1]:
                self.next()
            self.text.setFocus()
