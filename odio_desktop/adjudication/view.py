from dataclasses import dataclass

from odio_desktop.queue.orders import DEFAULT_ORDER
from odio_desktop.queue.selection import DEFAULT_FILTER


@dataclass(frozen=True)
class View:
    """What the adjudicator has chosen to see."""

    questions: tuple[str, ...] = ()  # none: those with votes, and those added since
    filter: str = DEFAULT_FILTER
    order: str = DEFAULT_ORDER
    blind: bool = False
    query: str = ""
    hidden_models: tuple[str, ...] = ()
    soften: str = ""  # a method, or none
    chosen_from: tuple[str, ...] = ()  # the scheme's questions at that choice; a newer one is asked too


@dataclass(frozen=True)
class Remarks:
    """The note and tags that go with a decision."""

    note: str = ""
    tags: tuple[str, ...] = ()
