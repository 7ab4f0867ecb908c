"""The shapes of the figures, as `odio agreement --json` prints them. None stands for undefined."""

from typing import NotRequired, TypedDict

Shares = dict[str, float] | None  # by label


class Alpha(TypedDict):
    """A coefficient. Alpha itself also has an interval and its pairable items."""

    value: float | None
    reading: str
    interval: NotRequired[list[float] | None]
    items: NotRequired[int]
    words: NotRequired[int]  # on a span question, the pairable ones
    computed_by: NotRequired[str]  # a library and its version


class CrowdFacts(TypedDict):
    """Agreement among the votes."""

    level: str
    unit: str  # item, word or set
    votes: int
    alpha: Alpha
    alpha_with_voters_set_aside: Alpha | None
    alpha_by_level: dict[str, Alpha]
    alpha_by_label: dict[str, Alpha]  # or by option, or by span label
    alpha_by_round: dict[str, Alpha]
    by: str | None
    groups: int
    alpha_by_group: dict[str, Alpha]
    fleiss_kappa: Alpha
    gwet_ac1: Alpha
    percent_agreement: Alpha
    near_agreement: NotRequired[float | None]  # under the median rule, within its tolerance
    warnings: list[str]


class Voter(TypedDict):
    """One known voter against the others and the experts."""

    name: str
    votes: int
    peer_agreement: float | None
    expert_items: int
    expert_matches: int
    bias: dict[str, float | None]
    steps_above_peers: NotRequired[float | None]  # on a scale
    reliability: float | None
    alpha_without: float | None
    set_aside: str | None
    # These three only for those who used the voting page.
    checks: NotRequired[int]
    checks_passed: NotRequired[int]
    seconds_per_item: NotRequired[float | None]  # the median


class PairFacts(TypedDict):
    """Two voters, or two experts, on the items that they share."""

    voters: NotRequired[list[str]]
    experts: NotRequired[list[str]]
    items: int
    agreement: float
    cohen_kappa: float | None
    weighted_kappa: NotRequired[float | None]  # on a scale
    words: NotRequired[int]  # on a span question


class VoterFacts(TypedDict):
    """All known voters."""

    voters: list[Voter]
    pairs: list[PairFacts]
    overlapping_pairs: int


class Share(TypedDict):
    """A label's share of a group's votes or words."""

    value: float
    interval: list[float]


class VoterGroup(TypedDict):
    """The voters who have one value of an attribute."""

    voters: int
    alpha: Alpha
    shares: dict[str, Share] | None  # None: withheld. On spans, the key "" is for words marked at all


class GroupDifference(TypedDict):
    """Two groups on one item, the higher first."""

    id: str
    groups: list[str]
    label: str | None  # None on a scale, where the means are in steps from its first label
    votes: list[int] | None  # None: withheld
    means: list[float] | None


class VoterGroupFacts(TypedDict):
    """The voters by one attribute."""

    attribute: str
    groups: dict[str, VoterGroup]
    groups_not_shown: int
    differences: list[GroupDifference]


class ExpertFacts(TypedDict):
    """Agreement among the experts' first blind answers."""

    alpha: Alpha
    experts: int
    undecidable: int
    differing_ids: list[str]
    pairs: list[PairFacts]


class RetestFacts(TypedDict):
    """One person's decisions against their blind answers to the same tweets."""

    expert: str
    drawn: int
    population: int
    items: int  # answered
    same: int
    same_interval: list[float]
    near_misses: int  # on a scale, among those that are not the same
    undecidable: int  # on either occasion, and so left out of alpha
    assisted: int  # the first time
    alpha: Alpha
    days: dict[str, float]  # between the two answers: the least, the median and the most
    differing_ids: list[str]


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
    population_settled: int | None  # known for each option, but not for a whole tick-all question
    held_out: bool
    gold_error: Rate
    gold_far_error: NotRequired[Rate]  # under the median rule, beyond its tolerance
    narrow_lead_error: Rate
    suggestion_accuracy: Rate
    svm_accuracy: Rate


class Estimate(TypedDict):
    """A share, with its 95% interval."""

    estimate: float
    low: float
    high: float


class VerdictFacts(TypedDict):
    """How good the gold is now, by all audits together."""

    wrong: Estimate | None  # the share of the gold labels that the expert would change
    wrong_by_far: Estimate | None  # under the median rule, by more than its tolerance
    shares: dict[str, Estimate] | None  # of the items that are asked, by label or option
    gold: int
    unchecked: int  # of those gold labels
    items: int
    without_gold: int  # of those items, leaving out the undecidable ones
    drawn: int
    answered: int  # blind, and used as a sample
    waiting: int
    beyond_audits: int  # unchecked items that the last audit could not have drawn
    accept: float | None
    stop: bool | None
    more_decisions: int | None
    more_in_audit: int | None  # of those
    decide_next: list[str]  # the ids of the others, the likeliest errors first; none while an audit waits


class OutlookFacts(TypedDict):
    """What deciding the open items would bring."""

    open: int
    with_a_lead: int
    calibrated_on: int
    calibrated: bool  # whether decisions support the expected figures
    shares_now: Shares
    shares_with_leads: Shares
    shares_expected: Shares
    expected_corrections: float | None
    expected_in_next_100: float | None
    curve: list[list[float]]
