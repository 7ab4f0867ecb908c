"""A file outside the project: texts for a model to label, or texts with labels to test it on."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_as
from odio_desktop.common.tasks import Progress
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.text import shorten
from odio_desktop.formats.reading import only_table
from odio_desktop.formats.table import first_named, header_key
from odio_desktop.importing import ImportOptions, headers
from odio_desktop.importing.items import spells_line_breaks, unescape
from odio_desktop.importing.plan import read_files

MOST_GROUPS = 200
_GOLD = ("labelgold", "goldlabel", "gold")
_GROUP = ("functionality", "group", "category", "grupo", "categoria")


@dataclass(frozen=True)
class FileColumns:
    """An empty name is guessed. None is no column of groups."""

    text: str = ""
    label: str = ""
    group: str | None = ""
    values: Mapping[str, str] = field(default_factory=dict)  # to a label, or to "" for none


@dataclass(frozen=True)
class Cases:
    """A file's texts with their labels, ready to test a model on."""

    texts: list[str]
    gold: Ints
    groups: list[str]
    left_out: int  # rows without a text or a label
    meanings: dict[str, str]  # the title of the label that each value was read as
    names: dict[str, str]  # likewise its name, which is the same in every language


class TextFile:
    """One table of texts from outside the project."""

    def __init__(
        self, path: Path, named: FileColumns | None = None, progress: Progress | None = None
    ) -> None:
        tables = read_files([path], ImportOptions(text=named.text if named else ""), progress)
        self.path, self.table = path, only_table(tables, path.name)
        self.names = list(self.table.columns)

    def guess(self, question: Question) -> FileColumns:
        only = self.names[0] if len(self.names) == 1 else ""
        general = [key for key in headers.ANY_LABEL if key not in headers.PREDICTION]
        labels = [header_key(question.key), *sorted(headers.names_of(question)), *_GOLD, *general]
        text, label, group = (first_named(keys, self.names) for keys in (headers.TEXT, labels, _GROUP))
        return FileColumns(text or only, label or "", group)

    def texts(self, question: Question, columns: FileColumns) -> Sequence[str]:
        texts = self._column(
            self.resolved(question, columns).text, tr_as("held by a column", "the texts"), "--text"
        )
        return list(map(unescape, texts)) if spells_line_breaks(self.table, texts) else texts

    def resolved(self, question: Question, columns: FileColumns) -> FileColumns:
        guessed = self.guess(question)
        group = guessed.group if columns.group == "" else columns.group
        return FileColumns(
            columns.text or guessed.text, columns.label or guessed.label, group, columns.values
        )

    def unknown_values(self, question: Question, label_column: str) -> list[str]:
        """Commonest first."""
        values = Counter(map(str.strip, self.table.columns.get(label_column, ())))
        return [value for value, _ in values.most_common() if value and question.find_label(value) is None]

    def cases(self, question: Question, columns: FileColumns) -> Cases:
        columns, texts = self.resolved(question, columns), self.texts(question, columns)
        cells = self._column(columns.label, tr_as("held by a column", "the labels"), "--label")
        values, groups = [cell.strip() for cell in cells], [""] * len(texts)
        if group := columns.group:
            groups = list(self._column(group, tr_as("held by a column", "the groups"), "--group"))
        if len(set(groups)) > MOST_GROUPS:
            raise user_error(
                "The column “{group}” has over {most_groups} values, too many to score by.",
                group=group,
                most_groups=MOST_GROUPS,
            )
        indexes = {"": -1}
        for row, value in enumerate(values):
            if value not in indexes:
                indexes[value] = self._index(question, columns.values.get(value, value), row)
        rows = [row for row, text in enumerate(texts) if text.strip() and indexes[values[row]] >= 0]
        if not rows:
            raise user_error("No row of “{name}” has both a text and a label.", name=self.table.name)
        labels = {value: question.labels[index] for value, index in indexes.items() if index >= 0}
        return Cases(
            [texts[row] for row in rows],
            np.array([indexes[values[row]] for row in rows]),
            [groups[row].strip() for row in rows],
            len(texts) - len(rows),
            {value: label.title for value, label in labels.items()},
            {value: label.name for value, label in labels.items()},
        )

    def _index(self, question: Question, value: str, row: int) -> int:
        if not value:
            return -1
        if (key := question.find_label(value)) is None:
            fault = tr(
                "“{value}” is not a label of {key}: {label_list}. Say what it means (in a command, with "
                "--map FROM=TO).",
                value=shorten(value, 40),
                key=question.key,
                label_list=question.label_list(),
            )
            raise self.table.error(row, fault)
        return question.label_keys.index(key)

    def _column(self, name: str, holds: str, flag: str) -> Sequence[str]:
        names = shorten(", ".join(self.names), 300)
        advice = tr("Choose one (in a command, with {flag}) of: {names}.", flag=flag, names=names)
        return self.table.columns[headers.require_column(self.table, name, holds, advice)]
