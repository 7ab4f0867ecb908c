"""What a merge makes of names: a packet answered under the wrong one, and one file of votes under two."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from odio_desktop.common.language import tr, tr_n
from odio_desktop.common.wording import all_of, quote
from odio_desktop.corpus.entries import ANONYMOUS, Assignment, Decision, Entry
from odio_desktop.corpus.repeats import file_of
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key, shorten
from odio_desktop.corpus.votes import Votes, is_single_vote
from odio_desktop.importing.earlier_files import added_votes_warning


@dataclass(frozen=True)
class Signature:
    """A name under which a packet was answered."""

    file: str
    owner: str
    name: str

    @property
    def is_owners(self) -> bool:
        return person_key(self.name) == person_key(self.owner)


def names_in_packet(file: str, assignment: Entry[Any] | None, new: Sequence[Entry[Any]]) -> list[Signature]:
    if assignment is None or not isinstance(assignment.body, Assignment):
        return []
    names = {
        person_key(entry.author): entry.author
        for entry in new
        if entry.rank > assignment.rank and (isinstance(entry.body, Decision) or is_single_vote(entry))
    }
    return [Signature(file, assignment.body.owner, name) for name in names.values()]


def name_warnings(signatures: Sequence[Signature], before: Corpus, after: Corpus) -> list[str]:
    warnings = [
        tr(
            "“{file}” was made for {owner}, but has answers by {name}.",
            file=each.file,
            owner=shorten(each.owner, 60),
            name=shorten(each.name, 60),
        )
        for each in signatures
        if not each.is_owners
    ]
    by_person: dict[str, list[Signature]] = {}
    for each in signatures:
        by_person.setdefault(person_key(each.name), []).append(each)
    for own in by_person.values():
        if len({person_key(each.owner) for each in own}) > 1:
            files = all_of(quote(each.file) for each in own)
            warnings.append(
                tr(
                    "{files} were made for different people, but answered under one name, {name}. Their "
                    "answers will count as one person’s.",
                    files=files,
                    name=shorten(own[0].name, 60),
                )
            )
    # This also finds packets that are merged on different days, and plain copies.
    if doubled := len(_answered_twice(after) - _answered_twice(before)):
        warnings.append(
            tr_n(
                doubled,
                "On {n:,} tweet, one name has answers from two files. They give no agreement between "
                "experts, and where they differ, that name is in conflict with itself.",
                "On {n:,} tweets, one name has answers from two files. They give no agreement between "
                "experts, and where they differ, that name is in conflict with itself.",
            )
        )
    return warnings


def _answered_twice(corpus: Corpus) -> set[str]:
    return {
        standing[0].item
        for answers in corpus.answers.values()
        for standing in answers.decisions.values()
        if len(standing) > 1 and len({person_key(entry.author) for entry in standing}) < len(standing)
    }


def vote_file_warnings(before: Corpus, after: Corpus) -> list[str]:
    """About anonymous counts that copies imported under different file names."""
    warnings = []
    for answers in after.answers.values():
        warnings += _repeated(before, answers.votes) + _added(before, answers.votes)
    return list(dict.fromkeys(warnings))


def _repeated(before: Corpus, votes: Votes) -> list[str]:
    return [
        tr(
            "The votes of “{name}” are those of “{source}”, and count once.",
            name=entry.body.source,
            source=first.body.source,
        )
        for entry in votes.batches
        if (first := votes.repeats.first.get(entry.id))
        and first.body.source != entry.body.source
        and not (before.log.get(entry.id) and before.log.get(first.id))
    ]


def _added(before: Corpus, votes: Votes) -> list[str]:
    """Only the user knows whether two files with different counts are versions of one."""
    counts = votes.standing.select(votes.standing.voter == ANONYMOUS)
    batches = {number: votes.batches[number] for number in np.unique(counts.batch).tolist()}
    known = {file_of(e.body) for e in votes.batches if before.log.get(e.id)}
    ours = {n for n, e in batches.items() if not known.isdisjoint(votes.repeats.names(file_of(e.body)))}
    warnings = []
    for new, old in product(sorted(batches.keys() - ours), batches):
        one, other = batches[new].body, batches[old].body
        if one.round == other.round and (old in ours or old < new):
            rows = (counts.row[counts.batch == number] for number in (new, old))
            if shared := len(np.intersect1d(*rows)):
                warnings.append(added_votes_warning(one.source, other.source, shared, anonymous=True))
    advice = tr(
        "If two such files are versions of one, undo the import of the older first, or its votes count twice."
    )
    return [*warnings, advice] if warnings else []
