from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QTextEdit

from odio_desktop.adjudication.answer_drafts import SpanDraft
from odio_desktop.adjudication.question_view import model_reasons, swearing_line, why_line
from odio_desktop.adjudication.span_view import span_view
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.language import tr
from odio_desktop.corpus.snapshot import Evidence, Explanation
from odio_desktop.corpus.text import shorten
from odio_desktop.corpus.titles import flag_title
from odio_desktop.softening.softener import SWITCH, Softened
from odio_desktop.ui.adjudication.turns import Turns
from odio_desktop.ui.adjudication.tweet_text import TweetText
from odio_desktop.ui.documents import DocumentWriter, restyle
from odio_desktop.ui.keymap import with_key
from odio_desktop.ui.look import scaled
from odio_desktop.ui.widgets import (
    STRETCH,
    Card,
    LineLabel,
    add_check,
    caption,
    column,
    label,
    named,
    row,
    tab_button,
    tooltip,
)

_MOST_CONTEXT_HEIGHT = 64
# The hint of each switch, by its command.
_SWITCHES = {
    "original": tr("Show this tweet as it was written"),
    "soften": tr("Mask swearing, or put milder words in its place"),
    "context": tr("Show or hide the file’s other columns"),
    "evidence": tr("Mark the words that moved the SVM, in their label’s colour"),
    "blind": tr("Hide votes, predictions and others’ decisions until you answer"),
}


class TweetCard(Card):
    """The tweet on screen, its context, and why it was picked."""

    display_changed = Signal()

    def __init__(self, state: AdjudicationState) -> None:
        super().__init__()
        self._state = state
        self.hidden_columns: set[str] = set()
        self.shows_context = self.shows_evidence = True
        self._item = LineLabel(kind="small")
        self._switches = {command: tab_button("", kind="quiet") for command in _SWITCHES}
        for command, switch in self._switches.items():
            switch.setCheckable(command != "context")
        self.evidence_switch, self.blind_switch = self._switches["evidence"], self._switches["blind"]
        self.soften_switch, self.original_switch = self._switches["soften"], self._switches["original"]
        self.context_switch = self._switches["context"]
        self.columns_menu = QMenu(self)
        self.columns_menu.aboutToShow.connect(self._list_columns)
        self.context_switch.setMenu(self.columns_menu)
        self.turns, self.text, self.softened = Turns(), TweetText(), Softened("")
        self.context = named(QTextEdit(readOnly=True), tr("Context"), "bare")
        self.context.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.context.document().documentLayout().documentSizeChanged.connect(self._fit_context)
        self._why_title, self.why = label(tr("Why this one"), "accent"), label(wrap=True)
        why = Card(row(self._why_title, self.why, spacing=14, margins=(12, 8, 12, 8), grow=self.why), "hint")
        switches = (each for each in self._switches.values() if each is not self.original_switch)
        top = row(self._item, *switches, spacing=2, margins=(4, 0, 0, 0), grow=self._item)
        parts = (top, self.turns, self.text, row(STRETCH, self.original_switch), self.context, why)
        self.setLayout(column(*parts, spacing=4, margins=(16, 9, 16, 12), grow=self.text))
        self.restyle()

    def restyle(self) -> None:
        for command, hint in _SWITCHES.items():
            self._switches[command].setToolTip(tooltip(with_key(hint, command)))
        restyle(self.context.document())

    def refresh(self, explanation: Explanation | None) -> None:
        state, place = self._state, self._state.row
        assert place is not None
        corpus = state.corpus
        self._item.setText("  ·  ".join(filter(None, [corpus.items.ids[place], flag_title(corpus, place)])))
        text = corpus.items.texts[place]
        self.softened = state.text(place)
        self.text.show_text(tr("(This item has no text.)") if text is None else self.softened.text)
        self._show_softening()
        self.show_evidence(explanation)
        self.show_spans()
        self._show_context(corpus.items.context(place), corpus.items.turns(place, corpus.scheme.context))
        self.evidence_switch.setChecked(self.shows_evidence)
        self.evidence_switch.setText(tr("Evidence on") if self.shows_evidence else tr("Evidence off"))
        self.blind_switch.setChecked(state.visibility.is_blind(state.row))
        self.blind_switch.setText(tr("Blind on") if state.visibility.is_blind(state.row) else tr("Blind off"))
        title, why = why_line(state, place)
        self._why_title.setText(title)
        self.why.setText(
            "\n".join(
                filter(None, [state.quoting(why), swearing_line(state, place), model_reasons(state, place)])
            )
        )

    def show_evidence(self, explanation: Explanation | None) -> None:
        state = self._state
        shows = self.shows_evidence and not state.hidden and not state.answers.spans
        evidence = explanation.evidence if explanation and shows else ()
        self.text.mark(
            tuple(Evidence(*self.softened.moved(e.start, e.end), e.label, e.strength) for e in evidence)
        )

    def show_spans(self) -> None:
        state, draft, view = self._state, self._state.draft, None
        if isinstance(draft, SpanDraft) and state.answers.spans and state.row is not None:
            voted = None if state.hidden else state.answers.spans[state.row]
            view = span_view(state.answers.question, draft, self.softened, voted)
        self.text.show_spans(view)

    def _show_softening(self) -> None:
        state = self._state
        method, original = "" if state.in_audit else state.view.soften, state.unsoftened == state.row
        self.soften_switch.setChecked(bool(method))
        self.soften_switch.setText(tr("Soften {switch}", switch=SWITCH[method]))
        self.original_switch.setVisible(bool(method) and (original or bool(self.softened.replaced)))
        self.original_switch.setChecked(original)
        title = tr("Original shown") if original else tr("Softened: see original")
        self.original_switch.setText(caption(with_key(title, "original")))

    def _show_context(self, columns: dict[str, str], turns: list[tuple[str, str]]) -> None:
        state, left_out = self._state, self.hidden_columns.union(dict(turns))
        shown = {name: value for name, value in columns.items() if value and name not in left_out}
        read = [
            (name, text) for name, text in turns if self.shows_context and name not in self.hidden_columns
        ]
        as_written = state.in_audit or state.unsoftened == state.row
        self.turns.show_turns(read if as_written else [(name, state.quoting(text)) for name, text in read])
        self.context_switch.setVisible(bool(columns))
        self.context_switch.setText(tr("Context on ▾") if self.shows_context else tr("Context off ▾"))
        self.context.setVisible(self.shows_context and bool(shown))
        with DocumentWriter(self.context, zooms=False) as writer:
            for name, value in shown.items() if self.shows_context else ():
                writer.write(f"{name}\u00a0", "faint").write(f"{value}     ", "small")

    def _fit_context(self) -> None:
        self.context.setFixedHeight(
            min(int(self.context.document().size().height()), scaled(_MOST_CONTEXT_HEIGHT))
        )

    def _list_columns(self) -> None:
        menu, state = self.columns_menu, self._state
        menu.clear()
        add_check(menu, tr("Show context"), self.shows_context, lambda: self.toggle_context())
        menu.addSeparator()
        for name in () if state.row is None else state.corpus.items.context(state.row):
            toggle = partial(self.toggle_context, name)
            add_check(menu, caption(shorten(name, 50)), name not in self.hidden_columns, toggle)

    def toggle_context(self, name: str | None = None) -> None:
        """One column, or for None all of them."""
        if name is None:
            self.shows_context = not self.shows_context
        else:
            self.hidden_columns ^= {name}
        self.display_changed.emit()

    def toggle_evidence(self) -> None:
        self.shows_evidence = not self.shows_evidence
        self.display_changed.emit()
