"""Finished evaluations, searches and replays, kept in the project with their settings."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, cast

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import built_in_caption, tr, tr_as
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.entries import Entry, Run, SvmSettings
from odio_desktop.corpus.items import columns_read
from odio_desktop.corpus.model_choice import ModelChoice
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.learning.evaluation.facts import RunFacts
from odio_desktop.learning.models import MODELS

VALIDATION, SECOND_FILE, SEARCH, REPLAY = "cross_validation", "second_file", "search", "replay"
# A run may have come from a colleague's file, so its facts may have any shape.
MALFORMED = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError)


def gold_digest(answers: QuestionState) -> str:
    """Equal as long as a model would learn from the same labels."""
    snapshot = answers.snapshot()
    taught = np.where(snapshot.asked, 2 * snapshot.gold + snapshot.by_expert, -2)
    return hashlib.sha256(taught.astype(np.int64).tobytes()).hexdigest()[:16]


def heading(kind: str, answers: QuestionState, choice: ModelChoice, scheme: Scheme | None = None) -> RunFacts:
    """What every run records besides its results. `scheme` is for one that reads what the SVM reads."""
    question = answers.question
    # A project is passed around, so it keeps no path of this computer.
    encoder = Path(choice.encoder).name if Path(choice.encoder).is_absolute() else choice.encoder
    shared = replace(choice, encoder=encoder, vectors=Path(choice.vectors).name)
    facts: RunFacts = {
        "kind": kind,
        "question": question.key,
        "labels": list(question.label_keys),
        "label_titles": [label.name for label in question.labels],
        **cast(RunFacts, asdict(shared)),
        "svm": asdict(answers.svm),
        "gold": gold_digest(answers),
    }
    if scheme and (columns := columns_read(scheme)):
        facts["context"] = [*columns]
    return facts


def label_titles(facts: RunFacts) -> list[str]:
    """A run keeps its labels' own names, so that it can be shown in any language."""
    return [built_in_caption(*label) for label in zip(facts["labels"], facts["label_titles"], strict=True)]


def settings_line(facts: RunFacts) -> str:
    parts = [
        tr("thesis preprocessing") if facts["preprocessing"] == "thesis" else "",
        facts["encoder"].rpartition("/")[2],
        facts["vectors"],
        tr("with context") if "context" in facts else "",
        tr_as("model", "tuned") if facts["svm"] != asdict(SvmSettings()) else "",
        tr("seed {seed}", seed=facts["seed"]),
    ]
    return ", ".join(filter(None, parts))


def model_title(facts: RunFacts) -> str:
    return MODELS[facts["model"]].title if facts["model"] in MODELS else str(facts["model"])


@dataclass(frozen=True)
class KeptRun:
    """A run in the log, with its facts parsed."""

    entry: Entry[Run]
    facts: RunFacts

    @property
    def when(self) -> str:
        return self.entry.time[:16].replace("T", " ")

    @property
    def title(self) -> str:
        model = model_title(self.facts)
        if "file" in self.facts:
            model = tr("{model} on {file}", model=model, file=self.facts["file"])
        return f"{model} ({settings_line(self.facts)}), {self.when} UTC"


def kept_runs(corpus: Corpus, question: str, kind: str = "") -> Iterator[KeptRun]:
    """Newest first."""
    for entry in reversed(corpus.log.chain(Run, "", question)):
        if kind in ("", entry.body.kind):
            with suppress(*MALFORMED):
                if (run := KeptRun(entry, json.loads(entry.body.facts))).title:
                    yield run


def plan_keeping(corpus: Corpus, facts: RunFacts, by: str) -> list[Entry[Any]]:
    action = begin_as(corpus, by)
    run = Run(facts["kind"], facts["model"], json.dumps(facts, allow_nan=False, separators=(",", ":")))
    action.add(run, question=facts["question"])
    return action.entries


def plan_adopting(corpus: Corpus, question: str, found: RunFacts | None, by: str) -> list[Entry[Any]]:
    """Make a search's best settings the question's or, for None, go back to the default ones."""
    action = begin_as(corpus, by)
    try:
        settings = SvmSettings(**{k: float(v) for k, v in found["best"].items()}) if found else SvmSettings()
    except MALFORMED as error:
        raise user_error("This search has no settings that Odio can read.") from error
    if not settings.are_usable:
        raise user_error("This search has no settings that Odio can use.")
    standing = corpus.log.standing(SvmSettings, "", question)
    if settings != corpus.answers_to(question).svm or len(standing) > 1:
        action.add(settings, question=question, replaces=standing)
    return action.entries
