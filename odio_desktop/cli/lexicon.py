"""`odio lexicon`."""

from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from odio_desktop.cli.command import Commands, Output, add_overwrite
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.lexicon import LANGUAGES, Word
from odio_desktop.exporting.overwriting import check_overwrite
from odio_desktop.project.project import Project


def register(commands: Commands) -> None:
    parser = commands.add("lexicon", _lexicon, tr("Show, import or export the vulgar expressions."))
    one = parser.add_mutually_exclusive_group()
    one.add_argument("--language", choices=list(LANGUAGES), help=tr("set the lexicon's language"))
    one.add_argument("--import-words", metavar="LIST", type=Path, help=tr("a word on each line"))
    one.add_argument("--import-table", metavar="FILE", type=Path, help=tr("the table of Klamra et al."))
    one.add_argument("--export-table", metavar="OUT", type=Path, help=tr("a .csv or .xlsx file"))
    one.add_argument("--export-pairs", metavar="OUT", type=Path, help=tr("the parallel corpus"))
    parser.add_argument("--by", metavar="NAME", default="", help=tr("who makes the change"))
    add_overwrite(parser)


def _lexicon(options: Namespace) -> Output:
    # Imported on use, since every start of the window passes through here.
    from odio_desktop.softening.lexicon import annotating, pairs, table
    from odio_desktop.softening.lexicon.saved import SavedLexicon
    from odio_desktop.softening.lexicon.word_lists import read_words

    if (options.language or options.import_words or options.import_table) and not options.by.strip():
        raise user_error("A change to the lexicon needs --by NAME, so that it can be undone.")
    with Project.open(options.project) as project:
        corpus = project.corpus
        if out := options.export_table or options.export_pairs:
            check_overwrite(corpus, out, overwrite=options.overwrite)
        if options.export_table:
            facts = table.export_table(SavedLexicon(corpus), options.export_table)
            return Output(facts, facts["summary"])
        if options.export_pairs:
            facts = pairs.export_pairs(pairs.all_pairs(corpus), options.export_pairs)
            return Output(facts, facts["summary"])
        if options.import_table:
            plan = table.plan_table(corpus, options.import_table, options.by)
            project.commit(plan.entries)
            return Output(plan.facts, plan.summary)
        if options.import_words:
            words = [Word(term.lemma, term.milder) for term in read_words(options.import_words)]
            project.commit(annotating.plan_words(corpus, words, options.by, adding=True))
        if options.language:
            project.commit(annotating.plan_language(corpus, options.language, options.by))
        saved_lexicon = SavedLexicon(project.corpus)
    terms, expressions = saved_lexicon.wordlist.terms, sum(map(len, saved_lexicon.by_lemma.values()))
    facts = {
        "language": saved_lexicon.language,
        "expressions": expressions,
        "terms": list(map(asdict, terms)),
    }
    annotated = tr_n(expressions, "{n:,} annotated expression", "{n:,} annotated expressions")
    own = tr_n(
        len(terms),
        "{n:,} lemma of your own and {annotated}",
        "{n:,} lemmas of your own and {annotated}",
        annotated=annotated,
    )
    return Output(facts, f"{LANGUAGES[saved_lexicon.language]}: {own}.")
