"""`odio sample`."""

from argparse import Namespace
from pathlib import Path

from odio_desktop.cli.command import Commands, Output, filled_in, fraction, show_progress, whole_number
from odio_desktop.common.language import tr
from odio_desktop.sampling.options import SEEN_AS_CONTEXT, SampleOptions


def register(commands: Commands) -> None:
    sample = commands.add("sample", _sample, tr("Pick candidate tweets from a large dump."), project=False)
    sample.add_argument(
        "dump", metavar="DUMP", type=Path, help=tr("CSV, TSV, JSON Lines or text; may be gzipped")
    )
    sample.add_argument("out", metavar="OUT", type=Path, help=tr("a CSV file, ready to import"))
    sample.add_argument("--size", metavar="N", type=whole_number, help=tr("at most; by default %(default)s"))
    sample.add_argument(
        "--random", metavar="SHARE", type=fraction, help=tr("picked by no rule; by default %(default)s")
    )
    sample.add_argument("--seed", metavar="N", type=whole_number)
    sample.add_argument(
        "--lists", metavar="FILE", type=Path, help=tr("word lists in TOML; by default the thesis’s")
    )
    for role in ("text", "id", "date"):
        sample.add_argument(f"--{role}", metavar="COL", help=tr("by default, guessed"))
    sample.add_argument("--encoding", metavar="NAME", help=tr("by default, detected"))
    sample.set_defaults(**vars(SampleOptions()))


def _sample(options: Namespace) -> Output:
    from odio_desktop.sampling.sample import write_sample
    from odio_desktop.sampling.word_lists import built_in_lists, load_lists

    lists = load_lists(options.lists) if options.lists else built_in_lists()
    summary = write_sample(options.dump, options.out, lists, filled_in(SampleOptions, options), show_progress)
    text = summary.to_text() + "\n" + tr("Wrote {path}.", path=options.out) + f" {SEEN_AS_CONTEXT}"
    return Output({"file": str(options.out), **summary.to_json()}, text, summary.warnings)
