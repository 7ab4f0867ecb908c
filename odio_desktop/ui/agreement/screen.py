from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox

from odio_desktop.agreement.figures.coefficients import context_columns
from odio_desktop.agreement.figures.derivation import corpus_blocks
from odio_desktop.agreement.figures.groups import DIFFERENCES_TABLE, group_blocks, group_facts
from odio_desktop.agreement.figures.overview import overview_blocks
from odio_desktop.agreement.figures.question import TOPICS, QuestionFigures
from odio_desktop.agreement.figures.report import report_html, save_report
from odio_desktop.agreement.figures.voters import VOTERS_TABLE, plan_voter_aside
from odio_desktop.agreement.gold_estimate import accepted_error, plan_accepting
from odio_desktop.common.language import tr, tr_as
from odio_desktop.common.tasks import Job, Progress
from odio_desktop.corpus.items import Items
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key
from odio_desktop.corpus.tick_all import AnyState, state_of
from odio_desktop.corpus.voter_attributes import voter_attributes
from odio_desktop.corpus.votes import voters_aside
from odio_desktop.learning.evaluation.against_experts import question_blocks
from odio_desktop.learning.trainer import TrainerUpdate
from odio_desktop.pages.blocks import Block, Paragraph, ScreenBlock, Step, TableBlock
from odio_desktop.ui.agreement.accept_dialog import AcceptDialog
from odio_desktop.ui.agreement.release_dialog import ReleaseDialog
from odio_desktop.ui.commands import Handlers
from odio_desktop.ui.files import choose_target
from odio_desktop.ui.learning.model_switch import ModelSwitch
from odio_desktop.ui.look import sized
from odio_desktop.ui.messages import ask_text, run_dialog
from odio_desktop.ui.pages.screen import PageScreen
from odio_desktop.ui.session import Session
from odio_desktop.ui.tasks import Background, attempt
from odio_desktop.ui.widgets import LineLabel, button, offer, selector

_TOPICS = {
    "overview": tr("Overview"),
    **TOPICS,
    "models": tr("Models and confidence"),
    "groups": tr("Voters’ groups"),
    "corpus": tr("The corpus and methods"),
}
_HINTS = {
    "groups": tr("Attributes are private: no report, release or export holds them."),
    "pictures": tr("Click a bar, a tile or a stretch of the lines to open those tweets in the queue."),
    "audit": tr("A random sample, decided blind, tells how often the unreviewed gold is wrong."),
}


def _groups(corpus: Corpus, answers: AnyState, attribute: str, is_blind: bool) -> list[Block]:
    *blocks, last = group_blocks(corpus, answers, group_facts(corpus, answers, attribute))
    if is_blind and isinstance(last, TableBlock) and last.name == DIFFERENCES_TABLE:
        last = Paragraph(
            tr("Blind is on, and the tweets on which groups differ would give votes away."), "warning"
        )
    return [*blocks, last]


