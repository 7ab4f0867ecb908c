"""What the commands in `softening` do."""

from argparse import Namespace

from odio_desktop.cli.command import Output, show_progress
from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.lexicon import LANGUAGES
from odio_desktop.learning import hub
from odio_desktop.pages.blocks import Section
from odio_desktop.pages.text import text_page
from odio_desktop.project.project import Project
from odio_desktop.softening import files
from odio_desktop.softening.applying import METHODS, MODEL, Method, softening
from odio_desktop.softening.lexicon.pairs import training_pairs
from odio_desktop.softening.lexicon.saved import SavedLexicon, Wordlist
from odio_desktop.softening.lexicon.word_lists import read_words
from odio_desktop.softening.model import finetuning
from odio_desktop.softening.score_page import score_blocks
from odio_desktop.softening.scoring import Measures, scoring

_UNUSED_MODEL = tr("--model is of use only with --method model.")


def _wordlist(options: Namespace) -> Wordlist:
    if options.project:
        with Project.open(options.project) as project:
            own = SavedLexicon(project.corpus).wordlist
        if options.language not in (None, own.language):
            raise user_error(
                "The project’s lexicon is {language}. Leave out --language or --project.",
                language=LANGUAGES[own.language],
            )
    elif options.language:
        own = Wordlist(options.language)
    else:
        raise user_error("Name the texts’ language with --language, or a project with --project.")
    return Wordlist(own.language, (*own.terms, *(read_words(options.words) if options.words else ())))


def _download(options: Namespace, *names: str) -> None:
    if options.download:
        for name in filter(None, names):
            hub.download(name).run()


def soften(options: Namespace) -> Output:
    if options.model and options.method != MODEL:
        raise OdioError(_UNUSED_MODEL)
    file, method = files.read_lines(options.file, options.encoding), Method(options.method, options.model)
    result = softening(file.texts, method, _wordlist(options)).run(show_progress)
    rows = [{"text": text, "softened": soft} for text, soft in zip(file.texts, result.texts, strict=True)]
    return Output(rows, "\n".join(result.texts), [*file.warnings, *result.warnings])


def finetune(options: Namespace) -> Output:
    epochs = finetuning.DEFAULT_EPOCHS if options.epochs is None else options.epochs
    settings = finetuning.FinetuneOptions(options.base, epochs, options.seed, options.learning_rate)
    settings.check()
    if options.pairs.suffix.lower() == ".odio":
        with Project.open(options.pairs) as project:
            pairs, warnings = training_pairs(project.corpus), []
    else:
        file = files.read_pairs(options.pairs, options.text, options.softened, options.encoding)
        pairs, warnings = file.pairs, list(file.warnings)
    _download(options, options.base)
    facts = finetuning.finetuning(pairs, settings, options.out).run(show_progress)
    return Output(facts, finetuning.summary(facts), [*warnings, *finetuning.warnings(facts)])


def score(options: Namespace) -> Output:
    names = options.method or [name for name in METHODS if name != MODEL or options.model]
    if options.model and MODEL not in names:
        raise OdioError(_UNUSED_MODEL)
    methods = [Method(name) for name in names if name != MODEL or not options.model]
    methods += [Method(MODEL, folder) for folder in options.model]
    file = files.read_test_file(options.file, options.text, options.softened, options.encoding)
    wordlist, measures = _wordlist(options), Measures(options.judge, options.encoder, options.perplexity)
    _download(options, options.encoder, options.perplexity)
    facts = scoring(file, methods, wordlist, measures).run(show_progress)
    return Output(facts, text_page([Section(tr("Softening"), score_blocks(facts))]), facts["warnings"])
