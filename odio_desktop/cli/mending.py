"""`odio mend`."""

from argparse import Namespace

from odio_desktop.adjudication.mending import lost_spans_warning, repaired
from odio_desktop.cli.command import Commands, Output
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.state import Corpus
from odio_desktop.project.project import Project


def register(commands: Commands) -> None:
    mend = commands.add("mend", _mend, tr("Correct an item’s text, or list those that were corrected."))
    mend.add_argument("id", metavar="ID", nargs="?")
    new = mend.add_mutually_exclusive_group()
    new.add_argument("--text", metavar="TEXT", help=tr("the whole corrected text"))
    new.add_argument("--original", action="store_true", help=tr("bring back the text as it was imported"))
    mend.add_argument("--by", metavar="NAME", default="", help=tr("the adjudicator"))


def _mend(options: Namespace) -> Output:
    with Project.open(options.project) as project:
        corpus, warnings = project.corpus, []
        if options.text is not None or options.original:
            if options.id is None:
                raise user_error("Give the id of the item to mend.")
            row = corpus.items.require(options.id)
            text = corpus.items.original(row) if options.original else options.text
            warnings = lost_spans_warning(corpus, row, text or "")
            project.mend(options.id, text, by=options.by)
        mendings = corpus.log.mendings
        mended = [item for item in (*mendings.texts, *mendings.conflicts) if item in corpus.items.rows]
        described = [_described(corpus, item) for item in (mended if options.id is None else [options.id])]
        text = "\n".join(lines for _, lines in described) or tr("No text has been mended.")
        return Output([data for data, _ in described], text, warnings + mendings.conflict_warning())


def _described(corpus: Corpus, item: str) -> tuple[dict[str, object], str]:
    row = corpus.items.require(item)
    text, original = corpus.items.texts[row] or "", corpus.items.original(row) or ""
    rivals = [{"by": e.author, "text": e.body.text} for e in corpus.log.mendings.conflicts.get(item, ())]
    proposal = repaired(text)
    others = [(tr("Original"), original), (tr("Proposed repair"), proposal)]
    lines = [f"  {title}: {other}" for title, other in others if other != text]
    lines += [f"  {each['by']}: {each['text']}" for each in rivals]
    data = {"id": item, "text": text, "original": original, "conflict": rivals}
    return {**data, "proposal": None if proposal == text else proposal}, "\n".join(
        [f"{item}: {text}", *lines]
    )
