from dataclasses import dataclass

from odio_desktop.queue.orders import DEFAULT_ORDER


@dataclass(frozen=True)
class View:
    """What the adjudicator has chosen to see."""

    questions: tuple[str, ...] = ()  # none: those with votes, and those added since
    filter: str = "open"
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
