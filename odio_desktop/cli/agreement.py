"""`odio agreement`, `audit`, `outlook`, `report`, `voter` and `release`."""

import secrets
from argparse import Namespace
from functools import partial
from pathlib import Path

from odio_desktop.cli.command import (
    Commands,
    Output,
    add_overwrite,
    filled_in,
    fraction,
    show_progress,
    whole_number,
)
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.text import shorten
from odio_desktop.exporting.options import parse_splits
from odio_desktop.exporting.overwriting import check_overwrite
from odio_desktop.project.project import Project

# The figures are imported on use, since every start of the window passes through here.


def register(commands: Commands) -> None:
    agreement = commands.add("agreement", _agreement, tr("Show the coefficients, the voters and the audits."))
    agreement.add_argument("--question", metavar="KEY", help=tr("by default, all"))
    agreement.add_argument("--seed", metavar="N", type=whole_number, default=0, help=tr("of the bootstrap"))
    agreement.add_argument(
        "--voter-group", metavar="ATTRIBUTE", help=tr("compare groups of voters by this attribute")
    )
    report = commands.add("report", _report, tr("Write the report, as one HTML file."))
    report.add_argument("out", metavar="OUT.html", type=Path)
    add_overwrite(report)
    audit = commands.add("audit", _audit, tr("Draw a random sample, to be decided blind."))
    audit.add_argument("--draw", metavar="N", type=whole_number, required=True, help=tr("how many items"))
    audit.add_argument("--seed", metavar="N", type=whole_number, help=tr("by default, a random one"))
    audit.add_argument("--by", metavar="NAME", required=True)
    audit.add_argument("--question", metavar="KEY", help=tr("by default, the first"))
    audit.add_argument("--voted-only", action="store_true", help=tr("leave out items without votes"))
    outlook = commands.add("outlook", _outlook, tr("Say how many gold labels are wrong, and when to stop."))
    outlook.add_argument("--question", metavar="KEY", help=tr("by default, all"))
    for parser in (outlook, report):
        parser.add_argument(
            "--accept", metavar="SHARE", type=fraction, help=tr("the share of wrong labels that you accept")
        )
    for parser in (agreement, report):
        parser.add_argument(
            "--group", metavar="COLUMN", default="", help=tr("break alpha down by this column")
        )
    voter = commands.add("voter", _voter, tr("Set a voter's votes aside, or count them again."))
    voter.add_argument("voter", metavar="VOTER")
    choice = voter.add_mutually_exclusive_group(required=True)
    choice.add_argument("--set-aside", metavar="REASON")
    choice.add_argument("--restore", action="store_true")
    voter.add_argument("--by", metavar="NAME", required=True)
    release = commands.add(
        "release", _release, tr("Freeze a release and write its folder, or write it again.")
    )
    release.add_argument("name", metavar="NAME")
    release.add_argument("folder", metavar="OUTDIR", type=Path)
    release.add_argument("--by", metavar="NAME", help=tr("freeze a new release; without it, write one again"))
    release.add_argument("--splits", metavar="80/10/10")
    release.add_argument("--seed", metavar="N", type=whole_number)
    release.add_argument(
        "--fresh-splits",
        action="store_true",
        help=tr("deal every item afresh, wherever a release has placed it"),
    )
    release.add_argument("--no-text", action="store_true", help=tr("ids without the texts"))
    for parser in (report, release):
        parser.add_argument("--anonymise", action="store_true", help=tr("replace voters' names"))


def _agreement(options: Namespace) -> Output:
    from odio_desktop.agreement.figures.groups import group_blocks, group_facts
    from odio_desktop.agreement.figures.question import QuestionFigures
    from odio_desktop.pages.blocks import Section
    from odio_desktop.pages.text import text_page

    topics = ("coefficients", "voters", "experts", "audit", "outlook")
    with Project.open(options.project) as project:
        corpus, scheme, predictions = project.corpus, project.corpus.scheme, project.predictions.get
    data, sections = {}, list[Section]()
    for key in _keys(scheme, options):
        figures = QuestionFigures.of(corpus, key, predictions, by=options.group, seed=options.seed)
        data[key] = figures.to_json() if options.json else {}
        if options.voter_group is None:
            sections += map(figures.section, topics)
            continue
        facts = group_facts(corpus, figures.answers, options.voter_group, options.seed)
        data[key]["voter_groups"] = facts
        title = tr("{key}: Voters’ groups", key=key)
        sections.append(Section(title, group_blocks(corpus, figures.answers, facts)))
    return Output({"questions": data}, text_page(sections))


