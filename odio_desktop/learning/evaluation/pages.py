"""A search of the SVM's settings as blocks, and the page for any run of a model."""

from dataclasses import asdict

from odio_desktop.common.language import tr, tr_as, tr_n
from odio_desktop.corpus.entries import SvmSettings
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.learning.evaluation import runs
from odio_desktop.learning.evaluation.facts import RunFacts, Settings
from odio_desktop.learning.evaluation.score_pages import score_blocks
from odio_desktop.pages.blocks import Block, Paragraph, TableBlock, figure

_SETTINGS = {"cost": tr("Cost (C)"), "expert_weight": tr("Expert’s weight"), "emphasis": tr("Emphasis")}


def run_blocks(facts: RunFacts, corpus: Corpus) -> list[Block]:
    if facts["kind"] == runs.SEARCH:
        return _search(facts)
    return score_blocks(facts, corpus)


def _settings(values: Settings) -> list[str]:
    return [f"{values[name]:g}" for name in _SETTINGS]


def settings_blocks(corpus: Corpus, answers: QuestionState) -> list[Block]:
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


def _search(facts: RunFacts) -> list[Block]:
    gain, spread = (facts["f1"] or 0) - facts["f1_before"], facts["gain_spread"]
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
        TableBlock(tr("The result"), (tr("Settings"), *_SETTINGS.values(), "F1"), rows, note),
        TableBlock(
            tr("All that was tried"),
            (tr_as("place", "Rank"), *_SETTINGS.values(), tr("F1 in the search")),
            tried,
            caution,
        ),
    ]
