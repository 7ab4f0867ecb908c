"""The roles that a column can be given, in the window's words."""

from odio_desktop.project.importing.options import ANSWER_KINDS, DECISIONS, PREDICTIONS, ColumnRole, Kind

PER_QUESTION = (*ANSWER_KINDS, Kind.DETAIL)
_TITLES = {
    Kind.ID: "Id",
    Kind.TEXT: "Text",
    Kind.LABEL: "Label",
    Kind.PERSON: "Voter",
    Kind.COUNT: "Number of votes",
    Kind.VOTER_LABELS: "One voter’s labels",
    Kind.NESTED: "Several votes in a cell",
    Kind.CHOICES: "Options ticked",
    Kind.LABEL_COUNTS: "Votes for one label",
    Kind.WHO: "Who cast the vote beside it",
    Kind.ROUND: "Round",
    Kind.PROBABILITY: "One label’s probability",
    Kind.CONFIDENCE: "Confidence in the label",
    Kind.DETAIL: "Free text",
    Kind.NOTE: "Note",
    Kind.TAGS: "Tags",
    Kind.CONTEXT: "Context",
    Kind.IGNORED: "Ignore",
}
_PERSON_TITLES = {DECISIONS: "Adjudicator", PREDICTIONS: "Model"}


def role_title(role: ColumnRole, file_role: str) -> str:
    title = _TITLES[role.kind]
    if role.kind is Kind.PERSON:
        title = _PERSON_TITLES.get(file_role, title)
    return f"{title}: {role.question}" if role.question else title
