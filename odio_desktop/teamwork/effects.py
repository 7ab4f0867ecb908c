"""What a merge does to each question's gold. A set of ticks, or a text's spans, is one answer."""

from collections.abc import Hashable

import numpy as np

from odio_desktop.corpus.gold import Status, is_decided
from odio_desktop.corpus.overruling import settles_conflict
from odio_desktop.corpus.renames import Renames
from odio_desktop.corpus.scheme import YES
from odio_desktop.corpus.state import Corpus
from odio_desktop.exporting.labels import Labels, export_labels


def effects(before: Corpus, after: Corpus) -> dict[str, dict[str, int]]:
    """By each question's key after the merge. A renaming that comes with it changes no answer."""
    renames, found = after.log.renames, {}
    earlier = {renames.question(key): each for key, each in export_labels(before, fill_weak=False).items()}
    later = export_labels(after, fill_weak=False)
    for key in after.scheme.declared.keys:
        was, now = earlier.get(key), later[key]
        old, new = _gold(before, was, renames) if was else {}, _gold(after, now, renames)
        contested = _contested(after, now)
        found[key] = {
            "gold_before": len(old),
            "gold": len(new),
            "relabelled": sum(new.get(item, answer) != answer for item, answer in old.items()),
            "unlabelled": len(old.keys() - new.keys()),
            "reopened": sum(_was_settled(before, was, item) for item in contested) if was else 0,
            "conflicts_before": len(_contested(before, was)) if was else 0,
            "conflicts": len(contested),
        }
    return found


def _gold(corpus: Corpus, labels: Labels, renames: Renames) -> dict[str, Hashable]:
    question, rows = labels.question, np.flatnonzero(labels.label >= 0)
    present = renames.labels_of(question.key).present
    answers: list[Hashable]
    if question.takes_spans:
        answers = [
            frozenset(span._replace(label=present(span.label)) for span in labels.spans(row) or ())
            for row in rows.tolist()
        ]
    elif labels.options:
        keys = [*map(present, question.label_keys)]
        answers = [
            frozenset(key for key, answer in zip(keys, row, strict=True) if answer == YES)
            for row in zip(*(option.keys(rows) for option in labels.options), strict=True)
        ]
    else:
        answers = [present(key or "") for key in labels.keys(rows)]
    return dict(zip((corpus.items.ids[row] for row in rows.tolist()), answers, strict=True))


def _contested(corpus: Corpus, labels: Labels) -> list[str]:
    return [corpus.items.ids[row] for row in np.flatnonzero(labels.status == Status.CONFLICT).tolist()]


def _was_settled(corpus: Corpus, labels: Labels, item: str) -> bool:
    row = corpus.items.rows.get(item)
    if row is None or labels.status[row] == Status.CONFLICT:
        return False
    return any(
        is_decided(p.status[row]) and settles_conflict(corpus.log, p.decisions[row]) for p in labels.parts
    )
