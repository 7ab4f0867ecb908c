"""The log and the votes in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import (
    BULK,
    Audit,
    Decision,
    Entry,
    Exclusion,
    Guide,
    Import,
    Release,
    Review,
    Run,
    SetAside,
    Skip,
    SvmSettings,
    VoteBatch,
    VoterAside,
)
from odio_desktop.corpus.entries import log_order as by_log_order
from odio_desktop.corpus.lexicon import LANGUAGES, REMOVED, VULGAR, Language, LexiconBody, Rewrite, Word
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
    label = entry.body.label
    return "Undecidable" if label is None else _label_title(scheme, entry.question, label, entry.body.detail)


def _label_title(scheme: Scheme, key: str, label: str, detail: str) -> str:
    question = scheme.find(key)
    title = question.label(label).title if question and label in question.label_keys else label
    return f"{title} ({detail})" if detail else title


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
    if phrase := _about_the_lexicon(entries) or _about_the_project(first):
        return phrase
    items = {entry.item for entry in entries}
    in_bulk = isinstance(first.body, Decision) and first.body.mode == BULK
    if in_bulk and (len(items) > 1 or not _is_remark(corpus, first)):
        return f"the bulk decision {answer_title(corpus.scheme, first)} for {counted(len(items), 'tweet')}"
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


def _about_the_lexicon(entries: Sequence[Entry[Any]]) -> str:
    body = entries[0].body
    if not isinstance(body, LexiconBody):
        return ""
    if isinstance(body, Language):
        return f"{LANGUAGES[body.code]} as the lexicon’s language"
    if isinstance(body, Rewrite):
        return f"the softened sentence for “{shorten(body.context, 40)}”"
    if len(entries) > 1:
        return f"the import of {counted(len(entries), 'word' if isinstance(body, Word) else 'expression')}"
    words = f"“{shorten(body.lemma if isinstance(body, Word) else body.form, 40)}”"
    if body.verdict == VULGAR:
        return f"{words} on the word list" if isinstance(body, Word) else f"the annotation of {words}"
    return f"the removal of {words}" if body.verdict == REMOVED else f"{words} as not vulgar"


def _about_the_project(entry: Entry[Any]) -> str:
    body = entry.body
    if isinstance(body, VoterAside):
        votes = f"the votes of “{shorten(body.voter, 40)}”"
        return f"setting aside {votes}" if body.on else f"counting {votes} again"
    if isinstance(body, Run):
        return f"a finished run on {entry.question}, which the Models screen shows"
    if isinstance(body, SvmSettings):
        return f"the SVM’s new settings for {entry.question}"
    if isinstance(body, Audit):
        return f"the audit sample of {counted(len(body.items), 'tweet')} on {entry.question}"
    if isinstance(body, Review):
        return f"the reopening of {counted(len(body.items), 'tweet')} for review on {entry.question}"
    return f"the release “{shorten(body.name, 40)}”" if isinstance(body, Release) else ""


def _earlier(corpus: Corpus, entry: Entry[Decision]) -> Entry[Decision] | None:
    return corpus.log.get(entry.replaces[0]) if len(entry.replaces) == 1 else None


def _is_remark(corpus: Corpus, entry: Entry[Decision]) -> bool:
    """Whether it is its author's earlier answer again, with another note or tags."""
    earlier, body = _earlier(corpus, entry), entry.body
    if earlier is None or earlier.author != entry.author:
        return False
    same_answer = (earlier.body.label, earlier.body.review) == (body.label, body.review)
    return same_answer and remarks_on(earlier.body) != remarks_on(body)


def _what(corpus: Corpus, entry: Entry[Any]) -> str:
    body = entry.body
    if isinstance(body, Exclusion):
        return "Excluded" if body.on else "Brought back"
    if isinstance(body, SetAside):
        return "Set aside" if body.on else "No longer set aside"
    if isinstance(body, Skip):
        return "the skip"
    if isinstance(body, VoteBatch):
        return (
            f"the vote {_label_title(corpus.scheme, entry.question, body.labels[0], body.details.get(0, ''))}"
        )
    title = answer_title(corpus.scheme, entry)
    earlier = _earlier(corpus, entry)
    if _is_remark(corpus, entry):
        return f"Note or tags on {title}"
    if earlier and earlier.body.label != body.label:
        return f"{title} in place of {answer_title(corpus.scheme, earlier)}"
    return f"{title} on review" if body.review else title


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
