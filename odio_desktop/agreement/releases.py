"""Releases: a state frozen under a name, and the folder that can be written from it at any later time."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path
from typing import Any

from odio_desktop.agreement.figures.question import QuestionFigures
from odio_desktop.agreement.figures.report import report_html
from odio_desktop.common.atomic import new_folder
from odio_desktop.common.errors import user_error
from odio_desktop.common.folders import translated_resource
from odio_desktop.common.language import number, tr
from odio_desktop.common.tasks import Progress
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.entries import FORMAT, Entry, Release
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key, tidy_name
from odio_desktop.exporting.context import add_context
from odio_desktop.exporting.gold import gold_sheet
from odio_desktop.exporting.labels import awaiting_review, export_labels, unanswered
from odio_desktop.exporting.options import ExportOptions
from odio_desktop.exporting.privacy import Privacy
from odio_desktop.exporting.released import binding_releases, demo_caveat, frozen_corpus, release_options
from odio_desktop.exporting.settling import settle
from odio_desktop.exporting.splits import assign_splits, placed_by, placement
from odio_desktop.exporting.summary import kept_in_words
from odio_desktop.exporting.table import Request
from odio_desktop.formats.writers.delimited import write_csv
from odio_desktop.scheme.files import guide_of

CHECKSUMS = "SHA256SUMS"


@dataclass(frozen=True)
class ReleaseOptions:
    """A release's name, and how its files are written."""

    name: str
    splits: tuple[int, ...] = (80, 10, 10)
    seed: int = 0
    no_text: bool = False
    anonymise: bool = False
    statement: str = ""  # what only the authors know; by default, the headings to fill in
    fresh_splits: bool = False  # deal every item, wherever an earlier release has placed it


def releases_of(corpus: Corpus) -> list[Entry[Release]]:
    return corpus.log.live(Release)


def find_release(corpus: Corpus, name: str) -> Release | None:
    return next((e.body for e in releases_of(corpus) if person_key(e.body.name) == person_key(name)), None)


def unfinished(corpus: Corpus) -> list[str]:
    """Work that a release would freeze half done."""
    questions, by_key = corpus.scheme.declared.questions, export_labels(corpus, fill_weak=False)
    every = [by_key[question.key] for question in questions]
    counts = {
        tr("Labels that still await a review"): sum(awaiting_review(corpus, each) for each in questions),
        tr("Conflicts not yet settled"): sum(int((each.status == Status.CONFLICT).sum()) for each in every),
    }
    warnings = [f"{what}: {number(count)}." for what, count in counts.items() if count]
    return warnings + [warning for labels in every for warning in unanswered(labels)]


def split_warnings(corpus: Corpus, options: ReleaseOptions) -> list[str]:
    """Where the splits of a new release would depart from those of earlier ones."""
    return assign_splits(_dealing(corpus, options)).warnings if releases_of(corpus) else []


def statement_template() -> str:
    return translated_resource("exports", "data-statement.md").read_text("utf-8")


def freeze_release(
    corpus: Corpus, options: ReleaseOptions, folder: Path, by: str, progress: Progress | None = None
) -> Sequence[Entry[Any]]:
    """Writes the folder, and returns the entry that records it."""
    action, name = begin_as(corpus, by), tidy_name(options.name)
    if not name:
        raise user_error("A release needs a name.")
    if find_release(corpus, name):
        raise user_error(
            "There is already a release called “{name}”. Choose another name, or write it again.", name=name
        )
    if not any((answers.gold >= 0).any() for answers in corpus.answers.values()):
        raise user_error("There is no gold label to release yet.")
    actions = list(dict.fromkeys(e.action for e in corpus.log if not isinstance(e.body, Release)))
    dealing = _dealing(corpus, options, progress)
    placed, splits = placement(dealing)
    kept = sum(corpus.items.rows[item] in splits.kept for items in placed.values() for item in items)
    on_splits = [kept_in_words(kept), *splits.warnings] if kept else splits.warnings
    settings = ([*options.splits], options.seed, options.no_text, options.anonymise)
    release = Release(name, actions, *settings, {}, {}, FORMAT, placed)
    with new_folder(folder) as draft:
        documents = _documents(corpus, release, options.statement, on_splits, progress)
        release = replace(release, documents=documents)
        action.add(
            replace(release, checksums=_write(corpus, release, draft, progress)),
            replaces=binding_releases(corpus, dealing.options) if options.fresh_splits else (),
        )
    return action.entries


def rewrite_release(
    corpus: Corpus, release: Release, folder: Path, progress: Progress | None = None
) -> list[str]:
    """Returns a warning for each file that does not come out as it first did."""
    frozen = frozen_corpus(corpus, release)
    with new_folder(folder) as draft:
        checksums = _write(frozen, release, draft, progress)
    return [
        tr("“{name}” differs from the file that was first released.", name=name)
        for name, first in release.checksums.items()
        if checksums.get(name) != first
    ]


def _dealing(corpus: Corpus, options: ReleaseOptions, progress: Progress | None = None) -> Request:
    chosen = ExportOptions(splits=options.splits, seed=options.seed, fresh_splits=options.fresh_splits)
    return Request(corpus, settle(chosen), progress)


def _documents(
    corpus: Corpus, release: Release, statement: str, on_splits: Sequence[str], progress: Progress | None
) -> dict[str, str]:
    """Kept whole in the log, since their wording changes with Odio's version and language."""
    shares = "/".join(map(str, release.splits))
    facts = [
        *demo_caveat(corpus),
        *(QuestionFigures.of(corpus, key, lambda _: None).methods for key in corpus.scheme.declared.keys),
    ]
    facts.append(
        tr(
            "The splits ({shares}, seed {seed}) are stratified by gold label, and keep duplicates together.",
            shares=shares,
            seed=release.seed,
        )
    )
    facts += on_splits
    if release.no_text:
        facts.append(tr("The texts are left out."))
    if release.anonymise:
        facts.append(tr("Mentions, links and voters’ names are replaced."))
    parts = [
        "# " + tr("Data statement: {name}", name=release.name),
        (statement or statement_template()).strip(),
        "## " + tr("Annotation"),
        *facts,
    ]
    return {
        "report.html": report_html(
            corpus, release.name, lambda _: None, anonymise=release.anonymise, progress=progress
        ),
        "guide.md": Privacy(corpus, release_options(release)).mask(guide_of(corpus)),
        "data-statement.md": "\n\n".join(parts) + "\n",
    }


def _write(corpus: Corpus, release: Release, folder: Path, progress: Progress | None) -> dict[str, str]:
    request = Request(corpus, settle(release_options(release)), progress)
    sheet, split_of_item = gold_sheet(request), dict(placed_by(request, release))
    splits = [split_of_item.get(corpus.items.ids[row]) for row in sheet.item_rows]
    if not release.no_text:
        add_context(request, sheet, turns_only=True)
    sheet.add("split", splits)
    for name in ("gold", *request.options.split_shares):
        rows = compress(zip(*sheet.columns.values(), strict=True), (name in ("gold", s) for s in splits))
        write_csv(folder / f"{name}.csv", list(sheet.columns), rows)
    # The names are fixed here, never taken from the log, which may have come from somebody else.
    for name in ("report.html", "guide.md", "data-statement.md"):
        (folder / name).write_bytes(release.documents.get(name, "").encode(errors="replace"))
    checksums = {
        path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in sorted(folder.iterdir())
    }
    (folder / CHECKSUMS).write_bytes(
        "".join(f"{sum_}  {name}\n" for name, sum_ in checksums.items()).encode()
    )
    return checksums
