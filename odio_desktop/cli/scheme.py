"""`odio scheme`."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from odio_desktop.adjudication.history import describe_action
from odio_desktop.agreement.tallies import tally
from odio_desktop.cli.command import Commands, Output, add_overwrite
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_as
from odio_desktop.common.wording import quote
from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.scheme import BY_MEDIAN, SPANS, TICK_ALL, Question
from odio_desktop.corpus.scheme_data import scheme_to_data
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import shorten
from odio_desktop.exporting.overwriting import check_overwrite
from odio_desktop.pages.blocks import figure
from odio_desktop.project.project import Project
from odio_desktop.scheme.editing import PREVIEW_AUTHOR, Usage, UseCount, plan_scheme, rival_versions
from odio_desktop.scheme.effects import effects_of, shift
from odio_desktop.scheme.files import check_ending, load_scheme, write_scheme
from odio_desktop.scheme.promoting import free_texts, plan_promotion
from odio_desktop.scheme.renaming import MERGING_WARNING, plan_merging, plan_renaming, plan_splitting

_LEVELS = {
    "nominal": tr_as("level", "nominal"),
    "ordinal": tr_as("level", "ordinal"),
    "interval": tr_as("level", "interval"),
    "ratio": tr_as("level", "ratio"),
}


def register(commands: Commands) -> None:
    parser = commands.add("scheme", _scheme, tr("Show, save or change the questions and their labels."))
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--save", metavar="TOML", type=Path, help=tr("write the scheme to a file"))
    task.add_argument("--load", metavar="TOML", type=Path, help=tr("replace the scheme with a file's"))
    task.add_argument(
        "--others", action="store_true", help=tr("list the free texts of answers such as “other”")
    )
    task.add_argument("--promote", metavar="TEXT", nargs="+", help=tr("turn these free texts into a label"))
    task.add_argument(
        "--rename", metavar="KEY", help=tr("give a question a new key or, with --question, one of its labels")
    )
    task.add_argument("--merge", metavar="LABEL", nargs="+", help=tr("make these labels one"))
    task.add_argument(
        "--split", metavar="LABEL", help=tr("add labels beside this one, and review its tweets")
    )
    parser.add_argument("--question", metavar="KEY", help=tr("the question whose labels or texts are meant"))
    parser.add_argument(
        "--to", metavar="LABEL", help=tr("a new key or, for --promote and --merge, an existing label")
    )
    parser.add_argument("--into", metavar="LABEL", nargs="+", help=tr("for --split: the new labels’ keys"))
    parser.add_argument("--preview", action="store_true", help=tr("show the effect, and change nothing"))
    parser.add_argument("--by", metavar="NAME", help=tr("who makes the change"))
    add_overwrite(parser)


def _scheme(options: Namespace) -> Output:
    given = {name for name, value in vars(options).items() if value is not None}
    changes = bool(given & {"load", "promote", "rename", "merge", "split"})
    if changes and options.by is None and not options.preview:
        raise user_error("A change to the scheme needs an author. Add --by NAME.")
    if bool(given & {"promote", "rename", "merge"}) != ("to" in given):
        raise user_error("--to goes with --promote, --rename and --merge, and each of them needs it.")
    if ("split" in given) != ("into" in given):
        raise user_error("--split LABEL and --into LABEL go together.")
    if options.preview and not changes:
        raise user_error("--preview goes with --load, --promote, --rename, --merge or --split.")
    with Project.open(options.project) as project:
        corpus = project.corpus
        if changes:
            return _change(project, options)
        if options.others:
            return _others(corpus, options.question)
        corpus.scheme.require()
        if options.save:
            check_ending(options.save)
            check_overwrite(corpus, options.save, overwrite=options.overwrite)
            write_scheme(corpus.scheme, options.save)
            return Output(
                {"saved": str(options.save)}, tr("Wrote {path}.", path=options.save), _warnings(corpus)
            )
        return Output(scheme_to_data(corpus.scheme), _in_words(corpus), _warnings(corpus))


def _plan(corpus: Corpus, options: Namespace) -> tuple[Sequence[Entry[Any]], dict[str, Any], str]:
    """The entries, and what to print of them with and without --json."""
    by, key = PREVIEW_AUTHOR if options.preview else options.by, options.question
    if options.load:
        entries = plan_scheme(corpus, corpus.log.renames.scheme(load_scheme(options.load)), by)
        said = (
            tr("Loaded {path}.", path=options.load) if entries else tr("The project already has this scheme.")
        )
        return entries, {"changed": bool(entries)}, said
    if options.promote:
        plan = plan_promotion(corpus, key, options.promote, options.to, by)
        facts = {"label": plan.label.key, "new": plan.is_new, **asdict(plan.moved)}
        return (
            plan.entries,
            facts,
            tr("Moved {moved} to “{label}”.", moved=plan.moved, label=plan.label.title),
        )
    if options.rename is not None:
        question, label = (options.rename, None) if key is None else (key, options.rename)
        entries = plan_renaming(corpus, question, label, options.to, by)
    elif key is None and len(corpus.scheme.declared.keys) > 1:
        raise user_error("Say whose labels these are, with --question KEY.")
    elif options.merge:
        entries = plan_merging(corpus, key, options.merge, options.to, by)
    else:
        entries = plan_splitting(corpus, key, options.split, options.into, by)
    return entries, {"changed": True}, tr("Saved {what}.", what=describe_action(corpus, entries))


def _change(project: Project, options: Namespace) -> Output:
    entries, facts, said = _plan(project.corpus, options)
    effects = effects_of(project.corpus, entries, lambda state: tally(state).alpha().value)
    if options.preview:
        facts, said = facts | {"changed": False}, tr("Nothing was changed. This would be the effect:")
    else:
        project.commit(entries)
    lines = [
        tr(
            "{question}: gold {gold}, open {open}, the crowd’s alpha {alpha}",
            question=effect.question,
            gold=shift(effect.gold),
            open=shift(effect.open),
            alpha=shift(effect.alpha, figure),
        )
        + (effect.remarks and f"; {effect.remarks}")
        for effect in effects
    ]
    warnings = [MERGING_WARNING] if options.merge else []
    return Output(facts | {"effects": [*map(asdict, effects)]}, "\n".join([said, *lines]), warnings)


def _others(corpus: Corpus, key: str | None) -> Output:
    asked = (
        corpus.answers.values()
        if key is None
        else [corpus.answers[part.key] for part in corpus.scheme.parts(key)]
    )
    found = [(answers.question.key, group) for answers in asked for group in free_texts(answers)]
    data = [{"question": question, "text": group.text, **vars(group)} for question, group in found]
    lines = [
        f"{question}: {quote(shorten(group.text, 200))}, {UseCount(group.votes, group.decisions)}"
        for question, group in found
    ]
    return Output(data, "\n".join(lines) or tr("No vote or decision has free text."))


def _in_words(corpus: Corpus) -> str:
    usage, lines = Usage(corpus), []
    for question in corpus.scheme.declared.questions:
        lines.append(f"{question.key}: {question.title}" if question.caption else question.key)
        rule = tr(
            "{level}, margin {margin}, minimum of votes {min_votes}",
            level=_kind_in_words(question),
            margin=question.margin,
            min_votes=question.min_votes,
        )
        if when := question.when:
            rule += ", " + tr("asked when {question} is {label}", question=when.question, label=when.label)
        lines.append(f"  {rule}")
        for label, digit in zip(question.labels, question.shortcuts, strict=True):
            name = f"{label.key} ({label.title})" if label.caption else label.key
            use = usage.labels.get((question.key, label.key), tr_as("label", "unused"))
            if label.free_text:
                name += ", " + tr("free text")
            lines.append(f"  [{digit or ' '}] {name}: {use}")
    if context := ", ".join(corpus.scheme.context):
        lines.append(
            tr("Read before the text, also by the model: {columns}", columns=context)
            if corpus.scheme.model_reads_context
            else tr("Read before the text: {columns}", columns=context)
        )
    return "\n".join(lines)


def _kind_in_words(question: Question) -> str:
    level = _LEVELS[question.level]
    if question.rule == BY_MEDIAN:
        return tr("{level}, by the median with tolerance {steps}", level=level, steps=question.tolerance)
    return {TICK_ALL: tr("tick all that apply"), SPANS: tr("spans")}.get(question.kind, level)


def _warnings(corpus: Corpus) -> list[str]:
    rivals = rival_versions(corpus)
    if not rivals:
        return []
    return [
        tr(
            "Copies of the project changed the scheme differently. This version is by {author}. Settle it "
            "with --load, or in the window under Edit → Questions and labels.",
            author=rivals[-1].author,
        )
    ]
