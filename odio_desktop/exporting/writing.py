"""Building an export, summing it up and writing it."""

from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from itertools import compress
from pathlib import Path

from odio_desktop.common.atomic import folder_made, write_together
from odio_desktop.common.language import tr, tr_n
from odio_desktop.common.tasks import Progress
from odio_desktop.common.wording import one_of, quote
from odio_desktop.corpus.state import Corpus
from odio_desktop.exporting.context import add_context
from odio_desktop.exporting.formats import FORMATS
from odio_desktop.exporting.gold import gold_sheet
from odio_desktop.exporting.labels import awaiting_review
from odio_desktop.exporting.log import log_sheet
from odio_desktop.exporting.options import CONTENTS, GOLD, LOG, READABLE, SOFT, VOTES, XLSX, ExportOptions
from odio_desktop.exporting.overwriting import check_overwrite
from odio_desktop.exporting.readable import readable_sheet
from odio_desktop.exporting.settling import settle, target_files
from odio_desktop.exporting.soft import soft_sheet
from odio_desktop.exporting.splits import assign_splits
from odio_desktop.exporting.summary import ExportSummary
from odio_desktop.exporting.table import Excerpt, ExportTable, Request
from odio_desktop.exporting.votes import votes_sheet
from odio_desktop.formats.writers.cells import Rows
from odio_desktop.formats.writers.delimited import (
    write_csv_for_excel,
)
from odio_desktop.formats.writers.xlsx import write_xlsx

_SHEETS = {GOLD: gold_sheet, VOTES: votes_sheet, SOFT: soft_sheet, LOG: log_sheet, READABLE: readable_sheet}


def summarise_export(
    corpus: Corpus, options: ExportOptions, progress: Progress | None = None
) -> ExportSummary:
    """The counts beforehand. It refuses whatever `export` would, the file's own faults aside."""
    request = Request(corpus, settle(options), progress)
    return _summary(request, *build_table(request))


def export(
    corpus: Corpus,
    path: Path,
    options: ExportOptions,
    progress: Progress | None = None,
    *,
    overwrite: bool = False,
    excerpt: Excerpt | None = None,
) -> ExportSummary:
    """Write all the files or none. `progress` may raise to cancel."""
    options = settle(options, path)
    targets = target_files(path, options)
    check_overwrite(corpus, path, targets.values(), overwrite=overwrite)
    request = Request(corpus, options, progress, excerpt)
    sheet, splits = build_table(request)
    summary = _summary(request, sheet, splits)
    form = FORMATS[options.format]
    writer = write_csv_for_excel if options.for_excel else form.write
    if (options.what, options.format) == (READABLE, XLSX):
        writer = partial(write_xlsx, for_reading=True)

    def write(split: str, draft: Path) -> None:
        assert writer
        rows: Rows = zip(*sheet.columns.values(), strict=True)
        if split:
            rows = compress(rows, (each == split for each in splits))
        writer(draft, list(sheet.columns), request.tracked(rows, summary.splits.get(split, len(sheet))))

    drafts = (
        form.folder(request, sheet, splits) if form.folder else {at: partial(write, at) for at in targets}
    )
    with folder_made(path) if form.folder else nullcontext():
        write_together({target: drafts[part] for part, target in targets.items()})
    in_parts = "" not in targets and "splits" in CONTENTS[options.what].options
    parts = target_files(path, replace(options, splits=(98, 1, 1))) if in_parts else {}
    stale = [
        tr("“{name}” is left from an earlier export, and may share tweets with these files.", name=file.name)
        for split, file in parts.items()
        if split not in targets and file.exists()
    ]
    return replace(
        summary, warnings=[*summary.warnings, *stale], files=[str(target) for target in targets.values()]
    )


def write_rows(
    corpus: Corpus,
    path: Path,
    rows: Sequence[int] | Excerpt,
    progress: Progress | None = None,
    *,
    question: str | None = None,
    private: bool = False,
    overwrite: bool = False,
) -> ExportSummary:
    """These items as a table for reading, in the format that the path's ending names."""
    excerpt = rows if isinstance(rows, Excerpt) else Excerpt(rows)
    options = ExportOptions(what=READABLE, question=question, private=private)
    return export(corpus, path, options, progress, overwrite=overwrite, excerpt=excerpt)


def build_table(request: Request) -> tuple[ExportTable, list[str]]:
    """The sheet, and the split of each of its rows if it is split."""
    options = request.options
    sheet = (FORMATS[options.format].table or _SHEETS[options.what])(request)
    if options.context and options.what != VOTES:
        add_context(request, sheet)
    splits = []
    if options.splits:
        dealt = assign_splits(request)
        splits = [dealt.of_item[row] for row in sheet.item_rows]
        sheet.splits_kept = len(dealt.kept.intersection(sheet.item_rows))
        sheet.warnings += dealt.warnings
        if not FORMATS[options.format].for_training:
            sheet.add("split", splits)
    return sheet, splits


def warnings_on(request: Request, sheet: ExportTable) -> list[str]:
    """Those about its content, whatever it is written as."""
    options = request.options
    warnings = [*sheet.warnings, *request.corpus.items.mendings.conflict_warning()]
    for question in request.asked if options.what in (GOLD, SOFT) else ():
        if pending := awaiting_review(request.corpus, question):
            warnings.append(
                tr_n(
                    pending,
                    "{question} has {n:,} label reopened for review and not yet confirmed or changed.",
                    "{question} has {n:,} labels reopened for review and not yet confirmed or changed.",
                    question=quote(question.title),
                )
            )
    return warnings


def _summary(request: Request, sheet: ExportTable, splits: Sequence[str]) -> ExportSummary:
    options, sizes = request.options, Counter(splits)
    items, warnings = request.corpus.items, warnings_on(request, sheet)
    ids = map(items.ids.__getitem__, sheet.item_rows) if len(sheet.item_rows) else sheet.columns.get("id", ())
    if empty := [split for split in options.split_shares if not sizes[split]]:
        warnings.append(tr("There are too few different texts to put any in {splits}.", splits=one_of(empty)))
    warnings += FORMATS[options.format].check(request, sheet)
    if options.anonymise:
        warnings.append(
            tr("Anonymising keeps ids, wording and names without an @, which can lead back to a person.")
        )
    return ExportSummary(
        len(sheet),
        sheet.left_out,
        sheet.questions,
        warnings,
        options.what,
        options.format,
        {split: sizes[split] for split in options.split_shares},
        sheet.entries,
        pending=sheet.pending,
        splits_kept=sheet.splits_kept,
        mended=len(items.mendings.texts.keys() & ids) if items.mended else 0,
    )
