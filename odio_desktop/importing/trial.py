from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from odio_desktop.common.errors import Cancelled, OdioError
from odio_desktop.common.tasks import Progress
from odio_desktop.corpus.scheme import Question, Scheme
from odio_desktop.corpus.state import Corpus
from odio_desktop.formats.table import Table
from odio_desktop.importing.ballots import has_ballots
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.labels import Value
from odio_desktop.importing.options import ImportOptions, ImportProblem, without_flags
from odio_desktop.importing.plan import ImportPlan, Planner, plan_answer_files, read_files
from odio_desktop.importing.questions import answerable
from odio_desktop.importing.readings import Reading

# not translated: names in the code
__all__ = ["ImportTrial", "Table", "read_files", "try_import"]


@dataclass(frozen=True)
class ImportTrial:
    """An import tried out for a preview: how far the files were understood, and the plan or what stops it."""

    tables: Sequence[Table] = ()
    columns: Sequence[Columns] = ()
    values: Sequence[Value] = ()
    scheme: Scheme = Scheme()  # noqa: RUF009
    plan: ImportPlan | None = None
    problem: str = ""
    new_kinds: Mapping[str, str] = field(default_factory=dict)  # empty for a question whose kind is in doubt
    # With a plan: the one taken, then any plausible rivals. With a problem: the answers to it, if it asks.
    readings: Sequence[Reading] = ()

    @property
    def questions(self) -> list[Question]:
        """Those that a column can answer."""
        return [question for question in answerable(self.scheme) if not question.is_option]


def try_import(
    corpus: Corpus, tables: Sequence[Table], options: ImportOptions, progress: Progress
) -> ImportTrial:
    planner, plan, problem = None, None, ""
    readings: Sequence[Reading] = ()
    try:
        if has_ballots(tables):
            plan = plan_answer_files(corpus, tables, options, progress)
            return ImportTrial(tables, scheme=corpus.scheme.declared, plan=plan)
        planner = Planner(corpus, tables, options)
        # A choice lapses with its question, when a column gets another role or a scheme defines it.
        if (options.kinds.keys() | options.levels.keys()) - planner.new_kinds.keys():
            kinds, levels = (
                {key: choice for key, choice in chosen.items() if key in planner.new_kinds}
                for chosen in (options.kinds, options.levels)
            )
            planner = Planner(corpus, tables, replace(options, kinds=kinds, levels=levels))
        plan = planner.plan(progress)
        plan.summary.warnings[:] = map(without_flags, plan.summary.warnings)
        readings = plan.readings
    except Cancelled:
        raise
    except OdioError as error:
        problem, readings = in_window(error), error.readings if isinstance(error, ImportProblem) else ()
    if planner is None:
        return ImportTrial(tables, problem=problem, readings=readings)
    values = [value for of_file in planner.values for value in of_file]
    return ImportTrial(
        tables, planner.columns, values, planner.scheme, plan, problem, planner.new_kinds, readings
    )


def in_window(error: OdioError) -> str:
    return error.in_window if isinstance(error, ImportProblem) else without_flags(str(error))
