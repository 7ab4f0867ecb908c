"""Tells the summary how a file was read, and how else it might be."""

from odio_desktop.common.language import tr, tr_n
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.answer_file import AnswerFile
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.options import DECISIONS, VOTES, Kind, listed
from odio_desktop.importing.summary import FileSummary, ImportSummary
from odio_desktop.importing.turns import likely_turns

_NO_ANSWER = tr("For no answer, choose “Empty: no answer” (in a command, --no-empty-is-answer).")
_NONE = tr("For nothing ticked or marked, choose “Empty: none” (in a command, --empty-is-answer).")


def describe_columns(columns: Columns, summary: ImportSummary) -> FileSummary:
    table = columns.table
    # not translated: values in JSON
    roles = {
        name: f"{role.kind} of {role.question}" if role.question else str(role.kind)
        for name, role in columns.roles.items()
    }
    file = FileSummary(table.name, columns.form, columns.role, roles)
    summary.files.append(file)
    summary.rows_read += sum(table.left_out.values())
    summary.left_out.update(table.left_out)
    summary.warnings += table.warnings
    if columns.varying:
        summary.warnings.append(
            tr(
                "Columns of “{name}” that differ between the rows of one item cannot be its context, and are "
                "ignored: {names}.",
                name=table.name,
                names=listed(columns.varying),
            )
        )
    if words := [name for name in columns.varying if header_key(name) in headers.WORDS]:
        summary.warnings.append(
            tr(
                "If “{name}” lists marked words, give it the role “Words or spans marked” (in a command, "
                '--column "{name}=spans").',
                name=words[0],
            )
        )
    people = set(columns.cells(Kind.PERSON) or ()) if columns.role == VOTES else set()
    if finals := sorted(filter(headers.says_final, people)):
        summary.warnings.append(
            tr(
                "{names} is counted as a voter. If those rows hold final labels, move them to a file of "
                "their own, since they inflate alpha.",
                names=listed(finals),
            )
        )
    if turns := likely_turns(columns):
        summary.warnings.append(
            tr(
                "To show {names} above the text as part of the item, tick “Read before the text” (in a "
                "command, --context {columns}).",
                names=listed(turns),
                columns=" ".join(f'"{name}"' for name in turns),
            )
        )
    for key, (rows, is_answer) in columns.empty.items():
        if is_answer:
            read = tr_n(
                len(rows),
                "{n:,} empty cell of {key} is read as “none”.",
                "{n:,} empty cells of {key} are read as “none”.",
                key=key,
            )
            summary.warnings.append(f"{read} {_NO_ANSWER}")
        elif not table.roles:
            read = tr_n(
                len(rows),
                "{n:,} empty cell of {key} is skipped.",
                "{n:,} empty cells of {key} are skipped.",
                key=key,
            )
            summary.warnings.append(f"{read} {_NONE}")
    return file


def describe_file(
    columns: Columns, sheet: AnswerFile, matched_by: str, summary: ImportSummary, adds_answers: bool
) -> None:
    table, file = columns.table, describe_columns(columns, summary)
    file.line_breaks, file.matched_by, file.replaces = sheet.items.line_breaks, matched_by, sheet.replaces
    file.person = "" if sheet.columns.named(Kind.PERSON) else sheet.person
    if columns.role == DECISIONS:
        people, names = sheet.people()
        file.adjudicators = [*dict.fromkeys(names[people[row]] for row, _, _ in sheet.answers())]
    one_row_each = len(sheet.items.first_row) == len(sheet.table)
    plain = not (sheet.person or sheet.columns.named(Kind.PERSON) or sheet.columns.named(Kind.COUNT))
    if adds_answers and columns.role == VOTES and plain and one_row_each:
        summary.warnings.append(
            tr(
                "“{name}” has one label per item, and each counts as a single vote. If the labels are final, "
                "they belong in the project as decisions instead.",
                name=table.name,
            )
        )
