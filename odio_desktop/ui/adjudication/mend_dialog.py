from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from odio_desktop.adjudication.mending import as_typed, lost_spans_warning, repaired
from odio_desktop.common.language import tr
from odio_desktop.corpus.state import Corpus
from odio_desktop.ui.documents import DocumentView, DocumentWriter, wrap_to_suit
from odio_desktop.ui.look import reading_font
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.session import Session
from odio_desktop.ui.widgets import Dialog, Scrolling, button, column, dialog_buttons, label, named, row

_PURPOSE = tr(
    "For a typo or a broken encoding. Votes, decisions and spans stay, and so does the original, which you "
    "can bring back."
)


class MendDialog(Dialog):
    """One tweet's text to correct, with the other versions that can take its place."""

    def __init__(self, parent: QWidget, corpus: Corpus, place: int) -> None:
        super().__init__(parent, tr("Mend the text"), 680, 480)
        self._corpus, self._item, self._present = (
            corpus,
            corpus.items.ids[place],
            corpus.items.texts[place] or "",
        )
        self._rivals = corpus.log.mendings.conflicts.get(self._item, ())
        self.editor = named(QPlainTextEdit(tabChangesFocus=True), tr("Text"))
        self.editor.setFont(reading_font())
        self.warning = label(kind="warning", wrap=True)
        versions = {tr("Mended by {name}", name=entry.author): entry.body.text for entry in self._rivals}
        for title, text in (
            (tr("Original"), corpus.items.original(place)),
            (tr("Proposed repair"), repaired(self._present)),
        ):
            if text is not None and text != self._present:
                versions[title] = text
        self.offers = {
            title: button(tr("Use this"), partial(self._show, text)) for title, text in versions.items()
        }
        others = Scrolling(
            column(
                *(
                    row(view := _version(title, text), self.offers[title], grow=view)
                    for title, text in versions.items()
                )
            )
        )
        buttons, self.save = dialog_buttons(self, tr("Save"))
        QShortcut(QKeySequence("Ctrl+Return"), self, self.save.click)
        self._show(self._present)
        self.editor.textChanged.connect(self._check)
        self.lay_out(_PURPOSE, self.editor, others, self.warning, buttons, grow=self.editor)
        others.setVisible(bool(versions))
        others.setFixedHeight(90 * min(len(versions), 2))
        self.editor.setFocus()

    @property
    def text(self) -> str:
        return as_typed(self._start, self._start_as_shown, self.editor.document().toRawText())

    def _show(self, text: str) -> None:
        self.editor.blockSignals(True)
        wrap_to_suit(self.editor, text)
        self.editor.setPlainText(text)
        self.editor.blockSignals(False)
        self._start, self._start_as_shown = text, self.editor.document().toRawText()
        self._check()

    def _check(self) -> None:
        text, rows = self.text, self._corpus.items.rows
        warnings = lost_spans_warning(self._corpus, rows[self._item], text) if self._item in rows else []
        if self._rivals:
            warnings.append(
                tr("Copies of the project mended this text in different ways. Save the one that should hold.")
            )
        self.warning.setText(" ".join(warnings))
        self.warning.setVisible(bool(warnings))
        self.save.setEnabled(bool(text.strip()) and (text != self._present or bool(self._rivals)))


def _version(title: str, text: str) -> DocumentView:
    view = DocumentView(title)
    with DocumentWriter(view) as writer:
        writer.write(title, "small").paragraph().tweet(text)
    return view


def mend_text(parent: QWidget, session: Session, place: int | None) -> None:
    if place is None or not session.may_write():
        return
    project = session.project
    item = project.corpus.items.ids[place]
    if project.corpus.items.texts[place] is None:
        session.notify(tr("The item “{item}” has no text to mend. Import a file that has it.", item=item))
    elif run_dialog(dialog := MendDialog(parent, project.corpus, place)):
        mend = partial(project.mend, item, dialog.text, by=session.author)
        session.perform(mend, slow=tr("Mending…"))
