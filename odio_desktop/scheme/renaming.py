"""Changes to what is in use: a new key for a question or a label, labels merged, or one split."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr
from odio_desktop.common.wording import all_of
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.current_scheme import merged_scheme
from odio_desktop.corpus.entries import Action, Entry, OptionSplit, Rename, Review
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.scheme import DIGITS, TICK_ALL, YES, Label, Question, Scheme
from odio_desktop.corpus.spans import unpack_spans
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.scheme.editing import check_keys, require_free, require_one_version

MERGING_WARNING = tr(
    "Votes for merged labels now count as agreeing. Where you report alpha, say that the labels were merged "
    "after the voting."
)
OPTIONS_STAY_APART = tr(
    "Options cannot be merged. Each has its own votes and decisions, and those do not say what the answer "
    "for the two together would be."
)


def plan_renaming(corpus: Corpus, key: str | None, label: str | None, to: str, by: str) -> list[Entry[Any]]:
    """Of the label or, for None, of the question."""
    action, question = begin_as(corpus, by), _require(corpus, key)
    _add_rename(corpus, action, question, "" if label is None else question.require_label(label), to.strip())
    return _checked(corpus, action)


def plan_merging(
    corpus: Corpus, key: str | None, labels: Sequence[str], to: str, by: str
) -> list[Entry[Any]]:
    """`to` is a label, whose caption and place the others take, or else a new key for the first of them."""
    action, question, to = begin_as(corpus, by), _require(corpus, key), to.strip()
    if question.kind == TICK_ALL:
        raise OdioError(OPTIONS_STAY_APART)
    known = question.find_label(to)
    keys = [*dict.fromkeys([*filter(None, [known]), *map(question.require_label, labels)])]
    if len(keys) < 2:
        raise user_error("Merging needs two labels or more.")
    places = sorted(map(question.label_keys.index, keys))
    if question.level != "nominal" and places[-1] - places[0] >= len(places):
        raise user_error("Only neighbouring steps of a scale can be merged.")
    for merged in keys[1:]:
        action.add(Rename(merged, keys[0], merges=True), question=question.key)
    if not known:
        _add_rename(corpus, action, question, keys[0], to)
    return _checked(corpus, action)


def plan_splitting(
    corpus: Corpus, key: str | None, label: str, into: Sequence[str], by: str
) -> list[Entry[Any]]:
    """Adds the new labels after this one, which stays for its votes, and reopens its tweets for review."""
    action, question = begin_as(corpus, by), _require(corpus, key)
    label, keys = question.require_label(label), [each.strip() for each in into]
    # To name the label itself among the parts is natural, and changes nothing.
    new = [each for each in dict.fromkeys(keys) if each != label]
    if not new:
        raise user_error("Splitting needs at least one new label.")
    for each in new:
        _check_free(question, "", each)
    split = _with_labels(question, label, new)
    _check_order(question, split)
    scheme = corpus.scheme.declared.with_questions([split])
    check_keys(corpus, scheme)
    action.add(scheme, replaces=corpus.log.standing(Scheme))
    answers = corpus.answers[f"{question.key}.{label}" if question.kind == TICK_ALL else question.key]
    if question.kind == TICK_ALL:
        action.add(
            OptionSplit(tuple(f"{question.key}.{each}" for each in new)), question=answers.question.key
        )
    rows = np.array(_rows_with(answers, YES if question.kind == TICK_ALL else label), np.int64)
    if items := [corpus.items.ids[row] for row in rows[~corpus.kept_blind[rows]].tolist()]:
        reason = tr("{label} was split into {labels}", label=label, labels=all_of([label, *new]))
        action.add(Review(items, reason), question=answers.question.key)
    return action.entries


def _with_labels(question: Question, label: str, new: Sequence[str]) -> Question:
    """The new labels follow this one or, on a scale, go by their numbers. The others keep their digits."""
    at = question.label_keys.index(label) + 1
    labels = [*question.labels[:at], *map(Label, new), *question.labels[at:]]
    split = replace(question, labels=tuple(labels))
    if split.numbers and (direction := _direction(question)):
        parts = slice(at - 1, at + len(new))
        labels[parts] = sorted(labels[parts], key=lambda each: direction * float(each.key))
        split = replace(split, labels=tuple(labels))
    digits = dict(zip(question.label_keys, question.shortcuts, strict=True))
    if digits.items() <= set(zip(split.label_keys, split.shortcuts, strict=True)):
        return split
    digits |= {each: each for each in new if each in {*DIGITS} - {*question.shortcuts}}
    return replace(split, labels=tuple(replace(each, shortcut=digits.get(each.key, "")) for each in labels))


def _direction(question: Question) -> int:
    """1 for a scale of rising numbers, -1 for one of falling numbers, and else 0."""
    numbers = question.numbers if question.level != "nominal" else None
    signs = {(second > first) - (second < first) for first, second in pairwise(numbers or ())}
    return signs.pop() if len(signs) == 1 else 0


def _check_order(before: Question, after: Question) -> None:
    if _direction(before) and len(after.numbers or ()) > 1 and _direction(after) != _direction(before):
        raise user_error(
            "The steps of {question} would be out of order: {keys}. Choose a number between its neighbours.",
            question=after.key,
            keys=", ".join(after.label_keys),
        )


def _require(corpus: Corpus, key: str | None) -> Question:
    require_one_version(corpus)
    return corpus.scheme.declared.require(key)


def _add_rename(corpus: Corpus, action: Action, question: Question, label: str, to: str) -> None:
    renames, old = corpus.log.renames, label or question.key
    keys = renames.labels_of(question.key) if label else renames.questions
    if not to:
        raise user_error("Type the new key.")
    if to == old:
        raise user_error("The key is “{key}” already.", key=to)
    if label:
        _check_free(question, label, to)
    elif corpus.scheme.declared.find(to) or corpus.scheme.find(to):
        raise user_error("There is already a question “{key}”. Questions cannot be merged.", key=to)
    if keys.present(to) != old:
        require_free(corpus.log, question.key if label else None, to)
    action.add(Rename(label, to), question=question.key)


def _check_free(question: Question, label: str, key: str) -> None:
    if (owner := question.find_label(key)) not in (None, label):
        raise user_error(
            "“{typed}” already means the label “{label}” of {question}. Choose another key.",
            typed=key,
            label=owner,
            question=question.key,
        )


def _checked(corpus: Corpus, action: Action) -> list[Entry[Any]]:
    """Reads the log with these entries, since only that shows whether the new keys suit the scheme."""
    log = Log([*corpus.log, *action.entries])
    log.renames.scheme(corpus.scheme.declared)
    scheme, last = merged_scheme(log).scheme, action.entries[-1]
    question = scheme.find(last.question if last.body.label else last.body.to)
    if question is None or (last.body.label and last.body.to not in question.label_keys):
        raise user_error(
            "The key “{key}” has been used for something else. Choose another.", key=last.body.to
        )
    _check_order(corpus.scheme.declared.require(last.question), question)
    return action.entries


def _rows_with(answers: QuestionState, label: str) -> list[int]:
    """Those that have it as gold, or as one side of a conflict."""

    def contested(row: int) -> bool:
        sides = (entry.body for entry in answers.decisions[row])
        if answers.spans:
            return any(span.label == label for side in sides for span in unpack_spans(side.spans))
        return any(side.label == label for side in sides)

    if answers.spans:
        rows = np.flatnonzero(answers.gold >= 0).tolist()
        gold = [row for row in rows if any(span.label == label for span in answers.gold_spans(row) or ())]
    else:
        gold = np.flatnonzero(answers.gold == answers.question.label_keys.index(label)).tolist()
    return sorted([*gold, *filter(contested, np.flatnonzero(answers.status == Status.CONFLICT).tolist())])
