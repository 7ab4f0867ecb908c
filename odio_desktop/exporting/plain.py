"""Any columns, saved as CSV or as an Excel workbook by the name's ending."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from odio_desktop.common.atomic import replacing
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.wording import one_of
from odio_desktop.exporting.overwriting import refuse_project_file
from odio_desktop.formats.writers.cells import Cell
from odio_desktop.formats.writers.delimited import write_csv
from odio_desktop.formats.writers.xlsx import check_fits, write_xlsx

ENDINGS = {".xlsx": tr("Excel workbook"), ".csv": tr("CSV, for programs")}


def check_target(out: Path, endings: Sequence[str] = tuple(ENDINGS)) -> None:
    """To call before work that may be long."""
    refuse_project_file(out)
    if out.suffix.lower() not in endings:
        raise user_error("The name “{name}” must end in {endings}.", name=out.name, endings=one_of(endings))
    if not out.absolute().parent.is_dir():
        raise user_error("The folder “{parent}” does not exist.", parent=out.parent)


def save_columns(out: Path, columns: Mapping[str, Sequence[Cell]]) -> None:
    check_target(out)
    if for_excel := out.suffix.lower() == ".xlsx":
        check_fits(columns)
    with replacing(out) as draft:
        (write_xlsx if for_excel else write_csv)(draft, list(columns), zip(*columns.values(), strict=True))
