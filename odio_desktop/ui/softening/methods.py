"""The methods of softening in the window: try one, fine-tune a model, and score them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSpinBox,
    QTabWidget,
    QWidget,
)

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_as
from odio_desktop.learning import hub
from odio_desktop.pages.blocks import Block, Paragraph
from odio_desktop.softening import applying, files, scoring
from odio_desktop.softening.applying import METHODS, MODEL, PROMPT, Method, SoftenedTexts
from odio_desktop.softening.lexicon.pairs import training_pairs
from odio_desktop.softening.lexicon.saved import SavedLexicon, Wordlist
from odio_desktop.softening.model import finetuning
from odio_desktop.softening.prompting.examples import example_pairs
from odio_desktop.softening.prompting.prompt import instructions
from odio_desktop.softening.prompting.run import disclosure
from odio_desktop.softening.score_page import score_blocks
from odio_desktop.softening.scoring import SofteningScores
from odio_desktop.ui.asking.server_dialog import ServerDialog
from odio_desktop.ui.files import TABLES, choose_file, choose_folder, choose_target
from odio_desktop.ui.forms import form
from odio_desktop.ui.learning.hub_field import HubField, with_downloads
from odio_desktop.ui.look import sized
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.pages.page import Page
from odio_desktop.ui.session import Session
from odio_desktop.ui.task_queue import TaskQueue
from odio_desktop.ui.tasks import attempt
from odio_desktop.ui.widgets import STRETCH, Scrolling, as_widget, button, column, named, row, selector

_TEXT_FILES = tr("A text on each line (*.txt);;All files (*)")
_FORM_WIDTH = 500
_ABOUT_PROMPTING = tr(
    "Start a server such as Ollama, llama.cpp or LM Studio. Odio sends it the prompt below with each text "
    "that swears, and the closest of this project’s pairs as examples. Where a result still swears or "
    "strays from the original, Odio uses Substitute instead."
)


class PathField(QWidget):
    """A file of the given kinds, or else the folder of a fine-tuned model."""

    def __init__(self, title: str, when_empty: str, kinds: str = "") -> None:
        super().__init__()
        self._title, self._kinds = title, kinds
        self.line = named(QLineEdit(placeholderText=when_empty, clearButtonEnabled=True), title)
        self.setLayout(
            row(self.line, button(tr("File…") if kinds else tr("Folder…"), self._browse), grow=self.line)
        )
        self.setEnabled(bool(kinds) or hub.has_neural())

    @property
    def text(self) -> str:
        return self.line.text().strip()

    @property
    def path(self) -> Path | None:
        return Path(self.text) if self.text else None

    def _browse(self) -> None:
        chosen = (
            choose_file(self, self._title, ";;".join([self._kinds, tr("All files (*)")]))
            if self._kinds
            else QFileDialog.getExistingDirectory(self, self._title)
        )
        if chosen:
            self.line.setText(str(chosen))


def hub_field(offered: Sequence[str], when_empty: str) -> HubField:
    """Hub names are long: the list is as wide as they are, and the field is not."""
    field = HubField(offered, "", when_empty)
    sized(field.names, minimumWidth=100)
    field.names.view().setMinimumWidth(field.names.sizeHint().width())
    return field


class MethodTab(QWidget):
    """Choices on the left, and on the right what came of them."""

    def __init__(self, session: Session, tasks: TaskQueue, introduction: str) -> None:
        super().__init__()
        self.session, self.tasks, self.page = session, tasks, Page()
        self.page.show_blocks([Paragraph(introduction)])

    @property
    def wordlist(self) -> Wordlist:
        return SavedLexicon(self.session.project.corpus).wordlist

    def prompting(self) -> Method | None:
        """The method `prompt`, unless the user cancels."""
        corpus = self.session.project.corpus
        if (pairs := attempt(self, tr("Reading the pairs…"), lambda _: example_pairs(corpus))) is None:
            return None
        dialog = ServerDialog(
            self.window(), self.session, _ABOUT_PROMPTING, partial(disclosure, pairs=pairs), {}
        )
        dialog.prompt.setPlainText(instructions(self.wordlist.language))
        return Method(PROMPT, server=dialog.server, pairs=pairs) if run_dialog(dialog) else None

    def action(self, title: str, action: Callable[[], None], kind: str = "") -> QPushButton:
        return button(title, partial(with_downloads, self, action), kind)

    def arrange(self, fields: Mapping[str, QWidget], *buttons: QPushButton) -> None:
        scrolling = Scrolling(column(form(fields), row(STRETCH, *buttons), STRETCH, margins=(0, 0, 4, 0)))
        sized(scrolling, width=_FORM_WIDTH)
        self.setLayout(row(scrolling, self.page, spacing=10, margins=(0, 10, 0, 0), grow=self.page))

    def show_result(self, blocks: Sequence[Block], warnings: Sequence[str], notice: str = "") -> None:
        """The notice reaches a user who has gone to another screen meanwhile."""
        self.page.show_blocks([*blocks[:1], *(Paragraph(each, "warning") for each in warnings), *blocks[1:]])
        if notice:
            warned = tr("{notice} There are warnings beside it.", notice=notice)
            self.session.notify(warned if warnings else notice)


def _model_field() -> PathField:
    return PathField(
        tr("The fine-tuned model"), tr("Its folder") if hub.has_neural() else tr("Needs the extra “neural”")
    )


def _counts(result: SoftenedTexts) -> list[Block]:
    return [Paragraph(result.summary)] if result.summary else []


class SoftenTab(MethodTab):
    """Tries a method on some text or a file."""

    def __init__(self, session: Session, tasks: TaskQueue) -> None:
        introduction = tr(
            "Try a method on a text of your own, or soften a file that has a text on each line. Delete and "
            "Substitute use this project’s lexicon, and Prompt its pairs too. The project’s tweets "
            "never change."
        )
        super().__init__(session, tasks, introduction)
        self.method, self.model = selector(tr("Method"), METHODS, "substitute"), _model_field()
        self.typed = QPlainTextEdit(placeholderText=tr("Type or paste a text"), tabChangesFocus=True)
        self.method.currentIndexChanged.connect(self._enable)
        self._enable()
        self.arrange(
            {tr("Method"): self.method, tr("Model"): self.model, tr("Text"): self.typed},
            self.action(tr_as("verb", "Soften"), self._try, "primary"),
            self.action(tr("Soften a file…"), self._soften_file),
        )

    def _choose(self) -> Method | None:
        name = self.method.currentData()
        return self.prompting() if name == PROMPT else Method(name, self.model.text).located()

    def _enable(self) -> None:
        self.model.setEnabled(self.method.currentData() == MODEL and hub.has_neural())

    def _try(self) -> None:
        if not (typed := self.typed.toPlainText()).strip():
            raise user_error("Type a text first.")
        lines = typed.split("\n")
        if method := self._choose():
            task = applying.softening(lines, method, self.wordlist)
            self.tasks.add(tr("Softening the text"), task, partial(self._show, lines))

    def _show(self, lines: list[str], result: SoftenedTexts) -> None:
        same = [Paragraph(tr("The method changed nothing."))] if result.texts == lines else []
        softened = Paragraph("\n".join(result.texts), "quote")
        self.show_result([softened, *same, *_counts(result)], result.warnings)

    def _soften_file(self) -> None:
        if not (method := self._choose()):
            return
        path = choose_file(self, tr("A file to soften"), _TEXT_FILES)
        file = path and attempt(self, tr("Reading the file…"), lambda _: files.read_lines(path))
        if not path or not file:
            return
        name, corpus = f"{path.stem}-softened.txt", self.session.project.corpus
        if out := choose_target(self, tr("Save the softened texts"), name, _TEXT_FILES, corpus=corpus):
            applying.check_target(out, path)
            task = applying.softening(file.texts, method, self.wordlist)
            self.tasks.add(tr("Softening {name}", name=path.name), task, partial(self._save, file, out))

    def _save(self, file: files.Texts, out: Path, result: SoftenedTexts) -> None:
        applying.save_lines(out, result.texts)
        changed = sum(before != after for before, after in zip(file.texts, result.texts, strict=True))
        summary = tr(
            "Wrote {out}. Lines changed: {changed:,} of {lines:,}.",
            out=out,
            changed=changed,
            lines=len(file.texts),
        )
        self.show_result([Paragraph(summary), *_counts(result)], [*file.warnings, *result.warnings], summary)


class FinetuneTab(MethodTab):
    """Teaches a pretrained model to soften."""

    def __init__(self, session: Session, tasks: TaskQueue, users: list[PathField]) -> None:
        """The fields in `users` are given each new model."""
        introduction = tr(
            "Teach a pretrained T5-type or GPT-2-type model to soften, from this project’s pairs or from a "
            "table with the columns “vulgar” and “softened”. plT5 and papuGaPT2 are Polish, and are the ones "
            "that Klamra et al. used. It may take hours; you can adjudicate meanwhile. Keep some texts out "
            "of the pairs, to score the model on. An epoch is one pass over the pairs, and the same seed "
            "gives the same model."
        )
        super().__init__(session, tasks, introduction)
        self._users = users
        self.pairs = PathField(
            tr("A table of pairs"), tr("This project’s pairs"), tr("Tables ({endings})", endings=TABLES)
        )
        self.base = hub_field(finetuning.BASES, tr("Choose one, or type its name on Hugging Face."))
        self.epochs = QSpinBox(minimum=1, maximum=finetuning.MOST_EPOCHS, value=finetuning.DEFAULT_EPOCHS)
        self.seed = QSpinBox(maximum=finetuning.MOST_SEED)
        fields = {
            tr("Pairs"): self.pairs,
            tr("Start from"): self.base,
            tr("Epochs"): self.epochs,
            tr("Seed"): self.seed,
        }
        self.arrange(fields, self.action(tr("Fine-tune…"), self._start, "primary"))

    def _start(self) -> None:
        settings = finetuning.FinetuneOptions(self.base.name, self.epochs.value(), self.seed.value())
        settings.check()
        hub.local_folder(settings.base)
        path = self.pairs.path
        if (file := attempt(self, tr("Reading the pairs…"), lambda _: self._read(path))) is None:
            return
        finetuning.check_pairs(file.pairs)
        if out := choose_folder(self, tr("Where to make the model’s folder"), "softening-model"):
            task = finetuning.finetuning(file.pairs, settings, out)
            self.tasks.add(
                tr("Fine-tuning {name}", name=Path(settings.base).name), task, partial(self._finished, file)
            )

    def _read(self, path: Path | None) -> files.Texts:
        if path:
            return files.read_pairs(path)
        pairs = training_pairs(self.session.project.corpus)
        return files.Texts("", [vulgar for vulgar, _ in pairs], [softened for _, softened in pairs])

    def _finished(self, file: files.Texts, facts: dict[str, Any]) -> None:
        for field in self._users:
            field.line.setText(facts["folder"])
        warnings = [*file.warnings, *finetuning.warnings(facts)]
        self.show_result(
            [Paragraph(finetuning.summary(facts))], warnings, tr("The fine-tuned model is ready.")
        )


class ScoreTab(MethodTab):
    """Scores the methods on a test file."""

    def __init__(self, session: Session, tasks: TaskQueue) -> None:
        introduction = tr(
            "Score the methods side by side with Klamra et al.’s metrics. The test file has a text on each "
            "line, or is a table with a column “vulgar” and perhaps a column “softened”. A method judged by "
            "its own lexicon flatters itself, so choose another word list as the judge if you have one."
        )
        super().__init__(session, tasks, introduction)
        self.file = PathField(
            tr("A test file"), tr("Vulgar texts"), tr("Texts or tables ({endings})", endings=TABLES)
        )
        self.judge = PathField(
            tr("The word list that judges"), tr("This project’s lexicon"), tr("Lists (*.txt *.csv *.xlsx)")
        )
        self.model = _model_field()
        self.encoder = hub_field(scoring.ENCODERS, tr("An encoder. Without one, there is no CS or GM."))
        self.fluency = hub_field(
            scoring.FLUENCY_MODELS, tr("A GPT-2 in the texts’ language, for PPL and GM.")
        )
        self.ticks = {name: QCheckBox(applying.shown_title(name).capitalize()) for name in METHODS}
        for name, tick in self.ticks.items():
            tick.setChecked(name not in (MODEL, PROMPT))
        self.ticks[MODEL].setEnabled(hub.has_neural())
        self.model.line.textChanged.connect(lambda text: self.ticks[MODEL].setChecked(bool(text)))
        ticks = list(self.ticks.values())
        fields = {
            tr("Test file"): self.file,
            tr("Methods"): as_widget(column(row(*ticks[:3], STRETCH), row(*ticks[3:], STRETCH))),
            tr("Model"): self.model,
            tr("Judge"): self.judge,
            tr("Similarity"): self.encoder,
            tr("Perplexity"): self.fluency,
        }
        self.arrange(fields, self.action(tr_as("verb", "Score"), self._start, "primary"))

    def _start(self) -> None:
        if not (path := self.file.path):
            raise user_error("Choose a test file first.")
        names = [name for name, tick in self.ticks.items() if tick.isChecked()]
        methods = [Method(name, self.model.text) for name in names if name != PROMPT]
        if PROMPT in names:
            if not (prompting := self.prompting()):
                return
            methods.append(prompting)
        measures = scoring.Measures(self.judge.path, self.encoder.name, self.fluency.name)
        if file := attempt(self, tr("Reading the file…"), lambda _: files.read_test_file(path)):
            task = scoring.scoring(file, methods, self.wordlist, measures)
            self.tasks.add(tr("Scoring on {name}", name=path.name), task, self._finished)

    def _finished(self, facts: SofteningScores) -> None:
        self.show_result(score_blocks(facts), facts["warnings"], tr("The table of scores is ready."))


class MethodsPane(QWidget):
    """The three tabs of the methods, and their running task."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.tasks, self.tabs = TaskQueue(session), QTabWidget()
        self.soften, self.score = SoftenTab(session, self.tasks), ScoreTab(session, self.tasks)
        self.finetune = FinetuneTab(session, self.tasks, [self.soften.model, self.score.model])
        self.tabs.setDocumentMode(True)
        self.tabs.addTab(self.soften, tr_as("verb", "Soften"))
        self.tabs.addTab(self.finetune, tr("Fine-tune"))
        self.tabs.addTab(self.score, tr_as("verb", "Score"))
        self.setLayout(column(self.tasks, self.tabs, grow=self.tabs))
