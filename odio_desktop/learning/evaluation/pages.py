"""The topics of the Models screen, and the page for any run."""

from collections.abc import Sequence
from dataclasses import asdict

import numpy as np

from odio_desktop.adjudication.history import order_title
from odio_desktop.common.language import number, tr, tr_as, tr_n
from odio_desktop.corpus.entries import SvmSettings
from odio_desktop.corpus.model_choice import MODELS, PREPROCESSINGS
from odio_desktop.corpus.state import Answers, Corpus
from odio_desktop.learning import hub
from odio_desktop.learning.evaluation import runs
from odio_desktop.learning.evaluation.runs import Facts, KeptRun
from odio_desktop.learning.evaluation.score_pages import comparison, error_blocks, score_blocks
from odio_desktop.pages.blocks import Block, Lines, Paragraph, Series, Table, figure

TOPICS = {
    "compare": tr("Compare"),
    "scores": tr("Scores"),
    "errors": tr("Errors"),
    "file": tr("A second file"),
    "tune": tr("Tune the SVM"),
    "replay": tr_as("topic", "Replay"),
    "preprocessing": tr("Preprocessing"),
    "use": tr("Use the model"),
}
KINDS = {
    "scores": runs.VALIDATION,
    "errors": runs.VALIDATION,
    "file": runs.SECOND_FILE,
    "tune": runs.SEARCH,
    "replay": runs.REPLAY,
}
_VALIDATION = tr(
    "Choose a model at the left and press Evaluate. It is tested five times, each time on a fifth of your "
    "gold that it has not seen. You can go on adjudicating meanwhile."
)
_INTRODUCTIONS = {
    "compare": _VALIDATION,
    "scores": _VALIDATION,
    "errors": _VALIDATION,
    "file": tr(
        "Train the chosen model on all of your gold, and test it on another file of labelled texts, such as "
        "Haternet or HateCheck. The file is not imported."
    ),
    "tune": tr(
        "Try random settings for the SVM that suggests your queue. The gain is measured on labels that took "
        "no part in the choice, and nothing changes until you adopt the result."
    ),
    "replay": tr(
        "Go through your past decisions again in each queue order, to see which order would have found the "
        "crowd’s mistakes soonest."
    ),
    "use": tr(
        "Label a file: the chosen model, trained on all of your gold, adds its label and probabilities to "
        "each text of another file. They are marked as predictions, and never become gold. The label treats "
        "all labels as equally common, so a rare one can win with a probability under 50%.\n\nExport the "
        "model: a scikit-learn pipeline for a programmer to load with joblib, and a card that describes it. "
        "Evaluate it first, and the card includes its scores."
    ),
}
_SETTINGS = {"cost": tr("Cost (C)"), "expert_weight": tr("Expert’s weight"), "emphasis": tr("Emphasis")}
_EXAMPLES = 50


def topic_blocks(corpus: Corpus, answers: Answers, topic: str, run: KeptRun | None) -> list[Block]:
    gold_now = runs.gold_digest(answers)
    if topic == "compare":
        kept = list(runs.kept_runs(corpus, answers.question.key, runs.VALIDATION))
        return [*(comparison(kept, gold_now) or [Paragraph(_VALIDATION)]), _on_offer()]
    present = _present_settings(corpus, answers) if topic == "tune" else []
    if run is None:
        return [Paragraph(_INTRODUCTIONS[topic]), *present]
    try:
        blocks = error_blocks(run.facts, corpus) if topic == "errors" else run_blocks(run.facts, corpus)
        changed = [Paragraph(tr("The gold has changed since this run."), "warning")] * (
            run.facts["gold"] != gold_now
        )
    except runs.MALFORMED:
        return [Paragraph(tr("This run is not in a form that Odio can show. Run it again."), "warning")]
    return [*changed, *present, *blocks]


def run_blocks(facts: Facts, corpus: Corpus) -> list[Block]:
    if facts["kind"] == runs.SEARCH:
        return _search(facts)
    return _replay(facts) if facts["kind"] == runs.REPLAY else score_blocks(facts, corpus)


def _on_offer() -> Table:
    missing = not hub.has_neural()
    rows = [(kind.title + " *" * (kind.neural and missing), kind.summary) for kind in MODELS.values()]
    return Table(
        tr("The models"), (tr("Model"), tr("What it is")), rows, f"* {hub.HOW_TO_GET_NEURAL}" * missing
    )


def _settings(values: Facts) -> list[str]:
    return [f"{values[name]:g}" for name in _SETTINGS]


