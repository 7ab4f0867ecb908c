"""One evaluation as blocks, and several side by side."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

import numpy as np

from odio_desktop.common.language import number, tr, tr_as, tr_n
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import shorten
from odio_desktop.learning.evaluation.facts import Metric, RunFacts, Scores
from odio_desktop.learning.evaluation.runs import (
    MALFORMED,
    KeptRun,
    label_titles,
    model_title,
    settings_line,
)
from odio_desktop.pages.blocks import (
    NOTHING,
    Block,
    HeatMap,
    Lines,
    Paragraph,
    Pick,
    Series,
    TableBlock,
    Tile,
    figure,
    share,
)

_METRICS: dict[Metric, str] = {
    "f1": "F1",
    "macro_f1": tr("Macro F1"),
    "auc": "AUC",
    "accuracy": tr("Accuracy"),
    "precision": tr("Precision"),
    "recall": tr("Recall"),
}
# On a scale these take the place of precision and recall, which the table by label still has.
_ON_SCALE: dict[Metric, str] = {
    "f1": "F1",
    "steps_off": tr("Steps off"),
    "weighted_kappa": tr("Weighted kappa"),
    "accuracy": _METRICS["accuracy"],
    "auc": "AUC",
}
_SOURCES = {
    "crowd": tr("The crowd"),
    "expert": tr("Experts, all modes"),
    "blind": tr("Experts, blind"),
    "assisted": tr("Experts, assisted"),
    "bulk": tr("Experts, in bulk"),
    "imported": tr("Experts, imported"),
}
_DIAGONAL = [(0.0, 0.0), (1.0, 1.0)]


def _metrics(scores: Scores) -> dict[Metric, str]:
    return _ON_SCALE if "steps_off" in scores else _METRICS


def _whose(facts: RunFacts) -> str:
    titles = label_titles(facts)
    if "steps_off" in facts and len(titles) > 2:
        return tr(
            "F1 is a mean over the labels, and takes a near miss for any other error. Steps off is the mean "
            "distance from the gold. Weighted kappa squares it, and is 0 for a guess and 1 at best."
        )
    if len(titles) == 2:
        return tr("F1, precision and recall are those of “{label}”.", label=titles[0])
    return tr("F1, precision and recall are means over the labels.")


def _scores(scores: Scores, spread: Scores | None = None) -> list[str]:
    spread = spread or {}
    return [
        figure(scores[name]) + ("" if spread.get(name) is None else f" ± {figure(spread[name])}")
        for name in _metrics(scores)
    ]


def headline(facts: RunFacts) -> str:
    titled = zip(_metrics(facts).values(), _scores(facts, facts.get("spread")), strict=True)
    scores = ", ".join(map(" ".join, titled))
    return f"{scores}. {_method(facts)}"


def meanings(values: Mapping[str, str]) -> str:
    return shorten(
        ", ".join(tr("“{value}” is {title}", value=value, title=title) for value, title in values.items()),
        300,
    )


def _method(facts: RunFacts) -> str:
    if "file" in facts:
        return _method_on_file(facts)
    how = tr(
        "Mean ± standard deviation over {folds} folds of {items:,} gold labels, each predicted by a model "
        "that saw neither it nor a duplicate.",
        folds=len(facts["folds"]),
        items=facts["items"],
    )
    return f"{how} {_whose(facts)}"


def _method_on_file(facts: RunFacts) -> str:
    columns, titles = facts["columns"], dict(zip(facts["label_titles"], label_titles(facts), strict=True))
    parts = [
        tr(
            "Tested on {texts} of “{file}”, after training on {labels} of this project.",
            texts=tr_n(facts["items"], "{n:,} text", "{n:,} texts"),
            file=facts["file"],
            labels=tr_n(facts["trained_on"], "{n:,} gold label", "{n:,} gold labels"),
        )
    ]
    if facts["shared"]:
        parts.append(
            tr_n(
                facts["shared"],
                "{n:,} more repeats a text of the file and was not used.",
                "{n:,} more repeat the file’s texts and were not used.",
            )
        )
    if facts["left_out"]:
        parts.append(tr("Rows without a text or a label: {left_out:,}.", left_out=facts["left_out"]))
    read_as = meanings({value: titles.get(name, name) for value, name in columns["values"].items()})
    origin = tr(
        "Texts are from “{text}” and labels from “{label}”: {read_as}.",
        text=columns["text"],
        label=columns["label"],
        read_as=read_as,
    )
    return " ".join([*parts, _whose(facts), origin])


def comparison(runs: Sequence[KeptRun], gold_now: str) -> list[Block]:
    """A table for each state of the gold, since only runs on the same labels compare fairly."""
    lines: dict[tuple[str, ...], list[list[str]]] = {}  # by gold and the scores' names
    notes: dict[str, str] = {}
    for run in runs:
        with suppress(*MALFORMED):
            facts = run.facts
            scores = _scores(facts, facts.get("spread"))[:4]
            line = [model_title(facts), *scores, number(facts["items"]), settings_line(facts)]
            notes[facts["gold"]] = _whose(facts)
            names = [*_metrics(facts).values()][:4]
            lines.setdefault((facts["gold"], *names), []).append([*line, run.when])
    how = tr("Mean ± standard deviation over the folds. A gap smaller than that may be luck.")
    return [
        TableBlock(
            tr("On the present gold")
            if gold == gold_now
            else tr("On the gold as it was at {time} UTC", time=rows[-1][-1]),
            (tr("Model"), *names, tr("Labels"), tr("Settings"), tr("When (UTC)")),
            rows,
            f"{how} {notes[gold]}" + (" " + tr("Compare runs within one table.")) * (len(lines) > 1),
        )
        for (gold, *names), rows in lines.items()
    ]


def score_blocks(facts: RunFacts, corpus: Corpus) -> list[Block]:
    titles = label_titles(facts)
    title = f"{model_title(facts)} ({settings_line(facts)})"
    blocks: list[Block] = [
        TableBlock(
            title,
            ("", *_metrics(facts).values()),
            [(tr_as("labels", "All"), *_scores(facts, facts.get("spread")))],
            _method(facts),
        )
    ]
    if sources := facts.get("by_source"):
        rows = [
            (t, number(sources[k]["items"]), *_scores(sources[k]))
            for k, t in _SOURCES.items()
            if k in sources
        ]
        note = tr(
            "Experts get the hard cases, so expect lower scores there. An assisted or bulk decision flatters "
            "a model, since the expert saw the suggestion; blind ones are the fair test."
        )
        blocks.append(
            TableBlock(
                tr("By who gave the label"),
                (tr_as("of a label", "Source"), tr("Labels"), *_metrics(facts).values()),
                rows,
                note,
            )
        )
    if groups := facts.get("by_group"):
        ranked = sorted(groups.items(), key=lambda group: group[1]["accuracy"] or 0)
        lines = [(name, number(group["items"]), share(group["accuracy"])) for name, group in ranked]
        note = tr("Worst first. A group often holds one label only, so accuracy is its one fair score.")
        blocks.append(TableBlock(tr("By group"), (tr("Group"), tr("Texts"), tr("Accuracy")), lines, note))
    by_label = [
        (name, number(int(support)), *(figure(value) if support else NOTHING for value in values))
        for name, (*values, support) in zip(titles, facts["per_label"], strict=True)
    ]
    return [
        *blocks,
        _confusion(facts, corpus),
        *_curves(facts),
        TableBlock(tr("By label"), (tr("Label"), tr("Texts"), tr("Precision"), tr("Recall"), "F1"), by_label),
    ]


def _confusion(facts: RunFacts, corpus: Corpus) -> HeatMap:
    titles, tiles = label_titles(facts), {}
    errors = _visible_errors(facts, corpus) if "errors" in facts else []
    for gold, line in enumerate(facts["confusion"]):
        for said, count in enumerate(line):
            rows = [error[0] for error in errors if error[1:3] == (gold, said)]
            name = tr("{gold}, taken for {said}", gold=titles[gold], said=titles[said])
            pick = Pick(name, facts["question"], _rows(rows)) if rows else None
            tiles[gold, said] = Tile(count / max(sum(line), 1), number(count), pick)
    return HeatMap(tr("Confusion matrix"), (tr("Gold"), tr("Model")), titles, titles, tiles)


def _curves(facts: RunFacts) -> list[Block]:
    def series(name: str, points: Sequence[Sequence[float]]) -> Series:
        return Series(name, [(float(point[0]), float(point[1])) for point in points])

    titles, charts = label_titles(facts), list[Block]()
    if facts["roc"]:
        lines = [series(titles[label], points) for label, points in facts["roc"]]
        axes = (tr("False positive rate"), tr("True positive rate"))
        charts.append(
            Lines("ROC", axes, [*lines, Series(tr_as("luck", "Chance"), _DIAGONAL, reference=True)])
        )
    if len(facts["calibration"]) > 1:
        observed = (
            tr("Share that is “{label}”", label=titles[0]) if len(titles) == 2 else tr("Share that is right")
        )
        lines = [
            series(model_title(facts), facts["calibration"]),
            Series(tr("Ideal"), _DIAGONAL, reference=True),
        ]
        note = tr("On the dotted line, the model’s probabilities mean what they say.")
        charts.append(Lines(tr("Calibration"), (tr("Probability given"), observed), lines, note))
    if facts.get("learning_curve"):
        lines = [series(model_title(facts), facts["learning_curve"])]
        note = tr("While it still climbs, more labels will help.")
        charts.append(Lines(tr("Learning curve"), (tr("Labels trained on"), "F1"), lines, note))
    return charts


def _rows(rows: Sequence[int]) -> Callable[[], Ints]:
    return lambda: np.array(rows, np.int64)


def _visible_errors(facts: RunFacts, corpus: Corpus) -> list[tuple[int, int, int, float]]:
    """By the item's present row. A tweet that waits for a blind answer must not be given away."""
    rows, hidden = corpus.items.rows, corpus.kept_blind
    found = ((rows.get(item), gold, said, chance) for item, gold, said, chance in facts["errors"])
    return [(row, gold, said, p) for row, gold, said, p in found if row is not None and not hidden[row]]


