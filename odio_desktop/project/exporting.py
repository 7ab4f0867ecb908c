"""The gold export."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.errors import OdioError
from odio_desktop.corpus.gold import Status, is_decided, is_open
from odio_desktop.corpus.state import Answers, Corpus
from odio_desktop.corpus.text import counted
from odio_desktop.formats.atomic import replacing
from odio_desktop.formats.writers.delimited import looks_like_formula, write_csv, write_csv_for_excel

_SOURCES = {Status.EXPERT: "expert", Status.UNDECIDABLE: "undecidable", Status.CROWD: "crowd"}


@dataclass(frozen=True)
class ExportOptions:
    all_items: bool = False
    for_excel: bool = False
    private: bool = False  # adjudicators' names, notes and tags


@dataclass(frozen=True)
class ExportSummary:
    rows: int
    left_out: dict[str, int]
    questions: dict[str, dict[str, int]]
    warnings: list[str]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def to_text(self) -> str:
        lines = [f"{counted(self.rows, 'row')}."]
        for key, sources in self.questions.items():
            lines.append(
                f"{key}: {sources['expert']:,} labelled by an expert and {sources['crowd']:,} by the crowd; "
                f"{sources['open']:,} open, {sources['undecidable']:,} undecidable."
            )
        if self.left_out:
            reasons = ", ".join(f"{n:,} {why.replace('_', ' ')}" for why, n in self.left_out.items())
            lines.append(f"Left out, with no gold label: {reasons}.")
        return "\n".join(lines)


def summarise_export(corpus: Corpus, options: ExportOptions) -> ExportSummary:
    rows = _exported_rows(corpus, options)
    warnings = []
    risky = sum(looks_like_formula(corpus.items.texts[row] or "") for row in rows.tolist())
    if risky and not options.for_excel:
        warnings.append(
            f"A spreadsheet would take {counted(risky, 'text')} for a formula. This CSV keeps texts exact; "
            "to open it in a spreadsheet, export it for Excel instead."
        )
    questions = {
        key: {name: int(np.count_nonzero(answers.status == status)) for status, name in _SOURCES.items()}
        | {"open": int(np.count_nonzero(is_open(answers.status)))}
        for key, answers in corpus.answers.items()
    }
    return ExportSummary(len(rows), _left_out(corpus, rows), questions, warnings)


def export_gold(corpus: Corpus, path: Path, options: ExportOptions) -> ExportSummary:
    refuse_project_file(path)
    rows = _exported_rows(corpus, options)
    columns = {
        "id": [corpus.items.ids[row] for row in rows.tolist()],
        "text": [corpus.items.texts[row] or "" for row in rows.tolist()],
    }
    for answers in corpus.answers.values():
        columns |= _question_columns(answers, rows, options)
    write = write_csv_for_excel if options.for_excel else write_csv
    with replacing(path) as draft:
        write(draft, list(columns), zip(*columns.values(), strict=True))
    return summarise_export(corpus, options)


def refuse_project_file(path: Path) -> None:
    if path.suffix.lower() == ".odio" or _is_database(path):
        raise OdioError(f"“{path.name}” names a project file. Export under another name, such as gold.csv.")


def _is_database(path: Path) -> bool:
    try:
        with path.open("rb") as stream:
            return stream.read(15) == b"SQLite format 3"
    except OSError:
        return False


def _exported_rows(corpus: Corpus, options: ExportOptions) -> Ints:
    wanted = np.full(len(corpus.items), options.all_items)
    for answers in corpus.answers.values():
        wanted |= answers.gold >= 0
    return np.flatnonzero(wanted)


def _left_out(corpus: Corpus, rows: Ints) -> dict[str, int]:
    """Each item that has no row counts once, under the first reason that applies."""
    unexplained = np.ones(len(corpus.items), bool)
    unexplained[rows] = False
    reasons = {}
    for why, status in {
        "excluded": Status.EXCLUDED,
        "in_conflict": Status.CONFLICT,
        "ambiguous": Status.AMBIGUOUS,
        "undecidable": Status.UNDECIDABLE,
        "unvoted": Status.UNVOTED,
    }.items():
        applies = unexplained & np.logical_or.reduce([a.status == status for a in corpus.answers.values()])
        unexplained &= ~applies
        reasons[why] = int(np.count_nonzero(applies))
    return {why: count for why, count in reasons.items() if count}


def _question_columns(answers: Answers, rows: Ints, options: ExportOptions) -> dict[str, list[str]]:
    key, labels = answers.question.key, answers.question.label_keys
    splits, split_of_row = np.unique(answers.counts[rows], axis=0, return_inverse=True)
    votes = [
        json.dumps(dict(zip(labels, split, strict=True)), ensure_ascii=False) for split in splits.tolist()
    ]
    decided = is_decided(answers.status[rows]).tolist()
    rulings = [
        answers.decisions[row] if ruled else () for row, ruled in zip(rows.tolist(), decided, strict=True)
    ]
    columns = {
        key: [labels[label] if label >= 0 else "" for label in answers.gold[rows].tolist()],
        f"{key}_source": [_SOURCES.get(status, "") for status in answers.status[rows].tolist()],
        f"{key}_mode": [standing[-1].body.mode if standing else "" for standing in rulings],
        f"{key}_votes": [votes[split] for split in split_of_row.ravel().tolist()],
    }
    if options.private:
        columns[f"{key}_by"] = [_joined([e.author for e in standing]) for standing in rulings]
        columns[f"{key}_note"] = [_joined([e.body.note for e in standing]) for standing in rulings]
        columns[f"{key}_tags"] = [_joined([t for e in standing for t in e.body.tags]) for standing in rulings]
        if any(label.free_text for label in answers.question.labels):
            columns[f"{key}_detail"] = [_joined([e.body.detail for e in standing]) for standing in rulings]
    return columns


def _joined(texts: list[str]) -> str:
    return "; ".join(dict.fromkeys(filter(None, texts)))
