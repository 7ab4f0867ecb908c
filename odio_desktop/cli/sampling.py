"""`odio sample` and `odio queries`."""

import os
from argparse import Namespace
from pathlib import Path

from odio_desktop.cli.command import (
    Commands,
    Output,
    add_overwrite,
    filled_in,
    fraction,
    show_progress,
    whole_number,
)
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.sampling.options import SEEN_AS_CONTEXT, QueryOptions, SampleOptions


def register(commands: Commands) -> None:
    sample = commands.add("sample", _sample, tr("Pick candidate tweets from a large dump."), project=False)
    sample.add_argument(
        "dump",
        metavar="DUMP",
        type=Path,
        help=tr("CSV, TSV, JSON or text, perhaps gzipped; or an X or Mastodon archive"),
    )
    sample.add_argument("out", metavar="OUT", type=Path, help=tr("a CSV file, ready to import"))
    sample.add_argument("--size", metavar="N", type=whole_number, help=tr("at most; by default %(default)s"))
    sample.add_argument(
        "--random", metavar="SHARE", type=fraction, help=tr("picked by no rule; by default %(default)s")
    )
    sample.add_argument("--seed", metavar="N", type=whole_number)
    for role in ("text", "id", "date"):
        sample.add_argument(f"--{role}", metavar="COL", help=tr("by default, guessed"))
    sample.add_argument("--encoding", metavar="NAME", help=tr("by default, detected"))
    sample.add_argument(
        "--project", metavar="PROJECT", type=Path, help=tr("do not replace a file that this project imported")
    )
    sample.set_defaults(**vars(SampleOptions()))

    queries = commands.add(
        "queries", _queries, tr("Write X search queries for the word lists."), project=False
    )
    queries.add_argument(
        "out",
        metavar="OUT",
        type=Path,
        nargs="?",
        help=tr("a text file; without it, the queries are printed"),
    )
    queries.add_argument(
        "--limit", metavar="N", type=whole_number, help=tr("X’s limit in characters; by default %(default)s")
    )
    queries.add_argument("--language", metavar="CODE", help=tr("such as es; by default, any"))
    queries.add_argument("--retweets", action="store_true", help=tr("ask for retweets too"))
    queries.set_defaults(**vars(QueryOptions()))
    for parser in (sample, queries):
        parser.add_argument(
            "--lists", metavar="FILE", type=Path, help=tr("word lists in TOML; by default the thesis’s")
        )
    add_overwrite(sample, queries)


def _check_target(options: Namespace, *, is_own: bool) -> None:
    """With no project to ask, any file that is not the command's own may have been imported into one."""
    from odio_desktop.exporting.overwriting import check_overwrite, refuse_project_file

    out = options.out
    refuse_project_file(out)
    if not os.path.isfile(out):  # noqa: PTH113 - it raises nothing
        return
    if options.lists and out.samefile(options.lists):
        raise user_error("“{name}” is the file of word lists itself. Choose another name.", name=out.name)
    corpus = None
    if getattr(options, "project", None):
        from odio_desktop.project.project import Project  # slow to load

        with Project.open(options.project) as project:
            corpus = project.corpus
    check_overwrite(corpus, out, overwrite=options.overwrite)
    if not (is_own or options.overwrite):
        raise user_error(
            "“{name}” exists. Nothing was written. Choose another name, or add --overwrite.", name=out.name
        )


def _queries(options: Namespace) -> Output:
    from odio_desktop.sampling.queries import search_queries
    from odio_desktop.sampling.word_lists import built_in_lists, load_lists

    lists = load_lists(options.lists) if options.lists else built_in_lists()
    queries = search_queries(lists, filled_in(QueryOptions, options))
    data = {"file": options.out and str(options.out), "queries": queries.lines, "warnings": queries.warnings}
    if not options.out:
        return Output(data, queries.to_text(), queries.warnings)
    _check_target(options, is_own=False)
    queries.save(options.out)
    return Output(data, f"{queries.headline()} {tr('Wrote {path}.', path=options.out)}", queries.warnings)


def _sample(options: Namespace) -> Output:
    from odio_desktop.sampling.sample import is_sample_file, refuse_dump, write_sample
    from odio_desktop.sampling.word_lists import built_in_lists, load_lists

    lists = load_lists(options.lists) if options.lists else built_in_lists()
    refuse_dump(options.dump, options.out)
    _check_target(options, is_own=is_sample_file(options.out))
    summary = write_sample(options.dump, options.out, lists, filled_in(SampleOptions, options), show_progress)
    text = summary.to_text() + "\n" + tr("Wrote {path}.", path=options.out) + f" {SEEN_AS_CONTEXT}"
    return Output({"file": str(options.out), **summary.to_json()}, text, summary.warnings)
