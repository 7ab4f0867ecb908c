"""Says what a merge makes of anonymous counts that copies imported under different file names."""

from itertools import product

import numpy as np

from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import ANONYMOUS
from odio_desktop.corpus.repeats import file_of
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.votes import Votes
from odio_desktop.importing.earlier_files import added_votes_warning


def vote_file_warnings(before: Corpus, after: Corpus) -> list[str]:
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
