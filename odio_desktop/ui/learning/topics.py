"""The topics of the Models screen, and the page for each."""

from collections.abc import Sequence

import numpy as np

from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.model_choice import PREPROCESSINGS
from odio_desktop.corpus.snapshot import Prediction, Untrained
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.learning import hub
from odio_desktop.learning.evaluation import runs
from odio_desktop.learning.evaluation.pages import run_blocks, settings_blocks
from odio_desktop.learning.evaluation.runs import KeptRun
from odio_desktop.learning.evaluation.score_pages import comparison, error_blocks
from odio_desktop.learning.models import MODELS
from odio_desktop.learning.predictions import held_out_score
from odio_desktop.learning.recipes import ONLY_BY_WORD
from odio_desktop.pages.blocks import Block, Paragraph, TableBlock
from odio_desktop.queue.replay_page import replay_blocks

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

_EXAMPLES = 50


def topic_blocks(corpus: Corpus, answers: QuestionState, topic: str, run: KeptRun | None) -> list[Block]:
    gold_now = runs.gold_digest(answers)
    if topic == "compare":
        kept = list(runs.kept_runs(corpus, answers.question.key, runs.VALIDATION))
        return [*(comparison(kept, gold_now) or [Paragraph(_VALIDATION)]), _on_offer()]
    present = settings_blocks(corpus, answers) if topic == "tune" else []
    if run is None:
        return [Paragraph(_INTRODUCTIONS[topic]), *present]
    try:
        if topic == "replay":
            blocks = replay_blocks(run.facts)
        else:
            blocks = (error_blocks if topic == "errors" else run_blocks)(run.facts, corpus)
        changed = [Paragraph(tr("The gold has changed since this run."), "warning")] * (
            run.facts["gold"] != gold_now
        )
    except runs.MALFORMED:
        return [Paragraph(tr("This run is not in a form that Odio can show. Run it again."), "warning")]
    return [*changed, *present, *blocks]


def span_blocks(answers: QuestionState, result: Prediction | Untrained | None) -> list[Block]:
    if not isinstance(result, Prediction):
        return [
            Paragraph(ONLY_BY_WORD),
            Paragraph(result.reason if result else tr("The first training is under way.")),
        ]
    how = tr(
        "Each word is predicted from the text, by a model that saw neither its tweet nor a duplicate, "
        "and compared with the decision or else with the majority."
    )
    return [Paragraph(ONLY_BY_WORD), Paragraph(f"{held_out_score(answers.question, result)}. {how}")]


def _on_offer() -> TableBlock:
    missing = not hub.has_neural()
    rows = [(kind.title + " *" * (kind.neural and missing), kind.summary) for kind in MODELS.values()]
    return TableBlock(
        tr("The models"), (tr("Model"), tr("What it is")), rows, f"* {hub.HOW_TO_GET_NEURAL}" * missing
    )


def preprocessing_blocks(corpus: Corpus, typed: str) -> list[Block]:
    from odio_desktop.learning.preprocessing import TOKENISERS

    rows = np.random.default_rng(0).permutation(np.flatnonzero(~corpus.kept_blind))[:_EXAMPLES].tolist()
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
    return [TableBlock(tr("Before and after"), ("", tr("Text")), lines, note)]
