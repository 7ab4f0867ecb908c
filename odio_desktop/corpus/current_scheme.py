"""The scheme in force, which never lacks a question or a label that live work uses."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from odio_desktop.common.errors import OdioError
from odio_desktop.corpus.entries import Decision, VoteBatch
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.renames import Renames
from odio_desktop.corpus.scheme import PICK_ONE, SPANS, Label, Question, Scheme
from odio_desktop.corpus.scheme_merging import merge_versions
from odio_desktop.corpus.scheme_versions import KEYS, WHOLE, Clash, Merged, Versions
from odio_desktop.corpus.spans import are_sound, unpack_spans


def labels_in_use(log: Log) -> dict[str, set[str]]:
    """For each declared question, the labels, options or span labels that a live vote or decision names."""
    return _in_use(log)[0]


def _in_use(log: Log) -> tuple[dict[str, set[str]], dict[str, set[str]]]:
    """The labels in use, and the kinds as which each question has been answered."""
    parts = {
        part.key: part
        for version in log.chain(Scheme)
        for question in version.body.questions
        if question.kind != PICK_ONE
        for part in question.parts
    }
    used: dict[str, set[str]] = {}
    kinds: dict[str, set[str]] = {}
    for key, labels in _labels_named(log).items():
        part = parts.get(key)
        if part and part.takes_spans and not labels:  # undecidable fits any kind
            used.setdefault(key, set())
            continue
        if part and (not labels or labels & {*part.label_keys}):
            whole, labels = part.declared, labels - {*part.label_keys}
            used.setdefault(whole.key, set()).update([part.option.key] if part.is_option else ())
            kinds.setdefault(whole.key, set()).add(whole.kind)
            if not labels:
                continue
        used.setdefault(key, set()).update(labels)
        kinds.setdefault(key, set()).update([PICK_ONE] if labels else ())
    for key in used.keys() & {key for key, part in parts.items() if part.takes_spans}:
        if SPANS in kinds.get(key, ()):
            used[key] |= span_labels(e.body for e in log.live(VoteBatch) if e.question == key)
            used[key] |= span_labels(e.body for e in log.live(Decision) if e.question == key)
    return used, kinds


def span_labels(work: Iterable[VoteBatch | Decision]) -> set[str]:
    """Those that these answers to a span question use."""
    packed = {
        text
        for body in work
        for text in (body.details.values() if isinstance(body, VoteBatch) else [body.spans])
    }
    # Most spans have no label, and counting is far quicker than parsing.
    labelled = (text for text in packed if text.count('"') != 2 * text.count(',""]'))
    return {span.label for text in labelled if are_sound(text) for span in unpack_spans(text)} - {""}


def _labels_named(log: Log) -> dict[str, set[str]]:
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
    merged = _merged(log, *(_in_use(log) if used is None else (used, {})))
    if not log.renames:
        return merged
    # A key whose renaming was undone is free again.
    retired = log.renames.questions.retired
    former = {
        key: present
        for key, present in log.renames.former.items()
        if key in retired or key not in log.renames.questions.former
    }
    return Merged(replace(merged.scheme, former=former), (*_key_clashes(log.renames), *merged.clashes))


def _key_clashes(renames: Renames) -> Iterator[Clash]:
    for question, keys in [("", renames.questions), *sorted(renames.labels.items())]:
        yield from (Clash(question, KEYS, values=frozenset([each.old, each.new])) for each in keys.refused)
    for version in renames.standing:
        try:
            renames.scheme(version)
        except OdioError as error:
            yield Clash("", WHOLE, values=frozenset([str(error)]))


def _merged(log: Log, used: dict[str, set[str]], kinds: dict[str, set[str]]) -> Merged:
    if log.format < 3:
        return Merged(_last_version(log, used))
    try:
        return merge_versions(Versions(log, merge_versions), log.standing(Scheme), used, kinds)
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
