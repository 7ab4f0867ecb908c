"""How far one adjudicator has come, and how often the suggestion matched them."""

import numpy as np

from odio_desktop.corpus.entries import ASSISTED, BLIND
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import person_key
from odio_desktop.queue.selection import FILTERS


def packet_progress(corpus: Corpus) -> tuple[int, int] | None:
    """In a packet for adjudicating: how many of its tweets are done, and out of how many."""
    packet = corpus.packet
    if packet is None or packet.is_for_voting:
        return None
    done = packet.rows & ~corpus.excluded & ~corpus.awaiting_audit
    total = int(np.count_nonzero(done))
    for key in packet.questions:
        done &= ~FILTERS["packet"].test(corpus, corpus.answers[key], None)
    return int(np.count_nonzero(done)), total


def suggestion_hits(answers: QuestionState, author: str) -> dict[str, tuple[int, int]]:
    """By mode: how many of a person's decisions the suggestion of the time matched, and out of how many."""
    person = person_key(author)
    tally = +answers.suggestion_hits  # without the counts that have gone back to 0
    scores = {}
    for mode in (ASSISTED, BLIND):
        own = [
            (hit, n) for (name, how, hit), n in tally.items() if how == mode and person_key(name) == person
        ]
        if own:
            scores[mode] = (sum(n for hit, n in own if hit), sum(n for _, n in own))
    return scores
