"""The words most typical of each label, and of disagreement, by Dunning's log-likelihood ratio."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress, no_progress
from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.gold import is_asked, turnout
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text_index import END, TextIndex

LEAST_SCORE, LEAST_TWEETS, MOST_WORDS = 10.83, 5, 100
_BLOCK = 20_000  # texts
_LINKS = ("http", "https", "www", "t co *", "pic twitter com *")  # not translated: the words of links


@dataclass(frozen=True)
class Group:
    """Some tweets, and those that they are compared with."""

    title: str
    label: int | None  # its place in the scheme, for its colour
    members: Flags
    others: Flags

    @cached_property
    def sizes(self) -> tuple[int, int]:
        return int(np.count_nonzero(self.members)), int(np.count_nonzero(self.others))


@dataclass(frozen=True)
class TypicalWord:
    """A word, with how many of a group's members and of the others have it."""

    word: str
    members: int
    others: int
    score: float


def label_groups(corpus: Corpus, key: str, among: Flags) -> list[Group]:
    """By gold label. A tick-all question has a group for each option, and these may overlap."""
    groups = []
    for number, answers in enumerate(corpus.answered_with(key)):
        question, labelled = answers.question, among & (answers.gold >= 0)
        titles = [question.option.title] if question.is_option else [each.title for each in question.labels]
        for label, title in enumerate(titles):
            has = answers.gold == label
            groups.append(Group(title, number + label, labelled & has, labelled & ~has))
    return groups


def disagreement(corpus: Corpus, key: str, among: Flags) -> Group:
    """Of the tweets with enough votes to be settled had they all agreed, those that are not."""
    enough, split = np.zeros_like(among), np.zeros_like(among)
    for answers in corpus.answered_with(key):
        least = max(2, answers.question.margin, answers.question.min_votes)
        voted = among & is_asked(answers.status) & (turnout(answers.counts) >= least)
        enough, split = enough | voted, split | (voted & answers.ambiguous)
    return Group(tr("Disagreement"), None, split, enough & ~split)


def log_likelihood(inside: Ints, outside: Ints, size: int, other_size: int) -> Floats:
    """G² of each word's two-by-two table: this word or another, in the group or outside it."""
    observed = np.array([[inside, size - inside], [outside, other_size - outside]], float)
    expected = observed.sum(0, keepdims=True) * observed.sum(1, keepdims=True) / (size + other_size)
    ratio = np.divide(observed, expected, out=np.ones_like(observed), where=observed > 0)
    return np.asarray(2 * (observed * np.log(ratio)).sum((0, 1)))


def typical_words(
    index: TextIndex, group: Group, accents: bool = False, progress: Progress = no_progress
) -> list[TypicalWord]:
    """The strongest first. Spellings that one search finds count as one word, shown by the commonest."""
    first_of, shown_by = _spellings(index, accents)
    inside, outside = _tweets_with(index, first_of, (group.members, group.others), progress)
    size, other_size = int(inside.sum()), int(outside.sum())
    members, others = group.sizes
    is_commoner = (inside * other_size > outside * size) & (inside * others > outside * members)
    words = np.flatnonzero(is_commoner & (inside >= LEAST_TWEETS))
    scores = log_likelihood(inside[words], outside[words], size, other_size)
    best = np.argsort(-scores, kind="stable")[: min(MOST_WORDS, int((scores >= LEAST_SCORE).sum()))]
    spelt = index.vocabulary(True).spelt(shown_by[words[best]])
    return [
        TypicalWord(word, int(inside[number]), int(outside[number]), float(score))
        for word, number, score in zip(spelt, words[best], scores[best], strict=True)
    ]


def _spellings(index: TextIndex, accents: bool) -> tuple[Ints, Ints]:
    """For each word, a number that its other spellings share; for each such number, the commonest."""
    vocabulary, seen = index.vocabulary(accents), dict[str, int]()
    shared = np.zeros(len(vocabulary), np.int32)
    for start in range(0, len(vocabulary), _BLOCK):
        words = vocabulary.spelt(np.arange(start, min(start + _BLOCK, len(vocabulary))))
        shared[start : start + _BLOCK] = [seen.setdefault(word.lstrip("#@"), len(seen)) for word in words]
    by_use = np.argsort(-index.uses(), kind="stable")
    return shared, by_use[np.unique(shared[by_use], return_index=True)[1]]


def _tweets_with(index: TextIndex, shared: Ints, sets: Sequence[Flags], progress: Progress) -> Ints:
    """For each set of tweets and each word, how many have it."""
    skipped, size = index.words == END, int(shared.max()) + 1
    for link in map(str.split, _LINKS):
        places = index.places([index.numbers(word, True) for word in link])
        skipped[places[:, None] + np.arange(len(link))] = True
    counts = np.zeros((len(sets), size), np.int64)
    for start in range(0, len(index.ends), _BLOCK):
        progress(start, len(index.ends))
        first, last = index.starts(np.array(start)), index.ends[start : start + _BLOCK][-1]
        places = first + np.flatnonzero(~skipped[first:last])
        pairs = np.sort(index.rows(places) * size + shared[index.words[places]])
        rows, words = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], size)
        counts += [np.bincount(words[flags[rows]], minlength=size) for flags in sets]
    return counts
