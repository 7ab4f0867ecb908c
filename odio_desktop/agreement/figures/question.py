from collections.abc import Callable
from functools import cached_property
from typing import Any, Self

from odio_desktop.agreement.figures.adjudication import Adjudication
from odio_desktop.agreement.figures.audit import audit_blocks, audit_facts
from odio_desktop.agreement.figures.charts import picture_blocks
from odio_desktop.agreement.figures.coefficients import coefficient_blocks, coefficient_facts
from odio_desktop.agreement.figures.derivation import derivation_blocks
from odio_desktop.agreement.figures.experts import expert_blocks, expert_facts
from odio_desktop.agreement.figures.facts import (
    AuditFacts,
    CrowdFacts,
    ExpertFacts,
    OutlookFacts,
    RetestFacts,
    VerdictFacts,
    VoterFacts,
)
from odio_desktop.agreement.figures.methods import methods_paragraph
from odio_desktop.agreement.figures.outlook import outlook_blocks, outlook_facts
from odio_desktop.agreement.figures.retests import retest_blocks, retest_facts
from odio_desktop.agreement.figures.verdict import verdict_blocks, verdict_facts
from odio_desktop.agreement.figures.voters import voter_blocks, voter_facts
from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.tick_all import AnyState, TickAllState, place_in_scheme, state_of
from odio_desktop.pages.blocks import Block, Section

TOPICS = {
    "coefficients": tr("Coefficients"),
    "pictures": tr_as("charts", "Pictures"),
    "voters": tr("Voters"),
    "experts": tr("Experts"),
    "audit": tr("Audit"),
    "outlook": tr("When to stop"),
    "derivation": tr("How gold was derived"),
}


class QuestionFigures:
    """All the figures of one question, each computed when it is first wanted."""

    def __init__(
        self,
        corpus: Corpus,
        answers: AnyState,
        *predictions: Prediction | None,
        by: str = "",
        seed: int = 0,
        voter_name: Callable[[str], str] | None = None,
        names_experts: bool = True,
        accept: float | None = None,
    ) -> None:
        self._corpus, self.answers = corpus, answers
        self._predictions = {each.question: each for each in predictions if each}
        self._by, self._seed, self._voter_name = by, seed, voter_name
        self._names_experts, self._accept = names_experts, accept

    @classmethod
    def of(
        cls, corpus: Corpus, key: str, predictions: Callable[[str], Prediction | None], **options: Any
    ) -> Self:
        """`key` may be a tick-all question's, or one of its options'."""
        predicted = (predictions(part.key) for part in corpus.scheme.parts(key))
        return cls(corpus, state_of(corpus, key), *predicted, **options)

    @cached_property
    def coefficients(self) -> CrowdFacts:
        return coefficient_facts(self._corpus, self.answers, self._by, self._seed)

    @cached_property
    def voters(self) -> VoterFacts:
        return voter_facts(self._corpus, self.answers, self._voter_name)

    @cached_property
    def experts(self) -> ExpertFacts:
        return expert_facts(self._corpus, self.answers, self._names_experts)

    @cached_property
    def retests(self) -> list[RetestFacts]:
        return retest_facts(self._corpus, self.answers, self._names_experts)

    @cached_property
    def audits(self) -> list[AuditFacts]:
        return audit_facts(self._corpus, self.answers, *self._predictions.values())

    @cached_property
    def verdict(self) -> VerdictFacts:
        return verdict_facts(self._corpus, self.answers, self._accept)

    @cached_property
    def outlook(self) -> OutlookFacts:
        return self._outlook_on(self.answers)

    @cached_property
    def adjudication(self) -> Adjudication:
        return Adjudication(self._corpus, self.answers)

    @property
    def methods(self) -> str:
        facts = self.coefficients, self.experts, self.audits, self.retests, self.verdict
        return methods_paragraph(self._corpus, self.answers, self.adjudication, *facts)

    def to_json(self) -> dict[str, object]:
        parts = {
            "experts": self.experts,
            "audits": self.audits,
            "retests": self.retests,
            "outlook": self.outlook,
            "methods": self.methods,
        }
        return {**place_in_scheme(self.answers.question), **self.coefficients, **self.voters, **parts}

    def blocks(self, topic: str) -> list[Block]:
        corpus, answers = self._corpus, self.answers
        options = answers.options if isinstance(answers, TickAllState) else ()
        builders: dict[str, Callable[[], list[Block]]] = {
            "coefficients": lambda: coefficient_blocks(corpus, answers, self.coefficients),
            "pictures": lambda: picture_blocks(answers),
            "voters": lambda: voter_blocks(answers, self.voters),
            "experts": lambda: (
                expert_blocks(corpus, answers, self.experts) + retest_blocks(corpus, answers, self.retests)
            ),
            "audit": lambda: audit_blocks(corpus, answers, self.audits),
            "outlook": lambda: (
                verdict_blocks(answers, self.verdict)
                + outlook_blocks(answers, self.outlook, [*map(self._outlook_on, options)])
            ),
            "derivation": lambda: derivation_blocks(corpus, answers, self.adjudication),
        }
        return builders[topic]()

    def section(self, topic: str) -> Section:
        return Section(f"{self.answers.question.title} · {TOPICS[topic]}", self.blocks(topic))

    def _outlook_on(self, answers: AnyState) -> OutlookFacts:
        return outlook_facts(answers, self._predictions.get(answers.question.key))
