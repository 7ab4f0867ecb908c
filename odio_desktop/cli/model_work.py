"""What the commands in `models` do."""

from argparse import Namespace

from odio_desktop.cli.command import Output, show_progress
from odio_desktop.common.errors import StorageError, user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.model_choice import ModelChoice
from odio_desktop.learning import applying, hub
from odio_desktop.learning.evaluation import tasks as evaluating
from odio_desktop.learning.evaluation.facts import RunFacts
from odio_desktop.learning.evaluation.pages import run_blocks
from odio_desktop.learning.evaluation.runs import plan_adopting
from odio_desktop.learning.recipes import tidy_choice
from odio_desktop.learning.text_file import FileColumns, TextFile
from odio_desktop.pages.blocks import Section
from odio_desktop.pages.text import text_page
from odio_desktop.project.project import Project

_NOBODY = "Command line"  # not translated: the log keeps it


def _choice(options: Namespace) -> ModelChoice:
    typed = ModelChoice(options.model, options.preprocessing, options.encoder, options.vectors, options.seed)
    choice = tidy_choice(typed)
    for name in ("encoder", "vectors"):
        if getattr(typed, name) and not getattr(choice, name):
            raise user_error("The model “{model}” makes no use of --{name}.", model=choice.model, name=name)
    if options.download and choice.encoder:
        hub.download(choice.encoder).run()
    return choice


def _kept(project: Project, facts: RunFacts, by: str, more: tuple[str, ...] = ()) -> Output:
    warnings = list(more)
    try:
        project.keep_run(facts, by=by.strip() or _NOBODY)
    except StorageError as error:
        warnings.append(tr("The run is not kept in the project. {error}", error=error))
    return Output(facts, text_page([Section(facts["question"], run_blocks(facts, project.corpus))]), warnings)


def evaluate(options: Namespace) -> Output:
    columns = FileColumns(options.text, options.label, options.group, dict(options.map))
    if not options.on and columns != FileColumns():
        raise user_error("--text, --label, --group and --map describe a second file. Name it with --on.")
    with Project.open(options.project) as project:
        corpus, answers = project.corpus, project.corpus.answers_to(options.question)
        if options.on:
            file = TextFile(options.on, columns)
            task = evaluating.second_file(corpus, answers, _choice(options), file, columns)
            return _kept(project, task.run(show_progress), options.by, tuple(file.table.warnings))
        task = evaluating.cross_validation(corpus, answers, _choice(options), curve=options.curve)
        return _kept(project, task.run(show_progress), options.by)


def tune(options: Namespace) -> Output:
    if options.adopt and not options.by.strip():
        raise user_error("--adopt needs --by NAME, so that it can be undone.")
    with Project.open(options.project) as project:
        answers = project.corpus.answers_to(options.question)
        facts = evaluating.svm_search(project.corpus, answers, options.trials, options.seed).run(
            show_progress
        )
        if options.adopt:
            project.commit(plan_adopting(project.corpus, facts["question"], facts, options.by))
        return _kept(project, facts, options.by)


def predict(options: Namespace) -> Output:
    columns = FileColumns(options.text)
    with Project.open(options.project) as project:
        answers, file = project.corpus.answers_to(options.question), TextFile(options.file, columns)
        task = applying.labelling(
            project.corpus, answers, _choice(options), file, columns, options.out, overwrite=options.overwrite
        )
    facts = task.run(show_progress)
    return Output(facts, applying.labelling_summary(facts), file.table.warnings)


def export(options: Namespace) -> Output:
    with Project.open(options.project) as project:
        answers = project.corpus.answers_to(options.question)
        task = applying.model_export(
            project.corpus, answers, _choice(options), options.out, overwrite=options.overwrite
        )
    facts = task.run(show_progress)
    return Output(facts, applying.export_summary(facts))
