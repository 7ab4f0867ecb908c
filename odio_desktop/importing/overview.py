"""A planned import at a glance: one sentence, and its first items as they will look."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import numpy as np

from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.entries import (
    ANONYMOUS,
    Decision,
    Entry,
    ItemBatch,
    PredictionBatch,
    VoteBatch,
    unpack_context,
)
from odio_desktop.corpus.scheme import YES, Question, Scheme
from odio_desktop.corpus.spans import unpack_spans
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import shorten, tweets
from odio_desktop.corpus.titles import label_title, spans_title
from odio_desktop.importing.plan import ImportPlan

_ITEMS, _NAMES = 3, 5


@dataclass
class ItemPreview:
    """One item, with what the import says of it."""

    id: str
    text: str = ""
    turns: list[tuple[str, str]] = field(default_factory=list)
    context: dict[str, str] = field(default_factory=dict)
    answers: list[tuple[str, str]] = field(default_factory=list)  # a question's title, and who said what


@dataclass(frozen=True)
class Overview:
    """What the import dialog shows first."""

    sentence: str
    samples: Sequence[ItemPreview] = ()


def overview_of(corpus: Corpus, plan: ImportPlan, scheme: Scheme) -> Overview:
    summary, scheme = plan.summary, scheme.expanded
    if not summary.changed:
        return Overview(tr("Nothing in this is new."))
    ids = dict.fromkeys(item for entry in plan.entries for item in _items_in(entry))
    if not ids:
        return Overview(tr("Adds {additions}.", additions=summary.additions()))
    answers = [e for e in plan.entries if isinstance(e.body, VoteBatch | Decision | PredictionBatch)]
    questions = len({scheme.require(entry.question).declared.key for entry in answers})
    parts = {
        tweets(len(ids))
        if summary.items_added == len(ids)
        else tr("{tweets} ({new:,} new)", tweets=tweets(len(ids)), new=summary.items_added): True,
        _voters_each(answers, len(ids)): summary.votes,
        tr_n(summary.decisions, "{n:,} decision", "{n:,} decisions"): summary.decisions,
        tr_n(summary.predictions, "{n:,} prediction", "{n:,} predictions"): summary.predictions,
        tr_n(questions, "{n:,} question", "{n:,} questions"): questions,
        tr("no votes"): not answers,
    }
    blind, rows = corpus.kept_blind, corpus.items.rows
    answered = dict.fromkeys(item for entry in answers for item in _items_in(entry))
    shown = islice((item for item in answered or ids if item not in rows or not blind[rows[item]]), _ITEMS)
    sentence = ", ".join(words for words, applies in parts.items() if applies)
    return Overview(sentence, [_sample(corpus, plan.entries, scheme, item) for item in shown])


def _items_in(entry: Entry[Any]) -> Sequence[str]:
    if isinstance(entry.body, ItemBatch):
        return entry.body.ids
    if isinstance(entry.body, VoteBatch | PredictionBatch):
        return entry.body.items
    return [entry.item] if entry.item else []


def _voters_each(answers: Sequence[Entry[Any]], items: int) -> str:
    """On the question that has the most, since a dependent one is not asked of all."""
    by_question: dict[str, Counter[str]] = defaultdict(Counter)
    for entry in answers:
        if isinstance(batch := entry.body, VoteBatch):
            totals = np.bincount(batch.item, batch.count, len(batch.items)).astype(int).tolist()
            by_question[entry.question].update(dict(zip(batch.items, totals, strict=True)))
    voters = Counter[str]()
    for counts in by_question.values():
        voters |= counts
    least, most = min(voters.values()) if len(voters) == items else 0, max(voters.values(), default=0)
    if least == most:
        return tr_n(most, "{n:,} voter each", "{n:,} voters each")
    return tr_n(most, "{least:,} to {n:,} voter each", "{least:,} to {n:,} voters each", least=least)


def _sample(corpus: Corpus, entries: Sequence[Entry[Any]], scheme: Scheme, item: str) -> ItemPreview:
    sample, known = ItemPreview(item), corpus.items
    if item in known.rows and item not in known.left_over:
        sample.context = known.context(known.rows[item])
    for batch in (e.body for e in entries if isinstance(e.body, ItemBatch) and item in e.body.ids):
        at = batch.ids.index(item)
        sample.text = sample.text or batch.texts[at] or ""
        sample.context |= unpack_context(batch.contexts[at])
    if not sample.text and item in known.rows:
        sample.text = known.texts[known.rows[item]] or ""
    sample.turns = [(name, sample.context.pop(name)) for name in scheme.context if name in sample.context]
    said: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for entry in entries:
        for label, detail, who, count in _answers_on(entry, item):
            question = scheme.require(entry.question)
            title = shorten(question.declared.title, 60)
            if not isinstance(entry.body, VoteBatch):
                is_decision = isinstance(entry.body, Decision)
                title = (
                    tr("{question}, decided", question=title)
                    if is_decision
                    else tr("{question}, predicted", question=title)
                )
            answers = said[title]
            if not question.is_option or label in (YES, None):
                answers[_answer_title(scheme, question, label, detail, sample.text)][who] += count
    for title, answers in said.items():
        told = sorted(answers.items(), key=lambda each: -each[1].total())
        sample.answers.append((title, "   ".join(_told(*each) for each in told) or tr("Nothing ticked")))
    return sample


def _answers_on(entry: Entry[Any], item: str) -> Iterator[tuple[str | None, str, str, int]]:
    """The label, the spans or free text, who gave it, and how many times."""
    body = entry.body
    if isinstance(body, Decision) and entry.item == item:
        yield body.label, body.spans or body.detail, entry.author, 1
    elif isinstance(body, PredictionBatch) and item in body.items:
        yield body.labels[body.label[body.items.index(item)]], "", body.model, 1
    elif isinstance(body, VoteBatch) and item in body.items:
        for at in np.flatnonzero(body.item == body.items.index(item)).tolist():
            who = "" if body.voter[at] == ANONYMOUS else body.voters[body.voter[at]]
            yield body.labels[body.label[at]], body.details.get(at, ""), who, int(body.count[at])


def _answer_title(scheme: Scheme, question: Question, label: str | None, detail: str, text: str) -> str:
    if question.takes_spans and label and text:
        return spans_title(question, unpack_spans(detail), text)
    return label_title(scheme, question.key, label, detail)


def _told(answer: str, people: Counter[str]) -> str:
    names = [shorten(name, 20) for name in people if name]
    listing = ", ".join([*names[:_NAMES], *["…"] * (len(names) > _NAMES)])
    return f"{shorten(answer, 120)} ×{people.total()}" + (f" ({listing})" if names else "")
