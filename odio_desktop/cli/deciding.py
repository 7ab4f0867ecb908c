"""`odio decide`, `undo` and `redo`."""

from argparse import Namespace

from odio_desktop.adjudication.history import describe_action
from odio_desktop.cli.command import Commands, Output
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.actions import remarks_kept
from odio_desktop.corpus.spans import unpack_spans
from odio_desktop.project.project import Project


def register(commands: Commands) -> None:
    decide = commands.add("decide", _decide, tr("Record a decision on one item."))
    decide.add_argument("id", metavar="ID")
    decide.add_argument(
        "answers",
        metavar="QUESTION=LABEL",
        nargs="+",
        help=tr(
            "LABEL may be “undecidable”, options such as “irony;anger”, or spans such as “0-4;9-15:insult”"
        ),
    )
    decide.add_argument("--note", metavar="TEXT", help=tr("by default, that of your earlier decision stays"))
    decide.add_argument("--tag", metavar="TAG", action="append", default=[])
    decide.add_argument("--picked-by", metavar="TEXT", default="", help=tr("as “odio queue --json” gave it"))
    undo = commands.add("undo", _undo, tr("Undo a person's last action."))
    redo = commands.add("redo", _redo, tr("Redo the action that a person undid last."))
    for parser in (decide, undo, redo):
        parser.add_argument("--by", metavar="NAME", required=True, help=tr("the adjudicator"))


def _decide(options: Namespace) -> Output:
    answers: dict[str, str] = {}
    for pair in options.answers:
        question, equals, label = pair.partition("=")
        if not equals:
            raise user_error("“{pair}” is not of the form QUESTION=LABEL.", pair=pair)
        if answers.setdefault(question, label) != label:
            raise user_error("The question “{question}” is answered twice.", question=question)
    with Project.open(options.project) as project:
        note, tags = remarks_kept(project.corpus, options.id, answers, options.by)
        note = note if options.note is None else options.note
        change = project.decide(
            options.id,
            answers,
            by=options.by,
            note=note,
            tags=options.tag or tags,
            picked_by=options.picked_by,
        )
        own = [entry for entry in change.entries if entry.action == change.entries[-1].action]
        decided = {entry.question: entry.body.label for entry in own if entry.question}
        spans = {e.question: unpack_spans(e.body.spans) for e in own if e.question and e.body.spans}
        return Output(
            {"id": options.id, "decided": decided} | ({"spans": spans} if spans else {}),
            tr("Saved {what}.", what=describe_action(project.corpus, own)),
        )


def _undo(options: Namespace) -> Output:
    with Project.open(options.project) as project:
        log = project.corpus.log
        others = [
            name for name in dict.fromkeys(entry.author for entry in log) if name and log.next_undo(name)
        ]
        if others and not log.next_undo(options.by):
            raise user_error(
                "{name} has nothing to undo. These have: {names}.", name=options.by, names=", ".join(others)
            )
        what = describe_action(project.corpus, project.undo(by=options.by).entries)
    return Output({"undone": what}, tr("Undid {what}.", what=what))


def _redo(options: Namespace) -> Output:
    with Project.open(options.project) as project:
        what = describe_action(project.corpus, project.redo(by=options.by).entries)
    return Output({"redone": what}, tr("Redid {what}.", what=what))
