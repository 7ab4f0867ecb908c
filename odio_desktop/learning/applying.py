"""A model put to use outside the project: a file labelled by it, and the model itself with its card."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TypedDict

from odio_desktop.common.atomic import write_together
from odio_desktop.common.errors import user_error
from odio_desktop.common.folders import translated_resource
from odio_desktop.common.language import number, tr, tr_n
from odio_desktop.common.tasks import Task
from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.items import columns_read
from odio_desktop.corpus.model_choice import ModelChoice
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.exporting.overwriting import check_overwrite
from odio_desktop.exporting.plain import check_target, save_columns
from odio_desktop.formats.table import header_key
from odio_desktop.formats.writers.cells import Cell
from odio_desktop.learning import entry_points
from odio_desktop.learning.evaluation.facts import RunFacts
from odio_desktop.learning.evaluation.runs import (
    MALFORMED,
    VALIDATION,
    heading,
    kept_runs,
    label_titles,
    model_title,
    settings_line,
)
from odio_desktop.learning.evaluation.score_pages import headline
from odio_desktop.learning.models import MODELS
from odio_desktop.learning.recipes import material
from odio_desktop.learning.text_file import FileColumns, TextFile


class Labelled(TypedDict):
    """What became of a file's texts."""

    file: str
    labelled: int
    without_text: int
    in_training: int
    predicted: dict[str, int]


class ExportedModel(TypedDict):
    """The files of an exported model."""

    file: str
    card: str
    trained_on: int


def labelling(
    corpus: Corpus,
    answers: QuestionState,
    choice: ModelChoice,
    file: TextFile,
    columns: FileColumns,
    out: Path,
    *,
    overwrite: bool = False,
) -> Task[Labelled]:
    """Writes the file's own columns and the model's, under names that an import reads as predictions."""
    taught = material(corpus, answers, choice, for_other_texts=True)
    check_target(out)
    if out.exists() and out.samefile(file.path):
        raise user_error(
            "“{name}” is the file to be labelled. Save the result under another name.", name=out.name
        )
    check_overwrite(corpus, out, overwrite=overwrite)
    keys, texts = answers.question.label_keys, file.texts(answers.question, columns)
    added = ["predicted_label", *(f"p_{key}" for key in keys), "model", "in_training"]
    if taken := [name for name in file.names if header_key(name) in map(header_key, added)]:
        raise user_error(
            "“{name}” already has a column “{column}”. Rename or remove it first.",
            name=file.path.name,
            column=taken[0],
        )
    rows = [row for row, text in enumerate(texts) if text.strip()]
    if not rows:
        raise user_error("No row of “{name}” has a text.", name=file.path.name)

    def write(result: tuple[Ints, Floats, Flags]) -> Labelled:
        labels, chances, seen = (each.tolist() for each in result)
        said: list[Sequence[Cell]] = [[""] * len(added)] * len(texts)
        for row, label, own, known in zip(rows, labels, chances, seen, strict=True):
            said[row] = [keys[label], *(round(p, 4) for p in own), choice.model, "yes" if known else "no"]
        sheet = {**file.table.columns, **dict(zip(added, zip(*said, strict=True), strict=True))}
        save_columns(out, sheet)
        return {
            "file": str(out),
            "labelled": len(rows),
            "without_text": len(texts) - len(rows),
            "in_training": sum(seen),
            "predicted": dict(Counter(keys[label] for label in labels)),
        }

    arguments = (*taught, [texts[row] for row in rows])
    return Task(partial(entry_points.label_texts, *arguments), write)


def labelling_summary(facts: Labelled) -> str:
    parts = [
        tr_n(
            facts["labelled"],
            "Wrote {n:,} prediction to {file}.",
            "Wrote {n:,} predictions to {file}.",
            file=facts["file"],
        )
    ]
    if facts["in_training"]:
        parts.append(
            tr(
                "The model had learnt from {in_training:,} of the texts: see in_training.",
                in_training=facts["in_training"],
            )
        )
    if facts["without_text"]:
        parts.append(
            tr(
                "Rows without a text, and so without a prediction: {without_text:,}.",
                without_text=facts["without_text"],
            )
        )
    return " ".join(parts)


def card_file(out: Path) -> Path:
    return out.with_suffix(".card.md")


def model_export(
    corpus: Corpus, answers: QuestionState, choice: ModelChoice, out: Path, *, overwrite: bool = False
) -> Task[ExportedModel]:
    check_target(out, [".joblib"])
    check_overwrite(corpus, out, (out, card_file(out)), overwrite=overwrite)
    arguments = material(corpus, answers, choice, for_other_texts=True)
    facts = heading(VALIDATION, answers, arguments[0].choice)
    scores, title = _scores(corpus, facts), answers.question.title

    def write(result: tuple[bytes, list[int]]) -> ExportedModel:
        content, counts = result
        labels = zip(facts["labels"], label_titles(facts), counts, strict=True)
        card = (
            translated_resource("exports", "model-card.md")
            .read_text("utf-8")
            .format(
                model=model_title(facts),
                summary=MODELS[choice.model].summary,
                question=_plain(title),
                settings=_plain(settings_line(facts)),
                labels="\n".join(
                    f"- {_plain(key)} ({_plain(name)}): {number(count)}" for key, name, count in labels
                ),
                scores=_plain(scores),
                date=date.today().isoformat(),
                versions=tr(
                    "Odio {odio} and scikit-learn {sklearn}",
                    odio=version("odio-desktop"),
                    sklearn=version("scikit-learn"),
                ),
                file=repr(out.name),
            )
        )
        write_together(
            {
                out: lambda draft: draft.write_bytes(content),
                card_file(out): lambda draft: draft.write_text(card, "utf-8"),
            }
        )
        return {"file": str(out), "card": str(card_file(out)), "trained_on": sum(counts)}

    return Task(partial(entry_points.pipeline_file, *arguments), write)


def export_summary(facts: ExportedModel) -> str:
    return tr(
        "Wrote {file}, trained on {trained_on:,} labels, and its card.",
        file=facts["file"],
        trained_on=facts["trained_on"],
    )


def _scores(corpus: Corpus, wanted: RunFacts) -> str:
    for run in kept_runs(corpus, wanted["question"], VALIDATION):
        if wanted.items() <= run.facts.items() and "context" not in run.facts:
            try:
                return headline(run.facts)
            except MALFORMED:
                continue
    if columns_read(corpus.scheme):
        return tr(
            "Not measured: this model reads the text alone, and the project’s models read its context too."
        )
    return tr("Not measured with these settings on this gold. Evaluate the model, then export it again.")


def _plain(text: str) -> str:
    """Safe in Markdown."""
    return "".join(f"\\{each}" if each in "\\`*_[]<>" else each for each in " ".join(text.split()))
