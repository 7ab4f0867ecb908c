"""The counts that say how far the work has come."""

from collections.abc import Callable
from typing import Any, TypedDict

import numpy as np

from odio_desktop.agreement.live import LiveAlphas, unit_of, warnings_about
from odio_desktop.agreement.tallies import turnout_of
from odio_desktop.corpus.progress import progress
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.tick_all import keys_with_options, place_in_scheme


class ProjectStatus(TypedDict):
    """What `odio status --json` prints."""

    items: int
    excluded: int
    set_aside: int
    skips: int
    skipped_items: int
    rounds: list[str]
    packet: dict[str, Any] | None
    questions: dict[str, dict[str, Any]]  # by key: the counts and alphas, which differ with the kind


def project_status(corpus: Corpus, alphas: Callable[[str], LiveAlphas]) -> ProjectStatus:
    return {
        "items": len(corpus.items),
        "excluded": int(np.count_nonzero(corpus.excluded)),
        "set_aside": int(np.count_nonzero(corpus.set_aside & ~corpus.excluded)),
        "skips": int(corpus.skips.sum()),
        "skipped_items": int(np.count_nonzero(corpus.skips)),
        "rounds": corpus.rounds,
        "packet": {
            "owner": corpus.packet.assignment.owner,
            "purpose": corpus.packet.assignment.purpose,
            "items": int(np.count_nonzero(corpus.packet.rows)),
        }
        if corpus.packet
        else None,
        "questions": {key: _question_status(alphas(key)) for key in keys_with_options(corpus.scheme)},
    }


def _question_status(alphas: LiveAlphas) -> dict[str, Any]:
    answers, question = alphas.answers, alphas.answers.question
    votes, voters = turnout_of(answers)
    own = place_in_scheme(question)
    if question.takes_spans:
        own["alpha_by_span_label"] = {key: alpha.value for key, alpha in alphas.by_span_label.items()}
    return {
        "unit": unit_of(question),
        **own,
        "votes": votes,
        "voters": voters,
        **progress(answers),
        "alpha": {name: alpha.value for name, alpha in alphas.current.items()},
        "alpha_undefined": {
            name: alpha.undefined_because for name, alpha in alphas.current.items() if alpha.value is None
        },
        "alpha_by_round": {name: alpha.value for name, alpha in alphas.by_round.items()},
        "warnings": warnings_about(answers),
    }
