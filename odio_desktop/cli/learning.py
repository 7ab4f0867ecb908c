"""`odio train`, `queue`, `replay` and `scores`."""

from argparse import Namespace

from odio_desktop.cli.command import Commands, Output, show_progress, whole_number
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.progress import progress
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.text import shorten
from odio_desktop.learning.evaluation.against_experts import (
    ExpertScores,
    plan_switching,
    score_blocks,
    scores,
)
from odio_desktop.learning.predictions import held_out_score
from odio_desktop.pages.blocks import Section
from odio_desktop.pages.text import text_page
from odio_desktop.project.project import Project
from odio_desktop.queue.lines import QUEUE_FILTERS, parts_of
from odio_desktop.queue.orders import DEFAULT_ORDER, ORDERS
from odio_desktop.queue.replaying import REPLAY_FILTERS


def register(commands: Commands) -> None:
    commands.add("train", _train, tr("Train the SVM on the gold labels."))
    queue = commands.add("queue", _queue, tr("List the open items, as ranked by the last training."))
    queue.add_argument("--limit", metavar="N", type=whole_number)
    replay = commands.add("replay", _replay, tr("Count the corrections that an order would have found."))
    replay.add_argument("--budget", metavar="N", type=whole_number, required=True, help=tr("how many picks"))
    for parser in (queue, replay):
        parser.add_argument("--order", choices=list(ORDERS), default=DEFAULT_ORDER)
    queue.add_argument("--filter", choices=QUEUE_FILTERS, help=tr("“suspect” adds the settled items"))
    replay.add_argument("--filter", choices=REPLAY_FILTERS, default="open")
    scoring = commands.add("scores", _scores, tr("Score the crowd, the models and the suggestion."))
    switch = scoring.add_mutually_exclusive_group()
    switch.add_argument("--off", metavar="MODEL", help=tr("keep a model out of the suggestion; needs --by"))
    switch.add_argument("--on", metavar="MODEL", help=tr("let it in again"))
    scoring.add_argument("--by", metavar="NAME", default="", help=tr("the adjudicator"))
    for parser in (queue, replay, scoring):
        parser.add_argument("--question", metavar="KEY", help=tr("by default, the first"))


def _train(options: Namespace) -> Output:
    questions: dict[str, dict[str, object]] = {}
    lines = []
    rare: dict[str, list[str]] = {}  # the options without a model, by question
    facts: dict[str, object]
    with Project.open(options.project) as project:
        for result in project.train():
            question = project.corpus.scheme.require(result.question)
            if isinstance(result, Prediction):
                facts = {"trained": True, "f1": result.f1, "labels": result.trained_on, "reason": None}
                line = held_out_score(question, result)
            else:
                facts = {"trained": False, "f1": None, "labels": 0, "reason": result.reason}
                line = tr("not trained. {reason}", reason=result.reason)
            questions[result.question] = facts
            if question.is_option and not facts["trained"]:
                rare.setdefault(question.declared.key, []).append(question.option.key)
            else:
                lines.append(f"{result.question}: {line}")
    for key, keys in rare.items():
        lines.append(f"{key}: " + tr("too few examples to train {options}.", options=", ".join(keys)))
    return Output({"questions": questions}, "\n".join(lines))


def _queue(options: Namespace) -> Output:
    with Project.open(options.project) as project:
        items = project.queue(
            options.order, limit=options.limit, question=options.question, filter=options.filter
        )
        audited = int(project.corpus.awaiting_audit.sum())
        settled = (
            bool(project.queue(limit=1, question=options.question, filter="suspect")) if not items else False
        )
        pending = min(progress(each)["unvoted"] for each in parts_of(project.corpus, options.question))
    warnings = []
    if audited:
        warnings.append(
            tr_n(
                audited,
                "This list leaves out {n:,} item waiting for an audit, which is decided blind, in the "
                "window.",
                "This list leaves out {n:,} items waiting for an audit, which is decided blind, in the "
                "window.",
            )
        )
    if items and items[0]["suggestion"] is None and ORDERS[options.order].needs_model:
        warnings.append(
            tr("No model is trained for this question, so the order is disagreement. See “odio train”.")
        )
    no_text = tr("(no text)")
    lines = [f"{item['id']}  {shorten(item['text'] or no_text, 90)}\n    {item['reason']}" for item in items]
    empty = tr("Nothing is open outside the audit.") if audited else tr("Nothing is open.")
    if options.filter not in (None, "open"):
        empty = tr("Nothing is listed under this filter.")
    if settled:
        empty += " " + tr("The crowd can be wrong on settled items too: see --filter suspect.")
    if pending:
        empty += " " + tr("Tweets with no votes and no decision: {count:,}.", count=pending)
    return Output(items, "\n".join(lines) or empty, warnings)


def _scores(options: Namespace) -> Output:
    with Project.open(options.project) as project:

        def found() -> dict[str, ExpertScores]:
            corpus, get = project.corpus, project.predictions.get
            parts = parts_of(corpus, options.question)
            return {each.question.key: scores(corpus, each, get(each.question.key)) for each in parts}

        found()  # a refusal must come before any change
        if (model := options.off if options.on is None else options.on) is not None:
            project.commit(plan_switching(project.corpus, model, options.by, on=options.on is not None))
        project.train()
        questions = found()
    sections = [Section(key, score_blocks(each)) for key, each in questions.items()]
    return Output({"questions": questions}, text_page(sections))


def _replay(options: Namespace) -> Output:
    with Project.open(options.project) as project:
        result = project.replay(
            options.order,
            options.budget,
            question=options.question,
            progress=show_progress,
            filter=options.filter,
        )
    picks = tr_n(result["picks"], "{n:,} pick", "{n:,} picks")
    text = tr_n(
        result["corrections"],
        "{order} found {n:,} correction in {picks}; a random order would find about "
        "{expected_at_random:.0f}. The {candidates:,} candidates hold {corrections_available:,}.",
        "{order} found {n:,} corrections in {picks}; a random order would find about "
        "{expected_at_random:.0f}. The {candidates:,} candidates hold {corrections_available:,}.",
        **result | {"picks": picks},
    )
    return Output(result, text)
