"""What the commands in `softening` do."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from odio_desktop.cli.command import Output, complain, show_progress
from odio_desktop.cli.server_flags import require_consent, server_from
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.lexicon import LANGUAGES
from odio_desktop.learning import hub
from odio_desktop.pages.blocks import Section
from odio_desktop.pages.text import text_page
from odio_desktop.project.project import Project
from odio_desktop.softening import files
from odio_desktop.softening.applying import METHODS, MODEL, PROMPT, Method, softening
from odio_desktop.softening.lexicon.pairs import training_pairs
from odio_desktop.softening.lexicon.saved import SavedLexicon, Wordlist
from odio_desktop.softening.lexicon.word_lists import read_words
from odio_desktop.softening.model import finetuning
from odio_desktop.softening.prompting.examples import Pairs, example_pairs
from odio_desktop.softening.prompting.run import disclosure
from odio_desktop.softening.score_page import score_blocks
from odio_desktop.softening.scoring import Measures, scoring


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


def _methods(options: Namespace, names: Sequence[str], models: Sequence[str]) -> list[Method]:
    """With both `model` and `prompt`, the one of `models` that is no folder is the server's."""
    if models and MODEL not in names and PROMPT not in names:
        raise user_error("--model is of use only with --method model or --method prompt.")
    if options.url and PROMPT not in names:
        raise user_error("--url is of use only with --method prompt.")
    served = [each for each in models if PROMPT in names and not (MODEL in names and _is_folder(each))]
    folders = [each for each in models if each not in served]
    methods = [Method(name) for name in names if name != PROMPT and (name != MODEL or not folders)]
    methods += [Method(MODEL, folder) for folder in folders]
    return [*methods, _prompting(options, served)] if PROMPT in names else methods


def _is_folder(model: str) -> bool:
    return Path(model).expanduser().is_dir()


def _prompting(options: Namespace, served: Sequence[str]) -> Method:
    if not options.url or len(served) != 1:
        raise user_error(
            "The method “prompt” needs a server’s address in --url, and one model’s name in --model."
        )
    server = server_from(options, served[0])
    pairs: Pairs = ()
    if options.project:
        with Project.open(options.project) as project:
            pairs = example_pairs(project.corpus)
    require_consent(server, disclosure(server, pairs))
    return Method(PROMPT, server=server, pairs=pairs)


def _download(options: Namespace, *names: str) -> None:
    if options.download:
        for name in filter(None, names):
            hub.download(name).run()


def soften(options: Namespace) -> Output:
    [method] = _methods(options, [options.method], [options.model] if options.model else [])
    file = files.read_lines(options.file, options.encoding)
    result = softening(file.texts, method, _wordlist(options)).run(show_progress)
    rows = [{"text": text, "softened": soft} for text, soft in zip(file.texts, result.texts, strict=True)]
    for row, outcome in zip(rows, result.outcomes, strict=False):
        row["outcome"] = outcome
    if result.summary:
        complain(result.summary)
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
    at_hand = {
        MODEL: any(map(_is_folder, options.model)) if options.url else options.model,
        PROMPT: options.url,
    }
    names = options.method or [name for name in METHODS if at_hand.get(name, True)]
    methods = _methods(options, names, options.model)
    file = files.read_test_file(options.file, options.text, options.softened, options.encoding)
    wordlist, measures = _wordlist(options), Measures(options.judge, options.encoder, options.perplexity)
    _download(options, options.encoder, options.perplexity)
    facts = scoring(file, methods, wordlist, measures).run(show_progress)
    return Output(facts, text_page([Section(tr("Softening"), score_blocks(facts))]), facts["warnings"])