class AgreementScreen(PageScreen):
    """The Results screen: the figures of one question, and the way to an audit, a report and a release."""

    audit_wanted = Signal(str)
    filter_wanted = Signal(str, str)  # of the queue, on a question

    def __init__(self, session: Session, is_blind: Callable[[], bool]) -> None:
        super().__init__(session, _TOPICS)
        self._is_blind, self.attribute = is_blind, selector(tr("Group the voters by"))
        sized(self.attribute, minimumWidth=260)
        self.attribute.activated.connect(self.refresh)
        self.group, self._hint = selector(tr("Break alpha down by")), LineLabel(kind="muted")
        sized(self.group, minimumWidth=260)
        self.group.activated.connect(self.refresh)
        self._columns, self._columns_of = Background(self), list[Items]()
        self._columns.finished.connect(self._list_columns)
        self.aside = button("", self._toggle_voter)
        self.audit = button(tr("Draw an audit…"), lambda: self.audit_wanted.emit(self.key))
        self.name_error = button("", self._accept)
        for each in (self.group, self.attribute, self.aside, self.audit, self.name_error):
            self.tools.addWidget(each)
        self.switch = ModelSwitch(session, lambda: self.key)
        self.tools.addWidget(self.switch)
        self.tools.addWidget(self._hint, 1)
        sized(self._hint, height=30)
        self.anonymise = QCheckBox(tr("No voters’ names in files"))
        self.side.addWidget(self.anonymise)
        self.side.addWidget(button(tr("Write the report…"), self._report))
        self.side.addWidget(button(tr("Releases…"), self._release))
        self.page.step_chosen.connect(self._take_step)
        session.news.connect(self._trainer_reported)

    def commands(self) -> Handlers:
        return {"report": self._report, "release": self._release}

    def choices(self) -> dict[str, str]:
        titles = {}
        for question in self.session.project.corpus.scheme.questions:
            titles[question.declared.key] = question.declared.title
            if question.is_option:
                titles[question.key] = f"  · {question.option.title}"
        return titles

    def refresh(self) -> None:
        attributes = voter_attributes(self.session.project.corpus.log)
        offer(self.attribute, {name: name for name in attributes}, self.attribute.currentData())
        self.topics.setRowHidden(list(_TOPICS).index("groups"), not attributes)
        if self.topic == "groups" and not attributes:
            self.show_topic("voters")  # which refreshes
        else:
            super().refresh()

    def work(self) -> Callable[[], Sequence[ScreenBlock]]:
        project, topic = self.session.project, self.topic
        corpus = project.corpus
        if self._columns_of != [corpus.items]:
            self._columns_of = [corpus.items]
            self._columns.start(lambda _: context_columns(corpus))
        by = self.group.currentData() or ""
        figures = QuestionFigures.of(corpus, self.key, project.predictions.get, by=by)
        if topic == "overview":
            return lambda: overview_blocks(corpus, figures.answers, figures.verdict)
        if topic == "groups":
            return partial(_groups, corpus, figures.answers, self.attribute.currentData(), self._is_blind())
        if topic == "models":
            return partial(question_blocks, corpus, figures.answers, project.predictions.get(self.key))
        if topic == "corpus":
            return lambda: [Paragraph(figures.methods, "quote"), *corpus_blocks(corpus)]
        return lambda: figures.blocks(topic)

    def show_tools(self) -> None:
        self.group.setVisible(self.topic == "coefficients" and self.group.count() > 1)
        self.switch.setVisible(self.topic == "models" and self.switch.has_models)
        self.attribute.setVisible(self.topic == "groups")
        corpus = self.session.project.corpus
        question = corpus.scheme.find(self.key)
        refused = self.topic == "audit" and question is not None and question.takes_spans
        self.audit.setVisible(self.topic == "audit" and not refused)
        self.name_error.setVisible(self.topic == "outlook" and not (question and question.takes_spans))
        if self.topic == "outlook" and corpus.scheme.questions:
            is_named = accepted_error(corpus, state_of(corpus, self.key)) is not None
            self.name_error.setText(tr("Change the error…") if is_named else tr("Name the error…"))
        self._hint.setText("" if refused else _HINTS.get(self.topic, ""))
        self._hint.setVisible(self.topic != "overview")
        table = self.page.table(VOTERS_TABLE)
        self.aside.setVisible(table is not None)
        if table:
            table.selectionModel().selectionChanged.connect(self._show_voter)
            self._show_voter()

    @property
    def _voter(self) -> str | None:
        view = self.page.table(VOTERS_TABLE)
        return None if view is None or view.selected is None else view.table.rows[view.selected][0]

    def _is_aside(self, voter: str | None) -> bool:
        return person_key(voter or "") in voters_aside(self.session.project.corpus.log)

    def _show_voter(self) -> None:
        voter = self._voter
        self.aside.setEnabled(voter is not None)
        self.aside.setText(
            tr("Count their votes again") if self._is_aside(voter) else tr("Set their votes aside…")
        )
        self._hint.setText(voter or tr("Select a voter in the table."))

    def _toggle_voter(self) -> None:
        session, voter = self.session, self._voter
        if voter is None:
            return
        on = not self._is_aside(voter)
        prompt = tr(
            "The votes of {voter} stay in the project but stop counting, on every question. "
            "Reports give alpha both ways. Why?",
            voter=voter,
        )
        reason = (
            ask_text(self, tr("Set a voter’s votes aside"), prompt, tr_as("verb", "Set aside")) if on else ""
        )
        if reason is not None:
            plan = partial(
                plan_voter_aside, session.project.corpus, voter, session.author, on=on, reason=reason
            )
            session.commit(plan, slow=tr("Counting the votes again…"))

    def _take_step(self, step: Step) -> None:
        if step.pick:
            self.picked.emit(step.pick)
        elif step.filter:
            self.filter_wanted.emit(step.filter, self.key)
        else:
            {"audit": self.audit.click, "accept": self._accept, "report": self._report}[step.command]()

    def _accept(self) -> None:
        session = self.session
        answers = state_of(session.project.corpus, self.key)
        if run_dialog(dialog := AcceptDialog(self, accepted_error(session.project.corpus, answers))):
            session.commit(
                lambda: plan_accepting(session.project.corpus, answers, dialog.share, session.author)
            )

    def _list_columns(self, job: Job[list[str]]) -> None:
        columns = {name: name for name in job.result() if name}
        offer(self.group, {"": tr("Break alpha down by…"), **columns}, self.group.currentData())
        self.group.setVisible(self.topic == "coefficients" and self.group.count() > 1)

    def _trainer_reported(self, news: TrainerUpdate) -> None:
        if news.predictions and self.isVisible() and self.topic in ("models", "audit", "outlook"):
            self.refresh()

    def _report(self) -> None:
        project, by = self.session.project, self.group.currentData() or ""
        corpus, title, anonymise = project.corpus, project.path.stem, self.anonymise.isChecked()
        path = choose_target(
            self, tr("Write the report"), f"{title}-report.html", "HTML (*.html)", corpus=corpus
        )
        if path is None:
            return

        def write(progress: Progress) -> bool:
            html = report_html(
                corpus, title, project.predictions.get, by=by, anonymise=anonymise, progress=progress
            )
            save_report(html, path)
            return True

        if attempt(self, tr("Writing the report…"), write):
            self.session.notify(tr("Wrote {path}. Open it in a browser to read or print it.", path=path))

    def _release(self) -> None:
        run_dialog(ReleaseDialog(self, self.session, self.anonymise.isChecked()))
