from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from odio_desktop.formats.containers.json_values import Record, flatten
from odio_desktop.formats.table import Table


@dataclass(frozen=True)
class Records:
    """Nested records, before they are flattened into a table."""

    values: Sequence[Record]
    frame: Table  # names and numbers the records, and has no columns yet
    known_headers: Collection[str]

    def table(self, values: Sequence[Record] | None = None) -> Table:
        """Of the records, or of one part of each."""
        columns = flatten(self.values if values is None else values, self.known_headers)
        return replace(self.frame, columns=columns)
