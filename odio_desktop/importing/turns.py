"""The columns that are part of the item, such as the post that a reply answers."""

from collections.abc import Sequence

from odio_desktop.common.errors import user_error
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.options import ImportOptions, Kind, listed


def find_turn(typed: str, names: Sequence[str]) -> str | None:
    """`post` also finds the nested field `text.post`."""
    nested = [name for name in names if header_key(name.rpartition(".")[2]) == header_key(typed)]
    return headers.find_column(typed, names) or (nested[0] if len(nested) == 1 else None)


def context_of(files: Sequence[Columns], scheme: Scheme, options: ImportOptions) -> tuple[str, ...]:
    """The scheme's context after the import. A column that it has already keeps its spelling."""
    names = [*dict.fromkeys(name for columns in files for name in columns.roles)]
    for typed in options.context:
        if not any(find_turn(typed, [*columns.roles]) for columns in files):
            raise user_error(
                "There is no column “{typed}”. The columns are {names}.", typed=typed, names=listed(names)
            )
    turns = [name for columns in files for name in columns.named(Kind.TURN)]
    turns = [*{header_key(name): name for name in reversed(turns)}.values()]
    told = (*options.context, *options.columns, *reversed(turns))
    chosen = [name for typed in told if (name := find_turn(typed, turns))]
    kept = () if options.context else scheme.context
    spelt = {header_key(name): name for name in scheme.context}
    return tuple(dict.fromkeys([*kept, *(spelt.get(header_key(name), name) for name in chosen)]))


def likely_turns(columns: Columns) -> list[str]:
    """Those whose headers say that they come before the text, with any prose between them and it."""
    names, text = [*columns.roles], next(iter(columns.named(Kind.TEXT)), None)
    if text is None or columns.named(Kind.TURN):
        return []
    spare = [*columns.named(Kind.CONTEXT), *columns.varying]
    prose = [name for name in names if name in spare and _is_prose(columns.table.columns[name])]
    if header_key(text) == "post" and any(header_key(name) in headers.REPLY for name in prose):
        return [text]
    earlier = [name for name in prose if headers.is_earlier_turn(name)]
    between = names[names.index(earlier[0]) : names.index(text)] if earlier else []
    return [name for name in prose if name in earlier or name in between]


def _is_prose(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells[:200] if cell.strip()]
    return 3 * sum(" " in cell.strip() for cell in filled) > len(filled)
