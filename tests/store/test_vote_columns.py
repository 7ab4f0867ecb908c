import json

import numpy as np
import pytest

from odio_desktop.corpus.entries import VoteBatch
from odio_desktop.store import vote_columns
from odio_desktop.store.bodies import encode_body
from odio_desktop.store.vote_columns import COLUMNS, read_votes

SIZE = 3000
ITEMS = ['],"item":[1],"voter":[', *map(str, range(1, SIZE))]
NUMBERS = np.arange(SIZE, dtype=np.int32)
TEXT = encode_body(
    VoteBatch(
        "1",
        "año.csv",
        ITEMS,
        ["a"],
        ["0", "1"],
        NUMBERS,
        NUMBERS % 12 - 1,
        NUMBERS % 2,
        NUMBERS,
        {7: '],"details":'},
    )
)


def outcome(text):
    try:
        data = read_votes(text)
    except (ValueError, TypeError, LookupError, OverflowError):
        return "damaged"
    return data | {name: (data[name].dtype, data[name].tolist()) for name in COLUMNS}


def test_what_odio_writes_is_read_the_quick_way():
    assert vote_columns._as_odio_writes(TEXT)


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        json.dumps(json.loads(TEXT)),
        json.dumps(json.loads(TEXT), sort_keys=True, separators=(",", ":")),
        TEXT[:-1] + ',"count":[4]}',
        TEXT[:-30],
        *(
            TEXT.replace(f'],"{name}":[0,1,', f'],"{name}":[{start}')
            for name in ("item", "label")
            for start in [
                "0,,",
                ",1,",
                "0,-,",
                "0,1-1,",
                "0,-12,",
                "0,1.5,",
                "0,x,",
                "0, 1,",
                "111",
                f"{2**31},",
                "9" * 30 + ",",
            ]
        ),
    ],
    ids=lambda _: "",
)
def test_any_text_is_read_or_refused_as_json_would(text, monkeypatch):
    quick = outcome(text)
    monkeypatch.setattr(vote_columns, "_WORTH_IT", np.inf)
    assert quick == outcome(text)
