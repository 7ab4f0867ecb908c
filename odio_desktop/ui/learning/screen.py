from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr, tr_as, tr_n
from odio_desktop.common.tasks import T, Task
from odio_desktop.corpus.entries import SvmSettings
from odio_desktop.corpus.model_choice import DEFAULT_TRIALS, MOST_TRIALS, ModelChoice
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.learning import applying, hub
from odio_desktop.learning.evaluation import tasks as evaluating
from odio_desktop.learning.evaluation.facts import RunFacts
from odio_desktop.learning.evaluation.runs import KeptRun, kept_runs, plan_adopting
from odio_desktop.learning.models import MODELS
from odio_desktop.learning.text_file import TextFile
from odio_desktop.learning.trainer import TrainerUpdate
from odio_desktop.pages.blocks import Block, Paragraph
from odio_desktop.queue.replaying import replay_of_all_orders
from odio_desktop.ui.files import DATA_FILES, choose_file, choose_target
from odio_desktop.ui.learning.chooser import Chooser
from odio_desktop.ui.learning.file_dialog import FileDialog
from odio_desktop.ui.learning.hub_field import with_downloads
from odio_desktop.ui.learning.topics import KINDS, TOPICS, preprocessing_blocks, span_blocks, topic_blocks
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.pages.screen import PageScreen
from odio_desktop.ui.session import Session
from odio_desktop.ui.task_queue import TaskQueue
from odio_desktop.ui.tasks import attempt
from odio_desktop.ui.widgets import button, named, offer, selector

_VALIDATING = ("compare", "scores", "errors")


