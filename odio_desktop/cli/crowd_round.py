"""`odio tasks`."""

from argparse import Namespace
from pathlib import Path

from odio_desktop.cli.command import Commands, Output
from odio_desktop.cli.overwriting import add_overwrite
from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import ADJUDICATING
from odio_desktop.project.project import Project
from odio_desktop.teamwork.packets import SHAREABLE, to_share


def register(commands: Commands) -> None:
    tasks = commands.add("tasks", _tasks, tr("Write Label Studio tasks, for a further round of votes."))
    tasks.add_argument("out", metavar="OUT.json", type=Path, help=tr("the configuration goes in OUT.xml"))
    tasks.add_argument("--filter", choices=SHAREABLE, default="", help=tr("by default, the open tweets"))
    tasks.add_argument("--question", metavar="KEY", help=tr("that the filter looks at; all are asked"))
    tasks.add_argument("--round", metavar="NAME", default="", help=tr("for the votes; by default a new one"))
    add_overwrite(tasks)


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
    text = (
        planned.to_text()
        + "\n"
        + tr("Wrote {path}, and the labelling configuration {xml}.", path=options.out, xml=xml)
    )
    return Output(data, text, planned.warnings)
