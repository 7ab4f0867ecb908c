"""The counts that say how far the work on a question has come."""

import numpy as np

from odio_desktop.corpus.gold import Status, has_gold, is_decided, is_open
from odio_desktop.corpus.tick_all import AnyState


def progress(answers: AnyState) -> dict[str, int]:
    return {
        "ambiguous": int(np.count_nonzero(answers.ambiguous)),
        "decided": int(np.count_nonzero(is_decided(answers.status))),
        "conflicts": int(np.count_nonzero(answers.status == Status.CONFLICT.value)),
        "open": int(np.count_nonzero(is_open(answers.status))),
        "gold": int(np.count_nonzero(has_gold(answers.status))),
        "unvoted": int(np.count_nonzero(answers.status == Status.UNVOTED.value)),
    }