def _audit(options: Namespace) -> Output:
    from odio_desktop.agreement.audit_sample import plan_audit

    seed = secrets.randbits(32) if options.seed is None else options.seed
    with Project.open(options.project) as project:
        corpus = project.corpus
        key = corpus.scheme.parts(options.question or corpus.scheme.require().key)[0].key
        plan = partial(
            plan_audit,
            corpus,
            key,
            options.draw,
            options.by,
            hold_out=True,
            seed=seed,
            unvoted=not options.voted_only,
        )
        if not project.predictions.get(key):
            plan()  # a refusal need not wait for the training
            project.train()
        project.commit(entries := plan(predictions=project.predictions.get))
    items, texts, rows = entries[0].body.items, corpus.items.texts, corpus.items.rows
    lines = [f"{item}  {shorten(texts[rows[item]] or tr('(no text)'), 90)}" for item in items]
    lines.append(tr("Decide them in this order in the window, or import the answers with --blind."))
    few = [tr("Only {n:,} could be drawn.", n=len(items))] if len(items) < options.draw else []
    return Output({"items": items, "seed": seed}, "\n".join(lines), few)


def _outlook(options: Namespace) -> Output:
    from odio_desktop.agreement.figures.verdict import verdict_blocks, verdict_facts, verdict_text
    from odio_desktop.corpus.tick_all import place_in_scheme, state_of
    from odio_desktop.pages.blocks import Section
    from odio_desktop.pages.text import text_page

    with Project.open(options.project) as project:
        corpus = project.corpus
    data, sections = {}, []
    for key in _keys(corpus.scheme, options):
        facts = verdict_facts(corpus, answers := state_of(corpus, key), options.accept)
        data[key] = {**place_in_scheme(answers.question), **facts, "verdict": verdict_text(answers, facts)}
        sections.append(Section(answers.question.title, verdict_blocks(answers, facts)))
    return Output({"questions": data}, text_page(sections))


def _keys(scheme: Scheme, options: Namespace) -> list[str]:
    """The text has a tick-all question once, and the JSON each of its options as well."""
    scheme.require()
    asked = [options.question] if options.question else [*scheme.declared.keys]
    keys = dict.fromkeys(key for each in asked for key in (each, *(part.key for part in scheme.parts(each))))
    return [*keys] if options.json else asked


def _report(options: Namespace) -> Output:
    from odio_desktop.agreement.figures.report import report_html, save_report

    with Project.open(options.project) as project:
        check_overwrite(project.corpus, options.out, overwrite=options.overwrite)
        title, predictions = project.path.stem, project.predictions.get
        html = report_html(
            project.corpus,
            title,
            predictions,
            by=options.group,
            anonymise=options.anonymise,
            accept=options.accept,
        )
    save_report(html, options.out)
    return Output({"file": str(options.out)}, tr("Wrote {path}.", path=options.out))


def _voter(options: Namespace) -> Output:
    from odio_desktop.agreement.figures.voters import plan_voter_aside

    on = not options.restore
    with Project.open(options.project) as project:
        reason = options.set_aside or ""
        project.commit(plan_voter_aside(project.corpus, options.voter, options.by, on=on, reason=reason))
    text = (
        tr("The votes of {voter} are set aside.", voter=options.voter)
        if on
        else tr("The votes of {voter} count again.", voter=options.voter)
    )
    return Output({"voter": options.voter, "set_aside": on}, text)


def _release(options: Namespace) -> Output:
    from odio_desktop.agreement import releases

    warnings = []
    with Project.open(options.project) as project:
        corpus = project.corpus
        if options.by is not None:
            splits = (
                releases.ReleaseOptions.splits if options.splits is None else parse_splits(options.splits)
            )
            chosen = filled_in(releases.ReleaseOptions, options, splits=splits, seed=options.seed or 0)
            warnings = releases.unfinished(corpus) + releases.split_warnings(corpus, chosen)
            project.commit(releases.freeze_release(corpus, chosen, options.folder, options.by, show_progress))
        elif not (release := releases.find_release(corpus, options.name)):
            known = ", ".join(entry.body.name for entry in releases.releases_of(corpus)) or "–"
            raise user_error(
                "There is no release “{name}”. Add --by NAME to freeze it. So far: {known}.",
                name=options.name,
                known=known,
            )
        elif options.seed is not None or any(
            (options.splits, options.fresh_splits, options.no_text, options.anonymise)
        ):
            raise user_error("A release is written again exactly as it was frozen, so it takes no options.")
        else:
            warnings = releases.rewrite_release(corpus, release, options.folder, show_progress)
    files = sorted(path.name for path in options.folder.iterdir())
    data = {"release": options.name, "files": files, "warnings": warnings}
    return Output(
        data, tr("Wrote {files} to {folder}.", files=", ".join(files), folder=options.folder), warnings
    )
