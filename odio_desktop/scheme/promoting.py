"""Turning the free text behind an answer such as "other" into a label of its own."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.entries import ANONYMOUS, Action, Decision, Entry, VoteBatch
from odio_desktop.corpus.scheme import Label, Question, Scheme, spelling
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import shorten, tidy_name
from odio_desktop.scheme.editing import UseCount, require_one_version

# An item's id, a voter's name (None in an anonymous count), a label's key and the free text.
_Vote = tuple[str, str | None, str, str]


@dataclass
class FreeText:
    """One answer, however it was spelt."""

    spellings: Counter[str] = field(default_factory=Counter)
    votes: int = 0
    decisions: int = 0

    @property
    def text(self) -> str:
        return self.spellings.most_common(1)[0][0]


@dataclass(frozen=True)
class Promotion:
    """The entries that turn some free texts into a label."""

    entries: Sequence[Entry[Any]]
    label: Label
    is_new: bool
    moved: UseCount


def free_texts(answers: QuestionState) -> list[FreeText]:
    """Those of standing votes and decisions whose label takes free text, the most frequent first."""
    groups: dict[str, FreeText] = defaultdict(FreeText)
    for at, text in _written_votes(answers):
        group, count = groups[spelling(text)], int(answers.votes.standing.count[at])
        group.spellings[tidy_name(text)] += count
        group.votes += count
    for entry in _written_decisions(answers):
        group = groups[spelling(entry.body.detail)]
        group.spellings[tidy_name(entry.body.detail)] += 1
        group.decisions += 1
    return sorted(groups.values(), key=lambda group: (-group.spellings.total(), spelling(group.text)))


def plan_promotion(
    corpus: Corpus, key: str | None, texts: Sequence[str], to: str, by: str, caption: str = ""
) -> Promotion:
    """`to` names one of the question's labels, or else is the key of a new one."""
    action, answers = begin_as(corpus, by), corpus.answers_to(key)
    require_one_version(corpus)
    chosen = _chosen(answers, texts)
    question, label = _with_label(answers.question.declared, to.strip(), caption.strip(), [*chosen.values()])
    action.add(corpus.scheme.declared.with_questions([question]), replaces=corpus.log.standing(Scheme))
    _restate_votes(corpus, action, answers, set(chosen), label.key)
    for entry in _written_decisions(answers):
        if spelling(entry.body.detail) in chosen:
            body = replace(entry.body, label=label.key, detail="")
            action.add(body, item=entry.item, question=entry.question, replaces=[entry], author=entry.author)
    moved = UseCount(
        sum(each.votes for each in chosen.values()), sum(each.decisions for each in chosen.values())
    )
    return Promotion(action.entries, label, label.key not in answers.question.label_keys, moved)


def _written_votes(answers: QuestionState) -> Iterator[tuple[int, str]]:
    """Each free text, with its vote's place among the standing ones."""
    votes, standing = answers.votes, answers.votes.standing
    takes_text = np.array([label.free_text for label in answers.question.labels])
    places = np.flatnonzero(takes_text[standing.label])
    columns = (places, standing.batch[places], standing.position[places])
    for at, batch, position in zip(*(column.tolist() for column in columns), strict=True):
        if (text := votes.detail(batch, position)).strip():
            yield at, text


def _written_decisions(answers: QuestionState) -> Iterator[Entry[Decision]]:
    takes_text = {label.key for label in answers.question.labels if label.free_text}
    for standing in answers.decisions.values():
        yield from (
            entry for entry in standing if entry.body.label in takes_text and entry.body.detail.strip()
        )


def _chosen(answers: QuestionState, texts: Sequence[str]) -> dict[str, FreeText]:
    if not texts:
        raise user_error("Choose at least one free text.")
    found = {spelling(group.text): group for group in free_texts(answers)}
    for text in texts:
        if spelling(text) not in found:
            raise user_error(
                "No vote or decision on {key} has the free text “{text}”.",
                key=answers.question.key,
                text=shorten(text, 60),
            )
    return {spelling(text): found[spelling(text)] for text in texts}


def _with_label(
    question: Question, to: str, caption: str, chosen: Sequence[FreeText]
) -> tuple[Question, Label]:
    if not to:
        raise user_error("The new label needs a key.")
    key = question.find_label(to)
    label = Label(to, caption) if key is None else question.label(key)
    if label.free_text:
        raise user_error(
            "The label “{title}” takes free text itself. Choose another, or a new one.", title=label.title
        )
    # An alias that two labels share would mean neither, and files that use it would stop importing.
    spellings = [each.text for each in chosen if question.find_label(each.text) in (None, label.key)]
    label = replace(label, aliases=tuple(dict.fromkeys([*label.aliases, *spellings])))
    labels = {each.key: each for each in (*question.labels, label)}
    return replace(question, labels=tuple(labels.values())), label


def _restate_votes(corpus: Corpus, action: Action, answers: QuestionState, chosen: set[str], to: str) -> None:
    votes, standing = answers.votes, answers.votes.standing
    promoted = np.zeros(len(standing), bool)
    promoted[[at for at, text in _written_votes(answers) if spelling(text) in chosen]] = True
    # A file's anonymous counts on an item are replaced together, so its other counts there are repeated.
    anonymous = standing.voter == ANONYMOUS
    slot = standing.batch.astype(np.int64) * len(corpus.items) + standing.row
    restated = promoted | (anonymous & np.isin(slot, slot[promoted & anonymous]))
    batches: dict[tuple[str, str], Counter[_Vote]] = defaultdict(Counter)
    for at in np.flatnonzero(restated).tolist():
        batch = votes.batches[standing.batch[at]].body
        voter = None if anonymous[at] else votes.voters[standing.voter[at]]
        as_cast = (
            answers.question.label_keys[standing.label[at]],
            batch.details.get(standing.position[at], ""),
        )
        label, text = (to, "") if promoted[at] else as_cast
        vote = corpus.items.ids[standing.row[at]], voter, label, text
        batches[batch.round, batch.source][vote] += int(standing.count[at])
    for (round_name, source), counts in batches.items():
        # Not only the batch that stands: an equal one from another copy would turn into a clash.
        earlier = [entry for entry in votes.batches if entry.body.round == round_name]
        action.add(_pack(round_name, source, counts), question=answers.question.key, replaces=earlier)


def _pack(round_name: str, source: str, counts: Counter[_Vote]) -> VoteBatch:
    items: dict[str, int] = {}
    voters: dict[str, int] = {}
    labels: dict[str, int] = {}
    rows = [
        (
            items.setdefault(item, len(items)),
            ANONYMOUS if voter is None else voters.setdefault(voter, len(voters)),
            labels.setdefault(label, len(labels)),
            count,
        )
        for (item, voter, label, _), count in counts.items()
    ]
    item, voter, label, count = np.array(rows, np.int32).T.copy()
    details = {position: text for position, (*_, text) in enumerate(counts) if text}
    return VoteBatch(round_name, source, [*items], [*voters], [*labels], item, voter, label, count, details)
