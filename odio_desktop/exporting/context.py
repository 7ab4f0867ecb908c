"""The items' other columns, added to an export that has a row or several for each item."""

from itertools import chain

from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import VoterBatch
from odio_desktop.exporting.table import ExportTable, Request


def add_context(request: Request, sheet: ExportTable, *, turns_only: bool = False, before: str = "") -> None:
    """The scheme's turns come first, in order. The cells are masked as texts are."""
    corpus, turns = request.corpus, request.corpus.scheme.context
    rows = sorted(set(sheet.item_rows)) if turns or not turns_only else []
    contexts = {row: corpus.items.context(row) for row in request.tracked(rows, len(rows))}
    others = (
        [] if turns_only else [name for name in dict.fromkeys(chain(*contexts.values())) if name not in turns]
    )
    # A file of votes can describe its voter on each row, and its items then have those columns too.
    private = {name for entry in corpus.log.of_kind(VoterBatch) for name in entry.body.attributes}
    if withheld := [name for name in others if name in private]:
        sheet.warnings.append(
            tr("These columns describe voters, and are left out: {columns}.", columns=", ".join(withheld))
        )
    others = [name for name in others if name not in private]
    if others and request.options.anonymise:
        sheet.warnings.append(
            tr("Anonymising does not know what these columns hold: {columns}.", columns=", ".join(others))
        )
    own = [*sheet.columns]
    for name in (*turns, *others):
        cells = {row: request.privacy.mask(each.get(name, "")) or None for row, each in contexts.items()}
        header = name
        while header in sheet.columns or header == "split":
            header = f"context_{header}"
        sheet.add(header, [cells[row] for row in sheet.item_rows])
    for name in own[own.index(before) :] if before else ():
        sheet.columns[name] = sheet.columns.pop(name)