def error_blocks(facts: RunFacts, corpus: Corpus) -> list[Block]:
    errors, titles = _visible_errors(facts, corpus), label_titles(facts)
    total = facts["items"] - int(np.trace(facts["confusion"]))
    if not errors:
        return [
            Paragraph(
                tr("Its errors are on tweets that cannot be shown now.") if total else tr("It made no error.")
            )
        ]
    rows = [row for row, *_ in errors]
    pick = partial(Pick, tr("Errors of {model}", model=model_title(facts)), facts["question"], _rows(rows))
    lines = [
        (titles[gold], titles[said], share(chance), shorten(corpus.items.texts[row] or "", 300))
        for row, gold, said, chance in errors
    ]
    title = (
        tr_n(total, "{n:,} error", "{n:,} errors")
        if len(errors) == total
        else tr("{shown:,} of {total:,} errors", shown=len(errors), total=total)
    )
    note = tr(
        "The surest first: there, the gold label is the likeliest to be the one at fault. A model treats all "
        "labels as equally common, so it may answer a rare one with a probability under 50%."
    )
    picks = [pick(row) for row in rows]
    return [
        TableBlock(
            title, (tr("Gold then"), tr("Model"), tr("Its probability"), tr("Tweet")), lines, note, picks
        )
    ]
