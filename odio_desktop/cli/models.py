"""`odio evaluate`, `tune`, `predict` and `export-model`."""

from argparse import ArgumentTypeError
from functools import partial
from pathlib import Path

from odio_desktop.cli.command import Commands, add_overwrite, later, whole_number
from odio_desktop.common.language import tr
from odio_desktop.corpus.model_choice import DEFAULT_TRIALS, PREPROCESSINGS
from odio_desktop.learning.models import MODELS

_later = partial(later, "model_work")


def register(commands: Commands) -> None:
    evaluate = commands.add("evaluate", _later("evaluate"), tr("Score a model on gold that it has not seen."))
    evaluate.add_argument("--curve", action="store_true", help=tr("add a learning curve to the run"))
    evaluate.add_argument("--on", metavar="FILE", type=Path, help=tr("test on this file, not on folds"))
    evaluate.add_argument("--label", metavar="COL", default="", help=tr("that file's column of labels"))
    evaluate.add_argument("--group", metavar="COL", default="", help=tr("score each of this column's values"))
    evaluate.add_argument(
        "--map", metavar="FROM=TO", type=_pair, action="append", default=[], help=tr("what a value means")
    )
    tune = commands.add(
        "tune", _later("tune"), tr("Search the SVM's settings at random, nested in the folds.")
    )
    tune.add_argument("--trials", metavar="N", type=whole_number, default=DEFAULT_TRIALS)
    tune.add_argument("--adopt", action="store_true", help=tr("use the result from now on; needs --by"))
    predict = commands.add("predict", _later("predict"), tr("Label a file's texts with a model."))
    predict.add_argument("file", metavar="FILE", type=Path)
    predict.add_argument("out", metavar="OUT", type=Path, help=tr("a .csv or .xlsx file"))
    export = commands.add(
        "export-model", _later("export"), tr("Write a model as a joblib pipeline, with its card.")
    )
    export.add_argument("out", metavar="OUT.joblib", type=Path)
    for parser in (evaluate, predict):
        parser.add_argument("--text", metavar="COL", default="", help=tr("the file's column of texts"))
    for parser in (evaluate, tune):
        parser.add_argument("--by", metavar="NAME", default="", help=tr("who the project says ran it"))
    for parser in (evaluate, tune, predict, export):
        parser.add_argument("--question", metavar="KEY", help=tr("by default, the first"))
        parser.add_argument("--seed", metavar="N", type=whole_number, default=0)
    for parser in (evaluate, predict, export):
        parser.add_argument("--model", choices=list(MODELS), default="svm")
        parser.add_argument("--preprocessing", choices=list(PREPROCESSINGS), default="default")
        parser.add_argument(
            "--vectors", metavar="FILE", default="", help=tr("pretrained word vectors, *.vec")
        )
        parser.add_argument("--encoder", metavar="NAME", default="", help=tr("a hub name or a folder"))
        parser.add_argument("--download", action="store_true", help=tr("fetch the encoder from the hub"))
    add_overwrite(predict, export)


def _pair(text: str) -> tuple[str, str]:
    value, sign, label = text.rpartition("=")
    if not sign:
        raise ArgumentTypeError(tr("“{text}” is not FROM=TO", text=text))
    return value.strip(), label.strip()
