"""`odio split`, `merge`, `tasks` and `ballot`."""

from argparse import Namespace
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
from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import ADJUDICATING, VOTING
from odio_desktop.project.project import Project
from odio_desktop.teamwork.packets import (
    SHAREABLE,
    SplitOptions,
    people_in,
    plan_split,
    to_share,
    tweets_in,
    write_packets,
)


def register(commands: Commands) -> None:
    split = commands.add("split", _split, tr("Share tweets out among people, in a packet for each."))
    split.add_argument("folder", metavar="OUTDIR", type=Path)
    split.add_argument(
        "--among",
        metavar="NAME",
        nargs="+",
        action="extend",
        required=True,
        help=tr("with spaces or commas between them"),
    )
    split.add_argument(
        "--overlap", metavar="SHARE", type=fraction, default=0, help=tr("that all get: 0.1 or 10%%")
    )
    split.add_argument("--filter", choices=SHAREABLE, default="", help=tr("by default, the open tweets"))
    split.add_argument("--question", metavar="KEY", help=tr("by default, those with votes"))
    split.add_argument("--for", dest="purpose", choices=(ADJUDICATING, VOTING), default=ADJUDICATING)
    split.add_argument("--blind", action="store_true", help=tr("leave the votes and others' decisions out"))
    split.add_argument("--round", metavar="NAME", default="", help=tr("for the votes of a packet for voting"))
    split.add_argument("--seed", metavar="N", type=whole_number, default=0)
    merge = commands.add("merge", _merge, tr("Take in the work of packets or copies of the project."))
    merge.add_argument("others", metavar="OTHER", type=Path, nargs="+")
    merge.add_argument(
        "--preview", action="store_true", help=tr("say what would come in, and change nothing")
    )

    tasks = commands.add("tasks", _tasks, tr("Write Label Studio tasks, for a further round of votes."))
    tasks.add_argument("out", metavar="OUT.json", type=Path, help=tr("the configuration goes in OUT.xml"))
    tasks.add_argument("--filter", choices=SHAREABLE, default="", help=tr("by default, the open tweets"))
    tasks.add_argument("--question", metavar="KEY", help=tr("that the filter looks at; all are asked"))
    tasks.add_argument("--round", metavar="NAME", default="", help=tr("for the votes; by default a new one"))

    ballot = commands.add("ballot", _ballot, tr("Write a page on which people vote with a browser."))
    add = ballot.add_argument
    add("out", metavar="OUT.html", type=Path)
    for flag, dest, name, what in (
        ("--among", "among", "NAME", tr("write OUT-NAME.html for each; without it, voters type their names")),
        ("--question", "questions", "KEY", tr("ask only these; the filter looks at the first")),
    ):
        add(flag, dest=dest, metavar=name, nargs="+", action="extend", default=[], help=what)
    for flag, what in (
        ("--votes", tr("on each tweet, with --among; by default everybody's")),
        ("--checks", tr("decided tweets to mix into each page")),
    ):
        add(flag, metavar="N", type=whole_number, default=0, help=what)
    add("--seed", metavar="N", type=whole_number, default=0)
    add("--filter", choices=SHAREABLE, default="", help=tr("by default the unvoted tweets, or else the open"))
    add("--round", metavar="NAME", default="", help=tr("by default a new one, if the tweets have votes"))
    add_overwrite(tasks, ballot)


def _split(options: Namespace) -> Output:
    chosen = filled_in(SplitOptions, options, among=people_in(*options.among))
    with Project.open(options.project) as project:
        wanted = to_share(project, options.filter, options.purpose, options.question)
        split = plan_split(project.corpus, wanted, chosen)
        paths = write_packets(project, split, options.folder, show_progress)
    packets = [
        {"owner": each.owner, "file": str(path), "items": tweets_in(each)}
        for each, path in zip(split.assignments, paths, strict=True)
    ]
    data = {"items": split.tweets, "overlap": len(split.assignments[0].overlap), "packets": packets}
    return Output(
        data, split.to_text() + "\n" + tr("Wrote {paths}.", paths=", ".join(map(str, paths))), split.warnings
    )


def _merge(options: Namespace) -> Output:
    with Project.open(options.project) as project:
        summary = (
            project.plan_merge(options.others).summary if options.preview else project.merge(options.others)
        )
    ending = (
        tr("Merged. The project as it was before is in {backup}.", backup=summary.backup)
        if summary.backup
        else tr("Nothing was changed.")
    )
    return Output(summary.to_json(), f"{summary.to_text()}\n{ending}", summary.warnings)


def _tasks(options: Namespace) -> Output:
    from odio_desktop.teamwork.crowd_round import plan_round, write_round

    with Project.open(options.project) as project:
        wanted = to_share(project, options.filter, ADJUDICATING, options.question)
        planned = plan_round(project.corpus, wanted, options.round)
    xml = write_round(planned, options.out, overwrite=options.overwrite)
    data = {
        "tasks": len(planned.items),
        "round": planned.name,
        "file": str(options.out),
        "configuration": str(xml),
    }
    wrote = tr("Wrote {path}, and the labelling configuration {xml}.", path=options.out, xml=xml)
    return Output(data, f"{planned.to_text()}\n{wrote}", planned.warnings)


def _ballot(options: Namespace) -> Output:
    from odio_desktop.teamwork.ballots import BallotOptions, default_filter, plan_ballots, write_ballots

    chosen = filled_in(BallotOptions, options, among=people_in(*options.among))
    with Project.open(options.project) as project:
        question = next(iter(chosen.questions), None)
        wanted = to_share(project, options.filter or default_filter(project, question), VOTING, question)
        dealt = plan_ballots(project.corpus, wanted, chosen)
        paths = write_ballots(project, dealt, options.out, overwrite=options.overwrite)
    pages = [
        {"voter": each.voter or None, "file": str(path), "items": len(each.rows), "checks": len(each.checks)}
        for each, path in zip(dealt.ballots, paths, strict=True)
    ]
    data = {"items": dealt.tweets, "votes": dealt.votes, "round": dealt.ballots[0].round, "ballots": pages}
    wrote = tr("Wrote {paths}.", paths=", ".join(map(str, paths)))
    return Output(data, f"{dealt.to_text()}\n{wrote}", dealt.warnings)
