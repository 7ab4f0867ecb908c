"""The shapes of the figures, as `odio agreement --json` prints them. None stands for undefined."""

from typing import NotRequired, TypedDict

Shares = dict[str, float] | None  # by label


class Alpha(TypedDict):
    """A coefficient. Alpha itself also has an interval and its pairable items."""

    value: float | None
    reading: str
    interval: NotRequired[list[float] | None]
    items: NotRequired[int]


class CrowdFacts(TypedDict):
    """Agreement among the votes."""

    level: str
    votes: int
    alpha: Alpha
    alpha_with_voters_set_aside: Alpha | None
    alpha_by_level: dict[str, Alpha]
    alpha_by_label: dict[str, Alpha]
    alpha_by_round: dict[str, Alpha]
    by: str | None
    groups: int
    alpha_by_group: dict[str, Alpha]
    fleiss_kappa: Alpha
    gwet_ac1: Alpha
    percent_agreement: Alpha
    warnings: list[str]


class Voter(TypedDict):
    """One known voter against the others and the experts."""

    name: str
    votes: int
    peer_agreement: float | None
    expert_items: int
    expert_matches: int
    bias: dict[str, float | None]
    reliability: float | None
    alpha_without: float | None
    set_aside: str | None


class PairFacts(TypedDict):
    """Two voters, or two experts, on the items that they share."""

    voters: NotRequired[list[str]]
    experts: NotRequired[list[str]]
    items: int
    agreement: float
    cohen_kappa: float | None


class VoterFacts(TypedDict):
    """All known voters."""

    voters: list[Voter]
    pairs: list[PairFacts]
    overlapping_pairs: int


class ExpertFacts(TypedDict):
    """Agreement among the experts' first blind answers."""

    alpha: Alpha
    experts: int
    undecidable: int
    differing_ids: list[str]
    pairs: list[PairFacts]


class Rate(TypedDict):
    """A share of an audit's items, and the ids of those counted."""

    value: float | None
    interval: list[float] | None
    items: int
    ids: list[str]


class AuditFacts(TypedDict):
    """One audit."""

    size: int
    answered: int
    undecidable: int
    population: int
    population_settled: int
    held_out: bool
    gold_error: Rate
    narrow_lead_error: Rate
    suggestion_accuracy: Rate
    svm_accuracy: Rate


class OutlookFacts(TypedDict):
    """What deciding the open items would bring."""

    open: int
    with_a_lead: int
    calibrated_on: int
    shares_now: Shares
    shares_with_leads: Shares
    shares_expected: Shares
    expected_corrections: float | None
    expected_in_next_100: float | None
    curve: list[list[float]]
