"""The scheme in force, which never lacks a question or a label that live work uses."""

from dataclasses import replace

from odio_desktop.common.errors import OdioError
from odio_desktop.corpus.entries import Decision, VoteBatch
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.scheme import Label, Question, Scheme
from odio_desktop.corpus.scheme_merging import merge_versions
from odio_desktop.corpus.scheme_versions import WHOLE, Clash, Merged, Versions


def labels_in_use(log: Log) -> dict[str, set[str]]:
    """For each question, the labels that a live vote or decision names."""
    used: dict[str, set[str]] = {}
    for batch in log.live(VoteBatch):
        used.setdefault(batch.question, set()).update(batch.body.labels)
    for decision in log.live(Decision):
        labels = used.setdefault(decision.question, set())
        if decision.body.label is not None:
            labels.add(decision.body.label)
    return used


def merged_scheme(log: Log, used: dict[str, set[str]] | None = None) -> Merged:
    """The standing versions as one. A copy can remove or undo a label that another has used since."""
    used = labels_in_use(log) if used is None else used
    if log.format < 3:
        return Merged(_last_version(log, used))
    try:
        return merge_versions(Versions(log, merge_versions), log.standing(Scheme), used)
    except OdioError as error:
        return Merged(_last_version(log, used), (Clash("", WHOLE, values=frozenset([str(error)])),))


def _last_version(log: Log, used: dict[str, set[str]]) -> Scheme:
    """The rule of format 2. It also opens a file of that time whose versions make no scheme together."""
    standing = log.standing(Scheme)
    scheme = standing[-1].body if standing else Scheme()
    versions = [entry.body for entry in reversed(log.chain(Scheme))]
    for key, labels in sorted(used.items()):
        scheme = _restore(scheme, key, labels, versions)
    return scheme


def _restore(scheme: Scheme, key: str, labels: set[str], versions: list[Scheme]) -> Scheme:
    earlier = [question for version in versions if (question := version.find(key))]
    question = scheme.find(key)
    if question is None:
        question = earlier[0] if earlier else Question(key, tuple(map(Label, sorted(labels) or ["?"])))
        if question.when:
            scheme = _restore(scheme, question.when.question, {question.when.label}, versions)
    known = {label.key: label for version in reversed(earlier) for label in version.labels}
    missing = [
        replace(known.get(label, Label(label)), shortcut="")
        for label in sorted(labels - set(question.label_keys))
    ]
    if missing:
        level = "nominal" if question.level in ("interval", "ratio") else question.level
        question = replace(question, labels=(*question.labels, *missing), level=level)
    return scheme.with_questions([question])
