"""Which of the tables that were read are imported, and which of their rows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import spelling
from odio_desktop.formats.containers.grid import REPEATED_HEADER, heading
from odio_desktop.formats.table import Table, header_key
from odio_desktop.formats.tools.totals import without_totals
from odio_desktop.importing import headers
from odio_desktop.importing.guessing.profile import Profile, is_number, is_prose
from odio_desktop.importing.options import ImportOptions, listed
from odio_desktop.importing.own_exports import with_undecidable
from odio_desktop.importing.readings import ImportQuestion, offer
from odio_desktop.importing.tidying import tidied

_SAMPLE = 500


def tables_to_import(tables: Sequence[Table], options: ImportOptions) -> list[Table]:
    found = (with_undecidable(table, options.role) for table in _sheets(tables, options.sheets))
    return [tidied(without_totals(_with_header(table, options)), options) for table in found]


def _sheets(tables: Sequence[Table], wanted: Sequence[str]) -> list[Table]:
    titles = [table.sheet for table in tables if table.sheet]
    for typed in wanted:
        if spelling(typed) not in map(spelling, titles):
            known = tr("The sheets are {names}.", names=listed(titles)) if titles else ""
            raise user_error("There is no sheet “{typed}” with rows. {known}", typed=typed, known=known)
    if wanted:
        return [each for each in tables if not each.sheet or spelling(each.sheet) in map(spelling, wanted)]
    kept = []
    for path in dict.fromkeys(table.path for table in tables):
        own = [table for table in tables if table.path == path]
        beside = _beside_the_data([table for table in own if table.sheet])
        first, *rest = (table for table in own if table not in beside)
        warning = tr(
            "Sheets of “{name}” that are unlike the others were left out: {sheets}. To read one, save it as "
            "a file of its own (in a command, add --sheet NAME).",
            name=path.name,
            sheets=listed([table.sheet for table in beside]),
        )
        if beside:
            first = first.with_warnings(*(each for table in beside for each in table.warnings), warning)
        kept += [first, *rest]
    return kept


def _beside_the_data(sheets: Sequence[Table]) -> list[Table]:
    """Instructions and code books; and beside a sheet for each voter, whatever sums them up."""
    if len(sheets) < 2:
        return []
    keys, times = {*headers.ID, *headers.TEXT}, Counter(map(heading, sheets))
    main = max(sheets, key=lambda s: (bool(s.person), bool(heading(s) & keys), len(s) * len(s.columns)))
    if main.person:
        return [
            sheet
            for sheet in sheets
            if not sheet.person and not (heading(sheet) <= keys and heading(sheet) - heading(main))
        ]
    return [
        sheet
        for sheet in sheets
        if sheet is not main and times[heading(sheet)] == 1 and not heading(sheet) & keys
    ]


def _with_header(table: Table, options: ImportOptions) -> Table:
    """A first row that is like the rows below it is one of them."""
    if table.first_row is None or table.roles or table.holds or options.header:
        return table
    line, first = table.first_row
    if options.header is None:
        said = [options.id, options.text, *options.columns, *(name for _, name in options.labels)]
        if any(name in table.columns for name in said) or heading(table) & {*headers.ID, *headers.TEXT[:5]}:
            return table
        fits = [_fits(first[name].strip(), Profile(cells[:_SAMPLE])) for name, cells in table.columns.items()]
        if fits.count(True) <= fits.count(False):
            return table
        if False in fits:
            raise ImportQuestion(
                tr("The first row of “{name}” looks like the rows below it.", name=table.name),
                [
                    offer(tr("There is no header"), options, header=False),
                    offer(tr("The first row names the columns"), options, header=True),
                ],
            )
    left_out = dict(table.left_out)
    times = 1 + left_out.pop(REPEATED_HEADER, 0)
    # not translated: a column’s name is stored with its context
    columns = {
        f"column {number}": [*[first[name]] * times, *cells]
        for number, (name, cells) in enumerate(table.columns.items(), 1)
    }
    form, lines = tr("{form}, no header", form=table.form), [*[line] * times, *table.lines]
    return replace(table, columns=columns, lines=lines, left_out=left_out, form=form, first_row=None)


def _fits(cell: str, below: Profile) -> bool | None:
    """None if the column does not tell."""
    if not cell or not below.filled:
        return None
    if cell in below.times or spelling(cell) in below.values:
        return True
    if below.is_numeric:
        return is_number(cell)
    if below.is_time or below.is_structured or below.is_code:
        own = Profile([cell])
        return own.is_time or own.is_structured or own.is_code
    if below.is_prose and not below.is_few:
        return is_prose(cell)
    return False if (below.is_few and below.filled > 5) or header_key(cell) in headers.TEXT else None
