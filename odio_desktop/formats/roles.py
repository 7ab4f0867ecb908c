"""What a file can hold, and what each of its columns can be."""

from dataclasses import dataclass
from enum import StrEnum

ROLES = ("votes", "decisions", "items", "predictions", "voters")
VOTES, DECISIONS, ITEMS, PREDICTIONS, VOTERS = ROLES


class Kind(StrEnum):
    """What a column can hold."""

    ID = "id"
    KEY = "key"  # a part of the id, such as the document that a sentence is in
    TEXT = "text"
    PERSON = "annotator"  # the voter, the adjudicator or the model
    COUNT = "count"
    ROUND = "round"
    TIME = "time"  # when the vote was cast
    LABEL = "label"
    CHOICES = "choices"  # the options that one voter ticked
    OPTION = "option"  # whether they ticked the option that the header names
    SPANS = "spans"  # what one voter marked: a list of offsets, or of words
    START = "start"  # these four describe the one span of a row
    END = "end"
    QUOTE = "quote"
    QUESTION = "question"  # or which question the row's label answers
    NESTED = "nested"  # several votes in a cell: a list, or a map from voter to label
    VOTER_LABELS = "voter_labels"  # the labels of the voter that the header names
    WHO = "who"  # who cast the vote in the neighbouring column
    LABEL_COUNTS = "label_counts"  # the votes for the label that the header names
    YES_COUNTS = "yes_counts"  # how many said yes to the question that the header names
    TEXT_LABELS = "text_labels"  # the labels of the text that the header holds
    PROBABILITY = "probability"  # a model's, for the label that the header names
    CONFIDENCE = "confidence"  # a model's probability for the label that the row names
    DETAIL = "detail"  # the free text of a label such as "other"
    NOTE = "note"
    TAGS = "tags"
    CONTEXT = "context"
    TURN = "turn"  # context that is part of the item, and is read before its text
    ATTRIBUTE = "attribute"  # of a voter
    IGNORED = "ignored"


@dataclass(frozen=True)
class ColumnRole:
    """What one column holds, and for which question."""

    kind: Kind
    question: str = ""  # that the column answers or goes with; if empty, its header tells

    @classmethod
    def ignored(cls) -> "ColumnRole":
        return cls(Kind.IGNORED)
