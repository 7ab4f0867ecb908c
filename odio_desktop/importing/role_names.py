"""The roles that a column can be given, in the window's words."""

from odio_desktop.common.language import tr
from odio_desktop.importing.options import ANSWER_KINDS, DECISIONS, PREDICTIONS, ColumnRole, Kind

PER_QUESTION = (*ANSWER_KINDS, Kind.DETAIL)
_TITLES = {
    Kind.ID: tr("Id"),
    Kind.KEY: tr("Part of the id"),
    Kind.TEXT: tr("Text"),
    Kind.LABEL: tr("Label"),
    Kind.PERSON: tr("Voter"),
    Kind.COUNT: tr("Number of votes"),
    Kind.VOTER_LABELS: tr("One voter’s labels"),
    Kind.NESTED: tr("Several votes in a cell"),
    Kind.CHOICES: tr("Options ticked"),
    Kind.OPTION: tr("One option’s ticks"),
    Kind.SPANS: tr("Words or spans marked"),
    Kind.START: tr("Start of a span"),
    Kind.END: tr("End of a span"),
    Kind.QUOTE: tr("Words of a span"),
    Kind.QUESTION: tr("Question of the row"),
    Kind.LABEL_COUNTS: tr("Votes for one label"),
    Kind.YES_COUNTS: tr("Number who said yes"),
    Kind.TEXT_LABELS: tr("Labels of the text in the header"),
    Kind.TIME: tr("Time of the vote"),
    Kind.WHO: tr("Who cast the vote beside it"),
    Kind.ROUND: tr("Round"),
    Kind.PROBABILITY: tr("One label’s probability"),
    Kind.CONFIDENCE: tr("Confidence in the label"),
    Kind.DETAIL: tr("Free text"),
    Kind.NOTE: tr("Note"),
    Kind.TAGS: tr("Tags"),
    Kind.CONTEXT: tr("Context"),
    Kind.TURN: tr("Read before the text"),
    Kind.ATTRIBUTE: tr("Attribute"),
    Kind.IGNORED: tr("Ignore"),
}
_PERSON_TITLES = {DECISIONS: tr("Adjudicator"), PREDICTIONS: tr("Model")}


def role_title(role: ColumnRole, file_role: str) -> str:
    title = _TITLES[role.kind]
    if role.kind is Kind.PERSON:
        title = _PERSON_TITLES.get(file_role, title)
    return f"{title}: {role.question}" if role.question else title
