"""`odio import`."""

from argparse import ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from odio_desktop.cli.command import Commands, Output, filled_in, show_progress, whole_number
from odio_desktop.common.language import tr
from odio_desktop.common.wording import all_of
from odio_desktop.corpus.scheme import KINDS, LEVELS
from odio_desktop.corpus.state import Corpus
from odio_desktop.formats.containers import container_names
from odio_desktop.formats.tools import TOOLS
from odio_desktop.importing import ImportOptions, ImportPlan, ValueMap, plan_import
from odio_desktop.importing.options import MATCHES, ROLES, ColumnRole, Kind
from odio_desktop.project.project import Project

_KINDS = ", ".join(Kind)


def register(commands: Commands) -> None:
    parser = commands.add(
        "import",
        _import,
        tr("Import votes, decisions, texts or predictions. Creates the project if need be."),
    )
    add = parser.add_argument
    tools = all_of(tool.name for tool in TOOLS)
    kinds = tr("{containers}; also as exported by {tools}", containers=container_names(), tools=tools)
    add("files", metavar="FILE", type=Path, nargs="+", help=kinds)
    add("--as", dest="role", choices=ROLES, help=tr("what the rows hold"))
    add("--by", metavar="NAME", default="", help=tr("the adjudicator, and who can undo the import"))
    add("--round", metavar="NAME", help=tr("the round of the votes; by default the latest"))
    add("--scheme", metavar="TOML", type=Path, help=tr("questions of your own"))
    for flag, what in (
        ("--id", tr('the column of ids; "" if there is none')),
        ("--text", tr('the column of texts; "" if there is none')),
        ("--annotator", tr('the column of voters or adjudicators; "" if there is none')),
        ("--count", tr('the column of vote counts; "" if there is none')),
    ):
        add(flag, metavar="COL", help=what)
    labels = tr("a column of labels, or of lists of them; name one question twice for a column per voter")
    for flag, form, read, what in (
        ("--label", "[QUESTION=]COL", _label, labels),
        ("--map", "FROM=[QUESTION:]TO", _value_map, tr("read a value as a label; FROM= means no label")),
        (
            "--counts",
            "[QUESTION=]COL",
            _label,
            tr("a column that counts the votes for the label in its header"),
        ),
        ("--column", "COL=ROLE[:QUESTION]", _column, tr("give a column any role: {roles}", roles=_KINDS)),
        (
            "--kind",
            "[QUESTION=]KIND",
            partial(_choice, KINDS),
            tr("of a new question: {kinds}", kinds=", ".join(KINDS)),
        ),
        (
            "--level",
            "[QUESTION=]LEVEL",
            partial(_choice, LEVELS),
            tr("makes a new question a scale: {levels}", levels=", ".join(LEVELS[1:])),
        ),
    ):
        add(flag, metavar=form, type=read, action="append", default=[], help=what)
    add("--question", metavar="KEY", default="", help=tr("the question of columns whose headers name none"))
    add(
        "--empty-is-answer",
        action=BooleanOptionalAction,
        help=tr("whether an empty cell says that nothing is ticked or marked"),
    )
    add(
        "--context",
        metavar="COL",
        nargs="+",
        action="extend",
        default=[],
        help=tr("the columns to read before the text, in order"),
    )
    add("--match", choices=MATCHES, help=tr("how rows find their items; those that find none are listed"))
    add("--voter-per-file", action=BooleanOptionalAction, help=tr("whether each file's name is its voter"))
    add("--replaces", metavar="FILE", default="", help=tr("the earlier file whose counts this one replaces"))
    add(
        "--model",
        metavar="NAME",
        default="",
        help=tr("whose predictions these are; by default the file's name"),
    )
    add(
        "--sheet",
        dest="sheets",
        metavar="NAME",
        action="append",
        default=[],
        help=tr("a sheet to read, leaving out the others"),
    )
    add("--header", action=BooleanOptionalAction, help=tr("whether the first row names the columns"))
    add(
        "--out-of",
        metavar="N",
        type=whole_number,
        help=tr("how many voted, where columns count those who said yes"),
    )
    add(
        "--skip-voter",
        dest="skip_voters",
        metavar="NAME",
        action="append",
        default=[],
        help=tr('a voter whose rows are no votes; "" if there is none'),
    )
    add("--blind", action="store_true", help=tr("the decisions were made without seeing the votes"))
    add("--line-breaks", action=BooleanOptionalAction, help=tr("whether \\n in a text is a line break"))
    add("--encoding", metavar="NAME", default="", help=tr("such as windows-1250, if the guess is wrong"))


def _label(typed: str) -> tuple[str, str]:
    question, column = typed.split("=", 1) if "=" in typed else ("", typed)
    if not column.strip():
        raise ArgumentTypeError(tr("“{typed}” names no column", typed=typed))
    return question.strip(), column


def _choice(known: Sequence[str], typed: str) -> tuple[str, str]:
    question, _, choice = typed.rpartition("=")
    if choice not in known:
        raise ArgumentTypeError(tr("“{typed}” is not one of {known}.", typed=choice, known=", ".join(known)))
    return question.strip(), choice


def _column(typed: str) -> tuple[str, ColumnRole]:
    column, _, role = typed.rpartition("=")
    kind, _, question = role.partition(":")
    if not column or kind not in list(Kind):
        raise ArgumentTypeError(
            tr("“{typed}” is not COL=ROLE with one of the roles {roles}", typed=typed, roles=_KINDS)
        )
    return column, ColumnRole(Kind(kind), question)


def _value_map(typed: str) -> ValueMap:
    value, equals, target = typed.rpartition("=")
    if not equals:
        raise ArgumentTypeError(
            tr("“{typed}” is not of the form FROM=TO, FROM=QUESTION:TO or FROM=", typed=typed)
        )
    question, label = target.split(":", 1) if ":" in target else ("", target)
    return ValueMap(value, label, question.strip())


def _import(arguments: Namespace) -> Output:
    counts = {column: ColumnRole(Kind.LABEL_COUNTS, question) for question, column in arguments.counts}
    columns = dict(arguments.column) | counts
    options = filled_in(
        ImportOptions,
        arguments,
        labels=arguments.label,
        maps=arguments.map,
        columns=columns,
        kinds=dict(arguments.kind),
        levels=dict(arguments.level),
    )
    if arguments.project.exists():
        with Project.open(arguments.project) as project:
            plan = plan_import(project.corpus, arguments.files, options, show_progress)
            project.commit(plan.entries)
    else:
        plan = plan_import(Corpus(), arguments.files, options, show_progress)
        _create(arguments.project, plan)
    return Output(plan.summary.to_json(), plan.summary.to_text(), plan.summary.warnings)


def _create(path: Path, plan: ImportPlan) -> None:
    project = Project.create(path)
    try:
        with project:
            project.commit(plan.entries)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
