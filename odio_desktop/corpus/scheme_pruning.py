"""The questions and labels that go with a removed import, and the labels that return with a new one."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import replace

from odio_desktop.corpus.current_scheme import labels_in_use
from odio_desktop.corpus.entries import Entry, Import, PredictionBatch, Removal
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.scheme import PICK_ONE, Label, Question, Scheme

Part = tuple[str, str]  # a question's key, and one of its labels or "" for the question itself


def pruned(scheme: Scheme, before: Log, after: Log) -> Scheme:
    """Without what only removed imports brought and nothing uses. `after` is the log with the removal."""
    used = _used(after)
    lapsed = _used(before) - used
    unwanted = set()
    for part, version in _origins(after).items():
        files = [entry for entry in after.action(version.action) if isinstance(entry.body, Import)]
        gone = [*map(after.is_removed, files)]
        if any(gone) and (all(gone) or part in lapsed) and part not in used:
            unwanted.add(part)
    questions: list[Question] = []
    for question in reversed(scheme.questions):
        if (question.key, "") not in unwanted:
            questions.insert(0, _with_fewer_labels(question, unwanted))
            if when := question.when:
                unwanted -= {(when.question, ""), (when.question, when.label)}
    return replace(scheme, questions=tuple(questions), guide=scheme.guide if questions else "")


def with_returning_labels(scheme: Scheme, log: Log, values: Iterable[Part]) -> Scheme:
    """A file that has a label which went with a removal brings it back, so that it can be imported again."""
    versions = [
        e for each in log.live(Removal) for e in log.action(each.action) if isinstance(e.body, Scheme)
    ]
    values = set(values) if versions else ()
    for version in reversed(versions):
        for old in (question for each in _replaced(log, version) for question in each.questions):
            left, now = version.body.find(old.key), scheme.find(old.key)
            if left and now and now.kind == old.kind and now.level == old.level:
                wanted = {old.find_label(v) for key, v in values if key == old.key and not now.find_label(v)}
                if back := wanted.intersection(old.label_keys) - {*left.label_keys, *now.label_keys}:
                    places = {label: place for place, label in enumerate(old.label_keys)}
                    labels = [*now.labels, *(each for each in old.labels if each.key in back)]
                    labels.sort(key=lambda label: places.get(label.key, len(places)))
                    scheme = scheme.with_questions([replace(now, labels=tuple(labels))])
    return scheme


def _with_fewer_labels(question: Question, unwanted: Set[Part]) -> Question:
    """A scale keeps its steps, a label that somebody has described stays, and so does a choice to make."""
    labels = tuple(
        label
        for label in question.labels
        if (question.key, label.key) not in unwanted or label != Label(label.key, aliases=label.aliases)
    )
    least = 0 if question.takes_spans else 2 if question.kind == PICK_ONE else 1
    return (
        replace(question, labels=labels) if question.level == "nominal" and len(labels) >= least else question
    )


def _used(log: Log) -> set[Part]:
    used = {(key, label) for key, labels in labels_in_use(log).items() for label in ("", *labels)}
    return used | {(entry.question, "") for entry in log.live(PredictionBatch)}


def _origins(log: Log) -> Mapping[Part, Entry[Scheme]]:
    """The version that last added each."""
    return {
        part: version
        for version in log.live(Scheme)
        for part in _parts(version.body).difference(*map(_parts, _replaced(log, version)))
    }


def _replaced(log: Log, version: Entry[Scheme]) -> list[Scheme]:
    return [log.read(entry).body for entry in map(log.get, version.replaces) if entry]


def _parts(scheme: Scheme) -> set[Part]:
    return {(question.key, label) for question in scheme.questions for label in ("", *question.label_keys)}
