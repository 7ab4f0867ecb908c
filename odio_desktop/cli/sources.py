"""`odio imports`."""

from argparse import Namespace

from odio_desktop.cli.command import Commands, Output, whole_number
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.importing.sources import contents_in_words, plan_removal, require_source, sources_of
from odio_desktop.project.project import Project
from odio_desktop.project.source_effects import effect_of
from odio_desktop.scheme.editing import PREVIEW_AUTHOR


def register(commands: Commands) -> None:
    add = commands.add("imports", _imports, tr("List the imported files, or remove one.")).add_argument
    add("--remove", metavar="N", type=whole_number, help=tr("the number of the import to remove"))
    add("--by", metavar="NAME", default="", help=tr("who removes it, and can undo that"))
    add("--preview", action="store_true", help=tr("show the effect, and change nothing"))


def _imports(options: Namespace) -> Output:
    with Project.open(options.project) as project:
        if options.remove is not None:
            return _remove(project, options)
        every = [source.facts(project.corpus.scheme) for source in sources_of(project.corpus)]
    lines = []
    for facts in every:
        lines.append(f"{facts['number']}. {facts['file']}: {contents_in_words(facts)}")
        lines.append("   " + " · ".join(filter(None, (facts["time"], facts["author"], facts["reading"]))))
    return Output(every, "\n".join(lines) or tr("Nothing has been imported."))


def _remove(project: Project, options: Namespace) -> Output:
    corpus = project.corpus
    source = require_source(corpus, options.remove)
    if not (options.by.strip() or options.preview):
        raise user_error("Add --by NAME to remove an import, or --preview to see the effect.")
    entries = plan_removal(corpus, source, options.by.strip() or PREVIEW_AUTHOR)
    facts, effect = source.facts(corpus.scheme), effect_of(corpus, entries)
    if options.preview:
        said = tr("Nothing was changed. This would be the effect:")
    else:
        project.commit(entries)
        said = tr("Removed “{file}”. “odio undo” brings it back.", file=source.file)
    data = {"import": facts, "changed": not options.preview, **effect.to_json()}
    return Output(data, "\n".join([said, *effect.lines()]))
