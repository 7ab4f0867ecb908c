from collections.abc import Sequence

import numpy as np

from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.text import fold


def alphabetical(texts: Sequence[str | None]) -> Ints:
    return np.unique([fold(text or "")[:32] for text in texts], return_inverse=True)[1]
