"""The roles that a column can be given, in the window's words."""

from odio_desktop.project.importing.columns import UNUSED
from odio_desktop.project.importing.options import DECISIONS, ColumnRole, Kind

PER_QUESTION = (Kind.LABEL, Kind.DETAIL)
_TITLES = {
    Kind.ID: "Id",
    Kind.TEXT: "Text",
    Kind.LABEL: "Label",
    Kind.PERSON: "Voter",
    Kind.COUNT: "Number of votes",
    Kind.DETAIL: "Free text of “other”",
    Kind.NOTE: "Note",
    Kind.TAGS: "Tags",
    Kind.CONTEXT: "Context",
    Kind.IGNORED: "Ignore",
}


def kinds_for(file_role: str) -> list[Kind]:
    return [kind for kind in _TITLES if kind not in UNUSED[file_role]]


def role_title(role: ColumnRole, file_role: str) -> str:
    title = "Adjudicator" if role.kind is Kind.PERSON and file_role == DECISIONS else _TITLES[role.kind]
    return f"{title}: {role.question}" if role.question else title
