"""Votes, answers and probabilities in a few words."""

from odio_desktop.common.language import built_in_caption, tr, tr_as
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import ASSISTED, BLIND, BULK, IMPORTED, Decision, Entry, SetAside
from odio_desktop.corpus.gold import lower_median, median_lead
from odio_desktop.corpus.scheme import BY_MEDIAN, Question, Scheme
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Corpus

MODE_TITLES = {
    BLIND: tr_as("decision", "blind"),
    ASSISTED: tr_as("decision", "assisted"),
    BULK: tr_as("decision", "bulk"),
    IMPORTED: tr_as("decision", "imported"),
}


def flag_title(corpus: Corpus, row: int) -> str:
    if corpus.excluded[row]:
        return tr_as("tweet", "excluded")
    return tr_as("tweet", "set aside") if corpus.set_aside[row] else ""


def percent(probability: float) -> str:
    """A model is never certain, so rounding must not say that it is."""
    return "<1%" if probability < 0.005 else ">99%" if probability >= 0.995 else f"{probability:.0%}"


def vote_split(counts: Ints) -> str:
    """`2–1` in the scheme's order for two labels; for more, the counts that are not 0, largest first."""
    numbers = counts.tolist()
    shown = numbers if len(numbers) == 2 else sorted(filter(None, numbers), reverse=True)
    return "–".join(map(str, shown))


def crowd_lead(question: Question, counts: Ints) -> str:
    """`Hate 2–1`, `tied 1–1`, `median 5, 2 of 3 near` or `no votes`."""
    ranked = sorted(counts.tolist(), reverse=True)
    if not ranked[0]:
        return tr("no votes")
    if question.rule == BY_MEDIAN:
        votes, near = sum(ranked), int(median_lead(counts[None], question.tolerance)[0])
        median = question.labels[lower_median(counts[None])[0]].title
        return tr("median {label}, {near:,} of {n:,} near", label=median, near=(votes + near) // 2, n=votes)
    split = "–".join(map(str, [*ranked[:2], *filter(None, ranked[2:])]))
    tied = len(ranked) > 1 and ranked[0] == ranked[1]
    return f"{tr('tied') if tied else question.labels[int(counts.argmax())].title} {split}"


def answer_title(scheme: Scheme, entry: Entry[Decision]) -> str:
    label = entry.body.label
    return (
        tr("Undecidable") if label is None else label_title(scheme, entry.question, label, entry.body.detail)
    )


def label_title(scheme: Scheme, key: str, label: str, detail: str) -> str:
    question = scheme.find(key)
    title = question.label(label).title if question and label in question.label_keys else label
    return f"{title} ({detail})" if detail else title


def remarks_on(body: Decision | SetAside) -> str:
    note = body.note if isinstance(body, Decision) else body.reason
    return " ".join(filter(None, [note, *(f"[{built_in_caption('tag', tag)}]" for tag in body.tags)]))


def svm_label_title(question: Question, prediction: Prediction, row: int) -> str:
    """The SVM treats all labels as equally common, so its label need not be the most probable one."""
    index = int(prediction.label[row])
    title, chances = question.labels[index].title, prediction.model[row]
    if chances[index] == chances.max():
        return title
    return tr(
        "{label} (at {percent}, which is high for that label)", label=title, percent=percent(chances[index])
    )