def _present_settings(corpus: Corpus, answers: Answers) -> list[Block]:
    values = ", ".join(map(" ".join, zip(_SETTINGS.values(), _settings(asdict(answers.svm)), strict=True)))
    text = (
        tr("The SVM now uses the default settings: {values}.", values=values)
        if answers.svm == SvmSettings()
        else tr("The SVM now uses adopted settings: {values}.", values=values)
    )
    blocks: list[Block] = [Paragraph(text)]
    rivals = corpus.log.standing(SvmSettings, "", answers.question.key)
    if len({entry.body for entry in rivals}) > 1:
        people = ", ".join(dict.fromkeys(entry.author for entry in rivals))
        blocks.append(
            Paragraph(
                tr("Merged copies adopted different settings ({people}). Choose again.", people=people),
                "warning",
            )
        )
    return blocks


def _search(facts: Facts) -> list[Block]:
    gain, spread = facts["f1"] - facts["f1_before"], facts["gain_spread"]
    verdict = tr("That is likely a real gain.") if gain > spread else tr("That is no clear gain.")
    rows = [
        (tr("Before the search"), *_settings(facts["svm"]), figure(facts["f1_before"])),
        (tr_as("settings", "Found"), *_settings(facts["best"]), figure(facts["f1"])),
    ]
    note = tr(
        "Searching changes F1 by {gain:+.3f} ± {spread:.3f} over the folds. {verdict} The search was "
        "repeated inside each fold of {labels}, and judged on the part that it had not seen. After you adopt "
        "its result, other scores on this gold are slightly optimistic.",
        gain=gain,
        spread=spread,
        verdict=verdict,
        labels=tr_n(facts["items"], "{n:,} gold label", "{n:,} gold labels"),
    )
    trials = sorted(facts["trials"], key=lambda trial: -trial["inner_f1"])
    tried = [(str(place), *_settings(each), figure(each["inner_f1"])) for place, each in enumerate(trials, 1)]
    caution = tr("These scores made the choice, so the best of them flatters itself. Do not report them.")
    return [
        Table(tr("The result"), (tr("Settings"), *_SETTINGS.values(), "F1"), rows, note),
        Table(
            tr("All that was tried"),
            (tr_as("place", "Rank"), *_SETTINGS.values(), tr("F1 in the search")),
            tried,
            caution,
        ),
    ]


def _replay(facts: Facts) -> list[Block]:
    total, wrong, curves = facts["candidates"], facts["corrections_available"], facts["orders"]
    steps = [int(step) for step in facts["steps"]]

    def lines(scale: float, start: float) -> list[Series]:
        expected = [(step, start + scale * wrong * step / total) for step in (0, steps[-1])]
        found = [
            Series(order_title(order), [(x, start + scale * y) for x, y in zip(steps, curve, strict=True)])
            for order, curve in curves.items()
        ]
        return [*found, Series(tr("Expected by chance"), expected, reference=True)]

    marks = sorted({(len(steps) - 1) * part // 4 for part in (1, 2, 3)})
    rows = [(order_title(order), *(number(curve[at]) for at in marks)) for order, curve in curves.items()]
    scope = tr(
        "The {total:,} decided tweets on which the crowd had a narrow lead; experts overturned {wrong:,}.",
        total=total,
        wrong=wrong,
    )
    accuracy = tr("Among those tweets alone, with the crowd’s lead as the label until an expert decides.")
    every = tr(
        "Decisions between retrainings of the SVM: {retrain_every:,}.", retrain_every=facts["retrain_every"]
    )
    return [
        Lines(tr("Corrections found"), (tr("Decisions made"), tr("Corrections")), lines(1, 0), scope),
        Lines(
            tr("Gold accuracy"),
            (tr("Decisions made"), tr("% right")),
            lines(100 / total, 100 - 100 * wrong / total),
            accuracy,
        ),
        Table(
            tr("Corrections found after"),
            (tr("Order"), *(tr_n(steps[at], "{n:,} decision", "{n:,} decisions") for at in marks)),
            rows,
            every,
        ),
    ]


def preprocessing_blocks(corpus: Corpus, typed: str) -> list[Block]:
    from odio_desktop.learning.preprocessing import TOKENISERS

    rows = np.random.default_rng(0).permutation(np.flatnonzero(~corpus.veiled))[:_EXAMPLES].tolist()
    texts = [text for text in (typed, *(corpus.items.texts[row] for row in rows)) if text and text.strip()]
    lines: list[Sequence[str]] = []
    for text in texts:
        lines += [
            (tr("Before"), text),
            *((PREPROCESSINGS[k], " ".join(cut(text))) for k, cut in TOKENISERS.items()),
        ]
    note = tr(
        "The thesis’s drops Spanish stopwords and accents, and puts markers in place of links, mentions, "
        "hashtags, emoji, numbers and laughter. Choose one for a model under Settings."
    )
    return [Table(tr("Before and after"), ("", tr("Text")), lines, note)]
