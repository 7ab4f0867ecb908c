"""The counts that say how far the work has come."""

from collections.abc import Callable
from typing import Any

import numpy as np

from odio_desktop.agreement.live import LiveAlphas, warnings_about
from odio_desktop.corpus.progress import progress
from odio_desktop.corpus.state import Corpus, QuestionState


def project_status(corpus: Corpus, alphas: Callable[[str], LiveAlphas]) -> dict[str, Any]:
    return {
        "items": len(corpus.items),
        "excluded": int(np.count_nonzero(corpus.excluded)),
        "set_aside": int(np.count_nonzero(corpus.set_aside & ~corpus.excluded)),
        "skips": int(corpus.skips.sum()),
        "skipped_items": int(np.count_nonzero(corpus.skips)),
        "rounds": corpus.rounds,
        "packet": corpus.packet
        and {
            "owner": corpus.packet.assignment.owner,
            "purpose": corpus.packet.assignment.purpose,
            "items": int(np.count_nonzero(corpus.packet.rows)),
        },
        "questions": {key: _question_status(answers, alphas(key)) for key, answers in corpus.answers.items()},
    }


def _question_status(answers: QuestionState, alphas: LiveAlphas) -> dict[str, Any]:
    return {
        "votes": int(answers.counts.sum()),
        "voters": answers.votes.voter_count,
        **progress(answers),
        "alpha": {name: alpha.value for name, alpha in alphas.current.items()},
        "alpha_undefined": {
            name: alpha.undefined_because for name, alpha in alphas.current.items() if alpha.value is None
        },
        "alpha_by_round": {name: alpha.value for name, alpha in alphas.by_round.items()},
        "warnings": warnings_about(answers),
    }
