"""`odio soften`, `finetune` and `score-softening`."""

from functools import partial
from pathlib import Path

from odio_desktop.cli.command import Commands, later, whole_number
from odio_desktop.cli.server_flags import add_server_flags
from odio_desktop.common.language import tr
from odio_desktop.corpus.lexicon import LANGUAGES

_METHODS = ("duplicate", "delete", "substitute", "model", "prompt")
_later = partial(later, "softening_work")


def register(commands: Commands) -> None:
    soften = commands.add("soften", _later("soften"), tr("Soften the swearing in a file."), project=False)
    soften.add_argument("file", metavar="FILE", type=Path, help=tr("a text on each line"))
    soften.add_argument("--method", choices=_METHODS, required=True)
    model = tr("a fine-tuned model’s folder, or the name of the server’s model")
    soften.add_argument("--model", metavar="MODEL", default="", help=model)
    tune = commands.add("finetune", _later("finetune"), tr("Teach a model to soften texts."), project=False)
    tune.add_argument("pairs", metavar="PAIRS", type=Path, help=tr("a table of pairs, or a project"))
    tune.add_argument("out", metavar="FOLDER", type=Path, help=tr("a new folder for the model"))
    tune.add_argument(
        "--base", metavar="NAME", required=True, help=tr("a T5 or GPT-2: a hub name or a folder")
    )
    tune.add_argument("--epochs", metavar="N", type=whole_number)
    tune.add_argument("--seed", metavar="N", type=whole_number, default=0)
    tune.add_argument("--learning-rate", metavar="RATE", type=float)
    score = commands.add("score-softening", _later("score"), tr("Score methods side by side."), project=False)
    score.add_argument("file", metavar="FILE", type=Path, help=tr("a text on each line, or a table"))
    score.add_argument("--method", choices=_METHODS, nargs="+", action="extend", help=tr("by default, all"))
    score.add_argument(
        "--model", metavar="MODEL", action="append", default=[], help=f"{model}; {tr('once for each model')}"
    )
    score.add_argument("--judge", metavar="LIST", type=Path, help=tr("the word list that judges STA"))
    score.add_argument("--encoder", metavar="NAME", default="", help=tr("a hub name or a folder, for CS"))
    score.add_argument("--perplexity", metavar="NAME", default="", help=tr("a GPT-2-type model, for PPL"))
    for parser in (soften, score):
        parser.add_argument("--language", choices=list(LANGUAGES), help=tr("by default, the project's"))
        parser.add_argument("--project", metavar="PROJECT", type=Path, help=tr("use its lexicon and pairs"))
        add_server_flags(parser)
        parser.add_argument(
            "--words", metavar="LIST", type=Path, help=tr("add this word list to the lexicon")
        )
    for parser in (tune, score):
        parser.add_argument("--text", metavar="COL", default="", help=tr("the column of vulgar texts"))
        parser.add_argument("--softened", metavar="COL", default="", help=tr("the column of softened texts"))
        parser.add_argument(
            "--download", action="store_true", help=tr("fetch pretrained models from the hub")
        )
    for parser in (soften, tune, score):
        parser.add_argument("--encoding", metavar="NAME", default="", help=tr("by default, detected"))
