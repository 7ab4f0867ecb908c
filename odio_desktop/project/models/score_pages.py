"""One evaluation as blocks, and several side by side."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

import numpy as np

from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import counted, shorten
from odio_desktop.project.models.runs import MALFORMED, Facts, KeptRun, model_title, settings_line
from odio_desktop.project.pages.blocks import (
    NOTHING,
    Block,
    HeatMap,
    Lines,
    Paragraph,
    Pick,
    Series,
    Table,
    Tile,
    figure,
    share,
)

_METRICS = {
    "f1": "F1",
    "macro_f1": "Macro F1",
    "auc": "AUC",
    "accuracy": "Accuracy",
    "precision": "Precision",
    "recall": "Recall",
}
_SOURCES = {
    "crowd": "The crowd",
    "expert": "Experts, all modes",
    "blind": "Experts, blind",
    "assisted": "Experts, assisted",
    "bulk": "Experts, in bulk",
    "imported": "Experts, imported",
}
_DIAGONAL = [(0.0, 0.0), (1.0, 1.0)]


def _whose(facts: Facts) -> str:
    titles = facts["label_titles"]
    scope = f"those of “{titles[0]}”" if len(titles) == 2 else "means over the labels"
    return f"F1, precision and recall are {scope}."


def _with_spread(facts: Facts, name: str) -> str:
    spread = facts.get("spread", {}).get(name)
    return figure(facts[name]) + ("" if spread is None else f" ± {figure(spread)}")


def _scores(facts: Facts) -> list[str]:
    return [_with_spread(facts, name) for name in _METRICS]


def headline(facts: Facts) -> str:
    scores = ", ".join(f"{title} {_with_spread(facts, name)}" for name, title in _METRICS.items())
    return f"{scores}. {_method(facts)}"


def meanings(values: Mapping[str, str]) -> str:
    return shorten(", ".join(f"“{value}” is {title}" for value, title in values.items()), 300)


def _method(facts: Facts) -> str:
    if "file" in facts:
        shared = f" {facts['shared']:,} more repeat the file’s texts and were not used." * bool(
            facts["shared"]
        )
        unusable = f" Rows without a text or a label: {facts['left_out']:,}." * bool(facts["left_out"])
        return (
            f"Tested on {counted(facts['items'], 'text')} of “{facts['file']}”, after training on "
            f"{counted(facts['trained_on'], 'gold label')} of this project.{shared}{unusable} "
            f"{_whose(facts)} Texts are from “{facts['columns']['text']}” and labels from "
            f"“{facts['columns']['label']}”: {meanings(facts['columns']['values'])}."
        )
    return (
        f"Mean ± standard deviation over {len(facts['folds'])} folds of {facts['items']:,} gold labels, "
        f"each predicted by a model that saw neither it nor a duplicate. {_whose(facts)}"
    )


def comparison(runs: Sequence[KeptRun], gold_now: str) -> list[Block]:
    """A table for each state of the gold, since only runs on the same labels compare fairly."""
    lines: dict[str, list[list[str]]] = {}
    notes: dict[str, str] = {}
    for run in runs:
        with suppress(*MALFORMED):
            facts = run.facts
            line = [model_title(facts), *_scores(facts)[:4], f"{facts['items']:,}", settings_line(facts)]
            notes[facts["gold"]] = _whose(facts)
            lines.setdefault(facts["gold"], []).append([*line, run.when])
    header = ("Model", *list(_METRICS.values())[:4], "Labels", "Settings", "When (UTC)")
    how = "Mean ± standard deviation over the folds. A gap smaller than that may be luck."
    return [
        Table(
            "On the present gold" if gold == gold_now else f"On the gold as it was at {rows[-1][-1]} UTC",
            header,
            rows,
            f"{how} {notes[gold]}" + " Compare runs within one table." * (len(lines) > 1),
        )
        for gold, rows in lines.items()
    ]


def score_blocks(facts: Facts, corpus: Corpus) -> list[Block]:
    titles = facts["label_titles"]
    title = f"{model_title(facts)} ({settings_line(facts)})"
    blocks: list[Block] = [Table(title, ("", *_METRICS.values()), [("All", *_scores(facts))], _method(facts))]
    if sources := facts.get("by_source"):
        rows = [
            (t, f"{sources[k]['items']:,}", *_scores(sources[k])) for k, t in _SOURCES.items() if k in sources
        ]
        note = (
            "Experts get the hard cases, so expect lower scores there. An assisted or bulk decision "
            "flatters a model, since the expert saw the suggestion; blind ones are the fair test."
        )
        blocks.append(Table("By who gave the label", ("Source", "Labels", *_METRICS.values()), rows, note))
    if groups := facts.get("by_group"):
        ranked = sorted(groups.items(), key=lambda group: group[1]["accuracy"])
        lines = [(name, f"{group['items']:,}", share(group["accuracy"])) for name, group in ranked]
        note = "Worst first. A group often holds one label only, so accuracy is its one fair score."
        blocks.append(Table("By group", ("Group", "Texts", "Accuracy"), lines, note))
    by_label = [
        (name, f"{int(support):,}", *(figure(value) if support else NOTHING for value in values))
        for name, (*values, support) in zip(titles, facts["per_label"], strict=True)
    ]
    return [
        *blocks,
        _confusion(facts, corpus),
        *_curves(facts),
        Table("By label", ("Label", "Texts", "Precision", "Recall", "F1"), by_label),
    ]


def _confusion(facts: Facts, corpus: Corpus) -> HeatMap:
    titles, tiles = facts["label_titles"], {}
    errors = _visible_errors(facts, corpus) if "errors" in facts else []
    for gold, line in enumerate(facts["confusion"]):
        for said, count in enumerate(line):
            rows = [error[0] for error in errors if error[1:3] == (gold, said)]
            name = f"{titles[gold]}, taken for {titles[said]}"
            pick = Pick(name, facts["question"], _rows(rows)) if rows else None
            tiles[gold, said] = Tile(count / max(sum(line), 1), f"{count:,}", pick)
    return HeatMap("Confusion matrix", ("Gold", "Model"), titles, titles, tiles)


def _curves(facts: Facts) -> list[Block]:
    def series(name: str, points: Sequence[Sequence[float]]) -> Series:
        return Series(name, [(float(point[0]), float(point[1])) for point in points])

    titles, charts = facts["label_titles"], list[Block]()
    if facts["roc"]:
        lines = [series(titles[label], points) for label, points in facts["roc"]]
        axes = ("False positive rate", "True positive rate")
        charts.append(Lines("ROC", axes, [*lines, Series("Chance", _DIAGONAL, reference=True)]))
    if len(facts["calibration"]) > 1:
        event = f"“{titles[0]}”" if len(titles) == 2 else "right"
        lines = [series(model_title(facts), facts["calibration"]), Series("Ideal", _DIAGONAL, reference=True)]
        note = "On the dotted line, the model’s probabilities mean what they say."
        charts.append(Lines("Calibration", ("Probability given", f"Share that is {event}"), lines, note))
    if facts.get("learning_curve"):
        lines = [series(model_title(facts), facts["learning_curve"])]
        note = "While it still climbs, more labels will help."
        charts.append(Lines("Learning curve", ("Labels trained on", "F1"), lines, note))
    return charts


def _rows(rows: Sequence[int]) -> Callable[[], Ints]:
    return lambda: np.array(rows, np.int64)


def _visible_errors(facts: Facts, corpus: Corpus) -> list[tuple[int, int, int, float]]:
    """By the item's present row. A tweet that waits for a blind answer must not be given away."""
    rows, veiled = corpus.items.rows, corpus.veiled
    found = ((rows.get(item), gold, said, chance) for item, gold, said, chance in facts["errors"])
    return [(row, gold, said, p) for row, gold, said, p in found if row is not None and not veiled[row]]


def error_blocks(facts: Facts, corpus: Corpus) -> list[Block]:
    errors, titles = _visible_errors(facts, corpus), facts["label_titles"]
    total = facts["items"] - int(np.trace(facts["confusion"]))
    if not errors:
        return [
            Paragraph("Its errors are on tweets that cannot be shown now." if total else "It made no error.")
        ]
    rows = [row for row, *_ in errors]
    pick = partial(Pick, f"Errors of {model_title(facts)}", facts["question"], _rows(rows))
    lines = [
        (titles[gold], titles[said], share(chance), shorten(corpus.items.texts[row] or "", 300))
        for row, gold, said, chance in errors
    ]
    title = counted(total, "error") if len(errors) == total else f"{len(errors):,} of {total:,} errors"
    note = (
        "The surest first: there, the gold label is the likeliest to be the one at fault. A model treats all "
        "labels as equally common, so it may answer a rare one with a probability under 50%."
    )
    picks = [pick(row) for row in rows]
    return [Table(title, ("Gold then", "Model", "Its probability", "Tweet"), lines, note, picks)]