class ModelsScreen(PageScreen):
    """The Models screen: start runs, read them, and put a model to use."""

    def __init__(self, session: Session, is_blind: Callable[[], bool]) -> None:
        super().__init__(session, TOPICS)
        self._is_blind = is_blind
        self.chooser, self.tasks = Chooser(session), TaskQueue(session)
        self.side.addWidget(self.chooser)
        self.main.insertWidget(1, self.tasks)
        self.runs, self.curve = selector(tr_as("of a model", "Run")), QCheckBox(tr("With a learning curve"))
        self.curve.setChecked(True)
        self.settled = QCheckBox(tr("Settled tweets too"))
        self.trials = named(QSpinBox(minimum=1, maximum=MOST_TRIALS, value=DEFAULT_TRIALS), tr("Trials"))
        self.trials.valueChanged.connect(self._name_trials)
        self._name_trials(DEFAULT_TRIALS)
        self.sample = QLineEdit(placeholderText=tr("Type a text of your own to see it preprocessed"))
        self.sample.setAccessibleName(tr("A text to preprocess"))
        self._listed: list[KeptRun] = []
        self._wanted: dict[str, str] = {}  # the id of the chosen run, by kind; else the newest is on show
        self.adopt = self._tool(tr("Adopt the result"), lambda: self._adopt(self._run))
        self.reset = self._tool(tr("Back to the default"), lambda: self._adopt(None))
        self._tools: dict[QWidget, Sequence[str]] = {
            self._tool(tr("Evaluate"), self.evaluate, "primary"): _VALIDATING,
            self._tool(tr("Evaluate all"), self.evaluate_all): ["compare"],
            self.curve: _VALIDATING[:2],
            self._tool(tr("Test on a file…"), self._test_on_file, "primary"): ["file"],
            self._tool(tr("Search"), self._search, "primary"): ["tune"],
            self.trials: ["tune"],
            self.adopt: ["tune"],
            self.reset: ["tune"],
            self._tool(tr("Replay every order"), self._replay, "primary"): ["replay"],
            self.settled: ["replay"],
            self._tool(tr("Label a file…"), self._label_file, "primary"): ["use"],
            self._tool(tr("Export the model…"), self._export): ["use"],
            self.sample: ["preprocessing"],
            self.runs: list(KINDS),
        }
        for tool in self._tools:
            self.tools.addWidget(tool, 100 if tool in (self.runs, self.sample) else 0)
            tool.hide()  # all of them at once would widen the window
        self.tools.addStretch(1)
        self.runs.activated.connect(self._choose_run)
        self.chooser.model.activated.connect(self._follow_model)
        self.sample.textEdited.connect(self.refresh)
        session.news.connect(self._follow_training)

    @property
    def _corpus(self) -> Corpus:
        return self.session.project.corpus

    @property
    def _answers(self) -> QuestionState:
        return self._corpus.answers[self.key]

    @property
    def _run(self) -> KeptRun | None:
        return self._listed[self.runs.currentIndex()] if self._listed else None

    def work(self) -> Callable[[], Sequence[Block]]:
        if self._answers.spans:
            return partial(span_blocks, self._answers, self.session.project.predictions.result(self.key))
        if self.topic == "errors" and self._is_blind():
            return lambda: [Paragraph(tr("Blind is on, and this list would give answers away."), "warning")]
        if self.topic == "preprocessing":
            return partial(preprocessing_blocks, self._corpus, self.sample.text())
        return partial(topic_blocks, self._corpus, self._answers, self.topic, self._run)

    def show_tools(self) -> None:
        kind = KINDS.get(self.topic, "")
        self._listed = list(kept_runs(self._corpus, self.key, kind)) if kind else []
        offer(self.runs, {run.entry.id: run.title for run in self._listed}, self._wanted.get(kind))
        has_models = bool(self.key) and not self._answers.spans
        for tool, topics in self._tools.items():
            tool.setVisible(
                has_models and self.topic in topics and (tool is not self.runs or bool(self._run))
            )
        self.chooser.setEnabled(has_models or not self.key)
        self.adopt.setEnabled(self._run is not None)
        self.reset.setEnabled(bool(self.key) and self._answers.svm != SvmSettings())
        self.chooser.show_question(self.key)

    def evaluate(self, choice: ModelChoice | None = None) -> None:
        choice = choice or self.chooser.choice
        task = evaluating.cross_validation(self._corpus, self._answers, choice, curve=self.curve.isChecked())
        self._start(tr("Evaluating {model}", model=MODELS[choice.model].title), task)

    def evaluate_all(self) -> None:
        left_out: dict[str, str] = {}
        for name, kind in MODELS.items():
            if kind.neural and not hub.has_neural():
                continue  # the list of models says why
            try:
                self.evaluate(replace(self.chooser.choice, model=name))
            except OdioError as error:
                left_out[kind.title] = str(error)
        if left_out:
            models, reason = ", ".join(left_out), next(iter(left_out.values()))
            self.tasks.report(tr("Left out: {models}. {reason}", models=models, reason=reason))

    def _tool(self, title: str, action: Callable[[], None], kind: str = "") -> QWidget:
        return button(title, partial(with_downloads, self, action), kind)

    def _start(self, title: str, task: Task[RunFacts]) -> None:
        self.tasks.add(title, task, self._keep)

    def _keep(self, facts: RunFacts) -> None:
        self._wanted.pop(facts["kind"], None)
        session = self.session
        session.perform(lambda: session.project.keep_run(facts, by=session.author), verb=tr("Kept"))

    def _choose_run(self) -> None:
        self._wanted[KINDS[self.topic]] = self.runs.currentData()
        self.refresh()

    def _follow_model(self) -> None:
        for run in reversed(list(kept_runs(self._corpus, self.key))):
            if run.entry.body.model == self.chooser.choice.model:
                self._wanted[run.entry.body.kind] = run.entry.id
        self.refresh()

    def _follow_training(self, news: TrainerUpdate) -> None:
        if news.predictions and self.isVisible() and self.key and self._answers.spans:
            self.refresh()

    def _name_trials(self, count: int) -> None:
        self.trials.setSuffix(" " + tr_n(count, "trial", "trials"))

    def _search(self) -> None:
        task = evaluating.svm_search(
            self._corpus, self._answers, self.trials.value(), self.chooser.choice.seed
        )
        self._start(tr("Searching the SVM’s settings"), task)

    def _adopt(self, run: KeptRun | None) -> None:
        session = self.session
        entries = plan_adopting(self._corpus, self.key, run.facts if run else None, session.author)
        if entries:
            session.commit(lambda: entries, slow=tr("Changing the SVM’s settings…"))
        else:
            session.notify(tr("The SVM already has those settings."))

    def _replay(self) -> None:
        task = replay_of_all_orders(
            self._corpus, self._answers, "suspect" if self.settled.isChecked() else "open"
        )
        self._start(tr("Replaying the decisions"), task)

    def _open_file(self, title: str, *, testing: bool) -> tuple[TextFile, FileDialog] | None:
        path = choose_file(self, title, DATA_FILES)
        file = path and attempt(
            self, tr("Reading the file…"), lambda progress: TextFile(path, None, progress)
        )
        if file and run_dialog(dialog := FileDialog(self, file, self._answers.question, testing=testing)):
            return file, dialog
        return None

    def _test_on_file(self) -> None:
        if opened := self._open_file(tr("A file of labelled texts"), testing=True):
            (file, dialog), choice = opened, self.chooser.choice
            task = evaluating.second_file(self._corpus, self._answers, choice, file, dialog.columns)
            self._start(
                tr("Testing {model} on {name}", model=MODELS[choice.model].title, name=file.path.name), task
            )

    def _label_file(self) -> None:
        if opened := self._open_file(tr("A file of texts to label"), testing=False):
            (file, dialog), choice = opened, self.chooser.choice
            columns, ending = dialog.columns, dialog.ending.currentData()
            name = f"{file.path.stem}-predictions{ending}"
            kinds = f"{dialog.ending.currentText()} (*{ending})"
            if out := choose_target(self, tr("Save the predictions"), name, kinds, corpus=self._corpus):
                task = applying.labelling(
                    self._corpus, self._answers, choice, file, columns, out, overwrite=True
                )
                done = partial(self._say, applying.labelling_summary)
                self.tasks.add(tr("Labelling {name}", name=file.path.name), task, done)

    def _export(self) -> None:
        choice = self.chooser.choice
        name = f"{self.session.project.path.stem}-{choice.model}.joblib"
        if out := choose_target(
            self,
            tr("Export the model"),
            name,
            "joblib (*.joblib)",
            corpus=self._corpus,
            files=lambda model: (model, applying.card_file(model)),
        ):
            task = applying.model_export(self._corpus, self._answers, choice, out, overwrite=True)
            self.tasks.add(tr("Exporting the model"), task, partial(self._say, applying.export_summary))

    def _say(self, summary: Callable[[T], str], facts: T) -> None:
        self.session.notify(summary(facts))
