"""Why a row is left out: a code, which is the same in every language, and its wording."""

from odio_desktop.common.language import tr, tr_as
from odio_desktop.formats.containers.grid import REPEATED_HEADER
from odio_desktop.formats.tools.annotations import CONTROL, NOT_SINGLE, SURVEY
from odio_desktop.formats.tools.potato import BY_A_MODEL
from odio_desktop.formats.tools.prodigy import NO_ANSWER
from odio_desktop.formats.tools.totals import TOTALS

NO_LABEL = "no label"  # not translated: a code
ZERO_COUNT = "count of 0"  # not translated: a code
VOTED_AGAIN = "voter voted again"  # not translated: a code
REPEATED = "repeated row"  # not translated: a code
CONTRADICTORY = "contradicts another row"  # not translated: a code
NO_MATCH = "matches no item"  # not translated: a code
SEVERAL_MATCHES = "matches several items"  # not translated: a code
ANOTHERS_TEXT = "has the text of another item"  # not translated: a code
SKIPPED_VOTER = "of a skipped voter"  # not translated: a code
KNOWN = "already in the project"  # not translated: a code
SUPERSEDED = "replaced or undone"  # not translated: a code
NOT_OF_AN_ITEM = "not about an item’s present state"  # not translated: a code
_CONTRADICTING = f"{CONTRADICTORY} on "  # not translated: a code

_TITLES = {
    NO_LABEL: tr_as("row left out", "no label"),
    ZERO_COUNT: tr_as("row left out", "count of 0"),
    VOTED_AGAIN: tr_as("row left out", "voter voted again"),
    REPEATED: tr_as("row left out", "repeated row"),
    NO_MATCH: tr_as("row left out", "matches no item"),
    SEVERAL_MATCHES: tr_as("row left out", "matches several items"),
    ANOTHERS_TEXT: tr_as("row left out", "has the text of another item"),
    TOTALS: tr_as("row left out", "row of totals"),
    SKIPPED_VOTER: tr_as("row left out", "of a skipped voter"),
    KNOWN: tr_as("row left out", "already in the project"),
    SUPERSEDED: tr_as("row left out", "replaced or undone"),
    NOT_OF_AN_ITEM: tr_as("row left out", "not about an item’s present state"),
    REPEATED_HEADER: tr_as("row left out", "repeated header"),
    NOT_SINGLE: tr_as("row left out", "not a single choice"),
    NO_ANSWER: tr_as("row left out", "no answer"),
    CONTROL: tr_as("row left out", "control task"),
    SURVEY: tr_as("row left out", "survey page"),
    BY_A_MODEL: tr_as("row left out", "by a model"),
    "cancelled": tr_as("row left out", "cancelled"),
    "draft": tr_as("row left out", "draft"),
    "discarded": tr_as("row left out", "discarded"),
    "rejected": tr_as("row left out", "rejected"),
    "skipped": tr_as("row left out", "skipped"),
    "expired": tr_as("row left out", "expired"),
    "tainted": tr_as("row left out", "tainted"),
}


def contradicting(question: str) -> str:
    return _CONTRADICTING + question


def reason_title(reason: str) -> str:
    """A tool's own status, of which there may be any, is shown as the tool spells it."""
    if reason.startswith(_CONTRADICTING):
        return tr("contradicts another row on {question}", question=reason.removeprefix(_CONTRADICTING))
    return _TITLES.get(reason, reason)
