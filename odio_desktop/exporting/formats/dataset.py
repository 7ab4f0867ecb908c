"""A folder that `datasets.load_dataset` opens: a Parquet file for each split, and a card."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from odio_desktop.common.array_cache import digest
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import number, tr, tr_as
from odio_desktop.corpus.scheme import TICK_ALL, Question
from odio_desktop.exporting.formats.base import CARD, UNSPLIT, Drafts, Format
from odio_desktop.exporting.options import CONTENTS, GOLD
from odio_desktop.exporting.released import demo_caveat
from odio_desktop.exporting.table import ExportTable, Request
from odio_desktop.formats.arrow import FEATURES, require_pyarrow
from odio_desktop.formats.writers.cells import unpacked
from odio_desktop.formats.writers.parquet import arrow_table, save_table

_SPLIT_NAMES = {"dev": "validation"}  # as `datasets` calls it


def is_own_card(text: str) -> bool:
    """Its last line holds a digest of the rest, so that a card that somebody has filled in is kept."""
    return text == _signed(text.rpartition("<!-- ")[0])


def _signed(card: str) -> str:
    return f"{card}<!-- odio:{hashlib.sha256(card.encode()).hexdigest()[:16]} -->\n"


def class_order(question: Question) -> list[str]:
    """The labels in the order of their numbers. The label `1` must not become the class 0."""
    numbers = [str(at) for at in range(len(question.labels))]
    return numbers if set(numbers) == set(question.label_keys) else question.ranked_keys


def _drafts(request: Request, sheet: ExportTable, splits: Sequence[str]) -> Drafts:
    import pyarrow as pa

    table, features = arrow_table(sheet.columns), dict[str, Any]()
    classed = {name: question for name, question in sheet.answers.items() if not question.takes_spans}
    for name, question in classed.items():
        names = class_order(question)
        numbers = {key: at for at, key in enumerate(names)}
        cells = [*map(unpacked, sheet.columns[name])]
        features[name] = {"_type": "ClassLabel", "names": names}
        if question.kind == TICK_ALL:
            # not translated: a type of the datasets library
            features[name] = {"_type": "Sequence", "feature": features[name]}
            ticked = [None if keys is None else [numbers[key] for key in keys] for keys in cells]
            column = pa.array(ticked, pa.list_(pa.int64()))
        else:
            column = pa.array([*map(numbers.get, cells)], pa.int64())
        table = table.set_column(table.column_names.index(name), name, column)
    splits = splits or [UNSPLIT] * len(sheet)
    metadata = {FEATURES: json.dumps({"info": {"features": features}}).encode()}

    def write(split: str, draft: Path) -> None:
        request.progress(0, 1)
        save_table(draft, table.filter(pa.array([each == split for each in splits])), metadata)

    names, counted = [*request.options.split_shares] or [UNSPLIT], Counter(splits)
    # `datasets` refuses an empty split, so the card names none.
    sizes = {split: counted[split] for split in names if counted[split]}
    content = digest(map(repr, chain(sheet.columns, *sheet.columns.values(), splits, [features])))
    card = _signed("".join(f"{line}\n" for line in _card(request, classed, sizes, content)))
    return {split: partial(write, split) for split in names} | {
        CARD: lambda draft: draft.write_bytes(card.encode())
    }


def _card(
    request: Request, classed: Mapping[str, Question], sizes: Mapping[str, int], content: str
) -> Iterator[str]:
    options = request.options
    yield from ("---", "configs:", "- config_name: default")  # not translated: YAML
    # `datasets` caches by the folder's name and this header, and would load an earlier export's rows.
    yield from (f"  description: sha256 {content}", "  data_files:")  # not translated: YAML
    for split in sizes:
        yield f"  - split: {_SPLIT_NAMES.get(split, split)}"  # not translated: YAML
        yield f"    path: {split}.parquet"  # not translated: YAML
    yield from ("---", "", f"# {CONTENTS[options.what].title}", "")
    yield tr("Exported from Odio. Before you share it, add who made it, from what, and under which licence.")
    yield from demo_caveat(request.corpus)
    if options.what == GOLD:
        yield tr(
            "Each question’s column ending in `_source` says whether the label comes from an adjudicator "
            "(`expert`), from the votes (`crowd`) or from a narrow lead in them (`crowd_weak`)."
        )
    if options.no_text:
        yield tr("The texts are left out.")
    if options.anonymise:
        yield tr("Mentions, links and voters’ names are replaced.")
    rows = [(_SPLIT_NAMES.get(split, split), number(size)) for split, size in sizes.items()]
    yield from _table((tr_as("of a dataset", "Split"), tr("Rows")), rows)
    labels = [
        (name, str(at), key, question.label(key).title)
        for name, question in classed.items()
        for at, key in enumerate(class_order(question))
    ]
    yield from (
        _table((tr("Column"), tr("Class number"), tr("Label"), tr("Caption")), labels) if labels else ()
    )
    yield ""


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    yield ""
    for row in (header, ["---"] * len(header), *rows):
        cells = ("".join(f"\\{c}" if c in "\\|<[`*" else c for c in " ".join(cell.split())) for cell in row)
        yield f"| {' | '.join(cells)} |"


def _check(_: Request, sheet: ExportTable) -> list[str]:
    require_pyarrow()
    if not len(sheet):
        raise user_error("A dataset needs at least one row, and this export has none.")
    return []


FORMAT = Format(
    tr("Hugging Face dataset"),
    ".dataset",
    None,
    check=_check,
    meaning=tr("A folder with a Parquet file for each split, the labels’ names and a card."),
    for_training=True,
    folder=_drafts,
)
