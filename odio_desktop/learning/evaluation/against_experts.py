"""The crowd, each model and the suggestion against the experts, and whether the confidence holds."""

from typing import Any, TypedDict

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.arrays import NO_LABEL, Flags, Floats, Ints
from odio_desktop.corpus.entries import ASSISTED, BLIND, BULK, IMPORTED, MODES, Entry, ModelAside
from odio_desktop.corpus.gold import Status, ruling
from odio_desktop.corpus.snapshot import DECISIONS_FOR_PERCENT, Prediction, best_labels
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.tick_all import AnyState, TickAllState
from odio_desktop.pages.blocks import Block, Lines, Paragraph, Series, TableBlock, figure, part_of

_MOST_GROUPS, _LEAST_IN_GROUP = 8, 20
_MODES = {
    BLIND: tr_as("decisions", "Blind"),
    ASSISTED: tr_as("decisions", "Assisted"),
    BULK: tr_as("decisions", "Bulk"),
    IMPORTED: tr_as("decisions", "Imported"),
}

ByMode = dict[str, dict[str, int]]  # how many were `right`, out of a `total`


class ModelScore(TypedDict):
    """An outside model's part in the suggestion, and its record."""

    on: bool
    weight: float | None  # None until a training has weighed it
    modes: ByMode


class ExpertScores(TypedDict):
    """One question's figures, as `odio scores` prints them."""

    crowd: ByMode
    svm: ByMode
    suggestion: ByMode
    models: dict[str, ModelScore]
    reliability: list[dict[str, float]]


def scores(corpus: Corpus, answers: QuestionState, prediction: Prediction | None) -> ExpertScores:
    if answers.spans:
        raise user_error("These scores compare labels, so a span question has none.")
    rows = np.flatnonzero((answers.status == Status.EXPERT.value) & ~corpus.kept_blind)
    modes = np.array([ruling(answers.decisions[row]).mode for row in rows.tolist()], str)
    gold = answers.gold[rows]

    def by_mode(said: Ints) -> ByMode:
        among = {mode: (modes == mode) & (said >= 0) for mode in MODES}
        return {
            mode: {"right": int((said == gold)[own].sum()), "total": int(own.sum())}
            for mode, own in among.items()
            if own.any()
        }

    has_lead = answers.counts[rows].any(axis=1) & (~answers.tied[rows] | (answers.tolerance is not None))
    weights = prediction.model_weights if prediction else {}
    found = ExpertScores(
        crowd=by_mode(np.where(has_lead, answers.leading[rows], NO_LABEL)),
        svm={},
        suggestion={},
        models={
            name: ModelScore(
                on=name not in answers.models_off, weight=weights.get(name), modes=by_mode(each.label[rows])
            )
            for name, each in answers.opinions.items()
        },
        reliability=[],
    )
    if prediction:
        best = best_labels(prediction.suggestion[rows], prediction.tolerance)
        found["svm"], found["suggestion"] = by_mode(prediction.label[rows]), by_mode(best)
        if prediction.calibrated is not None:
            own = prediction.calibrated[rows]
            found["reliability"] = _reliability(prediction.suggestion[rows, best][own], (best == gold)[own])
    return found


def _reliability(stated: Floats, right: Flags) -> list[dict[str, float]]:
    """In groups of equal size, from the least sure."""
    count = min(_MOST_GROUPS, len(stated) // _LEAST_IN_GROUP)
    groups = np.array_split(np.argsort(stated), count) if count > 1 else []
    return [
        {"stated": float(stated[own].mean()), "right": float(right[own].mean()), "decisions": len(own)}
        for own in groups
    ]


def question_blocks(corpus: Corpus, answers: AnyState, prediction: Prediction | None) -> list[Block]:
    if isinstance(answers, TickAllState):
        return [Paragraph(tr("Each option has its own suggestion. Choose one in the list of questions."))]
    return score_blocks(scores(corpus, answers, prediction))


def score_blocks(found: ExpertScores) -> list[Block]:
    models = found["models"]
    sources = [
        (tr("The suggestion"), "", found["suggestion"]),
        (tr("The crowd"), "", found["crowd"]),
        ("SVM", "", found["svm"]),
        *((name, _weight(each), each["modes"]) for name, each in models.items()),
    ]
    modes = [mode for mode in MODES if any(mode in own for *_, own in sources)]
    rows = [
        (
            name,
            *[weight] * bool(models),
            *(part_of(own[mode]["right"], own[mode]["total"]) if mode in own else "–" for mode in modes),
        )
        for name, weight, own in sources
    ]
    note = tr(
        "How often each gave the expert’s very label, by how the decision was made. The suggestion and the "
        "SVM have not seen the decision that they are scored on. Assisted decisions flatter whatever the "
        "expert saw, and tweets picked as likely errors make the crowd look worse than it is."
    )
    header = ("", *[tr("Weight")] * bool(models), *map(_MODES.__getitem__, modes))
    blocks: list[Block] = [
        TableBlock(tr("Agreement with the experts"), header, rows, note)
        if modes or models
        else Paragraph(tr("There is no decision to score against yet."))
    ]
    if models:
        warning = tr(
            "A model that was trained on this corpus has seen its answers: its score, its weight and the "
            "suggestion’s confidence are then too high. Switch such a model off."
        )
        blocks.append(Paragraph(warning, "warning"))
    return [*blocks, _plot(found["reliability"])]


def _weight(model: ModelScore) -> str:
    if not model["on"]:
        return tr("switched off")
    if model["weight"] is None:
        return tr("not weighed yet")
    return figure(model["weight"], 2) if model["weight"] else tr("none earned")


def _plot(groups: list[dict[str, float]]) -> Block:
    if not groups:
        return Paragraph(
            tr(
                "The suggestion has no percentage yet. It needs {least} decisions, with several for each of "
                "two labels. Those of an audit that is kept out of the training do not count.",
                least=DECISIONS_FOR_PERCENT,
            )
        )
    points = [(100 * each["stated"], 100 * each["right"]) for each in groups]
    low = min(points[0][0], 50)
    return Lines(
        tr("Is the suggestion as right as it says?"),
        (tr("Stated confidence (%)"), tr("Right (%)")),
        [Series(tr("The suggestion"), points), Series(tr("As stated"), [(low, low), (100, 100)], True)],
        tr(
            "Each point is about {n:,} decisions, so it can be off by {error:.0f} points by chance. Below "
            "the dotted line, the suggestion is too sure of itself.",
            n=groups[-1]["decisions"],
            error=100 / groups[-1]["decisions"] ** 0.5,
        ),
    )


def plan_switching(corpus: Corpus, model: str, by: str, *, on: bool) -> list[Entry[Any]]:
    """Let an outside model into the suggestions or keep it out, on every question."""
    if not any(model in answers.opinions for answers in corpus.answers.values()):
        raise user_error("The project has no predictions by a model called “{model}”.", model=model)
    action = begin_as(corpus, by)
    earlier = [entry for entry in corpus.log.standing(ModelAside) if entry.body.model == model]
    if on == any(entry.body.on for entry in earlier):
        action.add(ModelAside(not on, model), replaces=earlier)
    return action.entries
