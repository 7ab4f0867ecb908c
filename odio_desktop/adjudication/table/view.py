from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Self


@dataclass(frozen=True)
class CorpusView:
    """What somebody has chosen to see of the corpus. It can be saved under a name."""

    question: str = ""  # as declared; none: the first that is worked on
    query: str = ""
    filters: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by column: any of these choices
    sort: str = "number"
    descending: bool = False
    columns: tuple[str, ...] = ()  # none: the usual ones

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Settings can be edited by hand, so whatever makes no sense takes its default."""
        saved, usual = data if isinstance(data, dict) else {}, vars(cls())
        given = {name: value for name, value in saved.items() if type(value) is type(usual.get(name, ()))}
        filters = {key: _texts(each) for key, each in given.pop("filters", {}).items() if _texts(each)}
        known = {name: value for name, value in given.items() if name in usual and name != "columns"}
        return cls(**known, filters=filters, columns=_texts(saved.get("columns")))


def _texts(data: object) -> tuple[str, ...]:
    return tuple(each for each in data if isinstance(each, str)) if isinstance(data, list | tuple) else ()
