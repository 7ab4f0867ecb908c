"""The annotation table of Klamra et al. (2022), in and out."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.common.tasks import Progress
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.lexicon import VULGAR, Expression, Find
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import shorten, tidy_name
from odio_desktop.exporting.plain import save_columns
from odio_desktop.formats.reading import read_tables
from odio_desktop.formats.table import Table, header_key
from odio_desktop.softening.lexicon.annotating import (
    Entries,
    add_expression,
    in_conflict,
    overlap,
    overlapping,
)
from odio_desktop.softening.lexicon.saved import Context, SavedLexicon
from odio_desktop.softening.lexicon.word_lists import synonyms_in

MOST_ROWS, _LISTED = 100_000, 5
# The paper's headers, each with the others that are taken for it.
# not translated: column names
_HEADERS = {
    "ID": "identyfikator",
    "Kontekst": "context contexto",
    "Wyrażenie": "expression form expresión",
    "Lemat": "lemma lema",
    "Wulg.": "wulgarne vulgar",
    "Posp.": "pospolite common común",
    "Euf.": "eufemistyczne eufemizmy euphemistic eufemismo",
}
_KEYS = {name: set(map(header_key, [name, *others.split()])) for name, others in _HEADERS.items()}
_NEEDED = ("Kontekst", "Wyrażenie", "Lemat")  # not translated: column names


@dataclass
class TablePlan:
    """The entries that importing an annotation table would add."""

    entries: Entries = field(default_factory=list)
    rows: int = 0
    changed: int = 0
    left_out: list[str] = field(default_factory=list)  # a sentence for each row
    warnings: list[str] = field(default_factory=list)

    @property
    def facts(self) -> dict[str, Any]:
        known = self.rows - len(self.entries) - len(self.left_out)
        new = len(self.entries) - self.changed
        return {
            "rows": self.rows,
            "new": new,
            "changed": self.changed,
            "known": known,
            "left_out": self.left_out,
        }

    @property
    def summary(self) -> str:
        counts = tr(
            "{rows}: {new:,} new, {changed:,} in place of an annotation, {known:,} already there, {count:,} "
            "left out.",
            **self.facts | {"rows": tr_n(self.rows, "{n:,} row", "{n:,} rows"), "count": len(self.left_out)},
        )
        unlisted = len(self.left_out) - _LISTED
        more = [tr("And {count:,} more.", count=unlisted)] if unlisted > 0 else []
        return "\n".join([counts, *self.left_out[:_LISTED], *more, *self.warnings])


def plan_table(corpus: Corpus, path: Path, by: str, progress: Progress | None = None) -> TablePlan:
    tables = [table for table in read_tables(path, set().union(*_KEYS.values()), "", progress) if len(table)]
    if not 0 < sum(map(len, tables)) <= MOST_ROWS:
        raise user_error(
            "“{name}” must have from 1 to {most_rows:,} rows.", name=path.name, most_rows=MOST_ROWS
        )
    action, saved_lexicon = begin_as(corpus, by), SavedLexicon(corpus)
    plan, taken = TablePlan(action.entries), defaultdict[Context, list[Expression]](list)
    # A file may have lost a text's spacing on its way, and still means the same context.
    known = {(source, tidy_name(text)): text for source, text in saved_lexicon.expressions}
    for table in tables:
        plan.rows += len(table)
        plan.warnings += table.warnings
        for row, (source, text, form, lemma, *synonyms) in enumerate(zip(*_columns(table), strict=True)):
            source, at = source.strip(), corpus.items.rows.get(source.strip())
            own = corpus.items.texts[at] if at is not None else None
            if not (own and tidy_name(own) == tidy_name(text)):
                own = known.setdefault((source, tidy_name(text)), unicodedata.normalize("NFC", text))
            standing = saved_lexicon.expressions.get((source, own), [])
            try:
                span = _place(own, form, taken[source, own], [entry.body for entry in standing])
                vulgar, common, euphemistic = map(synonyms_in, synonyms)
                body = Expression(source, own, span.start, span.end, lemma, vulgar, common, euphemistic)
                before = len(action.entries)
                add_expression(action, saved_lexicon, body)
            except OdioError as error:
                plan.left_out.append(table.fault(row, str(error)))
                continue
            taken[source, own].append(body)
            plan.changed += len(action.entries) > before and bool(overlapping(standing, body))
    return plan


def _columns(table: Table) -> list[Sequence[str]]:
    found = []
    for name, keys in _KEYS.items():
        matches = [cells for header, cells in table.columns.items() if header_key(header) in keys]
        if len(matches) > 1 or (not matches and name in _NEEDED):
            problem = (
                tr("“{file}” has several columns for “{column}”.", file=table.name, column=name)
                if matches
                else tr("“{file}” has no column “{column}”.", file=table.name, column=name)
            )
            raise OdioError(problem + " " + tr("The table’s columns are {names}", names=", ".join(_HEADERS)))
        found.append(matches[0] if matches else [""] * len(table))
    return found


def _place(text: str, form: str, taken: Sequence[Expression], standing: Sequence[Expression]) -> Find:
    """The table gives no position. An occurrence that is annotated comes first, then the first one free."""
    spellings = (unicodedata.normalize(normal, form).split() for normal in ("NFC", "NFD"))
    pattern = "|".join(r"\s+".join(map(re.escape, words)) for words in spellings)
    found = re.finditer(rf"(?<![^\W_])(?:{pattern})(?![^\W_])", text, re.I) if form.strip() else ()
    annotated = {(body.start, body.end) for body in standing if body.verdict == VULGAR}
    # Somebody may have annotated a part of a word, as in a hashtag.
    parts = {(start, end) for start, end in annotated if tidy_name(text[start:end]) == tidy_name(form)}
    spans = sorted({each.span() for each in found} | parts, key=lambda span: (span not in annotated, span))
    for start, end in spans:
        if not any(overlap(Find(start, end, ""), body) for body in taken):
            return Find(start, end, "")
    form = shorten(form, 40)
    raise OdioError(
        tr("“{form}” is covered by an earlier row.", form=form)
        if spans
        else tr("“{form}” is not in its context.", form=form)
    )


def export_table(saved_lexicon: SavedLexicon, out: Path) -> dict[str, Any]:
    rows: list[tuple[str, ...]] = []
    contested = 0
    for entries in saved_lexicon.expressions.values():
        if in_conflict(entries):
            contested += 1
            continue
        for body in sorted(
            {e.body for e in entries if e.body.verdict == VULGAR}, key=lambda body: body.start
        ):
            synonyms = map(" / ".join, (body.vulgar, body.common, body.euphemistic))
            rows.append((body.source, body.context, body.form, body.lemma, *synonyms))
    left_out = (
        " " + tr("Left out: {texts} in conflict.", texts=tr_n(contested, "{n:,} text", "{n:,} texts"))
        if contested
        else ""
    )
    if not rows:
        raise OdioError(tr("No expression is annotated yet.") + left_out)
    save_columns(out, dict(zip(_HEADERS, zip(*rows, strict=True), strict=True)))
    summary = (
        tr_n(len(rows), "Wrote {n:,} expression to {file}.", "Wrote {n:,} expressions to {file}.", file=out)
        + left_out
    )
    return {"expressions": len(rows), "in_conflict": contested, "summary": summary}
