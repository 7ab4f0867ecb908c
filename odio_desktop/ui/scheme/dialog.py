from functools import partial

from PySide6.QtWidgets import QWidget

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.common.wording import local_time
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.text import shorten
from odio_desktop.scheme.draft import SchemeDraft
from odio_desktop.scheme.editing import Usage, plan_scheme, rival_versions, with_what_is_used
from odio_desktop.scheme.files import load_scheme, write_scheme
from odio_desktop.ui.files import choose_file, choose_target
from odio_desktop.ui.messages import confirm, errors_to, run_dialog
from odio_desktop.ui.scheme.context_dialog import ContextDialog
from odio_desktop.ui.scheme.effect_view import EffectView
from odio_desktop.ui.scheme.label_rows import order_tab_stops
from odio_desktop.ui.scheme.question_form import QuestionForm
from odio_desktop.ui.scheme.question_list import QuestionList
from odio_desktop.ui.session import Session
from odio_desktop.ui.tasks import run_task
from odio_desktop.ui.widgets import Card, Dialog, button, column, dialog_buttons, label, row, selector

_SCHEME_FILES = tr("Schemes (*.toml)")
_LONGEST_NOTICE = 320


class SchemeDialog(Dialog):
    """Questions and labels: edit the scheme, see what that would do to gold, and save it as one undo step."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Questions and labels"), 1180, 670)
        self._session, self._corpus = session, session.project.corpus
        self.draft = SchemeDraft(Usage(self._corpus))
        self._unedited = self._corpus.scheme.declared
        self.draft.load(self._unedited)
        self.form: QuestionForm | None = None
        self.questions = QuestionList(self.draft)
        self._empty = label(tr("There are no questions yet. Add one, or load a file."), "muted")
        self._pane = column(self._empty, margins=12)
        self.notice = label(kind="warning", wrap=True)
        self.effect = EffectView(self._corpus)
        self.load_button = button(tr("Load TOML…"), self._load_file)
        self.write_button = button(tr("Save as TOML…"), self._write_file)
        self.context_button = button(tr("Context…"), self._choose_context)
        if not (self._corpus.items.has_context or self.draft.context):
            self.context_button.hide()
        others = (self.load_button, self.write_button, self.context_button)
        buttons, self.save = dialog_buttons(self, tr("Save"), *others)
        card = Card(self._pane)
        middle = row(self.questions, card, spacing=12, grow=card)
        parts = (self._rivals_banner(), middle, self.notice, self.effect, buttons)
        self.setLayout(column(*parts, spacing=10, margins=16, grow=middle))
        # Enter at the end of a caption must not save a scheme that is half edited.
        self.save.setAutoDefault(False)
        self.save.setDefault(False)
        self.effect.ready.connect(self.save.setEnabled)
        self.finished.connect(self.effect.stop)
        self.questions.chosen.connect(self._show_question)
        self.questions.edited.connect(self._edited)
        self.questions.refused.connect(self._tell)
        self.questions.choose(0)
        self._edited()

    def accept(self) -> None:
        session = self._session
        plan = partial(plan_scheme, session.project.corpus, self.draft.build(), session.author)
        # If saving fails, the edits stay here for another try.
        if session.commit(plan, slow=tr("Saving the questions and labels…")):
            super().accept()

    def reject(self) -> None:
        if self._may_discard(self._corpus.scheme.declared):
            super().reject()

    def _may_discard(self, *kept: Scheme) -> bool:
        try:
            edited = self.draft.build() not in kept
        except OdioError:
            edited = True
        return not edited or confirm(
            self, tr("Discard your changes to the questions and labels?"), tr("Discard")
        )

    def _rivals_banner(self) -> QWidget:
        rivals = rival_versions(self._corpus)
        self.rivals = label(
            tr(
                "Copies of this project changed the scheme differently, so {versions:,} versions stand. "
                "Load any of them and edit it; saving replaces them all.",
                versions=len(rivals),
            ),
            "warning",
            wrap=True,
        )
        self.versions = selector(tr("Version"), letters=34)
        for entry in rivals:
            self.versions.addItem(f"{shorten(entry.author, 30)}, {local_time(entry.time)}")
        self.versions.setCurrentIndex(len(rivals) - 1)
        self.load_version = button(tr("Load"), lambda: self._load(rivals[self.versions.currentIndex()].body))
        banner = QWidget(self)
        banner.setLayout(row(self.rivals, self.versions, self.load_version, grow=self.rivals))
        banner.setVisible(bool(rivals))
        return banner

    def _show_question(self) -> None:
        if self.form:
            self.form.hide()
            self.form.deleteLater()
        question = self.questions.current
        self.form = QuestionForm(self.draft, question) if question else None
        self._empty.setVisible(self.form is None)
        if self.form:
            self.form.edited.connect(self._edited)
            self.form.labels.refused.connect(self._tell)
            self._pane.addWidget(self.form)
            order_tab_stops(self)

    def _edited(self) -> None:
        self._tell("")
        self.questions.show_names()
        try:
            scheme = self.draft.build()
        except OdioError as error:
            self.effect.say(shorten(str(error), _LONGEST_NOTICE))
            self.write_button.setEnabled(False)
        else:
            self.effect.work_out(partial(plan_scheme, self._corpus, scheme, self._session.author))
            self.write_button.setEnabled(bool(scheme.questions))

    def _tell(self, text: str) -> None:
        self.notice.setText(shorten(text, _LONGEST_NOTICE))
        self.notice.setVisible(bool(text))

    def _choose_context(self) -> None:
        items = self._corpus.items
        columns = run_task(
            self,
            tr("Loading…"),
            lambda _: dict.fromkeys(name for row in range(len(items)) for name in items.context(row)),
            can_cancel=False,
        )
        if run_dialog(ContextDialog(self, self.draft, columns)):
            self._edited()

    def _load_file(self) -> None:
        if path := choose_file(self, tr("Load a scheme"), _SCHEME_FILES):
            with errors_to(self._tell):
                self._load(load_scheme(path))

    def _load(self, scheme: Scheme) -> None:
        corpus = self._corpus
        with errors_to(self._tell):
            whole = run_task(
                self, tr("Loading…"), lambda _: with_what_is_used(corpus, scheme), can_cancel=False
            )
            if not self._may_discard(self._unedited, corpus.scheme.declared):
                return
            self._unedited = whole
            self.draft.load(whole)
            self.questions.choose(0)
            self._edited()
            if lacking := self.draft.usage.lacking(corpus.log.renames.scheme(scheme)):
                self._tell(
                    tr("Kept, although that scheme does not have it: {things}.", things="; ".join(lacking))
                )

    def _write_file(self) -> None:
        name = f"{self._session.project.path.stem}-scheme.toml"
        if path := choose_target(self, tr("Save the scheme"), name, _SCHEME_FILES, corpus=self._corpus):
            with errors_to(self._tell):
                write_scheme(self.draft.build(), path)
                self._tell(
                    tr("Wrote “{name}”. The project's own scheme changes only with Save.", name=path.name)
                )
