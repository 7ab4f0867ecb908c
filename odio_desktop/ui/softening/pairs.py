from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit

from odio_desktop.common.language import tr, tr_as
from odio_desktop.common.tasks import Job
from odio_desktop.corpus.lexicon import Rewrite
from odio_desktop.corpus.state import Change
from odio_desktop.softening.lexicon import pairs
from odio_desktop.softening.lexicon.annotating import plan_rewrite
from odio_desktop.softening.lexicon.pairs import STATES, Pair
from odio_desktop.softening.lexicon.saved import Context
from odio_desktop.ui.documents import wrap_to_suit
from odio_desktop.ui.look import sized
from odio_desktop.ui.messages import errors_to
from odio_desktop.ui.painting import direction_of
from odio_desktop.ui.session import Session
from odio_desktop.ui.softening.pane import Pane
from odio_desktop.ui.tables import Rows
from odio_desktop.ui.tasks import Background
from odio_desktop.ui.widgets import STRETCH, Card, LineLabel, button, column, label, row

_ADVICE = {
    "drafted": tr("Drafted by Odio, and exported as it is. A new word may need its neighbours changed too."),
    "edited": tr("Exported as you saved it."),
    "form": tr("Check each new word’s form and its neighbours. The pair is exported once you save it."),
    "vulgar": tr("An expression has no annotation or no milder synonym. It is exported once you save it."),
    "conflict": tr("Merged copies differ. Settle the annotation, or save the sentence that should stand."),
    "left_out": tr("Not exported."),
}
_NONE = tr("A pair appears here for each common or euphemistic synonym that you give under Annotate.")


class PairsPane(Pane):
    """The parallel corpus, in which each softened sentence can be edited whole."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pairs: dict[Context, list[Pair]] = {}
        self._editing: Pair | None = None
        self._background = Background(self)
        self.rows = Rows[Pair](
            tr("Pairs"),
            {tr_as("sentence", "Vulgar"): 0, tr_as("sentence", "Softened"): 0, tr("State"): 130},
            lambda p: [*p.excerpts, STATES[p.state]],
        )
        self.only_open, self.tally = QCheckBox(tr("Only those that need me")), LineLabel(kind="muted")
        self.original, self.editor = QPlainTextEdit(readOnly=True), QPlainTextEdit(tabChangesFocus=True)
        self.advice = label(kind="small", wrap=True)
        self.export = self.export_button(
            tr("Export the pairs"), "pairs", lambda out: pairs.export_pairs(self._all, out)
        )
        self._tools = (
            button(tr("Save"), self._save_and_go_on, "primary"),
            button(tr("Leave out"), lambda: self._rewrite("")),
            button(tr("Back to the draft"), lambda: self._rewrite(None)),
        )
        for box, name in ((self.original, tr("Vulgar sentence")), (self.editor, tr("Softened sentence"))):
            box.setAccessibleName(name)
            sized(box, height=110)
        top = row(self.only_open, self.tally, self.export, spacing=14, grow=self.tally)
        keys = label(tr("Enter saves and moves on. Shift+Enter breaks the line."), "fine")
        parts = (row(self.original, self.editor), self.advice, row(*self._tools, STRETCH, keys))
        card = Card(column(self.rows, *parts, margins=10, grow=self.rows))
        self.setLayout(column(top, card, grow=card))
        self.setFocusProxy(self.rows)
        self.editor.installEventFilter(self)
        self.rows.chosen.connect(self._show_pair)
        self.only_open.toggled.connect(self._list)
        self._background.finished.connect(self._arrived)
        session.closing.connect(self._background.cancel)

    @property
    def busy(self) -> bool:
        return self._background.busy

    @property
    def _all(self) -> list[Pair]:
        return [pair for own in self._pairs.values() for pair in own]

    def refresh(self, change: Change | None = None) -> None:
        saved_lexicon = self.swearing.saved_lexicon
        body = change.entries[0].body if change and len(change.entries) == 1 else None
        if isinstance(body, Rewrite) and not self.busy:
            context = body.source, body.context
            self._pairs[context] = pairs.pairs_of(
                context, pairs.notes_on(saved_lexicon, context), self.swearing.lexicon
            )
        else:
            self._pairs = {}
            self._background.start(pairs.drafting(saved_lexicon).in_process)
        self._list()

    def flush(self) -> None:
        """An edit is saved as soon as the user leaves it."""
        if self.editor.document().isModified() and self.editor.toPlainText().strip():
            self._rewrite(self.editor.toPlainText())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.flush()
        elif event.type() == QEvent.Type.ShortcutOverride and not self.editor.document().isModified():
            # With no typing to take back, Undo and Redo are the project's.
            keys = QKeySequence.StandardKey
            return isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo))
        elif (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        ):
            self._save_and_go_on()
            return True
        return False

    def _arrived(self, job: Job[dict[Context, list[Pair]]]) -> None:
        with errors_to(self.advice.setText):
            self._pairs = job.result()
            self._list()

    def _list(self) -> None:
        every, before = self._all, self._editing
        listed = [
            p for p in every if not (self.only_open.isChecked() and (p.is_ready or p.state == "left_out"))
        ]
        self.rows.show_things(listed, lambda pair: before is not None and _same(pair, before))
        self.tally.setText(tr("Drafting…") if self.busy else pairs.tally(every).capitalize())
        self.export.setEnabled(bool(every))
        self._show_pair()

    def _show_pair(self) -> None:
        pair = self._editing = self.rows.current
        for view in (self.original, self.editor):
            wrap_to_suit(view, pair.vulgar if pair else "")
            option = view.document().defaultTextOption()
            option.setTextDirection(direction_of(pair.vulgar if pair else ""))
            view.document().setDefaultTextOption(option)
        self.original.setPlainText(pair.vulgar if pair else "")
        self.editor.setPlainText(pair.softened if pair else "")
        self.editor.document().setModified(False)
        self.advice.setText(_advice(pair) if pair else _NONE)
        for tool in (self.editor, *self._tools):
            tool.setEnabled(pair is not None)

    def _rewrite(self, softened: str | None) -> bool:
        if (pair := self._editing) is None:
            return False
        # First, since an error's dialog takes the focus and would save again.
        self.editor.document().setModified(False)
        body = Rewrite(pair.source, pair.vulgar, pair.synonyms, softened)
        return self.save(lambda corpus, by: plan_rewrite(corpus, body, by))

    def _save_and_go_on(self) -> None:
        pair = self._editing
        # Never read a tweet back from a widget that has not changed it.
        typed = self.editor.toPlainText() if self.editor.document().isModified() else pair and pair.softened
        if pair and typed and self._rewrite(typed if typed.strip() else ""):
            if self._editing and _same(self._editing, pair):
                self.rows.go_to(self.rows.currentIndex().row() + 1)
            self.editor.setFocus()


def _advice(pair: Pair) -> str:
    swearing = (
        [tr("Still vulgar: {words}.", words=", ".join(pair.swearing))] if pair.state == "vulgar" else []
    )
    return "\n".join([*swearing, _ADVICE[pair.state], *pair.rivals])


def _same(one: Pair, other: Pair) -> bool:
    return (one.source, one.vulgar, one.synonyms) == (other.source, other.vulgar, other.synonyms)
