"""The scores of the methods, each with what it was measured against."""

from odio_desktop.common.language import number, tr, tr_as
from odio_desktop.pages.blocks import Block, Paragraph, TableBlock, figure
from odio_desktop.softening.applying import PROMPT_ALONE, shown_title
from odio_desktop.softening.prompting.outcomes import outcomes_line
from odio_desktop.softening.scoring import SofteningScores

_COLUMNS = {
    "sta": ("STA", 2),
    "cs": ("CS", 2),
    "wo": ("WO", 2),
    "bleu": ("BLEU", 2),
    "bleu_references": ("BLEU (ref.)", 2),
    "ppl": ("PPL", 0),
    "ppl_median": (tr("PPL (median)"), 0),
    "gm": ("GM", 2),
}


def score_blocks(facts: SofteningScores) -> list[Block]:
    methods = facts["methods"]
    shown = {key: column for key, column in _COLUMNS.items() if any(row[key] is not None for row in methods)}
    prompted = [row for row in methods if "fallbacks" in row]
    fell_back = [tr_as("texts", "Fell back")] if prompted else []
    table = TableBlock(
        tr("Scores on {file} (distinct texts: {texts:,})", file=facts["file"], texts=facts["texts"]),
        [tr("Method"), tr_as("texts", "Changed"), *fell_back, *(title for title, _ in shown.values())],
        [
            [
                shown_title(row["title"]),
                number(row["changed"]),
                *(number(sum(row["fallbacks"].values())) if "fallbacks" in row else "" for _ in fell_back),
                *(figure(row[key], shown[key][1]) for key in shown),
            ]
            for row in methods
        ],
        name="scores",
    )
    meanings = _meanings(facts)
    notes = [
        f"{shown_title(row['title'])}: {outcomes_line(row['rewritten'], row['clean'], row['fallbacks'])}"
        for row in prompted
    ]
    if any(row["method"] == PROMPT_ALONE for row in methods):
        notes.append(
            tr(
                "The row “prompt” includes the work of “substitute”. In “prompt alone”, a text that fell "
                "back stays as it was: judge the model by that row."
            )
        )
    notes += [f"{title}: {meanings[key]}" for key, (title, _) in shown.items() if key in meanings]
    if "gm" not in shown:
        notes.append(tr("GM needs both an encoder, for CS, and a GPT-2-type model, for PPL."))
    return [table, *map(Paragraph, notes)]


def _meanings(facts: SofteningScores) -> dict[str, str]:
    return {
        "sta": tr(
            "the share of results in which {judge} finds nothing vulgar. It finds something in "
            "{vulgar_before:,} of the {texts:,} originals; the rest pass even if unchanged.",
            judge=facts["judge"],
            vulgar_before=facts["vulgar_before"],
            texts=facts["texts"],
        ),
        "cs": tr(
            "the mean cosine similarity of a result and its original, by {encoder}, which reads the first "
            "128 tokens of each.",
            encoder=facts["encoder"],
        ),
        "wo": tr("the lemmas in both a result and its original, as a share of those in either; the mean."),
        "bleu": tr(
            "sacreBLEU of the results against the originals. Like CS and WO, it is highest when nothing "
            "changes."
        ),
        "bleu_references": tr("sacreBLEU of the results against the file’s own softened texts."),
        "ppl": tr(
            "the mean perplexity of a result under {perplexity_model}. Lower reads better, if that model "
            "knows the language. A few odd texts can sway the mean, but not the median.",
            perplexity_model=facts["perplexity_model"],
        ),
        "gm": tr(
            "the cube root of 100·CS × 100·STA ÷ PPL for each text, then the mean. It does not follow from "
            "the other columns."
        ),
    }
