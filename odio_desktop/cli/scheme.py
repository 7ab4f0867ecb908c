"""`odio scheme`."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from odio_desktop.cli.command import Commands, Output, add_overwrite
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_as
from odio_desktop.common.wording import quote
from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.scheme_data import scheme_to_data
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import shorten
from odio_desktop.exporting.overwriting import check_overwrite
from odio_desktop.project.project import Project
from odio_desktop.scheme.editing import Usage, UseCount, effects_of, plan_scheme, rival_versions, shift
from odio_desktop.scheme.files import check_ending, load_scheme, write_scheme
from odio_desktop.scheme.promoting import free_texts, plan_promotion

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
    parser.add_argument("--question", metavar="KEY", help=tr("for --others and --promote"))
    parser.add_argument("--to", metavar="LABEL", help=tr("for --promote: an existing label, or a new key"))
    parser.add_argument("--by", metavar="NAME", help=tr("who makes the change"))
    add_overwrite(parser)


def _scheme(options: Namespace) -> Output:
    if (options.load or options.promote) and options.by is None:
        raise user_error("A change to the scheme needs an author. Add --by NAME.")
    if bool(options.promote) != (options.to is not None):
        raise user_error("--promote TEXT and --to LABEL go together.")
    with Project.open(options.project) as project:
        corpus = project.corpus
        if options.load:
            entries = plan_scheme(corpus, load_scheme(options.load), options.by)
            said = (
                tr("Loaded {path}.", path=options.load)
                if entries
                else tr("The project already has this scheme.")
            )
            return _commit(project, entries, {"changed": bool(entries)}, said)
        if options.promote:
            plan = plan_promotion(corpus, options.question, options.promote, options.to, options.by)
            facts = {"label": plan.label.key, "new": plan.is_new, **asdict(plan.moved)}
            said = tr("Moved {moved} to “{label}”.", moved=plan.moved, label=plan.label.title)
            return _commit(project, plan.entries, facts, said)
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


def _commit(project: Project, entries: Sequence[Entry[Any]], facts: dict[str, Any], said: str) -> Output:
    effects = effects_of(project.corpus, entries)
    project.commit(entries)
    lines = [
        tr(
            "{question}: gold {gold}, open {open}",
            question=effect.question,
            gold=shift(effect.gold),
            open=shift(effect.open),
        )
        + (effect.remarks and f"; {effect.remarks}")
        for effect in effects
    ]
    return Output(facts | {"effects": [*map(asdict, effects)]}, "\n".join([said, *lines]))


def _others(corpus: Corpus, key: str | None) -> Output:
    asked = corpus.answers.values() if key is None else [corpus.answers_to(key)]
    found = [(answers.question.key, group) for answers in asked for group in free_texts(answers)]
    data = [{"question": question, "text": group.text, **vars(group)} for question, group in found]
    lines = [
        f"{question}: {quote(shorten(group.text, 200))}, {UseCount(group.votes, group.decisions)}"
        for question, group in found
    ]
    return Output(data, "\n".join(lines) or tr("No vote or decision has free text."))


def _in_words(corpus: Corpus) -> str:
    usage, lines = Usage(corpus), []
    for question in corpus.scheme.questions:
        lines.append(f"{question.key}: {question.title}" if question.caption else question.key)
        rule = tr(
            "{level}, margin {margin}, minimum of votes {min_votes}",
            level=_LEVELS[question.level],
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
    return "\n".join(lines)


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
