"""Votes, answers and probabilities in a few words."""

from collections.abc import Iterable, Sequence

from odio_desktop.common.bidi import isolated
from odio_desktop.common.language import built_in_caption, tr, tr_as, tr_n
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import ASSISTED, BLIND, BULK, IMPORTED, Decision, Entry, SetAside
from odio_desktop.corpus.gold import lower_median, median_lead
from odio_desktop.corpus.scheme import (
    BY_MEDIAN,
    MARKED_OR_NOT,
    NO,
    TICK_ALL,
    YES,
    Condition,
    Question,
    Scheme,
)
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.spans import Span, are_sound, unpack_spans
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import shorten

MODE_TITLES = {
    BLIND: tr_as("decision", "blind"),
    ASSISTED: tr_as("decision", "assisted"),
    BULK: tr_as("decision", "bulk"),
    IMPORTED: tr_as("decision", "imported"),
}


def flag_title(corpus: Corpus, row: int) -> str:
    if corpus.excluded[row]:
        return tr_as("tweet", "excluded")
    if corpus.items.ids[row] in corpus.log.mendings.conflicts:
        return tr_as("tweet", "mended in different ways")
    if corpus.set_aside[row]:
        return tr_as("tweet", "set aside")
    return tr_as("tweet", "mended") if row in corpus.items.mended else ""


def percent(probability: float) -> str:
    """A model is never certain, so rounding must not say that it is."""
    return "<1%" if probability < 0.005 else ">99%" if probability >= 0.995 else f"{probability:.0%}"


def vote_split(counts: Ints) -> str:
    """`2–1` in the scheme's order for two labels; for more, the counts that are not 0, largest first."""
    numbers = counts.tolist()
    shown = numbers if len(numbers) == 2 else sorted(filter(None, numbers), reverse=True)
    return "–".join(map(str, shown))


def crowd_lead(question: Question, counts: Ints) -> str:
    """`Hate 2–1`, `tied 1–1`, `median 5 (2 of 3 near it)` or `no votes`."""
    ranked = sorted(counts.tolist(), reverse=True)
    if not ranked[0]:
        return tr("no votes")
    if question.rule == BY_MEDIAN:
        votes, near = sum(ranked), int(median_lead(counts[None], question.tolerance)[0])
        median = question.labels[lower_median(counts[None])[0]].title
        return tr(
            "median {label} ({near:,} of {n:,} near it)", label=median, near=(votes + near) // 2, n=votes
        )
    split = "–".join(map(str, [*ranked[:2], *filter(None, ranked[2:])]))
    tied = len(ranked) > 1 and ranked[0] == ranked[1]
    return f"{tr('tied') if tied else question.labels[int(counts.argmax())].title} {split}"


def answer_title(scheme: Scheme, entry: Entry[Decision]) -> str:
    body = entry.body
    return label_title(scheme, entry.question, body.label, body.spans or body.detail)


def answers_title(scheme: Scheme, answers: Sequence[tuple[str, str | None, str]]) -> str:
    """Of one action, each as `label_title` takes it. A whole set of options is told by those it ticks."""
    by_question: dict[Question | None, list[tuple[str, str | None, str]]] = {}
    for answer in answers:
        question = scheme.find(answer[0])
        by_question.setdefault(question and question.declared, []).append(answer)
    titles = []
    for question, own in by_question.items():
        is_whole_set = question and question.kind == TICK_ALL and len(own) == len(question.labels)
        if is_whole_set and all(label is None for _, label, _ in own):
            titles.append(tr("Undecidable"))
        else:
            told = [
                label_title(scheme, *each)
                for each in sorted(own, key=_is_no)
                if not (is_whole_set and each[1] == NO)
            ]
            titles += told or [tr("Nothing ticked")]
    return ", ".join(titles)


def _is_no(answer: tuple[str, str | None, str]) -> bool:
    """These come last, or “not anger, irony” would seem to deny both."""
    return answer[1] == NO


def decisions_title(scheme: Scheme, entries: Iterable[Entry[Decision]]) -> str:
    return answers_title(scheme, [(e.question, e.body.label, e.body.spans or e.body.detail) for e in entries])


def label_title(scheme: Scheme, key: str, label: str | None, detail: str) -> str:
    """`detail` is the label's free text or, on a span question, the packed spans."""
    question = scheme.find(key)
    if question and question.is_option:
        option = question.option.title
        if label is None:
            return tr("{option} undecidable", option=option)
        return option if label == YES else tr("not {option}", option=option)
    if label is None:
        return tr("Undecidable")
    if question and question.takes_spans and detail and are_sound(detail):
        return tr_n(len(unpack_spans(detail)), "{n:,} span", "{n:,} spans")
    title = question.label(label).title if question and label in question.label_keys else label
    return f"{title} ({detail})" if detail else title


def question_title(scheme: Scheme, key: str) -> str:
    """The key itself only if the question is gone, or has no caption."""
    question = scheme.declared.find(key) or scheme.find(key)
    return question.title if question else key


def label_caption(question: Question, key: str) -> str:
    return next(
        (label.title for label in (*question.labels, *question.declared.labels) if label.key == key), key
    )


def condition_title(scheme: Scheme, when: Condition) -> str:
    return label_title(scheme, when.question, when.label, "")


def spans_title(question: Question, spans: Iterable[Span], text: str, length: int | None = 60) -> str:
    """The marked words in quotation marks, each with its label. Without a `length` they are for a file."""

    def words(marked: str) -> str:
        return isolated(shorten(marked, length)) if length else shorten(marked, len(text))

    labels = {label.key: f" ({label.title})" for label in question.declared.labels}
    told = (f"“{words(text[start:end])}”{labels.get(label, '')}" for start, end, label in sorted(spans))
    return ", ".join(told) or MARKED_OR_NOT[1].title


def remarks_on(body: Decision | SetAside) -> str:
    note = body.note if isinstance(body, Decision) else body.reason
    return " ".join(filter(None, [note, *(f"[{built_in_caption('tag', tag)}]" for tag in body.tags)]))


def svm_label_title(question: Question, prediction: Prediction, row: int) -> str:
    """The SVM treats all labels as equally common, so its label need not be the most probable one."""
    index = int(prediction.label[row])
    title, chances = question.labels[index].title, prediction.model[row]
    if chances[index] == chances.max() or not prediction.is_calibrated(row):
        return title
    return tr(
        "{label} (at {percent}, which is high for that label)", label=title, percent=percent(chances[index])
    )
