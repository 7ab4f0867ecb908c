"""The log and the votes in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import Decision, Entry, Exclusion, Guide, Import, SetAside
from odio_desktop.corpus.entries import log_order as by_log_order
from odio_desktop.corpus.scheme import Question, Scheme
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Answers, Corpus
from odio_desktop.corpus.text import counted, person_key, shorten


@dataclass(frozen=True)
class Event:
    """A line of an item's history."""

    entry: Entry[Any]
    what: str
    remarks: str
    fate: str  # "undone", "replaced", or empty while it stands


def percent(probability: float) -> str:
    """A model is never certain, so rounding must not say that it is."""
    return "<1%" if probability < 0.005 else ">99%" if probability >= 0.995 else f"{probability:.0%}"


def vote_split(counts: Ints) -> str:
    """`2–1` in the scheme's order for two labels; for more, the counts that are not 0, largest first."""
    numbers = counts.tolist()
    shown = numbers if len(numbers) == 2 else sorted(filter(None, numbers), reverse=True)
    return "–".join(map(str, shown))


def crowd_lead(question: Question, counts: Ints) -> str:
    """`Hate 2–1`, `tied 1–1` or `no votes`."""
    ranked = sorted(counts.tolist(), reverse=True)
    if not ranked[0]:
        return "no votes"
    split = "–".join(map(str, [*ranked[:2], *filter(None, ranked[2:])]))
    tied = len(ranked) > 1 and ranked[0] == ranked[1]
    return f"{'tied' if tied else question.labels[int(counts.argmax())].title} {split}"


def answer_title(scheme: Scheme, entry: Entry[Decision]) -> str:
    label, question = entry.body.label, scheme.find(entry.question)
    if label is None:
        return "Undecidable"
    title = question.label(label).title if question and label in question.label_keys else label
    return f"{title} ({entry.body.detail})" if entry.body.detail else title


def remarks_on(decision: Decision) -> str:
    return " ".join(filter(None, [decision.note, *(f"[{tag}]" for tag in decision.tags)]))


def describe_action(corpus: Corpus, entries: Sequence[Entry[Any]]) -> str:
    """A phrase that can follow "Undid" or "Last:"."""
    if not entries:
        return "nothing"
    first = entries[0]
    if isinstance(first.body, Import):
        files = [f"“{entry.body.file}”" for entry in entries if isinstance(entry.body, Import)]
        return f"the import of {', '.join(files)}"
    if isinstance(first.body, Scheme) and entries[-1].question:
        return f"the promotion of free text to a label of {entries[-1].question}"
    if isinstance(first.body, Guide | Scheme):
        return f"a new version of the {type(first.body).__name__.lower()}"
    items = {entry.item for entry in entries}
    if len(items) > 1:
        return f"{counted(len(entries), 'change')} to {counted(len(items), 'tweet')}"
    alike = [entry for entry in entries if type(entry.body) is type(first.body)]
    row = corpus.items.rows.get(first.item)
    text = None if row is None else corpus.items.texts[row]
    return f"{', '.join(_what(corpus, entry) for entry in alike)} for “{shorten(text or first.item, 40)}”"


def item_history(corpus: Corpus, row: int) -> list[Event]:
    """Newest first."""
    log, item = corpus.log, corpus.items.ids[row]
    chains: list[tuple[Any, str]] = [(Decision, key) for key in corpus.scheme.keys]
    events = []
    for kind, key in [*chains, (Exclusion, ""), (SetAside, "")]:
        standing = log.standing(kind, item, key)
        for entry in log.chain(kind, item, key):
            fate = "" if entry in standing else "replaced" if log.is_live(entry) else "undone"
            body = entry.body
            remarks = remarks_on(body) if isinstance(body, Decision) else getattr(body, "reason", "")
            events.append(Event(entry, _what(corpus, entry), remarks, fate))
    return sorted(events, key=lambda event: by_log_order(event.entry), reverse=True)


def _what(corpus: Corpus, entry: Entry[Any]) -> str:
    body = entry.body
    if isinstance(body, Exclusion):
        return "Excluded" if body.on else "Brought back"
    if isinstance(body, SetAside):
        return "Set aside" if body.on else "No longer set aside"
    title = answer_title(corpus.scheme, entry)
    earlier = corpus.log.get(entry.replaces[0]) if len(entry.replaces) == 1 else None
    same_answer = earlier and earlier.author == entry.author and earlier.body.label == body.label
    if earlier and same_answer and remarks_on(earlier.body) != remarks_on(body):
        return f"Note or tags on {title}"
    if earlier and earlier.body.label != body.label:
        return f"{title} in place of {answer_title(corpus.scheme, earlier)}"
    return title


def held_out_score(question: Question, prediction: Prediction) -> str:
    scope = f"for {question.labels[0].title}" if len(question.labels) == 2 else "(macro)"
    return f"Held-out F1 {prediction.f1:.2f} {scope}, on {counted(prediction.trained_on, 'gold label')}"


def reveal(corpus: Corpus, answers: Answers, prediction: Prediction | None, row: int, author: str) -> str:
    """What was hidden from a blind adjudicator, for once the answer is in."""
    parts = [f"Crowd: {crowd_lead(answers.question, answers.counts[row])}"]
    if prediction:
        best = int(prediction.suggestion[row].argmax())
        parts.append(
            f"Suggested: {answers.question.labels[best].title} {percent(prediction.suggestion[row, best])}"
        )
    for entry in answers.decisions.get(row, ()):
        if person_key(entry.author) != person_key(author):
            parts.append(f"{entry.author}: {answer_title(corpus.scheme, entry)}")
    return "  ·  ".join(parts)
